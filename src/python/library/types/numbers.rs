//! Making and rounding integers, floats and booleans.

use num_bigint::BigInt;
use num_traits::{Float, FromPrimitive, One};

use crate::python::library::faults::{overflow, type_error, value_error};
use crate::python::library::operations::{checked, make_room, truth};
use crate::python::library::plain::integer::{self, Literal};
use crate::python::library::plain::{float, text};
use crate::python::machine::{Args, Native, Result, Trap, Vm, error};
use crate::python::objects::Value;

pub static BOOL: &[Native] = natives! {
    "__new__" => |vm, args| {
        let [value] = args.of("bool").take(0)?;
        truth(vm, value).map(Value::from)
    },
};

pub static INT: &[Native] = natives! {
    "__new__" => new_integer,
    "bit_length" => |vm, args| {
        let (number, []) = args.method(vm, 0)?;
        Ok(Value::Int(vm.big(number)?.bits() as i64))
    },
    "bit_count" => |vm, args| {
        let (number, []) = args.method(vm, 0)?;
        Ok(Value::Int(vm.big(number)?.magnitude().count_ones() as i64))
    },
    "as_integer_ratio" => |vm, args| {
        let (number, []) = args.method(vm, 0)?;
        vm.integer(number).map(|number| vm.heap.tuple(&[number, Value::Int(1)]))
    },
};

pub static FLOAT: &[Native] = natives! {
    "__new__" => new_float,
    "is_integer" => |vm, args| {
        let (number, []) = args.method(vm, 0)?;
        Ok(Value::from(vm.real(number)?.fract() == 0.0))
    },
    "as_integer_ratio" => |vm, args| {
        let (number, []) = args.method(vm, 0)?;
        let number = finite(vm.real(number)?, ["NaN to integer ratio", "Infinity to integer ratio"])?;
        let (mantissa, exponent, sign) = number.integer_decode();
        let zeros = mantissa.trailing_zeros().min(63);
        let exponent = if mantissa == 0 { 0 } else { i32::from(exponent) + zeros as i32 };
        let parts = [(BigInt::from(mantissa >> zeros) * sign) << exponent.max(0), BigInt::one() << (-exponent).max(0)];
        let parts = parts.map(|part| vm.heap.integer(part));
        Ok(vm.heap.tuple(&parts))
    },
};

fn finite(number: f64, [nan, infinity]: [&str; 2]) -> Result<f64> {
    match number {
        _ if number.is_finite() => Ok(number),
        _ if number.is_nan() => Err(value_error(
            format!("cannot convert {nan}"),
            "nan n'a pas de valeur entière",
        )),
        _ => Err(error(
            "OverflowError",
            format!("cannot convert {infinity}"),
            "l'infini n'a pas de valeur entière",
        )),
    }
}

/// The integer part of a float.
pub fn truncated(vm: &mut Vm, number: f64) -> Result<Value> {
    if number.abs() < 9e18 {
        return Ok(Value::Int(number as i64));
    }
    let number = finite(
        number,
        ["float NaN to integer", "float infinity to integer"],
    )?;
    Ok(vm
        .heap
        .integer(BigInt::from_f64(number).unwrap_or_default()))
}

pub fn too_many_digits(most: usize, detail: &str) -> Trap {
    let message = format!(
        "Exceeds the limit ({most} digits) for integer string conversion{detail}; \
         use sys.set_int_max_str_digits() to increase the limit"
    );
    value_error(
        message,
        format!("Python n'écrit ni ne lit un entier de plus de {most} chiffres"),
    )
    .hint("lever cette limite : import sys, puis sys.set_int_max_str_digits(0)")
}

fn new_integer(vm: &mut Vm, args: Args) -> Result<Value> {
    let [source, base] = args.of("int").named(["", "base"], 0)?;
    let radix = base
        .given()
        .map(|base| vm.integer(base))
        .transpose()?
        .map(|base| vm.clamped(base));
    match (source, radix) {
        (Value::Unset, None) => Ok(Value::Int(0)),
        (Value::Unset, _) => Err(type_error(
            "int() missing string argument",
            "int attend un texte avant la base",
        )),
        (Value::Str(_), None | Some(0 | 2..=36)) => {
            read_integer(vm, source, radix.unwrap_or(10) as u32)
        }
        (_, Some(0 | 2..=36)) => Err(vm.wrong_type(
            "int() can't convert non-string with explicit base",
            "un texte à lire dans cette base",
            source,
        )),
        (_, Some(_)) => Err(value_error(
            "int() base must be >= 2 and <= 36, or 0",
            "une base va de 2 à 36",
        )),
        (Value::Float(number), _) => truncated(vm, number.get()),
        _ => {
            let number = vm.ask_special(source, "__int__", &[])?.unwrap_or(source);
            vm.as_integer(number)?.ok_or_else(|| {
                let message = match number == source {
                    true => format!("int() argument must be a string, a bytes-like object or a real number, not '{}'", vm.kind(source)),
                    false => format!("__int__ returned non-int (type {})", vm.kind(number)),
                };
                vm.wrong_type(message, "un nombre ou un texte", number)
            })
        }
    }
}

fn read_integer(vm: &mut Vm, source: Value, base: u32) -> Result<Value> {
    let text = vm.text(source, "")?;
    if let (10, Ok(small)) = (base, text.parse())
        && text.len() <= vm.most_digits
    {
        return Ok(Value::Int(small));
    }
    let Some(literal) = Literal::read(&text, base) else {
        let shown: String = text::repr(&text).chars().take(200).collect();
        let written = if base == 10 {
            String::new()
        } else {
            format!(" en base {base}")
        };
        let fault = value_error(
            format!("invalid literal for int() with base {base}: {shown}"),
            format!("le texte {} n'est pas un entier{written}", vm.brief(source)),
        );
        return Err(match float::parse(&text) {
            Some(_) if base == 10 => fault.hint("un nombre à virgule se lit avec float"),
            _ => fault,
        });
    };
    let digits = literal.digits.len();
    if digits > vm.most_digits && !literal.base.is_power_of_two() {
        return Err(too_many_digits(
            vm.most_digits,
            &format!(": value has {digits} digits"),
        ));
    }
    make_room(literal.digits.trim_start_matches('0').len() as u64)?;
    vm.charge(digits)?;
    checked(vm, literal.value())
}

fn new_float(vm: &mut Vm, args: Args) -> Result<Value> {
    let number = match args.of("float").take(0)? {
        [Value::Unset] => 0.0,
        [source @ Value::Str(_)] => {
            let text = vm.text(source, "")?;
            float::parse(&text).ok_or_else(|| {
                let message = format!("could not convert string to float: {}", text::repr(&text));
                let fault = value_error(
                    message,
                    format!("le texte {} n'est pas un nombre", vm.brief(source)),
                );
                match float::parse(&text.replace(',', ".")) {
                    Some(_) => fault.hint("en Python, la virgule d'un nombre est un point"),
                    None => fault,
                }
            })?
        }
        [source] => vm.as_real(source)?.ok_or_else(|| {
            let message = format!(
                "float() argument must be a string or a real number, not '{}'",
                vm.kind(source)
            );
            vm.wrong_type(message, "un nombre ou un texte", source)
        })?,
    };
    Ok(number.into())
}

pub fn round(vm: &mut Vm, args: Args) -> Result<Value> {
    let [number, decimals] = args.named(["number", "ndigits"], 1)?;
    let decimals = decimals.chosen();
    if number.as_int().is_none() && !matches!(number, Value::Big(_) | Value::Float(_)) {
        return vm
            .ask_special(number, "__round__", decimals.as_slice())?
            .ok_or_else(|| {
                vm.wrong_type(
                    format!("type {} doesn't define __round__ method", vm.kind(number)),
                    "un nombre à arrondir",
                    number,
                )
            });
    }
    let decimals = decimals
        .map(|decimals| vm.integer(decimals))
        .transpose()?
        .map(|decimals| vm.clamped(decimals));
    match (number, decimals) {
        (Value::Float(number), None) => truncated(vm, number.get().round_ties_even()),
        (Value::Float(number), Some(decimals)) => {
            match float::round(number.get(), decimals.max(-400)) {
                rounded if rounded.is_infinite() && number.get().is_finite() => {
                    Err(overflow("rounded value too large to represent"))
                }
                rounded => vm.charge(8).map(|()| rounded.into()),
            }
        }
        (_, Some(decimals @ ..0)) => {
            let number = vm.big(number)?;
            vm.charge((number.bits() as usize / 64).pow(2) / 8)?;
            checked(vm, integer::round(&number, decimals.unsigned_abs()))
        }
        _ => vm.integer(number),
    }
}
