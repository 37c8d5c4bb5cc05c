//! The files that an algorithm or a lesson may read: those of its folder, then the bundled data.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::read::{names_in, parent, read_bytes, similar_name, unreadable};
use crate::course;
use crate::engine::{Files, OwnData};
use crate::source::{Diagnostic, decode, fold};

/// Each file is read once, so that a run sees the same text whenever it is replayed.
#[derive(Default)]
pub struct Folder {
    /// None for a bundled lesson.
    root: Option<PathBuf>,
    texts: RefCell<BTreeMap<String, Rc<str>>>,
    paths: RefCell<Vec<PathBuf>>,
    replacements: Vec<Replacement>,
}

struct Replacement {
    /// Folded. When not given, it is that of the first file to be opened.
    name: OnceCell<String>,
    data: OwnData,
}

impl Folder {
    /// The folder that holds this lesson or algorithm.
    pub fn around(file: &Path) -> Self {
        Self {
            root: Some(parent(file).to_owned()),
            paths: vec![file.to_owned()].into(),
            ..Self::default()
        }
    }

    /// Gives `data` in place of the file with this name, or else of the first one opened.
    pub fn replace(&mut self, name: Option<&str>, data: OwnData) {
        let name = name.map(fold).map_or_else(OnceCell::new, OnceCell::from);
        self.replacements.push(Replacement { name, data });
    }

    /// Whether the run never opened a file that was to be replaced.
    pub fn has_unused_replacement(&self) -> bool {
        let texts = self.texts.borrow();
        let used = |own: &Replacement| texts.values().any(|text| Rc::ptr_eq(text, &own.data.text));
        !self.replacements.iter().all(used)
    }

    /// The files read from the disk so far, the lesson or algorithm first.
    pub fn paths_read(&self) -> Vec<PathBuf> {
        self.paths.borrow().clone()
    }

    /// The files read so far, by the names that were asked for.
    pub fn texts_read(&self) -> BTreeMap<String, Rc<str>> {
        self.texts.borrow().clone()
    }

    fn replacement(&self, name: &str) -> Option<&OwnData> {
        let folded = fold(name);
        let is_it = |own: &&Replacement| {
            own.name.get().is_some_and(|name| {
                *name == folded
                    || folded
                        .rsplit_once('.')
                        .is_some_and(|(stem, _)| stem == name)
            })
        };
        let named = self.replacements.iter().find(is_it);
        let own = named.or_else(|| {
            self.replacements
                .iter()
                .find(|own| own.name.set(folded.clone()).is_ok())
        });
        own.map(|own| &own.data)
    }

    fn load(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        let parts = parts(name)?;
        let relative = parts.join("/");
        let beside = match &self.root {
            Some(root) => match locate(root, &parts, name)? {
                Some(path) => return self.read_from_disk(path, name),
                None => None,
            },
            None => course::beside_lessons(&relative),
        };
        match beside.or_else(|| course::data(&relative)) {
            Some(bytes) => Ok(bytes.to_vec()),
            None => Err(self.missing(name)),
        }
    }

    fn read_from_disk(&self, path: PathBuf, name: &str) -> Result<Vec<u8>, Diagnostic> {
        // Opening a FIFO would wait for ever, and a device need never end.
        if !path.is_file() {
            let kind = if path.is_dir() {
                "un dossier"
            } else {
                "un fichier spécial"
            };
            return Err(Diagnostic::error(format!(
                "« {name} » est {kind}, pas un fichier texte"
            )));
        }
        let file = File::open(&path).map_err(|error| unreadable(name, &error))?;
        self.paths.borrow_mut().push(path);
        read_bytes(file, name)
    }

    fn missing(&self, name: &str) -> Diagnostic {
        let mut names = self.root.as_deref().map(names_in).unwrap_or_default();
        names.extend(course::data_names());
        let hint = match similar_name(name, &names) {
            Some(other) => format!("il existe un fichier « {other} »"),
            None => "le placer dans le même dossier que l'algorithme ou la leçon".to_owned(),
        };
        Diagnostic::error(format!("le fichier « {name} » est introuvable")).hint(hint)
    }
}

impl Files for Folder {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        /// One file can be asked for under endless spellings, and each is kept.
        const MAX_FILES: usize = 1000;
        const MAX_TOTAL_BYTES: usize = 64 << 20;
        if let Some(text) = self.texts.borrow().get(name) {
            return Ok(text.clone());
        }
        let text = match self.replacement(name) {
            Some(own) => own.text.clone(),
            None => decode(name, &self.load(name)?)?.into(),
        };
        let mut texts = self.texts.borrow_mut();
        let total: usize = texts.values().map(|text| text.len()).sum();
        if texts.len() >= MAX_FILES || total + text.len() > MAX_TOTAL_BYTES {
            let limit = format!(
                "la limite est de {MAX_FILES} fichiers et {} Mio en tout",
                MAX_TOTAL_BYTES >> 20
            );
            return Err(
                Diagnostic::error(format!("« {name} » est un fichier de trop")).note(limit),
            );
        }
        texts.insert(name.to_owned(), text.clone());
        Ok(text)
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        self.load(name)
    }

    fn label(&self, name: &str) -> String {
        self.replacement(name)
            .map_or(name, |own| &own.label)
            .to_owned()
    }
}

fn outside(name: &str) -> Diagnostic {
    Diagnostic::error(format!(
        "le fichier « {name} » est en dehors du dossier de travail"
    ))
    .note("un algorithme ou une leçon ne lit que dans son propre dossier et ses sous-dossiers")
    .hint("copier le fichier dans ce dossier, ou le donner avec --fichier")
}

/// The steps of a relative path, written with `/` or `\`, on any system.
fn parts(name: &str) -> Result<Vec<&str>, Diagnostic> {
    const LONGEST_NAME: usize = 1024;
    let steps = name.trim().split(['/', '\\']);
    let parts: Vec<&str> = steps.filter(|part| !matches!(*part, "" | ".")).collect();
    if parts.is_empty() || name.len() > LONGEST_NAME {
        return Err(Diagnostic::error(
            "le nom du fichier est vide, ou beaucoup trop long",
        ));
    }
    let climbs = |part: &&str| part.trim_end() == "..";
    if name.trim().starts_with(['/', '\\']) || name.contains(':') || parts.iter().any(climbs) {
        return Err(outside(name));
    }
    Ok(parts)
}

/// Follows the steps from `root`, allowing for letter case and accents, and never leaves it.
fn locate(root: &Path, parts: &[&str], name: &str) -> Result<Option<PathBuf>, Diagnostic> {
    let root = root
        .canonicalize()
        .map_err(|error| unreadable(name, &error))?;
    let mut path = root.clone();
    for part in parts {
        let names = names_in(&path);
        let folded = fold(part);
        let alike: Vec<&String> = names.iter().filter(|other| fold(other) == folded).collect();
        match alike[..] {
            _ if alike.iter().any(|other| other == part) => path.push(part),
            [] => return Ok(None),
            [only] => path.push(only),
            [one, other, ..] => {
                let title = format!("« {part} » peut désigner « {one} » ou « {other} »");
                return Err(Diagnostic::error(title).hint("écrire le nom exact du fichier"));
            }
        }
        // A dangling link is refused alike, or it would tell what exists outside.
        let inside = path
            .canonicalize()
            .ok()
            .filter(|real| real.starts_with(&root));
        path = inside.ok_or_else(|| outside(name))?;
    }
    Ok(Some(path))
}
