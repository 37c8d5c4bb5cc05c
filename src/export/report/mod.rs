//! A class's results: students × questions, for the screen and for a spreadsheet.

mod class;
mod csv;
mod paper;
mod pile;
mod text;

use std::collections::BTreeMap;

pub use class::{Class, Miss};
pub use paper::{Grade, Paper, details};
pub use pile::{MAX_ARCHIVE_BYTES, Pile};
pub use text::copy;

use crate::lesson::{Lesson, Results};
use crate::source::Diagnostic;

pub struct Report {
    pub classes: Vec<Class>,
}

impl Report {
    /// Takes each file's name and content, oldest first. The questions of a class are those of its
    /// lesson if that is given, or else those of its newest file.
    pub fn new(files: &[(String, Results)], lessons: &[&Lesson]) -> Self {
        type Group<'a> = (Results, Option<usize>, Vec<&'a (String, Results)>);
        let mut by_title: BTreeMap<&str, Vec<Group>> = BTreeMap::new();
        for (rank, lesson) in lessons.iter().enumerate() {
            let group = (Results::new("", lesson, 0), Some(rank), Vec::new());
            by_title.entry(&lesson.title).or_default().push(group);
        }
        for file @ (_, results) in files.iter().rev() {
            let groups = by_title.entry(&results.lesson).or_default();
            let fitting = groups
                .iter_mut()
                .filter(|(model, ..)| model.is_same_lesson(results));
            // Two lessons made from one example may both keep enough of it.
            let strangers = |model: &Results| {
                results
                    .asked()
                    .filter(|it| model.item(&it.id).is_none())
                    .count()
            };
            match fitting.min_by_key(|(model, ..)| strangers(model)) {
                Some((.., files)) => files.push(file),
                None => groups.push((results.clone(), None, vec![file])),
            }
        }
        let mut classes = Vec::new();
        for (title, mut groups) in by_title {
            groups.retain(|(.., files)| !files.is_empty());
            groups
                .sort_by_cached_key(|(.., files)| files.iter().map(|(name, _)| name.clone()).min());
            let count = groups.len();
            for ((model, lesson, files), number) in groups.into_iter().zip(1..) {
                let title = match count {
                    1 => title.to_owned(),
                    _ => format!("{title} (leçon {number} sur {count})"),
                };
                classes.push(Class::new(title, model, lesson, &files));
            }
        }
        Self { classes }
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.classes.iter().flat_map(Class::warnings).collect()
    }
}
