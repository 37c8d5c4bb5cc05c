//! `hash`, and which values may be keys.

use crate::python::library::faults::type_error;
use crate::python::library::plain::hash::{self, TupleHash};
use crate::python::library::types::Object;
use crate::python::machine::{Result, Trap, Vm};
use crate::python::objects::{Heap, Internal, Value};

/// The hash of the commonest keys, which costs nothing to speak of.
#[inline(always)]
pub fn quick_hash(heap: &Heap, value: Value) -> Option<i64> {
    match value {
        Value::Tuple(tuple) => of_short_tuple(heap, &heap[tuple]),
        _ => of_int_or_str(heap, value),
    }
}

#[inline(always)]
fn of_int_or_str(heap: &Heap, value: Value) -> Option<i64> {
    match value {
        Value::Int(number) => Some(hash::of_int(number)),
        Value::Str(text) => Some(heap[text].hash().into()),
        _ => None,
    }
}

#[inline(never)]
fn of_short_tuple(heap: &Heap, items: &[Value]) -> Option<i64> {
    if items.len() > 8 {
        return None;
    }
    let mut sum = TupleHash::default();
    for item in items {
        sum.add(of_int_or_str(heap, *item)?);
    }
    Some(sum.finish())
}

pub fn hash(vm: &mut Vm, value: Value) -> Result<i64> {
    if let Some(hash) = quick_hash(&vm.heap, value) {
        return Ok(hash);
    }
    let Value::Tuple(outer) = value else {
        return of_single(vm, value);
    };
    // Tuples may be nested to any depth.
    let (mut current, mut open) = ((outer, 0, TupleHash::default()), Vec::new());
    loop {
        vm.charge(1)?;
        let item = vm.heap[current.0].get(current.1).copied();
        current.1 += 1;
        match item {
            Some(Value::Tuple(inner)) => open.push(std::mem::replace(
                &mut current,
                (inner, 0, TupleHash::default()),
            )),
            Some(item) => current.2.add(hash(vm, item)?),
            None => {
                let finished = current.2.finish();
                let Some(parent) = open.pop() else {
                    return Ok(finished);
                };
                current = parent;
                current.2.add(finished);
            }
        }
    }
}

fn of_single(vm: &mut Vm, value: Value) -> Result<i64> {
    let by_identity = |value: Value| value.serial().map_or(0, |serial| serial as i64);
    Ok(match value {
        Value::True => 1,
        Value::Float(number) => hash::of_float(number.get()),
        Value::Big(id) => {
            vm.charge(vm.heap[id].bits() as usize / 64)?;
            hash::of_big(&vm.heap[id])
        }
        Value::Range(id) => {
            let parts = vm.heap[id]
                .essence()
                .map(|part| part.map_or(Value::None, Value::Int));
            let parts = vm.heap.tuple(&parts);
            hash(vm, parts)?
        }
        Value::List(_) | Value::Dict(_) | Value::Set(_) => return Err(unhashable(vm, value)),
        Value::Object(id) if matches!(vm.heap[id], Object::Deque(_) | Object::Slice(_)) => {
            return Err(unhashable(vm, value));
        }
        Value::Object(_) if crate::python::library::types::dicts::is_set_view(&vm.heap, value) => {
            return Err(unhashable(vm, value));
        }
        Value::Internal(id) => match vm.heap[id] {
            Internal::Method { receiver, .. } => by_identity(receiver),
            _ => by_identity(value),
        },
        Value::Instance(_) => match vm.special(value, "__hash__") {
            None => by_identity(value),
            Some(Value::None) => return Err(unhashable(vm, value)),
            Some(method) => match vm.ask(method, &[value])? {
                Value::Big(id) => hash::of_big(&vm.heap[id]),
                other => hash::legal(other.as_int().ok_or_else(|| {
                    vm.wrong_type(
                        "__hash__ method should return an integer",
                        "que __hash__ renvoie un entier",
                        other,
                    )
                })?),
            },
        },
        _ => by_identity(value),
    })
}

fn unhashable(vm: &Vm, value: Value) -> Trap {
    let french = format!(
        "{} ne peut pas servir de clé, ni entrer dans un ensemble",
        vm.sort_of(value)
    );
    type_error(format!("unhashable type: '{}'", vm.kind(value)), french).hint(match value {
        Value::Instance(_) => "une classe qui définit __eq__ doit aussi définir __hash__",
        _ => "il faut une valeur qui ne change pas : un nombre, un texte ou un tuple",
    })
}
