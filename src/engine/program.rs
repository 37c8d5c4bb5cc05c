//! A compiled cell, the names that it is compiled among, and what lessons ask of its text.

use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::language::Language;
use super::machine::{Machine, Memory};
use super::world::World;
use crate::source::{Diagnostic, Key, Source, Span};

pub type Compiled = Result<Rc<dyn Program>, Vec<Diagnostic>>;

/// What a cell knows of the cells before it: names, never values.
pub trait Context: Any {
    fn language(&self) -> &'static dyn Language;

    fn compile(&self, source: &Rc<Source>) -> Compiled;

    /// An expression or a call as a whole run, whose result is its value.
    fn compile_expression(&self, source: &Rc<Source>) -> Compiled;

    /// `variables` are names known besides those of the context.
    fn read(&self, expression: &Rc<Source>, variables: &[Key]) -> Result<Formula, Diagnostic>;

    fn globals(&self) -> Vec<Name>;

    /// The parameters and other variables of every routine.
    fn locals(&self) -> Vec<Name>;

    fn routines(&self) -> Vec<Name>;

    /// Adds the routines and types that `program` defines, and none of its variables.
    fn with_routines_of(&self, program: &dyn Program) -> Rc<dyn Context>;

    fn without_routines_of(&self, program: &dyn Program) -> Rc<dyn Context>;

    /// The same variables, with the routines of an earlier context in place of its own.
    fn with_routines_from(&self, earlier: &dyn Context) -> Rc<dyn Context>;
}

/// A compiled algorithm or cell.
pub trait Program: Any {
    fn source(&self) -> &Rc<Source>;

    /// The names defined once this program has been read: what the next cell starts from.
    fn context(&self) -> Rc<dyn Context>;

    fn language(&self) -> &'static dyn Language {
        self.context().language()
    }

    /// At step 0.
    fn start(self: Rc<Self>, memory: &dyn Memory, seed: u64, world: &mut World)
    -> Box<dyn Machine>;

    fn first_index(&self) -> i64;

    /// What decides how its text is read, for the screen: « premier indice : 0 (deviné) ».
    fn convention(&self) -> &'static str;

    /// A correction that explains why a trace of an earlier release differs at this statement.
    /// `is_close` when only digits past the eleventh differ.
    fn correction(&self, _statement: &str, _is_close: bool) -> Option<&'static str> {
        None
    }

    fn warnings(&self) -> &[Diagnostic];

    /// Names used here that nothing defines. They only fail a run that reaches them.
    ///
    /// A routine may use what a later cell defines, so `later` is the context of the last cell.
    fn doubts(&self, later: &dyn Context) -> Vec<Diagnostic>;

    /// The lines of `source` on which a step can happen.
    fn step_lines(&self, source: &Source) -> BTreeSet<usize>;

    /// What the statement of its own text that has this span does.
    fn statement_at(&self, span: Span) -> StatementKind;

    /// Those that its own text defines, in order.
    fn routines(&self) -> Vec<Routine>;

    /// Whether it does anything but define routines and types.
    fn has_main(&self) -> bool;

    /// The variables that its main part names, in order, each with whether it gives it a value.
    /// A loop's counter is not given one.
    fn main_variables(&self) -> Vec<(Name, bool)>;

    /// Where it first uses a function or a construct that `interdit` names, however it is spelled.
    fn first_use(&self, banned: &str) -> Option<Span>;
}

#[derive(Clone, Debug)]
pub struct Name {
    pub key: Key,
    pub written: Rc<str>,
    pub span: Span,
}

pub struct Routine {
    pub name: Name,
    pub header: Span,
    pub has_parameters: bool,
    /// Its objects carry their own methods, so each side of a trial must make its own.
    pub is_class: bool,
    /// A statement that would call it, and show its result if it has one.
    pub example: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// A call to a routine of the user's, and nothing else.
    Call,
    /// It gives a value to a variable or a cell.
    Assignment,
    Other,
}

/// What the text of an expression says.
#[derive(Default)]
pub struct Formula {
    pub span: Span,
    /// The user's variables and routines that it names, in order.
    pub mentions: Vec<Mention>,
    pub calls_builtin: bool,
    /// A variable, or a field or a cell of one at a literal index: it computes nothing.
    pub is_lookup: bool,
    /// `a = b`, and no more.
    pub is_equality: bool,
    /// When the whole is a call to a routine of the user's.
    pub arguments: Vec<Argument>,
}

pub struct Mention {
    pub name: Name,
    /// For a routine: the variables that are handed to it, whole or in part.
    pub call: Option<Vec<Name>>,
}

pub struct Argument {
    pub span: Span,
    /// It may build an array, which the call may then change.
    pub builds_array: bool,
    pub is_drawn: bool,
}
