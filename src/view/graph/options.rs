//! What a lesson adds to a graph: names, labels, marks, levels and places.

use crate::pseudocode::machine::Value;
use crate::source::Diagnostic;
use crate::view::scene::{Naming, Outcome, Scene, Subject, fault, misfit, title};
use crate::view::sequence::{Indices, Sequence, text_of};
use crate::view::{Edge, Expression, GraphSpec, Legend, Outline, Vertex};

/// How much of a list of vertices or edges is read.
const LONGEST_LIST: usize = 500;

pub struct Options {
    pub naming: Naming,
    labels: Option<Subject>,
    levels: Option<Subject>,
    pub current: Option<Value>,
    marked: Vec<Value>,
    highlighted: Vec<[Value; 2]>,
}

impl Options {
    pub fn read(scene: &Scene, spec: &GraphSpec) -> Result<Self, Diagnostic> {
        Ok(Self {
            naming: scene.naming(&spec.names)?,
            labels: scene.optional(spec.labels.as_ref())?,
            levels: scene.optional(spec.levels.as_ref())?,
            current: spec
                .current
                .as_ref()
                .map_or(Ok(None), |current| scene.index(current))?,
            marked: spec
                .marked
                .iter()
                .flat_map(|list| marked(scene, list))
                .collect(),
            highlighted: pairs(scene, &spec.edges)?,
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

    pub fn highlights(&self, edge: &Edge, vertices: &Indices) -> bool {
        let (from, to) = (vertices.key(edge.from), vertices.key(edge.to));
        let joins = |[x, y]: &[Value; 2], from, to| self.means(x, from) && self.means(y, to);
        let mut pairs = self.highlighted.iter();
        pairs.any(|pair| joins(pair, &from, &to) || (edge.mutual && joins(pair, &to, &from)))
    }
}

pub fn legend(spec: &GraphSpec) -> Legend {
    let words = |list: &[Expression]| list.iter().map(title).collect::<Vec<_>>().join(", ");
    Legend {
        labels: words(spec.labels.as_slice()),
        current: words(spec.current.as_slice()),
        marked: words(&spec.marked),
        edges: words(&spec.edges),
    }
}

/// One vertex, a list of them, or an array that says of each vertex whether it is marked.
fn marked(scene: &Scene, expression: &Expression) -> Vec<Value> {
    let Some(value) = scene.value(expression) else {
        return Vec::new();
    };
    let Some(list) = scene.sequence(&value).filter(|_| !value.is_text()) else {
        return vec![value];
    };
    let items: Vec<_> = list.items(LONGEST_LIST).collect();
    let is_flag = |item: &Value| matches!(item, Value::Boolean(_) | Value::Integer(0 | 1));
    // A list of vertices would not name 0 or 1 twice.
    let says_of_each = items.len() > 2 || matches!(items.first(), Some(Value::Boolean(_)));
    if !(says_of_each && items.iter().all(is_flag)) {
        return items;
    }
    let is_set = |key: &Value| {
        matches!(
            list.get(key),
            Some(Value::Boolean(true) | Value::Integer(1))
        )
    };
    list.indices
        .keys()
        .take(LONGEST_LIST)
        .filter(is_set)
        .collect()
}

/// Each expression is a pair or a list of pairs. What follows a pair, such as a weight, is ignored.
fn pairs(scene: &Scene, list: &[Expression]) -> Result<Vec<[Value; 2]>, Diagnostic> {
    let mut pairs = Vec::new();
    for expression in list {
        let Some(Subject { cells, .. }) = scene.subject(expression)? else {
            continue;
        };
        let ends = |pair: &Sequence| Some([pair.at(0)?, pair.at(1)?]);
        if cells.is_nested() {
            let inner = cells
                .indices
                .keys()
                .take(LONGEST_LIST)
                .filter_map(|key| cells.inner(&key));
            pairs.extend(inner.filter_map(|pair| ends(&pair)));
        } else if cells.len() <= 3 {
            pairs.extend(ends(&cells));
        } else if let Some(value) = scene.value(expression) {
            return Err(misfit(expression, &value, "des paires [x, y]"));
        }
    }
    Ok(pairs)
}

/// The teacher's places, stretched to fill a square. `None` until every vertex has its own.
pub fn positions(scene: &Scene, spec: &GraphSpec, order: usize) -> Outcome<Vec<(usize, usize)>> {
    let pairs = pairs(scene, &spec.positions)?;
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
