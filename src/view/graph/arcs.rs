//! The vertices and edges that a matrix holds.

use crate::pseudocode::machine::Value;
use crate::source::Diagnostic;
use crate::view::matrix::columns_of;
use crate::view::scene::{Subject, fault, title};
use crate::view::sequence::{Indices, text_of};
use crate::view::{Edge, Expression};

/// How many rows or columns are ever read.
pub const MOST_SCANNED: usize = 100;

/// The indices of the vertices: those of the rows, and those that only appear as columns.
pub fn vertices(matrix: &Subject, expression: &Expression) -> Result<Indices, Diagnostic> {
    let rows = matrix.cells.indices.clone();
    let columns = columns_of(matrix, 0..rows.len().min(MOST_SCANNED));
    let is_fixed = |at: usize| {
        matrix
            .cells
            .inner(&rows.key(at))
            .is_some_and(|row| !row.may_grow())
    };
    let length = |at: usize| matrix.cells.inner(&rows.key(at)).map_or(0, |row| row.len());
    let uneven =
        (0..rows.len().min(MOST_SCANNED)).find(|at| is_fixed(*at) && length(*at) != rows.len());
    match uneven.filter(|_| !matrix.cells.may_grow()) {
        None => Ok(rows.union(&columns)),
        Some(at) => {
            let (name, row) = (title(expression), text_of(&rows.key(at)));
            let reason = format!(
                "un graphe se lit dans une matrice carrée, mais {name} a {} lignes et sa ligne {row} est de longueur {}",
                rows.len(),
                length(at)
            );
            Err(fault(expression, reason))
        }
    }
}

/// The weight of the arc in a cell. Zero, false and infinity mean that there is none.
pub fn weight(cell: Option<Value>) -> Option<String> {
    let cell = cell?;
    match (&cell, cell.as_real()) {
        (Value::Boolean(truth), _) => truth.then(|| "1".to_owned()),
        (_, Some(number)) if number == 0.0 || number.is_infinite() => None,
        _ if cell.letters().is_some_and(<[char]>::is_empty) => None,
        _ => Some(text_of(&cell)),
    }
}

/// Two opposite arcs of one weight make one mutual edge. Weights are kept unless they are all 1.
pub fn edges(matrix: &Subject, vertices: &Indices) -> Vec<Edge> {
    let rows: Vec<_> = vertices.keys().map(|key| matrix.inner(&key)).collect();
    let arc = |from: usize, to: usize| weight(rows[from].as_ref()?.cells.get(&vertices.key(to)));
    let mark = |from: usize, to: usize| {
        let row = rows[from].as_ref();
        row.map(|row| row.touches.mark(&vertices.key(to)))
            .unwrap_or_default()
    };
    let pairs = (0..rows.len()).flat_map(|from| (0..rows.len()).map(move |to| (from, to)));
    let edge = |(from, to)| {
        let weight = arc(from, to)?;
        let mutual = arc(to, from).as_ref() == Some(&weight);
        (!mutual || from <= to).then(|| Edge {
            from,
            to,
            mutual,
            weight,
            highlighted: false,
            mark: mark(from, to).max(if mutual {
                mark(to, from)
            } else {
                mark(from, to)
            }),
        })
    };
    let mut edges: Vec<_> = pairs.filter_map(edge).collect();
    if edges.iter().all(|edge| edge.weight == "1") {
        edges.iter_mut().for_each(|edge| edge.weight.clear());
    }
    edges
}
