//! Warns where a result depends on AlgoBox's `POUR`, which is JavaScript's `for`.

use std::collections::HashSet;

use crate::pseudocode::syntax::tree::{Expr, ExprKind, Statement, StatementKind, Tree};
use crate::source::{Diagnostic, Key, Source, Span};

#[derive(Default)]
struct Walk<'a> {
    /// The variables in the last bounds of the loops around.
    bounds: Vec<HashSet<&'a Key>>,
    /// The counters of finished loops, until they get another value.
    spent: HashSet<&'a Key>,
    moved_bound: Option<Span>,
    spent_counter: Option<Span>,
}

pub fn check(source: &Source, tree: &Tree) -> Vec<Diagnostic> {
    let mut walk = Walk::default();
    for block in tree.bodies() {
        walk.spent.clear();
        walk.block(block);
    }
    let moved = walk.moved_bound.map(|span| {
        let title =
            "ceci ne change pas la fin du POUR, alors qu'AlgoBox la recalcule à chaque tour";
        source.warning(span, title).hint("écrire un TANT_QUE")
    });
    let spent = walk.spent_counter.map(|span| {
        let title =
            "après le POUR, ce compteur garde sa dernière valeur ; dans AlgoBox, il vaut 1 de plus";
        source
            .warning(span, title)
            .hint("lui donner une valeur après la boucle")
    });
    moved.into_iter().chain(spent).collect()
}

fn variables<'a>(expr: &'a Expr, mut visit: impl FnMut(&'a Key, Span)) {
    expr.walk(&mut |part| {
        if let ExprKind::Variable(name) = &part.kind {
            visit(&name.key, name.span);
        }
    });
}

impl<'a> Walk<'a> {
    fn block(&mut self, block: &'a [Statement]) {
        for statement in block {
            let targets = statement.targets();
            for (position, expr) in statement.exprs().into_iter().enumerate() {
                if position >= targets.len() || !matches!(expr.kind, ExprKind::Variable(_)) {
                    variables(expr, |key, span| {
                        self.spent_counter = self
                            .spent_counter
                            .or(self.spent.contains(key).then_some(span));
                    });
                }
            }
            for target in targets {
                if let ExprKind::Variable(name) = &target.kind {
                    self.spent.remove(&name.key);
                    let is_bound = self.bounds.iter().any(|bound| bound.contains(&name.key));
                    self.moved_bound = self.moved_bound.or(is_bound.then_some(statement.span));
                }
            }
            let StatementKind::For {
                counter, to, body, ..
            } = &statement.kind
            else {
                statement
                    .blocks()
                    .into_iter()
                    .for_each(|inner| self.block(inner));
                continue;
            };
            let mut bound = HashSet::new();
            variables(to, |key, _| _ = bound.insert(key));
            self.spent.remove(&counter.key);
            self.bounds.push(bound);
            self.block(body);
            self.bounds.pop();
            self.spent.insert(&counter.key);
        }
    }
}
