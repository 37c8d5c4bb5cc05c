//! The bytecode again, for the loop that runs: constants are written in, and neighbours are fused.
//!
//! A quick instruction stands for one instruction or a few, of which only the last may jump or
//! complete a step. It covers their common case; for any other, the machine runs them one by one.

use super::code::{Address, Entry, Passing, Register};

/// Quick instructions name only the first registers, so that they need no check of bounds.
pub const NEAR_REGISTERS: usize = 1 << 12;

/// One of those registers, times the size of a value: any 16 bits give a place in bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Near(u16);

impl Near {
    pub fn new(register: Register) -> Option<Self> {
        u16::try_from(register).ok()?.checked_mul(16).map(Self)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 / 16)
    }
}

#[derive(Clone, Debug, Default)]
pub struct QuickCode {
    pub instructions: Vec<Quick>,
    /// The position here of each address; past the end for one inside a fusion.
    pub positions: Vec<u32>,
    /// Beside each of the code's calls; none for one that has no quick form.
    pub calls: Vec<Option<QuickCall>>,
}

/// A call that parks nothing, or one from a routine to itself.
#[derive(Clone, Debug)]
pub struct QuickCall {
    pub arguments: Box<[(Near, Passing)]>,
    pub result: Option<Near>,
    /// The first register of the routine's frame, and how many it has.
    pub frame: Near,
    pub size: usize,
    pub parks: bool,
    /// The position after the call.
    pub resumes_at: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Quick {
    pub op: QuickOp,
    /// The first and last instructions that it stands for.
    pub first: Address,
    pub last: Address,
    /// The position that it jumps to.
    pub target: u32,
    /// The steps completed by going on, and by jumping: 0 or 1.
    pub steps: [u64; 2],
    /// It took in a sum or a check that only an integer is sure to pass.
    pub integers_only: bool,
}

/// An integer register plus a constant, as in `T[i - 1]`.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub register: Near,
    pub plus: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub base: Near,
    pub index: Term,
}

#[derive(Clone, Copy, Debug)]
pub struct Arithmetic {
    pub to: Near,
    pub left: Near,
    pub right: Near,
}

/// The values that are sure to pass the declared type of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swapped {
    Any,
    Integers,
    Records,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum QuickOp {
    Copy(Near, Near),
    Offset(Near, Term),
    Add(Arithmetic),
    Subtract(Arithmetic),
    Multiply(Arithmetic),
    Divide(Arithmetic),
    FloorDivide(Arithmetic),
    Modulo(Arithmetic),
    Least(Arithmetic),
    Greatest(Arithmetic),
    /// Gives a boolean: that for less, equal or greater.
    Compare(Arithmetic, [bool; 3]),
    Abs(Near, Near),
    Sqrt(Near, Near),

    Jump,
    JumpIf(Near, bool),
    JumpEqual(Near, Near),
    JumpNotEqual(Near, Near),
    JumpLess(Near, Near),
    JumpLessOrEqual(Near, Near),
    /// Any comparison with an integer constant: the integers from `low` to `low + width`, wrapping.
    JumpWithin {
        register: Near,
        low: i64,
        width: u64,
    },
    /// Compares a cell with a register, and jumps on each of less, equal and greater that is true.
    JumpOnCell {
        cell: Cell,
        other: Near,
        on: [bool; 3],
    },
    /// The counter, and the first register of the state.
    ForStart(Near, Near),
    ForNext(Near, Near),
    /// The variable, the collection and the position in it.
    EachNext(Near, Near, Near),

    Get(Near, Cell),
    /// The cell is a row, and the term a column.
    Get2(Near, Cell, Term),
    Set(Cell, Term),
    Set2(Cell, Term, Term),
    /// Two cells of one array: the first, and the index of the second.
    Swap(Cell, Term, Swapped),
    Length(Near, Near),
    IsEmpty(Near, Near),
    Append(Near, Near),
    /// The first cell if true, or else the last.
    Remove(Near, Near, bool),

    Call(Entry),
    Return(Option<Near>),
    /// It has no quick form.
    Other,
}
