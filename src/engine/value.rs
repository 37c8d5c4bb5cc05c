//! A value seen from outside: its kind, and its cells one at a time. It never changes.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

#[derive(Clone)]
pub enum Value {
    /// Every language writes these alike, and indices are many.
    Integer(i64),
    Other(Rc<dyn Inspect>),
}

/// How a language shows its values.
pub trait Inspect: Any {
    fn kind(&self) -> Kind<'_>;

    /// As in a list of variables: a text is quoted, and what passes `width` characters is cut.
    fn shown(&self, width: usize) -> String;

    /// The language's equality, at a bounded cost.
    fn same_as(&self, other: &Value) -> bool;
}

pub enum Kind<'a> {
    /// No value, or the language's word for none.
    Nothing,
    /// A cell never written: 0, false or the empty text, as its use demands.
    Blank,
    Boolean(bool),
    Integer(i64),
    Big(&'a BigInt),
    Real(f64),
    Text(&'a [char]),
    /// The key of a record's field.
    Field(&'a str),
    Cells(&'a dyn Cells),
    Opaque,
}

/// A value that holds others.
pub trait Cells {
    fn shape(&self) -> Shape;

    fn identity(&self) -> Option<u64> {
        None
    }

    fn type_name(&self) -> Option<&str> {
        None
    }

    /// The number of cells written.
    fn len(&self) -> usize;

    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The lowest and highest integer indices written; with none, the first is past the second.
    fn extent(&self) -> (i64, i64);

    /// Whether its keys are known to be integers that lie close together.
    fn is_dense(&self) -> bool;

    fn get(&self, key: &Value) -> Option<Value>;

    /// The cells written, with their keys, in the order that the language prints them.
    fn entries(&self) -> Box<dyn Iterator<Item = (Value, Value)> + '_>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Every index from the first to the last.
    List,
    /// An array with stated bounds, of which some cells may not be written.
    Declared,
    /// An array that takes any index.
    Open,
    Dictionary,
    Record,
    Tuple,
    Set,
}

impl Value {
    pub fn kind(&self) -> Kind<'_> {
        match self {
            Self::Integer(integer) => Kind::Integer(*integer),
            Self::Other(value) => value.kind(),
        }
    }

    /// The language's own type behind it.
    pub fn own<T: Inspect>(&self) -> Option<&T> {
        match self {
            Self::Integer(_) => None,
            Self::Other(value) => (&**value as &dyn Any).downcast_ref(),
        }
    }

    /// As in a list of variables: a text is quoted, and what passes `width` characters is cut.
    pub fn shown(&self, width: usize) -> String {
        match self {
            Self::Integer(integer) => cut(integer.to_string(), width),
            Self::Other(value) => value.shown(width),
        }
    }

    /// As a program prints it, but cut past 64 MiB.
    pub fn printed(&self) -> String {
        self.as_text().unwrap_or_else(|| self.shown(usize::MAX))
    }

    pub fn same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Integer(left), Self::Integer(right)) => left == right,
            (Self::Other(one), other) | (other, Self::Other(one)) => one.same_as(other),
        }
    }

    /// A whole real counts.
    pub fn as_integer(&self) -> Option<i64> {
        match self.kind() {
            Kind::Integer(integer) => Some(integer),
            Kind::Blank => Some(0),
            Kind::Real(real) if real.fract() == 0.0 => real.to_i64(),
            _ => None,
        }
    }

    /// Any number; one that is too large is infinite.
    pub fn as_real(&self) -> Option<f64> {
        match self.kind() {
            Kind::Integer(integer) => Some(integer as f64),
            Kind::Real(real) => Some(real),
            Kind::Big(integer) => integer.to_f64(),
            Kind::Blank => Some(0.0),
            _ => None,
        }
    }

    pub fn as_boolean(&self) -> Option<bool> {
        match self.kind() {
            Kind::Boolean(truth) => Some(truth),
            _ => self.is_blank().then_some(false),
        }
    }

    /// Only a real text: not a cell never written.
    pub fn as_text(&self) -> Option<String> {
        self.letters()
            .filter(|_| self.is_text())
            .map(String::from_iter)
    }

    /// The characters of a text, or none for a cell never written.
    pub fn letters(&self) -> Option<&[char]> {
        match self.kind() {
            Kind::Text(letters) => Some(letters),
            _ => self.is_blank().then_some(&[]),
        }
    }

    pub fn cells(&self) -> Option<&dyn Cells> {
        match self.kind() {
            Kind::Cells(cells) => Some(cells),
            _ => None,
        }
    }

    pub fn shape(&self) -> Option<Shape> {
        self.cells().map(Cells::shape)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind(), Kind::Blank)
    }

    pub fn is_true(&self) -> bool {
        self.as_boolean() == Some(true)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind(), Kind::Text(_))
    }

    pub fn is_number(&self) -> bool {
        self.as_real().is_some()
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.shown(200))
    }
}

/// At most `width` characters, of which the last says that some are left out.
pub fn cut(text: String, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text
            .chars()
            .take(width.saturating_sub(1))
            .chain(['…'])
            .collect(),
        None => text,
    }
}
