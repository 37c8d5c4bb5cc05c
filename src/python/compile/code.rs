//! Register bytecode, and what stands beside it to tell a step or an error.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use crate::python::library::{Binary, Comparison, Unary};
use crate::python::objects::Value;
use crate::source::{Source, Span};

/// A byte, so that a frame's registers need no check of bounds.
pub type Register = u8;
pub const WINDOW: usize = 1 << Register::BITS;
pub type Address = u32;

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub op: Op,
    /// 1 if a step starts here. Reaching it completes the one before.
    pub opens: u32,
}

/// The outcomes of a comparison on which a jump is taken.
#[derive(Clone, Copy, Debug)]
pub struct Outcomes(u8);

impl Outcomes {
    const NEGATED: u8 = 8;

    pub fn new(comparison: Comparison, when: bool) -> Self {
        let holds = match comparison {
            Comparison::Lt => 0b001,
            Comparison::Eq => 0b010,
            Comparison::Le => 0b011,
            Comparison::Gt => 0b100,
            Comparison::Ne => 0b101,
            Comparison::Ge => 0b110,
        };
        Self(if when {
            holds
        } else {
            holds ^ 0b111 | Self::NEGATED
        })
    }

    #[inline(always)]
    pub fn include(self, ordering: std::cmp::Ordering) -> bool {
        self.0 >> (ordering as i8 + 1) & 1 != 0
    }

    /// For values that differ and have no order; none unless it tests equality.
    #[inline(always)]
    pub fn when_unequal(self) -> Option<bool> {
        match self.0 & 0b111 {
            0b101 => Some(true),
            0b010 => Some(false),
            _ => None,
        }
    }

    /// The truth of the comparison that makes it jump.
    #[inline(always)]
    pub fn when(self) -> bool {
        self.0 & Self::NEGATED == 0
    }
}

/// A call's registers are the callee, room for a receiver, then the arguments. The result takes the
/// callee's place.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub base: Register,
    pub count: u8,
    /// The receiver's register is filled, or else unset.
    pub is_method: bool,
    /// Its result is not used, so its statement needs no step after the return.
    pub is_last: bool,
    /// What it adds to Python's depth: 1, and 1 for each comprehension around it.
    pub weight: u8,
}

type R = Register;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Nothing,
    Halt,
    /// Counts the work of a turn that is not a step, and lets the machine pause.
    Tick,
    Move { to: R, from: R },
    Constant { to: R, index: u32 },
    CheckBound { local: R },
    LoadGlobal { to: R, slot: u32, built_in: u32 },
    StoreGlobal { from: R, slot: u32 },
    MakeCell { local: R },
    LoadCell { to: R, cell: R },
    StoreCell { from: R, cell: R },
    /// Jumps if the class being defined has the attribute.
    LoadOwn { to: R, class: R, attribute: u32, target: Address },

    Add { to: R, a: R, b: R, in_place: bool },
    Sub { to: R, a: R, b: R, in_place: bool },
    Mul { to: R, a: R, b: R, in_place: bool },
    Binary { op: Binary, to: R, a: R, b: R, in_place: bool },
    AddInt { to: R, a: R, b: i32, in_place: bool },
    SubInt { to: R, a: R, b: i32, in_place: bool },
    MulInt { to: R, a: R, b: i32, in_place: bool },
    /// By a positive number, as the next.
    FloorDivInt { to: R, a: R, b: i32, in_place: bool },
    ModInt { to: R, a: R, b: i32, in_place: bool },
    Unary { op: Unary, to: R, a: R },
    Not { to: R, a: R },
    Compare { op: Comparison, to: R, a: R, b: R },
    Is { to: R, a: R, b: R, when: bool },
    In { to: R, a: R, b: R, when: bool },

    Jump { target: Address },
    JumpIf { a: R, when: bool, target: Address },
    JumpIfNone { a: R, when: bool, target: Address },
    JumpCompare { op: Comparison, a: R, b: R, on: Outcomes, target: Address },
    JumpCompareInt { op: Comparison, a: R, b: i32, on: Outcomes, target: Address },
    /// A loop's state takes three registers: a sequence and a position (a byte, in a string); or a number, its bound and
    /// its stride; or an iterator.
    Iterate { state: R, from: R },
    /// Jumps if there is an item.
    Next { state: R, to: R, target: Address },

    Item { to: R, a: R, key: R },
    ItemInt { to: R, a: R, key: i32 },
    SetItem { a: R, key: R, from: R },
    DeleteItem { a: R, key: R },
    Slice { to: R, a: R, bounds: R },
    SetSlice { a: R, bounds: R, from: R },
    DeleteSlice { a: R, bounds: R },
    Attribute { to: R, a: R, attribute: u32 },
    SetAttribute { a: R, from: R, attribute: u32 },
    DeleteAttribute { a: R, attribute: u32 },
    /// Fills a call's first two registers.
    Method { base: R, a: R, attribute: u32 },

    List { to: R, first: R, count: u8 },
    Tuple { to: R, first: R, count: u8 },
    Dict { to: R },
    Set { to: R },
    Append { list: R, from: R },
    Extend { list: R, from: R },
    SetAdd { set: R, from: R },
    /// A list becomes a tuple.
    Freeze { list: R },
    Unpack { from: R, first: R, count: u8, star: Option<u8> },
    /// `conversion` is the letter after `!`, or 0.
    Format { to: R, a: R, conversion: u8, spec: Option<R> },
    Join { to: R, first: R, count: u8 },
    /// The registers hold what it keeps.
    Function { to: R, first: R, count: u8, code: u32 },

    Call(Call),
    /// Its last arguments have these names.
    CallNamed(Call, u32),
    /// Its arguments are a list and a dictionary.
    CallSpread(Call),
    Return { from: R },
    Yield { from: R },
    Raise { from: R },
    /// A bare `raise`.
    RaiseAgain,
    JumpUnlessCaught { exception: R, class: R, target: Address },
}

impl Op {
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpIfNone { target, .. }
            | Self::JumpCompare { target, .. }
            | Self::JumpCompareInt { target, .. }
            | Self::JumpUnlessCaught { target, .. }
            | Self::LoadOwn { target, .. }
            | Self::Next { target, .. } => Some(target),
            _ => None,
        }
    }
}

/// A function, a generator expression or the top of a module.
#[derive(Debug)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    pub constants: Vec<Value>,
    pub attributes: Vec<Attribute>,
    /// The parameters, the closure's cells, the other locals, then temporaries.
    pub registers: usize,
    /// The count of arguments that can be used as they stand, if there is one.
    pub plain_arity: Option<u8>,
    pub signature: Signature,
    pub cells: usize,
    pub is_stepped: bool,
    pub is_library: bool,
    pub is_generator: bool,
    pub keywords: Vec<Vec<Rc<str>>>,
    pub module: u32,
    pub name: Rc<str>,
    pub qualified: Rc<str>,
    /// The class that it is written in.
    pub class: Option<Rc<str>>,
    pub doc: Option<(Rc<str>, Span)>,
    pub source: Rc<Source>,
    pub locals: Vec<(Rc<str>, Variable)>,
    /// One for each instruction.
    pub sites: Vec<Site>,
    pub statements: Vec<Statement>,
    /// Inner ones first.
    pub loops: Vec<Loop>,
}

impl Code {
    pub fn is_call(&self, pc: u32) -> bool {
        matches!(
            self.instructions[pc as usize].op,
            Op::Call(_) | Op::CallNamed(..) | Op::CallSpread(_)
        )
    }

    /// What steps and messages call it: `f`, `Pile.empiler` or `lambda`.
    pub fn title(&self) -> &str {
        let own = self
            .qualified
            .rsplit("<locals>.")
            .next()
            .unwrap_or_default();
        if &*self.name == "<lambda>" {
            "lambda"
        } else {
            own
        }
    }

    pub fn statement(&self, pc: u32) -> &Statement {
        &self.statements[self.sites[pc as usize].statement as usize]
    }
}

/// Its registers are the named parameters, then `*args`, then `**kwargs`.
#[derive(Debug, Default)]
pub struct Signature {
    /// With the rank of its default value.
    pub named: Vec<(Rc<str>, Option<usize>)>,
    pub positional_only: usize,
    pub positional: usize,
    pub has_rest: bool,
    pub has_keywords: bool,
}

impl Signature {
    pub fn len(&self) -> usize {
        self.named.len() + usize::from(self.has_rest) + usize::from(self.has_keywords)
    }
}

#[derive(Debug)]
pub struct Attribute {
    pub name: Rc<str>,
    pub read: Cell<Cache>,
    pub write: Cell<Cache>,
}

/// What a look-up found last. Checkpoints share it, so it is only true for one epoch of classes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cache {
    pub epoch: u64,
    pub shape: u32,
    /// After a store.
    pub next_shape: u32,
    pub slot: u32,
    pub method: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Local(Register),
    Cell(Register),
    Global(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Literal,
    Variable(Variable),
    /// An item or an attribute.
    Part,
    Call,
    Computed,
}

/// A piece of the text, and the register that holds its value.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub register: Register,
    pub span: Span,
    pub form: Form,
}

#[derive(Clone, Debug, Default)]
pub struct Site {
    pub span: Span,
    pub statement: u32,
    /// For an item or an attribute: its container first, then its key.
    pub operands: Vec<Operand>,
    /// The variable that it sets or deletes, and its name.
    pub writes: Option<(Variable, Span)>,
    /// Inside a comprehension, or the compiler's own doing: a step does not tell it.
    pub is_quiet: bool,
    /// Where an exception goes, and into which register.
    pub handler: Option<(Address, Register)>,
    /// The exception that an enclosing `except` has caught.
    pub handling: Option<Register>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// Of a compound statement, its first line.
    pub span: Span,
    pub line: usize,
    pub role: Role,
    /// Reached only if its test holds.
    pub success: Option<Address>,
}

/// With the span of the expression that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Assign(Span),
    Update,
    Expression,
    If(Span),
    While(Span),
    For,
    Assert(Span),
    Return(Option<Span>),
    Define(Span),
    Class(Span),
    Import,
    Delete,
    Raise,
    Except,
    /// An exception goes on, past clauses that did not stop it.
    Propagate,
    Enter,
    Leave,
    Break,
    Continue,
    Pass,
}

#[derive(Debug)]
pub struct Loop {
    pub addresses: Range<Address>,
    pub statement: u32,
}
