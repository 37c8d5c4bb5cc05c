//! What AlgoBox does unasked: a number serves as a test, and a text or a test as a number.

use std::collections::HashSet;
use std::rc::Rc;

use super::Function;
use crate::pseudocode::syntax::tree::{
    Block, Comparison, Expr, ExprKind, Literal, Name, Operator, Statement, StatementKind, Tree,
    Type,
};
use crate::pseudocode::syntax::{Builtin, each_statement, rewrite};
use crate::source::{Key, Span};

#[derive(Default)]
struct Variables {
    numbers: HashSet<Key>,
    texts: HashSet<Key>,
}

pub fn convert(tree: &mut Tree) {
    let variables = Variables::of(tree);
    let routines = tree.routines.iter_mut().filter_map(Rc::get_mut);
    for block in routines
        .map(|routine| &mut routine.body)
        .chain([&mut tree.body])
    {
        rewrite::block(block, &mut |expr| variables.convert(expr));
        each_statement_mut(block, &mut |it| variables.convert_tests(it));
    }
}

fn wrap(expr: &mut Expr, around: impl FnOnce(Expr) -> ExprKind) {
    let kind = std::mem::replace(&mut expr.kind, ExprKind::Array(Vec::new()));
    expr.kind = around(Expr {
        span: expr.span,
        kind,
    });
}

pub fn apply(builtin: Builtin, name: &str, expr: &mut Expr) {
    wrap(expr, |inner| {
        ExprKind::Builtin(builtin, Name::new(name, inner.span), vec![inner])
    });
}

/// Outer statements come first.
pub fn each_statement_mut(block: &mut Block, visit: &mut impl FnMut(&mut Statement)) {
    for statement in block {
        visit(statement);
        match &mut statement.kind {
            StatementKind::If {
                branches,
                otherwise,
            } => {
                for branch in branches {
                    each_statement_mut(&mut branch.body, visit);
                }
                each_statement_mut(otherwise, visit);
            }
            StatementKind::While { body, .. } | StatementKind::For { body, .. } => {
                each_statement_mut(body, visit)
            }
            _ => {}
        }
    }
}

fn integer(value: i64, span: Span) -> Expr {
    let kind = ExprKind::Literal(Literal::Integer(value));
    Expr { span, kind }
}

fn is_test(expr: &Expr) -> bool {
    use ExprKind::{And, Compare, Not, Or};
    matches!(
        expr.kind,
        Compare(..) | And(..) | Or(..) | Not(_) | ExprKind::Literal(Literal::Boolean(_))
    )
}

fn test_as_number(expr: &mut Expr) {
    if is_test(expr) {
        let [one, zero] = [1, 0].map(|value| integer(value, expr.span));
        wrap(expr, |test| {
            ExprKind::Conditional(Box::new([test, one, zero]))
        });
    }
}

impl Variables {
    fn of(tree: &Tree) -> Self {
        let mut variables = Self::default();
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
                _ => {}
            });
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
            ExprKind::Binary(Operator::Add, left, right) => {
                self.is_number(left) && self.is_number(right)
            }
            ExprKind::Conditional(parts) => parts[1..].iter().all(|part| self.is_number(part)),
            ExprKind::Binary(..) | ExprKind::Negate(_) => true,
            ExprKind::Builtin(builtin, ..) => matches!(
                builtin,
                Builtin::Abs
                    | Builtin::Floor
                    | Builtin::Ceiling
                    | Builtin::Random
                    | Builtin::AlgoBox(Function::Bits(_) | Function::Round | Function::Length)
            ),
            _ => false,
        }
    }

    fn as_number(&self, expr: &mut Expr) {
        if self.is_text(expr) {
            apply(Builtin::Number, "parseFloat", expr);
        }
        test_as_number(expr);
    }

    fn as_test(&self, expr: &mut Expr) {
        if self.is_number(expr) {
            let zero = integer(0, expr.span);
            wrap(expr, |number| {
                ExprKind::Compare(Box::new(number), vec![(Comparison::NotEqual, zero)])
            });
        }
    }

    fn convert(&self, expr: &mut Expr) {
        match &mut expr.kind {
            ExprKind::Binary(Operator::Add, left, right) => {
                let may_join = |side: &Expr| {
                    !(self.is_number(side)
                        || is_test(side)
                        || matches!(side.kind, ExprKind::Index(..) | ExprKind::Call(..)))
                };
                if (is_test(right) && !may_join(left)) || (is_test(left) && !may_join(right)) {
                    test_as_number(left);
                    test_as_number(right);
                }
            }
            ExprKind::Binary(_, left, right) => {
                self.as_number(left);
                self.as_number(right);
            }
            ExprKind::Negate(inner) => self.as_number(inner),
            ExprKind::Builtin(Builtin::AlgoBox(Function::Bits(_)), _, sides) => {
                sides.iter_mut().for_each(|side| self.as_number(side));
            }
            // The pseudocode's own formats round the number as it is written, and JavaScript as it is kept.
            ExprKind::Builtin(Builtin::AlgoBox(Function::ToFixed), name, arguments)
                if let [_, digits] = &arguments[..]
                    && matches!(digits.kind, ExprKind::Literal(_) | ExprKind::Variable(_)) =>
            {
                let digits = digits.clone();
                let builtin = Builtin::AlgoBox(Function::RoundTo);
                wrap(&mut arguments[0], |number| {
                    ExprKind::Builtin(builtin, name.clone(), vec![number, digits])
                });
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
        if self.is_number(left) || self.is_number(right) {
            self.as_number(left);
            self.as_number(right);
        }
    }

    fn convert_tests(&self, statement: &mut Statement) {
        match &mut statement.kind {
            StatementKind::If { branches, .. } => {
                branches
                    .iter_mut()
                    .for_each(|branch| self.as_test(&mut branch.condition));
            }
            StatementKind::While { condition, .. } => self.as_test(condition),
            _ => {}
        }
    }
}
