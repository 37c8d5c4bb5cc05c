//! The tree that every dialect is read into.
//!
//! Calls are already told apart here: `T(i)` on an array is an `Index`, and a name is a `Builtin`
//! only when nothing of the user's hides it.

pub(super) mod build;
pub(super) mod rewrite;
mod scope;
mod walk;

use std::rc::Rc;

use num_bigint::BigInt;

pub use scope::{Owned, Scopes, Use, uses_of_routine};
pub use walk::{each_expr, each_statement};

use super::Builtin;
use crate::source::{Key, Span};

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The main program, declarations included, in the order in which it runs.
    pub body: Block,
    pub routines: Vec<Rc<Routine>>,
    pub types: Vec<TypeDefinition>,
    /// From a `premier indice : 0` line.
    pub first_index: Option<i64>,
    pub dialect: Dialect,
    /// AlgoBox's `arrondiAuto`: a number that is read keeps 12 digits.
    pub rounds: bool,
    pub comments: Vec<Comment>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Pseudocode,
    /// Texts count from 0, a declared number starts at 0 and a declared text empty, and reading a
    /// number takes an expression.
    AlgoBox,
}

#[derive(Clone, Debug)]
pub struct Comment {
    pub span: Span,
    /// Without its markers.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub key: Key,
    pub written: Rc<str>,
    pub span: Span,
}

impl Name {
    pub fn new(written: &str, span: Span) -> Self {
        Self {
            key: Key::new(written),
            written: written.into(),
            span,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub name: Name,
    pub header: Span,
    /// The closer, or the last statement when there is none: where reaching the end returns.
    pub end: Span,
    pub parameters: Vec<Parameter>,
    pub result_type: Type,
    /// Locals returned on reaching the end: `valeur renvoyée`, output parameters, or the
    /// function's own name when it is assigned. Several are returned as an array.
    pub results: Vec<Name>,
    pub globals: Vec<Name>,
    /// Declared locals are `Declare` statements here.
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    /// Marked so, or a parameter of a module that returns no value.
    pub by_reference: bool,
    pub declared: Type,
}

#[derive(Clone, Debug)]
pub struct TypeDefinition {
    pub name: Name,
    pub meaning: Type,
}

#[derive(Clone, Debug, Default)]
pub enum Type {
    #[default]
    Any,
    Integer,
    Real,
    Text,
    Boolean,
    /// One dimension; a matrix is an array of arrays.
    Array(Box<Dimension>, Box<Type>),
    Record(Vec<(Name, Type)>),
    /// A type of the user's, or an unknown name, which is not checked.
    Named(Name),
}

#[derive(Clone, Debug)]
pub enum Dimension {
    /// No size: it grows.
    Unsized,
    /// `T[a..b]`
    Range(Expr, Expr),
    /// `T[n]`: n cells, counted from 0 or from 1.
    Length(Expr),
    /// `Tableau T[n] en …`: indices 0 to n.
    LastIndex(Expr),
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement {
    /// For a statement that holds blocks, its header alone.
    pub span: Span,
    pub kind: StatementKind,
}

/// A target is a `Variable`, or an `Index` or `Field` of a target.
#[derive(Clone, Debug)]
pub enum StatementKind {
    /// As many values as targets, or one array to unpack.
    Assign {
        targets: Vec<Expr>,
        values: Vec<Expr>,
    },
    /// `x += e`, `inc(x)`
    Update {
        target: Expr,
        operator: Operator,
        amount: Expr,
    },
    /// AlgoBox's `L[1] PREND_LA_VALEUR 5:8:13`; the target is the first cell.
    Fill {
        target: Expr,
        values: Vec<Expr>,
    },
    Swap(Expr, Expr),
    /// A `Call` or a `Builtin`, whose value is dropped.
    Call(Expr),
    Write {
        values: Vec<Expr>,
        ends_line: bool,
    },
    Read {
        targets: Vec<Expr>,
        file: Option<Name>,
    },
    /// `ouvrir f` has no path.
    Open {
        path: Option<Expr>,
        file: Name,
    },
    Close(Name),
    /// `si` and each `sinon si`.
    If {
        branches: Vec<Branch>,
        otherwise: Block,
    },
    Switch {
        subject: Option<Expr>,
        cases: Vec<Case>,
        otherwise: Block,
    },
    While {
        condition: Expr,
        body: Block,
    },
    /// Tests after the body; `until` when a true condition ends the loop.
    Repeat {
        body: Block,
        footer: Span,
        condition: Expr,
        until: bool,
    },
    For {
        counter: Name,
        from: Expr,
        to: Expr,
        step: Option<Expr>,
        body: Block,
    },
    ForEach {
        variable: Name,
        collection: Expr,
        body: Block,
    },
    Times {
        count: Expr,
        body: Block,
    },
    /// Leaves the innermost loop.
    Break,
    Return(Option<Expr>),
    /// A value makes it an assignment too, which is a step unless it is a constant's.
    Declare {
        name: Name,
        declared: Type,
        value: Option<Expr>,
        constant: bool,
    },
    /// `Redim T[n]`: new bounds, outermost first; the cells are kept.
    Resize {
        name: Name,
        dimensions: Vec<Dimension>,
    },
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub header: Span,
    pub condition: Expr,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub header: Span,
    pub patterns: Vec<Pattern>,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub enum Pattern {
    /// A literal is compared with the subject; so is any other value, unless it is a boolean.
    Value(Expr),
    Range(Expr, Expr),
    /// `cas > 15`
    Compare(Comparison, Expr),
}

/// The span of an expression includes the brackets around it.
#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Literal(Literal),
    Variable(Name),
    Array(Vec<Expr>),
    /// `M[i, j]` is two of these.
    Index(Box<Expr>, Box<Expr>),
    Field(Box<Expr>, Name),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    /// A test, the value if it holds, and the value otherwise; only one of them is worked out.
    Conditional(Box<[Expr; 3]>),
    /// One comparison or a chain of them.
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    /// A routine of the user's, which may not exist.
    Call(Name, Vec<Expr>),
    /// The name is as written. The number of arguments is checked when compiling.
    Builtin(Builtin, Name, Vec<Expr>),
    EndOfFile(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Integer(i64),
    /// Only past the range of `Integer`.
    Big(BigInt),
    /// `infini` too.
    Real(f64),
    Boolean(bool),
    Text(Rc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    /// AlgoBox's `%`, which has the sign of the dividend.
    Remainder,
    Power,
    /// `&`
    Join,
    Xor,
    /// `x dans L`
    In,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
