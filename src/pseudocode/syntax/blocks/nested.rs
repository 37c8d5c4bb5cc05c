//! A routine defined inside another is an ordinary one, so it cannot see the other's variables.

use super::*;

pub fn check(outer: &Routine, inner: &[Rc<Routine>], faults: &mut Faults) {
    if inner.is_empty() {
        return;
    }
    let theirs = uses_of_routine(outer);
    for routine in inner {
        let mut own = uses_of_routine(routine);
        own.retain(|_, used| used.is_declared);
        each_statement(&routine.body, &mut |statement| {
            own.extend(
                statement
                    .counter()
                    .map(|name| (name.key.clone(), Use::default())),
            )
        });
        own.insert(routine.name.key.clone(), Use::default());
        let mut shared = None;
        each_expr(&routine.body, &mut |expr| {
            if let ExprKind::Variable(name) | ExprKind::Call(name, _) = &expr.kind
                && name.key != outer.name.key
                && !own.contains_key(&name.key)
                && theirs.get(&name.key).is_some_and(|used| used.is_local)
            {
                shared.get_or_insert(name);
            }
        });
        if let Some(name) = shared {
            let (variable, inside) = (&name.written, &routine.name.written);
            let title = format!(
                "« {inside} » ne peut pas se servir de « {variable} », qui est une variable de « {} »",
                outer.name.written
            );
            let hint = format!(
                "donner {variable} en paramètre à {inside}, ou prendre un autre nom si c'est une autre variable"
            );
            faults.refuse(name.span, title, hint);
        }
    }
}

/// A later routine replaces an earlier one of the same name, which an inner one must not suffer.
pub fn check_names(inner: &[Name], all: &[Rc<Routine>], faults: &mut Faults) {
    let mut counts: HashMap<&Key, usize> = HashMap::new();
    for routine in all {
        *counts.entry(&routine.name.key).or_default() += 1;
    }
    for name in inner.iter().filter(|name| counts.get(&name.key) > Some(&1)) {
        let title = format!("une autre fonction s'appelle aussi « {} »", name.written);
        let hint = "donner un nom différent à chaque fonction, même définie dans une autre";
        faults.refuse(name.span, title, hint);
    }
}
