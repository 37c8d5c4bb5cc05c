//! Where a run of an AlgoBox file differs: a term that is absent, and an integer that is long.

use std::rc::Rc;

use super::Value;
use super::execute::Execution;
use super::path::referent;
use super::value::array::Miss;
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::syntax::tree::Name;
use crate::source::{Diagnostic, Span};

/// An absent term is a field's name, which no expression gives and no shortcut takes.
pub(super) fn is_absent(value: &Value) -> bool {
    matches!(value, Value::Field(_))
}

impl Execution<'_> {
    /// What stands for a term that has no value, when it is read only to be compared.
    pub fn absent_term(&mut self, base: Register, keys: &[Value]) -> Option<Value> {
        let registers = &self.machine.registers;
        let ([key], true) = (keys, self.code.sites[self.machine.pc].is_compared) else {
            return None;
        };
        let list = registers[referent(registers, base as usize).0].as_array()?;
        list.read(key)
            .err()
            .filter(|miss| *miss == Miss::Unwritten)?;
        let note = "comme dans AlgoBox, il n'est ni plus petit ni plus grand qu'un nombre, ni égal";
        self.warn(
            Diagnostic::warning("ce terme est comparé alors qu'il n'a pas de valeur").note(note),
        );
        Some(Value::Field(Rc::new(Name::new("(rien)", Span::default()))))
    }

    pub fn check_digits(&mut self, printed: &[Value]) {
        let is_long = |value: &Value| match value {
            Value::Integer(integer) => integer.unsigned_abs() > 1_000_000_000_000,
            other => matches!(other, Value::Big(_)),
        };
        if self.code.rounds && printed.iter().any(is_long) {
            self.warn(Diagnostic::warning(
                "cet entier est exact, alors qu'AlgoBox n'en garde que 12 chiffres",
            ));
        }
    }
}
