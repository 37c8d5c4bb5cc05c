//! The text in the sandbox or the workshop, with its files, as the browser keeps them.

use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Browser, Bundle, Payload, Subject};
use crate::engine::{Files, Language};
use crate::languages;
use crate::notebook::desk::Desk;
use crate::source::{Diagnostic, Kind, Source};
use crate::timeline::{Scenario, Stage};
use crate::trace::{Header, Reader};

#[derive(Default)]
pub struct Papers {
    pub sheet: Sheet,
    pub annex: Annex,
}

/// Saved at each key.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub name: String,
    pub text: String,
    /// By its label; the first when it is not one.
    pub language: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Annex {
    pub files: Bundle,
    /// With its file's name. It gives the code its earlier cells, its draws, entries and files.
    pub trace: Option<(String, Header)>,
}

impl Papers {
    pub fn recall(browser: &Browser, key: &str) -> Self {
        let stored = |key: &str| browser.get(key).unwrap_or_default();
        Self {
            sheet: serde_json::from_str(&stored(key)).unwrap_or_default(),
            annex: serde_json::from_str(&stored(&annex_key(key))).unwrap_or_default(),
        }
    }

    pub fn save_sheet(&self, desk: &mut Desk, key: &str) {
        desk.save(
            key.to_owned(),
            serde_json::to_string(&self.sheet).unwrap_or_default(),
        );
    }

    pub fn save(&self, desk: &mut Desk, key: &str) {
        self.save_sheet(desk, key);
        desk.save(
            annex_key(key),
            serde_json::to_string(&self.annex).unwrap_or_default(),
        );
    }

    /// Whether `changed` is one of the keys under which these papers are.
    pub fn are_under(key: &str, changed: &str) -> bool {
        changed == key || changed == annex_key(key)
    }

    pub fn of_payload(payload: &Payload) -> Result<Self, Diagnostic> {
        let mut papers = Self::default();
        papers.annex.files = payload.files.clone();
        match payload.subject {
            Subject::Trace { .. } => {
                let (header, _) = Reader::open(&payload.name, payload.text.as_bytes())?;
                papers.take_trace(&payload.name, header);
            }
            _ => papers.take_algorithm(&payload.name, &payload.text)?,
        }
        if let Some(language) = &payload.language {
            papers.sheet.language.clone_from(language);
        }
        Ok(papers)
    }

    /// As a lesson.
    pub fn payload(&self) -> Payload {
        Payload {
            name: self.sheet.name.clone(),
            text: self.sheet.text.clone(),
            files: self.annex.files.clone(),
            ..Payload::default()
        }
    }

    pub fn take_algorithm(&mut self, name: &str, text: &str) -> Result<(), Diagnostic> {
        let language = match Kind::of_extension(Path::new(name)) {
            Some(_) => languages::of_file(name),
            None => self.language(),
        };
        let source = language.readable(Source::new(name, text))?;
        self.take_code(name, &source, language);
        self.annex.trace = None;
        Ok(())
    }

    pub fn take_trace(&mut self, name: &str, header: Header) {
        let scenario = header.scenario(name);
        if let Some(last) = scenario.stages.last() {
            self.take_code(name, &last.source, scenario.language);
        }
        self.annex.trace = Some((name.to_owned(), header));
    }

    fn take_code(&mut self, name: &str, code: &Source, language: &'static dyn Language) {
        self.sheet = Sheet {
            name: name.to_owned(),
            text: code.text().to_owned(),
            language: language.label().to_owned(),
        };
    }

    pub fn language(&self) -> &'static dyn Language {
        let is_it = |it: &&dyn Language| it.label() == self.sheet.language;
        (languages::ALL.iter().copied().find(is_it)).unwrap_or(languages::ALL[0])
    }

    pub fn source(&self) -> Rc<Source> {
        let name = Some(self.sheet.name.as_str()).filter(|it| !it.is_empty());
        Source::new(name.unwrap_or("ton code"), &*self.sheet.text).into()
    }

    pub fn scenario(&self, seed: u64) -> Scenario {
        let mut scenario = match &self.annex.trace {
            Some((name, header)) => header.scenario(name),
            None => Scenario {
                language: self.language(),
                stages: vec![Stage {
                    source: self.source(),
                    seed,
                    inputs: Vec::new(),
                    routines_only: false,
                }],
                first_index: None,
            },
        };
        if let Some(last) = scenario.stages.last_mut() {
            last.source = self.source();
        }
        scenario
    }

    pub fn folder(&self) -> Rc<dyn Files> {
        match &self.annex.trace {
            Some((_, header)) => Rc::new(header.clone()),
            None => Rc::new(self.annex.files.clone()),
        }
    }

    pub fn file_names(&self) -> Vec<String> {
        let trace = self.annex.trace.iter().map(|(name, _)| name.clone());
        trace.chain(self.annex.files.names()).collect()
    }

    pub fn forget(&mut self, name: &str) {
        self.annex.files.remove(name);
        self.annex.trace.take_if(|(trace, _)| trace == name);
    }
}

fn annex_key(key: &str) -> String {
    format!("{key}:fichiers")
}
