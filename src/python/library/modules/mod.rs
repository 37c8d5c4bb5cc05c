//! The modules that a program may import. Those of `../private` serve the library.

mod heapq;
mod math;
mod outside;
mod random;
mod unicodedata;

pub(super) use random::Twister;

use crate::python::machine::Native;

/// The natives are put among the module's names, then the source runs.
pub struct Module {
    pub source: &'static str,
    pub natives: &'static [Native],
}

pub fn module(name: &str) -> Option<Module> {
    macro_rules! modules {
        ($folder:literal, $($name:literal: $natives:expr,)*) => {
            match name {
                $($name => Some(Module { source: include_str!(concat!($folder, $name, ".py")), natives: $natives }),)*
                _ => None,
            }
        };
    }
    let private = modules! {
        "../private/",
        "_aliases": &[],
        "_files": outside::FILES,
        "_records": &[],
        "_sorting": &[],
    };
    private.or(modules! {
        "",
        "collections": &[],
        "copy": &[],
        "csv": &[],
        "doctest": outside::CAPTURE,
        "functools": &[],
        "heapq": heapq::NATIVES,
        "io": &[],
        "math": math::NATIVES,
        "random": random::NATIVES,
        "string": &[],
        "sys": outside::SYSTEM,
        "time": outside::CLOCK,
        "typing": &[],
        "unicodedata": unicodedata::NATIVES,
    })
}

/// Whether CPython has a name that was not found here. The owner is a module or a class, or is
/// empty for the name of a module.
pub fn is_uncovered(owner: &str, name: &str) -> bool {
    let owner = owner.rsplit('.').next().unwrap_or(owner);
    let lists = include_str!("uncovered.txt")
        .split("\n\n")
        .filter_map(|list| list.split_once(':'));
    let mut own = lists.filter(|(owners, _)| owners.split(' ').any(|other| other == owner));
    own.any(|(_, names)| names.split_whitespace().any(|other| other == name))
}
