//! The machine that runs Python's bytecode.

mod attributes;
mod binding;
mod boot;
mod budget;
mod builtins;
mod calls;
mod classes;
mod common;
mod exceptions;
mod execute;
mod failure;
mod hints;
mod imports;
mod interpret;
mod loops;
mod missing;
mod native;
mod run;
mod shown;
mod state;
mod trap;

pub use exceptions::Traceback;
pub use native::{Args, Native};
pub use run::Watcher;
pub use shown::{Viewer, unmangled};
pub use state::{Back, Frame, Vm};
pub use trap::{Error, Result, Trap, error, refusal};
