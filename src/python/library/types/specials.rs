//! The special methods of built-in types that programs call by name, as in `value.__repr__()`.

use crate::python::library::faults::exhausted;
use crate::python::library::operations::{contains, item, iter, length, next};
use crate::python::library::writing;
use crate::python::machine::Native;
use crate::python::objects::{Type, Value};

pub fn of(kind: Type) -> Vec<&'static Native> {
    let tables: &[&[Native]] = match kind {
        Type::None | Type::Int | Type::Float => &[TEXTS],
        Type::Set | Type::Keys | Type::Items => &[TEXTS, COLLECTION],
        Type::Str | Type::List | Type::Tuple | Type::Dict | Type::Range | Type::Deque => {
            &[TEXTS, COLLECTION, INDEXED]
        }
        Type::Generator
        | Type::ListIterator
        | Type::RangeIterator
        | Type::Enumerate
        | Type::Zip
        | Type::Map => &[ITERATOR],
        _ => &[],
    };
    tables.iter().copied().flatten().collect()
}

static TEXTS: &[Native] = natives! {
    "__repr__" => |vm, args| {
        let (value, []) = args.method(vm, 0)?;
        writing::repr(vm, value).and_then(|text| vm.new_str(&text))
    },
    "__str__" => |vm, args| {
        let (value, []) = args.method(vm, 0)?;
        writing::str(vm, value).and_then(|text| vm.new_str(&text))
    },
};

static COLLECTION: &[Native] = natives! {
    "__len__" => |vm, args| args.method(vm, 0).and_then(|(value, [])| length(vm, value)).map(|length| length.unwrap_or(0).into()),
    "__iter__" => |vm, args| args.method(vm, 0).and_then(|(value, [])| iter(vm, value)),
    "__contains__" => |vm, args| args.method(vm, 1).and_then(|(value, [item])| contains(vm, value, item)).map(Value::from),
};

static INDEXED: &[Native] = natives! {
    "__getitem__" => |vm, args| args.method(vm, 1).and_then(|(value, [key])| item(vm, value, key)),
};

static ITERATOR: &[Native] = natives! {
    "__next__" => |vm, args| args.method(vm, 0).and_then(|(value, [])| next(vm, value))?.ok_or_else(exhausted),
};
