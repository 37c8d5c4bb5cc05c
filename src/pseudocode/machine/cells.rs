//! The instructions that read and write variables and cells.

use std::rc::Rc;

use super::execute::Execution;
use super::missing::cell_name;
use super::operations::arguments::expected;
use super::operations::arithmetic::{apply, members};
use super::operations::compare::weight;
use super::operations::trap::{Trap, fault};
use super::path::{descend, follow, referent};
use super::record::Record;
use super::value::Values;
use super::value::array::Miss;
use super::value::room::{NoRoom, Room};
use super::{Array, Machine, Value};
use crate::engine::{Access, Change};
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::syntax::tree::Operator;
use crate::source::Diagnostic;

impl Execution<'_> {
    #[inline]
    pub fn value(&self, register: Register) -> Result<Value, Trap> {
        match &self.machine.registers[register as usize] {
            Value::Unset | Value::Slot(_) | Value::Path(_) => self.lookup(register, &[]),
            value => Ok(value.clone()),
        }
    }

    pub fn lookup(&self, register: Register, keys: &[Value]) -> Result<Value, Trap> {
        let machine = &*self.machine;
        let (slot, prefix) = referent(&machine.registers, register as usize);
        if machine.registers[slot].is_unset() {
            return match (self.is_open(register), keys.is_empty() && prefix.is_empty()) {
                (false, _) => Err(Trap::Operand(register, machine.no_value(register))),
                (true, true) => Ok(Value::Array(Rc::new(Array::open()))),
                (true, false) => Ok(Value::Blank),
            };
        }
        let joined;
        let path = if prefix.is_empty() {
            keys
        } else {
            joined = machine.full_path(register as usize, keys).1;
            &joined
        };
        follow(
            &machine.registers[slot],
            path,
            self.code.first_index.value(),
        )
        .map_err(|(depth, miss, container)| {
            machine
                .missed(slot, &path[..=depth], miss, &container)
                .into()
        })
    }

    /// Whether a variable without a value is an open array, under its name here or its own.
    fn is_open(&self, register: Register) -> bool {
        let (_, own) = self
            .machine
            .identify(referent(&self.machine.registers, register as usize).0);
        [register, own].iter().any(|name| {
            self.code
                .variable(*name)
                .is_some_and(|variable| variable.open)
        })
    }

    pub fn keys(&mut self, path: &[Register]) -> Result<Values, Trap> {
        let mut keys = Values::new();
        for register in path {
            let key = self.value(*register)?;
            self.machine.budget.charge(weight(&key))?;
            keys.push(key);
        }
        Ok(keys)
    }

    fn writes_through(&self, register: Register) -> bool {
        self.machine.registers[register as usize].is_reference()
            && self
                .code
                .variable(register)
                .is_some_and(|variable| variable.by_reference)
    }

    /// Assigning an unmarked parameter as a whole leaves the caller's array alone.
    #[inline]
    pub fn assign(&mut self, register: Register, value: Value) -> Result<(), Trap> {
        let noted = self.record.is_some().then(|| value.clone());
        if self.writes_through(register) {
            self.store(register as usize, &[], value)?;
        } else {
            self.machine.registers[register as usize] = value;
        }
        if let Some(value) = noted {
            self.note(Change::Set, register, &[], &value);
        }
        Ok(())
    }

    /// Drops the value of a variable that the step is about to assign.
    pub fn release(&mut self, register: Register) {
        match self.machine.registers[register as usize] {
            Value::Slot(slot) if self.writes_through(register) => {
                self.machine.registers[slot as usize] = Value::Unset
            }
            Value::Text(_) | Value::Array(_) => {
                self.machine.registers[register as usize] = Value::Unset
            }
            _ => {}
        }
    }

    pub fn get(&mut self, base: Register, path: &[Register]) -> Result<Value, Trap> {
        let keys = self.keys(path)?;
        if let Some(absent) = self.absent_term(base, &keys) {
            return Ok(absent);
        }
        let value = self.lookup(base, &keys)?;
        self.note(Change::Read, base, &keys, &value);
        Ok(value)
    }

    pub fn store(&mut self, register: usize, keys: &[Value], value: Value) -> Result<(), Trap> {
        self.with_room(&mut [value], |it, value| {
            it.machine.store(register, keys, value[0].clone())
        })
    }

    pub fn set(&mut self, base: Register, path: &[Register], from: Register) -> Result<(), Trap> {
        let (keys, value) = (self.keys(path)?, self.consume(from)?);
        self.note(Change::Set, base, &keys, &value);
        self.store(base as usize, &keys, value)
    }

    pub fn set_from(
        &mut self,
        base: Register,
        index: Register,
        from: Register,
    ) -> Result<(), Trap> {
        let (mut keys, terms) = (self.keys(&[index])?, self.consume(from)?);
        let one = Value::Integer(1);
        for (position, term) in members(&terms, &mut self.machine.budget)?.enumerate() {
            if position > 0 {
                keys[0] = apply(
                    Operator::Add,
                    &mut keys[0].clone(),
                    &one,
                    0,
                    &mut self.machine.budget,
                )?;
            }
            self.note(Change::Set, base, &keys, &term);
            self.store(base as usize, &keys, term)?;
        }
        Ok(())
    }

    /// Runs `change` on the array at a place. A cell never written is an empty array.
    fn change_array<T>(
        &mut self,
        base: Register,
        keys: &[Value],
        change: impl FnOnce(&mut Array, &mut Room) -> Result<T, NoRoom>,
    ) -> Result<T, Trap> {
        let first_index = self.code.first_index.value();
        let (slot, path) = self.machine.full_path(base as usize, keys);
        if self.machine.registers[slot].is_unset() && path.is_empty() {
            if !self.is_open(base) {
                let name = self.machine.name_of(base as usize);
                let error = fault(format!("le tableau {name} n'existe pas encore"));
                return Err(Trap::Operand(
                    base,
                    error.hint(format!("le créer d'abord : {name} ← []")),
                ));
            }
            self.machine.registers[slot] = Value::Array(Rc::new(Array::open()));
        }
        let Machine {
            registers, budget, ..
        } = self.machine;
        let target = match descend(&mut registers[slot], &path, budget) {
            Ok(target) => target,
            Err(blocked) => return Err(self.machine.blocked(base as usize, keys, blocked)),
        };
        if matches!(target, Value::Blank) {
            budget.allocate_cells(0)?;
            *target = Value::list(Vec::new(), first_index);
        }
        match target {
            Value::Array(array) if !array.is_record() => {
                Ok(change(budget.own(array)?, &mut budget.room)?)
            }
            other => Err(expected("un tableau", other)),
        }
    }

    pub fn append(
        &mut self,
        base: Register,
        path: &[Register],
        from: Register,
    ) -> Result<(), Trap> {
        let (mut keys, item) = (self.keys(path)?, self.consume(from)?);
        let first_index = self.code.first_index.value();
        let push = |array: &mut Array, room: &mut Room| match array.push(
            item.clone(),
            first_index,
            room,
        ) {
            Err(Miss::NoRoom) => Err(NoRoom),
            pushed => Ok(pushed),
        };
        let index = self.with_room(&mut [item.clone()], |it, _| {
            it.change_array(base, &keys, push)
        })?;
        let index = index.map_err(|_| {
            fault("ce tableau est plein").hint("le déclarer plus grand, ou sans taille")
        })?;
        keys.push(Value::Integer(index));
        self.note(Change::Append, base, &keys, &item);
        Ok(())
    }

    pub fn remove(
        &mut self,
        base: Register,
        path: &[Register],
        first: bool,
    ) -> Result<Value, Trap> {
        let mut keys = self.keys(path)?;
        let remove = |array: &mut Array, room: &mut Room| {
            let index = if first {
                array.first_index()
            } else {
                array.last_index()
            };
            Ok((array.is_dictionary(), index, array.remove(first, room)?))
        };
        let removed = self.with_room(&mut [], |it, _| it.change_array(base, &keys, remove))?;
        let (is_dictionary, index, item) = removed;
        if is_dictionary {
            let title = "ce dictionnaire sert de file ou de pile : ses valeurs sont prises dans l'ordre des clés, qui sont perdues";
            self.warn(
                Diagnostic::warning(title)
                    .hint("pour une file ou une pile, partir d'une liste : F ← []"),
            );
        }
        let item = item.ok_or_else(|| {
            let name = cell_name(&self.machine.name_of(base as usize), &keys);
            let kind = if first { "file" } else { "pile" };
            fault(format!(
                "la {kind} {name} est vide : il n'y a rien à en retirer"
            ))
            .hint(format!("vérifier d'abord : si non est_vide({name})"))
        })?;
        keys.push(Value::Integer(index));
        self.note(Change::Remove, base, &keys, &item);
        Ok(item)
    }

    /// Adds an access to the record of the step, if there is one and the register is a variable.
    #[inline]
    pub fn note(&mut self, change: Change, register: Register, keys: &[Value], value: &Value) {
        if self.record.is_none() || (change == Change::Read && !self.is_detailed()) {
            return;
        }
        if let (Some(Record { step, .. }), Some(variable)) =
            (&mut self.record, self.code.variable(register))
        {
            let (name, place) = (
                variable.name.written.clone(),
                self.machine.place(register as usize, keys),
            );
            let access = Access {
                name,
                index: keys.iter().map(Value::outside).collect(),
                place,
                value: match change {
                    Change::Read => value.abridged().outside(),
                    _ => value.outside(),
                },
                change,
            };
            if change == Change::Read {
                &mut step.reads
            } else {
                &mut step.writes
            }
            .push(access);
        }
    }
}
