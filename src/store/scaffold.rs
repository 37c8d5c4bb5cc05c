//! Starting a lesson, from the template or from a bundled one. Nothing is ever overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use super::open::{OpenLesson, Origin, Overrides};
use super::output::{is_taken, unwritable, write_whole};
use super::read::{Fault, parent, read_text};
use crate::engine::{Files, Language};
use crate::lesson::{Content, starter};
use crate::source::{Diagnostic, nearest};

pub fn new_lesson(path: &Path, language: &dyn Language) -> Result<(), Fault> {
    refuse_existing(path)?;
    write_new(path, starter(language))
}

/// Copies a bundled lesson, and beside it the files that it names. Gives those files' paths.
pub fn copy_lesson(name: &str, path: &Path) -> Result<Vec<PathBuf>, Fault> {
    let Some(origin @ Origin::Bundled { text, .. }) = Origin::bundled(name) else {
        return Err(Fault::Unusable(unknown_lesson(name)));
    };
    refuse_existing(path)?;
    let open = OpenLesson::open(origin, Overrides::default())?;
    for file in &open.lesson.files {
        if let Content::Path(name) = &file.content {
            open.folder.read(name).map_err(Fault::Unusable)?;
        }
    }
    let mut copies = Vec::new();
    for (name, text) in open.folder.texts_read() {
        let copy = path.with_file_name("").join(name);
        if !is_taken(&copy) {
            copies.push((copy, text));
        } else if read_text(&copy).ok().as_deref() != Some(&text) {
            // The new lesson would silently read this other file.
            refuse_existing(&copy)?;
        }
    }
    write_new(path, text)?;
    for (copy, text) in &copies {
        // A failure shows when the file is written.
        drop(fs::create_dir_all(parent(copy)));
        write_new(copy, text)?;
    }
    Ok(copies.into_iter().map(|(copy, _)| copy).collect())
}

fn unknown_lesson(name: &str) -> Diagnostic {
    let names: Vec<&str> = crate::course::lessons()
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    let hint = match nearest(name, names.iter().copied()) {
        Some(other) => format!("il existe une leçon « {other} »"),
        None => format!("les leçons du cours : {}", names.join(", ")),
    };
    Diagnostic::error(format!("le cours n'a pas de leçon « {name} »")).hint(hint)
}

fn refuse_existing(path: &Path) -> Result<(), Fault> {
    if !is_taken(path) {
        return Ok(());
    }
    let title = format!(
        "« {} » existe déjà : il ne sera pas remplacé",
        path.display()
    );
    Err(Fault::Unusable(
        Diagnostic::error(title).hint("choisir un autre nom ou un autre dossier"),
    ))
}

fn write_new(path: &Path, text: &str) -> Result<(), Fault> {
    let name = path.display().to_string();
    write_whole(path, text, false).map_err(|error| Fault::Unusable(unwritable(&name, &error)))
}
