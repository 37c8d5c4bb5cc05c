//! The view of a graph.
//!
//! The graph is laid out from what it will be when the run ends, so that it keeps still while an
//! algorithm adds its edges, labels its vertices or sorts them into layers.

mod arcs;
mod lists;
mod options;

use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use self::arcs::{Arc, Arcs, MOST_SCANNED};
pub use self::lists::is_plainly_a_graph;
use self::options::Options;
use super::picture::weighted;
use super::scene::{Outcome, Scene};
use super::sequence::Indices;
use super::{Edge, Figure, Graph, GraphSpec, Neighbours, Outline, Vertex, Window};

const MOST_VERTICES: usize = 40;
const MOST_EDGES: usize = 100;

/// What one graph view remembers from step to step.
#[derive(Default)]
pub struct Memory {
    foreseen: Option<Shape>,
    shape: Option<Shape>,
    /// When the run ends, the graph is given by lists of neighbours.
    ends_as_lists: bool,
}

#[derive(Clone)]
struct Shape {
    vertices: Indices,
    /// The size of the matrix, which may have rows to spare.
    capacity: usize,
    outline: Rc<Outline>,
    last_levels: Vec<Option<i64>>,
}

/// The graph at one step.
struct Reading {
    arcs: Arcs,
    options: Options,
}

impl Memory {
    /// Takes note of a state to come. The first one that has the graph gives its shape; the others
    /// only make room for their labels.
    pub fn foresee(&mut self, later: &Scene, spec: &GraphSpec) {
        let mut fresh = Self::default();
        let (Ok(Some(Figure::Graph(graph))), Some(shape)) = (fresh.build(later, spec), fresh.shape)
        else {
            return;
        };
        let last_levels = graph.levels();
        if self.foreseen.is_none() {
            let arcs = Arcs::read(later, &spec.matrix, false);
            self.ends_as_lists = matches!(arcs, Ok(Some(arcs)) if arcs.are_lists);
        }
        let foreseen = self.foreseen.get_or_insert(Shape {
            last_levels,
            ..shape
        });
        widen(
            Rc::make_mut(&mut foreseen.outline),
            &graph.vertices,
            spec.labels.is_some(),
        );
    }

    pub fn build(&mut self, scene: &Scene, spec: &GraphSpec) -> Outcome<Figure> {
        let Some(arcs) = Arcs::read(scene, &spec.matrix, self.ends_as_lists)? else {
            return Ok(None);
        };
        let reading = Reading {
            options: Options::read(scene, spec)?,
            arcs,
        };
        let Some((mut shape, mut edges)) = self.fit(&reading) else {
            return Ok(Some(Figure::Neighbours(reading.neighbours())));
        };
        for edge in &mut edges {
            reading.options.highlight(edge, &shape.vertices);
        }
        let mut vertices: Vec<_> = shape
            .vertices
            .keys()
            .map(|key| reading.options.vertex(&key))
            .collect();
        let mut outline = Outline::clone(&shape.outline);
        // One lone arc in an undirected graph is an edge half written.
        let directed =
            edges.iter().filter(|edge| !edge.mutual).count() > usize::from(!outline.directed);
        outline.directed |= directed;
        outline.is_followed = spec.current.is_some();
        let edges = outline.seat(edges);
        outline.positions = options::positions(scene, spec, &shape.vertices)?.or(outline.positions);
        widen(&mut outline, &vertices, spec.labels.is_some());
        if spec.levels.is_some() {
            stratify(&mut outline, &mut vertices, &shape.last_levels);
        }
        if outline != *shape.outline {
            shape.outline = Rc::new(outline);
        }
        let outline = Rc::clone(&self.shape.insert(shape).outline);
        let legend = reading.options.legend;
        Ok(Some(Figure::Graph(Graph {
            vertices,
            edges,
            directed,
            legend,
            followed: spec.current.iter().map(|it| it.text().trim()).collect(),
            outline,
        })))
    }

    /// The shape in which to draw the matrix, and its edges numbered for that shape.
    fn fit(&self, reading: &Reading) -> Option<(Shape, Vec<Edge>)> {
        let (matrix, all) = (&reading.arcs, &reading.arcs.vertices);
        let edges = (all.len() <= MOST_SCANNED).then(|| arcs::edges(matrix, all))?;
        if edges.len() > MOST_EDGES {
            return None;
        }
        let used = edges
            .iter()
            .map(|edge| edge.from.max(edge.to) + 1)
            .max()
            .unwrap_or(0);
        let holds = |shape: &&Shape| {
            let same_matrix =
                shape.capacity == all.len() || (matrix.may_grow() && shape.capacity > all.len());
            let needed = if shape.vertices.len() < shape.capacity {
                used
            } else {
                all.len()
            };
            same_matrix
                && shape.outline.links.len() <= MOST_EDGES
                && all
                    .keys()
                    .take(needed)
                    .all(|key| shape.vertices.position(&key).is_some())
        };
        if let Some(shape) = [&self.shape, &self.foreseen]
            .into_iter()
            .flatten()
            .find(holds)
        {
            return Some((shape.clone(), arcs::edges(matrix, &shape.vertices)));
        }
        let vertices = all.clone().truncated(reading.order(used));
        let outline = Outline {
            order: vertices.len(),
            directed: edges.iter().any(|edge| !edge.mutual),
            ..Outline::default()
        };
        let shape = Shape {
            vertices,
            capacity: all.len(),
            outline: Rc::new(outline),
            last_levels: Vec::new(),
        };
        (shape.vertices.len() <= MOST_VERTICES).then_some((shape, edges))
    }
}

impl Reading {
    /// The number of vertices: the rows that a matrix has to spare are not among them.
    fn order(&self, with_edges: usize) -> usize {
        const SURELY_SPARE: usize = 8;
        let all = &self.arcs.vertices;
        match self.options.naming.reach(all) {
            _ if self.arcs.are_lists && matches!(all, Indices::Listed(_)) => all.len(),
            Some(named) => named.max(with_edges),
            None if with_edges > 0 && all.len() >= with_edges + SURELY_SPARE => with_edges,
            None => all.len(),
        }
    }

    fn neighbours(&self) -> Neighbours {
        const ROWS: usize = 24;
        const LONGEST_LIST: usize = 12;
        const MOST_CELLS: usize = 2000;
        let (Self { arcs, options }, mut all) = (self, self.arcs.vertices.clone());
        let touched = arcs.subject.touches.last().and_then(<[_]>::first);
        let current = options.current.as_ref().or(touched);
        // Only the first keys of a large dictionary are listed.
        let is_unlisted =
            |key: &&_| all.position(key).is_none() && arcs.subject.cells.get(key).is_some();
        if let Some(key) = current.filter(is_unlisted) {
            let near = arcs.from(key, MOST_CELLS).into_iter().map(|arc| arc.to);
            all = Indices::Listed([key.clone()].into_iter().chain(near).collect());
        }
        let focus = current.and_then(|key| all.position(key)).unwrap_or(0);
        let mut window = Window::around(focus, all.len(), ROWS);
        let shown = window.range(all.len());
        let length = arcs.subject.cells.value().cells().map_or(0, |it| it.len());
        window.after += length.saturating_sub(all.len());
        let entry = |Arc { to, weight, .. }: &Arc| {
            weighted(
                &options.naming.name(to),
                if weight == "1" { "" } else { weight },
            )
        };
        let row = |key| {
            let found = arcs.from(&key, MOST_CELLS);
            let mut list: Vec<_> = found.iter().take(LONGEST_LIST).map(entry).collect();
            let is_long = arcs
                .subject
                .cells
                .inner(&key)
                .is_some_and(|row| row.len() > MOST_CELLS);
            list.extend((found.len() > LONGEST_LIST || is_long).then(|| "…".to_owned()));
            (options.vertex(&key), list)
        };
        Neighbours {
            rows: shown.map(|at| row(all.key(at))).collect(),
            window,
        }
    }
}

fn widen(outline: &mut Outline, vertices: &[Vertex], labelled: bool) {
    const WIDEST_NAME: usize = 12;
    const WIDEST_LABEL: usize = 6;
    let widest = |text: fn(&Vertex) -> &str| {
        vertices
            .iter()
            .map(|vertex| text(vertex).width())
            .fold(1, usize::max)
    };
    outline.name_width = outline
        .name_width
        .max(widest(|vertex| &vertex.name).min(WIDEST_NAME));
    if labelled {
        outline.label_width = outline
            .label_width
            .max(widest(|vertex| &vertex.label.text).min(WIDEST_LABEL));
    }
}

/// Lays the layers out for the `last` levels, as long as the present ones lead there.
fn stratify(outline: &mut Outline, vertices: &mut [Vertex], last: &[Option<i64>]) {
    // An array that starts full of 0 while levels count from 1 has placed nothing yet.
    let lowest = last.iter().flatten().min().copied();
    for vertex in vertices.iter_mut() {
        vertex.level = vertex.level.filter(|level| Some(*level) >= lowest);
    }
    let now: Vec<_> = vertices.iter().map(|vertex| vertex.level).collect();
    let leads_there = now.len() == last.len()
        && now
            .iter()
            .zip(last)
            .all(|(now, last)| now.is_none() || now == last);
    let levels = if leads_there {
        last.to_vec()
    } else {
        now.clone()
    };
    let highest = now.iter().max().copied().flatten();
    let is_late = |(now, last): (&Option<i64>, &Option<i64>)| {
        now.is_none() && last.is_some() && *last < highest
    };
    let waiting = if now.iter().zip(&levels).any(is_late) {
        &now
    } else {
        &levels
    };
    let stragglers = waiting.iter().filter(|level| level.is_none()).count();
    let before = if outline.levels.as_ref() == Some(&levels) {
        outline.stragglers
    } else {
        0
    };
    (outline.stragglers, outline.levels) = (stragglers.max(before), Some(levels));
}
