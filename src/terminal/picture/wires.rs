//! Arrows between boxes. Those that share a target merge; the others only ever cross at right angles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use super::canvas::Canvas;
use super::strokes::{EAST, LEVEL, NORTH, SOUTH, Stroke, UPRIGHT, WEST};
use crate::terminal::text::Style;

pub type Spot = (usize, usize);

pub struct Wires {
    size: Spot,
    /// The target of the lines in each cell, and their stroke. A crossing keeps the first line.
    cells: BTreeMap<Spot, (Spot, Stroke)>,
}

fn opposite(side: usize) -> usize {
    (side << 2 | side >> 2) & 15
}

impl Wires {
    pub fn new(size: Spot) -> Self {
        let cells = BTreeMap::new();
        Self { size, cells }
    }

    /// Keeps a cell for the lines to `target`, which leave it by one side.
    pub fn reserve(&mut self, spot: Spot, target: Spot, side: usize) {
        let (_, stroke) = self
            .cells
            .entry(spot)
            .or_insert((target, Stroke::default()));
        stroke.sides |= side;
    }

    fn next(&self, (x, y): Spot, side: usize) -> Option<Spot> {
        let (x, y) = match side {
            EAST => (x + 1, y),
            WEST => (x.checked_sub(1)?, y),
            SOUTH => (x, y + 1),
            _ => (x, y.checked_sub(1)?),
        };
        (x < self.size.0 && y < self.size.1).then_some((x, y))
    }

    /// Joins two cells that were reserved, around what is drawn. False if there is no way.
    pub fn join(&mut self, canvas: &Canvas, from: Spot, target: Spot, style: Style) -> bool {
        let Some(path) = self.search(canvas, from, target) else {
            return false;
        };
        let mut entry = 0;
        for (spot, exit) in path {
            let (owner, stroke) = self
                .cells
                .entry(spot)
                .or_insert((target, Stroke::default()));
            if *owner == target {
                stroke.sides |= entry | exit;
                stroke.style = if style == Style::Plain {
                    stroke.style
                } else {
                    style
                };
            }
            entry = opposite(exit);
        }
        true
    }

    /// Each cell on the way, with the side by which it is left. Following a line to the same target is cheap.
    fn search(&self, canvas: &Canvas, from: Spot, target: Spot) -> Option<Vec<(Spot, usize)>> {
        const COSTS: [usize; 4] = [1, 3, 4, 12];
        let [shared, fresh, turn, crossing] = COSTS;
        let mut before = HashMap::new();
        let mut waiting = BinaryHeap::from([Reverse((0, 0, from, EAST, None))]);
        while let Some(Reverse((_, cost, spot, heading, previous))) = waiting.pop() {
            if before.contains_key(&(spot, heading)) {
                continue;
            }
            before.insert((spot, heading), previous);
            if spot == target {
                let back = |(at, _): &((Spot, usize), usize)| Some(((*before.get(at)?)?, at.1));
                let states = std::iter::successors(Some(((spot, heading), 0)), back);
                let mut path: Vec<_> = states.map(|((spot, _), exit)| (spot, exit)).collect();
                path.reverse();
                return Some(path);
            }
            let is_crossing = self
                .cells
                .get(&spot)
                .is_some_and(|(owner, _)| *owner != target);
            for side in [EAST, SOUTH, NORTH, WEST] {
                let next = self
                    .next(spot, side)
                    .filter(|(x, y)| canvas.is_blank(*x, *y));
                let Some(next) = next.filter(|_| side == heading || !is_crossing) else {
                    continue;
                };
                let across = if side & LEVEL == 0 { LEVEL } else { UPRIGHT };
                let step = match self.cells.get(&next) {
                    None => fresh,
                    Some((owner, _)) if *owner == target => shared,
                    Some((_, stroke)) if stroke.sides == across => crossing,
                    Some(_) => continue,
                };
                let cost = cost + step + turn * usize::from(side != heading && step != shared);
                let least = cost + next.0.abs_diff(target.0) + next.1.abs_diff(target.1);
                waiting.push(Reverse((least, cost, next, side, Some((spot, heading)))));
            }
        }
        None
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        for ((x, y), (_, stroke)) in &self.cells {
            canvas.put(*x, *y, stroke.style, stroke.letter());
        }
    }
}
