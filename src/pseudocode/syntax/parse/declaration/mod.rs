//! Variables, types, and the headings above them.

mod description;
mod object_table;
mod section;
mod types;
mod variable;

use super::*;
pub use description::Described;

pub use types::array_of;
pub use variable::Strictness;
