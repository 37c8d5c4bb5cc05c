//! Asks for the variables that `Entrée : un entier n` names and that nothing else gives a value.

use super::*;

pub fn ask(tree: &mut Tree, known: &Known, usage: &Usage, faults: &mut Faults) {
    if usage.inputs.is_empty() {
        return;
    }
    let scopes = Scopes::of(tree);
    let mut lacking = used_before_set(tree);
    lacking.retain(|key| !known.variables.contains(key));
    let mut readings = Vec::new();
    for Described {
        span,
        names,
        is_prose,
        is_list,
    } in &usage.inputs
    {
        let above = (tree.routines).partition_point(|routine| routine.header.start < span.start);
        let in_routine = tree.routines[..above]
            .last()
            .is_some_and(|routine| span.start < routine.end.end);
        // In `un tableau T de n entiers`, nothing says which name is the array.
        let candidates: HashSet<_> = names
            .iter()
            .map(|name| &name.key)
            .filter(|key| lacking.contains(*key))
            .collect();
        let is_clear = !is_list || (*is_prose && candidates.len() == 1);
        let asked: Vec<_> = names
            .iter()
            .filter(|name| {
                is_clear && (*is_list || !scopes.own(scopes.main(), &name.key).is_indexed)
            })
            .filter(|name| !in_routine && lacking.remove(&name.key))
            .collect();
        if asked.is_empty() {
            if *is_prose {
                faults.push(Described::ignored(*span));
            }
            continue;
        }
        let list: Vec<_> = asked.iter().take(8).map(|name| &*name.written).collect();
        let statement = format!("« lire {:.60} »", list.join(", "));
        faults.warn(
            *span,
            format!("cette description est lue comme {statement}"),
            format!("écrire {statement}"),
        );

        readings.extend(asked.iter().filter(|_| *is_list).map(|name| {
            let array = Type::Array(Box::new(Dimension::Unsized), Box::default());
            StatementKind::declare((*name).clone(), array, None, false).at(*span)
        }));
        let targets = asked
            .into_iter()
            .cloned()
            .map(Name::into_variable)
            .collect();
        readings.push(
            StatementKind::Read {
                targets,
                file: None,
            }
            .at(*span),
        );
    }
    // The declarations that follow say how to read.
    let is_before = |statement: &Statement, start| {
        statement.span.start < start
            || matches!(statement.kind, StatementKind::Declare { value: None, .. })
    };
    let mut rest = std::mem::take(&mut tree.body).into_iter().peekable();
    for reading in readings {
        let start = reading.span.start;
        tree.body.extend(std::iter::from_fn(|| {
            rest.next_if(|next| is_before(next, start))
        }));
        tree.body.push(reading);
    }
    tree.body.extend(rest);
}

/// The variables whose first mention in the main program needs their value.
fn used_before_set(tree: &Tree) -> HashSet<Key> {
    let giving: HashSet<_> = (tree.routines.iter())
        .filter(|routine| {
            routine
                .parameters
                .iter()
                .any(|parameter| parameter.by_reference)
        })
        .map(|routine| &routine.name.key)
        .collect();
    let mut is_needed: HashMap<&Key, bool> = HashMap::new();
    for routine in &tree.routines {
        is_needed.extend(routine.globals.iter().map(|name| (&name.key, false)));
    }
    each_statement(&tree.body, &mut |statement| {
        let is_update = matches!(
            statement.kind,
            StatementKind::Update { .. } | StatementKind::Swap(..)
        );
        let targets = if is_update {
            Vec::new()
        } else {
            statement.targets()
        };
        for expr in &statement.exprs()[targets.len()..] {
            expr.walk(&mut |part| match &part.kind {
                ExprKind::Variable(name) => {
                    is_needed.entry(&name.key).or_insert(true);
                }
                ExprKind::Call(name, arguments) if giving.contains(&name.key) => {
                    for name in arguments.iter().filter_map(Expr::root) {
                        is_needed.entry(&name.key).or_insert(false);
                    }
                }
                _ => {}
            });
        }
        let set = match &statement.kind {
            StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. }
            | StatementKind::Declare {
                name,
                value: Some(_),
                ..
            } => Some(name),
            _ => None,
        };
        for name in targets.into_iter().filter_map(Expr::root).chain(set) {
            is_needed.entry(&name.key).or_insert(false);
        }
    });
    let needed = is_needed.into_iter().filter(|(_, is_needed)| *is_needed);
    needed.map(|(key, _)| key.clone()).collect()
}
