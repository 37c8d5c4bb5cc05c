//! The slots of a set. Students see their order, so they are filled and resized as CPython's are.
//!
//! The table never compares keys: it offers those of the same hash to its caller.

const FIRST_SIZE: usize = 8;
const NEIGHBOURS: usize = 9;

#[derive(Clone, Copy, Debug)]
enum Slot<K> {
    Unused,
    Removed,
    Full(i64, K),
}

#[derive(Clone, Debug)]
pub struct SetTable<K> {
    slots: Vec<Slot<K>>,
    len: usize,
    /// The slots that are full or removed.
    filled: usize,
    /// Where `pop` looks first.
    finger: usize,
}

impl<K: Copy> Default for SetTable<K> {
    fn default() -> Self {
        Self {
            slots: vec![Slot::Unused; FIRST_SIZE],
            len: 0,
            filled: 0,
            finger: 0,
        }
    }
}

/// The endless sequence of slots where a hash may be.
struct Probes {
    mask: usize,
    start: usize,
    offset: usize,
    perturbation: u64,
}

impl Probes {
    fn advance(&mut self) -> usize {
        let has_neighbours = self.start + NEIGHBOURS <= self.mask;
        if self.offset > if has_neighbours { NEIGHBOURS } else { 0 } {
            self.perturbation >>= 5;
            let next = (self.start as u64 * 5 + 1).wrapping_add(self.perturbation);
            (self.start, self.offset) = (next as usize & self.mask, 0);
        }
        self.offset += 1;
        self.start + self.offset - 1
    }
}

impl<K: Copy> SetTable<K> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn bytes(&self) -> usize {
        self.slots.len() * 24
    }

    fn probes(&self, hash: i64) -> Probes {
        let mask = self.slots.len() - 1;
        Probes {
            mask,
            start: hash as usize & mask,
            offset: 0,
            perturbation: hash as u64,
        }
    }

    /// The keys that have this hash, each with its slot.
    pub fn candidates(&self, hash: i64) -> impl Iterator<Item = (usize, K)> {
        let mut probes = self.probes(hash);
        std::iter::from_fn(move || {
            loop {
                let slot = probes.advance();
                match self.slots[slot] {
                    Slot::Unused => return None,
                    Slot::Full(found, key) if found == hash => return Some((slot, key)),
                    _ => {}
                }
            }
        })
    }

    /// The first key at or after a slot, with its slot and its hash.
    pub fn next_from(&self, start: usize) -> Option<(usize, i64, K)> {
        (start..self.slots.len()).find_map(|slot| match self.slots[slot] {
            Slot::Full(hash, key) => Some((slot, hash, key)),
            _ => None,
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = (i64, K)> {
        self.slots.iter().filter_map(|slot| match *slot {
            Slot::Full(hash, key) => Some((hash, key)),
            _ => None,
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = K> {
        self.entries().map(|(_, key)| key)
    }

    /// Adds a key that is known to be absent.
    pub fn insert(&mut self, hash: i64, key: K) {
        self.place(hash, key);
        if self.is_crowded(0) {
            self.resize(self.roomy());
        }
    }

    fn place(&mut self, hash: i64, key: K) {
        let mut probes = self.probes(hash);
        let mut reusable = None;
        let unused = loop {
            let slot = probes.advance();
            match self.slots[slot] {
                Slot::Unused => break slot,
                Slot::Removed => reusable = Some(slot),
                Slot::Full(..) => {}
            }
        };
        self.slots[reusable.unwrap_or(unused)] = Slot::Full(hash, key);
        self.filled += usize::from(reusable.is_none());
        self.len += 1;
    }

    fn is_crowded(&self, more: usize) -> bool {
        (self.filled + more) * 5 >= (self.slots.len() - 1) * 3
    }

    fn roomy(&self) -> usize {
        self.len * if self.len > 50_000 { 2 } else { 4 }
    }

    fn resize(&mut self, above: usize) {
        let size = (above + 1).next_power_of_two().max(FIRST_SIZE);
        let old = std::mem::replace(&mut self.slots, vec![Slot::Unused; size]);
        (self.len, self.filled) = (0, 0);
        for slot in old {
            if let Slot::Full(hash, key) = slot {
                self.place(hash, key);
            }
        }
    }

    /// Makes room before the keys of a set or of a dictionary are added.
    pub fn reserve(&mut self, more: usize) {
        if more > 0 && self.is_crowded(more) {
            self.resize((self.len + more) * 2);
        }
    }

    /// Takes all the keys of another set, once there is room, if this one was never used.
    pub fn adopt(&mut self, other: &Self) -> bool {
        if self.filled > 0 {
            return false;
        }
        if self.slots.len() == other.slots.len() && other.filled == other.len {
            self.slots.clone_from(&other.slots);
            (self.len, self.filled) = (other.len, other.len);
        } else {
            other
                .entries()
                .for_each(|(hash, key)| self.place(hash, key));
        }
        true
    }

    /// What `copy` gives, which may be in another order than the original.
    pub fn copied(&self) -> Self {
        let mut copy = Self::default();
        copy.reserve(self.len);
        copy.adopt(self);
        copy
    }

    pub fn remove(&mut self, slot: usize) {
        if let Some(slot @ Slot::Full(..)) = self.slots.get_mut(slot) {
            *slot = Slot::Removed;
            self.len -= 1;
        }
    }

    /// Ends the removal of many keys.
    pub fn tidy(&mut self) {
        if self.filled - self.len > (self.slots.len() - 1) / 4 {
            self.resize(self.roomy());
        }
    }

    /// A key, and how many slots were passed to find it.
    pub fn pop(&mut self) -> Option<(K, usize)> {
        let start = self.finger & (self.slots.len() - 1);
        let (slot, _, key) = self.next_from(start).or_else(|| self.next_from(0))?;
        self.remove(slot);
        self.finger = slot + 1;
        Some((key, slot.wrapping_sub(start) & (self.slots.len() - 1)))
    }

    /// Takes the keys of `other`, and keeps its own place for `pop`.
    pub fn replace(&mut self, other: Self) {
        let finger = self.finger;
        *self = Self { finger, ..other };
    }
}
