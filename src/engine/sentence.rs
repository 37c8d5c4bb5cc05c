//! A sentence as meaningful pieces, to be shown plain, in colour or as HTML.

use std::fmt;

use super::value::Value;

const VALUE_WIDTH: usize = 48;

/// The name that a lesson gives to the value of a variable, such as `C` for the vertex 3.
pub type Namer<'a> = &'a dyn Fn(&str, &Value) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Code, as it was written.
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
    pub fn add(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.pieces.push((tone, text.into()));
        self
    }

    pub fn words(&mut self, text: impl Into<String>) -> &mut Self {
        self.add(Tone::Plain, text)
    }

    pub fn code(&mut self, text: impl Into<String>) -> &mut Self {
        self.add(Tone::Code, text)
    }

    pub fn value(&mut self, value: &Value) -> &mut Self {
        self.add(Tone::Value, value.shown(VALUE_WIDTH))
    }

    /// The value of a variable, by its name if it has one.
    pub fn value_of(&mut self, variable: &str, value: &Value, names: Namer) -> &mut Self {
        match names(variable, value) {
            Some(name) => self.add(Tone::Value, name),
            None => self.value(value),
        }
    }

    /// `a, b et c`; a long list is cut.
    pub fn list<T>(&mut self, items: &[T], mut each: impl FnMut(&mut Self, &T)) -> &mut Self {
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

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces
            .iter()
            .try_for_each(|(_, text)| out.write_str(text))
    }
}
