//! A scenario, turned into a run that can be moved to any step and asked about its past.

mod call_tree;
mod checkpoints;
mod past;
mod questions;
mod run;
mod scenario;
mod stops;
mod task;

#[cfg(test)]
mod generated;
#[cfg(test)]
mod memory_tests;
#[cfg(test)]
mod python_tests;
#[cfg(test)]
mod shortcut_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use call_tree::CallNode;
pub use past::Origin;
pub use run::{Halt, Run};
pub use scenario::{DEFAULT_MAX_STEPS, Host, Scenario, Stage};
pub use stops::Stop;
pub use task::*;
