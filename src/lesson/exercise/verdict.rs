//! What a student is told about their answer to an exercise.

use std::fmt;

use super::frequencies::Histograms;
use crate::source::{Diagnostic, grouped, printable};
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
    /// The answer changes data that the solution only reads.
    Changed {
        what: String,
        before: String,
        after: String,
    },
    /// The result is right, but takes more steps than `cout_max` allows.
    TooSlow {
        got: u64,
        expected: u64,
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
            Self::Changed {
                what,
                before,
                after,
            } => {
                let (what, before, after) = (printable(what), aligned(before), aligned(after));
                writeln!(out, "{what} ne doit pas changer : ce code le modifie.")?;
                write!(out, "  avant : {before}\n  après : {after}")
            }
            Self::TooSlow { got, expected } => {
                let (got, expected) = (grouped(*got), grouped(*expected));
                writeln!(
                    out,
                    "Le résultat est juste, mais la méthode est trop lente."
                )?;
                write!(
                    out,
                    "  ce code     : {got} pas\n  la solution : {expected} pas"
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
