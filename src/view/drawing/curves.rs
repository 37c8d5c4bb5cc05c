//! Bends edges around the vertices in their way, and finds clear places for weights and labels.

use serde::Serialize;

use super::radius;
use crate::view::layout::{Point, distance};
use crate::view::{Link, Outline};

/// A quadratic curve between two vertices. For a loop, the control point gives its direction and size.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Curve {
    from: usize,
    control: [i32; 2],
    /// How far along its weight goes, from 0 to 1.
    weight: f64,
}

pub struct Bend {
    link: Link,
    ends: [Point; 2],
    control: Point,
    weight: f64,
}

pub struct Drawing {
    pub bends: Vec<Bend>,
    pub labels: Vec<[f64; 2]>,
    /// The top left and bottom right corners of all that is drawn.
    pub bounds: [Point; 2],
}

/// From the one that reads best.
const SIDES: [[f64; 2]; 8] = [
    [0.75, -0.85],
    [0.0, -1.0],
    [-0.75, -0.85],
    [0.75, 0.85],
    [0.0, 1.0],
    [-0.75, 0.85],
    [1.0, 0.0],
    [-1.0, 0.0],
];
const LOOP_REACH: f32 = 74.0;

impl Bend {
    pub fn curve(&self, shifted: impl Fn(Point) -> [i32; 2]) -> Curve {
        Curve {
            from: self.link.from,
            control: shifted(self.control),
            weight: self.weight,
        }
    }

    fn at(&self, t: f32) -> Point {
        // The page draws a loop as a cubic, which reaches further than a quadratic.
        let pull = t
            * (1.0 - t)
            * if self.link.from == self.link.to {
                3.0
            } else {
                2.0
            };
        let [a, b] = self.ends;
        let mix = |a: f32, b: f32, control: f32| a + (b - a) * t + pull * (control - (a + b) / 2.0);
        (mix(a.0, b.0, self.control.0), mix(a.1, b.1, self.control.1))
    }

    fn samples(&self) -> impl Iterator<Item = Point> {
        let count = 10 + (distance(self.ends[0], self.ends[1]) / 8.0) as usize;
        (1..count).map(move |at| self.at(at as f32 / count as f32))
    }
}

/// Curves keep within `frame` when there is one.
pub fn draw(outline: &Outline, points: &[Point], frame: Option<[Point; 2]>) -> Drawing {
    let mut obstacles = points.to_vec();
    let mut bends: Vec<_> = outline
        .links
        .iter()
        .map(|link| bend(outline, *link, points, frame))
        .collect();
    obstacles.extend(
        bends
            .iter()
            .filter(|bend| bend.link.from != bend.link.to)
            .flat_map(Bend::samples),
    );
    for bend in bends
        .iter_mut()
        .filter(|bend| bend.link.from == bend.link.to)
    {
        let reach = (LOOP_REACH, LOOP_REACH);
        let side = clearest_side(bend.ends[0], (0.7 * reach.0, 0.7 * reach.1), &obstacles);
        bend.control = beside(bend.ends[0], side, reach);
        obstacles.extend(bend.samples());
    }
    let weights = place_weights(&mut bends, points);
    obstacles.extend(&weights);
    let half_label = 4.4 * outline.label_width as f32 + 6.0;
    let reach = (radius(outline) + half_label + 2.0, 31.0);
    // A label close to another vertex could be taken for that vertex's own.
    let halo = |centre: &Point| SIDES.map(|side| beside(*centre, side, reach));
    let mut labels = Vec::new();
    let mut boxes: Vec<_> = points
        .iter()
        .map(|point| (*point, (radius(outline) + 7.0, 26.0)))
        .collect();
    for point in points {
        let others = points.iter().filter(|other| *other != point).flat_map(halo);
        let avoided: Vec<_> = others.chain(obstacles.iter().copied()).collect();
        let side = clearest_side(*point, reach, &avoided);
        labels.push(side);
        if outline.label_width > 0 {
            obstacles.push(beside(*point, side, reach));
            boxes.push((beside(*point, side, reach), (half_label + 3.0, 13.0)));
        }
    }
    boxes.extend(
        bends
            .iter()
            .flat_map(Bend::samples)
            .chain(weights)
            .map(|point| (point, (18.0, 14.0))),
    );
    let grow = |[low, high]: [Point; 2], ((x, y), half): (Point, Point)| {
        [
            (low.0.min(x - half.0), low.1.min(y - half.1)),
            (high.0.max(x + half.0), high.1.max(y + half.1)),
        ]
    };
    let start = points.first().copied().unwrap_or_default();
    let bounds = boxes.into_iter().fold([start, start], grow);
    Drawing {
        bends,
        labels,
        bounds,
    }
}

/// The least bend that clears the other vertices. Two opposite arcs each keep to their own side.
fn bend(outline: &Outline, link: Link, points: &[Point], frame: Option<[Point; 2]>) -> Bend {
    const ALONE: [f32; 11] = [
        0.0, 14.0, -14.0, 26.0, -26.0, 38.0, -38.0, 52.0, -52.0, 70.0, -70.0,
    ];
    const PAIRED: [f32; 4] = [14.0, 28.0, 42.0, 60.0];
    let [a, b] = [points[link.from], points[link.to]];
    let length = distance(a, b).max(1.0);
    let with_bulge = |bulge: &f32| Bend {
        link,
        ends: [a, b],
        control: (
            (a.0 + b.0) / 2.0 + 2.0 * bulge * (b.1 - a.1) / length,
            (a.1 + b.1) / 2.0 - 2.0 * bulge * (b.0 - a.0) / length,
        ),
        weight: 0.5,
    };
    let others: Vec<_> = points
        .iter()
        .copied()
        .filter(|point| *point != a && *point != b)
        .collect();
    let clearance = radius(outline) + 11.0;
    let cost = |bulge: &&f32| {
        let outside = |(x, y): Point| {
            frame.is_some_and(|[low, high]| x < low.0 || y < low.1 || x > high.0 || y > high.1)
        };
        let trespass = |point| {
            clearance - room(point, &others, clearance)
                + if outside(point) {
                    10.0 * clearance
                } else {
                    0.0
                }
        };
        with_bulge(bulge)
            .samples()
            .map(trespass)
            .fold(0.0, f32::max) as u32
    };
    let paired = outline
        .links
        .iter()
        .any(|other| (other.to, other.from) == (link.from, link.to));
    let bulges = if paired { &PAIRED[..] } else { &ALONE };
    with_bulge(bulges.iter().min_by_key(cost).unwrap_or(&0.0))
}

/// Each weight goes near the middle of its edge, away from the other edges and weights.
fn place_weights(bends: &mut [Bend], points: &[Point]) -> Vec<Point> {
    const ENOUGH: f32 = 24.0;
    let mut placed = Vec::new();
    for at in 0..bends.len() {
        if bends[at].link.weight_width == 0 {
            continue;
        }
        let others = bends.iter().enumerate().filter(|(other, _)| *other != at);
        let lines: Vec<_> = others.flat_map(|(_, other)| other.samples()).collect();
        let crowding = |t: &f64| {
            let point = bends[at].at(*t as f32);
            let free = room(point, &lines, ENOUGH)
                + room(point, &placed, 1.4 * ENOUGH)
                + room(point, points, 1.7 * ENOUGH);
            -free as i32
        };
        let weight = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74]
            .into_iter()
            .min_by_key(crowding)
            .unwrap_or(0.5);
        bends[at].weight = weight;
        placed.push(bends[at].at(weight as f32));
    }
    placed
}

fn clearest_side(centre: Point, reach: Point, obstacles: &[Point]) -> [f64; 2] {
    const ENOUGH: f32 = 24.0;
    let crowding = |side: &[f64; 2]| -room(beside(centre, *side, reach), obstacles, ENOUGH) as i32;
    SIDES.into_iter().min_by_key(crowding).unwrap_or(SIDES[0])
}

fn beside(centre: Point, side: [f64; 2], reach: Point) -> Point {
    (
        centre.0 + side[0] as f32 * reach.0,
        centre.1 + side[1] as f32 * reach.1,
    )
}

/// The distance to the nearest obstacle, up to what is `enough`.
fn room(point: Point, obstacles: &[Point], enough: f32) -> f32 {
    obstacles
        .iter()
        .map(|obstacle| distance(point, *obstacle))
        .fold(enough, f32::min)
}
