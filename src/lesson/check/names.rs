//! Finds the names that a view, a note or a question uses and that nothing defines.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::engine::{Context, Mention, Name};
use crate::lesson::template::Template;
use crate::source::{Diagnostic, Key, Source, Span, nearest};
use crate::view::{Form, Spec};

/// The names that a cell's run may show: its globals, and the locals of any routine.
pub struct Vocabulary {
    context: Rc<dyn Context>,
    variables: BTreeMap<Key, Rc<str>>,
}

impl Vocabulary {
    pub fn new(context: Rc<dyn Context>) -> Self {
        let mut vocabulary = Self {
            context: context.clone(),

            variables: BTreeMap::new(),
        };
        vocabulary.add(&*context);
        vocabulary
    }

    pub fn add(&mut self, context: &dyn Context) {
        for name in context.globals().into_iter().chain(context.locals()) {
            self.add_name(&name.written);
        }
    }

    pub fn add_name(&mut self, written: &str) {
        self.variables
            .entry(self.context.language().key(written))
            .or_insert_with(|| written.into());
    }

    pub fn expression(&self, source: &Rc<Source>) -> Option<Diagnostic> {
        let known: Vec<_> = self.variables.keys().cloned().collect();
        let formula = match self.context.read(source, &known) {
            Ok(formula) => formula,
            Err(error) => return Some(error),
        };
        let fault = formula
            .mentions
            .iter()
            .find_map(|Mention { name, call }| match call {
                None => self.variable(source, name),
                Some(_) => self.routine(source, &name.written, name.span),
            });
        // Compiling counts the arguments.
        let miscount = || self.context.compile_expression(source).err()?.pop();
        fault.or_else(|| formula.calls_builtin.then(miscount)?)
    }

    pub fn template(&self, template: &Template) -> Vec<Diagnostic> {
        let faults = template.expressions().filter_map(|it| self.expression(it));
        let hint = "pour écrire des accolades, les doubler : {{…}}";
        faults.map(|fault| fault.hint(hint)).collect()
    }

    pub fn view(&self, view: &Spec) -> Vec<Diagnostic> {
        if let Form::Calls { routine } = &view.form {
            return Vec::from_iter(self.routine(routine, routine.text(), routine.line_span(1)));
        }
        view.form
            .expressions()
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

    pub fn routine(&self, source: &Source, written: &str, span: Span) -> Option<Diagnostic> {
        (!has_routine(&*self.context, written)).then(|| {
            let error = source.error(
                span,
                format!("la fonction {written} n'existe pas dans cette cellule"),
            );
            suggesting_routine(error, written, &*self.context)
        })
    }
}

pub fn has_routine(context: &dyn Context, written: &str) -> bool {
    let key = context.language().key(written);
    context.routines().iter().any(|it| it.key == key)
}

pub fn suggesting_routine(error: Diagnostic, written: &str, context: &dyn Context) -> Diagnostic {
    let own = context.routines();
    let mut names: Vec<&str> = context.language().builtins();
    names.extend(own.iter().map(|it| &*it.written));
    suggesting(error, written, names.into_iter())
}

fn suggesting<'a>(
    error: Diagnostic,
    written: &str,
    names: impl Iterator<Item = &'a str>,
) -> Diagnostic {
    match nearest(written, names) {
        Some(near) => error.hint(format!("écrire « {near} » ?")),
        None => error,
    }
}
