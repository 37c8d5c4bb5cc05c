//! A step, turned into a French sentence with its values filled in.

mod filled;
mod notes;
mod statement;

pub use notes::{Notes, Seen};

#[cfg(test)]
mod tests;
