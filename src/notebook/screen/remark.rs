//! What the notebook says in reply: a few remarks, or a sheet to read.

use std::rc::Rc;

use serde::Serialize;

use super::{Call, Marks, Output, Variable};
use crate::notebook::command::Usage;
use crate::notebook::text::{Listing, Phrase, Prose, Shown, Style};
use crate::source::Diagnostic;

pub type Message = Vec<Remark>;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Remark {
    Phrase {
        phrase: Phrase,
    },
    Prose {
        prose: Prose,
    },
    Fault {
        fault: Diagnostic,
        detail: Detail,
    },
    /// To an answer; `is_right` is none when the student asked to see it.
    Reply {
        is_right: Option<bool>,
        phrase: Phrase,
        explanation: Option<Prose>,
    },
    /// To `voir`.
    Value {
        expression: String,
        value: Shown,
    },
    /// What `pourquoi` can follow further back, by their number from 1.
    Operands {
        operands: Vec<Operand>,
    },
    History {
        changes: Vec<Change>,
    },
    Usage {
        usage: &'static Usage,
    },
}

/// How much of a fault's place needs saying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    /// The screen already shows it.
    Brief,
    Line,
    /// With its lines of code.
    Full,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Operand {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    pub step: u64,
    pub value: String,
    pub origin: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    pub title: String,
    pub content: Content,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Content {
    Remarks {
        remarks: Message,
    },
    /// The exercise's, with its hints.
    Statement,
    /// The lesson's.
    Outline,
    Help {
        commands: Vec<&'static Usage>,
    },
    Code {
        code: Rc<Listing>,
        marks: Marks,
    },
    Output {
        output: Output,
    },
    Variables {
        locals: Vec<Variable>,
        globals: Vec<Variable>,
        calls: Vec<Call>,
        depth: usize,
    },
    /// A cell that was pointed at, for `why`, `history` or `what_if`.
    Inspect {
        expression: String,
        value: Shown,
    },
    /// A trace table, as safe HTML: to show, and as a document to download.
    Table {
        body: String,
        html: String,
    },
    Python {
        code: Rc<Listing>,
        marks: Marks,
        pairs: Vec<Pair>,
        /// Whether the whole program has more than these lines.
        is_partial: bool,
    },
}

/// A line of pseudocode by its number, some lines of Python, or both.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pair {
    pub line: Option<usize>,
    pub python: Vec<String>,
}

impl From<Phrase> for Remark {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase { phrase }
    }
}

pub fn say(text: impl AsRef<str>) -> Message {
    styled(Style::Plain, text)
}

pub fn warn(text: impl AsRef<str>) -> Message {
    styled(Style::Warning, text)
}

pub fn styled(style: Style, text: impl AsRef<str>) -> Message {
    let lines = text.as_ref().lines();
    lines
        .map(|line| Phrase::styled(style, line).into())
        .collect()
}

pub fn briefly(fault: &Diagnostic) -> Message {
    Detail::Brief.of([fault])
}

impl Detail {
    pub fn of<'a>(self, faults: impl IntoIterator<Item = &'a Diagnostic>) -> Message {
        let remark = |fault: &Diagnostic| Remark::Fault {
            fault: fault.clone(),
            detail: self,
        };
        faults.into_iter().map(remark).collect()
    }
}
