//! The names of an instance's attributes. Instances built alike share a shape, which a look-up caches.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Class, Heap, Id, Instance, Value};

/// That of its parent, and one more name. Each class has an empty one.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    parent: u32,
    name: Rc<str>,
    length: u32,
    children: Vec<u32>,
    /// In a class's own: the most attributes that its instances have had.
    widest: u32,
}

/// An attribute that no program can name.
pub const TRACEBACK: &str = "<traceback>";

impl Heap {
    /// Forgets every cached look-up. Copies of a heap share caches, so no epoch comes twice.
    pub fn new_epoch(&mut self) {
        static EPOCHS: AtomicU64 = AtomicU64::new(1);
        self.epoch = EPOCHS.fetch_add(1, Ordering::Relaxed);
    }

    pub fn empty_shape(&mut self) -> u32 {
        self.add_shape(Shape::default())
    }

    fn add_shape(&mut self, shape: Shape) -> u32 {
        self.new_epoch();
        self.allocated += Self::SHAPE_BYTES;
        Rc::make_mut(&mut self.shapes).push(shape);
        self.shapes.len() as u32 - 1
    }

    /// From the last name to the first.
    fn lineage(&self, shape: u32) -> impl Iterator<Item = &Shape> {
        let at = |shape: u32| self.shapes.get(shape as usize).filter(|it| it.length > 0);
        std::iter::successors(at(shape), move |shape| at(shape.parent))
    }

    pub fn slot_of(&self, shape: u32, name: &str) -> Option<u32> {
        let found = self.lineage(shape).find(|shape| *shape.name == *name);
        found.map(|shape| shape.length - 1)
    }

    pub fn field_count(&self, instance: Id<Instance>) -> usize {
        self.shapes[self[instance].shape as usize].length as usize
    }

    pub fn field(&self, instance: Id<Instance>, name: &str) -> Option<Value> {
        let instance = &self[instance];
        Some(instance.values[self.slot_of(instance.shape, name)? as usize])
    }

    /// In the order of their arrival.
    pub fn fields(&self, instance: Id<Instance>) -> Vec<(Rc<str>, Value)> {
        let instance = &self[instance];
        let named = self
            .lineage(instance.shape)
            .filter(|shape| *shape.name != *TRACEBACK);
        let field = |shape: &Shape| {
            (
                shape.name.clone(),
                instance.values[shape.length as usize - 1],
            )
        };
        let mut fields: Vec<_> = named.map(field).collect();
        fields.reverse();
        fields
    }

    /// Without attributes, and with room for as many as its elders have.
    pub fn blank(&mut self, class: Id<Class>) -> Id<Instance> {
        const MOST_ROOM: usize = 16;
        let shape = self[class].shape;
        let room = MOST_ROOM.min(self.shapes[shape as usize].widest as usize);
        let values = std::iter::repeat_n(Value::Unset, room).collect();
        self.instance(Instance {
            class,
            shape,
            values,
        })
    }

    /// Gives its slot.
    pub fn set_field(&mut self, id: Id<Instance>, name: &str, value: Value) -> u32 {
        let slot = self
            .slot_of(self[id].shape, name)
            .unwrap_or_else(|| self.add_field(id, name));
        Rc::make_mut(&mut self[id].values)[slot as usize] = value;
        slot
    }

    fn add_field(&mut self, id: Id<Instance>, name: &str) -> u32 {
        let parent = self[id].shape;
        let Shape {
            length: slot,
            ref children,
            ..
        } = self.shapes[parent as usize];
        let known = children
            .iter()
            .find(|child| *self.shapes[**child as usize].name == *name);
        self[id].shape = known.copied().unwrap_or_else(|| {
            let length = slot + 1;
            let child = self.add_shape(Shape {
                parent,
                name: name.into(),
                length,
                ..Shape::default()
            });
            let root = self[self[id].class].shape as usize;
            let shapes = Rc::make_mut(&mut self.shapes);
            shapes[parent as usize].children.push(child);
            shapes[root].widest = shapes[root].widest.max(length);
            child
        });
        if slot as usize >= self[id].values.len() {
            let room = std::iter::repeat_n(Value::Unset, 1 + slot as usize / 4);
            self.allocated += room.len() * size_of::<Value>();
            self[id].values = self[id].values.iter().copied().chain(room).collect();
        }
        slot
    }

    /// Whether it had that attribute.
    pub fn remove_field(&mut self, id: Id<Instance>, name: &str) -> bool {
        if self.field(id, name).is_none() {
            return false;
        }
        let fields = self.fields(id);
        self[id].shape = self[self[id].class].shape;
        Rc::make_mut(&mut self[id].values).fill(Value::Unset);
        for (other, value) in fields.iter().filter(|(other, _)| **other != *name) {
            self.set_field(id, other, *value);
        }
        true
    }

    /// An attribute of a class or of its ancestors, and the class that has it.
    pub fn inherited(&self, order: &[Id<Class>], name: &str) -> Option<(Value, Id<Class>)> {
        order
            .iter()
            .find_map(|class| Some((*self[*class].attributes.get(name)?, *class)))
    }
}
