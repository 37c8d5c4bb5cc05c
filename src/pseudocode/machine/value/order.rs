//! The order of values that are not arrays.

use std::borrow::Cow;
use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use super::Value;

/// The order in which an open array shows its indices: numbers, then texts.
pub fn index_order(left: &Value, right: &Value) -> Ordering {
    scalar_order(left, right).unwrap_or_else(|| left.is_text().cmp(&right.is_text()))
}

pub fn scalar_order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Some(left.cmp(right)),
        (Value::Big(left), Value::Big(right)) => Some(left.cmp(right)),
        (Value::Real(left), Value::Real(right)) => left.partial_cmp(right),
        (Value::Real(real), whole) => whole_against_real(whole, *real).map(Ordering::reverse),
        (whole, Value::Real(real)) => whole_against_real(whole, *real),
        (Value::Field(left), Value::Field(right)) => Some(left.key.cmp(&right.key)),
        _ if left.is_text() || right.is_text() => Some(left.letters()?.cmp(right.letters()?)),
        _ if left.is_number() && right.is_number() => Some(as_big(left)?.cmp(&as_big(right)?)),
        _ => Some(left.as_boolean()?.cmp(&right.as_boolean()?)),
    }
}

/// Exact, even where the integer has no real of its own.
fn whole_against_real(whole: &Value, real: f64) -> Option<Ordering> {
    let rounded = whole.as_real()?;
    if real.is_infinite() {
        0.0.partial_cmp(&real)
    } else if rounded == real && real.abs() >= 9e15 {
        Some(as_big(whole)?.as_ref().cmp(&BigInt::from_f64(real)?))
    } else {
        rounded.partial_cmp(&real)
    }
}

pub fn as_big(value: &Value) -> Option<Cow<'_, BigInt>> {
    match value {
        Value::Big(number) => Some(Cow::Borrowed(number)),
        Value::Integer(number) => Some(Cow::Owned((*number).into())),
        Value::Blank => Some(Cow::Owned(BigInt::ZERO)),
        _ => None,
    }
}
