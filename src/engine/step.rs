//! The record of one step, made only when someone is watching.

use std::ops::Range;
use std::rc::Rc;

use super::place::{Location, Place, Root, cell_name};
use super::sentence::{Namer, Sentence};
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Read,
    Set,
    /// A cell added at the end.
    Append,
    /// A cell taken out, which moves those after it; the access has the index and the value that it had.
    Remove,
}

#[derive(Clone, Debug)]
pub struct Access {
    /// The variable and the indices, as the step names them.
    pub name: Rc<str>,
    pub index: Vec<Value>,
    pub place: Place,
    pub value: Value,
    pub change: Change,
}

impl Access {
    /// `T[3]`, or `m[1][2]` where each key leads to another object.
    pub fn label(&self) -> String {
        match self.place.root {
            Root::Variable { .. } => cell_name(&self.name, &self.index),
            Root::Object(_) => {
                let keys = self.index.chunks(1);
                keys.fold(self.name.to_string(), |name, key| cell_name(&name, key))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Statement,
    /// With each parameter's name and value.
    Call {
        name: Rc<str>,
        arguments: Vec<(Rc<str>, Value)>,
    },
    Return {
        name: Rc<str>,
        value: Option<Value>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Only `writes`, `kind` and the place in the text: enough to search the past.
    Writes,
    Full,
}

#[derive(Clone)]
pub struct Step {
    pub number: u64,
    pub location: Location,
    pub kind: StepKind,
    pub reads: Vec<Access>,
    /// For a call, the parameters that get a value of their own.
    pub writes: Vec<Access>,
    pub test: Option<bool>,
    pub output: String,
    /// It goes on with a statement that a call had interrupted.
    pub resumes: bool,
    /// Where the next step starts, unless the run ends.
    pub next: Option<Location>,
    /// The identities of the objects that it makes.
    pub born: Range<u64>,
    /// With [`Detail::Full`].
    pub account: Option<Rc<dyn Account>>,
}

/// What else the language has noted of a step, to tell it when asked.
pub trait Account {
    /// Without `explains`, it leaves out the code that computed a returned value.
    fn sentence(&self, step: &Step, explains: bool, names: Namer) -> Sentence;

    /// What chance gave, in order.
    fn draws(&self, step: &Step) -> Vec<Value>;

    /// Whether what the step writes is an open file, which is no value to follow.
    fn opens_file(&self) -> bool;
}

impl Step {
    pub fn new(number: u64, location: Location) -> Self {
        Self {
            number,
            location,
            kind: StepKind::Statement,
            reads: Vec::new(),
            writes: Vec::new(),
            test: None,
            output: String::new(),
            resumes: false,
            next: None,
            born: 0..0,
            account: None,
        }
    }

    #[cfg(test)]
    pub fn sentence(&self) -> Sentence {
        self.told(true, &|_, _| None)
    }

    /// In French, with its values filled in.
    /// Without `explains`, a return from code that the lesson hides only says what it gives back.
    pub fn told(&self, explains: bool, names: Namer) -> Sentence {
        let account = self.account.as_ref();
        account.map_or_else(Sentence::default, |it| it.sentence(self, explains, names))
    }
}
