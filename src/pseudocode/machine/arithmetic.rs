//! The operators, on every type.

use std::borrow::Cow;
use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use super::budget::Budget;
use super::compare::contains;
use super::failure::{Cause, Trap, fault};
use super::{Array, Value, texts};
use crate::pseudocode::syntax::tree::Operator;

const MOST_DIGITS: u32 = 100_000;
/// The bits of 10 to the power [`MOST_DIGITS`].
const MOST_BITS: u64 = 332_193;

/// `left` is taken by value, so that `s ← s + c` can lengthen it in place.
pub(super) fn apply(
    operator: Operator,
    left: Value,
    right: &Value,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    match (operator, &left, right) {
        (Operator::In, ..) => contains(right, &left, budget).map(Value::Boolean),
        (Operator::Xor, ..) => Ok(Value::Boolean(truth(&left)? != truth(right)?)),
        (Operator::Join, ..) => texts::join(left, right, budget),
        _ if left.is_number() && right.is_number() => numeric(operator, &left, right, budget),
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
        _ => Err(mismatch(operator, &left, right)),
    }
}

pub(super) fn truth(value: &Value) -> Result<bool, Trap> {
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
    head: Value,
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
        Value::Array(array) if array.is_bounded() => array,
        other => {
            let items = items(&other, budget)?;
            Rc::new(Array::bounded(items, first_index))
        }
    };
    budget.allocate_cells(tail.len())?;
    let array = budget.own(&mut joined)?;
    tail.entries()
        .for_each(|(_, item)| array.push_bounded(item.clone()));
    Ok(Value::Array(joined))
}

/// The cells of an array, in order.
pub(super) fn items(array: &Value, budget: &mut Budget) -> Result<Vec<Value>, Trap> {
    let Some(array) = array.as_array() else {
        return Ok(Vec::new());
    };
    budget.charge(32 * array.sorting_cost())?;
    budget.allocate_cells(array.len())?;
    let member = |(key, item): (Value, &Value)| match array.is_dictionary() {
        true => key,
        false => item.clone(),
    };
    Ok(array.entries().map(member).collect())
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
    let count = items.len().saturating_mul(times);
    budget.allocate_cells(count)?;
    let mut repeated = Vec::with_capacity(count);
    repeated.extend(items.iter().cycle().take(count).cloned());
    Ok(Value::list(repeated, first_index))
}

pub(super) fn as_big(value: &Value) -> Option<Cow<'_, BigInt>> {
    match value {
        Value::Big(number) => Some(Cow::Borrowed(number)),
        Value::Integer(number) => Some(Cow::Owned((*number).into())),
        Value::Blank => Some(Cow::Owned(BigInt::ZERO)),
        _ => None,
    }
}

pub(super) fn numeric(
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
pub(super) fn bounded(number: BigInt, budget: &mut Budget) -> Result<Value, Trap> {
    let bits = number.bits();
    if bits == MOST_BITS {
        budget.charge(1 << 21)?;
    }
    if bits > MOST_BITS || (bits == MOST_BITS && number.abs() >= BigInt::from(10).pow(MOST_DIGITS))
    {
        return Err(too_many_digits());
    }
    budget.allocate(64 + bits as usize / 8)?;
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

pub(super) fn finite(result: f64) -> Result<Value, Trap> {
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
pub(super) fn whole(real: f64) -> Result<Value, Trap> {
    match real.to_i64() {
        Some(small) => Ok(Value::Integer(small)),
        None => BigInt::from_f64(real)
            .map(Value::from)
            .ok_or_else(too_large),
    }
}

pub(super) fn negate(value: &Value, budget: &mut Budget) -> Result<Value, Trap> {
    if !value.is_number() {
        return Err(fault(format!(
            "le signe - demande un nombre, pas {}",
            value.described()
        ))
        .into());
    }
    numeric(Operator::Subtract, &Value::Integer(0), value, budget)
}
