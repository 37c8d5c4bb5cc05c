//! Operators on numbers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::Binary;
use crate::python::library::faults::{overflow, value_error};
use crate::python::library::plain::integer;
use crate::python::machine::{Result, Trap, Vm, error, refusal};
use crate::python::objects::Value;
use crate::source::Diagnostic;

/// The bits of a number of 100,000 digits.
const MOST_BITS: u64 = 332_193;
/// Every integer up to this one is a float.
const EXACT: u64 = 1 << 53;

fn division_by_zero(message: &str) -> Trap {
    error("ZeroDivisionError", message, "division par zéro")
        .hint("vérifier le diviseur avant de diviser")
}

/// Refuses to compute an integer that would have at least so many bits.
pub fn make_room(bits: u64) -> Result<()> {
    if bits <= MOST_BITS {
        return Ok(());
    }
    let limit = Diagnostic::error("cet entier dépasserait 100 000 chiffres");
    Err(Trap::Limit(limit)
        .hint("chercher une boucle qui le multiplie sans fin, ou calculer modulo un nombre"))
}

pub fn checked(vm: &mut Vm, number: BigInt) -> Result<Value> {
    make_room(number.bits())?;
    Ok(vm.heap.integer(number))
}

fn words(number: &BigInt) -> usize {
    number.bits() as usize / 64 + 1
}

/// None unless both are numbers that the operator accepts.
pub fn apply(vm: &mut Vm, operator: Binary, a: Value, b: Value) -> Result<Option<Value>> {
    use Binary::{And, LShift, MatMul, Or, RShift, Xor};
    let is_integer = |value: Value| value.as_int().is_some() || matches!(value, Value::Big(_));
    let is_number = |value: Value| is_integer(value) || matches!(value, Value::Float(_));
    if operator == MatMul || !is_number(a) || !is_number(b) {
        return Ok(None);
    }
    if let (Some(x), Some(y)) = (a.as_int(), b.as_int())
        && let Some(result) = small(operator, x, y)
    {
        let is_boolean = |value| matches!(value, Value::True | Value::False);
        let is_logic = matches!(operator, And | Or | Xor) && is_boolean(a) && is_boolean(b);
        return Ok(Some(if is_logic {
            Value::from(result == Value::Int(1))
        } else {
            result
        }));
    }
    if is_integer(a) && is_integer(b) {
        let (a, b) = (vm.big(a)?, vm.big(b)?);
        return big(vm, operator, a, b).map(Some);
    }
    if matches!(operator, And | Or | Xor | LShift | RShift) {
        return Ok(None);
    }
    Ok(Some(float(operator, vm.real(a)?, vm.real(b)?)?.into()))
}

/// None for whatever is unusual.
fn small(operator: Binary, a: i64, b: i64) -> Option<Value> {
    let divides = !matches!(b, -1 | 0);
    Some(Value::Int(match operator {
        Binary::Add => a.checked_add(b)?,
        Binary::Sub => a.checked_sub(b)?,
        Binary::Mul => a.checked_mul(b)?,
        Binary::Div if b != 0 && a.unsigned_abs().max(b.unsigned_abs()) <= EXACT => {
            return Some(Value::from(a as f64 / b as f64));
        }
        Binary::FloorDiv if divides => Integer::div_floor(&a, &b),
        Binary::Mod if divides => a.mod_floor(&b),
        Binary::Pow => a.checked_pow(b.try_into().ok()?)?,
        Binary::LShift if (0..64).contains(&b) => (i128::from(a) << b).try_into().ok()?,
        Binary::RShift if b >= 0 => a >> b.min(63),
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        _ => return None,
    }))
}

fn big(vm: &mut Vm, operator: Binary, a: BigInt, b: BigInt) -> Result<Value> {
    if matches!(
        operator,
        Binary::Mul | Binary::Div | Binary::FloorDiv | Binary::Mod
    ) {
        vm.charge(words(&a) * words(&b) / 8)?;
    }
    let count = b.to_u64().unwrap_or(u64::MAX);
    let result = match operator {
        Binary::Add => a + b,
        Binary::Sub => a - b,
        Binary::Mul | Binary::MatMul => a * b,
        Binary::Div if b.is_zero() => return Err(division_by_zero("division by zero")),
        Binary::FloorDiv if b.is_zero() => {
            return Err(division_by_zero("integer division or modulo by zero"));
        }
        Binary::Mod if b.is_zero() => return Err(division_by_zero("integer modulo by zero")),
        Binary::Div => {
            let quotient = integer::divide(&a, &b).map(Value::from);
            return quotient
                .ok_or_else(|| overflow("integer division result too large for a float"));
        }
        Binary::FloorDiv => a.div_floor(&b),
        Binary::Mod => a.mod_floor(&b),
        Binary::Pow if b.is_negative() => {
            let (a, b) = (vm.heap.integer(a), vm.heap.integer(b));
            return float(operator, vm.real(a)?, vm.real(b)?).map(Value::from);
        }
        Binary::Pow if a.bits() <= 1 => a.pow(count.min(2 + u64::from(b.is_odd())) as u32),
        Binary::Pow => {
            make_room((a.bits() - 1).saturating_mul(count))?;
            let size = (a.bits() * count / 64) as usize;
            vm.charge(size * size / 32)?;
            a.pow(count as u32)
        }
        Binary::LShift | Binary::RShift if b.is_negative() => {
            return Err(value_error(
                "negative shift count",
                "un décalage ne peut pas être négatif",
            ));
        }
        Binary::LShift if a.is_zero() => a,
        Binary::LShift => {
            make_room(count)?;
            vm.charge(count as usize / 64)?;
            a << count
        }
        Binary::RShift => &a >> count.min(a.bits()),
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
    };
    checked(vm, result)
}

fn float(operator: Binary, a: f64, b: f64) -> Result<f64> {
    Ok(match operator {
        Binary::Add => a + b,
        Binary::Sub => a - b,
        Binary::Div if b == 0.0 => return Err(division_by_zero("float division by zero")),
        Binary::FloorDiv if b == 0.0 => {
            return Err(division_by_zero("float floor division by zero"));
        }
        Binary::Mod if b == 0.0 => return Err(division_by_zero("float modulo")),
        Binary::Div => a / b,
        Binary::FloorDiv => floored(a, b).0,
        Binary::Mod => floored(a, b).1,
        Binary::Pow if a == 0.0 && b < 0.0 && b.is_finite() => {
            return Err(division_by_zero("0.0 cannot be raised to a negative power"));
        }
        Binary::Pow => match power(a, b) {
            result if result.is_finite() || !a.is_finite() || !b.is_finite() => result,
            result if result.is_nan() => {
                return Err(refusal(
                    "le nombre complexe que donne cette puissance d'un nombre négatif",
                ));
            }
            _ => return Err(overflow("(34, 'Numerical result out of range')")),
        },
        _ => a * b,
    })
}

/// Rounded to the nearest, and so the same on every system.
pub fn power(a: f64, b: f64) -> f64 {
    let is_ordinary = a.is_normal() && b.is_normal();
    match b {
        2.0 => a * a,
        0.5 if a > 0.0 => a.sqrt(),
        _ if is_ordinary && libm::pow(a, b).is_normal() => pxfm::f_pow(a, b),
        _ => libm::pow(a, b),
    }
}

/// The quotient rounded down, and the remainder with the divisor's sign.
fn floored(a: f64, b: f64) -> (f64, f64) {
    let truncated = a % b;
    let quotient = (a - truncated) / b;
    let (quotient, remainder) = match truncated {
        0.0 => (quotient, 0f64.copysign(b)),
        _ if (b < 0.0) != (truncated < 0.0) => (quotient - 1.0, truncated + b),
        _ => (quotient, truncated),
    };
    let whole = match quotient.floor() {
        _ if quotient == 0.0 => 0f64.copysign(a / b),
        floor if quotient - floor > 0.5 => floor + 1.0,
        floor => floor,
    };
    (whole, remainder)
}

/// `divmod` of two numbers.
pub fn quotient_and_remainder(vm: &mut Vm, a: Value, b: Value) -> Result<Option<Value>> {
    let quotient = match apply(vm, Binary::FloorDiv, a, b) {
        Err(Trap::Error(fault)) if fault.message.starts_with("float") => {
            return Err(division_by_zero("float divmod()"));
        }
        other => other?,
    };
    let pair = quotient.zip(apply(vm, Binary::Mod, a, b)?);
    Ok(pair.map(|(quotient, remainder)| vm.heap.tuple(&[quotient, remainder])))
}

/// `pow` with three integers.
pub fn modular_power(
    vm: &mut Vm,
    base: BigInt,
    exponent: BigInt,
    modulus: BigInt,
) -> Result<Value> {
    if modulus.is_zero() {
        return Err(value_error(
            "pow() 3rd argument cannot be 0",
            "le modulo de pow ne peut pas être nul",
        ));
    }
    let turns = exponent.bits()
        + if exponent.is_negative() {
            modulus.bits()
        } else {
            0
        };
    vm.charge((words(&modulus).pow(2) / 4 + 2).saturating_mul(turns as usize + words(&base)))?;
    let base = match exponent.is_negative() && !modulus.magnitude().is_one() {
        true => base.modinv(&modulus).ok_or_else(|| {
            value_error(
                "base is not invertible for the given modulus",
                "ce nombre n'a pas d'inverse pour ce modulo",
            )
        })?,
        false => base,
    };
    Ok(vm.heap.integer(base.modpow(&exponent.abs(), &modulus)))
}
