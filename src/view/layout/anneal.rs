//! Simulated annealing: vertices hop between the slots of a grid until edges are short and clear.

use std::ops::Range;

use super::Dice;
use super::geometry::{Point, crosses, distance, distance_to_segment};
use crate::view::Outline;

/// A column and a row.
pub type Slot = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The distance between columns and between rows, where 1 is a good length for an edge.
    pub pitch: Point,
    pub lines: Lines,
}

/// How the edges will be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Orthogonal,
    Straight,
}

/// Places every vertex freely, arrows tending rightwards. `None` if the grid is too small.
pub fn scatter(outline: &Outline, grid: Grid, seed: u64) -> Option<Vec<Slot>> {
    let mut annealer = Annealer::new(outline, grid, seed);
    annealer.flow = outline.directed;
    annealer.solve(vec![Freedom::within(0..grid.columns); outline.order])
}

#[derive(Clone, Debug)]
pub(super) enum Freedom {
    Fixed(Slot),
    /// `home` is where it was, and would rather stay.
    Loose {
        columns: Range<usize>,
        home: Option<Slot>,
    },
}

impl Freedom {
    pub(super) fn within(columns: Range<usize>) -> Self {
        Self::Loose {
            columns,
            home: None,
        }
    }

    fn allows(&self, column: usize) -> bool {
        matches!(self, Self::Loose { columns, .. } if columns.contains(&column))
    }
}

const CROSSING: f32 = 4.0;
const THROUGH_A_VERTEX: f32 = 3.0;
/// A vertex that is fixed will not step aside.
const COVERING: f32 = 1000.0;
const BEND: f32 = 0.9;
const AGAINST_THE_FLOW: f32 = 0.5;
const LEAVING_HOME: f32 = 1.2;
/// Bounds the work, whatever the size of the graph.
const MOST_COMPARISONS: usize = 1_500_000;

pub(super) struct Annealer {
    grid: Grid,
    /// Without loops, which weigh the same everywhere.
    links: Vec<[usize; 2]>,
    incident: Vec<Vec<usize>>,
    flow: bool,
    dice: Dice,
    freedoms: Vec<Freedom>,
    slots: Vec<Slot>,
    points: Vec<Point>,
}

impl Annealer {
    pub(super) fn new(outline: &Outline, grid: Grid, seed: u64) -> Self {
        let links = outline.links.iter().filter(|link| link.from != link.to);
        let links: Vec<_> = links.map(|link| [link.from, link.to]).collect();
        let mut incident = vec![Vec::new(); outline.order];
        for (index, link) in links.iter().enumerate() {
            link.iter().for_each(|end| incident[*end].push(index));
        }
        Self {
            grid,
            links,
            incident,
            flow: false,
            dice: Dice::new(seed),
            freedoms: Vec::new(),
            slots: Vec::new(),
            points: Vec::new(),
        }
    }

    pub(super) fn solve(&mut self, freedoms: Vec<Freedom>) -> Option<Vec<Slot>> {
        self.freedoms = freedoms;
        self.slots = self.first_slots()?;
        self.points = self.slots.iter().map(|slot| self.point(*slot)).collect();
        let loose: Vec<_> = (0..self.slots.len())
            .filter(|vertex| matches!(self.freedoms[*vertex], Freedom::Loose { .. }))
            .collect();
        let moves = self.moves(loose.len());
        for done in 0..moves {
            let left = 1.0 - done as f32 / moves as f32;
            let vertex = loose[self.dice.below(loose.len())];
            self.attempt(vertex, 2.5 * left * left);
        }
        Some(self.slots.clone())
    }

    fn moves(&self, loose: usize) -> usize {
        let (order, links) = (self.slots.len().max(1), self.links.len());
        let per_move = (1 + 2 * links / order) * (links + order);
        let effort = match self.grid.lines {
            Lines::Orthogonal => 1,
            Lines::Straight => 5,
        };
        effort * (loose * loose * 40).min(MOST_COMPARISONS / per_move)
    }

    /// Fixed vertices are served first, then those whose home is still allowed.
    fn first_slots(&mut self) -> Option<Vec<Slot>> {
        let fixed = |freedom: &Freedom| match freedom {
            Freedom::Fixed(slot) => Some(*slot),
            Freedom::Loose { .. } => None,
        };
        let mut slots: Vec<_> = self.freedoms.iter().map(fixed).collect();
        for (vertex, freedom) in self.freedoms.iter().enumerate() {
            if let Freedom::Loose {
                home: Some(home), ..
            } = freedom
                && freedom.allows(home.0)
                && !slots.contains(&Some(*home))
            {
                slots[vertex] = Some(*home);
            }
        }
        for vertex in 0..slots.len() {
            let (None, Freedom::Loose { columns, .. }) = (slots[vertex], &self.freedoms[vertex])
            else {
                continue;
            };
            let column_slots = |column| (0..self.grid.rows).map(move |row| (column, row));
            let all = columns.clone().flat_map(column_slots);
            let vacant: Vec<_> = all.filter(|slot| !slots.contains(&Some(*slot))).collect();
            slots[vertex] = Some(*vacant.get(self.dice.below(vacant.len()))?);
        }
        slots.into_iter().collect()
    }

    /// Moves a vertex, or swaps it with another, unless that costs more than the heat allows.
    fn attempt(&mut self, vertex: usize, heat: f32) {
        let (from, to) = (self.slots[vertex], self.destination(vertex));
        let other = self.slots.iter().position(|slot| *slot == to);
        let welcome = other.is_none_or(|other| self.freedoms[other].allows(from.0));
        if from == to || !welcome {
            return;
        }
        let cost = |this: &Self| this.cost(vertex) + other.map_or(0.0, |other| this.cost(other));
        let before = cost(self);
        self.swap(vertex, to, other);
        let luck = (self.dice.below(1 << 16) + 1) as f32 / (1 << 16) as f32;
        if cost(self) - before > -heat * libm::logf(luck) {
            self.swap(vertex, from, other);
        }
    }

    /// Mostly close to the vertex or to one of its neighbours, sometimes anywhere.
    fn destination(&mut self, vertex: usize) -> Slot {
        let Freedom::Loose { columns, .. } = self.freedoms[vertex].clone() else {
            return self.slots[vertex];
        };
        let pick = self.dice.below(self.incident[vertex].len());
        let (centre, radius) = match (self.dice.below(5), self.incident[vertex].get(pick)) {
            (0, _) => {
                let column = columns.start + self.dice.below(columns.len());
                return (column, self.dice.below(self.grid.rows));
            }
            (1 | 2, Some(link)) => {
                let [a, b] = self.links[*link];
                (self.slots[a + b - vertex], 1.0)
            }
            _ => (self.slots[vertex], 0.3),
        };
        let pitch = self.grid.pitch;
        let mut near = |centre: usize, pitch: f32| {
            let reach = ((radius / pitch).round() as usize).max(1);
            (centre + self.dice.below(2 * reach + 1)).saturating_sub(reach)
        };
        let (column, row) = (near(centre.0, pitch.0), near(centre.1, pitch.1));
        (
            column.clamp(columns.start, columns.end - 1),
            row.min(self.grid.rows - 1),
        )
    }

    fn swap(&mut self, vertex: usize, to: Slot, other: Option<usize>) {
        if let Some(other) = other {
            self.slots[other] = self.slots[vertex];
            self.points[other] = self.points[vertex];
        }
        self.slots[vertex] = to;
        self.points[vertex] = self.point(to);
    }

    fn point(&self, (column, row): Slot) -> Point {
        let pitch = self.grid.pitch;
        (column as f32 * pitch.0, row as f32 * pitch.1)
    }

    fn segment(&self, [a, b]: [usize; 2]) -> [Point; 2] {
        [self.points[a], self.points[b]]
    }

    /// Every term of the total cost that depends on where this vertex is.
    fn cost(&self, vertex: usize) -> f32 {
        let own = self.incident[vertex].iter().map(|link| self.links[*link]);
        let foreign = self.links.iter().filter(|link| !link.contains(&vertex));
        let in_the_way = |link: &[usize; 2]| self.obstruction(vertex, self.segment(*link));
        own.map(|link| self.link_cost(link)).sum::<f32>()
            + foreign.map(in_the_way).sum::<f32>()
            + self.crowding(vertex)
            + self.attraction(vertex)
    }

    fn link_cost(&self, link: [usize; 2]) -> f32 {
        let segment = self.segment(link);
        let crossed = |other: &&[usize; 2]| crosses(segment, self.segment(**other));
        let others = (0..self.points.len()).filter(|vertex| !link.contains(vertex));
        let obstructions = others.map(|vertex| self.obstruction(vertex, segment));
        let (x, y) = (segment[1].0 - segment[0].0, segment[1].1 - segment[0].1);
        let length = match self.grid.lines {
            Lines::Orthogonal if x != 0.0 && y != 0.0 => 0.7 * (x.abs() + y.abs()) + BEND,
            Lines::Orthogonal => 0.7 * (x.abs() + y.abs()),
            Lines::Straight if x != 0.0 && y != 0.0 => 0.6 * (x * x + y * y) + 0.08,
            Lines::Straight => 0.6 * (x * x + y * y),
        };
        let backwards = self.flow && x < 0.0;
        length
            + CROSSING * self.links.iter().filter(crossed).count() as f32
            + obstructions.sum::<f32>()
            + if backwards { AGAINST_THE_FLOW } else { 0.0 }
    }

    fn obstruction(&self, vertex: usize, [a, b]: [Point; 2]) -> f32 {
        let (clearance, weight) = match self.grid.lines {
            Lines::Orthogonal => (0.1, THROUGH_A_VERTEX),
            Lines::Straight => (0.5, 6.0 * THROUGH_A_VERTEX),
        };
        let (x, y) = self.points[vertex];
        let outside =
            |at: f32, p: f32, q: f32| at < p.min(q) - clearance || at > p.max(q) + clearance;
        if outside(x, a.0, b.0) || outside(y, a.1, b.1) {
            return 0.0;
        }
        let depth = (1.0 - distance_to_segment((x, y), [a, b]) / clearance).max(0.0);
        weight * depth * depth
    }

    /// Slots for orthogonal lines are already far enough apart.
    fn crowding(&self, vertex: usize) -> f32 {
        if self.grid.lines == Lines::Orthogonal {
            return 0.0;
        }
        let here = self.points[vertex];
        let all = self.points.iter().zip(&self.freedoms);
        let others = all.filter(|(point, _)| **point != here);
        let repulsion = |(point, freedom): (&Point, &Freedom)| {
            let apart = distance(here, *point);
            let covers = apart < 0.5 && matches!(freedom, Freedom::Fixed(_));
            0.3 / (apart * apart)
                + 40.0 * (0.8 - apart).max(0.0)
                + if covers { COVERING } else { 0.0 }
        };
        others.map(repulsion).sum()
    }

    /// Draws a vertex to its home or else to the middle, and the first one to where reading starts.
    fn attraction(&self, vertex: usize) -> f32 {
        let here = self.points[vertex];
        if let Freedom::Loose {
            home: Some(home), ..
        } = self.freedoms[vertex]
        {
            let home = self.point(home);
            return LEAVING_HOME * (0.5 * (here.0 - home.0).abs() + (here.1 - home.1).abs());
        }
        let corner = self.point((self.grid.columns - 1, self.grid.rows - 1));
        let to_middle = distance(here, (corner.0 / 2.0, corner.1 / 2.0));
        let to_start = if vertex == 0 { here.0 + here.1 } else { 0.0 };
        0.04 * to_middle * to_middle + 0.25 * to_start
    }
}
