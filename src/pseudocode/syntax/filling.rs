//! Makes `T ← []` an open array when the text goes on to fill it by index.
//!
//! An empty bounded array has no cell to write, so this only gives a meaning to what was an error.
//! `d ← {}` is a dictionary when the text also uses its indices as keys.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::tree::{Expr, ExprKind, Literal, Name, Operator, Statement, StatementKind, Tree};
use super::{Builtin, each_expr, each_statement, rewrite};
use crate::source::{Key, Source};

/// A variable, and how many indices follow it.
type Place<'a> = (&'a Key, usize);

fn place(expr: &Expr) -> Option<Place<'_>> {
    match &expr.kind {
        ExprKind::Variable(name) => Some((&name.key, 0)),
        ExprKind::Index(base, _) => place(base).map(|(key, depth)| (key, depth + 1)),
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
    fn of(block: &'a [Statement]) -> Self {
        let mut uses = Self::default();
        each_statement(block, &mut |statement| uses.note(statement));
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

    fn note(&mut self, statement: &'a Statement) {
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

pub fn open_arrays(source: &Source, tree: &mut Tree) {
    let starts = filled_lists(tree);
    if starts.is_empty() {
        return;
    }
    let keyed = searched_by_index(tree);
    let mut open = |expr: &mut Expr| {
        if let (ExprKind::Array(_), Some(key)) = (&expr.kind, starts.get(&expr.span.start)) {
            let is_dictionary = source.slice(expr.span).starts_with('{') && keyed.contains(key);
            expr.kind = ExprKind::Builtin(
                if is_dictionary {
                    Builtin::Dictionary
                } else {
                    Builtin::NewOpenArray
                },
                Name::new("tableau", expr.span),
                Vec::new(),
            );
        }
    };
    rewrite::block(&mut tree.body, &mut open);
    for routine in tree.routines.iter_mut().filter_map(Rc::get_mut) {
        rewrite::block(&mut routine.body, &mut open);
    }
}

/// The `d` of `d["a"]`, or of `k dans d` where the text also has `d[k]`.
fn searched_by_index(tree: &Tree) -> HashSet<Key> {
    let (mut searched, mut indexed) = (HashSet::new(), HashSet::new());
    let (mut counters, mut labelled) = (HashSet::new(), HashSet::new());
    let pair = |whole: &Expr, part: &Key| Some((place(whole)?.0.clone(), part.clone()));
    let root = |expr: &Expr| expr.root().map(|name| name.key.clone());
    for block in tree.bodies() {
        each_statement(block, &mut |statement| {
            if let StatementKind::ForEach {
                variable,
                collection,
                ..
            } = &statement.kind
            {
                searched.extend(pair(collection, &variable.key));
            } else if let StatementKind::For { counter, .. } = &statement.kind {
                counters.insert(&counter.key);
            }
        });
        each_expr(block, &mut |expr| match &expr.kind {
            ExprKind::Binary(Operator::In, part, whole) => {
                searched.extend(root(part).and_then(|part| pair(whole, &part)))
            }
            ExprKind::Index(whole, part)
                if matches!(part.kind, ExprKind::Literal(Literal::Text(_))) =>
            {
                labelled.extend(root(whole))
            }
            ExprKind::Index(whole, part) => {
                indexed.extend(root(part).and_then(|part| pair(whole, &part)))
            }
            _ => {}
        });
    }
    let keyed = searched
        .intersection(&indexed)
        .filter(|(_, part)| !counters.contains(part));
    keyed
        .map(|(whole, _)| whole.clone())
        .chain(labelled)
        .collect()
}

/// Where the empty lists start that nothing but an index can fill, and their variables.
fn filled_lists(tree: &Tree) -> HashMap<u32, Key> {
    let all: Vec<Uses> = tree.bodies().map(|body| Uses::of(body)).collect();
    let routines: HashMap<_, _> = (tree.routines.iter().zip(&all))
        .map(|(routine, uses)| (&routine.name.key, (routine, uses)))
        .collect();
    // A name may be global, and a routine may lend its parameter further: any doubt counts.
    let mut grown: HashSet<Place> = all.iter().flat_map(|uses| &uses.grown).copied().collect();
    let (mut lenders, mut filled) = (HashMap::<Place, Vec<Place>>::new(), HashSet::new());
    for (lender, callee, at) in all.iter().flat_map(|uses| &uses.lent) {
        let found = routines
            .get(callee)
            .and_then(|(routine, uses)| Some((routine.parameters.get(*at)?, uses)));
        let Some((parameter, uses)) = found else {
            grown.insert(*lender);
            continue;
        };
        for inner in 0..2 {
            let (theirs, ours) = ((&parameter.name.key, inner), (lender.0, lender.1 + inner));
            lenders.entry(theirs).or_default().push(ours);
            filled.extend(uses.filled.contains(&theirs).then_some(ours));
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
        .map(|(start, (key, _))| (*start, (*key).clone()))
        .collect()
}
