//! Every word and sign that the reader knows. No other stage spells one.

mod borrowed;
mod builtin;
mod keywords;
mod signs;
mod words;

pub use borrowed::{Borrowed, instead_of, same_as};
pub use builtin::Builtin;
pub use keywords::*;
pub use signs::{SUPERSCRIPTS, Sign};
pub use words::*;

#[cfg(test)]
mod tests;
