//! The colour that goes with each meaning.

use super::Style;

impl Style {
    /// Text uses the terminal's own palette, which suits its light or dark background.
    pub(super) fn colours(self) -> owo_colors::Style {
        let style = owo_colors::Style::new();
        match self {
            Self::Plain => style,
            Self::Dim => style.dimmed(),
            Self::Strong => style.bold(),
            Self::Emphasis => style.italic(),
            Self::Title | Self::Read => style.cyan().bold(),
            Self::Code | Self::Action | Self::Builtin => style.cyan(),
            Self::Keyword => style.magenta().bold(),
            Self::Number => style.yellow(),
            Self::Text | Self::Marked => style.green(),
            Self::Comment => style.dimmed().italic(),
            Self::Written => style.black().on_bright_yellow(),
            Self::Current => style.reversed().bold(),
            Self::Right => style.green().bold(),
            Self::Wrong => style.red().bold(),
            Self::Warning | Self::Question => style.yellow().bold(),
            Self::Peg(colour) => peg(colour),
        }
    }
}

fn peg(colour: u8) -> owo_colors::Style {
    // Red, blue, green, yellow, purple, orange, cyan, pink, brown; and whether each is light.
    const PALETTE: [(u8, bool); 9] = [
        (160, false),
        (27, false),
        (40, true),
        (226, true),
        (93, false),
        (208, true),
        (51, true),
        (218, true),
        (94, false),
    ];
    let (ground, light) = PALETTE[usize::from(colour.saturating_sub(1)) % PALETTE.len()];
    let ink = if light { 16 } else { 231 };
    owo_colors::Style::new()
        .color(owo_colors::XtermColors::from(ink))
        .on_color(owo_colors::XtermColors::from(ground))
        .bold()
}
