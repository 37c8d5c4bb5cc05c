//! A run at one of its steps.

use std::rc::Rc;

use serde::Serialize;

use super::{Output, Question};
use crate::notebook::text::{Listing, Phrase, Shown};
use crate::source::Diagnostic;
use crate::view::Picture;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stepping {
    pub purpose: Purpose,
    pub step: u64,
    /// Known once the end has been reached; on a page, also when it is near.
    pub total: Option<u64>,
    pub state: State,
    /// The run's own code, whichever is on show.
    #[serde(skip)]
    pub own_code: Rc<Listing>,
    pub marks: Marks,
    /// The line just run, which may be in other code than that on show.
    pub done: Option<CodeLine>,
    /// About the step that led here; none before the first.
    pub sentence: Option<Phrase>,
    /// Why the next step fails.
    pub error: Option<Diagnostic>,
    /// The prediction that stands at this step.
    pub question: Option<Question>,
    /// The change that `et si` made, while its run is followed.
    pub what_if: Option<String>,
    /// What decides the run besides its code: the first index, the seed.
    pub conditions: Vec<String>,
    pub has_stops: bool,
    pub is_playing: bool,
}

/// Why a run is being stepped through, and so where its ends lead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Alone,
    Cell,
    /// A cell's run that has ended.
    Review,
    /// An exercise's failing trial.
    Trial {
        trial: String,
    },
}

pub const HIDDEN_CODE: &str = "Ce code est caché : « entrer » le montre.";

/// What takes room on a screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    /// None when all the code in progress is hidden.
    pub code: Option<Rc<Listing>>,
    pub variables: Vec<Variable>,
    /// The innermost few, from the innermost.
    pub calls: Vec<Call>,
    pub depth: usize,
    pub pictures: Vec<Picture>,
    pub output: Output,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variable {
    pub name: String,
    pub value: Shown,
    pub has_changed: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "CallSite"))]
pub struct Call {
    /// `f(3)`
    pub text: String,
    /// The line that made it.
    pub line: usize,
}

/// What the margin says about the lines of one listing, from 1.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marks {
    pub done: Option<usize>,
    pub next: Option<usize>,
    /// The next line is the one that fails.
    pub failed: bool,
    pub stops: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodeLine {
    #[serde(skip)]
    pub code: Rc<Listing>,
    pub number: usize,
    pub text: Phrase,
}

impl Stepping {
    pub fn is_over(&self) -> bool {
        self.total == Some(self.step)
    }
}
