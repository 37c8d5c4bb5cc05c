//! What lessons and the stepper ask of an expression's text.

use crate::engine::{Argument, Formula, Mention};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Comparison, Expr, ExprKind};

pub fn of(whole: &Expr) -> Formula {
    let mut formula = Formula {
        span: whole.span,
        is_lookup: is_lookup(whole),
        ..Formula::default()
    };
    whole.walk(&mut |expr| match &expr.kind {
        ExprKind::Variable(name) => formula.mentions.push(Mention {
            name: name.into(),
            call: None,
        }),
        ExprKind::Call(name, arguments) => formula.mentions.push(Mention {
            name: name.into(),
            call: Some(
                arguments
                    .iter()
                    .filter_map(Expr::root)
                    .map(Into::into)
                    .collect(),
            ),
        }),
        ExprKind::Builtin(..) => formula.calls_builtin = true,
        _ => {}
    });
    match &whole.kind {
        ExprKind::Compare(_, rest) => {
            formula.is_equality = matches!(rest[..], [(Comparison::Equal, _)])
        }
        ExprKind::Call(_, arguments) => {
            formula.arguments = arguments.iter().map(argument).collect()
        }
        _ => {}
    }
    formula
}

fn argument(expr: &Expr) -> Argument {
    Argument {
        span: expr.span,
        builds_array: may_be_array(expr),
        is_drawn: is_drawn(expr),
    }
}

/// A variable, or one of its cells by number: looking at it computes nothing.
fn is_lookup(expression: &Expr) -> bool {
    match &expression.kind {
        ExprKind::Variable(_) => true,
        ExprKind::Field(record, _) => is_lookup(record),
        ExprKind::Index(array, index) => {
            is_lookup(array) && matches!(index.kind, ExprKind::Literal(_))
        }
        _ => false,
    }
}

fn may_be_array(argument: &Expr) -> bool {
    match &argument.kind {
        ExprKind::Array(_) | ExprKind::Call(..) => true,
        ExprKind::Builtin(builtin, ..) => {
            matches!(
                builtin,
                Builtin::NewArray | Builtin::NewMatrix | Builtin::Words
            )
        }
        ExprKind::Binary(_, left, right) => may_be_array(left) || may_be_array(right),
        _ => false,
    }
}

/// A cell such as `T[alea(1, 3)]` stays in the call, which may change it.
fn is_drawn(argument: &Expr) -> bool {
    let mut draws = false;
    argument.walk(&mut |expr| draws |= matches!(expr.kind, ExprKind::Builtin(Builtin::Random, ..)));
    draws && argument.root().is_none()
}
