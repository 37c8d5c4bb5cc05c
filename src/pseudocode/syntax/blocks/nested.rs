//! A routine defined inside another is an ordinary one, so it cannot see the other's variables.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::pseudocode::syntax::fault::{Fault, Faults};
use crate::pseudocode::syntax::tree::{ExprKind, Name, Routine, StatementKind};
use crate::pseudocode::syntax::{each_expr, each_statement};
use crate::source::Key;

/// The variables that a routine declares, and those that it only stores into.
fn variables(routine: &Routine) -> (HashSet<&Key>, HashSet<&Key>) {
    let parameters = routine.parameters.iter().map(|parameter| &parameter.name);
    let mut declared: HashSet<_> = parameters.map(|name| &name.key).collect();
    let mut assigned = HashSet::new();
    each_statement(&routine.body, &mut |statement| {
        match &statement.kind {
            StatementKind::Declare { name, .. } => _ = declared.insert(&name.key),
            StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. } => _ = assigned.insert(&name.key),
            _ => {}
        }
        for target in statement.targets() {
            if let ExprKind::Variable(name) = &target.kind {
                assigned.insert(&name.key);
            }
        }
    });
    for global in &routine.globals {
        assigned.remove(&global.key);
    }
    (declared, assigned)
}

pub fn check(outer: &Routine, inner: &[Rc<Routine>], faults: &mut Faults) {
    if inner.is_empty() {
        return;
    }
    let (declared, assigned) = variables(outer);
    for routine in inner {
        let (mut own, _) = variables(routine);
        each_statement(&routine.body, &mut |statement| {
            if let StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. } = &statement.kind
            {
                own.insert(&name.key);
            }
        });
        own.insert(&routine.name.key);
        let mut shared = None;
        each_expr(&routine.body, &mut |expr| {
            if let ExprKind::Variable(name) | ExprKind::Call(name, _) = &expr.kind
                && name.key != outer.name.key
                && !own.contains(&name.key)
                && (declared.contains(&name.key) || assigned.contains(&name.key))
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
            faults.push(Fault::error(name.span, title).hint(hint));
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
        faults.push(Fault::error(name.span, title).hint(hint));
    }
}
