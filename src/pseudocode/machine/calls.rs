//! Entering and leaving routines, and finding the registers of each call in progress.

use std::ops::Range;
use std::rc::Rc;

use super::execute::{Execution, Flow};
use super::operations::trap::{Trap, fault};
use super::path::referent;
use super::record::Record;
use super::state::Frame;
use super::value::{Reference, Values};
use super::{Machine, Value};
use crate::engine::{Cause, Change, StepKind};
use crate::pseudocode::compile::code::{Argument, Call, Entry, Passing, Register};

use crate::pseudocode::compile::site::Role;

pub(super) const MOST_CALLS: usize = 10_000;

/// Exchanges a frame with the registers at `parked_at`, which parks it or brings it back.
#[inline(always)]
pub(super) fn exchange(registers: &mut [Value], frame: &Range<Register>, parked_at: usize) {
    if !frame.is_empty() {
        let (fixed, parked) = registers.split_at_mut(parked_at);
        let frame = &mut fixed[frame.start as usize..frame.end as usize];
        for (register, place) in frame.iter_mut().zip(parked) {
            std::mem::swap(register, place);
        }
    }
}

/// Where one of the caller's registers is, once the call has parked them at `parked_at`.
#[inline(always)]
pub(super) fn relocated(call: &Call, register: Register, parked_at: usize) -> usize {
    if call.parked.contains(&register) {
        parked_at + (register - call.parked.start) as usize
    } else {
        register as usize
    }
}

/// Clears the callee's registers and brings back the caller's.
#[inline(always)]
pub(super) fn unwind(registers: &mut [Value], call: &Call, parked_at: usize) {
    for register in &mut registers[call.callee.start as usize..call.callee.end as usize] {
        register.overwrite(Value::Unset);
    }
    exchange(registers, &call.parked, parked_at);
}

impl Machine {
    /// The number of calls in progress.
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The fixed registers of the routine running at a depth; none for the main program, at 0.
    pub(super) fn frame_registers(&self, depth: usize) -> Range<Register> {
        let frame = self.frames.get(depth.wrapping_sub(1));
        frame.map_or(0..0, |frame| {
            self.code.calls[frame.call as usize].callee.clone()
        })
    }

    /// Where a register of the routine running at a depth is now.
    pub(super) fn address(&self, depth: usize, register: Register) -> usize {
        match self.frames.get(depth) {
            Some(inner) => relocated(
                &self.code.calls[inner.call as usize],
                register,
                inner.parked_at,
            ),
            None => register as usize,
        }
    }

    /// The call that an address belongs to (by its step), and its fixed register.
    pub(super) fn identify(&self, address: usize) -> (u64, Register) {
        let call = |frame: &Frame| &self.code.calls[frame.call as usize];
        let register = address as Register;
        if register < self.code.constants_end {
            return (0, register);
        }
        if address < self.code.registers.len() {
            let owner = self
                .frames
                .iter()
                .rev()
                .find(|frame| call(frame).callee.contains(&register));
            return (owner.map_or(0, |frame| frame.step), register);
        }
        match &self.frames[..self
            .frames
            .partition_point(|frame| frame.parked_at <= address)]
        {
            [.., owner, parker] => (
                owner.step,
                call(parker).parked.start + (address - parker.parked_at) as Register,
            ),
            _ => (0, register),
        }
    }
}

impl Execution<'_> {
    pub fn enter(&mut self, entry: Entry) -> Flow {
        let call = &self.code.calls[entry as usize];
        if self.machine.depth() >= MOST_CALLS {
            let error = fault("plus de 10 000 appels sont en cours, les uns dans les autres")
                .hint("une fonction récursive doit avoir un cas d'arrêt, et chaque appel doit s'en rapprocher");
            return Err(Trap::Failed(Cause::Limit, error));
        }
        let mut values = Values::new();
        for argument in &call.arguments {
            values.push(self.argument(call, argument)?);
        }
        let parked_at = self.machine.top;
        let top = parked_at + call.parked.len();
        if top > self.machine.registers.len() {
            let length = top + (top - self.code.registers.len()) / 8;
            self.with_room(&mut values, |it, _| {
                Ok(it
                    .machine
                    .budget
                    .room
                    .grow(&mut it.machine.registers, length)?)
            })?;
            self.machine.registers.resize(length, Value::Unset);
        }
        let machine = &mut *self.machine;
        machine.budget.charge(call.callee.len() / 4)?;
        machine.top = top;
        exchange(&mut machine.registers, &call.parked, parked_at);
        let return_to = machine.pc as u32 + 1;
        machine.frames.push(Frame {
            call: entry,
            return_to,
            parked_at,
            step: machine.steps + 1,
        });
        for (register, value) in call.callee.clone().zip(values) {
            if !value.is_reference() {
                self.assign(register, value)?;
            } else {
                self.machine.registers[register as usize] = value;
            }
        }
        if let Some(Record { step, .. }) = &mut self.record {
            let active = self.machine.call_at(self.machine.depth() - 1);
            step.kind = StepKind::Call {
                name: active.name,
                arguments: active.arguments,
            };
        }
        Ok(Some(call.entry))
    }

    fn argument(&mut self, call: &Call, argument: &Argument) -> Result<Value, Trap> {
        let Argument {
            base,
            path,
            passing,
            early,
        } = *argument;
        if passing == Passing::Value {
            return self.consume(base);
        }
        if let Some(early) =
            early.filter(|early| !self.machine.registers[*early as usize].is_unset())
        {
            return self.consume(early);
        }
        let keys = self.keys(path.map_or(&[], |path| self.code.list(path)))?;
        let (slot, prefix) = referent(&self.machine.registers, base as usize);
        let is_whole = keys.is_empty() && prefix.is_empty();
        let may_be_made =
            passing == Passing::Fillable && is_whole && self.machine.registers[slot].is_unset();
        let reference = {
            let slot = relocated(call, slot as Register, self.machine.top) as u32;
            if is_whole {
                Value::Slot(slot)
            } else {
                Value::Path(Rc::new(Reference {
                    slot,
                    keys: [prefix, &keys].concat(),
                }))
            }
        };
        if passing == Passing::Reference || may_be_made {
            return Ok(reference);
        }
        let value = self.lookup(base, &keys)?;
        if !keys.is_empty() {
            self.note(Change::Read, base, &keys, &value);
        }
        Ok(if value.is_shared() { reference } else { value })
    }

    pub fn leave(&mut self, from: Option<Register>) -> Flow {
        let Some(&frame) = self.machine.frames.last() else {
            return Ok(None);
        };
        let call = &self.code.calls[frame.call as usize];
        let name = &self.code.routines[call.routine as usize].name.written;
        let value = match from {
            // A result that was never assigned matters only to a caller that uses it.
            Some(from) if call.needs_value || !self.is_implicit_result(from) => {
                Some(self.consume(from)?)
            }
            Some(from) => self.machine.peek(from as usize),
            None if call.needs_value => {
                let caller = self.machine.call_at(self.machine.depth() - 1).from;
                let span = self.code.sites[frame.return_to as usize - 1].span;
                let error = fault(format!("{name} se termine sans renvoyer de valeur"));
                let error = error
                    .at(caller.source.excerpt(span))
                    .label("sa valeur est attendue ici");
                return Err(error
                    .hint("chaque chemin dans la fonction doit finir par « renvoyer … »")
                    .into());
            }
            None => None,
        };
        if let Some(Record { step, .. }) = &mut self.record {
            step.kind = StepKind::Return {
                name: name.clone(),
                value: value.as_ref().map(Value::outside),
            };
        }
        let machine = &mut *self.machine;
        machine.frames.pop();
        machine.top = frame.parked_at;
        unwind(&mut machine.registers, call, frame.parked_at);
        if let Some(result) = call.result {
            machine.registers[result as usize] = value.unwrap_or_default();
        }
        Ok(Some(frame.return_to))
    }

    fn is_implicit_result(&self, from: Register) -> bool {
        let unit = &self.code.units[self.code.sites[self.machine.pc].unit as usize];
        unit.role == Role::Return(None) && self.code.variable(from).is_some()
    }
}
