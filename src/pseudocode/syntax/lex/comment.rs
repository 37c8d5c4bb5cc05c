//! Comments, told apart from the division, list or block that starts with the same sign.

use super::quoted::APOSTROPHES;
use super::{Kind, Lexer, Sign, is_blank};
use crate::pseudocode::syntax::lexicon::{Keyword, Starts, Word};
use crate::pseudocode::syntax::tree::Comment;
use crate::source::{Span, fold};

const LOOK_AHEAD: usize = 80;
const LONGEST_MARKS: usize = 24;
const DOCSTRING: &str = "\"\"\"";
const ENCLOSED: [(&str, &str); 4] = [
    ("/*", "*/"),
    ("(*", "*)"),
    ("{", "}"),
    (DOCSTRING, DOCSTRING),
];
const TO_LINE_END: [&str; 4] = ["//", "#", "▷", "⊲"];
const WHOLE_LINE: [&str; 4] = ["--", "%", "\\\\", "\\ "];

/// Whether a folded word goes on with the calculation before it.
fn is_link(word: &str) -> bool {
    use Keyword::*;
    let links = [
        And, Or, Then, Do, Is, IsNot, Equal, NotEqual, Else, End, To, Step, If, AndThen,
    ];
    links
        .iter()
        .any(|keyword| Starts::of(word).includes(*keyword))
        || Word::Operation.is(word)
}

impl Lexer<'_> {
    /// Skips a comment that starts its line with what would be a word or a text.
    pub(super) fn worded_comment(&mut self) -> bool {
        if self.line_head.is_some() || self.style.margin.is_none() {
            return false;
        }
        let remark = self
            .rest()
            .strip_prefix(Word::Remark.house())
            .and_then(|rest| rest.strip_prefix(is_blank));
        let is_remark = remark.is_some_and(|words| {
            words.starts_with(char::is_alphabetic)
                && !words
                    .split(is_blank)
                    .next()
                    .is_some_and(|word| Starts::of(&fold(word)).includes(Keyword::Becomes))
        });
        (is_remark || self.rest().starts_with(DOCSTRING)) && self.comment()
    }

    /// Skips the comment that starts here, if there is one.
    pub(super) fn comment(&mut self) -> bool {
        let rest = self.rest();
        let starts = |mark: &&str| rest.starts_with(mark);
        if let Some((opening, closing)) = ENCLOSED.into_iter().find(|(mark, _)| starts(mark)) {
            if opening == "{" && (self.expects_value() || self.opens_block()) {
                return false;
            }
            self.enclosed(opening, closing);
            return true;
        }
        let whole_line = WHOLE_LINE
            .into_iter()
            .chain([Word::Remark.house()])
            .filter(|_| self.line_head.is_none());

        let dashes = self.dashes_start_prose().then_some("--");
        let mut marks = TO_LINE_END
            .into_iter()
            .chain(whole_line)
            .chain(dashes)
            .chain(self.mark_before_prose());
        let Some(mark) = marks.find(starts) else {
            return false;
        };
        let inside = Span::new(self.at + mark.len(), self.line_end);
        if matches!(mark, "//" | "#") && self.follows_value() {
            let in_brackets = !self.brackets.is_empty() && self.at < self.last_closer;
            let follows_bracket = matches!(self.last(), Some(Kind::Sign(sign)) if sign.closes());
            if mark == "//"
                && (in_brackets
                    || self.style.margin.is_none()
                    || self.style.slashes_divide && follows_bracket)
            {
                return false;
            }
            self.tokens.slashes.push((self.after_last().end, inside));
        }
        self.keep(inside, self.line_end);
        true
    }

    /// `x ← 0 -- le total`, unlike `a -- b` and `i--`.
    fn dashes_start_prose(&self) -> bool {
        let Some(after) = self.rest().strip_prefix("-- ") else {
            return false;
        };
        let word = after.chars().take(3).take_while(|c| c.is_alphabetic());
        let is_apart = (self.after_last().end as usize) < self.at;
        is_apart
            && word.count() > 1
            && (self.follows_value()
                || matches!(self.last(), Some(Kind::Sign(Sign::Colon | Sign::Semicolon))))
            && self.brackets.is_empty()
    }

    /// Skips `' un commentaire`, as in Basic: a quote that nothing closes, where no text can stand.
    pub(super) fn basic_comment(&mut self, quote: char) -> bool {
        let head = self.head();
        let is_assignment = |head: usize| {
            self.tokens.list.get(head + 1).is_some_and(|sign| {
                matches!(
                    sign.kind,
                    Kind::Sign(Sign::Arrow | Sign::Equal | Sign::Less)
                )
            })
        };
        let follows_number = matches!(
            self.last(),
            Some(Kind::Number | Kind::Sign(Sign::CloseRound | Sign::CloseSquare))
        );
        let is_comment = match self.line_head {
            None => self.style.margin.is_some() && self.brackets.is_empty(),
            Some(first) => {
                is_assignment(first)
                    && !self.is_keyword(head, &[Keyword::Write, Keyword::Display])
                    && follows_number
                    && (self.after_last().end as usize) < self.at
            }
        };
        if is_comment && APOSTROPHES.contains(&quote) {
            self.keep(
                Span::new(self.at + quote.len_utf8(), self.line_end),
                self.line_end,
            );
            return true;
        }
        false
    }

    /// `x ← 0   % le total` or `x ← 0 \\ le total`, unlike `a % b`: the mark, if words follow it.
    fn mark_before_prose(&self) -> Option<&'static str> {
        let mark = ["%", "\\\\"]
            .into_iter()
            .find(|mark| self.rest().starts_with(mark))?;
        let after = &self.rest()[mark.len()..];
        let mut words = after[..after.floor_char_boundary(LOOK_AHEAD)].split_whitespace();
        let is_bare = |word: &str| {
            word.chars()
                .all(|letter| letter.is_alphabetic() || "'’".contains(letter))
        };

        let is_new = |word: &str| {
            word.len() > 1
                && is_bare(word)
                && (Word::ProseStart.is(word) || !self.word_numbers.contains_key(word))
        };
        let is_prose = |word: &str| word.starts_with(char::is_alphabetic) && !is_link(&fold(word));
        let follows_keyword =
            self.is_keyword(self.last(), &[Keyword::Then, Keyword::Else, Keyword::Do]);
        let is_apart = self.after_last().end as usize + 1 < self.at;
        let has_words = match mark {
            "%" => {
                is_apart && words.next().is_some_and(is_new) && words.next().is_some_and(is_prose)
            }
            _ => words.next().is_some_and(is_new),
        };
        (follows_keyword || has_words).then_some(mark)
    }

    /// `si x # 0 alors` or `(x # y)`, where the sign is a `≠`.
    pub(super) fn sees_hash_in_test(&self) -> bool {
        let Some(after) = (self.rest().strip_prefix('#')).filter(|_| self.follows_value()) else {
            return false;
        };
        let after = &after[..after.floor_char_boundary(LOOK_AHEAD)];
        if self.is_inside(Sign::OpenRound)
            && after.matches(')').count() > after.matches('(').count()
        {
            return true;
        }
        let words: Vec<&str> = after.split_whitespace().collect();
        let ends_header = |word: &&str| Word::HeaderEnd.is(&fold(word));
        let is_value = |word: &&str| {
            !word.starts_with(char::is_alphabetic) || self.word_numbers.contains_key(word)
        };
        let is_short = after.len() < LONGEST_MARKS
            && matches!(words.as_slice(), [_, last] if ends_header(last));
        let is_bare = || {
            let line = self.tokens.list[self.line_head.unwrap_or(0)..]
                .iter()
                .rev()
                .take(LOOK_AHEAD);
            line.take_while(|token| {
                !self.is_keyword(Some(token.kind), &[Keyword::And, Keyword::Or])
            })
            .all(|token| {
                !matches!(token.kind, Kind::Sign(sign) if sign.compares())
                    && !self.is_keyword(Some(token.kind), &[Keyword::Then, Keyword::Do])
            })
        };
        (is_short
            || words.first().is_some_and(is_value)
                && words.iter().skip(1).any(ends_header)
                && is_bare())
            && !self.is_keyword(self.last(), &[Keyword::Then, Keyword::Do])
            && (self.is_word(self.head(), Word::TestStart)
                || self.is_word(self.head(), Word::WhileStart))
    }

    /// Skips the marks that a correction gives to a line: `(0,25 pt)`, `2 pts`.
    pub(super) fn marks(&mut self) -> bool {
        let rest = self.rest();
        if rest.len() > LONGEST_MARKS
            || !(self.follows_value() || self.last() == Some(Kind::Sign(Sign::Semicolon)))
            || self.after_last().end as usize == self.at
        {
            return false;
        }
        let inside = rest
            .trim_end()
            .trim_start_matches('(')
            .trim_end_matches(')')
            .trim();
        let unit = inside.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
        let are_marks =
            inside.starts_with(|c: char| c.is_ascii_digit()) && Word::Marks.is(unit.trim_start());
        // `ajouter 2 points` keeps its number.
        let follows_operator = matches!(
            self.tokens.list.iter().nth_back(1).map(|token| token.kind),
            Some(Kind::Sign(_))
        );
        let awaits_value = matches!(self.last(), Some(Kind::Word(_)))
            && !follows_operator
            && !rest.starts_with('(')
            && !self.is_keyword(self.last(), &[Keyword::Then, Keyword::Else, Keyword::Do]);
        let is_printed = self.is_keyword(
            self.last(),
            &[Keyword::Write, Keyword::Display, Keyword::Return],
        ) || matches!(self.last(), Some(Kind::Text(_))) && !rest.starts_with('(');
        if !are_marks || awaits_value || is_printed {
            return false;
        }
        self.keep(Span::new(self.at, self.line_end), self.line_end);
        true
    }

    fn enclosed(&mut self, opening: &str, closing: &str) {
        let start = self.at + opening.len();
        let (inside, end) = match self.text[start..].find(closing) {
            Some(length) => (start + length, start + length + closing.len()),
            None => {
                self.tokens.unclosed_comment = Some(Span::new(self.at, start));
                (self.text.len(), self.text.len())
            }
        };
        self.keep(Span::new(start, inside), end);
        if end > self.line_end {
            self.leave_line();
            self.enter_line();
        }
    }

    fn keep(&mut self, inside: Span, end: usize) {
        let text = self.text[inside.start as usize..inside.end as usize].trim();
        let (span, text) = (Span::new(self.at, end), text.to_owned());
        self.tokens.comments.push(Comment { span, text });
        self.at = end;
    }
}
