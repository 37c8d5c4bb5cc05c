//! Types: the kinds of simple value that an expression may have, and its families of arrays and records.
//!
//! Arrays that may meet in a variable belong to one family, and so get the same Python container.

use std::collections::BTreeMap;

use crate::source::Key;

/// The bits of [`Ty::kinds`].
pub mod kind {
    pub const INTEGER: u16 = 1;
    /// A Python `float`, whole or not.
    pub const REAL: u16 = 1 << 1;
    pub const INFINITE: u16 = 1 << 2;
    pub const BOOLEAN: u16 = 1 << 3;
    pub const TEXT: u16 = 1 << 4;
    /// A text that an undeclared `lire` gave, where a number is more likely.
    pub const ENTRY: u16 = 1 << 5;
    /// A cell never written.
    pub const BLANK: u16 = 1 << 6;
    /// Not a kind of its own: the number may be below zero.
    pub const NEGATIVE: u16 = 1 << 7;

    pub const FLOAT: u16 = REAL | INFINITE;
    pub const NUMBER: u16 = INTEGER | FLOAT | BLANK | NEGATIVE;
    pub const STRING: u16 = TEXT | ENTRY;
    /// Any finite number.
    pub const SIGNED: u16 = INTEGER | REAL | NEGATIVE;
}

/// The bits of [`Facts::usage`]: how a family's members are made, then what is done with them.
pub mod usage {
    pub const BOUNDED: u16 = 1;
    pub const OPEN: u16 = 1 << 1;
    pub const SIZED: u16 = 1 << 2;
    pub const UNSIZED: u16 = 1 << 3;
    /// `T[n]`, which counts from 0 or from 1.
    pub const EITHER_END: u16 = 1 << 4;
    /// Declared without rows: writing `T[i][j]` makes one.
    pub const LOOSE: u16 = 1 << 5;
    /// It counts from several first indices, or from one that is computed, or is resized.
    pub const SHIFTING: u16 = 1 << 6;
    pub const CHANGED: u16 = 1 << 7;
    pub const INDEXED: u16 = 1 << 8;
    pub const MEASURED: u16 = 1 << 9;
    /// Gone through, searched, or used as a queue.
    pub const SCANNED: u16 = 1 << 10;
    pub const PRINTED: u16 = 1 << 11;
    pub const COMPARED: u16 = 1 << 12;
    /// One of its rows or records is changed.
    pub const CHANGED_WITHIN: u16 = 1 << 13;
    /// A dictionary, whose members are its keys.
    pub const KEYED: u16 = 1 << 14;
}

pub type Family = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ty {
    pub kinds: u16,
    /// Roughly how many times an integer's length may have doubled; it stops at [`Ty::HUGE`].
    pub growth: u8,
    pub array: Option<Family>,
    pub record: Option<Family>,
}

impl Ty {
    pub const HUGE: u8 = 8;

    pub fn of(kinds: u16) -> Self {
        Self {
            kinds,
            ..Self::default()
        }
    }

    pub fn may_be(self, kinds: u16) -> bool {
        self.kinds & kinds != 0
    }

    pub fn is_compound(self) -> bool {
        self.array.is_some() || self.record.is_some()
    }

    pub fn is_only(self, kinds: u16) -> bool {
        !self.may_be(!(kinds | kind::NEGATIVE)) && !self.is_compound()
    }

    pub fn is_text(self) -> bool {
        self.may_be(kind::STRING) && self.is_only(kind::STRING)
    }

    pub fn is_integer(self) -> bool {
        self.is_only(kind::INTEGER | kind::BLANK)
    }

    pub fn with(self, kinds: u16) -> Self {
        Self {
            kinds: self.kinds | kinds,
            ..self
        }
    }

    /// Only these kinds, and no array or record.
    pub fn keeping(self, kinds: u16) -> Self {
        Self {
            kinds: self.kinds & kinds,
            growth: self.growth,
            ..Self::default()
        }
    }

    pub fn families(self) -> impl Iterator<Item = Family> {
        self.array.into_iter().chain(self.record)
    }
}

#[derive(Default)]
pub struct Facts {
    pub usage: u16,
    pub first: Option<i64>,
    pub items: Ty,
    pub fields: BTreeMap<Key, Ty>,
}

impl Facts {
    pub fn is(&self, usage: u16) -> bool {
        self.usage & usage != 0
    }

    pub fn contents(&self) -> impl Iterator<Item = Ty> {
        std::iter::once(self.items).chain(self.fields.values().copied())
    }
}

/// A union-find of the families.
#[derive(Default)]
pub struct Families {
    parents: Vec<Family>,
    sizes: Vec<usize>,
    facts: Vec<Facts>,
    /// Pairs found equal and not merged yet, so that merging does not recurse.
    pending: Vec<(Family, Family)>,
    /// Whether anything was learnt since it was last cleared.
    pub changed: bool,
}

impl Families {
    pub fn count(&self) -> usize {
        self.parents.len()
    }

    pub fn add(&mut self) -> Family {
        self.parents.push(self.count());
        self.sizes.push(1);
        self.facts.push(Facts::default());
        self.count() - 1
    }

    pub fn find(&self, mut family: Family) -> Family {
        while self.parents[family] != family {
            family = self.parents[family];
        }
        family
    }

    pub fn facts(&self, family: Family) -> &Facts {
        &self.facts[self.find(family)]
    }

    fn facts_mut(&mut self, family: Family) -> &mut Facts {
        let root = self.find(family);
        &mut self.facts[root]
    }

    pub fn mark(&mut self, family: Family, usage: u16) {
        self.changed |= self.facts(family).usage & usage != usage;
        self.facts_mut(family).usage |= usage;
    }

    pub fn start_at(&mut self, family: Family, first: i64) {
        if *self.facts_mut(family).first.get_or_insert(first) != first {
            self.mark(family, usage::SHIFTING);
        }
    }

    pub fn items(&self, ty: Ty) -> Ty {
        ty.array
            .map_or(Ty::default(), |family| self.facts(family).items)
    }

    pub fn field(&self, ty: Ty, key: &Key) -> Ty {
        let field = ty
            .record
            .and_then(|family| self.facts(family).fields.get(key));
        field.copied().unwrap_or_default()
    }

    /// The type of what may be either.
    pub fn either(&mut self, left: Ty, right: Ty) -> Ty {
        let both = self.combine(left, right);
        self.settle();
        both
    }

    /// Like [`Self::either`], for a type that is remembered.
    pub fn widen(&mut self, known: &mut Ty, more: Ty) {
        let both = self.either(*known, more);
        self.changed |= both != *known;
        *known = both;
    }

    pub fn store_item(&mut self, family: Family, item: Ty) {
        self.store(family, None, item);
        self.settle();
    }

    pub fn store_field(&mut self, family: Family, key: &Key, value: Ty) {
        self.store(family, Some(key), value);
        self.settle();
    }

    fn store(&mut self, family: Family, key: Option<&Key>, value: Ty) {
        let facts = self.facts(family);
        let known = key.map_or(facts.items, |key| {
            facts.fields.get(key).copied().unwrap_or_default()
        });
        let both = self.combine(known, value);
        self.changed |= both != known;
        match key {
            Some(key) => drop(self.facts_mut(family).fields.insert(key.clone(), both)),
            None => self.facts_mut(family).items = both,
        }
    }

    fn combine(&mut self, left: Ty, right: Ty) -> Ty {
        self.pending.extend(left.array.zip(right.array));
        self.pending.extend(left.record.zip(right.record));
        Ty {
            kinds: left.kinds | right.kinds,
            growth: left.growth.max(right.growth),
            array: left.array.or(right.array),
            record: left.record.or(right.record),
        }
    }

    fn settle(&mut self) {
        while let Some((left, right)) = self.pending.pop() {
            let mut pair = [self.find(left), self.find(right)];
            pair.sort_by_key(|family| self.sizes[*family]);
            let [absorbed, root] = pair;
            if absorbed == root {
                continue;
            }
            self.changed = true;
            self.parents[absorbed] = root;
            self.sizes[root] += self.sizes[absorbed];
            let Facts {
                usage,
                first,
                items,
                fields,
            } = std::mem::take(&mut self.facts[absorbed]);
            self.mark(root, usage);
            first
                .into_iter()
                .for_each(|first| self.start_at(root, first));
            self.store(root, None, items);
            fields
                .iter()
                .for_each(|(key, value)| self.store(root, Some(key), *value));
        }
    }

    /// Printing and comparing reach down to the rows; a change in a row shows from above.
    pub fn spread(&mut self) {
        let mut holders = vec![Vec::new(); self.count()];
        let mut rows = holders.clone();
        for (family, facts) in self.facts.iter().enumerate() {
            for inner in facts.contents().flat_map(Ty::families) {
                holders[self.find(inner)].push(family);
                rows[family].push(self.find(inner));
            }
        }
        for (links, cause, effect) in [
            (&rows, usage::PRINTED, usage::PRINTED),
            (&rows, usage::COMPARED, usage::COMPARED),
            (&holders, usage::CHANGED, usage::CHANGED_WITHIN),
        ] {
            let mut pending: Vec<_> = (0..self.count())
                .filter(|family| self.facts[*family].is(cause))
                .collect();
            while let Some(family) = pending.pop() {
                for next in &links[family] {
                    if !self.facts[*next].is(effect) {
                        self.facts[*next].usage |= effect;
                        pending.push(*next);
                    }
                }
            }
        }
    }
}
