//! The built-in functions that change no array.

use std::rc::Rc;

use super::arithmetic::{apply, bounded, finite, items, negate, whole};
use super::budget::Budget;
use super::compare::{order, weight};
use super::failure::{Trap, fault};
use super::random::Random;
use super::texts::{self, new_text, spelled};
use super::{Array, Value, algobox, slices};
use crate::pseudocode::compile::FirstIndex;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Name, Operator};
use crate::source::{Span, parse_number, unaccent};

pub(super) struct Builtins<'a> {
    pub budget: &'a mut Budget,
    pub random: &'a mut Random,
    pub first_index: FirstIndex,
}

pub(super) fn expected(wanted: &str, got: &Value) -> Trap {
    fault(format!(
        "cette fonction attend {wanted}, pas {}",
        got.described()
    ))
    .into()
}

pub(super) fn real(value: &Value) -> Result<f64, Trap> {
    value.as_real().ok_or_else(|| expected("un nombre", value))
}

pub(super) fn integer(value: &Value) -> Result<i64, Trap> {
    let wanted = if matches!(value, Value::Big(_)) {
        "un entier plus petit"
    } else {
        "un entier"
    };
    value.as_integer().ok_or_else(|| expected(wanted, value))
}

pub(super) fn letters(value: &Value) -> Result<&[char], Trap> {
    value.letters().ok_or_else(|| expected("un texte", value))
}

fn size(value: &Value) -> Result<usize, Trap> {
    match value {
        Value::Big(_) => Ok(usize::MAX),
        _ => usize::try_from(integer(value)?)
            .map_err(|_| expected("une taille positive ou nulle", value)),
    }
}

pub(super) fn length(value: &Value) -> Result<i64, Trap> {
    match (value.as_array(), value.letters()) {
        (Some(array), _) => Ok(array.length()),
        (_, Some(letters)) => Ok(letters.len() as i64),
        _ => Err(expected("un tableau ou un texte", value)),
    }
}

pub(super) fn is_empty(value: &Value) -> Result<bool, Trap> {
    value
        .as_array()
        .map_or_else(|| Ok(length(value)? == 0), |array| Ok(array.is_empty()))
}

impl Builtins<'_> {
    /// The compiler has checked the number of arguments.
    pub fn call(&mut self, builtin: Builtin, arguments: &[Value]) -> Result<Value, Trap> {
        use Builtin::*;
        let first_index = self.first_index.value();
        match (builtin, arguments) {
            (AlgoBox(function), _) => algobox::call(function, arguments, self),
            (Pi, _) => Ok(Value::Real(std::f64::consts::PI)),
            (Random, _) => self.draw(arguments),
            (Min | Max, _) => self.extreme(arguments, builtin == Max),
            (Round, [number, digits]) => {
                self.budget.charge(256)?;
                round(number, integer(digits)?)
            }
            (Position, [piece, text]) => {
                let found = texts::find(letters(piece)?, letters(text)?, self.budget)?;
                let first = self.first_index.of_text_functions();
                Ok(Value::Integer(
                    found.map_or(-1, |position| position as i64) + first,
                ))
            }
            (Substring, [text, start, count]) => {
                let first = self.first_index.of_text_functions();
                texts::substring(
                    letters(text)?,
                    integer(start)?,
                    integer(count)?,
                    first,
                    self.budget,
                )
            }
            (NewArray, [count, item @ ..]) => self.filled(size(count)?, item.first()),
            (NewMatrix, [rows, columns, item @ ..]) => {
                let (rows, columns) = (size(rows)?, size(columns)?);
                self.budget.allocate_cells(rows.saturating_mul(columns))?;
                let row = self.filled(columns, item.first())?;
                self.filled(rows, Some(&row))
            }
            (Sum, [array]) => {
                self.cells(array)?
                    .iter()
                    .try_fold(Value::Integer(0), |total, item| {
                        real(item)?;
                        self.budget.charge(8)?;
                        apply(Operator::Add, total, item, first_index, self.budget)
                    })
            }
            (Fail, [message]) => {
                let title = format!("l'algorithme signale une erreur : {}", message.shown(200));
                Err(fault(title).into())
            }
            (Slice, [whole, low, high @ ..]) => {
                slices::between(whole, low, high.first(), first_index, self.budget)
            }
            (PythonSlice, [whole, low, high @ ..]) => {
                slices::python(whole, low, high.first(), first_index, self.budget)
            }
            (First | Last, [whole]) => slices::end(whole, builtin == Last),
            (Copy, [value]) => Ok(value.clone()),
            (NewOpenArray, _) => Ok(Value::Array(Rc::new(Array::open()))),
            (Dictionary | Record, _) => self.keyed(arguments, builtin == Record),
            (Length, [value]) => length(value).map(Value::Integer),
            (IsEmpty, [value]) => is_empty(value).map(Value::Boolean),
            (Words, [text]) => texts::words(letters(text)?, first_index, self.budget),
            (
                Upper | Lower | Unaccent | Text | Number | IsNumber | IsInteger | Code | Character,
                [value],
            ) => self.textual(builtin, value),
            (_, [value]) => self.numeric(builtin, value),
            _ => Err(fault("cette fonction ne reçoit pas le bon nombre de valeurs").into()),
        }
    }

    fn numeric(&mut self, builtin: Builtin, value: &Value) -> Result<Value, Trap> {
        use Builtin::*;
        if builtin == Floor && value.is_text() {
            let number = self.textual(Number, value)?;
            return self.numeric(Floor, &number);
        }
        let x = real(value)?;
        let within = |holds: bool, wanted| {
            if holds {
                Ok(x)
            } else {
                Err(expected(wanted, value))
            }
        };
        let is_whole = !matches!(value, Value::Real(real) if real.is_finite());
        match builtin {
            Abs if x < 0.0 => negate(value, self.budget),
            Abs => Ok(value.clone()),
            Floor | Ceiling | Round if is_whole => Ok(value.clone()),
            Floor => whole(x.floor()),
            Ceiling => whole(x.ceil()),
            Round => whole(x.round()),
            Sqrt => finite(within(x >= 0.0, "un nombre positif ou nul")?.sqrt()),
            Ln => finite(libm::log(within(x > 0.0, "un nombre strictement positif")?)),
            Log10 => finite(libm::log10(within(
                x > 0.0,
                "un nombre strictement positif",
            )?)),
            Asin => finite(libm::asin(within(
                x.abs() <= 1.0,
                "un nombre entre -1 et 1",
            )?)),
            Acos => finite(libm::acos(within(
                x.abs() <= 1.0,
                "un nombre entre -1 et 1",
            )?)),
            Exp => finite(libm::exp(x)),
            Sin => finite(libm::sin(x)),
            Cos => finite(libm::cos(x)),
            Tan => finite(libm::tan(x)),
            _ => finite(libm::atan(x)),
        }
    }

    fn textual(&mut self, builtin: Builtin, value: &Value) -> Result<Value, Trap> {
        use Builtin::*;
        // The string that is changed is freed before the new text is made.
        let changed = |change: fn(&str) -> String| Ok::<_, Trap>(change(&spelled(letters(value)?)));
        match builtin {
            Upper => new_text(&changed(str::to_uppercase)?, self.budget),
            Lower => new_text(&changed(str::to_lowercase)?, self.budget),
            Unaccent => new_text(&changed(unaccent)?, self.budget),
            Text if matches!(value, Value::Blank) => Ok(Value::Letter('0')),
            Text => texts::to_text(value.clone(), self.budget),
            Code => match value {
                Value::Letter(letter) => Ok(Value::Integer(u32::from(*letter).into())),
                _ => Err(expected("un seul caractère", value)),
            },
            Character => (u32::try_from(integer(value)?).ok().and_then(char::from_u32))
                .map(Value::Letter)
                .ok_or_else(|| expected("le code d'un caractère", value)),
            IsNumber => Ok(Value::Boolean(self.number(value)?.is_some())),
            IsInteger => {
                let is_whole = |number| !matches!(number, Value::Real(real) if real.fract() != 0.0);
                Ok(Value::Boolean(self.number(value)?.is_some_and(is_whole)))
            }
            _ => self.number(value)?.ok_or_else(|| {
                let error = fault(format!("{} n'est pas un nombre", value.described()));
                error
                    .hint("est_nombre(t) permet de le vérifier avant")
                    .into()
            }),
        }
    }

    /// A number, or the one that a text spells.
    pub fn number(&mut self, value: &Value) -> Result<Option<Value>, Trap> {
        if value.is_number() {
            return Ok(Some(value.clone()));
        }
        let Some(text) = value.as_text() else {
            return Ok(None);
        };
        self.budget
            .charge(text.len() + (text.len().min(100_000) / 19).pow(2))?;
        match parse_number(&text).map(Value::from) {
            Some(Value::Big(number)) => bounded(Rc::unwrap_or_clone(number), self.budget).map(Some),
            other => Ok(other),
        }
    }

    fn draw(&mut self, bounds: &[Value]) -> Result<Value, Trap> {
        let (low, high) = match bounds {
            [count] => (0, integer(count)?.saturating_sub(1)),
            [low, high] => (integer(low)?, integer(high)?),
            _ => return Ok(Value::Real(self.random.real())),
        };
        if low > high {
            let error = fault(format!("il n'y a aucun entier à tirer de {low} à {high}"));
            return Err(error.hint("alea(a, b) demande a ≤ b").into());
        }
        Ok(Value::Integer(self.random.between(low, high)))
    }

    fn cells(&mut self, array: &Value) -> Result<Vec<Value>, Trap> {
        match array {
            Value::Array(_) | Value::Blank => items(array, self.budget),
            _ => Err(expected("un tableau", array)),
        }
    }

    fn extreme(&mut self, arguments: &[Value], greatest: bool) -> Result<Value, Trap> {
        let cells;
        let candidates = if let [array] = arguments {
            cells = self.cells(array)?;
            &cells
        } else {
            arguments
        };
        let mut best = candidates
            .first()
            .ok_or_else(|| fault("ce tableau est vide"))?;
        self.budget.charge(4 * candidates.len())?;
        for candidate in &candidates[1..] {
            let order = order(candidate, best, self.budget)?;
            if if greatest {
                order.is_gt()
            } else {
                order.is_lt()
            } {
                best = candidate;
            }
        }
        Ok(best.clone())
    }

    fn keyed(&mut self, keys_and_values: &[Value], is_record: bool) -> Result<Value, Trap> {
        self.budget.allocate_cells(4 * keys_and_values.len())?;
        let mut made = if is_record {
            Array::open_record()
        } else {
            Array::dictionary()
        };
        for [key, value] in keys_and_values.as_chunks().0 {
            self.budget
                .charge(weight(key) + if is_record { made.len() } else { 0 })?;
            let field = key
                .as_text()
                .filter(|_| is_record)
                .map(|name| Value::Field(Rc::new(Name::new(&name, Span::default()))));
            let refused = |_| {
                fault(format!(
                    "une clé est un entier ou un texte, pas {}",
                    key.described()
                ))
            };
            *made.write(field.as_ref().unwrap_or(key)).map_err(refused)? = value.clone();
        }
        Ok(Value::Array(Rc::new(made)))
    }

    fn filled(&mut self, count: usize, item: Option<&Value>) -> Result<Value, Trap> {
        self.budget.allocate_cells(count)?;
        let cells = vec![item.cloned().unwrap_or(Value::Integer(0)); count];
        Ok(Value::Array(Rc::new(Array::bounded(
            cells,
            self.first_index.value(),
        ))))
    }
}

/// Rounds the number as it is written, so that 2.675 gives 2.68 although its real is a bit less.
pub(super) fn round(number: &Value, digits: i64) -> Result<Value, Trap> {
    let x = real(number)?;
    let shift = |x: f64, by: i64| format!("{x}e{by}").parse::<f64>().unwrap_or(x);
    let digits = digits.clamp(-400, 400);
    let shifted = shift(x, digits);
    if !shifted.is_finite() || (digits >= 0 && !matches!(number, Value::Real(_))) {
        return Ok(number.clone());
    }
    let rounded = shift(shifted.round(), -digits);
    if digits <= 0 {
        whole(rounded)
    } else {
        finite(rounded)
    }
}
