//! The view of a dictionary: its keys, in their order, each with its value.

use super::scene::{Outcome, Scene, Subject, has_contents, misfit};
use super::sequence::{entries, text_of};
use super::{Expression, Pointer, Row, Window};
use crate::engine::{Shape, Value};

pub fn build(
    scene: &Scene,
    expression: &Expression,
    current: &Option<Expression>,
    focus: &mut usize,
) -> Outcome<Row> {
    let Some(value) = scene.value(expression).filter(has_contents) else {
        return Ok(None);
    };
    if !matches!(
        value.shape(),
        Some(Shape::Dictionary | Shape::Open | Shape::Record)
    ) {
        return Err(misfit(expression, &value, "un dictionnaire"));
    }
    let current = current
        .as_ref()
        .map(|it| (scene.title(it), scene.value(it)));
    Ok(scene
        .subject(expression)?
        .map(|it| listed(&it, current, focus)))
}

/// Past the first entries, only those in use are shown, after the others.
pub fn listed(
    subject: &Subject,
    current: Option<(String, Option<Value>)>,
    focus: &mut usize,
) -> Row {
    const MOST_LISTED: usize = 1000;
    let (dictionary, touches) = (subject.cells.value(), &subject.touches);
    let mut listed = entries(dictionary, MOST_LISTED);
    let mut seat = |key: &Value| {
        let value = dictionary.cells()?.get(key)?;
        let known = listed.iter().position(|(own, _)| own.same_as(key));
        known.or_else(|| {
            listed.push((key.clone(), value));
            Some(listed.len() - 1)
        })
    };
    let pointed = current.as_ref().and_then(|(_, key)| seat(key.as_ref()?));
    let touched = touches.last().and_then(<[_]>::first).and_then(seat);
    *focus = touched.or(pointed).unwrap_or(*focus);
    let mut window = Window::around(*focus, listed.len(), Row::LONGEST);
    let shown = window.range(listed.len());
    let length = dictionary.cells().map_or(0, |cells| cells.len());
    window.after += length.saturating_sub(listed.len());
    let pointer = |(name, key): (String, Option<Value>)| {
        let at = pointed.filter(|at| shown.contains(at));
        Pointer {
            name,
            // With a value and no place, it says that the key is absent.
            value: (key.filter(|_| at == pointed).as_ref().map(text_of)).unwrap_or_default(),
            at: at.map(|at| at - shown.start),
        }
    };
    let entries = &listed[shown.clone()];
    Row {
        names: entries.iter().map(|(key, _)| text_of(key)).collect(),
        cells: entries.iter().map(|(key, _)| subject.cell(key)).collect(),
        window,
        pointers: current.into_iter().map(pointer).collect(),
    }
}
