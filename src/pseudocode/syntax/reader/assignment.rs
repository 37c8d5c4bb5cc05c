//! Assignments, and the other statements that no keyword starts.

use super::expression::binary;
use super::operand::Commas;
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::clause::ClauseKind;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Operator, StatementKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Assigns {
    Arrow,
    /// `=`, `<-` and `vaut`, which compare anywhere but at the start of a statement.
    Lookalike,
    Update(Operator),
}

impl Assigns {
    pub(super) fn is_unmistakable(self) -> bool {
        self != Self::Lookalike
    }
}

impl Reader<'_> {
    pub(super) fn assignment_sign(&self, index: usize) -> Option<(Assigns, usize)> {
        let is_dash = |index| self.sign_at(index) == Some(Sign::Minus);
        let assigns = match self.sign_at(index) {
            Some(Sign::Arrow | Sign::Hook) => Assigns::Arrow,
            Some(Sign::Equal) => Assigns::Lookalike,
            Some(Sign::PlusEqual) => Assigns::Update(Operator::Add),
            Some(Sign::MinusEqual) => Assigns::Update(Operator::Subtract),
            Some(Sign::TimesEqual) => Assigns::Update(Operator::Multiply),
            Some(Sign::Colon)
                if self.sign_at(index + 1) == Some(Sign::Equal) && self.open_choices == 0 =>
            {
                return Some((Assigns::Arrow, index + 2));
            }
            Some(Sign::Less) if is_dash(index + 1) => {
                let shaft =
                    (index + 2..index + 5).take_while(|at| is_dash(*at) && self.touches(*at));
                let end = index + 2 + shaft.count();
                // Where `<-` is the only arrow, `x<--1` gives x the value -1.
                let is_negative = end == index + 3
                    && self.habits.has_short_arrow
                    && !self.habits.has_other_arrow
                    && self.touches(end)
                    && !self.ends_line(end);
                return Some((Assigns::Lookalike, end - usize::from(is_negative)));
            }
            Some(_) => return None,
            None => {
                let end = self.after(index, Keyword::Becomes)?;
                let compares = self.after(index, Keyword::Equal).is_some();
                return Some((
                    if compares {
                        Assigns::Lookalike
                    } else {
                        Assigns::Arrow
                    },
                    end,
                ));
            }
        };
        Some((assigns, index + 1))
    }

    pub(super) fn take_assignment_sign(&mut self) -> Option<Assigns> {
        let (assigns, end) = self.assignment_sign(self.at)?;
        match self.word_at(self.at) {
            Some(_) => self.take_until(end),
            None => self.at = end,
        }
        let is_spaced_dash =
            self.sees_sign(Sign::Minus) && self.touches(end) && !self.touches(end + 1);
        if is_spaced_dash && self.sign_at(end - 1) == Some(Sign::Arrow) {
            let fault = Fault::warning(self.span(), "ce tiret est lu comme un signe moins");
            self.faults.push(
                fault.hint("s'il prolonge la flèche, le retirer ; sinon, le coller à la valeur"),
            );
        }
        if end >= 2
            && self.sign_at(end - 2) == Some(Sign::Less)
            && self.sees_sign(Sign::Minus)
            && self.touches(end)
        {
            let arrow = self.token(end - 2).span.to(self.span());
            let fault = Fault::warning(
                arrow,
                "« <-- » est lu ici comme la flèche « <- » suivie d'un signe moins",
            );
            self.faults
                .push(fault.hint("mettre une espace après la flèche"));
        }
        Some(assigns)
    }

    /// The index after what looks like a variable, a cell or a field.
    pub(super) fn after_target(&self, mut index: usize) -> Option<usize> {
        self.word_at(index)?;
        index += 1;
        loop {
            index = match self.sign_at(index) {
                Some(Sign::OpenRound | Sign::OpenSquare) => self.after_group(index)?,
                Some(Sign::Dot) if self.word_at(index + 1).is_some() => index + 2,
                Some(sign) if let Some(end) = self.after_dereference(index) => {
                    end + usize::from(sign == Sign::RightArrow)
                }
                _ => return Some(index),
            };
        }
    }

    pub(super) fn after_targets(&self, index: usize) -> Option<usize> {
        let mut end = self.after_target(index)?;
        while self.sign_at(end) == Some(Sign::Comma) {
            end = self.after_target(end + 1)?;
        }
        Some(end)
    }

    pub(super) fn starts_assignment(&self, index: usize) -> bool {
        let end = self
            .after_targets(index)
            .or_else(|| self.after_tuple(index));
        end.and_then(|end| self.assignment_sign(end)).is_some()
    }

    /// `(a, b)`, on either side of an arrow.
    fn after_tuple(&self, index: usize) -> Option<usize> {
        (self.sign_at(index) == Some(Sign::OpenRound)).then(|| self.after_group(index))?
    }

    pub(super) fn plain_statement(&mut self) -> Read<()> {
        let start = self.at;
        if self.starts_assignment(start) {
            let bracketed = self.take_sign(Sign::OpenRound);
            let targets = self.targets()?;
            if bracketed {
                self.close_bracket(start, Sign::CloseRound)?;
            }
            let assigns = self
                .take_assignment_sign()
                .ok_or_else(|| self.expected("« ← »"))?;
            return self.assigned(start, targets, assigns);
        }
        if self
            .after_target(start)
            .is_some_and(|end| self.is_lost_arrow(end))
        {
            let target = self.target()?;
            self.take_lost_arrow();
            return self.assigned(start, vec![target], Assigns::Arrow);
        }
        if self.has_vanished_arrow(start) {
            let target = match self.is_before_bracket(start) {
                true => self.variable()?,
                false => self.target()?,
            };
            self.restore_arrow(target.span);
            return self.assigned(start, vec![target], Assigns::Arrow);
        }
        if let Ok(kind) = self
            .attempt(Self::stored_value)
            .or_else(|_| self.attempt(Self::stepped_target))
        {
            self.emit_statement(start, kind);
            return Ok(());
        }
        self.attempt(Self::sentence).or_else(|_| self.call(start))
    }

    pub(super) fn variable(&mut self) -> Read<Expr> {
        let name = self.name("le nom d'une variable")?;
        Ok(Expr {
            span: name.span,
            kind: ExprKind::Variable(name),
        })
    }

    pub(super) fn targets(&mut self) -> Read<Vec<Expr>> {
        let mut targets = vec![self.target()?];
        while self.take_sign(Sign::Comma) {
            targets.push(self.target()?);
        }
        Ok(targets)
    }

    /// What follows the sign of an assignment.
    pub(super) fn assigned(
        &mut self,
        start: usize,
        mut targets: Vec<Expr>,
        assigns: Assigns,
    ) -> Read<()> {
        self.continue_line(false)?;
        if let Assigns::Update(operator) = assigns {
            let (Some(target), None) = (targets.pop(), targets.pop()) else {
                return Err(Fault::error(
                    self.since(start),
                    "ce signe ne modifie qu'une variable à la fois",
                ));
            };
            let amount = self.expression()?;
            self.emit_statement(
                start,
                StatementKind::Update {
                    target,
                    operator,
                    amount,
                },
            );
            return Ok(());
        }
        if let Ok(prompt) = self.attempt(Self::reading_call) {
            self.emit_read(start, prompt, targets, None);
            return Ok(());
        }
        if targets.len() == 1 && self.sees_next_arrow() {
            while self.sees_next_arrow() {
                targets.push(self.target()?);
                self.take_assignment_sign();
            }
            let value = self.expression()?;
            return self.assign_to_all(start, targets, value);
        }
        let values = match targets.len() {
            1 => vec![self.sole_value()?],
            count => self.several_values(count)?,
        };
        if values.len() != targets.len() && values.len() != 1 {
            let title = format!(
                "il y a {} variables à gauche, mais {} valeurs à droite",
                targets.len(),
                values.len()
            );
            return Err(Fault::error(self.since(start), title));
        }
        self.emit_statement(start, StatementKind::Assign { targets, values });
        Ok(())
    }

    /// One value, or the pieces of a message: `m ← "total : ", n`.
    fn sole_value(&mut self) -> Read<Expr> {
        let (start, mut value) = (self.at, self.expression()?);
        let is_text = |expr: &Expr| matches!(expr.kind, ExprKind::Literal(Literal::Text(_)));
        let starts_message =
            is_text(&value) && self.word_at(self.at + 1).is_some() && self.ends_piece(self.at + 2);
        while starts_message
            && self.depth == 0
            && self.sees_sign(Sign::Comma)
            && !self.starts_assignment(self.at + 1)
            && self.leading_keyword(self.at + 1).is_none()
        {
            let height = self.height;
            self.at += 1;
            value = binary(Operator::Join, value, self.expression()?);
            self.grow(height)?;
        }
        if starts_message && !is_text(&value) {
            let fault = Fault::warning(
                self.since(start),
                "ces valeurs sont mises bout à bout, en un seul texte",
            );
            self.faults.push(
                fault.hint("écrire « & » entre elles, ou des crochets autour pour une liste"),
            );
        }
        Ok(value)
    }

    fn ends_piece(&self, index: usize) -> bool {
        self.word_at(index).is_none() && !self.is_routine(index - 1)
    }

    /// `<-` then a space, which no one writes for "less than minus".
    pub(super) fn is_spaced_short_arrow(&self, index: usize) -> bool {
        self.sign_at(index) == Some(Sign::Less)
            && self.touches(index + 1)
            && self
                .assignment_sign(index)
                .is_some_and(|(_, end)| !self.touches(end))
    }

    /// The second variable of `a ← b ← 0`.
    fn sees_next_arrow(&self) -> bool {
        !self.ends_line(self.at - 1)
            && (self.after_target(self.at)).is_some_and(|end| {
                self.sign_at(end) == Some(Sign::Arrow) || self.is_spaced_short_arrow(end)
            })
    }

    /// `a, b` or `(a, b)`; the `count` wanted tells whether `1,5` is one number.
    fn several_values(&mut self, count: usize) -> Read<Vec<Expr>> {
        let is_tuple = self
            .after_tuple(self.at)
            .is_some_and(|end| self.ends_statement(end));
        let read = |reader: &mut Self, commas| match is_tuple {
            true => reader.list(Sign::CloseRound, commas),
            false => reader.with_commas(commas, Self::values),
        };
        self.attempt(|reader| {
            let values = read(reader, Commas::Decimal)?;
            (values.len() == count)
                .then_some(values)
                .ok_or_else(Fault::silent)
        })
        .or_else(|_| read(self, Commas::Doubtful))
    }

    pub(super) fn values(&mut self) -> Read<Vec<Expr>> {
        let mut values = vec![self.expression()?];
        while self.take_sign(Sign::Comma) {
            self.continue_line(false)?;
            values.push(self.expression()?);
        }
        Ok(values)
    }

    /// `e → x`, as on a calculator.
    fn stored_value(&mut self) -> Read<StatementKind> {
        let value = self.expression()?;
        if !self.take_sign(Sign::RightArrow) {
            return Err(Fault::silent());
        }
        Ok(StatementKind::Assign {
            targets: vec![self.target()?],
            values: vec![value],
        })
    }

    /// `i++`, `i--` and `a ↔ b`.
    fn stepped_target(&mut self) -> Read<StatementKind> {
        let target = self.target()?;
        if self.take_sign(Sign::BothWays) {
            return Ok(StatementKind::Swap(target, self.target()?));
        }
        let (operator, amount) = match self.written(self.at) {
            "/=" => {
                self.at += 1;
                (Operator::Divide, self.expression()?)
            }
            _ => self.doubled_sign().ok_or_else(Fault::silent)?,
        };
        Ok(StatementKind::Update {
            target,
            operator,
            amount,
        })
    }

    pub(super) fn doubled_sign(&mut self) -> Option<(Operator, Expr)> {
        let operator = match (self.sign_at(self.at)?, self.sign_at(self.at + 1)?) {
            (Sign::Plus, Sign::Plus) => Operator::Add,
            (Sign::Minus, Sign::Minus) => Operator::Subtract,
            _ => return None,
        };
        self.at += 2;
        Some((
            operator,
            super::expression::integer(1, self.since(self.at - 2)),
        ))
    }

    pub(super) fn call(&mut self, start: usize) -> Read<()> {
        let first = self.at;
        if self.word_at(first).is_none() {
            return Err(self.not_a_statement(first));
        }
        let is_known = self.is_routine(first);
        let mut call = self.operand()?;
        let stands_alone = self.ends_statement(self.at) || self.leading_keyword(self.at).is_some();
        let is_plausible = || stands_alone && self.misspelt_keyword(first).is_none();
        match call.kind {
            // `ERREUR "pile vide"`
            ExprKind::Variable(name)
                if Builtin::named(&name.written) == Some(Builtin::Fail)
                    && matches!(self.kind(), Kind::Text(_)) =>
            {
                call.kind = ExprKind::Call(name, vec![self.expression()?]);
                call.span = self.since(first);
            }
            // `allouer p`
            ExprKind::Variable(name)
                if self.habits.has_pointers
                    && matches!(name.key.as_str(), "allouer" | "liberer")
                    && self.word_at(self.at).is_some() =>
            {
                call.kind = ExprKind::Call(name, vec![self.target()?]);
                call.span = self.since(first);
            }
            ExprKind::Variable(name) if stands_alone && (is_known || is_plausible()) => {
                call.kind = ExprKind::Call(name, Vec::new());
            }
            ExprKind::Call(..) if is_known || is_plausible() => {}
            _ => return Err(self.not_a_statement(first)),
        }
        self.emit(
            start,
            ClauseKind::Simple(Box::new(StatementKind::Call(call))),
        );
        Ok(())
    }
}
