//! Moves that look for something: a stop, or the end of a call.

use std::collections::HashSet;
use std::rc::Rc;

use super::{Halt, Run};
use crate::pseudocode::compile::Goal;
use crate::pseudocode::machine::{Detail, Step, StepKind, Value};
use crate::source::{Key, Source};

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

/// A source's number in the program, and a line of it.
type Line = (usize, usize);

/// Stops, made ready for one stretch of a run.
struct Lookout<'a> {
    /// Each with its condition.
    lines: Vec<(Line, Option<&'a Rc<Source>>)>,
    watches: Vec<Watch<'a>>,
}

struct Watch<'a> {
    expression: &'a Rc<Source>,
    /// The registers of the variables that have a name used in it.
    registers: HashSet<u32>,
    names: HashSet<Key>,
    value: Option<Value>,
}

impl<'a> Lookout<'a> {
    fn new(run: &Run, stops: &'a [Stop]) -> Self {
        let code = run.program().code();
        let mut lookout = Self {
            lines: Vec::new(),
            watches: Vec::new(),
        };
        for stop in stops {
            match stop {
                Stop::Before {
                    source,
                    line,
                    condition,
                } => {
                    let same = code
                        .sources
                        .iter()
                        .enumerate()
                        .filter(|(_, known)| *known == source);
                    lookout
                        .lines
                        .extend(same.map(|(number, _)| ((number, *line), condition.as_ref())));
                }
                Stop::Change(expression) => lookout.watches.extend(Watch::new(run, expression)),
            }
        }
        lookout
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
        Ok(changed || self.is_before_line(run))
    }

    fn is_before_line(&self, run: &Run) -> bool {
        let holds = |condition| matches!(run.evaluate(condition), Ok(Value::Boolean(true)));
        let next = run.machine.opening_line();
        self.lines
            .iter()
            .any(|(line, condition)| Some(*line) == next && condition.is_none_or(holds))
    }
}

impl<'a> Watch<'a> {
    fn new(run: &Run, expression: &'a Rc<Source>) -> Option<Self> {
        let probe = run.probe(expression, Goal::Value).ok()?;
        let used = probe.code.variables(probe.registers.clone());
        let names: HashSet<Key> = used
            .map(|(_, variable)| variable.name.key.clone())
            .collect();
        let all = probe.code.variables(0..probe.registers.start);
        let registers = all
            .filter(|(_, variable)| names.contains(&variable.name.key))
            .map(|(at, _)| at)
            .collect();
        Some(Self {
            expression,
            registers,
            names,
            value: run.evaluate(expression).ok(),
        })
    }

    fn has_changed(&mut self, run: &Run, step: &Step) -> bool {
        let is_written = step.writes.iter().any(|write| {
            // Through a reference, the name at hand is not that of the variable.
            self.registers.contains(&write.place.slot)
                || (run.depth() > 0 && self.names.contains(&Key::new(&write.name)))
        });
        // A call or a return may give the names other variables, which is not a change.
        if !is_written && matches!(step.kind, StepKind::Statement(_)) {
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
        Lookout::new(self, stops).is_before_line(self)
    }

    /// Makes steps until `reached` says so, and at most up to step `last`.
    fn forward_until(
        &mut self,
        last: u64,
        mut reached: impl FnMut(&mut Self) -> Result<bool, Halt>,
    ) -> Halt {
        while self.position() < last {
            match reached(self).and_then(|reached| {
                if reached {
                    Ok(true)
                } else {
                    self.poll().map(|()| false)
                }
            }) {
                Ok(true) => return Halt::Stopped,
                Ok(false) => {}
                Err(halt) => return halt,
            }
        }
        Halt::Arrived
    }

    /// To the next stop after this step, and at most to step `last`.
    pub fn forward_to(&mut self, stops: &[Stop], last: u64) -> Halt {
        if stops.is_empty() {
            return self.goto(last.max(self.position()));
        }
        let mut lookout = Lookout::new(self, stops);
        self.forward_until(last, |run| lookout.step(run))
    }

    /// To the previous stop, or else to step 0. An interrupted search keeps its place.
    pub fn backward_to(&mut self, stops: &[Stop]) -> Halt {
        let start = self.position();
        let found = self.search_back(
            if stops.is_empty() {
                0
            } else {
                start.saturating_sub(1)
            },
            0,
            |run, end| {
                let (mut lookout, mut found) = (Lookout::new(run, stops), None);
                while run.position() < end {
                    if lookout.step(run)? {
                        found = Some(run.position());
                    }
                    run.poll()?;
                }
                Ok(found)
            },
        );
        let (step, halt) = match found {
            Ok(Some(step)) => (step, Halt::Stopped),
            Ok(None) => (0, Halt::Arrived),
            Err(halt) => (start, halt),
        };
        self.replay_to(step);
        halt
    }

    /// Gives `scan` each stretch between two checkpoints, latest first, until it finds something.
    pub(super) fn search_back<T>(
        &mut self,
        mut end: u64,
        earliest: u64,
        mut scan: impl FnMut(&mut Self, u64) -> Result<Option<T>, Halt>,
    ) -> Result<Option<T>, Halt> {
        while end > earliest {
            let start = self.checkpoints.nearest(end - 1).steps().max(earliest);
            self.replay_to(start);
            if let Some(found) = scan(self, end)? {
                return Ok(Some(found));
            }
            end = start;
        }
        Ok(None)
    }

    /// To the end of the statement, without stopping in the routines that it calls.
    pub fn step_over(&mut self, last: u64) -> Halt {
        let depth = self.depth();
        self.forward_until(last, |run| {
            run.stride(1)?;
            Ok(run.depth() < depth
                || (run.depth() == depth
                    && (run.is_before_statement() || run.machine.is_finished())))
        })
    }

    /// To just after the return of the innermost call; in the main program, to the end.
    pub fn step_out(&mut self, last: u64) -> Halt {
        match self.depth() {
            0 => self.goto(last.max(self.position())),
            depth => self.forward_until(last, |run| run.stride(1).map(|()| run.depth() < depth)),
        }
    }
}
