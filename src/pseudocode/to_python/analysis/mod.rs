//! What must be known of a whole program before a line of Python can be written.
//!
//! Each stage reads those before it: `model` numbers the variables, `presence` finds those that
//! may be used without a value, `infer` gives every expression a type, `storage` chooses a Python
//! container for each family of arrays, and `effects` says how arguments are passed.

mod effects;
mod infer;
mod model;
mod operation;
mod presence;
mod shape;
mod storage;
mod types;

pub use effects::{Effects, Passing, indices, is_steady};
pub use infer::Inference;
pub use model::{Body, Demand, Model, Var};
pub use operation::{integer_literal, path_depth};
pub use presence::{Fill, Presence};
pub use shape::Shape;
pub use storage::{Container, Storage};
pub use types::{Family, Ty, kind, usage};

use std::cell::Cell;

use super::Part;
use crate::source::Diagnostic;

pub struct Analysis<'a> {
    pub model: Model<'a>,
    pub presence: Presence<'a>,
    pub types: Inference,
    pub storage: Storage,
    pub effects: Effects,
}

impl<'a> Analysis<'a> {
    pub fn of(parts: &'a [Part]) -> Result<Self, Diagnostic> {
        let work = Work::default();
        let model = Model::of(parts, &work)?;
        let presence = Presence::of(&model, &work)?;
        let types = Inference::of(&model, &presence, &work)?;
        let storage = Storage::of(&types);
        let effects = Effects::of(&model, &types, &work)?;
        Ok(Self {
            model,
            presence,
            types,
            storage,
            effects,
        })
    }
}

/// Bounds the analyses, which go over the program until they learn nothing more.
#[derive(Default)]
struct Work(Cell<usize>);

impl Work {
    const LIMIT: usize = 30_000_000;

    /// False once the limit is passed.
    fn spend(&self, amount: usize) -> bool {
        self.0.set(self.0.get().saturating_add(amount));
        self.0.get() <= Self::LIMIT
    }

    fn check(&self) -> Result<(), Diagnostic> {
        match self.spend(1) {
            true => Ok(()),
            false => Err(Diagnostic::error(
                "cet algorithme est trop long pour être traduit en Python",
            )),
        }
    }
}

/// The identity of a node of the tree.
pub fn address<T>(node: &T) -> usize {
    std::ptr::from_ref(node).addr()
}
