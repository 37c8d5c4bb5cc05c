//! Defining classes, and making their instances.

use super::calls::{Keywords, Link, Values};
use super::{Args, Back, Result, Vm, error, refusal};
use crate::python::objects::{Class, Id, Table, Type, Value};

/// What CPython would call or obey, and this machine would not.
#[rustfmt::skip]
const UNCOVERED: &[&str] = &[
    "__new__", "__del__", "__slots__", "__getattribute__", "__setattr__", "__delattr__",
    "__init_subclass__", "__set_name__", "__class_getitem__", "__bases__", "__name__",
    "__qualname__", "__class__", "__dict__",
];

pub(super) fn check_covered(attribute: &str) -> Result<()> {
    match UNCOVERED.contains(&attribute) {
        true => Err(refusal(format!("{attribute} dans une classe"))),
        false => Ok(()),
    }
}

impl Vm {
    /// Takes its qualified name, its docstring and the line of that, then its bases.
    pub(super) fn define_class(&mut self, args: Args) -> Result<Value> {
        let [Value::Str(qualified), doc, Value::Int(line), ref bases @ ..] = *args.positional
        else {
            return Err(refusal(args.name));
        };
        let code = self.code_of(&self.frame()).clone();
        let bases = bases.iter().map(|base| self.base(*base, code.is_library));
        let mut bases = bases.collect::<Result<Vec<_>>>()?;
        if bases.is_empty() {
            bases.push(Type::Object.class());
        }
        let (order, qualified) = (self.linearise(&bases)?, self.heap[qualified].shared());
        let module = self.image.module(code.module).name.clone();
        let class = Class {
            name: qualified.rsplit('.').next().unwrap_or_default().into(),
            qualified,
            attributes: Table::from_iter([
                ("__module__".into(), self.heap.str(&module)),
                ("__doc__".into(), doc),
            ]),
            module,
            is_library: code.is_library,
            is_exception: bases.iter().any(|base| self.heap[*base].is_exception),
            built_in: None,
            constructor: Value::Unset,
            origin: (
                code.source.name().into(),
                code.source.origin().0 + line as usize - 1,
            ),
            shape: self.heap.empty_shape(),
            bases,
            order,
        };
        let id = self.heap.class(class);
        let class = &mut self.heap[id];
        class.order.insert(0, id);
        class.is_exception |= class.is_library && &*class.name == "BaseException";
        Ok(Value::Class(id))
    }

    fn base(&self, base: Value, is_library: bool) -> Result<Id<Class>> {
        let Value::Class(id) = base else {
            let french = format!(
                "on ne peut hériter que d'une classe, pas de {}",
                self.shown(base, 30)
            );
            return Err(error("TypeError", "bases must be types", french));
        };
        let class = &self.heap[id];
        let is_open = match class.built_in {
            Some(kind) => kind == Type::Object,
            None => {
                is_library || !class.is_library || class.is_exception || &*class.module == "typing"
            }
        };
        match is_open {
            true => Ok(id),
            false if id == Type::Class.class() => Err(refusal("une métaclasse")),
            false => Err(refusal(format!("hériter de {}", class.name))
                .hint("ranger cette valeur dans un attribut de la classe")),
        }
    }

    /// C3: each class comes before its bases, which keep their order.
    fn linearise(&mut self, bases: &[Id<Class>]) -> Result<Vec<Id<Class>>> {
        let length: usize = bases.iter().map(|base| self.heap[*base].order.len()).sum();
        self.charge(length.saturating_mul(if bases.len() > 1 { length } else { 1 }))?;
        if let [only] = bases {
            return Ok(self.heap[*only].order.clone());
        }
        let mut lists: Vec<&[Id<Class>]> = bases
            .iter()
            .map(|base| &self.heap[*base].order[..])
            .chain([bases])
            .collect();
        let mut order = Vec::new();
        while !lists.is_empty() {
            let mut heads = lists.iter().map(|list| list[0]);
            let next = heads
                .find(|head| lists.iter().all(|list| !list[1..].contains(head)))
                .ok_or_else(|| {
                    let french =
                        "ces classes mères ne peuvent pas être rangées dans un ordre cohérent";
                    error(
                        "TypeError",
                        "Cannot create a consistent method resolution order (MRO)",
                        french,
                    )
                })?;
            lists
                .iter_mut()
                .for_each(|list| *list = list.strip_prefix(&[next]).unwrap_or(list));
            lists.retain(|list| !list.is_empty());
            order.push(next);
        }
        Ok(order)
    }

    pub(super) fn instantiate(
        &mut self,
        id: Id<Class>,
        positional: &[Value],
        keywords: &Keywords,
        link: Link,
    ) -> Result<()> {
        let class = &self.heap[id];
        if let Some(kind) = class.built_in.filter(|kind| *kind != Type::Object) {
            let result = match class.constructor {
                Value::Native(native) => (native.run)(
                    self,
                    Args {
                        name: kind.name(),
                        positional,
                        keywords,
                    },
                )?,
                _ => return Err(refusal(format!("créer un objet {}", kind.name()))),
            };
            self.complete(link, result);
            return Ok(());
        }
        let (init, is_exception) = (self.special_of(id, "__init__"), class.is_exception);
        let instance = self.heap.blank(id);
        if is_exception {
            let arguments = self.heap.tuple(positional);
            self.heap.set_field(instance, "args", arguments);
        }
        let mut all = Values::new();
        all.push(Value::Instance(instance));
        all.extend(positional.iter().copied());
        match init {
            Some(Value::Function(init)) => {
                self.call_function(
                    init,
                    &all,
                    keywords,
                    Link {
                        back: Back::Instance,
                        // CPython counts the call of the class, then that of `__init__`.
                        weight: link.weight.saturating_add(1),
                        ..link
                    },
                )?;
                self.stack[link.at] = all[0];
                Ok(())
            }
            Some(_) => self.call(self.built_in("_initialise")?, None, &all, keywords, link),
            None if positional.is_empty() && keywords.is_empty() => {
                self.complete(link, all[0]);
                Ok(())
            }
            None => {
                let class = &self.heap[id];
                let french = format!(
                    "la classe {} n'a pas de méthode __init__ pour recevoir ces arguments",
                    class.name
                );
                let trap = error(
                    "TypeError",
                    format!("{}() takes no arguments", class.name),
                    french,
                );
                let is_near = |name: &&std::rc::Rc<str>| {
                    matches!(
                        name.trim_matches('_').to_lowercase().as_str(),
                        "init" | "int" | "innit"
                    )
                };
                Err(match class.attributes.keys().find(is_near) {
                    Some(near) => trap.hint(format!(
                        "écrire __init__, avec deux tirets bas de chaque côté, et non {near}"
                    )),
                    None => trap,
                })
            }
        }
    }

    /// For `str.upper(x)`.
    pub(super) fn check_receiver(
        &self,
        method: Value,
        class: Id<Class>,
        positional: &[Value],
    ) -> Result<()> {
        let (Value::Native(method), owner) = (method, &self.heap[class].name) else {
            return Ok(());
        };
        let message = match positional.first() {
            Some(receiver) if self.heap.is_instance(*receiver, class) => return Ok(()),
            Some(receiver) => format!(
                "descriptor '{}' for '{owner}' objects doesn't apply to a '{}' object",
                method.name,
                self.heap.type_name(*receiver)
            ),
            None => format!("unbound method {owner}.{}() needs an argument", method.name),
        };
        Err(error(
            "TypeError",
            message,
            format!(
                "la méthode {} s'appelle sur une valeur de type {owner}",
                method.name
            ),
        ))
    }

    /// Whether a class is one of `classes`, or inherits from one. None if they are not classes.
    pub(super) fn inherits(&self, class: Id<Class>, classes: Value) -> Option<bool> {
        const MOST_SEEN: usize = 10_000;
        let mut waiting = Values::from_slice(&[classes]);
        for _ in 0..MOST_SEEN {
            match waiting.pop() {
                None => return Some(false),
                Some(Value::Class(one)) if self.heap[class].order.contains(&one) => {
                    return Some(true);
                }
                Some(Value::Class(_)) => {}
                Some(Value::Tuple(several)) => {
                    waiting.extend(self.heap[several].iter().rev().take(MOST_SEEN).copied())
                }
                // `int | float`
                Some(Value::Instance(union)) => waiting.push(self.heap.field(union, "_classes")?),
                Some(_) => return None,
            }
        }
        None
    }
}
