//! The state of a run, turned into plain data for each picture.

mod calls;
mod defaults;
mod dictionary;
mod drawing;
mod gallery;
mod games;
mod graph;
pub mod layout;
mod matrix;
mod naming;
mod nicknames;
mod outline;
mod pattern;
mod picture;
mod plot;
mod rows;
mod scene;
mod sequence;
mod spec;
mod structure;
mod touches;

pub use gallery::Gallery;
pub use naming::letters;
pub use nicknames::Nicknames;
pub use outline::{Link, Outline};
pub use pattern::Pattern;
pub use picture::*;
pub use plot::{Dot, Plot};
pub use spec::*;
pub use structure::{Block, Chain, Memory, Next, Ring, Slot, Tree, Twig};
