//! Making, joining, trimming and padding strings.

use super::dicts;
use crate::python::library::arguments::Receiver;
use crate::python::library::faults::{type_error, value_error};
use crate::python::library::operations::is_iterable;
use crate::python::library::plain::text::is_space;
use crate::python::library::writing::{self, character};
use crate::python::machine::{Args, Native, Result, Vm, refusal};
use crate::python::objects::{Id, Str, Value};

pub static METHODS: &[Native] = natives! {
    "__new__" => |vm, args| match args.of("str").named(["object", "encoding", "errors"], 0)? {
        [Value::Unset, Value::Unset, Value::Unset] => Ok(vm.heap.str("")),
        [text @ Value::Str(_), Value::Unset, Value::Unset] => Ok(text),
        [value, Value::Unset, Value::Unset] => writing::str(vm, value).and_then(|text| vm.new_str(&text)),
        [_, Value::Unset | Value::Str(_), _] => Err(refusal("str avec un encodage")),
        [_, encoding, _] => vm.text(encoding, "str() argument 'encoding' ").map(|_| Value::None),
    },
    "format" => writing::fill,
    "join" => join,
    "strip" => |vm, args| strip(vm, args, true, true),
    "lstrip" => |vm, args| strip(vm, args, true, false),
    "rstrip" => |vm, args| strip(vm, args, false, true),
    "removeprefix" => |vm, args| {
        let (text, [prefix]) = method(vm, args, 1)?;
        let prefix = vm.text(prefix, "removeprefix() argument ")?;
        vm.new_str(text.strip_prefix(&*prefix).unwrap_or(&text))
    },
    "removesuffix" => |vm, args| {
        let (text, [suffix]) = method(vm, args, 1)?;
        let suffix = vm.text(suffix, "removesuffix() argument ")?;
        vm.new_str(text.strip_suffix(&*suffix).unwrap_or(&text))
    },
    "ljust" => |vm, args| justify(vm, args, |_, _| 0),
    "rjust" => |vm, args| justify(vm, args, |missing, _| missing),
    "center" => |vm, args| justify(vm, args, |missing, width| missing / 2 + (missing & width & 1)),
    "zfill" => |vm, args| {
        let (text, [width]) = method(vm, args, 1)?;
        let missing = size(vm, width)?.saturating_sub(text.chars().count());
        vm.afford(missing)?;
        let (sign, rest) = text.split_at(usize::from(text.starts_with(['+', '-'])));
        vm.new_str(&[sign, &"0".repeat(missing), rest].concat())
    },
    "expandtabs" => expand_tabs,
    "translate" => translate,
};

/// The string, paid for one reading, then from `least` to `N` arguments.
pub(super) fn method<const N: usize>(
    vm: &mut Vm,
    args: Args,
    least: usize,
) -> Result<(Str, [Value; N])> {
    let (text, values): (Id<Str>, _) = args.method(vm, least)?;
    vm.charge(vm.heap[text].len() / 4)?;
    Ok((vm.heap[text].clone(), values))
}

/// An integer argument, or 0 if it is negative.
fn size(vm: &mut Vm, value: Value) -> Result<usize> {
    Ok(vm.small(value)?.max(0).try_into().unwrap_or(usize::MAX))
}

fn join(vm: &mut Vm, args: Args) -> Result<Value> {
    let (separator, [source]) = method(vm, args, 1)?;
    if !is_iterable(vm, source) {
        return Err(vm.wrong_type("can only join an iterable", "une suite de textes", source));
    }
    let (source, mut bytes) = (vm.listed(source)?, 0usize);
    let parts = vm.heap.items(source).unwrap_or_default();
    for (rank, part) in parts.iter().enumerate() {
        let Some(text) = vm.heap.text(*part) else {
            let message = format!(
                "sequence item {rank}: expected str instance, {} found",
                vm.kind(*part)
            );
            let french = format!(
                "join n'assemble que des textes, et {} est {}",
                vm.brief(*part),
                vm.sort_of(*part)
            );
            return Err(type_error(message, french)
                .hint("convertir chaque valeur : join(str(x) for x in …)"));
        };
        bytes = bytes.saturating_add(text.len() + separator.len());
    }
    vm.charge(parts.len())?;
    vm.afford(bytes)?;
    let mut joined = String::with_capacity(bytes);
    let parts = vm.heap.items(source).unwrap_or_default();
    for text in parts.iter().filter_map(|part| vm.heap.text(*part)) {
        joined.push_str(text);
        if !separator.is_empty() {
            joined.push_str(&separator);
        }
    }
    Ok(vm
        .heap
        .str(&joined[..bytes.saturating_sub(separator.len())]))
}

fn strip(vm: &mut Vm, args: Args, left: bool, right: bool) -> Result<Value> {
    let (text, [letters]) = method(vm, args, 0)?;
    let mut letters: Option<Vec<char>> = match letters.chosen() {
        None => None,
        Some(letters @ Value::Str(_)) => Some(vm.text(letters, "")?.chars().collect()),
        Some(other) => {
            return Err(vm.wrong_type(
                format!("{} arg must be None or str", args.name),
                "un texte",
                other,
            ));
        }
    };
    letters
        .iter_mut()
        .for_each(|letters| letters.sort_unstable());
    let is_dropped = |letter| {
        letters.as_ref().map_or(is_space(letter), |letters| {
            letters.binary_search(&letter).is_ok()
        })
    };
    let rest = if left {
        text.trim_start_matches(is_dropped)
    } else {
        &text
    };
    vm.new_str(if right {
        rest.trim_end_matches(is_dropped)
    } else {
        rest
    })
}

/// `before` gives how much of what is missing from a width goes on the left.
fn justify(vm: &mut Vm, args: Args, before: fn(usize, usize) -> usize) -> Result<Value> {
    let (text, [width, fill]) = method(vm, args, 1)?;
    let width = size(vm, width)?;
    let fill = match (fill, vm.heap.text(fill)) {
        (Value::Unset, _) => " ".into(),
        (_, Some(fill)) if fill.count() == 1 => fill.shared(),
        (_, Some(_)) => {
            return Err(type_error(
                "The fill character must be exactly one character long",
                "il faut un seul caractère de remplissage",
            ));
        }
        _ => {
            let message = format!(
                "The fill character must be a unicode character, not {}",
                vm.kind(fill)
            );
            return Err(vm.wrong_type(message, "un caractère de remplissage", fill));
        }
    };
    let missing = width.saturating_sub(text.chars().count());
    vm.afford(missing.saturating_mul(fill.len()))?;
    let before = before(missing, width);
    vm.new_str(&[&fill.repeat(before), &*text, &fill.repeat(missing - before)].concat())
}

fn expand_tabs(vm: &mut Vm, args: Args) -> Result<Value> {
    let (text, rest) = args.receiver()?;
    let (text, [stop]) = (vm.text(text, "")?, rest.named(["tabsize"], 0)?);
    let stop = size(vm, stop.given().unwrap_or(Value::Int(8)))?;
    vm.afford(text.matches('\t').count().saturating_mul(stop))?;
    let (mut out, mut column) = (String::new(), 0usize);
    for letter in text.chars() {
        if letter == '\t' {
            out += &" ".repeat(stop - column.checked_rem(stop).unwrap_or(0));
        } else {
            out.push(letter);
        }
        column = if matches!(letter, '\t' | '\n' | '\r') {
            0
        } else {
            column + 1
        };
    }
    vm.new_str(&out)
}

fn translate(vm: &mut Vm, args: Args) -> Result<Value> {
    let (text, [table]) = method(vm, args, 1)?;
    let table = Receiver::of(table)
        .ok_or_else(|| refusal("translate avec une autre table qu'un dictionnaire"))?;
    let mut out = String::new();
    for letter in text.chars() {
        match dicts::get(vm, table, Value::Int(letter as i64))? {
            None => out.push(letter),
            Some(Value::None) => {}
            Some(Value::Str(id)) => vm.afford(vm.heap[id].len()).map(|()| out += &vm.heap[id])?,
            Some(Value::Int(code)) => out.push(character(code)?.ok_or_else(|| {
                value_error(
                    "character mapping must be in range(0x110000)",
                    format!("aucun caractère n'a le code {code}"),
                )
            })?),
            Some(other) => {
                return Err(vm.wrong_type(
                    "character mapping must return integer, None or str",
                    "un texte",
                    other,
                ));
            }
        }
    }
    vm.new_str(&out)
}
