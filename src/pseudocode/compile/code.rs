//! The bytecode.
//!
//! Every operand is an absolute register: globals, then constants, then one fixed frame for the
//! main program and for each routine. A call that may come back into its caller parks the
//! caller's frame above them all.

use std::ops::Range;
use std::rc::Rc;

use super::FirstIndex;
use super::quick::QuickCode;
use super::site::{Loop, Site, Unit};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Comparison, Literal, Name, Operator};
use crate::source::{Diagnostic, Source};

pub type Register = u32;
/// An instruction's position; a label's number until the code is linked.
pub type Address = u32;
/// A position in one of the tables of [`Code`].
pub type Entry = u32;

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub op: Op,
    /// Whether going on to the next instruction completes a step.
    pub step: bool,
    /// Whether jumping does.
    pub step_on_jump: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Move {
        to: Register,
        from: Register,
    },
    /// For a constant that has no register of its own.
    Load {
        to: Register,
        constant: Entry,
    },
    /// A move that checks a declared type.
    Check {
        to: Register,
        from: Register,
        rule: Entry,
    },
    /// Copies an argument unless it is an array or has no value.
    Keep {
        to: Register,
        from: Register,
    },
    Clear {
        to: Register,
    },

    Add {
        to: Register,
        left: Register,
        right: Register,
    },
    Subtract {
        to: Register,
        left: Register,
        right: Register,
    },
    Multiply {
        to: Register,
        left: Register,
        right: Register,
    },
    Divide {
        to: Register,
        left: Register,
        right: Register,
    },
    FloorDivide {
        to: Register,
        left: Register,
        right: Register,
    },
    Modulo {
        to: Register,
        left: Register,
        right: Register,
    },
    /// The operators that have no instruction of their own.
    Binary {
        operator: Operator,
        to: Register,
        left: Register,
        right: Register,
    },
    Compare {
        comparison: Comparison,
        to: Register,
        left: Register,
        right: Register,
    },
    /// A `cas` that is not a literal: a boolean is a condition, anything else is compared.
    Matches {
        to: Register,
        subject: Register,
        pattern: Register,
    },
    Negate {
        to: Register,
        from: Register,
    },

    Jump {
        target: Address,
    },
    JumpIf {
        test: Register,
        expected: bool,
        target: Address,
    },
    JumpEqual {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpNotEqual {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpLess {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpLessOrEqual {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpUnset {
        variable: Register,
        target: Address,
    },

    /// `state` starts four registers: the count, the last value, the step and the first value.
    ForStart {
        counter: Register,
        state: Register,
        target: Address,
    },
    ForNext {
        counter: Register,
        state: Register,
        target: Address,
    },
    /// `state` starts two registers: the collection, and the position in it.
    EachStart {
        variable: Register,
        state: Register,
        target: Address,
    },
    EachNext {
        variable: Register,
        state: Register,
        target: Address,
    },

    NewArray {
        to: Register,
        items: Entry,
    },
    /// Fails unless the array has `count` items.
    Unpack {
        to: Register,
        from: Register,
        position: u32,
        count: u32,
    },
    Get {
        to: Register,
        base: Register,
        index: Register,
    },
    Get2 {
        to: Register,
        base: Register,
        row: Register,
        column: Register,
    },
    GetPath {
        to: Register,
        base: Register,
        path: Entry,
    },
    Set {
        base: Register,
        index: Register,
        from: Register,
    },
    Set2 {
        base: Register,
        row: Register,
        column: Register,
        from: Register,
    },
    /// Writes the items of `from` at `index` and the indices after it.
    SetFrom {
        base: Register,
        index: Register,
        from: Register,
    },
    SetPath {
        base: Register,
        path: Entry,
        from: Register,
    },
    Append {
        base: Register,
        path: Entry,
        from: Register,
    },
    Remove {
        to: Register,
        base: Register,
        path: Entry,
        first: bool,
    },
    /// `longueur` and `est_vide`, of a variable.
    Length {
        to: Register,
        base: Register,
    },
    IsEmpty {
        to: Register,
        base: Register,
    },
    Builtin {
        builtin: Builtin,
        to: Register,
        arguments: Entry,
    },
    Declare {
        variable: Register,
        blueprint: Entry,
        resize: bool,
    },

    Call {
        call: Entry,
    },
    Return {
        from: Option<Register>,
    },
    Write {
        values: Entry,
        ends_line: bool,
    },
    Read {
        reading: Entry,
    },
    Open {
        file: Register,
        path: Option<Register>,
    },
    Close {
        file: Register,
    },
    EndOfFile {
        to: Register,
        file: Register,
    },
    /// Calls a routine that does not exist.
    Unknown {
        failure: Entry,
    },
    Halt,
}

impl Op {
    pub fn target(mut self) -> Option<Address> {
        self.target_mut().copied()
    }

    pub(super) fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpEqual { target, .. }
            | Self::JumpNotEqual { target, .. }
            | Self::JumpLess { target, .. }
            | Self::JumpLessOrEqual { target, .. }
            | Self::JumpUnset { target, .. }
            | Self::ForStart { target, .. }
            | Self::ForNext { target, .. }
            | Self::EachStart { target, .. }
            | Self::EachNext { target, .. } => Some(target),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    pub quick: QuickCode,
    /// Beside each instruction.
    pub sites: Vec<Site>,
    pub units: Vec<Unit>,
    pub loops: Vec<Loop>,
    pub sources: Vec<Rc<Source>>,
    pub registers: Vec<Purpose>,
    /// The globals are the registers before this one.
    pub globals_end: Register,
    /// The constants follow the globals, up to this one.
    pub constants_end: Register,
    pub routines: Vec<Frame>,
    pub lists: Vec<Box<[Register]>>,
    pub constants: Vec<Constant>,
    pub calls: Vec<Call>,
    pub rules: Vec<Rule>,
    pub readings: Vec<Reading>,
    pub blueprints: Vec<Blueprint>,
    pub failures: Vec<Diagnostic>,
    pub entry: Address,
    /// Where an expression leaves its value.
    pub result: Option<Register>,
    pub first_index: FirstIndex,
    /// AlgoBox's `arrondiAuto`.
    pub rounds: bool,
}

impl Code {
    pub fn list(&self, list: Entry) -> &[Register] {
        &self.lists[list as usize]
    }

    pub fn variable(&self, register: Register) -> Option<&Variable> {
        match self.registers.get(register as usize) {
            Some(Purpose::Variable(variable)) => Some(variable),
            _ => None,
        }
    }

    /// The variables among some registers.
    pub fn variables(
        &self,
        registers: Range<Register>,
    ) -> impl Iterator<Item = (Register, &Variable)> {
        registers.filter_map(|register| Some((register, self.variable(register)?)))
    }
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Variable(Variable),
    Constant(Entry),
    /// Used once: the instruction that reads it may take its value.
    Temporary,
    /// Read several times, like a loop's bounds.
    Held,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Name,
    /// Assigning it assigns the caller's variable.
    pub by_reference: bool,
    /// Without a value, it is an open array.
    pub open: bool,
}

#[derive(Clone, Debug)]
pub enum Constant {
    Literal(Literal),
    Field(Name),
}

/// A routine's registers, parameters first.
#[derive(Clone, Debug)]
pub struct Frame {
    pub name: Name,
    pub registers: Range<Register>,
    pub parameters: u32,
    pub entry: Address,
}

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub routine: Entry,
    pub arguments: Box<[Argument]>,
    pub result: Option<Register>,
    pub needs_value: bool,
    /// The routine that makes the call, when the call may come back into it.
    pub parks: Option<Entry>,
    /// Copied from the two [`Frame`]s on linking, to spare each call the look-ups.
    pub entry: Address,
    pub callee: Range<Register>,
    pub parked: Range<Register>,
    /// No argument is a cell or an early copy, and the frames are too small to count as work.
    pub is_simple: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub base: Register,
    pub path: Option<Entry>,
    pub passing: Passing,
    /// A copy made before the next arguments, whose calls may change the variable.
    pub early: Option<Register>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// A temporary or a constant.
    Value,
    /// An array is the caller's own; anything else is copied.
    Shared,
    /// Likewise, and the routine may make an array of what has no value yet.
    Fillable,
    Reference,
}

/// What a declared type lets in.
#[derive(Clone, Debug, Default)]
pub enum Kind {
    #[default]
    Any,
    Integer,
    Real,
    Text,
    Boolean,
    /// An array that is assigned takes the declared first index.
    Array {
        first: Option<i64>,
        items: Box<Kind>,
    },
    Record,
    /// AlgoBox's number, which is typed as an expression.
    Formula,
    /// What AlgoBox reads into a list: formulas with `:` between them.
    Terms,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub kind: Kind,
    /// The target, as written.
    pub name: Rc<str>,
    /// The value is a quotient, which an integer rounds down.
    pub quotient: bool,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub targets: Vec<(Register, Rule)>,
    pub file: Option<Register>,
}

/// How to build the first value of a declared variable.
#[derive(Clone, Debug)]
pub enum Blueprint {
    Nothing,
    Literal(Literal),
    Array(Bounds, Box<Blueprint>),
    Record(Vec<(Name, Blueprint)>),
}

/// A bound whose register has no value leaves the array without a size.
#[derive(Clone, Copy, Debug)]
pub enum Bounds {
    Unsized,
    /// AlgoBox's list, whose indices may be negative too.
    Signed,
    Range(Register, Register),
    Length(Register),
    LastIndex(Register),
}
