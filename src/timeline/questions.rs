//! Expressions evaluated at the current step, and `et si`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::Run;
use crate::pseudocode::compile::{Goal, Probe};
use crate::pseudocode::machine::{Place, Value};
use crate::source::{Diagnostic, Source};

type Compiled = Result<Rc<Probe>, Diagnostic>;

type Table = HashMap<(*const Source, Goal), (Rc<Source>, Compiled)>;

/// Views and stops ask the same things at every step, so each is compiled once.
/// An entry holds its source, whose address is then not reused.
#[derive(Clone, Default)]
pub(super) struct Probes(Rc<RefCell<Table>>);

impl Run {
    pub(super) fn probe(&self, source: &Rc<Source>, goal: Goal) -> Compiled {
        const MOST_KEPT: usize = 256;
        let mut probes = self.probes.0.borrow_mut();
        if probes.len() >= MOST_KEPT {
            // Those that only this table still holds were asked once, and are done with.
            probes.retain(|_, (source, compiled)| {
                Rc::strong_count(source) > 1 + usize::from(compiled.is_ok())
            });
        }
        let compile = || {
            (
                source.clone(),
                Probe::new(self.program(), source, goal).map(Rc::new),
            )
        };
        probes
            .entry((Rc::as_ptr(source), goal))
            .or_insert_with(compile)
            .1
            .clone()
    }

    /// Names are those of the innermost call, then the globals, then those of the callers.
    pub fn evaluate(&self, expression: &Rc<Source>) -> Result<Value, Diagnostic> {
        let probe = self.probe(expression, Goal::Value)?;
        let value = self.machine.ask(&probe, &self.world)?;
        value.ok_or_else(|| {
            expression.error(
                expression.line_span(1),
                "cet appel ne renvoie pas de valeur",
            )
        })
    }

    /// Whether an expression calls a routine of the user's.
    pub fn calls_routine(&self, expression: &Rc<Source>) -> bool {
        self.probe(expression, Goal::Value)
            .is_ok_and(|probe| probe.calls)
    }

    /// The variable or cell that `x` or `T[i]` names now.
    pub fn place_of(&self, expression: &Rc<Source>) -> Result<Place, Diagnostic> {
        self.machine
            .locate(&*self.probe(expression, Goal::Place)?, &self.world)
    }

    pub fn value_at(&self, place: &Place) -> Option<Value> {
        self.machine.value_at(place)
    }

    /// Another run, the same up to this step, where an assignment has then been made.
    pub fn what_if(&self, assignment: &Rc<Source>) -> Result<Run, Diagnostic> {
        let probe = self.probe(assignment, Goal::Assignment)?;
        let mut other = self.clone();
        let place = other.machine.change(&probe, &self.world)?;
        other.checkpoints.fork(&other.machine, place);
        other.forget_future();
        Ok(other)
    }
}
