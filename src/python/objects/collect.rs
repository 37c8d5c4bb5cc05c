//! The collector, and the weight of objects. Neither depends on what checkpoints share.

use std::rc::Rc;

use num_bigint::BigInt;

use super::arena::Marks;
use super::heap::SHARED_CHARACTERS;
use super::{Class, Function, Generator, Heap, Instance, Internal, Range, Str, Type, Value};
use crate::python::library::{Dict, Object, Set};

/// An allocation's counts and the allocator's own header.
const BLOCK: usize = 32;
const VALUE: usize = size_of::<Value>();

/// The cells to add to a full vector. Weights leave them out, so doubling could pass the limit by far.
pub fn spare_cells(length: usize) -> usize {
    const LONG: usize = 1 << 12;
    (length / if length < LONG { 4 } else { 8 }).max(4)
}

#[inline(always)]
pub fn lengthen<T>(items: &mut Vec<T>, item: T) {
    #[cold]
    #[inline(never)]
    fn grow<T>(items: &mut Vec<T>) {
        items.reserve_exact(spare_cells(items.len()));
    }
    if items.len() == items.capacity() {
        grow(items);
    }
    items.push(item);
}

pub(super) trait Weigh {
    /// In bytes, with its slot.
    fn weight(&self) -> usize;

    /// Whether both hold the same allocation.
    fn shares(&self, other: &Self) -> bool;
}

macro_rules! weigh {
    ($($slot:ty: |$one:ident| $bytes:expr, $address:expr;)*) => {$(
        impl Weigh for $slot {
            #[inline]
            fn weight(&self) -> usize {
                let $one = self;
                $bytes
            }

            fn shares(&self, other: &Self) -> bool {
                let address = |$one: &Self| std::ptr::from_ref($address).addr();
                address(self) == address(other)
            }
        }
    )*};
}

// Sizes are those of a 64-bit system everywhere, so that collections fall on the same steps.
weigh! {
    Rc<BigInt>: |big| 3 * BLOCK + (big.bits() / 8) as usize, &**big;
    Str: |text| 3 * BLOCK + text.len(), &**text;
    Rc<Vec<Value>>: |list| 3 * BLOCK + list.len() * VALUE, &**list;
    Rc<[Value]>: |tuple| BLOCK + (tuple.len() + 1) * VALUE, &**tuple;
    Rc<Dict>: |dict| 6 * BLOCK + dict.bytes(), &**dict;
    Rc<Set>: |set| 4 * BLOCK + set.bytes(), &**set;
    Rc<Object>: |object| 4 * BLOCK + object.bytes(), &**object;
    Instance: |instance| 2 * BLOCK + instance.values.len() * VALUE, &*instance.values;
    Rc<Class>: |class| 16 * BLOCK + (class.attributes.len() * 4 + class.order.len()) * VALUE, &**class;
    Function: |function| 2 * BLOCK + function.kept.len() * VALUE, &*function.kept;
    Rc<Generator>: |generator| 4 * BLOCK + generator.registers.len() * VALUE, &**generator;
    Range: |_range| BLOCK, _range;
    Value: |_cell| VALUE, _cell;
    Internal: |internal| BLOCK * if matches!(internal, Internal::Traceback(_)) { 32 } else { 2 }, internal;
}

macro_rules! collector {
    ($reach:ident; $($variant:ident in $arena:ident: |$object:pat_param| $children:expr;)*) => {
        struct Reached {
            $($arena: Marks,)*
            bytes: usize,
        }

        impl Heap {
            /// Shows each object that `roots` lead to, until `goes_on` says no.
            #[inline]
            fn walk(&self, roots: Vec<Value>, mut goes_on: impl FnMut(Value) -> bool) -> Reached {
                let mut reached = Reached { $($arena: self.$arena.marks(),)* bytes: 0 };
                let (mut waiting, mut bytes) = (Vec::new(), self.shapes.len() * Self::SHAPE_BYTES);
                let mut $reach = |waiting: &mut Vec<Value>, value: Value| {
                    let is_new = match value {
                        $(Value::$variant(id) => reached.$arena.reach(id.index()),)*
                        _ => false,
                    };
                    if is_new {
                        waiting.push(value);
                    }
                };
                roots.into_iter().for_each(|root| $reach(&mut waiting, root));
                while let Some(value) = waiting.pop().filter(|value| goes_on(*value)) {
                    let mut $reach = |child: Value| $reach(&mut waiting, child);
                    match value {
                        $(Value::$variant(id) => {
                            let slot = self.$arena.get(id.index());
                            bytes = bytes.saturating_add(slot.weight());
                            let $object = slot;
                            $children
                        })*
                        _ => {}
                    }
                }
                Reached { bytes, ..reached }
            }

            /// Frees what `roots` do not lead to, and gives the bytes that remain.
            pub fn collect(&mut self, mut roots: Vec<Value>) -> usize {
                roots.extend((0..=SHARED_CHARACTERS).map(Self::shared_str));
                roots.extend(Type::ALL.iter().map(|kind| Value::Class(kind.class())));
                let reached = self.walk(roots, |_| true);
                $(self.$arena.sweep(&reached.$arena, Weigh::weight);)*
                self.allocated = 0;
                reached.bytes
            }

            /// Starts another run, to which [`Self::restore`] can bring back the objects of this one.
            pub fn branch(&mut self) {
                $(self.$arena.reserve();)*
                self.ancestors.push((self.run, self.born));
                self.new_epoch();
                self.run = self.epoch;
            }

            /// Makes an object, and all that it leads to, as they were when a run ended. False if
            /// this heap does not come from that one.
            pub fn restore(&mut self, earlier: &Self, object: Value) -> bool {
                let is_same = earlier.run == self.run && earlier.born <= self.born;
                if !is_same && !self.ancestors.iter().any(|(run, born)| *run == earlier.run && earlier.born <= *born) {
                    return false;
                }
                let reached = earlier.walk(vec![object], |_| true);
                $(self.$arena.restore(&earlier.$arena, &reached.$arena);)*
                self.new_epoch();
                true
            }

            /// The memory that keeping this heap costs, when `other` is kept too.
            pub fn bytes_apart(&self, other: &Self) -> usize {
                fn apart<T: Weigh>(one: &T, other: &T) -> usize {
                    if one.shares(other) { 0 } else { one.weight().saturating_sub(size_of::<T>()) }
                }
                0 $(+ self.$arena.bytes_apart(&other.$arena, apart))*
            }
        }
    };
}

impl Heap {
    /// The object with this rank of birth, if `roots` lead to it.
    pub fn find(&self, roots: Vec<Value>, serial: u64) -> Option<Value> {
        let mut found = None;
        self.walk(roots, |object| {
            found = (object.serial() == Some(serial)).then_some(object);
            found.is_none()
        });
        found
    }
}

collector! {
    reach;
    Big in bigs: |_| {};
    Str in strs: |_| {};
    Range in ranges: |_| {};
    List in lists: |list| list.iter().copied().for_each(reach);
    Tuple in tuples: |tuple| tuple.iter().copied().for_each(reach);
    Dict in dicts: |dict| dict.trace(&mut reach);
    Set in sets: |set| set.trace(&mut reach);
    Object in objects: |object| object.trace(&mut reach);
    Cell in cells: |cell| reach(*cell);
    Generator in generators: |generator| generator.registers.iter().copied().for_each(reach);
    Instance in instances: |instance| {
        reach(Value::Class(instance.class));
        instance.values.iter().copied().for_each(reach);
    };
    Class in classes: |class| {
        class.order.iter().for_each(|base| reach(Value::Class(*base)));
        class.attributes.values().copied().for_each(reach);
    };
    Function in functions: |function| {
        let attributes = function.attributes.iter().flat_map(|table| table.values());
        function.kept.iter().chain(attributes).copied().for_each(reach);
    };
    Internal in internals: |internal| match internal {
        Internal::Method { function, receiver } => [*function, *receiver].into_iter().for_each(reach),
        Internal::Super { after, receiver } => [Value::Class(*after), *receiver].into_iter().for_each(reach),
        Internal::Module(_) | Internal::Unbound { .. } => {}
        Internal::Traceback(traceback) => traceback.trace(&mut reach),
    };
}
