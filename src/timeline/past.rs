//! `pourquoi` and `historique`: replays that watch the writes to one place.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Halt, Run};
use crate::pseudocode::machine::{Access, Change, Detail, Location, Place, Step};

/// Where a value comes from.
#[derive(Clone, Debug)]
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
        Some([index, ..]) => index.as_integer() >= removed,
        _ => array.within(place).is_some(),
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
    pub fn why(&mut self, place: &Place, last: u64) -> Origin {
        let start = self.position();
        let last = last.min(start);
        let forks = self.checkpoints.forks().iter().copied();
        let fork = forks
            .filter(|fork| *fork <= last && self.is_forked_on(*fork, place))
            .max();
        let earliest = fork.unwrap_or(place.owner.saturating_sub(1));
        let found = self.search_back(last, earliest, |run, end| {
            let mut found = None;
            while run.position() < end {
                if run
                    .observe(Detail::Writes)?
                    .writes
                    .iter()
                    .any(|write| changes(write, place))
                {
                    found = Some(run.position());
                }
                run.poll()?;
            }
            Ok(found)
        });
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
    pub fn history(&mut self, place: &Place, width: usize) -> Option<Past> {
        let start = self.position();
        let past = self.collect_values(place, start, width);
        self.replay_to(start);
        past.ok()
    }

    fn collect_values(&mut self, place: &Place, end: u64, width: usize) -> Result<Past, Halt> {
        const MOST_KEPT: usize = 1_000;
        self.replay_to(place.owner.saturating_sub(1).min(end));
        let mut past = Past::default();
        let mut note = |run: &Self, location| {
            let Some(value) = run.value_at(place) else {
                return;
            };
            past.values
                .push_back((run.position(), location, value.shown(width)));
            if past.values.len() > MOST_KEPT {
                past.values.pop_front();
                past.earlier += 1;
            }
        };
        note(self, None);
        while self.position() < end {
            let step = self.observe(Detail::Writes)?;
            if self.is_forked_on(step.number, place) {
                note(self, None);
            } else if step.writes.iter().any(|write| changes(write, place)) {
                note(self, Some(step.location));
            }
            self.poll()?;
        }
        Ok(past)
    }
}
