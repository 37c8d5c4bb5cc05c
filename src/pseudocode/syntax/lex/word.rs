//! Where a word ends: hyphens may be in it, and a keyword or an arrow glued to it.

use super::{Kind, Lexer, introduces_value, is_in_word, quoted};
use crate::pseudocode::syntax::lexicon::{Keyword, Word};
use crate::source::{fold, starts_loose_accent};

const LONGEST_HYPHENATED: usize = 48;

impl Lexer<'_> {
    pub(super) fn is_loose_accent(&self, text: &str) -> bool {
        self.style.has_loose_accents && starts_loose_accent(text)
    }

    pub(super) fn word(&mut self) {
        let rest = self.rest();
        let ends = |(at, letter): &(usize, char)| {
            !is_in_word(*letter) && !self.is_loose_accent(&rest[*at..])
        };
        let length = rest
            .char_indices()
            .find(ends)
            .map_or(rest.len(), |(at, _)| at);
        // In `xß-b/a`, the German letter is the arrow of a symbol font.
        let arrow = rest[..length].find('ß').filter(|_| {
            self.line_head
                .is_none_or(|head| head + 1 == self.tokens.list.len() && rest.starts_with('ß'))
        });
        let length = arrow
            .filter(|_| self.style.lacks_arrows)
            .map_or(length, |at| if at == 0 { 'ß'.len_utf8() } else { at });
        let length = self.hyphenated(length).unwrap_or(length);
        let after = &rest[length..];
        let is_primed = after
            .strip_prefix(quoted::APOSTROPHES)
            .is_some_and(|after| {
                !after.starts_with(is_in_word)
                    && !self.is_loose_accent(after)
                    && !introduces_value(&fold(&rest[..length]))
            });
        let prime = after.chars().next().filter(|_| is_primed);
        let length = length + prime.map_or(0, char::len_utf8);
        let glued = self
            .glued_keyword(&rest[..length])
            .or_else(|| self.before_glued_keyword(length));
        self.push_word(glued.unwrap_or(length));
    }

    /// The length of a routine's name such as `Tri-Rapide`, given that of its first word.
    fn hyphenated(&mut self, first: usize) -> Option<usize> {
        let rest = self.rest();
        rest[first..]
            .strip_prefix('-')
            .filter(|next| next.starts_with(char::is_alphabetic))?;
        let mut ahead = rest.char_indices().take(LONGEST_HYPHENATED);
        let (length, _) = ahead.find(|(_, letter)| !is_in_word(*letter) && *letter != '-')?;
        let (name, after) = (
            fold(&rest[..length]),
            rest[length..].trim_start_matches(' '),
        );
        let names_routine = self.style.margin.is_some()
            && ((self.line_head.is_none() && first > 1)
                || self.is_keyword(self.last(), &[Keyword::Routine, Keyword::Program]));
        if !after.starts_with('(') || name.ends_with('-') {
            return None;
        }
        if names_routine {
            self.hyphenated.insert(name.clone());
        }
        self.hyphenated.contains(&name).then_some(length)
    }

    /// The length of `de` or `à` when the bound of a `pour` is glued to it, as in `de1à10`.
    fn glued_keyword(&self, word: &str) -> Option<usize> {
        let head = self.tokens.list.get(self.line_head?..)?;
        let before = |back: usize| Some(head.get(head.len().checked_sub(back)?)?.kind);
        let is_bound = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        if let Some(start) = word
            .get(..2)
            .filter(|s| s.eq_ignore_ascii_case(Word::De.house()))
        {
            let in_header = (2..=3).any(|back| self.is_keyword(before(back), &[Keyword::For]));
            return (in_header && is_bound(&word[2..])).then_some(start.len());
        }
        let rest = word.strip_prefix(['a', 'à', 'A', 'À'])?;
        let touches = self.after_last().end as usize == self.at;
        let is_glued = is_bound(rest) || (word.starts_with('à') && !rest.is_empty());
        let in_header = self.is_keyword(Some(head.first()?.kind), &[Keyword::For]);
        (in_header && before(1) == Some(Kind::Number) && is_glued && (touches || is_bound(rest)))
            .then_some(word.len() - rest.len())
    }

    /// The length of the letter in `si a > balors`, where a PDF has lost the space after a formula.
    fn before_glued_keyword(&self, length: usize) -> Option<usize> {
        let (word, after) = self.rest().split_at(length);
        let keyword = if self.is_word(self.head(), Word::TestStart) {
            Keyword::Then
        } else if self.is_word(self.head(), Word::LoopStart) {
            Keyword::Do
        } else {
            return None;
        };
        let letter = word.strip_suffix(keyword.house())?;
        (letter.len() == 1 && after.trim().is_empty() && self.word_numbers.contains_key(letter))
            .then_some(1)
    }
}
