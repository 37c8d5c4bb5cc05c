//! The library's rarer types, which share one place in the heap.

use std::collections::VecDeque;

use super::Dict;
use super::deques::Deque;
use crate::python::library::VALUE;
use crate::python::library::modules::Twister;
use crate::python::library::operations::{Compound, Counter, Cursor, Recipe};
use crate::python::objects::{Heap, Id, Type, Value};

#[derive(Clone, Debug)]
pub enum Object {
    Slice([Value; 3]),
    Deque(Deque),
    View(View, Id<Dict>),
    Cursor(Cursor),
    Counter(Counter),
    Compound(Compound),
    Twister(Box<Twister>),
}

/// What is seen of a dictionary's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Keys,
    Values,
    Items,
}

impl View {
    pub fn of(self, heap: &mut Heap, key: Value, value: Value) -> Value {
        match self {
            Self::Keys => key,
            Self::Values => value,
            Self::Items => heap.tuple(&[key, value]),
        }
    }
}

impl Default for Object {
    fn default() -> Self {
        Self::Slice([Value::None; 3])
    }
}

impl Object {
    pub fn kind(&self) -> Type {
        match self {
            Self::Slice(_) => Type::Slice,
            Self::Deque(_) => Type::Deque,
            Self::View(View::Keys, _) => Type::Keys,
            Self::View(View::Values, _) => Type::Values,
            Self::View(View::Items, _) => Type::Items,
            Self::Cursor(cursor) => cursor.kind,
            Self::Counter(_) => Type::RangeIterator,
            Self::Compound(compound) => match compound.recipe {
                Recipe::Enumerate(_) => Type::Enumerate,
                Recipe::Zip { .. } => Type::Zip,
                Recipe::Map(_) => Type::Map,
            },
            Self::Twister(_) => Type::Object,
        }
    }

    /// The items of a deque.
    #[inline]
    pub fn sequence(&self) -> Option<&VecDeque<Value>> {
        match self {
            Self::Deque(deque) => Some(&deque.items),
            _ => None,
        }
    }

    pub fn trace(&self, reach: &mut impl FnMut(Value)) {
        match self {
            Self::Slice(bounds) => bounds.iter().copied().for_each(reach),
            Self::Deque(deque) => deque.items.iter().copied().for_each(reach),
            Self::View(_, dict) => reach(Value::Dict(*dict)),
            Self::Cursor(cursor) => reach(cursor.source),
            Self::Compound(compound) => {
                if let Recipe::Enumerate(kept) | Recipe::Map(kept) = compound.recipe {
                    reach(kept);
                }
                compound.sources.iter().copied().for_each(reach);
            }
            Self::Counter(_) | Self::Twister(_) => {}
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Deque(deque) => deque.items.len() * VALUE,
            Self::Compound(compound) => compound.sources.len() * VALUE,
            Self::Twister(_) => Twister::BYTES,
            _ => 0,
        }
    }
}
