//! Lists and tuples.

use super::sorting;
use crate::python::library::faults::{index_error, value_error};
use crate::python::library::operations::{collect, count, find, position, sequence_length, within};
use crate::python::machine::{Args, Native, Result, Vm};
use crate::python::objects::{Id, Value};

type List = Id<Vec<Value>>;

pub static TUPLE: &[Native] = natives! {
    "__new__" => |vm, args| match args.of("tuple").take(0)? {
        [Value::Unset] => Ok(vm.heap.tuple(&[])),
        [tuple @ Value::Tuple(_)] => Ok(tuple),
        [source] => collect(vm, source).map(|items| vm.heap.tuple(&items)),
    },
    "index" => index,
    "count" => occurrences,
};

pub static LIST: &[Native] = natives! {
    "__new__" => |vm, args| match args.of("list").take(0)? {
        [Value::Unset] => Ok(vm.heap.list(Vec::new())),
        [source] => collect(vm, source).map(|items| vm.heap.list(items)),
    },
    "append" => |vm, args| {
        let (list, [item]) = args.method(vm, 1)?;
        vm.push(list, item).map(|()| Value::None)
    },
    "extend" => |vm, args| {
        let (list, [source]) = args.method(vm, 1)?;
        extend(vm, list, source).map(|()| Value::None)
    },
    "insert" => |vm, args| {
        let (list, [index, item]): (List, _) = args.method(vm, 2)?;
        let position = within(vm.small(index)?, vm.heap[list].len());
        vm.afford_items(1)?;
        vm.charge((vm.heap[list].len() - position) / 16)?;
        vm.heap[list].insert(position, item);
        Ok(Value::None)
    },
    "pop" => |vm, args| {
        let (list, [index]): (List, _) = args.method(vm, 0)?;
        let (index, length) = (vm.small_or(index, -1)?, vm.heap[list].len());
        match position(index, length as u64) {
            Some(position) => remove_at(vm, list, position as usize),
            None if length == 0 => Err(index_error("pop from empty list", "pop ne peut rien retirer d'une liste vide")),
            None => Err(index_error("pop index out of range", format!("l'indice {index} n'existe pas"))
                .hint(format!("pop attend un indice, ici de 0 à {} ; remove retire une valeur", length - 1))),
        }
    },
    "remove" => |vm, args| {
        let (list, [item]) = args.method(vm, 1)?;
        let Some(position) = find(vm, Value::List(list), item, 0..i32::MAX as usize)? else {
            return Err(value_error("list.remove(x): x not in list", format!("{} n'est pas dans la liste", vm.brief(item))));
        };
        remove_at(vm, list, position).map(|_| Value::None)
    },
    "clear" => |vm, args| {
        let (list, []): (List, _) = args.method(vm, 0)?;
        vm.heap[list] = Vec::new();
        Ok(Value::None)
    },
    "copy" => |vm, args| {
        let (list, []) = args.method(vm, 0)?;
        collect(vm, list).map(|items| vm.heap.list(items))
    },
    "reverse" => |vm, args| {
        let (list, []): (List, _) = args.method(vm, 0)?;
        vm.charge(vm.heap[list].len())?;
        vm.heap[list].reverse();
        Ok(Value::None)
    },
    "sort" => sorting::sort,
    "index" => index,
    "count" => occurrences,
};

pub fn extend(vm: &mut Vm, list: List, source: Value) -> Result<()> {
    if matches!(source, Value::Generator(_)) {
        // It may read the list as it grows.
        return vm
            .ask_library("_append_all", &[Value::List(list), source])
            .map(drop);
    }
    let items = collect(vm, source)?;
    vm.heap[list].extend(items);
    Ok(())
}

pub fn remove_at(vm: &mut Vm, list: List, position: usize) -> Result<Value> {
    let Some(after) = vm.heap[list].len().checked_sub(position + 1) else {
        return Ok(Value::None);
    };
    vm.charge(after / 16)?;
    Ok(vm.heap[list].remove(position))
}

pub(super) fn occurrences(vm: &mut Vm, args: Args) -> Result<Value> {
    let (sequence, [item]) = args.method(vm, 1)?;
    count(vm, sequence, item)
}

pub(super) fn index(vm: &mut Vm, args: Args) -> Result<Value> {
    let (sequence, [item, start, stop]) = args.method(vm, 1)?;
    let length = sequence_length(&vm.heap, sequence).unwrap_or(0) as usize;
    let mut limit = |bound: Value, default: usize| match bound
        .given()
        .map(|bound| vm.as_integer(bound))
        .transpose()?
    {
        None => Ok(default),
        Some(Some(integer)) => Ok(within(vm.clamped(integer), length)),
        Some(None) => Err(vm.wrong_type(
            "slice indices must be integers or have an __index__ method",
            "un entier comme borne",
            bound,
        )),
    };
    let among = limit(start, 0)?..limit(stop, length)?;
    if let Some(position) = find(vm, sequence, item, among)? {
        return Ok(position.into());
    }
    let message = match sequence {
        Value::Tuple(_) => "tuple.index(x): x not in tuple".into(),
        _ => format!(
            "{} is not in {}",
            crate::python::library::repr(vm, item)?,
            vm.heap.type_name(sequence)
        ),
    };
    let french = format!(
        "index ne trouve pas {} dans {}",
        vm.brief(item),
        vm.brief(sequence)
    );
    Err(value_error(message, french).hint("tester d'abord la présence avec « in »"))
}
