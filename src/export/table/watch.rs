//! Follows a run and notes its rows: one for each change, or for each pass at a line.

use std::rc::Rc;

use super::{Cell, Refusal, grid, one_line};
use crate::engine::{Location, Shape, Step, StepKind, Value, cut};
use crate::source::{Diagnostic, Source, grouped};
use crate::timeline::{Halt, Run};

const MAX_ROWS: usize = 10_000;
/// In characters; a longer value is cut.
const LONGEST_VALUE: usize = 200;

pub(super) fn too_large(limit: &str) -> Diagnostic {
    Diagnostic::error(format!("ce tableau dépasse la limite de {limit}"))
        .hint("vérifier que les boucles s'arrêtent, et prendre des données plus petites")
}

/// For the limits that a narrower table stays within.
pub(super) fn too_detailed(limit: &str) -> Diagnostic {
    too_large(limit).hint("ou choisir des colonnes avec --variables, ou une ligne avec --ligne")
}

/// Calls `each` after every step, from the first.
pub(super) async fn follow(
    run: &mut Run,
    mut each: impl FnMut(&Run, &Step) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    // A watched step copies the texts that it writes.
    const MAX_LETTERS: usize = 200_000_000;
    let mut letters = 0;
    run.rewind();
    while run.advance() == Halt::Arrived {
        let is_wanted = run.is_wanted().await;
        let step = run
            .last_step()
            .filter(|_| is_wanted)
            .ok_or(Refusal::Interrupted)?;
        letters += step
            .writes
            .iter()
            .filter_map(|write| write.value.letters())
            .map(<[char]>::len)
            .sum::<usize>();
        if letters > MAX_LETTERS {
            return Err(Refusal::Run(too_large(&format!(
                "{} caractères écrits",
                grouped(MAX_LETTERS as u64)
            ))));
        }
        each(run, &step)?;
    }
    Ok(())
}

pub(super) struct Watch {
    pub columns: Vec<Rc<Source>>,
    pub had_value: Vec<bool>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub step: u64,
    pub line: usize,
    pub test: Option<bool>,
    pub cells: Vec<Cell>,
}

/// A pass at the line that has begun; a call may keep it waiting.
struct Pass {
    depth: usize,
    test: Option<bool>,
    /// Where its latest statement starts.
    start: u32,
}

impl Watch {
    pub(super) fn new(columns: Vec<Rc<Source>>) -> Self {
        Self {
            had_value: vec![false; columns.len()],
            columns,
            rows: Vec::new(),
        }
    }

    fn cells(&mut self, run: &Run) -> Vec<Cell> {
        let cell = |(column, had_value): (&Rc<Source>, &mut bool)| {
            // A name that the text fills by index reads as an empty array before it has a value.
            let is_unborn = |value: &Value| {
                !*had_value
                    && value.cells().is_some_and(|array| {
                        matches!(array.shape(), Shape::Open | Shape::Dictionary) && array.is_empty()
                    })
            };
            let value = run.evaluate(column).ok().filter(|value| !is_unborn(value));
            *had_value |= value.is_some();
            value.as_ref().map(cell).unwrap_or_default()
        };
        self.columns
            .iter()
            .zip(&mut self.had_value)
            .map(cell)
            .collect()
    }

    fn push(&mut self, row: Row) -> Result<(), Refusal> {
        if self.rows.len() >= MAX_ROWS {
            return Err(Refusal::Run(too_detailed(&format!(
                "{} rangées",
                grouped(MAX_ROWS as u64)
            ))));
        }
        self.rows.push(row);
        Ok(())
    }

    pub(super) async fn changes(&mut self, run: &mut Run) -> Result<(), Refusal> {
        run.rewind();
        let language = run.language();
        // In a lesson, the earlier cells leave values behind.
        let mut last = self.cells(run);
        if last
            .iter()
            .any(|cell| !matches!(&*cell.shown, "" | "[]" | "{}"))
        {
            self.push(Row {
                step: 0,
                line: 0,
                test: None,
                cells: last.clone(),
            })?;
        }
        follow(run, |run, step| {
            if step.writes.is_empty() && matches!(step.kind, StepKind::Statement) {
                return Ok(());
            }
            let cells = self.cells(run);
            // A change may be in the part of a long value that is cut.
            let is_written = |column: &Rc<Source>| {
                step.writes
                    .iter()
                    .any(|write| language.key(&write.name) == language.key(column.text()))
            };
            let has_changed = |((new, old), column): ((&Cell, &Cell), _)| {
                !new.shown.is_empty()
                    && (new != old || (new.shown.ends_with('…') && is_written(column)))
            };
            let is_new = cells.iter().zip(&last).zip(&self.columns).any(has_changed);
            last = cells;
            match is_new {
                true => self.push(Row {
                    step: step.number,
                    line: step.location.line,
                    test: None,
                    cells: last.clone(),
                }),
                false => Ok(()),
            }
        })
        .await
    }

    /// A row holds the values once the whole line is done, its calls included.
    pub(super) async fn passes(
        &mut self,
        run: &mut Run,
        source: &Rc<Source>,
        line: usize,
    ) -> Result<(), Refusal> {
        let is_here = |at: &Location| at.line == line && Rc::ptr_eq(&at.source, source);
        let (mut open, mut depth, mut before) = (Vec::<Pass>::new(), 0, Vec::new());
        follow(run, |run, step| {
            if is_here(&step.location) {
                let earlier = open
                    .pop_if(|pass| pass.depth == depth)
                    .and_then(|pass| pass.test);
                open.push(Pass {
                    depth,
                    test: earlier.or(step.test),
                    start: step.location.span.start,
                });
            }
            depth = run.depth();
            let next = run.next_location().filter(is_here);
            let goes_on = |pass: &Pass| {
                next.as_ref()
                    .is_some_and(|next| !run.is_before_statement() || next.span.start > pass.start)
            };
            while let Some(pass) =
                open.pop_if(|pass| pass.depth > depth || (pass.depth == depth && !goes_on(pass)))
            {
                // After a return, the routine's variables are gone.
                let cells = if pass.depth > depth {
                    before.clone()
                } else {
                    self.cells(run)
                };
                self.push(Row {
                    step: step.number,
                    line,
                    test: pass.test,
                    cells,
                })?;
            }
            if next.is_some() && depth > 0 {
                before = self.cells(run);
            }
            Ok(())
        })
        .await?;
        if self.rows.is_empty() {
            let never = || {
                source.error(
                    source.line_span(line),
                    format!("l'exécution ne passe jamais par la ligne {line}"),
                )
            };
            return Err(Refusal::Run(run.error().cloned().unwrap_or_else(never)));
        }
        Ok(())
    }
}

pub(super) fn cell(value: &Value) -> Cell {
    let shown = one_line(&value.shown(LONGEST_VALUE));
    let text = value.letters().filter(|_| value.is_text()).map(|letters| {
        let start = letters.iter().take(LONGEST_VALUE + 1).collect();
        one_line(&cut(start, LONGEST_VALUE))
    });
    let rows = match shown.ends_with('…') {
        true => Vec::new(),
        false => grid::stacked(value),
    };
    Cell { shown, text, rows }
}
