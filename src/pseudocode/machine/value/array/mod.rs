//! The three kinds of array, and records: one storage, and a shape that sets the rules.

mod flags;
mod memory;
mod queue;
mod sparse;
mod write;

use std::rc::Rc;

use super::Value;
use super::room::NoRoom;
use crate::pseudocode::syntax::tree::Name;
use flags::{Flags, value_of};
use sparse::{Label, Sparse};

#[derive(Debug)]
pub struct Array {
    /// A cell that is not there is `Unset`. Except in a record, the last one is there.
    cells: Vec<Value>,
    /// The index of `cells[0]`.
    origin: i64,
    /// No cell is there before this position, so that `defiler` moves nothing.
    head: usize,
    written: usize,
    pub shape: Shape,
    sparse: Option<Box<Sparse>>,
    flags: Option<Box<Flags>>,
    /// An open array whose members are its indices.
    is_dictionary: bool,
    /// An open array that was written `{}`.
    is_tally: bool,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Bounded,
    Open,
    Declared(Rc<Declared>),
    Record(Rc<Fields>),
}

#[derive(Debug)]
pub struct Declared {
    /// Both included; none for an array that grows.
    pub bounds: Option<(i64, i64)>,
    /// `T[n]`: either end may be used, but not both.
    pub either_end: bool,
    /// It grows below 0 too.
    pub is_signed: bool,
    /// The row or record that a cell starts as.
    pub blank: Value,
}

#[derive(Clone, Debug)]
pub struct Fields {
    pub names: Vec<Rc<Name>>,
    /// An undeclared record takes any field.
    pub declared: bool,
}

/// Why a cell cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Outside,
    Unwritten,
    BothEnds,
    WrongIndex,
    NoField,
    NotAnArray,
    NoRoom,
}

impl From<NoRoom> for Miss {
    fn from(_: NoRoom) -> Self {
        Self::NoRoom
    }
}

impl Array {
    fn new(cells: Vec<Value>, origin: i64, shape: Shape) -> Self {
        Self {
            written: cells.len(),
            cells,
            origin,
            head: 0,
            shape,
            sparse: None,
            flags: None,
            is_dictionary: false,
            is_tally: false,
        }
    }

    pub fn bounded(items: Vec<Value>, first_index: i64) -> Self {
        Self::new(items, first_index, Shape::Bounded)
    }

    pub fn open() -> Self {
        Self::new(Vec::new(), 0, Shape::Open)
    }

    pub fn dictionary() -> Self {
        let mut array = Self::open();
        array.is_dictionary = true;
        array
    }

    pub fn tally() -> Self {
        let mut array = Self::open();
        array.is_tally = true;
        array
    }

    pub fn declared(declared: Declared) -> Self {
        let origin = declared.bounds.map_or(0, |(low, _)| low);
        Self::new(Vec::new(), origin, Shape::Declared(Rc::new(declared)))
    }

    /// A record that takes any field.
    pub fn open_record() -> Self {
        let (names, declared) = (Vec::new(), false);
        Self::record(Rc::new(Fields { names, declared }), Vec::new())
    }

    pub fn record(fields: Rc<Fields>, values: Vec<Value>) -> Self {
        // No sensible integer index reaches a field.
        Self::new(values, i64::MIN / 2, Shape::Record(fields))
    }

    #[inline]
    pub fn is_bounded(&self) -> bool {
        matches!(self.shape, Shape::Bounded)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.shape, Shape::Open)
    }

    /// Whether printing only its values would lose something.
    pub fn shows_keys(&self) -> bool {
        let counts_from = |first| {
            self.entries()
                .zip(first..)
                .all(|((key, _), index)| matches!(key, Value::Integer(key) if key == index))
        };
        self.is_record()
            || self.is_dictionary
            || self.is_tally && !counts_from(0) && !counts_from(1)
    }

    pub fn is_dictionary(&self) -> bool {
        self.is_dictionary
    }

    #[inline]
    pub fn is_record(&self) -> bool {
        matches!(self.shape, Shape::Record(_))
    }

    /// The number of cells written.
    #[inline]
    pub fn len(&self) -> usize {
        self.written
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.written == 0
    }

    /// What `longueur` gives: the declared size when there is one.
    #[inline]
    pub fn length(&self) -> i64 {
        match &self.shape {
            Shape::Declared(declared) if let Some((low, high)) = declared.bounds => high
                .saturating_sub(low)
                .saturating_add(i64::from(!declared.either_end)),
            _ => self.written as i64,
        }
    }

    /// The lowest and highest integer indices written.
    fn extent(&self) -> Option<(i64, i64)> {
        let dense = (self.head < self.span() && !self.is_record())
            .then(|| (self.index_at(self.head), self.index_at(self.span() - 1)));
        let sparse = self.sparse.as_ref().and_then(|sparse| sparse.extent);
        dense
            .into_iter()
            .chain(sparse)
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The lowest integer index written. With none, it is one past [`Self::last_index`].
    pub fn first_index(&self) -> i64 {
        self.extent()
            .map_or(self.index_at(self.head), |(low, _)| low)
    }

    pub fn last_index(&self) -> i64 {
        self.extent()
            .map_or(self.index_at(self.head).saturating_sub(1), |(_, high)| high)
    }

    fn index_at(&self, position: usize) -> i64 {
        self.origin.wrapping_add(position as i64)
    }

    #[inline(always)]
    fn position(&self, index: i64) -> usize {
        usize::try_from(index.wrapping_sub(self.origin) as u64).unwrap_or(usize::MAX)
    }

    /// The length of the dense part.
    #[inline(always)]
    fn span(&self) -> usize {
        self.cells.len() + self.flags().len()
    }

    #[inline(always)]
    fn at_position(&self, position: usize) -> Option<&Value> {
        self.cells.get(position).or_else(|| {
            std::hint::cold_path();
            Some(value_of(*self.flags.as_ref()?.0.get(position)?))
        })
    }

    /// The place for an index in the dense part, which may be unset.
    #[inline(always)]
    pub fn dense(&self, index: i64) -> Option<&Value> {
        self.at_position(self.position(index))
    }

    /// The cell written at an integer index.
    #[inline(always)]
    pub fn at(&self, index: i64) -> Option<&Value> {
        match self.dense(index) {
            Some(cell) if !cell.is_unset() => Some(cell),
            _ if self.may_be_sparse(index) => self.sparse.as_ref()?.integers.get(&index),
            _ => None,
        }
    }

    /// Whether the cell at an integer index may be in the table.
    #[inline(always)]
    pub fn may_be_sparse(&self, index: i64) -> bool {
        let extent = self.sparse.as_ref().and_then(|sparse| sparse.extent);
        extent.is_some_and(|(low, high)| (low..=high).contains(&index))
    }

    /// The cell at a position from 0, in a bounded array.
    #[inline(always)]
    pub fn nth(&self, position: usize) -> Option<&Value> {
        self.at_position(self.head + position)
    }

    /// Where a record keeps a field, as an index for [`Self::dense`].
    #[inline(always)]
    pub fn field_index(&self, key: &Value) -> Option<i64> {
        let Shape::Record(fields) = &self.shape else {
            return None;
        };
        Some(self.index_at(fields.position(key)?))
    }

    /// The cell written at this index or field.
    pub fn get(&self, key: &Value) -> Option<&Value> {
        match (&self.shape, key) {
            (Shape::Record(fields), _) => self
                .cells
                .get(fields.position(key)?)
                .filter(|cell| !cell.is_unset()),
            _ => match key.as_integer() {
                Some(index) => self.at(index),
                None => self.sparse.as_ref()?.others.get(&Label::of(key)?),
            },
        }
    }

    /// Whether a cell that is not written could be.
    fn admits(&self, key: &Value) -> Result<(), Miss> {
        let index = key.as_integer();
        let (bounds, either_end) = match &self.shape {
            Shape::Record(fields) => {
                let may_add = !fields.declared && matches!(key, Value::Field(_));
                return (may_add || fields.position(key).is_some())
                    .then_some(())
                    .ok_or(Miss::NoField);
            }
            _ if matches!(key, Value::Field(_)) => return Err(Miss::NoField),
            Shape::Open if index.is_some() || Label::of(key).is_some() => return Ok(()),
            _ if matches!(key, Value::Big(_)) => return Err(Miss::Outside),
            Shape::Declared(declared) if declared.is_signed => (Some((i64::MIN, i64::MAX)), false),
            Shape::Declared(declared) => (declared.bounds, declared.either_end),
            _ => (Some((1, 0)), false),
        };
        let (index, (low, high)) = (
            index.ok_or(Miss::WrongIndex)?,
            bounds.unwrap_or((0, i64::MAX)),
        );
        if index < low || index > high || (either_end && low == high) {
            Err(Miss::Outside)
        } else if either_end
            && ((index == low && self.at(high).is_some())
                || (index == high && self.at(low).is_some()))
        {
            Err(Miss::BothEnds)
        } else {
            Ok(())
        }
    }

    pub fn read(&self, key: &Value) -> Result<&Value, Miss> {
        if let Some(cell) = self.get(key) {
            return Ok(cell);
        }
        self.admits(key)?;
        match &self.shape {
            Shape::Open => Ok(&Value::Blank),
            Shape::Declared(declared) if !declared.blank.is_unset() => Ok(&declared.blank),
            _ => Err(Miss::Unwritten),
        }
    }

    /// Gives a bounded array another first index.
    pub fn start_at(&mut self, first_index: i64) {
        self.origin = first_index.wrapping_sub(self.head as i64);
    }

    /// The cells written, with their indices, in index order.
    pub fn entries(&self) -> Box<dyn Iterator<Item = (Value, &Value)> + '_> {
        let written = self.dense_cells();
        if let Shape::Record(fields) = &self.shape {
            let named =
                |(at, cell): (usize, _)| Some((Value::Field(fields.names.get(at)?.clone()), cell));
            return Box::new(written.filter_map(named));
        }
        let dense = written.map(|(position, cell)| (Value::Integer(self.index_at(position)), cell));
        match &self.sparse {
            Some(sparse) => Box::new(sparse.in_order_among(dense)),
            None => Box::new(dense),
        }
    }

    /// The cells written in the dense part, with their positions.
    fn dense_cells(&self) -> impl Iterator<Item = (usize, &Value)> {
        (self.head..self.span())
            .filter_map(|position| Some((position, self.at_position(position)?)))
            .filter(|(_, cell)| !cell.is_unset())
    }

    /// How many cells [`Self::entries`] has to sort before it gives the first.
    pub fn sorting_cost(&self) -> usize {
        if self.sparse.is_some() {
            self.written
        } else {
            0
        }
    }

    /// The cells written, in no order that may show.
    pub fn unordered(&self) -> impl Iterator<Item = &Value> {
        let flags = self.flags().iter().map(|flag| value_of(*flag));
        let dense = self.cells.get(self.head..).unwrap_or_default();
        let dense = dense.iter().chain(flags).filter(|cell| !cell.is_unset());
        dense.chain(self.sparse.iter().flat_map(|sparse| sparse.cells()))
    }
}

impl Fields {
    #[inline(always)]
    fn position(&self, key: &Value) -> Option<usize> {
        let Value::Field(wanted) = key else {
            return None;
        };
        // Names are short: a loop beats a call to compare them.
        let wanted = wanted.key.as_str().as_bytes();
        self.names.iter().position(|name| {
            let name = name.key.as_str().as_bytes();
            name.len() == wanted.len() && name.iter().zip(wanted).all(|(a, b)| a == b)
        })
    }
}
