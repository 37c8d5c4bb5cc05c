//! All that there is to show, by what it means. Widths, keys and colours are the front ends'.

mod output;
mod remark;
mod report;
mod stage;
mod stepping;
mod writing;

use std::rc::Rc;

use serde::Serialize;

pub use output::Output;
pub use remark::*;
pub use report::*;
pub use stage::*;
pub use stepping::*;
pub use writing::*;

use super::command::{Scope, Verb};
use crate::timeline::Run;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    /// The same for as long as one stage stays open, so that a front end can keep its own state.
    pub visit: u32,
    /// Whether the stage has just opened or changed, rather than only been spoken about.
    pub is_new: bool,
    /// Where a page is, after its `#`.
    pub address: String,
    /// Of the cell, or else of the lesson or the algorithm.
    pub title: String,
    pub lesson: Option<Bearings>,
    pub student: Option<String>,
    pub stage: Stage,
    /// The reply to the last event.
    pub message: Vec<Remark>,
    /// Over the stage, until the next event.
    pub sheet: Option<Sheet>,
    pub prompt: Prompt,
    pub scope: Scope,
    /// The commands that would do something now.
    pub actions: Vec<Verb>,
}

/// What is awaited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Prompt {
    /// Its argument may use these names.
    Command {
        names: Vec<String>,
    },
    Answer,
    /// A line for the program. A game makes its own request.
    Input {
        request: Option<String>,
    },
    Name,
    Lesson,
}

impl Prompt {
    pub(super) const COMMAND: Self = Self::Command { names: Vec::new() };

    pub(super) fn for_run(run: &Run) -> Self {
        let names = run.wanted_input().join(", ");
        let request = Some(format!("L'algorithme lit {names} : taper sa valeur."));
        Self::Input { request }
    }
}

/// Where the student is in a lesson.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bearings {
    pub name: String,
    pub title: String,
    /// From 1; none on the closing page.
    pub cell: Option<usize>,
    /// Hidden ones included.
    pub cells: usize,
    pub outline: Vec<Chapter>,
    pub progress: Progress,
    /// Where the answers are, once some are saved.
    pub saved: Option<String>,
    /// It is being tried from the workshop, to which `quit` goes back.
    pub is_preview: bool,
}

/// Of a lesson's questions and exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// A cell in the outline.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chapter {
    /// From 1.
    pub cell: usize,
    /// In French: `texte`, `code`, `pas à pas`, `question`, `exercice` or `jeu`.
    pub kind: &'static str,
    pub title: Rc<str>,
    /// None for a cell that asks nothing.
    pub standing: Option<Standing>,
}

/// A cell stands as the last of these that one of its questions does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Right,
    ToReview,
    ToDo,
}
