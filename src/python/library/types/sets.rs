//! Sets. Each operation adds and removes in CPython's sequence, which decides their order.

use crate::python::library::arguments::Receiver;
use crate::python::library::faults::key_error;
use crate::python::library::operations::{Binary, collect, contains, equal, hash, quick_equal};
use crate::python::library::plain::set_table::SetTable;
use crate::python::library::types::dicts;
use crate::python::machine::{Args, Native, Result, Vm, error, refusal};
use crate::python::objects::{Id, Value};

pub type Set = SetTable<Value>;

/// A key's share of the slots.
const KEY_BYTES: usize = 96;

impl Set {
    pub fn trace(&self, reach: &mut impl FnMut(Value)) {
        self.iter().for_each(reach);
    }
}

pub static METHODS: &[Native] = natives! {
    "__new__" => |vm, args| match args.of("set").take(0)? {
        [Value::Unset] => Ok(vm.heap.set(Set::default())),
        [source] => made_of(vm, source).map(Value::Set),
    },
    "add" => |vm, args| {
        let (set, [key]) = args.method(vm, 1)?;
        set_add(vm, set, key).map(|()| Value::None)
    },
    "discard" => |vm, args| discard(vm, args).map(|_| Value::None),
    "remove" => |vm, args| match discard(vm, args)? {
        None => Ok(Value::None),
        Some(key) => Err(key_error(key, format!("{} n'est pas dans l'ensemble", vm.brief(key)))
            .hint("discard retire une valeur seulement si elle y est")),
    },
    "pop" => |vm, args| {
        let (set, []): (Id<Set>, _) = args.method(vm, 0)?;
        let (key, visited) = vm.heap[set].pop().ok_or_else(|| error("KeyError", "pop from an empty set", "l'ensemble est vide"))?;
        vm.charge(visited / 4).map(|()| key)
    },
    "clear" => |vm, args| {
        let (set, []): (Id<Set>, _) = args.method(vm, 0)?;
        vm.heap[set].replace(Set::default());
        Ok(Value::None)
    },
    "copy" => |vm, args| {
        let (set, []) = args.method(vm, 0)?;
        copy(vm, set).map(Value::Set)
    },
    "union" => |vm, args| combine_all(vm, args, Binary::Or),
    "intersection" => |vm, args| combine_all(vm, args, Binary::And),
    "difference" => |vm, args| combine_all(vm, args, Binary::Sub),
    "symmetric_difference" => |vm, args| {
        let (set, [other]) = args.method(vm, 1)?;
        combine(vm, Binary::Xor, set, other)
    },
    "update" => |vm, args| update_all(vm, args, Binary::Or),
    "intersection_update" => |vm, args| update_all(vm, args, Binary::And),
    "difference_update" => |vm, args| update_all(vm, args, Binary::Sub),
    "symmetric_difference_update" => |vm, args| {
        let (set, [other]) = args.method(vm, 1)?;
        update(vm, Binary::Xor, set, other).map(|()| Value::None)
    },
    "issubset" => |vm, args| {
        let (set, [other]) = args.method(vm, 1)?;
        let other = as_set(vm, other)?;
        is_subset(vm, set, Value::Set(other)).map(Value::from)
    },
    "issuperset" => |vm, args| {
        let (set, [other]) = args.method(vm, 1)?;
        is_subset(vm, other, set).map(Value::from)
    },
    "isdisjoint" => |vm, args| {
        let (set, [other]) = args.method(vm, 1)?;
        Ok(intersection(vm, set, other)?.is_empty().into())
    },
};

fn find(vm: &mut Vm, set: Id<Set>, hash: i64, key: Value) -> Result<Option<usize>> {
    match vm.heap[set].candidates(hash).next() {
        None => return Ok(None),
        Some((slot, other)) if quick_equal(&vm.heap, other, key) == Some(true) => {
            return Ok(Some(slot));
        }
        Some(_) => {}
    }
    let twins: Vec<_> = vm.heap[set].candidates(hash).collect();
    vm.charge(twins.len() * 2)?;
    for (slot, other) in twins {
        if equal(vm, other, key)? {
            return Ok(Some(slot));
        }
    }
    Ok(None)
}

pub fn slot(vm: &mut Vm, set: Id<Set>, key: Value) -> Result<Option<usize>> {
    // CPython looks for a set as for the frozen set of its keys, and there is none here.
    if matches!(key, Value::Set(_)) {
        return Ok(None);
    }
    let hash = hash(vm, key)?;
    find(vm, set, hash, key)
}

fn insert(vm: &mut Vm, set: Id<Set>, hash: i64, key: Value) -> Result<()> {
    vm.reserve(KEY_BYTES)?;
    vm.heap[set].insert(hash, key);
    Ok(())
}

pub fn set_add(vm: &mut Vm, set: Id<Set>, key: Value) -> Result<()> {
    let hash = hash(vm, key)?;
    match find(vm, set, hash, key)? {
        Some(_) => Ok(()),
        None => insert(vm, set, hash, key),
    }
}

/// Gives the key back if it was absent.
fn discard(vm: &mut Vm, args: Args) -> Result<Option<Value>> {
    let (set, [key]) = args.method(vm, 1)?;
    let found = slot(vm, set, key)?;
    found.inspect(|slot| vm.heap[set].remove(*slot));
    Ok(found.is_none().then_some(key))
}

/// A new set, which is the same one at each start of the instruction.
fn stored(vm: &mut Vm, make: impl FnOnce(&mut Vm) -> Result<Set>) -> Result<Id<Set>> {
    let made = vm.once(|vm| make(vm).map(|set| vm.heap.set(set)))?;
    Receiver::of(made)
        .ok_or_else(|| refusal("une méthode spéciale qui modifie un ensemble en cours de calcul"))
}

fn copy(vm: &mut Vm, set: Id<Set>) -> Result<Id<Set>> {
    stored(vm, |vm| {
        vm.afford(vm.heap[set].bytes())
            .map(|()| vm.heap[set].copied())
    })
}

fn made_of(vm: &mut Vm, source: Value) -> Result<Id<Set>> {
    let set = stored(vm, |_| Ok(Set::default()))?;
    update(vm, Binary::Or, set, source).map(|()| set)
}

fn as_set(vm: &mut Vm, source: Value) -> Result<Id<Set>> {
    Receiver::of(source).map_or_else(|| made_of(vm, source), Ok)
}

/// A display of constants. CPython makes a frozen set of them twice, and copies it unless a loop only reads it.
pub fn constant_set(vm: &mut Vm, keys: Value, copied: bool) -> Result<Value> {
    let first = made_of(vm, keys)?;
    let keys = vm.listed(Value::Set(first))?;
    let second = made_of(vm, keys)?;
    Ok(Value::Set(if copied { copy(vm, second)? } else { second }))
}

/// Each key of a collection, with its hash.
fn hashed(vm: &mut Vm, source: Value) -> Result<Vec<(i64, Value)>> {
    match source {
        Value::Set(id) => vm
            .charge(vm.heap[id].bytes() / KEY_BYTES)
            .map(|()| vm.heap[id].entries().collect()),
        Value::Dict(id) => vm.charge(vm.heap[id].end()).map(|()| {
            vm.heap[id]
                .hashed()
                .map(|(hash, key, _)| (hash, key))
                .collect()
        }),
        _ => collect(vm, source)?
            .into_iter()
            .map(|key| Ok((hash(vm, key)?, key)))
            .collect(),
    }
}

/// Each key of a collection, with its hash and its slot in the set.
fn located(vm: &mut Vm, source: Value, set: Id<Set>) -> Result<Vec<(i64, Value, Option<usize>)>> {
    hashed(vm, source)?
        .into_iter()
        .map(|(hash, key)| Ok((hash, key, find(vm, set, hash, key)?)))
        .collect()
}

pub fn is_subset(vm: &mut Vm, small: Value, large: Value) -> Result<bool> {
    for key in collect(vm, small)? {
        if !contains(vm, large, key)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn intersection(vm: &mut Vm, set: Id<Set>, other: Value) -> Result<Set> {
    let (walked, searched) = match other {
        Value::Set(other) if other == set => {
            return vm
                .afford(vm.heap[set].bytes())
                .map(|()| vm.heap[set].copied());
        }
        Value::Set(other) if vm.heap[other].len() > vm.heap[set].len() => (Value::Set(set), other),
        _ => (other, set),
    };
    let (mut common, mut seen) = (Set::default(), rustc_hash::FxHashSet::default());
    for (hash, key, slot) in located(vm, walked, searched)? {
        if slot.is_some_and(|slot| seen.insert(slot)) {
            vm.reserve(KEY_BYTES)?;
            common.insert(hash, key);
        }
    }
    Ok(common)
}

/// The keys of a set that a set or a dictionary lacks.
fn remainder(vm: &mut Vm, set: Id<Set>, other: Value) -> Result<Set> {
    let mut rest = Set::default();
    for (hash, key) in hashed(vm, Value::Set(set))? {
        let is_there = match other {
            Value::Set(other) => find(vm, other, hash, key)?.is_some(),
            Value::Dict(other) => dicts::has_key(vm, other, hash, key)?,
            _ => false,
        };
        if !is_there {
            vm.reserve(KEY_BYTES)?;
            rest.insert(hash, key);
        }
    }
    Ok(rest)
}

/// A new set, by `|`, `&`, `-` or `^`.
pub fn combine(vm: &mut Vm, operator: Binary, set: Id<Set>, other: Value) -> Result<Value> {
    let size = match other {
        Value::Set(id) => Some(vm.heap[id].len()),
        Value::Dict(id) => Some(vm.heap[id].len()),
        _ => None,
    };
    let (made, other) = match operator {
        Binary::And => return intersection(vm, set, other).map(|common| vm.heap.set(common)),
        Binary::Sub if size.is_some_and(|size| vm.heap[set].len() / 4 <= size) => {
            return remainder(vm, set, other).map(|rest| vm.heap.set(rest));
        }
        Binary::Or if other == Value::Set(set) => return copy(vm, set).map(Value::Set),
        Binary::Xor => (made_of(vm, other)?, Value::Set(set)),
        _ => (copy(vm, set)?, other),
    };
    update(vm, operator, made, other).map(|()| Value::Set(made))
}

/// Changes a set, by `|=`, `&=`, `-=` or `^=`.
pub fn update(vm: &mut Vm, operator: Binary, set: Id<Set>, other: Value) -> Result<()> {
    let other = match (operator, other) {
        (Binary::Or, Value::Set(same)) if same == set => return Ok(()),
        (Binary::Sub | Binary::Xor, Value::Set(same)) if same == set => {
            vm.heap[set].replace(Set::default());
            return Ok(());
        }
        (Binary::And, _) => {
            let common = intersection(vm, set, other)?;
            vm.heap[set].replace(common);
            return Ok(());
        }
        (_, Value::Set(_) | Value::Dict(_)) => other,
        (Binary::Xor, _) => Value::Set(made_of(vm, other)?),
        (Binary::Or, _) => {
            let keys = vm.listed(other)?;
            let add_all = |vm: &mut Vm| {
                collect(vm, keys)?
                    .into_iter()
                    .try_for_each(|key| set_add(vm, set, key))
            };
            return vm
                .or_library("_add_all", &[Value::Set(set), keys], |vm| {
                    add_all(vm).map(|()| Value::None)
                })
                .map(drop);
        }
        _ => other,
    };
    let keys = located(vm, other, set)?;
    vm.once(|vm| apply(vm, operator, set, other, keys).map(|()| Value::None))
        .map(drop)
}

fn apply(
    vm: &mut Vm,
    operator: Binary,
    set: Id<Set>,
    other: Value,
    keys: Vec<(i64, Value, Option<usize>)>,
) -> Result<()> {
    // Slots move when the set grows, so a key to remove is found again by its identity.
    let key_at = |slot: usize| vm.heap[set].next_from(slot).map(|(_, _, key)| key);
    let keys: Vec<_> = keys
        .into_iter()
        .map(|(hash, key, slot)| (hash, key, slot.and_then(key_at)))
        .collect();
    if operator != Binary::Sub {
        vm.reserve(keys.len() * KEY_BYTES)?;
    }
    let model = match other {
        Value::Set(other) if operator == Binary::Or && vm.heap[set].is_empty() => {
            Some(vm.heap[other].clone())
        }
        _ => None,
    };
    let set = &mut vm.heap[set];
    if operator == Binary::Or {
        set.reserve(keys.len());
    }
    if model.is_some_and(|model| set.adopt(&model)) {
        return Ok(());
    }
    for (hash, key, present) in keys {
        match present {
            None if operator != Binary::Sub => set.insert(hash, key),
            Some(present) if operator != Binary::Or => {
                let found = set.candidates(hash).find(|(_, key)| *key == present);
                found.inspect(|(slot, _)| set.remove(*slot));
            }
            _ => {}
        }
    }
    if operator == Binary::Sub {
        set.tidy();
    }
    Ok(())
}

fn combine_all(vm: &mut Vm, args: Args, operator: Binary) -> Result<Value> {
    let (set, others) = args.receiver()?;
    match others.all()? {
        [] => copy(vm, set).map(Value::Set),
        [other] => combine(vm, operator, set, *other),
        [first, others @ ..] => {
            let made = combine(vm, operator, set, *first)?;
            let method = vm.heap.str(match operator {
                Binary::Or => "update",
                Binary::And => "intersection_update",
                _ => "difference_update",
            });
            vm.ask_library("_call_on_each", &[&[made, method], others].concat())
        }
    }
}

fn update_all(vm: &mut Vm, args: Args, operator: Binary) -> Result<Value> {
    let (set, others) = args.receiver()?;
    if let [other] = others.all()? {
        update(vm, operator, set, *other)?;
    } else {
        let method = vm.heap.str(args.name);
        vm.ask_library(
            "_call_on_each",
            &[&[Value::Set(set), method], others.positional].concat(),
        )?;
    }
    Ok(Value::None)
}
