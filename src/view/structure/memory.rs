//! The view of the memory: the variables of each call, the objects, and an arrow for each reference.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::item::{Explorer, Id, Item};
use crate::engine::{Binding, Kind, Shape, Value};
use crate::view::scene::Scene;
use crate::view::touches::{accesses, identity};
use crate::view::{Cell, Mark, Window};

const MOST_CALLS: usize = 4;
const MOST_OBJECTS: usize = 20;
const MOST_SLOTS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Memory {
    /// The globals, the last calls, then the objects.
    pub blocks: Vec<Block>,
    pub calls_left_out: usize,
    /// The block to keep in sight.
    pub focus: usize,
}

/// A title over its slots.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Block {
    pub key: u32,
    pub title: String,
    pub slots: Vec<Slot>,
    /// Its slots stand side by side; none of them has an arrow.
    pub is_flat: bool,
    /// The call that is running, or the globals outside any.
    pub current: bool,
    /// Variables are in column 0. A title takes one row, and so does a slot, or all when flat.
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slot {
    pub name: String,
    /// With an arrow, only its mark counts.
    pub cell: Cell,
    pub target: Option<usize>,
}

impl Block {
    pub fn height(&self) -> usize {
        1 + if self.is_flat {
            1
        } else {
            self.slots.len().max(1)
        }
    }
}

impl Slot {
    fn left_out(count: usize) -> Option<Self> {
        let text = format!("… +{count}");
        let cell = Cell {
            text,
            ..Cell::default()
        };
        (count > 0).then(|| Self {
            cell,
            ..Self::default()
        })
    }
}

/// The column and row at which each object was last drawn.
#[derive(Default)]
pub struct Seating(HashMap<u32, (usize, usize)>);

/// Finds the objects, those of the innermost call first.
struct Census<'a> {
    explorer: Explorer<'a>,
    frames: usize,
    objects: Vec<Item>,
}

impl Seating {
    pub fn build(&mut self, scene: &Scene, is_wanted: impl Fn(&Binding) -> bool) -> Memory {
        let (run, depth) = (scene.run, scene.run.depth());
        let calls: Vec<_> = run.calls().take(MOST_CALLS).collect();
        let titles = calls.iter().map(|call| format!("appel de {}", call.name));
        let frames = (1..=depth)
            .rev()
            .zip(titles)
            .chain([(0, "variables globales".to_owned())]);
        let mut census = Census {
            explorer: Explorer::new(scene),
            frames: calls.len() + 1,
            objects: Vec::new(),
        };
        let mut blocks = Vec::new();
        for (level, title) in frames {
            let mut variables = run.variables_at(level);
            variables.retain(|it| !matches!(it.value.kind(), Kind::Opaque) && is_wanted(it));
            let items = variables.iter().map(|it| census.explorer.variable(it));
            let slots = census.slots(items.collect(), 0, 0);
            let (key, current) = (Id::of(level).key(), level == depth);
            blocks.insert(
                0,
                Block {
                    key,
                    title,
                    slots,
                    current,
                    ..Block::default()
                },
            );
        }
        while let Some(object) = census.objects.get(blocks.len() - census.frames).cloned() {
            blocks.push(census.block(&object));
        }
        self.place(&mut blocks, census.frames);
        let activity = |at: &usize| {
            let marks = blocks[*at].slots.iter().map(|slot| slot.cell.mark);
            (marks.max() == Some(Mark::Written), blocks[*at].current)
        };
        Memory {
            focus: (0..blocks.len()).max_by_key(activity).unwrap_or(0),
            calls_left_out: depth - calls.len(),
            blocks,
        }
    }

    /// An object stands to the right of all that lead to it, where it last stood if it can.
    fn place(&mut self, blocks: &mut [Block], frames: usize) {
        const MOST_REMEMBERED: usize = 2000;
        let mut row = 0;
        for frame in &mut blocks[..frames] {
            frame.row = row;
            row += frame.height();
        }
        let order = from_the_sources(blocks, frames);
        for (rank, at) in order.iter().enumerate() {
            let targets: Vec<_> = blocks[*at]
                .slots
                .iter()
                .filter_map(|it| it.target)
                .collect();
            for target in targets
                .into_iter()
                .filter(|it| order[rank + 1..].contains(it))
            {
                blocks[target].column = blocks[target].column.max(blocks[*at].column + 1);
            }
        }
        let known = |block: &Block| {
            self.0
                .get(&block.key)
                .filter(|it| it.0 == block.column)
                .map(|it| it.1)
        };
        let mut objects: Vec<_> = (frames..blocks.len()).collect();
        objects.sort_by_key(|at| {
            (
                blocks[*at].column,
                known(&blocks[*at]).unwrap_or(usize::MAX),
            )
        });
        for (rank, at) in objects.iter().enumerate() {
            let source = |block: &Block| {
                let slot = block
                    .slots
                    .iter()
                    .position(|slot| slot.target == Some(*at))?;
                (block.column < blocks[*at].column).then_some(block.row + slot)
            };
            let wanted = known(&blocks[*at]).or_else(|| blocks.iter().filter_map(source).min());
            let is_free = |row: &usize| {
                let placed = objects[..rank].iter().map(|other| &blocks[*other]);
                let mut beside = placed.filter(|other| other.column == blocks[*at].column);
                beside.all(|it| *row > it.row + it.height() || row + blocks[*at].height() < it.row)
            };
            blocks[*at].row = (wanted.unwrap_or(0)..usize::MAX).find(is_free).unwrap_or(0);
        }
        if self.0.len() > MOST_REMEMBERED {
            self.0.clear();
        }
        self.0.extend(
            blocks[frames..]
                .iter()
                .map(|it| (it.key, (it.column, it.row))),
        );
    }
}

/// The blocks, each before those that it leads to, unless a cycle prevents it.
fn from_the_sources(blocks: &[Block], frames: usize) -> Vec<usize> {
    fn visit(blocks: &[Block], at: usize, seen: &mut HashSet<usize>, order: &mut Vec<usize>) {
        if seen.insert(at) {
            for target in blocks[at].slots.iter().filter_map(|slot| slot.target) {
                visit(blocks, target, seen, order);
            }
            order.insert(0, at);
        }
    }
    let (mut seen, mut order) = (HashSet::new(), Vec::new());
    (0..frames).for_each(|frame| visit(blocks, frame, &mut seen, &mut order));
    order
}

impl Census<'_> {
    /// Those around the one last touched, with the count of those left out on each side.
    fn slots(&mut self, items: Vec<Item>, before: usize, after: usize) -> Vec<Slot> {
        let touched = (0..items.len()).rev().max_by_key(|at| items[*at].mark);
        let window = Window::around(touched.unwrap_or(0), items.len(), MOST_SLOTS);
        let mut slots = Vec::from_iter(Slot::left_out(before + window.before));
        slots.extend(
            items[window.range(items.len())]
                .iter()
                .map(|item| self.slot(item)),
        );
        slots.extend(Slot::left_out(after + window.after));
        slots
    }

    fn slot(&mut self, item: &Item) -> Slot {
        let (name, mut cell) = (item.name.clone(), item.cell());
        if let Some(value) = item
            .value()
            .filter(|value| value.is_text() && !item.is_void())
        {
            cell.text = value.shown(16);
        }
        // A tuple of plain values cannot change, so who shares it makes no difference.
        let is_plain = || {
            let parts = self.explorer.parts(item, 5);
            item.shape() == Some(Shape::Tuple)
                && parts.len() < 5
                && !parts.iter().any(Item::is_compound)
        };
        if !item.is_compound() || is_plain() {
            return Slot {
                name,
                cell,
                target: None,
            };
        }
        let known = self.objects.iter().position(|object| object.id == item.id);
        let rank = known.or_else(|| {
            (self.objects.len() < MOST_OBJECTS).then(|| {
                self.objects.push(item.clone());
                self.objects.len() - 1
            })
        });
        cell.text = if rank.is_some() { "" } else { "→ …" }.to_owned();
        Slot {
            name,
            cell,
            target: rank.map(|rank| self.frames + rank),
        }
    }

    fn block(&mut self, object: &Item) -> Block {
        let (mut parts, before) = self.stretch(object);
        if object.shape().is_none() {
            parts.push(object.pointed_value());
        }
        let after = object.len().saturating_sub(before + parts.len());
        let mut slots = self.slots(parts, before, after);
        if object.shape() == Some(Shape::Set) {
            slots.iter_mut().for_each(|slot| slot.name.clear());
        }
        Block {
            key: object.id.key(),
            title: kind_of(object),
            is_flat: !object.is_record() && slots.iter().all(|slot| slot.target.is_none()),
            slots,
            ..Block::default()
        }
    }

    /// The first cells of an object, or those of a long list near one that the step names.
    fn stretch(&self, object: &Item) -> (Vec<Item>, usize) {
        const MOST_READ: usize = 100;
        let near = || {
            let cells = object.value()?.cells().filter(|it| it.is_dense())?;
            let (first, last) = cells.extent();
            let part = |index: i64| {
                let key = Value::Integer(index);
                Some(self.explorer.part(object, &key, cells.get(&key)?))
            };
            let accesses = accesses(self.explorer.scene.step?);
            let indices = accesses
                .iter()
                .rev()
                .filter_map(|it| it.place.path.last()?.as_integer());
            let index = indices
                .into_iter()
                .find(|index| part(*index).is_some_and(|it| it.mark != Mark::None))?;
            let start = index.saturating_sub(MOST_SLOTS as i64 / 2).max(first);
            let parts = (start..=last).take(MOST_SLOTS).filter_map(part);
            Some((
                parts.collect(),
                usize::try_from(start.checked_sub(first)?).ok()?,
            ))
        };
        let near = (object.len() > MOST_READ).then(near).flatten();
        near.unwrap_or_else(|| (self.explorer.parts(object, MOST_READ), 0))
    }
}

fn kind_of(object: &Item) -> String {
    let is_object = object.value().and_then(identity).is_some();
    match (object.address, object.shape()) {
        (Some(address), _) => format!("adresse {address}"),
        (_, Some(Shape::Record)) => object.type_name().unwrap_or_else(|| "structure".to_owned()),
        (_, Some(Shape::Dictionary)) => "dictionnaire".to_owned(),
        (_, Some(Shape::Set)) => "ensemble".to_owned(),
        (_, Some(Shape::Tuple)) => "tuple".to_owned(),
        _ if is_object => "liste".to_owned(),
        _ => "tableau".to_owned(),
    }
}

/// Whether an object that can change has two names among these, or stands in two cells of theirs.
pub fn is_shared(variables: &[Binding]) -> bool {
    const MOST_CELLS: usize = 50;
    let changeable =
        |value: &Value| identity(value).filter(|_| value.shape() != Some(Shape::Tuple));
    let (mut named, mut held) = (HashSet::new(), HashSet::new());
    for variable in variables {
        let (Some(cells), Some(own)) = (variable.value.cells(), identity(&variable.value)) else {
            continue;
        };
        // A parameter names the caller's object as a matter of course.
        let is_new = !named.iter().any(|(object, _)| *object == own);
        if !named.insert((own, variable.is_local)) && changeable(&variable.value).is_some() {
            return true;
        }
        let mut inner = cells
            .entries()
            .take(MOST_CELLS)
            .filter_map(|(_, cell)| changeable(&cell));
        if is_new && inner.any(|object| !held.insert(object)) {
            return true;
        }
    }
    false
}
