//! The cells whose indices are too far apart for a vector, or are not small integers.

use std::rc::Rc;

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use crate::pseudocode::machine::Value;

#[derive(Clone, Debug, Default)]
pub(super) struct Sparse {
    pub integers: FxHashMap<i64, Value>,
    pub others: FxHashMap<Label, Value>,
    /// The lowest and highest of `integers`.
    pub extent: Option<(i64, i64)>,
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
