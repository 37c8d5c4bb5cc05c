//! Moves that look for something: a stop, or the end of a call.

use std::rc::Rc;

use super::{Halt, Run};

use crate::engine::{Concern, Detail, Step, StepKind, Value};
use crate::source::Source;

#[derive(Clone, Debug)]
pub enum Stop {
    /// Before a statement of this line, when the condition is true.
    Before {
        source: Rc<Source>,
        line: usize,
        condition: Option<Rc<Source>>,
    },
    /// After a step that changes the value of an expression.
    Change(Rc<Source>),
}

/// Stops, made ready for one stretch of a run.
struct Lookout<'a> {
    stops: &'a [Stop],
    watches: Vec<Watch<'a>>,
}

struct Watch<'a> {
    expression: &'a Rc<Source>,
    concern: Concern,
    value: Option<Value>,
}

impl<'a> Lookout<'a> {
    fn new(run: &Run, stops: &'a [Stop]) -> Self {
        let watch = |stop: &'a Stop| match stop {
            Stop::Change(expression) => Some(Watch {
                expression,
                concern: run.machine.concern(expression)?,
                value: run.evaluate(expression).ok(),
            }),
            Stop::Before { .. } => None,
        };
        let watches = stops.iter().filter_map(watch).collect();
        Self { stops, watches }
    }

    /// Makes one step, and says whether it reaches a stop.
    fn step(&mut self, run: &mut Run) -> Result<bool, Halt> {
        let mut changed = false;
        if self.watches.is_empty() {
            run.stride(1)?;
        } else {
            let step = run.observe(Detail::Writes)?;
            for watch in &mut self.watches {
                changed |= watch.has_changed(run, &step);
            }
        }
        Ok(changed || run.is_at(self.stops))
    }
}

impl Watch<'_> {
    fn has_changed(&mut self, run: &Run, step: &Step) -> bool {
        let is_written = step
            .writes
            .iter()
            .any(|write| (self.concern)(write, run.depth()));
        // A call or a return may give the names other variables, which is not a change.
        if !is_written && matches!(step.kind, StepKind::Statement) {
            return false;
        }
        let before = std::mem::replace(&mut self.value, run.evaluate(self.expression).ok());
        is_written
            && self
                .value
                .as_ref()
                .is_some_and(|now| !before.is_some_and(|before| before.same_as(now)))
    }
}

impl Run {
    /// Whether the run stands before the line of one of these stops.
    pub fn is_at(&self, stops: &[Stop]) -> bool {
        let Some((here, number)) = self.machine.opening_line() else {
            return false;
        };
        let holds = |condition| self.evaluate(condition).is_ok_and(|it| it.is_true());
        stops.iter().any(|stop| match stop {
            Stop::Before {
                source,
                line,
                condition,
            } => *line == number && source == here && condition.as_ref().is_none_or(holds),
            Stop::Change(_) => false,
        })
    }

    /// Makes steps until `reached` says so, and at most up to step `last`.
    async fn forward_until(
        &mut self,
        last: u64,
        mut reached: impl FnMut(&mut Self) -> Result<bool, Halt>,
    ) -> Halt {
        while self.position() < last {
            match reached(self) {
                Ok(true) => return Halt::Stopped,
                Ok(false) => {}
                Err(halt) => return halt,
            }
            if let Err(halt) = self.poll().await {
                return halt;
            }
        }
        Halt::Arrived
    }

    /// To the next stop after this step, and at most to step `last`.
    pub async fn forward_to(&mut self, stops: &[Stop], last: u64) -> Halt {
        if stops.is_empty() {
            return self.goto(last.max(self.position())).await;
        }
        let mut lookout = Lookout::new(self, stops);
        self.forward_until(last, |run| lookout.step(run)).await
    }

    /// To the previous stop, or else to step 0. An interrupted search keeps its place.
    pub async fn backward_to(&mut self, stops: &[Stop]) -> Halt {
        let start = self.position();
        let found = self
            .search_back(
                if stops.is_empty() {
                    0
                } else {
                    start.saturating_sub(1)
                },
                0,
                async |run, end| {
                    let (mut lookout, mut found) = (Lookout::new(run, stops), None);
                    while run.position() < end {
                        if lookout.step(run)? {
                            found = Some(run.position());
                        }
                        run.poll().await?;
                    }
                    Ok(found)
                },
            )
            .await;
        let (step, halt) = match found {
            Ok(Some(step)) => (step, Halt::Stopped),
            Ok(None) => (0, Halt::Arrived),
            Err(halt) => (start, halt),
        };
        self.replay_to(step);
        halt
    }

    /// Gives `scan` each stretch between two checkpoints, latest first, until it finds something.
    pub(super) async fn search_back<T>(
        &mut self,
        mut end: u64,
        earliest: u64,
        mut scan: impl AsyncFnMut(&mut Self, u64) -> Result<Option<T>, Halt>,
    ) -> Result<Option<T>, Halt> {
        while end > earliest {
            let start = self.checkpoints.nearest(end - 1).steps().max(earliest);
            self.replay_to(start);
            if let Some(found) = scan(self, end).await? {
                return Ok(Some(found));
            }
            end = start;
        }
        Ok(None)
    }

    /// To the end of the statement, without stopping in the routines that it calls.
    pub async fn step_over(&mut self, last: u64) -> Halt {
        let depth = self.depth();
        self.forward_until(last, |run| {
            run.stride(1)?;
            Ok(run.depth() < depth
                || (run.depth() == depth
                    && (run.is_before_statement() || run.machine.is_finished())))
        })
        .await
    }

    /// To just after the return of the innermost call; in the main program, to the end.
    pub async fn step_out(&mut self, last: u64) -> Halt {
        match self.depth() {
            0 => self.goto(last.max(self.position())).await,
            depth => {
                self.forward_until(last, |run| run.stride(1).map(|()| run.depth() < depth))
                    .await
            }
        }
    }
}
