//! Where a statement stands in its text, and where a value is kept.

use std::rc::Rc;

use super::value::{Kind, Value};
use crate::source::{Source, Span};

/// A statement in its text. A routine of an earlier cell is in another source.
#[derive(Clone, Debug)]
pub struct Location {
    pub source: Rc<Source>,
    /// From 1, within the source.
    pub line: usize,
    pub span: Span,
}

/// A variable or a cell, whatever name a routine gives it.
#[derive(Clone, Debug)]
pub struct Place {
    pub root: Root,
    pub path: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    Variable {
        /// The step of the call that it is local to; 0 for a global.
        owner: u64,
        slot: u32,
    },
    Object(u64),
}

impl Place {
    /// The keys that lead from `whole` to this place, if it is `whole` or inside it.
    pub fn within(&self, whole: &Place) -> Option<&[Value]> {
        if self.root != whole.root {
            return None;
        }
        let (shared, rest) = self.path.split_at_checked(whole.path.len())?;
        let mut pairs = shared.iter().zip(&whole.path);
        pairs.all(|(a, b)| a.same_as(b)).then_some(rest)
    }

    pub fn overlaps(&self, other: &Place) -> bool {
        self.within(other).or(other.within(self)).is_some()
    }

    /// The step of the call that it is local to; 0 for a global.
    pub fn owner(&self) -> u64 {
        match self.root {
            Root::Variable { owner, .. } => owner,
            Root::Object(_) => 0,
        }
    }
}

/// `T[2, 3]` or `p.x`.
pub fn cell_name(variable: &str, keys: &[Value]) -> String {
    cell_name_with(variable, keys, |key| key.shown(24))
}

pub fn cell_name_with(variable: &str, keys: &[Value], shown: impl Fn(&Value) -> String) -> String {
    let mut name = variable.to_owned();
    let mut in_brackets = false;
    for key in keys {
        if let Kind::Field(field) = key.kind() {
            name = format!("{name}.{field}");
        } else if in_brackets {
            name.pop();
            name = format!("{name}, {}]", shown(key));
        } else {
            name = format!("{name}[{}]", shown(key));
        }
        in_brackets = !matches!(key.kind(), Kind::Field(_));
    }
    name
}
