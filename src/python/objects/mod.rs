//! Values, and the heap that holds what they point to.

mod arena;
mod class;
mod collect;
mod heap;
mod shape;
mod text;
mod value;

pub use arena::Id;
pub use class::{Class, Instance, Table, Type};
pub use collect::{lengthen, spare_cells};
pub use heap::{Function, Generator, Heap, Internal, Range};
pub use shape::TRACEBACK;
pub use text::Str;
pub use value::Value;
