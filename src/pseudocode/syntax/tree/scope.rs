//! What the main program and each routine do with their names.

use rustc_hash::FxHashMap;

use super::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Use {
    /// It is declared, stored into, counted with, or a parameter.
    pub is_given: bool,
    pub is_declared: bool,
    /// It is not the main program's variable of that name.
    pub is_local: bool,
    pub is_array: bool,
    pub is_indexed: bool,
    /// It is given to a procedure, which may give it a value.
    pub is_lent: bool,
}

/// One for each routine, then that of the main program, as in `Tree::bodies`.
#[derive(Debug)]
pub struct Scopes(Vec<FxHashMap<Key, Use>>);

/// The scope that owns a variable, and its name.
pub type Owned<'a> = (usize, &'a Key);

impl Scopes {
    pub fn of(tree: &Tree) -> Self {
        let mut main = uses(&tree.body);
        let mut all: Vec<_> = tree
            .routines
            .iter()
            .map(|routine| uses_of_routine(routine))
            .collect();
        for (routine, own) in tree.routines.iter().zip(&mut all) {
            for name in &routine.globals {
                main.entry(name.key.clone()).or_default().is_given = true;
            }
            for (_, used) in own
                .iter_mut()
                .filter(|(key, _)| main.get(*key).is_some_and(|global| global.is_declared))
            {
                used.is_local &= used.is_declared;
            }
        }
        all.push(main);
        Self(all)
    }

    pub fn main(&self) -> usize {
        self.0.len() - 1
    }

    /// What one scope alone does with a name.
    pub fn own(&self, scope: usize, key: &Key) -> Use {
        self.0[scope].get(key).copied().unwrap_or_default()
    }

    /// Whether it holds in a scope, or in the main program for a name that the scope shares with it.
    pub fn sees(&self, scope: usize, key: &Key, holds: fn(Use) -> bool) -> bool {
        let own = self.own(scope, key);
        holds(own) || !own.is_local && holds(self.own(self.main(), key))
    }

    pub fn owned<'a>(&self, scope: usize, key: &'a Key) -> Owned<'a> {
        (
            if self.own(scope, key).is_local {
                scope
            } else {
                self.main()
            },
            key,
        )
    }
}

impl Tree {
    /// With the number of its scope.
    pub fn routines_by_name(&self) -> FxHashMap<&Key, (usize, &Routine)> {
        let routines = self.routines.iter().enumerate();
        routines
            .map(|(scope, routine)| (&routine.name.key, (scope, &**routine)))
            .collect()
    }

    /// Each variable that is an argument or is returned, and the one that then holds its value.
    pub fn passings<'a>(&'a self, scopes: &Scopes) -> Vec<(Owned<'a>, Owned<'a>)> {
        let (routines, mut found) = (self.routines_by_name(), Vec::new());
        let returned: Vec<Vec<&Key>> = self
            .routines
            .iter()
            .map(|routine| {
                routine
                    .returned()
                    .into_iter()
                    .filter_map(Expr::key)
                    .take(4)
                    .collect()
            })
            .collect();
        for (scope, body) in self.bodies().enumerate() {
            let owned = |expr: &'a Expr| Some(scopes.owned(scope, expr.key()?));
            let called = |expr: &'a Expr| match &expr.kind {
                ExprKind::Call(name, arguments) => Some((*routines.get(&name.key)?, arguments)),
                _ => None,
            };
            each_expr(body, &mut |expr| {
                if let Some(((inner, routine), arguments)) = called(expr) {
                    let pairs = arguments.iter().zip(&routine.parameters);
                    found.extend(pairs.filter_map(|(argument, parameter)| {
                        Some((owned(argument)?, (inner, &parameter.name.key)))
                    }));
                }
            });
            each_statement(body, &mut |statement| {
                for (target, value) in statement.assignments() {
                    if let (Some(taken), Some(((inner, _), _))) = (owned(target), called(value)) {
                        found.extend(
                            returned[inner]
                                .iter()
                                .map(|key| (scopes.owned(inner, key), taken)),
                        );
                    }
                }
            });
        }
        found
    }
}

pub fn uses_of_routine(routine: &Routine) -> FxHashMap<Key, Use> {
    let mut all = uses(&routine.body);
    for name in &routine.globals {
        all.entry(name.key.clone()).or_default().is_local = false;
    }
    let parameters = routine
        .parameters
        .iter()
        .map(|one| (&one.name, matches!(one.declared, Type::Array(..))));
    for (name, is_array) in parameters.chain(routine.results.iter().map(|name| (name, false))) {
        let used = all.entry(name.key.clone()).or_default();
        (used.is_given, used.is_local, used.is_declared) = (true, true, true);
        used.is_array |= is_array;
    }
    all
}

fn uses(body: &[Statement]) -> FxHashMap<Key, Use> {
    let mut all = FxHashMap::<Key, Use>::default();
    each_statement(body, &mut |statement| {
        let mut give = |name: &Name, is_whole, is_array, is_declared| {
            let used = all.entry(name.key.clone()).or_default();
            (used.is_given, used.is_local) = (true, used.is_local || is_whole);
            (used.is_array, used.is_declared) =
                (used.is_array || is_array, used.is_declared || is_declared);
        };
        let gets_list = matches!(&statement.kind, StatementKind::Assign { values, .. } if matches!(values.as_slice(), [only] if matches!(only.kind, ExprKind::Array(_))));
        for target in statement.targets() {
            if let Some(name) = target.root() {
                give(
                    name,
                    target.variable().is_some(),
                    gets_list || matches!(target.kind, ExprKind::Index(..)),
                    false,
                );
            }
        }
        match &statement.kind {
            StatementKind::Declare { name, declared, .. } => {
                give(name, true, matches!(declared, Type::Array(..)), true)
            }
            StatementKind::Resize { name, .. } => give(name, false, true, false),
            StatementKind::Open { file, .. } => {
                all.entry(file.key.clone()).or_default().is_lent = true
            }
            StatementKind::Call(call) if let ExprKind::Call(_, arguments) = &call.kind => {
                for name in arguments.iter().filter_map(Expr::root) {
                    all.entry(name.key.clone()).or_default().is_lent = true;
                }
            }
            _ => statement
                .counter()
                .into_iter()
                .for_each(|name| give(name, true, false, false)),
        }
    });
    each_expr(body, &mut |expr| {
        if let ExprKind::Index(base, _) = &expr.kind
            && let Some(name) = base.root()
        {
            all.entry(name.key.clone()).or_default().is_indexed = true;
        }
    });
    all
}
