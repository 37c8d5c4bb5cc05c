//! Operations on texts.

use std::rc::Rc;

use super::budget::Budget;
use super::trap::{Trap, fault};
use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::format::{Stop, print_within};
use crate::pseudocode::machine::value::room::text_bytes;

/// Appends a value as `écrire` prints it. The caller then needs as much room again, at least.
pub fn print(value: &Value, out: &mut String, budget: &mut Budget) -> Result<(), Trap> {
    let before = out.len();
    let room = usize::try_from(budget.room.0.clamp(0, i32::MAX.into())).unwrap_or(0);
    let work = print_within(value, out, before + room / 2).map_err(|stop| match stop {
        Stop::TooLong => Trap::Full(None),
        Stop::TooSlow => Trap::Exhausted,
    })?;
    budget.charge(work)?;
    budget.allocate(out.len() - before)
}

/// Whether `écrire` puts a space between two values.
pub fn needs_space(left: &Value, right: &Value) -> bool {
    let touches = |value: &Value, end: fn(&[char]) -> Option<&char>| match value {
        Value::Array(_) => false,
        _ if value.is_text() => value
            .letters()
            .and_then(end)
            .is_some_and(|edge| edge.is_alphanumeric()),
        _ => true,
    };
    (!left.is_text() && !right.is_text())
        || (touches(left, <[char]>::last) && touches(right, <[char]>::first))
}

pub fn new_text(text: &str, budget: &mut Budget) -> Result<Value, Trap> {
    budget.charge(text.len())?;
    budget.allocate_letters(text.chars().count())?;
    Ok(Value::text(text))
}

/// The value as it prints; a cell never written is the empty text.
pub fn to_text(value: Value, budget: &mut Budget) -> Result<Value, Trap> {
    if value.letters().is_some() {
        return Ok(value);
    }
    let mut printed = String::new();
    print(&value, &mut printed, budget)?;
    new_text(&printed, budget)
}

/// Lengthens `left` in place when nothing else holds it.
pub fn join(left: &mut Value, right: &Value, budget: &mut Budget) -> Result<Value, Trap> {
    let right = to_text(right.clone(), budget)?;
    let tail = right.letters().unwrap_or_default();
    let head = match left {
        Value::Text(shared) => {
            let length = shared.len() + tail.len();
            if let Some(letters) = Rc::get_mut(shared).filter(|letters| !letters.is_empty()) {
                budget.room.grow(letters, length)?;
                budget.charge(tail.len())?;
                letters.extend_from_slice(tail);
                return Ok(std::mem::take(left));
            }
            budget.replace(shared, text_bytes(shared.len()), text_bytes(length))?;
            left.clone()
        }
        other => {
            let head = to_text(other.clone(), budget)?;
            budget.allocate_letters(head.letters().unwrap_or_default().len() + tail.len())?;
            head
        }
    };
    Ok(Value::from_letters(
        [head.letters().unwrap_or_default(), tail].concat(),
    ))
}

/// The position, from 0, at which `piece` first occurs.
pub fn find(piece: &[char], text: &[char], budget: &mut Budget) -> Result<Option<usize>, Trap> {
    let Some(first) = piece.first() else {
        return Ok(Some(0));
    };
    let mut found = None;
    for (position, window) in text.windows(piece.len()).enumerate() {
        if window[0] == *first {
            budget.charge(1 + piece.len() / 8)?;
            if window == piece {
                found = Some(position);
                break;
            }
        }
    }
    budget.charge(found.unwrap_or(text.len()))?;
    Ok(found)
}

/// What lies past the end is left out.
pub fn substring(
    text: &[char],
    start: i64,
    count: i64,
    first: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    let Ok(skipped) = usize::try_from(start.saturating_sub(first)) else {
        let error = fault(format!("il n'y a pas de caractère à la position {start}"));
        let error = error.note(format!(
            "ici, le premier caractère d'un texte est à la position {first}"
        ));
        return Err(if start == 0 {
            Trap::BeforeFirst(error)
        } else {
            error.into()
        });
    };
    let Ok(count) = usize::try_from(count) else {
        return Err(fault(format!("impossible d'extraire {count} caractères")).into());
    };
    let rest = text.get(skipped..).unwrap_or_default();
    let piece = rest.get(..count).unwrap_or(rest);
    budget.allocate_letters(piece.len())?;
    Ok(Value::from_letters(piece.to_vec()))
}

pub fn words(text: &[char], first_index: i64, budget: &mut Budget) -> Result<Value, Trap> {
    let words = || {
        text.split(|letter| letter.is_whitespace())
            .filter(|word| !word.is_empty())
    };
    budget.charge(text.len())?;
    let bytes = |word: &[char]| {
        if word.len() > 1 {
            text_bytes(word.len())
        } else {
            0
        }
    };
    let count = words().count();
    budget.allocate(words().map(bytes).fold(0, usize::saturating_add))?;
    budget.allocate_cells(count)?;
    let mut cells = Vec::with_capacity(count);
    cells.extend(words().map(|word| Value::from_letters(word.to_vec())));
    Ok(Value::list(cells, first_index))
}
