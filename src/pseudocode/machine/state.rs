//! The machine's whole state, and how it is moved forward. A clone is a checkpoint.

use std::collections::HashMap;
use std::rc::Rc;

use super::budget::{Budget, bytes_apart};
use super::execute::Execution;
use super::failure::{Failure, Trap};
use super::input::Cursor;
use super::random::Random;
use super::world::Opened;
use super::{Detail, Location, Step, Value, World};
use crate::pseudocode::compile::Program;
use crate::pseudocode::compile::code::{Address, Code, Constant, Entry, Op, Purpose};
use crate::source::Key;

#[derive(Clone)]
pub struct Machine {
    pub(super) program: Rc<Program>,
    /// The program's code, or a probe's.
    pub(super) code: Rc<Code>,
    /// Those of the code, then the parked frames.
    pub(super) registers: Vec<Value>,
    /// Where the next frame would be parked. Everything from there on is unset.
    pub(super) top: usize,
    pub(super) frames: Vec<Frame>,
    pub(super) pc: usize,
    pub(super) steps: u64,
    pub(super) budget: Budget,
    pub(super) random: Random,
    pub(super) inputs_used: usize,
    pub(super) printed: usize,
    pub(super) cursors: Vec<Cursor>,
}

/// A call in progress.
#[derive(Clone, Copy)]
pub struct Frame {
    pub call: Entry,
    pub return_to: Address,
    /// Where the caller's registers wait, if the call parks them.
    pub parked_at: usize,
    pub step: u64,
}

/// The globals and open files that one cell hands to the next.
#[derive(Clone, Default)]
pub struct Memory {
    globals: Rc<HashMap<Key, Value>>,
    cursors: Vec<Cursor>,
    opened: Opened,
    has_drawn: bool,
}

impl Memory {
    /// A global that has a value.
    pub fn get(&self, name: &Key) -> Option<&Value> {
        self.globals.get(name).filter(|value| !value.is_unset())
    }

    /// The same, with one more global.
    pub fn with(&self, name: Key, value: Value) -> Self {
        let mut memory = self.clone();
        Rc::make_mut(&mut memory.globals).insert(name, value);
        memory
    }
}

/// How far one call to [`Machine::run`] may go.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub steps: u64,
    /// Past this much more work, it pauses at the end of the step.
    pub work: u64,
    /// The total work past which it fails. None when replaying, which skips the limits: they
    /// count the copies that checkpoints cause, and so could fall on another step.
    pub work_limit: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Between two steps, or after the last.
    Between,
    /// Inside a `lire`.
    NeedsInput,
}

pub(super) fn constant(code: &Code, entry: Entry) -> Value {
    match &code.constants[entry as usize] {
        Constant::Literal(literal) => literal.into(),
        Constant::Field(name) => Value::Field(Rc::new(name.clone())),
    }
}

impl Machine {
    /// At step 0.
    pub fn new(program: Rc<Program>, memory: &Memory, seed: u64, world: &mut World) -> Self {
        let code = program.code().clone();
        let registers = code
            .registers
            .iter()
            .zip(0..)
            .map(|(purpose, register)| match purpose {
                Purpose::Constant(entry) => constant(&code, *entry),
                Purpose::Variable(variable) if register < code.globals_end => memory
                    .globals
                    .get(&variable.name.key)
                    .cloned()
                    .unwrap_or_default(),
                _ => Value::Unset,
            });
        let registers = registers.collect();
        let mut machine = Self::with(program, code, registers, Random::new(seed));
        machine.cursors = memory.cursors.clone();
        machine.random.used = memory.has_drawn;
        world.opened = memory.opened.clone();
        machine.settle(world);
        machine
    }

    pub(super) fn with(
        program: Rc<Program>,
        code: Rc<Code>,
        registers: Vec<Value>,
        random: Random,
    ) -> Self {
        Self {
            top: registers.len(),
            pc: code.entry as usize,
            program,
            code,
            registers,
            frames: Vec::new(),
            steps: 0,
            budget: Budget::default(),
            random,
            inputs_used: 0,
            printed: 0,
            cursors: Vec::new(),
        }
    }

    pub fn memory(&self, world: &World) -> Memory {
        let globals = self
            .code
            .variables(0..self.code.globals_end)
            .map(|(register, variable)| {
                (
                    variable.name.key.clone(),
                    self.registers[register as usize].clone(),
                )
            });
        Memory {
            globals: Rc::new(globals.collect()),
            cursors: self.cursors.clone(),
            opened: world.opened.clone(),
            has_drawn: self.random.used,
        }
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.program
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What copying, comparing and searching have cost, in cells visited.
    pub fn work(&self) -> u64 {
        self.budget.work
    }

    /// The bytes printed so far.
    pub fn printed(&self) -> usize {
        self.printed
    }

    /// The lines of input used so far.
    pub fn inputs_used(&self) -> usize {
        self.inputs_used
    }

    pub fn has_drawn(&self) -> bool {
        self.random.used
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.code.instructions[self.pc].op, Op::Halt)
    }

    /// A copy to keep, without the spare registers.
    pub fn checkpoint(&self) -> Self {
        let mut copy = self.clone();
        copy.registers.truncate(self.top);
        copy.registers.shrink_to_fit();
        copy
    }

    /// The memory that keeping this state costs, when `later` is kept too.
    pub fn bytes_apart_from(&self, later: &Self) -> usize {
        bytes_apart(&self.registers[..self.top], &later.registers) + size_of_val(&self.frames[..])
    }

    /// After a failure or a request for input, the state is that of the middle of a step.
    pub fn run(&mut self, world: &mut World, allowance: Allowance) -> Result<Pause, Failure> {
        let code = self.code.clone();
        let mut target = self.steps.saturating_add(allowance.steps);
        let work_target = self.budget.work.saturating_add(allowance.work);
        self.budget.work_limit = allowance.work_limit.unwrap_or(u64::MAX);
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
            };
            if let Err(trap) = execution.instruction(allowance.work_limit.is_some()) {
                return self.trapped(trap);
            }
            if self.budget.work > work_target {
                target = target.min(self.steps + 1);
            }
        }
        self.settle(world);
        Ok(Pause::Between)
    }

    /// Makes one step and records it. None at the end, or when input is needed.
    pub fn observe(
        &mut self,
        world: &mut World,
        detail: Detail,
        work_limit: Option<u64>,
    ) -> Result<(Pause, Option<Step>), Failure> {
        let code = self.code.clone();
        self.budget.work_limit = work_limit.unwrap_or(u64::MAX);
        let location = Location::of(&code, code.sites[self.pc].unit);
        let mut step = Step::new(self.steps + 1, location, detail);
        step.resumes = !code.sites[self.pc].opens;
        while self.steps < step.number {
            if self.is_finished() {
                return Ok((Pause::Between, None));
            }
            let record = Some(&mut step);
            let mut execution = Execution {
                machine: self,
                code: &code,
                world,
                record,
            };
            if let Err(trap) = execution.instruction(work_limit.is_some()) {
                return self.trapped(trap).map(|pause| (pause, None));
            }
        }
        self.settle(world);
        step.next = self.next_location().filter(|_| detail == Detail::Full);
        Ok((Pause::Between, Some(step)))
    }

    fn trapped(&mut self, trap: Trap) -> Result<Pause, Failure> {
        match trap {
            Trap::NeedsInput => Ok(Pause::NeedsInput),
            trap => Err(self.failure(trap)),
        }
    }

    /// Runs the jumps and declarations that stand before the next step.
    ///
    /// One that fails is left in place: it will fail again, as that step.
    fn settle(&mut self, world: &mut World) {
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
            };
            if execution.instruction(false).is_err() {
                return;
            }
        }
    }
}
