//! The views of values that lead to others: a tree, a linked list, the whole memory.

mod anatomy;
mod chain;
mod item;
mod memory;
mod tree;
mod twigs;

pub use anatomy::{Build, build_of, pointed_label};
pub use chain::{Chain, Next, Order, Ring};
pub use item::{Explorer, Id};
pub use memory::{Block, Memory, Seating, Slot, is_shared};
pub use tree::Skeleton;
pub use twigs::{Tree, Twig};
