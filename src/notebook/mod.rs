//! How a lesson behaves under a student's hands: events in, effects and a screen out.
//!
//! Nothing here reads a file, a clock or a key, and nothing waits.

pub mod command;
mod desk;
mod event;
mod lesson;
mod library;
mod menu;
mod modes;
pub mod page;
mod python;
mod quiz;
pub mod screen;
mod stepper;
mod student;
#[cfg(test)]
mod tests;
pub mod text;

use std::collections::VecDeque;
use std::rc::Rc;

pub use event::{Effect, Event, Spot, Writing};
pub use lesson::with_line;
pub use library::{Library, Opened, Options, Recalled};
pub use modes::Start;

use crate::timeline::Task;
use command::Command;
use desk::{Brake, Desk};
use modes::Modes;
use screen::{Screen, State};

pub struct Notebook {
    /// None while the work has them.
    modes: Option<Box<Modes>>,
    work: Option<Task<'static, Box<Modes>>>,
    /// The events that came during long work.
    waiting: VecDeque<Event>,
    brake: Rc<Brake>,
}

impl Notebook {
    /// Starts busy, since opening may be long.
    pub fn new(library: Rc<dyn Library>, options: Options, start: Start) -> Self {
        let desk = Desk::new(library, options);
        Self {
            modes: None,
            brake: desk.brake.clone(),
            work: Some(Task::new(Modes::open(desk, start))),
            waiting: VecDeque::new(),
        }
    }

    /// Does at most one slice of work.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Tick if self.busy().is_some() => {}
            Event::Stop if self.work.is_some() => self.brake.is_pulled.set(true),
            event => self.waiting.push_back(event),
        }
        if self.work.is_none()
            && let Some(event) = self.waiting.pop_front()
            && let Some(mut modes) = self.modes.take()
        {
            self.brake.is_pulled.set(false);
            self.work = Some(Task::new(async move {
                modes.handle(event).await;
                modes
            }));
        }
        let Some(mut modes) = self.work.as_mut().and_then(Task::resume) else {
            return Vec::new();
        };
        let effects = std::mem::take(&mut modes.desk.effects);
        (self.modes, self.work) = (Some(modes), None);
        effects
    }

    /// The step that long work has reached. [`Event::Tick`] carries it on.
    pub fn busy(&self) -> Option<u64> {
        (self.work.is_some() || !self.waiting.is_empty()).then(|| self.brake.steps.get())
    }

    /// None during long work, and once nothing is left open.
    pub fn screen(&mut self) -> Option<Screen> {
        self.modes.as_mut()?.screen()
    }

    /// The command that a typed line would be here, for a front end that pages what it shows.
    pub fn command(&self, line: &str) -> Option<Command> {
        match self.modes.as_ref()?.interpret(line.to_owned()) {
            Ok(Event::Command(command)) => Some(command),
            _ => None,
        }
    }

    /// A few states from the stepper's step on, so that what will appear can have its room.
    pub fn foresee(&mut self, has_time: &dyn Fn() -> bool) -> Vec<State> {
        let stepper = self.modes.as_mut().and_then(|modes| modes.stepper());
        stepper.map_or_else(Vec::new, |stepper| stepper.foresee(has_time))
    }
}
