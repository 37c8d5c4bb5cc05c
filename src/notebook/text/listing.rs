//! Code, line by line, with the class of each word.

use std::rc::Rc;

use serde::{Serialize, Serializer};

use super::{Phrase, Style};
use crate::engine::{Class, Indentation, Language};
use crate::languages::PSEUDOCODE;
use crate::source::{Source, Span};

/// A language, as far as colouring goes. By default, that of code quoted in a text.
#[derive(Clone, Copy, Debug)]
pub struct Syntax(&'static dyn Language);

impl Default for Syntax {
    fn default() -> Self {
        Self(PSEUDOCODE)
    }
}

impl Syntax {
    pub fn language(self) -> &'static dyn Language {
        self.0
    }

    pub fn extension(self) -> &'static str {
        self.0.extension()
    }

    /// In spaces.
    pub fn indentation(self) -> usize {
        self.0.indentation().width
    }

    pub fn listing(self, text: &str) -> Rc<Listing> {
        Listing::new(self.0, Source::new("", text).into())
    }
}

#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Lines"))]
pub struct Listing {
    language: &'static dyn Language,
    source: Rc<Source>,
    classes: Vec<(Span, Class)>,
}

impl Listing {
    pub fn new(language: &'static dyn Language, source: Rc<Source>) -> Rc<Self> {
        let classes = language.highlight(&source);
        Rc::new(Self {
            language,
            source,
            classes,
        })
    }

    pub fn syntax(&self) -> Syntax {
        Syntax(self.language)
    }

    /// For completion: its own names, the longer keywords and the built-ins.
    pub fn words(&self) -> Vec<String> {
        let own = (self.source.text())
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .filter(|word| word.len() > 3);
        let known = self.language.keywords().iter().copied();
        let mut words: Vec<&str> = known.chain(self.language.builtins()).collect();
        words.extend(own);
        words.sort_unstable();
        words.dedup();
        words.into_iter().map(str::to_owned).collect()
    }

    pub fn indentation(&self) -> Indentation {
        self.language.indentation()
    }

    pub fn source(&self) -> &Rc<Source> {
        &self.source
    }

    pub fn len(&self) -> usize {
        self.source.line_count()
    }

    /// Its first `longest` bytes.
    pub fn line(&self, number: usize, longest: usize) -> Phrase {
        let whole = self.source.line_span(number);
        let end = (whole.end as usize).min((whole.start as usize).saturating_add(longest)) as u32;
        let first = self
            .classes
            .partition_point(|(span, _)| span.end <= whole.start);
        let (mut line, mut start) = (Phrase::default(), whole.start);
        let mut write = |style, until: u32| {
            let end = until.clamp(start, end);
            line.push(style, self.source.slice(Span { start, end }));
            start = end;
        };
        for (span, class) in self.classes[first..]
            .iter()
            .take_while(|(span, _)| span.start < end)
        {
            write(Style::Plain, span.start);
            write(style_of(*class), span.end);
        }
        write(Style::Plain, end);
        line
    }
}

/// A listing, as it is serialised.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lines {
    text: String,
    lines: Vec<Phrase>,
}

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let lines = (1..=self.len()).map(|number| self.line(number, usize::MAX));
        let (text, lines) = (self.source.text().to_owned(), lines.collect());
        Lines { text, lines }.serialize(out)
    }
}

pub fn is_same(one: &Rc<Source>, other: &Rc<Source>) -> bool {
    Rc::ptr_eq(one, other) || one == other
}

fn style_of(class: Class) -> Style {
    match class {
        Class::Keyword => Style::Keyword,
        Class::Number => Style::Number,
        Class::Text => Style::Text,
        Class::Comment => Style::Comment,
        Class::Builtin => Style::Builtin,
    }
}
