//! Opening a lesson, from the disk or from the bundled course.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::rc::Rc;

use super::folder::Folder;
use super::read::{Fault, read_text};
use crate::course;
use crate::engine::{Files, OwnData};
use crate::lesson::{self, Content, Lesson, Workbook};
use crate::notebook::Opened;
use crate::source::{Diagnostic, Source, fold};
use crate::timeline::{DEFAULT_MAX_STEPS, Host};

/// Short enough to be copied from a projector.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled {
        name: &'static str,
        text: &'static str,
    },
    Path(PathBuf),
}

impl Origin {
    /// The bundled lesson with this name, whatever its case and accents.
    pub fn bundled(wanted: &str) -> Option<Self> {
        let wanted = fold(wanted).replace([' ', '_'], "-");
        let (name, text) = course::lessons()
            .into_iter()
            .find(|(name, _)| *name == wanted)?;
        Some(Self::Bundled { name, text })
    }

    /// Without folder or extension.
    pub fn name(&self) -> String {
        match self {
            Self::Bundled { name, .. } => (*name).to_owned(),
            Self::Path(path) => path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
        }
    }
}

/// What the command line sets in place of the lesson's own keys.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub first_index: Option<i64>,
    pub files: Vec<OwnFile>,
}

/// The user's own data, in place of the named file or else the first.
#[derive(Clone, Debug)]
pub struct OwnFile {
    pub name: Option<String>,
    pub path: PathBuf,
}

impl OwnFile {
    pub fn read(&self) -> Result<OwnData, Fault> {
        let text = read_text(&self.path).map_err(Fault::Unusable)?;
        if text.trim().is_empty() {
            let title = format!("le fichier « {} » est vide", self.path.display());
            return Err(Fault::Unusable(Diagnostic::error(title)));
        }
        Ok(OwnData {
            label: self.path.display().to_string(),
            text: text.into(),
        })
    }
}

#[derive(Clone)]
pub struct OpenLesson {
    pub origin: Origin,
    pub source: Source,
    pub lesson: Rc<Lesson>,
    pub folder: Rc<Folder>,
    overrides: Overrides,
}

impl OpenLesson {
    pub fn open(origin: Origin, overrides: Overrides) -> Result<Self, Fault> {
        let (source, folder) = match &origin {
            Origin::Bundled { name, text } => (
                Source::new(format!("{name}.yaml"), *text),
                Folder::default(),
            ),
            Origin::Path(path) => {
                let text = read_text(path).map_err(Fault::Unusable)?;
                (
                    Source::new(path.display().to_string(), text),
                    Folder::around(path),
                )
            }
        };
        let mut lesson = lesson::load(source.clone(), &folder).map_err(Fault::Invalid)?;
        lesson.first_index = overrides.first_index.unwrap_or(lesson.first_index);
        Ok(Self {
            origin,
            source,
            lesson: lesson.into(),
            folder: folder.into(),
            overrides,
        })
    }

    /// The files of the disk that the lesson is made of.
    pub fn paths(&self) -> Vec<PathBuf> {
        for file in &self.lesson.files {
            if let Content::Path(name) = &file.content {
                // Reading is what finds it, and one that cannot be read is no source.
                drop(self.folder.read(name));
            }
        }
        self.folder.paths_read()
    }

    /// As a notebook takes it; `rank` is its place among the library's lessons.
    pub fn opened(
        &self,
        rank: usize,
        max_steps: Option<u64>,
        pulse: Rc<dyn Fn(u64) -> bool>,
    ) -> Result<Opened, Fault> {
        let own = self.overrides.files.iter();
        let own = own.map(|own| Ok((own.name.clone(), own.read()?)));
        Ok(Opened {
            rank,
            name: self.origin.name(),
            lesson: self.lesson.clone(),
            host: Host {
                files: self.folder.clone(),
                max_steps: max_steps.unwrap_or(DEFAULT_MAX_STEPS),
                memory: Default::default(),
                pulse,
            },
            own_files: own.collect::<Result<_, Fault>>()?,
            inputs: Default::default(),
            only_cell: None,
        })
    }

    pub fn notebook(
        &self,
        seed: u64,
        max_steps: Option<u64>,
        pulse: Rc<dyn Fn(u64) -> bool>,
    ) -> Result<Workbook, Fault> {
        let opened = self.opened(0, max_steps, pulse)?;
        opened.workbook(seed).map_err(Fault::Unusable)
    }
}
