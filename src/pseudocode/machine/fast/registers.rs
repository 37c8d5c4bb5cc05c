//! Reading and writing registers.

use crate::pseudocode::compile::code::{Code, Entry, Kind, Purpose, Register};
use crate::pseudocode::machine::{Array, Value};

pub(super) struct Registers<'a> {
    pub values: &'a mut [Value],
    pub code: &'a Code,
}

/// The register's value, or that of the one that it stands for.
#[inline(always)]
pub(super) fn value_behind(values: &[Value], register: Register) -> Option<&Value> {
    match values.get(register as usize)? {
        Value::Slot(slot) => values.get(*slot as usize),
        value => Some(value),
    }
}

impl Registers<'_> {
    #[inline(always)]
    pub fn at(&self, register: Register) -> Option<&Value> {
        self.values.get(register as usize)
    }

    /// The register itself, or the one that it stands for.
    #[inline(always)]
    pub fn through(&self, register: Register) -> Option<usize> {
        Some(if let Value::Slot(slot) = self.at(register)? {
            *slot
        } else {
            register
        } as usize)
    }

    #[inline(always)]
    pub fn value(&self, register: Register) -> Option<&Value> {
        value_behind(self.values, register)
    }

    #[inline(always)]
    pub fn integer(&self, register: Register) -> Option<i64> {
        if let Value::Integer(integer) = self.at(register)? {
            Some(*integer)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn array(&self, register: Register) -> Option<&Array> {
        self.value(register)?.as_array()
    }

    /// Whether assigning a register is sure to succeed.
    #[inline(always)]
    pub fn is_direct(&self, register: Register) -> bool {
        self.at(register).is_some_and(|old| !old.is_reference())
    }

    #[inline(always)]
    pub fn put_integer(&mut self, register: Register, value: i64) -> Option<()> {
        match self.values.get_mut(register as usize)? {
            Value::Integer(old) => *old = value,
            _ => return self.put(register, || Value::Integer(value)),
        }
        Some(())
    }

    #[inline(always)]
    pub fn put(&mut self, register: Register, value: impl FnOnce() -> Value) -> Option<()> {
        let mut address = register as usize;
        if !self.at(register)?.is_plain() {
            address = self.destination(register)?;
        }
        self.values.get_mut(address)?.overwrite(value());
        Some(())
    }

    /// Where assigning a register writes.
    #[inline(never)]
    fn destination(&self, register: Register) -> Option<usize> {
        match self.at(register)? {
            Value::Slot(slot) if self.code.variable(register)?.by_reference => Some(*slot as usize),
            Value::Slot(_) | Value::Path(_) => None,
            _ => Some(register as usize),
        }
    }

    /// A temporary lets go of its text or array, so that it does not force a copy later.
    #[inline(always)]
    pub fn spend(&mut self, register: Register) {
        if let Some(held @ (Value::Array(_) | Value::Text(_))) =
            self.values.get_mut(register as usize)
            && matches!(self.code.registers[register as usize], Purpose::Temporary)
        {
            *held = Value::Unset;
        }
    }

    #[inline(always)]
    pub fn copy(&mut self, to: Register, from: Register) -> Option<()> {
        with_copy!(self.value(from)?, |copy| self.put(to, copy))?;
        if to != from {
            self.spend(from);
        }
        Some(())
    }

    /// Whether a declared type lets the value in as it is.
    #[inline(always)]
    pub fn suits(&self, from: Register, rule: Entry) -> Option<bool> {
        Some(
            match (&self.code.rules[rule as usize].kind, self.value(from)?) {
                (Kind::Integer | Kind::Real, Value::Integer(_))
                | (Kind::Real, Value::Real(_))
                | (Kind::Boolean, Value::Boolean(_)) => true,
                (Kind::Text, value) => value.is_text(),
                (Kind::Record, Value::Array(array)) => array.is_record(),
                _ => false,
            },
        )
    }
}
