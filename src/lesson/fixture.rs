//! Lessons for the tests of this module.

use std::rc::Rc;

use super::{Lesson, Notebook, load};
use crate::pseudocode::machine::Files;
use crate::source::{Diagnostic, Source};
use crate::timeline::Host;

/// Every key of format 1, as a teacher stored it. Never edit that file.
pub const SAMPLE: &str = include_str!("../../tests/formats/lesson-1.yaml");

struct Folder;

impl Files for Folder {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        match name {
            "double.algo" => Ok("fonction double(n)\n  renvoyer 2 * n\nfin fonction\n".into()),
            "notes.txt" => Ok("12\n15\n".into()),
            _ => Err(Diagnostic::error(format!("pas de fichier {name}"))),
        }
    }
}

pub fn try_load(text: &str) -> Result<Lesson, Vec<Diagnostic>> {
    load(Source::new("essai.yaml", text), &Folder)
}

#[track_caller]
pub fn loaded(text: &str) -> Lesson {
    match try_load(text) {
        Ok(lesson) => lesson,
        Err(faults) => panic!("{}\n{text}", faults[0]),
    }
}

/// A lesson whose cells, indented by the caller, start on line 3.
pub fn with_cells(cells: &str) -> String {
    format!("titre: T\ncellules:\n{cells}\n")
}

#[track_caller]
pub fn notebook(text: &str, seed: u64) -> Notebook {
    let host = Host {
        files: Rc::new(Folder),
        max_steps: 100_000_000,
        pulse: Rc::new(|_| true),
    };
    Notebook::new(Rc::new(loaded(text)), seed, host)
}

#[track_caller]
pub fn assert_says(message: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(message.contains(piece), "no {piece:?} in:\n{message}");
    }
}
