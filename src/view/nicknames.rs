//! Numbers that the pictures show as something else, vertices and pointers, shown alike elsewhere.

use std::rc::Rc;

use super::naming::Naming;
use super::scene::Scene;
use super::sequence::entries;
use super::structure::pointed_label;
use super::{Expression, Form, Words};
use crate::engine::{ActiveCall, Inspect, Kind, Shape, Value, cut};
use crate::source::Key;
use crate::timeline::Run;

pub struct Nicknames<'a> {
    run: &'a Run,
    /// For each view, the variables that hold vertices and the names of those.
    vertices: Vec<(Vec<Key>, Naming)>,
}

impl<'a> Nicknames<'a> {
    pub fn new<'f>(run: &'a Run, forms: impl Iterator<Item = &'f Form>) -> Self {
        let words = &Words::default();
        let scene = Scene {
            run,
            step: None,
            words,
        };
        let named = |(names, variables): (_, Vec<&Expression>)| {
            let keys = variables
                .iter()
                .map(|it| run.language().key(it.text().trim()));
            Some((keys.collect(), scene.naming(names).ok()?))
        };
        let vertices = forms.filter_map(Form::vertices).filter_map(named).collect();
        Self { run, vertices }
    }

    /// `C` for a vertex, `[A, C]` for a list of them, `→(12)` for a pointer to a cell that holds 12.
    pub fn of(&self, variable: &str, value: &Value) -> Option<String> {
        let words = &Words::default();
        let scene = Scene {
            run: self.run,
            step: None,
            words,
        };
        match pointed_label(&scene, variable, value) {
            Some(label) => Some(format!("→({label})")),
            None => self.vertex(variable, value),
        }
    }

    /// The same value, which is written as its nickname if it has one.
    pub fn shown(&self, variable: &str, value: Value) -> Value {
        match self.of(variable, &value) {
            Some(name) => Value::Other(Rc::new(Nicknamed(value, name))),
            None => value,
        }
    }

    /// `visiter(C)`
    pub fn call(&self, call: &ActiveCall) -> String {
        call.written(&|name, value| self.of(name, value))
    }

    fn vertex(&self, variable: &str, value: &Value) -> Option<String> {
        const LONGEST_LIST: usize = 30;
        let key = self.run.language().key(variable);
        let (_, naming) = self.vertices.iter().find(|(keys, _)| keys.contains(&key))?;
        let name = |vertex: &Value| {
            naming
                .given(vertex)
                .filter(|_| matches!(vertex, Value::Integer(_)))
        };
        let Some(list) = value.cells() else {
            return name(value);
        };
        let [open, close] = match list.shape() {
            _ if list.is_empty() => return None,
            Shape::Set => ['{', '}'],
            Shape::Tuple => ['(', ')'],
            Shape::List | Shape::Open | Shape::Declared => ['[', ']'],
            Shape::Dictionary | Shape::Record => return None,
        };
        let items = entries(value, LONGEST_LIST);
        let names = items.iter().map(|(_, vertex)| name(vertex));
        let mut names: Vec<_> = names.collect::<Option<_>>()?;
        names.extend((list.len() > items.len()).then(|| "…".to_owned()));
        Some(format!("{open}{}{close}", names.join(", ")))
    }
}

struct Nicknamed(Value, String);

impl Inspect for Nicknamed {
    fn kind(&self) -> Kind<'_> {
        self.0.kind()
    }

    fn shown(&self, width: usize) -> String {
        cut(self.1.clone(), width)
    }

    fn same_as(&self, other: &Value) -> bool {
        self.0.same_as(other)
    }
}
