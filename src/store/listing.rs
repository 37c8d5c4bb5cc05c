//! Lists of lessons for the menu, and a folder's files.

use std::path::{Path, PathBuf};

use super::open::Origin;
use super::read::{names_in, read_text};
use crate::course::{self, Heading};
use crate::source::Kind;

#[derive(Clone, Debug)]
pub struct Entry {
    pub origin: Origin,
    pub heading: Heading,
}

/// The bundled lessons, in teaching order.
pub fn course() -> Vec<Entry> {
    let lessons = course::lessons().into_iter();
    lessons
        .filter_map(|(name, text)| Entry::new(Origin::Bundled { name, text }, text))
        .collect()
}

/// A faulty lesson is listed too: opening it says what is wrong.
pub fn lessons_in(folder: &Path) -> Vec<Entry> {
    let within = folder.strip_prefix(".").unwrap_or(folder);
    let paths = names_in(folder).into_iter().map(|name| within.join(name));
    paths
        .filter(|path| Kind::of_extension(path) == Some(Kind::Lesson) && path.is_file())
        .filter_map(|path| Entry::new(Origin::Path(path.clone()), &read_text(&path).ok()?))
        .collect()
}

/// The files in and under a folder, in order; hidden ones and linked folders are left out.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if entry.path().is_file() {
                files.push(entry.path());
            }
        }
    }
    files.sort();
    files
}

impl Entry {
    fn new(origin: Origin, text: &str) -> Option<Self> {
        let is_bundled = matches!(origin, Origin::Bundled { .. });
        let heading = Heading::read(&origin.name(), text, is_bundled)?;
        Some(Self { origin, heading })
    }
}
