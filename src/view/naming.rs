//! The names that a lesson gives to indices and vertices.

use super::sequence::{Indices, Sequence, is_filler, text_of};
use crate::engine::Value;

/// What to show for an index or a vertex.
pub enum Naming {
    Numbers,
    Letters { first: i64 },
    Listed(Sequence),
    Written { first: i64, names: Vec<String> },
}

impl Naming {
    pub fn name(&self, key: &Value) -> String {
        let name = self.given(key).filter(|name| name != "\"\"");
        name.unwrap_or_else(|| text_of(key))
    }

    pub fn given(&self, key: &Value) -> Option<String> {
        let rank = |first: &i64| key.as_integer()?.checked_sub(*first);
        match self {
            Self::Numbers => None,
            Self::Letters { first } => letters(rank(first)?),
            Self::Listed(names) => Some(text_of(&names.get(key)?)),
            Self::Written { first, names } => {
                names.get(usize::try_from(rank(first)?).ok()?).cloned()
            }
        }
    }

    /// How many names there are, when they are listed.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Listed(names) => Some(names.len()),
            Self::Written { names, .. } => Some(names.len()),
            _ => None,
        }
    }

    /// How many of the `indices` it takes to reach the last one that is named, when names are listed.
    pub fn reach(&self, indices: &Indices) -> Option<usize> {
        const MOST_SEARCHED: usize = 200;
        self.count()?;
        let is_named = |at: &usize| {
            self.given(&indices.key(*at))
                .is_some_and(|it| !is_filler(&it))
        };
        let positions = (0..indices.len())
            .take_while(|_| indices.len() <= MOST_SEARCHED)
            .filter(is_named);
        positions.last().map(|last| last + 1)
    }
}

/// A, B… Z, AA, AB…
pub fn letters(rank: i64) -> Option<String> {
    let rank = u64::try_from(rank).ok()?;
    let before = (rank / 26)
        .checked_sub(1)
        .and_then(|rest| letters(rest as i64));
    Some(format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(b'A' + (rank % 26) as u8)
    ))
}
