//! The statements that hold no block.

mod assignment;
mod input;
mod lost_arrow;
mod output;
mod sentence;

mod verb;

use super::*;
