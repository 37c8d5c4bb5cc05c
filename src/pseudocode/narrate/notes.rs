//! What the machine notes of a step for its sentence, besides the neutral record.

use crate::engine::Value;
use crate::pseudocode::compile::site::{Form, Role};
use crate::source::Span;

#[derive(Default)]
pub struct Notes {
    pub role: Option<Role>,
    pub seen: Vec<Seen>,
    /// The quotient that a declared integer rounded down.
    pub rounded: Option<Value>,
}

/// The value that a piece of the statement's text had.
#[derive(Clone, Debug)]
pub struct Seen {
    pub span: Span,
    pub form: Form,
    pub is_index: bool,
    pub value: Value,
}
