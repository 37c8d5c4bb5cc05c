//! Which cells of a lesson, or stages of a trace, are translated.

use std::rc::Rc;

use crate::engine::{Files, Part, Translation};
use crate::lesson::{CellKind, Workbook};
use crate::source::{Diagnostic, Source};
use crate::timeline::{Scenario, Stage};

/// Translates all that `run` runs, or one cell (from 0) after those that prepare it.
pub fn of_lesson(
    workbook: &Workbook,
    chosen: Option<usize>,
) -> Result<Translation, Vec<Diagnostic>> {
    let lesson = workbook.lesson();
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
    let mut parts = Vec::new();
    for (number, cell) in lesson.cells.iter().enumerate().take(last + 1) {
        let title = cell
            .title
            .as_ref()
            .map(|title| format!(" : {title}"))
            .unwrap_or_default();
        let mut heading = format!("Cellule {}{title}", number + 1);
        let (source, routines_only, inputs) = match &cell.kind {
            CellKind::Exercise(exercise) => {
                heading += " (solution de l'exercice)";
                (exercise.solution.source.clone(), true, None)
            }
            // A game leaves nothing behind, which one Python program cannot do.
            CellKind::Game(_) if number < last && chosen.is_none() => {
                heading += &format!(" (ce jeu se traduit à part, avec --cellule {})", number + 1);
                (Rc::new(Source::new("", "")), true, None)
            }
            CellKind::Game(_) if number < last => continue,
            CellKind::Code(script) | CellKind::Algo(script) | CellKind::Game(script) => {
                let is_played = chosen == Some(number) && matches!(cell.kind, CellKind::Game(_));
                (
                    script.source.clone(),
                    false,
                    script.inputs.clone().filter(|_| !is_played),
                )
            }
            _ => continue,
        };
        parts.push(Part {
            source,
            heading: Some(heading),
            inputs,
            routines_only,
            is_silent: chosen.is_some() && number < last,
        });
    }
    let files = &*workbook.host().files;
    (lesson.language).to_python(&parts, Some(lesson.first_index), files, &|_| false)
}

/// Translates the last stage, after those that prepare it.
pub fn of_scenario(scenario: &Scenario, files: &dyn Files) -> Result<Translation, Vec<Diagnostic>> {
    let count = scenario.stages.len();
    let part = |(stage, number): (&Stage, usize)| Part {
        source: stage.source.clone(),
        heading: (count > 1).then(|| format!("Partie {number}")),
        inputs: Some(stage.inputs.clone()).filter(|inputs| !inputs.is_empty()),
        routines_only: stage.routines_only,
        is_silent: number < count,
    };
    let parts: Vec<_> = scenario.stages.iter().zip(1..).map(part).collect();
    (scenario.language).to_python(&parts, scenario.first_index, files, &|_| false)
}

/// Translates a lone algorithm, which reads the keyboard.
pub fn of_algorithm(
    scenario: &Scenario,
    files: &dyn Files,
) -> Result<Translation, Vec<Diagnostic>> {
    let sources = scenario.stages.iter().map(|stage| stage.source.clone());
    let parts: Vec<_> = sources.map(Part::new).collect();
    (scenario.language).to_python(&parts, scenario.first_index, files, &|_| true)
}
