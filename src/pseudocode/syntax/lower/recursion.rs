//! Makes local the working variable of a recursive routine that a hand-out declares at the top.
//!
//! Shared by all the calls, it would be overwritten by the inner ones. Only a variable that nothing
//! else uses, and that each call sets once before reading it, is concerned.

use super::*;

pub fn localise(tree: &mut Tree, faults: &mut Faults) {
    let mut spare: HashMap<Key, Type> = HashMap::new();
    each_statement(&tree.body, &mut |statement| {
        if let StatementKind::Declare {
            name,
            declared,
            value: None,
            ..
        } = &statement.kind
            && !matches!(declared, Type::Array(..) | Type::Record(_))
        {
            spare.insert(name.key.clone(), declared.clone());
        }
    });
    if spare.is_empty() || !tree.routines.iter().any(|routine| is_recursive(routine)) {
        return;
    }
    each_expr(&tree.body, &mut |expr| {
        _ = expr.variable().map(|name| spare.remove(&name.key))
    });
    let mut set_first = Vec::new();
    for routine in &tree.routines {
        let mut flow = Flow::default();
        flow.set.extend(
            routine
                .parameters
                .iter()
                .map(|parameter| &parameter.name.key),
        );
        flow.block(&routine.body);
        for key in flow
            .inherited
            .into_iter()
            .chain(routine.globals.iter().map(|name| &name.key))
        {
            spare.remove(key);
        }
        set_first.push(flow.assigned);
    }
    for (routine, names) in tree.routines.iter_mut().zip(set_first) {
        let Some(routine) = Rc::get_mut(routine).filter(|routine| is_recursive(routine)) else {
            continue;
        };
        let (counts, mut declarations) = (assignments(routine), Vec::new());
        for name in names
            .into_iter()
            .filter(|name| counts.get(&name.key) == Some(&1))
        {
            if let Some(declared) = spare.get(&name.key).cloned() {
                let title = format!(
                    "{} est déclaré pour tout le programme, mais chaque appel aura le sien",
                    name.written
                );
                faults.warn(
                    name.span,
                    title,
                    "le déclarer sous l'en-tête de la fonction",
                );
                let span = name.span;
                declarations.push(StatementKind::declare(name, declared, None, false).at(span));
            }
        }
        routine.body.splice(..0, declarations);
    }
}

fn assignments(routine: &Routine) -> HashMap<Key, usize> {
    let mut counts = HashMap::new();
    each_statement(&routine.body, &mut |statement| {
        for name in statement.targets().into_iter().filter_map(Expr::root) {
            *counts.entry(name.key.clone()).or_default() += 1;
        }
    });
    counts
}

fn is_recursive(routine: &Routine) -> bool {
    let mut found = false;
    each_expr(&routine.body, &mut |expr| {
        found |= matches!(&expr.kind, ExprKind::Call(name, _) if name.key == routine.name.key);
    });
    found
}

#[derive(Default)]
struct Flow<'a> {
    /// What this call has surely set at this point.
    set: HashSet<&'a Key>,
    assigned: Vec<Name>,
    /// What may be read as another call left it.
    inherited: HashSet<&'a Key>,
}

impl<'a> Flow<'a> {
    fn block(&mut self, block: &'a [Statement]) {
        let mut added = Vec::new();
        for statement in block {
            let whole: Vec<&Expr> = match &statement.kind {
                StatementKind::Assign { targets, .. } => targets
                    .iter()
                    .filter(|target| target.variable().is_some())
                    .collect(),
                _ => Vec::new(),
            };
            let starts: HashSet<u32> = whole.iter().map(|target| target.span.start).collect();
            for expr in statement
                .exprs()
                .into_iter()
                .filter(|expr| !starts.contains(&expr.span.start))
            {
                expr.walk(&mut |part| {
                    let unset = part.variable().filter(|name| !self.set.contains(&name.key));
                    self.inherited.extend(unset.map(|name| &name.key));
                });
            }
            if let StatementKind::Declare { name, .. }
            | StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. } = &statement.kind
            {
                self.set.insert(&name.key);
            }
            for name in whole.into_iter().filter_map(Expr::variable) {
                if self.set.insert(&name.key) {
                    added.push(&name.key);
                    self.assigned.push(name.clone());
                }
            }
            statement
                .blocks()
                .into_iter()
                .for_each(|inner| self.block(inner));
        }
        added.into_iter().for_each(|key| _ = self.set.remove(key));
    }
}
