//! What a front end hands in: lessons, saved work, chance, and what the user has chosen.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::screen::Progress;
use crate::course::Heading;
use crate::engine::OwnData;
use crate::lesson::{Lesson, Results, Workbook, reordered_name};
use crate::source::Diagnostic;
use crate::timeline::Host;

/// Only ever read: saving is an effect.
pub trait Library {
    /// The teacher's own lessons, then the course in teaching order.
    fn lessons(&self) -> Vec<Heading>;

    /// Reads afresh the lesson with this rank in that list.
    fn open(&self, rank: usize) -> Result<Opened, Vec<Diagnostic>>;

    fn recall(&self, student: &str, opened: &Opened) -> Recalled;

    fn progress(&self, student: &str, lesson: &str) -> Option<Progress>;

    /// Whether anyone has saved work on this lesson.
    fn has_results(&self, lesson: &str) -> bool;

    /// Whose results were saved last.
    fn last_student(&self) -> Option<String>;

    /// Those who have work here, where they can be offered.
    fn students(&self) -> Vec<String> {
        Vec::new()
    }

    /// Someone with work here whose name has the same words in another order.
    fn reordered_name(&self, name: &str) -> Option<String> {
        reordered_name(name, self.students())
    }

    fn fresh_seed(&self) -> u64;

    /// For a lesson that has none of its own.
    fn lesson_seed(&self, _lesson: &str) -> u64 {
        self.fresh_seed()
    }
}

#[derive(Clone)]
pub struct Opened {
    pub rank: usize,
    /// Without folder or extension.
    pub name: String,
    pub lesson: Rc<Lesson>,
    pub host: Host,
    /// The user's data, in place of the named file or else the first.
    pub own_files: Vec<(Option<String>, OwnData)>,
    /// In place of the `entrees` of these cells, from 0.
    pub inputs: BTreeMap<usize, Vec<String>>,
    /// The others are hidden.
    pub only_cell: Option<usize>,
}

impl Opened {
    pub fn workbook(&self, seed: u64) -> Result<Workbook, Diagnostic> {
        let mut workbook = Workbook::new(self.lesson.clone(), seed, self.host.clone());
        for (name, data) in &self.own_files {
            workbook.replace_file(name.as_deref(), data.clone())?;
        }
        for (cell, inputs) in &self.inputs {
            workbook.set_inputs(*cell, inputs.clone());
        }
        Ok(workbook)
    }
}

/// A student's earlier work on a lesson.
pub struct Recalled {
    /// Under which to save it from now on.
    pub key: String,
    /// With words for where they are.
    pub results: Option<(Results, String)>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: Option<u64>,
    /// For the cell that is asked for, or else the first that reads the keyboard.
    pub inputs: Option<Vec<String>>,
    pub student: Option<String>,
    pub no_questions: bool,
    /// Nobody is there to give a name, or to heed a warning before a cell opens.
    pub is_unattended: bool,
}
