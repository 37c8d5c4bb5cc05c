//! Parts of an array or a text, which are copies.

use super::arguments::{self, expected, length};
use super::budget::Budget;
use super::trap::{Trap, fault};
use crate::pseudocode::machine::value::Value;

fn integer(bound: &Value) -> Result<i64, Trap> {
    if matches!(bound, Value::Real(real) if real.fract() != 0.0) {
        let error = fault(format!(
            "une tranche a des bornes entières, et non {}",
            bound.described()
        ));
        return Err(error
            .hint("pour un milieu, diviser avec « div » : n div 2")
            .into());
    }
    arguments::integer(bound)
}

/// The first and last indices that hold something.
fn extent(whole: &Value, first_index: i64) -> Result<(i64, i64), Trap> {
    match (whole.as_array(), whole.letters()) {
        (Some(array), _) if !array.is_record() => Ok((array.first_index(), array.last_index())),
        (None, Some(letters)) => Ok((first_index, first_index + letters.len() as i64 - 1)),
        _ => Err(expected("un tableau ou un texte", whole)),
    }
}

/// `T[low..high]`
pub fn between(
    whole: &Value,
    low: &Value,
    high: Option<&Value>,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    let (_, last) = extent(whole, first_index)?;
    let (low, high) = (integer(low)?, high.map_or(Ok(last), integer)?);
    if high < low.saturating_sub(1) {
        let error = fault(format!(
            "les bornes de la tranche {low}..{high} sont à l'envers"
        ));
        return Err(error
            .hint("une tranche va du plus petit indice au plus grand")
            .into());
    }
    copy(whole, low, high, first_index, budget)
}

/// `T[low:high]`: a negative bound counts from the end, and one past the end stops there.
pub fn python(
    whole: &Value,
    low: &Value,
    high: Option<&Value>,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    let (first, _) = extent(whole, first_index)?;
    let length = length(whole)?.max(0);
    if first_index != 0 || (first != 0 && length > 0) {
        return Err(fault("avec « : », une tranche se lit comme en Python, ce qui suppose de compter à partir de 0")
            .hint("écrire T[a..b], où a et b sont compris, ou mettre en tête « premier indice : 0 »")
            .into());
    }
    let place = |bound: i64| {
        if bound < 0 {
            (bound + length).max(0)
        } else {
            bound.min(length)
        }
    };
    let (low, high) = (
        place(integer(low)?),
        place(high.map_or(Ok(length), integer)?),
    );
    copy(whole, low, high - 1, first_index, budget)
}

fn copy(
    whole: &Value,
    low: i64,
    high: i64,
    first_index: i64,
    budget: &mut Budget,
) -> Result<Value, Trap> {
    let (first, last) = extent(whole, first_index)?;
    if low <= high && (low < first || high > last) {
        let error = fault(format!("la tranche {low}..{high} déborde"));
        return Err(match first <= last {
            true => error.note(format!("ici, les indices vont de {first} à {last}")),
            false => error.note("il n'y a ici aucun élément"),
        }
        .into());
    }
    let count = usize::try_from(high.saturating_sub(low).saturating_add(1)).unwrap_or(0);
    let Some(array) = whole.as_array() else {
        budget.allocate_letters(count)?;
        let skipped = usize::try_from(low.saturating_sub(first)).unwrap_or(0);
        let letters = whole.letters().unwrap_or_default().iter().skip(skipped);
        return Ok(Value::from_letters(letters.take(count).copied().collect()));
    };
    budget.allocate_cells(count.min(array.len()))?;
    let cell = |index| {
        let unwritten = || {
            fault(format!(
                "la case {index} de cette tranche n'a pas de valeur"
            ))
        };
        array.at(index).cloned().ok_or_else(unwritten)
    };
    let mut cells = Vec::with_capacity(count.min(array.len()));
    for index in low..=high {
        cells.push(cell(index)?);
    }
    Ok(Value::list(cells, first_index))
}

/// The first or the last element.
pub fn end(whole: &Value, is_last: bool) -> Result<Value, Trap> {
    if whole.as_array().is_some_and(|array| array.is_dictionary()) {
        return Err(fault("un dictionnaire n'a ni premier ni dernier élément").into());
    }
    let (first, last) = extent(whole, 0)?;
    let index = if is_last { last } else { first };
    let found = match whole.as_array() {
        Some(array) => array.at(index).cloned(),
        None => (whole.letters().unwrap_or_default().get(index as usize))
            .map(|letter| Value::Letter(*letter)),
    };
    found.ok_or_else(|| {
        fault("il n'y a ici aucun élément")
            .hint("le vérifier d'abord avec est_vide")
            .into()
    })
}
