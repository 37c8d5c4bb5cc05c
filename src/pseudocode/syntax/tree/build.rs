//! Makes the nodes that the text implies without writing them.

use super::*;
use crate::pseudocode::syntax::lexicon::{MEMORY, POINTER};

impl ExprKind {
    pub fn at(self, span: Span) -> Expr {
        Expr { span, kind: self }
    }
}

impl StatementKind {
    pub fn at(self, span: Span) -> Statement {
        Statement { span, kind: self }
    }

    pub fn assign(target: Expr, value: Expr) -> Self {
        let (targets, values) = (vec![target], vec![value]);
        Self::Assign { targets, values }
    }

    pub fn update(target: Expr, operator: Operator, amount: Expr) -> Self {
        Self::Update {
            target,
            operator,
            amount,
        }
    }

    pub fn write_line(values: Vec<Expr>) -> Self {
        let ends_line = true;
        Self::Write { values, ends_line }
    }

    /// A `si` with one branch.
    pub fn test(header: Span, condition: Expr, body: Block, otherwise: Block) -> Self {
        let branches = vec![Branch {
            header,
            condition,
            body,
        }];
        Self::If {
            branches,
            otherwise,
        }
    }

    pub fn declare(name: Name, declared: Type, value: Option<Expr>, constant: bool) -> Self {
        Self::Declare {
            name,
            declared,
            value,
            constant,
        }
    }
}

impl Name {
    pub fn into_variable(self) -> Expr {
        let span = self.span;
        ExprKind::Variable(self).at(span)
    }
}

impl Builtin {
    /// A call written as a sign or a phrase, which no routine can hide.
    pub fn of(self, words: Span, arguments: Vec<Expr>) -> ExprKind {
        self.written(self.house(), words, arguments)
    }

    pub fn written(self, name: &str, words: Span, arguments: Vec<Expr>) -> ExprKind {
        ExprKind::Builtin(self, Name::new(name, words), arguments)
    }
}

impl Expr {
    pub fn negated(self) -> Self {
        let span = self.span;
        ExprKind::Negate(Box::new(self)).at(span)
    }

    pub fn denied(self) -> Self {
        let span = self.span;
        ExprKind::Not(Box::new(self)).at(span)
    }
}

pub fn integer(value: i64, span: Span) -> Expr {
    ExprKind::Literal(Literal::Integer(value)).at(span)
}

pub fn text(value: &str, span: Span) -> Expr {
    ExprKind::Literal(Literal::Text(value.into())).at(span)
}

pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    ExprKind::Binary(operator, Box::new(left), Box::new(right)).at(span)
}

pub fn compare(left: Expr, comparison: Comparison, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    ExprKind::Compare(Box::new(left), vec![(comparison, right)]).at(span)
}

pub fn index(base: Expr, index: Expr, span: Span) -> Expr {
    ExprKind::Index(Box::new(base), Box::new(index)).at(span)
}

/// In `T(i, j, k)`; each index adds to the height of the tree.
pub const MAX_INDICES: usize = 4;

/// `T(i, j)` as a cell.
pub fn cell(name: &Name, indices: Vec<Expr>, span: Span) -> ExprKind {
    let inner = |base, next| index(base, next, span);
    indices
        .into_iter()
        .fold(name.clone().into_variable(), inner)
        .kind
}

/// The type of every pointer.
pub fn pointer_type(span: Span) -> Type {
    Type::Named(Name::new(POINTER, span))
}

/// The cell that `pointer` points to; `mark` is the sign that says so.
pub fn pointed(mark: Span, pointer: Expr) -> Expr {
    let span = pointer.span.to(mark);
    index(Name::new(MEMORY, mark).into_variable(), pointer, span)
}

/// `et` or `ou`, placed at its second test.
pub fn linked(link: fn(Box<Expr>, Box<Expr>) -> ExprKind, first: Expr, second: Expr) -> Expr {
    let span = second.span;
    link(Box::new(first), Box::new(second)).at(span)
}
