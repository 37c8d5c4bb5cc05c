//! The Python name of each variable, routine, type and field: the same, whenever Python allows it.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::pseudocode::syntax::tree::Name;
use crate::source::Key;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield self _";

/// All that can be called, used by the translation or not: a name must never reach one of them.
const BUILT_INS: &str = "abs aiter all anext any ascii bin bool breakpoint bytearray bytes \
    callable chr classmethod compile complex copyright credits delattr dict dir divmod enumerate \
    eval exec exit filter float format frozenset getattr globals hasattr hash help hex id input \
    int isinstance issubclass iter len license list locals map max memoryview min next object oct \
    open ord pow print property quit range repr reversed round set setattr slice sorted \
    staticmethod str sum super tuple type vars zip NotImplemented ValueError";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Variable,
    Routine,
    Type,
}

pub struct Names {
    reserved: HashSet<&'static str>,
    /// By the form in which Python compares names.
    owners: HashMap<String, (Role, Key)>,
    /// A variable is named within a body, or for all; anything else only for all.
    chosen: HashMap<(Role, Key, Option<usize>), String>,
    fields: HashMap<Key, String>,
    taken_fields: HashSet<String>,
}

impl Names {
    pub fn avoiding(helpers: &[&'static str]) -> Self {
        let words = KEYWORDS
            .split_whitespace()
            .chain(BUILT_INS.split_whitespace());
        let (owners, chosen, fields, taken_fields) = Default::default();
        Self {
            reserved: words.chain(helpers.iter().copied()).collect(),
            owners,
            chosen,
            fields,
            taken_fields,
        }
    }

    pub fn of(&mut self, role: Role, name: &Name, owner: Option<usize>) -> String {
        let identity = (role, name.key.clone(), owner);
        if let Some(chosen) = self.chosen.get(&identity) {
            return chosen.clone();
        }
        let me = (role, name.key.clone());
        let is_free = |spelling: &str| {
            !self.reserved.contains(spelling)
                && self.owners.get(spelling).is_none_or(|owner| *owner == me)
        };
        let spelling = first_free(identifier(&name.written), self.owners.len(), is_free);
        self.owners.insert(spelling.clone(), me);
        self.chosen.insert(identity, spelling.clone());
        spelling
    }

    /// For a value that the translation has to keep. The program's names must all be known.
    pub fn spare(&self, wished: &str, rank: usize) -> String {
        let wished = if rank == 0 {
            wished.to_owned()
        } else {
            format!("{wished}{}", rank + 1)
        };
        first_free(wished, self.owners.len(), |spelling| {
            !self.owners.contains_key(spelling)
        })
    }

    pub fn field(&mut self, name: &Name) -> String {
        if let Some(chosen) = self.fields.get(&name.key) {
            return chosen.clone();
        }
        let is_free = |spelling: &str| {
            !KEYWORDS.split_whitespace().any(|word| word == spelling)
                && !self.taken_fields.contains(spelling)
        };
        let spelling = first_free(identifier(&name.written), self.fields.len(), is_free);
        self.taken_fields.insert(spelling.clone());
        self.fields.insert(name.key.clone(), spelling.clone());
        spelling
    }
}

fn first_free(wished: String, unique: usize, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (unique..).map(|number| format!("{wished}_{number}"));
    let mut candidates = [wished.clone(), format!("{wished}_")]
        .into_iter()
        .chain(numbered);
    candidates
        .find(|spelling| is_free(spelling))
        .unwrap_or_default()
}

/// Latin, Greek and Cyrillic letters are kept, since every version of Python takes them.
fn identifier(written: &str) -> String {
    let mut name = String::new();
    for letter in written.nfkc() {
        match letter {
            '\'' | '’' | '′' => name.push_str("_prime"),
            '0'..='9' => name.push(letter),
            'A'..='\u{24f}' | '\u{391}'..='\u{3c9}' | '\u{400}'..='\u{45f}'
                if letter.is_alphabetic() =>
            {
                name.push(letter)
            }
            _ => name.push('_'),
        }
    }
    let is_special =
        name.starts_with("__") || name.starts_with(|letter: char| letter.is_ascii_digit());
    if is_special || name.is_empty() {
        format!("v{name}")
    } else {
        name
    }
}
