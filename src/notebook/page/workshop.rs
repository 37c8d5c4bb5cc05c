//! The teacher's tools: a lesson is written, checked, tried, and made into a page for the class.

use std::rc::Rc;

use super::papers::{Papers, Sheet};
use super::routes::WORKSHOP;
use super::{Browser, Payload};
use crate::course::{self, Heading};
use crate::export::scorm;
use crate::lesson::{CHECK_SEED, Seed, TEMPLATE};
use crate::notebook::command::{Scope, Verb};
use crate::notebook::desk::{Desk, Visit};
use crate::notebook::lesson::Entrance;
use crate::notebook::modes::{Showing, Turn};
use crate::notebook::screen::{self, Finding, Message, Prompt, Stage, say, warn};
use crate::notebook::{Effect, Event, Opened};
use crate::source::Diagnostic;

const NEW_NAME: &str = "lecon.yaml";

pub struct Workshop {
    pub visit: Visit,
    browser: Rc<Browser>,
    papers: Papers,
    /// Those of reading the lesson; once it is checked, those of running it too.
    faults: Vec<Diagnostic>,
    is_checked: bool,
}

fn key() -> String {
    format!("pasapas:{WORKSHOP}")
}

impl Workshop {
    pub fn open(desk: &mut Desk, browser: Rc<Browser>) -> Self {
        let mut workshop = Self {
            visit: desk.visit(),
            browser,
            papers: Papers::default(),
            faults: Vec::new(),
            is_checked: false,
        };
        workshop.take_stored(&key());
        workshop
    }

    pub(super) fn take_stored(&mut self, changed: &str) {
        if Papers::are_under(&key(), changed) {
            self.papers = Papers::recall(&self.browser, &key());
            if self.papers.sheet.name.is_empty() {
                self.papers.sheet = sheet(NEW_NAME, TEMPLATE.into());
            }
            self.examine();
        }
    }

    pub(super) fn take_lesson(&mut self, desk: &mut Desk, name: &str, text: String) {
        self.papers.sheet = sheet(name, text);
        self.keep(desk);
    }

    pub(super) fn attach(&mut self, desk: &mut Desk, name: &str, bytes: &[u8]) {
        self.papers.annex.files.insert(name, bytes);
        self.keep(desk);
    }

    fn keep(&mut self, desk: &mut Desk) {
        self.papers.save(desk, &key());
        self.examine();
    }

    fn examine(&mut self) {
        let loaded = self.browser.load(usize::MAX, &self.papers.payload());
        self.faults = loaded.map_or_else(|faults| faults, |it| it.lesson.warnings.clone());
        self.is_checked = false;
    }

    fn opened(&self) -> Result<Opened, Message> {
        let loaded = self.browser.load(usize::MAX, &self.papers.payload());
        loaded.map_err(|_| warn("Cette leçon ne s'ouvre pas : corriger d'abord ses erreurs."))
    }

    pub async fn react(&mut self, desk: &mut Desk, event: Event) -> Result<Turn, Message> {
        match event {
            Event::Draft { code } => {
                self.papers.sheet.text = code;
                self.papers.save_sheet(desk, &key());
                self.examine();
            }
            Event::New { from } => {
                let model = course::lessons()
                    .into_iter()
                    .find(|(name, _)| *name == from);
                let name = model.map_or(NEW_NAME.into(), |(name, _)| format!("{name}-copie.yaml"));
                self.take_lesson(desk, &name, model.map_or(TEMPLATE, |(_, text)| text).into());
            }
            Event::Forget { name } => {
                self.papers.forget(&name);
                self.keep(desk);
            }
            Event::Command(command) if command.verb == Verb::Test => self.check(desk).await?,
            Event::Run => return self.try_out(None),
            Event::Export => self.export(desk, false).await?,
            Event::Package => self.export(desk, true).await?,
            _ => {}
        }
        Ok(Turn::Stay)
    }

    /// It gives the same findings every time, so it never draws a seed.
    async fn check(&mut self, desk: &Desk) -> Result<(), Message> {
        let mut opened = self.opened()?;
        opened.host = desk.braked(&opened.host);
        let seed = match opened.lesson.seed {
            Seed::Fixed(seed) => seed,
            Seed::Student | Seed::Fresh => CHECK_SEED,
        };
        let faults = match opened.workbook(seed) {
            Ok(mut workbook) => workbook.check().await,
            Err(fault) => vec![fault],
        };
        if desk.brake.is_pulled.get() {
            return Err(warn("Vérification interrompue."));
        }
        (self.faults, self.is_checked) = (faults, true);
        Ok(())
    }

    /// On this cell, from 0. Nothing is saved, and the questions are asked again each time.
    pub(super) fn try_out(&self, at: Option<usize>) -> Result<Turn, Message> {
        Ok(Turn::Open(Entrance {
            at,
            is_preview: true,
            ..Entrance::new(self.opened()?)
        }))
    }

    /// A lesson may be given with its errors, as long as it opens and the teacher knows of them.
    async fn export(&mut self, desk: &mut Desk, is_package: bool) -> Result<(), Message> {
        let (payload, title) = (self.papers.payload(), self.opened()?.lesson.title.clone());
        if !self.is_checked {
            self.check(desk).await?;
        }
        let name = format!(
            "{}.{}",
            payload.stem(),
            if is_package { "zip" } else { "html" }
        );
        let (done, purpose) = match is_package {
            true => (
                format!("Le paquet « {name} » est téléchargé"),
                "le déposer tel quel dans une activité « Paquetage SCORM »",
            ),
            false => (
                format!("La page « {name} » est téléchargée"),
                "la classe n'a besoin que de ce fichier",
            ),
        };
        desk.message = match self.faults.iter().any(Diagnostic::is_error) {
            true => warn(format!("{done}, mais la leçon a encore des erreurs.")),
            false => say(format!("{done} : {purpose}.")),
        };
        desk.effects.push(Effect::Export {
            package: is_package.then(|| {
                (
                    scorm::PAGE_FILE,
                    scorm::MANIFEST_FILE,
                    scorm::manifest(&title),
                )
            }),
            name,
            title,
            payload: Payload {
                is_package,
                ..payload
            }
            .to_json(),
        });
        Ok(())
    }

    pub fn showing(&self) -> Showing {
        let Sheet { name, text, .. } = self.papers.sheet.clone();
        let models = course::lessons().into_iter();
        let workshop = screen::Workshop {
            faults: Finding::all(&self.faults, &text),
            name,
            text,
            files: self.papers.file_names(),
            is_checked: self.is_checked,
            models: models
                .filter_map(|(name, text)| Heading::read(name, text, true))
                .collect(),
        };
        Showing {
            visit: self.visit,
            title: "Atelier".into(),
            stage: Stage::Workshop(workshop.into()),
            prompt: Prompt::COMMAND,
            scope: Scope::Page,
            actions: vec![Verb::Test],
        }
    }
}

fn sheet(name: &str, text: String) -> Sheet {
    Sheet {
        name: name.to_owned(),
        text,
        language: String::new(),
    }
}
