//! What each name is, and what a hand-out leaves unsaid.

mod borrowed;
mod filling;
mod inputs;
pub mod letters;
mod pointers;
mod records;
mod recursion;
mod resolve;
mod results;
mod skipping;
mod texts;

pub use pointers::pointer_names;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Known;
use super::fault::{Fault, Faults};
use super::lexicon::*;
use super::parse::{Described, Usage};
use super::survey::Conventions;
use super::tree::build::*;
use super::tree::*;
use crate::source::{Key, Source, Span, fold};

pub fn program(
    source: &Source,
    tree: &mut Tree,
    known: &Known,
    conventions: &Conventions,
    usage: &Usage,
    faults: &mut Faults,
) -> Scopes {
    pointers::arrange(tree, known, usage, faults);
    records::program(tree, known, faults);
    inputs::ask(tree, known, usage, faults);
    results::show(tree, usage, faults);
    let scopes = Scopes::of(tree);
    letters::mend(tree, &scopes, known, faults);
    resolve::program(source, tree, &scopes, known, conventions.stores_answers);
    resolve::free_arrays(source, tree, &scopes);
    texts::declare(tree, &scopes, known);
    recursion::localise(tree, faults);
    skipping::arrange(tree, known);
    filling::open_arrays(source, tree, &scopes);
    scopes
}

pub fn expression(source: &Source, expr: &mut Expr, known: &Known) -> Result<(), Fault> {
    records::expression(expr)?;
    resolve::expression(source, expr, known);
    Ok(())
}
