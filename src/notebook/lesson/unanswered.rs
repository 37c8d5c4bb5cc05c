//! A cell starts from the end of the earlier ones, so it may show what one of them asks to predict.

use super::Session;
use crate::lesson::CellKind;
use crate::notebook::desk::Desk;
use crate::notebook::screen::{Message, warn};

impl Session {
    /// The first cell before this one with a prediction that awaits its answer.
    async fn unanswered_cell(&mut self, desk: &Desk) -> Option<usize> {
        if desk.options.no_questions {
            return None;
        }
        for cell in 0..self.at {
            if self.awaits_answer(cell).await {
                return Some(cell);
            }
        }
        None
    }

    /// For `voir` in a cell that opens without a warning.
    pub(super) async fn keep_predictions_secret(&mut self, desk: &Desk) -> Result<(), Message> {
        self.unanswered_cell(desk).await.map_or(Ok(()), |cell| {
            Err(warn(format!(
                "Il reste une question sans réponse dans la cellule {}.",
                cell + 1
            )))
        })
    }

    /// Only a run knows: a prediction may be asked at each visit, or never with these draws.
    async fn awaits_answer(&mut self, cell: usize) -> bool {
        let lesson = self.lesson();
        let script = lesson.cells.get(cell).and_then(|cell| cell.script());
        if script.is_none_or(|it| it.predictions.is_empty()) || self.settled.contains(&cell) {
            return false;
        }
        let Ok(run) = self.start(cell).await else {
            return false;
        };
        let mut gate = self.workbook.gate(cell, &run);
        let awaits = gate
            .next(&run, u64::MAX, &|ask| self.logbook.is_answered(ask))
            .await
            .is_some();
        if !awaits {
            self.settled.insert(cell);
        }
        awaits
    }

    /// That cell, if this one shows values and the student has not been warned.
    pub(super) async fn spoiled_cell(&mut self, desk: &Desk) -> Option<usize> {
        let shows_values = match &self.lesson().cells.get(self.at)?.kind {
            CellKind::Code(_) | CellKind::Algo(_) => true,
            CellKind::Question(question) => question.shows_values(),
            _ => false,
        };
        if !shows_values || self.looks_ahead {
            return None;
        }
        self.unanswered_cell(desk).await
    }
}
