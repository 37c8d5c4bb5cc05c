//! Moving the machine forward, fast or with a record of the step.

use std::rc::Rc;

use super::Value;
use super::execute::Execution;
use super::operations::trap::Trap;
use super::record::{Record, location};
use super::state::Machine;
use crate::engine::{Allowance, Detail, Failure, Pause, Step, World};
use crate::pseudocode::narrate::Notes;

impl Machine {
    /// After a failure or a request for input, the state is that of the middle of a step.
    /// `beside` are the registers of the machine that this one was copied from, if any.
    pub fn run(
        &mut self,
        world: &mut World,
        beside: &[Value],
        allowance: Allowance,
    ) -> Result<Pause, Failure> {
        let moved = self.within(allowance.work_limit, |machine| {
            machine.hurry(world, beside, allowance)
        });
        self.conclude(moved, world)
    }

    /// Moves under a limit on work. Without one it is a replay, for which there is always room.
    fn within(
        &mut self,
        work_limit: Option<u64>,
        advance: impl FnOnce(&mut Self) -> Result<(), Trap>,
    ) -> Result<(), Trap> {
        self.budget.work_limit = work_limit.unwrap_or(u64::MAX);
        let lent = if work_limit.is_some() {
            0
        } else {
            i64::MAX / 2
        };
        self.budget.room.0 += lent;
        let moved = advance(self);
        self.budget.room.0 -= lent;
        moved
    }

    fn hurry(
        &mut self,
        world: &mut World,
        beside: &[Value],
        allowance: Allowance,
    ) -> Result<(), Trap> {
        let code = self.code.clone();
        let mut target = self.steps.saturating_add(allowance.steps);
        let work_target = self.budget.work.saturating_add(allowance.work);
        while self.steps < target {
            self.run_fast(&code, target);
            if self.steps == target || self.is_finished() {
                break;
            }
            let mut execution = Execution {
                machine: self,
                code: &code,
                world,
                record: None,
                beside,
            };
            execution.instruction()?;
            if self.budget.work > work_target {
                target = target.min(self.steps + 1);
            }
        }
        Ok(())
    }

    /// Makes one step and records it. None at the end, or when input is needed.
    pub fn observe(
        &mut self,
        world: &mut World,
        detail: Detail,
        work_limit: Option<u64>,
    ) -> Result<(Pause, Option<Step>), Failure> {
        let code = self.code.clone();
        let mut step = Step::new(self.steps + 1, location(&code, code.sites[self.pc].unit));
        step.resumes = !code.sites[self.pc].opens;
        let notes = Notes::default();
        let mut record = Record {
            step,
            notes,
            detail,
        };
        let moved = self.within(work_limit, |machine| {
            while machine.steps < record.step.number && !machine.is_finished() {
                let record = Some(&mut record);
                Execution {
                    machine,
                    code: &code,
                    world,
                    record,
                    beside: &[],
                }
                .instruction()?;
            }
            Ok(())
        });
        let pause = self.conclude(moved, world)?;
        if self.steps < record.step.number {
            return Ok((pause, None));
        }
        let Record {
            mut step, notes, ..
        } = record;
        if detail == Detail::Full {
            step.next = self.next_location();
            step.account = Some(Rc::new(notes));
        }
        Ok((Pause::Between, Some(step)))
    }

    fn conclude(&mut self, moved: Result<(), Trap>, world: &mut World) -> Result<Pause, Failure> {
        match moved {
            Ok(()) => self.settle(world),
            Err(Trap::NeedsInput) => return Ok(Pause::NeedsInput),
            Err(trap) => return Err(self.failure(trap)),
        }
        Ok(Pause::Between)
    }

    /// Runs the jumps and declarations that stand before the next step.
    ///
    /// One that fails is left in place: it will fail again, as that step.
    pub(super) fn settle(&mut self, world: &mut World) {
        let is_silent = |machine: &Self| {
            machine.code.sites[machine.pc].silent
                && !machine.code.instructions[machine.pc].step
                && !machine.is_finished()
        };
        while is_silent(self) {
            let code = self.code.clone();
            let mut execution = Execution {
                machine: self,
                code: &code,
                world,
                record: None,
                beside: &[],
            };
            if execution.instruction().is_err() {
                return;
            }
        }
    }
}
