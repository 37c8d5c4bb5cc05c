//! The stepper inside a lesson: on an `algo` cell, a finished game or a failing trial.

use std::rc::Rc;

use super::page::Page;
use super::{Go, Reaction, Session};
use crate::export::python::of_lesson;
use crate::lesson::{Blocked, CellKind, Gate};
use crate::notebook::Event;
use crate::notebook::command::{Scope, Verb};
use crate::notebook::desk::Desk;
use crate::notebook::modes::Mode;
use crate::notebook::screen::{Purpose, warn};
use crate::notebook::stepper::{Aside, Exit, Setting, Stepper, value_of};
use crate::source::Source;
use crate::timeline::Run;

impl Session {
    pub(super) async fn open_algorithm(&mut self, desk: &mut Desk) -> Result<Page, Blocked> {
        if let Some((_, mut stepper)) = self.set_aside.take().filter(|(at, _)| *at == self.at) {
            stepper.visit.is_new = true;
            return Ok(Page::Algorithm(stepper));
        }
        let run = self.start(self.at).await?;
        let gate = (!desk.options.no_questions).then(|| self.workbook.gate(self.at, &run));
        let stepper = self.stepper_on(desk, self.at, run, Purpose::Cell, gate);
        Ok(Page::Algorithm(stepper.into()))
    }

    pub(super) async fn step(
        &mut self,
        desk: &mut Desk,
        stepper: &mut Stepper,
        event: Event,
    ) -> Reaction {
        let answers = Some(&self.logbook.results);
        match stepper.react(desk, answers, event).await? {
            None => {}
            Some(Exit::Answer(ask, typed)) => self.logbook.record(*ask, typed),
            Some(Exit::Command(command)) if command.verb == Verb::Python => {
                stepper.show_python(desk, of_lesson(&self.workbook, Some(self.at)))?;
            }
            Some(Exit::Command(command)) => {
                self.keep(stepper.real_run());
                return match command.verb {
                    Verb::Skip => Err(warn(
                        "Il n'y a pas de question à ce pas. Pour quitter la cellule : « fin », puis Entrée.",
                    )),
                    _ => self.obey(desk, &command, Scope::Cell),
                };
            }
        }
        Ok(Go::Stay)
    }

    /// `voir` outside the stepper. Stepping aside from a question does not make it a calculator.
    pub(super) fn print(&self, desk: &mut Desk, expression: &str, run: &Run) -> Reaction {
        if let Some((cell, _)) = (self.set_aside.as_ref()).filter(|(_, it)| it.has_open_question())
        {
            return Err(warn(format!(
                "Une question attend sa réponse dans la cellule {}.",
                cell + 1
            )));
        }
        desk.message = value_of(expression, run)?;
        Ok(Go::Stay)
    }

    pub(super) fn stepper_on(
        &self,
        desk: &mut Desk,
        at: usize,
        run: Run,
        purpose: Purpose,
        gate: Option<Gate>,
    ) -> Stepper {
        let cell = &self.workbook.lesson().cells[at];
        let setting = Setting {
            title: self.title(),
            purpose,
            views: cell.views(),
            variables: cell.script().and_then(|script| script.variables.clone()),
            stops: self.workbook.stops(at),
            seed: Some(self.workbook.seed()),
            hidden: self.hidden_sources(),
            gate,
        };
        Stepper::new(desk, run, setting)
    }

    /// Hidden cells, and the solutions that the student has neither found nor asked for.
    fn hidden_sources(&self) -> Vec<Rc<Source>> {
        let cells = self.workbook.lesson().cells.iter();
        let hidden = cells.filter_map(|cell| match &cell.kind {
            CellKind::Exercise(exercise) => {
                let work = self.logbook.work(&exercise.id);
                (!work.solved && !work.solution_seen).then(|| exercise.solution.source.clone())
            }
            _ => cell
                .script()
                .filter(|script| script.hidden)
                .map(|script| script.source.clone()),
        });
        hidden.collect()
    }

    /// Steps through a run of the cell that has already ended.
    pub(super) fn review(&self, desk: &mut Desk, run: &Run) -> Go {
        self.look_into(desk, run, run.program().source().clone(), Purpose::Review)
    }

    pub(super) fn look_into(
        &self,
        desk: &mut Desk,
        run: &Run,
        code: Rc<Source>,
        purpose: Purpose,
    ) -> Go {
        let mut run = run.clone();
        run.rewind();
        Go::Aside(Mode::Aside(Box::new(Aside {
            stepper: self.stepper_on(desk, self.at, run, purpose, None),
            scenario: self.workbook.scenario_of(self.at, code),
        })))
    }
}
