//! Any array or text as a run of positions from 0, read a cell at a time.

use crate::engine::{Cells, Kind, Language, Literal, Shape, Value, cut};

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
    language: &'static dyn Language,
}

impl Sequence {
    /// `None` for what is neither an array nor a text.
    pub fn of(value: &Value, first_index: i64, language: &'static dyn Language) -> Option<Self> {
        let indices = match value.cells() {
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
            language,
        })
    }

    fn indices_of(array: &dyn Cells, first_index: i64) -> Indices {
        const WIDEST_GAP: usize = 40;
        let (low, high) = array.extent();
        // An open array first written at 5 is still drawn from its natural start.
        let is_near = matches!(array.shape(), Shape::Open | Shape::Dictionary)
            && (first_index..first_index + WIDEST_GAP as i64).contains(&low);
        let range = Indices::spanning(
            if is_near && low <= high {
                first_index
            } else {
                low
            },
            high,
        );
        let scattered = range.len() > 4 * array.len() + WIDEST_GAP;
        if array.len() > MOST_LISTED || (!scattered && array.is_dense()) {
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

    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Cells that exist but are too many to be given positions.
    pub fn unlisted(&self) -> usize {
        let written = self.value.cells().map_or(0, |array| array.len());
        written.saturating_sub(self.len())
    }

    /// Whether its size is only that of the cells written so far.
    pub fn may_grow(&self) -> bool {
        self.value
            .shape()
            .is_some_and(|shape| !matches!(shape, Shape::List | Shape::Tuple | Shape::Set))
    }

    pub fn get(&self, key: &Value) -> Option<Value> {
        match self.value.cells() {
            Some(array) => array.get(key),
            None => {
                let letter = self.value.letters()?[self.indices.position(key)?];
                Some(
                    self.language
                        .value(Literal::Text(letter.encode_utf8(&mut [0; 4]))),
                )
            }
        }
    }

    pub fn at(&self, position: usize) -> Option<Value> {
        (position < self.len()).then(|| self.get(&self.indices.key(position)))?
    }

    /// The cell at an index, if it is itself an array or a text.
    pub fn inner(&self, key: &Value) -> Option<Self> {
        Self::of(&self.get(key)?, self.first_index, self.language)
    }

    /// The cells written among the first `most` positions.
    pub fn items(&self, most: usize) -> impl Iterator<Item = Value> {
        (0..self.len().min(most)).filter_map(|at| self.at(at))
    }

    /// Whether its cells are arrays, judging by the first.
    pub fn is_nested(&self) -> bool {
        let first = self.items(MOST_LISTED).next();
        first.is_some_and(|cell| cell.cells().is_some())
    }
}

/// The first `most` cells with their keys; none if listing them would sort a great many.
pub fn entries(value: &Value, most: usize) -> Vec<(Value, Value)> {
    const MOST_SORTED: usize = 5000;
    let is_cheap = |cells: &&dyn Cells| {
        cells.len() <= MOST_SORTED || cells.is_dense() || cells.identity().is_some()
    };
    let cells = value.cells().filter(is_cheap);
    cells.map_or_else(Vec::new, |cells| cells.entries().take(most).collect())
}

const LONGEST_TEXT: usize = 24;

/// A value as a picture shows it: short, and a text without quotes unless it would not be seen.
pub fn text_of(value: &Value) -> String {
    match (value.kind(), value.letters().and_then(shortened)) {
        (Kind::Real(f64::INFINITY), _) => "∞".to_owned(),
        (Kind::Real(f64::NEG_INFINITY), _) => "-∞".to_owned(),
        (Kind::Field(name), _) => cut(name.to_owned(), LONGEST_TEXT),
        (_, text) => text.unwrap_or_else(|| value.shown(LONGEST_TEXT)),
    }
}

/// Likewise for what a lesson has written.
pub fn text_from(text: &str) -> String {
    let letters: Vec<char> = text.chars().take(LONGEST_TEXT + 1).collect();
    shortened(&letters).unwrap_or_else(|| cut(format!("\"{text}\""), LONGEST_TEXT))
}

fn shortened(letters: &[char]) -> Option<String> {
    let mut first = letters.iter().take(LONGEST_TEXT);
    let text = letters.iter().take(LONGEST_TEXT + 1).collect();
    first
        .any(|it| !it.is_whitespace())
        .then(|| cut(text, LONGEST_TEXT))
}

/// What an array is filled with before it is used.
pub fn is_filler(text: &str) -> bool {
    matches!(text, "" | "0" | "faux" | "False" | "None" | "\"\"" | "∞")
}
