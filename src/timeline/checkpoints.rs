//! The states that a run keeps, to replay from the nearest. It keeps nothing per step.

use std::rc::Rc;

use crate::pseudocode::machine::{Machine, Place};

/// In steps. Replaying that many takes about a millisecond.
const LEAST_SPACING: u64 = 250_000;
/// Copying a cell for a checkpoint must be paid for by this many steps.
const STEPS_PER_CELL: u64 = 8;
const WORK_PER_STEP: u64 = 4;
const BYTES_PER_CELL: u64 = 16;
const MOST_BYTES: usize = 256 << 20;
const MOST_KEPT: usize = 4096;
/// How far behind a distant target the states that make going back cheap are kept.
const NEAR: [u64; 2] = [50_000, 1_000];

#[derive(Clone)]
struct Checkpoint {
    machine: Rc<Machine>,
    /// What it holds that the next one does not.
    bytes: usize,
    /// What `et si` changed here. No replay can give this state, so it is never dropped.
    changed: Vec<Place>,
}

#[derive(Clone)]
pub(super) struct Checkpoints {
    /// By step, from step 0.
    kept: Vec<Checkpoint>,
    near: Vec<Rc<Machine>>,
    /// The steps at which `et si` changed something, in order.
    forks: Vec<u64>,
    least_spacing: u64,
    spacing: u64,
    /// The effort at the last checkpoint.
    last_effort: u64,
}

fn effort(machine: &Machine) -> u64 {
    machine
        .steps()
        .saturating_add(machine.work() / WORK_PER_STEP)
}

impl Checkpoints {
    pub fn new(start: &Machine) -> Self {
        Self::spaced(start, LEAST_SPACING)
    }

    pub fn spaced(start: &Machine, spacing: u64) -> Self {
        let kept = vec![Checkpoint {
            machine: Rc::new(start.clone()),
            bytes: 0,
            changed: Vec::new(),
        }];
        Self {
            kept,
            near: Vec::new(),
            forks: Vec::new(),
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
    pub fn nearest(&self, step: u64) -> &Rc<Machine> {
        let near = self.near.iter().filter(|near| near.steps() <= step);
        near.chain([&self.before(step).machine])
            .max_by_key(|one| one.steps())
            .unwrap_or(&self.kept[0].machine)
    }

    /// How many more steps a run at its furthest may make before the next checkpoint.
    pub fn steps_until_due(&self, machine: &Machine) -> u64 {
        self.last_effort
            .saturating_add(self.spacing)
            .saturating_sub(effort(machine))
    }

    /// Keeps the state of a run at its furthest, if it is time to.
    pub fn offer(&mut self, machine: &Machine) {
        if self.steps_until_due(machine) == 0 {
            self.keep(machine, Vec::new());
        }
    }

    fn keep(&mut self, machine: &Machine, changed: Vec<Place>) {
        let bytes = self.kept.last_mut().map_or(0, |last| {
            last.bytes = last.machine.bytes_apart_from(machine);
            last.bytes
        });
        self.kept.push(Checkpoint {
            machine: Rc::new(machine.checkpoint()),
            bytes,
            changed,
        });
        if self.kept.len() > MOST_KEPT
            || self.kept.iter().map(|kept| kept.bytes).sum::<usize>() > MOST_BYTES
        {
            self.thin();
        }
        self.last_effort = effort(machine);
        self.spacing = self
            .least_spacing
            .max(STEPS_PER_CELL * bytes as u64 / BYTES_PER_CELL);
    }

    /// Drops every other checkpoint, and spaces the next ones like those that remain.
    fn thin(&mut self) {
        let (last, mut position) = (self.kept.len() - 1, 0);
        self.kept.retain(|kept| {
            position += 1;
            (position - 1) % 2 == 0 || position - 1 == last || !kept.changed.is_empty()
        });
        for position in 1..self.kept.len() {
            let bytes = self.kept[position - 1]
                .machine
                .bytes_apart_from(&self.kept[position].machine);
            self.kept[position - 1].bytes = bytes;
        }
        self.least_spacing = self.spacing.saturating_mul(2);
    }

    /// The steps worth keeping on the way from one step to a distant one.
    pub fn near_steps(&self, from: u64, to: u64) -> Vec<u64> {
        let is_light = self.before(from).bytes <= MOST_BYTES / 8;
        let worthwhile = NEAR
            .into_iter()
            .filter(|behind| is_light && to.saturating_sub(from) > 4 * behind);
        worthwhile.map(|behind| to - behind).collect()
    }

    pub fn keep_near(&mut self, machine: &Machine) {
        if self.near.len() == NEAR.len() {
            self.near.remove(0);
        }
        self.near.push(Rc::new(machine.checkpoint()));
    }

    /// Forgets the future, and goes on from a changed state.
    pub fn fork(&mut self, machine: &Machine, place: Place) {
        let step = machine.steps();
        let mut changed = self.changes_at(step).to_vec();
        changed.push(place);
        self.near.clear();
        self.kept.retain(|kept| kept.machine.steps() < step);
        self.forks.retain(|fork| *fork < step);
        self.forks.push(step);
        self.keep(machine, changed);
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
