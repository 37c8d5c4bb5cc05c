//! `sorted` and `list.sort`.
//!
//! When every two keys can be ranked, all stable sorts agree and Rust's does the work. Otherwise the
//! comparisons may be seen, or fail, and the library's Python makes them.

use std::cmp::Ordering;

use crate::python::library::faults::type_error;
use crate::python::library::operations::{collect, order};
use crate::python::machine::{Args, Result, Vm};
use crate::python::objects::{Heap, Id, Value};

const MOST_NESTING: usize = 8;

/// What all the keys seen so far are, place by place.
#[derive(Default)]
enum Mould {
    #[default]
    Unknown,
    Number,
    Text,
    Tuple(Vec<Mould>),
    List(Vec<Mould>),
}

impl Mould {
    /// Adds to `weight` the work of comparing the value.
    fn admits(
        &mut self,
        vm: &mut Vm,
        value: Value,
        depth: usize,
        weight: &mut usize,
    ) -> Result<bool> {
        vm.charge(1)?;
        let own = match value {
            Value::Float(number) if number.get().is_nan() => return Ok(false),
            Value::Int(_) | Value::True | Value::False | Value::Float(_) => Self::Number,
            Value::Big(id) => {
                *weight += vm.heap[id].bits() as usize / 512;
                Self::Number
            }
            Value::Str(id) => {
                *weight += vm.heap[id].len() / 64;
                Self::Text
            }
            Value::Tuple(_) if depth < MOST_NESTING => Self::Tuple(Vec::new()),
            Value::List(_) if depth < MOST_NESTING => Self::List(Vec::new()),
            _ => return Ok(false),
        };
        *weight += 1;
        match self {
            Self::Unknown => *self = own,
            _ if std::mem::discriminant(self) != std::mem::discriminant(&own) => return Ok(false),
            _ => {}
        }
        if let Self::Tuple(places) | Self::List(places) = self {
            let mut place = 0;
            while let Some(&item) = vm.heap.items(value).and_then(|items| items.get(place)) {
                if places.len() == place {
                    places.push(Self::Unknown);
                }
                if !places[place].admits(vm, item, depth + 1, weight)? {
                    return Ok(false);
                }
                place += 1;
            }
        }
        Ok(true)
    }
}

fn rank(heap: &Heap, a: Value, b: Value) -> Ordering {
    match (heap.items(a), heap.items(b)) {
        (Some(a), Some(b)) => {
            let mut orders = a.iter().zip(b).map(|(a, b)| rank(heap, *a, *b));
            orders
                .find(|order| order.is_ne())
                .unwrap_or(a.len().cmp(&b.len()))
        }
        _ => order(heap, a, b).flatten().unwrap_or(Ordering::Equal),
    }
}

/// That of a small integer or a shared character: two of the same rank are the same value.
fn plain_rank(item: Value) -> Option<i64> {
    match item {
        Value::Int(number) => Some(number),
        Value::Str(text) => text.character().map(i64::from),
        _ => None,
    }
}

fn has_plain_ranks(heap: &Heap, source: Value) -> bool {
    match heap.items(source) {
        Some(items) => items.iter().all(|item| matches!(item, Value::Int(_))),
        None => heap
            .text(source)
            .is_some_and(|text| text.chars().all(|letter| u8::try_from(letter).is_ok())),
    }
}

fn in_order(vm: &mut Vm, source: Value, args: Args) -> Result<Vec<Value>> {
    let [key, reverse] = args.of("sort").options(["key", "reverse"])?;
    let reverse = vm.small_or(reverse, 0)? != 0;
    if key.chosen().is_none() && has_plain_ranks(&vm.heap, source) {
        let mut items = collect(vm, source)?;
        vm.charge(items.len() * (items.len() + 1).ilog2() as usize / 2)?;
        items.sort_unstable_by_key(|item| plain_rank(*item));
        if reverse {
            items.reverse();
        }
        return Ok(items);
    }
    let source = vm.listed(source)?;
    let keys = match key.chosen() {
        Some(key) => vm.ask_library("_keys", &[key, source])?,
        None => source,
    };
    let mut pairs: Vec<_> = collect(vm, keys)?
        .into_iter()
        .zip(collect(vm, source)?)
        .collect();
    // The pairs, and the room that merging them takes.
    vm.reserve(size_of_val(&pairs[..]))?;
    let (mut mould, mut weight) = (Mould::Unknown, 0);
    for (key, _) in &pairs {
        if !mould.admits(vm, *key, 0, &mut weight)? {
            let sorted = vm.ask_library("_sorted", &[keys, source, reverse.into()])?;
            return collect(vm, sorted);
        }
    }
    vm.charge(weight.saturating_mul((pairs.len() + 1).ilog2() as usize))?;
    pairs.sort_by(|(a, _), (b, _)| {
        let order = match (a, b) {
            (Value::Int(a), Value::Int(b)) => a.cmp(b),
            _ => rank(&vm.heap, *a, *b),
        };
        if reverse { order.reverse() } else { order }
    });
    Ok(pairs.into_iter().map(|(_, item)| item).collect())
}

pub fn sorted(vm: &mut Vm, args: Args) -> Result<Value> {
    let [source] = args.positional else {
        let message = format!("sorted expected 1 argument, got {}", args.positional.len());
        return Err(type_error(
            message,
            "sorted attend une suite de valeurs, puis key=… ou reverse=…",
        ));
    };
    in_order(vm, *source, args).map(|items| vm.heap.list(items))
}

pub fn sort(vm: &mut Vm, args: Args) -> Result<Value> {
    let (list, rest): (Id<Vec<Value>>, _) = args.receiver()?;
    if !rest.positional.is_empty() {
        rest.named(["key", "reverse"], 0)?;
        return Err(type_error(
            "sort() takes no positional arguments",
            "les arguments de sort se nomment : key=…, reverse=…",
        ));
    }
    vm.heap[list] = in_order(vm, Value::List(list), args)?;
    Ok(Value::None)
}
