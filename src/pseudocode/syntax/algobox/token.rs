//! The words, numbers, texts and signs of one line.

use unicode_normalization::char::is_combining_mark;

use crate::pseudocode::syntax::fault::MAX_TOKENS;
use crate::source::{Span, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Word,
    Number,
    /// With its quotes.
    Text,
    UnclosedText,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub span: Span,
}

const LONG_SIGNS: [&str; 12] = [
    "===", "!==", "==", "!=", "<>", "<=", ">=", "&&", "||", "**", "<<", ">>",
];

/// The tokens of a text that starts at `offset` in its source, and the span of its comment.
pub fn scan(text: &str, offset: usize) -> (Vec<Token<'_>>, Option<Span>) {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next()
        && tokens.len() <= MAX_TOKENS
    {
        let start = offset + text.len() - rest.len();
        if rest.starts_with("//") {
            return (tokens, Some(Span::new(start, start + rest.len())));
        }
        let (class, length) = measure(rest, first);
        tokens.push(Token {
            class,
            text: &rest[..length],
            span: Span::new(start, start + length),
        });
        rest = rest[length..].trim_start();
    }
    (tokens, None)
}

fn measure(rest: &str, first: char) -> (Class, usize) {
    if first.is_ascii_digit() || (first == '.' && digits(&rest[1..]) > 0) {
        return (Class::Number, number_length(rest));
    }
    if first.is_alphabetic() || first == '_' {
        let inside = |c: char| c.is_alphanumeric() || c == '_' || is_combining_mark(c);
        let length = rest.find(|c| !inside(c) || matches!(c, '²' | '³'));
        return (Class::Word, length.unwrap_or(rest.len()));
    }
    let closer = match first {
        '"' | '\'' => first,
        '“' => '”',
        _ => {
            let sign = LONG_SIGNS.iter().find(|sign| rest.starts_with(**sign));
            return (
                Class::Sign,
                sign.map_or(first.len_utf8(), |sign| sign.len()),
            );
        }
    };
    let mut letters = rest.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == closer {
            return (Class::Text, at + closer.len_utf8());
        } else if letter == '\\' {
            letters.next();
        }
    }
    (Class::UnclosedText, rest.len())
}

pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn number_length(text: &str) -> usize {
    let mut length = digits(text);
    if let Some(decimals) = text[length..].strip_prefix('.') {
        length += 1 + digits(decimals);
    }
    if let Some(exponent) = text[length..].strip_prefix(['e', 'E']) {
        let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        if digits(unsigned) > 0 {
            length = text.len() - unsigned.len() + digits(unsigned);
        }
    }
    length
}

/// What a quoted text stands for.
pub fn unquote(quoted: &str) -> String {
    let mut letters = quoted.chars();
    letters.next();
    letters.next_back();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        match (letter, letters.clone().next()) {
            ('\\', Some(escaped @ ('n' | 't' | '"' | '\'' | '\\'))) => {
                text.push(match escaped {
                    'n' => '\n',
                    't' => '\t',
                    other => other,
                });
                letters.next();
            }
            ('\\', Some('u')) if let Some(coded) = coded_letter(letters.as_str()) => {
                text.push(coded);
                letters.nth(4);
            }
            _ => text.push(letter),
        }
    }
    text
}

/// `u00e9`
fn coded_letter(escape: &str) -> Option<char> {
    let code = escape.get(1..5).filter(|code| !code.starts_with('+'))?;
    char::from_u32(u32::from_str_radix(code, 16).ok()?)
}

/// How many tokens spell a keyword such as `TANT_QUE`, in any case, with or without underscores.
pub fn keyword_length(tokens: &[Token], keyword: &str) -> Option<usize> {
    let mut wanted = keyword.bytes().filter(|byte| *byte != b'_').peekable();
    for (count, token) in tokens.iter().enumerate() {
        if token.class != Class::Word || token.text.len() > 2 * keyword.len() + 2 {
            return None;
        }
        let folded = (!token.text.is_ascii()).then(|| fold(token.text));
        let letters = folded.as_deref().unwrap_or(token.text).bytes();
        let mut letters = letters.filter(|byte| *byte != b'_').peekable();
        letters.peek()?;
        if !letters.all(|byte| wanted.next() == Some(byte.to_ascii_uppercase())) {
            return None;
        }
        if wanted.peek().is_none() {
            return Some(count + 1);
        }
    }
    None
}
