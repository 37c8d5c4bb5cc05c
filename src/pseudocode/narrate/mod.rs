//! A step, turned into a French sentence with its values filled in.

mod filled;
mod sentence;
mod statement;

pub use sentence::{Sentence, Tone};
pub use statement::sentence;

#[cfg(test)]
mod tests;
