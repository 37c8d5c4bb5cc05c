//! What each piece of a text is, for colouring it.

use ruff_python_ast::token::TokenKind as Token;
use ruff_python_parser::Mode;

use super::{read, span};
use crate::engine::Class;
use crate::source::{Source, Span};

/// Those that are covered.
#[rustfmt::skip]
pub const KEYWORDS: &[&str] = &[
    "False", "None", "True", "and", "as", "assert", "break", "class", "continue", "def", "del",
    "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is",
    "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with",
];

pub fn highlight(source: &Source, is_built_in: impl Fn(&str) -> bool) -> Vec<(Span, Class)> {
    let Ok(parsed) = read(source, Mode::Module) else {
        return Vec::new();
    };
    let tokens = parsed.tokens();
    let kind_at = |position: usize| tokens.get(position).map(|token| token.kind());
    let pieces = tokens.iter().enumerate().filter_map(|(position, token)| {
        let text = source.slice(span(token));
        let is_called = kind_at(position + 1) == Some(Token::Lpar)
            && !matches!(
                kind_at(position.wrapping_sub(1)),
                Some(Token::Dot | Token::Def)
            );
        let class = match token.kind() {
            Token::Comment => Class::Comment,
            Token::Int | Token::Float | Token::Complex => Class::Number,
            Token::String | Token::FStringStart | Token::FStringMiddle | Token::FStringEnd => {
                Class::Text
            }
            Token::Unknown if text.starts_with(['"', '\'']) => Class::Text,
            kind if kind.is_non_soft_keyword() => Class::Keyword,
            _ if is_called && is_built_in(text) => Class::Builtin,
            _ => return None,
        };
        Some((span(token), class))
    });
    let mut pieces: Vec<_> = pieces.collect();
    pieces.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
    pieces
}
