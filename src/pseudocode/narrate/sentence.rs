//! A sentence as meaningful pieces, to be shown plain, in colour or as HTML.

use std::fmt;

use crate::pseudocode::machine::Value;

const VALUE_WIDTH: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Pseudocode, as it was written.
    Code,
    Value,
    True,
    False,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub pieces: Vec<(Tone, String)>,
}

impl Sentence {
    pub(super) fn add(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.pieces.push((tone, text.into()));
        self
    }

    pub(super) fn words(&mut self, text: impl Into<String>) -> &mut Self {
        self.add(Tone::Plain, text)
    }

    pub(super) fn code(&mut self, text: impl Into<String>) -> &mut Self {
        self.add(Tone::Code, text)
    }

    pub(super) fn value(&mut self, value: &Value) -> &mut Self {
        self.add(Tone::Value, shown(value))
    }

    /// `a, b et c`; a long list is cut.
    pub(super) fn list<T>(
        &mut self,
        items: &[T],
        mut each: impl FnMut(&mut Self, &T),
    ) -> &mut Self {
        const MOST_ITEMS: usize = 8;
        for (position, item) in items.iter().take(MOST_ITEMS).enumerate() {
            if position > 0 {
                self.words(if position + 1 == items.len() {
                    " et "
                } else {
                    ", "
                });
            }
            each(self, item);
        }
        if items.len() > MOST_ITEMS {
            self.words("…")
        } else {
            self
        }
    }
}

pub(super) fn shown(value: &Value) -> String {
    value.shown(VALUE_WIDTH)
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces
            .iter()
            .try_for_each(|(_, text)| out.write_str(text))
    }
}
