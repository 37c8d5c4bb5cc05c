//! What the reader hands over: a flat list of statements, headers and closers, not yet nested.

use super::*;
pub use crate::pseudocode::syntax::survey::look::Role;

#[derive(Debug)]
pub struct Clause {
    pub kind: ClauseKind,
    pub span: Span,
    /// That of its line.
    pub indent: u32,
    pub starts_line: bool,
}

#[derive(Debug)]
pub enum ClauseKind {
    Simple(Box<StatementKind>),
    Declare(Role, Box<Declaration>),
    Type(Box<TypeDefinition>),
    /// A statement that does nothing, or that could not be read.
    Blank,
    If(Box<Expr>),
    ElseIf(Box<Expr>),
    Else,
    Switch(Option<Box<Expr>>),
    Case(Vec<Pattern>),
    Default,
    /// Without `faire`, it may be the footer of a `répéter`.
    While {
        condition: Box<Expr>,
        has_do: bool,
    },
    /// A `pour` or a `répéter n fois`, with its body still empty.
    Counted {
        header: Box<StatementKind>,
        has_do: bool,
    },
    Repeat,
    /// A `faire` that starts a loop, or ends the header on the line above.
    Do,
    Until(Box<Expr>),
    Routine(Box<Header>),
    /// `Algorithme nom`
    Program(Option<Name>),
    Begin,
    Instructions,
    Close(Closer),
}

#[derive(Clone, Debug)]
pub enum Closer {
    Bare,
    If,
    Else,
    /// `i suivant` names its counter.
    For(Option<Name>),
    While,
    Repeat,
    Loop,
    Switch,
    Routine,
    Program,
}

#[derive(Debug)]
pub struct Declaration {
    pub name: Name,
    pub declared: Type,
    pub value: Option<Expr>,
}

#[derive(Debug)]
pub struct Header {
    pub form: Form,
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub result_type: Type,
    pub results: Vec<Name>,
    /// The name that `T[1..n]` gives to a length, and the array.
    pub lengths: Vec<(Name, Name)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Function,
    Module,
    /// `Algorithme p(…)`, which is the main program if there is no other.
    Algorithm,
}

impl Clause {
    pub fn statement(&self) -> Option<&StatementKind> {
        match &self.kind {
            ClauseKind::Simple(kind) => Some(kind),
            _ => None,
        }
    }

    pub fn is_return(&self) -> bool {
        matches!(self.statement(), Some(StatementKind::Return(_)))
    }
}

impl Declaration {
    pub fn new(name: Name, declared: Type, value: Option<Expr>) -> Self {
        Self {
            name,
            declared,
            value,
        }
    }
}

impl Header {
    pub fn new(form: Form, name: Name) -> Self {
        Self {
            form,
            name,
            parameters: Vec::new(),
            result_type: Type::Any,
            results: Vec::new(),
            lengths: Vec::new(),
        }
    }
}

/// Stands for the subject of the `selon` in `≥ 10 et < 20 :`, until the blocks are nested.
pub fn subject_mark(span: Span) -> Expr {
    Name::new("", span).into_variable()
}

/// A size in a header is a remark: a routine takes the array that it is given.
pub fn without_sizes(declared: &Type) -> Type {
    match declared {
        Type::Array(_, element) => Type::Array(
            Box::new(Dimension::Unsized),
            Box::new(without_sizes(element)),
        ),
        other => other.clone(),
    }
}
