//! The trace table that students fill in on paper, as a table or as a worksheet with its key.

mod blanks;
mod collect;
mod givens;
mod grid;
mod html;
mod latex;
mod paper;
mod plain;
mod watch;

pub use collect::{Layout, MAX_STEPS, collect};

use super::spreadsheet::{self, BYTE_ORDER_MARK};
use crate::source::{Diagnostic, printable};
use givens::Givens;

const NAME_LINE: &str = "Nom : ..................................................";

#[derive(Debug)]
pub enum Refusal {
    /// A column or a line that this algorithm does not have.
    Layout(Diagnostic),
    /// The run does not make a table.
    Run(Diagnostic),
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Csv,
    Latex,
    Html,
}

impl Format {
    /// By its name, or by a file's extension.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "text" | "texte" | "txt" => Self::Text,
            "markdown" | "md" => Self::Markdown,
            "csv" => Self::Csv,
            "latex" | "tex" => Self::Latex,
            "html" | "htm" => Self::Html,
            _ => return None,
        })
    }
}

/// Every text in it is on one line, and free of control characters.
pub struct Table {
    title: String,
    /// The algorithm, for a worksheet.
    listing: Vec<String>,
    givens: Givens,
    columns: Vec<Column>,
    rows: Vec<Vec<Cell>>,
}

struct Column {
    name: String,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Where the row stands in the run: never blanked, and left out of CSV.
    Place,
    Value,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Cell {
    /// Empty while there is no value.
    shown: String,
    /// A text, without the quotes of its language.
    text: Option<String>,
    /// The rows of an array of arrays.
    rows: Vec<String>,
}

impl Cell {
    /// On paper, a matrix has a line for each row.
    fn stacked(&self) -> String {
        match self.rows.is_empty() {
            true => self.shown.clone(),
            false => self.rows.join("\n"),
        }
    }
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', " ")
}

/// One table of a document. A hidden cell is `None`.
struct Sheet<'a> {
    heading: Option<String>,
    /// Where the student signs a worksheet.
    name_line: Option<&'a str>,
    listing: &'a [String],
    givens: &'a [String],
    grids: &'a [(String, grid::Grid)],
    columns: &'a [Column],
    rows: Vec<Vec<Option<&'a Cell>>>,
}

impl Table {
    fn whole(&self, heading: Option<String>) -> Sheet<'_> {
        let rows = self.rows.iter().map(|row| row.iter().map(Some).collect());
        Sheet {
            heading,
            name_line: None,
            listing: &[],
            givens: &[],
            grids: &[],
            columns: &self.columns,
            rows: rows.collect(),
        }
    }

    /// The table alone, to put in a page.
    pub fn html_body(&self) -> String {
        html::body(self.whole(None))
    }

    /// With a seed, a worksheet whose blanks it decides, then its answer key.
    pub fn render(&self, format: Format, blanks_seed: Option<u64>) -> String {
        let whole = |heading| self.whole(heading);
        let sheets = match blanks_seed {
            None => vec![whole(None)],
            Some(seed) => {
                let heading = |kind| Some(format!("{kind} : {} (fiche n° {seed})", self.title));
                let mut worksheet = Sheet {
                    name_line: Some(NAME_LINE),
                    listing: &self.listing,
                    givens: &self.givens.sentences,
                    grids: &self.givens.grids,
                    ..whole(heading("À compléter"))
                };
                let hidden = blanks::choose(self, seed).into_iter().flatten();
                for (cell, _) in worksheet
                    .rows
                    .iter_mut()
                    .flatten()
                    .zip(hidden)
                    .filter(|(_, hide)| *hide)
                {
                    *cell = None;
                }
                vec![worksheet, whole(heading("Corrigé"))]
            }
        };
        match format {
            Format::Text => plain::text(&sheets),
            Format::Markdown => plain::markdown(&sheets),
            Format::Csv => csv(&sheets),
            Format::Latex => latex::document(&sheets),
            Format::Html => html::document(&self.title, &sheets),
        }
    }
}

impl Sheet<'_> {
    /// The header, then each row. `blank` fills the hidden cells of a column.
    fn texts(
        &self,
        name: impl Fn(&str) -> String,
        value: impl Fn(&Cell) -> String,
        blank: impl Fn(usize) -> String,
    ) -> Vec<Vec<String>> {
        let header = self.columns.iter().map(|it| name(&it.name)).collect();
        let cell = |(at, cell): (usize, &Option<&Cell>)| cell.map_or_else(|| blank(at), &value);
        let rows = self.rows.iter();
        std::iter::once(header)
            .chain(rows.map(|row| row.iter().enumerate().map(cell).collect()))
            .collect()
    }

    /// The algorithm's lines, numbered.
    fn numbered(&self) -> impl Iterator<Item = String> {
        let width = self.listing.len().to_string().len();
        self.listing
            .iter()
            .zip(1..)
            .map(move |(line, number)| format!("{number:>width$}  {line}").trim_end().to_owned())
    }
}

fn csv(sheets: &[Sheet]) -> String {
    let cell = |cell: &Option<&Cell>| match cell {
        None => "…".to_owned(),
        Some(Cell {
            text: Some(text), ..
        }) => spreadsheet::text(text),
        Some(cell) => spreadsheet::value(&cell.shown),
    };
    let mut parts = Vec::new();
    for sheet in sheets {
        let skipped = sheet
            .columns
            .iter()
            .take_while(|column| column.role == Role::Place)
            .count();
        let heading = sheet
            .heading
            .iter()
            .filter(|_| !parts.is_empty())
            .map(|heading| vec![spreadsheet::text(heading)]);
        let names = sheet.columns[skipped..]
            .iter()
            .map(|column| spreadsheet::text(&column.name));
        let rows = sheet
            .rows
            .iter()
            .map(|row| row[skipped..].iter().map(cell).collect());
        let part = spreadsheet::csv(heading.chain([names.collect()]).chain(rows));
        parts.push(part);
    }
    let text = parts.join("\n");
    if text.is_ascii() {
        text
    } else {
        BYTE_ORDER_MARK.to_owned() + &text
    }
}
