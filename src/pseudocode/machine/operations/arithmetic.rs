//! The operators, on every type.

use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use super::arguments::real;
use super::budget::Budget;
use super::compare::contains;
use super::texts;
use super::trap::{Trap, fault};
use crate::engine::Cause;
use crate::pseudocode::machine::value::format::spelled;
use crate::pseudocode::machine::value::order::as_big;
use crate::pseudocode::machine::value::room::{big_bytes, list_bytes, text_bytes};
use crate::pseudocode::machine::value::{Array, Value};
use crate::pseudocode::syntax::tree::Operator;
use crate::source::parse_number;

const MOST_DIGITS: u32 = 100_000;
/// The bits of 10 to the power [`MOST_DIGITS`].
const MOST_BITS: u64 = 332_193;
/// In letters. Reading a number copies its text several times.
const LONGEST_NUMBER: usize = 1 << 20;

/// `left` is taken, so that `s ← s + c` can lengthen it in place; but not when room is lacking.
pub fn apply(
    operator: Operator,
    left: &mut Value,
    right: &Value,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    match (operator, &*left, right) {
        (Operator::In, ..) => contains(right, left, budget).map(Value::Boolean),
        (Operator::Xor, ..) => Ok(Value::Boolean(truth(left)? != truth(right)?)),
        (Operator::Join, ..) => texts::join(left, right, budget),
        _ if left.is_number() && right.is_number() => numeric(operator, left, right, budget),
        (Operator::Add, ..) if left.is_text() || right.is_text() => {
            texts::join(left, right, budget)
        }
        (Operator::Add, Value::Blank, Value::Array(_)) => Ok(right.clone()),
        (Operator::Add, Value::Array(_), Value::Array(tail))
            if left.is_shared() && right.is_shared() =>
        {
            concatenate(left, tail, first_index, budget)
        }
        (Operator::Multiply, pattern, Value::Integer(times))
        | (Operator::Multiply, Value::Integer(times), pattern)
            if pattern.is_shared() || pattern.is_text() =>
        {
            repeat(
                pattern,
                usize::try_from(*times).unwrap_or(0),
                first_index,
                budget,
            )
        }
        _ => Err(mismatch(operator, left, right)),
    }
}

pub fn truth(value: &Value) -> Result<bool, Trap> {
    value.as_boolean().ok_or_else(|| {
        let error = fault(format!(
            "il faut ici vrai ou faux, pas {}",
            value.described()
        ));
        error
            .hint("écrire une comparaison, comme x ≠ 0 ou non est_vide(L)")
            .into()
    })
}

fn mismatch(operator: Operator, left: &Value, right: &Value) -> Trap {
    let verb = match operator {
        Operator::Add => "une addition",
        Operator::Subtract => "une soustraction",
        Operator::Multiply => "une multiplication",
        Operator::Power => "une puissance",
        _ => "une division",
    };
    let error = fault(format!(
        "impossible de faire {verb} avec {} et {}",
        left.described(),
        right.described()
    ));
    let hint = if left.is_text() || right.is_text() {
        "nombre(t) donne le nombre écrit dans le texte t"
    } else if left.is_shared() || right.is_shared() {
        "désigner une case du tableau, comme T[i], ou utiliser ajouter(T, x)"
    } else {
        "ce calcul demande deux nombres"
    };
    error.hint(hint).into()
}

fn concatenate(
    head: &mut Value,
    tail: &Array,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    if tail.is_dictionary() || head.as_array().is_some_and(Array::is_dictionary) {
        return Err(fault("un dictionnaire ne se met pas bout à bout")
            .hint("lui ajouter une clé : d[clé] ← valeur")
            .into());
    }
    let mut joined = match head {
        Value::Array(array) if array.is_bounded() => {
            budget.own(array)?.reserve(tail.len(), &mut budget.room)?;
            std::mem::take(head)
        }
        other => {
            let mut array = Array::bounded(items(other, budget)?, first_index);
            array.reserve(tail.len(), &mut budget.room)?;
            Value::Array(Rc::new(array))
        }
    };
    budget.charge(32 + 4 * tail.len())?;
    if let Value::Array(array) = &mut joined {
        let array = Rc::make_mut(array);
        tail.entries()
            .for_each(|(_, item)| array.push_bounded(item.clone()));
    }
    Ok(joined)
}

/// The cells of an array or the keys of a dictionary, in order, one at a time.
pub fn members<'a>(
    array: &'a Value,
    budget: &mut Budget,
) -> Result<impl Iterator<Item = Value> + use<'a>, Trap> {
    let array = array.as_array();
    budget.charge(32 * array.map_or(0, Array::sorting_cost))?;
    let is_dictionary = array.is_some_and(Array::is_dictionary);
    let entries = array.into_iter().flat_map(Array::entries);
    Ok(entries.map(move |(key, item)| if is_dictionary { key } else { item.clone() }))
}

/// The same, all at once.
pub fn items(whole: &Value, budget: &mut Budget) -> Result<Vec<Value>, Trap> {
    let Some(array) = whole.as_array() else {
        return Ok(Vec::new());
    };
    // A short key is only made a text when it is asked for.
    let key_bytes = if array.is_dictionary() {
        text_bytes(8)
    } else {
        0
    };
    budget
        .allocate(list_bytes(array.len()).saturating_add(array.len().saturating_mul(key_bytes)))?;
    let mut items = Vec::with_capacity(array.len());
    items.extend(members(whole, budget)?);
    Ok(items)
}

pub fn filled(
    item: &Value,
    count: usize,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    budget.allocate(Array::filled_bytes(item, count))?;
    Ok(Value::Array(Rc::new(Array::filled(
        item,
        count,
        first_index,
    ))))
}

fn repeat(
    pattern: &Value,
    times: usize,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    if let Some(letters) = pattern.letters() {
        budget.allocate_letters(letters.len().saturating_mul(times))?;
        return Ok(Value::from_letters(letters.repeat(times)));
    }
    let items = items(pattern, budget)?;
    if let [item] = &items[..] {
        return filled(item, times, first_index, budget);
    }
    let count = items.len().saturating_mul(times);
    budget.allocate_cells(count)?;
    let mut repeated = Vec::with_capacity(count);
    repeated.extend(items.iter().cycle().take(count).cloned());
    Ok(Value::list(repeated, first_index))
}

pub fn numeric(
    operator: Operator,
    left: &Value,
    right: &Value,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    use Operator::*;
    if matches!(operator, Divide | FloorDivide | Modulo | Remainder)
        && right.as_integer() == Some(0)
    {
        let error = fault("division par zéro")
            .hint("vérifier, avant de diviser, que le diviseur n'est pas nul");
        return Err(error.into());
    }
    let small = |value: &Value| {
        value
            .as_integer()
            .filter(|_| !matches!(value, Value::Real(_)))
    };
    if let Some(result) = small(left)
        .zip(small(right))
        .and_then(|(a, b)| small_integers(operator, a, b))
    {
        return Ok(Value::Integer(result));
    }
    match (as_big(left), as_big(right)) {
        (Some(a), Some(b)) if !(operator == Power && b.is_negative()) => {
            integers(operator, &a, &b, budget)
        }
        _ => reals(operator, left, right),
    }
}

fn small_integers(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Remainder => left.checked_rem(right),
        Operator::Power => left.checked_pow(u32::try_from(right).ok()?),
        Operator::Modulo if right > 0 => Some(left.rem_euclid(right)),
        Operator::FloorDivide if right > 0 => Some(left.div_euclid(right)),
        _ => None,
    }
}

fn integers(
    operator: Operator,
    left: &BigInt,
    right: &BigInt,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    let limbs = |number: &BigInt| number.bits() as usize / 64 + 1;
    let is_linear = matches!(operator, Operator::Add | Operator::Subtract);
    budget.charge(
        32 + if is_linear {
            limbs(left) + limbs(right)
        } else {
            limbs(left) * limbs(right)
        },
    )?;
    let result = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::FloorDivide => left.div_floor(right),
        Operator::Modulo => left.mod_floor(right),
        Operator::Remainder => left % right,
        Operator::Power => power(left, right, budget)?,
        _ => match left.div_rem(right) {
            (quotient, remainder) if remainder.is_zero() => quotient,
            _ => return finite(ratio(left, right)),
        },
    };
    bounded(result, budget)
}

/// An integer within the limit on digits.
pub fn bounded(number: BigInt, budget: &mut Budget) -> Result<Value, Trap> {
    let bits = number.bits();
    if bits == MOST_BITS {
        budget.charge(1 << 21)?;
    }
    if bits > MOST_BITS || (bits == MOST_BITS && number.abs() >= BigInt::from(10).pow(MOST_DIGITS))
    {
        return Err(too_many_digits());
    }
    budget.note(big_bytes(bits))?;
    Ok(number.into())
}

fn too_many_digits() -> Trap {
    let error = fault("ce nombre dépasse la limite de 100 000 chiffres");
    Trap::Failed(
        Cause::Limit,
        error.hint("pour n'en garder qu'un reste, appliquer mod à chaque étape du calcul"),
    )
}

fn power(base: &BigInt, exponent: &BigInt, budget: &mut Budget) -> Result<BigInt, Trap> {
    if base.bits() <= 1 {
        return Ok(base.pow(if exponent.is_zero() {
            0
        } else {
            2 + u32::from(exponent.is_odd())
        }));
    }
    let exponent = exponent.to_u32().ok_or_else(too_many_digits)?;
    let least_bits = (base.bits() - 1) * u64::from(exponent);
    if least_bits > MOST_BITS {
        return Err(too_many_digits());
    }
    budget.charge((least_bits as usize / 64).pow(2) / 4)?;
    Ok(base.pow(exponent))
}

/// The quotient of two integers that may each be too large for a real.
fn ratio(left: &BigInt, right: &BigInt) -> f64 {
    let leading = |number: &BigInt| {
        let dropped = number.bits().saturating_sub(128);
        ((number >> dropped).to_f64().unwrap_or(0.0), dropped as i32)
    };
    let ((left, left_shift), (right, right_shift)) = (leading(left), leading(right));
    libm::scalbn(left / right, left_shift - right_shift)
}

fn reals(operator: Operator, left: &Value, right: &Value) -> Result<Value, Trap> {
    let is_infinity = |value: &Value| matches!(value, Value::Real(real) if real.is_infinite());
    let involves_infinity = is_infinity(left) || is_infinity(right);
    let real = |value: &Value| match value.as_real().unwrap_or(0.0) {
        huge if huge.is_infinite() && !is_infinity(value) && involves_infinity => {
            Ok(f64::MAX.copysign(huge))
        }
        huge if huge.is_infinite() && !is_infinity(value) => Err(too_large()),
        real => Ok(real),
    };
    let (a, b) = (real(left)?, real(right)?);
    let modulo = || match libm::fmod(a, b) {
        rest if rest != 0.0 && (rest < 0.0) != (b < 0.0) => rest + b,
        rest => rest,
    };
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::FloorDivide if !involves_infinity => return whole(((a - modulo()) / b).round()),
        Operator::FloorDivide => (a / b).floor(),
        Operator::Modulo => modulo(),
        Operator::Remainder => libm::fmod(a, b),
        Operator::Power if a == 0.0 && b < 0.0 => return Err(fault("division par zéro").into()),
        Operator::Power if b == 2.0 => a * a,
        Operator::Power => libm::pow(a, b),
        _ => a / b,
    };
    if involves_infinity && !result.is_nan() {
        Ok(Value::Real(result))
    } else {
        finite(result)
    }
}

pub fn finite(result: f64) -> Result<Value, Trap> {
    match result {
        _ if result.is_nan() => Err(fault("ce calcul n'a pas de résultat dans les réels").into()),
        _ if result.is_infinite() => Err(too_large()),
        _ => Ok(Value::Real(result)),
    }
}

fn too_large() -> Trap {
    let error = fault("ce nombre est trop grand pour un calcul sur les réels");
    error
        .hint("un réel ne dépasse pas 10^308 ; les entiers, eux, vont bien plus loin")
        .into()
}

/// The integer equal to a whole real.
pub fn whole(real: f64) -> Result<Value, Trap> {
    match real.to_i64() {
        Some(small) => Ok(Value::Integer(small)),
        None => BigInt::from_f64(real)
            .map(Value::from)
            .ok_or_else(too_large),
    }
}

pub fn negate(value: &Value, budget: &mut Budget) -> Result<Value, Trap> {
    if !value.is_number() {
        return Err(fault(format!(
            "le signe - demande un nombre, pas {}",
            value.described()
        ))
        .into());
    }
    numeric(Operator::Subtract, &Value::Integer(0), value, budget)
}

/// Rounds the number as it is written, so that 2.675 gives 2.68 although its real is a bit less.
pub fn round(number: &Value, digits: i64) -> Result<Value, Trap> {
    let x = real(number)?;
    let shift = |x: f64, by: i64| format!("{x}e{by}").parse::<f64>().unwrap_or(x);
    let digits = digits.clamp(-400, 400);
    let shifted = shift(x, digits);
    if !shifted.is_finite() || (digits >= 0 && !matches!(number, Value::Real(_))) {
        return Ok(number.clone());
    }
    let rounded = shift(shifted.round(), -digits);
    if digits <= 0 {
        whole(rounded)
    } else {
        finite(rounded)
    }
}

/// A number, or the one that a text spells.
pub fn number(value: &Value, budget: &mut Budget) -> Result<Option<Value>, Trap> {
    if value.is_number() {
        return Ok(Some(value.clone()));
    }
    let Some(letters) = value.letters() else {
        return Ok(None);
    };
    if letters.len() > LONGEST_NUMBER {
        return Ok(None);
    }
    let text = spelled(letters);
    budget.charge(text.len() + (text.len().min(100_000) / 19).pow(2))?;
    match parse_number(&text).map(Value::from) {
        Some(Value::Big(number)) => bounded(Rc::unwrap_or_clone(number), budget).map(Some),
        other => Ok(other),
    }
}
