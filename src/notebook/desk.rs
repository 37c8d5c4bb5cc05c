//! What every mode works with, and where it leaves its reply.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::command::{self, Scope};
use super::page::Browser;
use super::screen::{Content, Message, Remark, Sheet, warn};
use super::student::Student;
use super::{Effect, Event, Library, Options};
use crate::timeline::Host;

pub struct Desk {
    pub library: Rc<dyn Library>,
    /// The library again, on a page.
    pub browser: Option<Rc<Browser>>,
    pub options: Options,
    pub student: Student,
    pub message: Message,
    pub sheet: Option<Sheet>,
    pub effects: Vec<Effect>,
    /// For the next tick.
    pub postponed: Option<Event>,
    pub brake: Rc<Brake>,
    visits: u32,
}

/// Links long work to the front end that watches it.
#[derive(Default)]
pub struct Brake {
    pub is_pulled: Cell<bool>,
    pub steps: Cell<u64>,
}

/// How the student gives commands, which decides how they are spoken of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Prompt,
    Page,
}

impl Medium {
    pub fn words<'a>(self, at_prompt: &'a str, on_page: &'a str) -> &'a str {
        match self {
            Self::Prompt => at_prompt,
            Self::Page => on_page,
        }
    }

    pub fn answer_first(self) -> Message {
        let skipping = self.words("taper « passer »", "choisir « Passer »");
        warn(format!("Pour avancer : répondre, ou {skipping}."))
    }
}

/// One stay on a stage.
#[derive(Clone, Copy)]
pub struct Visit {
    pub number: u32,
    pub is_new: bool,
}

impl Desk {
    pub fn new(library: Rc<dyn Library>, options: Options) -> Self {
        Self {
            student: Student {
                name: options.student.clone().filter(|name| !name.is_empty()),
                was_asked: options.student.is_some() || options.is_unattended,
                is_someone_else: false,
            },
            library,
            browser: None,
            options,
            message: Message::new(),
            sheet: None,
            effects: Vec::new(),
            postponed: None,
            brake: Rc::default(),
            visits: 0,
        }
    }

    pub fn visit(&mut self) -> Visit {
        self.visits = self.visits.wrapping_add(1);
        Visit {
            number: self.visits,
            is_new: true,
        }
    }

    pub fn medium(&self) -> Medium {
        self.browser
            .as_ref()
            .map_or(Medium::Prompt, |_| Medium::Page)
    }

    pub fn save(&mut self, key: String, text: String) {
        self.browser.iter().for_each(|it| it.put(&key, &text));
        self.effects.push(Effect::Save { key, text });
    }

    /// The same host, whose long work [`Event::Stop`] also stops.
    pub fn braked(&self, host: &Host) -> Host {
        let (brake, pulse) = (self.brake.clone(), host.pulse.clone());
        Host {
            pulse: Rc::new(move |steps| {
                brake.steps.set(steps);
                !brake.is_pulled.get() && pulse(steps)
            }),
            ..host.clone()
        }
    }

    /// Deals with the event once the screen has been seen for this long.
    pub fn postpone(&mut self, event: Event, delay: Duration) {
        self.postponed = Some(event);
        let milliseconds = u32::try_from(delay.as_millis()).unwrap_or(u32::MAX);
        self.effects.push(Effect::Wake { milliseconds });
    }

    pub fn show(&mut self, title: impl Into<String>, content: Content) {
        let title = title.into();
        self.sheet = Some(Sheet { title, content });
    }

    pub fn show_remarks(&mut self, title: &str, remarks: Message) {
        self.show(title, Content::Remarks { remarks });
    }

    /// The help of one command is a remark; the whole list is a sheet.
    pub fn help(&mut self, about: &str, scope: Scope) -> Result<(), Message> {
        if about.is_empty() {
            let commands = scope.usages().collect();
            self.show("Aide", Content::Help { commands });
        } else {
            let usage = command::usage(about, scope).map_err(warn)?;
            self.message = vec![Remark::Usage { usage }];
        }
        Ok(())
    }
}
