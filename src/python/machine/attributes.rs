//! Reading, setting and deleting attributes.

use std::rc::Rc;

use super::common::method_key;
use super::{Frame, Result, Vm, error};
use crate::python::compile::code::Cache;
use crate::python::library;
use crate::python::objects::{Class, Id, Instance, Internal, Type, Value};

/// A value and no receiver, or a method and its receiver.
type Found = (Value, Value);

fn plain(value: Value) -> Found {
    (value, Value::Unset)
}

impl Vm {
    /// A special method of an instance, other than those of `object`.
    #[inline]
    pub fn special(&self, value: Value, name: &str) -> Option<Value> {
        match value {
            Value::Instance(instance) => self.special_of(self.heap[instance].class, name),
            _ => None,
        }
    }

    pub(super) fn special_of(&self, class: Id<Class>, name: &str) -> Option<Value> {
        let (_object, own) = self.heap[class].order.split_last()?;
        own.iter().find_map(|class| {
            let attributes = &self.heap[*class].attributes;
            let is_unhashable = || name == "__hash__" && attributes.contains_key("__eq__");
            attributes
                .get(name)
                .copied()
                .or_else(|| is_unhashable().then_some(Value::None))
        })
    }

    pub fn attribute(&mut self, value: Value, name: &str) -> Result<Value> {
        let found = self
            .find(value, name)?
            .ok_or_else(|| self.no_attribute(value, name))?;
        Ok(self.bound(found))
    }

    pub(super) fn bound(&mut self, found: Found) -> Value {
        match found {
            (value, Value::Unset) => value,
            (function, receiver) => self.heap.internal(Internal::Method { function, receiver }),
        }
    }

    pub(super) fn find(&mut self, value: Value, name: &str) -> Result<Option<Found>> {
        let found = match value {
            Value::Instance(instance) => return self.find_in_instance(instance, name),
            Value::Class(class) => self.find_in_class(class, name)?,
            Value::Function(_) | Value::Native(_) => {
                self.function_attribute(value, name).map(plain)
            }
            Value::Internal(id) => match self.heap[id] {
                Internal::Module(module) if name == "__dict__" => {
                    Some(plain(self.namespace(value, module)?))
                }
                Internal::Module(module) => self.global(module, name).map(plain),
                Internal::Super { after, receiver } => self.find_above(after, receiver, name)?,
                Internal::Method { receiver, .. } if name == "__self__" => Some(plain(receiver)),
                Internal::Method { function, .. } if name == "__func__" => Some(plain(function)),
                Internal::Method { function, .. } | Internal::Unbound { function, .. } => {
                    self.function_attribute(function, name).map(plain)
                }
                Internal::Traceback(_) => None,
            },
            _ => match self.built_in_method(self.heap.class_of(value), name) {
                Some(method) => Some(self.described(method, value)?),
                None => library::attribute(self, value, name).map(plain),
            },
        };
        Ok(found.or_else(|| {
            (name == "__class__").then(|| plain(Value::Class(self.heap.class_of(value))))
        }))
    }

    /// Those of `object` are for instances only.
    fn built_in_method(&self, class: Id<Class>, name: &str) -> Option<(Value, Id<Class>)> {
        let (_object, own) = self.heap[class].order.split_last()?;
        self.heap.inherited(own, name)
    }

    /// What an attribute of a class is for one of its instances.
    fn described(
        &mut self,
        (attribute, owner): (Value, Id<Class>),
        receiver: Value,
    ) -> Result<Found> {
        Ok(match attribute {
            Value::Function(_) => (attribute, receiver),
            Value::Native(_) if self.heap[owner].is_library => (attribute, receiver),
            _ => {
                let class = Value::Class(self.heap.class_of(receiver));
                plain(
                    self.ask_special(attribute, "__get__", &[receiver, class])?
                        .unwrap_or(attribute),
                )
            }
        })
    }

    /// The same, for the class itself.
    fn described_for_class(
        &mut self,
        (attribute, owner): (Value, Id<Class>),
        class: Id<Class>,
    ) -> Result<Found> {
        Ok(plain(match attribute {
            Value::Native(_) if self.heap[owner].built_in.is_some() => {
                self.heap.internal(Internal::Unbound {
                    function: attribute,
                    class: owner,
                })
            }
            _ => self
                .ask_special(attribute, "__get__", &[Value::None, Value::Class(class)])?
                .unwrap_or(attribute),
        }))
    }

    fn of_class(&self, instance: Id<Instance>, name: &str) -> Option<(Value, Id<Class>)> {
        self.heap
            .inherited(&self.heap[self.heap[instance].class].order, name)
    }

    /// A property comes before the instance's own attributes.
    fn guardian(&self, instance: Id<Instance>, name: &str) -> Option<Value> {
        let (attribute, _) = self.of_class(instance, name)?;
        self.special(attribute, "__set__").map(|_| attribute)
    }

    fn find_in_instance(&mut self, id: Id<Instance>, name: &str) -> Result<Option<Found>> {
        let (instance, inherited) = (Value::Instance(id), self.of_class(id, name));
        if let Some(field) = self.heap.field(id, name)
            && inherited.is_none_or(|(attribute, _)| self.special(attribute, "__set__").is_none())
        {
            return Ok(Some(plain(field)));
        }
        Ok(match (inherited, name) {
            (Some(inherited), _) => Some(self.described(inherited, instance)?),
            (_, "__class__") => Some(plain(Value::Class(self.heap[id].class))),
            (_, "__dict__") => Some(plain(self.namespace(instance, 0)?)),
            _ if self.special(instance, "__getattr__").is_none() => None,
            _ => {
                let name = self.heap.str(name);
                self.ask_special(instance, "__getattr__", &[name])?
                    .map(plain)
            }
        })
    }

    fn find_in_class(&mut self, id: Id<Class>, name: &str) -> Result<Option<Found>> {
        let class = &self.heap[id];
        let inherited = match class.built_in {
            Some(kind) if kind != Type::Object => self.built_in_method(id, name),
            _ => self.heap.inherited(&class.order, name),
        };
        let text = match (name, inherited) {
            ("__name__", _) => class.name.clone(),
            ("__qualname__", _) => class.qualified.clone(),
            ("__module__", _) => class.module.clone(),
            (_, Some(inherited)) => return self.described_for_class(inherited, id).map(Some),
            ("__dict__", _) => return self.namespace(Value::Class(id), 0).map(plain).map(Some),
            ("__bases__" | "__mro__", _) => {
                let classes = if name == "__mro__" {
                    &class.order
                } else {
                    &class.bases
                };
                let classes: Vec<_> = classes.iter().copied().map(Value::Class).collect();
                return Ok(Some(plain(self.heap.tuple(&classes))));
            }
            _ => return Ok(None),
        };
        Ok(Some(plain(self.heap.str(&text))))
    }

    /// `super().name`
    fn find_above(
        &mut self,
        after: Id<Class>,
        receiver: Value,
        name: &str,
    ) -> Result<Option<Found>> {
        let class = match receiver {
            Value::Class(class) => class,
            _ => self.heap.class_of(receiver),
        };
        let above = self.heap[class].order.rsplit(|one| *one == after).next();
        match (
            self.heap.inherited(above.unwrap_or_default(), name),
            receiver,
        ) {
            (None, _) => Ok(None),
            (Some(inherited), Value::Class(_)) => {
                self.described_for_class(inherited, class).map(Some)
            }
            (Some(inherited), _) => self.described(inherited, receiver).map(Some),
        }
    }

    fn function_attribute(&mut self, function: Value, name: &str) -> Option<Value> {
        let function = match (function, name) {
            (Value::Native(native), "__name__" | "__qualname__") => {
                return Some(self.heap.str(native.name));
            }
            (Value::Function(id), _) => &self.heap[id],
            _ => return None,
        };
        if let Some(set) = function
            .attributes
            .as_ref()
            .and_then(|table| table.get(name))
        {
            return Some(*set);
        }
        let code = self.image.code(function.code);
        Some(match name {
            "__name__" => self.heap.str(&code.name),
            "__qualname__" => self.heap.str(&code.qualified),
            "__module__" => self.heap.str(&self.image.module(code.module).name),
            "__doc__" if !code.is_library || self.code_of(&self.frame()).is_library => code
                .doc
                .as_ref()
                .map_or(Value::None, |(doc, _)| self.heap.str(doc)),
            _ => return None,
        })
    }

    /// A copy of the names of an instance, a class or a module.
    pub(super) fn namespace(&mut self, owner: Value, module: u32) -> Result<Value> {
        let entries: Vec<_> = match owner {
            Value::Instance(id) => {
                let is_exception = self.heap[self.heap[id].class].is_exception;
                let is_kept =
                    |name: &str| !(is_exception && (name == "args" || name.ends_with("__")));
                self.heap
                    .fields(id)
                    .into_iter()
                    .filter(|(name, _)| is_kept(name))
                    .collect()
            }
            Value::Class(id) => self.heap[id].attributes.clone().into_iter().collect(),
            _ => self
                .globals_of(module)
                .map(|(name, _, value)| (name.clone(), value))
                .collect(),
        };
        self.new_dict(entries.iter().map(|(name, value)| (&**name, *value)))
    }

    /// An unset value deletes it.
    pub fn set_attribute(&mut self, owner: Value, name: &str, value: Value) -> Result<()> {
        let existed = match owner {
            Value::Instance(id) => self.set_in_instance(id, name, value)?,
            Value::Class(id) => self.set_in_class(id, name, value)?,
            Value::Function(id) => {
                let table = Rc::make_mut(self.heap[id].attributes.get_or_insert_default());
                match value {
                    Value::Unset => table.shift_remove(name).is_some(),
                    _ => table.insert(name.into(), value).is_some(),
                }
            }
            Value::Internal(id) if let Internal::Module(module) = self.heap[id] => {
                let existed = self.global(module, name).is_some();
                self.set_global(module, name, value);
                existed
            }
            _ => return Err(self.no_attribute(owner, name)),
        };
        match value.is_unset() && !existed {
            true => Err(self.no_attribute(owner, name)),
            false => Ok(()),
        }
    }

    fn set_in_instance(&mut self, id: Id<Instance>, name: &str, value: Value) -> Result<bool> {
        /// A look-up that is not cached goes through them all.
        const MOST_FIELDS: usize = 2000;
        let instance = Value::Instance(id);
        match (self.guardian(id, name), value) {
            (Some(guardian), Value::Unset) => self
                .ask_special(guardian, "__delete__", &[instance])
                .map(|done| done.is_some()),
            (Some(guardian), _) => self
                .ask_special(guardian, "__set__", &[instance, value])
                .map(|_| true),
            _ if matches!(name, "__class__" | "__dict__") => {
                Err(super::refusal(format!("modifier {name}")))
            }
            _ if self.heap[id].class == Type::Object.class() => {
                Err(self.no_attribute(instance, name))
            }
            (None, Value::Unset) => Ok(self.heap.remove_field(id, name)),
            _ if self.heap.field_count(id) >= MOST_FIELDS
                && self.heap.field(id, name).is_none() =>
            {
                Err(super::refusal("un objet de plus de 2 000 attributs")
                    .hint("ranger ces valeurs dans un dictionnaire"))
            }
            _ => {
                self.heap.set_field(id, name, value);
                Ok(true)
            }
        }
    }

    fn set_in_class(&mut self, id: Id<Class>, name: &str, value: Value) -> Result<bool> {
        if !self.code_of(&self.frame()).is_library {
            let class = &self.heap[id];
            if class.is_library {
                let message = format!(
                    "cannot set '{name}' attribute of immutable type '{}'",
                    class.name
                );
                return Err(error(
                    "TypeError",
                    message,
                    format!("la classe {} ne peut pas être modifiée", class.name),
                ));
            }
            super::classes::check_covered(name)?;
        }
        let attributes = &mut self.heap[id].attributes;
        let old = match (value, attributes.get_mut(name)) {
            (Value::Unset, _) => attributes.shift_remove(name),
            (_, Some(old)) => Some(std::mem::replace(old, value)),
            (_, None) => attributes.insert(name.into(), value),
        };
        // A counter in a class is no method and no property: caches do not depend on it.
        let is_data = |value| {
            matches!(
                value,
                Value::Int(_) | Value::Float(_) | Value::Str(_) | Value::List(_)
            )
        };
        if !(old.is_some_and(is_data) && is_data(value)) {
            self.heap.new_epoch();
        }
        Ok(old.is_some())
    }

    fn cache(&self, shape: u32) -> Cache {
        Cache {
            epoch: self.heap.epoch,
            shape,
            ..Cache::default()
        }
    }

    pub(super) fn read_attribute(
        &mut self,
        frame: &Frame,
        owner: Value,
        attribute: u32,
    ) -> Result<Value> {
        let attribute = &self.code_of(frame).attributes[attribute as usize];
        if let Value::Instance(id) = owner
            && let Some(slot) = self.heap.slot_of(self.heap[id].shape, &attribute.name)
            && self.guardian(id, &attribute.name).is_none()
        {
            attribute.read.set(Cache {
                slot,
                ..self.cache(self.heap[id].shape)
            });
            return Ok(self.heap[id].values[slot as usize]);
        }
        self.attribute(owner, &attribute.name.clone())
    }

    pub(super) fn read_method(
        &mut self,
        frame: &Frame,
        owner: Value,
        attribute: u32,
    ) -> Result<Found> {
        let name = self.code_of(frame).attributes[attribute as usize]
            .name
            .clone();
        let (method, receiver) = self
            .find(owner, &name)?
            .ok_or_else(|| self.no_attribute(owner, &name))?;
        if let Some(key) = method_key(&self.heap, receiver).filter(|_| receiver == owner) {
            self.code_of(frame).attributes[attribute as usize]
                .read
                .set(Cache {
                    method,
                    ..self.cache(key)
                });
        }
        Ok((method, receiver))
    }

    pub(super) fn write_attribute(
        &mut self,
        frame: &Frame,
        owner: Value,
        attribute: u32,
        value: Value,
    ) -> Result<()> {
        let name = self.code_of(frame).attributes[attribute as usize]
            .name
            .clone();
        let Value::Instance(id) = owner else {
            return self.set_attribute(owner, &name, value);
        };
        let shape = self.heap[id].shape;
        self.set_attribute(owner, &name, value)?;
        let next_shape = self.heap[id].shape;
        if let (Some(slot), None) = (
            self.heap.slot_of(next_shape, &name),
            self.guardian(id, &name),
        ) {
            self.code_of(frame).attributes[attribute as usize]
                .write
                .set(Cache {
                    slot,
                    next_shape,
                    ..self.cache(shape)
                });
        }
        Ok(())
    }
}
