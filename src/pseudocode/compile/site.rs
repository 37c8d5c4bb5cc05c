//! Where each instruction comes from. It sits beside the bytecode, and running never reads it.

use std::ops::Range;

use super::code::{Address, Entry, Register};
use crate::pseudocode::syntax::Builtin;
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Site {
    pub span: Span,
    pub unit: Entry,
    pub operands: Box<[Operand]>,
    /// The first instruction of its unit.
    pub opens: bool,
    /// Runs between steps, like a declaration.
    pub silent: bool,
    /// The result of the whole test, when going on and when jumping.
    pub outcomes: [Option<bool>; 2],
    /// The statement overwrites the left operand and reads it nowhere else, so it may be taken.
    pub consumes_left: bool,
    /// It reads a term that AlgoBox compares, and which may then be absent.
    pub is_compared: bool,
    /// It jumps when its test is false, as `<` is with an absent term.
    pub jumps_if_unordered: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub register: Register,
    pub span: Span,
    pub form: Form,
    /// It stands between square brackets.
    pub is_index: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Literal,
    Variable,
    /// The array being indexed or changed, whose value a sentence does not show.
    Container,
    Cell,
    Call,
    Computed,
}

/// A statement, or the part of one that is a step of its own.
#[derive(Clone, Debug)]
pub struct Unit {
    pub source: Entry,
    pub line: u32,
    pub span: Span,
    pub role: Role,
}

/// What a step does. The spans are those of the expression to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Assign(Option<Span>),
    Update,
    Swap,
    If(Span),
    While(Span),
    Until(Span),
    Switch(Option<Span>),
    For,
    ForEach,
    Times,
    Write,
    Read,
    Open,
    Close,
    /// A built-in called as a statement.
    Builtin(Builtin),
    Call,
    Return(Option<Span>),
    /// An expression run on its own.
    Result(Span),
    /// Not a step.
    Structure,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub addresses: Range<Address>,
    pub header: Entry,
    /// The text of its test, and the variables in it.
    pub test: Option<Span>,
    pub variables: Vec<Register>,
}
