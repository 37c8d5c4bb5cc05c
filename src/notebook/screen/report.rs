//! A class's results, as a page shows them to the teacher.

use std::rc::Rc;

use serde::Serialize;

use super::Message;
use crate::export::report::{Grade, Miss};
use crate::notebook::text::Listing;
use crate::source::Diagnostic;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    /// One for each lesson.
    pub grids: Vec<Grid>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    pub title: String,
    /// What the lesson has changed, if it was given.
    pub regrading: Option<String>,
    pub questions: Vec<Column>,
    pub students: Vec<StudentRow>,
    pub most_missed: Vec<Miss>,
    /// Names that may be one student's.
    pub namesakes: Vec<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    pub wording: String,
    pub cell: Option<usize>,
    pub is_exercise: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudentRow {
    pub name: String,
    /// Of their copy.
    pub address: String,
    pub grades: Vec<Grade>,
    pub score: usize,
    pub remarks: Vec<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudentCopy {
    pub lesson: String,
    pub name: String,
    pub score: usize,
    /// Its files, and what the grid says of it.
    pub remarks: Vec<String>,
    pub replies: Vec<CopyItem>,
    /// Without it, no code can be run.
    pub has_lesson: bool,
    /// The addresses of the copies around it.
    pub previous: Option<String>,
    pub next: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyItem {
    pub wording: String,
    pub cell: Option<usize>,
    pub grade: Grade,
    pub facts: Vec<String>,
    pub codes: Vec<CopyCode>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyCode {
    pub code: Rc<Listing>,
    /// Written after the code that gave the mark.
    pub is_draft: bool,
    pub verdict: Message,
    /// With which `trial` steps through the trial that it fails.
    pub trial: Option<usize>,
}
