//! What a command is aimed at: an algorithm, a lesson or a trace.

use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::Job;
use super::console::{Exit, show};
use super::grammar;
use crate::engine::{Language, Program};
use crate::languages;
use crate::source::{Diagnostic, Kind, Source, nearest};
use crate::store::{self, Folder, OpenLesson, Origin};
use crate::trace::{Header, Reader};

pub enum Target {
    Algorithm(Algorithm),
    Lesson(OpenLesson),
    Trace(PathBuf),
}

pub struct Algorithm {
    pub language: &'static dyn Language,
    pub source: Rc<Source>,
    pub folder: Rc<Folder>,
}

impl Target {
    /// A file wins over a bundled lesson of the same name.
    pub fn open(path: &Path, job: &Job) -> Result<Self, Exit> {
        let lesson = |origin| {
            let open = OpenLesson::open(origin, job.overrides.clone())?;
            check_language(open.lesson.language, job)?;
            Ok(Self::Lesson(open))
        };
        if !path.exists() || path.is_dir() {
            if let Some(origin) = path.to_str().and_then(Origin::bundled) {
                return lesson(origin);
            }
            store::open_file(path).map_err(|error| Exit::Usage(with_suggestion(error, path)))?;
        }
        let kind = store::kind_of(path);
        if kind != Kind::Lesson && job.cell.is_some() {
            return Err(unsuited(&grammar::CELL, "qu'avec une leçon"));
        }
        match kind {
            Kind::Lesson => lesson(Origin::Path(path.to_owned())),
            Kind::Trace => Ok(Self::Trace(path.to_owned())),
            Kind::Algorithm => {
                let language = job
                    .language
                    .unwrap_or_else(|| languages::of_file(&path.to_string_lossy()));
                check_language(language, job)?;
                let source = store::read_algorithm(path, language)?.into();
                let mut folder = Folder::around(path);
                for own in &job.overrides.files {
                    folder.replace(own.name.as_deref(), own.read()?);
                }
                Ok(Self::Algorithm(Algorithm {
                    language,
                    source,
                    folder: folder.into(),
                }))
            }
        }
    }

    /// After a run: the user's own data must not be ignored in silence.
    pub fn warn_of_unused_files(&self) {
        if matches!(self, Self::Algorithm(algorithm) if algorithm.folder.has_unused_replacement()) {
            show(&Diagnostic::warning(
                "le fichier donné avec --fichier n'a pas servi : l'algorithme n'ouvre aucun fichier de ce nom",
            ));
        }
    }

    /// Every file that the command has read so far, which its output must not replace.
    pub fn sources(&self, job: &Job) -> Vec<PathBuf> {
        let mut paths = match self {
            Self::Algorithm(algorithm) => algorithm.folder.paths_read(),
            Self::Lesson(open) => open.paths(),
            Self::Trace(path) => vec![path.clone()],
        };
        paths.extend(job.inputs.clone());
        paths.extend(job.overrides.files.iter().map(|own| own.path.clone()));
        paths
    }
}

impl Algorithm {
    /// Names the language that the text looks like, when it does not compile in its own.
    pub fn advise(&self, mut faults: Vec<Diagnostic>) -> Vec<Diagnostic> {
        if let Some(other) = languages::likelier(&self.source, self.language) {
            let (name, flag) = (other.name(), other.name().to_lowercase());
            let advice = Diagnostic::warning(format!(
                "ce texte est lu en {}, mais il ressemble à du {name}",
                self.language.name()
            ));
            faults.truncate(1);
            faults.push(advice.hint(format!(
                "ajouter --langage {flag}, ou donner au fichier l'extension .{}",
                other.extension()
            )));
        }
        faults
    }

    pub fn compile(&self, job: &Job) -> Result<Rc<dyn Program>, Exit> {
        let context = self.language.context(job.overrides.first_index);
        let program = context.compile(&self.source);
        program.map_err(|faults| Exit::Fault(self.advise(faults)))
    }
}

/// A lesson and a trace state their language, and a language may fix its first index.
pub fn check_language(language: &dyn Language, job: &Job) -> Result<(), Exit> {
    let name = language.name();
    if job.language.is_some_and(|asked| *asked != *language) {
        let only = format!("qu'avec un algorithme : ce fichier dit déjà qu'il est en {name}");
        return Err(unsuited(&grammar::LANGUAGE, &only));
    }
    match language.fixed_first_index().zip(job.overrides.first_index) {
        Some((fixed, asked)) if fixed != asked => Err(unsuited(
            &grammar::FIRST_INDEX,
            &format!("pas en {name}, qui compte toujours à partir de {fixed}"),
        )),
        _ => Ok(()),
    }
}

pub fn open_trace(path: &Path) -> Result<(Header, Reader<Box<dyn BufRead>>), Exit> {
    let stream = store::stream(path).map_err(Exit::Usage)?;
    Reader::open(&path.display().to_string(), stream).map_err(Exit::fault)
}

/// A flag that the command takes, but not with this target.
pub fn unsuited(flag: &grammar::Flag, only: &str) -> Exit {
    Exit::Usage(Diagnostic::error(format!(
        "l'option {} ne sert {only}",
        super::arguments::named(flag)
    )))
}

fn with_suggestion(error: Diagnostic, path: &Path) -> Diagnostic {
    if !error.hints.is_empty() || path.exists() {
        return error;
    }
    let lessons: Vec<String> = store::course()
        .iter()
        .map(|entry| entry.origin.name())
        .collect();
    let word = path.file_stem().unwrap_or_default().to_string_lossy();
    match (
        nearest(&word, lessons.iter().map(String::as_str)),
        nearest(&word, grammar::command_names()),
    ) {
        (Some(lesson), _) => error.hint(format!("le cours a une leçon « {lesson} »")),
        _ if path.extension().is_some() => error,
        (_, Some(command)) => error.hint(format!("il existe une commande « {command} »")),
        _ => error
            .hint("« pasapas » ouvre le menu du cours, et « pasapas aide » liste les commandes"),
    }
}
