//! The view of a pattern that slides under a text.

use serde::Serialize;

use super::scene::{Outcome, Scene, Subject, misfit};
use super::{Cell, Expression, Mark, PatternSpec, Row, Window};
use crate::engine::{Step, Value};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pattern {
    /// A stretch of the text, under its indices. Its pointer is the pattern's position.
    pub text: Row,
    pub text_name: String,
    /// For each letter shown of the text, the letter of the pattern that lies under it.
    pub under: Vec<Option<Cell>>,
    /// For each of them, whether it belongs to an occurrence found.
    pub found: Vec<bool>,
    /// The letter in hand, and whether it agrees with the pattern's if the step compared them.
    pub current: Option<usize>,
    pub agrees: Option<bool>,
}

pub fn build(scene: &Scene, spec: &PatternSpec) -> Outcome<Pattern> {
    let (Some(pattern), Some(text)) = (scene.subject(&spec.pattern)?, scene.subject(&spec.text)?)
    else {
        return Ok(None);
    };
    let first = scene.run.program().first_index();
    let rank = |expression: &Expression| match scene.value(expression) {
        None => Ok(None),
        Some(value) => match value.as_integer() {
            Some(index) => Ok(Some(i128::from(index) - i128::from(first))),
            None => Err(misfit(expression, &value, "un indice")),
        },
    };
    // Before the search has a position, the pattern waits at the start.
    let start = rank(&spec.position)?.unwrap_or(0);
    let (length, size) = (text.cells.len(), pattern.cells.len() as i128);
    let given = spec.current.as_ref().map(rank).transpose()?.flatten();
    let letter = pattern.active().map(|at| at as i128).or(given);
    let letter = letter.filter(|at| (0..size).contains(at));
    let current = letter.and_then(|at| usize::try_from(start + at).ok());
    // A short pattern is followed as a whole, so that the text keeps still while it is compared.
    let followed = letter.filter(|_| size > Row::LONGEST as i128 / 4);
    let focus = (start + followed.unwrap_or(size / 2)).clamp(0, length as i128) as usize;
    let window = Window::around(focus, length, Row::LONGEST);
    let shown = window.range(length);
    let under = |at: usize| {
        usize::try_from(at as i128 - start)
            .ok()
            .filter(|at| *at < pattern.cells.len())
    };
    let starts = occurrences(scene, spec, first);
    let is_found = |at: usize| {
        starts
            .iter()
            .any(|start| (0..size).contains(&(at as i128 - start)))
    };
    let current = current.filter(|at| shown.contains(at));
    let agrees = current
        .filter(|_| compares(scene, &pattern))
        .and_then(|at| Some(text.cells.at(at)?.same_as(&pattern.cells.at(under(at)?)?)));
    let mut pointer = scene.pointer(&spec.position, &text.cells.indices)?;
    pointer.at = pointer
        .at
        .filter(|at| shown.contains(at))
        .map(|at| at - shown.start);
    let index = |at: usize| text.cells.indices.key(at).shown(24);
    Ok(Some(Pattern {
        text: Row {
            names: shown.clone().map(index).collect(),
            cells: shown.clone().map(|at| letter_at(&text, at)).collect(),
            window,
            pointers: vec![pointer],
        },
        text_name: scene.title(&spec.text),
        under: (shown
            .clone()
            .map(|at| Some(letter_at(&pattern, under(at)?))))
        .collect(),
        found: shown.clone().map(is_found).collect(),
        current: current.map(|at| at - shown.start),
        agrees,
    }))
}

/// A space stays a space, and a text that is merely handed to a call is not marked.
fn letter_at(subject: &Subject, at: usize) -> Cell {
    let mut cell = subject.cell(&subject.cells.indices.key(at));
    if let Some([letter]) = subject.cells.at(at).as_ref().and_then(Value::letters) {
        cell.text = if letter.is_whitespace() { ' ' } else { *letter }.to_string();
    }
    if subject.cells.value().is_text() && cell.mark == Mark::Written {
        cell.mark = Mark::None;
    }
    cell
}

fn occurrences(scene: &Scene, spec: &PatternSpec, first: i64) -> Vec<i128> {
    const MOST: usize = 500;
    let latest = |value: Value| match scene.sequence(&value) {
        Some(list) => (0..list.len())
            .rev()
            .take(MOST)
            .filter_map(|at| list.at(at))
            .collect(),
        None => vec![value],
    };
    let values = spec.found.iter().filter_map(|it| scene.value(it));
    let indices = values.flat_map(latest).filter_map(|it| it.as_integer());
    let ranks = indices.map(|index| i128::from(index) - i128::from(first));
    ranks.filter(|rank| *rank >= 0).collect()
}

/// Whether the last step was a test on a letter of the pattern. Where texts cannot change, a step
/// does not note which letter it reads, so its code tells.
fn compares(scene: &Scene, pattern: &Subject) -> bool {
    let test = scene.step.filter(|step| step.test.is_some());
    test.is_some_and(|Step { location, .. }| {
        let code = location.source.slice(location.span);
        pattern.active().is_some() || code.contains(&format!("{}[", pattern.name))
    })
}
