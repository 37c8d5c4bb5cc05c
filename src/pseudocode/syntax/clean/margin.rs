//! What stands left of the code in a pasted text: indentation, line numbers, bullets and rules.

use super::is_blank;
use crate::pseudocode::syntax::lexicon::Keyword;
use crate::source::fold;

const TAB: u32 = 4;
const DECORATIONS: &str = "|│┃├└⎢⎣•◦▪●·➢➤►▶❑■✓\u{f0b7}\u{f0a7}";

#[derive(Clone, Copy, Debug, Default)]
pub struct Margin {
    numbered: bool,
    /// `9 x` above `10 x`: the code moves right as the numbers grow.
    ragged: bool,
}

impl Margin {
    /// Lines are numbered when most of them start with a number, and these increase.
    pub fn of(text: &str) -> Self {
        let (mut numbered, mut plain, mut falls, mut last) = (0, 0, 0, None);
        let mut leftmost = [u32::MAX; 2];
        let aligned = Self {
            numbered: true,
            ragged: false,
        };
        for line in text.lines() {
            let code = line.trim_start_matches(is_blank);
            let Some((number, _)) = line_number(code) else {
                if opens_choice(code) {
                    return Self::default();
                }
                plain += usize::from(!code.is_empty() && !is_fence(code));
                continue;
            };
            numbered += 1;
            falls += usize::from(number > 1 && last.is_some_and(|last| number <= last));
            last = Some(number);
            let (start, column) = aligned.measure(line);
            if start < line.len() && number < 100 {
                let leftmost = &mut leftmost[usize::from(number > 9)];
                *leftmost = column.min(*leftmost);
            }
        }
        Self {
            numbered: numbered >= plain && falls * 4 < numbered,
            ragged: !leftmost.contains(&u32::MAX) && leftmost[0].abs_diff(leftmost[1]) % 2 == 1,
        }
    }

    /// Where the code of a line starts, in bytes, and its indentation.
    pub fn measure(self, line: &str) -> (usize, u32) {
        let mut code = line.trim_start_matches(is_blank);
        if is_fence(code) {
            return (line.len(), 0);
        }
        if let Some(rest) = after_step_number(code).filter(|_| !self.numbered) {
            code = rest;
        }
        let mut shift = 0;
        if let Some((number, rest)) = line_number(code).filter(|_| self.numbered) {
            code = rest;
            shift = if self.ragged {
                number.max(1).ilog10()
            } else {
                0
            };
        }
        code = code.trim_start_matches(|c| is_blank(c) || DECORATIONS.contains(c));
        let start = line.len() - code.len();
        (start, width(&line[..start]).saturating_sub(shift))
    }
}

pub fn width(text: &str) -> u32 {
    text.chars().fold(0, |column, letter| match letter {
        '\t' => (column / TAB + 1).saturating_mul(TAB),
        '\u{feff}' | '\u{200b}' | '\u{300}'..='\u{36f}' => column,
        _ => column.saturating_add(1),
    })
}

/// A Markdown fence, or a line drawn across the page.
fn is_fence(code: &str) -> bool {
    let rule = code.trim_end();
    let is_rule = rule.len() > 2 && rule.chars().all(|letter| "=_*─━".contains(letter));
    code.starts_with("```") || code.starts_with("~~~") || is_rule
}

/// `3) Répéter`, where only the main steps are numbered.
fn after_step_number(code: &str) -> Option<&str> {
    let (_, rest) = line_number(code)?;
    let is_step = code[..code.len() - rest.len()].ends_with(')');
    let word = rest
        .trim_start_matches(is_blank)
        .split(|c: char| !c.is_alphabetic())
        .next()?;
    let ends_header = [Keyword::Then, Keyword::Do]
        .iter()
        .any(|keyword| keyword.is(&fold(word)));
    (is_step && !word.is_empty() && !ends_header).then_some(rest)
}

/// The labels of a `selon` look like line numbers.
fn opens_choice(code: &str) -> bool {
    let word = code.split(|c: char| !c.is_alphabetic()).next();
    word.is_some_and(|word| Keyword::Switch.is(&fold(word)))
}

fn line_number(code: &str) -> Option<(u32, &str)> {
    // `(3) x ← 1`
    let is_closed = |inside: &&str| {
        inside
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .strip_prefix(')')
            .is_some_and(|rest| rest.starts_with(is_blank))
    };
    let code = code.strip_prefix('(').filter(is_closed).unwrap_or(code);
    let rest = code.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = code[..code.len() - rest.len()].parse().ok()?;
    let marked = rest.strip_prefix(['.', ':', ')', '|']);
    match marked.or_else(|| rest.strip_prefix(" :")) {
        Some(rest) => (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((number, rest)),
        None => {
            let is_operand = rest
                .trim_start_matches(is_blank)
                .starts_with(['+', '-', '−', '*', '×', '^', '→', '←']);
            (rest.is_empty() || (rest.starts_with(is_blank) && !is_operand))
                .then_some((number, rest))
        }
    }
}
