//! A Python string: UTF-8, indexed by character.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;
use std::rc::Rc;

use arrayvec::ArrayString;

/// The characters between two kept offsets of a string that is not ASCII.
const STRIDE: usize = 32;

/// A short text needs no allocation.
#[derive(Clone, Debug)]
enum Text {
    Short(ArrayString<24>),
    Long(Rc<str>),
}

impl Deref for Text {
    type Target = str;

    #[inline(always)]
    fn deref(&self) -> &str {
        match self {
            Self::Short(text) => text,
            Self::Long(text) => text,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Str {
    text: Text,
    count: u32,
    /// 0 until it is asked for.
    hash: Cell<u32>,
    offsets: OnceCell<Rc<Vec<u32>>>,
}

impl Deref for Str {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.text
    }
}

impl Str {
    pub fn new(text: &str) -> Self {
        let count = if text.is_ascii() {
            text.len()
        } else {
            text.chars().count()
        };
        Self {
            count: count as u32,
            text: ArrayString::from(text).map_or_else(|_| Text::Long(text.into()), Text::Short),
            hash: Cell::new(0),
            offsets: OnceCell::new(),
        }
    }

    /// The text, free of the heap's borrow.
    pub fn shared(&self) -> Rc<str> {
        match &self.text {
            Text::Short(text) => text.as_str().into(),
            Text::Long(text) => text.clone(),
        }
    }

    /// Python's `len`.
    #[inline]
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// The byte at which a character starts, in constant time; the length past the last one.
    #[inline]
    pub fn offset(&self, position: usize) -> usize {
        if position >= self.count() {
            self.text.len()
        } else if self.count() == self.text.len() {
            position
        } else {
            self.wide_offset(position)
        }
    }

    fn wide_offset(&self, position: usize) -> usize {
        let starts = |from: usize| {
            self.text[from..]
                .char_indices()
                .map(move |(at, _)| from + at)
        };
        let all = || Rc::new(starts(0).step_by(STRIDE).map(|at| at as u32).collect());
        let from = match position / STRIDE {
            0 => 0,
            stride => self.offsets.get_or_init(all)[stride] as usize,
        };
        starts(from)
            .nth(position % STRIDE)
            .unwrap_or(self.text.len())
    }

    #[inline]
    pub fn char_at(&self, position: usize) -> Option<char> {
        self.text[self.offset(position)..].chars().next()
    }

    /// None past the end, or if the string is not all ASCII.
    #[inline(always)]
    pub fn ascii_at(&self, position: usize) -> Option<u8> {
        self.text
            .as_bytes()
            .get(position)
            .copied()
            .filter(|_| self.count() == self.text.len())
    }

    /// FNV-1a: the same on every system, since the order of a set shows it.
    #[inline(always)]
    pub fn hash(&self) -> u32 {
        if self.hash.get() == 0 {
            self.keep_hash();
        }
        self.hash.get()
    }

    #[inline(never)]
    fn keep_hash(&self) {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.hash
            .set(self.text.bytes().fold(0x811c_9dc5, mix).max(1));
    }
}
