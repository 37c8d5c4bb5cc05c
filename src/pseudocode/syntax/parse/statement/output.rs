//! What follows `écrire`.

use super::*;

/// Each one makes the tree two levels higher.
const MAX_SLOTS: usize = 16;

/// The pieces of a text around its `%d` and the like, and the decimals that each slot asks for.
fn around_slots(text: &str) -> (Vec<&str>, Vec<Option<u32>>) {
    let (mut pieces, mut slots, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, _) in text.match_indices('%') {
        let format = &text[at + 1..];
        let decimals = format
            .strip_prefix('.')
            .and_then(|digits| digits.chars().next()?.to_digit(10));
        let length = if decimals.is_some() { 2 } else { 0 };
        let rest = format[length..].strip_prefix(['d', 'i', 'f', 's', 'c']);
        let is_word = |letter: char| letter.is_alphabetic() || "'’".contains(letter);
        if rest.is_some_and(|rest| !rest.starts_with(is_word))
            && !text[start..at].ends_with(char::is_alphanumeric)
        {
            pieces.push(&text[start..at]);
            slots.push(decimals);
            start = at + length + 2;
        }
    }
    pieces.push(&text[start..]);
    (pieces, slots)
}

impl Reader<'_> {
    pub fn write(&mut self, ends_line: bool) -> Read<StatementKind> {
        self.take_sign(Sign::Colon);
        self.take(Keyword::OnScreen);
        self.take_the_value();
        if let Some(end) = self.after(self.at, Keyword::TheMessage)
            && self.starts_value(end)
            && (!self.is_word(end) || self.is_name(end))
        {
            self.take_until(end);
        }
        let is_apart = !self.touches(self.at);
        let values = self.with_or_without_brackets(|reader| {
            reader.with_commas(Commas::Doubtful, Self::printed)
        })?;
        if let ([only], Some(comment)) = (values.as_slice(), self.comment_here())
            && is_apart
            && matches!(only.kind, ExprKind::Binary(..))
            && only.span.end < self.since(self.at - 1).end
            && self.source.slice(comment).trim().parse::<u8>().is_ok()
            && self.source.text()[..comment.start as usize].ends_with('/')
        {
            self.warn(
                comment,
                "ce nombre est lu comme un commentaire, après « // »",
                "écrire « div » pour diviser, ou « # » devant un commentaire",
            );
        }
        self.take(Keyword::OnScreen);
        let stays = self.take_sign(Sign::Backslash) || self.take(Keyword::SameLine);
        Ok(StatementKind::Write {
            values: fill_slots(values),
            ends_line: ends_line && !stays,
        })
    }

    /// Next to a quoted text, the comma may be left out.
    fn printed(&mut self) -> Read<Vec<Expr>> {
        let mut values = Vec::new();

        if self.within.depth > 0 {
            self.continue_line(true)?;
        }
        if !self.starts_operand(self.at) {
            return Ok(values);
        }
        loop {
            let value = self.answer().map_or_else(|| self.expression(), Ok)?;
            self.enumerate(value, &mut values);
            let separates = self.sees_separator();
            if separates && !self.starts_plain_statement(self.at + 1) {
                self.at += 1;
                self.continue_line(false)?;
                continue;
            }
            if let Some(next) = self.after(self.at, Keyword::FollowedBy)
                && !self.is_variable(self.at)
                && self.starts_operand(next)
                && !self.leads(next)
                && !self.starts_assignment(next)
                && !self.is_routine(next)
            {
                self.take_until(next);
                continue;
            }
            let follows_text = self.is_text(self.at - 1)
                && self.starts_operand(self.at)
                && !self.leads(self.at)
                && !self.starts_assignment(self.at)
                && !self.sees(Keyword::SameLine);
            if !follows_text && !self.is_text(self.at) {
                return Ok(values);
            }
        }
    }

    /// A lone `OUI` or `NON`, which is shown as it is written.
    pub fn answer(&mut self) -> Option<Expr> {
        let is_last = !self.starts_operand(self.at + 1) && self.infix_at(self.at + 1).is_none();
        if !self.says(self.at, Word::Answer)
            || !is_last
            || self.is_variable(self.at)
            || self.is_routine(self.at)
        {
            return None;
        }
        self.at += 1;
        Some(text(
            self.written(self.at - 1),
            self.token(self.at - 1).span,
        ))
    }

    /// Outside brackets, `;` separates values only if what follows cannot be a statement.
    pub fn sees_separator(&self) -> bool {
        let next = self.at + 1;
        let is_value = || match self.token(next).kind {
            Kind::Text(_) => true,
            Kind::Word(_) => {
                (self.is_name(next) || self.is_named_later(next))
                    && self.ends_statement(next + 1)
                    && !self.is_routine(next)
                    && !self.leads(next)
            }
            _ => false,
        };
        self.sees_sign(Sign::Comma)
            || (self.sees_sign(Sign::Semicolon)
                && (self.within.depth > 0 || (self.above.choices == 0 && is_value())))
    }

    /// In `afficher a et b`, the word lists values when the first cannot be a boolean.
    fn enumerate(&mut self, value: Expr, values: &mut Vec<Expr>) {
        let mut first = &value;
        while let ExprKind::And(left, _) = &first.kind {
            first = left;
        }
        let is_list = matches!(self.sort_of(first), Some(Fact::Simple | Fact::Array));
        if is_list
            && let Some(name) = first.variable().filter(|name| name.span != value.span)
            && self.knows(name, Fact::Parameter)
            && self.own_sort(name).is_none()
        {
            self.warn(
                value.span,
                "ce « et » est lu comme une virgule entre les valeurs à afficher",
                "écrire une virgule ; pour un test, le ranger d'abord dans une variable",
            );
        }
        let (mut rest, start) = (value, values.len());
        while is_list && let ExprKind::And(left, right) = rest.kind {
            values.push(*right);
            rest = *left;
        }
        values.push(rest);
        values[start..].reverse();
    }
}

/// `"%d et %d", a, b`, as in C, when the text has one slot for each value.
fn fill_slots(mut values: Vec<Expr>) -> Vec<Expr> {
    let Some(Expr {
        span,
        kind: ExprKind::Literal(Literal::Text(model)),
    }) = values.first().cloned()
    else {
        return values;
    };
    let (pieces, slots) = around_slots(&model);
    if pieces.len() != values.len() || !(2..=MAX_SLOTS).contains(&pieces.len()) {
        return values;
    }
    let text = |piece: &str| text(piece, span);
    let shown = |(value, decimals): (Expr, Option<u32>)| match decimals {
        Some(decimals) => {
            let (span, function) = (value.span, Builtin::AlgoBox(Function::ToFixed));
            let kind = function.written("%f", span, vec![value, integer(decimals.into(), span)]);
            Expr { span, kind }
        }
        None => value,
    };
    let join = |line, (value, piece): (Expr, &&str)| {
        binary(
            Operator::Join,
            binary(Operator::Join, line, value),
            text(piece),
        )
    };
    vec![
        values
            .drain(1..)
            .zip(slots)
            .map(shown)
            .zip(&pieces[1..])
            .fold(text(pieces[0]), join),
    ]
}
