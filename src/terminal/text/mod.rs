//! Lines of styled text, measured in terminal columns.

mod french;
mod line;
mod style;
#[cfg(test)]
mod tests;
mod wrap;

pub use crate::pseudocode::machine::grouped;
pub use french::{counted, of};
pub use line::{Line, beside, width};
pub use style::Style;
