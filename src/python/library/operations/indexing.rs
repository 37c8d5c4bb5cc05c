//! `len(a)` and `a[key]`.

use super::{delete_slice, set_slice, slice};
use crate::python::library::arguments::plural;
use crate::python::library::faults::{index_error, overflow, value_error};
use crate::python::library::types::{Object, deques, dicts};
use crate::python::machine::{Result, Trap, Vm};
use crate::python::objects::{Heap, Value};

/// The length of what has numbered items.
#[inline]
pub fn sequence_length(heap: &Heap, value: Value) -> Option<u64> {
    Some(match value {
        Value::List(id) => heap[id].len(),
        Value::Tuple(id) => heap[id].len(),
        Value::Str(id) => heap[id].count(),
        Value::Range(id) => return Some(heap[id].count()),
        Value::Object(id) => heap[id].sequence()?.len(),
        _ => return None,
    } as u64)
}

/// An item of a list, a tuple or a deque.
#[inline]
pub fn nth(heap: &Heap, sequence: Value, position: usize) -> Option<Value> {
    match sequence {
        Value::Object(id) => heap[id].sequence()?.get(position).copied(),
        _ => heap.items(sequence)?.get(position).copied(),
    }
}

/// An item of any sequence.
#[inline]
pub(super) fn element(heap: &mut Heap, sequence: Value, position: u64) -> Option<Value> {
    match sequence {
        Value::Str(id) => Some(heap.character(heap[id].char_at(position as usize)?)),
        Value::Range(id) => Some(Value::Int(heap[id].at(position))),
        _ => nth(heap, sequence, position as usize),
    }
}

/// None for what has no length.
#[inline]
pub fn length(vm: &mut Vm, value: Value) -> Result<Option<i64>> {
    if let Some(length) = sequence_length(&vm.heap, value) {
        return Ok(Some(length.try_into().map_err(|_| {
            overflow("Python int too large to convert to C ssize_t")
        })?));
    }
    Ok(Some(match value {
        Value::Dict(id) => vm.heap[id].len() as i64,
        Value::Set(id) => vm.heap[id].len() as i64,
        Value::Object(id) => match vm.heap[id] {
            Object::View(_, dict) => vm.heap[dict].len() as i64,
            _ => return Ok(None),
        },
        _ => match vm
            .ask_special(value, "__len__", &[])?
            .map(|answer| vm.small(answer))
            .transpose()?
        {
            Some(..0) => {
                return Err(value_error(
                    "__len__() should return >= 0",
                    "__len__ renvoie un nombre négatif",
                ));
            }
            answer => return Ok(answer),
        },
    }))
}

/// Where an index leads, counting from the end if it is negative.
#[inline]
pub fn position(index: i64, length: u64) -> Option<u64> {
    let position = if index < 0 {
        length.checked_add_signed(index)?
    } else {
        index as u64
    };
    (position < length).then_some(position)
}

fn as_slice(vm: &Vm, container: Value, key: Value) -> Option<[Value; 3]> {
    match key {
        Value::Object(id) if !matches!(container, Value::Object(_)) => match vm.heap[id] {
            Object::Slice(bounds) => Some(bounds),
            _ => None,
        },
        _ => None,
    }
}

/// The place that a key names in a sequence. `action` goes into CPython's message.
fn place(vm: &mut Vm, sequence: Value, key: Value, action: &str) -> Result<u64> {
    let Some(index) = vm.as_integer(key)? else {
        let found = vm.kind(key);
        let message = match sequence {
            Value::Str(_) => format!("string indices must be integers, not '{found}'"),
            Value::Object(_) => format!("sequence index must be integer, not '{found}'"),
            _ => format!(
                "{} indices must be integers or slices, not {found}",
                vm.kind(sequence)
            ),
        };
        let fault = vm.wrong_integer(
            message,
            &format!("un entier comme indice dans {}", vm.sort_of(sequence)),
            key,
        );
        return Err(match key {
            Value::Tuple(_) => {
                fault.hint("une case d'un tableau à deux dimensions s'écrit t[i][j]")
            }
            _ => fault,
        });
    };
    let length = sequence_length(&vm.heap, sequence).unwrap_or(0);
    index
        .as_int()
        .and_then(|index| position(index, length))
        .ok_or_else(|| out_of_range(vm, sequence, index, action))
}

#[cold]
fn out_of_range(vm: &Vm, sequence: Value, index: Value, action: &str) -> Trap {
    let message = match (sequence, index) {
        (Value::Range(_), _) => "range object index out of range".into(),
        (_, Value::Big(_)) => "cannot fit 'int' into an index-sized integer".into(),
        (Value::Str(_), _) => "string index out of range".into(),
        (Value::List(_), _) => format!("list {action}index out of range"),
        _ => format!("{} index out of range", vm.heap.type_name(sequence)),
    };
    let (owner, noun) = match sequence {
        Value::Str(_) => ("ce texte", "caractère"),
        Value::List(_) => ("cette liste", "élément"),
        Value::Tuple(_) => ("ce tuple", "élément"),
        _ => ("cette suite", "élément"),
    };
    let length = sequence_length(&vm.heap, sequence).unwrap_or(0);
    let fault = index_error(
        message,
        format!("l'indice {} n'existe pas", vm.brief(index)),
    )
    .hint(match length {
        0 => format!("{owner} est vide"),
        1 => format!("{owner} a 1 {noun}, à l'indice 0"),
        _ => format!(
            "{owner} a {length} {noun}{}, aux indices 0 à {}",
            plural(length as usize),
            length - 1
        ),
    });
    match !action.is_empty() && index == Value::Int(length as i64) {
        true => fault.hint("une affectation n'allonge pas une liste : append le fait"),
        false => fault,
    }
}

pub fn item(vm: &mut Vm, container: Value, key: Value) -> Result<Value> {
    match container {
        Value::Dict(dict) => dicts::item(vm, dict, key),
        Value::Class(_) => vm.ask_library("_subscript", &[container, key]),
        _ if sequence_length(&vm.heap, container).is_some() => {
            if let Some(bounds) = as_slice(vm, container, key) {
                return slice(vm, container, bounds);
            }
            let position = place(vm, container, key, "")?;
            Ok(element(&mut vm.heap, container, position).unwrap_or(Value::None))
        }
        _ => vm
            .ask_special(container, "__getitem__", &[key])?
            .ok_or_else(|| {
                let fault = vm.incapable(container, "is not subscriptable", "n'a pas d'indices");
                match vm.is_callable(container) {
                    true => fault.hint("un appel s'écrit avec des parenthèses, pas des crochets"),
                    false => fault,
                }
            }),
    }
}

pub fn set_item(vm: &mut Vm, container: Value, key: Value, value: Value) -> Result<()> {
    match container {
        Value::Dict(dict) => dicts::set(vm, dict, key, value)?,
        Value::List(list) => match as_slice(vm, container, key) {
            Some(bounds) => set_slice(vm, container, bounds, value)?,
            None => {
                let position = place(vm, container, key, "assignment ")?;
                vm.heap[list][position as usize] = value;
            }
        },
        Value::Object(deque) if deques::is_deque(vm, container) => {
            let position = place(vm, container, key, "")?;
            deques::deque(vm, deque)?.items[position as usize] = value;
        }
        _ => {
            let done = vm.ask_special(container, "__setitem__", &[key, value])?;
            done.ok_or_else(|| frozen(vm, container, "does not support item assignment"))?;
        }
    }
    Ok(())
}

pub fn delete_item(vm: &mut Vm, container: Value, key: Value) -> Result<()> {
    match container {
        Value::Dict(dict) => {
            dicts::remove(vm, dict, key)?.ok_or_else(|| dicts::missing(vm, dict, key))?;
        }
        Value::List(list) => match as_slice(vm, container, key) {
            Some(bounds) => delete_slice(vm, container, bounds)?,
            None => {
                let position = place(vm, container, key, "assignment ")?;
                crate::python::library::types::lists::remove_at(vm, list, position as usize)?;
            }
        },
        Value::Object(deque) if deques::is_deque(vm, container) => {
            let position = place(vm, container, key, "")?;
            deques::remove_at(vm, deque, position as usize)?;
        }
        _ => {
            let is_numbered = key.as_int().is_some()
                && (sequence_length(&vm.heap, container).is_some()
                    || matches!(container, Value::Set(_) | Value::Instance(_)));
            let english = if is_numbered {
                "doesn't support item deletion"
            } else {
                "does not support item deletion"
            };
            vm.ask_special(container, "__delitem__", &[key])?
                .ok_or_else(|| frozen(vm, container, english))?;
        }
    }
    Ok(())
}

fn frozen(vm: &Vm, container: Value, english: &str) -> Trap {
    match container {
        Value::Str(_) => (vm.incapable(container, english, "ne se modifie pas"))
            .hint("en construire un autre, par exemple mot[:i] + lettre + mot[i + 1:]"),
        Value::Tuple(_) => vm
            .incapable(container, english, "ne se modifie pas")
            .hint("prendre une liste"),
        _ => vm.incapable(container, english, "n'a pas de cases à modifier"),
    }
}
