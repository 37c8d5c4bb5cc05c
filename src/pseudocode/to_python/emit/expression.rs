//! Expressions.

use super::{Typed, Writer};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Operator};
use crate::pseudocode::to_python::analysis::address;
use crate::pseudocode::to_python::analysis::kind::BLANK;
use crate::pseudocode::to_python::code::{Level, Py};

/// CPython refuses to read an integer of more than 4,300 digits, unless it is hexadecimal.
const MOST_DECIMAL_BITS: u64 = 14_000;

impl Writer<'_, '_> {
    pub(super) fn typed(&mut self, expr: &Expr) -> Typed {
        Typed {
            py: self.expr(expr),
            ty: self.ty(expr),
        }
    }

    /// An operand keeps the value that it had, even if what follows changes the array.
    pub(super) fn operand(&mut self, expr: &Expr, acts_follow: bool) -> Typed {
        Typed {
            py: if acts_follow {
                self.stored(expr)
            } else {
                self.expr(expr)
            },
            ty: self.ty(expr),
        }
    }

    pub(super) fn operands<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Typed> {
        let exprs: Vec<&Expr> = exprs.into_iter().collect();
        let has_arrays = exprs.iter().any(|expr| self.needs_copy(self.ty(expr)));
        let last_act = exprs
            .iter()
            .rposition(|expr| has_arrays && self.acts(expr))
            .unwrap_or(0);
        exprs
            .into_iter()
            .enumerate()
            .map(|(position, expr)| self.operand(expr, position < last_act))
            .collect()
    }

    pub(super) fn expr(&mut self, expr: &Expr) -> Py {
        if let Some(kept) = self.kept.get(&address(expr)) {
            return kept.clone();
        }
        match &expr.kind {
            ExprKind::Literal(literal) => self.literal(literal),
            ExprKind::Variable(name) => self.named(name),
            ExprKind::Array(_) | ExprKind::Builtin(Builtin::NewArray | Builtin::NewMatrix, ..) => {
                self.new_array(expr, None)
            }
            ExprKind::Index(base, index) => self.expr(base).subscript(self.key(base, index)),
            ExprKind::Field(base, name) => self.expr(base).attribute(&self.names.field(name)),
            ExprKind::Negate(inner) => Py::new(
                Level::Sign,
                format!("-{}", self.expr(inner).within(Level::Power)),
            ),
            ExprKind::And(..) | ExprKind::Or(..) if self.may_give_blank(expr) => {
                Py::call("bool", &[self.test(expr)])
            }
            ExprKind::Not(_) | ExprKind::And(..) | ExprKind::Or(..) => self.test(expr),
            ExprKind::Binary(Operator::In, item, collection) => {
                self.membership(item, "in", collection)
            }
            ExprKind::Binary(operator, left, right) => {
                match self.operands([&**left, right]).as_slice() {
                    [left, right] => self.binary(*operator, left, right, self.ty(expr)),
                    _ => Py::atom("None"),
                }
            }
            ExprKind::Conditional(parts) => {
                let [test, yes, no] = &**parts;
                let (test, yes, no) = (self.test(test), self.expr(yes), self.expr(no));
                Py::atom(format!("({yes} if {test} else {no})"))
            }
            ExprKind::Compare(first, rest) => self.chain(first, rest),
            ExprKind::Call(name, arguments) => self.call(expr, name, arguments),
            ExprKind::Builtin(builtin, _, arguments) => self.builtin(expr, *builtin, arguments),
            ExprKind::EndOfFile(file) => self.named(file).method("est_fini", &[]),
        }
    }

    /// An expression of which only the truth matters.
    pub(super) fn test(&mut self, expr: &Expr) -> Py {
        match &expr.kind {
            ExprKind::And(left, right) => {
                self.test(left).infix(Level::And, "and", &self.test(right))
            }
            ExprKind::Or(left, right) => self.test(left).infix(Level::Or, "or", &self.test(right)),
            ExprKind::Not(inner) => match &inner.kind {
                ExprKind::Binary(Operator::In, item, collection) => {
                    self.membership(item, "not in", collection)
                }
                ExprKind::Builtin(Builtin::IsEmpty, _, arguments)
                    if let [array] = arguments.as_slice() =>
                {
                    self.emptiness(array, ">")
                }
                _ => self.test(inner).not(),
            },
            _ => self.expr(expr),
        }
    }

    /// Python's `and` and `or` give one of their operands.
    fn may_give_blank(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                self.may_give_blank(left) || self.may_give_blank(right)
            }
            _ => self.ty(expr).may_be(BLANK),
        }
    }

    fn literal(&mut self, literal: &Literal) -> Py {
        let signed = |text: String| {
            Py::new(
                if text.starts_with('-') {
                    Level::Sign
                } else {
                    Level::Atom
                },
                text,
            )
        };
        match literal {
            Literal::Integer(value) => Py::integer((*value).into()),
            Literal::Big(value) if value.bits() > MOST_DECIMAL_BITS => {
                signed(format!("{value:#x}"))
            }
            Literal::Big(value) => signed(value.to_string()),
            Literal::Real(value) => {
                self.wanted.extend(value.is_infinite().then_some("inf"));
                signed(format!("{value:?}"))
            }
            Literal::Boolean(value) => Py::atom(if *value { "True" } else { "False" }),
            Literal::Text(text) => Py::string(text),
        }
    }

    /// `first` is the first index that a declaration gives it.
    pub(super) fn new_array(&mut self, expr: &Expr, first: Option<i64>) -> Py {
        let ty = self.ty(expr);
        let list = match &expr.kind {
            ExprKind::Builtin(builtin, _, arguments) => {
                let dimensions = if *builtin == Builtin::NewMatrix { 2 } else { 1 };
                let (sizes, item) = arguments.split_at(dimensions.min(arguments.len()));
                self.filled(ty, sizes, item.first())
            }
            ExprKind::Array(items) => Py::list(
                &items
                    .iter()
                    .map(|item| self.stored(item))
                    .collect::<Vec<_>>(),
            ),
            _ => return self.expr(expr),
        };
        self.bounded_from(list, ty, first)
    }
}
