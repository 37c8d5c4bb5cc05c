//! The kinds of block, and what closes each.

use super::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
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
        use Keyword::*;
        let (opener, closer) = match self {
            Self::If => (If, EndIf),
            Self::Switch => (Switch, EndSwitch),
            Self::While => (While, EndWhile),
            Self::For => (For, EndFor),
            Self::Times => (Repeat, EndRepeat),
            Self::Repeat => (Repeat, Until),
            Self::Routine => (Routine, EndRoutine),
            Self::Frame => (Begin, End),
        };
        (opener.house(), closer.house())
    }
}
