//! A few words, built as meaningful pieces.

use std::fmt;

use serde::Serialize;

/// Colour never carries a meaning alone: whoever picks a style also draws a mark or a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Style {
    #[default]
    Plain,
    /// Frames, indices, what is out of play.
    Dim,
    Strong,
    Emphasis,
    Title,
    /// Something to type, or pseudocode quoted in a sentence.
    Code,
    /// The name of a command, and so of a button.
    Action,
    Keyword,
    Number,
    Text,
    Comment,
    Builtin,
    /// Read by the last step.
    Read,
    /// Written by the last step.
    Written,
    /// The line, vertex, row or column in hand.
    Current,
    /// Visited, chosen or done.
    Marked,
    Right,
    Wrong,
    Warning,
    Question,
    /// A peg or a disc, by its colour from 1 to 9.
    #[serde(skip)]
    Peg(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phrase(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    pub style: Style,
    pub text: String,
}

impl Phrase {
    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(Style::Plain, text)
    }

    pub fn styled(style: Style, text: impl AsRef<str>) -> Self {
        Self::default().with(style, text)
    }

    pub fn push(&mut self, style: Style, text: impl AsRef<str>) {
        match (self.0.last_mut(), text.as_ref()) {
            (_, "") => {}
            (Some(last), text) if last.style == style => last.text.push_str(text),
            (_, text) => self.0.push(Piece {
                style,
                text: text.to_owned(),
            }),
        }
    }

    pub fn with(mut self, style: Style, text: impl AsRef<str>) -> Self {
        self.push(style, text);
        self
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.iter()).try_for_each(|piece| out.write_str(&piece.text))
    }
}
