//! The machine's whole state. A clone is a checkpoint.

use std::collections::HashMap;
use std::rc::Rc;

use super::Value;
use super::operations::budget::{Budget, least_room};
use super::operations::keyed::Layouts;
use super::operations::random::Random;
use crate::engine::{MemoryLimits, Opened, World};
use crate::pseudocode::compile::Program;
use crate::pseudocode::compile::code::{Address, Code, Constant, Entry, Op, Purpose};
use crate::source::DataFile;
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
    /// The most that its values have been measured at, in bytes.
    pub(super) peak: usize,
    pub(super) layouts: Layouts,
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

/// An open file.
#[derive(Clone)]
pub(super) struct Cursor {
    /// The variable that it was opened with.
    pub handle: Key,
    pub name: Rc<str>,
    pub data: Rc<DataFile>,
    pub position: usize,
}

/// The globals and open files that one cell hands to the next.
#[derive(Clone, Default)]
pub struct Memory {
    pub(super) globals: Rc<HashMap<Key, Value>>,
    pub(super) cursors: Vec<Cursor>,
    pub(super) opened: Opened,
    pub(super) has_drawn: bool,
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
        let mut machine = Self::with(program, code, registers, Random::new(seed), world.limits);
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
        limits: MemoryLimits,
    ) -> Self {
        Self {
            top: registers.len(),
            pc: code.entry as usize,
            program,
            code,
            registers,
            frames: Vec::new(),
            steps: 0,
            budget: Budget::new(least_room(limits)),
            peak: 0,
            layouts: Layouts::default(),
            random,
            inputs_used: 0,
            printed: 0,
            cursors: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.code.instructions[self.pc].op, Op::Halt)
    }
}
