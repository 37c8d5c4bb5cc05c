//! Marks saved work again, against the lesson as it now is.

use std::collections::HashMap;
use std::rc::Rc;

use super::ask::{Ask, Reply};
use super::exercise::Verdict;
use super::model::{Cell, CellKind};
use super::results::{FirstAnswer, Results};
use super::workbook::{Blocked, Workbook};
use crate::source::Source;

/// Keeps what it has run for the last seed, which a whole class often shares.
pub struct Marker {
    workbook: Workbook,
    /// By cell.
    asks: HashMap<usize, Vec<Ask>>,
    /// Whether a code passes, by cell.
    passes: HashMap<(usize, String), bool>,
}

/// Items, by their rank from 0.
#[derive(Debug, Default)]
pub struct Regraded {
    /// Their outcome is no longer the same.
    pub changed: Vec<usize>,
    /// They keep their mark, since they are no longer the question that was put, or cannot be run.
    pub left: Vec<usize>,
}

impl Marker {
    pub fn new(workbook: &Workbook) -> Self {
        Self {
            workbook: workbook.reseeded(workbook.seed()),
            asks: HashMap::new(),
            passes: HashMap::new(),
        }
    }

    /// The lesson as a student with this seed has it.
    pub fn seeded(&mut self, seed: u64) -> &mut Workbook {
        if seed != self.workbook.seed() {
            *self = Self::new(&self.workbook.reseeded(seed));
        }
        &mut self.workbook
    }

    /// The cell of the exercise with this identity, from 0.
    pub fn cell_of(&self, id: &str) -> Option<usize> {
        let is_it = |cell: &Cell| matches!(&cell.kind, CellKind::Exercise(it) if it.id == id);
        self.workbook.lesson().cells.iter().position(is_it)
    }

    pub async fn verdict(
        &mut self,
        seed: u64,
        cell: usize,
        code: &Rc<Source>,
    ) -> Result<Verdict, Blocked> {
        self.seeded(seed).judge(cell, code).await
    }

    /// The results have been resumed on this lesson. None if the work is interrupted.
    pub async fn regrade(&mut self, results: &mut Results, runs_code: bool) -> Option<Regraded> {
        let mut regraded = Regraded::default();
        for (rank, item) in results.items.iter_mut().enumerate() {
            let Some(cell) = item.cell.map(|number| number - 1) else {
                continue;
            };
            let (before, mut is_settled) = (item.outcome(), true);
            for answer in &mut item.answers {
                let has_fixed_key = self.has_fixed_key(cell);
                let asks = self.asks(answer.seed, cell).await?;
                let is_it = |ask: &&Ask| ask.id == item.id && ask.visit == answer.visit;
                is_settled &= (asks.iter().find(is_it))
                    .is_some_and(|ask| answer.regrade(ask, has_fixed_key, results.lesson_changed));
            }
            if let Some(code) = item.work.code.as_ref().filter(|_| runs_code) {
                match self.passes(results.seed, cell, code).await {
                    Ok(passes) => item.work.solved = passes,
                    Err(Blocked::Interrupted) => return None,
                    Err(_) => is_settled = false,
                }
            }
            regraded
                .changed
                .extend((item.outcome() != before).then_some(rank));
            regraded.left.extend((!is_settled).then_some(rank));
        }
        Some(regraded)
    }

    /// Whether the teacher wrote the answer, and no run has a part in it.
    fn has_fixed_key(&self, cell: usize) -> bool {
        let kind = self.workbook.cell(cell).map(|cell| &cell.kind);
        matches!(kind, Ok(CellKind::Question(question)) if !question.shows_values())
    }

    async fn asks(&mut self, seed: u64, cell: usize) -> Option<&[Ask]> {
        self.seeded(seed);
        if !self.asks.contains_key(&cell) {
            let workbook = &mut self.workbook;
            let asks = match workbook.script(cell).is_ok() {
                true => workbook.all_predictions(cell).await,
                false => workbook.question(cell).await.map(|ask| vec![ask]),
            };
            if matches!(asks, Err(Blocked::Interrupted)) {
                return None;
            }
            self.asks.insert(cell, asks.unwrap_or_default());
        }
        self.asks.get(&cell).map(Vec::as_slice)
    }

    async fn passes(&mut self, seed: u64, cell: usize, code: &str) -> Result<bool, Blocked> {
        self.seeded(seed);
        let key = (cell, code.to_owned());
        if let Some(passes) = self.passes.get(&key) {
            return Ok(*passes);
        }
        let passes = self
            .verdict(seed, cell, &Source::new("", code).into())
            .await?
            .passed();
        self.passes.insert(key, passes);
        Ok(passes)
    }
}

impl FirstAnswer {
    /// Only a change of key changes a mark: a student who was shown other code, other data or
    /// another question answered that one. False if the mark has to stay for that reason.
    fn regrade(&mut self, ask: &Ask, has_fixed_key: bool, lesson_changed: bool) -> bool {
        let is_same_key = self.expected == ask.answer.shown;
        let is_same_question = match self.setting {
            Some(setting) => setting == ask.setting,
            None => has_fixed_key,
        };
        let reply = self.given.as_deref().map(|given| ask.judge(given));
        // A wording is often mended with its key; and version 1 does not tell what was shown.
        let has_the_benefit = has_fixed_key || self.setting.is_none() && lesson_changed;
        self.right = match reply {
            Some(Reply::Right) if is_same_question || is_same_key || has_the_benefit => true,
            Some(Reply::Wrong) | None if is_same_question => false,
            _ => return is_same_key,
        };
        self.expected.clone_from(&ask.answer.shown);
        true
    }
}
