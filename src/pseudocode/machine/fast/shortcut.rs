//! The common cases of the instructions that `plain` declines: texts, records and references.

use super::Registers;
use super::numbers::{quotient, rest};
use crate::pseudocode::compile::code::{Address, Op};
use crate::pseudocode::compile::quick::Quick;
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::operations::budget::Budget;
use crate::pseudocode::machine::operations::random::Random;
use crate::pseudocode::syntax::tree::Operator;

impl Registers<'_> {
    /// Does all that a quick instruction stands for, and says whether it jumps; or else gives
    /// the address of the first instruction that is left to do.
    #[inline(never)]
    pub fn shortcuts(
        mut self,
        quick: &Quick,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Result<bool, Address> {
        let mut address = quick.first;
        loop {
            let op = &self.code.instructions[address as usize].op;
            let jumps = self.shortcut(op, budget, random).ok_or(address)?;
            if address == quick.last {
                return Ok(jumps);
            }
            address += 1;
        }
    }

    #[inline(always)]
    fn shortcut(&mut self, op: &Op, budget: &mut Budget, random: &mut Random) -> Option<bool> {
        match *op {
            Op::JumpEqual { left, right, .. } => return Some(self.order(left, right)?.is_eq()),
            Op::JumpNotEqual { left, right, .. } => return Some(self.order(left, right)?.is_ne()),
            Op::JumpLess { left, right, .. } => return Some(self.order(left, right)?.is_lt()),
            Op::JumpLessOrEqual { left, right, .. } => {
                return Some(self.order(left, right)?.is_le());
            }
            Op::JumpIf { test, expected, .. } => {
                return Some(self.value(test)?.as_boolean()? == expected);
            }
            Op::EachNext {
                variable, state, ..
            } => return self.next_each(variable, state, self.integer(state + 1)?),
            Op::EachStart {
                variable, state, ..
            } => return Some(!self.next_each(variable, state, 0)?),

            Op::Move { to, from } => self.copy(to, from),
            Op::Check { to, from, rule } if self.suits(from, rule)? => self.copy(to, from),
            Op::Add { to, left, right } => self
                .compute(to, left, right, i64::checked_add, |a, b| a + b)
                .or_else(|| self.join(to, left, right, budget)),
            Op::Subtract { to, left, right } => {
                self.compute(to, left, right, i64::checked_sub, |a, b| a - b)
            }
            Op::Multiply { to, left, right } => {
                self.compute(to, left, right, i64::checked_mul, |a, b| a * b)
            }
            Op::Divide { to, left, right } => self.divide(to, left, right),
            Op::FloorDivide { to, left, right } => {
                self.compute(to, left, right, quotient, |_, _| f64::NAN)
            }
            Op::Modulo { to, left, right } => self.compute(to, left, right, rest, |_, _| f64::NAN),
            Op::Binary {
                operator: Operator::Power,
                to,
                left,
                right,
            } => self.power(to, left, right),
            Op::Compare {
                comparison,
                to,
                left,
                right,
            } => self.compare(comparison, to, left, right),
            Op::Builtin {
                builtin,
                to,
                arguments,
            } => self.builtin(builtin, to, arguments, budget, random),
            Op::NewArray { to, items } => self.new_array(to, items, budget),
            Op::Get { to, base, index } => self.get(to, base, index),
            Op::Get2 {
                to,
                base,
                row,
                column,
            } => self.get2(to, base, row, column),
            Op::Set { base, index, from } => self.set(base, index, from, budget),
            Op::Set2 {
                base,
                row,
                column,
                from,
            } => self.set2(base, row, column, from),
            Op::Length { to, base } => self.put_integer(to, self.length(base)?),
            Op::IsEmpty { to, base } => {
                let is_empty = self.array(base)?.is_empty();
                self.put(to, || Value::Boolean(is_empty))
            }
            Op::Append { base, path, from } => self.append(base, path, from, budget),
            Op::Remove {
                to,
                base,
                path,
                first,
            } => self.remove(to, base, path, first),
            _ => None,
        }
        .map(|()| false)
    }
}
