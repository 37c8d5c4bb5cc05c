//! A value: a small one in place, or the number of an object in the heap.

use num_bigint::BigInt;

use super::{Class, Function, Generator, Id, Instance, Internal, Range, Str};
use crate::python::library::{Dict, Object, Set};
use crate::python::machine::Native;

/// `==` is Python's `is`. Every payload is one integer word, so that a value travels in two
/// processor registers. The tag is narrower, or a copy would be one wide load, which has to wait for
/// the two stores before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
pub enum Value {
    /// A variable without a value. No program ever holds it.
    #[default]
    Unset,
    None,
    False,
    True,
    Ellipsis,
    NotImplemented,
    Int(i64),
    Float(Float),
    Native(&'static Native),
    /// Never one that fits `Int`.
    Big(Id<BigInt>),
    Str(Id<Str>),
    List(Id<Vec<Value>>),
    Tuple(Id<[Value]>),
    Dict(Id<Dict>),
    Set(Id<Set>),
    Range(Id<Range>),
    /// The library's other types.
    Object(Id<Object>),
    Instance(Id<Instance>),
    Class(Id<Class>),
    Function(Id<Function>),
    Generator(Id<Generator>),
    /// A variable that a closure shares.
    Cell(Id<Value>),
    Internal(Id<Internal>),
}

/// The bits of a float.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Float(u64);

impl Float {
    #[inline(always)]
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl From<f64> for Value {
    #[inline(always)]
    fn from(number: f64) -> Self {
        Self::Float(Float(number.to_bits()))
    }
}

impl From<i64> for Value {
    #[inline(always)]
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<usize> for Value {
    #[inline(always)]
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False }
    }
}

impl Value {
    /// A small integer, or a boolean as 0 or 1.
    #[inline]
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::False => Some(0),
            Self::True => Some(1),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn is_unset(self) -> bool {
        matches!(self, Self::Unset)
    }

    /// An object's rank of birth: what `id` gives, and the same in every replay.
    pub fn serial(self) -> Option<u64> {
        Some(match self {
            Self::Big(id) => id.serial(),
            Self::Str(id) => id.serial(),
            Self::List(id) => id.serial(),
            Self::Tuple(id) => id.serial(),
            Self::Dict(id) => id.serial(),
            Self::Set(id) => id.serial(),
            Self::Range(id) => id.serial(),
            Self::Object(id) => id.serial(),
            Self::Instance(id) => id.serial(),
            Self::Class(id) => id.serial(),
            Self::Function(id) => id.serial(),
            Self::Generator(id) => id.serial(),
            Self::Cell(id) => id.serial(),
            Self::Internal(id) => id.serial(),
            _ => return None,
        })
    }
}
