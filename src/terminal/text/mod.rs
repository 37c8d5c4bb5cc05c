//! Lines of styled text, measured in terminal columns.

mod line;
mod style;
#[cfg(test)]
mod tests;
mod wrap;

pub use crate::notebook::text::{Style, counted, grouped};
pub use line::{Line, beside, width};
