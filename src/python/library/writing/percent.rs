//! `"%5.2f" % values`.

use super::formats::{integer, letter};
use super::{ascii, repr, str};
use crate::python::library::faults::{type_error, value_error};
use crate::python::library::operations::item;
use crate::python::library::plain::spec::{Spec, take_number};
use crate::python::library::types::numbers::truncated;
use crate::python::machine::{Result, Vm};
use crate::python::objects::{Id, Str, Value};

/// The values that the template has not used yet.
struct Supply(std::vec::IntoIter<Value>);

impl Supply {
    fn next(&mut self) -> Result<Value> {
        let french = "il y a moins de valeurs que de « % » dans le texte";
        self.0
            .next()
            .ok_or_else(|| type_error("not enough arguments for format string", french))
    }

    /// A width or a precision, written or given by `*`.
    fn size(&mut self, vm: &Vm, rest: &mut &str) -> Result<Option<i64>> {
        let Some(after) = rest.strip_prefix('*') else {
            return Ok(take_number(rest).map(|size| size as i64));
        };
        *rest = after;
        let value = self.next()?;
        let size = value
            .as_int()
            .ok_or_else(|| vm.wrong_type("* wants int", "un entier pour « * »", value))?;
        Ok(Some(size.clamp(i32::MIN.into(), i32::MAX.into())))
    }
}

pub fn percent(vm: &mut Vm, template: Id<Str>, values: Value) -> Result<Value> {
    let template = vm.text(Value::Str(template), "")?;
    let has_keys = matches!(values, Value::Dict(_) | Value::List(_) | Value::Range(_))
        || vm.special(values, "__getitem__").is_some();
    let mut supply = Supply(
        if let Value::Tuple(id) = values {
            vm.heap[id].to_vec()
        } else {
            vec![values]
        }
        .into_iter(),
    );
    let (mut out, mut rest) = (String::new(), &*template);
    while let Some((literal, after)) = rest.split_once('%') {
        out += literal;
        rest = after;
        if let Some(after) = rest.strip_prefix('%') {
            out.push('%');
            rest = after;
            continue;
        }
        if let Some(after) = rest.strip_prefix('(') {
            if !has_keys {
                return Err(vm.wrong_type("format requires a mapping", "un dictionnaire", values));
            }
            let mut depth = 1;
            let cut = after.split_once(|letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                depth == 0
            });
            let key;
            (key, rest) = cut.ok_or_else(|| {
                value_error("incomplete format key", "il manque « ) » dans ce format")
            })?;
            let key = vm.heap.str(key);
            supply = Supply(vec![item(vm, values, key)?].into_iter());
        }
        let spec = read(vm, &mut rest, &mut supply)?;
        vm.afford(spec.bytes())?;
        let value = supply.next()?;
        out += &convert(vm, value, spec)?.ok_or_else(|| {
            let (style, at) = (
                spec.style.unwrap_or('?'),
                template[..template.len() - rest.len()].chars().count() - 1,
            );
            let shown = if ('\x1f'..='~').contains(&style) {
                style
            } else {
                '?'
            };
            let message = format!(
                "unsupported format character '{shown}' ({:#x}) at index {at}",
                u32::from(style)
            );
            value_error(message, format!("le format « %{style} » n'existe pas"))
                .hint("le signe % lui-même s'écrit « %% »")
        })?;
    }
    if supply.0.len() > 0 && !has_keys {
        let french = "il y a plus de valeurs que de « % » dans le texte";
        return Err(type_error(
            "not all arguments converted during string formatting",
            french,
        )
        .hint("pour un reste de division, convertir d'abord le texte avec int(…)"));
    }
    vm.new_str(&(out + rest))
}

fn read(vm: &Vm, rest: &mut &str, supply: &mut Supply) -> Result<Spec> {
    let flags;
    (flags, *rest) = rest.split_at(
        rest.find(|letter| !"-+ #0".contains(letter))
            .unwrap_or(rest.len()),
    );
    let width = supply.size(vm, rest)?.unwrap_or(0);
    let mut precision = None;
    if let Some(after) = rest.strip_prefix('.') {
        *rest = after;
        precision = Some(supply.size(vm, rest)?.unwrap_or(0).max(0) as usize);
    }
    let mut letters = rest.strip_prefix(['h', 'l', 'L']).unwrap_or(rest).chars();
    let style = letters.next().ok_or_else(|| {
        value_error(
            "incomplete format",
            "le texte se termine au milieu d'un format",
        )
    })?;
    *rest = letters.as_str();
    let is_left = flags.contains('-') || width < 0;
    Ok(Spec {
        align: is_left.then_some('<'),
        sign: ['+', ' '].into_iter().find(|sign| flags.contains(*sign)),
        alternate: flags.contains('#'),
        zero: flags.contains('0') && !is_left && !"srac".contains(style),
        width: width.unsigned_abs() as usize,
        precision,
        style: Some(style),
        ..Spec::default()
    })
}

/// None for an unknown style.
fn convert(vm: &mut Vm, value: Value, spec: Spec) -> Result<Option<String>> {
    let cut = |text: String| {
        text.chars()
            .take(spec.precision.unwrap_or(usize::MAX))
            .collect::<String>()
    };
    let text = match spec.style.unwrap_or('s') {
        's' => cut(str(vm, value)?),
        'r' => cut(repr(vm, value)?),
        'a' => cut(ascii(vm, value)?),
        'c' => match (vm.as_integer(value)?, vm.heap.text(value)) {
            (Some(code), _) => letter(vm, code)?,
            (_, Some(text)) if text.count() == 1 => text.to_string(),
            _ => {
                return Err(vm.wrong_type(
                    "%c requires int or char",
                    "un caractère ou son code",
                    value,
                ));
            }
        },
        'e'..='g' | 'E'..='G' => return spec.float(vm.real(value)?).map(Some),
        style @ ('d' | 'i' | 'u' | 'o' | 'x' | 'X') => {
            let (number, wanted) = match value {
                _ if spec.base() != 10 => (value, "an integer"),
                Value::Float(number) => (truncated(vm, number.get())?, ""),
                _ => (
                    vm.ask_special(value, "__int__", &[])?.unwrap_or(value),
                    "a real number",
                ),
            };
            let number = vm.as_integer(number)?.ok_or_else(|| {
                let message = format!(
                    "%{style} format: {wanted} is required, not {}",
                    vm.kind(value)
                );
                vm.wrong_type(message, &format!("un entier pour « %{style} »"), value)
            })?;
            return integer(vm, number, &spec).map(Some);
        }
        _ => return Ok(None),
    };
    Ok(Some(spec.pad("", &text, '>')))
}
