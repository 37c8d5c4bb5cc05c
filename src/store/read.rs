//! Reading the files that a user names, and saying in French why one cannot be read.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use crate::engine::Language;
use crate::source::{
    Diagnostic, Kind, MAX_FILE_BYTES, Source, TELLING_BYTES, decode, fold, is_wide, nearest,
};

/// Why a file could not be used.
#[derive(Debug)]
pub enum Fault {
    /// It is missing, is not text, or cannot be written.
    Unusable(Diagnostic),
    /// What it says is wrong.
    Invalid(Vec<Diagnostic>),
}

impl Fault {
    pub fn diagnostics(&self) -> &[Diagnostic] {
        match self {
            Self::Unusable(diagnostic) => std::slice::from_ref(diagnostic),
            Self::Invalid(diagnostics) => diagnostics,
        }
    }
}

pub fn kind_of(path: &Path) -> Kind {
    Kind::of(path, &start_of(path))
}

pub fn starts_as_trace(path: &Path) -> bool {
    Kind::of(Path::new(""), &start_of(path)) == Kind::Trace
}

fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    // A pipe can be read only once. A failure is reported when the file is really read.
    if path.is_file() {
        drop(
            File::open(path)
                .and_then(|file| file.take(TELLING_BYTES as u64).read_to_end(&mut start)),
        );
    }
    start
}

pub fn read_algorithm(path: &Path, language: &dyn Language) -> Result<Source, Fault> {
    let text = read_text(path).map_err(Fault::Unusable)?;
    let source = Source::new(path.display().to_string(), text);
    language
        .readable(source)
        .map_err(|error| Fault::Invalid(vec![error]))
}

pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    read_named(open_file(path)?, &path.display().to_string())
}

/// A file of any size, as UTF-8. One that PowerShell or an editor has converted is read whole.
pub fn stream(path: &Path) -> Result<Box<dyn BufRead>, Diagnostic> {
    let name = path.display().to_string();
    let mut reader = BufReader::with_capacity(1 << 16, open_file(path)?);
    let start = reader
        .fill_buf()
        .map_err(|error| unreadable(&name, &error))?;
    if is_wide(start) || (start.contains(&b'\r') && !start.contains(&b'\n')) {
        return Ok(Box::new(io::Cursor::new(read_named(reader, &name)?)));
    }
    Ok(Box::new(reader))
}

fn read_named(file: impl Read, name: &str) -> Result<String, Diagnostic> {
    decode(name, &read_bytes(file, name)?)
}

pub(super) fn read_bytes(file: impl Read, name: &str) -> Result<Vec<u8>, Diagnostic> {
    read_up_to(file, name, MAX_FILE_BYTES)
}

/// One byte past the limit tells a file that is too large.
pub(super) fn read_up_to(file: impl Read, name: &str, most: usize) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let read = file.take(most as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(name, &error))?;
    Ok(bytes)
}

pub fn open_file(path: &Path) -> Result<File, Diagnostic> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(Diagnostic::error(format!(
            "« {name} » est un dossier, pas un fichier"
        )));
    }
    File::open(path).map_err(|error| {
        let diagnostic = unreadable(&name, &error);
        match similar_file(path).filter(|_| error.kind() == ErrorKind::NotFound) {
            Some(other) => diagnostic.hint(format!("il existe un fichier « {other} »")),
            None => diagnostic,
        }
    })
}

pub(super) fn unreadable(name: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::error(match error.kind() {
        ErrorKind::NotFound => format!("le fichier « {name} » est introuvable"),
        _ => format!("impossible de lire « {name} » : {}", cause(error)),
    })
}

/// The system's own words are English.
pub(super) fn cause(error: &io::Error) -> String {
    cause_on(error, cfg!(windows))
}

pub(super) fn cause_on(error: &io::Error, is_windows: bool) -> String {
    /// A sharing violation, a lock, and a file that is mapped.
    const IN_USE: [i32; 3] = [32, 33, 1224];
    match error.kind() {
        _ if is_windows && error.raw_os_error().is_some_and(|it| IN_USE.contains(&it)) => {
            "un autre logiciel, comme Excel, a ouvert ce fichier : l'y fermer, puis recommencer"
        }
        ErrorKind::NotFound => "ce dossier n'existe pas",
        ErrorKind::PermissionDenied => {
            "l'accès est refusé, ou un autre logiciel a ouvert ce fichier"
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "le disque est plein",
        ErrorKind::FileTooLarge => "le fichier serait trop gros pour ce disque",
        ErrorKind::ReadOnlyFilesystem => "le disque est en lecture seule",
        ErrorKind::AlreadyExists => "un fichier porte déjà ce nom",
        ErrorKind::IsADirectory => "c'est un dossier",
        ErrorKind::NotADirectory => "le chemin passe par un fichier, pas par un dossier",
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => "ce nom est trop long ou interdit",
        _ => return format!("erreur du système n° {}", error.raw_os_error().unwrap_or(0)),
    }
    .to_owned()
}

/// The folder that holds a file.
pub(super) fn parent(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Sorted; empty when the folder cannot be listed.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

fn similar_file(path: &Path) -> Option<String> {
    let names = names_in(parent(path));
    similar_name(path.file_name()?.to_str()?, &names).map(str::to_owned)
}

/// A name that is `wanted` mistyped, or with an extension that Windows hides.
pub(super) fn similar_name<'a>(wanted: &str, names: &'a [String]) -> Option<&'a str> {
    let stem = fold(wanted) + ".";
    let others = || {
        names
            .iter()
            .map(String::as_str)
            .filter(|name| *name != wanted)
    };
    others()
        .find(|name| fold(name).starts_with(&stem))
        .or_else(|| nearest(wanted, others()))
}
