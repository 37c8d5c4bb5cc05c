//! Which cells of a lesson, or stages of a trace, are translated.

use std::rc::Rc;

use super::{Part, Translation, translate};
use crate::lesson::{CellKind, Notebook};
use crate::pseudocode::compile::{Context, compile};
use crate::pseudocode::machine::Files;
use crate::source::{Diagnostic, Source};
use crate::timeline::Scenario;

/// Translates all that `run` runs, or one cell (from 0) after those that prepare it.
pub fn of_lesson(
    notebook: &Notebook,
    chosen: Option<usize>,
) -> Result<Translation, Vec<Diagnostic>> {
    let lesson = notebook.lesson();
    let last = chosen.or_else(|| lesson.cells.iter().rposition(|cell| cell.runs_unattended()));
    let last = last.or_else(|| {
        lesson
            .cells
            .iter()
            .rposition(|cell| cell.script().is_some())
    });
    let last = last.ok_or_else(|| {
        vec![Diagnostic::error(
            "cette leçon n'a pas d'algorithme à traduire",
        )]
    })?;
    let mut sequence = Sequence::new(Some(lesson.first_index));
    for (number, cell) in lesson.cells.iter().enumerate().take(last + 1) {
        let title = cell
            .title
            .as_ref()
            .map(|title| format!(" : {title}"))
            .unwrap_or_default();
        let mut heading = format!("Cellule {}{title}", number + 1);
        let part = match &cell.kind {
            CellKind::Exercise(exercise) => {
                heading += " (solution de l'exercice)";
                sequence.add(&exercise.solution.source, true)?
            }
            // A game leaves nothing behind, which one Python program cannot do.
            CellKind::Game(_) if number < last && chosen.is_none() => {
                heading += &format!(" (ce jeu se traduit à part, avec --cellule {})", number + 1);
                sequence.add(&Source::new("", "").into(), true)?
            }
            CellKind::Game(_) if number < last => continue,
            CellKind::Code(script) | CellKind::Algo(script) | CellKind::Game(script) => {
                let is_played = chosen == Some(number) && matches!(cell.kind, CellKind::Game(_));
                let part = sequence.add(&script.source, false)?;
                part.inputs = script.inputs.clone().filter(|_| !is_played);
                part
            }
            _ => continue,
        };
        part.heading = Some(heading);
        part.is_silent = chosen.is_some() && number < last;
    }
    translate(&sequence.parts, &*notebook.host().files, &|_| false)
}

/// Translates the last stage, after those that prepare it.
pub fn of_scenario(scenario: &Scenario, files: &dyn Files) -> Result<Translation, Vec<Diagnostic>> {
    let mut sequence = Sequence::new(scenario.first_index);
    let count = scenario.stages.len();
    for (stage, number) in scenario.stages.iter().zip(1..) {
        let part = sequence.add(&stage.source, stage.routines_only)?;
        part.heading = (count > 1).then(|| format!("Partie {number}"));
        part.inputs = Some(stage.inputs.clone()).filter(|inputs| !inputs.is_empty());
        part.is_silent = number < count;
    }
    translate(&sequence.parts, files, &|_| false)
}

struct Sequence {
    context: Context,
    parts: Vec<Part>,
}

impl Sequence {
    fn new(first_index: Option<i64>) -> Self {
        Self {
            context: Context::new(first_index),
            parts: Vec::new(),
        }
    }

    fn add(
        &mut self,
        source: &Rc<Source>,
        routines_only: bool,
    ) -> Result<&mut Part, Vec<Diagnostic>> {
        let program = compile(source, &self.context)?;
        self.context = if routines_only {
            self.context.with_routines_of(&program)
        } else {
            program.context().clone()
        };
        Ok(self.parts.push_mut(Part {
            routines_only,
            ..Part::new(program)
        }))
    }
}
