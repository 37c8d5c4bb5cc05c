//! What each piece of a text is, for colouring it.

use super::lex::{self, Kind};
use super::lexicon::Sign;
use super::style_of;
use super::survey::survey;
use super::{Builtin, Known, algobox, parse};
use crate::engine::Class;
use crate::source::{Source, Span};

/// In the order of the text, without overlaps; a comment may run over several lines. A word is a
/// keyword only where it is read as one.
pub fn highlight(source: &Source) -> Vec<(Span, Class)> {
    let tokens = lex::program(source.text(), style_of(source));
    let is_algobox = algobox::is_text(source.text());
    let keywords = match is_algobox {
        true => Vec::new(),
        false => {
            parse::program(source, &tokens, &survey(source, &tokens, &Known::default())).keywords
        }
    };
    let mut pieces: Vec<_> = keywords
        .into_iter()
        .map(|span| (span, Class::Keyword))
        .collect();
    pieces.extend(
        tokens
            .comments
            .iter()
            .map(|comment| (comment.span, Class::Comment)),
    );
    for (token, next) in tokens.list.iter().zip(&tokens.list[1..]) {
        let written = source.slice(token.span);
        let is_called = next.kind == Kind::Sign(Sign::OpenRound);
        let class = match token.kind {
            Kind::Number => Class::Number,
            Kind::Text(_) | Kind::UnclosedText => Class::Text,
            Kind::Word(_) if is_called && Builtin::named(written).is_some() => Class::Builtin,
            Kind::Word(_) if is_algobox && is_shouted(written) => Class::Keyword,
            _ => continue,
        };
        pieces.push((token.span, class));
    }
    pieces.sort_by_key(|(span, _)| span.start);
    pieces.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
    pieces
}

/// AlgoBox writes its keywords in capitals.
fn is_shouted(word: &str) -> bool {
    word.len() > 1
        && word
            .bytes()
            .all(|byte| byte.is_ascii_uppercase() || byte == b'_')
}
