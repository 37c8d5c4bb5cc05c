//! Quick instructions, on values that own no memory. Everything here is inlined in `sprint`.

/// Runs `$body` with a copy of a value. The types after `;` are taken only if `$others()`.
macro_rules! with_plain {
    ($source:expr, $others:expr, |$copy:ident| $body:expr) => {
        with_plain!($source, $others, $copy, $body; Boolean, Real, Letter)
    };
    ($source:expr, $others:expr, $copy:ident, $body:expr; $($plain:ident),*) => {{
        let source = $source;
        if let Value::Integer(inner) = *source {
            let $copy = Value::Integer(inner);
            $body
        } else if !$others() {
            None
        } $(else if let Value::$plain(inner) = *source {
            let $copy = Value::$plain(inner);
            $body
        })* else if let Value::Blank = *source {
            let $copy = Value::Blank;
            $body
        } else {
            None
        }
    }};
}

mod calls;
mod cells;
mod numbers;
mod sprint;

use std::mem::{forget, replace};

use crate::pseudocode::compile::quick::{NEAR_REGISTERS, Near, Term};
use crate::pseudocode::machine::Value;
pub(super) use sprint::{Surroundings, sprint};

struct Plain<'a>(&'a mut [Value; NEAR_REGISTERS]);

/// Writes over a value that has nothing to free.
#[inline(always)]
fn write(place: Option<&mut Value>, value: Value) -> Option<()> {
    match place {
        Some(place) if place.is_plain() => forget(replace(place, value)),
        _ => {
            forget(value);
            return None;
        }
    }
    Some(())
}

impl Plain<'_> {
    #[inline(always)]
    fn at(&self, register: Near) -> &Value {
        &self.0[register.index()]
    }

    /// The register's value, or that of the one that it stands for.
    #[inline(always)]
    fn value(&self, register: Near) -> Option<&Value> {
        match self.at(register) {
            Value::Slot(slot) => {
                std::hint::cold_path();
                self.0.get(*slot as usize)
            }
            value => Some(value),
        }
    }

    #[inline(always)]
    fn put(&mut self, register: Near, value: Value) -> Option<()> {
        write(Some(&mut self.0[register.index()]), value)
    }

    #[inline(always)]
    fn term(&self, term: Term) -> Option<i64> {
        match self.at(term.register) {
            Value::Integer(integer) => integer.checked_add(term.plus.into()),
            _ => None,
        }
    }

    #[inline(always)]
    fn copy(&mut self, to: Near, from: Near) -> Option<()> {
        with_plain!(self.at(from), || true, |copy| self.put(to, copy))
    }
}
