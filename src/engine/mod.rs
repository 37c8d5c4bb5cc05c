//! What any language offers the rest: its traits, and a step, a place and a value seen from outside.
//!
//! A context, a program, a memory and a machine are only ever handed back to the language that
//! made them, which finds its own types again through `Any`.

mod failure;
mod language;
mod limits;
mod machine;
mod place;
mod probes;
mod program;
mod sentence;
mod step;
mod translation;
mod value;
mod world;

pub use failure::*;
pub use language::*;
pub use limits::*;
pub use machine::*;
pub use place::*;
pub use probes::*;
pub use program::*;
pub use sentence::*;
pub use step::*;
pub use translation::*;
pub use value::*;
pub use world::*;
