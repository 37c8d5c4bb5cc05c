//! The cells whose indices are too far apart for a vector, or are not small integers.

use std::cmp::Ordering;
use std::rc::Rc;

use indexmap::IndexMap;
use num_bigint::BigInt;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::order::index_order;

#[derive(Clone, Debug, Default)]
pub(super) struct Sparse {
    pub integers: FxHashMap<i64, Value>,
    /// In the order of writing, so that measuring or freeing them follows the memory.
    pub others: IndexMap<Label, Value, FxBuildHasher>,
    /// The lowest and highest of `integers`.
    pub extent: Option<(i64, i64)>,
}

/// A place in each table, with its byte of control.
const INTEGER_BYTES: usize = 25;
const LABEL_BYTES: usize = 9;
/// A label's cell, which is in a list beside its table.
const ENTRY_BYTES: usize = 40;
/// A cell in the list that sorts them.
const SORTING_BYTES: usize = 16;
/// The two tables, with a few places each.
const LEAST_BYTES: usize = 256;

/// The places of a table that can hold this many cells.
fn places(capacity: usize) -> usize {
    match capacity {
        0 => 0,
        _ => capacity.next_power_of_two(),
    }
}

impl Sparse {
    /// With what showing the cells in order takes, so that it can always be done.
    pub fn own_bytes(&self) -> usize {
        let (integers, others) = (self.integers.capacity(), self.others.capacity());
        LEAST_BYTES
            + places(integers) * INTEGER_BYTES
            + places(others) * LABEL_BYTES
            + others * ENTRY_BYTES
            + (integers + others) * SORTING_BYTES
    }

    /// What one more cell takes. A full table is moved to one twice its size.
    pub fn growth(sparse: Option<&Self>, is_integer: bool) -> usize {
        let (length, capacity, place, entry) = match sparse {
            None => return 2 * LEAST_BYTES,
            Some(it) if is_integer => (it.integers.len(), it.integers.capacity(), INTEGER_BYTES, 0),
            Some(it) => (
                it.others.len(),
                it.others.capacity(),
                LABEL_BYTES,
                ENTRY_BYTES,
            ),
        };
        match length == capacity {
            true => places(capacity).max(3) * (2 * place + entry),
            false => 0,
        }
    }

    pub fn at_integer(&mut self, index: i64) -> &mut Value {
        let (low, high) = self.extent.unwrap_or((index, index));
        self.extent = Some((low.min(index), high.max(index)));
        self.integers.entry(index).or_default()
    }

    pub fn cells(&self) -> impl Iterator<Item = &Value> {
        self.integers.values().chain(self.others.values())
    }

    /// These cells and those of the dense part, by index.
    pub fn in_order_among<'a>(
        &'a self,
        dense: impl Iterator<Item = Entry<'a>>,
    ) -> impl Iterator<Item = Entry<'a>> {
        let integers: Vec<_> = self
            .integers
            .iter()
            .map(|(index, cell)| (*index, cell))
            .collect();
        let integers = in_order(integers, |(left, _), (right, _)| left.cmp(right))
            .map(|(index, cell)| (Value::Integer(index), cell));
        let others = self.others.iter().collect();
        let others = in_order(others, |(left, _), (right, _)| left.order(right))
            .map(|(label, cell)| (label.value(), cell));
        merged(merged(dense, integers), others)
    }
}

type Entry<'a> = (Value, &'a Value);

/// Sorts the first few alone, since showing a value asks for no more.
fn in_order<T: Copy>(
    mut items: Vec<T>,
    order: impl Fn(&T, &T) -> Ordering,
) -> impl Iterator<Item = T> {
    const FEW: usize = 1000;
    let few = FEW.min(items.len());
    if few < items.len() {
        items.select_nth_unstable_by(few, &order);
    }
    (0..items.len()).map(move |at| {
        match at {
            0 => items[..few].sort_unstable_by(&order),
            FEW => items[few..].sort_unstable_by(&order),
            _ => {}
        }
        items[at]
    })
}

fn merged<'a>(
    left: impl Iterator<Item = Entry<'a>>,
    right: impl Iterator<Item = Entry<'a>>,
) -> impl Iterator<Item = Entry<'a>> {
    let (mut left, mut right) = (left.peekable(), right.peekable());
    std::iter::from_fn(move || match (left.peek(), right.peek()) {
        (Some((a, _)), Some((b, _))) if index_order(a, b).is_le() => left.next(),
        (_, Some(_)) => right.next(),
        _ => left.next(),
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    Big(Rc<BigInt>),
    /// A short text in Latin-1, padded with zeros: comparing it follows no pointer.
    Word([u8; 14]),
    Letter(char),
    Text(Rc<Vec<char>>),
}

impl Label {
    fn word(letters: &[char]) -> Option<Self> {
        let mut word = [0; 14];
        for (position, letter) in letters.iter().enumerate() {
            *word.get_mut(position)? = u8::try_from(*letter).ok().filter(|byte| *byte != 0)?;
        }
        Some(Self::Word(word))
    }

    pub fn of(key: &Value) -> Option<Self> {
        match key {
            Value::Big(value) => Some(Self::Big(value.clone())),
            Value::Letter(letter) => Some(Self::Letter(*letter)),
            Value::Text(letters) => {
                Self::word(letters).or_else(|| Some(Self::Text(letters.clone())))
            }
            _ => None,
        }
    }

    fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Word(left), Self::Word(right)) => left.cmp(right),
            (Self::Text(left), Self::Text(right)) => left.cmp(right),
            _ => index_order(&self.value(), &other.value()),
        }
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Big(value) => Value::Big(value.clone()),
            Self::Word(word) => Value::from_letters(
                word.iter()
                    .take_while(|byte| **byte != 0)
                    .map(|byte| char::from(*byte))
                    .collect(),
            ),
            Self::Letter(letter) => Value::Letter(*letter),
            Self::Text(letters) => Value::Text(letters.clone()),
        }
    }
}
