//! Tells `{nom: "Ali"}`, a record, from `{mot: 1}`, a dictionary whose key is a variable.

use super::*;

/// Each field is looked for among the others.
const MAX_FIELDS: usize = 200;

/// The keys and values between braces, if every key is a bare word.
fn bare_entries(expr: &Expr) -> Option<&[[Expr; 2]]> {
    let ExprKind::Builtin(Builtin::Dictionary, _, parts) = &expr.kind else {
        return None;
    };
    let entries = parts.as_chunks().0;
    (!entries.is_empty() && entries.iter().all(|[key, _]| key.variable().is_some()))
        .then_some(entries)
}

pub fn program(tree: &mut Tree, known: &Known, faults: &mut Faults) {
    let (mut fields, mut has_any) = (HashSet::new(), false);
    tree.each_expr(&mut |expr| match &expr.kind {
        ExprKind::Field(_, name) => _ = fields.insert(name.key.clone()),
        _ => has_any |= bare_entries(expr).is_some(),
    });
    if !has_any {
        return;
    }
    let scopes = Scopes::of(tree);
    for (scope, body) in tree.bodies_mut().enumerate() {
        let is_variable = |key: &Key| {
            scopes.own(scope, key).is_given
                || scope == scopes.main() && known.variables.contains(key)
        };
        let is_key = |[key, value]: &[Expr; 2]| {
            key.key().is_some_and(|key| {
                is_variable(key) && !fields.contains(key) && value.key() != Some(key)
            })
        };
        rewrite::block(body, &mut |expr| {
            match bare_entries(expr) {
            Some(entries) if entries.iter().all(is_key) => faults.warn(entries[0][0].span, "cette clé est une variable : c'est sa valeur qui entre dans le dictionnaire", "pour le dire, écrire d[clé] ← valeur ; pour une structure, donner un autre nom au champ"),
            Some(_) => make_record(expr).unwrap_or_else(|fault| faults.push(fault)),
            None => {}
        }
        });
    }
}

/// A lone expression has no variables of its own.
pub fn expression(whole: &mut Expr) -> Result<(), Fault> {
    let mut outcome = Ok(());
    rewrite::expr(whole, &mut |expr| {
        if bare_entries(expr).is_some() && outcome.is_ok() {
            outcome = make_record(expr);
        }
    });
    outcome
}

fn make_record(expr: &mut Expr) -> Result<(), Fault> {
    let ExprKind::Builtin(function, _, parts) = &mut expr.kind else {
        return Ok(());
    };
    let mut earlier = HashSet::new();
    for part in parts.iter_mut().step_by(2) {
        let Some(Name { key, written, span }) = part.variable().cloned() else {
            continue;
        };
        if earlier.len() == MAX_FIELDS {
            let title = format!("une structure écrite ainsi a au plus {MAX_FIELDS} champs");
            return Err(Fault::error(span, title)
                .hint("pour un dictionnaire, mettre les clés entre guillemets"));
        }
        if !earlier.insert(key) {
            return Err(Fault::error(
                span,
                format!("le champ {written:.40} a déjà une valeur"),
            ));
        }
        *part = text(&written, span);
    }
    *function = Builtin::Record;
    Ok(())
}
