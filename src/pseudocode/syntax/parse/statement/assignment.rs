//! Assignments, and the other statements that no keyword starts.

use super::*;

impl Reader<'_> {
    pub fn take_assignment_sign(&mut self) -> Option<Assigns> {
        let (assigns, end) = self.assignment_sign(self.at)?;
        match self.word_at(self.at) {
            Some(_) => self.take_until(end),
            None => self.at = end,
        }
        let is_spaced_dash =
            self.sees_sign(Sign::Minus) && self.touches(end) && !self.touches(end + 1);
        if is_spaced_dash && self.is_sign(end - 1, Sign::Arrow) {
            self.warn(
                self.span(),
                "ce tiret est lu comme un signe moins",
                "s'il prolonge la flèche, le retirer ; sinon, le coller à la valeur",
            );
        }
        if end >= 2
            && self.is_sign(end - 2, Sign::Less)
            && self.sees_sign(Sign::Minus)
            && self.touches(end)
        {
            let arrow = self.token(end - 2).span.to(self.span());
            self.warn(
                arrow,
                "« <-- » est lu ici comme la flèche « <- » suivie d'un signe moins",
                "mettre une espace après la flèche",
            );
        }
        Some(assigns)
    }

    pub fn plain_statement(&mut self) -> Read<()> {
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
        self.loose_sentence().or_else(|_| self.call(start))
    }

    pub fn variable(&mut self) -> Read<Expr> {
        self.name("le nom d'une variable").map(Name::into_variable)
    }

    pub fn targets(&mut self) -> Read<Vec<Expr>> {
        let mut targets = vec![self.target()?];
        while self.take_sign(Sign::Comma) {
            targets.push(self.target()?);
        }
        Ok(targets)
    }

    /// What follows the sign of an assignment.
    pub fn assigned(&mut self, start: usize, mut targets: Vec<Expr>, assigns: Assigns) -> Read<()> {
        self.continue_line(false)?;
        if let Assigns::Update(operator) = assigns {
            let (Some(target), None) = (targets.pop(), targets.pop()) else {
                return Err(Fault::error(
                    self.since(start),
                    "ce signe ne modifie qu'une variable à la fois",
                ));
            };
            let amount = self.expression()?;
            self.emit_statement(start, StatementKind::update(target, operator, amount));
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

        let starts_message =
            value.is_text() && self.is_word(self.at + 1) && self.ends_piece(self.at + 2);
        while starts_message
            && self.within.depth == 0
            && self.sees_sign(Sign::Comma)
            && !self.starts_assignment(self.at + 1)
            && !self.leads(self.at + 1)
        {
            let height = self.height;
            self.at += 1;
            value = binary(Operator::Join, value, self.expression()?);
            self.grow(height)?;
        }
        if starts_message && !value.is_text() {
            self.warn(
                self.since(start),
                "ces valeurs sont mises bout à bout, en un seul texte",
                "écrire « & » entre elles, ou des crochets autour pour une liste",
            );
        }
        Ok(value)
    }

    fn ends_piece(&self, index: usize) -> bool {
        !self.is_word(index) && !self.is_routine(index - 1)
    }

    /// `<-` then a space, which no one writes for "less than minus".
    pub fn is_spaced_short_arrow(&self, index: usize) -> bool {
        self.is_sign(index, Sign::Less)
            && self.touches(index + 1)
            && self
                .assignment_sign(index)
                .is_some_and(|(_, end)| !self.touches(end))
    }

    /// The second variable of `a ← b ← 0`.
    fn sees_next_arrow(&self) -> bool {
        !self.ends_line(self.at - 1)
            && (self.after_target(self.at)).is_some_and(|end| {
                self.is_sign(end, Sign::Arrow) || self.is_spaced_short_arrow(end)
            })
    }

    /// `a, b` or `(a, b)`; the `count` wanted tells whether `1,5` is one number.
    fn several_values(&mut self, count: usize) -> Read<Vec<Expr>> {
        let is_tuple = self.is_last(self.after_tuple(self.at));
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

    pub fn values(&mut self) -> Read<Vec<Expr>> {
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
        ensure(self.take_sign(Sign::RightArrow))?;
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
        Ok(StatementKind::update(target, operator, amount))
    }

    pub fn doubled_sign(&mut self) -> Option<(Operator, Expr)> {
        let operator = match (self.sign_at(self.at)?, self.sign_at(self.at + 1)?) {
            (Sign::Plus, Sign::Plus) => Operator::Add,
            (Sign::Minus, Sign::Minus) => Operator::Subtract,
            _ => return None,
        };
        self.at += 2;
        Some((operator, integer(1, self.since(self.at - 2))))
    }

    pub fn call(&mut self, start: usize) -> Read<()> {
        let first = self.at;
        if !self.is_word(first) {
            return Err(self.not_a_statement(first));
        }
        let is_known = self.is_routine(first);
        let mut call = self.operand()?;
        let stands_alone = self.ends_statement(self.at) || self.leads(self.at);
        let is_plausible = || stands_alone && self.misspelt_keyword(first).is_none();
        match call.kind {
            // `ERREUR "pile vide"`
            ExprKind::Variable(name)
                if Builtin::named(&name.written) == Some(Builtin::Fail)
                    && self.is_text(self.at) =>
            {
                call.kind = ExprKind::Call(name, vec![self.expression()?]);
                call.span = self.since(first);
            }
            // `allouer p`
            ExprKind::Variable(name)
                if self.conventions.habits.has_pointers
                    && Word::Unbracketed.is(name.key.as_str())
                    && self.is_word(self.at) =>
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

    /// One value for several variables; a calculation would be done for each.
    pub fn assign_to_all(&mut self, start: usize, targets: Vec<Expr>, value: Expr) -> Read<()> {
        let unsigned = match &value.kind {
            ExprKind::Negate(inner) => inner,
            _ => &value,
        };
        let is_small = |literal: &Literal| !matches!(literal, Literal::Big(_));
        let is_plain = matches!(&unsigned.kind, ExprKind::Literal(literal) if is_small(literal));
        if targets.len() > 1 && !is_plain {
            return refuse(
                value.span,
                "ce calcul ne peut aller que dans une variable à la fois",
                "écrire une affectation par ligne",
            );
        }
        let mut values: Vec<_> = targets.iter().skip(1).map(|_| value.clone()).collect();
        values.push(value);
        self.emit_statement(start, StatementKind::Assign { targets, values });
        Ok(())
    }
}
