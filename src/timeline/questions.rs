//! Expressions evaluated at the current step, and `et si`.

use std::rc::Rc;

use super::Run;
use crate::engine::{Place, Value};
use crate::source::{Diagnostic, Source};

impl Run {
    /// Names are those of the innermost call, then the globals, then those of the callers.
    pub fn evaluate(&self, expression: &Rc<Source>) -> Result<Value, Diagnostic> {
        let value = self.machine.evaluate(expression, &self.world)?;
        value.ok_or_else(|| {
            expression.error(
                expression.line_span(1),
                "cet appel ne renvoie pas de valeur",
            )
        })
    }

    /// Whether an expression calls a routine of the user's.
    pub fn calls_routine(&self, expression: &Rc<Source>) -> bool {
        self.machine.calls_routine(expression)
    }

    /// The variable or cell that `x` or `T[i]` names now.
    pub fn place_of(&self, expression: &Rc<Source>) -> Result<Place, Diagnostic> {
        self.machine.place_of(expression, &self.world)
    }

    pub fn value_at(&self, place: &Place) -> Option<Value> {
        self.machine.value_at(place)
    }

    /// Where pointers are numbers: the cell that a variable or a field points to, if it is one.
    pub fn pointee(&self, name: &str, value: &Value) -> Option<Place> {
        self.machine.pointee(name, value)
    }

    /// Another run, the same up to this step, where an assignment has then been made.
    pub fn what_if(&self, assignment: &Rc<Source>) -> Result<Run, Diagnostic> {
        let mut other = self.clone();
        // The first run stays in memory, for `annuler`; the changed state is then kept for good.
        if other.checkpoints.forks().is_empty() {
            other.world.held_elsewhere +=
                self.machine.bytes() + self.world.printed() + self.checkpoints.bytes();
        }
        let too_large = || {
            Diagnostic::error("la mémoire ne suffit pas pour garder une seconde exécution")
                .hint("revenir à un pas où les valeurs et les affichages tiennent moins de place")
        };
        let (held, most) = (
            self.machine.bytes() + self.machine.printed(),
            self.world.limits.values,
        );
        if held > most / 8 || other.world.held_elsewhere > most / 4 * 3 {
            return Err(too_large());
        }
        other.world.unprint(other.machine.printed());
        let place = other.machine.assign(assignment, &other.world)?;
        other
            .checkpoints
            .fork(&*other.machine, place)
            .ok_or_else(too_large)?;
        other.forget_future();
        Ok(other)
    }
}
