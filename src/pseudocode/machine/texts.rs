//! Operations on texts.

use std::rc::Rc;

use super::Value;
use super::budget::{Budget, MEMORY_LIMIT, out_of_memory};
use super::counting::COUNT_FROM_ZERO;
use super::failure::{Trap, fault};
use super::format::print;

/// Adds letters to a string. A long text gets just its room: doubling would pass the memory limit.
pub(super) fn spell(letters: &[char], out: &mut String) {
    const LONG: usize = 1 << 20;
    if letters.len() + out.len() > LONG {
        // With room for the quotes or the line's end that may follow.
        let bytes = letters
            .iter()
            .map(|letter| letter.len_utf8())
            .sum::<usize>()
            + 16;
        if out.capacity() - out.len() < bytes {
            out.reserve_exact(bytes + out.len() / 4);
        }
    }
    out.extend(letters);
}

pub(super) fn spelled(letters: &[char]) -> String {
    let mut text = String::new();
    spell(letters, &mut text);
    text
}

pub(super) fn new_text(text: &str, budget: &mut Budget) -> Result<Value, Trap> {
    budget.charge(text.len())?;
    budget.allocate_letters(text.chars().count())?;
    Ok(Value::text(text))
}

/// The value as it prints; a cell never written is the empty text.
pub(super) fn to_text(value: Value, budget: &mut Budget) -> Result<Value, Trap> {
    if value.letters().is_some() {
        return Ok(value);
    }
    let mut printed = String::new();
    print(&value, &mut printed, budget)?;
    new_text(&printed, budget)
}

/// Lengthens `left` in place when nothing else holds it.
pub(super) fn join(left: Value, right: &Value, budget: &mut Budget) -> Result<Value, Trap> {
    let (mut left, right) = (to_text(left, budget)?, to_text(right.clone(), budget)?);
    let tail = right.letters().unwrap_or_default();
    if let Value::Text(shared) = &mut left
        && let Some(letters) = Rc::get_mut(shared).filter(|letters| !letters.is_empty())
    {
        if (letters.len() + tail.len()) * size_of::<char>() > MEMORY_LIMIT {
            return Err(out_of_memory());
        }
        budget.allocate(size_of_val(tail))?;
        letters.extend_from_slice(tail);
        return Ok(left);
    }
    let head = left.letters().unwrap_or_default();
    budget.allocate_letters(head.len() + tail.len())?;
    Ok(Value::from_letters([head, tail].concat()))
}

/// The position, from 0, at which `piece` first occurs.
pub(super) fn find(
    piece: &[char],
    text: &[char],
    budget: &mut Budget,
) -> Result<Option<usize>, Trap> {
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
pub(super) fn substring(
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
            error.hint(COUNT_FROM_ZERO)
        } else {
            error
        }
        .into());
    };
    let Ok(count) = usize::try_from(count) else {
        return Err(fault(format!("impossible d'extraire {count} caractères")).into());
    };
    let rest = text.get(skipped..).unwrap_or_default();
    let piece = rest.get(..count).unwrap_or(rest);
    budget.allocate_letters(piece.len())?;
    Ok(Value::from_letters(piece.to_vec()))
}

pub(super) fn words(text: &[char], first_index: i64, budget: &mut Budget) -> Result<Value, Trap> {
    let words = || {
        text.split(|letter| letter.is_whitespace())
            .filter(|word| !word.is_empty())
    };
    budget.charge(text.len())?;
    budget.allocate(size_of_val(text) + words().count() * 96)?;
    Ok(Value::list(
        words()
            .map(|word| Value::from_letters(word.to_vec()))
            .collect(),
        first_index,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_converted_without_spare_room() {
        let letters = vec!['€'; 1_500_000];
        let text = spelled(&letters);
        assert_eq!(text.len(), 4_500_000);
        assert!(text.capacity() < 4_501_000);
        let Value::Text(back) = Value::text(&text) else {
            panic!("not a text");
        };
        assert!(*back == letters && back.capacity() == letters.len());
    }
}
