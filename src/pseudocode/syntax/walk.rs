//! Visits the parts of a tree, in the order in which they are written.

use super::tree::{
    Block, Dimension, Expr, ExprKind, Literal, Name, Pattern, Routine, Statement, StatementKind,
    Tree, Type,
};
use crate::source::{Key, Span};

/// Calls `visit` on each statement of a block and of the blocks inside it.
pub fn each_statement<'a>(block: &'a [Statement], visit: &mut impl FnMut(&'a Statement)) {
    for statement in block {
        visit(statement);
        for inner in statement.blocks() {
            each_statement(inner, visit);
        }
    }
}

/// Calls `visit` on each expression of a block, at any depth.
pub fn each_expr<'a>(block: &'a [Statement], visit: &mut impl FnMut(&'a Expr)) {
    each_statement(block, &mut |statement| {
        for expr in statement.exprs() {
            expr.walk(visit);
        }
    });
}

impl Tree {
    /// The body of each routine, in order, then the main program.
    pub fn bodies(&self) -> impl Iterator<Item = &Block> {
        let routines = self.routines.iter().map(|routine| &routine.body);
        routines.chain([&self.body])
    }
}

impl Routine {
    pub fn gives_value(&self) -> bool {
        let mut returns = !self.results.is_empty();
        each_statement(&self.body, &mut |statement| {
            returns |= matches!(statement.kind, StatementKind::Return(Some(_)))
        });
        returns
    }
}

impl Statement {
    /// A declaration that the text leaves unsaid.
    pub(super) fn declaring(span: Span, name: Name, declared: Type) -> Self {
        let kind = StatementKind::Declare {
            name,
            declared,
            value: None,
            constant: false,
        };
        Self { span, kind }
    }

    pub fn blocks(&self) -> Vec<&Block> {
        use StatementKind::*;
        match &self.kind {
            If {
                branches,
                otherwise,
            } => branches
                .iter()
                .map(|branch| &branch.body)
                .chain([otherwise])
                .collect(),
            Switch {
                cases, otherwise, ..
            } => cases
                .iter()
                .map(|case| &case.body)
                .chain([otherwise])
                .collect(),
            While { body, .. }
            | Repeat { body, .. }
            | For { body, .. }
            | ForEach { body, .. }
            | Times { body, .. } => vec![body],
            _ => Vec::new(),
        }
    }

    pub(super) fn blocks_mut(&mut self) -> Vec<&mut Block> {
        use StatementKind::*;
        match &mut self.kind {
            If {
                branches,
                otherwise,
            } => branches
                .iter_mut()
                .map(|branch| &mut branch.body)
                .chain([otherwise])
                .collect(),
            Switch {
                cases, otherwise, ..
            } => cases
                .iter_mut()
                .map(|case| &mut case.body)
                .chain([otherwise])
                .collect(),
            kind => kind.loop_body().into_iter().collect(),
        }
    }

    pub(super) fn is_loop(&self) -> bool {
        use StatementKind::*;
        matches!(
            self.kind,
            While { .. } | Repeat { .. } | For { .. } | ForEach { .. } | Times { .. }
        )
    }

    /// What the statement itself stores into.
    pub fn targets(&self) -> Vec<&Expr> {
        use StatementKind::*;
        match &self.kind {
            Assign { targets, .. } | Read { targets, .. } => targets.iter().collect(),
            Update { target, .. } | Fill { target, .. } => vec![target],
            Swap(left, right) => vec![left, right],
            _ => Vec::new(),
        }
    }

    /// The statement's own expressions, targets first, without those of its blocks.
    pub fn exprs(&self) -> Vec<&Expr> {
        use StatementKind::*;
        let mut exprs = self.targets();
        match &self.kind {
            Assign { values, .. } | Fill { values, .. } | Write { values, .. } => {
                exprs.extend(values)
            }
            Update { amount: expr, .. }
            | Call(expr)
            | While {
                condition: expr, ..
            }
            | Repeat {
                condition: expr, ..
            }
            | ForEach {
                collection: expr, ..
            }
            | Times { count: expr, .. } => exprs.push(expr),
            Open { path: expr, .. } | Return(expr) => exprs.extend(expr),
            If { branches, .. } => exprs.extend(branches.iter().map(|branch| &branch.condition)),
            Switch { subject, cases, .. } => {
                exprs.extend(subject);
                for pattern in cases.iter().flat_map(|case| &case.patterns) {
                    match pattern {
                        Pattern::Value(value) | Pattern::Compare(_, value) => exprs.push(value),
                        Pattern::Range(low, high) => exprs.extend([low, high]),
                    }
                }
            }
            For { from, to, step, .. } => exprs.extend([from, to].into_iter().chain(step)),
            Declare {
                declared, value, ..
            } => {
                let mut declared = declared;
                while let Type::Array(dimension, element) = declared {
                    exprs.extend(dimension.bounds());
                    declared = element;
                }
                exprs.extend(value);
            }
            Resize { dimensions, .. } => {
                exprs.extend(dimensions.iter().flat_map(Dimension::bounds))
            }
            Swap(..) | Read { .. } | Close(_) | Break => {}
        }
        exprs
    }
}

impl StatementKind {
    pub(super) fn loop_body(&mut self) -> Option<&mut Block> {
        use StatementKind::*;
        match self {
            While { body, .. }
            | Repeat { body, .. }
            | For { body, .. }
            | ForEach { body, .. }
            | Times { body, .. } => Some(body),
            _ => None,
        }
    }
}

impl Dimension {
    pub fn bounds(&self) -> Vec<&Expr> {
        match self {
            Self::Unsized => Vec::new(),
            Self::Range(low, high) => vec![low, high],
            Self::Length(size) | Self::LastIndex(size) => vec![size],
        }
    }
}

impl Expr {
    /// Calls `visit` on this expression, then on those inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        use ExprKind::*;
        visit(self);
        match &self.kind {
            Literal(_) | Variable(_) | EndOfFile(_) => {}
            Field(inner, _) | Negate(inner) | Not(inner) => inner.walk(visit),
            Index(left, right) | Binary(_, left, right) | And(left, right) | Or(left, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            Conditional(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Compare(first, rest) => {
                first.walk(visit);
                rest.iter().for_each(|(_, next)| next.walk(visit));
            }
            Array(items) | Call(_, items) | Builtin(_, _, items) => {
                items.iter().for_each(|item| item.walk(visit));
            }
        }
    }

    /// The field that this argument of `Builtin::Record` names.
    pub fn field_named(&self) -> Option<Name> {
        match &self.kind {
            ExprKind::Literal(Literal::Text(name)) => Some(Name::new(name, self.span)),
            _ => None,
        }
    }

    pub fn is_integer(&self, wanted: i64) -> bool {
        matches!(self.kind, ExprKind::Literal(Literal::Integer(value)) if value == wanted)
    }

    /// The key of the variable that this expression is.
    pub fn key(&self) -> Option<&Key> {
        self.variable().map(|name| &name.key)
    }

    pub(super) fn variable(&self) -> Option<&Name> {
        match &self.kind {
            ExprKind::Variable(name) => Some(name),
            _ => None,
        }
    }

    /// The variable in `x`, `T[i]` or `p.x`; none when the expression is not a target.
    pub fn root(&self) -> Option<&Name> {
        match &self.kind {
            ExprKind::Variable(name) => Some(name),
            ExprKind::Index(base, _) | ExprKind::Field(base, _) => base.root(),
            _ => None,
        }
    }
}
