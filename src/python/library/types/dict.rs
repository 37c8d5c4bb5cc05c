//! A dictionary's storage: entries in their order of arrival, and an index by hash.
//!
//! It never compares keys: it offers those of the same hash to its caller.

use hashbrown::HashTable;

use crate::python::objects::{Value, lengthen};

/// A removed entry has no key, and stays until the entries run out of room.
#[derive(Clone, Copy, Debug)]
struct Entry {
    hash: i64,
    key: Value,
    value: Value,
}

#[derive(Clone, Debug, Default)]
pub struct Dict {
    entries: Vec<Entry>,
    index: HashTable<u32>,
    /// How many entries may still be added before the removed ones are dropped.
    room: usize,
    /// No entry before this one has a key.
    first: usize,
    /// What makes the missing values of a `defaultdict`.
    pub factory: Option<Value>,
}

/// Python's hashes are poor in their high bits, which the index needs.
#[inline]
fn spread(hash: i64) -> u64 {
    let mixed = (hash as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 32)
}

impl Dict {
    pub const ENTRY_BYTES: usize = 48;

    #[inline]
    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    pub fn empty(factory: Option<Value>) -> Self {
        Self {
            factory,
            ..Self::default()
        }
    }

    pub fn bytes(&self) -> usize {
        self.entries.len().next_multiple_of(4) * Self::ENTRY_BYTES
    }

    pub fn iter(&self) -> impl Iterator<Item = (Value, Value)> {
        self.hashed().map(|(_, key, value)| (key, value))
    }

    pub(super) fn hashed(&self) -> impl Iterator<Item = (i64, Value, Value)> {
        let present = self.entries[self.first..]
            .iter()
            .filter(|entry| !entry.key.is_unset());
        present.map(|entry| (entry.hash, entry.key, entry.value))
    }

    pub fn trace(&self, reach: &mut impl FnMut(Value)) {
        self.iter()
            .flat_map(<[Value; 2]>::from)
            .chain(self.factory)
            .for_each(reach);
    }

    /// The position after the last entry.
    pub fn end(&self) -> usize {
        self.entries.len()
    }

    /// The first entry at or after a position, or the last one before it.
    #[inline]
    pub fn entry_from(&self, position: usize, backwards: bool) -> Option<(usize, Value, Value)> {
        let present = |position: &usize| !self.entries[*position].key.is_unset();
        let found = match backwards {
            true => (self.first..position.min(self.end())).rfind(present)?,
            false => (position.max(self.first)..self.end()).find(present)?,
        };
        Some((found, self.entries[found].key, self.entries[found].value))
    }

    /// The position of a key that has this hash and that `accepts`.
    #[inline(always)]
    pub(super) fn find(
        &self,
        hash: i64,
        mut accepts: impl FnMut(usize, Value) -> bool,
    ) -> Option<usize> {
        let found = self.index.find(spread(hash), |&position| {
            let entry = &self.entries[position as usize];
            entry.hash == hash && accepts(position as usize, entry.key)
        });
        found.map(|position| *position as usize)
    }

    /// The value of such a key, for those who may not run the machine.
    pub fn peek(&self, hash: i64, accepts: impl Fn(Value) -> bool) -> Option<Value> {
        Some(self.value(self.find(hash, |_, key| accepts(key))?))
    }

    #[inline]
    pub(super) fn value(&self, position: usize) -> Value {
        self.entries[position].value
    }

    #[inline]
    pub(super) fn replace(&mut self, position: usize, value: Value) {
        self.entries[position].value = value;
    }

    /// Adds a key that is known to be absent.
    pub(super) fn push(&mut self, hash: i64, key: Value, value: Value) {
        if self.room == 0 {
            // As in CPython, since a loop that removes and adds keys shows when this happens.
            self.room = (self.len() * 3).next_power_of_two().max(8) * 2 / 3 - self.len();
            if self.len() < self.entries.len() {
                self.entries.retain(|entry| !entry.key.is_unset());
                self.first = 0;
                self.index.clear();
                (0..self.entries.len()).for_each(|position| self.register(position));
            }
        }
        self.room -= 1;
        lengthen(&mut self.entries, Entry { hash, key, value });
        self.register(self.entries.len() - 1);
    }

    fn register(&mut self, position: usize) {
        let hash = |position: &u32| spread(self.entries[*position as usize].hash);
        self.index
            .insert_unique(hash(&(position as u32)), position as u32, hash);
    }

    pub(super) fn remove(&mut self, position: usize) -> Value {
        let Entry { hash, value, .. } = self.entries[position];
        if let Ok(entry) = self
            .index
            .find_entry(spread(hash), |other| *other as usize == position)
        {
            entry.remove();
        }
        self.entries[position].key = Value::Unset;
        while self
            .entries
            .get(self.first)
            .is_some_and(|entry| entry.key.is_unset())
        {
            self.first += 1;
        }
        value
    }

    pub(super) fn pop(&mut self) -> Option<[Value; 2]> {
        let (position, key, value) = self.entry_from(self.end(), true)?;
        self.remove(position);
        self.entries.truncate(position);
        self.first = self.first.min(position);
        Some([key, value])
    }
}
