//! Finds the names that a view, a note or a question uses and that nothing defines.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::lesson::template::Template;
use crate::pseudocode::compile::{Context, compile_expression};
use crate::pseudocode::syntax::tree::{ExprKind, Name};
use crate::pseudocode::syntax::{Builtin, Known, parse_expression};
use crate::source::{Diagnostic, Key, Source, Span, nearest};
use crate::view::Spec;

/// The names that a cell's run may show: its globals, and the locals of any routine.
pub struct Vocabulary {
    context: Context,
    known: Known,
    variables: BTreeMap<Key, Rc<str>>,
}

impl Vocabulary {
    pub fn new(context: &Context) -> Self {
        let mut vocabulary = Self {
            context: context.clone(),
            known: context.known(),
            variables: BTreeMap::new(),
        };
        vocabulary.add(context);
        vocabulary
    }

    pub fn add(&mut self, context: &Context) {
        let locals = context.routines.values().flat_map(|definition| {
            let parameters = definition.routine.parameters.iter().map(|it| &it.name);
            parameters.chain(definition.usage.mentioned.iter())
        });
        for name in context.globals.iter().chain(locals) {
            self.add_name(&name.written);
        }
    }

    pub fn add_name(&mut self, written: &str) {
        self.known.variables.insert(Key::new(written));
        self.variables
            .entry(Key::new(written))
            .or_insert_with(|| written.into());
    }

    pub fn expression(&self, source: &Rc<Source>) -> Option<Diagnostic> {
        let expr = match parse_expression(source, &self.known) {
            Ok(expr) => expr,
            Err(error) => return Some(error),
        };
        let (mut fault, mut calls) = (None, false);
        expr.walk(&mut |inner| match &inner.kind {
            ExprKind::Variable(name) if fault.is_none() => fault = self.variable(source, name),
            ExprKind::Call(name, _) if fault.is_none() => {
                fault = self.routine(source, &name.written, name.span)
            }
            ExprKind::Builtin(..) => calls = true,
            _ => {}
        });
        // Compiling counts the arguments.
        fault.or_else(|| calls.then(|| compile_expression(source, &self.context).err()?.pop())?)
    }

    pub fn template(&self, template: &Template) -> Vec<Diagnostic> {
        let faults = template.expressions().filter_map(|it| self.expression(it));
        let hint = "pour écrire des accolades, les doubler : {{…}}";
        faults.map(|fault| fault.hint(hint)).collect()
    }

    pub fn view(&self, view: &Spec) -> Vec<Diagnostic> {
        if let Spec::Calls { routine } = view {
            return Vec::from_iter(self.routine(routine, routine.text(), routine.line_span(1)));
        }
        view.expressions()
            .into_iter()
            .filter_map(|it| self.expression(it))
            .collect()
    }

    fn variable(&self, source: &Source, name: &Name) -> Option<Diagnostic> {
        (!self.variables.contains_key(&name.key)).then(|| {
            let title = format!(
                "la variable {} n'existe pas dans cette cellule",
                name.written
            );
            let names = self.variables.values().map(|it| &**it);
            suggesting(source.error(name.span, title), &name.written, names)
        })
    }

    fn routine(&self, source: &Source, written: &str, span: Span) -> Option<Diagnostic> {
        (!self.context.routines.contains_key(&Key::new(written))).then(|| {
            let error = source.error(
                span,
                format!("la fonction {written} n'existe pas dans cette cellule"),
            );
            suggesting(error, written, routine_names(&self.context).into_iter())
        })
    }
}

pub fn routine_names(context: &Context) -> Vec<&str> {
    let mut names: Vec<&str> = Builtin::names().collect();
    names.extend(
        context
            .routines
            .values()
            .map(|it| &*it.routine.name.written),
    );
    names
}

pub fn suggesting<'a>(
    error: Diagnostic,
    written: &str,
    names: impl Iterator<Item = &'a str>,
) -> Diagnostic {
    match nearest(written, names) {
        Some(near) => error.hint(format!("écrire « {near} » ?")),
        None => error,
    }
}
