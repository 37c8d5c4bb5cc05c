//! How an operation gives up.

use crate::engine::Cause;
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::machine::value::room::NoRoom;
use crate::source::Diagnostic;

/// Why an instruction did not complete.
#[derive(Debug)]
pub enum Trap {
    Failed(Cause, Diagnostic),
    /// The fault is that of one operand.
    Operand(Register, Diagnostic),
    /// A position of 0, where the first is 1.
    BeforeFirst(Diagnostic),
    /// Not enough room, perhaps for a copy. Memory may have been freed since it was measured.
    Full(Option<Copied>),
    /// Too much work.
    Exhausted,
    NeedsInput,
}

/// A text or an array that was to be copied before being changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copied {
    pub block: *const (),
    pub bytes: usize,
}

impl From<NoRoom> for Trap {
    fn from(_: NoRoom) -> Self {
        Self::Full(None)
    }
}

impl From<Diagnostic> for Trap {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Failed(Cause::Error, diagnostic)
    }
}

pub fn fault(title: impl Into<String>) -> Diagnostic {
    Diagnostic::error(title)
}
