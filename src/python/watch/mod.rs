//! What is seen of a machine from outside: its values, its variables, its steps and their sentences.

mod equality;
mod narrate;
mod outside;
mod probe;
mod record;
mod variables;

pub use outside::{Camera, Plain, import};
pub use record::Recorder;
