//! The stack of what is open. The top gets the events, and shows.

use std::rc::Rc;
use std::time::Duration;

use super::command::{Scope, Verb};
use super::desk::{Desk, Visit};
use super::lesson::{Entrance, Session};
use super::menu::Menu;
use super::page::{Browser, Review, Sandbox, Workshop};
use super::screen::{Detail, Message, Prompt, Remark, Screen, Stage};
use super::stepper::{Aside, Stepper};
use super::student::Naming;
use super::{Effect, Event, Opened};
use crate::source::Diagnostic;
use crate::timeline::{Run, Scenario};

pub enum Start {
    Menu,
    /// Where the student left it, or on `cell`, from 0.
    Lesson {
        opened: Opened,
        cell: Option<usize>,
    },
    /// A lone algorithm or a trace.
    Run {
        title: String,
        scenario: Scenario,
        run: Box<Run>,
    },
    Page {
        browser: Rc<Browser>,
        address: String,
    },
}

pub enum Mode {
    Menu(Menu),
    Naming(Box<Naming>),
    Lesson(Box<Session>),
    Aside(Box<Aside>),
    Sandbox(Box<Sandbox>),
    Workshop(Box<Workshop>),
    Review(Box<Review>),
}

/// What a mode does to the stack.
pub enum Turn {
    Stay,
    Push(Mode),
    Open(Entrance),
    /// Closes the mode, and may hand an event to the one under it.
    Close(Option<Event>),
}

/// A mode's own part of the screen.
pub struct Showing {
    pub visit: Visit,
    pub title: String,
    pub stage: Stage,
    pub prompt: Prompt,
    pub scope: Scope,
    pub actions: Vec<Verb>,
}

pub struct Modes {
    pub desk: Desk,
    pub stack: Vec<Mode>,
}

impl Modes {
    pub async fn open(mut desk: Desk, start: Start) -> Box<Self> {
        let mut first = None;
        let turn = match start {
            Start::Menu => Turn::Push(Mode::Menu(Menu::new(&mut desk))),
            Start::Page { browser, address } => {
                (desk.browser, first) = (Some(browser), Some(Event::Open { address }));
                Turn::Push(Mode::Menu(Menu::new(&mut desk)))
            }
            Start::Lesson { opened, cell } => Turn::Open(Entrance {
                at: cell,
                is_chosen: cell.is_some(),
                ..Entrance::new(opened)
            }),
            Start::Run {
                title,
                scenario,
                run,
            } => Turn::Push(Aside::alone(&mut desk, title, scenario, *run)),
        };
        let stack = Vec::new();
        let mut modes = Box::new(Self { desk, stack });
        modes.take(turn).await;
        if let Some(browser) = modes.desk.browser.clone() {
            modes.join_platform(&browser);
        }
        if let Some(event) = first {
            modes.handle(event).await;
        }
        modes
    }

    pub async fn handle(&mut self, event: Event) {
        let event = match event {
            Event::Saved { key, place } => return self.confirm(&key, place),
            Event::NotSaved { fault } => return self.regret(fault),
            Event::Stored { key, text } => return self.take_stored(&key, &text),
            event => match (self.desk.postponed.take(), event) {
                (None, Event::Tick) => return,
                (Some(event), Event::Tick) | (_, event) => event,
            },
        };
        let turn = self.react(event).await.unwrap_or_else(|refusal| {
            self.desk.message = refusal;
            Turn::Stay
        });
        self.take(turn).await;
        self.tell_platform();
    }

    fn confirm(&mut self, key: &str, place: String) {
        if let Some(session) = session(&mut self.stack) {
            session.logbook.confirm(key, place);
        }
    }

    /// A browser refuses each of an event's saves alike, which is said once.
    fn regret(&mut self, fault: Option<Diagnostic>) {
        let fault = fault.unwrap_or_else(|| {
            Diagnostic::warning("ce navigateur refuse d'enregistrer, ou n'a plus de place")
                .hint("le travail reste là tant que la page est ouverte : le rendre ou le copier avant de la fermer")
        });
        let is_it =
            |remark: &Remark| matches!(remark, Remark::Fault { fault: said, .. } if *said == fault);
        if self.desk.browser.is_none() || !self.desk.message.iter().any(is_it) {
            self.desk.message.extend(Detail::Brief.of([&fault]));
        }
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        session(&mut self.stack)
    }

    async fn react(&mut self, event: Event) -> Result<Turn, Message> {
        // What was said before the name was asked has not been shown yet.
        if !matches!(self.stack.last(), Some(Mode::Naming(_))) {
            (self.desk.message, self.desk.sheet) = Default::default();
        }
        if let Some(mode) = self.stack.last_mut() {
            mode.visit().is_new = false;
        }
        if let Some(stepper) = self.stepper() {
            stepper.pause();
        }
        let event = match event {
            Event::Dismiss => return Ok(Turn::Stay),
            Event::Line { text } => self.interpret(text)?,
            event => event,
        };
        match self.desk.browser.clone() {
            Some(browser) => self.route(&browser, event).await,
            None => self.pass_on(event).await,
        }
    }

    /// To the mode on top.
    pub async fn pass_on(&mut self, event: Event) -> Result<Turn, Message> {
        let desk = &mut self.desk;
        match self.stack.last_mut() {
            Some(Mode::Sandbox(sandbox)) => sandbox.react(desk, event).await,
            Some(Mode::Workshop(workshop)) => workshop.react(desk, event).await,
            Some(Mode::Review(review)) => review.react(desk, event),
            Some(Mode::Menu(menu)) => menu.react(desk, event),
            Some(Mode::Naming(naming)) => Ok(naming.react(desk, event)),
            Some(Mode::Lesson(session)) => session.react(desk, event).await,
            Some(Mode::Aside(aside)) => aside.react(desk, event).await,
            None => Ok(Turn::Stay),
        }
    }

    /// What a typed line means.
    pub fn interpret(&self, text: String) -> Result<Event, Message> {
        match self.stack.last() {
            Some(Mode::Menu(menu)) => menu.interpret(text.trim()),
            Some(Mode::Lesson(session)) => session.interpret(text),
            Some(Mode::Aside(aside)) => aside.stepper.interpret(text),
            Some(Mode::Naming(naming)) if naming.is_reply(&text) => Ok(Event::Name { name: text }),
            _ => Ok(Event::Line { text }),
        }
    }

    pub async fn take(&mut self, turn: Turn) {
        match turn {
            Turn::Stay => {}
            Turn::Push(mode) => self.stack.push(mode),
            Turn::Open(entrance) => self.enter(entrance).await,
            Turn::Close(event) => {
                match self.stack.pop() {
                    Some(Mode::Naming(naming)) => {
                        if let Some(entrance) = naming.entrance {
                            self.enter(entrance).await;
                        }
                    }
                    _ => self.come_back().await,
                }
                if let Some(event) = event {
                    self.desk.postpone(event, Duration::ZERO);
                }
            }
        }
        self.settle().await;
    }

    async fn enter(&mut self, entrance: Entrance) {
        if let Some(purpose) = entrance.need_of_name(&self.desk) {
            let naming = Naming::new(&mut self.desk, purpose, Some(entrance));
            return self.stack.push(Mode::Naming(naming.into()));
        }
        match Session::open(&mut self.desk, entrance).await {
            Ok(session) => self.stack.push(Mode::Lesson(session)),
            Err(fault) if self.stack.is_empty() => {
                let fault = Some(fault);
                self.desk.effects.push(Effect::Quit { fault });
            }
            Err(fault) => Menu::refuse(&mut self.desk, &[fault]),
        }
    }

    async fn come_back(&mut self) {
        match self.stack.last_mut() {
            Some(Mode::Menu(menu)) => menu.read_progress(&self.desk),
            Some(Mode::Lesson(session)) => session.come_back(&mut self.desk).await,
            Some(_) => {}
            None => self.desk.effects.push(Effect::Quit { fault: None }),
        }
    }

    /// The name is asked only once there is something to save under it.
    async fn settle(&mut self) {
        let desk = &mut self.desk;
        if matches!(self.stack.last(), Some(Mode::Naming(_))) {
            return;
        }
        if let Some((browser, name)) = desk.browser.as_ref().zip(desk.student.name.as_ref()) {
            let (key, name) = Browser::last_student_entry(name);
            if browser.get(&key).as_ref() != Some(&name) {
                desk.save(key, name);
            }
        }
        if let Some(session) = session(&mut self.stack)
            && !session.logbook.catch_up(desk)
        {
            let purpose = "enregistrer tes réponses, pour les reprendre ou les rendre";
            let naming = Naming::new(desk, purpose, None);
            return self.stack.push(Mode::Naming(naming.into()));
        }
        match self.stack.last_mut() {
            Some(Mode::Lesson(session)) => session.settle(desk).await,
            Some(Mode::Review(review)) => review.settle(desk).await,
            Some(Mode::Aside(aside)) => aside.stepper.settle(desk, None).await,
            _ => {}
        }
    }

    pub fn stepper(&mut self) -> Option<&mut Stepper> {
        match self.stack.last_mut()? {
            Mode::Lesson(session) => session.stepper(),
            Mode::Aside(aside) => Some(&mut aside.stepper),
            _ => None,
        }
    }

    pub fn screen(&mut self) -> Option<Screen> {
        let desk = &self.desk;
        let showing = match self.stack.last_mut()? {
            Mode::Menu(menu) => menu.showing(),
            Mode::Sandbox(sandbox) => sandbox.showing(),
            Mode::Workshop(workshop) => workshop.showing(),
            Mode::Review(review) => review.showing(),
            Mode::Naming(naming) => naming.showing(),
            Mode::Lesson(session) => session.showing(desk),
            Mode::Aside(aside) => aside.stepper.showing(|_| None),
        };
        let is_told = showing.prompt != Prompt::Name;
        Some(Screen {
            visit: showing.visit.number,
            is_new: showing.visit.is_new,
            address: self.address(),
            title: showing.title,
            lesson: session(&mut self.stack).map(|session| session.bearings()),
            student: desk.student.name.clone(),
            stage: showing.stage,
            message: desk.message.iter().filter(|_| is_told).cloned().collect(),
            sheet: desk.sheet.clone().filter(|_| is_told),
            prompt: showing.prompt,
            scope: showing.scope,
            actions: showing.actions,
        })
    }
}

impl Mode {
    fn visit(&mut self) -> &mut Visit {
        match self {
            Self::Menu(menu) => &mut menu.visit,
            Self::Sandbox(sandbox) => &mut sandbox.visit,
            Self::Workshop(workshop) => &mut workshop.visit,
            Self::Review(review) => &mut review.visit,
            Self::Naming(naming) => &mut naming.visit,
            Self::Lesson(session) => session.visit(),
            Self::Aside(aside) => &mut aside.stepper.visit,
        }
    }
}

pub fn session(stack: &mut [Mode]) -> Option<&mut Session> {
    stack.iter_mut().find_map(|mode| match mode {
        Mode::Lesson(session) => Some(&mut **session),
        _ => None,
    })
}

/// The verbs whose condition holds.
pub fn offered<const N: usize>(verbs: [(bool, &[Verb]); N]) -> Vec<Verb> {
    let possible = verbs.into_iter().filter(|(is_possible, _)| *is_possible);
    possible.flat_map(|(_, verbs)| verbs).copied().collect()
}
