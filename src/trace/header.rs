//! A trace's first line: all that it takes to run it again, and nothing about the machine.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::value::line_of;
use crate::engine::{Files, Language};
use crate::languages::{self, PSEUDOCODE};
use crate::source::{Diagnostic, Source};
use crate::timeline::{Scenario, Stage};

pub(super) const FORMAT: &str = "pasapas-trace";
/// The newest. A trace of pseudocode needs nothing of it, and stays at version 1.
pub(super) const VERSION: u64 = 2;
pub(super) const MAX_HEADER_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    source: String,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    inputs: Vec<String>,
    #[serde(default)]
    files: BTreeMap<String, Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_index: Option<i64>,
    /// The earlier cells of a lesson.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    before: Vec<Earlier>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Earlier {
    source: String,
    #[serde(default)]
    seed: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    inputs: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    routines_only: bool,
}

impl Header {
    pub fn new(scenario: &Scenario, files: impl IntoIterator<Item = (String, Rc<str>)>) -> Self {
        let earlier = |stage: &Stage| Earlier {
            source: stage.source.text().to_owned(),
            seed: stage.seed,
            inputs: stage.inputs.clone(),
            routines_only: stage.routines_only,
        };
        let mut before: Vec<Earlier> = scenario.stages.iter().map(earlier).collect();
        let (source, seed, inputs) = before
            .pop()
            .map(|last| (last.source, last.seed, last.inputs))
            .unwrap_or_default();
        let language =
            (scenario.language != PSEUDOCODE).then(|| scenario.language.name().to_lowercase());
        Self {
            format: FORMAT.to_owned(),
            version: if language.is_some() { VERSION } else { 1 },
            language,
            source,
            seed,
            inputs,
            files: files.into_iter().collect(),
            first_index: scenario.first_index,
            before,
        }
    }

    pub fn line(&self) -> Result<String, Diagnostic> {
        let line = line_of(&serde_json::to_string(self).unwrap_or_default());
        if line.len() > MAX_HEADER_BYTES {
            return Err(Diagnostic::error(
                "cet algorithme et ses données sont trop gros pour une trace",
            )
            .note(format!(
                "la limite est de {} Mio en tout",
                MAX_HEADER_BYTES >> 20
            )));
        }
        Ok(line)
    }

    fn language(&self) -> Option<&'static dyn Language> {
        self.language
            .as_deref()
            .map_or(Some(PSEUDOCODE), languages::named)
    }

    /// What JSON's own types cannot say.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let sources = self
            .before
            .iter()
            .map(|stage| &stage.source)
            .chain([&self.source]);
        let mut sizes = sources
            .map(String::len)
            .chain(self.files.values().map(|text| text.len()));
        if self
            .first_index
            .is_some_and(|index| !matches!(index, 0 | 1))
        {
            return Some("« first_index » doit valoir 0 ou 1");
        }
        if self.language().is_none() {
            return Some("« language » ne nomme aucun langage connu");
        }
        // A file at the limit grows by up to three times when it is decoded.
        sizes
            .any(|size| size > 3 * crate::source::MAX_FILE_BYTES)
            .then_some("un texte dépasse la limite de 8 Mio")
    }

    /// Its sources are named after the trace, since their files may be long gone.
    pub fn scenario(&self, trace_name: &str) -> Scenario {
        let stage = |name: String, text: &str, seed, inputs: &[String], routines_only| Stage {
            source: Rc::new(Source::new(name, text)),
            seed,
            inputs: inputs.to_vec(),
            routines_only,
        };
        let earlier = self.before.iter().zip(1..).map(|(it, rank)| {
            stage(
                format!("{trace_name} (code n° {rank})"),
                &it.source,
                it.seed,
                &it.inputs,
                it.routines_only,
            )
        });
        let last = stage(
            format!("{trace_name} (algorithme)"),
            &self.source,
            self.seed,
            &self.inputs,
            false,
        );
        Scenario {
            language: self.language().unwrap_or(PSEUDOCODE),
            stages: earlier.chain([last]).collect(),
            first_index: self.first_index,
        }
    }
}

/// A replay reads the recorded files, and never the disk.
impl Files for Header {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        let missing =
            || Diagnostic::error(format!("le fichier « {name} » n'est pas dans la trace"));
        self.files.get(name).cloned().ok_or_else(missing)
    }
}
