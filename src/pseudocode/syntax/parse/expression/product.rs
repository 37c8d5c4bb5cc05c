//! Products whose sign is left out, as in mathematics.

use super::*;

impl Reader<'_> {
    /// `3n`, `2(n + 1)`, `(n + 1)(n + 2)` and `3 x n`, as in mathematics: the index of the right factor.
    pub fn unwritten_product(&self, left: &Expr) -> Option<usize> {
        let is_factor = |index| match self.token(index).kind {
            Kind::Word(_) => self.starts_value(index),
            kind => matches!(
                kind,
                Kind::Number | Kind::Sign(Sign::OpenRound | Sign::Root)
            ),
        };
        let is_text = left.is_text();
        if self.says(self.at, Word::Times)
            && !is_text
            && is_factor(self.at + 1)
            && !self.touches(self.at + 1)
            && !(self.touches(self.at) && self.is_variable(self.at))
        {
            return Some(self.at + 1);
        }
        let follows_number = self.is_number(self.at - 1) && self.touches(self.at);
        let follows_bracket = self.is_sign(self.at - 1, Sign::CloseRound)
            && self.touches(self.at)
            && matches!(left.kind, ExprKind::Binary(..))
            && self.kind() != Kind::Number
            && (self.sees_sign(Sign::OpenRound)
                || self.is_name(self.at) && !self.starts_assignment(self.at));
        let ends_bound =
            self.within.loop_header && self.starts_any(self.at, &[Keyword::To, Keyword::Step]);
        let is_product = follows_number
            || follows_bracket
            || self.sees_spaced_factor()
            || self.sees_own_factor();
        (is_product && is_factor(self.at) && !ends_bound).then_some(self.at)
    }

    /// The letter in `2 u + 1`, where no comma can be missing.
    fn sees_spaced_factor(&self) -> bool {
        let next = self.at + 1;
        let is_last = self.ends_statement(next)
            || self.sign_at(next).is_some_and(|sign| {
                sign.closes() || sign == Sign::Superscript || self.infix_at(next).is_some()
            });
        self.is_number(self.at - 1)
            && self.within.commas == Commas::Decimal
            && self.is_name(self.at)
            && is_last
            && !self.starts_assignment(self.at)
            && !self.is_routine(self.at)
    }

    /// Whether the number just read is an exponent or under a root, as in `e^2x`.
    pub fn ends_raised(&self) -> bool {
        let before = |count| self.sign_at(self.at.saturating_sub(count));
        let sign = if before(2) == Some(Sign::Minus) {
            before(3)
        } else {
            before(2)
        };
        self.is_number(self.at - 1)
            && self.is_name(self.at)
            && matches!(sign, Some(Sign::Power | Sign::Root))
    }

    pub fn divides_last(&self, left: &Expr) -> bool {
        use Operator::{Divide, FloorDivide, Modulo};
        matches!(&left.kind, ExprKind::Binary(Divide | FloorDivide | Modulo, _, right)
            if right.span.end == left.span.end)
    }

    /// The bracket of `n(n + 1)`, where n holds a number.
    pub fn sees_own_factor(&self) -> bool {
        let name = self.at - 1;
        let is_sum = |index| matches!(self.sign_at(index), Some(Sign::Plus | Sign::Minus));
        let is_repeated = |index| {
            self.written(index) == self.written(name)
                && (is_sum(index + 1)
                    || is_sum(index - 1) && self.is_sign(index + 1, Sign::CloseRound))
        };
        self.sees_sign(Sign::OpenRound)
            && self.is_name(name)
            && self
                .after_group(self.at)
                .is_some_and(|end| end < self.at + 12 && (self.at + 1..end).any(is_repeated))
            && !self.is_routine(name)
            && Builtin::named(self.written(name)).is_none()
            && self
                .name_at(name)
                .is_some_and(|name| !self.is_array(&name) && !self.knows(&name, Fact::RoundArray))
    }
}
