//! Warns of a result left in a parameter passed by value, as in courses that mark none, or only
//! the first of a group.

use super::*;

#[derive(Default)]
struct Use {
    writes: usize,
    mentions: usize,
    is_asked_for: bool,
    /// Its last mention gives it a value, outside any loop.
    ends_written: bool,
    is_indexed: bool,
}

pub fn check(tree: &Tree, faults: &mut Faults) {
    for routine in tree
        .routines
        .iter()
        .filter(|routine| !routine.gives_value())
    {
        let mut uses = HashMap::new();
        note(&routine.body, false, &mut uses);
        for parameter in doubtful(&routine.parameters) {
            let name = &parameter.name;
            let is_lost = |found: &Use| {
                found.writes == found.mentions
                    || (found.is_asked_for || found.ends_written) && !found.is_indexed
            };
            if uses.get(&name.key).is_some_and(is_lost) {
                let title = format!(
                    "la valeur rangée dans « {} » est perdue : ce paramètre est une copie",
                    name.written
                );
                let hint = format!(
                    "pour changer la variable de l'appelant, écrire « var {} »",
                    name.written
                );
                faults.warn(name.span, title, hint);
            }
        }
    }
}

/// Where several are marked, the others are copies on purpose.
fn doubtful(parameters: &[Parameter]) -> &[Parameter] {
    let mut marked = (0..parameters.len()).filter(|at| parameters[*at].by_reference);
    match (marked.next(), marked.next()) {
        (None, _) => parameters,
        (Some(only), None) => &parameters[only + 1..],
        _ => &[],
    }
}

fn note<'a>(block: &'a [Statement], in_loop: bool, uses: &mut HashMap<&'a Key, Use>) {
    for statement in block {
        for expr in statement.exprs() {
            expr.walk(&mut |part| match &part.kind {
                ExprKind::Variable(name) => {
                    let found = uses.entry(&name.key).or_default();
                    (found.mentions, found.ends_written) = (found.mentions + 1, false);
                }
                ExprKind::Index(base, _) => base
                    .key()
                    .into_iter()
                    .for_each(|key| uses.entry(key).or_default().is_indexed = true),
                _ => {}
            });
        }
        for key in statement.targets().into_iter().filter_map(Expr::key) {
            let found = uses.entry(key).or_default();
            (found.writes, found.ends_written) = (found.writes + 1, !in_loop);
            found.is_asked_for |= matches!(statement.kind, StatementKind::Read { .. });
        }

        statement
            .blocks()
            .into_iter()
            .for_each(|inner| note(inner, in_loop || statement.is_loop(), uses));
    }
}
