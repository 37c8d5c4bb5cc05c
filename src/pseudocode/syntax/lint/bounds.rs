//! The `pour` of C tests its bound at each turn, and with any number; ours counts turns beforehand.

use super::*;

pub fn check(tree: &Tree, usage: &Usage, faults: &mut Faults) {
    let tested: HashSet<&Span> = usage.tested_bounds.iter().collect();
    for body in tree.bodies().filter(|_| !tested.is_empty()) {
        let mut changes: HashMap<&Key, Vec<u32>> = HashMap::new();
        let mut fractions = HashSet::new();
        each_statement(body, &mut |statement| {
            for key in changed(statement) {
                changes.entry(key).or_default().push(statement.span.start);
            }
            let split = statement
                .assignments()
                .filter(|(_, value)| is_fraction(value));
            fractions.extend(split.filter_map(|(target, _)| target.key()));
        });
        each_statement(body, &mut |statement| {
            let StatementKind::For {
                from,
                to,
                step: Some(step),
                body,
                ..
            } = &statement.kind
            else {
                return;
            };
            if !tested.contains(&to.span) {
                return;
            }
            let inside = statement.span.end..last_start(body) + 1;
            let moves = |key| {
                changes.get(key).is_some_and(|at: &Vec<u32>| {
                    at.get(at.partition_point(|at| *at < inside.start))
                        .is_some_and(|at| inside.contains(at))
                })
            };
            let is_strict = matches!(&to.kind, ExprKind::Binary(_, _, one) if one.span == to.span);
            let is_split =
                |expr| is_fraction(expr) || names(expr).iter().any(|key| fractions.contains(key));
            let hint = "pour refaire le test à chaque tour, écrire une boucle « tant que »";
            if names(to).into_iter().chain(names(step)).any(moves) {
                faults.warn(to.span, "la borne et le pas sont calculés une seule fois, mais la boucle change leurs variables", hint);
            } else if is_strict && (is_split(from) || is_split(step)) {
                faults.warn(to.span, "ce test strict n'est bien lu qu'avec des entiers : la boucle s'arrête au dernier entier avant la borne", hint);
            }
        });
    }
}

/// The variables that a statement assigns, or makes longer or shorter.
fn changed(statement: &Statement) -> Vec<&Key> {
    let mut keys: Vec<_> = statement
        .targets()
        .into_iter()
        .filter_map(Expr::key)
        .collect();
    for expr in statement.exprs() {
        expr.walk(&mut |part| {
            if let ExprKind::Builtin(function, _, arguments) = &part.kind
                && function.changes_array()
            {
                keys.extend(arguments.first().and_then(Expr::key));
            }
        });
    }
    keys
}

fn names(expr: &Expr) -> Vec<&Key> {
    let mut keys = Vec::new();
    expr.walk(&mut |part| keys.extend(part.key()));
    keys
}

fn is_fraction(expr: &Expr) -> bool {
    matches!(
        expr.kind,
        ExprKind::Literal(Literal::Real(_))
            | ExprKind::Binary(Operator::Divide, ..)
            | ExprKind::Builtin(Builtin::Sqrt, ..)
    )
}

fn last_start(block: &[Statement]) -> u32 {
    block.last().map_or(0, |last| {
        last.blocks()
            .into_iter()
            .map(|inner| last_start(inner))
            .fold(last.span.start, u32::max)
    })
}
