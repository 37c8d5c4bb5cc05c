//! An exercise on the screen: its statement, and the student's code.

use super::chrome::{self, footer, rule};
use super::code::Listing;
use super::text::{Line, Style};
use super::{Size, markdown};
use crate::notebook::command::Verb;
use crate::notebook::screen::{Exercise, Marks, Screen};

/// With the hints given so far.
pub fn statement(exercise: &Exercise, width: usize) -> Vec<Line> {
    let hints = (exercise.hints.iter().zip(1..))
        .map(|(hint, number)| format!("\n\n**Indice {number} :** {}", hint.0));
    let text = exercise.statement.0.trim_end().to_owned() + &hints.collect::<String>();
    markdown::render(&text, width)
}

pub fn label(exercise: &Exercise) -> Line {
    if exercise.is_solved {
        Line::styled(Style::Right, "exercice réussi")
    } else {
        Line::styled(Style::Strong, "exercice")
    }
}

pub fn keys(screen: &Screen, exercise: &Exercise, width: usize) -> Line {
    let (is_solved, can) = (exercise.is_solved, |verb| screen.actions.contains(&verb));
    let is_untested = exercise.verdict.is_none();
    let offers = [
        (is_solved, ("Entrée", "continuer")),
        (is_solved, ("taper", "une autre version")),
        (!is_solved, ("Entrée", "écrire")),
        (!is_solved && can(Verb::Line), ("ligne N", "")),
        (!is_solved, ("modifier", "")),
        (!is_solved && is_untested && can(Verb::Test), ("tester", "")),
        (can(Verb::Trial), ("essai", "pas à pas")),
        (!is_solved && can(Verb::Hint), ("indice", "")),
        (can(Verb::Solution), ("solution", "")),
        (!is_solved, ("passer", "")),
        (true, ("aide", "")),
    ];
    let keys = offers
        .into_iter()
        .filter_map(|(is_useful, key)| is_useful.then_some(key));
    footer(&keys.collect::<Vec<_>>(), width)
}

/// The statement comes first; under a verdict or a hint, it gives way to the code.
pub fn rows(exercise: &Exercise, has_message: bool, Size { width, height }: Size) -> Vec<Line> {
    const LEAST_ROWS: usize = 4;
    let mut code = Listing::new(&exercise.code).all_rows(&Marks::default(), width);
    if code.is_empty() {
        code.push(Line::styled(Style::Dim, "  (à écrire)"));
    }
    let (statement, for_code) = match has_message {
        true => (markdown::render(&exercise.statement.0, width), code.len()),
        false => (statement(exercise, width), code.len().min(LEAST_ROWS)),
    };
    let for_statement = height.saturating_sub(for_code + 1).max(2);
    let mut rows = chrome::shortened(statement, for_statement, "énoncé");
    rows.push(rule(
        &Line::styled(Style::Dim, "ton code"),
        &Line::new(),
        width,
    ));
    rows.extend(chrome::shortened(
        code,
        height.saturating_sub(rows.len()),
        "code",
    ));
    rows
}
