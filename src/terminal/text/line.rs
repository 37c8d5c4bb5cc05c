//! One row of the screen, built as meaningful spans and formatted last.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthChar;

use super::Style;
use crate::notebook::text::Phrase;
use crate::source::printable;

/// The columns that a text takes in a [`Line`].
pub fn width(text: &str) -> usize {
    text.chars().map(letter_width).sum()
}

/// A control character is drawn as a space or a replacement sign.
pub(super) fn letter_width(letter: char) -> usize {
    letter.width().unwrap_or(1)
}

/// Holds no control character, whatever it is given. Displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    spans: Vec<(Style, String)>,
    width: usize,
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(Style::Plain, text)
    }

    pub fn styled(style: Style, text: impl AsRef<str>) -> Self {
        Self::new().with(style, text)
    }

    /// Line ends and tabs become spaces.
    pub fn push(&mut self, style: Style, text: impl AsRef<str>) {
        let text = printable(text.as_ref()).replace(['\n', '\t'], " ");
        self.width += width(&text);
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some((last, end)) if *last == style => end.push_str(&text),
            _ => self.spans.push((style, text)),
        }
    }

    pub fn with(mut self, style: Style, text: impl AsRef<str>) -> Self {
        self.push(style, text);
        self
    }

    pub fn append(&mut self, other: &Self) {
        for (style, text) in &other.spans {
            self.push(*style, text);
        }
    }

    pub fn then(mut self, other: &Self) -> Self {
        self.append(other);
        self
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn is_blank(&self) -> bool {
        self.letters().all(|(_, letter)| letter == ' ')
    }

    pub fn letters(&self) -> impl Iterator<Item = (Style, char)> {
        self.spans
            .iter()
            .flat_map(|(style, text)| text.chars().map(|letter| (*style, letter)))
    }

    /// At most `width` columns, ending in `…` if anything was left out.
    pub fn cut(self, width: usize) -> Self {
        if self.width <= width {
            return self;
        }
        let Some(room) = width.checked_sub(1) else {
            return Self::new();
        };
        let mut used = 0;
        let kept = self.letters().take_while(|(_, letter)| {
            used += letter_width(*letter);
            used <= room
        });
        kept.collect::<Self>().with(Style::Dim, "…")
    }

    /// Exactly `width` columns: cut, or filled with spaces on the right.
    pub fn padded(self, width: usize) -> Self {
        let line = self.cut(width);
        let missing = width - line.width;
        line.with(Style::Plain, " ".repeat(missing))
    }

    /// Exactly `width` columns: cut, or filled with spaces on the left.
    pub fn right_aligned(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width);
        self.indented(missing).padded(width)
    }

    /// Exactly `width` columns: cut, or filled with spaces on both sides.
    pub fn centred(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width);
        self.indented(missing / 2).padded(width)
    }

    pub fn indented(self, columns: usize) -> Self {
        Self::plain(" ".repeat(columns)).then(&self)
    }

    /// Without the invisible spaces at its end.
    pub fn trimmed(mut self) -> Self {
        while let Some((Style::Plain | Style::Dim, text)) = self.spans.last_mut() {
            let kept = text.trim_end_matches(' ').len();
            self.width -= text.len() - kept;
            text.truncate(kept);
            if kept > 0 {
                break;
            }
            self.spans.pop();
        }
        self
    }

    /// With escape sequences for the colours.
    pub fn coloured(&self) -> String {
        let mut text = String::new();
        for (style, span) in &self.spans {
            // Writing to a string cannot fail.
            let _ = write!(text, "{}", style.colours().style(span));
        }
        text
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans
            .iter()
            .try_for_each(|(_, text)| out.write_str(text))
    }
}

impl From<&Phrase> for Line {
    fn from(phrase: &Phrase) -> Self {
        let pieces = phrase.0.iter();
        pieces.fold(Self::new(), |line, piece| {
            line.with(piece.style, &piece.text)
        })
    }
}

impl FromIterator<(Style, char)> for Line {
    fn from_iter<I: IntoIterator<Item = (Style, char)>>(letters: I) -> Self {
        let mut line = Self::new();
        let (mut current, mut run) = (Style::Plain, String::new());
        for (style, letter) in letters {
            if style != current {
                line.push(current, &run);
                run.clear();
                current = style;
            }
            run.push(letter);
        }
        line.with(current, run)
    }
}

/// Two blocks side by side, the right one starting at `column`.
pub fn beside(left: &[Line], column: usize, right: &[Line]) -> Vec<Line> {
    let row = |block: &[Line], index: usize| block.get(index).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|index| {
            let left = row(left, index).padded(column);
            left.then(&row(right, index)).trimmed()
        })
        .collect()
}
