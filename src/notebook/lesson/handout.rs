//! A lesson on paper: what there is to read, and each question beside the state that it asks about.

use std::rc::Rc;

use serde::Serialize;

use super::Session;
use crate::lesson::{Blocked, Cell, CellKind, Script};
use crate::notebook::desk::Desk;
use crate::notebook::quiz;
use crate::notebook::screen::{Output, Purpose, Question, State};
use crate::notebook::text::{Listing, Prose};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Handout {
    title: String,
    /// Its theme, level and duration.
    facts: Vec<String>,
    summary: Option<Prose>,
    aim: Option<Prose>,
    student: Option<String>,
    /// With their titles.
    cells: Vec<(Option<String>, Passage)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Passage {
    Text {
        text: Prose,
    },
    Code {
        code: Rc<Listing>,
        output: Output,
    },
    Algorithm {
        code: Rc<Listing>,
        predictions: Vec<Pose>,
    },
    Question {
        question: Question,
    },
    Exercise {
        statement: Prose,
        starter: Option<Rc<Listing>>,
        /// To leave blank for the answer.
        lines: usize,
    },
}

/// A run as it stands when a prediction is asked.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pose {
    /// The one about to run.
    line: Option<usize>,
    state: State,
    question: Question,
}

impl Session {
    /// Games are left out, and so is what cannot run until a value is typed.
    pub async fn handout(&mut self, desk: &mut Desk) -> Result<Handout, Blocked> {
        let lesson = self.lesson();
        let mut cells = Vec::new();
        let shown: Vec<_> = self.chapters.iter().map(|it| it.cell - 1).collect();
        for (at, cell) in shown.into_iter().map(|at| (at, &lesson.cells[at])) {
            let passage = match self.passage(desk, at, cell).await {
                Err(Blocked::NeedsInput { .. }) => cell.script().map(|script| Passage::Code {
                    code: self.listing(script.source.clone()),
                    output: Output::default(),
                }),
                passage => passage?,
            };
            cells.extend(passage.map(|passage| (cell.title.clone(), passage)));
        }
        let facts = [&lesson.theme, &lesson.level, &lesson.duration];
        Ok(Handout {
            title: lesson.title.clone(),
            facts: facts.into_iter().flatten().cloned().collect(),
            summary: lesson.summary.clone().map(Prose),
            aim: lesson.aim.clone().map(Prose),
            student: desk.student.name.clone(),
            cells,
        })
    }

    async fn passage(
        &mut self,
        desk: &mut Desk,
        at: usize,
        cell: &Cell,
    ) -> Result<Option<Passage>, Blocked> {
        const SPARE_LINES: usize = 2;
        Ok(Some(match &cell.kind {
            CellKind::Text(text) => Passage::Text {
                text: Prose(text.clone()),
            },
            CellKind::Code(script) => {
                let mut run = self.start(at).await?;
                run.finish().await;
                Passage::Code {
                    code: self.listing(script.source.clone()),
                    output: Output::of(run.output()),
                }
            }
            CellKind::Algo(script) => self.algorithm_on_paper(desk, at, script).await?,
            CellKind::Question(_) => Passage::Question {
                question: quiz::question(&self.workbook.question(at).await?, None),
            },
            CellKind::Exercise(exercise) => Passage::Exercise {
                statement: Prose(exercise.statement.clone()),
                starter: (exercise.starter.as_ref()).map(|it| self.listing(it.source.clone())),
                lines: exercise.solution.source.line_count() + SPARE_LINES,
            },
            CellKind::Game(_) => return Ok(None),
        }))
    }

    async fn algorithm_on_paper(
        &mut self,
        desk: &mut Desk,
        at: usize,
        script: &Script,
    ) -> Result<Passage, Blocked> {
        let mut predictions = Vec::new();
        if !desk.options.no_questions {
            let run = self.start(at).await?;
            let asks = self.workbook.predictions(at, &run).await;
            let mut stepper = self.stepper_on(desk, at, run, Purpose::Cell, None);
            for ask in asks {
                let (line, state) = stepper
                    .state_at(ask.step)
                    .await
                    .ok_or(Blocked::Interrupted)?;
                predictions.push(Pose {
                    line,
                    state,
                    question: quiz::question(&ask, None),
                });
            }
        }
        let code = self.listing(script.source.clone());
        Ok(Passage::Algorithm { code, predictions })
    }
}
