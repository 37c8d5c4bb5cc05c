//! What an exported page opens on: a lesson, an algorithm or a trace, with its files and flags.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Bundle;
use crate::export::report::Pile;
use crate::source::Diagnostic;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Payload {
    pub subject: Subject,
    /// Of its file, with the extension.
    pub name: String,
    /// Of a trace, the header is enough.
    pub text: String,
    /// By the names under which they are asked for.
    pub files: Bundle,
    /// In place of a lesson's.
    pub own_files: Vec<OwnFile>,
    /// Of an algorithm, when its extension does not say it.
    pub language: Option<String>,
    pub seed: Option<u64>,
    pub student: Option<String>,
    pub first_index: Option<i64>,
    pub max_steps: Option<u64>,
    pub no_questions: bool,
    /// The only cell to show, from 0.
    pub cell: Option<usize>,
    /// What each cell reads before it asks; an algorithm is cell 0.
    pub inputs: BTreeMap<usize, Vec<String>>,
    /// It is meant to run in a learning platform.
    pub is_package: bool,
    /// Of a report, whose lesson is the text, if there is one.
    pub pile: Pile,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    #[default]
    Lesson,
    Algorithm,
    /// The menu, with only some flags.
    Course,
    Report,
    Trace {
        /// When the recording was stopped before the end.
        last_step: Option<u64>,
    },
}

/// In place of the named file, or else the first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnFile {
    pub name: Option<String>,
    pub label: String,
    pub text: String,
}

impl Payload {
    pub fn to_json(&self) -> String {
        // Plain data always serialises.
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn from_json(text: &str) -> Result<Self, Diagnostic> {
        serde_json::from_str(text).map_err(|_| {
            Diagnostic::error("le contenu de cette page est abîmé").hint("l'exporter de nouveau")
        })
    }

    /// Without its extension.
    pub(super) fn stem(&self) -> &str {
        (self.name.rsplit_once('.')).map_or(&self.name, |(stem, _)| stem)
    }
}
