//! AlgoBox keeps 12 significant digits of what is assigned or returned.
//!
//! Only a value that may have a fraction is rounded, so that work on integers stays fast and
//! reads plainly in Python.

use std::collections::{HashMap, HashSet};

use super::Function;
use super::javascript::{apply, each_statement_mut};
use crate::pseudocode::syntax::tree::{
    Expr, ExprKind, Literal, Operator, Routine, Statement, StatementKind, Tree, Type,
};
use crate::pseudocode::syntax::{Builtin, each_expr, each_statement};
use crate::source::Key;

/// In the text form, it stands for the setting that turns the rounding off.
pub const UNROUNDED_NOTE: &str = "// Les affectations ne sont pas arrondies (arrondiAuto : faux).";

pub fn is_unrounded_note(comment: &str) -> bool {
    let packed = comment.replace([' ', '\u{a0}', '"'], "").to_lowercase();
    packed.contains("arrondiauto:faux") || packed.contains("arrondiauto=faux")
}

/// Names are not told apart by function: at worst, an integer is rounded for nothing.
#[derive(Default)]
struct Variables {
    texts: HashSet<Key>,
    fractional: HashSet<Key>,
    /// Parameters and counters, which get their value without an assignment.
    unrounded: HashSet<Key>,
}

pub fn convert(tree: &mut Tree) {
    let variables = Variables::of(tree);
    for routine in tree.routines.iter_mut().filter_map(std::rc::Rc::get_mut) {
        if !is_formula(routine) {
            each_statement_mut(&mut routine.body, &mut |it| variables.convert(it));
        }
    }
    each_statement_mut(&mut tree.body, &mut |it| variables.convert(it));
}

/// F1 and F2 give all their digits.
fn is_formula(routine: &Routine) -> bool {
    ["F1", "F2"].contains(&routine.name.written.to_uppercase().as_str())
}

/// Whether a value may have a fraction by itself; the variables that it is made of are listed.
fn has_fraction<'a>(expr: &'a Expr, sources: &mut Vec<&'a Key>) -> bool {
    use Builtin::{Abs, AlgoBox, Ceiling, Character, Floor, Lower, Max, Min, Random, Text, Upper};
    use Function::*;
    let mut any = |parts: &mut dyn Iterator<Item = &'a Expr>| {
        parts.fold(false, |found, part| has_fraction(part, sources) | found)
    };
    match &expr.kind {
        ExprKind::Literal(literal) => matches!(literal, Literal::Real(_)),
        ExprKind::Compare(..) | ExprKind::And(..) | ExprKind::Or(..) | ExprKind::Not(_) => false,
        ExprKind::Variable(name) => {
            sources.push(&name.key);
            false
        }
        ExprKind::Negate(inner) | ExprKind::Index(inner, _) => has_fraction(inner, sources),
        ExprKind::Conditional(parts) => any(&mut parts[1..].iter()),
        ExprKind::Binary(operator, left, right) => {
            let is_natural = matches!(right.kind, ExprKind::Literal(Literal::Integer(_)));
            any(&mut [&**left, &**right].into_iter())
                || *operator == Operator::Divide
                || (*operator == Operator::Power && !is_natural)
        }
        ExprKind::Builtin(Abs | Min | Max, _, arguments) => any(&mut arguments.iter()),
        ExprKind::Builtin(Random, _, bounds) => bounds.is_empty(),
        ExprKind::Builtin(Floor | Ceiling | Character | Text | Upper | Lower, ..) => false,
        ExprKind::Builtin(AlgoBox(function), ..) => matches!(
            function,
            RoundTo | Binomial | Normal | InverseNormal | Statistic(_)
        ),
        _ => true,
    }
}

impl Variables {
    fn of(tree: &Tree) -> Self {
        let mut variables = Self::default();
        let parameters = tree.routines.iter().flat_map(|routine| &routine.parameters);
        let mut pending: Vec<&Key> = parameters.map(|it| &it.name.key).collect();
        variables.unrounded.extend(pending.iter().copied().cloned());
        let (mut users, mut others) = (HashMap::<&Key, Vec<&Key>>::new(), pending.clone());
        for block in tree.bodies() {
            each_statement(block, &mut |statement| {
                let targets = statement.targets().into_iter().filter_map(Expr::root);
                let mut names: Vec<&Key> = targets.map(|name| &name.key).collect();
                let values = match &statement.kind {
                    StatementKind::Assign { values, .. } | StatementKind::Fill { values, .. } => {
                        values
                    }
                    StatementKind::For { counter, from, .. } => {
                        variables.unrounded.insert(counter.key.clone());
                        names.push(&counter.key);
                        std::slice::from_ref(from)
                    }
                    StatementKind::Declare {
                        name,
                        declared: Type::Text,
                        ..
                    } => {
                        variables.texts.insert(name.key.clone());
                        return;
                    }
                    StatementKind::Declare { name, .. } => return others.push(&name.key),
                    _ => return pending.append(&mut names),
                };
                let mut sources = Vec::new();
                for value in values {
                    if has_fraction(value, &mut sources) {
                        pending.extend(&names);
                    }
                }
                for source in sources {
                    users.entry(source).or_default().extend(&names);
                }
            });
        }
        // A function may fill any list that it is given.
        for block in tree.bodies() {
            each_expr(block, &mut |expr| {
                if let ExprKind::Call(_, arguments) = &expr.kind {
                    let given = arguments
                        .iter()
                        .filter(|it| matches!(it.kind, ExprKind::Variable(_)));
                    pending.extend(given.filter_map(Expr::root).map(|name| &name.key));
                }
            });
        }
        others
            .into_iter()
            .for_each(|key| _ = variables.texts.remove(key));
        while let Some(key) = pending.pop() {
            if variables.fractional.insert(key.clone()) {
                pending.extend(users.get(key).into_iter().flatten());
            }
        }
        variables
    }

    fn is_rounded(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Literal(Literal::Real(real)) => format!("{real:.11e}").parse() == Ok(*real),
            ExprKind::Variable(name) => {
                !self.unrounded.contains(&name.key) && !self.texts.contains(&name.key)
            }
            ExprKind::Negate(inner) | ExprKind::Index(inner, _) => self.is_rounded(inner),
            _ => false,
        }
    }

    fn round(&self, value: &mut Expr) {
        let mut sources = Vec::new();
        let is_fractional = has_fraction(value, &mut sources)
            || sources.iter().any(|key| self.fractional.contains(*key));
        if is_fractional && !self.is_rounded(value) {
            apply(Builtin::AlgoBox(Function::Kept), "arrondi", value);
        }
    }

    fn convert(&self, statement: &mut Statement) {
        let is_text = |target: &Expr| target.root().is_some_and(|it| self.texts.contains(&it.key));
        match &mut statement.kind {
            StatementKind::Assign { targets, .. } if targets.iter().any(is_text) => {}
            StatementKind::Assign { values, .. } | StatementKind::Fill { values, .. } => {
                values.iter_mut().for_each(|value| self.round(value));
            }
            StatementKind::Return(Some(value)) => self.round(value),
            _ => {}
        }
    }
}
