//! What allocations cost, and growing a vector only when there is room.
//!
//! The figures are those of a 64-bit allocator on every system, so a limit falls on the same step.

use super::Value;

pub const CELL_BYTES: usize = 16;
const _: () = assert!(size_of::<Value>() == CELL_BYTES);

/// Bytes that may still be allocated. It may be overdrawn.
#[derive(Clone, Debug)]
pub struct Room(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

impl Room {
    #[inline(always)]
    pub fn take(&mut self, bytes: usize) -> Result<(), NoRoom> {
        let fits = |bytes: &i64| *bytes <= self.0 && *bytes <= i32::MAX.into();
        self.0 -= i64::try_from(bytes).ok().filter(fits).ok_or(NoRoom)?;
        Ok(())
    }

    /// Gives a vector the capacity for `length` items.
    #[inline(always)]
    pub fn grow<T>(&mut self, items: &mut Vec<T>, length: usize) -> Result<(), NoRoom> {
        if length > items.capacity() {
            let capacity = capacity_for(length);
            let bytes = |count: usize| block(count.saturating_mul(size_of::<T>()));
            self.take(bytes(capacity) - bytes(items.capacity()))?;
            items.reserve_exact(capacity - items.len());
        }
        Ok(())
    }
}

/// A long vector has at most an eighth to spare. Its capacity follows from its length, however
/// it came to grow, so a replay takes about the memory that the run took.
pub fn capacity_for(length: usize) -> usize {
    let doubled = length.checked_next_power_of_two().unwrap_or(usize::MAX);
    match doubled {
        ..=4096 => doubled.max(4),
        _ => length
            .checked_next_multiple_of(doubled / 16)
            .unwrap_or(length),
    }
}

/// What the allocator takes for a block of this size.
#[inline(always)]
pub fn block(bytes: usize) -> usize {
    match bytes {
        0 => 0,
        _ => (bytes.saturating_add(23) & !15).max(32),
    }
}

/// An array, without its cells.
pub const ARRAY_BYTES: usize = 112;
/// A text or a big integer, without its letters or digits.
pub const HEADER_BYTES: usize = 64;

pub fn list_bytes(cells: usize) -> usize {
    block(cells.saturating_mul(CELL_BYTES)).saturating_add(ARRAY_BYTES)
}

pub fn text_bytes(letters: usize) -> usize {
    block(letters.saturating_mul(size_of::<char>())).saturating_add(HEADER_BYTES)
}

/// The digits of a result may fill only half of their block.
pub fn big_bytes(bits: u64) -> usize {
    HEADER_BYTES + block(bits as usize / 4)
}
