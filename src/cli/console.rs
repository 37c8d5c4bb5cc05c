//! Standard output, standard error, the output file, and the exit status.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use owo_colors::OwoColorize;

use crate::lesson::Blocked;
use crate::source::{Diagnostic, printable};
use crate::store::{Fault, Output};
use crate::terminal;

/// Why a command stops early.
pub enum Exit {
    /// The user's algorithm, lesson or trace is wrong. Empty when that has been said already.
    Fault(Vec<Diagnostic>),
    /// Wrong usage, or a file that cannot be read or written.
    Usage(Diagnostic),
    Interrupted,
    /// Nobody is reading standard output any more.
    ClosedPipe,
}

impl Exit {
    pub fn fault(diagnostic: Diagnostic) -> Self {
        Self::Fault(vec![diagnostic])
    }

    pub fn report(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Fault(diagnostics) => {
                diagnostics.iter().for_each(show);
                1
            }
            Self::Usage(diagnostic) => {
                show(&diagnostic);
                2
            }
            Self::Interrupted => {
                remark("Interrompu.");
                130
            }
            Self::ClosedPipe => 0,
        })
    }
}

impl From<Fault> for Exit {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Unusable(diagnostic) => Self::Usage(diagnostic),
            Fault::Invalid(diagnostics) => Self::Fault(diagnostics),
        }
    }
}

impl From<Blocked> for Exit {
    fn from(blocked: Blocked) -> Self {
        match blocked {
            Blocked::Interrupted => Self::Interrupted,
            other => Self::Fault(other.diagnostics()),
        }
    }
}

/// On standard output, with nothing in it that could drive a terminal.
pub fn print(text: &str) -> Result<(), Exit> {
    if text.is_empty() {
        return Ok(());
    }
    terminal::hide_progress();
    let mut out = io::stdout().lock();
    out.write_all(printable(text).as_bytes())
        .and_then(|()| out.flush())
        .map_err(output_failure)
}

fn output_failure(error: io::Error) -> Exit {
    match error.kind() {
        ErrorKind::BrokenPipe => Exit::ClosedPipe,
        _ => Exit::Usage(crate::store::unwritable("la sortie standard", &error)),
    }
}

/// On standard error. If that fails there is nowhere left to say so.
pub fn say(text: &str) {
    terminal::hide_progress();
    drop(anstream::stderr().write_all(printable(text).as_bytes()));
}

pub fn remark(line: &str) {
    say(&format!("{line}\n"));
}

pub fn show(diagnostic: &Diagnostic) {
    terminal::hide_progress();
    let text = diagnostic.to_string();
    let (kind, rest) = text.split_at(text.find(' ').unwrap_or(0));
    let kind = match diagnostic.is_error() {
        _ if !terminal::obeys_escapes(io::stderr()) => kind.to_owned(),
        true => kind.red().bold().to_string(),
        false => kind.yellow().bold().to_string(),
    };
    let gap = if diagnostic.excerpts.is_empty() {
        ""
    } else {
        "\n"
    };
    drop(anstream::stderr().write_all(format!("{kind}{rest}\n{gap}").as_bytes()));
}

/// Where a command's product goes.
pub enum Destination {
    Standard,
    File(Output, PathBuf),
}

impl Destination {
    /// `sources` are the files that the product was made from.
    pub fn new(path: Option<&Path>, sources: &[PathBuf]) -> Result<Self, Exit> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::Standard);
        };
        let output = Output::create(path).map_err(Exit::Usage)?;
        output.spare(sources).map_err(Exit::Usage)?;
        Ok(Self::File(output, path.to_owned()))
    }

    pub fn write(&mut self, text: &str) -> Result<(), Exit> {
        match self {
            Self::Standard => print(text),
            Self::File(..) => self.write_bytes(text.as_bytes()),
        }
    }

    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<(), Exit> {
        match self {
            Self::Standard => io::stdout().write_all(bytes).map_err(output_failure),
            Self::File(output, _) => output.write_all(bytes).map_err(|error| match error.kind() {
                ErrorKind::BrokenPipe => Exit::ClosedPipe,
                _ => Exit::Usage(output.failure(&error)),
            }),
        }
    }

    pub fn commit(self) -> Result<(), Exit> {
        if let Self::File(output, path) = self {
            output.commit().map_err(Exit::Usage)?;
            remark(&format!("Fichier écrit : {}", path.display()));
        }
        Ok(())
    }

    pub fn deliver(mut self, text: &str) -> Result<(), Exit> {
        self.write(text)?;
        self.commit()
    }
}
