//! Arithmetic, comparisons and counted loops.

use std::hint::cold_path;
use std::mem::{forget, replace};

use super::Plain;
use crate::pseudocode::compile::quick::{Arithmetic, Near, Term};
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::fast::numbers::{exact_real, whole};

/// The outcome of a comparison, given those for less, equal and greater.
#[inline(always)]
pub(super) fn verdict(left: &Value, right: &Value, on: &[bool; 3]) -> Option<bool> {
    let order = match (left, right) {
        (Value::Integer(a), Value::Integer(b)) => a.cmp(b),
        (Value::Letter(a), Value::Letter(b)) => a.cmp(b),
        (Value::Boolean(a), Value::Boolean(b)) => a.cmp(b),
        // They have no order, but they differ.
        (Value::Letter(_), Value::Integer(_)) | (Value::Integer(_), Value::Letter(_)) => {
            return (on[0] == on[2]).then_some(on[0]);
        }
        _ => exact_real(left)?.partial_cmp(&exact_real(right)?)?,
    };
    on.get((order as isize + 1) as usize).copied()
}

impl Plain<'_> {
    #[inline(always)]
    fn put_real(&mut self, register: Near, real: f64) -> Option<()> {
        let real = Some(real).filter(|real| real.is_finite())?;
        self.put(register, Value::Real(real))
    }

    #[inline(always)]
    pub fn offset(&mut self, to: Near, term: Term, reals: impl Fn() -> bool) -> Option<()> {
        if let Some(sum) = self.term(term) {
            return self.put(to, Value::Integer(sum));
        }
        cold_path();
        match self.at(term.register) {
            _ if !reals() || term.plus == 0 => None,
            Value::Blank => self.put(to, Value::Integer(term.plus.into())),
            Value::Real(real) => self.put_real(to, real + f64::from(term.plus)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn compute(
        &mut self,
        &Arithmetic { to, left, right }: &Arithmetic,
        on_integers: impl Fn(i64, i64) -> Option<i64>,
        on_reals: impl Fn(f64, f64) -> Option<f64>,
    ) -> Option<()> {
        let (left, right) = (self.at(left), self.at(right));
        if let (Value::Integer(a), Value::Integer(b)) = (left, right) {
            return self.put(to, Value::Integer(on_integers(*a, *b)?));
        }
        cold_path();
        match (whole(left), whole(right)) {
            (Some(a), Some(b)) => self.put(to, Value::Integer(on_integers(a, b)?)),
            _ => {
                let (a, b) = (exact_real(left)?, exact_real(right)?);
                match on_reals(a, b)? {
                    // `infini + 1` has a value, where a sum that is too large has none.
                    result if result.is_infinite() && (a.is_infinite() || b.is_infinite()) => {
                        self.put(to, Value::Real(result))
                    }
                    result => self.put_real(to, result),
                }
            }
        }
    }

    #[inline(always)]
    pub fn divide(&mut self, &Arithmetic { to, left, right }: &Arithmetic) -> Option<()> {
        let (left, right) = (self.at(left), self.at(right));
        match (whole(left), whole(right)) {
            (Some(a), Some(b)) if a.checked_rem(b)? == 0 => self.put(to, Value::Integer(a / b)),
            _ => self.put_real(to, exact_real(left)? / exact_real(right)?),
        }
    }

    #[inline(always)]
    pub fn abs(&mut self, to: Near, from: Near) -> Option<()> {
        match self.at(from) {
            Value::Integer(integer) => self.put(to, Value::Integer(integer.checked_abs()?)),
            Value::Real(real) => self.put_real(to, real.abs()),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn sqrt(&mut self, to: Near, from: Near) -> Option<()> {
        self.put_real(to, exact_real(self.at(from))?.sqrt())
    }

    /// Takes the right value where the comparison holds, or else the left.
    #[inline(always)]
    pub fn choose(
        &mut self,
        &Arithmetic { to, left, right }: &Arithmetic,
        on: [bool; 3],
    ) -> Option<()> {
        self.copy(
            to,
            if self.test(left, right, on)? {
                right
            } else {
                left
            },
        )
    }

    #[inline(always)]
    pub fn compare(
        &mut self,
        &Arithmetic { to, left, right }: &Arithmetic,
        on: &[bool; 3],
    ) -> Option<()> {
        self.put(
            to,
            Value::Boolean(verdict(self.at(left), self.at(right), on)?),
        )
    }

    #[inline(always)]
    pub fn is(&self, test: Near, expected: bool) -> Option<bool> {
        Some(self.at(test).as_boolean()? == expected)
    }

    #[inline(always)]
    pub fn test(&self, left: Near, right: Near, on: [bool; 3]) -> Option<bool> {
        let (left, right) = (self.at(left), self.at(right));
        if let Value::Integer(a) = left
            && let Value::Integer(b) = right
        {
            return Some((on[0] & (a < b)) | (on[1] & (a == b)) | (on[2] & (a > b)));
        }
        cold_path();
        verdict(left, right, &on)
    }

    #[inline(always)]
    pub fn is_within(&self, register: Near, low: i64, width: u64) -> Option<bool> {
        Some(whole(self.at(register))?.wrapping_sub(low) as u64 <= width)
    }

    /// The loop's fourth register, its first value, only serves to count with reals.
    #[inline(always)]
    fn count_state(&self, state: Near) -> Option<(i64, i64, i64)> {
        match *self.0.get(state.index()..state.index() + 3)? {
            [
                Value::Integer(count),
                Value::Integer(last),
                Value::Integer(step),
            ] => Some((count, last, step)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn skips_count(&mut self, counter: Near, state: Near) -> Option<bool> {
        let (first, last, step) = self.count_state(state).filter(|(_, _, step)| *step != 0)?;
        if if step > 0 { first > last } else { first < last } {
            return Some(true);
        }
        self.put(counter, Value::Integer(first)).map(|()| false)
    }

    #[inline(always)]
    pub fn next_count(&mut self, counter: Near, state: Near) -> Option<bool> {
        let (count, last, step) = self.count_state(state)?;
        let next = count.checked_add(step)?;
        if step > 0 {
            if next > last {
                return Some(false);
            }
        } else {
            cold_path();
            if next < last {
                return Some(false);
            }
        }
        self.put(counter, Value::Integer(next))?;
        forget(replace(&mut self.0[state.index()], Value::Integer(next)));
        Some(true)
    }
}
