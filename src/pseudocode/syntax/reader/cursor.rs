//! Moving over the tokens, and recognising keywords among them.

use super::{Read, Reader};
use crate::pseudocode::syntax::fault::{Fault, quote};
use crate::pseudocode::syntax::lexer::{Kind, Sign, Token};
use crate::pseudocode::syntax::spelling::{Keyword, Starts, words_covered};
use crate::pseudocode::syntax::tree::Name;
use crate::source::Span;

impl<'a> Reader<'a> {
    pub(super) fn token(&self, index: usize) -> Token {
        self.tokens.list[index.min(self.tokens.list.len() - 1)]
    }

    pub(super) fn kind(&self) -> Kind {
        self.token(self.at).kind
    }

    pub(super) fn span(&self) -> Span {
        self.token(self.at).span
    }

    /// From the token at `start` to the last one taken.
    pub(super) fn since(&self, start: usize) -> Span {
        let last = self.at.saturating_sub(1).max(start);
        self.token(start).span.to(self.token(last).span)
    }

    pub(super) fn written(&self, index: usize) -> &'a str {
        self.source.slice(self.token(index).span)
    }

    /// Folded.
    pub(super) fn word_at(&self, index: usize) -> Option<&'a str> {
        match self.token(index).kind {
            Kind::Word(number) => Some(&self.tokens.words[number as usize]),
            _ => None,
        }
    }

    /// None unless the word at `index` may start a keyword.
    pub(super) fn keyword_starts(&self, index: usize) -> Option<Starts> {
        match self.token(index).kind {
            Kind::Word(number) => {
                Some(self.tokens.starts[number as usize]).filter(|starts| starts.any())
            }
            _ => None,
        }
    }

    pub(super) fn sign_at(&self, index: usize) -> Option<Sign> {
        match self.token(index).kind {
            Kind::Sign(sign) => Some(sign),
            _ => None,
        }
    }

    /// Whether nothing separates this token from the one before.
    pub(super) fn touches(&self, index: usize) -> bool {
        index > 0 && self.token(index - 1).span.end == self.token(index).span.start
    }

    pub(super) fn ends_line(&self, index: usize) -> bool {
        matches!(self.token(index).kind, Kind::Line(_) | Kind::End)
    }

    pub(super) fn ends_statement(&self, index: usize) -> bool {
        self.ends_line(index) || self.sign_at(index) == Some(Sign::Semicolon)
    }

    pub(super) fn sees_sign(&self, sign: Sign) -> bool {
        self.kind() == Kind::Sign(sign)
    }

    pub(super) fn take_sign(&mut self, sign: Sign) -> bool {
        let found = self.sees_sign(sign);
        self.at += usize::from(found);
        found
    }

    /// Passes the end of a line; says whether there was one.
    pub(super) fn take_line(&mut self) -> bool {
        let Kind::Line(indent) = self.kind() else {
            return false;
        };
        self.at += 1;
        self.indent = indent;
        true
    }

    /// The first index, from `start` on, that ends a line.
    pub(super) fn line_end(&self, start: usize) -> usize {
        (start..).find(|at| self.ends_line(*at)).unwrap_or(start)
    }

    pub(super) fn skip_line(&mut self) {
        self.at = self.line_end(self.at);
    }

    /// The index after the brackets that open at `index`, if they close.
    pub(super) fn after_group(&self, index: usize) -> Option<usize> {
        self.tokens.closers.get(&index).map(|closer| closer + 1)
    }

    /// In `x prend la valeur dé + 1`, the last word of a spelling is a variable.
    fn is_variable_de(&self, index: usize) -> bool {
        let is_operator = matches!(
            self.sign_at(index + 1),
            Some(
                Sign::Plus
                    | Sign::Times
                    | Sign::Slash
                    | Sign::Power
                    | Sign::Comma
                    | Sign::CloseRound
            )
        );
        let is_step = self.word_at(index - 1) == Some("pas") && !self.ends_statement(index + 1);
        let goes_on = || {
            self.infix_at(index + 1).is_some() || self.sign_at(index + 1) == Some(Sign::OpenSquare)
        };
        let is_value =
            || self.word_at(index - 1) == Some("valeur") && self.is_variable(index) && goes_on();
        self.word_at(index) == Some("de")
            && (is_value()
                || !self.written(index).is_ascii()
                || self.ends_statement(index + 1)
                || (is_operator && !is_step))
    }

    fn after_phrase(&self, mut index: usize, mut phrase: &[String]) -> Option<usize> {
        let is_long = phrase.len() > 1;
        loop {
            phrase = &phrase[words_covered(self.word_at(index)?, phrase)?..];
            index += 1;
            let sign = self.sign_at(index);
            if phrase.is_empty() && is_long && self.is_variable_de(index - 1) {
                return None;
            }
            if phrase.is_empty() {
                return Some(index + usize::from(sign == Some(Sign::Apostrophe)));
            }
            let is_hyphen = sign == Some(Sign::Minus) && self.touches(index);
            let is_slash = sign == Some(Sign::Slash) && Keyword::OutputHeading.is(&phrase[0]);
            index += usize::from(is_hyphen || is_slash || sign == Some(Sign::Apostrophe));
        }
    }

    /// The index after the longest spelling of `keyword` that starts at `index`.
    pub(super) fn after(&self, index: usize, keyword: Keyword) -> Option<usize> {
        if !self.keyword_starts(index)?.includes(keyword) {
            return None;
        }
        let phrases = keyword.phrases().iter();
        phrases
            .filter_map(|phrase| self.after_phrase(index, phrase))
            .max()
    }

    /// The keyword with the longest spelling at `index`, the first on a tie, and the index after.
    pub(super) fn longest(&self, index: usize, among: &[Keyword]) -> Option<(Keyword, usize)> {
        self.keyword_starts(index)?;
        let found = |keyword: &Keyword| Some((*keyword, self.after(index, *keyword)?));
        among
            .iter()
            .rev()
            .filter_map(found)
            .max_by_key(|(_, end)| *end)
    }

    pub(super) fn sees(&self, keyword: Keyword) -> bool {
        self.after(self.at, keyword).is_some()
    }

    /// Takes the tokens before `end` as a keyword.
    pub(super) fn take_until(&mut self, end: usize) {
        let start = std::mem::replace(&mut self.at, end);
        self.keywords.push(self.since(start));
    }

    pub(super) fn take(&mut self, keyword: Keyword) -> bool {
        let end = self.after(self.at, keyword);
        end.map(|end| self.take_until(end)).is_some()
    }

    pub(super) fn expect(&mut self, keyword: Keyword) -> Read<()> {
        match self.take(keyword) {
            true => Ok(()),
            false => Err(self.expected(&format!("« {} »", keyword.house()))),
        }
    }

    pub(super) fn name_at(&self, index: usize) -> Option<Name> {
        self.word_at(index)?;
        Some(Name::new(self.written(index), self.token(index).span))
    }

    pub(super) fn name(&mut self, what: &str) -> Read<Name> {
        let name = self.name_at(self.at).ok_or_else(|| self.expected(what))?;
        self.at += 1;
        Ok(name)
    }

    /// Tries a reading, and takes nothing if it fails.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        let before = (self.at, self.indent, self.starts_line);
        let (keywords, clauses) = (self.keywords.len(), self.clauses.len());
        read(self).inspect_err(|_| {
            (self.at, self.indent, self.starts_line) = before;
            self.keywords.truncate(keywords);
            self.clauses.truncate(clauses);
        })
    }

    pub(super) fn quoted(&self, span: Span) -> String {
        quote(self.source, span)
    }

    pub(super) fn expected(&self, what: &str) -> Fault {
        if let Some(fault) = self.unreadable_token() {
            return fault;
        }
        let title = if !self.ends_line(self.at) {
            format!("il faut {what} à la place de {}", self.quoted(self.span()))
        } else if self.at == 0 || self.ends_line(self.at - 1) {
            format!("il manque {what}")
        } else {
            let last = self.quoted(self.token(self.at - 1).span);
            format!("il manque {what} après {last}")
        };
        let fault = Fault::error(self.span(), title);
        match self.slip() {
            Some(hint) => fault.hint(hint),
            None => fault,
        }
    }
}
