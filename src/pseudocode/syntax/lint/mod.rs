//! What could be misread is pointed out; the tree does not change.

mod bounds;
mod doubts;
mod notations;
mod outputs;
mod positions;
pub mod slashes;
mod slices;
mod twins;

use std::collections::{HashMap, HashSet};

use super::Builtin;
use super::fault::{Fault, Faults};
use super::lexicon::{Keyword, Word};
use super::lower::letters::{CASE_MATTERS, other_case};
use super::parse::Usage;
use super::survey::Conventions;
use super::tree::*;
use crate::source::{Key, Source, Span, fold};

pub fn program(
    source: &Source,
    tree: &Tree,
    conventions: &Conventions,
    usage: &Usage,
    faults: &mut Faults,
) {
    if let Some(word) = conventions.python {
        faults.warn(word, "ce texte ressemble à du Python, mais il est lu comme du pseudo-code : les indices peuvent partir de 1, et affecter une liste la copie", "pour du Python, l'enregistrer en .py ou ajouter « --langage python »");
    }
    bounds::check(tree, usage, faults);
    slices::check(tree, faults);
    outputs::check(tree, faults);
    twins::check(tree, faults);
    notations::check(source, tree, faults);
    positions::check(tree, usage, faults);
    doubts::check(source, tree, usage, faults);
}
