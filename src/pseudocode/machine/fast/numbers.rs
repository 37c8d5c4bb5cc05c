//! Arithmetic and comparisons, on small numbers and short texts.

use std::cmp::Ordering;

use super::Registers;
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::machine::Value;

use crate::pseudocode::machine::operations::compare::satisfies;

use crate::pseudocode::syntax::tree::Comparison;

/// Comparing longer texts is work that must be charged.
pub(super) const SHORT_TEXT: usize = 32;
/// Up to here, a real holds every integer.
const EXACT: u64 = 1 << 53;

#[inline(always)]
pub(super) fn exact_real(value: &Value) -> Option<f64> {
    match value {
        Value::Real(real) => Some(*real),
        Value::Integer(integer) if integer.unsigned_abs() <= EXACT => Some(*integer as f64),
        Value::Blank => Some(0.0),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn whole(value: &Value) -> Option<i64> {
    match value {
        Value::Integer(integer) => Some(*integer),
        Value::Blank => Some(0),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn quotient(a: i64, b: i64) -> Option<i64> {
    (b > 0).then(|| {
        if a >= 0 {
            (a as u64 / b as u64) as i64
        } else {
            a.div_euclid(b)
        }
    })
}

#[inline(always)]
pub(super) fn rest(a: i64, b: i64) -> Option<i64> {
    (b > 0).then(|| {
        if a >= 0 {
            (a as u64 % b as u64) as i64
        } else {
            a.rem_euclid(b)
        }
    })
}

#[inline]
fn order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Integer(a), Value::Integer(b)) => Some(a.cmp(b)),
        (Value::Boolean(a), Value::Boolean(b)) => Some(a.cmp(b)),
        (Value::Letter(_) | Value::Text(_), _) => {
            let (a, b) = (left.letters()?, right.letters()?);
            (a.len().min(b.len()) <= SHORT_TEXT).then(|| a.cmp(b))
        }
        _ => exact_real(left)?.partial_cmp(&exact_real(right)?),
    }
}

impl Registers<'_> {
    #[inline(always)]
    pub fn compute(
        &mut self,
        to: Register,
        left: Register,
        right: Register,
        on_integers: impl Fn(i64, i64) -> Option<i64>,
        on_reals: impl Fn(f64, f64) -> f64,
    ) -> Option<()> {
        let (left, right) = (self.value(left)?, self.value(right)?);
        match (whole(left), whole(right)) {
            (Some(a), Some(b)) => self.put_integer(to, on_integers(a, b)?),
            _ => self.put_real(to, on_reals(exact_real(left)?, exact_real(right)?)),
        }
    }

    #[inline(always)]
    fn put_real(&mut self, to: Register, value: f64) -> Option<()> {
        if value.is_finite() {
            self.put(to, || Value::Real(value))
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn divide(&mut self, to: Register, left: Register, right: Register) -> Option<()> {
        let (left, right) = (self.value(left)?, self.value(right)?);
        match (whole(left), whole(right)) {
            (Some(a), Some(b)) if a.checked_rem(b)? == 0 => self.put_integer(to, a / b),
            _ => self.put_real(to, exact_real(left)? / exact_real(right)?),
        }
    }

    #[inline(always)]
    pub fn power(&mut self, to: Register, left: Register, right: Register) -> Option<()> {
        match (self.value(left)?, self.integer(right)?) {
            (Value::Integer(base), exponent) => {
                self.put_integer(to, base.checked_pow(exponent.try_into().ok()?)?)
            }

            _ => None,
        }
    }

    #[inline(always)]
    pub fn order(&self, left: Register, right: Register) -> Option<Ordering> {
        order(self.value(left)?, self.value(right)?)
    }

    #[inline(always)]
    pub fn compare(
        &mut self,
        comparison: Comparison,
        to: Register,
        left: Register,
        right: Register,
    ) -> Option<()> {
        let order = order(self.value(left)?, self.value(right)?)?;
        self.put(to, || Value::Boolean(satisfies(order, comparison)))
    }
}
