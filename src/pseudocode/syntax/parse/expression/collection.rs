//! The collections that other languages have made familiar: `(a, b)`, `{"a": 1}` and `{a: 1}`.

use super::*;

impl Reader<'_> {
    /// `(a, b)`: a comma directly inside the brackets, which cannot be a decimal one.
    pub fn sees_tuple(&self) -> bool {
        let (mut index, end) = (self.at + 1, self.after_group(self.at).unwrap_or(0));
        let follows_arrow = self.at > 2
            && self
                .assignment_sign(self.at - 2)
                .is_some_and(|(_, after)| after == self.at);
        if self.is_arithmetic(self.at - 1) && !follows_arrow || end > 0 && self.is_arithmetic(end) {
            return false;
        }
        while index + 1 < end {
            let is_decimal = || self.is_number(index - 1) && self.is_number(index + 1);
            if self.is_sign(index, Sign::Comma)
                && (!is_decimal()
                    || self.touches(index)
                        && !self.touches(index + 1)
                        && self.infix_at(index + 2).is_none()
                        && self.infix_at(index - 2).is_none())
            {
                return true;
            }
            index = self.after_group(index).unwrap_or(index + 1);
        }
        false
    }

    /// `pour chaque (a, b) dans L`, whose body starts by taking the item apart.
    pub fn unpacking_loop(&mut self, start: usize) -> Read<()> {
        self.take(Keyword::Each);
        let first = self.at;
        let bracketed = self.take_sign(Sign::OpenRound);
        let mut targets = vec![self.variable()?];
        while self.take_sign(Sign::Comma) {
            targets.push(self.variable()?);
        }
        if targets.len() == 1 || bracketed && !self.take_sign(Sign::CloseRound) {
            return Err(Fault::silent());
        }
        let (span, variable) = (self.since(first), Name::new(ITEM, self.since(first)));
        self.expect(Keyword::Among)?;
        let values = vec![ExprKind::Variable(variable.clone()).at(span)];
        let header = Box::new(StatementKind::ForEach {
            variable,
            collection: self.expression()?,
            body: Vec::new(),
        });
        let has_do = self.take_do();
        let (Kind::Line(below), outer) = (self.kind(), self.indent) else {
            return Err(Fault::silent());
        };
        self.emit(start, ClauseKind::Counted { header, has_do });
        (self.starts_line, self.indent) = (true, below);
        self.emit_at(
            span,
            ClauseKind::Simple(Box::new(StatementKind::Assign { targets, values })),
        );
        self.indent = outer;
        Ok(())
    }

    pub fn sees_keys(&self) -> bool {
        let key = self.at + 1 + usize::from(self.ends_line(self.at + 1));
        self.sign_at(key + 1 + usize::from(self.is_sign(key, Sign::Minus))) == Some(Sign::Colon)
    }

    /// A dictionary, which `lower::records` makes a record if its keys are the names of fields.
    pub fn keyed_values(&mut self) -> Read<ExprKind> {
        let (opening, mut parts, mut height) = (self.at, Vec::new(), 0);
        self.at += 1;
        self.take_line();
        while !self.sees_sign(Sign::CloseCurly) {
            let is_bare = self.is_word(self.at)
                && !self.starts_any(self.at, &[Keyword::True, Keyword::False])
                && self.is_sign(self.at + 1, Sign::Colon);
            parts.push(if is_bare {
                self.variable()?
            } else {
                self.with_commas(Commas::Separate, Self::expression)?
            });
            height = height.max(self.height);
            self.take_colon()?;
            parts.push(self.with_commas(Commas::Separate, Self::expression)?);
            height = height.max(self.height);
            if !self.take_sign(Sign::Comma) {
                break;
            }
            self.take_line();
        }
        self.height = height;
        self.close_bracket(opening, Sign::CloseCurly)?;
        Ok(Builtin::Dictionary.written("{}", self.token(opening).span, parts))
    }

    /// `(1,2,3)`, or `(1,2)` as an item of a list. Elsewhere that one is a decimal number.
    pub fn sees_tight_couple(&mut self) -> bool {
        let (opening, end) = (self.at, self.after_group(self.at).unwrap_or(self.at));
        let inside = || (opening + 1..end - 1).filter(|at| !self.is_sign(*at, Sign::Minus));
        let is_tight = |at| self.is_number(at) || self.is_sign(at, Sign::Comma);
        let is_alone = !self.is_arithmetic(opening - 1) && !self.is_arithmetic(end);
        if end < opening + 5
            || !inside().all(is_tight)
            || inside().count() < 3
            || !(is_alone || self.is_sign(opening - 2, Sign::Less))
        {
            return false;
        }
        if inside().count() > 3 {
            return true;
        }
        let (span, is_item) = (
            self.token(opening).span.to(self.token(end - 1).span),
            self.within.commas == Commas::Separate,
        );
        let (written, comma) = (self.quoted(span), if is_item { ", " } else { "." });
        let title = match is_item {
            true => format!("{written} est lu comme un couple"),
            false => format!("{written} est lu comme un nombre décimal"),
        };
        let fault =
            Fault::warning(span, title).hint("écrire (1, 2) pour un couple, et 1.2 pour un nombre");
        self.out
            .faults
            .push(fault.fix(span, self.source.slice(span).replace(',', comma)));
        is_item
    }
}
