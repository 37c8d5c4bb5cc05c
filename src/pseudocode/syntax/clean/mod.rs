//! What pasting leaves around and inside the code. It is skipped, so spans never move.

mod margin;
pub mod quoted;

pub use margin::width;

use super::lexicon::{CLOSER_STARTS, LOOSE_ACCENTS, SURE_ARROWS};
use margin::Margin;

/// What the letters of a whole text show, before it is cut into tokens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// None in a lone expression.
    pub margin: Option<Margin>,
    pub has_closers: bool,
    /// `ß` may be the arrow of a symbol font.
    pub lacks_arrows: bool,
    pub has_long_arrows: bool,
    /// Elsewhere, `´` is more likely an apostrophe.
    pub has_loose_accents: bool,
    /// `//` after a closing bracket is a division, which only a first reading can show.
    pub slashes_divide: bool,
}

impl Style {
    pub fn of(text: &str) -> Self {
        let holds = |pieces: &[&str]| pieces.iter().any(|piece| text.contains(piece));
        Self {
            margin: Some(Margin::of(text)),
            has_closers: has_closers(text),
            lacks_arrows: !holds(&SURE_ARROWS),
            has_long_arrows: has_long_arrows(text),
            has_loose_accents: holds(&LOOSE_ACCENTS),
            slashes_divide: false,
        }
    }
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{fe0f}' | '\u{f020}'
        )
}

/// A long arrow copied from a PDF comes as `←` and a dash. If every arrow of a text has that
/// dash, and a space follows one of them, it is no minus sign.
fn has_long_arrows(text: &str) -> bool {
    let shafts = || {
        text.split('←')
            .skip(1)
            .map(|after| after.strip_prefix(['-', '−', '–', '—']))
    };
    !text.contains("<-")
        && !text.contains(":=")
        && shafts().all(|shaft| shaft.is_some())
        && shafts().flatten().any(|after| after.starts_with(is_blank))
}

/// Whether some line starts with a closer that names its block: the text needs no braces.
fn has_closers(text: &str) -> bool {
    let closes = |line: &str| {
        let letters = line
            .trim_start()
            .chars()
            .take(12)
            .filter(|letter| letter.is_alphabetic());
        let start = letters.collect::<String>().to_ascii_lowercase();
        CLOSER_STARTS
            .split(' ')
            .any(|closer| start.starts_with(closer))
    };
    text.contains('{') && text.lines().any(closes)
}
