//! One token, or the few that spell a keyword.

use super::*;

impl<'a> Look<'a> {
    pub fn token(&self, index: usize) -> Token {
        self.tokens.list[index.min(self.tokens.list.len() - 1)]
    }

    pub fn written(&self, index: usize) -> &'a str {
        self.source.slice(self.token(index).span)
    }

    /// Folded.
    pub fn word_at(&self, index: usize) -> Option<&'a str> {
        match self.token(index).kind {
            Kind::Word(number) => Some(&self.tokens.words[number as usize]),
            _ => None,
        }
    }

    /// None unless the word at `index` may start a keyword.
    pub fn keyword_starts(&self, index: usize) -> Option<Starts> {
        match self.token(index).kind {
            Kind::Word(number) => {
                Some(self.tokens.starts[number as usize]).filter(|starts| starts.any())
            }
            _ => None,
        }
    }

    pub fn sign_at(&self, index: usize) -> Option<Sign> {
        match self.token(index).kind {
            Kind::Sign(sign) => Some(sign),
            _ => None,
        }
    }

    fn first_name(&self, index: usize) -> Option<&'a Name> {
        match self.token(index).kind {
            Kind::Word(number) => Some(&self.tokens.names[number as usize]),
            _ => None,
        }
    }

    pub fn key_at(&self, index: usize) -> Option<&'a Key> {
        Some(&self.first_name(index)?.key)
    }

    pub fn name_at(&self, index: usize) -> Option<Name> {
        let span = self.token(index).span;
        Some(Name {
            span,
            ..self.first_name(index)?.clone()
        })
    }

    pub fn is_word(&self, index: usize) -> bool {
        matches!(self.token(index).kind, Kind::Word(_))
    }

    pub fn is_number(&self, index: usize) -> bool {
        Kind::Number == self.token(index).kind
    }

    pub fn is_text(&self, index: usize) -> bool {
        matches!(self.token(index).kind, Kind::Text(..))
    }

    pub fn is_sign(&self, index: usize, sign: Sign) -> bool {
        self.token(index).kind == Kind::Sign(sign)
    }

    pub fn says(&self, index: usize, wanted: Word) -> bool {
        self.word_at(index).is_some_and(|word| wanted.is(word))
    }

    /// Whether nothing separates this token from the one before.
    pub fn touches(&self, index: usize) -> bool {
        index > 0 && self.token(index - 1).span.end == self.token(index).span.start
    }

    pub fn ends_line(&self, index: usize) -> bool {
        matches!(self.token(index).kind, Kind::Line(_) | Kind::End)
    }

    pub fn ends_statement(&self, index: usize) -> bool {
        self.ends_line(index) || self.is_sign(index, Sign::Semicolon)
    }

    /// The first index, from `start` on, that ends a line.
    pub fn line_end(&self, start: usize) -> usize {
        (start..).find(|at| self.ends_line(*at)).unwrap_or(start)
    }

    /// `index`, or the next one if this sign stands there.
    pub fn past(&self, index: usize, sign: Sign) -> usize {
        index + usize::from(self.is_sign(index, sign))
    }

    /// The indices up to the end of the statement; `reach` keeps the time linear.
    pub fn ahead(&self, from: usize, reach: usize) -> impl Iterator<Item = usize> {
        (from..from + reach).take_while(|index| !self.ends_statement(*index))
    }

    /// The index after the brackets that open at `index`, if they close.
    pub fn after_group(&self, index: usize) -> Option<usize> {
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
        let is_step = self.says(index - 1, Word::Pas) && !self.ends_statement(index + 1);
        let goes_on =
            || self.infix_at(index + 1).is_some() || self.is_sign(index + 1, Sign::OpenSquare);
        let is_value =
            || self.says(index - 1, Word::Valeur) && self.is_variable(index) && goes_on();
        self.says(index, Word::De)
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
    pub fn after(&self, index: usize, keyword: Keyword) -> Option<usize> {
        if !self.keyword_starts(index)?.includes(keyword) {
            return None;
        }
        let phrases = keyword.phrases().iter();
        phrases
            .filter_map(|phrase| self.after_phrase(index, phrase))
            .max()
    }

    /// The keyword with the longest spelling at `index`, the first on a tie, and the index after.
    pub fn longest(&self, index: usize, among: &[Keyword]) -> Option<(Keyword, usize)> {
        self.keyword_starts(index)?;
        let found = |keyword: &Keyword| Some((*keyword, self.after(index, *keyword)?));
        among
            .iter()
            .rev()
            .filter_map(found)
            .max_by_key(|(_, end)| *end)
    }

    /// The index after the longest of these keywords.
    pub fn after_any(&self, index: usize, among: &[Keyword]) -> Option<usize> {
        Some(self.longest(index, among)?.1)
    }

    pub fn starts(&self, index: usize, keyword: Keyword) -> bool {
        self.after(index, keyword).is_some()
    }

    pub fn starts_any(&self, index: usize, among: &[Keyword]) -> bool {
        among.iter().any(|keyword| self.starts(index, *keyword))
    }

    /// Whether something ends there, and its statement with it.
    pub fn is_last(&self, end: Option<usize>) -> bool {
        end.is_some_and(|end| self.ends_statement(end))
    }
}
