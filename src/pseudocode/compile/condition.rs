//! Tests, compiled to jumps. However many jumps a test takes, it is one step.

use super::code::{Address, Op};
use super::emitter::Emitter;
use super::expression::{has_effects, operand_in};
use super::site::{Form, Operand};
use crate::pseudocode::syntax::tree::{Comparison, Dialect, Expr, ExprKind};
use crate::source::Span;

/// Where a test, or a part of one, may lead.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub label: Address,
    /// The result of the whole test, when getting there settles it.
    pub outcome: Option<bool>,
}

impl Exit {
    pub fn to(label: Address) -> Self {
        Self {
            label,
            outcome: None,
        }
    }

    pub fn deciding(label: Address, outcome: bool) -> Self {
        Self {
            label,
            outcome: Some(outcome),
        }
    }
}

impl Emitter<'_> {
    /// Goes to `yes` or `no`. The code that follows is that of `yes` when `yes_follows`.
    pub(super) fn branch(&mut self, test: &Expr, yes: Exit, no: Exit, yes_follows: bool) {
        let in_use = self.body.temporaries_in_use;
        match &test.kind {
            ExprKind::Not(inner) => self.branch(inner, no, yes, !yes_follows),
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                let rest = Exit::to(self.label());
                if matches!(test.kind, ExprKind::And(..)) {
                    self.branch(left, rest, no, true);
                } else {
                    self.branch(left, yes, rest, false);
                }
                self.place(rest.label);
                self.branch(right, yes, no, yes_follows);
            }
            ExprKind::Compare(first, rest) => self.chain(first, rest, yes, no, yes_follows),
            _ => {
                let value = self.operand(test);
                self.branch_on(value, yes, no, yes_follows);
            }
        }
        self.body.temporaries_in_use = in_use;
    }

    pub(super) fn branch_on(&mut self, value: Operand, yes: Exit, no: Exit, yes_follows: bool) {
        let (next, away) = if yes_follows { (yes, no) } else { (no, yes) };
        let op = Op::JumpIf {
            test: value.register,
            expected: !yes_follows,
            target: away.label,
        };
        self.emit(op, value.span, &[value]);
        self.end_test(next.outcome, away.outcome);
    }

    fn chain(
        &mut self,
        first: &Expr,
        rest: &[(Comparison, Expr)],
        yes: Exit,
        no: Exit,
        yes_follows: bool,
    ) {
        let effects = rest.iter().any(|(_, next)| has_effects(next));
        let mut left = self.operand_before(first, effects);
        for (position, (comparison, next)) in rest.iter().enumerate() {
            let is_last = position + 1 == rest.len();
            let right = if is_last {
                self.operand(next)
            } else {
                self.kept(next, effects)
            };
            let exits = if is_last {
                [yes, no]
            } else {
                [Exit::to(yes.label), no]
            };
            self.mark_compared([left, right]);
            let span = left.span.to(right.span);
            self.compare(
                *comparison,
                [left, right],
                span,
                exits,
                yes_follows || !is_last,
            );
            left = right;
        }
    }

    /// Lets the terms that have just been read for a comparison be absent, as in AlgoBox.
    pub(super) fn mark_compared(&mut self, operands: [Operand; 2]) {
        let is_term =
            |side: &&Operand| self.body.dialect == Dialect::AlgoBox && side.form == Form::Cell;
        for term in operands.iter().filter(is_term) {
            if let Some(site) = self
                .code
                .sites
                .iter_mut()
                .rfind(|site| site.span == term.span)
            {
                site.is_compared = true;
            }
        }
    }

    /// An operand that can be read more than once.
    pub(super) fn kept(&mut self, expr: &Expr, effects_follow: bool) -> Operand {
        if !effects_follow && matches!(expr.kind, ExprKind::Variable(_)) {
            return self.operand(expr);
        }
        let register = self.held(1);
        self.evaluate(expr, register);
        operand_in(register, expr)
    }

    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        operands: [Operand; 2],
        span: Span,
        [yes, no]: [Exit; 2],
        yes_follows: bool,
    ) {
        use Comparison::*;
        let (next, away) = if yes_follows { (yes, no) } else { (no, yes) };
        let ([left, right], target) = (operands.map(|operand| operand.register), away.label);
        // The opposite of `<` is `≥`, but for an absent term, of which the site takes care.
        let op = match (comparison, yes_follows) {
            (Equal, false) | (NotEqual, true) => Op::JumpEqual {
                left,
                right,
                target,
            },
            (NotEqual, false) | (Equal, true) => Op::JumpNotEqual {
                left,
                right,
                target,
            },
            (Less, false) | (GreaterOrEqual, true) => Op::JumpLess {
                left,
                right,
                target,
            },
            (LessOrEqual, false) | (Greater, true) => Op::JumpLessOrEqual {
                left,
                right,
                target,
            },
            (Greater, false) | (LessOrEqual, true) => Op::JumpLess {
                left: right,
                right: left,
                target,
            },
            (GreaterOrEqual, false) | (Less, true) => Op::JumpLessOrEqual {
                left: right,
                right: left,
                target,
            },
        };
        self.emit(op, span, &operands);
        if let Some(site) = self.code.sites.last_mut() {
            site.jumps_if_unordered = yes_follows;
        }
        self.end_test(next.outcome, away.outcome);
    }
}
