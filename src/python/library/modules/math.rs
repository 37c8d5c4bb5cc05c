//! `math`. Results are rounded to the nearest float, so they are the same on every system.

use std::f64::consts::PI;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Float, One, Signed, Zero};

use crate::python::library::faults::{overflow, value_error};
use crate::python::library::operations::{checked, collect, make_room, power};
use crate::python::library::plain::integer;
use crate::python::library::types::numbers::truncated;
use crate::python::machine::{Args, Native, Result, Trap, Vm};
use crate::python::objects::Value;

pub static NATIVES: &[Native] = natives! {
    "sqrt" => |vm, args| single(vm, args, f64::sqrt),
    "exp" => |vm, args| single(vm, args, pxfm::f_exp),
    "sin" => |vm, args| single(vm, args, pxfm::f_sin),
    "cos" => |vm, args| single(vm, args, pxfm::f_cos),
    "tan" => |vm, args| single(vm, args, pxfm::f_tan),
    "asin" => |vm, args| single(vm, args, pxfm::f_asin),
    "acos" => |vm, args| single(vm, args, pxfm::f_acos),
    "atan" => |vm, args| single(vm, args, pxfm::f_atan),
    "sinh" => |vm, args| single(vm, args, sinh),
    "cosh" => |vm, args| single(vm, args, cosh),
    "tanh" => |vm, args| single(vm, args, tanh),
    "fabs" => |vm, args| single(vm, args, f64::abs),
    "degrees" => |vm, args| reals(vm, args).map(|[x]| Value::from(x * (180.0 / PI))),
    "radians" => |vm, args| reals(vm, args).map(|[x]| Value::from(x * (PI / 180.0))),
    "isnan" => |vm, args| reals(vm, args).map(|[x]| x.is_nan().into()),
    "isinf" => |vm, args| reals(vm, args).map(|[x]| x.is_infinite().into()),
    "isfinite" => |vm, args| reals(vm, args).map(|[x]| x.is_finite().into()),
    "atan2" => |vm, args| double(vm, args, pxfm::f_atan2),
    "copysign" => |vm, args| double(vm, args, f64::copysign),
    "fmod" => |vm, args| double(vm, args, |x, y| x % y),
    "pow" => |vm, args| double(vm, args, |x, y| if x == 0.0 && y < 0.0 && y.is_finite() { f64::NAN } else { power(x, y) }),
    "modf" => |vm, args| {
        let (fraction, whole) = reals(vm, args).map(|[x]| libm::modf(x))?;
        Ok(vm.heap.tuple(&[fraction.into(), whole.into()]))
    },
    "frexp" => |vm, args| {
        let (mantissa, exponent) = reals(vm, args).map(|[x]| libm::frexp(x))?;
        Ok(vm.heap.tuple(&[mantissa.into(), Value::Int(exponent.into())]))
    },
    "log" => |vm, args| {
        let [number, base] = args.take(1)?;
        let result = logarithm(vm, number, pxfm::f_log)?;
        match base.given().map(|base| logarithm(vm, base, pxfm::f_log)).transpose()? {
            Some(0.0) => crate::python::library::binary(vm, crate::python::library::Binary::Div, result.into(), 0.0.into()),
            unit => Ok(Value::from(result / unit.unwrap_or(1.0))),
        }
    },
    "log2" => |vm, args| args.take(1).and_then(|[x]| logarithm(vm, x, pxfm::f_log2)).map(Value::from),
    "log10" => |vm, args| args.take(1).and_then(|[x]| logarithm(vm, x, log10)).map(Value::from),
    "floor" => |vm, args| whole(vm, args, "__floor__", f64::floor),
    "ceil" => |vm, args| whole(vm, args, "__ceil__", f64::ceil),
    "trunc" => |vm, args| whole(vm, args, "__trunc__", f64::trunc),
    "gcd" => |vm, args| reduce(vm, args, BigInt::zero(), BigInt::gcd),
    "lcm" => |vm, args| reduce(vm, args, BigInt::one(), BigInt::lcm),
    "isqrt" => |vm, args| {
        let [number] = args.take(1)?;
        let number = natural(vm, number, "isqrt() argument must be nonnegative")?;
        vm.charge((number.bits() as usize / 64).pow(2))?;
        Ok(vm.heap.integer(number.sqrt()))
    },
    "factorial" => |vm, args| args.take(1).and_then(|[number]| factorial(vm, number)),
    "comb" => |vm, args| args.take(2).and_then(|pair| choose(vm, pair, true)),
    "perm" => |vm, args| match args.take(1)? {
        [n, Value::Unset | Value::None] => factorial(vm, n),
        pair => choose(vm, pair, false),
    },
    "fsum" => exact_sum,
    "hypot" => hypot,
};

fn outside_domain(name: &str) -> Trap {
    value_error(
        "math domain error",
        format!("{name} n'existe pas pour cette valeur"),
    )
}

fn reals<const N: usize>(vm: &mut Vm, args: Args) -> Result<[f64; N]> {
    let mut numbers = [0.0; N];
    for (number, value) in numbers.iter_mut().zip(args.take::<N>(N)?) {
        *number = vm.real(value)?;
    }
    Ok(numbers)
}

fn valid(args: Args, inputs: &[f64], result: f64) -> Result<Value> {
    if result.is_nan() && !inputs.iter().any(|input| input.is_nan()) {
        Err(outside_domain(args.name))
    } else if result.is_infinite() && inputs.iter().all(|input| input.is_finite()) {
        Err(overflow("math range error"))
    } else {
        Ok(result.into())
    }
}

fn single(vm: &mut Vm, args: Args, function: fn(f64) -> f64) -> Result<Value> {
    reals(vm, args).and_then(|[x]| valid(args, &[x], function(x)))
}

fn double(vm: &mut Vm, args: Args, function: fn(f64, f64) -> f64) -> Result<Value> {
    reals(vm, args).and_then(|[x, y]| valid(args, &[x, y], function(x, y)))
}

/// Also for an integer too large to be a float.
fn logarithm(vm: &mut Vm, number: Value, log: fn(f64) -> f64) -> Result<f64> {
    let (mantissa, exponent) = match number {
        Value::Big(id) if integer::to_float(&vm.heap[id]).is_none() => {
            let (number, bits) = (vm.big(number)?, vm.heap[id].bits());
            (
                integer::divide(&number, &(BigInt::one() << bits)).unwrap_or(0.0),
                bits as f64,
            )
        }
        _ => (vm.real(number)?, 0.0),
    };
    match mantissa {
        ..=0.0 => Err(outside_domain("le logarithme")),
        _ if exponent == 0.0 => Ok(log(mantissa)),
        _ => Ok(log(mantissa) + log(2.0) * exponent),
    }
}

/// Linux computes it from the natural logarithm of the mantissa, and its last digit shows it.
fn log10(x: f64) -> f64 {
    const LOG_2: [f64; 2] = [
        f64::from_bits(0x3fd3_4413_509f_6000),
        f64::from_bits(0x3d59_fef3_11f1_2b36),
    ];
    let (mantissa, exponent) = match libm::frexp(x) {
        (mantissa, exponent @ 1..) => (mantissa * 2.0, f64::from(exponent - 1)),
        (mantissa, exponent) => (mantissa, f64::from(exponent)),
    };
    exponent * LOG_2[1] + std::f64::consts::LOG10_E * pxfm::f_log(mantissa) + exponent * LOG_2[0]
}

// These three follow Linux's formulas too.

fn sinh(x: f64) -> f64 {
    let grown = libm::expm1(x.abs());
    let double = match x.abs() {
        ..1.0 => 2.0 * grown - grown * grown / (grown + 1.0),
        ..22.0 => grown + grown / (grown + 1.0),
        ..709.0 => pxfm::f_exp(x.abs()),
        _ => return libm::sinh(x),
    };
    (double / 2.0).copysign(x)
}

fn cosh(x: f64) -> f64 {
    match pxfm::f_exp(x.abs()) {
        grown @ std::f64::consts::SQRT_2..f64::INFINITY => 0.5 * grown + 0.5 / grown,
        _ => libm::cosh(x),
    }
}

fn tanh(x: f64) -> f64 {
    let size = match x.abs() {
        size @ ..1.0 => -libm::expm1(-2.0 * size) / (libm::expm1(-2.0 * size) + 2.0),
        size => 1.0 - 2.0 / (libm::expm1(2.0 * size) + 2.0),
    };
    size.copysign(x)
}

fn whole(vm: &mut Vm, args: Args, method: &str, round: fn(f64) -> f64) -> Result<Value> {
    match args.take(1)? {
        [number @ (Value::Int(_) | Value::Big(_))] => Ok(number),
        [other] => match vm.ask_special(other, method, &[])? {
            Some(result) => Ok(result),
            None if method == "__trunc__" && vm.as_float(other)?.is_none() => Err(vm.wrong_type(
                format!("type {} doesn't define __trunc__ method", vm.kind(other)),
                "un nombre",
                other,
            )),
            None => vm
                .real(other)
                .and_then(|number| truncated(vm, round(number))),
        },
    }
}

fn reduce(
    vm: &mut Vm,
    args: Args,
    mut result: BigInt,
    combine: fn(&BigInt, &BigInt) -> BigInt,
) -> Result<Value> {
    for value in args.all()? {
        let number = vm.big(*value)?;
        vm.charge(((result.bits() + number.bits()) as usize / 64).pow(2) * 8)?;
        result = combine(&result, &number);
        make_room(result.bits())?;
    }
    Ok(vm.heap.integer(result))
}

fn natural(vm: &mut Vm, value: Value, message: &str) -> Result<BigInt> {
    match vm.big(value)? {
        number if number.is_negative() => {
            Err(value_error(message, "il faut ici un entier positif ou nul"))
        }
        number => Ok(number),
    }
}

fn factorial(vm: &mut Vm, number: Value) -> Result<Value> {
    let number = natural(vm, number, "factorial() not defined for negative values")?;
    arrangements(vm, &number, &number, false)
}

fn choose(vm: &mut Vm, [n, k]: [Value; 2], unordered: bool) -> Result<Value> {
    let (n, k) = (vm.integer(n)?, vm.integer(k)?);
    let n = natural(vm, n, "n must be a non-negative integer")?;
    let k = natural(vm, k, "k must be a non-negative integer")?;
    match k {
        _ if k > n => Ok(Value::Int(0)),
        _ if unordered => arrangements(vm, &n, &(&n - &k).min(k), true),
        _ => arrangements(vm, &n, &k, false),
    }
}

/// The ways to take `k` things among `n`.
fn arrangements(vm: &mut Vm, n: &BigInt, k: &BigInt, unordered: bool) -> Result<Value> {
    let (mut result, mut taken) = (BigInt::one(), BigInt::zero());
    while taken < *k {
        result *= n - &taken;
        taken += 1;
        if unordered {
            result /= &taken;
        }
        make_room(result.bits())?;
        vm.charge((1 + result.bits() as usize / 256) * (1 + n.bits() as usize / 64))?;
    }
    checked(vm, result)
}

/// Finite floats as integers, all to be multiplied by the same power of two.
fn exactly(vm: &mut Vm, numbers: &[f64]) -> Result<(impl Iterator<Item = BigInt>, i32)> {
    vm.charge(numbers.len() * 8)?;
    let parts = numbers
        .iter()
        .filter(|number| **number != 0.0)
        .map(|number| number.integer_decode());
    let unit = parts
        .clone()
        .map(|(_, exponent, _)| exponent)
        .min()
        .unwrap_or(0);
    Ok((
        parts.map(move |(mantissa, exponent, sign)| {
            (BigInt::from(mantissa) * sign) << (exponent - unit)
        }),
        unit.into(),
    ))
}

fn nearest(number: BigInt, unit: i32) -> Option<f64> {
    integer::divide(&(number << unit.max(0)), &(BigInt::one() << (-unit).max(0)))
}

fn exact_sum(vm: &mut Vm, args: Args) -> Result<Value> {
    let [source] = args.take(1)?;
    let numbers = collect(vm, source)?
        .into_iter()
        .map(|item| vm.real(item))
        .collect::<Result<Vec<_>>>()?;
    if numbers.contains(&f64::INFINITY) && numbers.contains(&f64::NEG_INFINITY) {
        return Err(value_error(
            "-inf + inf in fsum",
            "l'infini moins l'infini n'a pas de valeur",
        ));
    }
    if let Some(special) = numbers
        .iter()
        .copied()
        .filter(|number| !number.is_finite())
        .reduce(|a, b| a + b)
    {
        return Ok(special.into());
    }
    let (parts, unit) = exactly(vm, &numbers)?;
    nearest(parts.sum(), unit)
        .map(Value::from)
        .ok_or_else(|| overflow("intermediate overflow in fsum"))
}

fn hypot(vm: &mut Vm, args: Args) -> Result<Value> {
    const SPARE_BITS: i32 = 32;
    let sides = args
        .all()?
        .iter()
        .map(|side| vm.real(*side))
        .collect::<Result<Vec<_>>>()?;
    if sides.iter().any(|side| !side.is_finite()) {
        return Ok(if sides.iter().any(|side| side.is_infinite()) {
            f64::INFINITY
        } else {
            f64::NAN
        }
        .into());
    }
    let (parts, unit) = exactly(vm, &sides)?;
    let square = parts.map(|part| part.pow(2)).sum::<BigInt>() << (2 * SPARE_BITS);
    Ok(nearest(square.sqrt(), unit - SPARE_BITS)
        .unwrap_or(f64::INFINITY)
        .into())
}
