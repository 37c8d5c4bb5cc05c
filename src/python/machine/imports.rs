//! Modules: the library's, and the files beside the program. `core.py` runs their code.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Result, Trap, Vm, error, refusal};
use crate::python::compile::{Purpose, compile};
use crate::python::library;
use crate::python::objects::{Function, Internal, Table, Value};
use crate::python::syntax::Tree;
use crate::source::{Diagnostic, Source};

/// Each trial of an exercise may import the same module again.
fn library_tree(name: &str, text: &str) -> std::result::Result<Rc<Tree>, Diagnostic> {
    thread_local!(static TREES: RefCell<Table<Rc<Tree>>> = RefCell::default());
    if let Some(tree) = TREES.with_borrow(|trees| trees.get(name).cloned()) {
        return Ok(tree);
    }
    let tree = Rc::new(Tree::parse(&Rc::new(Source::new(name, text)))?);
    TREES.with_borrow_mut(|trees| trees.insert(name.into(), tree.clone()));
    Ok(tree)
}

impl Vm {
    pub(super) fn module_number(&self, module: Value) -> Option<u32> {
        match module {
            Value::Internal(id) if let Internal::Module(number) = self.heap[id] => Some(number),
            _ => None,
        }
    }

    pub(super) fn new_module(&mut self, name: &str, is_library: bool) -> (u32, Value) {
        let number = self.image.add_module(name, is_library);
        self.name_module(number);
        (number, self.heap.internal(Internal::Module(number)))
    }

    pub(super) fn name_module(&mut self, number: u32) {
        let name = self.heap.str(&self.image.module(number).name);
        self.set_global(number, "__name__", name);
        self.set_global(number, "__doc__", Value::None);
    }

    /// A function that runs a tree in a module.
    pub(super) fn body(&mut self, tree: &Tree, purpose: Purpose, module: u32) -> Result<Value> {
        self.charge(tree.source.text().len() * 4)?;
        self.reserve(tree.source.text().len() * 16)?;
        let code = compile(tree, purpose, module, &mut self.image, &mut self.heap)
            .map_err(Trap::Refused)?;
        self.globals.resize(self.image.slots as usize, Value::Unset);
        Ok(self.heap.function(Function {
            code,
            ..Function::default()
        }))
    }

    /// The module and, the first time, the function that fills it.
    pub(super) fn load(&mut self, name: &str) -> Result<[Value; 2]> {
        if let Some(module) = self.imported.get(name) {
            return Ok([*module, Value::None]);
        }
        let ours = library::module(name);
        let tree = match &ours {
            Some(module) => library_tree(name, module.source),
            None => Tree::parse(&self.file_beside(name)?).map(Rc::new),
        };
        let tree = tree.map_err(Trap::Refused)?;
        let (number, module) = self.new_module(name, ours.is_some());
        for native in ours.iter().flat_map(|module| module.natives) {
            self.set_global(number, native.name, Value::Native(native));
        }
        let body = self.body(&tree, Purpose::Import, number)?;
        Rc::make_mut(&mut self.imported).insert(name.into(), module);
        Ok([module, body])
    }

    fn file_beside(&mut self, name: &str) -> Result<Rc<Source>> {
        let file = format!("{name}.py");
        if let Some(text) = (!name.contains('.'))
            .then(|| self.read_file(&file).ok())
            .flatten()
        {
            let label = self.world.as_ref().map(|world| world.files.label(&file));
            return Ok(Rc::new(Source::new(label.unwrap_or(file), &*text)));
        }
        if name.contains('.') || library::is_uncovered("", name) {
            return Err(refusal(format!("le module {name}")));
        }
        let french = format!(
            "il n'y a pas de module {name} : pasapas ne le fournit pas, et ne trouve pas {file}"
        );
        let trap = error(
            "ModuleNotFoundError",
            format!("No module named '{name}'"),
            french,
        );
        Err(trap.hint(format!(
            "s'il s'agit d'un de tes fichiers, placer {file} à côté du programme"
        )))
    }

    /// What the program has put in the place of `sys.stdout` or `sys.stdin`.
    pub fn redirected(&self, stream: &str) -> Option<Value> {
        let sys = self.module_number(*self.imported.get("sys")?)?;
        self.global(sys, stream)
            .filter(|current| Some(*current) != self.global(sys, &format!("__{stream}__")))
    }

    pub(super) fn import_from(&mut self, module: u32, name: &str) -> Result<Value> {
        self.global(module, name).ok_or_else(|| {
            let message = format!(
                "cannot import name '{name}' from '{}'",
                self.image.module(module).name
            );
            self.not_in_module("ImportError", message, module, name)
        })
    }

    /// `from module import *`
    pub(super) fn import_all(&mut self, module: u32) -> Result<()> {
        let listed = self
            .global(module, "__all__")
            .and_then(|all| self.heap.items(all));
        let names: Vec<Rc<str>> = match listed {
            Some(names) => names
                .iter()
                .filter_map(|name| self.heap.text(*name))
                .map(|name| name.shared())
                .collect(),
            None => self
                .globals_of(module)
                .map(|(name, _, _)| name.clone())
                .filter(|name| !name.starts_with('_'))
                .collect(),
        };
        let into = self.code_of(&self.frame()).module;
        for name in names {
            let value = self.import_from(module, &name)?;
            self.set_global(into, &name, value);
        }
        if self.image.module(module).is_library
            && !self.image.module(into).starred.contains(&module)
        {
            Rc::make_mut(&mut self.image.modules[into as usize])
                .starred
                .push(module);
        }
        Ok(())
    }
}
