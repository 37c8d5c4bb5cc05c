//! Tells Python from the pseudocode that borrows a few of its words.

use super::*;

impl Look<'_> {
    /// Its first word of Python, if no line has an arrow or a keyword of another language.
    pub fn python(&self) -> Option<Span> {
        let is_marked = |line: &usize| {
            let ends_with_colon = || self.is_sign(self.line_end(*line) - 1, Sign::Colon);
            Word::PythonLine.is(self.written(*line))
                && !self.is_variable(*line)
                && !self.is_routine(*line)
                && (self.is_sign(line + 1, Sign::OpenRound)
                    || !self.leads(*line)
                    || ends_with_colon())
        };
        let is_foreign = |line| {
            self.leads(line)
                && !Word::PythonLine.is(self.written(line))
                && !Word::PythonOther.is(self.written(line))
        };
        let Arrows {
            has_short,
            has_other,
            ..
        } = self.conventions.arrows;
        let first = self
            .lines()
            .take_while(|_| !has_short && !has_other)
            .find(is_marked)?;
        (!self.lines().any(is_foreign)).then(|| self.token(first).span)
    }
}
