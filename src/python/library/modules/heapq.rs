//! Binary heaps in lists. Each operation compares first and moves the items afterwards.

use smallvec::{SmallVec, smallvec};

use crate::python::library::faults::index_error;
use crate::python::library::operations::{Comparison, compare, truth};
use crate::python::machine::{Args, Native, Result, Vm, refusal};
use crate::python::objects::{Id, Value};

type List = Id<Vec<Value>>;

pub static NATIVES: &[Native] = natives! {
    "heappush" => |vm, args| {
        let [heap, item] = args.take(2)?;
        let heap = list(vm, args, heap)?;
        let mut path: Path = smallvec![vm.heap[heap].len()];
        while let Some(parent) = path[path.len() - 1].checked_sub(1).map(|place| place / 2) {
            if !precedes(vm, item, vm.heap[heap][parent])? {
                break;
            }
            path.push(parent);
        }
        vm.push(heap, item)?;
        shift(vm, heap, &path, item);
        Ok(Value::None)
    },
    "heappop" => |vm, args| {
        let [heap] = args.take(1)?;
        let heap = list(vm, args, heap)?;
        let (first, length) = (first(vm, args, heap)?, vm.heap[heap].len());
        settle(vm, heap, 0, length - 1, vm.heap[heap][length - 1])?;
        vm.heap[heap].pop();
        Ok(first)
    },
    "heapreplace" => |vm, args| {
        let [heap, item] = args.take(2)?;
        let heap = list(vm, args, heap)?;
        let first = first(vm, args, heap)?;
        settle(vm, heap, 0, vm.heap[heap].len(), item).map(|()| first)
    },
    "_settle" => |vm, args| {
        let [heap, place] = args.take(2)?;
        let (heap, place) = (list(vm, args, heap)?, vm.small(place)? as usize);
        let item = vm.heap[heap].get(place).copied().unwrap_or(Value::None);
        settle(vm, heap, place, vm.heap[heap].len(), item).map(|()| Value::None)
    },
};

type Path = SmallVec<[usize; 32]>;

fn list(vm: &mut Vm, args: Args, heap: Value) -> Result<List> {
    let Value::List(list) = heap else {
        let rank = if args.positional.len() > 1 { " 1" } else { "" };
        let message = format!(
            "{}() argument{rank} must be list, not {}",
            args.name,
            vm.kind_or_none(heap)
        );
        return Err(vm.wrong_type(message, "une liste", heap));
    };
    match vm.once(|vm| Ok(vm.heap[list].len().into()))? == vm.heap[list].len().into() {
        true => Ok(list),
        false => Err(refusal("une comparaison qui modifie le tas")),
    }
}

fn first(vm: &Vm, args: Args, heap: List) -> Result<Value> {
    let empty = || {
        index_error(
            "index out of range",
            format!("{} ne peut rien retirer d'un tas vide", args.name),
        )
    };
    vm.heap[heap].first().copied().ok_or_else(empty)
}

fn precedes(vm: &mut Vm, a: Value, b: Value) -> Result<bool> {
    if let (Value::Int(a), Value::Int(b)) = (a, b) {
        return Ok(a < b);
    }
    compare(vm, Comparison::Lt, a, b).and_then(|verdict| truth(vm, verdict))
}

/// Each place of the path takes the item of the next, and the last one takes `item`.
fn shift(vm: &mut Vm, heap: List, path: &[usize], item: Value) {
    let items = &mut vm.heap[heap];
    for (rank, place) in path.iter().enumerate() {
        items[*place] = path.get(rank + 1).map_or(item, |next| items[*next]);
    }
}

/// Puts an item at or under a place: down to a leaf by the smaller children, then back up.
fn settle(vm: &mut Vm, heap: List, top: usize, length: usize, item: Value) -> Result<()> {
    if top >= length {
        return Ok(());
    }
    let (mut path, mut left): (Path, _) = (smallvec![top], 2 * top + 1);
    while left < length {
        let takes_right =
            left + 1 < length && !precedes(vm, vm.heap[heap][left], vm.heap[heap][left + 1])?;
        let child = left + usize::from(takes_right);
        path.push(child);
        left = 2 * child + 1;
    }
    vm.charge(path.len())?;
    while let [_, .., last] = path[..]
        && precedes(vm, item, vm.heap[heap][last])?
    {
        path.pop();
    }
    shift(vm, heap, &path, item);
    Ok(())
}
