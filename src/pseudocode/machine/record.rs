//! The record of the step being made, when someone is watching.

use crate::engine::{Detail, Location, Step};
use crate::pseudocode::compile::code::{Code, Entry};
use crate::pseudocode::narrate::Notes;

pub struct Record {
    pub step: Step,
    pub notes: Notes,
    pub detail: Detail,
}

pub fn location(code: &Code, unit: Entry) -> Location {
    let unit = &code.units[unit as usize];
    Location {
        source: code.sources[unit.source as usize].clone(),
        line: unit.line as usize,
        span: unit.span,
    }
}
