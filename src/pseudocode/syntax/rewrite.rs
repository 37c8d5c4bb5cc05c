//! Visits the expressions of a tree in order to change them.

use super::tree::{Dimension, Expr, ExprKind, Pattern, Statement, StatementKind, Type};

/// Calls `visit` on each expression of a block, innermost first. Calls that stand as statements
/// are among them.
pub fn block(statements: &mut [Statement], visit: &mut impl FnMut(&mut Expr)) {
    statements
        .iter_mut()
        .for_each(|one| statement(&mut one.kind, visit));
}

fn all<'a>(exprs: impl IntoIterator<Item = &'a mut Expr>, visit: &mut impl FnMut(&mut Expr)) {
    exprs.into_iter().for_each(|one| expr(one, visit));
}

fn statement(kind: &mut StatementKind, visit: &mut impl FnMut(&mut Expr)) {
    use StatementKind::*;
    match kind {
        Assign { targets, values } => all(targets.iter_mut().chain(values), visit),
        Update {
            target: first,
            amount: second,
            ..
        }
        | Swap(first, second) => all([first, second], visit),
        Fill { target, values } => all(values.iter_mut().chain([target]), visit),
        Call(call) => expr(call, visit),
        Write { values: exprs, .. } | Read { targets: exprs, .. } => all(exprs, visit),
        Open { path: value, .. } | Return(value) => all(value, visit),
        If {
            branches,
            otherwise,
        } => {
            for branch in branches {
                expr(&mut branch.condition, visit);
                block(&mut branch.body, visit);
            }
            block(otherwise, visit);
        }
        Switch {
            subject,
            cases,
            otherwise,
        } => {
            all(subject, visit);
            for case in cases {
                case.patterns.iter_mut().for_each(|one| pattern(one, visit));
                block(&mut case.body, visit);
            }
            block(otherwise, visit);
        }
        While {
            condition: head,
            body,
        }
        | Repeat {
            condition: head,
            body,
            ..
        }
        | ForEach {
            collection: head,
            body,
            ..
        }
        | Times { count: head, body } => {
            expr(head, visit);
            block(body, visit);
        }
        For {
            from,
            to,
            step,
            body,
            ..
        } => {
            all([from, to].into_iter().chain(step), visit);
            block(body, visit);
        }
        Declare {
            declared, value, ..
        } => {
            sizes(declared, visit);
            all(value, visit);
        }
        Resize { dimensions, .. } => dimensions.iter_mut().for_each(|one| dimension(one, visit)),
        Close(_) | Break => {}
    }
}

fn pattern(pattern: &mut Pattern, visit: &mut impl FnMut(&mut Expr)) {
    match pattern {
        Pattern::Value(value) | Pattern::Compare(_, value) => expr(value, visit),
        Pattern::Range(low, high) => all([low, high], visit),
    }
}

pub fn sizes(declared: &mut Type, visit: &mut impl FnMut(&mut Expr)) {
    match declared {
        Type::Array(size, element) => {
            dimension(size, visit);
            sizes(element, visit);
        }
        Type::Record(fields) => fields.iter_mut().for_each(|(_, field)| sizes(field, visit)),
        _ => {}
    }
}

fn dimension(dimension: &mut Dimension, visit: &mut impl FnMut(&mut Expr)) {
    match dimension {
        Dimension::Unsized => {}
        Dimension::Range(low, high) => all([low, high], visit),
        Dimension::Length(size) | Dimension::LastIndex(size) => expr(size, visit),
    }
}

pub fn expr(whole: &mut Expr, visit: &mut impl FnMut(&mut Expr)) {
    use ExprKind::*;
    match &mut whole.kind {
        Literal(_) | Variable(_) | EndOfFile(_) => {}
        Field(inner, _) | Negate(inner) | Not(inner) => expr(inner, visit),
        Index(left, right) | Binary(_, left, right) | And(left, right) | Or(left, right) => {
            expr(left, visit);
            expr(right, visit);
        }
        Conditional(parts) => parts.iter_mut().for_each(|part| expr(part, visit)),
        Compare(first, rest) => {
            expr(first, visit);
            rest.iter_mut().for_each(|(_, next)| expr(next, visit));
        }
        Array(items) | Call(_, items) | Builtin(_, _, items) => {
            items.iter_mut().for_each(|item| expr(item, visit));
        }
    }
    visit(whole);
}
