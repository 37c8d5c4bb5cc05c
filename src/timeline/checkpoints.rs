//! The states that a run keeps, to replay from the nearest. It keeps nothing per step.

use crate::engine::{Machine, Place};
use std::rc::Rc;

/// In steps. Replaying that many takes about a millisecond.
const LEAST_SPACING: u64 = 250_000;
/// Copying a cell for a checkpoint must be paid for by this many steps.
const STEPS_PER_CELL: u64 = 8;
const WORK_PER_STEP: u64 = 4;
const BYTES_PER_CELL: u64 = 16;
const MOST_KEPT: usize = 4096;
/// How far behind a distant target the states that make going back cheap are kept.
const NEAR: [u64; 2] = [50_000, 1_000];

#[derive(Clone)]
struct Checkpoint {
    machine: Rc<dyn Machine>,
    /// What it holds that the one before does not. The first is not counted: its cell holds it.
    bytes: usize,
    /// What `et si` changed here. No replay can give this state, so it is never dropped.
    changed: Vec<Place>,
}

#[derive(Clone)]
pub(super) struct Checkpoints {
    /// By step, from step 0.
    kept: Vec<Checkpoint>,
    /// Each with what it holds that its checkpoint does not.
    near: Vec<(Rc<dyn Machine>, usize)>,
    /// The steps at which `et si` changed something, in order.
    forks: Vec<u64>,
    /// At least an eighth of it is left to `near`.
    most_bytes: usize,
    least_spacing: u64,
    spacing: u64,
    /// The effort at the last checkpoint.
    last_effort: u64,
}

fn effort(machine: &dyn Machine) -> u64 {
    machine
        .steps()
        .saturating_add(machine.work() / WORK_PER_STEP)
}

impl Checkpoints {
    pub fn new(start: &dyn Machine, most_bytes: usize) -> Self {
        Self::spaced(start, most_bytes, LEAST_SPACING)
    }

    pub fn spaced(start: &dyn Machine, most_bytes: usize, spacing: u64) -> Self {
        let kept = vec![Checkpoint {
            machine: start.copy().into(),
            bytes: 0,
            changed: Vec::new(),
        }];
        Self {
            kept,
            near: Vec::new(),
            forks: Vec::new(),
            most_bytes,
            least_spacing: spacing,
            spacing,
            last_effort: 0,
        }
    }

    fn before(&self, step: u64) -> &Checkpoint {
        &self.kept[self
            .kept
            .partition_point(|kept| kept.machine.steps() <= step)
            .saturating_sub(1)]
    }

    /// The latest state at or before a step.
    pub fn nearest(&self, step: u64) -> &Rc<dyn Machine> {
        let near = self
            .near
            .iter()
            .map(|(near, _)| near)
            .filter(|near| near.steps() <= step);
        near.chain([&self.before(step).machine])
            .max_by_key(|one| one.steps())
            .unwrap_or(&self.kept[0].machine)
    }

    /// How many more steps a run at its furthest may make before the next checkpoint.
    pub fn steps_until_due(&self, machine: &dyn Machine) -> u64 {
        self.last_effort
            .saturating_add(self.spacing)
            .saturating_sub(effort(machine))
    }

    /// Keeps the state of a run at its furthest, if it is time to.
    pub fn offer(&mut self, machine: &dyn Machine) {
        if self.steps_until_due(machine) == 0 {
            self.keep(machine, Vec::new());
        }
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|kept| kept.bytes).sum()
    }

    /// None when the state is too large to be kept, even alone.
    fn keep(&mut self, machine: &dyn Machine, changed: Vec<Place>) -> Option<()> {
        let bytes = (self.kept.last()).map_or(0, |last| machine.bytes_apart_from(&*last.machine));
        let most = self.most_bytes / 8 * 7;
        let alone = (self.bytes() + bytes > most).then(|| self.bytes_alone(machine));
        let refused = alone.filter(|alone| *alone > most);
        if refused.is_none() {
            self.near.clear();
            self.kept.push(Checkpoint {
                machine: machine.copy().into(),
                bytes,
                changed,
            });
            while (self.kept.len() > MOST_KEPT || self.bytes() > most) && self.thin() {}
        }
        self.last_effort = effort(machine);
        let mut spacing = STEPS_PER_CELL * refused.unwrap_or(bytes) as u64 / BYTES_PER_CELL;
        if refused.is_none() {
            // A large state may go on growing, or never change again: look when the run has doubled.
            spacing = spacing.min(self.last_effort);
        }
        self.spacing = self.least_spacing.max(spacing);
        refused.is_none().then_some(())
    }

    /// What would be held with this state, and only those that are never dropped.
    fn bytes_alone(&self, machine: &dyn Machine) -> usize {
        let pinned = self
            .kept
            .iter()
            .enumerate()
            .filter(|(position, kept)| *position == 0 || !kept.changed.is_empty());
        let chain: Vec<_> = pinned
            .map(|(_, kept)| &*kept.machine)
            .chain([machine])
            .collect();
        chain
            .windows(2)
            .map(|pair| pair[1].bytes_apart_from(pair[0]))
            .sum()
    }

    /// Drops every other checkpoint, and spaces the next ones like those that remain.
    /// False when none can go.
    fn thin(&mut self) -> bool {
        let (count, mut position, mut drops) = (self.kept.len(), 0, false);
        self.kept.retain(|kept| {
            position += 1;
            let stays = position == 1 || position == count || !kept.changed.is_empty();
            drops ^= !stays;
            stays || !drops
        });
        for position in 1..self.kept.len() {
            let before = &*self.kept[position - 1].machine;
            self.kept[position].bytes = self.kept[position].machine.bytes_apart_from(before);
        }
        self.least_spacing = self.spacing.saturating_mul(2);
        self.kept.len() < count
    }

    /// The steps worth keeping on the way from one step to a distant one.
    pub fn near_steps(&self, from: u64, to: u64) -> Vec<u64> {
        let worthwhile = NEAR
            .into_iter()
            .filter(|behind| to.saturating_sub(from) > 4 * behind);
        worthwhile.map(|behind| to - behind).collect()
    }

    pub fn keep_near(&mut self, machine: &dyn Machine) {
        let bytes = machine.bytes_apart_from(&*self.before(machine.steps()).machine);
        let free = self.most_bytes.saturating_sub(self.bytes());
        if bytes > free {
            return;
        }
        while self.near.len() == NEAR.len()
            || self.near.iter().map(|(_, bytes)| bytes).sum::<usize>() + bytes > free
        {
            self.near.remove(0);
        }
        self.near.push((machine.copy().into(), bytes));
    }

    /// Forgets the future, and goes on from a changed state; none if it cannot be kept.
    pub fn fork(&mut self, machine: &dyn Machine, place: Place) -> Option<()> {
        let step = machine.steps();
        let mut changed = self.changes_at(step).to_vec();
        changed.push(place);
        self.near.clear();
        self.kept.retain(|kept| kept.machine.steps() < step);
        self.forks.retain(|fork| *fork < step);
        self.forks.push(step);
        self.keep(machine, changed)
    }

    pub fn forks(&self) -> &[u64] {
        &self.forks
    }

    pub fn changes_at(&self, step: u64) -> &[Place] {
        let kept = self.before(step);
        if kept.machine.steps() == step {
            &kept.changed
        } else {
            &[]
        }
    }
}
