//! What Python's operators, built-in functions, types and modules do.
//!
//! It is Rust wherever no function of the program is called in a loop. The rest is Python, in
//! `prelude.py` and `modules/`, which the machine runs without stepping through it.

/// A table of functions written in Rust.
macro_rules! natives {
    ($($name:literal => $run:expr,)*) => {
        &[$(crate::python::machine::Native { name: $name, run: $run },)*]
    };
}

mod arguments;
mod faults;
mod functions;
mod modules;
mod operations;
mod plain;
mod types;
mod writing;

pub use modules::{is_uncovered, module};
pub use operations::*;
pub use plain::float::repr as float_repr;
pub use plain::hash::of_int as hash_of_int;
pub use plain::text::repr as str_repr;
pub use types::dicts::{quick_get, quick_replace};
pub use types::{Dict, Object, Set, attribute, constant_set, methods, set_add};
pub use writing::{ascii, format, repr, str};

use super::machine::{Native, Result, Vm};
use super::objects::Value;

pub static FUNCTIONS: &[&[Native]] = &[functions::FUNCTIONS, functions::PRIVATE];
pub const PRELUDE: &[&str] = &[include_str!("prelude.py")];

const VALUE: usize = size_of::<Value>();

impl Vm {
    /// Pays for the memory and the work of filling so many bytes.
    fn afford(&mut self, bytes: usize) -> Result<()> {
        self.reserve(bytes)?;
        self.charge(bytes / VALUE)
    }

    fn afford_items(&mut self, count: usize) -> Result<()> {
        self.afford(count.saturating_mul(VALUE))
    }

    /// A string whose size the arguments' own size bounds.
    fn new_str(&mut self, text: &str) -> Result<Value> {
        self.afford(text.len())?;
        Ok(self.heap.str(text))
    }
}
