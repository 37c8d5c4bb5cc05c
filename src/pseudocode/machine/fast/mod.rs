//! The loop that runs, and its two ways of sparing `execute` an instruction.
//!
//! `plain` does the quick instructions on values that own no memory, and calls nothing. What it
//! declines goes to `shortcut`, one instruction at a time, and what that declines to `execute`.
//! Either gives up having changed nothing, so it can only ever be a faster way to the same state.

/// Runs `$body` with a maker of copies of a value, or gives up on no value. It stands once for each
/// type, so that the copy is written straight to its place: building it on the stack first
/// stalls the processor.
macro_rules! with_copy {
    ($source:expr, |$copy:ident| $body:expr) => {
        with_copy!($source, $copy, $body, Integer, Real, Boolean, Letter)
    };
    ($source:expr, $copy:ident, $body:expr, $($plain:ident),*) => {
        match *$source {
            $(Value::$plain(inner) => {
                let $copy = || Value::$plain(inner);
                $body
            })*
            Value::Blank => {
                let $copy = || Value::Blank;
                $body
            }
            Value::Unset | Value::Slot(_) | Value::Path(_) => return None,
            ref other => {
                let clone = other.clone();
                let $copy = || clone;
                $body
            }
        }
    };
}

mod builtins;
mod calls;
mod cells;
mod numbers;
mod plain;
mod registers;
mod shortcut;
mod texts;

use super::state::Frame;
use super::{Machine, Value};
use crate::pseudocode::compile::code::Code;
use crate::pseudocode::compile::quick::{NEAR_REGISTERS, QuickOp};
use plain::{Surroundings, sprint};
use registers::Registers;

/// Up to this many steps, as for most questions, the room for near registers is not worth making.
const SHORT_RUN: u64 = 16;

impl Machine {
    /// Runs until `target` steps are done, or up to an instruction that needs `execute`.
    #[inline(never)]
    pub(super) fn run_fast(&mut self, code: &Code, target: u64) {
        if self.registers.len() < NEAR_REGISTERS && self.steps >= SHORT_RUN {
            self.registers.resize_with(NEAR_REGISTERS, Value::default);
        }
        let (all, values) = (&code.quick.instructions[..], &mut self.registers[..]);
        let mut position = code.quick.positions[self.pc] as usize;
        let mut steps_left = target - self.steps;
        let mut stuck_at = None;
        let mut around = Surroundings {
            calls: &code.quick.calls,
            frames: &mut self.frames,
            top: self.top,
            first_index: code.first_index.value(),
            target,
        };
        while steps_left > 0
            && let Some(near) = values.first_chunk_mut()
        {
            if all
                .get(position)
                .is_some_and(|quick| !matches!(quick.op, QuickOp::Other))
            {
                (position, steps_left) = sprint(near, all, position, steps_left, &mut around);
            }
            let Some(quick) = all.get(position).filter(|_| steps_left > 0) else {
                break;
            };
            let jump = match quick.op {
                QuickOp::Call(call) => {
                    let frame = Frame {
                        call,
                        return_to: quick.last + 1,
                        parked_at: around.top,
                        step: target - steps_left + 1,
                    };
                    let Some(top) = calls::enter(values, code, around.frames, frame) else {
                        break;
                    };
                    around.top = top;
                    Some(quick.target)
                }
                QuickOp::Return(from) => {
                    let from = from.map(|from| from.index() as u32);
                    let Some(frame) = calls::leave(values, code, around.frames, from) else {
                        break;
                    };
                    around.top = frame.parked_at;
                    Some(code.quick.positions[frame.return_to as usize])
                }
                _ => match (Registers { values, code }).shortcuts(
                    quick,
                    &mut self.budget,
                    &mut self.random,
                ) {
                    Ok(jumps) => jumps.then_some(quick.target),
                    Err(address) => {
                        stuck_at = Some(address);
                        break;
                    }
                },
            };
            position = jump.map_or(position + 1, |target| target as usize);
            steps_left -= quick.steps[usize::from(jump.is_some())];
        }
        let address = stuck_at.or(all.get(position).map(|quick| quick.first));
        self.pc = address.map_or(self.pc, |address| address as usize);
        self.steps = target - steps_left;
        self.top = around.top;
    }
}
