//! The stepper as a mode of its own: on a lone algorithm, a finished game or a failing trial.

use super::{Exit, Setting, Stepper};
use crate::export::python::{of_algorithm, of_scenario};
use crate::notebook::Event;
use crate::notebook::command::Verb;
use crate::notebook::desk::Desk;
use crate::notebook::modes::{Mode, Turn};
use crate::notebook::python::Translated;
use crate::notebook::screen::{Message, Purpose, warn};
use crate::timeline::{Run, Scenario};

pub struct Aside {
    pub stepper: Stepper,
    /// The run's code, after the cells whose routines it may call.
    pub scenario: Scenario,
}

impl Aside {
    pub fn alone(desk: &mut Desk, title: String, scenario: Scenario, run: Run) -> Mode {
        let setting = Setting {
            title,
            ..Setting::default()
        };
        let stepper = Stepper::new(desk, run, setting);
        Mode::Aside(Box::new(Self { stepper, scenario }))
    }

    pub async fn react(&mut self, desk: &mut Desk, event: Event) -> Result<Turn, Message> {
        let Some(Exit::Command(command)) = self.stepper.react(desk, None, event).await? else {
            return Ok(Turn::Stay);
        };
        match command.verb {
            Verb::Python => self.stepper.show_python(desk, self.translated())?,
            Verb::Quit | Verb::Next | Verb::Back => return Ok(Turn::Close(None)),
            _ if self.stepper.purpose == Purpose::Alone => {
                return Err(warn(command.out_of_place()));
            }
            _ => return Ok(Turn::Close(Some(Event::Command(command)))),
        }
        Ok(Turn::Stay)
    }

    fn translated(&self) -> Translated {
        let run = self.stepper.real_run();
        match (&self.stepper.purpose, self.scenario.stages.len()) {
            (Purpose::Alone, 1) => of_algorithm(&self.scenario, &*run.host().files),
            _ => of_scenario(&self.scenario, &*run.host().files),
        }
    }
}
