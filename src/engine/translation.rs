//! An algorithm or a lesson, as one Python program.

use std::fmt;
use std::rc::Rc;

use crate::source::Source;

/// An algorithm, or one cell of a lesson.
#[derive(Clone)]
pub struct Part {
    pub source: Rc<Source>,
    pub heading: Option<String>,
    /// What its reads get, in place of the keyboard.
    pub inputs: Option<Vec<String>>,
    pub routines_only: bool,
    /// It only prepares a later part: what it prints is not shown.
    pub is_silent: bool,
}

impl Part {
    pub fn new(source: Rc<Source>) -> Self {
        Self {
            source,
            heading: None,
            inputs: None,
            routines_only: false,
            is_silent: false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Translation {
    pub lines: Vec<TranslatedLine>,
}

#[derive(Clone, Debug, Default)]
pub struct TranslatedLine {
    pub text: String,
    /// What it translates: a source, and a line of it from 1.
    pub origin: Option<(Rc<Source>, usize)>,
    /// It belongs to the imports and helpers that come before the algorithm.
    pub is_helper: bool,
}

impl fmt::Display for Translation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.lines.iter();
        lines.try_for_each(|line| writeln!(out, "{}", line.text))
    }
}
