//! What a language does with a text before any is compiled.

use std::rc::Rc;

use serde::Serialize;

use super::machine::Memory;
use super::program::Context;
use super::translation::{Part, Translation};
use super::value::Value;
use super::world::Files;
use crate::source::{Diagnostic, Key, Number, Source, Span};

pub trait Language: Sync {
    /// As a menu offers it.
    fn label(&self) -> &'static str;

    /// As a sentence, a flag or a file gives it.
    fn name(&self) -> &'static str;

    /// Of its files, without the dot.
    fn extension(&self) -> &'static str;

    /// Whether a text has marks that only this language would give it.
    fn is_typical(&self, source: &Rc<Source>) -> bool;

    /// The index of an array's first cell, unless a text or a lesson may choose it.
    fn fixed_first_index(&self) -> Option<i64>;

    /// What a first cell is compiled in. Without a first index, the language chooses.
    fn context(&self, first_index: Option<i64>) -> Rc<dyn Context>;

    /// What a first cell starts from.
    fn memory(&self) -> Rc<dyn Memory>;

    /// The identity of a name: two spellings of one variable have the same key.
    fn key(&self, written: &str) -> Key;

    /// What to call a variable that a step names; none for one that the language made up for itself.
    fn shown_name<'a>(&self, name: &'a str) -> Option<&'a str> {
        Some(name)
    }

    fn value(&self, literal: Literal) -> Value;

    /// A file's text as the user should read it, which may not be as it was saved.
    fn readable(&self, source: Source) -> Result<Source, Diagnostic>;

    /// In the order of the text, without overlaps; a piece may run over several lines.
    fn highlight(&self, source: &Source) -> Vec<(Span, Class)>;

    /// The keywords that are worth completing.
    fn keywords(&self) -> &'static [&'static str];

    fn indentation(&self) -> Indentation;

    /// The names of the built-in functions.
    fn builtins(&self) -> Vec<&'static str>;

    /// Whether `interdit` can name this as a part of the language, rather than as a routine.
    fn can_ban(&self, name: &str) -> bool;

    fn reads_keyboard(&self, source: &Source) -> bool;

    /// One Python program that prints what the parts do. `files` shows how their data is laid out;
    /// the files that Python will not find beside it are carried in the translation.
    fn to_python(
        &self,
        parts: &[Part],
        first_index: Option<i64>,
        files: &dyn Files,
        is_beside: &dyn Fn(&str) -> bool,
    ) -> Result<Translation, Vec<Diagnostic>>;
}

impl std::fmt::Debug for dyn Language {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.label())
    }
}

impl<'a> PartialEq<dyn Language + 'a> for dyn Language + '_ {
    fn eq(&self, other: &(dyn Language + 'a)) -> bool {
        self.label() == other.label()
    }
}

/// How an editor indents. The patterns are JavaScript's regular expressions, for a line that is
/// trimmed, in lower case and without accents.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Indentation {
    pub width: usize,
    /// The next line goes further in.
    pub opens: String,
    /// This line comes back out.
    pub closes: String,
}

/// A value that comes from outside any program.
pub enum Literal<'a> {
    Boolean(bool),
    Number(Number),
    Text(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Keyword,
    Number,
    Text,
    Comment,
    Builtin,
}
