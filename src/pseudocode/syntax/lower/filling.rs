//! Makes `T ← []` an open array when the text goes on to fill it by index.
//!
//! An empty bounded array has no cell to write, so this only gives a meaning to what was an error.
//! `d ← {}` is a dictionary when the text also uses its indices as keys.

use super::*;

/// A variable, and how many indices follow it.
type Place<'a> = (Owned<'a>, usize);

fn place<'a>(scopes: &Scopes, scope: usize, expr: &'a Expr) -> Option<Place<'a>> {
    match &expr.kind {
        ExprKind::Variable(name) => Some((scopes.owned(scope, &name.key), 0)),
        ExprKind::Index(base, _) => place(scopes, scope, base).map(|(key, depth)| (key, depth + 1)),
        _ => None,
    }
}

/// What one routine, or the main program, does with its arrays.
#[derive(Default)]
struct Uses<'a> {
    /// Where each empty list is written, and what receives it.
    emptied: Vec<(u32, Place<'a>)>,
    filled: HashSet<Place<'a>>,
    /// These may get cells in another way.
    grown: HashSet<Place<'a>>,
    /// Given to a routine, at this position.
    lent: Vec<(Place<'a>, &'a Key, usize)>,
}

impl<'a> Uses<'a> {
    fn of(scopes: &Scopes, scope: usize, block: &'a [Statement]) -> Self {
        let (mut uses, place) = (Self::default(), |expr| place(scopes, scope, expr));
        each_statement(block, &mut |statement| uses.note(statement, place));
        each_expr(block, &mut |expr| match &expr.kind {
            ExprKind::Builtin(builtin, _, arguments) if builtin.changes_array() => {
                uses.grown.extend(arguments.first().and_then(place))
            }
            ExprKind::Call(name, arguments) => {
                let places = arguments.iter().enumerate();
                uses.lent.extend(
                    places.filter_map(|(at, argument)| Some((place(argument)?, &name.key, at))),
                );
            }
            _ => {}
        });
        uses
    }

    fn note(&mut self, statement: &'a Statement, place: impl Fn(&'a Expr) -> Option<Place<'a>>) {
        let values = match &statement.kind {
            StatementKind::Assign { values, .. } => values.as_slice(),
            _ => &[],
        };
        for (at, target) in statement.targets().into_iter().enumerate() {
            let Some((key, depth)) = place(target) else {
                continue;
            };
            self.filled.extend((0..depth).map(|outer| (key, outer)));
            match values.get(at) {
                Some(Expr {
                    span,
                    kind: ExprKind::Array(items),
                }) if items.is_empty() => self.emptied.push((span.start, (key, depth))),
                _ => _ = self.grown.insert((key, depth)),
            }
        }
    }
}

pub fn open_arrays(source: &Source, tree: &mut Tree, scopes: &Scopes) {
    let lists = filled_lists(tree, scopes);
    if lists.is_empty() {
        return;
    }
    let keyed = searched_by_index(tree, scopes);
    let starts: HashMap<u32, bool> = lists
        .into_iter()
        .map(|(start, name)| (start, keyed.contains(&name)))
        .collect();
    let mut open = |expr: &mut Expr| {
        if let (ExprKind::Array(_), Some(is_keyed)) = (&expr.kind, starts.get(&expr.span.start)) {
            let maker = match (source.slice(expr.span).starts_with('{'), is_keyed) {
                (true, true) => Builtin::Dictionary,
                (true, false) => Builtin::NewTally,
                (false, _) => Builtin::NewOpenArray,
            };
            expr.kind = maker.written(Builtin::NewOpenArray.house(), expr.span, Vec::new());
        }
    };
    tree.bodies_mut()
        .for_each(|body| rewrite::block(body, &mut open));
}

/// The `d` of `d["a"]`, or of `k dans d` where the text also has `d[k]`.
fn searched_by_index<'a>(tree: &'a Tree, scopes: &Scopes) -> HashSet<Owned<'a>> {
    let (mut searched, mut indexed) = (HashSet::new(), HashSet::new());
    let (mut counters, mut keyed) = (HashSet::new(), HashSet::new());
    for (scope, block) in tree.bodies().enumerate() {
        let root = |expr: &'a Expr| Some(scopes.owned(scope, &expr.root()?.key));
        each_statement(block, &mut |statement| match &statement.kind {
            StatementKind::ForEach {
                variable,
                collection,
                ..
            } => searched.extend(root(collection).zip(Some(scopes.owned(scope, &variable.key)))),
            StatementKind::For { counter, .. } => {
                _ = counters.insert(scopes.owned(scope, &counter.key))
            }
            _ => {}
        });
        each_expr(block, &mut |expr| match &expr.kind {
            ExprKind::Binary(Operator::In, part, whole) => {
                searched.extend(root(whole).zip(root(part)))
            }
            ExprKind::Index(whole, part) if part.is_text() => keyed.extend(root(whole)),
            ExprKind::Index(whole, part) => indexed.extend(root(whole).zip(root(part))),
            _ => {}
        });
    }
    let both = searched
        .intersection(&indexed)
        .filter(|(_, part)| !counters.contains(part));
    keyed.extend(both.map(|(whole, _)| *whole));
    // A routine may use as a dictionary the one that it is given, or that another returns.
    for (given, taken) in tree.passings(scopes) {
        if keyed.contains(&taken) {
            keyed.insert(given);
        }
    }
    keyed
}

/// Where the empty lists start that nothing but an index can fill, and their variables.
fn filled_lists<'a>(tree: &'a Tree, scopes: &Scopes) -> Vec<(u32, Owned<'a>)> {
    let all: Vec<Uses> = tree
        .bodies()
        .enumerate()
        .map(|(scope, body)| Uses::of(scopes, scope, body))
        .collect();
    let routines = tree.routines_by_name();
    // A routine may lend its parameter further: any doubt counts.
    let mut grown: HashSet<Place> = all.iter().flat_map(|uses| &uses.grown).copied().collect();
    let (mut lenders, mut filled) = (HashMap::<Place, Vec<Place>>::new(), HashSet::new());
    for (lender, callee, at) in all.iter().flat_map(|uses| &uses.lent) {
        let found = routines
            .get(callee)
            .and_then(|(scope, routine)| Some((routine.parameters.get(*at)?, *scope)));
        let Some((parameter, scope)) = found else {
            grown.insert(*lender);
            continue;
        };
        for inner in 0..2 {
            let (theirs, ours) = (
                ((scope, &parameter.name.key), inner),
                (lender.0, lender.1 + inner),
            );
            lenders.entry(theirs).or_default().push(ours);
            filled.extend(all[scope].filled.contains(&theirs).then_some(ours));
        }
    }
    let mut pending: Vec<Place> = grown.iter().copied().collect();
    while let Some(place) = pending.pop() {
        pending.extend(
            lenders
                .get(&place)
                .into_iter()
                .flatten()
                .filter(|lender| grown.insert(**lender)),
        );
    }
    filled.extend(all.iter().flat_map(|uses| &uses.filled));
    let emptied = all.iter().flat_map(|uses| &uses.emptied);
    emptied
        .filter(|(_, place)| filled.contains(place) && !grown.contains(place))
        .map(|(start, (key, _))| (*start, *key))
        .collect()
}
