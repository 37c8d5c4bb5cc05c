//! `pourquoi` and `historique`: replays that watch the writes to one place.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use super::{Halt, Run};
use crate::engine::{Access, Change, Detail, Location, Place, Root, Step, Value};

/// Where a value comes from.
#[derive(Clone)]
pub enum Origin {
    /// Its `reads` are the operands, whose places can be followed from the step before it.
    Step(Rc<Step>),
    /// `et si`, at this step.
    WhatIf(u64),
    /// No step wrote it: it comes from a declaration or an earlier cell, or has no value.
    Start,
    Interrupted,
}

/// The values that a place has had.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The latest ones, oldest first. One without a location was there at the start, or is from `et si`.
    pub values: VecDeque<(u64, Option<Location>, String)>,
    /// How many came before those.
    pub earlier: u64,
}

fn changes(write: &Access, place: &Place) -> bool {
    if write.change != Change::Remove {
        return write.place.overlaps(place);
    }
    // Taking a cell out moves those after it.
    let mut array = write.place.clone();
    let removed = array.path.pop().and_then(|index| index.as_integer());
    match place.within(&array) {
        // A dictionary's other keys stay where they are.
        Some([_, ..]) if removed.is_none() => write.place.overlaps(place),
        Some([index, ..]) => index.as_integer() >= removed,
        _ => array.within(place).is_some(),
    }
}

/// A place, and the objects that its value leads to: changing one of them changes what it shows.
struct Subject<'a> {
    place: &'a Place,
    objects: HashSet<u64>,
}

impl<'a> Subject<'a> {
    fn new(place: &'a Place, value: Option<Value>) -> Self {
        const MOST_CELLS: usize = 2_000;
        let (mut objects, mut waiting, mut left) =
            (HashSet::new(), VecDeque::from_iter(value), MOST_CELLS);
        while let Some(value) = waiting.pop_front() {
            if let Some(cells) = value.cells()
                && cells
                    .identity()
                    .is_some_and(|identity| objects.insert(identity))
            {
                waiting.extend(cells.entries().take(left).map(|(_, cell)| cell));
                left = left.saturating_sub(cells.len());
            }
        }
        Self { place, objects }
    }

    fn is_changed_by(&self, step: &Step) -> bool {
        let is_inside = |write: &Access| matches!(write.place.root, Root::Object(identity) if self.objects.contains(&identity));
        // An object's first cells come with it.
        matches!(self.place.root, Root::Object(identity) if step.born.contains(&identity) && !self.place.path.is_empty())
            || step
                .writes
                .iter()
                .any(|write| changes(write, self.place) || is_inside(write))
    }
}

impl Run {
    fn is_forked_on(&self, step: u64, place: &Place) -> bool {
        self.checkpoints
            .changes_at(step)
            .iter()
            .any(|changed| changed.overlaps(place))
    }

    /// The last step, up to `last`, that wrote a place. The run keeps its position.
    pub async fn why(&mut self, place: &Place, last: u64) -> Origin {
        let start = self.position();
        let last = last.min(start);
        let forks = self.checkpoints.forks().iter().copied();
        let fork = forks
            .filter(|fork| *fork <= last && self.is_forked_on(*fork, place))
            .max();
        let earliest = fork.unwrap_or(place.owner().saturating_sub(1));
        let subject = Subject::new(place, self.value_at(place));
        let found = self
            .search_back(last, earliest, async |run, end| {
                let mut found = None;
                while run.position() < end {
                    if subject.is_changed_by(&run.observe(Detail::Writes)?) {
                        found = Some(run.position());
                    }
                    run.poll().await?;
                }
                Ok(found)
            })
            .await;
        let origin = match found {
            Ok(Some(step)) => {
                self.replay_to(step - 1);
                self.advance();
                self.last_step().map_or(Origin::Start, Origin::Step)
            }
            Ok(None) => fork.map_or(Origin::Start, Origin::WhatIf),
            Err(_) => Origin::Interrupted,
        };
        self.replay_to(start);
        origin
    }

    /// The values of a place up to this step, each cut to `width`; none if interrupted.
    pub async fn history(&mut self, place: &Place, width: usize) -> Option<Past> {
        let start = self.position();
        let past = self.collect_values(place, start, width).await;
        self.replay_to(start);
        past.ok()
    }

    async fn collect_values(
        &mut self,
        place: &Place,
        end: u64,
        width: usize,
    ) -> Result<Past, Halt> {
        const MOST_KEPT: usize = 1_000;
        self.replay_to(place.owner().saturating_sub(1).min(end));
        let mut past = Past::default();
        let mut note = |run: &Self, location| {
            let value = run.value_at(place);
            let shown = value.as_ref().map(|value| value.shown(width));
            past.values
                .extend(shown.map(|shown| (run.position(), location, shown)));
            if past.values.len() > MOST_KEPT {
                past.values.pop_front();
                past.earlier += 1;
            }
            Subject::new(place, value)
        };
        let mut subject = note(self, None);
        while self.position() < end {
            let step = self.observe(Detail::Writes)?;
            if self.is_forked_on(step.number, place) {
                subject = note(self, None);
            } else if subject.is_changed_by(&step) {
                subject = note(self, Some(step.location));
            }
            self.poll().await?;
        }
        Ok(past)
    }
}
