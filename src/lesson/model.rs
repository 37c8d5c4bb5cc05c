//! A lesson as its file states it. Nothing here is compiled or run.

use std::rc::Rc;

use serde::Serialize;

use super::entry::Entry;
use super::place::Place;
use super::template::Template;
use crate::engine::Language;
use crate::source::{Diagnostic, Source};
use crate::timeline::Stop;
use crate::view::{Names, Spec};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    pub summary: Option<String>,
    /// What the student will be able to do, for the first screen.
    pub aim: Option<String>,
    pub theme: Option<String>,
    pub level: Option<String>,
    pub duration: Option<String>,
    pub language: &'static dyn Language,
    pub seed: Seed,
    pub first_index: i64,
    pub files: Vec<DataFile>,
    pub images: Vec<Image>,
    pub cells: Vec<Cell>,
    /// Changes with the lesson's text, or with an algorithm file that it names.
    pub fingerprint: String,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    Fixed(u64),
    /// Derived from the student's name by `student_seed`.
    Student,
    /// Different each time, and shown.
    #[default]
    Fresh,
}

#[derive(Clone, Debug)]
pub struct DataFile {
    /// As `ouvrir` calls it.
    pub name: String,
    pub content: Content,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Path(String),
    Inline(Rc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Image {
    /// As the Markdown writes it.
    pub path: String,
    /// A `data:` address.
    pub uri: Rc<str>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub title: Option<String>,
    pub kind: CellKind,
    /// The key that gives the cell its kind.
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum CellKind {
    /// Markdown.
    Text(String),
    Code(Script),
    Algo(Script),
    Question(Question),
    Exercise(Exercise),
    Game(Script),
}

/// A `code`, `algo` or `jeu` cell. What a kind does not offer stays empty.
#[derive(Clone, Debug)]
pub struct Script {
    pub source: Rc<Source>,
    pub hidden: bool,
    pub inputs: Option<Vec<String>>,
    pub expected: Vec<Expectation>,
    pub views: Vec<Spec>,
    /// The names or expressions to show; all the variables when absent.
    pub variables: Option<Vec<Rc<Source>>>,
    pub stops: Vec<Line>,
    pub notes: Vec<Note>,
    pub predictions: Vec<Prediction>,
    pub entries: Vec<Entry>,
}

/// A line of a cell's pseudocode, and where the lesson names it.
#[derive(Clone, Debug)]
pub struct Line {
    /// From 1, within the cell.
    pub number: usize,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct Expectation {
    /// None for the cell's output.
    pub subject: Option<Rc<Source>>,
    /// As typed.
    pub value: Rc<Source>,
    /// Written between quotes or as a block, and so not an expression.
    pub is_quoted: bool,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub line: Line,
    pub text: Template,
}

#[derive(Clone, Debug)]
pub struct Prediction {
    /// Its identity in a student's results.
    pub id: String,
    pub before: Line,
    pub visit: Visit,
    pub condition: Option<Rc<Source>>,
    pub prompt: Template,
    pub answer: Option<Rc<Source>>,
    pub until: Option<Until>,
    pub names: Names,
    pub any_order: bool,
    pub explanation: Option<Template>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// From 1.
    Nth(u64),
    Every,
}

#[derive(Clone, Debug)]
pub enum Until {
    Line(Line),
    End,
}

#[derive(Clone, Debug)]
pub struct Question {
    /// Its identity in a student's results.
    pub id: String,
    /// Markdown.
    pub prompt: Template,
    /// Empty when the answer is typed.
    pub choices: Vec<Template>,
    /// Each of them is right.
    pub answers: Vec<Template>,
    pub explanation: Option<Template>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// Its identity in a student's results.
    pub id: String,
    /// Markdown.
    pub statement: String,
    pub starter: Option<Keyed>,
    pub solution: Keyed,
    pub trials: Vec<Trial>,
    pub random: Option<RandomTrials>,
    pub verifier: Option<Rc<Source>>,
    pub banned: Vec<Ban>,
    pub may_change_arguments: bool,
    /// How many times the solution's steps a trial may take.
    pub most_cost: Option<u64>,
    pub hints: Vec<String>,
    pub views: Vec<Spec>,
}

/// Pseudocode, and the key that introduces it.
#[derive(Clone, Debug)]
pub struct Keyed {
    pub source: Rc<Source>,
    pub key: Place,
}

#[derive(Clone, Debug, Default)]
pub struct Trial {
    pub setup: Option<Rc<Source>>,
    pub inputs: Vec<String>,
    pub call: Option<Rc<Source>>,
}

#[derive(Clone, Debug)]
pub struct RandomTrials {
    pub times: u64,
    pub trial: Trial,
    pub by_frequencies: bool,
}

#[derive(Clone, Debug)]
pub struct Ban {
    pub written: String,
    pub place: Place,
}

impl Cell {
    pub fn script(&self) -> Option<&Script> {
        match &self.kind {
            CellKind::Code(script) | CellKind::Algo(script) | CellKind::Game(script) => {
                Some(script)
            }
            _ => None,
        }
    }

    pub fn views(&self) -> &[Spec] {
        match &self.kind {
            CellKind::Exercise(exercise) => &exercise.views,
            _ => self.script().map_or(&[], |script| &script.views),
        }
    }

    /// Whether `run` runs it when no cell is named.
    pub fn runs_unattended(&self) -> bool {
        match &self.kind {
            CellKind::Code(_) | CellKind::Algo(_) => true,
            CellKind::Game(script) => script.inputs.is_some(),
            _ => false,
        }
    }
}

impl Script {
    pub(super) fn stop_before(&self, line: &Line) -> Stop {
        Stop::Before {
            source: self.source.clone(),
            line: line.number,
            condition: None,
        }
    }
}

impl Question {
    /// Whether it has an `{expr}`, which sees what the earlier cells left.
    pub fn shows_values(&self) -> bool {
        self.templates().any(|it| it.expressions().count() > 0)
    }

    pub(super) fn templates(&self) -> impl Iterator<Item = &Template> {
        let others = self.choices.iter().chain(&self.answers);
        [&self.prompt]
            .into_iter()
            .chain(others)
            .chain(&self.explanation)
    }
}
