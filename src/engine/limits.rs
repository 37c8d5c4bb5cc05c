//! How much memory a run may take. The host decides: a phone has less than a computer.

use crate::source::Diagnostic;

/// In bytes, as really allocated: spare capacity counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryLimits {
    /// What the program holds at one time, and all that it has printed.
    pub values: usize,
    /// The states that are kept to go back to.
    pub history: usize,
}

impl Default for MemoryLimits {
    /// With these, the process stays under 1 GiB.
    fn default() -> Self {
        Self {
            values: 512 << 20,
            history: 256 << 20,
        }
    }
}

impl MemoryLimits {
    pub fn refusal(&self) -> Diagnostic {
        let limit = self.values >> 20;
        Diagnostic::error(format!("la mémoire est pleine : les valeurs et les affichages dépassent {limit} Mio"))
            .hint("chercher un tableau trop grand, ou une boucle qui allonge sans fin un texte, un tableau ou l'affichage")
    }
}
