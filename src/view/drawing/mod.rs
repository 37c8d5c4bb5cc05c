//! Where the vertices of a graph go on the page, in the units of its SVG.

mod curves;

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Serialize, Serializer};

use self::curves::Curve;
use super::layout::{
    Grid, Layers, Lines, Point, Slot, crosses, distance, distance_to_segment, ring, scatter, tidy,
    tree,
};
use super::{Graph, Outline};

/// A graph as the page gets it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnGraph {
    #[serde(flatten)]
    graph: Graph,
    layout: Rc<Layout>,
}

/// The terminal has no use for this layout, so it is worked out only when a graph is serialised.
pub fn with_layout<S: Serializer>(graph: &Graph, serializer: S) -> Result<S::Ok, S::Error> {
    thread_local!(static LAYOUTS: RefCell<Layouts> = RefCell::default());
    let layout = LAYOUTS.with_borrow_mut(|layouts| layouts.of(graph));
    let graph = graph.clone();
    DrawnGraph { graph, layout }.serialize(serializer)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Layout {
    size: [i32; 2],
    points: Vec<[i32; 2]>,
    curves: Vec<Curve>,
    /// For each vertex, the side on which its label goes.
    labels: Vec<[f64; 2]>,
    layers: Vec<Strip>,
}

/// The strip of a layer, or of the vertices that have none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Strip {
    level: Option<i64>,
    from: i32,
    to: i32,
}

/// Remembers the layouts in use, since a graph rarely changes from step to step.
#[derive(Default)]
struct Layouts(Vec<Known>);

struct Known {
    outline: Rc<Outline>,
    /// For a graph in layers: the slots at the end, then with no layer complete, one…
    stages: Vec<Vec<Slot>>,
    levels: Vec<Option<i64>>,
    layout: Option<Rc<Layout>>,
}

const SEEDS: u64 = 6;

impl Layouts {
    fn of(&mut self, graph: &Graph) -> Rc<Layout> {
        const KEPT: usize = 16;
        let found = self
            .0
            .iter()
            .position(|known| known.outline == graph.outline);
        let mut known = found.map(|at| self.0.remove(at)).unwrap_or_else(|| Known {
            outline: Rc::clone(&graph.outline),
            stages: Vec::new(),
            levels: Vec::new(),
            layout: None,
        });
        let (outline, levels) = (&graph.outline, graph.levels());
        let kept = known.layout.take().filter(|_| known.levels == levels);
        let layout = kept.unwrap_or_else(|| {
            let in_layers = Layers::of(outline)
                .and_then(|layers| layered(outline, &layers, &levels, &mut known.stages));
            Rc::new(in_layers.unwrap_or_else(|| fitted(outline, free(outline))))
        });
        (known.levels, known.layout) = (levels, Some(layout.clone()));
        self.0.insert(0, known);
        self.0.truncate(KEPT);
        layout
    }
}

/// Half the width of a vertex, as the page draws it.
fn radius(outline: &Outline) -> f32 {
    (5.2 * outline.name_width as f32 + 8.0).max(19.0)
}

/// A good length for an edge.
fn unit(outline: &Outline) -> f32 {
    let weighted = outline.links.iter().any(|link| link.weight_width > 0);
    2.0 * radius(outline) + if weighted { 74.0 } else { 52.0 }
}

fn free(outline: &Outline) -> Vec<Point> {
    let (order, unit) = (outline.order, unit(outline));
    let side = (order as f32).sqrt();
    if let Some(positions) = &outline.positions {
        let scale =
            |at: usize, length: f32| at as f32 / Outline::SIDE as f32 * length * side * unit;
        let place = |(x, y): &(usize, usize)| (scale(*x, 1.4), scale(*y, 0.75));
        return positions.iter().map(place).collect();
    }
    if let Some(nodes) = tree(outline) {
        let mut points = vec![(0.0, 0.0); order];
        let parents: Vec<_> = nodes.iter().map(|(_, parent)| *parent).collect();
        for ((vertex, _), (x, depth)) in nodes
            .iter()
            .zip(tidy(&parents, &vec![(0.8 * unit) as usize; order]))
        {
            points[*vertex] = (x as f32, 0.85 * unit * depth as f32);
        }
        return points;
    }
    if let Some(round) = ring(outline) {
        return circle(outline, round);
    }
    let grid = Grid {
        columns: 1 + (6.5 * side) as usize,
        rows: 1 + (3.6 * side) as usize,
        pitch: (0.25, 0.25),
        lines: Lines::Straight,
    };
    match clearest(outline, grid, |seed| scatter(outline, grid, seed)) {
        Some(slots) => scaled(outline, grid, &slots),
        None => circle(outline, 0..order),
    }
}

fn circle(outline: &Outline, round: impl IntoIterator<Item = usize>) -> Vec<Point> {
    let turn = std::f32::consts::TAU / outline.order as f32;
    let complete = outline.links.len() > outline.order;
    let radius = unit(outline) * if complete { 0.75 } else { 0.5 } / libm::sinf(turn / 2.0);
    let mut points = vec![(0.0, 0.0); outline.order];
    for (rank, vertex) in round.into_iter().enumerate() {
        let angle = turn * rank as f32;
        points[vertex] = (radius * libm::sinf(angle), -radius * libm::cosf(angle));
    }
    points
}

fn scaled(outline: &Outline, grid: Grid, slots: &[Slot]) -> Vec<Point> {
    let (x, y) = (grid.pitch.0 * unit(outline), grid.pitch.1 * unit(outline));
    slots
        .iter()
        .map(|(column, row)| (*column as f32 * x, *row as f32 * y))
        .collect()
}

/// The placement with the fewest crossings and near misses, then the shortest edges.
fn clearest(
    outline: &Outline,
    grid: Grid,
    place: impl Fn(u64) -> Option<Vec<Slot>>,
) -> Option<Vec<Slot>> {
    let tangle = |slots: &Vec<Slot>| {
        let points = scaled(outline, grid, slots);
        let segments: Vec<_> = outline
            .links
            .iter()
            .map(|link| [points[link.from], points[link.to]])
            .collect();
        let cost = |segment: &[Point; 2]| {
            let grazes = |point: &&Point| {
                !segment.contains(point)
                    && distance_to_segment(**point, *segment) < radius(outline) + 10.0
            };
            let crossings = segments
                .iter()
                .filter(|other| crosses(*segment, **other))
                .count();
            100 * crossings
                + 250 * points.iter().filter(grazes).count()
                + distance(segment[0], segment[1]) as usize
        };
        segments.iter().map(cost).sum::<usize>()
    };
    (0..SEEDS).filter_map(place).min_by_key(tangle)
}

/// Shifted and cropped to what is drawn.
fn fitted(outline: &Outline, points: Vec<Point>) -> Layout {
    let drawing = curves::draw(outline, &points, None);
    let [(left, top), (right, bottom)] = drawing.bounds;
    finished(
        &points,
        drawing,
        (-left, -top),
        (right - left, bottom - top),
    )
}

fn finished(points: &[Point], drawing: curves::Drawing, shift: Point, size: Point) -> Layout {
    let shifted = |(x, y): Point| [(x + shift.0).round() as i32, (y + shift.1).round() as i32];
    Layout {
        size: [size.0.ceil() as i32, size.1.ceil() as i32],
        points: points.iter().copied().map(shifted).collect(),
        curves: drawing
            .bends
            .iter()
            .map(|bend| bend.curve(shifted))
            .collect(),
        labels: drawing.labels,
        layers: Vec::new(),
    }
}

/// Its size is the same at every stage.
fn layered(
    outline: &Outline,
    layers: &Layers,
    now: &[Option<i64>],
    stages: &mut Vec<Vec<Slot>>,
) -> Option<Layout> {
    const ABOVE: f32 = 78.0;
    const BELOW: f32 = 58.0;
    let capacity = layers.largest().max(outline.order.isqrt() + 1);
    let grid = Grid {
        columns: layers.columns(capacity),
        rows: 3 * capacity - 2,
        pitch: (1.1, 0.3),
        lines: Lines::Straight,
    };
    let begun = layers.begun(now);
    while stages.len() < begun + 2 {
        let place = |seed| match stages.as_slice() {
            [] => layers.last(grid, seed),
            [last, done @ ..] if done.len() == layers.levels.len() => Some(last.clone()),
            [last, done @ ..] => {
                layers.stage(done.len(), done.last().map(Vec::as_slice), last, grid, seed)
            }
        };
        stages.push(clearest(outline, grid, place)?);
    }
    let points = scaled(
        outline,
        grid,
        &layers.during(&stages[begun + 1], now, grid)?,
    );
    let (pitch, depth) = (
        grid.pitch.0 * unit(outline),
        (grid.rows - 1) as f32 * grid.pitch.1 * unit(outline),
    );
    let width = grid.columns as f32 * pitch;
    let frame = [
        (-pitch / 2.0, 28.0 - ABOVE),
        (width - pitch / 2.0, depth + BELOW),
    ];
    let drawing = curves::draw(outline, &points, Some(frame));
    let band = |level, from: usize, to: usize| Strip {
        level,
        from: (from as f32 * pitch) as i32,
        to: (to as f32 * pitch) as i32,
    };
    let placed = layers.levels[..begun]
        .iter()
        .enumerate()
        .map(|(at, level)| band(Some(*level), at, at + 1));
    let waiting = now.contains(&None).then(|| band(None, begun, grid.columns));
    Some(Layout {
        layers: placed.chain(waiting).collect(),
        ..finished(
            &points,
            drawing,
            (pitch / 2.0, ABOVE),
            (width, ABOVE + depth + BELOW),
        )
    })
}
