//! YAML turned into cells and their scenarios, questions, exercises and verdicts.

mod answer;
mod ask;
mod check;
#[cfg(test)]
mod course_tests;
mod entry;
#[cfg(test)]
mod entry_tests;
mod exercise;
mod files;
mod filing;
#[cfg(test)]
mod fixture;
mod gate;
mod hash;
mod keys;
mod load;
pub mod markdown;
mod model;
mod numeral;
mod place;
mod prediction;
mod regrade;
mod results;
mod template;
#[cfg(test)]
mod tests;
mod wording;
mod workbook;
mod yaml;

pub use answer::{Datum, boolean};
pub use ask::{Ask, Choice, Reply};
pub use check::CHECK_SEED;
pub use entry::Awaited;
pub use exercise::{Cause, Verdict};
pub use filing::{name_key, reordered_name, results_stem, skipped, slug, unordered_name};
pub use gate::Gate;
pub use hash::student_seed;
pub use load::load;
pub use model::*;
pub use regrade::{Marker, Regraded};
pub use results::{FirstAnswer, Item, ItemKind, Outcome, Results, Work};
pub use workbook::{Blocked, Workbook};

use crate::engine::Language;
use crate::languages::PYTHON;

/// How many faults are reported at once.
const MOST_FAULTS: usize = 50;

/// The commented lesson that `new` writes.
pub fn starter(language: &dyn Language) -> &'static str {
    match *language == *PYTHON {
        true => include_str!("starter-python.yaml"),
        false => TEMPLATE,
    }
}

pub const TEMPLATE: &str = include_str!("starter.yaml");
