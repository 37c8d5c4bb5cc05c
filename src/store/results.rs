//! Students' results on the disk: one file for each student and lesson.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::listing::files_under;
use super::output::{unwritable, write_whole};
use super::read::{names_in, open_file, read_bytes, read_up_to};
use crate::export::report::{MAX_ARCHIVE_BYTES, Pile};
use crate::lesson::{Lesson, Results, results_stem, skipped, slug, unordered_name};
use crate::source::{Diagnostic, MAX_FILE_BYTES, Severity};

/// The chosen folder, or else one in the user's documents.
pub fn results_folder(chosen: Option<&Path>) -> PathBuf {
    let documents = || {
        let home = dirs::home_dir().unwrap_or_default();
        let usual = Some(home.join("Documents")).filter(|path| path.is_dir());
        dirs::document_dir()
            .or(usual)
            .unwrap_or(home)
            .join("pasapas")
    };
    chosen.map_or_else(documents, Path::to_owned)
}

/// Where one student's work on one lesson is saved. It only ever replaces what it has itself
/// read or written: a damaged file, or a namesake's, makes it move to a numbered name.
pub struct ResultsFile {
    folder: PathBuf,
    stem: String,
    path: PathBuf,
    /// What `path` held when last seen.
    known: Option<Vec<u8>>,
    /// The last results, for as long as they could not be written.
    unsaved: Option<String>,
    is_written: bool,
}

impl ResultsFile {
    /// Also gives the results to resume from, all their copies merged, and a warning for each file that is left alone.
    pub fn open(
        folder: &Path,
        student: &str,
        name: &str,
        lesson: &Lesson,
    ) -> (Self, Option<Results>, Vec<Diagnostic>) {
        let stem = results_stem(name, student);
        let blank = Results::new(student, lesson, 0);
        let (mut found, mut warnings) = (Vec::new(), Vec::new());
        for path in candidates(folder, &stem) {
            match read_results(&path) {
                Ok((bytes, results)) if results.is_same_work(&blank) => {
                    found.push((path, bytes, results))
                }
                Ok(_) => {}
                Err(warning) => warnings.push(
                    warning.note("il reste tel quel ; les réponses vont dans un autre fichier"),
                ),
            }
        }
        let path = folder.join(format!("{stem}.json"));
        let mut file = Self {
            folder: folder.to_owned(),
            stem,
            path,
            known: None,
            unsaved: None,
            is_written: false,
        };
        found.sort_by_cached_key(|(path, ..)| Reverse(modified(path)));
        let mut resumed: Option<Results> = None;
        for (path, bytes, mut results) in found {
            results.resume(lesson);
            match &mut resumed {
                Some(newest) => _ = newest.absorb(&results),
                None => (file.path, file.known, resumed) = (path, Some(bytes), Some(results)),
            }
        }
        (file, resumed, warnings)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&mut self, text: String) -> Result<(), Diagnostic> {
        if let Err(error) = self.write(&text) {
            self.unsaved = Some(text);
            return Err(unwritable(&self.path.display().to_string(), &error));
        }
        (self.known, self.unsaved, self.is_written) = (Some(text.into_bytes()), None, true);
        Ok(())
    }

    /// The results that could not be written, if they are this work.
    pub fn unsaved(&self, other: &Self, blank: &Results) -> Option<Results> {
        let text = self.unsaved.as_ref().filter(|_| self.stem == other.stem)?;
        (Results::from_json(text).ok()).filter(|it| it.is_same_work(blank))
    }

    /// Tries a failed save again, then in each of the other folders. Gives where the answers are
    /// if any were written, and why they are not where they should be.
    pub fn close(mut self, refuges: &[PathBuf]) -> (Option<PathBuf>, Option<Diagnostic>) {
        let Some(Err(mut fault)) = self.unsaved.take().map(|text| self.save(text)) else {
            return (self.is_written.then_some(self.path), None);
        };
        for folder in refuges {
            (self.folder, self.known) = (folder.clone(), None);
            if let Some(Ok(())) = self.unsaved.take().map(|text| self.save(text)) {
                fault.severity = Severity::Warning;
                let advice = "les réponses sont dans un autre dossier : y prendre le fichier pour le rendre, ou pour le remettre à sa place";
                return (Some(self.path), Some(fault.hint(advice)));
            }
        }
        let loss = "les dernières réponses ne sont pas enregistrées";
        (None, Some(fault.note(loss)))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        const MAX_NAMESAKES: usize = 1000;
        fs::create_dir_all(&self.folder)?;
        if self.known.is_some() && self.path.is_file() && read_file(&self.path).ok() == self.known {
            return write_whole(&self.path, text, true);
        }
        for number in 1..=MAX_NAMESAKES {
            let suffix = if number > 1 {
                format!(".{number}")
            } else {
                String::new()
            };
            let path = self.folder.join(format!("{}{suffix}.json", self.stem));
            match write_whole(&path, text, false) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome.map(|()| self.path = path),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

/// How many of a lesson's items the student has done, and how many it has.
pub fn progress(folder: &Path, student: &str, lesson: &str) -> Option<(usize, usize)> {
    let paths = candidates(folder, &results_stem(lesson, student));
    let saved = paths.iter().filter_map(|path| read_results(path).ok());
    let own = saved.filter(|(_, results)| results.is_by(student));
    own.map(|(_, results)| results.progress()).max()
}

/// Whether anyone has saved work on this lesson.
pub fn has_results(folder: &Path, lesson: &str) -> bool {
    let prefix = format!("{}--", slug(lesson));
    names_in(folder)
        .iter()
        .any(|name| name.starts_with(&prefix))
}

/// Those whose files have the words of this name, in any order.
pub fn namesakes(folder: &Path, student: &str) -> Vec<String> {
    let is_alike = |name: &String| {
        let whose = name
            .split_once("--")
            .and_then(|(_, rest)| rest.split(['.', ' ', '(']).next());
        whose.is_some_and(|it| unordered_name(it) == unordered_name(student))
    };
    let paths = names_in(folder)
        .into_iter()
        .filter(is_alike)
        .map(|name| folder.join(name));
    let saved = paths
        .filter(|path| is_json(path))
        .filter_map(|path| read_results(&path).ok());
    saved.map(|(_, results)| results.student).collect()
}

/// Whose results were saved last.
pub fn last_student(folder: &Path) -> Option<String> {
    let paths = names_in(folder).into_iter().map(|name| folder.join(name));
    let newest = paths
        .filter(|path| is_json(path))
        .max_by_key(|path| modified(path))?;
    Some(read_results(&newest).ok()?.1.student)
}

/// The files in and under these folders, or these files, oldest first; and those that were read.
/// `spared` are not the students'.
pub fn gather_results(places: &[PathBuf], spared: &[&Path]) -> (Pile, Vec<PathBuf>) {
    let mut found = Vec::new();
    for place in places {
        let base = if places.len() > 1 || !place.is_dir() {
            place.parent().unwrap_or(place)
        } else {
            place
        };
        let paths = if place.is_dir() {
            files_under(place)
        } else {
            vec![place.clone()]
        };
        let name = |path: &Path| {
            path.strip_prefix(base)
                .unwrap_or(path)
                .display()
                .to_string()
        };
        found.extend(paths.into_iter().map(|path| (name(&path), path)));
    }
    found.sort_by_cached_key(|(_, path)| modified(path));
    let is_spared = |path: &Path| {
        let is_it = |other: &&Path| {
            other.file_name() == path.file_name()
                && other.canonicalize().ok() == path.canonicalize().ok()
        };
        spared.iter().any(is_it)
    };
    let (mut pile, mut read) = (Pile::default(), Vec::new());
    for (name, path) in found {
        if is_spared(&path) || !pile.wants(&name) {
            continue;
        }
        let most = if Pile::is_archive(&name) {
            MAX_ARCHIVE_BYTES
        } else {
            MAX_FILE_BYTES
        };
        match open_file(&path).and_then(|file| read_up_to(file, &name, most)) {
            Ok(bytes) => pile.add(&name, &bytes),
            Err(fault) => pile.refuse(&name, &fault),
        }
        read.push(path);
    }
    (pile, read)
}

fn is_json(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        && path.is_file()
}

fn modified(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata()
        .and_then(|metadata| metadata.modified())
        .ok()
}

fn read_file(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    read_bytes(open_file(path)?, &path.display().to_string())
}

fn read_results(path: &Path) -> Result<(Vec<u8>, Results), Diagnostic> {
    let name = path.display().to_string();
    let read = |bytes: Vec<u8>| Results::read(&name, &bytes).map(|results| (bytes, results));
    (read_file(path).and_then(read)).map_err(|fault| skipped(&name, fault))
}

/// With the copies that a browser or a file manager names `… (1).json` or `… - Copie.json`.
fn candidates(folder: &Path, stem: &str) -> Vec<PathBuf> {
    let is_copy = |name: &String| {
        name.strip_prefix(stem)
            .is_some_and(|it| it.starts_with(['.', ' ', '(']))
    };
    let names = names_in(folder).into_iter().filter(is_copy);
    names
        .map(|name| folder.join(name))
        .filter(|path| is_json(path))
        .collect()
}
