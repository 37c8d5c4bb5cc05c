//! The built-in types: their storage, constructors and methods.

mod cases;
pub(super) mod deques;
mod dict;
pub(super) mod dicts;
pub(super) mod lists;
pub(super) mod numbers;
mod object;
mod ranges;
mod searching;
pub(super) mod sets;
mod sorting;
mod specials;
mod splitting;
mod strings;

pub use dict::Dict;
pub use object::Object;
pub(super) use object::View;
pub(super) use ranges::huge_range;
pub use sets::{Set, constant_set, set_add};
pub(super) use sorting::sorted;

use super::faults::type_error;
use super::operations::{Compound, Recipe, reversed, truth};
use crate::python::machine::{Native, Vm};
use crate::python::objects::{Type, Value};

/// The one named `__new__` is the constructor.
pub fn methods(kind: Type) -> impl Iterator<Item = &'static Native> {
    let tables: [&[Native]; 4] = match kind {
        Type::Str => [
            strings::METHODS,
            searching::METHODS,
            splitting::METHODS,
            cases::METHODS,
        ],
        _ => [own_methods(kind), &[], &[], &[]],
    };
    tables.into_iter().flatten().chain(specials::of(kind))
}

fn own_methods(kind: Type) -> &'static [Native] {
    match kind {
        Type::Int => numbers::INT,
        Type::Bool => numbers::BOOL,
        Type::Float => numbers::FLOAT,
        Type::List => lists::LIST,
        Type::Tuple => lists::TUPLE,
        Type::Dict => dicts::METHODS,
        Type::DefaultDict => dicts::WITH_DEFAULT,
        Type::Set => sets::METHODS,
        Type::Range => ranges::RANGE,
        Type::Slice => ranges::SLICE,
        Type::Deque => deques::METHODS,
        Type::Reversed => REVERSED,
        Type::Enumerate => ENUMERATE,
        Type::Zip => ZIP,
        Type::Map => MAP,
        _ => &[],
    }
}

static REVERSED: &[Native] = natives! {
    "__new__" => |vm, args| {
        let [sequence] = args.of("reversed").take(1)?;
        reversed(vm, sequence)
    },
};

static ENUMERATE: &[Native] = natives! {
    "__new__" => |vm, args| {
        let [iterable, start] = args.of("enumerate").named(["iterable", "start"], 1)?;
        let start = vm.integer(start.given().unwrap_or(Value::Int(0)))?;
        Compound::start(vm, Recipe::Enumerate(start), &[iterable])
    },
};

static ZIP: &[Native] = natives! {
    "__new__" => |vm, args| {
        let [strict] = args.of("zip").options(["strict"])?;
        let strict = truth(vm, strict)?;
        Compound::start(vm, Recipe::Zip { strict }, args.positional)
    },
};

static MAP: &[Native] = natives! {
    "__new__" => |vm, args| match args.of("map").all()? {
        [function, iterables @ ..] if !iterables.is_empty() => Compound::start(vm, Recipe::Map(*function), iterables),
        _ => Err(type_error("map() must have at least two arguments.", "map attend une fonction, puis une suite de valeurs")),
    },
};

/// An attribute of a built-in value that is not a method.
pub fn attribute(vm: &mut Vm, value: Value, name: &str) -> Option<Value> {
    let part = |parts: [Value; 3]| {
        Some(
            parts[["start", "stop", "step"]
                .iter()
                .position(|part| *part == name)?],
        )
    };
    let integer = value
        .as_int()
        .map(Value::Int)
        .or(matches!(value, Value::Big(_)).then_some(value));
    match (value, name) {
        (Value::Range(id), _) => {
            part([vm.heap[id].start, vm.heap[id].stop, vm.heap[id].step].map(Value::Int))
        }
        (Value::Object(id), _) => match &vm.heap[id] {
            Object::Slice(bounds) => part(*bounds),
            Object::Deque(deque) if name == "maxlen" => {
                Some(deque.limit.map_or(Value::None, Value::from))
            }
            _ => None,
        },
        (Value::Dict(id), "default_factory") => vm.heap[id].factory,
        (Value::Float(_), "real") => Some(value),
        (Value::Float(_), "imag") => Some(0.0.into()),
        (_, "real" | "numerator") => integer,
        (_, "imag") => integer.and(Some(Value::Int(0))),
        (_, "denominator") => integer.and(Some(Value::Int(1))),
        _ => None,
    }
}
