//! What a lesson knows of its earlier cells. Compiling needs none of it.

use std::any::Any;
use std::rc::Rc;

use super::program::{Program, defined_name, is_definition};
use super::{Python, formula, is_built_in};
use crate::engine::{self, Compiled, Formula, Language, Name};
use crate::python::compile::Purpose;
use crate::python::objects::Table;
use crate::python::syntax::Tree;
use crate::source::{Diagnostic, Key, Source};

/// What is done to a memory, once and outside any step, before a program starts from it.
pub enum Preparation {
    /// One definition or import.
    Run(Tree),
    Forget(Rc<str>),
}

#[derive(Clone, Default)]
pub struct Context {
    pub globals: Table<Name>,
    pub locals: Vec<Name>,
    /// Functions and classes, each with the statement that defines it.
    pub routines: Table<(Name, Rc<Tree>, usize)>,
    /// Modules, and what was taken from them.
    pub imported: Table<()>,
    /// After `import *`, any name may exist.
    pub is_open: bool,
    pub preparations: Vec<Rc<Preparation>>,
}

impl Context {
    pub fn defines(&self, name: &str) -> bool {
        self.globals.contains_key(name) || self.routines.contains_key(name)
    }

    /// Whether the name is Python's or a module's, and not the user's.
    pub fn is_provided(&self, name: &str) -> bool {
        !self.defines(name)
            && (is_built_in(name)
                || self.imported.contains_key(name)
                || self.is_open
                || name.ends_with("__"))
    }

    fn prepare(&mut self, tree: &Tree, rank: usize) {
        let one = Tree {
            source: tree.source.clone(),
            body: vec![tree.body[rank].clone()],
        };
        self.preparations.push(Rc::new(Preparation::Run(one)));
    }

    fn forget(&mut self, name: &Rc<str>) {
        self.routines.shift_remove(name);
        self.preparations
            .push(Rc::new(Preparation::Forget(name.clone())));
    }
}

/// An expression, or an `assert`, which can be a trial too.
fn trial(source: &Rc<Source>) -> Result<Tree, Diagnostic> {
    match source.text().trim_start().strip_prefix("assert") {
        Some(rest) if rest.starts_with([' ', '(']) => Tree::parse(source),
        _ => Tree::parse_expression(source),
    }
}

impl engine::Context for Context {
    fn language(&self) -> &'static dyn Language {
        &Python
    }

    fn compile(&self, source: &Rc<Source>) -> Compiled {
        let program =
            Tree::parse(source).and_then(|tree| Program::new(tree, Purpose::Program, self));
        Ok(Rc::new(program.map_err(|fault| vec![fault])?))
    }

    fn compile_expression(&self, source: &Rc<Source>) -> Compiled {
        let program = trial(source).and_then(|tree| Program::new(tree, Purpose::Expression, self));
        Ok(Rc::new(program.map_err(|fault| vec![fault])?))
    }

    fn read(&self, expression: &Rc<Source>, variables: &[Key]) -> Result<Formula, Diagnostic> {
        let is_own = |name: &str| !self.is_provided(name) || variables.contains(&Key::exact(name));
        formula::of(&trial(expression)?, &is_own)
    }

    fn globals(&self) -> Vec<Name> {
        self.globals.values().cloned().collect()
    }

    fn locals(&self) -> Vec<Name> {
        self.locals.clone()
    }

    fn routines(&self) -> Vec<Name> {
        self.routines
            .values()
            .map(|(name, ..)| name.clone())
            .collect()
    }

    fn with_routines_of(&self, program: &dyn engine::Program) -> Rc<dyn engine::Context> {
        let mut context = self.clone();
        if let Some(Program {
            tree,
            context: theirs,
            ..
        }) = (program as &dyn Any).downcast_ref()
        {
            for (rank, statement) in tree
                .body
                .iter()
                .enumerate()
                .filter(|(_, it)| is_definition(it))
            {
                context.prepare(tree, rank);
                context.routines.extend(
                    defined_name(statement)
                        .map(|name| (name.written.clone(), (name, tree.clone(), rank))),
                );
            }
            context.imported.extend(theirs.imported.clone());
            context.is_open |= theirs.is_open;
            context.locals.clone_from(&theirs.locals);
        }
        Rc::new(context)
    }

    fn without_routines_of(&self, program: &dyn engine::Program) -> Rc<dyn engine::Context> {
        let mut context = self.clone();
        program
            .routines()
            .iter()
            .for_each(|routine| context.forget(&routine.name.written));
        Rc::new(context)
    }

    fn with_routines_from(&self, earlier: &dyn engine::Context) -> Rc<dyn engine::Context> {
        let mut context = self.clone();
        let Some(earlier) = (earlier as &dyn Any).downcast_ref::<Self>() else {
            return Rc::new(context);
        };
        // The other new routines stay: the methods of an object that is tested may call them.
        for name in self
            .routines
            .keys()
            .filter(|name| is_built_in(name) && !earlier.defines(name))
        {
            context.forget(name);
        }
        for (name, routine @ (_, tree, rank)) in &earlier.routines {
            if self
                .routines
                .get(name)
                .is_none_or(|(_, now, _)| !Rc::ptr_eq(now, tree))
            {
                context.prepare(tree, *rank);
                context.routines.insert(name.clone(), routine.clone());
            }
        }
        Rc::new(context)
    }
}
