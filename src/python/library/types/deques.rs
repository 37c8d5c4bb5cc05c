//! `collections.deque`.

use std::collections::VecDeque;

use super::{Object, lists};
use crate::python::library::faults::{index_error, value_error};
use crate::python::library::operations::{collect, find, within};
use crate::python::library::repr;
use crate::python::machine::{Args, Native, Result, Vm, refusal};
use crate::python::objects::{Id, Value, spare_cells};

#[derive(Clone, Debug, Default)]
pub struct Deque {
    pub items: VecDeque<Value>,
    pub limit: Option<usize>,
    /// Counts what ends the iterations under way.
    pub changes: usize,
}

impl Deque {
    fn push(&mut self, item: Value, at_front: bool) {
        if self.items.len() == self.items.capacity() {
            self.items.reserve_exact(spare_cells(self.items.len()));
        }
        if at_front {
            self.items.push_front(item)
        } else {
            self.items.push_back(item)
        }
        if self.limit.is_some_and(|limit| self.items.len() > limit) {
            self.pop(!at_front);
        }
    }

    fn pop(&mut self, at_front: bool) -> Option<Value> {
        if at_front {
            self.items.pop_front()
        } else {
            self.items.pop_back()
        }
    }
}

pub static METHODS: &[Native] = natives! {
    "__new__" => |vm, args| {
        let [source, limit] = args.of("deque").named(["iterable", "maxlen"], 0)?;
        let limit = match limit.chosen().map(|limit| (limit, limit.as_int())) {
            None => None,
            Some((_, Some(limit @ 0..))) => Some(limit.try_into().unwrap_or(usize::MAX)),
            Some((_, Some(_))) => return Err(value_error("maxlen must be non-negative", "maxlen ne peut pas être négatif")),
            Some((limit, None)) => return Err(vm.wrong_type("an integer is required", "un entier pour maxlen", limit)),
        };
        let items = source.given().map(|source| collect(vm, source)).transpose()?;
        Ok(make(vm, items.unwrap_or_default(), limit))
    },
    "append" => |vm, args| append(vm, args, false),
    "appendleft" => |vm, args| append(vm, args, true),
    "pop" => |vm, args| pop(vm, args, false),
    "popleft" => |vm, args| pop(vm, args, true),
    "extend" => |vm, args| {
        let (id, [source]) = args.method(vm, 1)?;
        extend(vm, id, source, false).map(|()| Value::None)
    },
    "extendleft" => |vm, args| {
        let (id, [source]) = args.method(vm, 1)?;
        extend(vm, id, source, true).map(|()| Value::None)
    },
    "insert" => |vm, args| {
        let (id, [index, item]) = args.method(vm, 2)?;
        let index = vm.small(index)?;
        vm.afford_items(1)?;
        let deque = walked(vm, id)?;
        if deque.limit == Some(deque.items.len()) {
            return Err(index_error("deque already at its maximum size", "la deque est pleine"));
        }
        deque.items.insert(within(index, deque.items.len()), item);
        Ok(Value::None)
    },
    "remove" => |vm, args| {
        let (id, [item]) = args.method(vm, 1)?;
        match find(vm, Value::Object(id), item, 0..i32::MAX as usize)? {
            Some(position) => remove_at(vm, id, position).map(|()| Value::None),
            None => Err(value_error(format!("{} is not in deque", repr(vm, item)?), format!("{} n'est pas dans la deque", vm.brief(item)))),
        }
    },
    "rotate" => |vm, args| {
        let (id, [turns]) = args.method(vm, 0)?;
        let turns = vm.small_or(turns, 1)?;
        let items = &mut resized(vm, id)?.items;
        let turns = turns.checked_rem_euclid(items.len() as i64).unwrap_or(0) as usize;
        let moved = turns.min(items.len() - turns);
        items.rotate_right(turns);
        vm.charge(moved / 16).map(|()| Value::None)
    },
    "reverse" => |vm, args| {
        let (id, []) = args.method(vm, 0)?;
        walked(vm, id)?.items.make_contiguous().reverse();
        Ok(Value::None)
    },
    "clear" => |vm, args| {
        let (id, []) = args.method(vm, 0)?;
        replace(vm, id, Vec::new()).map(|()| Value::None)
    },
    "copy" => |vm, args| {
        let (id, []) = args.method(vm, 0)?;
        let items = collect(vm, Value::Object(id))?;
        Ok(like(vm, id, items))
    },
    "index" => lists::index,
    "count" => lists::occurrences,
};

pub fn is_deque(vm: &Vm, value: Value) -> bool {
    matches!(value, Value::Object(id) if vm.heap[id].sequence().is_some())
}

pub fn deque(vm: &mut Vm, id: Id<Object>) -> Result<&mut Deque> {
    match &mut vm.heap[id] {
        Object::Deque(deque) => Ok(deque),
        _ => Err(refusal("une méthode de deque sur une autre valeur")),
    }
}

/// The deque, for a change in its length or in its order.
fn resized(vm: &mut Vm, id: Id<Object>) -> Result<&mut Deque> {
    let deque = deque(vm, id)?;
    deque.changes = deque.changes.wrapping_add(1);
    Ok(deque)
}

/// The same, for a change that may move every item.
fn walked(vm: &mut Vm, id: Id<Object>) -> Result<&mut Deque> {
    vm.charge(vm.heap[id].sequence().map_or(0, VecDeque::len) / 16)?;
    resized(vm, id)
}

fn make(vm: &mut Vm, items: Vec<Value>, limit: Option<usize>) -> Value {
    let mut deque = Deque {
        limit,
        ..Deque::default()
    };
    items.into_iter().for_each(|item| deque.push(item, false));
    vm.heap.object(Object::Deque(deque))
}

/// A deque with the same limit as another.
pub fn like(vm: &mut Vm, model: Id<Object>, items: Vec<Value>) -> Value {
    let limit = if let Object::Deque(model) = &vm.heap[model] {
        model.limit
    } else {
        None
    };
    make(vm, items, limit)
}

pub fn replace(vm: &mut Vm, id: Id<Object>, items: Vec<Value>) -> Result<()> {
    let deque = resized(vm, id)?;
    deque.items = VecDeque::new();
    items.into_iter().for_each(|item| deque.push(item, false));
    Ok(())
}

fn append(vm: &mut Vm, args: Args, at_front: bool) -> Result<Value> {
    let (id, [item]) = args.method(vm, 1)?;
    vm.afford_items(1)?;
    resized(vm, id)?.push(item, at_front);
    Ok(Value::None)
}

fn pop(vm: &mut Vm, args: Args, at_front: bool) -> Result<Value> {
    let (id, []) = args.method(vm, 0)?;
    let empty = || {
        index_error(
            "pop from an empty deque",
            format!("{} ne peut rien retirer d'une deque vide", args.name),
        )
    };
    resized(vm, id)?.pop(at_front).ok_or_else(empty)
}

pub fn extend(vm: &mut Vm, id: Id<Object>, source: Value, at_front: bool) -> Result<()> {
    for item in collect(vm, source)? {
        resized(vm, id)?.push(item, at_front);
    }
    Ok(())
}

pub fn remove_at(vm: &mut Vm, id: Id<Object>, position: usize) -> Result<()> {
    let items = &mut resized(vm, id)?.items;
    items.remove(position);
    let moved = position.min(items.len().saturating_sub(position));
    vm.charge(moved / 16)
}
