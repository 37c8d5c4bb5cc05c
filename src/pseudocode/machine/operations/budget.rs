//! What operations may still spend, in work and in memory.

use std::rc::Rc;

use super::trap::{Copied, Trap};
use crate::engine::MemoryLimits;
use crate::pseudocode::machine::value::Array;
use crate::pseudocode::machine::value::room::{CELL_BYTES, NoRoom, Room, list_bytes, text_bytes};

/// Filling new memory, and freeing it later, takes about four times as long as reading it.
const BYTES_PER_WORK: usize = CELL_BYTES / 4;

/// Near the limit, measuring after every allocation would never end.
pub fn least_room(limits: MemoryLimits) -> usize {
    limits.values / 32
}

/// A unit of work is about one cell visited.
#[derive(Clone, Debug)]
pub struct Budget {
    pub work: u64,
    pub work_limit: u64,
    /// What may be allocated before memory is measured again. Freeing gives none of it back.
    pub room: Room,
}

impl Budget {
    pub fn new(room: usize) -> Self {
        Self {
            work: 0,
            work_limit: u64::MAX,
            room: Room(room as i64),
        }
    }

    /// For a computation outside any run, such as comparing two results.
    pub fn detached() -> Self {
        Self {
            work_limit: 200_000_000,
            ..Self::new(32 << 20)
        }
    }

    pub fn charge(&mut self, work: usize) -> Result<(), Trap> {
        self.work = self.work.saturating_add(work as u64);
        if self.work > self.work_limit {
            Err(Trap::Exhausted)
        } else {
            Ok(())
        }
    }

    /// For what is small whatever the values: it may overdraw the room.
    pub fn note(&mut self, bytes: usize) -> Result<(), Trap> {
        self.room.0 -= bytes as i64;
        self.charge(bytes / BYTES_PER_WORK)
    }

    /// To call before allocating, and before changing anything: on [`Trap::Full`], the machine
    /// measures its memory and tries the operation again.
    pub fn allocate(&mut self, bytes: usize) -> Result<(), Trap> {
        self.room.take(bytes)?;
        self.charge(bytes / BYTES_PER_WORK)
    }

    pub fn allocate_cells(&mut self, count: usize) -> Result<(), Trap> {
        self.allocate(list_bytes(count))
    }

    pub fn allocate_letters(&mut self, count: usize) -> Result<(), Trap> {
        self.allocate(text_bytes(count))
    }

    /// Allocates for a value that takes the place of `old`, which holds `freed` bytes.
    pub fn replace<T>(&mut self, old: &Rc<T>, freed: usize, bytes: usize) -> Result<(), Trap> {
        let block = Rc::as_ptr(old).cast();
        let full = |NoRoom| {
            Trap::Full(Some(Copied {
                block,
                bytes: freed,
            }))
        };
        self.room.take(bytes).map_err(full)?;
        self.charge(bytes / BYTES_PER_WORK)
    }

    /// The array to write into: a copy if another variable, or the history, still holds it.
    pub fn own<'a>(&mut self, array: &'a mut Rc<Array>) -> Result<&'a mut Array, Trap> {
        if Rc::strong_count(array) > 1 {
            let bytes = array.own_bytes();
            self.replace(array, bytes, bytes)?;
        }
        Ok(Rc::make_mut(array))
    }
}
