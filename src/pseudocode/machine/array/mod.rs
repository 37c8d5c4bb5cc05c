//! The three kinds of array, and records: one storage, and a shape that sets the rules.

mod queue;
mod sparse;

use std::rc::Rc;

use super::Value;
use super::compare::index_order;
use crate::pseudocode::syntax::tree::Name;
use sparse::{Label, Sparse};

/// A new cell takes at most four places in the dense part, or one in a table.
pub(super) const NEW_CELL_BYTES: isize = 64;

#[derive(Debug)]
pub struct Array {
    /// A cell that is not there is `Unset`. Except in a record, the last one is there.
    pub(super) cells: Vec<Value>,
    /// The index of `cells[0]`.
    pub(super) origin: i64,
    /// No cell is there before this position, so that `defiler` moves nothing.
    head: usize,
    written: usize,
    pub(super) shape: Shape,
    sparse: Option<Box<Sparse>>,
    /// An open array whose members are its indices.
    is_dictionary: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Bounded,
    Open,
    Declared(Rc<Declared>),
    Record(Rc<Fields>),
}

#[derive(Debug)]
pub(super) struct Declared {
    /// Both included; none for an array that grows.
    pub bounds: Option<(i64, i64)>,
    /// `T[n]`: either end may be used, but not both.
    pub either_end: bool,
    /// The row or record that a cell starts as.
    pub blank: Value,
}

#[derive(Clone, Debug)]
pub(super) struct Fields {
    pub names: Vec<Rc<Name>>,
    /// An undeclared record takes any field.
    pub declared: bool,
}

/// Why a cell cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Miss {
    Outside,
    Unwritten,
    BothEnds,
    WrongIndex,
    NoField,
    NotAnArray,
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
            is_dictionary: false,
        }
    }

    pub(super) fn bounded(items: Vec<Value>, first_index: i64) -> Self {
        Self::new(items, first_index, Shape::Bounded)
    }

    pub(super) fn open() -> Self {
        Self::new(Vec::new(), 0, Shape::Open)
    }

    pub(super) fn dictionary() -> Self {
        let mut array = Self::open();
        array.is_dictionary = true;
        array
    }

    pub(super) fn declared(declared: Declared) -> Self {
        let origin = declared.bounds.map_or(0, |(low, _)| low);
        Self::new(Vec::new(), origin, Shape::Declared(Rc::new(declared)))
    }

    /// A record that takes any field.
    pub(super) fn open_record() -> Self {
        let (names, declared) = (Vec::new(), false);
        Self::record(Fields { names, declared }, Vec::new())
    }

    pub(super) fn record(fields: Fields, values: Vec<Value>) -> Self {
        // No sensible integer index reaches a field.
        Self::new(values, i64::MIN / 2, Shape::Record(Rc::new(fields)))
    }

    #[inline]
    pub fn is_bounded(&self) -> bool {
        matches!(self.shape, Shape::Bounded)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.shape, Shape::Open)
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
    pub(super) fn length(&self) -> i64 {
        match &self.shape {
            Shape::Declared(declared) if let Some((low, high)) = declared.bounds => high
                .saturating_sub(low)
                .saturating_add(i64::from(!declared.either_end)),
            _ => self.written as i64,
        }
    }

    /// The lowest and highest integer indices written.
    fn extent(&self) -> Option<(i64, i64)> {
        let dense = (self.head < self.cells.len() && !self.is_record()).then(|| {
            (
                self.index_at(self.head),
                self.index_at(self.cells.len() - 1),
            )
        });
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
    pub(super) fn position(&self, index: i64) -> usize {
        usize::try_from(index.wrapping_sub(self.origin) as u64).unwrap_or(usize::MAX)
    }

    /// The place for an index in `cells`, which may be unset.
    #[inline(always)]
    pub(super) fn dense(&self, index: i64) -> Option<&Value> {
        self.cells.get(self.position(index))
    }

    /// The place for an index in `cells`, to be written at once: a gap then counts as a cell.
    #[inline(always)]
    pub(super) fn dense_to_write(&mut self, index: i64) -> Option<&mut Value> {
        let position = self.position(index);
        let cell = self.cells.get_mut(position)?;
        if cell.is_unset() {
            std::hint::cold_path();
            if !matches!(self.shape, Shape::Open) || self.sparse.is_some() || position < self.head {
                return None;
            }
            self.written += 1;
        }
        Some(cell)
    }

    /// The cell written at an integer index.
    #[inline(always)]
    pub(super) fn at(&self, index: i64) -> Option<&Value> {
        match self.dense(index) {
            Some(cell) if !cell.is_unset() => Some(cell),
            _ if self.may_be_sparse(index) => self.sparse.as_ref()?.integers.get(&index),
            _ => None,
        }
    }

    /// Whether the cell at an integer index may be in the table.
    #[inline(always)]
    pub(super) fn may_be_sparse(&self, index: i64) -> bool {
        let extent = self.sparse.as_ref().and_then(|sparse| sparse.extent);
        extent.is_some_and(|(low, high)| (low..=high).contains(&index))
    }

    /// The cell at a position from 0, in a bounded array.
    #[inline(always)]
    pub(super) fn nth(&self, position: usize) -> Option<&Value> {
        self.cells.get(self.head + position)
    }

    /// Where a record keeps a field, as an index for [`Self::dense`].
    #[inline(always)]
    pub(super) fn field_index(&self, key: &Value) -> Option<i64> {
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

    pub(super) fn read(&self, key: &Value) -> Result<&Value, Miss> {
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

    /// The cell to write, made if need be.
    pub(super) fn write(&mut self, key: &Value) -> Result<&mut Value, Miss> {
        let is_new = self.get(key).is_none();
        if is_new {
            self.admits(key)?;
        }
        let start = match &self.shape {
            Shape::Declared(declared) if is_new && !declared.blank.is_unset() => {
                declared.blank.clone()
            }
            _ => Value::Blank,
        };
        let cell = self.slot(key, is_new).ok_or(Miss::WrongIndex)?;
        if is_new {
            *cell = start;
        }
        Ok(cell)
    }

    fn slot(&mut self, key: &Value, is_new: bool) -> Option<&mut Value> {
        if let (Shape::Record(fields), Value::Field(name)) = (&mut self.shape, key) {
            let position = fields.position(key).unwrap_or_else(|| {
                Rc::make_mut(fields).names.push(name.clone());
                self.cells.push(Value::Unset);
                self.written += 1;
                self.written - 1
            });
            return self.cells.get_mut(position);
        }
        self.written += usize::from(is_new);
        let Some(index) = key.as_integer() else {
            return Some(
                self.sparse
                    .get_or_insert_default()
                    .others
                    .entry(Label::of(key)?)
                    .or_default(),
            );
        };
        let position = self.position(index);
        let is_dense = match self.cells.get(position) {
            Some(cell) => is_new || !cell.is_unset(),
            None => is_new && index >= self.origin && position < self.head + 4 * self.written + 32,
        };
        if is_dense {
            let was_empty = self.head == self.cells.len();
            self.head = if was_empty {
                position
            } else {
                self.head.min(position)
            };
            if position >= self.cells.len() {
                self.cells.resize(position + 1, Value::Unset);
            }
            return self.cells.get_mut(position);
        }
        let sparse = self.sparse.get_or_insert_default();
        let (low, high) = sparse.extent.unwrap_or((index, index));
        sparse.extent = Some((low.min(index), high.max(index)));
        Some(sparse.integers.entry(index).or_default())
    }

    /// Gives a bounded array another first index.
    pub(super) fn start_at(&mut self, first_index: i64) {
        self.origin = first_index.wrapping_sub(self.head as i64);
    }

    /// The cells written, with their indices, in index order.
    pub fn entries(&self) -> Box<dyn Iterator<Item = (Value, &Value)> + '_> {
        let written = self
            .cells
            .iter()
            .enumerate()
            .skip(self.head)
            .filter(|(_, cell)| !cell.is_unset());
        if let Shape::Record(fields) = &self.shape {
            let named =
                |(at, cell): (usize, _)| Some((Value::Field(fields.names.get(at)?.clone()), cell));
            return Box::new(written.filter_map(named));
        }
        let dense = written.map(|(position, cell)| (Value::Integer(self.index_at(position)), cell));
        let Some(sparse) = &self.sparse else {
            return Box::new(dense);
        };
        let mut all: Vec<_> = dense.collect();
        all.extend(
            sparse
                .integers
                .iter()
                .map(|(index, cell)| (Value::Integer(*index), cell)),
        );
        all.extend(
            sparse
                .others
                .iter()
                .map(|(label, cell)| (label.value(), cell)),
        );
        all.sort_by(|(left, _), (right, _)| index_order(left, right));
        Box::new(all.into_iter())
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
    pub(super) fn unordered(&self) -> impl Iterator<Item = &Value> {
        let dense = self.cells[self.head..]
            .iter()
            .filter(|cell| !cell.is_unset());
        let sparse = self.sparse.iter();
        dense
            .chain(sparse.flat_map(|sparse| sparse.integers.values().chain(sparse.others.values())))
    }

    /// Whether a cell may have memory behind it.
    pub(super) fn is_nested(&self) -> bool {
        !self.unordered().all(Value::is_plain)
    }

    /// The bytes held, without those behind its cells.
    pub(super) fn own_bytes(&self) -> usize {
        let sparse = self.sparse.as_ref();
        let scattered = sparse.map_or(0, |sparse| 4 + sparse.integers.len() + sparse.others.len());
        128 + self.cells.len() * size_of::<Value>() + scattered * 64
    }

    /// The indices that are texts or huge integers, and so take memory of their own.
    pub(super) fn labels(&self) -> impl Iterator<Item = Value> {
        self.sparse.iter().flat_map(|sparse| {
            sparse
                .others
                .keys()
                .filter(|label| !matches!(label, Label::Word(_)))
                .map(Label::value)
        })
    }

    fn release_into(&mut self, pending: &mut Vec<Rc<Array>>) {
        let nested = |cell| {
            if let Value::Array(inner) = cell {
                Some(inner)
            } else {
                None
            }
        };
        if self.cells.iter().all(Value::is_plain) {
            // Spares a second pass, to drop what owns nothing.
            self.cells.drain(..).for_each(std::mem::forget);
        } else {
            pending.extend(self.cells.drain(..).filter_map(nested));
        }
        if let Some(sparse) = self.sparse.take() {
            let cells = sparse
                .integers
                .into_values()
                .chain(sparse.others.into_values());
            pending.extend(cells.filter_map(nested));
        }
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

/// Every checkpoint copies the arrays in use, so integers get a path of their own.
impl Clone for Array {
    fn clone(&self) -> Self {
        let mut cells = Vec::new();
        cells.resize_with(self.cells.len(), Value::default);
        for (copy, cell) in cells.iter_mut().zip(&self.cells) {
            match *cell {
                Value::Integer(integer) => copy.overwrite(Value::Integer(integer)),
                Value::Boolean(truth) => copy.overwrite(Value::Boolean(truth)),
                Value::Unset => {}
                ref other => copy.overwrite(other.clone()),
            }
        }
        Self {
            cells,
            shape: self.shape.clone(),
            sparse: self.sparse.clone(),
            ..*self
        }
    }
}

/// Without recursion: `L ← [L]` in a loop nests arrays deeper than any stack.
impl Drop for Array {
    fn drop(&mut self) {
        let mut pending = Vec::new();
        self.release_into(&mut pending);
        while let Some(mut inner) = pending.pop() {
            if let Some(last_owner) = Rc::get_mut(&mut inner) {
                last_owner.release_into(&mut pending);
            }
        }
    }
}
