//! Moving over the tokens, and recognising keywords among them.

use super::*;

impl<'a> Reader<'a> {
    pub fn kind(&self) -> Kind {
        self.token(self.at).kind
    }

    pub fn span(&self) -> Span {
        self.token(self.at).span
    }

    /// From the token at `start` to the last one taken.
    pub fn since(&self, start: usize) -> Span {
        let last = self.at.saturating_sub(1).max(start);
        self.token(start).span.to(self.token(last).span)
    }

    pub fn sees_sign(&self, sign: Sign) -> bool {
        self.kind() == Kind::Sign(sign)
    }

    pub fn take_sign(&mut self, sign: Sign) -> bool {
        let found = self.sees_sign(sign);
        self.at += usize::from(found);
        found
    }

    /// Passes the end of a line; says whether there was one.
    pub fn take_line(&mut self) -> bool {
        let Kind::Line(indent) = self.kind() else {
            return false;
        };
        self.at += 1;
        self.indent = indent;
        true
    }

    pub fn skip_line(&mut self) {
        self.at = self.line_end(self.at);
    }

    pub fn sees(&self, keyword: Keyword) -> bool {
        self.starts(self.at, keyword)
    }

    /// Takes the tokens before `end` as a keyword.
    pub fn take_until(&mut self, end: usize) {
        let start = std::mem::replace(&mut self.at, end);
        self.out.keywords.push(self.since(start));
    }

    pub fn take(&mut self, keyword: Keyword) -> bool {
        self.take_if(self.after(self.at, keyword), |_, _| true)
    }

    /// Takes the tokens before `end` as a keyword, if there are some and what follows fits.
    pub fn take_if(&mut self, end: Option<usize>, fits: impl FnOnce(&Self, usize) -> bool) -> bool {
        let end = end.filter(|end| fits(self, *end));
        end.map(|end| self.take_until(end)).is_some()
    }

    pub fn take_word(&mut self, word: Word) -> bool {
        self.take_if(Some(self.at + 1), |reader, _| reader.says(reader.at, word))
    }

    pub fn expect(&mut self, keyword: Keyword) -> Read<()> {
        match self.take(keyword) {
            true => Ok(()),
            false => Err(self.expected(&format!("« {} »", keyword.house()))),
        }
    }

    pub fn name(&mut self, what: &str) -> Read<Name> {
        let name = self.name_at(self.at).ok_or_else(|| self.expected(what))?;
        self.at += 1;
        Ok(name)
    }

    /// Tries a reading. If it fails, it leaves nothing behind: no position, clause, fact or warning.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        let place = (self.at, self.indent, self.starts_line);
        let context = (self.within, self.above, self.frame);
        let (facts, written) = (self.learnt.mark(), self.out.mark());
        read(self).inspect_err(|_| {
            (self.at, self.indent, self.starts_line) = place;
            (self.within, self.look.above, self.frame) = context;
            self.learnt.rewind(facts);
            self.out.rewind(written);
        })
    }

    pub fn quoted(&self, span: Span) -> String {
        quote(self.source, span)
    }

    pub fn expected(&self, what: &str) -> Fault {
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
            Some(hint)
                if self.sees_sign(Sign::Greater) && self.is_sign(self.at - 1, Sign::Equal) =>
            {
                fault
                    .hint(hint)
                    .fix(self.token(self.at - 1).span.to(self.span()), ">=")
            }
            Some(hint) => fault.hint(hint),
            None => fault,
        }
    }
}
