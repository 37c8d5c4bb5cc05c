//! The innermost loop. It calls nothing, so all that it needs stays in the processor's registers.

use super::Plain;
use crate::pseudocode::compile::quick::{NEAR_REGISTERS, Near, Quick, QuickCall, QuickOp};
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::calls::MOST_CALLS;
use crate::pseudocode::machine::fast::numbers::{quotient, rest};
use crate::pseudocode::machine::state::Frame;

/// What only a few instructions need, behind one pointer.
pub struct Surroundings<'a> {
    pub calls: &'a [Option<QuickCall>],
    pub frames: &'a mut Vec<Frame>,
    pub top: usize,
    pub first_index: i64,
    /// The last step allowed.
    pub target: u64,
}

impl Surroundings<'_> {
    #[inline(always)]
    fn enter(&mut self, values: &mut Plain, frame: Frame) -> Option<()> {
        if self.frames.len() >= MOST_CALLS || self.frames.len() == self.frames.capacity() {
            return None;
        }
        self.top = values.enter(self.calls.get(frame.call as usize)?.as_ref()?, self.top)?;
        // Asking again shows the compiler that nothing is allocated.
        (self.frames.len() != self.frames.capacity()).then(|| self.frames.push(frame))
    }

    #[inline(always)]
    fn leave(&mut self, values: &mut Plain, from: Option<Near>) -> Option<u32> {
        let frame = self.frames.last()?;
        let call = self.calls.get(frame.call as usize)?.as_ref()?;
        values.leave(call, from, frame.parked_at)?;
        self.top = frame.parked_at;
        self.frames.pop().map(|_| call.resumes_at)
    }
}

/// Runs until no step is left or an instruction is declined. Gives the position and the steps left.
#[inline(never)]
pub fn sprint(
    values: &mut [Value; NEAR_REGISTERS],
    all: &[Quick],
    mut position: usize,
    mut steps_left: u64,
    around: &mut Surroundings,
) -> (usize, u64) {
    let mut values = Plain(values);
    while let Some(quick) = all.get(position) {
        macro_rules! jump_if {
            ($attempt:expr) => {
                match $attempt {
                    Some(true) => {
                        position = quick.target as usize;
                        steps_left -= quick.steps[1];
                    }
                    Some(false) => {
                        position += 1;
                        steps_left -= quick.steps[0];
                    }
                    None => break,
                }
            };
        }
        macro_rules! go_on {
            ($attempt:expr) => {
                jump_if!($attempt.map(|()| false))
            };
        }
        let others = || !quick.integers_only;
        let real = |result| others().then_some(result);
        match &quick.op {
            QuickOp::Copy(to, from) => go_on!(values.copy(*to, *from)),
            QuickOp::Offset(to, term) => go_on!(values.offset(*to, *term, others)),
            QuickOp::Add(on) => go_on!(values.compute(on, i64::checked_add, |a, b| real(a + b))),
            QuickOp::Subtract(on) => {
                go_on!(values.compute(on, i64::checked_sub, |a, b| real(a - b)))
            }
            QuickOp::Multiply(on) => {
                go_on!(values.compute(on, i64::checked_mul, |a, b| real(a * b)))
            }
            QuickOp::Divide(on) => go_on!(values.divide(on)),
            QuickOp::FloorDivide(on) => go_on!(values.compute(on, quotient, |_, _| None)),
            QuickOp::Modulo(on) => go_on!(values.compute(on, rest, |_, _| None)),
            QuickOp::Least(on) => go_on!(values.choose(on, [false, false, true])),
            QuickOp::Greatest(on) => go_on!(values.choose(on, [true, false, false])),
            QuickOp::Compare(on, holds) => go_on!(values.compare(on, holds)),
            QuickOp::Abs(to, from) => go_on!(values.abs(*to, *from)),
            QuickOp::Sqrt(to, from) => go_on!(values.sqrt(*to, *from)),
            QuickOp::Jump => jump_if!(Some(true)),
            QuickOp::JumpIf(test, expected) => jump_if!(values.is(*test, *expected)),
            QuickOp::JumpEqual(a, b) => jump_if!(values.test(*a, *b, [false, true, false])),
            QuickOp::JumpNotEqual(a, b) => jump_if!(values.test(*a, *b, [true, false, true])),
            QuickOp::JumpLess(a, b) => jump_if!(values.test(*a, *b, [true, false, false])),
            QuickOp::JumpLessOrEqual(a, b) => jump_if!(values.test(*a, *b, [true, true, false])),
            QuickOp::JumpWithin {
                register,
                low,
                width,
            } => jump_if!(values.is_within(*register, *low, *width)),
            QuickOp::JumpOnCell { cell, other, on } => {
                jump_if!(values.test_cell(cell, *other, on, &around.first_index))
            }
            QuickOp::ForStart(counter, state) => jump_if!(values.skips_count(*counter, *state)),
            QuickOp::ForNext(counter, state) => jump_if!(values.next_count(*counter, *state)),
            QuickOp::EachNext(variable, items, done) => {
                jump_if!(values.next_each(*variable, *items, *done))
            }
            QuickOp::Get(to, cell) => go_on!(values.get(*to, cell, others, &around.first_index)),
            QuickOp::Get2(to, row, column) => go_on!(values.get2(*to, row, column, others)),
            QuickOp::Set(cell, from) => go_on!(values.set(cell, from, others)),
            QuickOp::Set2(row, column, from) => go_on!(values.set2(row, column, from, others)),
            QuickOp::Swap(cell, other, swapped) => go_on!(values.swap(cell, *other, *swapped)),
            QuickOp::Length(to, base) => go_on!(values.length(*to, *base)),
            QuickOp::Append(base, from) => {
                go_on!(values.append(*base, *from))
            }
            QuickOp::IsEmpty(to, base) => go_on!(values.is_empty(*to, *base)),
            QuickOp::Remove(to, base, first) => go_on!(values.remove(*to, *base, *first)),
            QuickOp::Call(entry) => {
                let frame = Frame {
                    call: *entry,
                    return_to: quick.last + 1,
                    parked_at: around.top,
                    step: around.target - steps_left + 1,
                };
                jump_if!(around.enter(&mut values, frame).map(|()| true))
            }
            QuickOp::Return(from) => {
                let Some(resumes_at) = around.leave(&mut values, *from) else {
                    break;
                };
                position = resumes_at as usize;
                steps_left -= quick.steps[1];
            }
            QuickOp::Other => break,
        }
        if steps_left == 0 {
            break;
        }
    }
    (position, steps_left)
}
