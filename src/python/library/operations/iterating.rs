//! Iterators.

use smallvec::SmallVec;

use super::indexing::element;
use super::{Binary, binary, sequence_length};
use crate::python::library::faults::value_error;
use crate::python::library::types::{Object, View};
use crate::python::machine::{Result, Trap, Vm, error, refusal};
use crate::python::objects::{Heap, Range, Type, Value};

/// `next` recurses through iterators that wrap one another.
const MOST_WRAPPERS: u8 = 50;

/// A place in a collection.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub kind: Type,
    /// `None` once it has ended.
    pub source: Value,
    /// Backwards, the position after the next item.
    position: usize,
    backwards: bool,
    view: View,
    /// What the source's own stamp must still be.
    stamp: usize,
    /// The entries of a dictionary that are still expected.
    left: usize,
}

/// A place in a range.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    next: i64,
    step: i64,
    left: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Recipe {
    /// With the next number.
    Enumerate(Value),
    Zip {
        strict: bool,
    },
    Map(Value),
}

/// An iterator fed by others.
#[derive(Clone, Debug)]
pub struct Compound {
    pub recipe: Recipe,
    pub sources: SmallVec<[Value; 2]>,
    depth: u8,
    is_plain: bool,
}

impl Compound {
    pub fn start(vm: &mut Vm, recipe: Recipe, iterables: &[Value]) -> Result<Value> {
        let sources = iterables
            .iter()
            .map(|iterable| iter(vm, *iterable))
            .collect::<Result<SmallVec<_>>>()?;
        let depths = sources.iter().filter_map(|source| match *source {
            Value::Object(id) if let Object::Compound(inner) = &vm.heap[id] => Some(inner.depth),
            _ => None,
        });
        let depth = depths.max().unwrap_or(0) + 1;
        if depth > MOST_WRAPPERS {
            return Err(refusal(format_args!(
                "un empilement de plus de {MOST_WRAPPERS} itérateurs"
            )));
        }
        let is_plain = !matches!(recipe, Recipe::Map(_))
            && sources.iter().all(|source| is_plain(&vm.heap, *source));
        Ok(vm.heap.object(Object::Compound(Self {
            recipe,
            sources,
            depth,
            is_plain,
        })))
    }
}

/// Whether going through a value calls no Python.
pub fn is_plain(heap: &Heap, iterable: Value) -> bool {
    match iterable {
        Value::Instance(_) | Value::Generator(_) => false,
        Value::Object(id) if let Object::Compound(compound) = &heap[id] => compound.is_plain,
        _ => true,
    }
}

fn is_iterator(vm: &Vm, value: Value) -> bool {
    match value {
        Value::Generator(_) => true,
        Value::Object(id) => matches!(
            vm.heap[id],
            Object::Cursor(_) | Object::Counter(_) | Object::Compound(_)
        ),
        _ => vm.special(value, "__next__").is_some(),
    }
}

pub fn is_iterable(vm: &Vm, value: Value) -> bool {
    match value {
        Value::Instance(_) => vm
            .special(value, "__iter__")
            .or_else(|| vm.special(value, "__getitem__"))
            .is_some(),
        _ => {
            cursor(&vm.heap, value, false).is_some()
                || matches!(value, Value::Range(_))
                || is_iterator(vm, value)
        }
    }
}

/// What changes when a collection is no longer safe to go through.
fn stamp(heap: &Heap, source: Value) -> usize {
    match source {
        Value::Dict(id) => heap[id].len(),
        Value::Set(id) => heap[id].len(),
        Value::Object(id) if let Object::Deque(deque) = &heap[id] => deque.changes,
        _ => 0,
    }
}

fn cursor(heap: &Heap, iterable: Value, backwards: bool) -> Option<Cursor> {
    let (source, view) = match iterable {
        Value::Object(id) if let Object::View(view, dict) = heap[id] => (Value::Dict(dict), view),
        _ => (iterable, View::Keys),
    };
    let kinds = match (source, view) {
        (Value::List(_), _) => [Type::ListIterator, Type::ListReverseIterator],
        (Value::Tuple(_), _) => [Type::TupleIterator, Type::Reversed],
        (Value::Str(id), _) if heap[id].count() == heap[id].len() => {
            [Type::AsciiIterator, Type::Reversed]
        }
        (Value::Str(_), _) => [Type::StrIterator, Type::Reversed],
        (Value::Dict(_), View::Keys) => [Type::KeyIterator, Type::KeyReverseIterator],
        (Value::Dict(_), View::Values) => [Type::ValueIterator, Type::ValueReverseIterator],
        (Value::Dict(_), View::Items) => [Type::ItemIterator, Type::ItemReverseIterator],
        (Value::Set(_), _) if !backwards => [Type::SetIterator; 2],
        (Value::Object(id), _) if heap[id].sequence().is_some() => {
            [Type::DequeIterator, Type::DequeReverseIterator]
        }
        _ => return None,
    };
    let position = match source {
        _ if !backwards => 0,
        Value::Dict(id) => heap[id].end(),
        _ => sequence_length(heap, source)? as usize,
    };
    let stamp = stamp(heap, source);
    Some(Cursor {
        kind: kinds[usize::from(backwards)],
        source,
        position,
        backwards,
        view,
        stamp,
        left: stamp,
    })
}

pub fn iter(vm: &mut Vm, iterable: Value) -> Result<Value> {
    if let Some(cursor) = cursor(&vm.heap, iterable, false) {
        return Ok(vm.heap.object(Object::Cursor(cursor)));
    }
    match (iterable, vm.ask_special(iterable, "__iter__", &[])?) {
        (Value::Range(id), _) => {
            let range @ Range {
                start: next, step, ..
            } = vm.heap[id];
            Ok(vm.heap.object(Object::Counter(Counter {
                next,
                step,
                left: range.count(),
            })))
        }
        (_, Some(iterator)) if is_iterator(vm, iterator) => Ok(iterator),
        (_, Some(other)) => {
            let message = format!("iter() returned non-iterator of type '{}'", vm.kind(other));
            Err(vm.wrong_type(message, "que __iter__ renvoie un itérateur", other))
        }
        (Value::Instance(_), _) if is_iterable(vm, iterable) => {
            vm.ask_library("_by_index", &[iterable])
        }
        _ if is_iterable(vm, iterable) => Ok(iterable),
        _ => {
            let fault = vm.incapable(iterable, "is not iterable", "ne se parcourt pas");
            Err(match iterable {
                Value::Int(_) => fault.hint("pour compter de 0 à n - 1 : range(n)"),
                _ => fault,
            })
        }
    }
}

pub fn reversed(vm: &mut Vm, sequence: Value) -> Result<Value> {
    if let Some(cursor) = cursor(&vm.heap, sequence, true) {
        return Ok(vm.heap.object(Object::Cursor(cursor)));
    }
    if let Value::Range(id) = sequence {
        let (range, left) = (vm.heap[id], vm.heap[id].count());
        let counter = Counter {
            next: range.at(left.wrapping_sub(1)),
            step: range.step.wrapping_neg(),
            left,
        };
        return Ok(vm.heap.object(Object::Counter(counter)));
    }
    match vm.ask_special(sequence, "__reversed__", &[])? {
        Some(iterator) => Ok(iterator),
        None if vm.special(sequence, "__getitem__").is_some() => {
            vm.ask_library("_backwards", &[sequence])
        }
        None => Err(vm.incapable(
            sequence,
            "is not reversible",
            "ne se parcourt pas à l'envers",
        )),
    }
}

fn changed(message: &str, what: &str) -> Trap {
    error(
        "RuntimeError",
        message,
        format!("{what} a changé pendant son parcours"),
    )
    .hint("parcourir une copie, faite avec list(…)")
}

impl Cursor {
    fn advance(&mut self, vm: &mut Vm) -> Result<Option<Value>> {
        if stamp(&vm.heap, self.source) != self.stamp && self.source != Value::None {
            return Err(match self.source {
                Value::Dict(_) => changed(
                    "dictionary changed size during iteration",
                    "la taille du dictionnaire",
                ),
                Value::Set(_) => changed(
                    "Set changed size during iteration",
                    "la taille de l'ensemble",
                ),
                _ => changed("deque mutated during iteration", "la deque"),
            });
        }
        let found = match self.source {
            Value::Dict(id) => match vm.heap[id].entry_from(self.position, self.backwards) {
                Some(_) if self.left == 0 => {
                    return Err(changed(
                        "dictionary keys changed during iteration",
                        "une clé du dictionnaire",
                    ));
                }
                Some((position, key, value)) => {
                    self.left -= 1;
                    Some((position, self.view.of(&mut vm.heap, key, value)))
                }
                None => None,
            },
            Value::Set(id) => vm.heap[id]
                .next_from(self.position)
                .map(|(slot, _, key)| (slot, key)),
            source => {
                (self.position.checked_sub(usize::from(self.backwards))).and_then(|position| {
                    Some((position, element(&mut vm.heap, source, position as u64)?))
                })
            }
        };
        let Some((position, item)) = found else {
            self.source = Value::None;
            return Ok(None);
        };
        if matches!(self.source, Value::Set(_) | Value::Dict(_)) {
            vm.charge(position.abs_diff(self.position) / 4)?;
        }
        self.position = position + usize::from(!self.backwards);
        Ok(Some(item))
    }
}

pub fn next(vm: &mut Vm, iterator: Value) -> Result<Option<Value>> {
    let refused = |vm: &Vm| vm.incapable(iterator, "is not an iterator", "n'est pas un itérateur");
    let id = match iterator {
        Value::Object(id) => id,
        Value::Generator(id) => return vm.resume(id),
        _ => {
            return match vm.ask_special(iterator, "__next__", &[]) {
                Err(trap) if vm.catches(&trap, "StopIteration") => Ok(None),
                Ok(None) => Err(refused(vm)),
                other => other,
            };
        }
    };
    match vm.heap[id] {
        Object::Cursor(mut cursor) => {
            let item = cursor.advance(vm)?;
            vm.heap[id] = Object::Cursor(cursor);
            Ok(item)
        }
        Object::Counter(Counter { left: 0, .. }) => Ok(None),
        Object::Counter(Counter { next, step, left }) => {
            vm.heap[id] = Object::Counter(Counter {
                next: next.wrapping_add(step),
                step,
                left: left - 1,
            });
            Ok(Some(Value::Int(next)))
        }
        Object::Compound(ref compound) => {
            let compound = compound.clone();
            let Some(items) = compound.draw(vm)? else {
                return Ok(None);
            };
            match compound.recipe {
                Recipe::Zip { .. } => Ok(Some(vm.heap.tuple(&items))),
                Recipe::Map(function) => match vm.ask(function, &items) {
                    Err(trap) if vm.catches(&trap, "StopIteration") => Ok(None),
                    other => other.map(Some),
                },
                Recipe::Enumerate(number) => {
                    let count = |vm: &mut Vm| {
                        let following = binary(vm, Binary::Add, number, Value::Int(1))?;
                        if let Object::Compound(compound) = &mut vm.heap[id] {
                            compound.recipe = Recipe::Enumerate(following);
                        }
                        Ok(vm.heap.tuple(&[number, items[0]]))
                    };
                    if compound.is_plain {
                        count(vm)
                    } else {
                        vm.once(count)
                    }
                    .map(Some)
                }
            }
        }
        _ => Err(refused(vm)),
    }
}

impl Compound {
    /// When the instruction may start again, a source that asks nothing must still move only once.
    fn next_of(&self, vm: &mut Vm, source: Value) -> Result<Option<Value>> {
        vm.charge(1)?;
        if self.is_plain || !is_plain(&vm.heap, source) {
            return next(vm, source);
        }
        Ok(vm
            .once(|vm| Ok(next(vm, source)?.unwrap_or_default()))?
            .given())
    }

    /// One item of each source.
    fn draw(&self, vm: &mut Vm) -> Result<Option<SmallVec<[Value; 3]>>> {
        let is_strict = matches!(self.recipe, Recipe::Zip { strict: true });
        let (mut items, mut has_ended) = (SmallVec::new(), self.sources.is_empty());
        for (rank, source) in self.sources.iter().enumerate() {
            let how = match self.next_of(vm, *source)? {
                Some(_) if has_ended => "longer",
                Some(item) => {
                    items.push(item);
                    continue;
                }
                None if !is_strict => return Ok(None),
                None if rank == 0 || has_ended => {
                    has_ended = true;
                    continue;
                }
                None => "shorter",
            };
            let earlier = if rank == 1 {
                " 1".into()
            } else {
                format!("s 1-{rank}")
            };
            let message = format!(
                "zip() argument {} is {how} than argument{earlier}",
                rank + 1
            );
            return Err(value_error(
                message,
                "les arguments de zip n'ont pas la même longueur",
            ));
        }
        Ok((!has_ended).then_some(items))
    }
}

/// All the items. An iterator is emptied once, however many times the instruction starts.
pub fn collect(vm: &mut Vm, iterable: Value) -> Result<Vec<Value>> {
    let whole = match (iterable, cursor(&vm.heap, iterable, false)) {
        (Value::List(_) | Value::Tuple(_), _) => iterable,
        (Value::Range(id), _) => {
            let range = vm.heap[id];
            vm.afford_items(range.count().try_into().unwrap_or(usize::MAX))?;
            return Ok((0..range.count() as usize)
                .map(|rank| Value::Int(range.at(rank as u64)))
                .collect());
        }
        (Value::Str(id), _) => {
            vm.afford_items(vm.heap[id].count())?;
            let text = vm.heap[id].clone();
            let mut items = Vec::with_capacity(text.count());
            items.extend(text.chars().map(|letter| vm.heap.character(letter)));
            return Ok(items);
        }
        (_, Some(mut cursor)) => return drain(vm, |vm| cursor.advance(vm)),
        _ => vm.listed(iterable)?,
    };
    vm.afford_items(vm.heap.items(whole).map_or(0, <[_]>::len))?;
    Ok(vm.heap.items(whole).unwrap_or_default().to_vec())
}

impl Vm {
    /// The items as a list or a tuple, which is the same one at each start of the instruction.
    pub(in crate::python::library) fn listed(&mut self, iterable: Value) -> Result<Value> {
        match iterable {
            Value::List(_) | Value::Tuple(_) => Ok(iterable),
            _ if !is_plain(&self.heap, iterable) => self.ask_library("_collect", &[iterable]),
            _ => self.once(|vm| {
                let iterator = iter(vm, iterable)?;
                let items = drain(vm, |vm| next(vm, iterator))?;
                Ok(vm.heap.list(items))
            }),
        }
    }
}

fn drain(
    vm: &mut Vm,
    mut next: impl FnMut(&mut Vm) -> Result<Option<Value>>,
) -> Result<Vec<Value>> {
    let mut items = Vec::new();
    while let Some(item) = next(vm)? {
        vm.afford_items(1)?;
        items.push(item);
    }
    Ok(items)
}
