//! Moving the machine forward, watched or not.

use super::interpret::Stop;
use super::{Back, Frame, Trap, Vm};
use crate::engine::{Allowance, Failure, Pause, World};
use crate::python::compile::code::Op;
use crate::python::objects::Value;

/// Sees a step happen, one instruction at a time.
pub trait Watcher {
    /// The machine has reached an instruction: the last of the step, if `is_over`.
    fn arrive(&mut self, vm: &Vm, is_over: bool);

    /// Objects are about to be freed.
    fn collect(&mut self, vm: &Vm);
}

/// For a run that nobody watches.
impl Watcher for () {
    fn arrive(&mut self, _: &Vm, _: bool) {}

    fn collect(&mut self, _: &Vm) {}
}

impl Vm {
    /// Makes `code` the current frame, above any others, which it cannot return to.
    pub fn enter_top(&mut self, code: u32, arguments: &[Value]) -> Result<(), Failure> {
        let frame = Frame {
            code,
            base: self.top() as u32 + 1,
            depth: self.frame().depth + 1,
            calls: self.frame().calls,
            back: Back::Nowhere,
            ..Frame::default()
        };
        self.globals.resize(self.image.slots as usize, Value::Unset);
        self.has_arrived = false;
        self.push_frame(frame, arguments)
            .map_err(|trap| self.failure(trap))
    }

    pub fn is_halted(&self) -> bool {
        let frame = self.frame();
        matches!(
            self.code_of(&frame).instructions[frame.pc as usize].op,
            Op::Halt
        )
    }

    pub fn run(&mut self, world: &mut World, allowance: Allowance) -> Result<Pause, Failure> {
        self.lend(world, allowance, |vm| {
            loop {
                let is_paused = match vm.restarts {
                    true => vm.fuel == 0,
                    false => vm.interpret::<false>() == Stop::Paused,
                };
                if is_paused {
                    return Ok(Pause::Between);
                }
                if let Some(pause) = vm.go_on(&mut ())? {
                    return Ok(pause);
                }
            }
        })
    }

    /// Makes one step, whatever its length.
    pub fn watch(
        &mut self,
        world: &mut World,
        work_limit: Option<u64>,
        watcher: &mut dyn Watcher,
    ) -> Result<Pause, Failure> {
        self.lend(
            world,
            Allowance {
                steps: 1,
                work: u64::MAX,
                work_limit,
            },
            |vm| {
                loop {
                    if !std::mem::replace(&mut vm.has_arrived, true) {
                        let frame = vm.frame();
                        vm.fuel -=
                            u64::from(vm.code_of(&frame).instructions[frame.pc as usize].opens);
                    }
                    watcher.arrive(vm, vm.fuel == 0);
                    if vm.fuel == 0 {
                        return Ok(Pause::Between);
                    }
                    if (vm.restarts || vm.interpret::<true>() == Stop::General)
                        && let Some(pause) = vm.go_on(watcher)?
                    {
                        return Ok(pause);
                    }
                }
            },
        )
    }

    fn lend<T>(
        &mut self,
        world: &mut World,
        allowance: Allowance,
        run: impl FnOnce(&mut Self) -> T,
    ) -> T {
        // Room for the step of the current instruction, which is counted again.
        self.fuel = allowance.steps.min(u64::MAX / 2);
        self.target += self.fuel;
        self.budget.work_limit = allowance.work_limit.unwrap_or(u64::MAX);
        self.budget.alarm = self
            .budget
            .work
            .saturating_add(allowance.work)
            .min(self.budget.work_limit);
        self.budget.grace = allowance.work;
        self.budget.held_elsewhere = allowance.work_limit.map_or(0, |_| world.held_elsewhere);
        self.world = Some(std::mem::replace(world, world.aside()));
        let result = run(self);
        if let Some(lent) = self.world.take() {
            *world = lent;
        }
        (self.target, self.fuel) = (self.steps(), 0);
        result
    }

    /// Carries out the current instruction in full, and what is due between two instructions.
    #[inline(always)]
    fn go_on<W: Watcher + ?Sized>(&mut self, watcher: &mut W) -> Result<Option<Pause>, Failure> {
        self.budget.reserved = 0;
        match self.execute() {
            Ok(()) if self.restarts => {}
            Ok(()) => self.dialogue.clear(),
            Err(trap) => {
                if let Some(pause) = self.trapped(trap)? {
                    return Ok(Some(pause));
                }
            }
        }
        if self.heap.allocated > self.budget.room {
            watcher.collect(self);
            self.heap.touched.iter_mut().for_each(Vec::clear);
            self.collect().map_err(|trap| self.failure(trap))?;
        }
        match self.budget.work > self.budget.alarm {
            true => self.alarmed(),
            false => Ok(None),
        }
    }

    #[inline(never)]
    fn trapped(&mut self, trap: Trap) -> Result<Option<Pause>, Failure> {
        let trap = match trap {
            Trap::Halted => return Ok(Some(Pause::Between)),
            Trap::NeedsInput => {
                (self.restarts, self.has_arrived, self.dialogue.heard) = (true, true, 0);
                return Ok(Some(Pause::NeedsInput));
            }
            Trap::Asked => match self.launch_question() {
                Ok(()) => return Ok(None),
                Err(trap) => trap,
            },
            trap => trap,
        };
        self.dialogue.clear();
        let unwound = self
            .exception_of(trap)
            .and_then(|exception| self.unwind(exception));
        unwound.map(|()| None).map_err(|trap| self.failure(trap))
    }

    /// Too much work for one slice: pause after this step or, if it lasts as long again, inside it.
    #[cold]
    fn alarmed(&mut self) -> Result<Option<Pause>, Failure> {
        let budget = &mut self.budget;
        if budget.work > budget.work_limit {
            return Err(self.failure(Trap::Exhausted));
        }
        if self.fuel == 0 {
            return Ok(None);
        }
        if budget.grace == 0 {
            return Ok(Some(Pause::Within));
        }
        budget.alarm = budget
            .work
            .saturating_add(std::mem::take(&mut budget.grace))
            .min(budget.work_limit);
        (self.target, self.fuel) = (self.steps() + 1, 1);
        Ok(None)
    }

    /// Runs the current frame to its end outside any step, unless that takes more than `most_steps`.
    pub fn run_aside(&mut self, world: &mut World, most_steps: u64) -> Result<Pause, Failure> {
        let (steps, work) = (self.steps(), self.budget.work);
        let work_limit = Some(work.saturating_add(most_steps.saturating_mul(32)));
        let outcome = self.run(
            world,
            Allowance {
                steps: most_steps,
                work: u64::MAX,
                work_limit,
            },
        );
        (self.target, self.budget.work) = (steps, work);
        outcome
    }

    /// Does the same for a question put between two steps, and gives its registers. The frames
    /// below are then as they were, unless it fails or does not end.
    pub fn interject(
        &mut self,
        code: u32,
        arguments: &[Value],
        world: &mut World,
        most_steps: u64,
    ) -> Result<Result<Vec<Value>, Pause>, Failure> {
        let (frames, restarts) = (self.frames.len(), std::mem::take(&mut self.restarts));
        self.shelve_dialogue();
        self.enter_top(code, arguments)?;
        let pause = self.run_aside(world, most_steps)?;
        if !self.is_halted() {
            return Ok(Err(pause));
        }
        let registers = self.stack[self.frame().base as usize..self.top()].to_vec();
        self.frames.truncate(frames);
        self.unshelve_dialogue();
        (self.restarts, self.has_arrived) = (restarts, true);
        Ok(Ok(registers))
    }

    /// Goes to step 0 of the current frame, past the jumps that stand before it.
    pub fn settle(&mut self, world: &mut World) {
        // Those instructions cannot fail.
        drop(self.run_aside(world, 1));
    }
}
