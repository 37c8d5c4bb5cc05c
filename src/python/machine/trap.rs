//! Why an instruction or a native function did not complete.

use std::borrow::Cow;

use crate::python::objects::Value;
use crate::source::Diagnostic;

pub type Result<T> = std::result::Result<T, Trap>;

#[derive(Clone, Debug)]
pub enum Trap {
    /// An exception that has no object yet.
    Error(Box<Error>),
    /// An exception object.
    Thrown(Value),
    /// A question waits for its answer: see [`super::Vm::ask`].
    Asked,
    NeedsInput,
    /// The end of the program.
    Halted,
    /// What is not covered. Like those below, no `except` catches it.
    Refused(Diagnostic),
    /// The limit on memory or digits.
    Limit(Diagnostic),
    /// Too much work.
    Exhausted,
}

/// The machine adds the place, the operands' values and the calls.
#[derive(Clone, Debug)]
pub struct Error {
    /// A built-in exception class.
    pub class: Cow<'static, str>,
    /// CPython's text; empty for an exception without arguments.
    pub message: String,
    /// The exception's arguments when they are not the message, as the key of a `KeyError`.
    pub arguments: Vec<Value>,
    /// The title, after the name of the class.
    pub french: String,
    pub hints: Vec<String>,
}

pub fn error(
    class: impl Into<Cow<'static, str>>,
    message: impl Into<String>,
    french: impl Into<String>,
) -> Trap {
    Trap::Error(Box::new(Error {
        class: class.into(),
        message: message.into(),
        arguments: Vec::new(),
        french: french.into(),
        hints: Vec::new(),
    }))
}

/// `what` names the thing: « le module numpy », « la fonction eval ».
pub fn refusal(what: impl std::fmt::Display) -> Trap {
    Trap::Refused(crate::python::syntax::uncovered(what))
}

impl Trap {
    /// What to try.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        match &mut self {
            Self::Error(error) => error.hints.push(hint.into()),
            Self::Refused(diagnostic) | Self::Limit(diagnostic) => {
                diagnostic.hints.push(hint.into());
            }
            _ => {}
        }
        self
    }

    pub fn with_arguments(mut self, arguments: &[Value]) -> Self {
        if let Self::Error(error) = &mut self {
            error.arguments = arguments.to_vec();
        }
        self
    }
}
