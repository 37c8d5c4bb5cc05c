//! One-letter names as hand-outs write them: `n` for a declared `N`, and `4ac` for a product.
//!
//! Only a name that the text never declares nor gives a value is read so: it could only fail.

use std::collections::HashSet;
use std::rc::Rc;

use super::fault::{Fault, Faults};
use super::tree::{Expr, ExprKind, Name, Operator, Statement, StatementKind, Tree};
use super::{Known, each_statement, rewrite};
use crate::source::{Key, Span};

pub(super) const CASE_MATTERS: &str = "la majuscule compte dans un nom d'une seule lettre";

#[derive(Default)]
struct Names {
    declared: HashSet<Key>,
    all: HashSet<Key>,
}

pub fn mend(tree: &mut Tree, known: &Known, faults: &mut Faults) {
    let names = Names::of(tree, known);
    let mut told = HashSet::new();
    let mut visit = |expr: &mut Expr| match &mut expr.kind {
        ExprKind::Variable(name) => {
            if let Some(twin) = names.declared_twin(name) {
                if told.insert(name.key.clone()) {
                    let title = format!(
                        "{} n'existe pas : c'est {} qui est déclaré, et qui est lu ici",
                        name.written, twin.written
                    );
                    faults.push(Fault::warning(name.span, title).hint(CASE_MATTERS));
                }
                *name = twin;
            }
        }
        ExprKind::Binary(Operator::Multiply, left, right) if left.span.end == right.span.start => {
            names.split(right)
        }
        _ => {}
    };
    rewrite::block(&mut tree.body, &mut visit);
    for routine in tree.routines.iter_mut().filter_map(Rc::get_mut) {
        rewrite::block(&mut routine.body, &mut visit);
    }
}

pub(super) fn other_case(name: &Name) -> Option<Name> {
    let cases = [
        name.written.to_ascii_uppercase(),
        name.written.to_ascii_lowercase(),
    ];
    let other = cases.iter().find(|case| **case != *name.written)?;
    Some(Name::new(other, name.span))
}

impl Names {
    fn of(tree: &Tree, known: &Known) -> Self {
        let mut names = Self::default();
        names
            .all
            .extend(known.variables.iter().chain(&known.routines).cloned());
        for routine in &tree.routines {
            let parameters = routine.parameters.iter().map(|parameter| &parameter.name);
            let own = parameters.chain(&routine.globals).chain([&routine.name]);
            names.all.extend(own.map(|name| name.key.clone()));
        }

        for block in tree.bodies() {
            each_statement(block, &mut |statement| names.learn(statement));
        }
        names
    }

    fn learn(&mut self, statement: &Statement) {
        let mut set: Vec<_> = statement
            .targets()
            .into_iter()
            .filter_map(Expr::root)
            .collect();
        match &statement.kind {
            StatementKind::Declare { name, .. } => {
                self.declared.insert(name.key.clone());
                set.push(name);
            }
            StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. }
            | StatementKind::Resize { name, .. }
            | StatementKind::Open { file: name, .. } => set.push(name),
            // A procedure may give its argument a value.
            StatementKind::Call(Expr {
                kind: ExprKind::Call(_, arguments),
                ..
            }) => set.extend(arguments.iter().filter_map(Expr::root)),
            _ => {}
        }
        self.all
            .extend(set.into_iter().map(|name| name.key.clone()));
    }

    /// `e` is left alone: it may be Euler's number.
    fn declared_twin(&self, name: &Name) -> Option<Name> {
        let letter = &*name.written;
        if letter.len() != 1 || letter == "e" || self.all.contains(&name.key) {
            return None;
        }
        other_case(name).filter(|twin| self.declared.contains(&twin.key))
    }

    /// The `ac` of `4ac`.
    fn split(&self, factor: &mut Expr) {
        let ExprKind::Variable(name) = &factor.kind else {
            return;
        };
        if name.written.len() != 2
            || !name.written.is_ascii()
            || self.all.contains(&name.key)
            || name.key.as_str() == "pi"
        {
            return;
        }
        let letters = [0, 1].map(|at| {
            let start = name.span.start as usize + at;
            Name::new(&name.written[at..=at], Span::new(start, start + 1))
        });
        if letters.iter().all(|letter| self.all.contains(&letter.key)) {
            let [left, right] = letters.map(|letter| {
                Box::new(Expr {
                    span: letter.span,
                    kind: ExprKind::Variable(letter),
                })
            });
            factor.kind = ExprKind::Binary(Operator::Multiply, left, right);
        }
    }
}
