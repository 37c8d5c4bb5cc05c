//! The kinds of block, and what closes each.

use crate::pseudocode::syntax::clause::Closer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    If,
    Switch,
    While,
    For,
    Times,
    Repeat,
    Routine,
    /// `Début … Fin`, when no header owns it.
    Frame,
}

impl Kind {
    /// Those whose closer the indentation can stand in for.
    pub const CLOSED: &[Self] = &[
        Self::If,
        Self::Switch,
        Self::While,
        Self::For,
        Self::Times,
        Self::Routine,
    ];

    pub fn is_closed_by(self, closer: &Closer) -> bool {
        match closer {
            Closer::Bare => self != Self::Repeat,
            Closer::If | Closer::Else => self == Self::If,
            Closer::For(_) => self == Self::For,
            Closer::While => self == Self::While,
            Closer::Repeat => matches!(self, Self::Times | Self::While),
            Closer::Loop => matches!(self, Self::While | Self::For | Self::Times),
            Closer::Switch => self == Self::Switch,
            Closer::Routine => self == Self::Routine,
            Closer::Program => matches!(self, Self::Frame | Self::Routine),
        }
    }

    /// Its opening word and its closer, in the house style.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::If => ("si", "fin si"),
            Self::Switch => ("selon", "fin selon"),
            Self::While => ("tant que", "fin tant que"),
            Self::For => ("pour", "fin pour"),
            Self::Times => ("répéter", "fin répéter"),
            Self::Repeat => ("répéter", "jusqu'à"),
            Self::Routine => ("fonction", "fin fonction"),
            Self::Frame => ("début", "fin"),
        }
    }
}
