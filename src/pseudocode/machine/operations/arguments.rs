//! What a built-in function asks of the values that it is given.

use super::trap::{Trap, fault};
use crate::pseudocode::machine::value::Value;

pub fn expected(wanted: &str, got: &Value) -> Trap {
    fault(format!(
        "cette fonction attend {wanted}, pas {}",
        got.described()
    ))
    .into()
}

pub fn real(value: &Value) -> Result<f64, Trap> {
    value.as_real().ok_or_else(|| expected("un nombre", value))
}

pub fn integer(value: &Value) -> Result<i64, Trap> {
    let wanted = if matches!(value, Value::Big(_)) {
        "un entier plus petit"
    } else {
        "un entier"
    };
    value.as_integer().ok_or_else(|| expected(wanted, value))
}

pub fn letters(value: &Value) -> Result<&[char], Trap> {
    value.letters().ok_or_else(|| expected("un texte", value))
}

pub fn size(value: &Value) -> Result<usize, Trap> {
    match value {
        Value::Big(_) => Ok(usize::MAX),
        _ => usize::try_from(integer(value)?)
            .map_err(|_| expected("une taille positive ou nulle", value)),
    }
}

pub fn length(value: &Value) -> Result<i64, Trap> {
    match (value.as_array(), value.letters()) {
        (Some(array), _) => Ok(array.length()),
        (_, Some(letters)) => Ok(letters.len() as i64),
        _ => Err(expected("un tableau ou un texte", value)),
    }
}

pub fn is_empty(value: &Value) -> Result<bool, Trap> {
    value
        .as_array()
        .map_or_else(|| Ok(length(value)? == 0), |array| Ok(array.is_empty()))
}
