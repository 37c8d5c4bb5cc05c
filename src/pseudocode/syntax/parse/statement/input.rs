//! What follows `lire`, and `x ← lire()`.

use super::*;

const MAX_TOKENS_AHEAD: usize = 60;

impl Reader<'_> {
    pub fn read(&mut self, start: usize) -> Read<()> {
        self.take_sign(Sign::Colon);
        self.take(Keyword::FromUser);
        self.take_the_value();
        let (prompt, targets) = self.with_or_without_brackets(Self::asked)?;
        self.take(Keyword::FromUser);
        self.skip_proviso();
        let file = match self.take(Keyword::On) {
            true => Some(self.file_name()?),
            false => None,
        };
        self.emit_read(start, prompt, targets, file);
        Ok(())
    }

    fn asked(&mut self) -> Read<(Vec<Expr>, Vec<Expr>)> {
        let mut prompt = Vec::new();
        if let Kind::Text(_) = self.kind() {
            prompt.push(self.operand()?);
            let _ = self.take_sign(Sign::Comma) || self.take_sign(Sign::Semicolon);
        }
        self.take_description();
        // `lire n (entier)`
        let is_typed = self.after_group(self.at + 1).is_some_and(|end| {
            !self.touches(self.at + 1)
                && self.after_type_word(self.at + 2) == Some(end - 1)
                && self.name_at(self.at).is_some_and(|name| {
                    !self.is_array(&name) && !self.knows(&name, Fact::RoundArray)
                })
                && !self
                    .name_at(self.at + 2)
                    .is_some_and(|name| self.knows(&name, Fact::Assigned) || self.is_simple(&name))
        });
        let mut targets = vec![if is_typed {
            self.variable()?
        } else {
            self.target()?
        }];
        loop {
            let separates = self.sees_separator();
            let next = if separates {
                Some(self.at + 1)
            } else {
                self.after(self.at, Keyword::With)
            };
            match next.filter(|next| !self.starts_plain_statement(*next)) {
                Some(next) => self.at = next,
                None => return Ok((prompt, targets)),
            }
            match self.kind() {
                Kind::Text(_) if prompt.is_empty() => prompt.push(self.operand()?),
                _ => targets.push(self.target()?),
            }
        }
    }

    pub fn emit_read(
        &mut self,
        start: usize,
        values: Vec<Expr>,
        targets: Vec<Expr>,
        file: Option<Name>,
    ) {
        if !values.is_empty() {
            self.emit_statement(start, StatementKind::write_line(values));
        }
        self.emit_statement(start, StatementKind::Read { targets, file });
    }

    /// `lire()` or `entier(lire("invite"))` as the whole of a value: gives the prompt.
    pub fn reading_call(&mut self) -> Read<Vec<Expr>> {
        let start = self.at;
        let converts = self.starts_any(start, &[Keyword::Integer, Keyword::Real])
            && self.is_sign(start + 1, Sign::OpenRound);
        self.at += if converts { 2 } else { 0 };
        let is_known = self.is_routine(self.at) || self.is_variable(self.at);
        if let Some((_, end)) = self.longest(self.at, &[Keyword::Entered, Keyword::Read])
            && !is_known
            && !converts
            && self.ends_statement(end)
            && (end > self.at + 1 || self.sees(Keyword::Read))
        {
            self.take_until(end);
            return Ok(Vec::new());
        }
        if self.written(self.at) == "?" && self.ends_statement(self.at + 1) {
            self.at += 1;
            return Ok(Vec::new());
        }
        if let Some(end) = self.after(self.at, Keyword::Read)
            && !is_known
            && !converts
            && self.is_text(end)
        {
            self.take_until(end);
            return Ok(vec![self.operand()?]);
        }
        let is_asked = self.says(self.at, Word::Datum) && self.is_text(self.at + 2);
        let verb = if is_asked {
            Keyword::InputHeading
        } else {
            Keyword::Read
        };
        if self.is_routine(self.at)
            || !(!is_known && self.take(Keyword::Entered) || self.take(verb))
            || !self.sees_sign(Sign::OpenRound)
        {
            return Err(Fault::silent());
        }
        let prompt = self.list(Sign::CloseRound, Commas::Doubtful)?;
        if converts {
            self.close_bracket(start + 1, Sign::CloseRound)?;
        }
        Ok(prompt)
    }

    /// Passes the words before the variable in `saisir un entier naturel non nul n`.
    fn take_description(&mut self) {
        let is_definite = self.says(self.at, Word::Definite)
            || self.says(self.at, Word::Elided) && self.is_sign(self.at + 1, Sign::Apostrophe);
        let article = match is_definite {
            true => Some(self.past(self.at + 1, Sign::Apostrophe)),
            false => self.after(self.at, Keyword::Article),
        };
        // In `demander un nombre`, that word is the variable.
        if let Some(name) = article.filter(|name| {
            self.is_word(*name) && self.ends_statement(name + 1) && self.is_named_later(*name)
        }) {
            return self.take_until(name);
        }
        let is_name = |end: &usize| self.is_word(*end) && !self.starts(*end, Keyword::With);
        let Some(mut end) = article
            .and_then(|end| self.after_type_word(end))
            .filter(is_name)
        else {
            return;
        };
        while let Some(next) = self.after(end, Keyword::Qualifier).filter(is_name) {
            end = next;
        }
        self.take_until(end);
    }

    pub fn is_named_later(&self, index: usize) -> bool {
        (index + 1..index + MAX_TOKENS_AHEAD).any(|at| self.word_at(at) == self.word_at(index))
    }

    /// Passes what the user is trusted with in `saisir n entier supérieur à 2`.
    fn skip_proviso(&mut self) {
        let first = self.at
            + usize::from(matches!(
                self.sign_at(self.at),
                Some(Sign::Comma | Sign::OpenRound | Sign::Colon)
            ));
        let first = self.after(first, Keyword::Article).unwrap_or(first);
        let describes =
            self.is_type(first) || self.starts_any(first, &[Keyword::Qualifier, Keyword::Proviso]);
        if !describes || self.starts_assignment(first) {
            return;
        }
        let mut end = first;
        while !self.ends_statement(end) {
            let is_code = self.leads(end) || self.starts_plain_statement(end);
            if is_code || self.says(end, Word::Unprovided) {
                return;
            }
            end += 1;
        }
        self.at = end;
    }

    /// `choisir un nombre x` is an input, unless more is said about the choice.
    pub fn chosen(&mut self, start: usize) -> Read<()> {
        self.read(start)?;
        let last = self.at - 1;
        let is_named = self.is_word(last)
            && (self.is_name(last)
                || self.is_named_later(last)
                || self.written(last).chars().count() == 1)
            && !self.is_type(last);
        let is_plain = (start..last)
            .all(|at| !self.starts(at, Keyword::Proviso) && !self.says(at, Word::Random));
        ensure(is_named && is_plain && self.ends_statement(self.at))
    }
}
