//! Cells, fields and letters that are found without a table.

use std::hint::cold_path;

use super::numbers::verdict;
use super::{Plain, write};
use crate::pseudocode::compile::quick::{Cell, Near, Swapped, Term};
use crate::pseudocode::machine::fast::cells::{owned, written_cell};
use crate::pseudocode::machine::fast::numbers::whole;
use crate::pseudocode::machine::{Array, Value};

impl Plain<'_> {
    #[inline(always)]
    fn array(&self, register: Near) -> Option<&Array> {
        self.value(register)?.as_array()
    }

    #[inline(always)]
    fn container(&mut self, register: Near) -> Option<&mut Value> {
        if let Value::Slot(slot) = *self.at(register) {
            cold_path();
            return self.0.get_mut(slot as usize);
        }
        Some(&mut self.0[register.index()])
    }

    /// An integer index, or the one that a record keeps a field at.
    #[inline(always)]
    fn index<'a>(&'a self, term: &Term, array: impl FnOnce() -> Option<&'a Array>) -> Option<i64> {
        if let Value::Integer(_) = self.at(term.register) {
            return self.term(*term);
        }
        cold_path();
        array()?.field_index(self.at(term.register))
    }

    #[inline(always)]
    fn read<'a>(&'a self, array: &'a Array, index: &Term) -> Option<&'a Value> {
        let index = self.index(index, || Some(array))?;
        match array.dense(index) {
            Some(cell) if !cell.is_unset() => Some(cell),
            _ => (array.is_open() && !array.may_be_sparse(index)).then_some(&Value::Blank),
        }
    }

    #[inline(always)]
    fn row(&self, row: &Cell) -> Option<&Array> {
        self.array(row.base)?
            .dense(self.term(row.index)?)?
            .as_array()
    }

    #[inline(always)]
    fn letter(&self, cell: &Cell, first_index: i64) -> Option<char> {
        let position = usize::try_from(self.term(cell.index)?.checked_sub(first_index)?).ok()?;
        self.value(cell.base)?.letters()?.get(position).copied()
    }

    #[inline(always)]
    pub fn test_cell(
        &self,
        cell: &Cell,
        other: Near,
        on: &[bool; 3],
        first_index: &i64,
    ) -> Option<bool> {
        let right = self.at(other);
        let Some(array) = self.array(cell.base) else {
            cold_path();
            let (letter, &Value::Letter(other)) = (self.letter(cell, *first_index)?, right) else {
                return None;
            };
            return Some(on[usize::from(letter >= other) + usize::from(letter > other)]);
        };
        let left = self.read(array, &cell.index)?;
        if let Value::Integer(a) = left
            && let Value::Integer(b) = right
        {
            return Some(on[usize::from(a >= b) + usize::from(a > b)]);
        }
        cold_path();
        verdict(left, right, on)
    }

    #[inline(always)]
    pub fn get(
        &mut self,
        to: Near,
        cell: &Cell,
        others: impl Fn() -> bool,
        first_index: &i64,
    ) -> Option<()> {
        let Some(array) = self.array(cell.base) else {
            cold_path();
            let letter = self.letter(cell, *first_index).filter(|_| others())?;
            return self.put(to, Value::Letter(letter));
        };
        with_plain!(self.read(array, &cell.index)?, others, |copy| self
            .put(to, copy))
    }

    #[inline(always)]
    pub fn get2(
        &mut self,
        to: Near,
        row: &Cell,
        column: &Term,
        others: impl Fn() -> bool,
    ) -> Option<()> {
        with_plain!(self.read(self.row(row)?, column)?, others, |copy| self
            .put(to, copy))
    }

    #[inline(always)]
    fn place(&mut self, base: Near, index: i64) -> Option<&mut Value> {
        owned(self.container(base)?)?.dense_to_write(index)
    }

    #[inline(always)]
    pub fn set(&mut self, cell: &Cell, from: &Term, others: impl Fn() -> bool) -> Option<()> {
        let index = self.index(&cell.index, || self.array(cell.base))?;
        if let Some(integer) = self.term(*from) {
            return write(self.place(cell.base, index), Value::Integer(integer));
        }
        let value = Some(self.at(from.register)).filter(|_| others())?;
        if let Value::Boolean(truth) = *value {
            return owned(self.container(cell.base)?)?.set_boolean_in_place(index, truth);
        }
        with_plain!(value, || true, |copy| write(
            self.place(cell.base, index),
            copy
        ))
    }

    #[inline(always)]
    fn place2(&mut self, row: &Cell, column: &Term) -> Option<&mut Value> {
        let (index, column) = (self.term(row.index)?, self.index(column, || self.row(row))?);
        owned(written_cell(self.container(row.base)?, index)?)?.dense_to_write(column)
    }

    #[inline(always)]
    pub fn set2(
        &mut self,
        row: &Cell,
        column: &Term,
        from: &Term,
        others: impl Fn() -> bool,
    ) -> Option<()> {
        match (self.term(*from), self.at(from.register)) {
            (Some(integer), _) => write(self.place2(row, column), Value::Integer(integer)),
            (None, &Value::Boolean(truth)) if others() => {
                let (index, column) = (self.term(row.index)?, self.term(*column)?);
                owned(written_cell(self.container(row.base)?, index)?)?
                    .set_boolean_in_place(column, truth)
            }
            (None, &Value::Real(real)) if others() => {
                write(self.place2(row, column), Value::Real(real))
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn swap(&mut self, cell: &Cell, other: Term, swapped: Swapped) -> Option<()> {
        let indices = [self.term(cell.index)?, self.term(other)?];
        let [left, right] = owned(self.container(cell.base)?)?.two_cells(indices)?;
        let suits = |cell: &Value| match swapped {
            Swapped::Any => !cell.is_unset(),
            Swapped::Integers => matches!(cell, Value::Integer(_)),
            Swapped::Records => cell.as_array().is_some_and(Array::is_record),
        };
        (suits(left) && suits(right)).then(|| std::mem::swap(left, right))
    }

    #[inline(always)]
    pub fn length(&mut self, to: Near, base: Near) -> Option<()> {
        let length = match self.value(base)? {
            Value::Array(array) => array.length(),
            other => other.letters()?.len() as i64,
        };
        self.put(to, Value::Integer(length))
    }

    #[inline(always)]
    pub fn is_empty(&mut self, to: Near, base: Near) -> Option<()> {
        self.put(to, Value::Boolean(self.array(base)?.is_empty()))
    }

    #[inline(always)]
    pub fn append(&mut self, base: Near, from: Near) -> Option<()> {
        let &Value::Integer(integer) = self.at(from) else {
            return None;
        };
        owned(self.container(base)?)?.push_in_place(integer)
    }

    #[inline(always)]
    pub fn remove(&mut self, to: Near, base: Near, first: bool) -> Option<()> {
        let base = Some(base).filter(|_| self.at(to).is_plain())?;
        let integer = owned(self.container(base)?)?.remove_in_place(first)?;
        self.put(to, Value::Integer(integer))
    }

    #[inline(always)]
    pub fn next_each(&mut self, variable: Near, collection: Near, position: Near) -> Option<bool> {
        let done = whole(self.at(position))?;
        let item = self.at(collection).as_array()?.nth(done as usize)?;
        with_plain!(item, || true, |copy| self.put(variable, copy))?;
        self.put(position, Value::Integer(done + 1)).map(|()| true)
    }
}
