//! Lessons for the tests of this module.

use std::rc::Rc;

use super::{Lesson, Workbook, load};
use crate::course;
use crate::engine::Files;
use crate::source::{Diagnostic, Source, decode};
use crate::timeline::Host;

/// Every key of format 1, as a teacher stored it. Never edit that file.
pub const SAMPLE: &str = include_str!("../../tests/formats/lesson-1.yaml");

struct Folder;

impl Files for Folder {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        match name {
            "double.algo" => Ok("fonction double(n)\n  renvoyer 2 * n\nfin fonction\n".into()),
            "notes.txt" => Ok("12\n15\n".into()),
            _ => decode(name, &self.bytes(name)?).map(Into::into),
        }
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        match (name, course::data(name)) {
            ("un point.svg", _) => Ok(b"<svg/>".into()),
            ("photo.JPG", _) => Ok(vec![0; 9 << 20]),
            (_, Some(bytes)) => Ok(bytes.into()),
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
pub fn workbook(text: &str, seed: u64) -> Workbook {
    let host = Host {
        files: Rc::new(Folder),
        max_steps: 100_000_000,
        memory: Default::default(),
        pulse: Rc::new(|_| true),
    };
    Workbook::new(Rc::new(loaded(text)), seed, host)
}

/// A lesson of the course.
#[track_caller]
pub fn bundled(name: &str, seed: u64) -> Workbook {
    let found = course::lessons().into_iter().find(|(own, _)| *own == name);
    workbook(found.unwrap().1, seed)
}

#[track_caller]
pub fn assert_says(message: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(message.contains(piece), "no {piece:?} in:\n{message}");
    }
}
