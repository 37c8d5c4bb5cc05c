//! A text that is being written on a page, and what is wrong with it so far.

use std::rc::Rc;

use serde::Serialize;

use super::Output;
use crate::course::Heading;
use crate::engine::{Context, Indentation};
use crate::notebook::text::Listing;
use crate::source::{Diagnostic, Source};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sandbox {
    pub code: Rc<Listing>,
    pub language: &'static str,
    pub languages: Vec<&'static str>,
    /// Another of them that the code looks like, to be offered.
    pub likelier: Option<&'static str>,
    pub indentation: Indentation,
    pub files: Vec<String>,
    pub faults: Vec<Finding>,
    /// Of the last run, with what was typed for it.
    pub output: Output,
    pub error: Option<Diagnostic>,
    pub status: Status,
    pub steps: u64,
    /// An address that holds the code.
    pub link: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Idle,
    Running,
    Reading,
    /// `continue` goes on from there.
    Stopped,
    Ended,
    Failed,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Workshop {
    /// Of the lesson's file.
    pub name: String,
    pub text: String,
    pub files: Vec<String>,
    pub faults: Vec<Finding>,
    /// Whether the faults are also those of running the lesson.
    pub is_checked: bool,
    /// The lessons that a new one can start from.
    pub models: Vec<Heading>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finding {
    pub fault: Diagnostic,
    pub fix: Option<Mend>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mend {
    pub label: String,
    /// The whole text, once mended.
    pub text: String,
}

impl Finding {
    /// Without running it. In a whole program, a name that nothing defines is found too.
    pub fn in_code(context: &dyn Context, code: &Rc<Source>, is_whole: bool) -> Vec<Self> {
        let faults = match context.compile(code) {
            _ if code.text().trim().is_empty() => Vec::new(),
            Ok(program) if is_whole => [
                program.doubts(&*program.context()),
                program.warnings().to_vec(),
            ]
            .concat(),
            Ok(program) => program.warnings().to_vec(),
            Err(faults) => faults,
        };
        Self::all(&faults, code.text())
    }

    pub fn all(faults: &[Diagnostic], text: &str) -> Vec<Self> {
        let finding = |fault: &Diagnostic| Self {
            fault: fault.clone(),
            fix: fault.fix.as_ref().and_then(|fix| {
                let (label, text) = (fix.label.clone(), fix.apply(text)?);
                Some(Mend { label, text })
            }),
        };
        faults.iter().map(finding).collect()
    }
}
