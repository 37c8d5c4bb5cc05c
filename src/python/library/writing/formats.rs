//! `format(value, spec)`.

use super::reprs::{allow_decimal, str};
use crate::python::library::faults::{overflow, type_error};
use crate::python::library::plain::spec::Spec;
use crate::python::machine::{Result, Vm, refusal};
use crate::python::objects::Value;

/// The character of a code; none past the last one.
pub fn character(code: i64) -> Result<Option<char>> {
    match code {
        0xd800..0xe000 => Err(refusal(format_args!(
            "le demi-caractère UTF-16 de code {code}"
        ))),
        _ => Ok(code.try_into().ok().and_then(char::from_u32)),
    }
}

pub(super) fn letter(vm: &Vm, code: Value) -> Result<String> {
    let found = character(vm.clamped(code))?;
    Ok(found
        .ok_or_else(|| overflow("%c arg not in range(0x110000)"))?
        .into())
}

pub(super) fn integer(vm: &mut Vm, number: Value, spec: &Spec) -> Result<String> {
    let number = vm.big(number)?;
    if spec.base() == 10 {
        allow_decimal(vm, &number)?;
    }
    vm.afford(number.bits() as usize)?;
    Ok(spec.integer(&number))
}

pub fn format(vm: &mut Vm, value: Value, written: &str) -> Result<String> {
    if let Some(method) = vm.special(value, "__format__") {
        let written = vm.heap.str(written);
        let text = vm.ask(method, &[value, written])?;
        return Ok(vm
            .text(text, "__format__ must return a str: it ")?
            .to_string());
    }
    if written.is_empty() {
        return str(vm, value);
    }
    let kind = match value {
        Value::Int(_) | Value::Big(_) => "int",
        Value::True | Value::False => "bool",
        Value::Float(_) => "float",
        Value::Str(_) => "str",
        _ => {
            let message = format!(
                "unsupported format string passed to {}.__format__",
                vm.kind(value)
            );
            let french = format!(
                "le format « {written} » ne s'applique pas à {}",
                vm.sort_of(value)
            );
            return Err(type_error(message, french)
                .hint("un format s'applique à un nombre ou à un texte : convertir avec str(…)"));
        }
    };
    let spec = Spec::read(written, kind)?;
    vm.afford(spec.bytes() + written.len())?;
    match (value, spec.style) {
        (Value::Str(_), _) => spec.text(&vm.text(value, "")?),
        (Value::Float(_), _) | (_, Some('e'..='g' | 'E'..='G' | '%')) => {
            spec.float(vm.real(value)?)
        }
        (_, style) => {
            spec.check_integer(kind)?;
            match (style, value) {
                (Some('c'), Value::Big(_)) => {
                    Err(overflow("Python int too large to convert to C long"))
                }
                (Some('c'), _) => Ok(spec.number(false, "", "", &letter(vm, value)?)),
                _ => integer(vm, value, &spec),
            }
        }
    }
}
