//! How a table is fitted to A4, for the formats that are printed.

use unicode_width::UnicodeWidthStr;

use super::{Cell, Sheet};

/// A longer word may be cut, or it would run into the next column.
pub(super) const LONGEST_WORD: usize = 12;
/// In characters, like every width here. A longer value wraps.
const WIDEST_COLUMN: usize = 60;
const NARROWEST_COLUMN: usize = 3;
/// The page turns rather than wrap values on more lines than this.
const MOST_LINES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Print {
    Large,
    Small,
    /// Small, with the page on its side.
    Landscape,
}

impl Print {
    /// What a line holds between margins of 15 mm, at 11 or 8 points.
    fn across(self) -> usize {
        match self {
            Self::Large => 76,
            Self::Small => 104,
            Self::Landscape => 156,
        }
    }

    fn padding(self) -> usize {
        if self == Self::Large { 4 } else { 2 }
    }
}

pub(super) struct Paper {
    pub print: Print,
    /// The part of the page's width that each column takes.
    pub shares: Vec<f64>,
    /// How many lines each column's longest value takes.
    heights: Vec<usize>,
}

impl Paper {
    /// Measured on the last sheet, which hides nothing, so that a blank has room for its answer.
    pub fn of(sheets: &[Sheet]) -> Self {
        let texts = sheets
            .last()
            .map(|it| it.texts(str::to_owned, Cell::stacked, |_| String::new()));
        let texts = texts.unwrap_or_default();
        let columns = 0..texts.first().map_or(0, Vec::len);
        let longest = |separators: &[char], most: usize| -> Vec<usize> {
            let column = |at: usize| {
                let pieces = texts.iter().flat_map(|row| row[at].split(separators));
                let widest = pieces.map(UnicodeWidthStr::width).max().unwrap_or(0);
                widest.clamp(NARROWEST_COLUMN, most)
            };
            columns.clone().map(column).collect()
        };
        let wanted = longest(&['\n'], WIDEST_COLUMN);
        let least = longest(&['\n', ' '], LONGEST_WORD);
        let total = |widths: &[usize], print: Print| {
            widths.iter().sum::<usize>() + widths.len() * print.padding()
        };
        let wrapped: Vec<usize> = (least.iter().zip(&wanted))
            .map(|(least, wanted)| wanted.div_ceil(MOST_LINES).max(*least))
            .collect();
        let print = [(Print::Large, &wanted), (Print::Small, &wrapped)]
            .into_iter()
            .find(|(print, widths)| total(widths, *print) <= print.across())
            .map_or(Print::Landscape, |(print, _)| print);
        // Every column has its longest word, and those that wrap share what is left.
        let spare = print.across().saturating_sub(total(&least, print));
        let lacking = total(&wanted, print) - total(&least, print);
        let widths: Vec<usize> = (least.iter().zip(&wanted))
            .map(|(least, wanted)| least + (wanted - least) * spare.min(lacking) / lacking.max(1))
            .collect();
        let page = total(&widths, print).max(print.across()) as f64;
        let height = |(at, width): (usize, &usize)| {
            let values = texts.iter().skip(1);
            let lines = values.map(|row| textwrap::wrap(&row[at], *width).len());
            lines.max().unwrap_or(1)
        };
        Self {
            print,
            shares: (widths.iter())
                .map(|width| (width + print.padding()) as f64 / page)
                .collect(),
            heights: widths.iter().enumerate().map(height).collect(),
        }
    }

    /// The header, then each row. A hidden cell has `blank` on each of its lines.
    pub fn texts(
        &self,
        sheet: &Sheet,
        escape: impl Fn(&str) -> String,
        blank: &str,
        line_break: &str,
    ) -> Vec<Vec<String>> {
        let value = |cell: &Cell| {
            let lines: Vec<String> = cell.stacked().split('\n').map(&escape).collect();
            lines.join(line_break)
        };
        sheet.texts(&escape, value, |at| {
            vec![blank; self.heights[at]].join(line_break)
        })
    }
}
