//! `a[start:stop:step]`.

use super::{collect, delete_item, is_iterable, item, sequence_length, set_item};
use crate::python::library::faults::value_error;
use crate::python::library::types::{Object, huge_range};
use crate::python::machine::{Result, Vm};
use crate::python::objects::{Range, Value};

/// A bound of a slice or of a search, brought within 64 bits.
pub fn bound(vm: &mut Vm, value: Value) -> Result<Option<i64>> {
    match value {
        Value::None | Value::Unset => Ok(None),
        Value::Int(number) => Ok(Some(number)),
        _ => match vm.as_integer(value)? {
            Some(integer) => Ok(Some(vm.clamped(integer))),
            None => {
                let message = "slice indices must be integers or None or have an __index__ method";
                Err(vm.wrong_integer(message.into(), "un entier comme borne", value))
            }
        },
    }
}

/// A bound counted from the end if it is negative, and kept between 0 and the length.
pub fn within(bound: i64, length: usize) -> usize {
    let length = length as i64;
    (if bound < 0 { bound + length } else { bound }).clamp(0, length) as usize
}

/// The positions that a slice takes in a sequence.
fn positions(vm: &mut Vm, sequence: Value, [start, stop, step]: [Value; 3]) -> Result<Range> {
    let step = bound(vm, step)?.unwrap_or(1).max(-i64::MAX);
    if step == 0 {
        return Err(value_error(
            "slice step cannot be zero",
            "le pas d'une tranche ne peut pas être nul",
        ));
    }
    let (start, stop) = (bound(vm, start)?, bound(vm, stop)?);
    let length = i64::try_from(sequence_length(&vm.heap, sequence).unwrap_or(0))
        .map_err(|_| huge_range())?;
    let (low, high) = if step > 0 {
        (0, length)
    } else {
        (-1, length - 1)
    };
    let place = |bound: i64| (if bound < 0 { bound + length } else { bound }).clamp(low, high);
    let (first, last) = if step > 0 { (low, high) } else { (high, low) };
    Ok(Range {
        start: start.map_or(first, place),
        stop: stop.map_or(last, place),
        step,
    })
}

fn each(positions: Range) -> impl Iterator<Item = usize> {
    (0..positions.count()).map(move |rank| positions.at(rank) as usize)
}

fn stretch(positions: Range) -> std::ops::Range<usize> {
    positions.start as usize..positions.stop.max(positions.start) as usize
}

pub fn slice(vm: &mut Vm, sequence: Value, bounds: [Value; 3]) -> Result<Value> {
    if !matches!(
        sequence,
        Value::List(_) | Value::Tuple(_) | Value::Str(_) | Value::Range(_)
    ) {
        let key = vm.heap.object(Object::Slice(bounds));
        return item(vm, sequence, key);
    }
    let taken = positions(vm, sequence, bounds)?;
    let is_whole = taken.step == 1 && Some(taken.count()) == sequence_length(&vm.heap, sequence);
    match sequence {
        Value::Str(_) | Value::Tuple(_) if is_whole => Ok(sequence),
        Value::Str(id) if taken.step == 1 => {
            let (text, part) = (&vm.heap[id], stretch(taken));
            let bytes = text.offset(part.start)..text.offset(part.end);
            vm.new_str(&text.shared()[bytes])
        }
        Value::Str(id) => {
            vm.charge(taken.count() as usize)?;
            vm.new_str(
                &each(taken)
                    .filter_map(|position| vm.heap[id].char_at(position))
                    .collect::<String>(),
            )
        }
        Value::Range(id) => {
            let whole = vm.heap[id];
            let at = |position: i64| whole.step.checked_mul(position)?.checked_add(whole.start);
            let part = || {
                Some(Range {
                    start: at(taken.start)?,
                    stop: at(taken.stop)?,
                    step: whole.step.checked_mul(taken.step)?,
                })
            };
            Ok(vm.heap.range(part().ok_or_else(huge_range)?))
        }
        _ => {
            vm.afford_items(taken.count() as usize)?;
            let all = vm.heap.items(sequence).unwrap_or_default();
            let items = match taken.step {
                1 => all[stretch(taken)].to_vec(),
                _ => each(taken).map(|position| all[position]).collect(),
            };
            Ok(vm.like(sequence, items))
        }
    }
}

pub fn set_slice(vm: &mut Vm, sequence: Value, bounds: [Value; 3], source: Value) -> Result<()> {
    let Value::List(list) = sequence else {
        let key = vm.heap.object(Object::Slice(bounds));
        return set_item(vm, sequence, key, source);
    };
    if !is_iterable(vm, source) {
        let message = match positions(vm, sequence, bounds)?.step {
            1 => "can only assign an iterable",
            _ => "must assign iterable to extended slice",
        };
        return Err(vm.wrong_type(
            message,
            "une suite de valeurs pour remplacer une tranche",
            source,
        ));
    }
    let items = collect(vm, source)?;
    let taken = positions(vm, sequence, bounds)?;
    let (given, wanted) = (items.len(), taken.count() as usize);
    if given == wanted {
        let list = &mut vm.heap[list];
        each(taken)
            .zip(items)
            .for_each(|(position, item)| list[position] = item);
    } else if taken.step == 1 {
        vm.afford_items(given)?;
        vm.charge((vm.heap[list].len() - taken.start as usize) / 8)?;
        vm.heap[list].splice(stretch(taken), items);
    } else {
        return Err(value_error(
            format!(
                "attempt to assign sequence of size {given} to extended slice of size {wanted}"
            ),
            format!(
                "cette tranche avec un pas est de longueur {wanted}, et ce qui la remplace de longueur {given}"
            ),
        ));
    }
    Ok(())
}

pub fn delete_slice(vm: &mut Vm, sequence: Value, bounds: [Value; 3]) -> Result<()> {
    let Value::List(list) = sequence else {
        let key = vm.heap.object(Object::Slice(bounds));
        return delete_item(vm, sequence, key);
    };
    let taken = positions(vm, sequence, bounds)?;
    let length = vm.heap[list].len();
    if taken.step == 1 {
        vm.charge((length - taken.start as usize) / 8)?;
        vm.heap[list].drain(stretch(taken));
    } else {
        vm.charge(length)?;
        let mut positions = 0..;
        vm.heap[list].retain(|_| {
            positions
                .next()
                .and_then(|position| taken.rank_of(position))
                .is_none()
        });
    }
    Ok(())
}
