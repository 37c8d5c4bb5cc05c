//! Comparisons, and tests that jump.

use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, UnaryOp};

use super::Outcome;
use super::code::{Address, Op, Operand, Outcomes, Register};
use super::emitter::Compiler;
use super::expression::small_int;
use crate::python::library::Comparison;
use crate::python::syntax::span;

fn ordering(op: CmpOp) -> Option<Comparison> {
    Some(match op {
        CmpOp::Eq => Comparison::Eq,
        CmpOp::NotEq => Comparison::Ne,
        CmpOp::Lt => Comparison::Lt,
        CmpOp::LtE => Comparison::Le,
        CmpOp::Gt => Comparison::Gt,
        CmpOp::GtE => Comparison::Ge,
        CmpOp::Is | CmpOp::IsNot | CmpOp::In | CmpOp::NotIn => return None,
    })
}

impl Compiler<'_> {
    /// The jumps taken when the truth of `test` is `when`.
    pub fn jump_if(&mut self, test: &Expr, when: bool) -> Outcome<Vec<Address>> {
        self.scoped(|this| match test {
            Expr::UnaryOp(it) if it.op == UnaryOp::Not => this.jump_if(&it.operand, !when),
            Expr::BoolOp(it) => {
                let decisive = it.op == BoolOp::Or;
                this.short_circuit(it.values.len(), decisive, when, |this, position, when| {
                    this.jump_if(&it.values[position], when)
                })
            }
            Expr::Compare(it) => {
                let mut left = this.value(&it.left)?;
                this.short_circuit(it.ops.len(), false, when, |this, position, when| {
                    this.jump_comparing(it, position, &mut left, when)
                        .map(|jump| vec![jump])
                })
            }
            _ => {
                let operand = this.value(test)?;
                let op = Op::JumpIf {
                    a: operand.register,
                    when,
                    target: 0,
                };
                Ok(vec![this.emit_with(op, span(test), &[operand])])
            }
        })
    }

    /// Tests in a row, of which the first whose truth is `decisive` gives the result.
    fn short_circuit(
        &mut self,
        count: usize,
        decisive: bool,
        when: bool,
        mut test: impl FnMut(&mut Self, usize, bool) -> Outcome<Vec<Address>>,
    ) -> Outcome<Vec<Address>> {
        let (mut taken, mut passed) = (Vec::new(), Vec::new());
        for position in 0..count {
            match position + 1 == count || when == decisive {
                true => taken.extend(test(self, position, when)?),
                false => passed.extend(test(self, position, decisive)?),
            }
        }
        self.land(&passed);
        Ok(taken)
    }

    /// One link of a chain. `left` becomes its right side.
    fn jump_comparing(
        &mut self,
        it: &ast::ExprCompare,
        position: usize,
        left: &mut Operand,
        when: bool,
    ) -> Outcome<Address> {
        let (op, right) = (it.ops[position], &it.comparators[position]);
        let (a, at, target) = (left.register, left.span.to(span(right)), 0);
        let is_last = position + 1 == it.ops.len();
        if is_last && let (Some(op), Some(b)) = (ordering(op), small_int(right)) {
            let on = Outcomes::new(op, when);
            return Ok(self.emit_with(
                Op::JumpCompareInt {
                    op,
                    a,
                    b,
                    on,
                    target,
                },
                at,
                &[*left],
            ));
        }
        if is_last && matches!(op, CmpOp::Is | CmpOp::IsNot) && right.is_none_literal_expr() {
            let when = when == (op == CmpOp::Is);
            return Ok(self.emit_with(Op::JumpIfNone { a, when, target }, at, &[*left]));
        }
        let operands = [*left, self.value(right)?];
        *left = operands[1];
        if let Some(op) = ordering(op) {
            let (b, on) = (left.register, Outcomes::new(op, when));
            return Ok(self.emit_with(
                Op::JumpCompare {
                    op,
                    a,
                    b,
                    on,
                    target,
                },
                at,
                &operands,
            ));
        }
        let result = self.temporary(at)?;
        self.compare(op, operands, result);
        Ok(self.emit(
            Op::JumpIf {
                a: result,
                when,
                target,
            },
            at,
        ))
    }

    /// A comparison, for its value.
    pub fn comparison(&mut self, it: &ast::ExprCompare, to: Register) -> Outcome {
        let (mut left, mut ends) = (self.value(&it.left)?, Vec::new());
        for (position, (op, right)) in it.ops.iter().zip(&it.comparators).enumerate() {
            if position > 0 {
                ends.push(self.emit(
                    Op::JumpIf {
                        a: to,
                        when: false,
                        target: 0,
                    },
                    span(it),
                ));
            }
            let right = self.value(right)?;
            self.compare(*op, [left, right], to);
            left = right;
        }
        self.land(&ends);
        Ok(())
    }

    fn compare(&mut self, op: CmpOp, operands: [Operand; 2], to: Register) {
        let [a, b] = operands.map(|operand| operand.register);
        let op = match (ordering(op), op) {
            (Some(op), _) => Op::Compare { op, to, a, b },
            (_, CmpOp::Is | CmpOp::IsNot) => Op::Is {
                to,
                a,
                b,
                when: op == CmpOp::Is,
            },
            _ => Op::In {
                to,
                a,
                b,
                when: op == CmpOp::In,
            },
        };
        self.emit_with(op, operands[0].span.to(operands[1].span), &operands);
    }
}
