//! Chooses where vertices stand on the screen: several placements are tried, and the best wired wins.

use std::rc::Rc;

use super::maze::Spot;
use super::polish::polish;
use super::route::{Floor, Route, Wiring};
use crate::view::Outline;
use crate::view::layout::{Grid, Lines, Slot, ring, scatter, tidy, tree};

pub struct Plan {
    /// The left end of each vertex.
    pub vertices: Vec<Spot>,
    pub routes: Vec<Rc<Route>>,
    pub frame: Option<Frame>,
    /// The lines can still be followed one by one, but not at a glance.
    pub is_tangled: bool,
}

/// Words and rules around the layers of a graph, which is shifted by `margin` to make way.
pub struct Frame {
    pub margin: Spot,
    pub signs: Vec<(Spot, String)>,
}

impl Plan {
    /// `None` if the lines are too tangled to follow.
    pub fn new(wiring: Wiring, frame: Option<Frame>) -> Option<Self> {
        (wiring.crossings() <= 3 * wiring.routes.len() / 2).then_some(Self {
            is_tangled: wiring.crossings() > (wiring.routes.len() / 6).max(3),
            vertices: wiring.floor.vertices,
            routes: wiring.routes,
            frame,
        })
    }
}

/// How long to polish a placement, and to tidy lines between vertices that stay where they are.
pub const FULL_EFFORT: usize = 1_200_000;
const LIGHT_EFFORT: usize = 150_000;

/// The room for a graph, under its caption.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub outline: &'a Rc<Outline>,
    pub width: usize,
    pub height: usize,
}

pub fn vertex_width(outline: &Outline) -> usize {
    outline.name_width + 2 + outline.label_width + usize::from(outline.label_width > 0)
}

/// Evenly spaced places along one side of the room, centred in it.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub count: usize,
    pub pitch: usize,
    pub start: usize,
}

impl Axis {
    /// As many things of this `size` as fit between `from` and `to`.
    pub fn filling(from: usize, to: usize, size: usize, pitch: usize) -> Option<Self> {
        let spare = to.checked_sub(from + size)?;
        Some(Self {
            count: spare / pitch + 1,
            pitch,
            start: from + spare % pitch / 2,
        })
    }

    fn index(self, at: usize) -> usize {
        (at - self.start) / self.pitch
    }

    pub fn at(self, index: usize) -> usize {
        self.start + index * self.pitch
    }
}

/// A grid laid on the screen. When `turned`, its columns are the screen's rows.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub across: Axis,
    pub down: Axis,
    pub turned: bool,
}

impl Lattice {
    pub fn grid(self) -> Grid {
        let (x, y) = (self.across.pitch as f32, 2.5 * self.down.pitch as f32);
        let (x, y) = (2.0 * x / (x + y), 2.0 * y / (x + y));
        let (columns, rows, pitch) = match self.turned {
            true => (self.down.count, self.across.count, (y, x)),
            false => (self.across.count, self.down.count, (x, y)),
        };
        Grid {
            columns,
            rows,
            pitch,
            lines: Lines::Orthogonal,
        }
    }

    pub fn every_spot(self) -> Vec<Spot> {
        let column = |x| (0..self.down.count).map(move |y| (self.across.at(x), self.down.at(y)));
        (0..self.across.count).flat_map(column).collect()
    }

    pub fn slot(self, (x, y): Spot) -> Slot {
        let (x, y) = (self.across.index(x), self.down.index(y));
        if self.turned { (y, x) } else { (x, y) }
    }

    pub fn spots(self, slots: &[Slot]) -> Vec<Spot> {
        let spot = |(column, row): &Slot| match self.turned {
            true => (self.across.at(*row), self.down.at(*column)),
            false => (self.across.at(*column), self.down.at(*row)),
        };
        slots.iter().map(spot).collect()
    }
}

impl Room<'_> {
    pub fn plan(self) -> Option<Plan> {
        let fixed = |places: Option<Vec<Spot>>, hanging| {
            let wiring = self.wired(places?, hanging)?;
            Some(polish(wiring, &[], |_, _| None, LIGHT_EFFORT))
        };
        let taught = [Some(3), None].map(|pitch| fixed(self.teachers_places(pitch), false));
        let wiring = (taught.into_iter().flatten().min_by_key(Wiring::crossings))
            .or_else(|| fixed(self.tree_places(), true))
            .or_else(|| fixed(self.ring_places(), false))
            .or_else(|| self.scattered())?;
        Plan::new(wiring, None)
    }

    pub fn wired(self, vertices: Vec<Spot>, hanging: bool) -> Option<Wiring> {
        let floor = Floor {
            width: self.width,
            height: self.height,
            vertex_width: vertex_width(self.outline),
            vertices,
            hanging,
        };
        Wiring::new(self.outline, floor)
    }

    /// The least room between two vertices side by side.
    pub fn gap(self) -> usize {
        let weights = self.outline.links.iter().map(|link| link.weight_width);
        match weights.max().unwrap_or(0) {
            0 => 3,
            widest => widest + 4,
        }
    }

    /// Stretched over the whole height, or with the two closest rows `pitch` apart.
    fn teachers_places(self, pitch: Option<usize>) -> Option<Vec<Spot>> {
        let positions = self.outline.positions.as_ref()?;
        let margin = usize::from(self.height > 9);
        let width = self.width.checked_sub(vertex_width(self.outline) + 4)?;
        let mut height = self.height.checked_sub(1 + 2 * margin)?;
        if let Some(pitch) = pitch {
            let mut rows: Vec<_> = positions.iter().map(|(_, y)| *y).collect();
            rows.sort_unstable();
            rows.dedup();
            let closest = rows.windows(2).map(|pair| pair[1] - pair[0]).min()?;
            height = Some((pitch * Outline::SIDE + closest / 2) / closest)
                .filter(|it| it + 1 < height)?;
        }
        let scale = |at: usize, length: usize| (at * length + Outline::SIDE / 2) / Outline::SIDE;
        let spot = |(x, y): &(usize, usize)| (2 + scale(*x, width), margin + scale(*y, height));
        Some(positions.iter().map(spot).collect())
    }

    fn tree_places(self) -> Option<Vec<Spot>> {
        let nodes = tree(self.outline)?;
        let parents: Vec<_> = nodes.iter().map(|(_, parent)| *parent).collect();
        let size = vertex_width(self.outline);
        let spread = |gap: usize| {
            let places = tidy(&parents, &vec![size + gap; nodes.len()]);
            let left = |centre: usize| centre - (size + gap) / 2;
            let depth = places.iter().map(|place| place.1).max()?.max(1);
            let pitch = (self.height.checked_sub(1)? / depth).min(3);
            let mut spots = vec![(0, 0); nodes.len()];
            for ((vertex, _), (centre, depth)) in nodes.iter().zip(places) {
                spots[*vertex] = (left(centre), depth * pitch);
            }
            let least = 2 + usize::from(self.outline.directed);
            (pitch >= least && spots.iter().all(|spot| spot.0 + size <= self.width))
                .then_some(spots)
        };
        (1..=self.gap() + 2).rev().find_map(spread)
    }

    /// Half of a cycle goes right along the top, and the rest comes back along the bottom.
    fn ring_places(self) -> Option<Vec<Spot>> {
        let round = ring(self.outline).filter(|round| round.len() == self.outline.links.len())?;
        let (top, size) = (round.len().div_ceil(2), vertex_width(self.outline));
        let pitch = (self.width.checked_sub(size)? / (top - 1)).min(size + self.gap() + 4) & !1;
        let bottom = self.height.checked_sub(1)?.min(4);
        let mut spots = vec![(0, 0); round.len()];
        for (rank, vertex) in round.iter().enumerate() {
            spots[*vertex] = match round.len() - rank {
                _ if rank < top => (rank * pitch, 0),
                left => ((left - 1) * pitch + round.len() % 2 * pitch / 2, bottom),
            };
        }
        (pitch >= size + self.gap()).then_some(spots)
    }

    /// The airiest lattice with this distance between rows that leaves vertices room to move.
    fn lattice(self, row_pitch: usize) -> Option<Lattice> {
        let (size, order) = (vertex_width(self.outline), self.outline.order);
        let down = Axis::filling(0, self.height, 1, row_pitch)?;
        let across = |gap: usize| Axis::filling(1, self.width.saturating_sub(1), size, size + gap);
        let roomy = |axis: &Axis| 2 * axis.count * down.count >= 3 * order;
        let gaps = (self.gap()..=self.gap() + 4).rev();
        let across = gaps.filter_map(across).find(roomy).or(across(self.gap()))?;
        let turned = self.height * 3 > self.width && down.count > across.count;
        (across.count * down.count >= order).then_some(Lattice {
            across,
            down,
            turned,
        })
    }

    fn scattered(self) -> Option<Wiring> {
        // Rows close together make lines short, but not easier to follow.
        const ROW_PITCHES: [(usize, u32, u64); 3] = [(3, 100, 4), (4, 88, 1), (2, 130, 1)];
        let mut candidates = Vec::new();
        for (pitch, percent, seeds) in ROW_PITCHES {
            let Some(lattice) = self.lattice(pitch) else {
                continue;
            };
            let placed = (0..seeds).filter_map(|seed| scatter(self.outline, lattice.grid(), seed));
            let wired = placed.filter_map(|slots| self.wired(lattice.spots(&slots), false));
            candidates.extend(wired.map(|wiring| (wiring.cost() * percent, lattice, wiring)));
        }
        let (_, lattice, wiring) = candidates.into_iter().min_by_key(|(cost, ..)| *cost)?;
        Some(polish(
            wiring,
            &lattice.every_spot(),
            |_, _| Some(0),
            FULL_EFFORT,
        ))
    }
}
