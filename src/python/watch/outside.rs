//! Values seen from outside. One that leads to others keeps the heap as it was.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use num_bigint::BigInt;

use super::equality::{key_of, same};
use crate::engine::{self, Cells, Inspect, Kind, Shape, cut};
use crate::python::compile::Image;
use crate::python::library;
use crate::python::machine::{Viewer, Vm, unmangled};
use crate::python::objects::{Heap, Str, Value};

/// In bytes. The letters of a text take four times its size, which no limit counts.
const LONGEST_SPELLED: usize = 1 << 22;

/// A value that needs no heap.
pub enum Plain {
    None,
    Boolean(bool),
    Big(BigInt),
    Float(f64),
    Text(Rc<str>, OnceCell<Vec<char>>),
    /// The name of an attribute.
    Field(Rc<str>),
}

impl Plain {
    pub fn text(text: Rc<str>) -> Self {
        Self::Text(text, OnceCell::new())
    }

    pub fn outside(self) -> engine::Value {
        engine::Value::Other(Rc::new(self))
    }
}

impl Inspect for Plain {
    fn kind(&self) -> Kind<'_> {
        match self {
            Self::None => Kind::Nothing,
            Self::Boolean(holds) => Kind::Boolean(*holds),
            Self::Big(number) => Kind::Big(number),
            Self::Float(number) => Kind::Real(*number),
            Self::Text(text, _) if text.len() > LONGEST_SPELLED => Kind::Opaque,
            Self::Text(text, letters) => Kind::Text(letters.get_or_init(|| text.chars().collect())),
            Self::Field(name) => Kind::Field(unmangled(name)),
        }
    }

    fn shown(&self, width: usize) -> String {
        let text = match self {
            Self::None => "None".to_owned(),
            Self::Boolean(holds) => if *holds { "True" } else { "False" }.to_owned(),
            Self::Big(number) => number.to_string(),
            Self::Float(number) => library::float_repr(*number),
            Self::Text(text, _) => library::str_repr(
                &text[..text.floor_char_boundary(width.saturating_add(1).saturating_mul(4))],
            ),
            Self::Field(name) => unmangled(name).to_owned(),
        };
        cut(text, width)
    }

    fn same_as(&self, other: &engine::Value) -> bool {
        match (self, other.own()) {
            (Self::Text(left, _), Some(Self::Text(right, _)))
            | (Self::Field(left), Some(Self::Field(right))) => left == right,
            _ => same(self.kind(), other.kind()),
        }
    }
}

struct Snapshot {
    heap: Heap,
    image: Image,
}

/// Takes the values of one state out, all with one copy of its heap.
pub struct Camera<'a> {
    vm: &'a Vm,
    snapshot: OnceCell<Rc<Snapshot>>,
}

impl<'a> Camera<'a> {
    pub fn new(vm: &'a Vm) -> Self {
        Self {
            vm,
            snapshot: OnceCell::new(),
        }
    }

    pub fn take(&self, value: Value) -> engine::Value {
        outside(&self.vm.heap, value, || {
            let snapshot = || {
                Rc::new(Snapshot {
                    heap: self.vm.heap.clone(),
                    image: self.vm.image.clone(),
                })
            };
            self.snapshot.get_or_init(snapshot).clone()
        })
    }
}

fn outside(heap: &Heap, value: Value, snapshot: impl FnOnce() -> Rc<Snapshot>) -> engine::Value {
    let plain = match value {
        Value::Int(number) => return engine::Value::Integer(number),
        Value::None | Value::Unset => Plain::None,
        Value::True | Value::False => Plain::Boolean(value == Value::True),
        Value::Float(number) => Plain::Float(number.get()),
        Value::Str(text) => Plain::text(heap[text].shared()),
        _ => {
            return engine::Value::Other(Rc::new(Object {
                snapshot: snapshot(),
                value,
                keys: OnceCell::new(),
                members: OnceCell::new(),
            }));
        }
    };
    plain.outside()
}

/// A value in a machine's own terms. An object must come from that machine's past, and is made
/// again as it was then.
pub fn import(vm: &mut Vm, value: &engine::Value) -> Option<Value> {
    if let Some(object) = value.own::<Object>() {
        return vm
            .heap
            .restore(&object.snapshot.heap, object.value)
            .then_some(object.value);
    }
    if let Some(Plain::Text(text, _)) = value.own() {
        return Some(vm.heap.str(text));
    }
    Some(match value.kind() {
        Kind::Integer(number) => Value::Int(number),
        Kind::Boolean(holds) => holds.into(),
        Kind::Real(number) => number.into(),
        Kind::Big(number) => vm.heap.integer(number.clone()),
        Kind::Text(_) => vm.heap.str(&value.printed()),
        _ => Value::None,
    })
}

/// Python's hash of the commonest keys.
fn hash_of(key: &engine::Value) -> Option<i64> {
    match (key, key.own(), key.own::<Object>()) {
        (engine::Value::Integer(number), ..) => Some(library::hash_of_int(*number)),
        (_, Some(Plain::Text(text, _)), _) => Some(Str::new(text).hash().into()),
        (.., object) => library::quick_hash(object?.heap(), object?.value),
    }
}

struct Object {
    snapshot: Rc<Snapshot>,
    value: Value,
    /// A dictionary's values, by what tells its keys apart, for keys whose hash is not at hand.
    keys: OnceCell<HashMap<String, Value>>,
    /// A set's, by position.
    members: OnceCell<Vec<Value>>,
}

impl Object {
    fn heap(&self) -> &Heap {
        &self.snapshot.heap
    }

    fn child(&self, value: Value) -> engine::Value {
        outside(self.heap(), value, || self.snapshot.clone())
    }

    fn items(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        let heap = self.heap();
        match self.value {
            Value::Set(set) => Box::new(heap[set].iter()),
            Value::Object(object) => {
                Box::new(heap[object].sequence().into_iter().flatten().copied())
            }
            other => Box::new(heap.items(other).unwrap_or_default().iter().copied()),
        }
    }
}

impl Inspect for Object {
    fn kind(&self) -> Kind<'_> {
        let heap = self.heap();
        match self.value {
            Value::Big(number) => Kind::Big(&heap[number]),
            Value::List(_) | Value::Tuple(_) | Value::Dict(_) | Value::Set(_) => Kind::Cells(self),
            Value::Object(object) if heap[object].sequence().is_some() => Kind::Cells(self),
            Value::Instance(instance) if !heap[heap[instance].class].is_library => {
                Kind::Cells(self)
            }
            _ => Kind::Opaque,
        }
    }

    fn shown(&self, width: usize) -> String {
        Viewer {
            heap: self.heap(),
            image: &self.snapshot.image,
        }
        .shown(self.value, width)
    }

    fn same_as(&self, other: &engine::Value) -> bool {
        match (self.kind(), other.kind()) {
            (Kind::Opaque, Kind::Opaque) => self.shown(1000) == other.shown(1000),
            (left, right) => same(left, right),
        }
    }
}

impl Cells for Object {
    fn shape(&self) -> Shape {
        match self.value {
            Value::Tuple(_) => Shape::Tuple,
            Value::Dict(_) => Shape::Dictionary,
            Value::Set(_) => Shape::Set,
            Value::Instance(_) => Shape::Record,
            _ => Shape::List,
        }
    }

    fn identity(&self) -> Option<u64> {
        self.value.serial()
    }

    fn type_name(&self) -> Option<&str> {
        Some(self.heap().type_name(self.value))
    }

    fn len(&self) -> usize {
        let heap = self.heap();
        match self.value {
            Value::Dict(dict) => heap[dict].len(),
            Value::Set(set) => heap[set].len(),
            Value::Instance(instance) => heap.fields(instance).len(),
            Value::Object(object) => heap[object].sequence().map_or(0, |items| items.len()),
            other => heap.items(other).map_or(0, <[Value]>::len),
        }
    }

    fn extent(&self) -> (i64, i64) {
        match self.value {
            Value::Dict(dict) => {
                let index = |(key, _)| match key {
                    Value::Str(_) | Value::Tuple(_) => None,
                    _ => self.child(key).as_integer(),
                };
                let indices = || self.heap()[dict].iter().filter_map(index);
                indices().min().zip(indices().max()).unwrap_or((0, -1))
            }
            Value::Instance(_) => (0, -1),
            _ => (0, self.len() as i64 - 1),
        }
    }

    fn is_dense(&self) -> bool {
        !matches!(self.shape(), Shape::Dictionary | Shape::Record)
    }

    fn get(&self, key: &engine::Value) -> Option<engine::Value> {
        let heap = self.heap();
        let index = || usize::try_from(key.as_integer()?).ok();
        let found = match (self.value, key.kind()) {
            (Value::Instance(instance), Kind::Field(wanted)) => {
                let mut fields = heap.fields(instance).into_iter();
                fields.find_map(|(name, value)| (unmangled(&name) == wanted).then_some(value))
            }
            (Value::Dict(dict), _) if let Some(hash) = hash_of(key) => {
                heap[dict].peek(hash, |own| key_of(&self.child(own)) == key_of(key))
            }
            (Value::Dict(dict), _) => {
                let entries = heap[dict]
                    .iter()
                    .map(|(key, value)| (key_of(&self.child(key)), value));
                self.keys
                    .get_or_init(|| entries.collect())
                    .get(&key_of(key))
                    .copied()
            }
            (Value::Object(object), _) => heap[object].sequence()?.get(index()?).copied(),
            (Value::Set(_), _) => {
                let members = self.members.get_or_init(|| self.items().collect());
                members.get(index()?).copied()
            }
            (other, _) => heap.items(other)?.get(index()?).copied(),
        };
        found.map(|value| self.child(value))
    }

    fn entries(&self) -> Box<dyn Iterator<Item = (engine::Value, engine::Value)> + '_> {
        match self.value {
            Value::Dict(dict) => Box::new(
                self.heap()[dict]
                    .iter()
                    .map(|(key, value)| (self.child(key), self.child(value))),
            ),
            Value::Instance(instance) => {
                let fields = self.heap().fields(instance).into_iter();
                Box::new(
                    fields.map(|(name, value)| (Plain::Field(name).outside(), self.child(value))),
                )
            }
            _ => Box::new(
                (0..)
                    .map(engine::Value::Integer)
                    .zip(self.items().map(|item| self.child(item))),
            ),
        }
    }
}
