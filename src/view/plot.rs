//! The view of a table as points in the plane, each with its class.

use serde::Serialize;

use super::scene::{Outcome, Scene, Subject, fault, title};
use super::sequence::{entries, text_of};
use super::{Legend, Mark, PlotSpec};
use crate::engine::{Kind, Value};
use crate::source::{Diagnostic, fold};

const MOST_DOTS: usize = 400;
const MOST_MARKED: usize = 50;
const MOST_CLASSES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plot {
    pub dots: Vec<Dot>,
    /// In alphabetical order. Past the first few, classes are not told apart.
    pub classes: Vec<String>,
    pub target: Option<[f64; 2]>,
    pub axes: [Axis; 2],
    /// Its `labels` are the words for the target.
    pub legend: Legend,
    pub left_out: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dot {
    pub at: [f64; 2],
    pub class: Option<usize>,
    pub marked: bool,
    pub current: bool,
}

/// `low` is less than `high`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Axis {
    pub name: String,
    pub low: f64,
    pub high: f64,
    /// Both, as they are written.
    pub ends: [String; 2],
}

impl Axis {
    /// From 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }
}

/// The keys of a row's coordinates and class.
struct Columns {
    coordinates: [Value; 2],
    class: Option<Value>,
}

/// A data file gives its numbers as texts.
fn number(value: &Value) -> Option<f64> {
    let written = || value.as_text()?.trim().replace(',', ".").parse().ok();
    let number: f64 = value.as_real().or_else(written)?;
    (number.abs() < 1e100).then_some(number)
}

fn written(number: f64) -> String {
    match number.abs() {
        0.01..1e7 | 0.0 => ((number * 100.0).round() / 100.0).to_string(),
        _ => format!("{number:.1e}"),
    }
}

impl Columns {
    fn of(row: &Value, spec: &PlotSpec) -> Result<Self, Diagnostic> {
        let cells = entries(row, 100);
        let refusal = |wanted: String| {
            let (name, row) = (title(&spec.rows), row.shown(40));
            let reason = format!("cette vue attend {wanted}, mais {name} contient {row}");
            fault(&spec.rows, reason)
        };
        let named = |name: &String| {
            let found = cells.iter().position(|(key, _)| match key.kind() {
                Kind::Field(field) => fold(field) == fold(name),
                _ => key.printed() == *name,
            });
            found.ok_or_else(|| refusal(format!("des points qui ont « {name} »")))
        };
        let mut ranks = [None; 3];
        for (rank, name) in ranks.iter_mut().zip(&spec.columns) {
            *rank = name.as_ref().map(named).transpose()?;
        }
        for axis in 0..3 {
            let suits = |at: &usize| number(&cells[*at].1).is_some() == (axis < 2);
            let mut free = (0..cells.len()).filter(|at| !ranks.contains(&Some(*at)));
            ranks[axis] = ranks[axis].or(free.find(suits));
        }
        let [x, y, class] = ranks.map(|rank| rank.map(|at| cells[at].0.clone()));
        let coordinates = x.zip(y).map(Into::into);
        let coordinates =
            coordinates.ok_or_else(|| refusal("des points faits de deux nombres".into()))?;
        Ok(Self { coordinates, class })
    }

    fn place(&self, row: &Value) -> Option<[f64; 2]> {
        let [x, y] = self
            .coordinates
            .each_ref()
            .map(|key| number(&row.cells()?.get(key)?));
        Some([x?, y?])
    }

    fn class(&self, row: &Value) -> Option<String> {
        Some(text_of(&row.cells()?.get(self.class.as_ref()?)?))
    }

    /// The row that a value stands for: its index, a pair that holds it, or the row itself.
    fn row(&self, table: &Subject, given: &Value) -> Option<Value> {
        if given.cells().is_none() {
            return table.cells.get(given);
        }
        let parts: Vec<_> = entries(given, 4)
            .into_iter()
            .map(|(_, part)| part)
            .collect();
        let inner = parts.iter().find(|part| self.place(part).is_some());
        // A distance and an index have the look of a point, but are not one of the table's.
        let is_row = || table.cells.items(MOST_DOTS).any(|row| row.same_as(given));
        let index = parts.last().filter(|_| parts.len() == 2 && !is_row());
        let indexed = index.and_then(|index| table.cells.get(index));
        inner.cloned().or(indexed).or_else(|| Some(given.clone()))
    }
}

pub fn build(scene: &Scene, spec: &PlotSpec) -> Outcome<Plot> {
    let Some(table) = scene.subject(&spec.rows)? else {
        return Ok(None);
    };
    let Some(first) = table.cells.items(MOST_DOTS).next() else {
        return Ok(None);
    };
    let columns = Columns::of(&first, spec)?;
    let point = |row: &Value| Some((columns.place(row)?, columns.class(row)));
    let meant = |given: &Value| point(&columns.row(&table, given)?);
    let lists = spec.marked.iter().filter_map(|it| scene.value(it));
    let marked: Vec<_> = lists
        .flat_map(|list| entries(&list, MOST_MARKED))
        .filter_map(|(_, given)| meant(&given))
        .collect();
    let read = || {
        let key = table.touches.last()?.first()?;
        point(
            &table
                .cells
                .get(key)
                .filter(|_| table.touches.mark(key) == Mark::Read)?,
        )
    };
    let current = match &spec.current {
        Some(current) => scene.value(current).and_then(|it| meant(&it)),
        None => read().filter(|_| marked.is_empty()),
    };
    let length = table.cells.len();
    let spread = (0..length).step_by(length.div_ceil(MOST_DOTS));
    let mut points: Vec<_> = spread
        .filter_map(|at| point(&table.cells.at(at)?))
        .collect();
    for chosen in marked.iter().chain(&current) {
        if !points.contains(chosen) {
            points.push(chosen.clone());
        }
    }
    let mut classes: Vec<_> = points.iter().filter_map(|it| it.1.clone()).collect();
    classes.sort();
    classes.dedup();
    classes.truncate(MOST_CLASSES);
    let target = scene.given(&spec.target).and_then(|target| {
        let numbers = entries(&target, 100).into_iter();
        let mut numbers = numbers.filter_map(|(_, cell)| number(&cell));
        columns
            .place(&target)
            .or_else(|| Some([numbers.next()?, numbers.next()?]))
    });
    // Of two equal rows, only as many are marked as were named.
    let mut waiting = marked.clone();
    let dot = |point: &([f64; 2], Option<String>)| {
        let named = waiting.iter().position(|it| it == point);
        Dot {
            at: point.0,
            class: classes.iter().position(|it| Some(it) == point.1.as_ref()),
            marked: named.map(|at| waiting.swap_remove(at)).is_some(),
            current: current.as_ref() == Some(point),
        }
    };
    let dots: Vec<_> = points.iter().map(dot).collect();
    let axis = |axis: usize| {
        let values = || {
            dots.iter()
                .map(|dot| dot.at)
                .chain(target)
                .map(|at| at[axis])
        };
        let low = values().reduce(f64::min).unwrap_or(0.0);
        let high = values().reduce(f64::max).unwrap_or(0.0);
        let margin = if low < high { 0.0 } else { low.abs().max(1.0) };
        let key = &columns.coordinates[axis];
        Axis {
            name: if key.is_number() {
                ["x", "y"][axis].into()
            } else {
                text_of(key)
            },
            low: low - margin,
            high: high + margin,
            ends: [low - margin, high + margin].map(written),
        }
    };
    let legend = Legend {
        labels: scene.meaning(target.is_some(), &spec.target, "point cherché"),
        current: scene.meaning(current.is_some(), &spec.current, "point en cours"),
        marked: scene.meaning(!marked.is_empty(), &spec.marked, "points marqués"),
        edges: String::new(),
    };
    Ok(Some(Plot {
        axes: [axis(0), axis(1)],
        left_out: length.saturating_sub(dots.len()),
        dots,
        classes,
        target,
        legend,
    }))
}
