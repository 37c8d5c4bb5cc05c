//! The machine's whole state. A clone is a checkpoint.

use std::rc::Rc;

use super::budget::Budget;
use super::native::Dialogue;
use super::{Result, Trap, Viewer, error};
use crate::engine::World;
use crate::python::compile::code::{Code, Register, Variable, WINDOW};
use crate::python::compile::{BUILTINS, Image};
use crate::python::objects::{Heap, Table, Value};

#[derive(Clone)]
pub struct Vm {
    pub heap: Heap,
    pub image: Image,
    /// By slot, for all the modules.
    pub globals: Vec<Value>,
    /// The frames' registers. A callee's start at its arguments, among its caller's temporaries.
    pub stack: Vec<Value>,
    /// Never empty once started.
    pub frames: Vec<Frame>,
    pub(super) imported: Rc<Table<Value>>,
    /// That of the current instruction.
    pub(super) dialogue: Dialogue,
    /// Those that wait for an answer, then spare ones.
    pub(super) dialogues: Vec<Dialogue>,
    pub(super) waiting: usize,
    /// The current instruction has an answer, and starts again.
    pub restarts: bool,
    /// The step that reaching the current instruction completes has been counted.
    pub(super) has_arrived: bool,
    /// The step at which to pause, and how many are left until then.
    pub(super) target: u64,
    pub(super) fuel: u64,
    pub budget: Budget,
    pub seed: u64,
    pub has_drawn: bool,
    pub recursion_limit: usize,
    /// Of an integer that is read or written in base ten.
    pub most_digits: usize,
    /// While it is there, it gets what is printed.
    pub capture: Option<String>,
    pub printed: usize,
    pub inputs_used: usize,
    /// Lent for the time of a run.
    pub(super) world: Option<World>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub code: u32,
    /// In a caller, the instruction that made the call.
    pub pc: u32,
    /// Its first register, in the stack.
    pub base: u32,
    /// Where its result goes, in the stack.
    pub result: u32,
    /// Python's depth.
    pub depth: u32,
    /// How many calls of the program's own functions are in progress, with this one.
    pub calls: u32,
    /// The step that made the call.
    pub step: u64,
    pub back: Back,
    /// Its return completes a step.
    pub resumes: bool,
}

/// What becomes of a frame's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Back {
    Value,
    /// That of `__init__`, in place of which the instance stands.
    Instance,
    /// The caller asked for it, and starts its instruction again.
    Answer,
    /// The next item of the caller's loop.
    Turn,
    /// It has no caller: a program, or a question about one.
    #[default]
    Nowhere,
}

impl Vm {
    pub fn steps(&self) -> u64 {
        self.target - self.fuel
    }

    #[inline]
    pub fn frame(&self) -> Frame {
        self.frames.last().copied().unwrap_or_default()
    }

    #[inline]
    pub fn code_of(&self, frame: &Frame) -> &Rc<Code> {
        self.image.code(frame.code)
    }

    #[inline]
    pub(super) fn go_to(&mut self, pc: u32) {
        if let Some(frame) = self.frames.last_mut() {
            frame.pc = pc;
        }
    }

    /// The first register that the current frame does not use.
    pub(super) fn top(&self) -> usize {
        self.frames.last().map_or(0, |frame| {
            frame.base as usize + self.code_of(frame).registers
        })
    }

    #[inline]
    pub fn register(&self, frame: &Frame, register: Register) -> Value {
        self.stack[frame.base as usize + usize::from(register)]
    }

    /// Unset if it has no value.
    pub fn variable(&self, frame: &Frame, variable: Variable) -> Value {
        match variable {
            Variable::Global(slot) => self.globals[slot as usize],
            Variable::Local(local) => self.register(frame, local),
            Variable::Cell(local) => match self.register(frame, local) {
                Value::Cell(cell) => self.heap[cell],
                // A parameter, before the function's first instructions.
                value => value,
            },
        }
    }

    pub fn global(&self, module: u32, name: &str) -> Option<Value> {
        let value = self.globals[self.image.find(module, name)? as usize];
        Some(value).filter(|value| !value.is_unset())
    }

    pub fn set_global(&mut self, module: u32, name: &str, value: Value) {
        let slot = self.image.slot(module, name);
        self.globals.resize(self.image.slots as usize, Value::Unset);
        self.globals[slot as usize] = value;
    }

    /// Those that have a value, in the order in which the text first names them.
    pub fn globals_of(&self, module: u32) -> impl Iterator<Item = (&Rc<str>, u32, Value)> {
        let slots = self.image.module(module).slots.iter();
        let all = slots.map(|(name, slot)| (name, *slot, self.globals[*slot as usize]));
        all.filter(|(_, _, value)| !value.is_unset())
    }

    pub fn built_in(&self, name: &str) -> Result<Value> {
        self.global(BUILTINS, name)
            .ok_or_else(|| super::refusal(name))
    }

    pub fn viewer(&self) -> Viewer<'_> {
        Viewer {
            heap: &self.heap,
            image: &self.image,
        }
    }

    /// Short, and without running any of the program's methods.
    pub fn shown(&self, value: Value, width: usize) -> String {
        self.viewer().shown(value, width)
    }

    pub fn default_repr(&self, value: Value) -> String {
        self.viewer().default_repr(value)
    }

    /// Everything that the program can still reach starts here.
    pub fn roots(&self) -> Vec<Value> {
        let ends = self
            .frames
            .iter()
            .map(|frame| frame.base as usize + self.code_of(frame).registers);
        let mut roots = Vec::new();
        roots.extend(
            self.image
                .codes
                .iter()
                .flat_map(|code| &code.constants)
                .filter(|it| it.serial().is_some()),
        );
        roots.extend(self.imported.values());
        for dialogue in self.dialogues[..self.waiting]
            .iter()
            .chain([&self.dialogue])
        {
            dialogue.trace(&mut roots);
        }
        roots.extend(&self.stack[..ends.max().unwrap_or(0)]);
        roots.extend(&self.globals);
        roots
    }

    /// A copy to keep, without the spare registers.
    pub fn checkpoint(&self) -> Self {
        let mut copy = self.clone();
        copy.stack.truncate(self.frame().base as usize + WINDOW);
        copy.stack.shrink_to_fit();
        copy.dialogues.truncate(self.waiting);
        copy
    }

    /// The memory that keeping this state costs, when `other` is kept too.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        let values = self.frame().base as usize + WINDOW + self.globals.len();
        self.heap.bytes_apart(&other.heap)
            + values * size_of::<Value>()
            + size_of_val(&self.frames[..])
    }

    pub fn print(&mut self, text: &str) -> Result<()> {
        self.reserve(text.len())?;
        self.charge(text.len() / 4)?;
        if let Some(captured) = &mut self.capture {
            captured.push_str(text);
        } else if let Some(world) = &mut self.world {
            world.print(self.printed, text);
            self.printed += text.len();
        }
        Ok(())
    }

    pub fn read_line(&mut self) -> Result<String> {
        let line = self
            .world
            .as_ref()
            .and_then(|world| world.inputs.get(self.inputs_used));
        let line = line.cloned().ok_or(Trap::NeedsInput)?;
        self.inputs_used += 1;
        Ok(line)
    }

    /// The text of a file that was handed in.
    pub fn read_file(&mut self, name: &str) -> Result<Rc<str>> {
        let (french, hints) = match self.world.as_mut().map(|world| world.text(name)) {
            Some(Ok(text)) => return Ok(text),
            Some(Err(fault)) => (fault.title.clone(), fault.hints.clone()),
            None => Default::default(),
        };
        let arguments = [
            Value::Int(2),
            self.heap.str("No such file or directory"),
            self.heap.str(name),
        ];
        let trap = error("FileNotFoundError", "", french).with_arguments(&arguments);
        Err(hints.into_iter().fold(trap, Trap::hint))
    }
}
