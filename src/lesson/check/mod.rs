//! Runs every cell, question and solution of a lesson, and lists what is wrong with it.

mod exercise;
mod expected;
mod names;
mod script;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::names::Vocabulary;
use super::MOST_FAULTS;
use super::model::{Cell, CellKind, Content, Seed};
use super::workbook::{Blocked, Workbook};
use crate::engine::{Context, Program};
use crate::source::{Diagnostic, Severity};

/// The seed to check with when a lesson fixes none, so that `check` always says the same.
pub const CHECK_SEED: u64 = 1;
/// How many other seeds are tried on a short lesson whose draws change between students.
const OTHER_SEEDS: u64 = 8;
const MOST_STEPS_FOR_OTHER_SEEDS: u64 = 1_000_000;

/// The user has asked to stop.
struct Interrupted;

struct Checker<'a> {
    workbook: &'a mut Workbook,
    found: Vec<Diagnostic>,
    /// The names of the whole lesson, which a routine may use before their cell.
    all_names: Rc<dyn Context>,
    /// Whether the earlier cells compile; if not, any name may be one of theirs.
    knows_names: bool,
    /// Whether the earlier cells have run to their end.
    knows_state: bool,
    has_drawn: bool,
    steps: u64,
}

impl Workbook {
    /// Errors and warnings, cell after cell. A lesson passes when none is an error.
    pub async fn check(&mut self) -> Vec<Diagnostic> {
        let mut checker = Checker::new(self);
        if checker.lesson().await.is_err() || checker.other_seeds().await.is_err() {
            checker.found.extend(Blocked::Interrupted.diagnostics());
        }
        checker.found
    }
}

impl<'a> Checker<'a> {
    fn new(workbook: &'a mut Workbook) -> Self {
        Self {
            found: workbook.lesson().warnings.clone(),
            all_names: workbook.context(workbook.lesson().cells.len()),
            workbook,
            knows_names: true,
            knows_state: true,
            has_drawn: false,
            steps: 0,
        }
    }

    /// One message for a place is enough: a name that nothing defines also fails the run.
    fn report(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        let place = |it: &Diagnostic| {
            it.excerpts
                .first()
                .map(|at| (at.file.clone(), at.line, at.column))
        };
        for new in diagnostics {
            let alike = self.found.iter().filter(|old| old.severity == new.severity);
            let is_repeat = |old: &Diagnostic| {
                *old == new || (place(old).is_some() && place(old) == place(&new))
            };
            if alike.clone().count() < MOST_FAULTS && !alike.into_iter().any(is_repeat) {
                self.found.push(new);
            }
        }
    }

    /// Reports why there is no result.
    fn unless_blocked<T>(&mut self, result: Result<T, Blocked>) -> Result<Option<T>, Interrupted> {
        match result {
            Ok(value) => return Ok(Some(value)),
            Err(Blocked::Interrupted) => return Err(Interrupted),
            Err(blocked) => self.report(blocked.diagnostics()),
        }
        Ok(None)
    }

    async fn lesson(&mut self) -> Result<(), Interrupted> {
        let lesson = self.workbook.lesson().clone();
        for file in lesson
            .files
            .iter()
            .filter(|it| matches!(it.content, Content::Path(_)))
        {
            if let Err(error) = self.workbook.host().files.read(&file.name) {
                self.report([error.at(file.place.excerpt())]);
                self.knows_state = false;
            }
        }
        for (index, cell) in lesson.cells.iter().enumerate() {
            self.cell(index, cell).await?;
        }
        Ok(())
    }

    async fn cell(&mut self, index: usize, cell: &Cell) -> Result<(), Interrupted> {
        let program = match self.workbook.program(index).transpose() {
            Ok(program) => program,
            Err(faults) => {
                self.report(faults);
                if !matches!(cell.kind, CellKind::Game(_)) {
                    (self.knows_names, self.knows_state) = (false, false);
                }
                return Ok(());
            }
        };
        self.report(program.iter().flat_map(|it| it.warnings()).cloned());
        match (&cell.kind, cell.script(), program) {
            (_, Some(script), Some(program)) => self.script(index, script, &*program).await,
            (CellKind::Exercise(exercise), _, Some(solution)) => {
                self.exercise(index, exercise, &*solution).await
            }
            (CellKind::Question(question), ..) if self.knows_names => {
                let vocabulary = Vocabulary::new(self.workbook.context(index));
                self.report(question.templates().flat_map(|it| vocabulary.template(it)));
                if self.knows_state {
                    let ask = self.workbook.question(index).await;
                    self.unless_blocked(ask)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn doubts(&mut self, program: &dyn Program) {
        if self.knows_names {
            let doubts = program.doubts(&*self.all_names);
            self.report(doubts);
        }
    }

    /// Warns of what would go wrong for some students only.
    async fn other_seeds(&mut self) -> Result<(), Interrupted> {
        let lesson = self.workbook.lesson().clone();
        let varies = self.has_drawn && !matches!(lesson.seed, Seed::Fixed(_));
        if !varies
            || self.steps > MOST_STEPS_FOR_OTHER_SEEDS
            || self.found.iter().any(Diagnostic::is_error)
        {
            return Ok(());
        }
        for more in 1..=OTHER_SEEDS {
            let seed = self.workbook.seed().wrapping_add(more);
            let mut workbook = self.workbook.reseeded(seed);
            let mut other = Checker::new(&mut workbook);
            for (index, cell) in lesson.cells.iter().enumerate() {
                // A game's entries are written for one draw.
                if let Some(script) = cell.script().filter(|_| other.workbook.carries_on(index)) {
                    other.run(index, script, false).await?;
                }
            }
            let faults = other.found.into_iter().filter(Diagnostic::is_error);
            self.report(faults.map(|mut fault| {
                fault.severity = Severity::Warning;
                fault.note(format!(
                    "cela dépend du tirage, et arrive avec « --graine {seed} »"
                ))
            }));
        }
        Ok(())
    }
}
