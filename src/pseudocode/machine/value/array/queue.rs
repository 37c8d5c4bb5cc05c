//! Any array as a queue or a stack, in amortised constant time.

use super::{Array, Miss, Shape};
use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::room::{NoRoom, Room, list_bytes};

impl Array {
    /// Adds a cell after the last one, and gives its index.
    pub fn push(&mut self, item: Value, first_index: i64, room: &mut Room) -> Result<i64, Miss> {
        let start = match &self.shape {
            Shape::Bounded => {
                self.reserve(1, room)?;
                self.push_bounded(item);
                return Ok(self.index_at(self.cells.len() - 1));
            }
            Shape::Record(_) => return Err(Miss::NotAnArray),
            Shape::Declared(declared) if !declared.either_end => {
                declared.bounds.map(|(low, _)| low)
            }
            _ => None,
        };
        let index = match self.extent() {
            Some((_, high)) => high.checked_add(1).ok_or(Miss::Outside)?,
            None => start.unwrap_or(first_index),
        };
        self.set(&Value::Integer(index), item, room)?;
        Ok(index)
    }

    /// Makes room for more cells at the end of a bounded array.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize, room: &mut Room) -> Result<(), NoRoom> {
        self.unpack(room)?;
        let length = self.cells.len().saturating_add(more);
        room.grow(&mut self.cells, length)
    }

    /// To call after [`Self::reserve`].
    #[inline(always)]
    pub fn push_bounded(&mut self, item: Value) {
        // In two moves, so that the item is written straight to its place.
        self.cells.push(Value::Unset);
        if let Some(last) = self.cells.last_mut() {
            last.overwrite(item);
        }
        self.written += 1;
    }

    /// Adds an integer to a bounded array that has room for it.
    #[inline(always)]
    pub fn push_in_place(&mut self, integer: i64) -> Option<()> {
        if !self.is_bounded() || self.cells.len() == self.cells.capacity() {
            return None;
        }
        self.cells.push(Value::Integer(integer));
        self.written += 1;
        Some(())
    }

    /// Takes an integer off either end of a bounded array, when nothing else has to move.
    #[inline(always)]
    pub fn remove_in_place(&mut self, first: bool) -> Option<i64> {
        let position = if first {
            self.head
        } else {
            self.cells.len().checked_sub(1)?
        };
        if !self.is_bounded() || (first && self.is_mostly_spent()) {
            return None;
        }
        let cell = self.cells.get_mut(position)?;
        let &mut Value::Integer(integer) = cell else {
            return None;
        };
        if first {
            std::mem::forget(std::mem::take(cell));
            self.origin = self.origin.wrapping_sub(1);
            self.head += 1;
        } else {
            std::mem::forget(self.cells.pop());
        }
        self.written -= 1;
        Some(integer)
    }

    #[inline(always)]
    fn is_mostly_spent(&self) -> bool {
        self.head > 32 && self.head > self.cells.len() / 2
    }

    /// Takes the first cell, and the others move down one index; or takes the last.
    #[inline]
    pub fn remove(&mut self, first: bool, room: &mut Room) -> Result<Option<Value>, NoRoom> {
        if self.is_empty() || self.is_record() {
            return Ok(None);
        }
        self.unpack(room)?;
        if self.sparse.is_some() {
            self.close_gaps(room)?;
        }
        self.written -= 1;
        if !first {
            let item = self.cells.pop();
            while self.cells.len() > self.head && self.cells.last().is_some_and(Value::is_unset) {
                self.cells.pop();
            }
            return Ok(item);
        }
        let item = self.cells.get_mut(self.head).map(std::mem::take);
        self.origin = self.origin.wrapping_sub(1);
        while self.cells.get(self.head).is_some_and(Value::is_unset) {
            self.head += 1;
        }
        if self.is_mostly_spent() {
            self.cells.drain(..self.head);
            (self.origin, self.head) = (self.index_at(self.head), 0);
        }
        Ok(item)
    }

    /// Lines up scattered cells, so that they can serve as a queue.
    #[cold]
    fn close_gaps(&mut self, room: &mut Room) -> Result<(), NoRoom> {
        room.take(list_bytes(self.written))?;
        let mut cells = Vec::with_capacity(self.written);
        cells.extend(self.entries().map(|(_, cell)| cell.clone()));
        *self = Self::new(cells, self.first_index(), self.shape.clone());
        Ok(())
    }
}
