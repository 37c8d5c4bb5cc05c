//! Tells whether a brace opens a list or a block; otherwise it opens a comment.

use super::{Kind, Lexer, Sign, introduces_value, is_blank, is_in_word};
use crate::pseudocode::syntax::lexicon::{Keyword, Starts, Word};
use crate::source::fold;

impl Lexer<'_> {
    pub(super) fn expects_value(&self) -> bool {
        let looks_like_data = || {
            let inside = self.rest()[1..].trim_start_matches(is_blank);
            inside.starts_with(|c: char| c.is_ascii_digit() || "\"'-{}".contains(c))
        };
        match self.last() {
            None => self.style.margin.is_none(),
            Some(Kind::Sign(Sign::Comma)) => {
                !self.brackets.is_empty()
                    || looks_like_data()
                    || self.lists_values() && self.encloses_entry()
            }
            Some(Kind::Sign(Sign::Colon | Sign::Semicolon)) => self.is_inside(Sign::OpenCurly),
            Some(Kind::Sign(
                Sign::Dot
                | Sign::Superscript
                | Sign::Backslash
                | Sign::OpenBlock
                | Sign::CloseBlock,
            )) => false,
            Some(Kind::Sign(sign)) => !sign.closes(),
            Some(Kind::Word(number)) if self.line_head.is_some() => {
                let word = &self.tokens.words[number as usize];
                // `u_{n+1}` must not become `u_`.
                word.ends_with('_')
                    || Keyword::Enumeration.is(word)
                    || Keyword::In.is(word)
                    || (introduces_value(word) && (looks_like_data() || !self.encloses_prose()))
                    || (self.is_keyword(self.last(), &[Keyword::Append, Keyword::Adds])
                        && self.encloses_entry())
            }
            _ => false,
        }
    }

    /// A brace that ends a header or stands under it, as in C, when code follows.
    pub(super) fn opens_block(&self) -> bool {
        use Keyword::*;
        let inside = self.rest()[1..].trim_start_matches(is_blank);
        if !inside.is_empty() {
            // `alors {x ← 1 ; y ← 2}`
            let after_target = inside.trim_start_matches(|c| is_in_word(c) || "[]+-. ".contains(c));
            let is_code = after_target.starts_with(['←', '='])
                || after_target.starts_with("<-")
                || after_target.starts_with(":=");
            return is_code
                && !self.style.has_closers
                && self.line_head.is_some()
                && self.is_keyword(self.last(), &[Then, Else, Do])
                && !self.is_indented_below();
        }
        let head = self
            .line_head
            .or(self.last_head)
            .and_then(|head| self.tokens.list.get(head));
        let head = head.map(|token| token.kind);
        if self.is_keyword(head, &[Record])
            || self.is_keyword(self.last(), &[Record])
            || self.is_keyword(head, &[Types]) && !self.expects_value()
        {
            return true;
        }
        let is_header = self.is_keyword(head, &[If, ElseIf, Else, For, While, Routine])
            || self.is_keyword(self.last(), &[Then, Else, Do])
            || self.is_word(head, Word::Tant);
        let ends_brackets = self.line_head.is_some()
            && self.last() == Some(Kind::Sign(Sign::CloseRound))
            && !self.is_keyword(head, &[Write, Display, Read]);
        let below = self.text[self.line_end..]
            .trim_start()
            .lines()
            .next()
            .unwrap_or_default();
        let first = below
            .split(|letter| !is_in_word(letter))
            .next()
            .unwrap_or_default();
        let is_surely_code =
            below.contains(['←', ';']) || below.contains("<-") || below.starts_with("//");
        let is_code = below.contains(['=', '(', '"'])
            || [
                If, For, While, Repeat, Write, Display, Read, Return, Variables, Integer,
            ]
            .iter()
            .any(|keyword| Starts::of(&fold(first)).includes(*keyword));
        let is_frame = self.is_keyword(head, &[Program, Begin, Repeat, Switch]);
        let starts_code = below.contains(['←', ';'])
            || below.contains("<-")
            || [Write, Display, Read, Variables, Case]
                .iter()
                .any(|keyword| keyword.is(&fold(first)))
                && below.contains(['(', '"', ':']);
        if is_frame && starts_code && !self.style.has_closers && self.ends_with_brace() {
            return true;
        }
        (is_header || ends_brackets)
            && match self.style.has_closers {
                true => is_surely_code && self.line_head.is_some(),
                false => is_surely_code || is_code,
            }
    }

    /// Whether two words follow each other just inside the brace, unlike in `{a, b}`.
    fn encloses_prose(&self) -> bool {
        !self.encloses_entry() && is_prose(&self.rest()[1..], ":")
    }

    /// `{x: a`, on one line or two.
    fn encloses_entry(&self) -> bool {
        let first = self.text[self.at + 1..].trim_start();
        let value = first
            .trim_start_matches(is_in_word)
            .trim_start_matches(is_blank)
            .strip_prefix(':');
        value.is_some_and(|value| {
            !value.starts_with('=') && (!is_prose(value, "") || starts_phrase(value))
        })
    }

    /// Whether the line prints, returns or assigns.
    fn lists_values(&self) -> bool {
        let line = &self.tokens.list[self.line_head.unwrap_or(self.tokens.list.len())..];
        line.iter().take(8).any(|token| match token.kind {
            Kind::Word(word) => introduces_value(&self.tokens.words[word as usize]),
            kind => kind == Kind::Sign(Sign::Arrow),
        })
    }

    /// Under a title, braces more often hold a comment, unless the text ends with one.
    fn ends_with_brace(&self) -> bool {
        self.text.trim_end().ends_with('}')
            || self.is_keyword(self.head(), &[Keyword::Repeat, Keyword::Switch])
    }

    fn is_indented_below(&self) -> bool {
        let mut below = self.text[self.line_end..]
            .lines()
            .take(4)
            .filter(|line| !line.trim().is_empty());
        below
            .next()
            .is_some_and(|line| self.style.margin.unwrap_or_default().measure(line).1 > self.indent)
    }
}

/// Whether a text starts with two words, or with one before an apostrophe, one of `signs` or nothing.
fn is_prose(text: &str, signs: &str) -> bool {
    let text = text.trim_start_matches(is_blank);
    let rest = text
        .trim_start_matches(is_in_word)
        .trim_start_matches(is_blank);
    let second = &rest[..rest.len() - rest.trim_start_matches(is_in_word).len()];
    let is_quoted = rest.len() == text.len() && !rest.is_empty()
        || text.starts_with(|c: char| c.is_ascii_digit());
    let is_article = Word::ProseStart.is(text.split(is_blank).next().unwrap_or_default());
    !is_quoted
        && (rest.is_empty()
            || rest.starts_with(|c: char| "'’".contains(c) || signs.contains(c))
            || rest.starts_with(char::is_alphabetic)
                && (is_article
                    || !(Word::Operation.is(second) || signs.is_empty() && Word::Link.is(second))))
}

/// `non a`, `si a > 0 alors` or `longueur de T`.
fn starts_phrase(value: &str) -> bool {
    use Keyword::*;
    let word = fold(
        value
            .trim_start()
            .split(|letter| !is_in_word(letter))
            .next()
            .unwrap_or_default(),
    );
    !Word::ProseStart.is(&word)
        && [Not, If, LengthOf, RootOf, EmptyList, EmptyText]
            .iter()
            .any(|keyword| Starts::of(&word).includes(*keyword))
}
