//! The parts of the library that need no heap.

pub mod float;
pub mod hash;
pub mod integer;
pub mod set_table;
pub mod spec;
pub mod text;
