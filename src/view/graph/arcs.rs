//! The vertices and edges that a matrix holds, or lists of neighbours.

use super::lists;
use crate::engine::{Kind, Value};
use crate::source::Diagnostic;
use crate::view::matrix::{columns_of, rows_of};
use crate::view::scene::{Outcome, Scene, Subject, fault, title};
use crate::view::sequence::{Indices, text_of};
use crate::view::{Edge, Expression, Mark};

/// How many rows or columns are ever read.
pub const MOST_SCANNED: usize = 100;

pub struct Arcs {
    pub subject: Subject,
    pub vertices: Indices,
    pub are_lists: bool,
}

pub struct Arc {
    pub to: Value,
    pub weight: String,
    pub mark: Mark,
}

/// The indices of the vertices: those of the rows, and those that only appear as columns.
fn vertices(matrix: &Subject, expression: &Expression) -> Result<Indices, Diagnostic> {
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
    let is_named = rows.keys().take(1).any(|key| !key.is_number());
    let strange = (0..rows.len().min(MOST_SCANNED)).find(|at| is_fixed(*at) && length(*at) > 0);
    // A row of numbers under a name would have its columns drawn as vertices of their own.
    if let Some(at) = strange.filter(|_| is_named) {
        let (name, key) = (title(expression), rows.key(at));
        let row = matrix.cells.get(&key).map(|row| row.shown(24));
        let reason = format!(
            "cette vue attend les voisins de chaque sommet, mais {name}[{}] vaut {}",
            key.shown(24),
            row.unwrap_or_default()
        );
        return Err(fault(expression, reason));
    }
    match uneven.filter(|_| !matrix.cells.may_grow()) {
        None => Ok(rows.union(&columns)),
        Some(at) => {
            let (name, row) = (title(expression), text_of(&rows.key(at)));
            let reason = format!(
                "un graphe se lit dans une matrice carrée ou des listes de voisins, mais {name} a {} lignes et sa ligne {row} est de longueur {}",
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
    match (cell.kind(), cell.as_real()) {
        (Kind::Nothing, _) => None,
        (Kind::Boolean(truth), _) => truth.then(|| "1".to_owned()),
        (_, Some(number)) if number == 0.0 || number.is_infinite() => None,
        _ if cell.letters().is_some_and(<[char]>::is_empty) => None,
        _ => Some(text_of(&cell)),
    }
}

impl Arcs {
    pub fn read(scene: &Scene, expression: &Expression, were_lists: bool) -> Outcome<Self> {
        let Some(subject) = rows_of(scene, expression)? else {
            return Ok(None);
        };
        // Lists that are being filled may look like a matrix for a while.
        let listed = lists::vertices(&subject);
        let are_lists = listed.is_some() || (were_lists && subject.cells.may_grow());
        let vertices = match listed {
            Some(vertices) => vertices,
            None => vertices(&subject, expression)?,
        };
        Ok(Some(Self {
            subject,
            vertices,
            are_lists,
        }))
    }

    /// The arcs that leave a vertex, among the first `most` cells of its row.
    pub fn from(&self, vertex: &Value, most: usize) -> Vec<Arc> {
        if self.are_lists {
            return lists::arcs_from(&self.subject, vertex);
        }
        let Some(row) = self.subject.inner(vertex) else {
            return Vec::new();
        };
        let arc = |to: Value| {
            let (weight, mark) = (weight(row.cells.get(&to))?, row.touches.mark(&to));
            Some(Arc { to, weight, mark })
        };
        row.cells
            .indices
            .keys()
            .take(most)
            .filter_map(arc)
            .collect()
    }

    pub fn may_grow(&self) -> bool {
        self.are_lists || self.subject.cells.may_grow()
    }
}

/// Two opposite arcs of one weight make one mutual edge. Weights are kept unless they are all 1.
pub fn edges(arcs: &Arcs, vertices: &Indices) -> Vec<Edge> {
    let row = |from: Value| {
        let mut row = vec![None; vertices.len()];
        for arc in arcs.from(&from, MOST_SCANNED) {
            if let Some(to) = vertices.position(&arc.to) {
                row[to] = Some((arc.weight, arc.mark));
            }
        }
        row
    };
    let rows: Vec<_> = vertices.keys().map(row).collect();
    let arc = |from: usize, to: usize| Some(rows[from][to].as_ref()?.0.clone());
    let mark = |from: usize, to: usize| rows[from][to].as_ref().map_or(Mark::None, |it| it.1);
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
