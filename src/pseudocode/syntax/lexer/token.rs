//! Tokens, and the spellings of signs.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::pseudocode::syntax::spelling::Starts;
use crate::pseudocode::syntax::tree::Comment;
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An index into `Tokens::words`.
    Word(u32),
    Number,
    /// An index into `Tokens::texts`.
    Text(u32),
    Sign(Sign),
    /// A line with this indentation starts; the span is the end of the previous one.
    Line(u32),
    /// These two are faults only where code is expected: a remark may hold anything.
    UnclosedText,
    Stray,
    End,
}

#[derive(Debug, Default)]
pub struct Tokens {
    /// Ends with `Kind::End`.
    pub list: Vec<Token>,
    /// The index of the bracket that closes the one at each index.
    pub closers: FxHashMap<usize, usize>,
    /// Folded.
    pub words: Vec<String>,
    /// One for each word.
    pub starts: Vec<Starts>,
    pub texts: Vec<Rc<str>>,
    pub comments: Vec<Comment>,
    /// Each `//` comment that follows a value: where the value ends, and the comment's words.
    pub slashes: Vec<(u32, Span)>,
    pub unclosed_comment: Option<Span>,
    /// Where the reading stopped, in a text with too many tokens.
    pub overflow: Option<Span>,
}

/// `<-` is not here: it is `<` then `-`, an arrow only where a statement starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Arrow,
    /// `¬`: an arrow in a symbol font, or a negation.
    Hook,
    RightArrow,
    BothWays,
    PlusEqual,
    MinusEqual,
    TimesEqual,
    Equal,
    DoubleEqual,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Plus,
    Minus,
    Times,
    Slash,
    DoubleSlash,
    Percent,
    Power,
    Superscript,
    RaisedMinus,
    Root,
    Ampersand,
    And,
    Or,
    Bang,
    In,
    NotIn,
    Bar,
    At,
    Comma,
    Semicolon,
    Colon,
    Dot,
    Range,
    Backslash,
    Apostrophe,
    OpenRound,
    CloseRound,
    OpenSquare,
    CloseSquare,
    OpenCurly,
    CloseCurly,
    OpenFloor,
    CloseFloor,
    OpenCeiling,
    CloseCeiling,
    /// Braces around statements.
    OpenBlock,
    CloseBlock,
}

impl Sign {
    pub fn opens(self) -> bool {
        matches!(self, Self::OpenRound | Self::OpenSquare | Self::OpenCurly)
    }

    pub fn closes(self) -> bool {
        matches!(
            self,
            Self::CloseRound | Self::CloseSquare | Self::CloseCurly
        )
    }

    /// The sign that starts `text`, and its length.
    pub fn starting(text: &str) -> Option<(Self, usize)> {
        let long = LONG.iter().find(|(spelling, _)| text.starts_with(spelling));
        if let Some((spelling, sign)) = long {
            return Some((*sign, spelling.len()));
        }
        let first = text.chars().next()?;
        let (_, sign) = SHORT.iter().find(|(all, _)| all.contains(first))?;
        Some((*sign, first.len_utf8()))
    }
}

const LONG: &[(&str, Sign)] = &[
    (":=", Sign::Arrow),
    ("->", Sign::RightArrow),
    ("-->", Sign::RightArrow),
    ("--->", Sign::RightArrow),
    ("<==", Sign::Arrow),
    ("\\*", Sign::Times),
    ("−→", Sign::RightArrow),
    ("<->", Sign::BothWays),
    ("><", Sign::NotEqual),
    ("+=", Sign::PlusEqual),
    ("-=", Sign::MinusEqual),
    ("*=", Sign::TimesEqual),
    ("==", Sign::DoubleEqual),
    ("<>", Sign::NotEqual),
    ("< >", Sign::NotEqual),
    ("!=", Sign::NotEqual),
    ("/=", Sign::NotEqual),
    ("=/=", Sign::NotEqual),
    ("=\u{338}", Sign::NotEqual),
    ("\u{338}=", Sign::NotEqual),
    ("<=", Sign::LessOrEqual),
    ("< =", Sign::LessOrEqual),
    ("=<", Sign::LessOrEqual),
    (">=", Sign::GreaterOrEqual),
    ("> =", Sign::GreaterOrEqual),
    ("**", Sign::Power),
    ("//", Sign::DoubleSlash),
    ("&&", Sign::And),
    ("||", Sign::Or),
    ("...", Sign::Range),
    ("..", Sign::Range),
];

/// Each character is a spelling. Those from U+F000 are what symbol fonts leave in a pasted text.
const SHORT: &[(&str, Sign)] = &[
    ("(", Sign::OpenRound),
    (")", Sign::CloseRound),
    ("[⟦", Sign::OpenSquare),
    ("]⟧", Sign::CloseSquare),
    (",", Sign::Comma),
    ("←⟵⇐⟸⬅⇦🡨🡐🡠🠔\u{f0ac}\u{f0df}\u{f0e7}", Sign::Arrow),
    ("=\u{f03d}", Sign::Equal),
    ("+\u{f02b}", Sign::Plus),
    ("-–−—‐‑\u{f02d}", Sign::Minus),
    ("*×∗·⋅\u{f0b4}", Sign::Times),
    ("/÷∕⁄", Sign::Slash),
    ("<\u{f03c}", Sign::Less),
    (">\u{f03e}", Sign::Greater),
    ("≤⩽≦\u{f0a3}", Sign::LessOrEqual),
    ("≥⩾≧\u{f0b3}", Sign::GreaterOrEqual),
    ("≠\u{f0b9}", Sign::NotEqual),
    ("¬", Sign::Hook),
    ("→⟶⇒➔", Sign::RightArrow),
    ("↔⇔⟷", Sign::BothWays),
    ("%", Sign::Percent),
    ("^ˆ↑", Sign::Power),
    (SUPERSCRIPTS, Sign::Superscript),
    ("⁻", Sign::RaisedMinus),
    ("√", Sign::Root),
    ("&", Sign::Ampersand),
    ("∧", Sign::And),
    ("∨", Sign::Or),
    ("!", Sign::Bang),
    ("∈", Sign::In),
    ("∉", Sign::NotIn),
    ("|", Sign::Bar),
    ("@", Sign::At),
    (";", Sign::Semicolon),
    (":", Sign::Colon),
    (".", Sign::Dot),
    ("…", Sign::Range),
    ("\\", Sign::Backslash),
    ("{", Sign::OpenCurly),
    ("}", Sign::CloseCurly),
    ("⌊", Sign::OpenFloor),
    ("⌋", Sign::CloseFloor),
    ("⌈", Sign::OpenCeiling),
    ("⌉", Sign::CloseCeiling),
];

/// In the order of their values.
pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
