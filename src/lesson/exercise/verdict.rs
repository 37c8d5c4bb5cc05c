//! What a student is told about their answer to an exercise.

use std::fmt;

use super::frequencies::Histograms;
use crate::pseudocode::machine::grouped;
use crate::source::{Diagnostic, printable};
use crate::timeline::Run;

pub enum Verdict {
    Passed {
        trials: u64,
    },
    /// It was not tried: it does not compile, lacks a routine or uses what is banned.
    Refused(Vec<Diagnostic>),
    Failed(Box<Failure>),
}

/// The first trial that went wrong.
pub struct Failure {
    /// The trial, with the values that it was given.
    pub trial: String,
    pub cause: Cause,
    /// The student's side at step 0, for the stepper.
    pub run: Option<Run>,
}

pub enum Cause {
    Differs {
        what: String,
        got: String,
        expected: String,
    },
    Error(Diagnostic),
    Endless(Diagnostic),
    /// `verifie` does not hold; `example` is the solution's result.
    Unverified {
        condition: String,
        got: String,
        example: String,
    },
    Frequencies(Histograms),
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Passed { .. })
    }
}

/// Plain text, safe for a terminal, without a final line end.
impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { trials: 1 } => write!(out, "Réussi : l'essai passe."),
            Self::Passed { trials } => {
                write!(out, "Réussi : les {} essais passent.", grouped(*trials))
            }
            Self::Refused(faults) => {
                let faults: Vec<_> = faults.iter().map(Diagnostic::to_string).collect();
                write!(out, "{}", faults.join("\n\n"))
            }
            Self::Failed(failure) => {
                write!(
                    out,
                    "Essai manqué : {}\n{}",
                    printable(&failure.trial),
                    failure.cause
                )
            }
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let aligned = |text: &str| printable(text).replace('\n', "\n            ");
        match self {
            Self::Differs {
                what,
                got,
                expected,
            } => {
                let (what, got, expected) = (printable(what), aligned(got), aligned(expected));
                write!(
                    out,
                    "{what} diffère.\n  obtenu  : {got}\n  attendu : {expected}"
                )
            }
            Self::Error(error) => write!(out, "{error}"),
            Self::Endless(error) => write!(
                out,
                "Cet essai ne se termine pas, ou bien trop tard.\n{error}"
            ),
            Self::Unverified {
                condition,
                got,
                example,
            } => {
                let (condition, got, example) =
                    (printable(condition), aligned(got), aligned(example));
                writeln!(out, "Le résultat ne vérifie pas « {condition} ».")?;
                write!(out, "  obtenu  : {got}\n  exemple : {example}")
            }
            Self::Frequencies(histograms) => write!(out, "{histograms}"),
        }
    }
}
