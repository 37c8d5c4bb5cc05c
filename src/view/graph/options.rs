//! What a lesson adds to a graph: names, labels, marks, levels and places.

use crate::engine::{Kind, Shape, Value};
use crate::source::Diagnostic;
use crate::view::naming::Naming;
use crate::view::scene::{Outcome, Scene, Subject, fault, misfit};
use crate::view::sequence::{Indices, Sequence, entries, text_of};
use crate::view::{Edge, Expression, GraphSpec, Legend, Mark, Outline, Vertex};

/// How much of a list of vertices or edges is read.
const LONGEST_LIST: usize = 500;

pub struct Options {
    pub naming: Naming,
    labels: Option<Subject>,
    levels: Option<Subject>,
    pub current: Option<Value>,
    marked: Vec<Value>,
    highlighted: Vec<[Value; 2]>,
    /// The current vertex and the neighbour being looked at.
    examined: Option<[Value; 2]>,
    pub legend: Legend,
}

impl Options {
    pub fn read(scene: &Scene, spec: &GraphSpec) -> Result<Self, Diagnostic> {
        let vertex =
            |option: &Option<Expression>| option.as_ref().map_or(Ok(None), |it| scene.index(it));
        let (current, neighbour) = (vertex(&spec.current)?, vertex(&spec.neighbour)?);
        let lists: Vec<_> = spec
            .marked
            .iter()
            .map(|it| (it, marked(scene, it)))
            .collect();
        let in_use = || {
            lists
                .iter()
                .filter(|(_, list)| !list.is_empty())
                .map(|it| it.0)
        };
        // A loop's variable keeps its last value, so a neighbour counts only while steps use it.
        let is_used = |_: &Value| spec.neighbour.iter().any(|it| scene.uses(it));
        let neighbour = neighbour.filter(is_used);
        let examined = current.clone().zip(neighbour).map(Into::into);
        let mut highlighted = pairs(scene, &spec.edges)?;
        let mut edges = scene.meaning(!spec.edges.is_empty(), &spec.edges, "arêtes choisies");
        if spec.edges.is_empty() {
            highlighted.extend(examined.clone());
            edges = scene.meaning(examined.is_some(), &spec.neighbour, "vers le voisin");
        }
        Ok(Self {
            legend: Legend {
                labels: spec.labels.iter().map(|it| scene.title(it)).collect(),
                current: scene.meaning(current.is_some(), &spec.current, "en cours"),
                marked: scene.meaning(in_use().next().is_some(), in_use(), "marqués"),
                edges,
            },
            naming: scene.naming(&spec.names)?,
            labels: scene.optional(spec.labels.as_ref())?,
            levels: scene.optional(spec.levels.as_ref())?,
            marked: lists.into_iter().flat_map(|(_, list)| list).collect(),
            current,
            highlighted,
            examined,
        })
    }

    /// A vertex may be given by its index or by its name.
    fn means(&self, given: &Value, key: &Value) -> bool {
        given.same_as(key) || (given.is_text() && text_of(given) == self.naming.name(key))
    }

    pub fn vertex(&self, key: &Value) -> Vertex {
        let level = self
            .levels
            .as_ref()
            .and_then(|levels| levels.cells.get(key));
        Vertex {
            name: self.naming.name(key),
            label: self
                .labels
                .as_ref()
                .map(|labels| labels.cell(key))
                .unwrap_or_default(),
            level: level
                .and_then(|level| level.as_integer())
                .filter(|level| *level >= 0),
            current: self
                .current
                .as_ref()
                .is_some_and(|current| self.means(current, key)),
            marked: self.marked.iter().any(|marked| self.means(marked, key)),
        }
    }

    pub fn highlight(&self, edge: &mut Edge, vertices: &Indices) {
        let (from, to) = (vertices.key(edge.from), vertices.key(edge.to));
        let joins = |[x, y]: &[Value; 2], from, to| self.means(x, from) && self.means(y, to);
        let is_it = |pair| joins(pair, &from, &to) || (edge.mutual && joins(pair, &to, &from));
        edge.highlighted = self.highlighted.iter().any(is_it);
        if self.examined.iter().any(is_it) {
            edge.mark = edge.mark.max(Mark::Read);
        }
    }
}

/// One vertex, a list or a set of them, the keys of a dictionary, or an array that says of each
/// vertex whether it is marked.
fn marked(scene: &Scene, expression: &Expression) -> Vec<Value> {
    let Some(value) = scene.value(expression) else {
        return Vec::new();
    };
    let Some(list) = scene.sequence(&value).filter(|_| !value.is_text()) else {
        return vec![value];
    };
    let cells = entries(&value, LONGEST_LIST).into_iter();
    match value.shape() {
        Some(Shape::Set) => return cells.map(|(_, vertex)| vertex).collect(),
        Some(Shape::Dictionary) => {
            let set = cells.filter(|(_, cell)| cell.as_boolean() != Some(false));
            return set.map(|(vertex, _)| vertex).collect();
        }
        _ => {}
    }
    let items: Vec<_> = list.items(LONGEST_LIST).collect();
    let is_flag = |item: &Value| matches!(item.kind(), Kind::Boolean(_) | Kind::Integer(0 | 1));
    // A list of vertices would not name 0 or 1 twice.
    let says_of_each =
        items.len() > 2 || matches!(items.first().map(Value::kind), Some(Kind::Boolean(_)));
    if !(says_of_each && items.iter().all(is_flag)) {
        return items;
    }
    let is_set = |key: &Value| {
        matches!(
            list.get(key).as_ref().map(Value::kind),
            Some(Kind::Boolean(true) | Kind::Integer(1))
        )
    };
    list.indices
        .keys()
        .take(LONGEST_LIST)
        .filter(is_set)
        .collect()
}

fn ends(pair: &Sequence) -> Option<[Value; 2]> {
    Some([pair.at(0)?, pair.at(1)?])
}

/// Each expression is a pair, a list of pairs, or a dictionary that gives each vertex its parent.
/// What follows a pair, such as a weight, is ignored.
fn pairs(scene: &Scene, list: &[Expression]) -> Result<Vec<[Value; 2]>, Diagnostic> {
    let mut pairs = Vec::new();
    for expression in list {
        let Some(Subject { cells, .. }) = scene.subject(expression)? else {
            continue;
        };
        if cells.is_nested() {
            let inner = cells
                .indices
                .keys()
                .take(LONGEST_LIST)
                .filter_map(|key| cells.inner(&key));
            pairs.extend(inner.filter_map(|pair| ends(&pair)));
        } else if cells.value().shape() == Some(Shape::Dictionary) {
            let parents = entries(cells.value(), LONGEST_LIST).into_iter();
            pairs.extend(parents.map(|(vertex, parent)| [parent, vertex]));
        } else if cells.len() <= 3 {
            pairs.extend(ends(&cells));
        } else if let Some(value) = scene.value(expression) {
            return Err(misfit(expression, &value, "des paires [x, y]"));
        }
    }
    Ok(pairs)
}

/// The teacher's places, stretched to fill a square. `None` until every vertex has its own.
pub fn positions(
    scene: &Scene,
    spec: &GraphSpec,
    vertices: &Indices,
) -> Outcome<Vec<(usize, usize)>> {
    let (order, first) = (vertices.len(), scene.optional(spec.positions.first())?);
    let pairs = match first.filter(|it| it.cells.value().shape() == Some(Shape::Dictionary)) {
        Some(places) => {
            let places = vertices.keys().filter_map(|key| places.cells.inner(&key));
            places.filter_map(|pair| ends(&pair)).collect()
        }
        None => pairs(scene, &spec.positions)?,
    };
    let Some(first) = spec.positions.first().filter(|_| pairs.len() >= order) else {
        return Ok(None);
    };
    let number = |value: &Value| {
        let number = value.as_real().filter(|number| number.abs() < 1e12);
        number.ok_or_else(|| {
            fault(
                first,
                format!(
                    "une position est faite de deux nombres, pas de {}",
                    value.shown(24)
                ),
            )
        })
    };
    let axis = |axis: usize, sign: f64| -> Result<Vec<usize>, Diagnostic> {
        let values = pairs[..order]
            .iter()
            .map(|pair| Ok(sign * number(&pair[axis])?));
        let values = values.collect::<Result<Vec<_>, Diagnostic>>()?;
        let low = values.iter().copied().fold(f64::INFINITY, f64::min);
        let span = values
            .iter()
            .map(|value| value - low)
            .fold(f64::MIN_POSITIVE, f64::max);
        Ok(values
            .iter()
            .map(|value| ((value - low) / span * Outline::SIDE as f64) as usize)
            .collect())
    };
    let places: Vec<_> = axis(0, 1.0)?.into_iter().zip(axis(1, -1.0)?).collect();
    let is_own = |at: usize| !places[..at].contains(&places[at]);
    Ok((0..order).all(is_own).then_some(places))
}
