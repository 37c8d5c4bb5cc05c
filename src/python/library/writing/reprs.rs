//! `repr` and `str`.

use std::fmt::Write;

use num_bigint::BigInt;

use crate::python::library::operations::collect;
use crate::python::library::plain::{float, text};
use crate::python::library::types::Object;
use crate::python::library::types::numbers::too_many_digits;
use crate::python::machine::{Result, Vm};
use crate::python::objects::{Range, Value};

/// How a collection is written.
pub struct Layout {
    pub opening: String,
    /// A dictionary's keys alternate with its values.
    pub items: Vec<Value>,
    pub closing: String,
    /// What stands for it inside itself.
    pub again: &'static str,
}

pub fn layout(vm: &mut Vm, value: Value) -> Result<Option<Layout>> {
    let (opening, closing, again): (String, String, _) = match value {
        Value::List(_) => ("[".into(), "]".into(), "[...]"),
        Value::Tuple(id) => (
            "(".into(),
            if vm.heap[id].len() == 1 { ",)" } else { ")" }.into(),
            "(...)",
        ),
        Value::Set(id) if vm.heap[id].is_empty() => ("set(".into(), ")".into(), ""),
        Value::Set(_) => ("{".into(), "}".into(), "set(...)"),
        Value::Dict(id) if let Some(factory) = vm.heap[id].factory => (
            format!("defaultdict({}, {{", repr(vm, factory)?),
            "})".into(),
            "{...}",
        ),
        Value::Dict(_) => ("{".into(), "}".into(), "{...}"),
        Value::Object(id) => match &vm.heap[id] {
            Object::Deque(deque) => {
                let closing = deque
                    .limit
                    .map_or("])".into(), |limit| format!("], maxlen={limit})"));
                ("deque([".into(), closing, "[...]")
            }
            Object::View(..) => (format!("{}([", vm.kind(value)), "])".into(), "..."),
            Object::Slice(_) => ("slice(".into(), ")".into(), "..."),
            _ => return Ok(None),
        },
        _ => return Ok(None),
    };
    let items = match value {
        Value::Dict(id) => vm
            .afford(vm.heap[id].bytes())
            .map(|()| vm.heap[id].iter().flat_map(<[Value; 2]>::from).collect())?,
        Value::Object(id) if let Object::Slice(bounds) = vm.heap[id] => bounds.to_vec(),
        _ => collect(vm, value)?,
    };
    Ok(Some(Layout {
        opening,
        items,
        closing,
        again,
    }))
}

/// Pays for an integer's digits in base ten, and refuses what CPython refuses.
pub(super) fn allow_decimal(vm: &mut Vm, number: &BigInt) -> Result<()> {
    let bits = number.bits() as usize;
    if bits > vm.most_digits.saturating_mul(3)
        && *number.magnitude() >= num_bigint::BigUint::from(10u8).pow(vm.most_digits as u32)
    {
        return Err(too_many_digits(vm.most_digits, ""));
    }
    vm.charge((bits / 64).pow(2))
}

/// `open` holds the collections being written.
fn write(vm: &mut Vm, value: Value, out: &mut String, open: &mut Vec<Value>) -> Result<()> {
    let start = out.len();
    let _ = match value {
        Value::None => out.write_str("None"),
        Value::True => out.write_str("True"),
        Value::False => out.write_str("False"),
        Value::Ellipsis => out.write_str("Ellipsis"),
        Value::NotImplemented => out.write_str("NotImplemented"),
        Value::Int(number) => write!(out, "{number}"),
        Value::Float(number) => out.write_str(&float::repr(number.get())),
        Value::Big(_) => {
            let number = vm.big(value)?;
            allow_decimal(vm, &number)?;
            write!(out, "{number}")
        }
        Value::Str(_) => {
            text::write_repr(&vm.text(value, "")?, out);
            Ok(())
        }
        Value::Range(id) => match vm.heap[id] {
            Range {
                start,
                stop,
                step: 1,
            } => write!(out, "range({start}, {stop})"),
            Range { start, stop, step } => write!(out, "range({start}, {stop}, {step})"),
        },
        Value::List(_) | Value::Tuple(_) | Value::Set(_) | Value::Dict(_) | Value::Object(_) => {
            return write_collection(vm, value, out, open);
        }
        _ => out
            .write_str(&own_text(vm, value, "__repr__")?.unwrap_or_else(|| vm.default_repr(value))),
    };
    vm.afford(out.len() - start + 2)
}

fn write_collection(
    vm: &mut Vm,
    value: Value,
    out: &mut String,
    open: &mut Vec<Value>,
) -> Result<()> {
    let start = out.len();
    let written = vm.directly(&[value], |vm| {
        let Some(layout) = layout(vm, value)? else {
            out.push_str(&vm.default_repr(value));
            return Ok(());
        };
        if open.contains(&value) {
            out.push_str(layout.again);
            return Ok(());
        }
        vm.afford(layout.opening.len() + layout.closing.len() + 2)?;
        open.push(value);
        out.push_str(&layout.opening);
        for (rank, item) in layout.items.iter().enumerate() {
            out.push_str(match value {
                _ if rank == 0 => "",
                Value::Dict(_) if rank % 2 == 1 => ": ",
                _ => ", ",
            });
            write(vm, *item, out, open)?;
        }
        open.pop();
        out.push_str(&layout.closing);
        Ok(())
    })?;
    if written.is_none() {
        let text = vm.ask_library("_repr", &[value])?;
        out.replace_range(start.., &vm.text(text, "")?);
    }
    Ok(())
}

/// What an instance's `__repr__` or `__str__` gives.
fn own_text(vm: &mut Vm, value: Value, method: &str) -> Result<Option<String>> {
    match vm.ask_special(value, method, &[])? {
        None => Ok(None),
        Some(text @ Value::Str(_)) => Ok(Some(vm.text(text, "")?.to_string())),
        Some(other) => {
            let message = format!("{method} returned non-string (type {})", vm.kind(other));
            let fault = vm.wrong_type(message, &format!("que {method} renvoie un texte"), other);
            Err(fault.hint(format!(
                "{method} renvoie son texte avec return, sans l'afficher"
            )))
        }
    }
}

pub fn repr(vm: &mut Vm, value: Value) -> Result<String> {
    let mut out = String::new();
    write(vm, value, &mut out, &mut Vec::new())?;
    Ok(out)
}

pub fn str(vm: &mut Vm, value: Value) -> Result<String> {
    if let Value::Str(id) = value {
        return vm
            .afford(vm.heap[id].len())
            .map(|()| vm.heap[id].to_string());
    }
    own_text(vm, value, "__str__")?.map_or_else(|| repr(vm, value), Ok)
}

pub fn ascii(vm: &mut Vm, value: Value) -> Result<String> {
    Ok(text::ascii(&repr(vm, value)?))
}
