//! The lesson seen whole: its plan, and the page that closes it.

use super::Session;
use crate::lesson::{Cell, CellKind, Item, ItemKind, Outcome};
use crate::notebook::Opened;
use crate::notebook::desk::Desk;
use crate::notebook::screen::{Bearings, Chapter, Progress, Score, Standing};
use crate::notebook::text::{Style, inline};

impl Session {
    pub fn bearings(&self) -> Bearings {
        let (lesson, results) = (self.workbook.lesson(), &self.logbook.results);
        let mut outline = self.chapters.clone();
        for item in &results.items {
            let standing = match item.outcome() {
                Outcome::Untouched => Standing::ToDo,
                Outcome::Right => Standing::Right,
                Outcome::Wrong | Outcome::Skipped => Standing::ToReview,
            };
            if let Ok(at) = outline.binary_search_by_key(&item.cell, |it| Some(it.cell)) {
                outline[at].standing = outline[at].standing.max(Some(standing));
            }
        }
        let (done, total) = results.progress();
        Bearings {
            name: self.logbook.opened.name.clone(),
            title: lesson.title.clone(),
            cell: self.cell(),
            cells: lesson.cells.len(),
            outline,
            progress: Progress { done, total },
            saved: self.logbook.place.clone(),
            is_preview: self.logbook.is_preview,
        }
    }

    pub(super) fn score(&self, desk: &Desk) -> Score {
        let results = &self.logbook.results;
        let asked = || results.asked();
        let with = |outcome| move |item: &&Item| item.outcome() == outcome;
        let tally = |are_exercises| {
            let own = || asked().filter(|item| (item.kind == ItemKind::Exercise) == are_exercises);
            Progress {
                done: own().filter(with(Outcome::Right)).count(),
                total: own().count(),
            }
        };
        let untouched = asked().filter(with(Outcome::Untouched));
        let mut left: Vec<_> = untouched.filter_map(|item| item.cell).collect();
        left.dedup();
        Score {
            questions: tally(false),
            exercises: tally(true),
            left,
            is_unsigned: desk.student.name.is_none() && results.progress().0 > 0,
            has_menu: self.from_menu,
        }
    }
}

/// The cells that are shown.
pub fn chapters(opened: &Opened) -> Vec<Chapter> {
    let is_shown = |(cell, number): &(&Cell, usize)| match opened.only_cell {
        Some(only) => only + 1 == *number,
        None => !matches!(&cell.kind, CellKind::Code(script) if script.hidden),
    };
    let shown = opened.lesson.cells.iter().zip(1..).filter(is_shown);
    shown.map(|(cell, number)| chapter(cell, number)).collect()
}

fn chapter(cell: &Cell, number: usize) -> Chapter {
    let first_line = |text: &str| {
        let mut lines = text.lines().map(str::trim);
        lines
            .find(|it| !it.is_empty())
            .unwrap_or_default()
            .to_owned()
    };
    let prose =
        |text: &str| inline(Style::Plain, first_line(text).trim_start_matches('#')).to_string();
    let (kind, start) = match &cell.kind {
        CellKind::Text(text) => ("texte", prose(text)),
        CellKind::Code(script) => ("code", first_line(script.source.text())),
        CellKind::Algo(script) => ("pas à pas", first_line(script.source.text())),
        CellKind::Question(question) => ("question", prose(&question.prompt.without_values())),
        CellKind::Exercise(exercise) => ("exercice", prose(&exercise.statement)),
        CellKind::Game(_) => ("jeu", String::new()),
    };
    Chapter {
        cell: number,
        kind,
        title: cell.title.as_deref().unwrap_or(&start).into(),
        standing: None,
    }
}
