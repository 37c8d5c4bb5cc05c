//! Objects of one type, by number, in chunks that are copied on write.

use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

const CHUNK: usize = u64::BITS as usize;
const INDEX_BITS: u32 = 28;

/// A slot, and the rank of birth of the object in it: slots are used again, ranks are not.
pub struct Id<T: ?Sized>(u64, PhantomData<fn(&T)>);

impl<T: ?Sized> Id<T> {
    pub(super) const fn new(index: usize, serial: u64) -> Self {
        Self(serial << INDEX_BITS | index as u64, PhantomData)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        (self.0 & ((1 << INDEX_BITS) - 1)) as usize
    }

    pub fn serial(self) -> u64 {
        self.0 >> INDEX_BITS
    }
}

impl<T: ?Sized> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Id<T> {}

impl<T: ?Sized> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T: ?Sized> Eq for Id<T> {}

impl<T: ?Sized> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", self.serial())
    }
}

#[derive(Clone)]
struct Chunk<T> {
    slots: Rc<[T; CHUNK]>,
    /// One bit a slot.
    used: u64,
    /// Those that an earlier run has used, which no other object gets.
    reserved: u64,
}

/// Cloning a `T` must be cheap, since a write copies its neighbours.
#[derive(Clone)]
pub(super) struct Arena<T> {
    chunks: Vec<Chunk<T>>,
    /// No chunk before this one has a free slot.
    first_free: usize,
    /// What a free slot holds.
    blank: T,
}

/// The slots of one arena that a collection has reached.
pub(super) struct Marks(Vec<u64>);

impl Marks {
    /// Whether the slot is reached for the first time.
    #[inline]
    pub fn reach(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.0[index / CHUNK], 1 << (index % CHUNK));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

impl<T: Clone> Arena<T> {
    pub fn new(blank: T) -> Self {
        Self {
            chunks: Vec::new(),
            first_free: 0,
            blank,
        }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK].slots[index % CHUNK]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> &mut T {
        &mut own(&mut self.chunks[index / CHUNK].slots)[index % CHUNK]
    }

    #[inline]
    pub fn add(&mut self, object: T) -> usize {
        while (self.chunks.get(self.first_free))
            .is_none_or(|chunk| chunk.used | chunk.reserved == u64::MAX)
        {
            self.pass_full_chunk();
        }
        let chunk = &mut self.chunks[self.first_free];
        let slot = (chunk.used | chunk.reserved).trailing_ones() as usize % CHUNK;
        chunk.used |= 1 << slot;
        own(&mut chunk.slots)[slot] = object;
        self.first_free * CHUNK + slot
    }

    #[cold]
    fn pass_full_chunk(&mut self) {
        if self.first_free < self.chunks.len() {
            self.first_free += 1;
        } else {
            let slots = Rc::new(std::array::from_fn(|_| self.blank.clone()));
            self.chunks.push(Chunk {
                slots,
                used: 0,
                reserved: 0,
            });
        }
    }

    /// Keeps the slots now in use for their objects, even once those are freed.
    pub fn reserve(&mut self) {
        self.chunks
            .iter_mut()
            .for_each(|chunk| chunk.reserved |= chunk.used);
    }

    /// Puts the objects that were reached in `earlier` back in their slots.
    pub fn restore(&mut self, earlier: &Self, marks: &Marks) {
        let chunks = self.chunks.iter_mut().zip(&earlier.chunks);
        for ((chunk, old), reached) in chunks.zip(&marks.0).filter(|(_, reached)| **reached != 0) {
            chunk.used |= reached;
            if !Rc::ptr_eq(&chunk.slots, &old.slots) {
                let slots = own(&mut chunk.slots);
                bits(*reached).for_each(|slot| slots[slot] = old.slots[slot].clone());
            }
        }
    }

    pub fn marks(&self) -> Marks {
        Marks(vec![0; self.chunks.len()])
    }

    /// Frees every slot that was not reached. A light object is only dropped when its slot is used
    /// again: the allocator then hands its memory straight to the next one.
    pub fn sweep(&mut self, marks: &Marks, weight: impl Fn(&T) -> usize) {
        const LIGHT: usize = 256;
        for (chunk, reached) in self.chunks.iter_mut().zip(&marks.0) {
            for slot in bits(chunk.used & !reached).filter(|_| std::mem::needs_drop::<T>()) {
                if weight(&chunk.slots[slot]) > LIGHT {
                    own(&mut chunk.slots)[slot] = self.blank.clone();
                }
            }
            chunk.used &= reached;
        }
        let kept = self
            .chunks
            .iter()
            .rposition(|chunk| chunk.used | chunk.reserved != 0);
        // A few empty chunks stay, to be filled again.
        self.chunks.truncate(kept.unwrap_or(0) + 512);
        self.first_free = 0;
    }

    /// The bytes held here and not in `later`. `apart` weighs an object beside its successor.
    pub fn bytes_apart(&self, later: &Self, apart: impl Fn(&T, &T) -> usize) -> usize {
        let mut bytes = size_of_val(&self.chunks[..]);
        for (position, chunk) in self.chunks.iter().enumerate() {
            let other = later.chunks.get(position).map(|other| &other.slots);
            if other.is_some_and(|other| Rc::ptr_eq(other, &chunk.slots)) {
                continue;
            }
            let successor = |slot: usize| other.map_or(&self.blank, |other| &other[slot]);
            let objects = bits(chunk.used).map(|slot| apart(&chunk.slots[slot], successor(slot)));
            bytes += size_of::<[T; CHUNK]>() + objects.sum::<usize>();
        }
        bytes
    }
}

fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize % CHUNK);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// `Rc::make_mut`, whose copy stays out of the interpreter's loop.
#[inline(always)]
pub(super) fn own<T: Clone>(shared: &mut Rc<T>) -> &mut T {
    #[cold]
    #[inline(never)]
    fn copy<T: Clone>(shared: &mut Rc<T>) -> &mut T {
        Rc::make_mut(shared)
    }
    if Rc::strong_count(shared) == 1 && Rc::weak_count(shared) == 0 {
        Rc::make_mut(shared)
    } else {
        copy(shared)
    }
}
