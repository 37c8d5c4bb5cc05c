//! The report for a spreadsheet.

use std::collections::BTreeMap;

use super::{Class, Paper, Report};
use crate::export::spreadsheet::{self, BYTE_ORDER_MARK};
use crate::lesson::{Outcome, name_key};

impl Report {
    /// A row for each student, with every lesson's columns side by side.
    pub fn csv(&self) -> String {
        let mut header = vec!["Élève".to_owned()];
        let mut rows: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for class in &self.classes {
            for paper in &class.papers {
                let name = &paper.results.student;
                let row = rows
                    .entry(name_key(name))
                    .or_insert_with(|| vec![spreadsheet::text(name)]);
                row.resize(header.len(), String::new());
                row.extend(cells(paper));
            }
            let prefix = match self.classes.len() {
                1 => String::new(),
                _ => format!("{} : ", class.title),
            };
            header.extend(headings(class).map(|it| spreadsheet::text(&format!("{prefix}{it}"))));
        }
        let width = header.len();
        let rows = rows.into_values().map(|mut row| {
            row.resize(width, String::new());
            row
        });
        BYTE_ORDER_MARK.to_owned() + &spreadsheet::csv(std::iter::once(header).chain(rows))
    }
}

fn headings(class: &Class) -> impl Iterator<Item = String> {
    let questions = class.questions().into_iter().zip(1..);
    let questions = questions.map(|((_, wording), number)| format!("Q{number} {wording}"));
    let totals = ["Justes", "Sur", "Essais", "Aides", "Graine", "Remarques"];
    questions.chain(totals.map(String::from))
}

/// Under [`headings`]. 1 and 0 can be summed, and `3/5` would become a date.
fn cells(paper: &Paper) -> impl Iterator<Item = String> {
    let results = &paper.results;
    let marks = results.asked().map(|item| match item.outcome() {
        Outcome::Right => "1",
        Outcome::Wrong | Outcome::Skipped => "0",
        Outcome::Untouched => "",
    });
    let works = || results.items.iter().map(|item| &item.work);
    let attempts = works().map(|it| it.attempts).fold(0, u64::saturating_add);
    let hints = works().map(|it| it.hints).fold(0, usize::saturating_add);
    marks.map(String::from).chain([
        results.score().to_string(),
        results.asked().count().to_string(),
        attempts.to_string(),
        hints.to_string(),
        results.seed.to_string(),
        spreadsheet::text(&paper.remarks().join(", ")),
    ])
}
