//! The record of one step, made only when someone is watching.

use std::rc::Rc;

use super::Value;
use crate::pseudocode::compile::code::{Code, Entry, Register};
use crate::pseudocode::compile::site::{Form, Role};
use crate::source::{Source, Span};

/// A statement in its text. A routine of an earlier cell is in another source.
#[derive(Clone, Debug)]
pub struct Location {
    pub source: Rc<Source>,
    /// From 1, within the source.
    pub line: usize,
    pub span: Span,
}

impl Location {
    pub(super) fn of(code: &Code, unit: Entry) -> Self {
        let unit = &code.units[unit as usize];
        let source = code.sources[unit.source as usize].clone();
        Self {
            source,
            line: unit.line as usize,
            span: unit.span,
        }
    }
}

/// A variable or a cell, whatever name a routine gives it.
#[derive(Clone, Debug)]
pub struct Place {
    /// The step of the call that it is local to; 0 for a global.
    pub owner: u64,
    pub slot: Register,
    pub path: Vec<Value>,
}

impl Place {
    /// The indices that lead from `whole` to this place, if it is `whole` or inside it.
    pub fn within(&self, whole: &Place) -> Option<&[Value]> {
        if (self.owner, self.slot) != (whole.owner, whole.slot) {
            return None;
        }
        let (shared, rest) = self.path.split_at_checked(whole.path.len())?;
        shared
            .iter()
            .zip(&whole.path)
            .all(|(a, b)| a.same_as(b))
            .then_some(rest)
    }

    pub fn overlaps(&self, other: &Place) -> bool {
        self.within(other).or(other.within(self)).is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Read,
    Set,
    /// A cell added at the end.
    Append,
    /// The first or last cell taken out; the access has the index and the value that it had.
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
    /// `T[3]`
    pub fn label(&self) -> String {
        super::cell_name(&self.name, &self.index)
    }
}

/// The value that a piece of the statement's text had.
#[derive(Clone, Debug)]
pub struct Seen {
    pub span: Span,
    pub form: Form,
    pub is_index: bool,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Statement(Role),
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

#[derive(Clone, Debug)]
pub struct Step {
    pub number: u64,
    pub location: Location,
    pub kind: StepKind,
    pub reads: Vec<Access>,
    /// For a call, the parameters that get a value of their own.
    pub writes: Vec<Access>,
    pub test: Option<bool>,
    pub output: String,
    pub seen: Vec<Seen>,
    /// The quotient that a declared integer rounded down.
    pub rounded: Option<Value>,
    /// The expression after `renvoyer`.
    pub returned: Option<Span>,
    /// It goes on with a statement that a call had interrupted.
    pub resumes: bool,
    /// Where the next step starts, unless the run ends.
    pub next: Option<Location>,
    pub(super) detail: Detail,
}

impl Step {
    pub(super) fn new(number: u64, location: Location, detail: Detail) -> Self {
        Self {
            number,
            location,
            kind: StepKind::Statement(Role::Structure),
            reads: Vec::new(),
            writes: Vec::new(),
            test: None,
            output: String::new(),
            seen: Vec::new(),
            rounded: None,
            returned: None,
            resumes: false,
            next: None,
            detail,
        }
    }
}
