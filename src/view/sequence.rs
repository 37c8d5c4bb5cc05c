//! Any array or text as a run of positions from 0, read a cell at a time.

use crate::pseudocode::machine::{Array, Value};

/// The indices along one side of an array.
#[derive(Clone, Debug)]
pub enum Indices {
    /// Cells never written may lie among them.
    Range { first: i64, count: usize },
    /// Texts, or integers far apart.
    Listed(Vec<Value>),
}

/// Listing indices means sorting them, which is worth it only for so many.
const MOST_LISTED: usize = 500;

impl Indices {
    pub fn len(&self) -> usize {
        match self {
            Self::Range { count, .. } => *count,
            Self::Listed(keys) => keys.len(),
        }
    }

    pub fn key(&self, at: usize) -> Value {
        match self {
            Self::Range { first, .. } => Value::Integer(first.wrapping_add(at as i64)),
            Self::Listed(keys) => keys[at].clone(),
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = Value> {
        (0..self.len()).map(|at| self.key(at))
    }

    pub fn position(&self, key: &Value) -> Option<usize> {
        match self {
            Self::Range { first, count } => {
                let at = usize::try_from(key.as_integer()?.checked_sub(*first)?).ok()?;
                (at < *count).then_some(at)
            }
            Self::Listed(keys) => keys.iter().position(|own| own.same_as(key)),
        }
    }

    pub fn truncated(self, kept: usize) -> Self {
        match self {
            Self::Range { first, count } => Self::Range {
                first,
                count: count.min(kept),
            },
            Self::Listed(keys) => Self::Listed(keys.into_iter().take(kept).collect()),
        }
    }

    fn spanning(first: i64, last: i64) -> Self {
        let count = i128::from(last) - i128::from(first) + 1;
        let count = count.clamp(0, i128::from(u32::MAX / 2)) as usize;
        Self::Range { first, count }
    }

    pub fn union(self, other: &Self) -> Self {
        let last = |first: i64, count: usize| first.saturating_add(count as i64 - 1);
        match (&self, other) {
            _ if other.len() == 0 => self,
            _ if self.len() == 0 => other.clone(),
            (Self::Range { first: a, count: m }, Self::Range { first: b, count: n }) => {
                Self::spanning(*a.min(b), last(*a, *m).max(last(*b, *n)))
            }
            _ => {
                let mut keys: Vec<_> = self.keys().take(MOST_LISTED).collect();
                let added = other.keys().take(MOST_LISTED);
                keys.extend(added.filter(|key| self.position(key).is_none()));
                keys.sort_by_cached_key(|key| (key.as_integer(), key.shown(LONGEST_TEXT)));
                Self::Listed(keys).truncated(MOST_LISTED)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sequence {
    value: Value,
    pub indices: Indices,
    first_index: i64,
}

impl Sequence {
    /// `None` for what is neither an array nor a text.
    pub fn of(value: &Value, first_index: i64) -> Option<Self> {
        let indices = match value.as_array() {
            Some(array) => Self::indices_of(array, first_index),
            None => Indices::Range {
                first: first_index,
                count: value.letters().filter(|_| value.is_text())?.len(),
            },
        };
        Some(Self {
            value: value.clone(),
            indices,
            first_index,
        })
    }

    fn indices_of(array: &Array, first_index: i64) -> Indices {
        const WIDEST_GAP: usize = 40;
        let (low, high) = (array.first_index(), array.last_index());
        // An open array first written at 5 is still drawn from its natural start.
        let is_near =
            array.is_open() && (first_index..first_index + WIDEST_GAP as i64).contains(&low);
        let range = Indices::spanning(
            if is_near && low <= high {
                first_index
            } else {
                low
            },
            high,
        );
        let scattered = range.len() > 4 * array.len() + WIDEST_GAP;
        if array.len() > MOST_LISTED
            || !(scattered || array.is_record() || array.sorting_cost() > 0)
        {
            return range;
        }
        let keys: Vec<_> = array.entries().map(|(key, _)| key).collect();
        match !scattered && keys.iter().all(|key| range.position(key).is_some()) {
            true => range,
            false => Indices::Listed(keys),
        }
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    /// Cells that exist but are too many to be given positions.
    pub fn unlisted(&self) -> usize {
        let written = self.value.as_array().map_or(0, |array| array.len());
        written.saturating_sub(self.len())
    }

    /// Whether its size is only that of the cells written so far.
    pub fn may_grow(&self) -> bool {
        self.value
            .as_array()
            .is_some_and(|array| !array.is_bounded())
    }

    pub fn get(&self, key: &Value) -> Option<Value> {
        match self.value.as_array() {
            Some(array) => array.get(key).cloned(),
            None => Some(Value::Letter(
                self.value.letters()?[self.indices.position(key)?],
            )),
        }
    }

    pub fn at(&self, position: usize) -> Option<Value> {
        (position < self.len()).then(|| self.get(&self.indices.key(position)))?
    }

    /// The cell at an index, if it is itself an array or a text.
    pub fn inner(&self, key: &Value) -> Option<Self> {
        Self::of(&self.get(key)?, self.first_index)
    }

    /// The cells written among the first `most` positions.
    pub fn items(&self, most: usize) -> impl Iterator<Item = Value> {
        (0..self.len().min(most)).filter_map(|at| self.at(at))
    }

    /// Whether its cells are arrays, judging by the first.
    pub fn is_nested(&self) -> bool {
        let first = self.items(MOST_LISTED).next();
        first.is_some_and(|cell| cell.as_array().is_some())
    }
}

const LONGEST_TEXT: usize = 24;

/// A value as a picture shows it: short, and a text without quotes unless it would not be seen.
pub fn text_of(value: &Value) -> String {
    let visible = |letters: &&[char]| {
        letters
            .iter()
            .take(LONGEST_TEXT)
            .any(|letter| !letter.is_whitespace())
    };
    match (value, value.letters().filter(visible)) {
        (Value::Real(real), _) if real.is_infinite() => {
            if *real > 0.0 { "∞" } else { "-∞" }.to_owned()
        }
        (_, Some(letters)) if letters.len() <= LONGEST_TEXT => letters.iter().collect(),
        (_, Some(letters)) => letters[..LONGEST_TEXT - 1].iter().chain(&['…']).collect(),
        (_, None) => value.shown(LONGEST_TEXT),
    }
}

/// What an array is filled with before it is used.
pub fn is_filler(text: &str) -> bool {
    matches!(text, "" | "0" | "faux" | "\"\"" | "∞")
}
