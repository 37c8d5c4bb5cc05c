//! The languages. No other file outside a language's folder names it.

use std::rc::Rc;

use crate::engine::Language;
use crate::pseudocode::Pseudocode;
use crate::python::Python;
use crate::source::{Source, fold};

pub const PSEUDOCODE: &dyn Language = &Pseudocode;
pub const PYTHON: &dyn Language = &Python;
/// The usual one comes first.
pub const ALL: &[&dyn Language] = &[PSEUDOCODE, PYTHON];

/// For a message about a name that is none of theirs.
pub const NAMES: &str = "« python » ou « pseudo-code »";

/// Whatever its case, hyphens or version: `Python 3`, `pseudocode`.
pub fn named(name: &str) -> Option<&'static dyn Language> {
    let letters = |name: &str| fold(name).replace([' ', '-', '_'], "");
    let wanted = letters(name);
    let wanted = wanted.strip_suffix('3').unwrap_or(&wanted);
    ALL.iter().copied().find(|it| letters(it.label()) == wanted)
}

/// The language that a file's name announces.
pub fn of_file(name: &str) -> &'static dyn Language {
    let extension = name.rsplit_once('.').map(|(_, it)| it.to_lowercase());
    let is_it = |it: &&dyn Language| extension.as_deref() == Some(it.extension());
    ALL.iter().copied().find(is_it).unwrap_or(PSEUDOCODE)
}

/// Another language that a text looks more like. It is only ever offered, never taken.
pub fn likelier(source: &Rc<Source>, chosen: &dyn Language) -> Option<&'static dyn Language> {
    let mut others = ALL.iter().copied().filter(|other| **other != *chosen);
    others.find(|other| other.is_typical(source) && !chosen.is_typical(source))
}
