//! The headers of tests, choices and conditional loops.

use super::*;

fn rises(low: &Expr, high: &Expr) -> bool {
    use {ExprKind::Literal as Plain, Literal::Integer};
    matches!((&low.kind, &high.kind), (Plain(Integer(first)), Plain(Integer(last))) if first < last && low.span.end + 1 == high.span.start)
}

/// A loop that tests above its body, and needs no `faire`.
fn while_true(condition: Expr) -> ClauseKind {
    ClauseKind::While {
        condition: Box::new(condition),
        has_do: true,
    }
}

impl Reader<'_> {
    pub fn block_header(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let kind = match keyword {
            Keyword::If | Keyword::ElseIf => return self.test(keyword, start),
            Keyword::For => return self.counted(start),
            Keyword::Repeat | Keyword::Do => return self.repeat(keyword, start),
            Keyword::Else => ClauseKind::Else,
            Keyword::Loop => {
                while_true(ExprKind::Literal(Literal::Boolean(true)).at(self.since(start)))
            }
            Keyword::While => {
                self.reach_condition();
                let condition = Box::new(self.expression()?);
                ClauseKind::While {
                    condition,
                    has_do: self.take_do(),
                }
            }
            Keyword::Until => {
                self.reach_condition();
                let goal = Box::new(self.expression()?);
                match self.take(Keyword::Do) {
                    true => while_true(goal.denied()),
                    false => ClauseKind::Until(goal),
                }
            }
            Keyword::Switch => self.switch()?,
            Keyword::Case => self.case()?,
            Keyword::Default => ClauseKind::Default,
            _ => {
                return refuse(
                    self.since(start),
                    "cet « alors » ne suit aucun « si »",
                    "écrire : si condition alors",
                );
            }
        };
        if matches!(kind, ClauseKind::Else | ClauseKind::Default) {
            let _ =
                self.take(Keyword::Then) || self.take(Keyword::Do) || self.take_sign(Sign::Comma);
        }
        let is_footer = matches!(kind, ClauseKind::Until(_));
        self.emit(start, kind);
        if is_footer {
            return self.end_statement();
        }
        self.take_sign(Sign::Colon);
        Ok(())
    }

    /// A condition may stand on the line below its keyword.
    fn reach_condition(&mut self) {
        let next = self.at + 1;
        if self.ends_line(self.at)
            && self.starts_operand(next)
            && !self.leads(next)
            && !self.starts_assignment(next)
            && !self.is_routine(next)
        {
            self.at = next;
        }
    }

    /// Passes the `faire` or the colon that ends a loop's header.
    pub fn take_do(&mut self) -> bool {
        if self.sees_sign(Sign::Comma)
            && (self.ends_line(self.at + 1)
                || self.starts_any(self.at + 1, &[Keyword::Do, Keyword::Repeat]))
        {
            self.at += 1;
        }
        let colon = usize::from(self.is_sign(self.at + 1, Sign::Colon));
        let repeats = self.sees(Keyword::Repeat) && self.ends_line(self.at + 1 + colon);
        let worded = self.take(Keyword::Do)
            || self.take(Keyword::Then)
            || (repeats && self.take(Keyword::Repeat));
        self.take_sign(Sign::Colon) || worded
    }

    fn test(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        if self.sees(Keyword::Not)
            && (self.ends_line(self.at + 1) || self.is_sign(self.at + 1, Sign::Colon))
        {
            self.at += 1;
            let fault = Fault::error(self.since(start), "il manque la condition après « si non »");
            return Err(fault
                .hint("pour l'autre cas d'un « si », écrire « sinon » en un seul mot")
                .fix(self.since(start), Keyword::Else.house()));
        }
        self.reach_condition();
        let condition = Box::new(self.expression()?);
        let _ = self.take_sign(Sign::Comma) || self.take_sign(Sign::Colon);
        let has_then = self.take(Keyword::Then) || self.take(Keyword::Do);
        let is_clear = has_then || self.is_sign(self.at - 1, Sign::Colon);
        if !is_clear {
            self.check_header_end()?;
        }
        self.emit(
            start,
            if keyword == Keyword::If {
                ClauseKind::If(condition)
            } else {
                ClauseKind::ElseIf(condition)
            },
        );
        let then_below = self.leader(self.at + 1) == Some(Keyword::Then);
        if !has_then && then_below && self.take_line() {
            let line = self.at;
            self.take(Keyword::Then);
            self.indent_past(line);
        }
        self.take_sign(Sign::Colon);
        Ok(())
    }

    /// What a line's first words carry is indented to where it stands.
    pub fn indent_past(&mut self, first: usize) {
        let words = self.token(first).span.start as usize..self.span().start as usize;
        self.indent = self
            .indent
            .saturating_add(self.source.text().get(words).map_or(0, width));
    }

    /// Without `alors` or `faire`, only a clear statement may follow a header on its line.
    pub fn check_header_end(&self) -> Read<()> {
        let is_clear = self.ends_statement(self.at)
            || self.sees_sign(Sign::OpenBlock)
            || self.sees_aside()
            || self.leads(self.at)
            || self.starts_assignment(self.at)
            || self.is_routine(self.at);
        if is_clear {
            Ok(())
        } else {
            Err(self.unexpected())
        }
    }

    fn repeat(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let count = self.attempt(|reader| {
            let count = reader.expression()?;
            reader.expect(Keyword::Times)?;
            Ok(count)
        });
        let kind = if let Ok(count) = count {
            let header = Box::new(StatementKind::Times {
                count,
                body: Vec::new(),
            });
            ClauseKind::Counted {
                header,
                has_do: self.take_do(),
            }
        } else if keyword == Keyword::Repeat && self.take(Keyword::For) {
            return self.counted(start);
        } else if keyword == Keyword::Repeat && self.take(Keyword::Until) {
            let goal = Box::new(self.expression()?);
            self.take_do();
            while_true(goal.denied())
        } else if keyword == Keyword::Repeat {
            ClauseKind::Repeat
        } else {
            ClauseKind::Do
        };
        self.emit(start, kind);
        self.take_sign(Sign::Colon);
        Ok(())
    }

    fn switch(&mut self) -> Read<ClauseKind> {
        self.above.choices += 1;
        let is_alone = !self.starts_operand(self.at)
            || self.infix_at(self.at).is_some()
            || self.sees_sign(Sign::OpenSquare);
        if is_alone && self.says(self.at - 1, Word::Cas) && self.is_variable(self.at - 1) {
            self.at -= 1;
        }
        if let Some(end) = self.after(self.at, Keyword::TheValue) {
            self.take_until(end);
        }
        let subject = match self.starts_operand(self.at) {
            true => Some(Box::new(self.expression_from(Level::Join)?)),
            false => None,
        };
        self.take(Keyword::SwitchTail);
        Ok(ClauseKind::Switch(subject))
    }

    fn case(&mut self) -> Read<ClauseKind> {
        let patterns = self.patterns()?;
        if !(self.take(Keyword::Then)
            || self.take(Keyword::Do)
            || self.take_sign(Sign::RightArrow)
            || self.sees_sign(Sign::Colon))
        {
            self.check_header_end()?;
        }
        Ok(ClauseKind::Case(patterns))
    }

    /// Reads `1, 2 :` inside a `selon`, if that is what stands here.
    pub fn case_label(&mut self) -> bool {
        let start = self.at;
        if self.above.choices == 0 || (self.starts_assignment(start) && !self.is_condition_label())
        {
            return false;
        }
        let label = self.attempt(|reader| {
            let patterns = reader.patterns()?;
            let declares = reader.is_word(start)
                && reader
                    .after_type_word(reader.at + 1)
                    .is_some_and(|end| reader.ends_statement(end));
            match !declares && reader.take_sign(Sign::Colon) {
                true => Ok(patterns),
                false => Err(Fault::silent()),
            }
        });
        label
            .map(|patterns| self.emit(start, ClauseKind::Case(patterns)))
            .is_ok()
    }

    /// `x = 1 : …`
    fn is_condition_label(&self) -> bool {
        self.is_sign(self.at + 1, Sign::Equal)
    }

    fn patterns(&mut self) -> Read<Vec<Pattern>> {
        self.with_commas(Commas::Separate, |reader| {
            let mut patterns = Vec::new();
            loop {
                reader.pattern(&mut patterns)?;
                if !reader.take_sign(Sign::Comma) {
                    return Ok(patterns);
                }
                // `cas 6, cas 7`
                reader.take_if(reader.after(reader.at, Keyword::Case), |reader, end| {
                    !reader.is_variable(reader.at) && reader.starts_operand(end)
                });
            }
        })
    }

    fn pattern(&mut self, patterns: &mut Vec<Pattern>) -> Read<()> {
        if let Some((Infix::Compare(comparison), _, end)) = self.infix_at(self.at) {
            self.at = end;
            let bound = self.expression_from(Level::Join)?;
            let second = self
                .after(self.at, Keyword::And)
                .and_then(|end| self.infix_at(end));
            let Some((Infix::Compare(other), _, end)) = second else {
                patterns.push(Pattern::Compare(comparison, bound));
                return Ok(());
            };
            self.at = end;
            let test = |comparison, bound: Expr| {
                Box::new(compare(subject_mark(bound.span), comparison, bound))
            };
            let last = self.expression_from(Level::Join)?;
            let span = bound.span.to(last.span);
            let kind = ExprKind::And(test(comparison, bound), test(other, last));
            patterns.push(Pattern::Value(Expr { span, kind }));
            return Ok(());
        }
        let value = self.expression()?;
        if self.take_sign(Sign::Range)
            || (self.assignment_sign(self.at + 1).is_none() && self.take(Keyword::To))
        {
            patterns.push(Pattern::Range(value, self.expression()?));
            return Ok(());
        }
        match value.kind {
            ExprKind::Array(items) if !self.source.slice(value.span).starts_with('[') => {
                patterns.extend(items.into_iter().map(Pattern::Value));
                return Ok(());
            }
            // `cas 1-5`
            ExprKind::Binary(Operator::Subtract, low, high) if rises(&low, &high) => {
                patterns.push(Pattern::Range(*low, *high));
                return Ok(());
            }
            _ => {}
        }
        // `cas 1 ou 2` lists two values.
        let (mut rest, first) = (value, patterns.len());
        while let ExprKind::Or(left, right) = rest.kind {
            patterns.push(Pattern::Value(*right));
            rest = *left;
        }
        patterns.push(Pattern::Value(rest));
        patterns[first..].reverse();
        Ok(())
    }
}
