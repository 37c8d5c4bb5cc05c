//! Any array as a queue or a stack, in amortised constant time.

use super::{Array, Miss, Shape};
use crate::pseudocode::machine::Value;

impl Array {
    /// Adds a cell after the last one, and gives its index.
    pub(in crate::pseudocode::machine) fn push(
        &mut self,
        item: Value,
        first_index: i64,
    ) -> Result<i64, Miss> {
        let start = match &self.shape {
            Shape::Bounded => {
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
        *self.write(&Value::Integer(index))? = item;
        Ok(index)
    }

    #[inline(always)]
    pub(in crate::pseudocode::machine) fn push_bounded(&mut self, item: Value) {
        // Doubling an array near the memory limit would pass it by far.
        if self.cells.len() == self.cells.capacity() && self.cells.len() > 1 << 20 {
            self.cells.reserve_exact(self.cells.len() / 4);
        }
        // In two moves, so that the item is written straight to its place.
        self.cells.push(Value::Unset);
        if let Some(last) = self.cells.last_mut() {
            last.overwrite(item);
        }
        self.written += 1;
    }

    /// Adds an integer to a bounded array that has room for it.
    #[inline(always)]
    pub(in crate::pseudocode::machine) fn push_in_place(&mut self, integer: i64) -> Option<()> {
        if !self.is_bounded() || self.cells.len() == self.cells.capacity() {
            return None;
        }
        self.cells.push(Value::Integer(integer));
        self.written += 1;
        Some(())
    }

    /// Takes an integer off either end of a bounded array, when nothing else has to move.
    #[inline(always)]
    pub(in crate::pseudocode::machine) fn remove_in_place(&mut self, first: bool) -> Option<i64> {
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
    pub(in crate::pseudocode::machine) fn remove(&mut self, first: bool) -> Option<Value> {
        if self.is_empty() || self.is_record() {
            return None;
        }
        if self.sparse.is_some() {
            self.close_gaps();
        }
        self.written -= 1;
        if !first {
            let item = self.cells.pop();
            while self.cells.len() > self.head && self.cells.last().is_some_and(Value::is_unset) {
                self.cells.pop();
            }
            return item;
        }
        let item = std::mem::take(self.cells.get_mut(self.head)?);
        self.origin = self.origin.wrapping_sub(1);
        while self.cells.get(self.head).is_some_and(Value::is_unset) {
            self.head += 1;
        }
        if self.is_mostly_spent() {
            self.cells.drain(..self.head);
            (self.origin, self.head) = (self.index_at(self.head), 0);
        }
        Some(item)
    }

    /// Lines up scattered cells, so that they can serve as a queue.
    #[cold]
    fn close_gaps(&mut self) {
        let cells = self.entries().map(|(_, cell)| cell.clone()).collect();
        *self = Self::new(cells, self.first_index(), self.shape.clone());
    }
}
