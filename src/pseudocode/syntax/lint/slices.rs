//! Refuses a slice given to a procedure that means to change it: a slice is a copy.

use super::*;

/// A routine, and the position of one of its parameters.
type Slot<'a> = (&'a Key, usize);

fn sliced(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Builtin(Builtin::Slice | Builtin::PythonSlice, _, arguments) => arguments.first(),
        _ => None,
    }
}

pub fn check(tree: &Tree, faults: &mut Faults) {
    let mut given = Vec::new();

    for block in tree.bodies() {
        each_statement(block, &mut |statement: &Statement| {
            if let StatementKind::Call(call) = &statement.kind
                && let ExprKind::Call(name, arguments) = &call.kind
            {
                let slices = arguments
                    .iter()
                    .enumerate()
                    .filter(|(_, argument)| sliced(argument).is_some());
                given.extend(slices.map(|(position, slice)| ((&name.key, position), slice.span)));
            }
        });
    }
    if given.is_empty() {
        return;
    }
    let changed = changed_parameters(tree);
    for (_, span) in given.iter().filter(|(slot, _)| changed.contains(slot)) {
        let title = "cette tranche est une copie : la modifier ne changerait pas le tableau";
        let hint = "donner le tableau entier et les deux bornes, comme dans trier(T, a, b)";
        faults.refuse(*span, title, hint);
    }
}

fn changed_parameters(tree: &Tree) -> HashSet<Slot<'_>> {
    let mut pending = Vec::new();
    let mut lenders: HashMap<Slot, Vec<Slot>> = HashMap::new();
    for routine in &tree.routines {
        let parameters = routine.parameters.iter().enumerate();
        let slots: HashMap<_, _> = parameters
            .map(|(position, parameter)| (&parameter.name.key, (&routine.name.key, position)))
            .collect();
        let slot = |expr: &Expr| slots.get(&expr.root()?.key).copied();
        each_statement(&routine.body, &mut |statement| {
            for target in statement.targets() {
                let is_cell = !matches!(target.kind, ExprKind::Variable(_));
                pending.extend(
                    slot(target).filter(|(_, at)| is_cell || routine.parameters[*at].by_reference),
                );
            }
        });
        each_expr(&routine.body, &mut |expr| match &expr.kind {
            ExprKind::Builtin(builtin, _, arguments) if builtin.changes_array() => {
                pending.extend(arguments.first().and_then(slot))
            }
            ExprKind::Call(name, arguments) => {
                for (position, argument) in arguments.iter().enumerate() {
                    let lender = slot(argument);
                    lenders
                        .entry((&name.key, position))
                        .or_default()
                        .extend(lender);
                }
            }
            _ => {}
        });
    }
    let mut changed = HashSet::new();
    while let Some(slot) = pending.pop() {
        if changed.insert(slot) {
            pending.extend(lenders.get(&slot).into_iter().flatten());
        }
    }
    changed
}
