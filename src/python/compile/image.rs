//! All the code that a machine has loaded, and the slots of its global names.

use std::rc::Rc;

use super::code::Code;
use crate::python::objects::Table;

pub const BUILTINS: u32 = 0;
/// The program, or all the cells of a lesson.
pub const MAIN: u32 = 1;
/// A slot that never has a value.
pub const NO_SLOT: u32 = 0;

#[derive(Clone, Debug)]
pub struct Module {
    pub name: Rc<str>,
    pub slots: Table<u32>,
    pub is_library: bool,
    /// The library modules that it has imported with `*`, which have more names in CPython.
    pub starred: Vec<u32>,
}

#[derive(Clone)]
pub struct Image {
    pub codes: Rc<Vec<Rc<Code>>>,
    pub modules: Vec<Rc<Module>>,
    /// How many slots all the modules have.
    pub slots: u32,
}

impl Image {
    pub fn new() -> Self {
        let mut image = Self {
            codes: Rc::default(),
            modules: Vec::new(),
            slots: NO_SLOT + 1,
        };
        image.add_module("builtins", true);
        image.add_module("__main__", false);
        image
    }

    pub fn add_module(&mut self, name: &str, is_library: bool) -> u32 {
        self.modules.push(Rc::new(Module {
            name: name.into(),
            slots: Table::default(),
            is_library,
            starred: Vec::new(),
        }));
        self.modules.len() as u32 - 1
    }

    #[inline]
    pub fn code(&self, code: u32) -> &Rc<Code> {
        &self.codes[code as usize]
    }

    pub fn module(&self, module: u32) -> &Module {
        &self.modules[module as usize]
    }

    pub fn find(&self, module: u32, name: &str) -> Option<u32> {
        self.module(module).slots.get(name).copied()
    }

    /// Made if the name is new.
    pub fn slot(&mut self, module: u32, name: &str) -> u32 {
        self.find(module, name).unwrap_or_else(|| {
            let table = &mut Rc::make_mut(&mut self.modules[module as usize]).slots;
            table.insert(name.into(), self.slots);
            self.slots += 1;
            self.slots - 1
        })
    }
}

/// The prelude's helpers, which a program does not see.
pub fn is_private(name: &str) -> bool {
    name.starts_with('_') && !name.ends_with("__")
}
