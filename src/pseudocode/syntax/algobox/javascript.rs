//! What AlgoBox does unasked: a number serves as a test, a text as a number, and a variable keeps
//! 12 significant digits.
//!
//! The digits are only dropped where a variable is compared, which is where they change a result.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Function;
use crate::pseudocode::syntax::tree::{
    Block, Comparison, Expr, ExprKind, Literal, Name, Operator, Statement, StatementKind, Tree,
    Type,
};
use crate::pseudocode::syntax::{Builtin, each_statement, rewrite};
use crate::source::Key;

#[derive(Default)]
struct Variables {
    numbers: HashSet<Key>,
    texts: HashSet<Key>,
    /// Those that a calculation may leave a little off a decimal number.
    inexact: HashSet<Key>,
}

pub fn convert(tree: &mut Tree) {
    let variables = Variables::of(tree);
    let routines = tree.routines.iter_mut().filter_map(Rc::get_mut);
    for block in routines
        .map(|routine| &mut routine.body)
        .chain([&mut tree.body])
    {
        rewrite::block(block, &mut |expr| variables.convert(expr));
        variables.convert_tests(block);
    }
}

fn wrap(expr: &mut Expr, around: impl FnOnce(Expr) -> ExprKind) {
    let kind = std::mem::replace(&mut expr.kind, ExprKind::Array(Vec::new()));
    expr.kind = around(Expr {
        span: expr.span,
        kind,
    });
}

fn apply(builtin: Builtin, name: &str, expr: &mut Expr) {
    wrap(expr, |inner| {
        ExprKind::Builtin(builtin, Name::new(name, inner.span), vec![inner])
    });
}

/// Whether a value may have a fraction by itself; the variables that it is made of are listed.
fn has_fraction<'a>(expr: &'a Expr, sources: &mut Vec<&'a Key>) -> bool {
    match &expr.kind {
        ExprKind::Literal(literal) => matches!(literal, Literal::Real(_)),
        ExprKind::Variable(name) => {
            sources.push(&name.key);
            false
        }
        ExprKind::Negate(inner) => has_fraction(inner, sources),
        ExprKind::Binary(operator, left, right) => {
            let is_inverse =
                *operator == Operator::Power && matches!(right.kind, ExprKind::Negate(_));
            has_fraction(left, sources)
                | has_fraction(right, sources)
                | is_inverse
                | (*operator == Operator::Divide)
        }
        ExprKind::Builtin(Builtin::Abs, _, arguments) => {
            arguments.iter().any(|inner| has_fraction(inner, sources))
        }
        ExprKind::Builtin(builtin, ..) => {
            use Builtin::*;
            matches!(builtin, Sqrt | Exp | Ln | Log10 | Sin | Cos | Tan)
        }
        _ => false,
    }
}

impl Variables {
    fn of(tree: &Tree) -> Self {
        let mut variables = Self::default();
        let (mut pending, mut users) = (Vec::new(), HashMap::<&Key, Vec<&Key>>::new());
        let (mut read, mut steps) = (HashSet::new(), Vec::new());

        for block in tree.bodies() {
            each_statement(block, &mut |statement| match &statement.kind {
                StatementKind::Declare {
                    name,
                    declared: Type::Real,
                    ..
                } => _ = variables.numbers.insert(name.key.clone()),
                StatementKind::Declare {
                    name,
                    declared: Type::Text,
                    ..
                } => _ = variables.texts.insert(name.key.clone()),
                StatementKind::Read { targets, .. } => {
                    read.extend(targets.iter().filter_map(Expr::root).map(|name| &name.key))
                }
                StatementKind::Assign { targets, values } => {
                    if let (
                        [
                            Expr {
                                kind: ExprKind::Variable(name),
                                ..
                            },
                        ],
                        [value],
                    ) = (targets.as_slice(), values.as_slice())
                    {
                        let mut sources = Vec::new();
                        pending.extend(has_fraction(value, &mut sources).then_some(&name.key));
                        if let (ExprKind::Binary(Operator::Add, ..), [own, step]) =
                            (&value.kind, sources.as_slice())
                            && **own == name.key
                        {
                            steps.push((&name.key, *step));
                        }
                        sources
                            .into_iter()
                            .for_each(|source| users.entry(source).or_default().push(&name.key));
                    }
                }
                _ => {}
            });
        }
        // In `x + pas`, the step typed by the user is often 0.1.
        pending.extend(
            steps
                .iter()
                .filter(|(_, step)| read.contains(step))
                .map(|(key, _)| *key),
        );
        while let Some(key) = pending.pop() {
            if variables.inexact.insert(key.clone()) {
                pending.extend(users.get(key).into_iter().flatten());
            }
        }
        // A name that two functions use differently settles nothing.
        let parameters = tree.routines.iter().flat_map(|routine| &routine.parameters);
        let mut doubtful: Vec<Key> = variables
            .numbers
            .intersection(&variables.texts)
            .cloned()
            .collect();
        doubtful.extend(parameters.map(|parameter| parameter.name.key.clone()));
        for key in &doubtful {
            variables.numbers.remove(key);
            variables.texts.remove(key);
        }
        variables
    }

    fn is_text(&self, expr: &Expr) -> bool {
        use Function::{CharAt, Substr, Substring, ToFixed};
        match &expr.kind {
            ExprKind::Variable(name) => self.texts.contains(&name.key),
            ExprKind::Builtin(builtin, ..) => matches!(
                builtin,
                Builtin::AlgoBox(CharAt | Substr | Substring | ToFixed)
            ),
            _ => false,
        }
    }

    fn is_number(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Variable(name) => self.numbers.contains(&name.key),
            ExprKind::Literal(literal) => matches!(literal, Literal::Integer(_) | Literal::Real(_)),
            ExprKind::Binary(operator, ..) => *operator != Operator::Add,
            ExprKind::Negate(_) => true,
            _ => false,
        }
    }

    fn as_number(&self, expr: &mut Expr) {
        if self.is_text(expr) {
            apply(Builtin::Number, "parseFloat", expr);
        }
    }

    fn as_test(&self, expr: &mut Expr) {
        if self.is_number(expr) {
            let zero = Expr {
                span: expr.span,
                kind: ExprKind::Literal(Literal::Integer(0)),
            };
            wrap(expr, |number| {
                ExprKind::Compare(Box::new(number), vec![(Comparison::NotEqual, zero)])
            });
        }
    }

    fn convert(&self, expr: &mut Expr) {
        match &mut expr.kind {
            ExprKind::Binary(operator, left, right) if *operator != Operator::Add => {
                self.as_number(left);
                self.as_number(right);
            }
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                self.as_test(left);
                self.as_test(right);
            }
            ExprKind::Not(inner) => self.as_test(inner),
            ExprKind::Conditional(parts) => self.as_test(&mut parts[0]),
            ExprKind::Compare(left, rest) if rest.len() == 1 => self.compare(left, &mut rest[0].1),
            _ => {}
        }
    }

    fn compare(&self, left: &mut Expr, right: &mut Expr) {
        let is_plain = |expr: &Expr| match &expr.kind {
            ExprKind::Negate(inner) => matches!(inner.kind, ExprKind::Literal(_)),
            kind => matches!(kind, ExprKind::Variable(_) | ExprKind::Literal(_)),
        };
        let are_plain = is_plain(left) && is_plain(right);
        if self.is_number(left) || self.is_number(right) {
            for side in [left, right] {
                let is_inexact = matches!(&side.kind, ExprKind::Variable(name) if self.inexact.contains(&name.key));
                if are_plain && is_inexact && self.is_number(side) {
                    apply(Builtin::AlgoBox(Function::Kept), "arrondi", side);
                }
                self.as_number(side);
            }
        }
    }

    fn convert_tests(&self, block: &mut Block) {
        for Statement { kind, .. } in block {
            match kind {
                StatementKind::If {
                    branches,
                    otherwise,
                } => {
                    for branch in branches {
                        self.as_test(&mut branch.condition);
                        self.convert_tests(&mut branch.body);
                    }
                    self.convert_tests(otherwise);
                }
                StatementKind::While { condition, body } => {
                    self.as_test(condition);
                    self.convert_tests(body);
                }
                StatementKind::For { body, .. } => self.convert_tests(body),
                _ => {}
            }
        }
    }
}
