//! A lesson's sentences with their values filled in: notes and `question` cells.

use std::rc::Rc;

use super::answer::{Answer, Datum};
use super::ask::{Ask, Choice, labels, named_choice};
use super::hash::short;
use super::model::{CellKind, Note, Question};
use super::template::Template;
use super::workbook::{Blocked, Workbook};
use crate::engine::{Location, StatementKind, StepKind, Value};
use crate::source::{Diagnostic, Fnv, Source};
use crate::timeline::{Run, Wait};

const WIDEST_VALUE: usize = 200;

/// Each `{expr}` takes its value from the first of the runs that has one.
pub fn fill(template: &Template, runs: &[&Run]) -> Result<String, Diagnostic> {
    template.fill(|expression| {
        let value = evaluate(expression, runs)?;
        let text = value
            .as_text()
            .filter(|text| text.len() <= 4 * WIDEST_VALUE);
        let text = text.unwrap_or_else(|| value.shown(WIDEST_VALUE));
        Ok(crate::source::printable(&text).into_owned())
    })
}

pub fn evaluate(expression: &Rc<Source>, runs: &[&Run]) -> Result<Value, Diagnostic> {
    let mut first_fault = None;
    for run in runs {
        match run.evaluate(expression) {
            Ok(value) => return Ok(value),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    let none = || expression.error(expression.line_span(1), "pas de valeur à montrer ici");
    Err(first_fault.unwrap_or_else(none))
}

/// The same run, one step earlier: a call or a return leaves the routine of its line.
pub fn one_step_back(run: &Run) -> Run {
    let mut earlier = run.clone();
    earlier.goto(run.position().saturating_sub(1)).wait();
    earlier
}

impl Workbook {
    /// The teacher's sentence for the step just made, unless one of its values is missing.
    pub fn note(&self, cell: usize, run: &mut Run) -> Option<String> {
        self.try_note(cell, run)?.ok()
    }

    pub(super) fn try_note(
        &self,
        cell: usize,
        run: &mut Run,
    ) -> Option<Result<String, Diagnostic>> {
        let script = self.script(cell).ok().filter(|it| !it.notes.is_empty())?;
        let step = run.last_step()?;
        let note_at = |at: &Location| {
            let is_there = |note: &&Note| at.source == script.source && note.line.number == at.line;
            script.notes.iter().find(is_there)
        };
        let assigns = run.program().statement_at(step.location.span) == StatementKind::Assignment;
        // A hidden procedure runs in one go, so its call is only seen once it is over.
        if matches!(step.kind, StepKind::Return { value: None, .. })
            && self.is_hidden(&step.location)
        {
            let call = one_step_back(run).calls().next()?;
            return Some(fill(&note_at(&call.from)?.text, &[run]));
        }
        let note = note_at(&step.location)?;
        match step.kind {
            // The note of `y ← f(x)` waits for y.
            StepKind::Call { .. } if assigns => None,
            StepKind::Statement => Some(fill(&note.text, &[run])),
            _ => Some(fill(&note.text, &[&one_step_back(run), run])),
        }
    }

    fn is_hidden(&self, at: &Location) -> bool {
        let mut scripts = self.lesson().cells.iter().filter_map(|cell| cell.script());
        scripts.any(|script| script.hidden && script.source == at.source)
    }

    /// A `question` cell, whose `{expr}` see what the earlier cells left.
    pub async fn question(&mut self, cell: usize) -> Result<Ask, Blocked> {
        let lesson = self.lesson().clone();
        let place = self.cell(cell)?.place.clone();
        let CellKind::Question(question) = &lesson.cells[cell].kind else {
            return Err(place.error("cette cellule n'est pas une question").into());
        };
        let state = match question.shows_values() {
            true => Some(self.still_run(cell).await?),
            false => None,
        };
        let setting = self.setting(cell, state.is_some());
        let ask = ask(question, state.as_ref().as_slice(), setting)?;
        if !ask.choices.is_empty() && !ask.choices.iter().any(|choice| choice.right) {
            let title = format!(
                "la réponse « {} » n'est pas l'un des choix",
                ask.answer.shown
            );
            return Err(place.error(title).into());
        }
        Ok(ask)
    }

    /// A run with no step, in the state that a cell starts from.
    async fn still_run(&mut self, cell: usize) -> Result<Run, Blocked> {
        let memory = self.memory(cell).await?;
        let program = self.context(cell).compile(&Rc::new(Source::new("", "")))?;
        Ok(Run::new(
            program,
            &*memory,
            self.cell_seed(cell),
            Vec::new(),
            self.host(),
        ))
    }
}

fn ask(question: &Question, runs: &[&Run], setting: Fnv) -> Result<Ask, Diagnostic> {
    let filled = |templates: &[Template]| -> Result<Vec<String>, Diagnostic> {
        templates
            .iter()
            .map(|template| fill(template, runs))
            .collect()
    };
    let (mut texts, answers) = (filled(&question.choices)?, filled(&question.answers)?);
    // Two choices may turn out to have the same value.
    let mut seen = std::collections::HashSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    let right: Vec<_> = answers
        .iter()
        .filter_map(|it| named_choice(&texts, it))
        .collect();
    let choices = labels(&texts).into_iter().zip(texts).enumerate();
    let choice = |(rank, (label, text))| Choice {
        label,
        text,
        right: right.contains(&rank),
    };
    Ok(Ask {
        id: question.id.clone(),
        visit: 1,
        step: 0,
        answer_step: 0,
        subject: None,
        setting: short(setting.then(question.prompt.written())),
        prompt: fill(&question.prompt, runs)?,
        choices: choices.map(choice).collect(),
        answer: Answer {
            shown: answers.join(" ou "),
            accepted: answers.iter().map(|it| Datum::written(it)).collect(),
            any_order: false,
        },
        explanation: question
            .explanation
            .as_ref()
            .map(|it| fill(it, runs))
            .transpose()?,
    })
}
