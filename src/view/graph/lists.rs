//! A graph given by the neighbours of each vertex: `{"A": ["B"]}`, `{"A": {"B": 3}}`,
//! `{"A": [("B", 3)]}` or `[[1], [0]]`.

use super::arcs::{Arc, MOST_SCANNED, weight};
use crate::engine::{Kind, Shape, Value};
use crate::view::scene::{Subject, has_contents};
use crate::view::sequence::{Indices, entries, text_of};

fn is_list(value: &Value) -> bool {
    matches!(value.shape(), Some(Shape::List | Shape::Tuple | Shape::Set))
}

/// The first rows, each with its vertex.
fn rows(graph: &Subject) -> Vec<(Value, Value)> {
    entries(graph.cells.value(), MOST_SCANNED + 1)
}

/// The arcs that leave a vertex.
pub fn arcs_from(graph: &Subject, from: &Value) -> Vec<Arc> {
    let (row, touches) = (graph.cells.get(from), graph.touches.inner(from));
    let is_keyed = row.as_ref().and_then(Value::shape) == Some(Shape::Dictionary);
    let arc = |(key, cell): (Value, Value)| {
        let mark = touches.mark(&key);
        let (to, weight) = match is_keyed {
            true => (key, weight(Some(cell))?),
            false => neighbour(graph, from, cell)?,
        };
        Some(Arc { to, weight, mark })
    };
    let cells = row.iter().flat_map(|row| entries(row, MOST_SCANNED + 1));
    cells.filter_map(arc).collect()
}

/// A vertex, or a vertex and a weight in either order. Nothing stands for no neighbour.
fn neighbour(graph: &Subject, from: &Value, cell: Value) -> Option<(Value, String)> {
    if !has_contents(&cell) || cell.letters().is_some_and(<[char]>::is_empty) {
        return None;
    }
    let is_vertex = from.cells().is_some() && graph.cells.get(&cell).is_some();
    Some(match &entries(&cell, 3)[..] {
        [(_, first), (_, second)] if !is_vertex => {
            let is_reversed = first.is_number() && !second.is_number();
            let (to, cost) = if is_reversed {
                (second, first)
            } else {
                (first, second)
            };
            (to.clone(), text_of(cost))
        }
        _ => (cell, "1".to_owned()),
    })
}

/// The vertices, if the value holds lists of neighbours rather than a matrix. One that is only ever
/// named as a neighbour counts in a dictionary.
pub fn vertices(graph: &Subject) -> Option<Indices> {
    let (rows, length) = (rows(graph), graph.cells.len());
    let is_keyed = graph.cells.value().shape() == Some(Shape::Dictionary);
    let is_row = |row: &Value| is_list(row) || (is_keyed && row.shape() == Some(Shape::Dictionary));
    let is_named = rows.iter().any(|(key, _)| !key.is_number());
    let is_matrix_row = |(_, row): &(Value, Value)| {
        let is_flat = entries(row, 1)
            .iter()
            .all(|(_, cell)| cell.cells().is_none());
        is_list(row)
            && row.shape() != Some(Shape::Set)
            && is_flat
            && row.cells().is_some_and(|it| it.len() == length)
    };
    if !rows.iter().all(|(_, row)| is_row(row)) || (!is_named && rows.iter().all(is_matrix_row)) {
        return None;
    }
    let mut keys: Vec<_> = rows.iter().map(|(key, _)| key.clone()).collect();
    for (from, _) in &rows {
        let arcs = arcs_from(graph, from);
        for (rank, Arc { to, .. }) in arcs.iter().enumerate() {
            // A row of a matrix would say 0 or 1 again.
            let is_flag = matches!(to.kind(), Kind::Integer(0 | 1));
            let is_repeated = is_flag && arcs[..rank].iter().any(|other| other.to.same_as(to));
            let is_alike =
                std::mem::discriminant(&to.kind()) == std::mem::discriminant(&from.kind());
            let is_known = graph.cells.get(to).is_some();
            if is_repeated || !is_alike || !(is_known || is_keyed || is_named) {
                return None;
            }
            if !is_known && keys.len() <= MOST_SCANNED && !keys.iter().any(|key| key.same_as(to)) {
                keys.push(to.clone());
            }
        }
    }
    Some(match is_keyed || is_named {
        true => Indices::Listed(keys),
        false => graph.cells.indices.clone(),
    })
}

/// Whether a value that no lesson describes can hardly be anything but such a graph.
pub fn is_plainly_a_graph(graph: &Subject) -> bool {
    let Some(vertices) = vertices(graph) else {
        return false;
    };
    let keys = vertices.keys().take(MOST_SCANNED);
    let lists: Vec<_> = keys.map(|from| (arcs_from(graph, &from), from)).collect();
    let arcs = || {
        lists
            .iter()
            .flat_map(|(arcs, from)| arcs.iter().map(move |arc| (from, &arc.to)))
    };
    let known = arcs()
        .filter(|(_, to)| graph.cells.get(to).is_some())
        .count();
    if matches!(vertices, Indices::Listed(_)) {
        return known > 0 && 2 * known >= arcs().count();
    }
    let is_mutual = |(from, to): (&Value, &Value)| {
        arcs_from(graph, to)
            .iter()
            .any(|back| back.to.same_as(from))
    };
    let is_ragged = lists
        .windows(2)
        .any(|pair| pair[0].0.len() != pair[1].0.len());
    known >= 3 && !arcs().any(|(from, to)| from.same_as(to)) && (is_ragged || arcs().all(is_mutual))
}
