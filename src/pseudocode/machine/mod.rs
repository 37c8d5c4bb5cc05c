//! Bytecode, turned into effects one step at a time, on an explicit call stack.
//!
//! `execute` gives every instruction its meaning. `fast` is the loop that runs: it does the
//! common cases itself and hands the others to `execute`.

mod algobox;
mod arithmetic;
mod array;
mod budget;
mod builtins;
mod calls;
mod cells;
mod compare;
mod counting;
mod declared;
mod execute;
mod failure;
mod fast;
mod format;
mod input;
mod inspect;
mod loops;
mod missing;
mod path;
mod random;
mod slices;
mod state;
mod step;
mod texts;
mod value;
mod world;

pub use array::Array;
pub use failure::{Cause, Failure};
pub use format::{cell_name, grouped};
pub use inspect::{ActiveCall, Binding};
pub use state::{Allowance, Machine, Memory, Pause};
pub use step::{Access, Change, Detail, Location, Place, Seen, Step, StepKind};
pub use value::Value;
pub use world::{Files, OwnData, World};

#[cfg(test)]
mod tests;
