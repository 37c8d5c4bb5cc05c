//! Warns when a text seems to give `sous_chaine` another course's meaning.

use super::*;

pub fn check(tree: &Tree, usage: &Usage, faults: &mut Faults) {
    let (mut is_tunisian, mut cuts) = (usage.has_object_table, Vec::new());
    tree.each_expr(&mut |expr| match &expr.kind {
        ExprKind::Builtin(Builtin::Substring, name, arguments)
            if Builtin::Substring.is_said_as(name.key.as_str()) =>
        {
            if let [_, start, last] = arguments.as_slice() {
                cuts.push((start, last));
            }
        }
        ExprKind::Builtin(_, name, _) => is_tunisian |= Word::Tunisian.is(name.key.as_str()),
        _ => {}
    });
    let is_doubtful = |(start, last): &&(&Expr, &Expr)| {
        !start.is_integer(0) && (is_tunisian || looks_like_end(start, last))
    };
    for (_, last) in cuts.iter().filter(is_doubtful) {
        let title =
            "cette valeur est lue comme un nombre de caractères, et non comme une position de fin";
        faults.warn(last.span, title, "pour aller de d à f exclu, écrire sous_chaine(t, d, f - d) ; pour inclure f, f - d + 1");
    }
}

/// `(t, i, i + 2)` or `(t, début, fin)`
fn looks_like_end(start: &Expr, last: &Expr) -> bool {
    let last = match &last.kind {
        ExprKind::Binary(Operator::Add, left, _) => left,
        _ => last,
    };
    match (&start.kind, &last.kind) {
        (ExprKind::Variable(start), ExprKind::Variable(last)) => {
            start.key == last.key || Word::End.is(last.key.as_str())
        }
        _ => false,
    }
}
