//! A long array of booleans, such as a sieve, keeps a byte for each cell.
//!
//! Writing anything else, or using it as a queue, gives it ordinary cells for good.

use super::{Array, Miss};
use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::room::{
    CELL_BYTES, NoRoom, Room, block, capacity_for, list_bytes,
};

/// Shorter arrays stay in the processor's cache anyway.
const PACKED_FROM: usize = 1 << 12;

/// Stands for `cells`, which is then empty. There are no scattered cells.
#[derive(Clone, Debug)]
pub(super) struct Flags(pub Vec<Option<bool>>);

#[inline(always)]
pub(super) fn value_of(flag: Option<bool>) -> &'static Value {
    match flag {
        Some(true) => &Value::Boolean(true),
        Some(false) => &Value::Boolean(false),
        None => &Value::Unset,
    }
}

fn flag_for(item: &Value, count: usize) -> Option<bool> {
    match item {
        Value::Boolean(truth) if count >= PACKED_FROM => Some(*truth),
        _ => None,
    }
}

impl Array {
    /// What [`Self::filled`] allocates.
    pub fn filled_bytes(item: &Value, count: usize) -> usize {
        list_bytes(flag_for(item, count).map_or(count, |_| count / CELL_BYTES + 4))
    }

    /// A bounded array with the same value in every cell.
    pub fn filled(item: &Value, count: usize, first_index: i64) -> Self {
        let Some(truth) = flag_for(item, count) else {
            return Self::bounded(vec![item.clone(); count], first_index);
        };
        let mut array = Self::bounded(Vec::new(), first_index);
        array.flags = Some(Box::new(Flags(vec![Some(truth); count])));
        array.written = count;
        array
    }

    #[inline(always)]
    pub(super) fn flags(&self) -> &[Option<bool>] {
        self.flags.as_ref().map_or(&[], |flags| &flags.0)
    }

    /// An array is looked at once, when it becomes long.
    pub(super) fn pack_if_grown_from(&mut self, span: usize) {
        let is_flag = |cell: &Value| matches!(cell, Value::Boolean(_) | Value::Unset);
        if span < PACKED_FROM
            && self.cells.len() >= PACKED_FROM
            && self.sparse.is_none()
            && !self.is_record()
            && self.cells.iter().all(is_flag)
        {
            let flags = self.cells.iter().map(Value::as_boolean).collect();
            (self.flags, self.cells) = (Some(Box::new(Flags(flags))), Vec::new());
        }
    }

    #[inline(always)]
    pub(super) fn unpack(&mut self, room: &mut Room) -> Result<(), NoRoom> {
        if self.flags.is_some() {
            std::hint::cold_path();
            let capacity = capacity_for(self.span());
            room.take(block(capacity.saturating_mul(CELL_BYTES)))?;
            let mut cells = Vec::with_capacity(capacity);
            cells.extend(self.flags().iter().map(|flag| value_of(*flag).clone()));
            (self.flags, self.cells) = (None, cells);
        }
        Ok(())
    }

    /// Writes a boolean when nothing has to grow or be freed.
    #[inline(always)]
    pub fn set_boolean_in_place(&mut self, index: i64, truth: bool) -> Option<()> {
        if self.flags.is_some() {
            return self.set_flag_in_place(index, truth);
        }
        let cell = self.dense_to_write(index).filter(|cell| cell.is_plain())?;
        std::mem::forget(std::mem::replace(cell, Value::Boolean(truth)));
        Some(())
    }

    #[inline(always)]
    fn set_flag_in_place(&mut self, index: i64, truth: bool) -> Option<()> {
        let position = self.position(index);
        let fills_gaps = self.may_fill_gap(position);
        let flag = self.flags.as_mut()?.0.get_mut(position)?;
        if !fills_gaps && flag.is_none() {
            return None;
        }
        self.written += usize::from(flag.is_none());
        *flag = Some(truth);
        Some(())
    }

    /// False when the cell cannot be a flag.
    pub(super) fn set_flag(
        &mut self,
        key: &Value,
        truth: bool,
        room: &mut Room,
    ) -> Result<bool, Miss> {
        let Some(index) = self.flags.as_ref().and_then(|_| key.as_integer()) else {
            return Ok(false);
        };
        if self.set_flag_in_place(index, truth).is_some() {
            return Ok(true);
        }
        self.admits(key)?;
        let position = self.position(index);
        if !self.is_nearby(index) {
            return Ok(false);
        }
        if let Some(flags) = &mut self.flags {
            room.grow(&mut flags.0, position + 1)?;
        }
        self.count_new_at(position);
        if let Some(Flags(flags)) = self.flags.as_deref_mut() {
            flags.resize(flags.len().max(position + 1), None);
            flags[position] = Some(truth);
        }
        Ok(true)
    }
}
