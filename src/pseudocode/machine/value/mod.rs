//! What a register or a cell holds. Nothing here can fail, or knows of a run and its limits.

pub mod array;
pub mod census;
pub mod format;
pub mod order;
pub mod room;

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use smallvec::SmallVec;

use crate::pseudocode::syntax::tree::{Literal, Name};
use crate::source::Number;
pub use array::Array;
use format::spelled;

pub type Values = SmallVec<[Value; 4]>;

/// Sixteen bytes, and cheap to clone: texts and arrays are copied only when written.
#[derive(Clone, Debug, Default)]
pub enum Value {
    /// No value yet. Never the result of an expression.
    #[default]
    Unset,
    /// A cell of an open array that was never written: 0, `faux` or `""`, as its use demands.
    Blank,
    Boolean(bool),
    Integer(i64),
    /// Never NaN.
    Real(f64),
    /// Every text of one character.
    Letter(char),
    /// A parameter that stands for the variable in this register.
    Slot(u32),
    /// Only past the range of `Integer`.
    Big(Rc<BigInt>),
    Text(Rc<Vec<char>>),
    /// Records too.
    Array(Rc<Array>),
    /// The index of a record's field.
    Field(Rc<Name>),
    /// A parameter that stands for a cell.
    Path(Rc<Reference>),
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub slot: u32,
    pub keys: Vec<Value>,
}

impl Value {
    pub fn text(text: &str) -> Self {
        let mut letters = Vec::with_capacity(text.chars().count());
        letters.extend(text.chars());
        Self::from_letters(letters)
    }

    pub fn from_letters(letters: Vec<char>) -> Self {
        match letters[..] {
            [letter] => Self::Letter(letter),
            _ => Self::Text(Rc::new(letters)),
        }
    }

    /// A bounded array.
    pub fn list(items: Vec<Value>, first_index: i64) -> Self {
        Self::Array(Rc::new(Array::bounded(items, first_index)))
    }

    pub fn count(count: usize) -> Self {
        Self::Integer(count as i64)
    }

    /// A whole real counts, and so does a cell never written.
    pub fn as_integer(&self) -> Option<i64> {
        match self {
            Self::Integer(value) => Some(*value),
            Self::Blank => Some(0),
            Self::Real(value) if value.fract() == 0.0 => value.to_i64(),
            _ => None,
        }
    }

    /// Any number; one that is too large is infinite.
    pub fn as_real(&self) -> Option<f64> {
        match self {
            Self::Integer(value) => Some(*value as f64),
            Self::Real(value) => Some(*value),
            Self::Big(value) => value.to_f64(),
            Self::Blank => Some(0.0),
            _ => None,
        }
    }

    pub fn as_boolean(&self) -> Option<bool> {
        match self {
            Self::Boolean(value) => Some(*value),
            Self::Blank => Some(false),
            _ => None,
        }
    }

    /// Only a real text: not a cell never written.
    pub fn as_text(&self) -> Option<String> {
        self.letters().filter(|_| self.is_text()).map(spelled)
    }

    /// The characters of a text, or none for a cell never written.
    pub fn letters(&self) -> Option<&[char]> {
        match self {
            Self::Letter(letter) => Some(std::slice::from_ref(letter)),
            Self::Text(letters) => Some(letters),
            Self::Blank => Some(&[]),
            _ => None,
        }
    }

    pub fn as_array(&self) -> Option<&Array> {
        match self {
            Self::Array(array) => Some(array),
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Letter(_) | Self::Text(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(
            self,
            Self::Integer(_) | Self::Real(_) | Self::Big(_) | Self::Blank
        )
    }

    #[inline(always)]
    pub fn is_unset(&self) -> bool {
        matches!(self, Self::Unset)
    }

    #[inline(always)]
    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Slot(_) | Self::Path(_))
    }

    /// An assignment that calls no destructor for the values that need none.
    #[inline(always)]
    pub fn overwrite(&mut self, value: Value) {
        if self.owns_memory() {
            std::hint::cold_path();
            self.clear();
        }
        std::mem::forget(std::mem::replace(self, value));
    }

    #[inline(always)]
    pub fn owns_memory(&self) -> bool {
        !self.is_plain() && !matches!(self, Self::Slot(_))
    }

    #[inline(never)]
    fn clear(&mut self) {
        *self = Self::Unset;
    }

    /// It owns no memory and stands for nothing else.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        use Value::*;
        matches!(
            self,
            Unset | Blank | Boolean(_) | Integer(_) | Real(_) | Letter(_)
        )
    }

    /// An array that is not a record: what a routine shares with its caller.
    #[inline]
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Array(array) if !array.is_record())
    }

    /// For the record of a step, which only previews it. Holding a large value would force a copy.
    pub fn abridged(&self) -> Self {
        const LONG: usize = 1 << 16;
        const KEPT: usize = 1 << 11;
        match self {
            Self::Text(letters) if letters.len() > LONG => {
                Self::from_letters(letters[..KEPT].to_vec())
            }
            Self::Array(array) if array.len() > LONG => Self::Array(Rc::new(array.abridged(KEPT))),
            _ => self.clone(),
        }
    }

    /// The value with its type, for a message: « le texte "a" ».
    pub fn described(&self) -> String {
        let kind = match self {
            Self::Boolean(_) => "le booléen",
            Self::Letter(_) | Self::Text(_) => "le texte",
            Self::Array(array) if array.is_record() => "l'enregistrement",
            Self::Array(_) => "le tableau",
            _ => "le nombre",
        };
        format!("{kind} {}", self.shown(30))
    }
}

impl From<BigInt> for Value {
    fn from(value: BigInt) -> Self {
        value
            .to_i64()
            .map_or_else(|| Self::Big(Rc::new(value)), Self::Integer)
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        match number {
            Number::Integer(value) => Self::Integer(value),
            Number::Big(value) => value.into(),
            Number::Real(value) => Self::Real(value),
        }
    }
}

impl From<&Literal> for Value {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::Integer(value) => Self::Integer(*value),
            Literal::Big(value) => value.clone().into(),
            Literal::Real(value) => Self::Real(*value),
            Literal::Boolean(value) => Self::Boolean(*value),
            Literal::Text(text) => Self::text(text),
        }
    }
}
