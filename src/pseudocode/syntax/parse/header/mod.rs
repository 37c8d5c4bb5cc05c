//! The lines that open and close blocks and routines.

mod closer;
mod control;
mod counted;
mod parameter;
mod routine;
mod three_part;

use super::*;
use counted::{is_negative, range, short_of};
