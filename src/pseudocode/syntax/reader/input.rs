//! What follows `lire`, and `x ← lire()`.

use super::operand::Commas;
use super::{Read, Reader};
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, Name, StatementKind};

const MAX_TOKENS_AHEAD: usize = 60;

impl Reader<'_> {
    pub(super) fn read(&mut self, start: usize) -> Read<()> {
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
                    !self.sorts.is_array(&name) && !self.habits.round_arrays.contains(&name.key)
                })
                && !self.name_at(self.at + 2).is_some_and(|name| {
                    self.assigned.contains(&name.key) || self.sorts.is_simple(&name)
                })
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

    pub(super) fn emit_read(
        &mut self,
        start: usize,
        values: Vec<Expr>,
        targets: Vec<Expr>,
        file: Option<Name>,
    ) {
        if !values.is_empty() {
            self.emit_statement(
                start,
                StatementKind::Write {
                    values,
                    ends_line: true,
                },
            );
        }
        self.emit_statement(start, StatementKind::Read { targets, file });
    }

    /// `lire()` or `entier(lire("invite"))` as the whole of a value: gives the prompt.
    pub(super) fn reading_call(&mut self) -> Read<Vec<Expr>> {
        let start = self.at;
        let converts = self
            .longest(start, &[Keyword::Integer, Keyword::Real])
            .is_some()
            && self.sign_at(start + 1) == Some(Sign::OpenRound);
        self.at += if converts { 2 } else { 0 };
        let is_known = self.is_routine(self.at) || self.is_variable(self.at);
        if let Some((_, end)) = self.longest(self.at, &[Keyword::Entered, Keyword::Read])
            && !is_known
            && !converts
            && self.ends_statement(end)
            && (end > self.at + 1 || self.after(self.at, Keyword::Read).is_some())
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
            && matches!(self.token(end).kind, Kind::Text(_))
        {
            self.take_until(end);
            return Ok(vec![self.operand()?]);
        }
        let is_asked = self.word_at(self.at) == Some("donnee")
            && matches!(self.token(self.at + 2).kind, Kind::Text(_));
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
        let is_definite = matches!(self.word_at(self.at), Some("le" | "la" | "les"))
            || self.word_at(self.at) == Some("l")
                && self.sign_at(self.at + 1) == Some(Sign::Apostrophe);
        let article = match is_definite {
            true => {
                Some(self.at + 1 + usize::from(self.sign_at(self.at + 1) == Some(Sign::Apostrophe)))
            }
            false => self.after(self.at, Keyword::Article),
        };
        // In `demander un nombre`, that word is the variable.
        if let Some(name) = article.filter(|name| {
            self.word_at(*name).is_some()
                && self.ends_statement(name + 1)
                && self.is_named_later(*name)
        }) {
            return self.take_until(name);
        }
        let is_name =
            |end: &usize| self.word_at(*end).is_some() && self.after(*end, Keyword::With).is_none();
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

    fn is_named_later(&self, index: usize) -> bool {
        (index + 1..index + MAX_TOKENS_AHEAD).any(|at| self.word_at(at) == self.word_at(index))
    }
}
