//! Taking a native function's arguments. One that was left out is `Value::Unset`.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::Signed;

use super::faults::{overflow, type_error};
use super::plain::integer;
use super::{Dict, Object, Set};
use crate::python::machine::{Args, Result, Trap, Vm, refusal};
use crate::python::objects::{Id, Range, Str, Value};

/// What a method is called on.
pub trait Receiver: Sized {
    fn of(value: Value) -> Option<Self>;
}

impl Receiver for Value {
    fn of(value: Value) -> Option<Self> {
        Some(value)
    }
}

macro_rules! receivers {
    ($($variant:ident: $object:ty,)*) => {$(
        impl Receiver for Id<$object> {
            fn of(value: Value) -> Option<Self> {
                match value {
                    Value::$variant(id) => Some(id),
                    _ => None,
                }
            }
        }
    )*};
}

receivers! { List: Vec<Value>, Dict: Dict, Set: Set, Str: Str, Range: Range, Object: Object, }

pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

#[inline]
fn padded<const N: usize>(values: &[Value]) -> [Value; N] {
    std::array::from_fn(|position| values.get(position).copied().unwrap_or_default())
}

impl<'a> Args<'a> {
    /// For a constructor, whose messages name its class.
    pub(super) fn of(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// From `least` to `N` arguments, none by name.
    #[inline]
    pub(super) fn take<const N: usize>(self, least: usize) -> Result<[Value; N]> {
        self.fitting(least)
            .ok_or_else(|| self.misfit(self.name, least, N))
    }

    #[inline]
    fn fitting<const N: usize>(self, least: usize) -> Option<[Value; N]> {
        let fits = self.keywords.is_empty() && (least..=N).contains(&self.positional.len());
        fits.then(|| padded(self.positional))
    }

    /// A method's receiver, and its other arguments.
    #[inline]
    pub(super) fn receiver<R: Receiver>(self) -> Result<(R, Self)> {
        let split = self.positional.split_first();
        let found = split
            .and_then(|(first, positional)| Some((R::of(*first)?, Self { positional, ..self })));
        found.ok_or_else(|| refusal(format_args!("la méthode {} sur cette valeur", self.name)))
    }

    /// A method's receiver, then from `least` to `N` arguments.
    #[inline]
    pub(super) fn method<R: Receiver, const N: usize>(
        self,
        vm: &Vm,
        least: usize,
    ) -> Result<(R, [Value; N])> {
        let (receiver, rest) = self.receiver()?;
        let qualified = || format!("{}.{}", vm.heap.type_name(self.positional[0]), self.name);
        let values = rest
            .fitting(least)
            .ok_or_else(|| rest.misfit(&qualified(), least, N))?;
        Ok((receiver, values))
    }

    /// Any number of arguments, none by name.
    pub(super) fn all(self) -> Result<&'a [Value]> {
        match self.keywords {
            [] => Ok(self.positional),
            _ => Err(self.misfit(self.name, 0, 0)),
        }
    }

    /// Arguments by position or by name. An empty name can only be given by position.
    pub(super) fn named<const N: usize>(
        self,
        names: [&str; N],
        least: usize,
    ) -> Result<[Value; N]> {
        let (name, given) = (self.name, self.positional.len() + self.keywords.len());
        if given > N {
            let message = format!(
                "{name}() takes at most {N} argument{} ({given} given)",
                plural(N)
            );
            return Err(type_error(message, self.miscounted(least, N)));
        }
        let mut values = padded::<N>(self.positional);
        for (position, value) in self.options(names)?.into_iter().enumerate() {
            let (wanted, rank) = (names[position], position + 1);
            match (values[position].is_unset(), value.is_unset()) {
                (false, false) => {
                    let message = format!(
                        "argument for {name}() given by name ('{wanted}') and position ({rank})"
                    );
                    return Err(type_error(
                        message,
                        format!("{name} reçoit deux fois l'argument {wanted}"),
                    ));
                }
                (true, true) if position < least => {
                    let message =
                        format!("{name}() missing required argument '{wanted}' (pos {rank})");
                    return Err(type_error(message, self.miscounted(least, N)));
                }
                (true, _) => values[position] = value,
                _ => {}
            }
        }
        Ok(values)
    }

    /// The arguments given by name, whatever the others.
    #[inline]
    pub(super) fn options<const N: usize>(self, names: [&str; N]) -> Result<[Value; N]> {
        let mut values = [Value::Unset; N];
        for (keyword, value) in self.keywords {
            let Some(position) = names.iter().position(|name| *name == &**keyword) else {
                return Err(type_error(
                    format!(
                        "'{keyword}' is an invalid keyword argument for {}()",
                        self.name
                    ),
                    format!("{} n'a pas d'argument nommé {keyword}", self.name),
                ));
            };
            values[position] = *value;
        }
        Ok(values)
    }

    pub(super) fn without_options(self) -> Self {
        Self {
            keywords: &[],
            ..self
        }
    }

    fn miscounted(self, least: usize, most: usize) -> String {
        let wanted = match (least, most) {
            (_, 0) => "n'attend aucun argument".to_owned(),
            _ if least == most => format!("attend {most} argument{}", plural(most)),
            _ => format!("attend de {least} à {most} arguments"),
        };
        format!(
            "{} {wanted}, et en reçoit {}",
            self.name,
            self.positional.len() + self.keywords.len()
        )
    }

    #[cold]
    fn misfit(self, qualified: &str, least: usize, most: usize) -> Trap {
        if let Some((keyword, _)) = self.keywords.first() {
            let french = format!(
                "{} n'accepte pas d'argument nommé, comme {keyword}",
                self.name
            );
            return type_error(format!("{qualified}() takes no keyword arguments"), french);
        }
        let given = self.positional.len();
        let (bound, count) = match given < least {
            _ if least == most => ("", most),
            true => ("at least ", least),
            false => ("at most ", most),
        };
        let message = match (least, most) {
            (0, 0) => format!("{qualified}() takes no arguments ({given} given)"),
            (1, 1) => format!("{qualified}() takes exactly one argument ({given} given)"),
            _ => format!(
                "{} expected {bound}{count} argument{}, got {given}",
                self.name,
                plural(count)
            ),
        };
        type_error(message, self.miscounted(least, most))
    }
}

impl Value {
    /// The argument, unless it was left out.
    pub(super) fn given(self) -> Option<Self> {
        (!self.is_unset()).then_some(self)
    }

    /// The argument, unless it was left out or is `None`.
    pub(super) fn chosen(self) -> Option<Self> {
        self.given().filter(|value| *value != Self::None)
    }
}

impl Vm {
    /// An `Int` or a `Big`, if the value is an integer or stands for one.
    pub(super) fn as_integer(&mut self, value: Value) -> Result<Option<Value>> {
        let value = self.ask_special(value, "__index__", &[])?.unwrap_or(value);
        Ok(value
            .as_int()
            .map(Value::Int)
            .or(matches!(value, Value::Big(_)).then_some(value)))
    }

    pub(super) fn integer(&mut self, value: Value) -> Result<Value> {
        self.as_integer(value)?.ok_or_else(|| {
            let message = format!(
                "'{}' object cannot be interpreted as an integer",
                self.kind(value)
            );
            self.wrong_integer(message, "un entier", value)
        })
    }

    /// A `TypeError` for what stands in the place of an integer, with how to get one.
    pub(super) fn wrong_integer(&self, message: String, wanted: &str, found: Value) -> Trap {
        let fault = self.wrong_type(message, wanted, found);
        match found {
            Value::Float(_) => {
                fault.hint("« / » donne toujours un flottant ; « // » donne le quotient entier")
            }
            _ => fault,
        }
    }

    #[inline]
    pub(super) fn small(&mut self, value: Value) -> Result<i64> {
        if let Value::Int(number) = value {
            return Ok(number);
        }
        let number = self.integer(value)?.as_int();
        number.ok_or_else(|| overflow("Python int too large to convert to C ssize_t"))
    }

    pub(super) fn small_or(&mut self, value: Value, default: i64) -> Result<i64> {
        value.given().map_or(Ok(default), |value| self.small(value))
    }

    /// An integer brought within 64 bits.
    pub(super) fn clamped(&self, integer: Value) -> i64 {
        match integer {
            Value::Big(id) if self.heap[id].is_negative() => i64::MIN,
            _ => integer.as_int().unwrap_or(i64::MAX),
        }
    }

    pub(super) fn big(&mut self, value: Value) -> Result<BigInt> {
        match self.integer(value)? {
            Value::Big(id) => {
                self.charge(self.heap[id].bits() as usize / 64)?;
                Ok(self.heap[id].clone())
            }
            small => Ok(self.clamped(small).into()),
        }
    }

    /// A number as a float; none for anything else.
    #[inline]
    pub(super) fn as_float(&self, value: Value) -> Result<Option<f64>> {
        Ok(match value {
            Value::Float(number) => Some(number.get()),
            Value::Big(id) => Some(
                integer::to_float(&self.heap[id])
                    .ok_or_else(|| overflow("int too large to convert to float"))?,
            ),
            _ => value.as_int().map(|number| number as f64),
        })
    }

    /// A number, or an instance that stands for one.
    pub(super) fn as_real(&mut self, value: Value) -> Result<Option<f64>> {
        let number = match self.ask_special(value, "__float__", &[])? {
            Some(number @ Value::Float(_)) => number,
            Some(other) => {
                let message = format!(
                    "{}.__float__ returned non-float (type {})",
                    self.kind(value),
                    self.kind(other)
                );
                return Err(self.wrong_type(message, "que __float__ renvoie un flottant", other));
            }
            None => self.as_integer(value)?.unwrap_or(value),
        };
        self.as_float(number)
    }

    #[inline]
    pub(super) fn real(&mut self, value: Value) -> Result<f64> {
        if let Some(number) = self.as_float(value)? {
            return Ok(number);
        }
        let number = self.as_real(value)?;
        number.ok_or_else(|| {
            self.wrong_type(
                format!("must be real number, not {}", self.kind(value)),
                "un nombre",
                value,
            )
        })
    }

    /// A string, paid for one reading. `place` starts CPython's message.
    pub(super) fn text(&mut self, value: Value, place: impl std::fmt::Display) -> Result<Rc<str>> {
        let Some(text) = self.heap.text(value).map(Str::shared) else {
            let place = place.to_string();
            let kind = if place.is_empty() {
                self.kind(value)
            } else {
                self.kind_or_none(value)
            };
            return Err(self.wrong_type(
                format!("{place}must be str, not {kind}"),
                "un texte",
                value,
            ));
        };
        self.charge(text.len() / 4)?;
        Ok(text)
    }
}
