//! Words, code and values, with what each piece means.

mod html;
mod listing;
mod phrase;
mod prose;

use serde::{Serialize, Serializer};

pub use crate::source::french::{counted, grouped, of};
pub use listing::{Listing, Syntax, is_same};
pub use phrase::{Phrase, Style};
pub use prose::{Prose, Spans, inline};

use crate::engine::Value;

/// A value, which each front end writes in the room that it has.
#[derive(Clone)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Shown(pub(super) Value);

impl Shown {
    pub fn within(&self, letters: usize) -> String {
        self.0.shown(letters)
    }

    pub fn is_compound(&self) -> bool {
        self.0.cells().is_some()
    }
}

impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        const LONGEST: usize = 2_000;
        out.serialize_str(&self.within(LONGEST))
    }
}
