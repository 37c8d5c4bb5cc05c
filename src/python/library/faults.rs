//! The library's usual errors, and the French names of types.

use crate::python::machine::{Trap, Vm, error};
use crate::python::objects::{Type, Value};

pub fn type_error(message: impl Into<String>, french: impl Into<String>) -> Trap {
    error("TypeError", message, french)
}

pub fn value_error(message: impl Into<String>, french: impl Into<String>) -> Trap {
    error("ValueError", message, french)
}

pub fn index_error(message: impl Into<String>, french: impl Into<String>) -> Trap {
    error("IndexError", message, french)
}

pub fn overflow(message: impl Into<String>) -> Trap {
    error(
        "OverflowError",
        message,
        "ce nombre est trop grand pour ce calcul",
    )
}

pub fn key_error(key: Value, french: impl Into<String>) -> Trap {
    error("KeyError", "", french).with_arguments(&[key])
}

pub fn exhausted() -> Trap {
    error("StopIteration", "", "cet itérateur n'a plus de valeur")
}

impl Vm {
    /// The name of a value's type in CPython's messages.
    pub(super) fn kind(&self, value: Value) -> &str {
        let class = &self.heap[self.heap.class_of(value)];
        class.built_in.map_or(&class.name, |kind| kind.name())
    }

    /// The same, where CPython writes `None` for its type.
    pub(super) fn kind_or_none(&self, value: Value) -> &str {
        if value == Value::None {
            "None"
        } else {
            self.kind(value)
        }
    }

    /// A value's type in a French sentence.
    pub(super) fn sort_of(&self, value: Value) -> String {
        let class = &self.heap[self.heap.class_of(value)];
        let words = match class.built_in {
            Some(Type::Int) => "un entier",
            Some(Type::Bool) => "un booléen",
            Some(Type::Float) => "un flottant",
            Some(Type::Str) => "un texte",
            Some(Type::List) => "une liste",
            Some(Type::Tuple) => "un tuple",
            Some(Type::Dict) => "un dictionnaire",
            Some(Type::Set) => "un ensemble",
            Some(Type::Range) => "un range",
            Some(Type::Deque) => "une deque",
            Some(Type::Class) => "une classe",
            Some(Type::Function | Type::Native) => "une fonction",
            Some(Type::Method) => "une méthode",
            Some(Type::Generator) => "un générateur",
            Some(Type::Module) => "un module",
            Some(Type::None) => "None",
            Some(Type::Ellipsis) => "« ... »",
            _ => return format!("un objet {}", class.name),
        };
        words.to_owned()
    }

    /// A `TypeError` for a value that is not what was `wanted`, in French.
    pub(super) fn wrong_type(
        &self,
        message: impl Into<String>,
        wanted: &str,
        found: Value,
    ) -> Trap {
        type_error(
            message,
            format!("il faut ici {wanted}, pas {}", self.sort_of(found)),
        )
    }

    /// A `TypeError` that reads `'int' object is not iterable`.
    pub(super) fn incapable(&self, value: Value, english: &str, french: &str) -> Trap {
        let message = format!("'{}' object {english}", self.kind(value));
        type_error(message, format!("{} {french}", self.sort_of(value)))
    }

    pub(super) fn brief(&self, value: Value) -> String {
        self.shown(value, 40)
    }
}
