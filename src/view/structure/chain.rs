//! The view of linked lists. Cells keep their places in one row, and the arrows between them change.

use std::collections::HashMap;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::anatomy::Anatomy;
use super::item::{Explorer, Id, Item};
use crate::engine::cut;
use crate::view::scene::{Outcome, Scene, fault, misfit, title};
use crate::view::{Cell, Expression, Fields, Mark, Window};

const MOST_FOLLOWED: usize = 200;
const MOST_DRAWN: usize = 16;
const MOST_HEADS: usize = 12;
const WIDEST_LABEL: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chain {
    /// None for a place kept for a cell that is there at another step.
    pub rings: Vec<Option<Ring>>,
    pub label_width: usize,
    /// The variables that point to no cell, each with how the language writes that.
    pub idle: Vec<(Cell, String)>,
    /// Whether cells are left out on each side.
    pub continues: [bool; 2],
    /// The cell to keep in sight.
    pub focus: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ring {
    pub key: u32,
    pub label: Cell,
    pub next: Next,
    /// What the last step did to its link.
    pub link: Mark,
    /// The variables that point to it.
    pub pointers: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Next {
    /// Its link has not been written yet.
    Unset,
    End,
    Ring(usize),
    /// A cell that is not shown.
    Beyond,
}

impl Chain {
    /// At most `room` places. Those that are only kept go first.
    pub fn narrowed(&self, room: usize) -> Self {
        let fits = self.rings.len() <= room;
        let all = 0..self.rings.len();
        let seats: Vec<_> = all.filter(|at| fits || self.rings[*at].is_some()).collect();
        let focus = seats.partition_point(|at| *at < self.focus);
        let window = Window::around(focus, seats.len(), room.max(1));
        let seats = &seats[window.range(seats.len())];
        let moved = |at: &usize| {
            let mut ring = self.rings[*at].clone()?;
            if let Next::Ring(next) = ring.next {
                ring.next = seats.binary_search(&next).map_or(Next::Beyond, Next::Ring);
            }
            Some(ring)
        };
        let [before, after] = self.continues;
        Self {
            rings: seats.iter().map(moved).collect(),
            label_width: self.label_width,
            idle: self.idle.clone(),
            continues: [before || window.before > 0, after || window.after > 0],
            focus: window.focus,
        }
    }
}

/// What one view of lists remembers from step to step.
pub struct Order {
    anatomy: Anatomy,
    /// The cells seen so far, from left to right.
    seats: Vec<Id>,
    /// The names that have pointed into the lists.
    pointers: Vec<String>,
    label_width: usize,
    focus: Option<Id>,
}

/// The cells that the variables lead to, in the order in which they are met.
#[derive(Default)]
struct Walk {
    cells: Vec<(Id, Ring, Option<Id>)>,
    ranks: HashMap<Id, usize>,
}

impl Order {
    pub fn new(fields: &Fields) -> Self {
        Self {
            anatomy: Anatomy::new(fields),
            seats: Vec::new(),
            pointers: Vec::new(),
            label_width: 1,
            focus: None,
        }
    }

    /// Takes note of a state to come, and says whether there is room for more.
    pub fn foresee(&mut self, later: &Scene, heads: &[Expression]) -> bool {
        let _ = self.build(later, heads);
        self.focus = None;
        self.seats.len() <= MOST_DRAWN
    }

    pub fn build(&mut self, scene: &Scene, heads: &[Expression]) -> Outcome<Chain> {
        let explorer = &Explorer::new(scene);
        let stated: Vec<_> = heads
            .iter()
            .filter_map(|it| Some((it, explorer.whole(it)?)))
            .collect();
        if stated.is_empty() {
            return Ok(None);
        }
        let variables = explorer.variables();
        for (_, head) in &stated {
            self.anatomy.learn(explorer, head);
        }
        let mut starts = Vec::new();
        for (expression, head) in &stated {
            for start in self.opened(explorer, head) {
                self.check(explorer, expression, &start)?;
                starts.push(start);
            }
        }
        let mut walk = Walk::default();
        starts
            .iter()
            .for_each(|start| walk.follow(explorer, &self.anatomy, start));
        let mut pointers = Vec::new();
        for variable in &variables {
            let is_head =
                |(_, head): &(_, Item)| head.id == variable.id || head.name == variable.name;
            let is_stated = stated.iter().any(is_head);
            let opened = self.opened(explorer, variable).into_iter();
            pointers.extend(opened.filter(|it| is_stated || self.points_in(explorer, it, &walk)));
        }
        // A head that a parameter hides, or that is no variable, is named too.
        let is_unnamed = |start: &Item| {
            !pointers
                .iter()
                .any(|it| it.id == start.id || it.name == start.name)
        };
        let unnamed: Vec<_> = starts.into_iter().filter(is_unnamed).collect();
        pointers.extend(unnamed);
        pointers.truncate(MOST_HEADS);
        let mut idle = Vec::new();
        for pointer in &pointers {
            walk.follow(explorer, &self.anatomy, pointer);
            match walk.ranks.get(&pointer.id) {
                Some(at) => walk.cells[*at].1.pointers.push(pointer.label()),
                None => idle.push((pointer.label(), pointer.cell().text)),
            }
            if !self.pointers.contains(&pointer.name) {
                self.pointers.push(pointer.name.clone());
            }
        }
        Ok(Some(
            Chain {
                idle,
                ..self.seat(walk)
            }
            .narrowed(MOST_DRAWN),
        ))
    }

    /// A variable, or the fields by which it holds a list.
    fn opened(&self, explorer: &Explorer, variable: &Item) -> Vec<Item> {
        let Some(mut fields) = self.anatomy.held(explorer, variable) else {
            return vec![variable.clone()];
        };
        for field in &mut fields {
            field.name = format!("{}.{}", variable.name, field.name);
        }
        fields
    }

    fn points_in(&self, explorer: &Explorer, item: &Item, walk: &Walk) -> bool {
        match item.is_void() {
            true => self.pointers.contains(&item.name),
            false if walk.ranks.contains_key(&item.id) => true,
            false => item.is_record() && self.anatomy.node(explorer, item, false).is_some(),
        }
    }

    fn check(&self, explorer: &Explorer, expression: &Expression, head: &Item) -> Outcome<()> {
        if let Some(field) = self.anatomy.lacks(explorer, head) {
            let reason = format!(
                "les maillons de {} n'ont pas de champ « {field} »",
                title(expression)
            );
            return Err(fault(expression, reason));
        }
        let node = self.anatomy.node(explorer, head, false);
        let is_cell = node.is_some_and(|node| node.links.len() <= 1 && !node.is_general);
        match head.value().filter(|_| !is_cell && !head.is_void()) {
            Some(value) => Err(misfit(expression, value, "une liste chaînée")),
            None => Ok(None),
        }
    }

    /// A cell that is not linked yet gets no lasting place: a later state says where it belongs.
    fn seat(&mut self, walk: Walk) -> Chain {
        let Walk { cells, ranks } = walk;
        if self.seats.len() > 4 * MOST_FOLLOWED {
            self.seats.clear();
        }
        let mut loose = Vec::new();
        for (id, _, next) in &cells {
            if !self.seats.contains(id) {
                let seat = |id: &Id| self.seats.iter().position(|own| own == id);
                let before = cells.iter().find(|(_, _, next)| *next == Some(*id));
                let after = before.and_then(|(before, ..)| Some(seat(before)? + 1));
                let onwards = std::iter::successors(*next, |id| cells[*ranks.get(id)?].2);
                match after.or_else(|| onwards.take(MOST_DRAWN).find_map(|id| seat(&id))) {
                    Some(at) => self.seats.insert(at, *id),
                    None if next.is_none() && before.is_none() => loose.push(*id),
                    None => self.seats.push(*id),
                }
            }
        }
        let seats = [&self.seats[..], &loose].concat();
        let is_active = |ring: &Ring| ring.link.max(ring.label.mark);
        let moved = cells
            .iter()
            .find(|(_, ring, _)| ring.pointers.iter().any(|it| it.mark == Mark::Written));
        let touched = cells
            .iter()
            .rev()
            .max_by_key(|(_, ring, _)| is_active(ring));
        let touched = touched.filter(|(_, ring, _)| is_active(ring) != Mark::None);
        self.focus = moved.or(touched).map(|(id, ..)| *id).or(self.focus);
        let widths = cells.iter().map(|(_, ring, _)| ring.label.text.width());
        self.label_width = widths.fold(self.label_width, usize::max);
        let places: HashMap<_, _> = seats.iter().zip(0..).collect();
        let ring = |id: &Id| {
            let (_, ring, next) = &cells[*ranks.get(id)?];
            let next = next.filter(|next| ranks.contains_key(next));
            let next = next.and_then(|next| places.get(&next));
            Some(Ring {
                next: next.map_or(ring.next, |at| Next::Ring(*at)),
                ..ring.clone()
            })
        };
        let first = cells.first().map(|(id, ..)| *id);
        let focus = self.focus.filter(|id| ranks.contains_key(id)).or(first);
        Chain {
            rings: seats.iter().map(ring).collect(),
            label_width: self.label_width,
            focus: focus.and_then(|id| places.get(&id).copied()).unwrap_or(0),
            ..Chain::default()
        }
    }
}

impl Walk {
    fn follow(&mut self, explorer: &Explorer, anatomy: &Anatomy, start: &Item) {
        let mut next = anatomy.behind(explorer, start.clone());
        for _ in 0..MOST_FOLLOWED {
            let Some(item) = next.take().filter(|it| !self.ranks.contains_key(&it.id)) else {
                return;
            };
            let Some(mut node) = anatomy.node(explorer, &item, true) else {
                return;
            };
            let link = node.links.first().cloned().flatten();
            let link = link.filter(|link| !link.value().is_some_and(|it| it.is_blank()));
            next = link.clone().and_then(|link| anatomy.behind(explorer, link));
            node.label.text = cut(node.label.text, WIDEST_LABEL);
            let ring = Ring {
                key: item.id.key(),
                link: node.link_mark(0),
                label: node.label,
                next: match (&link, &next) {
                    (None, _) => Next::Unset,
                    (_, None) => Next::End,
                    _ => Next::Beyond,
                },
                pointers: Vec::new(),
            };
            self.ranks.insert(item.id, self.cells.len());
            self.cells
                .push((item.id, ring, next.as_ref().map(|it| it.id)));
        }
    }
}
