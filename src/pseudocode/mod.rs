//! French pseudocode: its reader, compiler, machine, sentences and translation into Python.

pub mod compile;
pub mod machine;
pub mod narrate;
pub mod syntax;
pub mod to_python;
