//! The meaning of each instruction, in every case, with or without a record of the step.

use super::algobox::is_absent;
use super::operations::arguments::{is_empty, length};
use super::operations::arithmetic::{apply, negate, truth};
use super::operations::builtins::Builtins;
use super::operations::compare::{holds, refuse_spelled_boolean};
use super::operations::texts::{needs_space, print};
use super::operations::trap::{Trap, fault};
use super::record::Record;
use super::record::location;
use super::state::constant;
use super::value::Values;
use super::value::room::list_bytes;
use super::{Machine, Value};
use crate::engine::{Change, Detail, World};
use crate::pseudocode::compile::code::{Address, Code, Entry, Op, Purpose, Register};
use crate::pseudocode::compile::site::Form;
use crate::pseudocode::narrate::Seen;
use crate::pseudocode::syntax::tree::{Comparison, Operator};
use crate::source::Diagnostic;

/// The address to jump to, if any.
pub(super) type Flow = Result<Option<Address>, Trap>;

pub(super) struct Execution<'a> {
    pub machine: &'a mut Machine,
    pub code: &'a Code,
    pub world: &'a mut World,
    pub record: Option<&'a mut Record>,
    /// The registers of the machine that this one was copied from, whose memory counts too.
    pub beside: &'a [Value],
}

impl Execution<'_> {
    /// Each kind of warning is given once, at its first place.
    pub fn warn(&mut self, warning: Diagnostic) {
        if self
            .world
            .warnings
            .iter()
            .any(|given| given.title == warning.title)
        {
            return;
        }
        let site = &self.code.sites[self.machine.pc];
        let source = &self.code.sources[self.code.units[site.unit as usize].source as usize];
        self.world.warn(warning.at(source.excerpt(site.span)));
    }

    /// Runs the next instruction. On a trap, the machine stays on it.
    pub fn instruction(&mut self) -> Result<(), Trap> {
        let pc = self.machine.pc;
        let instruction = &self.code.instructions[pc];
        if self.is_detailed() {
            self.note_operands();
        }
        let jump = self.operation(instruction.op)?;
        // After a call or a return, it is too late to fail on this instruction.
        if self.machine.budget.room.0 < 0 && jump.is_none() && !self.code.sites[pc].silent {
            self.measure(&[], None)?;
        }
        let machine = &mut *self.machine;
        machine.pc = jump.map_or(pc + 1, |target| target as usize);
        if if jump.is_some() {
            instruction.step_on_jump
        } else {
            instruction.step
        } {
            machine.steps += 1;
            if let Some(Record { step, notes, .. }) = &mut self.record {
                let site = &self.code.sites[pc];
                step.test = site.outcomes[usize::from(jump.is_some())];
                step.location = location(self.code, site.unit);
                notes.role = Some(self.code.units[site.unit as usize].role);
            }
        }
        Ok(())
    }

    fn operation(&mut self, op: Op) -> Flow {
        use Comparison::*;
        let first_index = self.code.first_index.value();
        let (to, value) = match op {
            Op::Move { to, from } => (to, self.consume(from)?),
            Op::Load {
                to,
                constant: entry,
            } => (to, constant(self.code, entry)),
            Op::Check { to, from, rule } => {
                let value = self.consume(from)?;
                let value = self.check(value, &self.code.rules[rule as usize])?;
                (to, value)
            }
            Op::Keep { to, from } => {
                let value = self
                    .machine
                    .peek(from as usize)
                    .filter(|value| !value.is_shared());
                (to, value.unwrap_or_default())
            }
            Op::Clear { to } => (to, Value::Unset),

            Op::Add { to, left, right } => (to, self.binary(Operator::Add, to, left, right)?),
            Op::Subtract { to, left, right } => {
                (to, self.binary(Operator::Subtract, to, left, right)?)
            }
            Op::Multiply { to, left, right } => {
                (to, self.binary(Operator::Multiply, to, left, right)?)
            }
            Op::Divide { to, left, right } => (to, self.binary(Operator::Divide, to, left, right)?),
            Op::FloorDivide { to, left, right } => {
                (to, self.binary(Operator::FloorDivide, to, left, right)?)
            }
            Op::Modulo { to, left, right } => (to, self.binary(Operator::Modulo, to, left, right)?),
            Op::Binary {
                operator,
                to,
                left,
                right,
            } => (to, self.binary(operator, to, left, right)?),
            Op::Compare {
                comparison,
                to,
                left,
                right,
            } => (to, Value::Boolean(self.compare(comparison, left, right)?)),
            Op::Matches {
                to,
                subject,
                pattern,
            } => match (self.value(subject)?, self.consume(pattern)?) {
                (_, condition @ Value::Boolean(_)) => (to, condition),
                (subject, pattern) => (to, Value::Boolean(self.holds(Equal, [subject, pattern])?)),
            },
            Op::Negate { to, from } => (to, negate(&self.value(from)?, &mut self.machine.budget)?),

            Op::Jump { target } => return Ok(Some(target)),
            Op::JumpIf {
                test,
                expected,
                target,
            } => {
                return Ok((truth(&self.value(test)?)? == expected).then_some(target));
            }
            Op::JumpEqual {
                left,
                right,
                target,
            } => return self.jump(Equal, left, right, target),
            Op::JumpNotEqual {
                left,
                right,
                target,
            } => return self.jump(NotEqual, left, right, target),
            Op::JumpLess {
                left,
                right,
                target,
            } => return self.jump(Less, left, right, target),
            Op::JumpLessOrEqual {
                left,
                right,
                target,
            } => return self.jump(LessOrEqual, left, right, target),
            Op::JumpUnset { variable, target } => {
                return Ok(self
                    .machine
                    .peek(variable as usize)
                    .is_none()
                    .then_some(target));
            }
            Op::ForStart {
                counter,
                state,
                target,
            } => return Ok((!self.start_count(counter, state)?).then_some(target)),
            Op::ForNext {
                counter,
                state,
                target,
            } => return Ok(self.next_count(counter, state)?.then_some(target)),
            Op::EachStart {
                variable,
                state,
                target,
            } => return Ok((!self.start_each(variable, state)?).then_some(target)),
            Op::EachNext {
                variable,
                state,
                target,
            } => return Ok(self.next_each(variable, state)?.then_some(target)),

            Op::NewArray { to, items } => {
                let items = self.consume_all(items)?.into_vec();
                self.machine.budget.note(list_bytes(items.capacity()))?;
                (to, Value::list(items, first_index))
            }
            Op::Unpack {
                to,
                from,
                position,
                count,
            } => (to, unpack(&self.value(from)?, position, count)?),
            Op::Get { to, base, index } => (to, self.get(base, &[index])?),
            Op::Get2 {
                to,
                base,
                row,
                column,
            } => (to, self.get(base, &[row, column])?),
            Op::GetPath { to, base, path } => (to, self.get(base, self.code.list(path))?),
            Op::Remove {
                to,
                base,
                path,
                first,
            } => (to, self.remove(base, self.code.list(path), first)?),
            Op::Length { to, base } => (to, Value::Integer(length(&self.value(base)?)?)),
            Op::IsEmpty { to, base } => (to, Value::Boolean(is_empty(&self.value(base)?)?)),
            Op::Builtin {
                builtin,
                to,
                arguments,
            } => {
                let mut arguments = self.consume_all(arguments)?;
                (
                    to,
                    self.with_room(&mut arguments, |it, given| {
                        it.builtins().call(builtin, given)
                    })?,
                )
            }
            Op::EndOfFile { to, file } => (to, Value::Boolean(self.is_at_end(file)?)),
            Op::Call { call } => return self.enter(call),
            Op::Return { from } => return self.leave(from),
            _ => return self.effect(op).map(|()| None),
        };
        self.assign(to, value)?;
        Ok(None)
    }

    /// The instructions that neither jump nor give a value.
    fn effect(&mut self, op: Op) -> Result<(), Trap> {
        match op {
            Op::Set { base, index, from } => self.set(base, &[index], from),
            Op::Set2 {
                base,
                row,
                column,
                from,
            } => self.set(base, &[row, column], from),
            Op::SetFrom { base, index, from } => self.set_from(base, index, from),
            Op::SetPath { base, path, from } => self.set(base, self.code.list(path), from),
            Op::Append { base, path, from } => self.append(base, self.code.list(path), from),
            Op::Declare {
                variable,
                blueprint,
                resize,
            } => self.declare(variable, &self.code.blueprints[blueprint as usize], resize),
            Op::Write { values, ends_line } => self.write(values, ends_line),
            Op::Read { reading } => self.read(&self.code.readings[reading as usize]),
            Op::Open { file, path } => self.open(file, path),
            Op::Close { file } => self.close(file),
            Op::Unknown { failure } => Err(self.code.failures[failure as usize].clone().into()),
            _ => Ok(()),
        }
    }

    fn builtins(&mut self) -> Builtins<'_> {
        let Machine {
            budget,
            random,
            layouts,
            ..
        } = self.machine;
        Builtins {
            budget,
            random,
            layouts,
            first_index: self.code.first_index,
        }
    }

    /// An operand's value. A temporary lets go of it, so that it does not force a copy later;
    /// but not between steps, where an instruction that fails is run again.
    #[inline]
    pub fn consume(&mut self, register: Register) -> Result<Value, Trap> {
        let slot = &mut self.machine.registers[register as usize];
        if matches!(slot, Value::Array(_) | Value::Text(_))
            && matches!(self.code.registers[register as usize], Purpose::Temporary)
            && !self.code.sites[self.machine.pc].silent
        {
            return Ok(std::mem::take(slot));
        }
        self.value(register)
    }

    fn consume_all(&mut self, list: Entry) -> Result<Values, Trap> {
        let mut values = Values::new();
        for register in self.code.list(list) {
            values.push(self.consume(*register)?);
        }
        Ok(values)
    }

    fn binary(
        &mut self,
        operator: Operator,
        to: Register,
        left: Register,
        right: Register,
    ) -> Result<Value, Trap> {
        let (first, second) = (self.consume(left)?, self.consume(right)?);
        // The variable is about to be overwritten: letting go of it lets its text grow in place.
        if matches!(first, Value::Text(_) | Value::Array(_)) {
            if self.code.sites[self.machine.pc].consumes_left {
                self.release(left);
            } else if self.code.variable(to).is_some() && !self.code.sites[self.machine.pc].silent {
                self.release(to);
            }
        }
        let first_index = self.code.first_index.value();
        self.with_room(&mut [first, second], |it, sides| {
            let (left, right) = sides.split_at_mut(1);
            apply(
                operator,
                &mut left[0],
                &right[0],
                first_index,
                &mut it.machine.budget,
            )
        })
    }

    fn holds(&mut self, comparison: Comparison, mut sides: [Value; 2]) -> Result<bool, Trap> {
        self.with_room(&mut sides, |it, sides| {
            holds(comparison, &sides[0], &sides[1], &mut it.machine.budget)
        })
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        left: Register,
        right: Register,
    ) -> Result<bool, Trap> {
        let (left, right) = (self.consume(left)?, self.consume(right)?);
        let is_order = !matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        if is_order && (is_absent(&left) || is_absent(&right)) {
            return Ok(self.code.sites[self.machine.pc].jumps_if_unordered);
        }
        refuse_spelled_boolean(&left, &right)?;
        self.holds(comparison, [left, right])
    }

    fn jump(
        &mut self,
        comparison: Comparison,
        left: Register,
        right: Register,
        target: Address,
    ) -> Flow {
        Ok(self.compare(comparison, left, right)?.then_some(target))
    }

    fn write(&mut self, values: Entry, ends_line: bool) -> Result<(), Trap> {
        let mut values = self.consume_all(values)?;
        self.check_digits(&values);
        let text = self.with_room(&mut values, |it, values| {
            let mut text = String::with_capacity(128);
            for (position, value) in values.iter().enumerate() {
                if position > 0 && needs_space(&values[position - 1], value) {
                    text.push(' ');
                }
                print(value, &mut text, &mut it.machine.budget)?;
            }
            text.extend(ends_line.then_some('\n'));
            // Keeping the line makes a copy of it.
            it.machine.budget.room.take(text.len())?;
            Ok(text)
        })?;
        self.world.print(self.machine.printed, &text);
        self.machine.printed += text.len();
        if let Some(record) = &mut self.record {
            record.step.output = text;
        }
        Ok(())
    }

    pub fn is_detailed(&self) -> bool {
        self.record
            .as_ref()
            .is_some_and(|record| record.detail == Detail::Full)
    }

    fn note_operands(&mut self) {
        let site = &self.code.sites[self.machine.pc];
        for operand in site
            .operands
            .iter()
            .filter(|operand| operand.form != Form::Container)
        {
            let Some(value) = self.machine.peek(operand.register as usize) else {
                continue;
            };
            self.note(Change::Read, operand.register, &[], &value);
            if let Some(record) = &mut self.record {
                let (span, form, is_index) = (operand.span, operand.form, operand.is_index);
                record.notes.seen.push(Seen {
                    span,
                    form,
                    is_index,
                    value: value.abridged().outside(),
                });
            }
        }
    }
}

fn unpack(whole: &Value, position: u32, count: u32) -> Result<Value, Trap> {
    let array = whole
        .as_array()
        .filter(|array| array.len() == count as usize && !array.is_dictionary());
    let item = array.and_then(|array| array.entries().nth(position as usize));
    item.map(|(_, item)| item.clone()).ok_or_else(|| {
        fault(format!(
            "il faut {count} valeurs à répartir, et non {}",
            whole.described()
        ))
        .into()
    })
}
