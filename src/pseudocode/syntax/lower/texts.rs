//! Reads as a text the undeclared input that the algorithm only uses as one: `lire code`, then
//! `longueur(code)` and `code[i]`. Typed digits would otherwise make a number, which has no letters.

use super::*;

#[derive(Default)]
struct Uses<'a> {
    asked: Vec<&'a Name>,
    taken_apart: HashSet<&'a Key>,
    /// How many of its mentions may need something other than a text.
    others: HashMap<&'a Key, isize>,
}

pub fn declare(tree: &mut Tree, scopes: &Scopes, known: &Known) {
    let mut uses = Uses::default();
    each_statement(&tree.body, &mut |statement| uses.statement(statement));
    if uses.asked.is_empty() {
        return;
    }
    each_expr(&tree.body, &mut |expr| uses.expr(expr));
    for (scope, routine) in tree.routines.iter().enumerate() {
        each_expr(&routine.body, &mut |expr| {
            if let Some(key) = expr.key().filter(|key| !scopes.own(scope, key).is_local) {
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
            declarations.push(name.clone());
        }
    }
    // Declaring a name would make it global in the routines that only assign their own.
    for (scope, body) in tree.bodies_mut().enumerate() {
        let declared = if scope == scopes.main() {
            Type::Text
        } else {
            Type::Any
        };
        let is_needed = |name: &&Name| {
            let used = scopes.own(scope, &name.key);
            used.is_local && !used.is_declared
        };
        let declare = |name: &Name| {
            StatementKind::declare(name.clone(), declared.clone(), None, false).at(name.span)
        };
        body.splice(..0, declarations.iter().filter(is_needed).map(declare));
    }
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
