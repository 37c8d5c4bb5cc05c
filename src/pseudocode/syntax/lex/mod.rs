//! Text turned into tokens. Pasted text is cleaned here, by skipping, so spans never move.

mod brace;
mod comment;

mod token;
mod word;

use std::collections::HashSet;

use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

pub use token::{Kind, Token, Tokens};

use super::clean::{Style, is_blank, quoted};
use super::fault::MAX_TOKENS;
use super::lexicon::{EXPONENTS, Keyword, SUPERSCRIPTS, Sign, Starts, Word};
use super::tree::Name;
use crate::source::{Span, fold};

pub fn program(text: &str, style: Style) -> Tokens {
    Lexer::new(text, 0, style).run()
}

/// The tokens of a piece of `text` that holds one expression.
pub fn expression(text: &str, piece: Span) -> Tokens {
    let text = text.get(..piece.end as usize).unwrap_or(text);
    Lexer::new(text, piece.start as usize, Style::default()).run()
}

fn is_in_word(letter: char) -> bool {
    let excluded = || SUPERSCRIPTS.contains(letter) || "ʼˆ\u{338}".contains(letter);
    letter.is_ascii_alphanumeric()
        || letter == '_'
        || (!letter.is_ascii()
            && (letter.is_alphanumeric() || is_combining_mark(letter) || letter == '°')
            && !excluded())
}

#[derive(Default)]
struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line_end: usize,
    style: Style,
    indent: u32,
    /// The index of the line's first token, once it has one.
    line_head: Option<usize>,
    /// That of the last line with a token.
    last_head: Option<usize>,
    has_doubled_quotes: bool,
    /// Where the line's last closing bracket is.
    last_closer: usize,
    /// The indices of the brackets still open.
    brackets: Vec<usize>,
    word_numbers: FxHashMap<&'a str, u32>,
    hyphenated: HashSet<String>,
    tokens: Tokens,
}

impl<'a> Lexer<'a> {
    fn new(text: &'a str, at: usize, style: Style) -> Self {
        Self {
            text,
            at,
            line_end: at,
            style,
            ..Self::default()
        }
    }

    fn run(mut self) -> Tokens {
        while self.at < self.text.len() && self.tokens.overflow.is_none() {
            self.enter_line();
            let (start, indent) = self.style.margin.unwrap_or_default().measure(self.rest());
            if self.style.margin.is_some() {
                (self.at, self.indent) = (self.at + start, indent);
            }
            while let Some(letter) = self.rest().chars().next() {
                if self.tokens.list.len() + self.tokens.comments.len() >= MAX_TOKENS {
                    self.tokens.overflow = Some(Span::new(self.at, self.at + letter.len_utf8()));
                    break;
                }
                self.token(letter);
            }
            self.leave_line();
            self.at = self.line_end + 1;
        }
        let span = self.after_last();
        self.tokens.list.push(Token {
            kind: Kind::End,
            span,
        });
        self.tokens
    }

    fn enter_line(&mut self) {
        let ahead = &self.text[self.at..];
        self.line_end = self.at + ahead.find('\n').unwrap_or(ahead.len());
        self.last_closer = self.at + self.rest().rfind([')', ']']).unwrap_or(0);
    }

    fn leave_line(&mut self) {
        if self.last() == Some(Kind::Sign(Sign::Dot)) {
            self.tokens.list.pop();
            if matches!(self.last(), Some(Kind::Line(_))) {
                self.tokens.list.pop();
            }
        }
        // A bracket left open by mistake must not reach far.
        let goes_on = || self.text[self.line_end..].trim_start().starts_with(')');
        if self.follows_value() && self.is_inside(Sign::OpenRound) && !goes_on() {
            self.brackets.clear();
        }
        self.last_head = self.line_head.take().or(self.last_head);
    }

    /// What is left of the line.
    fn rest(&self) -> &'a str {
        &self.text[self.at..self.line_end]
    }

    fn last(&self) -> Option<Kind> {
        self.tokens.list.last().map(|token| token.kind)
    }

    /// The first token of the current line.
    fn head(&self) -> Option<Kind> {
        self.tokens
            .list
            .get(self.line_head?)
            .map(|token| token.kind)
    }

    fn after_last(&self) -> Span {
        let end = self.tokens.list.last().map_or(0, |token| token.span.end);
        Span { start: end, end }
    }

    fn is_keyword(&self, kind: Option<Kind>, keywords: &[Keyword]) -> bool {
        let Some(Kind::Word(number)) = kind else {
            return false;
        };
        let word = &self.tokens.words[number as usize];
        keywords.iter().any(|keyword| keyword.is(word))
    }

    fn is_word(&self, kind: Option<Kind>, wanted: Word) -> bool {
        matches!(kind, Some(Kind::Word(number)) if wanted.is(&self.tokens.words[number as usize]))
    }

    fn follows_value(&self) -> bool {
        self.line_head.is_some()
            && match self.last() {
                Some(Kind::Sign(sign)) => sign.closes() || sign == Sign::Superscript,
                last => matches!(last, Some(Kind::Word(_) | Kind::Number | Kind::Text(_))),
            }
    }

    fn push(&mut self, kind: Kind, length: usize) {
        if self.line_head.is_none() {
            let (kind, span) = (Kind::Line(self.indent), self.after_last());
            self.tokens.list.push(Token { kind, span });
            self.line_head = Some(self.tokens.list.len());
        }
        let span = Span::new(self.at, self.at + length);
        self.tokens.list.push(Token { kind, span });
        self.at += length;
    }

    fn token(&mut self, letter: char) {
        if !is_blank(letter) && (self.worded_comment() || self.marks()) {
            return;
        }
        if is_blank(letter) {
            self.at += letter.len_utf8();
        } else if self.sees_hash_in_test() {
            self.push(Kind::Sign(Sign::NotEqual), 1);
        } else if self.sees_crossed_equal() {
            self.push(Kind::Sign(Sign::NotEqual), 2);
        } else if letter.is_ascii_digit() || self.sees_bare_decimals() {
            self.push(Kind::Number, number_length(self.rest()));
        } else if self.is_loose_accent(self.rest()) {
            self.word();
        } else if quoted::is_opening(letter) {
            self.quote(letter);
        } else if is_in_word(letter) {
            self.word();
        } else if matches!(letter, '∞' | '∅') {
            self.push_word(letter.len_utf8());
        } else if !self.comment() {
            self.sign(letter);
        }
    }

    /// `x 6= 0`, which is how `≠` is copied from a PDF made with LaTeX.
    fn sees_crossed_equal(&self) -> bool {
        use Keyword::*;
        let takers = [
            If, ElseIf, While, And, Or, Not, Div, Mod, Power, Write, Display, Return, Case, Until,
        ];
        let ends_keyword = || {
            self.is_word(self.last(), Word::BeforeValue)
                || self.text[..self.at].trim_end().ends_with('à')
        };
        self.rest().starts_with("6=")
            && !self.rest().starts_with("6==")
            && self.follows_value()
            && !self.is_keyword(self.last(), &takers)
            && !ends_keyword()
    }

    /// `.5`, after a sign.
    fn sees_bare_decimals(&self) -> bool {
        let decimals = self.rest().strip_prefix('.');
        decimals.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            && self.line_head.is_some()
            && !self.follows_value()
    }

    fn push_word(&mut self, length: usize) {
        let written = &self.rest()[..length];
        let (tokens, span) = (&mut self.tokens, Span::new(self.at, self.at + length));
        let number = *self.word_numbers.entry(written).or_insert_with(|| {
            let word = fold(written);
            tokens.names.push(Name::new(written, span));
            tokens.starts.push(Starts::of(&word));
            tokens.words.push(word);
            tokens.words.len() as u32 - 1
        });
        self.push(Kind::Word(number), length);
    }

    fn quote(&mut self, letter: char) {
        let touches = self.after_last().end as usize == self.at;
        if let Some(Kind::Word(number)) = self.last()
            && touches
            && quoted::APOSTROPHES.contains(&letter)
            && !introduces_value(&self.tokens.words[number as usize])
        {
            return self.push(Kind::Sign(Sign::Apostrophe), letter.len_utf8());
        }
        self.has_doubled_quotes |= quoted::is_doubled(self.rest());
        let is_argument = matches!(self.last(), Some(Kind::Sign(Sign::Comma | Sign::OpenRound)));
        match quoted::read(self.rest(), self.has_doubled_quotes && is_argument) {
            Some((text, length)) => {
                self.push(Kind::Text(self.tokens.texts.len() as u32), length);
                self.tokens.texts.push(text.into());
            }
            None if self.basic_comment(letter) => {}
            None => self.push(Kind::UnclosedText, self.rest().len()),
        }
    }

    fn sign(&mut self, letter: char) {
        let Some((mut sign, mut length)) = Sign::starting(self.rest()) else {
            return self.push(Kind::Stray, letter.len_utf8());
        };
        if letter == '←' && self.style.has_long_arrows {
            length += self.rest()[length..]
                .chars()
                .next()
                .map_or(0, char::len_utf8);
        }
        if sign == Sign::OpenCurly && self.opens_block() {
            sign = Sign::OpenBlock;
        } else if sign == Sign::CloseCurly && self.brackets.is_empty() {
            sign = Sign::CloseBlock;
        }
        self.push(Kind::Sign(sign), length);
        let index = self.tokens.list.len() - 1;
        if sign.opens() {
            self.brackets.push(index);
        } else if let Some(opening) = self.brackets.pop_if(|_| sign.closes()) {
            self.tokens.closers.insert(opening, index);
        }
    }

    fn is_inside(&self, bracket: Sign) -> bool {
        (self.brackets.last())
            .is_some_and(|index| self.tokens.list[*index].kind == Kind::Sign(bracket))
    }
}

/// Whether a quote or a brace after this folded word starts a value.
fn introduces_value(word: &str) -> bool {
    use Keyword::*;
    let keywords = [
        Write,
        Display,
        WriteLine,
        WriteInline,
        Return,
        Open,
        Case,
        In,
        Becomes,
        Put,
        Assign,
    ];
    Word::Valeur.is(word) || keywords.iter().any(|keyword| keyword.is(word))
}

/// Digits, with a decimal point and an exponent. A decimal comma is the reader's business.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| {
        text.bytes()
            .skip(from)
            .take_while(u8::is_ascii_digit)
            .count()
    };
    let mut length = digits(0);
    for marks in [&["."][..], &EXPONENTS] {
        let mark = marks.iter().find(|mark| text[length..].starts_with(**mark));
        if let Some(after) = mark.map(|mark| length + mark.len())
            && digits(after) > 0
        {
            length = after + digits(after);
        }
    }
    length
}
