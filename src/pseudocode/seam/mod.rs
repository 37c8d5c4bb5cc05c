//! The pseudocode behind the engine's traits.

mod bans;
mod context;
mod formula;
mod indentation;
mod program;

use std::rc::Rc;

use super::compile::Context;
use super::machine::{Memory, Value};
use super::syntax::tree::{Name, StatementKind};
use super::syntax::{self, Builtin, Known, algobox, each_statement};
use super::to_python;
use crate::engine::{self, Class, Files, Language, Literal, Part, Translation};
use crate::source::{Diagnostic, Key, Source, Span, fold};

const KEYWORDS: [&str; 10] = [
    "fonction",
    "procédure",
    "renvoyer",
    "écrire",
    "répéter",
    "jusqu'à",
    "chaque",
    "alors",
    "sinon",
    "échanger",
];

/// Keywords that nearly every text has one of, and that Python has not.
const TYPICAL: [&str; 11] = [
    "afficher",
    "alors",
    "ecrire",
    "fonction",
    "lire",
    "pour",
    "renvoyer",
    "retourner",
    "saisir",
    "si",
    "tant",
];

pub struct Pseudocode;

impl Language for Pseudocode {
    fn label(&self) -> &'static str {
        "Pseudo-code"
    }

    fn name(&self) -> &'static str {
        "pseudo-code"
    }

    fn extension(&self) -> &'static str {
        "algo"
    }

    fn is_typical(&self, source: &Rc<Source>) -> bool {
        let pieces = syntax::highlight(source);
        let is_french = |(span, class): &(Span, Class)| {
            let is_called = source.text()[span.end as usize..].starts_with('(');
            *class == Class::Keyword && !is_called && TYPICAL.contains(&&*fold(source.slice(*span)))
        };
        let is_quoted = |at: usize| {
            pieces
                .iter()
                .any(|(span, _)| span.contains(Span::new(at, at + 1)))
        };
        let arrow = source.text().find('←');
        pieces.iter().any(is_french) || arrow.is_some_and(|at| !is_quoted(at))
    }

    fn fixed_first_index(&self) -> Option<i64> {
        None
    }

    fn context(&self, first_index: Option<i64>) -> Rc<dyn engine::Context> {
        Rc::new(Context::new(first_index))
    }

    fn memory(&self) -> Rc<dyn engine::Memory> {
        Rc::new(Memory::default())
    }

    fn key(&self, written: &str) -> Key {
        Key::new(written)
    }

    fn shown_name<'a>(&self, name: &'a str) -> Option<&'a str> {
        super::syntax::shown_name(name)
    }

    fn value(&self, literal: Literal) -> engine::Value {
        let value = match literal {
            Literal::Boolean(truth) => Value::Boolean(truth),
            Literal::Number(number) => number.into(),
            Literal::Text(text) => Value::text(text),
        };
        value.outside()
    }

    fn readable(&self, source: Source) -> Result<Source, Diagnostic> {
        algobox::readable(source)
    }

    fn highlight(&self, source: &Source) -> Vec<(Span, Class)> {
        syntax::highlight(source)
    }

    fn keywords(&self) -> &'static [&'static str] {
        &KEYWORDS
    }

    fn indentation(&self) -> engine::Indentation {
        indentation::indentation()
    }

    fn builtins(&self) -> Vec<&'static str> {
        Builtin::names().collect()
    }

    fn can_ban(&self, name: &str) -> bool {
        bans::Banned::named(name).is_some()
    }

    fn reads_keyboard(&self, source: &Source) -> bool {
        let mut reads = false;
        for block in syntax::parse(source, &Known::default()).tree.bodies() {
            each_statement(block, &mut |it| {
                reads |= matches!(it.kind, StatementKind::Read { file: None, .. })
            });
        }
        reads
    }

    fn to_python(
        &self,
        parts: &[Part],
        first_index: Option<i64>,
        files: &dyn Files,
        is_beside: &dyn Fn(&str) -> bool,
    ) -> Result<Translation, Vec<Diagnostic>> {
        to_python::translate(parts, first_index, files, is_beside)
    }
}

impl From<&Name> for engine::Name {
    fn from(name: &Name) -> Self {
        Self {
            key: name.key.clone(),
            written: name.written.clone(),
            span: name.span,
        }
    }
}
