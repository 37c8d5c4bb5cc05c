//! What an answer must and must not contain, before it is tried.

use std::rc::Rc;

use crate::lesson::model::{Ban, Banned};
use crate::pseudocode::compile::Program;
use crate::pseudocode::syntax::algobox::{Function, Statistic};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Operator, Routine, StatementKind};
use crate::pseudocode::syntax::{Builtin, each_expr, each_statement};
use crate::source::{Diagnostic, Key, Span};

/// The first use of each thing that `interdit` names, however it is spelled.
pub fn broken_bans(answer: &Program, bans: &[Ban]) -> Vec<Diagnostic> {
    let fault = |ban: &Ban| {
        let title = format!("« {} » est interdit dans cet exercice", ban.written);
        let error = answer.source().error(first_use(answer, ban)?, title);
        Some(error.hint("écrire ce calcul soi-même"))
    };
    bans.iter()
        .filter_map(fault)
        .take(crate::lesson::MOST_FAULTS)
        .collect()
}

fn first_use(answer: &Program, ban: &Ban) -> Option<Span> {
    let tree = answer.tree();
    let name = Key::new(&ban.written);
    let is_own = tree.routines.iter().any(|routine| routine.name.key == name);
    let is_use = |expr: &Expr| match (&expr.kind, &ban.what) {
        (ExprKind::Builtin(used, ..), Banned::Builtin(banned)) => family(*used) == family(*banned),
        (ExprKind::Binary(Operator::In, ..), Banned::Membership) => true,
        (ExprKind::Call(called, _), _) => called.key == name && !is_own,
        _ => false,
    };
    let mut uses = Vec::new();
    for block in tree.bodies() {
        each_expr(block, &mut |expr| {
            uses.extend(is_use(expr).then_some(expr.span))
        });
        each_statement(block, &mut |statement| {
            if ban.what == Banned::Swap && matches!(statement.kind, StatementKind::Swap(..)) {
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
        Function::Round | Function::ToFixed => Builtin::Round,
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

/// The routines of the solution that the trials call and the answer lacks. Without this, a
/// built-in of the same name would stand in for one.
pub fn missing_routines(answer: &Program, solution: &Program, called: &[Key]) -> Vec<Diagnostic> {
    let defines = |key: &Key| answer.tree().routines.iter().any(|it| it.name.key == *key);
    let routines = solution.tree().routines.iter();
    let missing = routines.filter(|it| called.contains(&it.name.key) && !defines(&it.name.key));
    let fault = |routine: &Rc<Routine>| {
        let header = solution.source().slice(routine.header).trim();
        let name = &routine.name.written;
        let mut own = answer.tree().routines.iter().map(|it| &it.name.written);
        let twin = own.find(|it| it.eq_ignore_ascii_case(name));
        let mut error = Diagnostic::error(format!(
            "les essais appellent {name}, qui n'est pas dans ce code"
        ));
        error.notes.extend(
            twin.map(|twin| format!("pour un nom d'une seule lettre, {twin} n'est pas {name}")),
        );
        error.hint(format!("commencer par : {header}"))
    };
    missing.map(fault).collect()
}
