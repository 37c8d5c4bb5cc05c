//! The limits on work and memory, and how memory is measured.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::failure::{Cause, Trap};
use super::{Array, Value};
use crate::source::Diagnostic;

pub(super) const MEMORY_LIMIT: usize = 512 << 20;

/// Filling new memory, and freeing it later, takes about four times as long as reading it.
const BYTES_PER_WORK: usize = size_of::<Value>() / 4;

/// What a run has spent besides steps. A unit of work is about one cell visited.
#[derive(Clone, Debug)]
pub struct Budget {
    pub work: u64,
    pub work_limit: u64,
    /// The bytes that may still be allocated before memory is measured again.
    pub room: isize,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            work: 0,
            work_limit: u64::MAX,
            room: MEMORY_LIMIT as isize / 8,
        }
    }
}

impl Budget {
    /// For a computation outside any run, such as comparing two results.
    pub fn detached() -> Self {
        Self {
            work_limit: 200_000_000,
            ..Self::default()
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

    /// To call before allocating.
    pub fn allocate(&mut self, bytes: usize) -> Result<(), Trap> {
        if bytes > MEMORY_LIMIT {
            return Err(out_of_memory());
        }
        self.room = self.room.saturating_sub(bytes as isize);
        self.charge(bytes / BYTES_PER_WORK)
    }

    pub fn allocate_cells(&mut self, count: usize) -> Result<(), Trap> {
        self.allocate(count.saturating_mul(size_of::<Value>()).saturating_add(128))
    }

    pub fn allocate_letters(&mut self, count: usize) -> Result<(), Trap> {
        self.allocate(count.saturating_mul(size_of::<char>()).saturating_add(64))
    }

    /// The array to write into: a copy if another variable, or the history, still holds it.
    pub fn own<'a>(&mut self, array: &'a mut Rc<Array>) -> Result<&'a mut Array, Trap> {
        if Rc::strong_count(array) > 1 {
            self.allocate(array.own_bytes())?;
        }
        Ok(Rc::make_mut(array))
    }

    /// Takes note of a measure, and fails past the limit.
    pub fn measured(&mut self, bytes: usize) -> Result<(), Trap> {
        // Near the limit, measuring after every allocation would never end.
        self.room = MEMORY_LIMIT.saturating_sub(bytes).max(MEMORY_LIMIT / 16) as isize;
        if bytes > MEMORY_LIMIT {
            Err(out_of_memory())
        } else {
            Ok(())
        }
    }
}

pub(super) fn out_of_memory() -> Trap {
    let error = Diagnostic::error("la mémoire est pleine : les valeurs et les affichages dépassent 512 Mio")
        .hint("chercher un tableau trop grand, ou une boucle qui allonge sans fin un texte, un tableau ou l'affichage");
    Trap::Failed(Cause::Limit, error)
}

/// The bytes behind `values` that `kept` does not hold at the same place.
///
/// With nothing kept, that is all their memory. What is shared is counted once.
pub(super) fn bytes_apart(values: &[Value], kept: &[Value]) -> usize {
    let mut census = Census {
        bytes: size_of_val(values),
        ..Census::default()
    };
    for (position, value) in values.iter().enumerate() {
        census.visit(value, kept.get(position));
    }
    while let Some((array, twin)) = census.pending.pop() {
        census.bytes += array.own_bytes();
        array.labels().for_each(|label| census.visit_leaf(&label));
        match twin {
            _ if !array.is_nested() => {}
            None => array.unordered().for_each(|cell| census.visit(cell, None)),
            Some(twin) => array
                .entries()
                .for_each(|(key, cell)| census.visit(cell, twin.get(&key))),
        }
    }
    census.bytes
}

#[derive(Default)]
struct Census<'a> {
    bytes: usize,
    seen: FxHashSet<*const ()>,
    pending: Vec<(&'a Array, Option<&'a Array>)>,
}

impl<'a> Census<'a> {
    fn visit(&mut self, value: &'a Value, twin: Option<&'a Value>) {
        match (value, twin) {
            (Value::Array(left), Some(Value::Array(right))) if Rc::ptr_eq(left, right) => {}
            (Value::Text(left), Some(Value::Text(right))) if Rc::ptr_eq(left, right) => {}
            (Value::Big(left), Some(Value::Big(right))) if Rc::ptr_eq(left, right) => {}
            (Value::Array(array), _) if self.is_new(array) => {
                self.pending.push((array, twin.and_then(Value::as_array)));
            }
            _ => self.visit_leaf(value),
        }
    }

    fn visit_leaf(&mut self, value: &Value) {
        self.bytes += match value {
            Value::Text(letters) if self.is_new(letters) => 64 + size_of_val(&letters[..]),
            Value::Big(number) if self.is_new(number) => 64 + number.bits() as usize / 8,
            _ => 0,
        };
    }

    fn is_new<T>(&mut self, shared: &Rc<T>) -> bool {
        Rc::strong_count(shared) == 1 || self.seen.insert(Rc::as_ptr(shared).cast())
    }
}
