//! Classes, built in or not, and their instances.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Id, Value};

/// By name, in the order of arrival.
pub type Table<T> = IndexMap<Rc<str>, T, FxBuildHasher>;

macro_rules! types {
    ($($variant:ident $name:literal,)*) => {
        /// The built-in classes. They are the heap's first objects, in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Type { $($variant,)* }

        impl Type {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// With its module, unless that is `builtins`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

types! {
    Object "object",
    Class "type",
    Int "int",
    Bool "bool",
    Float "float",
    Str "str",
    List "list",
    Tuple "tuple",
    Dict "dict",
    DefaultDict "collections.defaultdict",
    Set "set",
    Range "range",
    Super "super",
    None "NoneType",
    Ellipsis "ellipsis",
    NotImplemented "NotImplementedType",
    Function "function",
    Native "builtin_function_or_method",
    Method "method",
    Generator "generator",
    Module "module",
    AsciiIterator "str_ascii_iterator",
    Deque "collections.deque",
    DequeIterator "_collections._deque_iterator",
    DequeReverseIterator "_collections._deque_reverse_iterator",
    Enumerate "enumerate",
    ItemIterator "dict_itemiterator",
    ItemReverseIterator "dict_reverseitemiterator",
    Items "dict_items",
    KeyIterator "dict_keyiterator",
    KeyReverseIterator "dict_reversekeyiterator",
    Keys "dict_keys",
    ListIterator "list_iterator",
    ListReverseIterator "list_reverseiterator",
    Map "map",
    RangeIterator "range_iterator",
    Reversed "reversed",
    SetIterator "set_iterator",
    Slice "slice",
    StrIterator "str_iterator",
    TupleIterator "tuple_iterator",
    ValueIterator "dict_valueiterator",
    ValueReverseIterator "dict_reversevalueiterator",
    Values "dict_values",
    Zip "zip",
}

impl Type {
    pub const fn class(self) -> Id<Class> {
        Id::new(self as usize, self as u64)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub name: Rc<str>,
    /// `Outer.Inner`
    pub qualified: Rc<str>,
    pub module: Rc<str>,
    pub bases: Vec<Id<Class>>,
    /// Where an attribute is looked for, from the class itself to `object`.
    pub order: Vec<Id<Class>>,
    pub attributes: Table<Value>,
    pub built_in: Option<Type>,
    /// The native function that calling a built-in class runs.
    pub constructor: Value,
    /// Built in, or written in the library: a program cannot change it.
    pub is_library: bool,
    pub is_exception: bool,
    /// The file and the line of its docstring.
    pub origin: (Rc<str>, usize),
    /// That of an instance without attributes.
    pub shape: u32,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub class: Id<Class>,
    /// Names the values: see `shape.rs`.
    pub shape: u32,
    /// With spare room at the end, unset.
    pub values: Rc<[Value]>,
}
