//! One-letter names as hand-outs write them: `n` for a declared `N`, and `4ac` for a product.
//!
//! Only a name that its scope never declares nor gives a value is read so: it could only fail.

use super::*;

pub const CASE_MATTERS: &str = "la majuscule compte dans un nom d'une seule lettre";

pub fn mend(tree: &mut Tree, scopes: &Scopes, known: &Known, faults: &mut Faults) {
    let routines: HashSet<_> = tree
        .routines
        .iter()
        .map(|routine| routine.name.key.clone())
        .collect();
    for (scope, body) in tree.bodies_mut().enumerate() {
        let exists = |key: &Key| {
            scopes.sees(scope, key, |used| used.is_given || used.is_lent)
                || [&routines, &known.variables, &known.routines]
                    .iter()
                    .any(|names| names.contains(key))
        };
        let mut told = HashSet::new();
        rewrite::block(body, &mut |expr| match &mut expr.kind {
            // `e` may be Euler's number.
            ExprKind::Variable(name)
                if name.written.len() == 1
                    && !Word::Euler.is(&name.written)
                    && !exists(&name.key) =>
            {
                let Some(twin) = other_case(name)
                    .filter(|twin| scopes.sees(scope, &twin.key, |used| used.is_declared))
                else {
                    return;
                };
                if told.insert(name.key.clone()) {
                    let title = format!(
                        "{} n'existe pas : c'est {} qui est déclaré, et qui est lu ici",
                        name.written, twin.written
                    );
                    faults.warn(name.span, title, CASE_MATTERS);
                }
                *name = twin;
            }
            ExprKind::Binary(Operator::Multiply, left, right)
                if left.span.end == right.span.start =>
            {
                split(right, exists)
            }
            _ => {}
        });
    }
}

pub fn other_case(name: &Name) -> Option<Name> {
    let cases = [
        name.written.to_ascii_uppercase(),
        name.written.to_ascii_lowercase(),
    ];
    let other = cases.iter().find(|case| **case != *name.written)?;
    Some(Name::new(other, name.span))
}

/// The `ac` of `4ac`.
fn split(factor: &mut Expr, exists: impl Fn(&Key) -> bool) {
    let is_two_letters = |name: &&Name| {
        name.written.len() == 2
            && name.written.is_ascii()
            && !exists(&name.key)
            && name.key.as_str() != Builtin::Pi.house()
    };
    let Some(name) = factor.variable().filter(is_two_letters) else {
        return;
    };
    let [left, right] = [0, 1].map(|at| {
        let start = name.span.start as usize + at;
        Name::new(&name.written[at..=at], Span::new(start, start + 1))
    });
    if exists(&left.key) && exists(&right.key) {
        *factor = binary(
            Operator::Multiply,
            left.into_variable(),
            right.into_variable(),
        );
    }
}
