//! The stepper inside a lesson: on an `algo` cell, a finished game or a failing trial.

use std::rc::Rc;

use super::logbook::Logbook;
use super::{Departure, Go, Session};
use crate::lesson::{Ask, Blocked, CellKind, Gate, Notebook};
use crate::pseudocode::to_python::{of_lesson, of_scenario};
use crate::source::Source;
use crate::terminal::chrome::{Message, warn};
use crate::terminal::command::{Command, Scope, Verb};
use crate::terminal::console::{Console, Input};
use crate::terminal::python::Translated;
use crate::terminal::stepper::{Exit, NoTutor, Setting, Stepper, Tutor, value_of};
use crate::terminal::text::{Line, Style};
use crate::timeline::Run;

pub struct Stepping {
    cell: usize,
    stepper: Stepper,
    /// None when questions are turned off.
    gate: Option<Gate>,
}

struct CellTutor<'a, 'b> {
    cell: usize,
    notebook: &'a Notebook,
    gate: Option<&'a mut Gate>,
    logbook: &'a mut Logbook<'b>,
}

impl Tutor for CellTutor<'_, '_> {
    fn note(&mut self, run: &mut Run) -> Option<String> {
        self.notebook.note(self.cell, run)
    }

    fn question(&mut self, run: &Run, target: u64) -> Option<Ask> {
        self.gate
            .as_mut()?
            .next(run, target, &|ask| self.logbook.is_answered(ask))
    }

    fn python(&self) -> Translated {
        of_lesson(self.notebook, Some(self.cell))
    }

    fn record(&mut self, console: &mut Console, ask: &Ask, typed: Option<&str>) -> Message {
        self.logbook.record(console, ask, typed)
    }

    fn news(&mut self) -> Option<Line> {
        self.logbook.news()
    }
}

impl Session<'_> {
    pub(super) fn algorithm(&mut self) -> Result<Go, Blocked> {
        let cell = self.at;
        let mut stepping = match self.set_aside.take().filter(|kept| kept.cell == cell) {
            Some(kept) => kept,
            None => {
                let run = self.start(cell)?;
                let gate = (!self.options.no_questions).then(|| self.notebook.gate(cell, &run));
                Stepping {
                    cell,
                    gate,
                    stepper: self.stepper(run, self.title(), "cellule suivante"),
                }
            }
        };
        stepping.stepper.reappear();
        let mut is_stale = false;
        let go = self.converse(|session| {
            stepping.stepper.tell(std::mem::take(&mut session.message));
            let mut tutor = CellTutor { cell, notebook: &session.notebook, gate: stepping.gate.as_mut(), logbook: &mut session.logbook };
            let Exit::Command(command) = stepping.stepper.drive(session.console, &mut tutor, Scope::Cell) else {
                return Ok(Some(Go::Away(Departure::Closed)));
            };
            session.keep(stepping.stepper.real_run());
            is_stale = matches!(command.verb, Verb::Reload | Verb::Reset);
            match command.verb {
                Verb::Skip => Err(warn("Il n'y a pas de question à ce pas. Pour quitter la cellule : « fin », puis Entrée.")),
                _ => session.obey(&command, Scope::Cell),
            }
        });
        self.set_aside = (!is_stale).then_some(stepping);
        Ok(go)
    }

    /// `voir` outside the stepper. Stepping aside from a question does not make it a calculator.
    pub(super) fn print(&mut self, expression: &str, run: &Run) -> Result<(), Message> {
        if let Some(left) = self
            .set_aside
            .as_ref()
            .filter(|left| left.stepper.has_open_question())
        {
            return Err(warn(format!(
                "Une question attend sa réponse dans la cellule {}.",
                left.cell + 1
            )));
        }
        self.message = value_of(expression, run, self.console)?;
        Ok(())
    }

    fn stepper(&self, run: Run, title: Line, onward: &'static str) -> Stepper {
        let cell = &self.notebook.lesson().cells[self.at];
        let setting = Setting {
            title,
            views: cell.views(),
            variables: cell.script().and_then(|script| script.variables.clone()),
            stops: self.notebook.stops(self.at),
            seed: Some(self.notebook.seed()),
            hidden: self.hidden_sources(),
            onward: Some(onward),
        };
        Stepper::new(run, setting)
    }

    /// Hidden cells, and the solutions that the student has neither found nor asked for.
    fn hidden_sources(&self) -> Vec<Rc<Source>> {
        let cells = self.notebook.lesson().cells.iter();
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

    /// Steps through a run of the cell that has already ended. None when the student comes back.
    pub(super) fn review(&mut self, run: &Run) -> Option<Go> {
        let code = run.program().source();
        self.look_into(run, code, self.title(), "revenir à la cellule")
    }

    pub(super) fn open_trial(&mut self, run: &Run, trial: &str, code: &Rc<Source>) -> Option<Go> {
        let title = Line::styled(Style::Dim, "Essai : ").with(Style::Title, trial);
        self.look_into(run, code, title, "revenir à l'exercice")
    }

    fn look_into(
        &mut self,
        run: &Run,
        code: &Rc<Source>,
        title: Line,
        onward: &'static str,
    ) -> Option<Go> {
        let mut run = run.clone();
        run.goto(0);
        let mut stepper = self.stepper(run, title, onward);
        let python = || translate(&self.notebook, self.at, code);
        match stepper.drive(self.console, &mut NoTutor(&python), Scope::Stepper) {
            Exit::Closed => return Some(Go::Away(Departure::Closed)),
            Exit::Command(Command {
                verb: Verb::Quit | Verb::Next | Verb::Back,
                ..
            }) => {}
            Exit::Command(command) => self.console.put_back(Input::Line(format!(
                "{} {}",
                command.name(),
                command.argument
            ))),
        }
        None
    }
}

/// Code that stands in a cell, and may call what the earlier ones define.
pub fn translate(notebook: &Notebook, cell: usize, code: &Rc<Source>) -> Translated {
    of_scenario(
        &notebook.scenario_of(cell, code.clone()),
        &*notebook.host().files,
    )
}
