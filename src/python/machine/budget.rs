//! The limits on work and memory, and when to collect.
//!
//! Every count here depends on the run alone, never on what checkpoints share or on what is
//! cached, so a replay collects at the same instructions and gives objects the same slots.

use super::{Result, Trap, Vm};
use crate::engine::MemoryLimits;
use crate::python::objects::{Id, Value, lengthen};

const VALUE: usize = size_of::<Value>();
/// Small enough for young objects to stay in the processor's cache.
const LEAST_BETWEEN_COLLECTIONS: usize = 1 << 20;
/// A turn of a loop that is not a step takes about as long as visiting this many cells.
pub(super) const TURN: u64 = 4;

/// A unit of work is about one cell visited.
#[derive(Clone, Debug)]
pub struct Budget {
    pub work: u64,
    pub work_limit: u64,
    /// The work past which the machine thinks of pausing.
    pub(super) alarm: u64,
    /// The work that the step in progress then gets to end.
    pub(super) grace: u64,
    pub memory: MemoryLimits,
    /// Taken by the run that this one was copied from. Not counted in a replay, which must not fail.
    pub(super) held_elsewhere: usize,
    /// The bytes in use at the last collection.
    pub live: usize,
    /// What may be allocated before the next one.
    pub(super) room: usize,
    /// By the current instruction.
    pub(super) reserved: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            work: 0,
            work_limit: u64::MAX,
            alarm: u64::MAX,
            grace: 0,
            memory: MemoryLimits::default(),
            held_elsewhere: 0,
            live: 0,
            room: LEAST_BETWEEN_COLLECTIONS,
            reserved: 0,
        }
    }
}

impl Vm {
    #[inline]
    pub fn charge(&mut self, work: usize) -> Result<()> {
        self.budget.work = self.budget.work.saturating_add(work as u64);
        match self.budget.work > self.budget.work_limit {
            true => Err(Trap::Exhausted),
            false => Ok(()),
        }
    }

    /// To call before allocating.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        self.budget.reserved = self.budget.reserved.saturating_add(bytes);
        let taken = self.budget.live.saturating_add(self.budget.held_elsewhere);
        if self.budget.reserved > self.budget.memory.values.saturating_sub(taken) {
            return Err(self.out_of_memory());
        }
        self.heap.allocated = self.heap.allocated.saturating_add(bytes);
        Ok(())
    }

    #[cold]
    pub(super) fn out_of_memory(&self) -> Trap {
        Trap::Limit(self.budget.memory.refusal())
    }

    #[inline]
    pub fn push(&mut self, list: Id<Vec<Value>>, item: Value) -> Result<()> {
        self.reserve(VALUE)?;
        lengthen(&mut self.heap[list], item);
        Ok(())
    }

    /// Between two instructions.
    #[cold]
    pub(super) fn collect(&mut self) -> Result<()> {
        /// What an instruction and its site weigh.
        const INSTRUCTION: usize = 160;
        let roots = self.roots();
        let code: usize = self
            .image
            .codes
            .iter()
            .map(|code| code.instructions.len() * INSTRUCTION)
            .sum();
        let outside = roots.len() * VALUE
            + code
            + self.printed
            + self.capture.as_ref().map_or(0, String::len);
        let (live, limit) = (
            self.heap.collect(roots).saturating_add(outside),
            self.budget.memory.values,
        );
        self.budget.live = live;
        let left = limit
            .checked_sub(live)
            .filter(|left| *left >= self.budget.held_elsewhere)
            .ok_or_else(|| self.out_of_memory())?;
        self.budget.room = live
            .min(left + limit / 16)
            .min(limit / 4)
            .max(LEAST_BETWEEN_COLLECTIONS);
        Ok(())
    }
}
