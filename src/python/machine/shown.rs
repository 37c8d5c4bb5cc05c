//! Values written for a person to look at: bounded, and without running the program's methods.

use std::fmt::Write;

use crate::engine::cut;
use crate::python::compile::Image;
use crate::python::library;
use crate::python::objects::{Class, Heap, Id, Internal, Value};

/// Deeper than this, and than any width that a screen has, is not shown.
const DEEPEST: usize = 200;
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub heap: &'a Heap,
    pub image: &'a Image,
}

struct Writer<'a> {
    viewer: Viewer<'a>,
    text: String,
    /// In bytes: enough for the characters wanted.
    room: usize,
    open: Vec<Value>,
}

impl Viewer<'_> {
    pub fn shown(self, value: Value, width: usize) -> String {
        let room = width.saturating_add(1).saturating_mul(4).min(MOST_BYTES);
        let mut writer = Writer {
            viewer: self,
            text: String::new(),
            room,
            open: Vec::new(),
        };
        writer.value(value);
        cut(writer.text, width.min(MOST_BYTES / 4))
    }

    fn class_name(self, class: Id<Class>) -> String {
        match &self.heap[class] {
            Class {
                module, qualified, ..
            } if &**module == "builtins" => qualified.to_string(),
            Class {
                module, qualified, ..
            } => format!("{module}.{qualified}"),
        }
    }

    fn function_name(self, function: Value) -> String {
        match function {
            Value::Function(id) => self.image.code(self.heap[id].code).qualified.to_string(),
            Value::Native(native) => native.name.to_owned(),
            _ => "?".to_owned(),
        }
    }

    /// CPython's text for what has no `__repr__`, with `id` as its address.
    pub fn default_repr(self, value: Value) -> String {
        let at = format!("at {:#x}", value.serial().unwrap_or(0));
        match value {
            Value::Class(class) => format!("<class '{}'>", self.class_name(class)),
            Value::Function(id) if !self.image.code(self.heap[id].code).is_library => {
                format!("<function {} {at}>", self.function_name(value))
            }
            Value::Function(_) | Value::Native(_) => {
                format!("<built-in function {}>", self.function_name(value))
            }
            Value::Generator(id) => format!(
                "<generator object {} {at}>",
                self.image.code(self.heap[id].code).qualified
            ),
            Value::Internal(id) => match self.heap[id] {
                Internal::Method {
                    function: function @ Value::Native(_),
                    receiver,
                } => {
                    format!(
                        "<built-in method {} of {} object {at}>",
                        self.function_name(function),
                        self.heap.type_name(receiver)
                    )
                }
                Internal::Method { function, receiver } => {
                    let receiver = if let Value::Internal(_) = receiver {
                        "?".to_owned()
                    } else {
                        self.default_repr(receiver)
                    };
                    format!(
                        "<bound method {} of {receiver}>",
                        self.function_name(function)
                    )
                }
                Internal::Unbound { function, class } => format!(
                    "<method '{}' of '{}' objects>",
                    self.function_name(function),
                    self.class_name(class)
                ),
                Internal::Module(module) => {
                    format!("<module '{}'>", self.image.module(module).name)
                }
                _ => format!("<{} object {at}>", self.heap.type_name(value)),
            },
            _ => format!(
                "<{} object {at}>",
                self.class_name(self.heap.class_of(value))
            ),
        }
    }
}

impl Writer<'_> {
    fn add(&mut self, text: impl std::fmt::Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{text}");
    }

    fn value(&mut self, value: Value) {
        let (viewer, heap) = (self.viewer, self.viewer.heap);
        let each = |writer: &mut Self, item: &Value| writer.value(*item);
        match value {
            Value::Unset | Value::Cell(_) => self.add("?"),
            Value::None | Value::False | Value::True | Value::NotImplemented => {
                self.add(format_args!("{value:?}"))
            }
            Value::Ellipsis => self.add("..."),
            Value::Int(number) => self.add(number),
            Value::Float(number) => self.add(library::float_repr(number.get())),
            // Writing its digits would take seconds.
            Value::Big(id) if heap[id].bits() > 100_000 => {
                self.add(format_args!(
                    "<entier d'environ {} chiffres>",
                    (heap[id].bits() as f64 * std::f64::consts::LOG10_2) as u64
                ));
            }
            Value::Big(id) => self.add(&heap[id]),
            Value::Str(id) => self.add(library::str_repr(
                &heap[id][..heap[id].floor_char_boundary(self.room)],
            )),
            Value::Range(id) if heap[id].step == 1 => {
                self.add(format_args!("range({}, {})", heap[id].start, heap[id].stop))
            }
            Value::Range(id) => self.add(format_args!(
                "range({}, {}, {})",
                heap[id].start, heap[id].stop, heap[id].step
            )),
            Value::List(id) => self.row(value, ["[", "]"], heap[id].iter(), each),
            Value::Tuple(id) => self.row(
                value,
                ["(", if heap[id].len() == 1 { ",)" } else { ")" }],
                heap[id].iter(),
                each,
            ),
            Value::Set(id) if heap[id].is_empty() => self.add("set()"),
            Value::Set(id) => self.row(value, ["{", "}"], heap[id].iter(), Self::value),
            Value::Dict(id) => {
                self.row(value, ["{", "}"], heap[id].iter(), |writer, (key, item)| {
                    writer.value(key);
                    writer.add(": ");
                    writer.value(item);
                })
            }
            Value::Object(id) if let Some(items) = heap[id].sequence() => {
                self.row(value, ["deque([", "])"], items.iter(), each)
            }
            Value::Instance(id) => {
                let class = &heap[heap[id].class];
                let opening = format!("{}(", class.name);
                match heap.field(id, "args").and_then(|all| heap.items(all)) {
                    Some(arguments) if class.is_exception => {
                        self.row(value, [&opening, ")"], arguments.iter(), each)
                    }
                    _ if class.is_library => self.add(format_args!("<{}>", class.name)),
                    _ => self.row(
                        value,
                        [&opening, ")"],
                        heap.fields(id).into_iter(),
                        |writer, (name, field)| {
                            writer.add(format_args!("{}=", unmangled(&name)));
                            writer.value(field);
                        },
                    ),
                }
            }
            Value::Function(_) | Value::Native(_) => {
                self.add(format_args!("<fonction {}>", viewer.function_name(value)))
            }
            Value::Class(id) => self.add(format_args!("<class '{}'>", heap[id].name)),
            Value::Internal(id) if let Internal::Method { function, .. } = heap[id] => {
                self.add(format_args!("<méthode {}>", viewer.function_name(function)))
            }
            Value::Internal(_) => self.add(viewer.default_repr(value)),
            Value::Object(_) | Value::Generator(_) => {
                self.add(format_args!("<{}>", heap.type_name(value)))
            }
        }
    }

    fn row<T>(
        &mut self,
        whole: Value,
        [opening, closing]: [&str; 2],
        items: impl Iterator<Item = T>,
        each: impl Fn(&mut Self, T),
    ) {
        self.add(opening);
        if self.open.contains(&whole) || self.open.len() >= DEEPEST {
            self.add("...");
        } else {
            self.open.push(whole);
            for (position, item) in items.enumerate() {
                if self.text.len() > self.room {
                    break;
                }
                self.add(if position == 0 { "" } else { ", " });
                each(self, item);
            }
            self.open.pop();
        }
        self.add(closing);
    }
}

/// `_Pile__contenu` as it was written.
pub fn unmangled(name: &str) -> &str {
    let is_mangled = name.starts_with('_') && !name.starts_with("__") && !name.ends_with("__");
    name.find("__")
        .filter(|_| is_mangled)
        .map_or(name, |start| &name[start..])
}
