//! A program being run. The timeline calls it once for a slice of steps, never for an instruction.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use super::failure::Failure;
use super::place::{Location, Place};
use super::sentence::Namer;
use super::step::{Access, Detail, Step};
use super::value::{Value, cut};
use super::world::World;
use crate::source::{Diagnostic, Key, Source};

/// The same program, memory, seed and entries always give the same states.
pub trait Machine: Any {
    /// An independent copy, which is cheap enough to be a checkpoint.
    fn copy(&self) -> Box<dyn Machine>;

    /// The memory that this state holds, without its output.
    fn bytes(&self) -> usize;

    /// The memory that keeping this state costs, when `other` is kept too. It may be overstated.
    fn bytes_apart_from(&self, other: &dyn Machine) -> usize;

    /// After a failure or a request for input, the state may be that of the middle of a step.
    fn run(&mut self, world: &mut World, allowance: Allowance) -> Result<Pause, Failure>;

    /// Makes one step and records it. None at the end, or when input is needed.
    fn observe(
        &mut self,
        world: &mut World,
        detail: Detail,
        work_limit: Option<u64>,
    ) -> Result<(Pause, Option<Step>), Failure>;

    fn steps(&self) -> u64;

    /// What copying, comparing and searching have cost, in cells visited.
    fn work(&self) -> u64;

    /// The bytes printed so far.
    fn printed(&self) -> usize;

    /// The lines of input used so far.
    fn inputs_used(&self) -> usize;

    /// Whether chance has played a part, here or in an earlier cell.
    fn has_drawn(&self) -> bool;

    fn is_finished(&self) -> bool;

    /// The statement that the next step runs or goes on with; none at the end.
    fn next_location(&self) -> Option<Location>;

    /// The source and line of the statement that the next step starts, if it starts one.
    fn opening_line(&self) -> Option<(&Rc<Source>, usize)>;

    /// How many calls are in progress.
    fn depth(&self) -> usize;

    /// The call in progress at a position below [`Self::depth`], from the outermost.
    fn call_at(&self, position: usize) -> ActiveCall;

    /// The locals of the innermost call, then the globals that they do not hide.
    fn variables(&self) -> Vec<Binding>;

    /// The variables of the call at this depth, from 1; at 0, the globals.
    fn variables_at(&self, depth: usize) -> Vec<Binding>;

    /// Where pointers are numbers: the cell that a variable or a field points to, if it is one.
    fn pointee(&self, _name: &str, _value: &Value) -> Option<Place> {
        None
    }

    /// The value at a place, while the call that it is local to lasts.
    fn value_at(&self, place: &Place) -> Option<Value>;

    /// The value left by an expression run on its own; none for a call that returns nothing.
    fn result(&self) -> Option<Value>;

    /// What the next cell starts from.
    fn memory(&self, world: &World) -> Rc<dyn Memory>;

    /// Runs on a copy. Names are those of the innermost call, then the globals, then the callers'.
    /// None for a call that returns nothing.
    fn evaluate(&self, expression: &Rc<Source>, world: &World)
    -> Result<Option<Value>, Diagnostic>;

    /// Whether an expression calls a routine of the user's.
    fn calls_routine(&self, expression: &Rc<Source>) -> bool;

    /// The variable or cell that `x` or `T[i]` names now.
    fn place_of(&self, expression: &Rc<Source>, world: &World) -> Result<Place, Diagnostic>;

    /// Carries out an assignment, outside any step. On an error the machine must be dropped.
    fn assign(&mut self, assignment: &Rc<Source>, world: &World) -> Result<Place, Diagnostic>;

    /// None when the expression cannot be read.
    fn concern(&self, expression: &Rc<Source>) -> Option<Concern>;

    /// The names that the read about to run will fill.
    fn wanted_input(&self) -> Vec<String>;

    /// The error of a read that no entry will ever answer.
    fn starved(&self) -> Failure;

    /// The failure of a run that has used all its steps or its work: it points at the loop that does not end.
    fn endless(&self, world: &World, max_steps: u64) -> Failure;
}

impl Clone for Box<dyn Machine> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// Whether a write, made this many calls deep, may change the value of one expression.
pub type Concern = Box<dyn Fn(&Access, usize) -> bool>;

/// The globals and open files that one cell hands to the next.
pub trait Memory: Any {
    /// A global that has a value.
    fn get(&self, name: &Key) -> Option<Value>;

    /// The same, with one more global.
    fn with(&self, name: Key, value: &Value) -> Rc<dyn Memory>;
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
    /// Inside a step that is doing much work. The machine can only be run on, or dropped.
    Within,
    /// Inside a read.
    NeedsInput,
}

/// A variable that has a value.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Rc<str>,
    pub value: Value,
    pub place: Place,
    /// It belongs to the innermost call.
    pub is_local: bool,
}

#[derive(Clone, Debug)]
pub struct ActiveCall {
    pub name: Rc<str>,
    /// Each parameter, with the value that it has now.
    pub arguments: Vec<(Rc<str>, Value)>,
    /// The statement that made the call.
    pub from: Location,
    pub step: u64,
}

impl ActiveCall {
    /// `f(3, [1, 2])`
    pub fn written(&self, names: Namer) -> String {
        const WIDTH: usize = 16;
        let shown = |(name, value): &(Rc<str>, Value)| match names(name, value) {
            Some(name) => cut(name, WIDTH),
            None => value.shown(WIDTH),
        };
        let values: Vec<_> = self.arguments.iter().take(12).map(shown).collect();
        format!("{}({})", self.name, values.join(", "))
    }
}

impl fmt::Display for ActiveCall {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(&|_, _| None))
    }
}
