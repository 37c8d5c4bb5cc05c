//! What can be done with values, within a budget. Nothing here knows of registers or steps.

pub mod algobox;
pub mod arguments;
pub mod arithmetic;
pub mod budget;
pub mod builtins;
pub mod compare;
pub mod keyed;
mod outside;
pub mod random;
mod slices;
pub mod texts;
pub mod trap;
