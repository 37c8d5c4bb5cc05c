//! Warns when a text seems to give `sous_chaine` or `pos` another course's meaning.

use super::fault::{Fault, Faults};
use super::reader::Usage;
use super::tree::{Expr, ExprKind, Literal, Operator, Tree};
use super::{Builtin, each_expr};

pub fn check(tree: &Tree, usage: &Usage, faults: &mut Faults) {
    let (mut is_tunisian, mut cuts, mut absences) =
        (usage.has_object_table, Vec::new(), Vec::new());
    for block in tree.bodies() {
        each_expr(block, &mut |expr| match &expr.kind {
            ExprKind::Builtin(Builtin::Substring, name, arguments)
                if name.key.as_str().starts_with("sous") =>
            {
                if let [_, start, last] = arguments.as_slice() {
                    cuts.push((start, last));
                }
            }
            ExprKind::Builtin(_, name, _) => {
                is_tunisian |= matches!(name.key.as_str(), "convch" | "estnum")
            }
            ExprKind::Compare(first, rest) if tests_absence(first, &rest[0].1) => {
                absences.push(expr.span)
            }
            _ => {}
        });
    }
    let is_doubtful = |(start, last): &&(&Expr, &Expr)| {
        integer(start) != Some(0) && (is_tunisian || looks_like_end(start, last))
    };
    for (_, last) in cuts.iter().filter(is_doubtful) {
        let title =
            "cette valeur est lue comme un nombre de caractères, et non comme une position de fin";
        faults.push(Fault::warning(last.span, title).hint(
            "pour aller de d à f exclu, écrire sous_chaine(t, d, f - d) ; pour inclure f, f - d + 1",
        ));
    }
    for span in absences.into_iter().filter(|_| tree.first_index.is_none()) {
        let title =
            "« pos » ne donne -1 que si le premier indice est 0 ; sinon, un morceau absent donne 0";
        faults.push(Fault::warning(span, title).hint("écrire en tête « premier indice : 0 »"));
    }
}

fn integer(expr: &Expr) -> Option<i64> {
    match &expr.kind {
        ExprKind::Literal(Literal::Integer(value)) => Some(*value),
        ExprKind::Negate(inner) => integer(inner)?.checked_neg(),
        _ => None,
    }
}

fn tests_absence(left: &Expr, right: &Expr) -> bool {
    matches!(left.kind, ExprKind::Builtin(Builtin::Position, ..)) && integer(right) == Some(-1)
}

/// `(t, i, i + 2)` or `(t, début, fin)`
fn looks_like_end(start: &Expr, last: &Expr) -> bool {
    let last = match &last.kind {
        ExprKind::Binary(Operator::Add, left, _) => left,
        _ => last,
    };
    match (&start.kind, &last.kind) {
        (ExprKind::Variable(start), ExprKind::Variable(last)) => {
            start.key == last.key || last.key.as_str() == "fin"
        }
        _ => false,
    }
}
