//! The state that every program starts from: the built-in classes, and the prelude already run.

use std::rc::Rc;

use super::budget::Budget;
use super::{Vm, builtins};
use crate::engine::{Files, World};
use crate::python::compile::{BUILTINS, Image, MAIN, Purpose, compile};
use crate::python::library;
use crate::python::objects::{Class, Heap, Type, Value};
use crate::python::syntax::Tree;
use crate::source::{Diagnostic, Source};

struct NoFiles;

impl Files for NoFiles {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        Err(Diagnostic::error(format!("il n'y a pas de fichier {name}")))
    }
}

impl Vm {
    /// An error here is the library's own, and fails every compilation.
    pub fn booted() -> Result<Rc<Self>, Diagnostic> {
        thread_local!(static BOOTED: Result<Rc<Vm>, Diagnostic> = Vm::boot().map(Rc::new));
        BOOTED.with(Clone::clone)
    }

    /// Without the library.
    pub fn bare() -> Self {
        Self {
            heap: Heap::new(),
            image: Image::new(),
            globals: Vec::new(),
            stack: Vec::new(),
            frames: Vec::new(),
            imported: Rc::default(),
            dialogue: Default::default(),
            dialogues: Vec::new(),
            waiting: 0,
            restarts: false,
            has_arrived: false,
            target: 0,
            fuel: 0,
            budget: Budget::default(),
            seed: 0,
            has_drawn: false,
            recursion_limit: 1000,
            most_digits: 4300,
            capture: None,
            printed: 0,
            inputs_used: 0,
            world: None,
        }
    }

    fn boot() -> Result<Self, Diagnostic> {
        let mut vm = Self::bare();
        Type::ALL.iter().for_each(|kind| vm.define_built_in(*kind));
        for native in library::FUNCTIONS
            .iter()
            .copied()
            .chain([builtins::FUNCTIONS])
            .flatten()
        {
            vm.set_global(BUILTINS, native.name, Value::Native(native));
        }
        vm.set_global(BUILTINS, "Ellipsis", Value::Ellipsis);
        vm.set_global(BUILTINS, "NotImplemented", Value::NotImplemented);
        vm.name_module(MAIN);
        let mut world = World::new(Vec::new(), Rc::new(NoFiles), Default::default());
        for text in [include_str!("core.py"), include_str!("exceptions.py")]
            .iter()
            .chain(library::PRELUDE)
        {
            let tree = Tree::parse(&Rc::new(Source::new("<prelude>", *text)))?;
            let code = compile(
                &tree,
                Purpose::Program,
                BUILTINS,
                &mut vm.image,
                &mut vm.heap,
            )?;
            let run = vm
                .enter_top(code, &[])
                .and_then(|()| vm.run_aside(&mut world, u64::MAX));
            run.map_err(|failure| failure.diagnostic)?;
            vm.frames.clear();
        }
        Ok(vm)
    }

    fn define_built_in(&mut self, kind: Type) {
        let (module, name) = kind
            .name()
            .split_once('.')
            .unwrap_or(("builtins", kind.name()));
        let ancestors: &[Type] = match kind {
            Type::Object => &[],
            Type::Bool => &[Type::Int, Type::Object],
            Type::DefaultDict => &[Type::Dict, Type::Object],
            _ => &[Type::Object],
        };
        let (constructors, methods): (Vec<_>, Vec<_>) =
            library::methods(kind).partition(|method| method.name == "__new__");
        let constructor = match kind {
            Type::Class => Some(&builtins::TYPE),
            Type::Super => Some(&builtins::SUPER),
            _ => constructors.first().copied(),
        };
        self.heap[kind.class()] = Class {
            name: name.into(),
            qualified: name.into(),
            module: module.into(),
            bases: ancestors.iter().take(1).map(|base| base.class()).collect(),
            order: [kind]
                .iter()
                .chain(ancestors)
                .map(|one| one.class())
                .collect(),
            attributes: methods
                .into_iter()
                .map(|method| (method.name.into(), Value::Native(method)))
                .collect(),
            built_in: Some(kind),
            constructor: constructor.map(Value::Native).unwrap_or_default(),
            is_library: true,
            shape: self.heap.empty_shape(),
            ..Class::default()
        };
        // The others are private names of the prelude.
        let is_public = module == "builtins" && (constructor.is_some() || kind == Type::Object);
        self.set_global(
            BUILTINS,
            &format!("{}{name}", if is_public { "" } else { "_" }),
            Value::Class(kind.class()),
        );
    }

    /// Ready for another program, with the same objects and globals.
    pub fn reset(&mut self) {
        self.frames.clear();
        self.dialogue.clear();
        self.dialogues.clear();
        (self.waiting, self.restarts, self.capture) = (0, false, None);
        (
            self.target,
            self.printed,
            self.inputs_used,
            self.budget.work,
        ) = (0, 0, 0, 0);
    }
}
