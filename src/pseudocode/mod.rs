//! French pseudocode: its reader, compiler, sentences, machine and translation to Python.

mod compile;
mod machine;
mod narrate;
mod seam;
mod syntax;
mod to_python;

pub use seam::Pseudocode;
