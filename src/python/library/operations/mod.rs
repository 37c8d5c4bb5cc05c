//! The meaning of each operator, for every type.

mod arithmetic;
mod comparing;
mod hashing;
mod indexing;
mod iterating;
mod operators;
mod slicing;

pub(super) use arithmetic::{checked, make_room, modular_power, power, quotient_and_remainder};
pub use comparing::{Comparison, compare, contains, truth};
pub(super) use comparing::{count, equal, find, order, quick_equal};
pub(super) use hashing::hash;
pub use hashing::quick_hash;
pub use indexing::{delete_item, item, set_item};
pub(super) use indexing::{length, nth, position, sequence_length};
pub(super) use iterating::{Compound, Counter, Cursor, Recipe, is_iterable, is_plain, reversed};
pub use iterating::{collect, iter, next};
pub(super) use operators::special_binary;
pub use operators::{Binary, Unary, binary, in_place, unary};
pub(super) use slicing::{bound, within};
pub use slicing::{delete_slice, set_slice, slice};
