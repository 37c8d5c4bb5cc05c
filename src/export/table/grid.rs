//! An array of arrays, laid out in rows and columns: a matrix, or a graph's lists of neighbours.

use unicode_width::UnicodeWidthStr;

use super::one_line;
use crate::engine::{Kind, Shape, Value};

const MOST_ROWS: usize = 60;
/// In characters, with one between two columns: what a page holds across in small print.
const WIDEST_MATRIX: usize = 90;
const LONGEST_VALUE: usize = 1000;

pub(super) struct Grid {
    /// The keys of a matrix's columns. Without them, each row is one value.
    pub columns: Vec<String>,
    /// Each under its key.
    pub rows: Vec<(String, Vec<String>)>,
}

type Entries = Vec<(Value, Value)>;

impl Grid {
    /// None for any other value, or one with too many rows.
    pub fn of(value: &Value) -> Option<Self> {
        let rows = entries(value).filter(|rows| rows.len() > 1)?;
        if value.shape() == Some(Shape::Record) || rows.iter().any(|it| it.1.cells().is_none()) {
            return None;
        }
        let whole = |(key, row): &(Value, Value)| (label(key), vec![label(row)]);
        Self::matrix(&rows).or_else(|| {
            Some(Self {
                columns: Vec::new(),
                rows: rows.iter().map(whole).collect(),
            })
        })
    }

    fn matrix(rows: &Entries) -> Option<Self> {
        let cells = rows.iter().map(|(_, row)| entries(row));
        let cells: Vec<Entries> = cells.collect::<Option<_>>()?;
        let mut keys: Vec<&Value> = Vec::new();
        for (key, _) in cells.iter().flatten() {
            if !keys.iter().any(|it| label(it) == label(key)) {
                keys.push(key);
            }
            if keys.len() > MOST_ROWS {
                return None;
            }
        }
        keys.sort_by_key(|key| key.as_integer());
        let may_have_gaps =
            |(_, row): &(Value, Value)| matches!(row.shape(), Some(Shape::Open | Shape::Declared));
        let is_full = cells.iter().all(|row| row.len() == keys.len());
        if keys.is_empty() || !(is_full || rows.iter().all(may_have_gaps)) {
            return None;
        }
        let columns: Vec<String> = keys.into_iter().map(label).collect();
        let row = |((key, _), cells): (&(Value, Value), &Entries)| {
            let cell = |column: &String| {
                let found = cells.iter().find(|(key, _)| label(key) == *column);
                found.map(|(_, cell)| label(cell)).unwrap_or_default()
            };
            (label(key), columns.iter().map(cell).collect())
        };
        let rows = rows.iter().zip(&cells).map(row).collect();
        Some(Self { columns, rows }).filter(|grid| {
            let widths = widths(&grid.texts());
            widths.iter().sum::<usize>() + widths.len() <= WIDEST_MATRIX
        })
    }

    /// A matrix's heading, then each row after its key.
    pub fn texts(&self) -> Vec<Vec<String>> {
        let heading = (String::new(), self.columns.clone());
        let heading = self.is_matrix().then_some(&heading);
        let row =
            |(key, cells): &(String, Vec<String>)| [std::slice::from_ref(key), cells].concat();
        heading.into_iter().chain(&self.rows).map(row).collect()
    }

    pub fn is_matrix(&self) -> bool {
        !self.columns.is_empty()
    }

    /// For a fixed-width font.
    pub fn lines(&self) -> Vec<String> {
        let texts = self.texts();
        let widths = widths(&texts);
        let line = |row: &Vec<String>| {
            let mut cells = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| right(cell, *width));
            let key = cells.next().unwrap_or_default();
            let rest = match self.is_matrix() {
                true => cells.collect::<Vec<_>>().join(" "),
                false => row[1..].concat(),
            };
            format!("{key} │ {rest}").trim_end().to_owned()
        };
        let mut lines: Vec<String> = texts.iter().map(line).collect();
        if self.is_matrix() {
            let rest = widths[1..].iter().map(|width| width + 1).sum();
            lines.insert(
                1,
                format!("{}┼{}", "─".repeat(widths[0] + 1), "─".repeat(rest)),
            );
        }
        lines
    }
}

/// Each row of a list of lists, as its language writes it; nothing for any other value.
pub(super) fn stacked(value: &Value) -> Vec<String> {
    let is_list = |it: &Value| it.shape() == Some(Shape::List);
    let rows = Some(value).filter(|it| is_list(it)).and_then(entries);
    let rows = rows.filter(|rows| rows.len() > 1 && rows.iter().all(|(_, row)| is_list(row)));
    rows.iter().flatten().map(|(_, row)| label(row)).collect()
}

/// The members of a set have no keys to head a row or a column.
fn entries(value: &Value) -> Option<Entries> {
    let cells = value.cells()?;
    (cells.len() <= MOST_ROWS && cells.shape() != Shape::Set).then(|| cells.entries().collect())
}

fn label(value: &Value) -> String {
    one_line(&match value.kind() {
        Kind::Field(name) => name.to_owned(),
        _ => value.shown(LONGEST_VALUE),
    })
}

/// Of each column's widest text.
pub(super) fn widths(rows: &[Vec<String>]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    (0..rows.first().map_or(0, Vec::len))
        .filter_map(widest)
        .collect()
}

fn right(text: &str, width: usize) -> String {
    " ".repeat(width - text.width()) + text
}
