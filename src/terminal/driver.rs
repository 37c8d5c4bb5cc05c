//! Runs the notebook for either front end: long work to its end, and saves to the disk.

use std::rc::Rc;
use std::time::Duration;

use super::editor::Draft;
use super::remarks;
use super::text::Line;
use crate::notebook::command::Verb;
use crate::notebook::screen::{Detail, Message, Screen, Stage, say, warn};
use crate::notebook::text::Listing;
use crate::notebook::{Effect, Event, Notebook, Writing};
use crate::source::Diagnostic;
use crate::store::Disk;

pub struct Driver {
    pub notebook: Notebook,
    disk: Rc<Disk>,
    /// What the last event has asked of the front end.
    pub wake: Option<Duration>,
    pub writing: Option<Writing>,
    /// The front end's own message, until the next event.
    notice: Message,
    /// The files written so far.
    saved: Vec<String>,
    has_news: bool,
    /// The file of an exercise's visit, with the code as it was last read from there.
    draft: Option<(u32, Draft, String)>,
    pub fault: Option<Diagnostic>,
}

/// What a front end remembers of a stage, for as long as it is the same visit.
#[derive(Default)]
pub struct Kept<T>(u32, T);

impl<T: Default> Kept<T> {
    pub fn of(&mut self, screen: &Screen) -> &mut T {
        if self.0 != screen.visit {
            *self = Self(screen.visit, T::default());
        }
        &mut self.1
    }
}

impl Driver {
    pub fn new(notebook: Notebook, disk: Rc<Disk>) -> Self {
        let mut driver = Self {
            notebook,
            disk,
            wake: None,
            writing: None,
            notice: Message::new(),
            saved: Vec::new(),
            has_news: false,
            draft: None,
            fault: None,
        };
        driver.send(Event::Tick);
        driver
    }

    pub fn send(&mut self, event: Event) {
        self.notice.clear();
        let mut effects = self.notebook.handle(event);
        while self.notebook.busy().is_some() {
            effects.extend(self.notebook.handle(Event::Tick));
        }
        for effect in effects {
            match effect {
                Effect::Save { key, text } => self.save(key, text),
                Effect::Wake { milliseconds } => {
                    self.wake = Some(Duration::from_millis(milliseconds.into()));
                }
                Effect::Write { how } => self.writing = Some(how),
                Effect::Quit { fault } => self.fault = fault,
                Effect::Images { .. }
                | Effect::Append { .. }
                | Effect::Download { .. }
                | Effect::Export { .. }
                | Effect::Standing { .. }
                | Effect::Print { .. } => {}
            }
        }
    }

    fn save(&mut self, key: String, text: String) {
        let saved = self.disk.save(text);
        if let Some(place) = saved.as_ref().ok().filter(|it| !self.saved.contains(it)) {
            self.saved.push(place.clone());
            self.has_news = true;
        }
        self.send(match saved {
            Ok(place) => Event::Saved { key, place },
            Err(fault) => Event::NotSaved { fault: Some(fault) },
        });
    }

    /// Replies in the notebook's place.
    pub fn tell(&mut self, notice: Message) {
        self.send(Event::Dismiss);
        self.notice = notice;
    }

    pub fn screen(&mut self) -> Option<Screen> {
        let mut screen = self.notebook.screen()?;
        screen.message.extend(self.notice.iter().cloned());
        self.has_news &= screen.lesson.is_some();
        Some(screen)
    }

    /// Says where the file is, once. It may wait for a screen that has room for it.
    pub fn news(&mut self, screen: &Screen) -> Option<Line> {
        std::mem::take(&mut self.has_news).then(|| remarks::place(screen))?
    }

    /// A typed line. Before the code is tested, what an editor has saved since takes its place.
    pub fn send_line(&mut self, text: String) {
        let verb = self.notebook.command(&text).map(|command| command.verb);
        if let Some(verb @ (Verb::Test | Verb::Trial)) = verb
            && let Some(screen) = self.screen()
            && let Stage::Exercise(exercise) = &screen.stage
            && (verb == Verb::Test || exercise.verdict.is_none())
        {
            match self.edited(screen.visit) {
                Err(refusal) => return self.tell(refusal),
                Ok(Some(code)) if verb == Verb::Test => return self.send(Event::Submit { code }),
                Ok(Some(code)) => self.send(Event::Submit { code }),
                Ok(None) => {}
            }
        }
        self.send(Event::Line { text });
    }

    /// `run` starts the editor, with the terminal as it needs it.
    pub fn edit(
        &mut self,
        visit: u32,
        listing: &Listing,
        run: impl FnOnce(&Draft) -> Result<(), String>,
    ) {
        let code = listing.source().text();
        let edited = Draft::new(code, listing.syntax().extension()).map_err(warn).and_then(|draft| {
            run(&draft).map_err(warn)?;
            let unchanged = say(format!(
                "Le code n'a pas changé. Si l'éditeur est encore ouvert : enregistrer, puis « tester ».\nLe fichier : {}",
                draft.path().display()
            ));
            self.draft = Some((visit, draft, code.to_owned()));
            self.edited(visit)?.ok_or(unchanged)
        });
        match edited {
            Ok(code) => self.send(Event::Submit { code }),
            Err(refusal) => self.tell(refusal),
        }
    }

    /// The draft's code, if it has changed since it was last read.
    fn edited(&mut self, visit: u32) -> Result<Option<String>, Message> {
        let Some((_, draft, known)) = self.draft.as_mut().filter(|(of, ..)| *of == visit) else {
            return Ok(None);
        };
        let code = (draft.read()).map_err(|fault| Detail::Brief.of(fault.diagnostics()))?;
        Ok((code != std::mem::replace(known, code.clone())).then_some(code))
    }
}
