//! Finds a cell's predictions on a copy of its run, so that the student's never passes one.

use std::rc::Rc;

use super::ask::Ask;
use super::model::{Lesson, Prediction, Script, Visit};
use super::prediction;
use super::workbook::{Blocked, Workbook};
use crate::source::{Diagnostic, Fnv, Span};
use crate::timeline::{Halt, Run};

/// How often `passage: tous` asks, at most.
const MOST_VISITS: u64 = 200;

pub struct Gate {
    lesson: Rc<Lesson>,
    cell: usize,
    setting: Fnv,
    /// Goes only as far as it has been asked about.
    scout: Run,
    /// Whether the scout's step has been looked at.
    is_examined: bool,
    /// One for each prediction.
    tallies: Vec<Tally>,
    found: Vec<Ask>,
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub visits: u64,
    /// Why it could not be asked, the first time.
    pub fault: Option<Diagnostic>,
    /// The first statement of its line: the others are the same visit.
    opening: Option<Span>,
}

impl Workbook {
    /// `run` is the cell's, at any step.
    pub fn gate(&self, cell: usize, run: &Run) -> Gate {
        let mut scout = run.clone();
        scout.rewind();
        let count = self.script(cell).map_or(0, |it| it.predictions.len());
        Gate {
            lesson: self.lesson().clone(),
            cell,
            setting: self.setting(cell, count > 0),
            scout,
            is_examined: false,
            tallies: vec![Tally::default(); count],
            found: Vec::new(),
        }
    }

    /// All that a run of the cell asks, in order.
    pub async fn predictions(&self, cell: usize, run: &Run) -> Vec<Ask> {
        let mut gate = self.gate(cell, run);
        gate.next(run, u64::MAX, &|_| true).await;
        gate.found
    }

    /// The same from the cell's start, unless it is interrupted.
    pub(super) async fn all_predictions(&mut self, cell: usize) -> Result<Vec<Ask>, Blocked> {
        let run = self.start(cell).await?;
        let mut gate = self.gate(cell, &run);
        while gate.search(u64::MAX).await? {}
        Ok(gate.found)
    }
}

impl Gate {
    /// The first unanswered question from the run's step up to `target`. A move forward must not
    /// go past its `step`. To call again after each line given to the run.
    pub async fn next(
        &mut self,
        run: &Run,
        target: u64,
        answered: &dyn Fn(&Ask) -> bool,
    ) -> Option<Ask> {
        self.follow_inputs(run).await;
        let is_due = |ask: &&Ask| (run.position()..=target).contains(&ask.step) && !answered(ask);
        let mut looked_at = 0;
        loop {
            if let Some(ask) = self.found[looked_at..].iter().find(is_due) {
                return Some(ask.clone());
            }
            looked_at = self.found.len();
            if !self.search(target).await.unwrap_or(false) {
                return None;
            }
        }
    }

    /// How each prediction fares over the whole run.
    pub(super) async fn into_tallies(mut self) -> Result<Vec<Tally>, Blocked> {
        while self.search(u64::MAX).await? {}
        Ok(self.tallies)
    }

    async fn follow_inputs(&mut self, run: &Run) {
        if !run.inputs().starts_with(self.scout.inputs()) {
            // An entry was refused and typed again; the steps before it stand.
            let step = self.scout.position();
            self.scout = run.clone();
            self.scout.goto(step).await;
        }
        for line in &run.inputs()[self.scout.inputs().len()..] {
            self.scout.supply(line.clone());
        }
    }

    /// Looks at one more visit of a line; false when there is none up to `target`.
    async fn search(&mut self, target: u64) -> Result<bool, Blocked> {
        let lesson = self.lesson.clone();
        let Some(script) = lesson.cells.get(self.cell).and_then(|cell| cell.script()) else {
            return Ok(false);
        };
        if self.is_examined {
            let open = (script.predictions.iter().zip(&self.tallies))
                .filter(|(prediction, tally)| tally.visits < last_visit(prediction));
            let stops: Vec<_> = open.map(|(it, _)| script.stop_before(&it.before)).collect();
            if stops.is_empty() {
                return Ok(false);
            }
            match self.scout.forward_to(&stops, target).await {
                Halt::Stopped => self.is_examined = false,
                Halt::Interrupted => return Err(Blocked::Interrupted),
                _ => return Ok(false),
            }
        }
        self.examine(script).await?;
        Ok(true)
    }

    /// Changes nothing if it is interrupted.
    async fn examine(&mut self, script: &Script) -> Result<(), Blocked> {
        let (mut tallies, mut asks) = (self.tallies.clone(), Vec::new());
        let here = self
            .scout
            .next_location()
            .filter(|_| self.scout.is_before_statement());
        for (prediction, tally) in script.predictions.iter().zip(&mut tallies) {
            let is_visit = here.as_ref().is_some_and(|at| {
                at.line == prediction.before.number
                    && at.source == script.source
                    && *tally.opening.get_or_insert(at.span) == at.span
            });
            if !is_visit || tally.visits >= last_visit(prediction) || !self.holds(prediction, tally)
            {
                continue;
            }
            tally.visits += 1;
            let visit = match prediction.visit {
                Visit::Every => tally.visits,
                Visit::Nth(rank) if rank == tally.visits => 1,
                Visit::Nth(_) => continue,
            };
            match prediction::ask(
                prediction,
                visit,
                script,
                &self.scout,
                self.lesson.first_index,
                self.setting,
            )
            .await
            {
                Ok(ask) => asks.push(ask),
                Err(Blocked::Interrupted) => return Err(Blocked::Interrupted),
                Err(other) => tally.fault = tally.fault.take().or(other.diagnostics().pop()),
            }
        }
        (self.tallies, self.is_examined) = (tallies, true);
        self.found.extend(asks);
        Ok(())
    }

    /// A condition on a variable that has no value yet is simply not met.
    fn holds(&self, prediction: &Prediction, tally: &mut Tally) -> bool {
        let Some(condition) = &prediction.condition else {
            return true;
        };
        let Ok(value) = self.scout.evaluate(condition) else {
            return false;
        };
        value.as_boolean().unwrap_or_else(|| {
            let title = format!(
                "« si » attend une condition, et ceci vaut {}",
                value.shown(30)
            );
            tally
                .fault
                .get_or_insert_with(|| condition.error(condition.line_span(1), title));
            false
        })
    }
}

fn last_visit(prediction: &Prediction) -> u64 {
    match prediction.visit {
        Visit::Nth(rank) => rank,
        Visit::Every => MOST_VISITS,
    }
}
