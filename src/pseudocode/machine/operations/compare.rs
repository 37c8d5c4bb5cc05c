//! Equality and order.

use std::cmp::Ordering;
use std::rc::Rc;

use super::budget::Budget;
use super::trap::{Trap, fault};
use crate::pseudocode::machine::value::order::{index_order, scalar_order};
use crate::pseudocode::machine::value::{Array, Value};
use crate::pseudocode::syntax::tree::Comparison;

impl Value {
    /// What `=` gives.
    pub fn same_as(&self, other: &Value) -> bool {
        equal(self, other, &mut Budget::detached()).unwrap_or(false)
    }
}

pub fn holds(
    comparison: Comparison,
    left: &Value,
    right: &Value,
    budget: &mut Budget,
) -> Result<bool, Trap> {
    Ok(match comparison {
        Comparison::Equal => equal(left, right, budget)?,
        Comparison::NotEqual => !equal(left, right, budget)?,
        _ => satisfies(order(left, right, budget)?, comparison),
    })
}

/// An undeclared `lire b` leaves « vrai » a text, which `b = vrai` would silently find different.
pub fn refuse_spelled_boolean(left: &Value, right: &Value) -> Result<(), Trap> {
    let ((Value::Boolean(_), Value::Text(letters)) | (Value::Text(letters), Value::Boolean(_))) =
        (left, right)
    else {
        return Ok(());
    };
    let word: String = letters
        .iter()
        .take(5)
        .flat_map(|letter| letter.to_lowercase())
        .collect();
    if word != "vrai" && word != "faux" {
        return Ok(());
    }
    let error = fault(format!(
        "on compare {} et {}",
        left.described(),
        right.described()
    ));
    Err(error
        .hint("pour que « lire b » donne un booléen, le déclarer : b : booléen")
        .into())
}

pub fn satisfies(order: Ordering, comparison: Comparison) -> bool {
    match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::NotEqual => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::LessOrEqual => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::GreaterOrEqual => order.is_ge(),
    }
}

/// Values of different types are simply not equal.
pub fn equal(left: &Value, right: &Value, budget: &mut Budget) -> Result<bool, Trap> {
    Ok(walk(left, right, true, budget)?.is_some_and(Ordering::is_eq))
}

pub fn order(left: &Value, right: &Value, budget: &mut Budget) -> Result<Ordering, Trap> {
    walk(left, right, false, budget)?.ok_or_else(|| {
        let error = fault(format!(
            "impossible de comparer {} et {}",
            left.described(),
            right.described()
        ));
        if left.is_text() != right.is_text() && (left.is_number() || right.is_number()) {
            error
                .hint("nombre(t) donne le nombre écrit dans le texte t")
                .into()
        } else {
            error.into()
        }
    })
}

/// The work of comparing or hashing a value that is not an array.
pub fn weight(value: &Value) -> usize {
    match value {
        Value::Text(letters) => letters.len() / 2,
        Value::Big(number) => number.bits() as usize / 64,
        _ => 0,
    }
}

type Entries<'a> = Box<dyn Iterator<Item = (Value, &'a Value)> + 'a>;

/// Compares arrays cell by cell, on a stack of its own. None when the types differ.
fn walk<'a>(
    mut left: &'a Value,
    mut right: &'a Value,
    equality: bool,
    budget: &mut Budget,
) -> Result<Option<Ordering>, Trap> {
    const DEEP: usize = 1 << 10;
    const LEVEL_BYTES: usize = 256;
    let mut stack: Vec<(Entries<'a>, Entries<'a>, bool)> = Vec::new();
    loop {
        let order = match (left, right) {
            (Value::Array(a), Value::Array(b)) if Rc::ptr_eq(a, b) => Some(Ordering::Equal),
            (Value::Array(a), Value::Array(b)) if a.is_record() != b.is_record() => None,
            (Value::Array(a), Value::Array(b))
                if a.is_dictionary() != b.is_dictionary() && !(a.is_empty() && b.is_empty()) =>
            {
                None
            }
            (Value::Array(a), Value::Array(b)) if equality && a.len() != b.len() => None,
            (Value::Array(a), Value::Array(b)) => {
                budget.charge(32 + 32 * (a.sorting_cost() + b.sorting_cost()))?;
                if stack.len() == stack.capacity() && stack.len() >= DEEP {
                    budget.allocate(stack.len() * LEVEL_BYTES)?;
                }
                stack.push((
                    a.entries(),
                    b.entries(),
                    has_own_indices(a) && has_own_indices(b),
                ));
                Some(Ordering::Equal)
            }
            (Value::Array(array), Value::Blank) | (Value::Blank, Value::Array(array)) => {
                array.is_empty().then_some(Ordering::Equal)
            }
            _ => {
                budget.charge(weight(left).min(weight(right)))?;
                scalar_order(left, right)
            }
        };
        if order != Some(Ordering::Equal) {
            return Ok(order);
        }
        (left, right) = loop {
            let Some((lefts, rights, by_index)) = stack.last_mut() else {
                return Ok(Some(Ordering::Equal));
            };
            budget.charge(8)?;
            match (lefts.next(), rights.next()) {
                (Some((a, _)), Some((b, _))) if *by_index && index_order(&a, &b).is_ne() => {
                    return Ok(None);
                }
                (Some((_, left)), Some((_, right))) => break (left, right),
                (None, None) => drop(stack.pop()),
                (left, right) => return Ok(Some(left.is_some().cmp(&right.is_some()))),
            }
        };
    }
}

fn has_own_indices(array: &Array) -> bool {
    array.is_open() || array.is_record()
}

/// `item dans collection`
pub fn contains(collection: &Value, item: &Value, budget: &mut Budget) -> Result<bool, Trap> {
    let Some(array) = collection.as_array() else {
        return match (collection.letters(), item.letters()) {
            _ if matches!(collection, Value::Blank) => Ok(false),
            (Some(text), Some(piece)) => Ok(super::texts::find(piece, text, budget)?.is_some()),
            _ => Err(fault(format!(
                "impossible de chercher {} dans {}",
                item.described(),
                collection.described()
            ))
            .hint("« dans » cherche une valeur dans un tableau, ou un texte dans un texte")
            .into()),
        };
    };
    if array.is_dictionary() {
        budget.charge(weight(item))?;
        return Ok(array.get(item).is_some());
    }
    let (mut visited, mut found) = (0, false);
    for cell in array.unordered() {
        visited += 1;
        found = match (cell, item) {
            (Value::Integer(left), Value::Integer(right)) => left == right,
            (Value::Letter(left), Value::Letter(right)) => left == right,
            (Value::Text(left), Value::Text(right)) if left.len() <= 32 => left == right,
            _ => {
                visited += 4;
                equal(cell, item, budget)?
            }
        };
        if found {
            break;
        }
    }
    budget.charge(visited)?;
    Ok(found)
}
