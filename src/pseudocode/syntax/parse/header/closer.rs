//! Closers, and the words that may trail them.

use super::*;

impl Reader<'_> {
    pub fn closer(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let closer = match keyword {
            Keyword::End => return self.bare_end(start),
            Keyword::EndElse if !self.ends_statement(self.at) && self.at == start + 2 => {
                self.at = start + 1;
                return self.bare_end(start);
            }
            Keyword::EndSwitch
                if self.above.choices == 0 && self.says(start + 1, Word::Suivant) =>
            {
                Closer::For(self.name_at(start))
            }
            Keyword::EndIf => Closer::If,
            Keyword::EndElse => Closer::Else,
            Keyword::EndFor => Closer::For(None),
            Keyword::Next => Closer::For(self.name_at(self.at)),
            Keyword::EndWhile => Closer::While,
            Keyword::EndRepeat => Closer::Repeat,
            Keyword::EndLoop => Closer::Loop,
            Keyword::EndSwitch => Closer::Switch,
            Keyword::EndRoutine => Closer::Routine,
            _ => Closer::Program,
        };
        if keyword == Keyword::EndSwitch {
            self.above.choices = self.above.choices.saturating_sub(1);
        }
        self.emit(start, ClauseKind::Close(closer));
        if !self.starts_statement_after(keyword) {
            self.skip_repeated_header()?;
        }
        Ok(())
    }

    /// Tells `fin si écrire x` from a header said again, as in `fin pour i ← 1 à n`.
    fn starts_statement_after(&self, closer: Keyword) -> bool {
        let keyword = self
            .leading_keyword(self.at)
            .filter(|(_, end)| self.starts_value(*end));
        let opens = |keyword| {
            STATEMENTS.contains(&keyword)
                || matches!(keyword, Keyword::If | Keyword::For | Keyword::While)
        };
        match closer {
            _ if keyword.is_some_and(|(keyword, _)| opens(keyword)) => true,
            Keyword::EndFor | Keyword::EndLoop => {
                let mut ahead = self.ahead(self.at, 32);
                self.starts_assignment(self.at)
                    && !ahead.any(|index| index > self.at + 2 && self.starts(index, Keyword::To))
            }
            _ => {
                self.starts_plain_statement(self.at)
                    || self
                        .after_target(self.at)
                        .is_some_and(|sign| self.is_spaced_short_arrow(sign))
            }
        }
    }

    /// Whether another clause starts here, in the words that follow a closer from `first` on.
    fn ends_repeated_header(&self, first: usize) -> bool {
        // `fait` and `fin` may be variables of the header.
        let is_lone_word = self.at == first && self.ends_line(first + 1);
        match self.longest(self.at, CLOSERS) {
            Some((Keyword::EndLoop, _)) => is_lone_word,
            Some((Keyword::End, _)) => is_lone_word && self.says(first - 1, Word::Si),
            Some((closer, _)) => closer != Keyword::Next,
            None => {
                self.ends_statement(self.at) || self.sees(Keyword::Else) || self.sees_joined_line()
            }
        }
    }

    /// An input, an output or a heading, whose line break a copy has lost.
    fn sees_joined_line(&self) -> bool {
        let headings = [Keyword::Heading, Keyword::OutputHeading];
        let is_heading = self
            .longest(self.at, &headings)
            .is_some_and(|(_, end)| self.is_sign(end, Sign::Colon));
        is_heading || self.starts_any(self.at, STATEMENTS) && self.starts_plain_statement(self.at)
    }

    fn skip_repeated_header(&mut self) -> Read<()> {
        let first = self.at;
        while !self.ends_repeated_header(first) {
            if self.at > first + 2 && self.sees_sign(Sign::Arrow) {
                return Err(self
                    .unexpected()
                    .hint("écrire l'affectation sur sa propre ligne"));
            }
            self.at = self.after_group(self.at).unwrap_or(self.at + 1);
        }
        Ok(())
    }

    /// A bare `fin`, which may name what it ends.
    fn bare_end(&mut self, start: usize) -> Read<()> {
        let mut closer = Closer::Bare;
        let is_alone = self.ends_statement(self.at) || self.leads(self.at);
        let names_program = self.frame.name.is_some() && self.word_at(self.at) == self.frame.name;
        let has_remark = self
            .after_group(self.at)
            .is_some_and(|end| self.ends_line(end));
        if let Some(end) = self
            .after(self.at, Keyword::Until)
            .filter(|end| self.ends_statement(*end))
        {
            closer = Closer::While;
            self.take_until(end);
        } else if self.is_routine(self.at) && self.ends_statement(self.at + 1) {
            closer = Closer::Routine;
            self.at += 1;
        } else if names_program || has_remark {
            self.skip_line();
        } else if !is_alone {
            self.skip_line();
            let title = format!(
                "{} ne ferme aucune sorte de bloc",
                self.quoted(self.since(start))
            );
            let fault = Fault::error(self.since(start), title);
            return Err(
                match self
                    .misspelling(start)
                    .filter(|(keyword, _)| *keyword != Keyword::End.house())
                {
                    Some(meant) => advice::suggest(fault, meant),
                    None => fault.hint(
                        "écrire « fin si », « fin pour », « fin tant que » ou « fin fonction »",
                    ),
                },
            );
        }
        self.emit(start, ClauseKind::Close(closer));
        Ok(())
    }
}
