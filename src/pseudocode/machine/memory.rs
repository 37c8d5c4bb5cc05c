//! Keeping a run within its memory. Allocations draw on a room; when that is spent, what the
//! machine really holds is measured, and the room is renewed or the step refused.

use super::Value;
use super::execute::Execution;
use super::operations::budget::least_room;
use super::operations::trap::{Copied, Trap};
use super::value::census::Census;
use crate::engine::Cause;

impl Execution<'_> {
    /// Runs an operation that allocates. `held` are its operands, which may have left their
    /// registers. When it lacks room it must have changed nothing that shows.
    #[inline]
    pub fn with_room<T>(
        &mut self,
        held: &mut [Value],
        mut attempt: impl FnMut(&mut Self, &mut [Value]) -> Result<T, Trap>,
    ) -> Result<T, Trap> {
        /// Each level of an array may have to be copied, and the last to grow.
        const MOST_MEASURES: usize = 6;
        let (mut lacked, mut measures, mut advance) = (None, 0, 0);
        loop {
            let outcome = attempt(self, held);
            self.machine.budget.room.0 -= advance;
            let Err(Trap::Full(copied)) = outcome else {
                return outcome;
            };
            if lacked.replace(copied) == Some(copied) || measures == MOST_MEASURES {
                return Err(self.refusal());
            }
            measures += 1;
            advance = self.measure(held, copied)? as i64;
            self.machine.budget.room.0 += advance;
        }
    }

    /// Renews the room, and gives what is free beyond it.
    #[cold]
    pub fn measure(&mut self, held: &[Value], copied: Option<Copied>) -> Result<usize, Trap> {
        let (machine, limits) = (&mut *self.machine, self.world.limits);
        let mut census = Census::watching(copied.map(|copied| copied.block));
        for values in [&machine.registers[..], held, self.beside] {
            census.add(values, &[]);
        }
        let others = self.world.held_elsewhere + machine.printed;
        machine.peak = machine.peak.max(census.bytes);
        // Going back brings the largest state beside all the output.
        if census.bytes + others > limits.values
            || machine.peak + others > limits.values + limits.values / 8
        {
            return Err(self.refusal());
        }
        let free = (limits.values - census.bytes - others).max(least_room(limits));
        // What only the history holds beside the machine is paid for there, once it is copied.
        let handed_over = copied.filter(|it| census.holders == 1 && it.bytes <= limits.history);
        // A smaller room keeps `peak` near the truth.
        let room = free.min(limits.values / 4);
        machine.budget.room.0 = room as i64;
        Ok(free - room + handed_over.map_or(0, |it| it.bytes))
    }

    fn refusal(&self) -> Trap {
        Trap::Failed(Cause::Limit, self.world.limits.refusal())
    }
}
