//! What a cell knows of the cells before it: names, never values.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::scope::{Names, Scope, Usage};
use super::{FirstIndex, Program};
use crate::pseudocode::syntax::tree::{Dialect, Expr, Routine, Tree, Type};
use crate::pseudocode::syntax::{Known, MEMORY, pointer_names};
use crate::source::{Key, Source};

#[derive(Clone, Debug, Default)]
pub struct Context {
    /// Not yet settled before a lone algorithm file is read.
    pub(super) first_index: Option<FirstIndex>,
    /// The variables of the main programs and of the `globales` lists.
    pub globals: Names,
    /// The globals declared in a main program.
    pub declared: HashMap<Key, Type>,
    /// The names filled by index somewhere: without a value, they are open arrays.
    pub filled: HashSet<Key>,
    /// The names that something may give a value to.
    pub(super) given: HashSet<Key>,
    pub routines: BTreeMap<Key, Rc<Definition>>,
    pub types: HashMap<Key, Type>,
    /// The variables and fields that hold pointers.
    pub pointers: HashSet<Key>,
}

/// A routine, with the text it was written in.
#[derive(Debug)]
pub struct Definition {
    pub routine: Rc<Routine>,
    pub source: Rc<Source>,
    pub dialect: Dialect,
    pub usage: Usage,
}

impl Context {
    /// Without a first index, it is guessed from the text, as for a lone algorithm file.
    pub fn new(first_index: Option<i64>) -> Self {
        Self {
            first_index: first_index.map(FirstIndex::stated),
            ..Self::default()
        }
    }

    /// Adds the routines and types that `program` defines, and none of its variables.
    pub fn with_routines_of(&self, program: &Program) -> Self {
        let mut context = self.clone();
        context.define(program.source(), program.tree());
        context
    }

    /// Which of a routine's names are local, given the globals known here.
    pub fn scope_of(&self, definition: &Definition) -> Scope {
        Scope::of(
            &definition.routine,
            &definition.usage,
            &self.globals,
            &self.declared,
        )
    }

    pub fn known(&self) -> Known {
        Known {
            variables: self.globals.iter().map(|name| name.key.clone()).collect(),
            routines: self.routines.keys().cloned().collect(),
            types: self.types.keys().cloned().collect(),
            counts_from_zero: self.first_index == Some(FirstIndex::Zero),
        }
    }

    pub(super) fn extended(
        &self,
        source: &Rc<Source>,
        tree: &Tree,
        result: Option<&Expr>,
        first_index: FirstIndex,
    ) -> Self {
        let mut context = self.clone();
        context.first_index = Some(first_index);
        let usage = Usage::of_main(&tree.body, result);
        usage
            .mentioned
            .iter()
            .for_each(|name| context.globals.add(name));
        context.filled.extend(usage.filled.iter().cloned());
        context.declared.extend(usage.declared.clone());
        context.define(source, tree);
        context.note_given(&usage, |_| true);
        context
    }

    fn define(&mut self, source: &Rc<Source>, tree: &Tree) {
        for definition in &tree.types {
            self.types
                .insert(definition.name.key.clone(), definition.meaning.clone());
        }
        if self.globals.iter().any(|name| &*name.written == MEMORY) {
            pointer_names(tree, &mut self.pointers);
        }
        let mut added = Vec::new();
        for routine in &tree.routines {
            let usage = Usage::of(&routine.body);
            routine
                .globals
                .iter()
                .for_each(|name| self.globals.add(name));
            self.filled.extend(usage.filled.iter().cloned());
            let (routine, source) = (routine.clone(), source.clone());
            let definition = Rc::new(Definition {
                routine,
                source,
                dialect: tree.dialect,
                usage,
            });
            self.routines
                .insert(definition.routine.name.key.clone(), definition.clone());
            added.push(definition);
        }
        for definition in added {
            let scope = self.scope_of(&definition);
            self.note_given(&definition.usage, |key| !scope.is_local(key));
        }
    }

    fn note_given(&mut self, usage: &Usage, is_global: impl Fn(&Key) -> bool) {
        let given: Vec<Key> = self
            .given_in(usage)
            .filter(|key| is_global(key))
            .cloned()
            .collect();
        self.given.extend(given);
    }

    /// The names that a block may give a value to, itself or through a call.
    pub(super) fn given_in<'a>(&'a self, usage: &'a Usage) -> impl Iterator<Item = &'a Key> {
        let lent = usage.handed.iter().filter(|handed| {
            let callee = self.routines.get(&handed.routine);
            callee.is_some_and(|callee| callee.may_change(handed.position))
        });
        let assigned = usage
            .assigned
            .keys()
            .chain(&usage.counters)
            .chain(usage.declared.keys());
        assigned
            .chain(&usage.filled)
            .chain(&usage.files)
            .chain(lent.map(|handed| &handed.variable))
    }
}

impl Definition {
    /// Whether a call may change the caller's variable or array given at this position.
    pub fn may_change(&self, position: usize) -> bool {
        self.routine
            .parameters
            .get(position)
            .is_some_and(|parameter| {
                parameter.by_reference || self.usage.touched.contains(&parameter.name.key)
            })
    }
}
