//! `pour` and `pour chaque`. Each function says whether the loop makes another round.

use super::Value;
use super::execute::Execution;
use super::operations::arithmetic::{items, numeric};
use super::operations::compare::order;
use super::operations::trap::{Trap, fault};
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::syntax::tree::Operator;

/// Rounding must not lose the last value of `de 0 à 0.3 pas 0.1`. In steps.
const SLACK: f64 = 1e-9;

impl Execution<'_> {
    fn count_state(&self, state: Register) -> [Value; 4] {
        [0, 1, 2, 3].map(|offset| self.machine.registers[state as usize + offset].clone())
    }

    pub fn start_count(&mut self, counter: Register, state: Register) -> Result<bool, Trap> {
        let mut bounds = self.count_state(state);
        for bound in &mut bounds[..3] {
            if !bound.is_number() {
                return Err(fault(format!(
                    "une boucle compte avec des nombres, pas avec {}",
                    bound.described()
                ))
                .into());
            }
            *bound = bound.as_integer().map_or(bound.clone(), Value::Integer);
        }
        let [first, mut last, step, _] = bounds;
        if step.as_integer() == Some(0) {
            let error = fault("le pas de cette boucle vaut 0 : elle n'avancerait jamais");
            return Err(error
                .hint("choisir un pas positif pour monter, négatif pour descendre")
                .into());
        }
        if let (Value::Integer(_), Value::Real(real), Value::Integer(step)) = (&first, &last, &step)
        {
            last = Value::Integer(if *step > 0 { real.floor() } else { real.ceil() } as i64);
        }
        let registers = &mut self.machine.registers[state as usize..][..4];
        registers.clone_from_slice(&[first.clone(), last, step, first.clone()]);
        self.count(counter, state, first)
    }

    pub fn next_count(&mut self, counter: Register, state: Register) -> Result<bool, Trap> {
        let [current, _, step, first] = self.count_state(state);
        let next = match numeric(Operator::Add, &current, &step, &mut self.machine.budget)? {
            // Multiplying, where adding would let the errors pile up.
            Value::Real(sum)
                if let (Some(first), Some(step)) = (first.as_real(), step.as_real()) =>
            {
                super::operations::arithmetic::finite(
                    first + ((sum - first) / step).round() * step,
                )?
            }
            exact => exact,
        };
        self.count(counter, state, next)
    }

    fn count(&mut self, counter: Register, state: Register, value: Value) -> Result<bool, Trap> {
        let [_, last, step, _] = self.count_state(state);
        let step = step.as_real().unwrap_or(1.0);
        let within = match (&value, last.as_real()) {
            (Value::Real(value), Some(last)) => (value - last) / step <= SLACK,
            _ if step > 0.0 => order(&value, &last, &mut self.machine.budget)?.is_le(),
            _ => order(&value, &last, &mut self.machine.budget)?.is_ge(),
        };
        if within {
            self.machine.registers[state as usize] = value.clone();
            self.assign(counter, value)?;
        }
        Ok(within)
    }

    /// The loop goes through the collection as it is now, whatever its body does to it.
    pub fn start_each(&mut self, variable: Register, state: Register) -> Result<bool, Trap> {
        let collection = self.value(state)?;
        match &collection {
            Value::Array(array) if !array.is_bounded() => {
                let cells =
                    self.with_room(&mut [], |it, _| items(&collection, &mut it.machine.budget))?;
                self.machine.registers[state as usize] = Value::list(cells, 0);
            }
            Value::Array(_) | Value::Text(_) | Value::Letter(_) | Value::Blank => {}
            other => {
                let title = format!(
                    "« pour chaque » parcourt un tableau ou un texte, pas {}",
                    other.described()
                );
                return Err(fault(title)
                    .hint("pour compter, écrire : pour i de 1 à n")
                    .into());
            }
        }
        self.machine.registers[state as usize + 1] = Value::Integer(0);
        self.next_each(variable, state)
    }

    pub fn next_each(&mut self, variable: Register, state: Register) -> Result<bool, Trap> {
        let registers = &mut self.machine.registers[state as usize..];
        let position = registers[1].as_integer().unwrap_or(0);
        let Some(item) = item_at(&registers[0], position as usize) else {
            registers[0] = Value::Unset;
            return Ok(false);
        };
        registers[1] = Value::Integer(position + 1);
        self.assign(variable, item)?;
        Ok(true)
    }
}

/// The item at a position from 0, in a text or a bounded array.
fn item_at(collection: &Value, position: usize) -> Option<Value> {
    match collection {
        Value::Array(array) => array.nth(position).cloned(),
        _ => collection
            .letters()?
            .get(position)
            .copied()
            .map(Value::Letter),
    }
}
