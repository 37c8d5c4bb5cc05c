//! A compiled text, as the timeline and lessons see it.

use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::bans;
use crate::engine::{self, Name, World};
use crate::pseudocode::compile::scope::Usage;
use crate::pseudocode::compile::{FirstIndex, Program};
use crate::pseudocode::machine::{Machine, Memory};
use crate::pseudocode::syntax::each_statement;
use crate::pseudocode::syntax::tree::{Dialect, ExprKind, Routine, StatementKind};
use crate::source::{Diagnostic, Key, Source, Span};

impl engine::Program for Program {
    fn source(&self) -> &Rc<Source> {
        self.source()
    }

    fn context(&self) -> Rc<dyn engine::Context> {
        self.context().clone()
    }

    fn start(
        self: Rc<Self>,
        memory: &dyn engine::Memory,
        seed: u64,
        world: &mut World,
    ) -> Box<dyn engine::Machine> {
        let empty = Memory::default();
        let memory = (memory as &dyn Any).downcast_ref().unwrap_or(&empty);
        Box::new(Machine::new(self, memory, seed, world))
    }

    fn first_index(&self) -> i64 {
        self.first_index().value()
    }

    fn convention(&self) -> &'static str {
        match self.first_index() {
            _ if self.tree().dialect == Dialect::AlgoBox => "premier indice : 0",
            FirstIndex::One => "premier indice : 1",
            FirstIndex::Zero => "premier indice : 0",
            FirstIndex::GuessedZero => "premier indice : 0 (deviné)",
        }
    }

    fn correction(&self, statement: &str, is_close: bool) -> Option<&'static str> {
        let statement = statement.to_lowercase();
        let rounds = statement.contains("algobox_arrondir") || statement.contains(".tofixed");
        match self.tree().dialect {
            Dialect::AlgoBox if is_close => {
                Some("pasapas arrondit maintenant chaque affectation à 12 chiffres, comme AlgoBox")
            }
            Dialect::AlgoBox if rounds => {
                Some("pasapas arrondit maintenant les demies comme AlgoBox")
            }
            _ => None,
        }
    }

    fn warnings(&self) -> &[Diagnostic] {
        self.warnings()
    }

    fn doubts(&self, later: &dyn engine::Context) -> Vec<Diagnostic> {
        self.doubts((later as &dyn Any).downcast_ref().unwrap_or(self.context()))
    }

    fn step_lines(&self, source: &Source) -> BTreeSet<usize> {
        self.step_lines(source)
    }

    fn statement_at(&self, span: Span) -> engine::StatementKind {
        let mut found = engine::StatementKind::Other;
        for block in self.tree().bodies() {
            each_statement(block, &mut |statement| match &statement.kind {
                _ if statement.span != span => {}
                StatementKind::Call(call) if matches!(call.kind, ExprKind::Call(..)) => {
                    found = engine::StatementKind::Call
                }
                _ if !statement.targets().is_empty() => found = engine::StatementKind::Assignment,
                _ => {}
            });
        }
        found
    }

    fn routines(&self) -> Vec<engine::Routine> {
        let outside = |routine: &Rc<Routine>| engine::Routine {
            name: Name::from(&routine.name),
            header: routine.header,
            has_parameters: !routine.parameters.is_empty(),
            is_class: false,
            example: example(routine),
        };
        self.tree().routines.iter().map(outside).collect()
    }

    fn has_main(&self) -> bool {
        !self.tree().body.is_empty()
    }

    fn main_variables(&self) -> Vec<(Name, bool)> {
        let usage = Usage::of(&self.tree().body);
        let is_set = |key: &Key| {
            (usage.assigned.contains_key(key) || usage.touched.contains(key))
                && !usage.counters.contains(key)
        };
        let names = usage.mentioned.iter();
        names.map(|name| (name.into(), is_set(&name.key))).collect()
    }

    fn first_use(&self, banned: &str) -> Option<Span> {
        bans::first_use(self.tree(), banned)
    }
}

fn example(routine: &Routine) -> String {
    let parameters = routine.parameters.iter();
    let parameters: Vec<_> = parameters.map(|it| &*it.name.written).collect();
    let mut gives_value = false;
    each_statement(&routine.body, &mut |it| {
        gives_value |= matches!(it.kind, StatementKind::Return(Some(_)))
    });
    let verb = if gives_value { "écrire " } else { "" };
    format!("{verb}{}({})", routine.name.written, parameters.join(", "))
}
