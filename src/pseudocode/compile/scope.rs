//! What a block does with each name, and so which names of a routine are local.

use std::collections::{HashMap, HashSet};

use crate::pseudocode::syntax::each_statement;
use crate::pseudocode::syntax::tree::{
    Expr, ExprKind, Name, Routine, Statement, StatementKind, Type,
};
use crate::source::{Key, Span};

/// Distinct names, each as first written, in order.
#[derive(Clone, Debug, Default)]
pub struct Names {
    ordered: Vec<Name>,
    keys: HashSet<Key>,
}

impl Names {
    pub fn add(&mut self, name: &Name) {
        if self.keys.insert(name.key.clone()) {
            self.ordered.push(name.clone());
        }
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.keys.contains(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Name> {
        self.ordered.iter()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub mentioned: Names,
    /// Assigned as a whole, with the first place where it happens.
    pub assigned: HashMap<Key, Span>,
    /// Used for more than being assigned.
    pub read: HashSet<Key>,
    pub counters: HashSet<Key>,
    pub declared: HashMap<Key, Type>,
    /// Written by index or by field.
    pub filled: HashSet<Key>,
    /// Changed in place, or handed to a routine that might do so.
    pub touched: HashSet<Key>,
    pub files: HashSet<Key>,
    pub handed: Vec<Handed>,
    pub called: Names,
}

/// A variable, or one of its cells, given as an argument.
#[derive(Clone, Debug)]
pub struct Handed {
    pub variable: Key,
    pub routine: Key,
    pub position: usize,
}

impl Usage {
    pub fn of(block: &[Statement]) -> Self {
        let mut usage = Self::default();
        each_statement(block, &mut |statement| usage.note_statement(statement));
        usage
    }

    pub(super) fn of_main(block: &[Statement], result: Option<&Expr>) -> Self {
        let mut usage = Self::of(block);
        if let Some(expr) = result {
            expr.walk(&mut |inner| usage.note_expr(inner));
        }
        usage
    }

    fn note_statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        match &statement.kind {
            For { counter: name, .. } | ForEach { variable: name, .. } => {
                self.mentioned.add(name);
                self.counters.insert(name.key.clone());
            }
            Declare { name, declared, .. } => {
                self.mentioned.add(name);
                self.declared.insert(name.key.clone(), declared.clone());
            }
            Resize { name, .. } => self.note_filled(name),
            Open { file, .. }
            | Close(file)
            | Read {
                file: Some(file), ..
            } => self.note_file(file),
            _ => {}
        }
        let targets = statement.targets();
        let overwrites = matches!(statement.kind, Assign { .. } | Read { .. });
        for (position, expr) in statement.exprs().into_iter().enumerate() {
            let is_target = position < targets.len();
            match (&expr.kind, expr.root()) {
                (ExprKind::Variable(name), _) if is_target => {
                    self.mentioned.add(name);
                    self.assigned.entry(name.key.clone()).or_insert(name.span);
                    if overwrites {
                        continue;
                    }
                }
                (_, Some(name)) if is_target => self.note_filled(name),
                _ => {}
            }
            expr.walk(&mut |inner| self.note_expr(inner));
        }
    }

    fn note_expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Variable(name) => {
                self.mentioned.add(name);
                self.read.insert(name.key.clone());
            }
            ExprKind::EndOfFile(file) => self.note_file(file),
            ExprKind::Call(routine, arguments) => {
                self.called.add(routine);
                for (position, argument) in arguments.iter().enumerate() {
                    let Some(name) = argument.root() else {
                        continue;
                    };
                    let (variable, routine) = (name.key.clone(), routine.key.clone());
                    self.touched.insert(variable.clone());
                    self.handed.push(Handed {
                        variable,
                        routine,
                        position,
                    });
                }
            }
            ExprKind::Builtin(builtin, _, arguments) if builtin.changes_array() => {
                match arguments.first().map(|array| (&array.kind, array.root())) {
                    Some((ExprKind::Variable(name), _)) => {
                        self.touched.insert(name.key.clone());
                    }
                    Some((_, Some(name))) => self.note_filled(name),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn note_filled(&mut self, name: &Name) {
        self.mentioned.add(name);
        self.filled.insert(name.key.clone());
        self.touched.insert(name.key.clone());
    }

    fn note_file(&mut self, name: &Name) {
        self.mentioned.add(name);
        self.files.insert(name.key.clone());
    }
}

/// The local names of a routine, parameters first. Its other names are global.
#[derive(Clone, Debug)]
pub struct Scope {
    pub locals: Names,
}

impl Scope {
    pub(super) fn of(
        routine: &Routine,
        usage: &Usage,
        globals: &Names,
        declared_globals: &HashMap<Key, Type>,
    ) -> Self {
        let mut locals = Names::default();
        routine
            .parameters
            .iter()
            .for_each(|parameter| locals.add(&parameter.name));
        routine.results.iter().for_each(|name| locals.add(name));
        let listed: HashSet<&Key> = routine.globals.iter().map(|name| &name.key).collect();
        for name in usage.mentioned.iter() {
            let key = &name.key;
            let shared = listed.contains(key) || declared_globals.contains_key(key);
            if usage.declared.contains_key(key)
                || usage.counters.contains(key)
                || (usage.assigned.contains_key(key) && !shared)
                || !globals.contains(key)
            {
                locals.add(name);
            }
        }
        Self { locals }
    }

    pub fn is_local(&self, key: &Key) -> bool {
        self.locals.contains(key)
    }
}
