//! The common cases of operations, which cannot fail or ask. None leaves it to the general case.

use crate::python::compile::code::Outcomes;
use crate::python::library::{self, Binary};
use crate::python::objects::Value::{self, False, Float, Int, True};
use crate::python::objects::{Heap, Range, Type};

/// What any object that the loop makes weighs at most.
const SMALL_OBJECT: usize = 512;

/// Both as floats, if one is a float and the other converts exactly.
#[inline(always)]
pub(super) fn floats(a: Value, b: Value) -> Option<(f64, f64)> {
    let exact = |number: i64| (number.unsigned_abs() < 1 << 53).then_some(number as f64);
    match (a, b) {
        (Float(a), Float(b)) => Some((a.get(), b.get())),
        (Float(a), Int(b)) => Some((a.get(), exact(b)?)),
        (Int(a), Float(b)) => Some((exact(a)?, b.get())),
        _ => None,
    }
}

/// By a positive number. Dividing 32 bits is several times faster.
#[inline(always)]
pub(super) fn divide(a: i64, b: i64) -> (i64, i64) {
    match (u32::try_from(a), u32::try_from(b)) {
        (Ok(a), Ok(b)) => ((a / b).into(), (a % b).into()),
        _ => (a.div_euclid(b), a.rem_euclid(b)),
    }
}

#[inline(always)]
pub(super) fn binary(op: Binary, a: Value, b: Value) -> Option<Value> {
    match (op, a, b) {
        (Binary::Mod, Int(a), Int(b @ 1..)) => Some(Int(divide(a, b).1)),
        (Binary::FloorDiv, Int(a), Int(b @ 1..)) => Some(Int(divide(a, b).0)),
        (Binary::And, Int(a), Int(b)) => Some(Int(a & b)),
        (Binary::Or, Int(a), Int(b)) => Some(Int(a | b)),
        (Binary::Xor, Int(a), Int(b)) => Some(Int(a ^ b)),
        (Binary::RShift, Int(a), Int(b @ 0..64)) => Some(Int(a >> b)),
        (Binary::Div, ..) => floats(a, b)
            .filter(|(_, b)| *b != 0.0)
            .map(|(a, b)| (a / b).into()),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn outcome(on: Outcomes, a: Value, b: Value) -> Option<bool> {
    let ordering = match (a, b) {
        (Int(a), Int(b)) => a.cmp(&b),
        (Value::Str(a), Value::Str(b)) => a.character()?.cmp(&b.character()?),
        (Value::Str(_) | Value::None, Int(_)) | (Int(_), Value::Str(_) | Value::None) => {
            return on.when_unequal();
        }
        _ => floats(a, b).and_then(|(a, b)| a.partial_cmp(&b))?,
    };
    Some(on.include(ordering))
}

#[inline(always)]
pub(super) fn truth(heap: &Heap, value: Value) -> Option<bool> {
    match value {
        True => Some(true),
        False | Value::None => Some(false),
        Int(number) => Some(number != 0),
        Value::List(list) => Some(!heap[list].is_empty()),
        Value::Object(object) => heap[object].sequence().map(|items| !items.is_empty()),
        _ => None,
    }
}

/// A negative index counts from the end. One that is out of range stays so.
#[inline(always)]
pub(super) fn position(index: i64, length: usize) -> usize {
    let index = if index < 0 {
        index + length as i64
    } else {
        index
    };
    usize::try_from(index).unwrap_or(usize::MAX)
}

#[inline(always)]
pub(super) fn item(heap: &Heap, container: Value, index: i64) -> Option<Value> {
    let items: &[Value] = match container {
        Value::List(list) => &heap[list],
        Value::Tuple(tuple) => &heap[tuple],
        Value::Str(text) => {
            return heap[text]
                .ascii_at(position(index, heap[text].count()))
                .map(Heap::latin);
        }
        _ => return None,
    };
    items.get(position(index, items.len())).copied()
}

/// What a cached method is looked up by: an instance's shape, or a number that no shape has.
#[inline(always)]
pub(super) fn method_key(heap: &Heap, receiver: Value) -> Option<u32> {
    let kind = match receiver {
        Value::Instance(instance) => return Some(heap[instance].shape),
        Value::List(_) => Type::List,
        Value::Str(_) => Type::Str,
        Value::Dict(_) => Type::Dict,
        Value::Set(_) => Type::Set,
        Value::Object(object) => heap[object].kind(),
        _ => return None,
    };
    Some(u32::MAX - kind as u32)
}

/// Whether a small object can be made without a collection falling due.
#[inline(always)]
pub(super) fn has_room(heap: &Heap, room: usize) -> bool {
    heap.allocated + SMALL_OBJECT <= room
}

#[inline(always)]
pub(super) fn append(heap: &mut Heap, list: Value, item: Value) -> Option<Value> {
    let Value::List(list) = list else { return None };
    heap.allocated += size_of::<Value>();
    crate::python::objects::lengthen(&mut heap[list], item);
    Some(Value::None)
}

/// `len`, `range` and `append`. There must be room for a small object.
#[inline(never)]
pub(super) fn call_built_in(heap: &mut Heap, callee: Value, arguments: &[Value]) -> Option<Value> {
    match (callee, arguments) {
        (Value::Native(native), &[Value::Str(text)]) if native.name == "len" => {
            Some(heap[text].count().into())
        }
        (Value::Native(native), &[sequence]) if native.name == "len" => {
            Some(heap.items(sequence)?.len().into())
        }
        (Value::Native(native), &[list, item]) if native.name == "append" => {
            append(heap, list, item)
        }
        (Value::Class(class), _) if class == Type::Range.class() => match *arguments {
            [Int(stop)] => Some(heap.range(Range {
                start: 0,
                stop,
                step: 1,
            })),
            [Int(start), Int(stop)] => Some(heap.range(Range {
                start,
                stop,
                step: 1,
            })),
            _ => None,
        },
        _ => None,
    }
}

/// The value of a key, if there is one.
#[inline(always)]
pub(super) fn entry(heap: &Heap, container: Value, key: Value) -> Option<Option<Value>> {
    match container {
        Value::Dict(dict) => library::quick_get(heap, dict, key),
        _ => None,
    }
}

/// What a loop keeps in its three registers, for what needs no iterator.
#[inline(always)]
pub(super) fn loop_state(heap: &Heap, iterable: Value) -> Option<[Value; 3]> {
    match iterable {
        Value::Range(range) => {
            Some([heap[range].start, heap[range].stop, heap[range].step].map(Int))
        }
        Value::List(_) | Value::Tuple(_) | Value::Str(_) => Some([iterable, Int(0), Value::None]),
        _ => None,
    }
}
