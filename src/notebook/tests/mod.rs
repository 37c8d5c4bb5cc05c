//! The rules of teaching, as lists of events.

mod lesson;
mod long_work;
mod page;
mod platform;
mod review;
mod saving;
mod tab;
mod tools;

use std::cell::RefCell;
use std::rc::Rc;

use super::command::Verb;
use super::screen::{Progress, Remark, Screen, Stage, Stepping};
use super::*;
use crate::course::Heading;
use crate::engine::Files;
use crate::lesson::{Results, load};
use crate::source::{Diagnostic, Source};
use crate::timeline::Host;

/// A text, a hidden cell, a `code` cell, a run with a prediction, a question, an exercise, a game.
const LESSON: &str = include_str!("../../../tests/terminal/lesson.yaml");

/// One lesson, and the results last saved.
struct Shelf {
    text: String,
    saved: RefCell<Option<String>>,
}

struct NoFiles;

impl Files for NoFiles {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        Err(Diagnostic::error(name))
    }
}

impl Library for Shelf {
    fn lessons(&self) -> Vec<Heading> {
        Heading::read("essai", &self.text, true)
            .into_iter()
            .collect()
    }

    fn open(&self, rank: usize) -> Result<Opened, Vec<Diagnostic>> {
        Ok(Opened {
            rank,
            name: "essai".into(),
            lesson: load(Source::new("essai.yaml", &*self.text), &NoFiles)?.into(),
            host: Host {
                files: Rc::new(NoFiles),
                max_steps: 100_000_000,
                memory: Default::default(),
                pulse: Rc::new(|_| true),
            },
            own_files: Vec::new(),
            inputs: Default::default(),
            only_cell: None,
        })
    }

    fn recall(&self, student: &str, _: &Opened) -> Recalled {
        let saved = self.saved.borrow();
        let results = saved.as_ref().map(|it| Results::from_json(it).unwrap());
        Recalled {
            key: student.into(),
            results: results.map(|results| (results, "ici".into())),
            warnings: Vec::new(),
        }
    }

    fn progress(&self, _: &str, _: &str) -> Option<Progress> {
        None
    }

    fn has_results(&self, _: &str) -> bool {
        self.saved.borrow().is_some()
    }

    fn last_student(&self) -> Option<String> {
        None
    }

    fn fresh_seed(&self) -> u64 {
        5
    }
}

struct Class {
    notebook: Notebook,
    shelf: Rc<Shelf>,
}

impl Class {
    fn open(text: &str, student: Option<&str>, cell: Option<usize>) -> Self {
        let (text, saved) = (text.to_owned(), RefCell::default());
        Self::on(Rc::new(Shelf { text, saved }), student, cell)
    }

    /// `cell` is from 1.
    fn on(shelf: Rc<Shelf>, student: Option<&str>, cell: Option<usize>) -> Self {
        let options = Options {
            student: student.map(str::to_owned),
            ..Options::default()
        };
        let (opened, cell) = (shelf.open(0).unwrap(), cell.map(|it| it - 1));
        let notebook = Notebook::new(shelf.clone(), options, Start::Lesson { opened, cell });
        let mut class = Self { notebook, shelf };
        class.send(Event::Tick);
        class
    }

    fn at(cell: usize) -> Self {
        Self::open(LESSON, Some("Léa"), Some(cell))
    }

    /// To the end of the work that it starts. What is to be saved is kept, but not confirmed.
    fn send(&mut self, event: impl Into<Event>) -> Vec<Effect> {
        let mut effects = self.notebook.handle(event.into());
        while self.notebook.busy().is_some() {
            effects.extend(self.notebook.handle(Event::Tick));
        }
        for effect in &effects {
            if let Effect::Save { text, .. } = effect {
                self.shelf.saved.replace(Some(text.clone()));
            }
        }
        effects
    }

    /// Gives the reply to the last line.
    fn types(&mut self, lines: &[&str]) -> String {
        for line in lines {
            self.send(Event::Line {
                text: (*line).to_owned(),
            });
        }
        self.said()
    }

    fn said(&mut self) -> String {
        let words = |remark: &Remark| match remark {
            Remark::Phrase { phrase } | Remark::Reply { phrase, .. } => phrase.to_string(),
            other => serde_json::to_string(other).unwrap(),
        };
        let words: Vec<_> = self.screen().message.iter().map(words).collect();
        words.join("\n")
    }

    fn screen(&mut self) -> Screen {
        self.notebook.screen().unwrap()
    }

    fn cell(&mut self) -> Option<usize> {
        self.screen().lesson.unwrap().cell
    }

    fn stepping(&mut self) -> Box<Stepping> {
        match self.screen().stage {
            Stage::Stepper(stepping) => stepping,
            other => panic!("{}", serde_json::to_string(&other).unwrap()),
        }
    }

    fn results(&self) -> Results {
        Results::from_json(self.shelf.saved.borrow().as_ref().unwrap()).unwrap()
    }

    fn submit(&mut self, code: &str) -> String {
        self.send(Event::Submit { code: code.into() });
        self.said()
    }
}

#[track_caller]
fn assert_has(text: &str, piece: &str) {
    assert!(text.contains(piece), "no {piece:?} in:\n{text}");
}
