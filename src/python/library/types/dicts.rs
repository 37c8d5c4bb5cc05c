//! Dictionaries and their views.

use super::{Dict, Object, View};
use crate::python::library::faults::{key_error, type_error, value_error};
use crate::python::library::operations::{
    collect, equal, hash, is_iterable, quick_equal, quick_hash,
};
use crate::python::machine::{Args, Native, Result, Trap, Vm, error};
use crate::python::objects::{Heap, Id, Value};

pub static METHODS: &[Native] = natives! {
    "__new__" => |vm, args| new(vm, args.of("dict"), None),
    "update" => update_from,
    "get" => |vm, args| {
        let (dict, [key, default]) = args.method(vm, 1)?;
        Ok(get(vm, dict, key)?.or(default.given()).unwrap_or(Value::None))
    },
    "setdefault" => |vm, args| {
        let (dict, [key, default]) = args.method(vm, 1)?;
        let (hash, default) = (hash(vm, key)?, default.given().unwrap_or(Value::None));
        match find(vm, dict, hash, key)? {
            Some(position) => Ok(vm.heap[dict].value(position)),
            None => add(vm, dict, hash, key, default).map(|()| default),
        }
    },
    "pop" => |vm, args| {
        let (dict, [key, default]): (Id<Dict>, _) = args.method(vm, 1)?;
        let found = if vm.heap[dict].is_empty() { None } else { remove(vm, dict, key)? };
        found.or(default.given()).ok_or_else(|| missing(vm, dict, key))
    },
    "popitem" => |vm, args| {
        let (dict, []): (Id<Dict>, _) = args.method(vm, 0)?;
        let entry = vm.heap[dict].pop();
        let entry = entry.ok_or_else(|| error("KeyError", "popitem(): dictionary is empty", "le dictionnaire est vide"))?;
        Ok(vm.heap.tuple(&entry))
    },
    "clear" => |vm, args| {
        let (dict, []): (Id<Dict>, _) = args.method(vm, 0)?;
        vm.heap[dict] = Dict::empty(vm.heap[dict].factory);
        Ok(Value::None)
    },
    "copy" => |vm, args| {
        let (dict, []) = args.method(vm, 0)?;
        copy(vm, dict)
    },
    "keys" => |vm, args| view(vm, args, View::Keys),
    "values" => |vm, args| view(vm, args, View::Values),
    "items" => |vm, args| view(vm, args, View::Items),
};

pub static WITH_DEFAULT: &[Native] = natives! {
    "__new__" => |vm, args| {
        let (factory, positional) = args.positional.split_first().unwrap_or((&Value::None, &[]));
        if *factory != Value::None && !vm.is_callable(*factory) {
            return Err(vm.wrong_type("first argument must be callable or None", "une fonction, comme int ou list", *factory));
        }
        new(vm, Args { positional, ..args.of("dict") }, Some(*factory))
    },
};

fn new(vm: &mut Vm, args: Args, factory: Option<Value>) -> Result<Value> {
    let made = vm.once(|vm| Ok(vm.heap.dict(Dict::empty(factory))))?;
    let positional = &[&[made], args.positional].concat();
    update_from(vm, Args { positional, ..args }).map(|_| made)
}

/// `dict[key]`.
#[inline]
pub fn item(vm: &mut Vm, dict: Id<Dict>, key: Value) -> Result<Value> {
    match (
        get(vm, dict, key)?,
        vm.heap[dict].factory.and_then(Value::chosen),
    ) {
        (Some(value), _) => Ok(value),
        (None, Some(factory)) => {
            let value = vm.ask(factory, &[])?;
            set(vm, dict, key, value).map(|()| value)
        }
        (None, None) => Err(missing(vm, dict, key)),
    }
}

fn view(vm: &mut Vm, args: Args, view: View) -> Result<Value> {
    let (dict, []) = args.method(vm, 0)?;
    Ok(vm.heap.object(Object::View(view, dict)))
}

/// Whether a value is a view that behaves as a set.
pub fn is_set_view(heap: &Heap, value: Value) -> bool {
    matches!(value, Value::Object(id) if matches!(heap[id], Object::View(View::Keys | View::Items, _)))
}

#[inline]
fn find(vm: &mut Vm, dict: Id<Dict>, hash: i64, key: Value) -> Result<Option<usize>> {
    let mut is_sure = true;
    let found = vm.heap[dict].find(hash, |_, other| {
        is_sure = quick_equal(&vm.heap, other, key) == Some(true);
        true
    });
    if is_sure {
        Ok(found)
    } else {
        find_among_twins(vm, dict, hash, key)
    }
}

/// Compares the key with all those of its hash, in their order of arrival.
#[cold]
fn find_among_twins(vm: &mut Vm, dict: Id<Dict>, hash: i64, key: Value) -> Result<Option<usize>> {
    let mut twins = Vec::new();
    vm.heap[dict].find(hash, |position, other| {
        twins.push((position, other));
        false
    });
    vm.charge(twins.len() * 2)?;
    twins.sort_by_key(|twin| twin.0);
    for (position, other) in twins {
        if equal(vm, other, key)? {
            return Ok(Some(position));
        }
    }
    Ok(None)
}

#[inline]
fn hashed(vm: &mut Vm, key: Value) -> Result<i64> {
    quick_hash(&vm.heap, key).map_or_else(|| hash(vm, key), Ok)
}

/// The position of a key, if it has one. None for a key of a rarer kind, or that has a twin.
#[inline(always)]
fn quick_find(heap: &Heap, dict: Id<Dict>, key: Value) -> Option<Option<usize>> {
    let mut is_sure = true;
    let found = heap[dict].find(quick_hash(heap, key)?, |_, other| {
        is_sure = other == key || quick_equal(heap, other, key) == Some(true);
        true
    });
    is_sure.then_some(found)
}

#[inline(never)]
pub fn quick_get(heap: &Heap, dict: Id<Dict>, key: Value) -> Option<Option<Value>> {
    Some(quick_find(heap, dict, key)?.map(|position| heap[dict].value(position)))
}

/// Gives a new value to a key that is already there.
#[inline(never)]
pub fn quick_replace(heap: &mut Heap, dict: Id<Dict>, key: Value, value: Value) -> Option<()> {
    let position = quick_find(heap, dict, key)??;
    heap[dict].replace(position, value);
    Some(())
}

#[inline]
pub fn get(vm: &mut Vm, dict: Id<Dict>, key: Value) -> Result<Option<Value>> {
    let hash = hashed(vm, key)?;
    Ok(find(vm, dict, hash, key)?.map(|position| vm.heap[dict].value(position)))
}

fn add(vm: &mut Vm, dict: Id<Dict>, hash: i64, key: Value, value: Value) -> Result<()> {
    vm.reserve(Dict::ENTRY_BYTES)?;
    vm.heap[dict].push(hash, key, value);
    Ok(())
}

#[inline]
fn store(vm: &mut Vm, dict: Id<Dict>, hash: i64, key: Value, value: Value) -> Result<()> {
    match find(vm, dict, hash, key)? {
        Some(position) => vm.heap[dict].replace(position, value),
        None => add(vm, dict, hash, key, value)?,
    }
    Ok(())
}

pub fn set(vm: &mut Vm, dict: Id<Dict>, key: Value, value: Value) -> Result<()> {
    let hash = hashed(vm, key)?;
    store(vm, dict, hash, key, value)
}

pub fn remove(vm: &mut Vm, dict: Id<Dict>, key: Value) -> Result<Option<Value>> {
    let hash = hashed(vm, key)?;
    Ok(find(vm, dict, hash, key)?.map(|position| vm.heap[dict].remove(position)))
}

pub(super) fn has_key(vm: &mut Vm, dict: Id<Dict>, hash: i64, key: Value) -> Result<bool> {
    Ok(find(vm, dict, hash, key)?.is_some())
}

pub fn has_item(vm: &mut Vm, dict: Id<Dict>, item: Value) -> Result<bool> {
    let (Value::Tuple(_), Some(&[key, value])) = (item, vm.heap.items(item)) else {
        return Ok(false);
    };
    get(vm, dict, key)?.map_or(Ok(false), |found| equal(vm, found, value))
}

pub fn missing(vm: &Vm, dict: Id<Dict>, key: Value) -> Trap {
    const SHOWN: usize = 5;
    let keys: Vec<_> = vm.heap[dict]
        .iter()
        .take(SHOWN)
        .map(|(key, _)| vm.brief(key))
        .collect();
    let present = match vm.heap[dict].len() {
        0 => "ce dictionnaire est vide".into(),
        count => format!(
            "ses clés : {}{}",
            keys.join(", "),
            if count > SHOWN { "…" } else { "" }
        ),
    };
    key_error(
        key,
        format!("la clé {} n'est pas dans le dictionnaire", vm.brief(key)),
    )
    .hint(present)
    .hint(match unsplit_header(vm, dict, key) {
        Some(sign) => format!(
            "si c'est une ligne d'un fichier CSV, ses colonnes sont séparées par {sign:?} : donner delimiter={sign:?} à DictReader"
        ),
        None => "tester d'abord la clé avec « in », ou donner une valeur par défaut avec get".into(),
    })
}

/// The separator, when the first key is a whole CSV header in which `key` is a column.
fn unsplit_header(vm: &Vm, dict: Id<Dict>, key: Value) -> Option<&'static str> {
    let header = vm.heap.text(vm.heap[dict].iter().next()?.0)?;
    let column: &str = vm.heap.text(key)?;
    [";", ",", "\t"]
        .into_iter()
        .find(|sign| header.split(sign).any(|name| name == column))
}

pub fn copy(vm: &mut Vm, dict: Id<Dict>) -> Result<Value> {
    vm.afford(vm.heap[dict].bytes())?;
    Ok(vm.heap.dict(vm.heap[dict].clone()))
}

pub fn same(vm: &mut Vm, a: Id<Dict>, b: Id<Dict>) -> Result<bool> {
    if vm.heap[a].len() != vm.heap[b].len() {
        return Ok(false);
    }
    let answer = vm.or_library("_same_entries", &[Value::Dict(a), Value::Dict(b)], |vm| {
        vm.charge(vm.heap[a].end())?;
        let mut from = 0;
        while let Some((position, key, value)) = vm.heap[a].entry_from(from, false) {
            if !get(vm, b, key)?.map_or(Ok(false), |other| equal(vm, value, other))? {
                return Ok(Value::False);
            }
            from = position + 1;
        }
        Ok(Value::True)
    })?;
    Ok(answer == Value::True)
}

fn update_from(vm: &mut Vm, args: Args) -> Result<Value> {
    let (dict, rest) = args.receiver()?;
    if let [source] = rest.without_options().take(0)?
        && !source.is_unset()
    {
        update(vm, dict, source)?;
    }
    for (name, value) in args.keywords {
        let key = vm.heap.str(name);
        set(vm, dict, key, *value)?;
    }
    Ok(Value::None)
}

/// Adds the entries of a dictionary, or pairs.
pub fn update(vm: &mut Vm, dict: Id<Dict>, source: Value) -> Result<()> {
    let pairs = match source {
        Value::Dict(_) => source,
        _ if vm.special(source, "keys").is_some() => vm.ask_library("_entries", &[source])?,
        _ => vm.listed(source)?,
    };
    // Starting again in Python stores the same entries a second time, which is harmless.
    let stored = vm.or_library("_store_all", &[Value::Dict(dict), pairs], |vm| {
        if let Value::Dict(source) = pairs {
            vm.charge(vm.heap[source].end())?;
            for (hash, key, value) in vm.heap[source].hashed().collect::<Vec<_>>() {
                store(vm, dict, hash, key, value)?;
            }
            return Ok(Value::None);
        }
        for (rank, pair) in collect(vm, pairs)?.into_iter().enumerate() {
            if !is_iterable(vm, pair) {
                let message = format!(
                    "cannot convert dictionary update sequence element #{rank} to a sequence"
                );
                return Err(type_error(
                    message,
                    format!(
                        "il faut des couples (clé, valeur), pas {}",
                        vm.sort_of(pair)
                    ),
                ));
            }
            match collect(vm, pair)?[..] {
                [key, value] => set(vm, dict, key, value)?,
                ref other => {
                    let message = format!(
                        "dictionary update sequence element #{rank} has length {}; 2 is required",
                        other.len()
                    );
                    return Err(value_error(
                        message,
                        format!("{} n'est pas un couple (clé, valeur)", vm.brief(pair)),
                    ));
                }
            }
        }
        Ok(Value::None)
    });
    stored.map(drop)
}
