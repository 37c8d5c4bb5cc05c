//! The cells of arrays that nothing else holds.

use std::rc::Rc;

use super::Registers;
use super::numbers::SHORT_TEXT;
use crate::pseudocode::compile::code::{Entry, Register};
use crate::pseudocode::machine::operations::budget::Budget;
use crate::pseudocode::machine::value::room::{Room, list_bytes};

use crate::pseudocode::machine::{Array, Value};

/// Copying a larger array is work that must be charged.
const SMALL_ARRAY_BYTES: usize = 512;

#[inline(always)]
fn is_quick_key(key: &Value) -> bool {
    match key {
        Value::Text(letters) => letters.len() <= SHORT_TEXT,
        _ => matches!(key, Value::Field(_) | Value::Letter(_)),
    }
}

#[inline(always)]
fn cell<'a>(container: &'a Value, key: &Value) -> Option<&'a Value> {
    match (container, key) {
        (Value::Array(array), Value::Integer(index)) => array
            .at(*index)
            .or_else(|| array.is_open().then_some(&Value::Blank)),
        (Value::Array(array), _) if is_quick_key(key) => array.read(key).ok(),
        (Value::Blank, Value::Integer(_)) => Some(container),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn owned(container: &mut Value) -> Option<&mut Array> {
    if let Value::Array(array) = container {
        Rc::get_mut(array)
    } else {
        None
    }
}

#[inline(always)]
pub(super) fn written_cell(container: &mut Value, index: i64) -> Option<&mut Value> {
    owned(container)?.written_cell(index)
}

impl Registers<'_> {
    #[inline(always)]
    pub fn length(&self, base: Register) -> Option<i64> {
        match self.value(base)? {
            Value::Array(array) => Some(array.length()),
            other => Some(other.letters()?.len() as i64),
        }
    }

    #[inline(always)]
    pub fn get(&mut self, to: Register, base: Register, index: Register) -> Option<()> {
        match (self.value(base)?, self.value(index)?) {
            (Value::Text(letters), Value::Integer(index)) => {
                let position =
                    usize::try_from(index.checked_sub(self.code.first_index.value())?).ok()?;
                let letter = *letters.get(position)?;
                self.put(to, || Value::Letter(letter))
            }
            (container, key) => with_copy!(cell(container, key)?, |copy| self.put(to, copy)),
        }
    }

    #[inline(always)]
    pub fn get2(
        &mut self,
        to: Register,
        base: Register,
        row: Register,
        column: Register,
    ) -> Option<()> {
        let row = cell(self.value(base)?, self.value(row)?)?;
        with_copy!(cell(row, self.value(column)?)?, |copy| self.put(to, copy))
    }

    #[inline(always)]
    fn container(&mut self, base: Register) -> Option<&mut Value> {
        let address = self.through(base)?;
        self.values.get_mut(address)
    }

    #[inline(always)]
    pub fn set(
        &mut self,
        base: Register,
        index: Register,
        from: Register,
        budget: &mut Budget,
    ) -> Option<()> {
        let key = match self.value(index)? {
            Value::Integer(index) => Value::Integer(*index),
            key if is_quick_key(key) => key.clone(),
            _ => return None,
        };
        with_copy!(self.value(from)?, |copy| {
            let array = self.array_to_write(base, &mut budget.room)?;
            match key {
                Value::Integer(index) if let Some(cell) = array.written_cell(index) => {
                    cell.overwrite(copy())
                }
                _ => array.set(&key, copy(), &mut budget.room).ok()?,
            }
        });
        self.spend(from);
        Some(())
    }

    /// An array that may need a small copy.
    #[inline(always)]
    fn array_to_write(&mut self, base: Register, room: &mut Room) -> Option<&mut Array> {
        let Value::Array(array) = self.container(base)? else {
            return None;
        };
        if Rc::strong_count(array) > 1 {
            let bytes = Some(array.own_bytes()).filter(|bytes| *bytes <= SMALL_ARRAY_BYTES)?;
            room.take(bytes).ok()?;
        }
        Some(Rc::make_mut(array))
    }

    #[inline(always)]
    pub fn set2(
        &mut self,
        base: Register,
        row: Register,
        column: Register,
        from: Register,
    ) -> Option<()> {
        let (row, column) = (self.integer(row)?, self.integer(column)?);
        with_copy!(self.value(from)?, |copy| written_cell(
            written_cell(self.container(base)?, row)?,
            column
        )?
        .overwrite(copy()));
        self.spend(from);
        Some(())
    }

    #[inline(always)]
    fn bounded(&mut self, base: Register, path: Entry) -> Option<&mut Array> {
        let container = match *self.code.list(path) {
            [] => self.container(base)?,
            [index] => {
                let index = self.integer(index)?;
                written_cell(self.container(base)?, index)?
            }
            _ => return None,
        };
        owned(container).filter(|array| array.is_bounded())
    }

    #[inline(always)]
    pub fn append(
        &mut self,
        base: Register,
        path: Entry,
        from: Register,
        budget: &mut Budget,
    ) -> Option<()> {
        with_copy!(self.value(from)?, |copy| {
            let array = self.bounded(base, path)?;
            array.reserve(1, &mut budget.room).ok()?;
            array.push_bounded(copy());
        });
        self.spend(from);
        Some(())
    }

    #[inline(always)]
    pub fn remove(&mut self, to: Register, base: Register, path: Entry, first: bool) -> Option<()> {
        if !self.is_direct(to) {
            return None;
        }
        match self
            .bounded(base, path)?
            .remove(first, &mut Room(0))
            .ok()??
        {
            Value::Integer(integer) => self.put_integer(to, integer),
            item => self.put(to, || item),
        }
    }

    /// Takes the item at a position, and says whether there is one.
    #[inline(always)]
    pub fn next_each(
        &mut self,
        variable: Register,
        state: Register,
        position: i64,
    ) -> Option<bool> {
        let letter;
        let item = match self.at(state)? {
            Value::Array(array) if array.is_bounded() => array.nth(position as usize),
            Value::Text(letters) => {
                letter = letters.get(position as usize).copied().map(Value::Letter);
                letter.as_ref()
            }
            _ => return None,
        };
        let Some(item) = item else {
            self.values[state as usize] = Value::Unset;
            return Some(false);
        };
        with_copy!(item, |copy| self.put(variable, copy))?;
        self.put_integer(state + 1, position + 1).map(|()| true)
    }

    #[inline(always)]
    pub fn new_array(&mut self, to: Register, items: Entry, budget: &mut Budget) -> Option<()> {
        let items = Some(self.code.list(items))
            .filter(|items| items.len() * size_of::<Value>() <= SMALL_ARRAY_BYTES)?;
        budget.room.take(list_bytes(items.len())).ok()?;
        let mut cells = Vec::with_capacity(items.len());
        for item in items {
            let item = self
                .at(*item)
                .filter(|item| item.is_plain() && !item.is_unset())?;
            with_copy!(item, |copy| cells.push(copy()));
        }
        let array = Array::bounded(cells, self.code.first_index.value());
        self.put(to, || Value::Array(Rc::new(array)))
    }
}
