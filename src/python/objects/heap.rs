//! Every object of a run. A clone shares them until either side writes.
//!
//! `heap[id]` reads an object and `&mut heap[id]` changes it, which a watched step notices.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::arena::{Arena, own};
use super::collect::Weigh;
use super::shape::Shape;
use super::{Class, Id, Instance, Str, Table, Type, Value};
use crate::python::library::{Dict, Object, Set};
use crate::python::machine::Traceback;

/// The empty string and these first characters exist once, as in CPython.
pub(super) const SHARED_CHARACTERS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub code: u32,
    /// The default values of the parameters that have one, then the closure's cells.
    pub kept: Rc<[Value]>,
    pub attributes: Option<Rc<Table<Value>>>,
}

#[derive(Clone, Debug, Default)]
pub struct Generator {
    pub code: u32,
    pub pc: u32,
    /// Empty while it runs, and once it has ended.
    pub registers: Vec<Value>,
    pub is_running: bool,
}

/// The objects that only the machine opens.
#[derive(Clone, Debug)]
pub enum Internal {
    Method {
        function: Value,
        receiver: Value,
    },
    /// A method of a built-in class, taken from the class.
    Unbound {
        function: Value,
        class: Id<Class>,
    },
    Super {
        after: Id<Class>,
        receiver: Value,
    },
    Module(u32),
    Traceback(Rc<Traceback>),
}

#[derive(Clone)]
pub struct Heap {
    pub(super) bigs: Arena<Rc<BigInt>>,
    pub(super) strs: Arena<Str>,
    pub(super) lists: Arena<Rc<Vec<Value>>>,
    pub(super) tuples: Arena<Rc<[Value]>>,
    pub(super) dicts: Arena<Rc<Dict>>,
    pub(super) sets: Arena<Rc<Set>>,
    pub(super) ranges: Arena<Range>,
    pub(super) objects: Arena<Rc<Object>>,
    pub(super) instances: Arena<Instance>,
    pub(super) classes: Arena<Rc<Class>>,
    pub(super) functions: Arena<Function>,
    pub(super) generators: Arena<Rc<Generator>>,
    pub(super) cells: Arena<Value>,
    pub(super) internals: Arena<Internal>,
    /// The objects made so far.
    pub born: u64,
    /// The bytes taken since the last collection.
    pub allocated: usize,
    /// The objects changed, kept only during a watched step.
    pub touched: Option<Vec<Value>>,
    pub(super) shapes: Rc<Vec<Shape>>,
    /// Changes whenever a cached look-up may have become wrong.
    pub epoch: u64,
    /// Names the run that it belongs to.
    pub(super) run: u64,
    /// The runs before it, with the objects that each had made by its end.
    pub(super) ancestors: Vec<(u64, u64)>,
}

macro_rules! access {
    ($($arena:ident: $object:ty,)*) => {$(
        impl Index<Id<$object>> for Heap {
            type Output = $object;

            #[inline(always)]
            fn index(&self, id: Id<$object>) -> &$object {
                self.$arena.get(id.index())
            }
        }
    )*};
}

access! {
    bigs: BigInt, strs: Str, lists: Vec<Value>, tuples: [Value], dicts: Dict, sets: Set,
    ranges: Range, objects: Object, instances: Instance, classes: Class, functions: Function,
    generators: Generator, cells: Value, internals: Internal,
}

macro_rules! change {
    ($($arena:ident: $object:ty, $reach:expr $(, $watched:path)?;)*) => {$(
        impl IndexMut<Id<$object>> for Heap {
            #[inline(always)]
            fn index_mut(&mut self, id: Id<$object>) -> &mut $object {
                $(if self.touched.is_some() {
                    self.touch($watched(id));
                })?
                $reach(self.$arena.get_mut(id.index()))
            }
        }
    )*};
}

change! {
    lists: Vec<Value>, own, Value::List;
    dicts: Dict, own, Value::Dict;
    sets: Set, own, Value::Set;
    objects: Object, own, Value::Object;
    instances: Instance, std::convert::identity, Value::Instance;
    classes: Class, own;
    functions: Function, std::convert::identity;
    generators: Generator, own;
    cells: Value, std::convert::identity;
}

macro_rules! make {
    ($($name:ident($object:ty) -> $variant:ident in $arena:ident;)*) => {
        impl Heap {$(
            #[inline]
            pub fn $name(&mut self, object: $object) -> Value {
                Value::$variant(self.add(|heap| &mut heap.$arena, object.into()))
            }
        )*}
    };
}

make! {
    list(Vec<Value>) -> List in lists;
    tuple(&[Value]) -> Tuple in tuples;
    dict(Dict) -> Dict in dicts;
    set(Set) -> Set in sets;
    range(Range) -> Range in ranges;
    object(Object) -> Object in objects;
    function(Function) -> Function in functions;
    generator(Generator) -> Generator in generators;
    cell(Value) -> Cell in cells;
    internal(Internal) -> Internal in internals;
}

impl Id<Str> {
    /// The code of a string that is one of the shared characters.
    #[inline(always)]
    pub fn character(self) -> Option<u8> {
        u8::try_from(self.index()).ok()
    }
}

impl Heap {
    pub(super) const SHAPE_BYTES: usize = 128;

    /// With the built-in classes, still blank, and the shared strings.
    pub fn new() -> Self {
        let mut heap = Self {
            bigs: Arena::new(Rc::default()),
            strs: Arena::new(Str::new("")),
            lists: Arena::new(Rc::default()),
            tuples: Arena::new(Rc::default()),
            dicts: Arena::new(Rc::default()),
            sets: Arena::new(Rc::default()),
            ranges: Arena::new(Range::default()),
            objects: Arena::new(Rc::default()),
            instances: Arena::new(Instance {
                class: Type::Object.class(),
                shape: 0,
                values: Rc::default(),
            }),
            classes: Arena::new(Rc::default()),
            functions: Arena::new(Function::default()),
            generators: Arena::new(Rc::default()),
            cells: Arena::new(Value::Unset),
            internals: Arena::new(Internal::Module(0)),
            born: 0,
            allocated: 0,
            touched: None,
            shapes: Rc::default(),
            epoch: 0,
            run: 0,
            ancestors: Vec::new(),
        };
        heap.new_epoch();
        for _ in Type::ALL {
            heap.class(Class::default());
        }
        let characters = (0..=u8::MAX).map(|code| char::from(code).to_string());
        for text in characters.chain([String::new()]) {
            heap.new_str(&text);
        }
        heap
    }

    #[inline(always)]
    fn add<S: Clone + Weigh, T: ?Sized>(
        &mut self,
        arena: impl FnOnce(&mut Self) -> &mut Arena<S>,
        object: S,
    ) -> Id<T> {
        self.allocated = self.allocated.saturating_add(object.weight());
        self.born += 1;
        Id::new(arena(self).add(object), self.born - 1)
    }

    pub fn class(&mut self, class: Class) -> Id<Class> {
        self.add(|heap| &mut heap.classes, Rc::new(class))
    }

    pub(super) fn instance(&mut self, instance: Instance) -> Id<Instance> {
        self.add(|heap| &mut heap.instances, instance)
    }

    /// An `Int` if it fits one.
    pub fn integer(&mut self, number: BigInt) -> Value {
        match number.to_i64() {
            Some(small) => Value::Int(small),
            None => Value::Big(self.add(|heap| &mut heap.bigs, Rc::new(number))),
        }
    }

    pub fn str(&mut self, text: &str) -> Value {
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::shared_str(SHARED_CHARACTERS),
            (Some(only), None) => self.character(only),
            _ => self.new_str(text),
        }
    }

    #[inline]
    pub fn character(&mut self, character: char) -> Value {
        match character as usize {
            code @ ..SHARED_CHARACTERS => Self::shared_str(code),
            _ => self.new_str(character.encode_utf8(&mut [0; 4])),
        }
    }

    #[inline(always)]
    pub fn latin(code: u8) -> Value {
        Self::shared_str(code.into())
    }

    #[inline(always)]
    pub(super) fn shared_str(index: usize) -> Value {
        Value::Str(Id::new(index, (Type::ALL.len() + index) as u64))
    }

    fn new_str(&mut self, text: &str) -> Value {
        Value::Str(self.add(|heap| &mut heap.strs, Str::new(text)))
    }

    /// The items of a list or a tuple.
    #[inline]
    pub fn items(&self, value: Value) -> Option<&[Value]> {
        match value {
            Value::List(id) => Some(&self[id]),
            Value::Tuple(id) => Some(&self[id]),
            _ => None,
        }
    }

    pub fn text(&self, value: Value) -> Option<&Str> {
        match value {
            Value::Str(id) => Some(&self[id]),
            _ => None,
        }
    }

    #[inline]
    pub fn class_of(&self, value: Value) -> Id<Class> {
        let built_in = match value {
            Value::Instance(id) => return self[id].class,
            Value::Unset | Value::None | Value::Cell(_) => Type::None,
            Value::False | Value::True => Type::Bool,
            Value::Ellipsis => Type::Ellipsis,
            Value::NotImplemented => Type::NotImplemented,
            Value::Int(_) | Value::Big(_) => Type::Int,
            Value::Float(_) => Type::Float,
            Value::Native(_) => Type::Native,
            Value::Str(_) => Type::Str,
            Value::List(_) => Type::List,
            Value::Tuple(_) => Type::Tuple,
            Value::Dict(id) if self[id].factory.is_some() => Type::DefaultDict,
            Value::Dict(_) => Type::Dict,
            Value::Set(_) => Type::Set,
            Value::Range(_) => Type::Range,
            Value::Object(id) => self[id].kind(),
            Value::Class(_) => Type::Class,
            Value::Function(_) => Type::Function,
            Value::Generator(_) => Type::Generator,
            Value::Internal(id) => match self[id] {
                Internal::Method {
                    function: Value::Native(_),
                    ..
                } => Type::Native,
                Internal::Method { .. } => Type::Method,
                Internal::Unbound { .. } => Type::Native,
                Internal::Super { .. } => Type::Super,
                Internal::Module(_) => Type::Module,
                Internal::Traceback(_) => Type::Object,
            },
        };
        built_in.class()
    }

    /// `type(value).__name__`
    pub fn type_name(&self, value: Value) -> &str {
        &self[self.class_of(value)].name
    }

    pub fn is_instance(&self, value: Value, class: Id<Class>) -> bool {
        self[self.class_of(value)].order.contains(&class)
    }

    #[cold]
    #[inline(never)]
    fn touch(&mut self, object: Value) {
        const MOST_TOUCHED: usize = 64;
        if let Some(touched) = &mut self.touched
            && touched.len() < MOST_TOUCHED
            && !touched.contains(&object)
        {
            touched.push(object);
        }
    }
}
