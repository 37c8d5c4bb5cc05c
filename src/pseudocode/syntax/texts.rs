//! Reads as a text the undeclared input that the algorithm only uses as one: `lire code`, then
//! `longueur(code)` and `code[i]`. Typed digits would otherwise make a number, which has no letters.

use std::collections::{HashMap, HashSet};

use super::tree::{Expr, ExprKind, Name, Statement, StatementKind, Tree, Type};
use super::{Builtin, Known, each_expr, each_statement};
use crate::source::Key;

#[derive(Default)]
struct Uses<'a> {
    asked: Vec<&'a Name>,
    taken_apart: HashSet<&'a Key>,
    /// How many of its mentions may need something other than a text.
    others: HashMap<&'a Key, isize>,
}

pub fn declare(tree: &mut Tree, known: &Known) {
    let mut uses = Uses::default();
    each_statement(&tree.body, &mut |statement| uses.statement(statement));
    if uses.asked.is_empty() {
        return;
    }
    each_expr(&tree.body, &mut |expr| uses.expr(expr));
    // Declaring a name would make it the global one of a routine that has its own.
    for routine in &tree.routines {
        each_expr(&routine.body, &mut |expr| {
            if let Some(key) = expr.key() {
                uses.taken_apart.remove(key);
            }
        });
    }
    let mut declarations = Vec::new();
    for name in uses.asked {
        if uses.others.get(&name.key) == Some(&0)
            && !known.variables.contains(&name.key)
            && uses.taken_apart.remove(&name.key)
        {
            declarations.push(Statement::declaring(name.span, name.clone(), Type::Text));
        }
    }
    tree.body.splice(..0, declarations);
}

impl<'a> Uses<'a> {
    fn count(&mut self, name: &'a Name, change: isize) {
        *self.others.entry(&name.key).or_default() += change;
    }

    fn take_apart(&mut self, whole: &'a Expr) {
        if let Some(name) = whole.variable() {
            self.taken_apart.insert(&name.key);
            self.count(name, -1);
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Read {
                targets,
                file: None,
            } if let [target] = targets.as_slice()
                && let Some(name) = target.variable() =>
            {
                self.asked.push(name);
                self.count(name, -1);
            }
            StatementKind::Write { values, .. } => values
                .iter()
                .filter_map(Expr::variable)
                .for_each(|name| self.count(name, -1)),
            StatementKind::ForEach { collection, .. } => self.take_apart(collection),
            StatementKind::Declare { name, .. } => self.count(name, 1),
            _ => {}
        }
    }

    fn expr(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Variable(name) => self.count(name, 1),
            ExprKind::Index(whole, _) => self.take_apart(whole),
            ExprKind::Builtin(Builtin::Length | Builtin::Substring, _, arguments) => arguments
                .iter()
                .take(1)
                .for_each(|whole| self.take_apart(whole)),
            _ => {}
        }
    }
}
