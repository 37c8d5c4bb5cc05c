//! Questions about the tokens at an index. Nothing here moves or reads: the survey and the parser
//! both ask them.

mod header;
mod keyword;
mod names;
mod operator;
mod shape;
mod token;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub use keyword::{CLOSERS, FRAME, HEADERS, SECTIONS, STATEMENTS};
pub use names::{Fact, Names};
pub use operator::{Infix, Level, PROPERTIES};
pub use shape::{Assigns, TYPES};

use super::*;

pub struct Look<'a> {
    pub source: &'a Source,
    pub tokens: &'a Tokens,
    pub conventions: &'a Conventions,
    /// What the lines above have shown of the names.
    pub learnt: Names,
    pub above: Above,
}

/// What the lines above leave open. The survey looks with none of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Above {
    pub choices: usize,
    /// The clause of the last routine or `Algorithme`, while only declarations follow it.
    pub header: Option<usize>,
    pub section: Option<Section>,
}

#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub content: Content,
    /// That of the heading.
    pub indent: u32,
    /// The heading's own line held an entry.
    pub is_carried: bool,
    /// Some entry was indented under the heading.
    pub is_indented: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Declarations(Role),
    Types,
    Documentation,
    /// Statements, or words about the inputs and outputs; in a routine's header, its parameters.
    Description(Role),
}

impl Content {
    pub fn is_description(self) -> bool {
        matches!(self, Self::Description(_))
    }
}

impl Section {
    pub fn outlives_statement(self, indent: u32) -> bool {
        self.content.is_description() || indent > self.indent
    }
}

/// What the heading above a declaration makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Variable,
    Constant,
    Global,
    Input,
    Output,
    InOut,
    Result,
}

impl<'a> Look<'a> {
    pub fn new(source: &'a Source, tokens: &'a Tokens, conventions: &'a Conventions) -> Self {
        let (learnt, above) = (conventions.earlier_types.clone(), Above::default());
        Self {
            source,
            tokens,
            conventions,
            learnt,
            above,
        }
    }

    pub fn declares_variables(&self) -> bool {
        (self.above.section)
            .is_some_and(|section| section.content == Content::Declarations(Role::Variable))
    }
}
