//! What the lines read so far show a variable to hold, for the phrases whose meaning depends on
//! it: `afficher a et b`, `ajouter x à y`.

use std::collections::HashMap;

use crate::pseudocode::syntax::clause::ClauseKind;
use crate::pseudocode::syntax::tree::{
    Expr, ExprKind, Literal, Name, Operator, StatementKind, Type,
};
use crate::source::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    /// A number or a text.
    Simple,
    Array,
    Other,
}

#[derive(Debug, Default)]
pub(super) struct Sorts(HashMap<Key, Sort>);

impl Sorts {
    pub(super) fn of(&self, expr: &Expr) -> Option<Sort> {
        match &expr.kind {
            ExprKind::Variable(name) => self.0.get(&name.key).copied(),
            ExprKind::Array(_) => Some(Sort::Array),
            ExprKind::Literal(Literal::Boolean(_))
            | ExprKind::Binary(Operator::In | Operator::Xor, ..)
            | ExprKind::Compare(..)
            | ExprKind::And(..)
            | ExprKind::Or(..)
            | ExprKind::Not(_) => Some(Sort::Other),
            ExprKind::Literal(_) | ExprKind::Negate(_) | ExprKind::Binary(..) => Some(Sort::Simple),
            _ => None,
        }
    }

    pub(super) fn is_array(&self, name: &Name) -> bool {
        self.0.get(&name.key) == Some(&Sort::Array)
    }

    pub(super) fn is_simple(&self, name: &Name) -> bool {
        self.0.get(&name.key) == Some(&Sort::Simple)
    }

    pub(super) fn learn(&mut self, clause: &ClauseKind) {
        match clause {
            ClauseKind::Declare(_, declaration) => {
                let sort = match declaration.declared {
                    Type::Integer | Type::Real | Type::Text => Some(Sort::Simple),
                    Type::Array(..) => Some(Sort::Array),
                    _ => None,
                };
                self.set(&declaration.name, sort);
            }
            ClauseKind::Simple(kind) | ClauseKind::Counted { header: kind, .. } => {
                self.learn_from(kind)
            }
            _ => {}
        }
    }

    fn learn_from(&mut self, statement: &StatementKind) {
        let store = |sorts: &mut Self, target: &Expr, sort| {
            if let ExprKind::Variable(name) = &target.kind {
                sorts.set(name, sort);
            }
        };
        match statement {
            StatementKind::Assign { targets, values } if targets.len() == values.len() => {
                targets
                    .iter()
                    .zip(values)
                    .for_each(|(target, value)| store(self, target, self.of(value)));
            }
            StatementKind::Read { targets, .. } => targets
                .iter()
                .for_each(|target| store(self, target, Some(Sort::Simple))),
            StatementKind::For { counter, .. } => self.set(counter, Some(Sort::Simple)),
            _ => {}
        }
    }

    /// A variable that has held two sorts has none that can be relied on.
    fn set(&mut self, name: &Name, sort: Option<Sort>) {
        if let Some(sort) = sort {
            let known = self.0.entry(name.key.clone()).or_insert(sort);
            *known = if *known == sort { sort } else { Sort::Other };
        }
    }
}
