//! Addresses, and the events that mean the same wherever the reader is.
//!
//! An address is `grundy`, `grundy/4`, `grundy/fin`, `essai`, `essai/LANGUAGE/CODE`, `atelier`,
//! `apercu/4` for the lesson that is being written, `bilan`, or `bilan/1/12` for a student's copy.

use std::rc::Rc;

use super::papers::Papers;
use super::{Browser, Payload, Review, Sandbox, Subject, Workshop};
use crate::lesson::slug;
use crate::notebook::command::{Command, Verb};
use crate::notebook::desk::Desk;
use crate::notebook::lesson::Entrance;
use crate::notebook::menu::Menu;
use crate::notebook::modes::{Mode, Modes, Turn};
use crate::notebook::screen::{Detail, Message, briefly, say, warn};
use crate::notebook::stepper::Aside;
use crate::notebook::student::Naming;
use crate::notebook::{Effect, Event};

pub(super) const SANDBOX: &str = "essai";
pub(super) const WORKSHOP: &str = "atelier";
pub(super) const REPORT: &str = "bilan";
const PREVIEW: &str = "apercu";
const END: &str = "fin";

/// The first part of a lesson's address.
fn path_of(lesson: &str) -> String {
    let path = slug(lesson);
    match [SANDBOX, WORKSHOP, PREVIEW, REPORT].contains(&path.as_str()) {
        true => format!("lecon-{path}"),
        false => path,
    }
}

fn lesson_path(name: &str, is_preview: bool) -> String {
    if is_preview {
        PREVIEW.into()
    } else {
        path_of(name)
    }
}

impl Modes {
    pub fn address(&self) -> String {
        let address = |mode: &Mode| match mode {
            Mode::Lesson(session) => {
                let path = lesson_path(&session.logbook.opened.name, session.logbook.is_preview);
                let cell = session.cell().map_or(END.into(), |it| it.to_string());
                Some(format!("{path}/{cell}"))
            }
            Mode::Naming(naming) => {
                let it = naming.entrance.as_ref()?;
                let path = lesson_path(&it.opened.name, it.is_preview);
                Some(
                    it.at
                        .map_or(path.clone(), |at| format!("{path}/{}", at + 1)),
                )
            }
            Mode::Sandbox(sandbox) => Some(sandbox.address()),
            Mode::Workshop(_) => Some(WORKSHOP.into()),
            Mode::Review(review) => Some(review.address()),
            _ => None,
        };
        self.stack
            .iter()
            .rev()
            .find_map(address)
            .unwrap_or_default()
    }

    /// Deals with the event, unless it is for the mode on top.
    pub async fn route(&mut self, browser: &Rc<Browser>, event: Event) -> Result<Turn, Message> {
        let is_naming = matches!(self.stack.last(), Some(Mode::Naming(_)));
        match event {
            Event::Open { address } => self.go_to(browser, &address).await,
            Event::Files { files } => Ok(self.receive(browser, files).await),
            Event::Name { .. } if browser.platform.is_some() => Ok(Turn::Stay),
            Event::Name { name } if !is_naming => self.change_student(&name).await,
            Event::HandIn if !is_naming => Ok(self.hand_in()),
            Event::Print => self.print().await,
            event => self.pass_on(event).await,
        }
    }

    /// Closes what is above the first mode that is wanted, or else all but the menu.
    pub(super) fn fall_back(&mut self, is_wanted: impl Fn(&Mode) -> bool) -> bool {
        if let Some(Mode::Naming(naming)) = self.stack.last() {
            // To go elsewhere is to decline, unless a lesson was waiting for the name to open.
            self.desk.student.was_asked |= naming.entrance.is_none();
        }
        let kept = self.stack.iter().position(is_wanted);
        self.stack.truncate(kept.unwrap_or(0) + 1);
        kept.is_some()
    }

    pub(super) fn sandbox(&mut self, browser: &Rc<Browser>) -> Option<(&mut Sandbox, &mut Desk)> {
        if !self.fall_back(|mode| matches!(mode, Mode::Sandbox(_))) {
            let sandbox = Sandbox::open(&mut self.desk, browser.clone());
            self.stack.push(Mode::Sandbox(sandbox.into()));
        }
        match self.stack.last_mut()? {
            Mode::Sandbox(sandbox) => Some((sandbox, &mut self.desk)),
            _ => None,
        }
    }

    pub(super) fn workshop(&mut self, browser: &Rc<Browser>) -> Option<(&mut Workshop, &mut Desk)> {
        if !self.fall_back(|mode| matches!(mode, Mode::Workshop(_))) {
            let workshop = Workshop::open(&mut self.desk, browser.clone());
            self.stack.push(Mode::Workshop(workshop.into()));
        }
        match self.stack.last_mut()? {
            Mode::Workshop(workshop) => Some((workshop, &mut self.desk)),
            _ => None,
        }
    }

    pub(super) fn review(&mut self, browser: &Rc<Browser>) -> Option<&mut Review> {
        if !self.fall_back(|mode| matches!(mode, Mode::Review(_))) {
            let review = Review::open(&mut self.desk, browser.clone());
            self.stack.push(Mode::Review(review.into()));
        }
        match self.stack.last_mut()? {
            Mode::Review(review) => Some(review),
            _ => None,
        }
    }

    async fn go_to(&mut self, browser: &Rc<Browser>, address: &str) -> Result<Turn, Message> {
        let address = address.trim_start_matches('#');
        let (path, rest) = address.split_once('/').unwrap_or((address, ""));
        let at = match rest.trim_end_matches('/') {
            END => Some(usize::MAX - 1),
            number => number.parse().ok().and_then(|it: usize| it.checked_sub(1)),
        };
        let path = path.to_lowercase();
        if let Some(session) = self.session()
            && path == lesson_path(&session.logbook.opened.name, session.logbook.is_preview)
        {
            let elsewhere = at.filter(|at| session.cell() != Some(at + 1));
            let is_past =
                elsewhere.is_some_and(|at| at >= session.logbook.opened.lesson.cells.len());
            self.fall_back(|mode| matches!(mode, Mode::Lesson(_)));
            let Some(at) = elsewhere else {
                return Ok(Turn::Stay);
            };
            let command = Command {
                verb: Verb::Cell,
                argument: if is_past {
                    END.into()
                } else {
                    (at + 1).to_string()
                },
            };
            return self.pass_on(Event::Command(command)).await;
        }
        match path.as_str() {
            "" => return self.go_home(browser).await,
            SANDBOX => {
                if let Some((sandbox, _)) = self.sandbox(browser).filter(|_| !rest.is_empty()) {
                    sandbox.follow_link(rest)?;
                }
            }
            WORKSHOP => drop(self.workshop(browser)),
            REPORT => self.review(browser).map_or((), |it| it.go_to(rest)),
            PREVIEW => {
                if let Some((workshop, _)) = self.workshop(browser) {
                    return workshop.try_out(at);
                }
            }
            _ => {
                let lessons = self.desk.library.lessons();
                if let Some(rank) = lessons.iter().position(|it| path_of(&it.name) == path) {
                    return Ok(self.open_lesson(browser, rank, at));
                }
                self.desk.message = warn(format!("Il n'y a pas de leçon à l'adresse « {path} »."));
                return self.go_home(browser).await;
            }
        }
        Ok(Turn::Stay)
    }

    /// The payload if there is one, or else the menu.
    async fn go_home(&mut self, browser: &Rc<Browser>) -> Result<Turn, Message> {
        if browser
            .payload()
            .is_some_and(|it| it.subject == Subject::Report)
        {
            if let Some(review) = self.review(browser) {
                review.go_to("");
            }
            return Ok(Turn::Stay);
        }
        self.fall_back(|_| false);
        if let Some(Mode::Menu(menu)) = self.stack.last_mut() {
            menu.read_progress(&self.desk);
        }
        match &browser.payload {
            None => Ok(Turn::Stay),
            Some(Ok(it)) if it.subject == Subject::Course => Ok(Turn::Stay),
            Some(Err(fault)) => Err(briefly(fault)),
            Some(Ok(it)) if it.subject == Subject::Lesson => Ok(self.open_lesson(browser, 0, None)),
            Some(Ok(payload)) => self.step_through(browser, payload).await,
        }
    }

    pub(super) fn open_lesson(
        &mut self,
        browser: &Browser,
        rank: usize,
        at: Option<usize>,
    ) -> Turn {
        self.fall_back(|_| false);
        match self.desk.library.open(rank) {
            Ok(opened) => Turn::Open(Entrance {
                at,
                from_menu: (browser.payload()).is_none_or(|it| it.subject == Subject::Course),
                ..Entrance::new(opened)
            }),
            Err(faults) => {
                Menu::refuse(&mut self.desk, &faults);
                Turn::Stay
            }
        }
    }

    async fn step_through(
        &mut self,
        browser: &Browser,
        payload: &Payload,
    ) -> Result<Turn, Message> {
        let desk = &mut self.desk;
        let student = desk
            .student
            .name
            .as_deref()
            .map(crate::lesson::student_seed);
        let seed = payload
            .seed
            .or(student)
            .unwrap_or_else(|| desk.library.fresh_seed());
        let papers = Papers::of_payload(payload).map_err(|fault| briefly(&fault))?;
        let mut scenario = papers.scenario(seed);
        if let (Subject::Algorithm, Some(stage)) = (payload.subject, scenario.stages.last_mut()) {
            stage.inputs = payload.inputs.get(&0).cloned().unwrap_or_default();
            scenario.first_index = payload.first_index;
        }
        let host = desk.braked(&browser.host(papers.folder(), payload.max_steps));
        let limit = match payload.subject {
            Subject::Trace {
                last_step: Some(last),
            } => last,
            _ => host.max_steps,
        };
        let run = scenario.start_within(&host, limit).await;
        let run = run.map_err(|faults| Detail::Full.of(&faults))?;
        Ok(Turn::Push(Aside::alone(
            desk,
            payload.name.clone(),
            scenario,
            run,
        )))
    }

    /// What was answered without a name goes to the one who gives it; otherwise the place opens anew.
    async fn change_student(&mut self, name: &str) -> Result<Turn, Message> {
        let was_nameless = self.desk.student.name.is_none();
        let session = self.session().filter(|it| !it.logbook.is_preview);
        if was_nameless && session.is_some_and(|it| it.logbook.has_answers) {
            self.fall_back(|mode| matches!(mode, Mode::Lesson(_)));
            return self.pass_on(Event::Name { name: name.into() }).await;
        }
        self.desk.student.rename(name);
        let desk = &mut self.desk;
        let mut entrance = None;
        for mode in &mut self.stack {
            match mode {
                Mode::Menu(menu) => menu.read_progress(desk),
                Mode::Sandbox(sandbox) => sandbox.change_student(desk, was_nameless),
                Mode::Lesson(session) if !session.logbook.is_preview => {
                    entrance = Some(session.hand_over(desk, was_nameless));
                }
                _ => {}
            }
        }
        Ok(entrance.map_or(Turn::Stay, |entrance| {
            self.fall_back(|_| false);
            Turn::Open(entrance)
        }))
    }

    fn hand_in(&mut self) -> Turn {
        let desk = &mut self.desk;
        let Some(session) = crate::notebook::modes::session(&mut self.stack) else {
            return Turn::Stay;
        };
        let Some(student) = desk.student.name.clone() else {
            let mut naming = Naming::new(desk, "signer le travail que tu rends", None);
            naming.afterwards = Some(Event::HandIn);
            return Turn::Push(Mode::Naming(naming.into()));
        };
        session.logbook.results = session.results_with_drafts(desk);
        let logbook = &mut session.logbook;
        logbook.touch();
        logbook.catch_up(desk);
        logbook.results.student.clone_from(&student);
        let name = crate::lesson::results_stem(&logbook.opened.name, &student) + ".json";
        desk.message.extend(say(format!(
            "Ton travail est dans le fichier « {name} », avec tes téléchargements : c'est lui qu'il faut rendre."
        )));
        let text = logbook.results.to_json();
        desk.effects.push(Effect::Download { name, text });
        Turn::Stay
    }

    async fn print(&mut self) -> Result<Turn, Message> {
        if let Some(session) = crate::notebook::modes::session(&mut self.stack) {
            let handout = session.handout(&mut self.desk).await;
            let handout = handout.map_err(|blocked| Detail::Brief.of(&blocked.diagnostics()))?;
            let handout = serde_json::json!(handout);
            self.desk.effects.push(Effect::Print { handout });
        }
        Ok(Turn::Stay)
    }

    /// Another tab has saved something.
    pub fn take_stored(&mut self, key: &str, text: &str) {
        let desk = &mut self.desk;
        desk.browser
            .iter()
            .for_each(|browser| browser.put(key, text));
        for mode in &mut self.stack {
            match mode {
                Mode::Menu(menu) if super::browser::holds_results(key) => menu.read_progress(desk),
                Mode::Lesson(session) => session.take_stored(desk, key, text),
                Mode::Sandbox(sandbox) => sandbox.take_stored(key),
                Mode::Workshop(workshop) => workshop.take_stored(key),
                _ => {}
            }
        }
    }
}
