//! What `interdit` can name, and where a text uses it.

use crate::pseudocode::syntax::algobox::{Function, Statistic};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Operator, StatementKind, Tree};
use crate::pseudocode::syntax::{Builtin, each_expr, each_statement};
use crate::source::{Key, Span, fold};

#[derive(PartialEq)]
pub enum Banned {
    Builtin(Builtin),
    /// `x dans L`
    Membership,
    Swap,
}

impl Banned {
    pub fn named(name: &str) -> Option<Self> {
        match fold(name).as_str() {
            "dans" => Some(Self::Membership),
            "echanger" => Some(Self::Swap),
            _ => Builtin::named(name).map(Self::Builtin),
        }
    }
}

pub fn first_use(tree: &Tree, written: &str) -> Option<Span> {
    let (name, banned) = (Key::new(written), Banned::named(written));
    let is_own = tree.routines.iter().any(|routine| routine.name.key == name);
    let is_use = |expr: &Expr| match (&expr.kind, &banned) {
        (ExprKind::Builtin(used, ..), Some(Banned::Builtin(banned))) => {
            family(*used) == family(*banned)
        }
        (ExprKind::Binary(Operator::In, ..), Some(Banned::Membership)) => true,
        (ExprKind::Call(called, _), _) => called.key == name && !is_own,
        _ => false,
    };
    let mut uses = Vec::new();
    for block in tree.bodies() {
        each_expr(block, &mut |expr| {
            uses.extend(is_use(expr).then_some(expr.span))
        });
        each_statement(block, &mut |statement| {
            if banned == Some(Banned::Swap) && matches!(statement.kind, StatementKind::Swap(..)) {
                uses.push(statement.span);
            }
        });
    }
    uses.into_iter().min_by_key(|span| span.start)
}

/// The house built-in whose work an AlgoBox function does.
fn family(builtin: Builtin) -> Builtin {
    let Builtin::AlgoBox(function) = builtin else {
        return builtin;
    };
    match function {
        Function::Round | Function::RoundTo | Function::ToFixed => Builtin::Round,
        Function::ParseInt => Builtin::Floor,
        Function::Length => Builtin::Length,
        Function::Substr | Function::Substring => Builtin::Substring,
        Function::CharCodeAt => Builtin::Code,
        Function::IndexOf => Builtin::Position,
        Function::Statistic(Statistic::Sum) => Builtin::Sum,
        Function::Statistic(Statistic::Minimum | Statistic::MinimumRank) => Builtin::Min,
        Function::Statistic(Statistic::Maximum | Statistic::MaximumRank) => Builtin::Max,
        _ => builtin,
    }
}
