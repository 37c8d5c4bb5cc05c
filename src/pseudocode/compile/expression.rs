//! Expressions, and the cells that they read.

use super::code::{Constant, Op, Purpose, Register};
use super::condition::Exit;
use super::emitter::{Emitter, folded};
use super::site::{Form, Operand};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Operator};
use crate::source::Span;

/// A variable or one of its cells, with its indices already evaluated.
pub(super) struct Location {
    pub base: Operand,
    pub path: Vec<Operand>,
    pub span: Span,
}

impl Location {
    pub fn operands(&self, more: &[Operand]) -> Vec<Operand> {
        [&[self.base], self.path.as_slice(), more].concat()
    }
}

/// Whether evaluating it may change a variable.
pub(super) fn has_effects(expr: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |inner| {
        found |= match &inner.kind {
            ExprKind::Call(..) => true,
            ExprKind::Builtin(builtin, ..) => builtin.changes_array(),
            _ => false,
        };
    });
    found
}

pub(super) fn binary(operator: Operator, to: Register, left: Register, right: Register) -> Op {
    match operator {
        Operator::Add => Op::Add { to, left, right },
        Operator::Subtract => Op::Subtract { to, left, right },
        Operator::Multiply => Op::Multiply { to, left, right },
        Operator::Divide => Op::Divide { to, left, right },
        Operator::FloorDivide => Op::FloorDivide { to, left, right },
        Operator::Modulo => Op::Modulo { to, left, right },
        operator => Op::Binary {
            operator,
            to,
            left,
            right,
        },
    }
}

pub(super) fn operand_in(register: Register, expr: &Expr) -> Operand {
    let form = match &expr.kind {
        ExprKind::Literal(_) => Form::Literal,
        ExprKind::Variable(_) => Form::Variable,
        ExprKind::Index(..) | ExprKind::Field(..) => Form::Cell,
        ExprKind::Call(..) | ExprKind::Builtin(..) | ExprKind::EndOfFile(_) => Form::Call,
        _ => Form::Computed,
    };
    Operand {
        register,
        span: expr.span,
        form,
        is_index: false,
    }
}

/// A value that no sentence shows.
pub(super) fn unseen(register: Register) -> Operand {
    Operand {
        register,
        span: Span::default(),
        form: Form::Literal,
        is_index: false,
    }
}

impl Emitter<'_> {
    /// A register with the expression's value: its own for a variable or a literal.
    pub(super) fn operand(&mut self, expr: &Expr) -> Operand {
        match (&expr.kind, folded(expr)) {
            (_, Some(literal)) => self.literal(literal, expr.span),
            (ExprKind::Variable(name), _) => operand_in(self.variable(name), expr),
            _ => self.snapshot(expr),
        }
    }

    /// The value as it is now, whatever happens next to the variables.
    pub(super) fn snapshot(&mut self, expr: &Expr) -> Operand {
        let to = self.temporary();
        self.evaluate(expr, to);
        operand_in(to, expr)
    }

    pub(super) fn operand_before(&mut self, expr: &Expr, effects_follow: bool) -> Operand {
        if effects_follow && matches!(expr.kind, ExprKind::Variable(_)) {
            self.snapshot(expr)
        } else {
            self.operand(expr)
        }
    }

    /// Evaluates from left to right.
    pub(super) fn operands<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> Vec<Operand> {
        let exprs: Vec<&Expr> = exprs.into_iter().collect();
        let last_effect = exprs
            .iter()
            .rposition(|expr| has_effects(expr))
            .unwrap_or(0);
        let numbered = exprs.into_iter().enumerate();
        numbered
            .map(|(position, expr)| self.operand_before(expr, position < last_effect))
            .collect()
    }

    pub(super) fn pair(&mut self, left: &Expr, right: &Expr) -> [Operand; 2] {
        let at_risk = matches!(left.kind, ExprKind::Variable(_)) && has_effects(right);
        [self.operand_before(left, at_risk), self.operand(right)]
    }

    /// Leaves the value in `to`. A variable is written by the last instruction and by no other.
    pub(super) fn evaluate(&mut self, expr: &Expr, to: Register) {
        let in_use = self.body.temporaries_in_use;
        let span = expr.span;
        match &expr.kind {
            ExprKind::Negate(inner) if folded(expr).is_none() => {
                let from = self.operand(inner);
                self.emit(
                    Op::Negate {
                        to,
                        from: from.register,
                    },
                    span,
                    &[from],
                );
            }
            ExprKind::Literal(_) | ExprKind::Variable(_) | ExprKind::Negate(_) => {
                let from = self.operand(expr);
                self.copy(to, from);
            }
            ExprKind::Array(items) => {
                let operands = self.operands(items);
                let items = self.list(&operands);
                self.emit(Op::NewArray { to, items }, span, &operands);
            }
            ExprKind::Index(..) | ExprKind::Field(..) => {
                let location = self.location(expr, false);
                self.load(&location, to);
            }
            ExprKind::Binary(operator, left, right) => {
                // A temporary can hold the left operand first, which keeps frames small.
                let is_compound =
                    !matches!(left.kind, ExprKind::Variable(_)) && folded(left).is_none();
                let [left, right] = if is_compound
                    && matches!(self.code.registers[to as usize], Purpose::Temporary)
                {
                    self.evaluate(left, to);
                    [operand_in(to, left), self.operand(right)]
                } else {
                    self.pair(left, right)
                };
                self.emit(
                    binary(*operator, to, left.register, right.register),
                    span,
                    &[left, right],
                );
            }
            ExprKind::Compare(first, rest) if rest.len() == 1 => {
                let (comparison, second) = (rest[0].0, &rest[0].1);
                let operands = self.pair(first, second);
                self.mark_compared(operands);
                let [left, right] = operands.map(|operand| operand.register);
                self.emit(
                    Op::Compare {
                        comparison,
                        to,
                        left,
                        right,
                    },
                    span,
                    &operands,
                );
            }
            ExprKind::Compare(..) | ExprKind::And(..) | ExprKind::Or(..) | ExprKind::Not(_) => {
                let [yes, no] = [true, false].map(|value| Expr {
                    span,
                    kind: ExprKind::Literal(Literal::Boolean(value)),
                });
                self.either(expr, [&yes, &no], span, to);
            }
            ExprKind::Conditional(parts) => {
                let [test, yes, no] = &**parts;
                self.either(test, [yes, no], span, to);
            }
            ExprKind::Call(name, arguments) if !self.is_variable(to) => {
                self.call(span, name, arguments, Some(to), true);
            }
            ExprKind::Call(..) => {
                let from = self.snapshot(expr);
                self.copy(to, from);
            }
            ExprKind::Builtin(builtin, name, arguments) => {
                self.builtin(span, *builtin, name, arguments, Some(to));
            }
            ExprKind::EndOfFile(name) => {
                let file = self.variable(name);
                self.emit(Op::EndOfFile { to, file }, span, &[]);
            }
        }
        self.body.temporaries_in_use = in_use;
    }

    pub(super) fn copy(&mut self, to: Register, from: Operand) {
        self.emit(
            Op::Move {
                to,
                from: from.register,
            },
            from.span,
            &[from],
        );
    }

    /// The first value if the test holds, else the second.
    fn either(&mut self, test: &Expr, values: [&Expr; 2], span: Span, to: Register) {
        let (result, done) = (self.temporary(), self.label());
        let (yes, no) = (Exit::to(self.label()), Exit::to(self.label()));
        self.branch(test, yes, no, true);
        self.place(yes.label);
        self.evaluate(values[0], result);
        self.emit(Op::Jump { target: done }, span, &[]);
        self.place(no.label);
        self.evaluate(values[1], result);
        self.place(done);
        let result = Operand {
            span,
            ..unseen(result)
        };
        self.copy(to, result);
    }

    /// Evaluates the indices of a place. `stable` ones survive later changes to variables.
    pub(super) fn location(&mut self, expr: &Expr, stable: bool) -> Location {
        let mut parts = Vec::new();
        let mut base = expr;
        while let ExprKind::Index(inner, _) | ExprKind::Field(inner, _) = &base.kind {
            parts.push(base);
            base = inner;
        }
        let stable = stable || (parts.len() > 1 && has_effects(expr));
        let base = match &base.kind {
            ExprKind::Variable(name) => operand_in(self.variable(name), base),
            _ => {
                let register = self.held(1);
                self.evaluate(base, register);
                operand_in(register, base)
            }
        };
        let mut path = Vec::new();
        for part in parts.iter().rev() {
            path.push(match &part.kind {
                ExprKind::Field(_, name) => self.constant(Constant::Field(name.clone()), name.span),
                ExprKind::Index(_, index) => Operand {
                    is_index: true,
                    ..self.operand_before(index, stable)
                },
                _ => continue,
            });
        }
        Location {
            base: Operand {
                form: Form::Container,
                ..base
            },
            path,
            span: expr.span,
        }
    }

    pub(super) fn load(&mut self, location: &Location, to: Register) {
        let base = location.base.register;
        let op = match location.path[..] {
            [] => {
                return self.copy(
                    to,
                    Operand {
                        form: Form::Variable,
                        ..location.base
                    },
                );
            }
            [index] => Op::Get {
                to,
                base,
                index: index.register,
            },
            [row, column] => Op::Get2 {
                to,
                base,
                row: row.register,
                column: column.register,
            },
            _ => Op::GetPath {
                to,
                base,
                path: self.list(&location.path),
            },
        };
        self.emit(op, location.span, &location.operands(&[]));
    }

    pub(super) fn store(&mut self, location: &Location, value: Operand) {
        let (base, from) = (location.base.register, value.register);
        let op = match location.path[..] {
            [] => return self.copy(base, value),
            [index] => Op::Set {
                base,
                index: index.register,
                from,
            },
            [row, column] => Op::Set2 {
                base,
                row: row.register,
                column: column.register,
                from,
            },
            _ => Op::SetPath {
                base,
                path: self.list(&location.path),
                from,
            },
        };
        self.emit(op, location.span, &location.operands(&[value]));
    }
}
