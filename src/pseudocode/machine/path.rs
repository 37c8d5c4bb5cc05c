//! Following a register and its indices to a cell, through the references that parameters hold.

use std::rc::Rc;

use super::operations::budget::Budget;
use super::operations::trap::{Trap, fault};
use super::value::Values;
use super::value::array::Miss;
use super::value::room::text_bytes;
use super::{Array, Machine, Value};
use crate::engine::{Place, Root};

/// What a register stands for: another register, and indices into it.
pub(super) fn referent(registers: &[Value], register: usize) -> (usize, &[Value]) {
    match &registers[register] {
        Value::Slot(slot) => (*slot as usize, &[]),
        Value::Path(path) => (path.slot as usize, &path.keys),
        _ => (register, &[]),
    }
}

/// Follows indices from a value. On a miss: how many were followed, and into what.
pub(super) fn follow(
    start: &Value,
    keys: &[Value],
    first_index: i64,
) -> Result<Value, (usize, Miss, Value)> {
    let mut current = start;
    for (depth, key) in keys.iter().enumerate() {
        let missed = |miss| (depth, miss, current.clone());
        current = match current {
            Value::Array(array) => array.read(key).map_err(missed)?,
            Value::Blank => current,
            _ => {
                let letters = current.letters().ok_or_else(|| missed(Miss::NotAnArray))?;
                let position = letter_position(letters, key, first_index).map_err(missed)?;
                let letter = Value::Letter(letters[position]);
                let rest = follow(&letter, &keys[depth + 1..], first_index);
                return rest.map_err(|(more, miss, value)| (depth + 1 + more, miss, value));
            }
        };
    }
    Ok(current.clone())
}

fn letter_position(letters: &[char], key: &Value, first_index: i64) -> Result<usize, Miss> {
    let wrong = if matches!(key, Value::Field(_)) {
        Miss::NoField
    } else {
        Miss::WrongIndex
    };
    let position = usize::try_from(key.as_integer().ok_or(wrong)?.saturating_sub(first_index));
    position
        .ok()
        .filter(|position| *position < letters.len())
        .ok_or(Miss::Outside)
}

/// Why a write did not reach its cell.
pub(super) enum Blocked {
    Miss(usize, Miss),
    Trap(Trap),
}

/// The cell to write, with the open arrays and records on the way made if need be.
pub(super) fn descend<'v>(
    start: &'v mut Value,
    keys: &[Value],
    budget: &mut Budget,
) -> Result<&'v mut Value, Blocked> {
    let mut current = start;
    for (depth, key) in keys.iter().enumerate() {
        current = container(current, key, depth, budget)?
            .write(key, &mut budget.room)
            .map_err(|miss| Blocked::Miss(depth, miss))?;
    }
    Ok(current)
}

/// The array to write a cell into.
fn container<'v>(
    value: &'v mut Value,
    key: &Value,
    depth: usize,
    budget: &mut Budget,
) -> Result<&'v mut Array, Blocked> {
    if matches!(value, Value::Unset | Value::Blank) {
        budget.allocate_cells(4).map_err(Blocked::Trap)?;
        *value = Value::Array(Rc::new(match key {
            Value::Field(_) => Array::open_record(),
            _ => Array::open(),
        }));
    }
    match value {
        Value::Array(array) => budget.own(array).map_err(Blocked::Trap),
        _ => Err(Blocked::Miss(depth, Miss::NotAnArray)),
    }
}

impl Machine {
    /// The value in a register or behind it, if it has one.
    pub(super) fn peek(&self, register: usize) -> Option<Value> {
        let (slot, keys) = referent(&self.registers, register);
        let value = follow(&self.registers[slot], keys, self.code.first_index.value());
        value.ok().filter(|value| !value.is_unset())
    }

    pub(super) fn place(&self, register: usize, keys: &[Value]) -> Place {
        let (slot, prefix) = referent(&self.registers, register);
        let (owner, slot) = self.identify(slot);
        Place {
            root: Root::Variable { owner, slot },
            path: prefix.iter().chain(keys).map(Value::outside).collect(),
        }
    }

    /// Writes the variable or cell that a register stands for.
    pub(super) fn store(
        &mut self,
        register: usize,
        keys: &[Value],
        value: Value,
    ) -> Result<(), Trap> {
        let first_index = self.code.first_index.value();
        let (slot, path) = self.full_path(register, keys);
        let Some((last, parents)) = path.split_last() else {
            self.registers[slot] = value;
            return Ok(());
        };
        let written =
            descend(&mut self.registers[slot], parents, &mut self.budget).and_then(|parent| {
                let deeper = |blocked| match blocked {
                    Blocked::Miss(_, miss) => Blocked::Miss(parents.len(), miss),
                    trap => trap,
                };
                if parent.is_text() {
                    return set_letter(parent, last, &value, first_index, &mut self.budget)
                        .map_err(deeper);
                }
                container(parent, last, parents.len(), &mut self.budget)?
                    .set(last, value, &mut self.budget.room)
                    .map_err(|miss| Blocked::Miss(parents.len(), miss))
            });
        written.map_err(|blocked| self.blocked(register, keys, blocked))
    }

    pub(super) fn full_path(&self, register: usize, keys: &[Value]) -> (usize, Values) {
        let (slot, prefix) = referent(&self.registers, register);
        (slot, prefix.iter().chain(keys).cloned().collect())
    }

    pub(super) fn blocked(&self, register: usize, keys: &[Value], blocked: Blocked) -> Trap {
        match blocked {
            Blocked::Trap(trap) => trap,
            Blocked::Miss(_, Miss::NoRoom) => Trap::Full(None),
            Blocked::Miss(depth, miss) => {
                let (slot, path) = self.full_path(register, keys);
                let first_index = self.code.first_index.value();
                let container = follow(&self.registers[slot], &path[..depth], first_index);
                self.missed(slot, &path[..=depth], miss, &container.unwrap_or_default())
                    .into()
            }
        }
    }
}

fn set_letter(
    text: &mut Value,
    key: &Value,
    value: &Value,
    first_index: i64,
    budget: &mut Budget,
) -> Result<(), Blocked> {
    let letters = text.letters().unwrap_or_default();
    let position =
        letter_position(letters, key, first_index).map_err(|miss| Blocked::Miss(0, miss))?;
    let Value::Letter(letter) = value else {
        let title = format!(
            "une case d'un texte reçoit un seul caractère, pas {}",
            value.described()
        );
        return Err(Blocked::Trap(fault(title).into()));
    };
    match text {
        Value::Text(letters) => {
            if Rc::strong_count(letters) > 1 {
                let bytes = text_bytes(letters.len());
                budget
                    .replace(letters, bytes, bytes)
                    .map_err(Blocked::Trap)?;
            }
            Rc::make_mut(letters)[position] = *letter;
        }
        _ => *text = value.clone(),
    }
    Ok(())
}
