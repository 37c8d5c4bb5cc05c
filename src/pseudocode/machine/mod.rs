//! Bytecode, turned into effects one step at a time, on an explicit call stack.
//!
//! Imports run one way: `value`, `operations`, `state`, then what moves or inspects it.
//! `execute` gives every instruction its meaning. `fast` is the loop that runs: it does the
//! common cases itself and hands the others to `execute`.

mod algobox;
mod calls;
mod cells;
mod counting;
mod declared;
mod execute;
mod failure;
mod fast;
mod input;
mod inspect;
mod loops;
mod memory;
mod missing;
mod operations;
mod outside;
mod path;
mod record;
mod run;
mod state;

mod value;

pub use state::{Machine, Memory};
pub use value::Value;

use value::Array;

#[cfg(test)]
mod tests;
