//! Writing cells. Whatever an array needs is taken from the room before anything changes.

use std::rc::Rc;

use super::sparse::Label;
use super::{Array, Miss, Shape};
use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::room::Room;
use crate::pseudocode::syntax::tree::Name;

impl Array {
    /// The place for an index in `cells`, to be written at once: a gap then counts as a cell.
    #[inline(always)]
    pub fn dense_to_write(&mut self, index: i64) -> Option<&mut Value> {
        let position = self.position(index);
        let fills_gaps = self.may_fill_gap(position);
        let cell = self.cells.get_mut(position)?;
        if cell.is_unset() {
            std::hint::cold_path();
            if !fills_gaps {
                return None;
            }
            self.written += 1;
        }
        Some(cell)
    }

    #[inline(always)]
    pub(super) fn may_fill_gap(&self, position: usize) -> bool {
        self.is_open() && self.sparse.is_none() && position >= self.head
    }

    /// A cell that is there and is in `cells`.
    #[inline(always)]
    pub fn written_cell(&mut self, index: i64) -> Option<&mut Value> {
        let position = self.position(index);
        self.cells.get_mut(position).filter(|cell| !cell.is_unset())
    }

    /// The places in `cells` of two different indices.
    #[inline(always)]
    pub fn two_cells(&mut self, [left, right]: [i64; 2]) -> Option<[&mut Value; 2]> {
        let positions = [self.position(left), self.position(right)];
        self.cells.get_disjoint_mut(positions).ok()
    }

    pub fn set(&mut self, key: &Value, value: Value, room: &mut Room) -> Result<(), Miss> {
        if let Value::Boolean(truth) = value
            && self.set_flag(key, truth, room)?
        {
            return Ok(());
        }
        let before = self.span();
        self.write(key, room)?.overwrite(value);
        self.pack_if_grown_from(before);
        Ok(())
    }

    /// The cell to write, made if need be.
    pub fn write(&mut self, key: &Value, room: &mut Room) -> Result<&mut Value, Miss> {
        // A dictionary's key is looked for once, unless its table must grow.
        let has_room = |sparse: &super::Sparse| sparse.others.len() < sparse.others.capacity();
        if let (Shape::Open, Value::Text(_)) = (&self.shape, key)
            && self.sparse.as_deref().is_some_and(has_room)
        {
            self.unpack(room)?;
            let label = Label::of(key).ok_or(Miss::WrongIndex)?;
            let others = &mut self.sparse.get_or_insert_default().others;
            return Ok(others.entry(label).or_insert_with(|| {
                self.written += 1;
                Value::Blank
            }));
        }
        let is_new = self.get(key).is_none();
        if is_new {
            self.admits(key)?;
        }
        self.unpack(room)?;
        let start = match &self.shape {
            Shape::Declared(declared) if is_new && !declared.blank.is_unset() => {
                declared.blank.clone()
            }
            _ => Value::Blank,
        };
        let cell = self.slot(key, is_new, room)?;
        if is_new {
            *cell = start;
        }
        Ok(cell)
    }

    /// Whether a new cell is close enough to the others to be kept beside them.
    pub(super) fn is_nearby(&self, index: i64) -> bool {
        let position = self.position(index);
        position < self.span()
            || (index >= self.origin && position < self.head + 4 * self.written + 32)
    }

    /// Counts a new cell at a position, before the dense part is lengthened for it.
    pub(super) fn count_new_at(&mut self, position: usize) {
        if self.head == self.span() || position < self.head {
            self.head = position;
        }
        self.written += 1;
    }

    fn slot(&mut self, key: &Value, is_new: bool, room: &mut Room) -> Result<&mut Value, Miss> {
        let position = match (&self.shape, key, key.as_integer()) {
            (Shape::Record(fields), Value::Field(name), _) => match fields.position(key) {
                Some(position) => position,
                None => self.add_field(name, room)?,
            },
            (.., Some(index)) if is_new && self.is_nearby(index) => {
                let position = self.position(index);
                room.grow(&mut self.cells, position + 1)?;
                self.count_new_at(position);
                if position >= self.cells.len() {
                    self.cells.resize_with(position + 1, Value::default);
                }
                position
            }
            (.., Some(index)) if self.dense(index).is_some_and(|cell| !cell.is_unset()) => {
                self.position(index)
            }
            (.., index) => {
                let label = match index {
                    Some(index) => Ok(index),
                    None => Err(Label::of(key).ok_or(Miss::WrongIndex)?),
                };
                if is_new {
                    room.take(super::Sparse::growth(self.sparse.as_deref(), label.is_ok()))?;
                    self.written += 1;
                }
                let sparse = self.sparse.get_or_insert_default();
                return Ok(match label {
                    Ok(index) => sparse.at_integer(index),
                    Err(label) => sparse.others.entry(label).or_default(),
                });
            }
        };
        self.cells.get_mut(position).ok_or(Miss::WrongIndex)
    }

    fn add_field(&mut self, name: &Rc<Name>, room: &mut Room) -> Result<usize, Miss> {
        let position = self.cells.len();
        if let Shape::Record(fields) = &mut self.shape {
            room.take(2 * fields.own_bytes())?;
            room.grow(&mut self.cells, position + 1)?;
            Rc::make_mut(fields).names.push(name.clone());
            self.cells.push(Value::Unset);
            self.written += 1;
        }
        Ok(position)
    }
}
