//! Every spelling of every sign.

/// Each character of the first text is a spelling; those from U+F000 are what symbol fonts leave in
/// a pasted text. The longer spellings follow.
macro_rules! signs {
    ($($sign:ident $short:literal $($long:literal)*,)*) => {
        /// `<-` is not here: it is `<` then `-`, an arrow only where a statement starts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sign { $($sign),* }

        const SHORT: &[(&str, Sign)] = &[$(($short, Sign::$sign)),*];
        const LONG: &[(&str, Sign)] = &[$($(($long, Sign::$sign),)*)*];
    };
}

signs! {
    Arrow "←⟵⇐⟸⬅⇦🡨🡐🡠🠔\u{f0ac}\u{f0df}\u{f0e7}" ":=" "<==",
    // `¬`: an arrow in a symbol font, or a negation.
    Hook "¬",
    RightArrow "→⟶⇒➔" "->" "-->" "--->" "−→",
    BothWays "↔⇔⟷" "<->",
    PlusEqual "" "+=",
    MinusEqual "" "-=",
    TimesEqual "" "*=",
    Equal "=\u{f03d}",
    DoubleEqual "" "==",
    NotEqual "≠\u{f0b9}" "><" "<>" "< >" "!=" "/=" "=/=" "=\u{338}" "\u{338}=",
    Less "<\u{f03c}",
    LessOrEqual "≤⩽≦\u{f0a3}" "<=" "< =" "=<",
    Greater ">\u{f03e}",
    GreaterOrEqual "≥⩾≧\u{f0b3}" ">=" "> =",
    Plus "+\u{f02b}",
    Minus "-–−—‐‑\u{f02d}",
    Times "*×∗·⋅\u{f0b4}" "\\*",
    Slash "/÷∕⁄",
    DoubleSlash "" "//",
    Percent "%",
    Power "^ˆ↑" "**",
    Superscript "⁰¹²³⁴⁵⁶⁷⁸⁹",
    RaisedMinus "⁻",
    Root "√",
    Ampersand "&",
    And "∧" "&&",
    Or "∨" "||",
    Bang "!",
    In "∈",
    NotIn "∉",
    Bar "|",
    At "@",
    Comma ",",
    Semicolon ";",
    Colon ":",
    Dot ".",
    Range "…" "..." "..",
    Backslash "\\",
    Apostrophe "",
    OpenRound "(",
    CloseRound ")",
    OpenSquare "[⟦",
    CloseSquare "]⟧",
    OpenCurly "{",
    CloseCurly "}",
    OpenFloor "⌊",
    CloseFloor "⌋",
    OpenCeiling "⌈",
    CloseCeiling "⌉",
    // Braces around statements.
    OpenBlock "",
    CloseBlock "",
}

impl Sign {
    pub fn opens(self) -> bool {
        matches!(self, Self::OpenRound | Self::OpenSquare | Self::OpenCurly)
    }

    pub fn compares(self) -> bool {
        use Sign::*;
        matches!(
            self,
            Equal | DoubleEqual | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual
        )
    }

    pub fn closes(self) -> bool {
        matches!(
            self,
            Self::CloseRound | Self::CloseSquare | Self::CloseCurly
        )
    }

    /// The sign that starts `text`, and its length.
    pub fn starting(text: &str) -> Option<(Self, usize)> {
        let first_byte = text.bytes().next();
        let long = LONG.iter().filter(|(spelling, _)| {
            spelling.bytes().next() == first_byte && text.starts_with(spelling)
        });
        if let Some((spelling, sign)) = long.max_by_key(|(spelling, _)| spelling.len()) {
            return Some((*sign, spelling.len()));
        }
        let first = text.chars().next()?;
        let (_, sign) = SHORT.iter().find(|(all, _)| all.contains(first))?;
        Some((*sign, first.len_utf8()))
    }
}

/// In the order of their values.
pub const SUPERSCRIPTS: &str = SHORT[Sign::Superscript as usize].0;
