//! Python behind the engine's traits.

mod context;
mod formula;
mod machine;
mod program;
mod standalone;

use std::rc::Rc;

use ruff_python_ast::Stmt;

use self::context::Context;
use self::machine::Memory;
use super::compile::{BUILTINS, is_private};
use super::machine::Vm;
use super::syntax::{self, KEYWORDS, Tree};
use super::watch::Plain;
use crate::engine::{self, Class, Files, Indentation, Language, Literal, Part, Translation};
use crate::source::{Diagnostic, Key, Number, Source, Span};

pub struct Python;

/// The names that a program may use without defining them.
fn built_in_names() -> &'static [String] {
    static NAMES: std::sync::OnceLock<Vec<String>> = std::sync::OnceLock::new();
    NAMES.get_or_init(|| {
        let names = |vm: Rc<Vm>| {
            vm.globals_of(BUILTINS)
                .map(|(name, ..)| name.to_string())
                .filter(|name| !is_private(name))
                .collect()
        };
        Vm::booted().map(names).unwrap_or_default()
    })
}

fn is_built_in(name: &str) -> bool {
    built_in_names().iter().any(|known| known == name)
}

impl Language for Python {
    fn label(&self) -> &'static str {
        "Python"
    }

    fn name(&self) -> &'static str {
        self.label()
    }

    fn extension(&self) -> &'static str {
        "py"
    }

    fn is_typical(&self, source: &Rc<Source>) -> bool {
        Tree::parse(source).is_ok_and(|tree| {
            // A run of assignments, or `si (x)`, could be either language.
            let is_plain =
                |it: &Stmt| it.is_assign_stmt() || it.is_expr_stmt() || it.is_ann_assign_stmt();
            let names = tree.names();
            !tree.body.iter().all(is_plain)
                || names.iter().any(|it| matches!(&*it.id, "print" | "input"))
        })
    }

    fn fixed_first_index(&self) -> Option<i64> {
        Some(0)
    }

    fn context(&self, _: Option<i64>) -> Rc<dyn engine::Context> {
        Rc::new(Context::default())
    }

    fn memory(&self) -> Rc<dyn engine::Memory> {
        Rc::new(Memory::first())
    }

    fn key(&self, written: &str) -> Key {
        Key::exact(written)
    }

    fn value(&self, literal: Literal) -> engine::Value {
        match literal {
            Literal::Boolean(holds) => Plain::Boolean(holds).outside(),
            Literal::Text(text) => Plain::text(text.into()).outside(),
            Literal::Number(Number::Real(number)) => Plain::Float(number).outside(),
            Literal::Number(Number::Integer(number)) => engine::Value::Integer(number),
            Literal::Number(Number::Big(number)) => Plain::Big(number).outside(),
        }
    }

    fn readable(&self, source: Source) -> Result<Source, Diagnostic> {
        Ok(source)
    }

    fn highlight(&self, source: &Source) -> Vec<(Span, Class)> {
        syntax::highlight(source, is_built_in)
    }

    fn keywords(&self) -> &'static [&'static str] {
        KEYWORDS
    }

    fn indentation(&self) -> Indentation {
        Indentation {
            width: 4,
            opens: r"^[^#]*:\s*(#.*)?$".into(),
            closes: r"^(elif |else\s*:|except\b|finally\s*:)".into(),
        }
    }

    fn builtins(&self) -> Vec<&'static str> {
        built_in_names().iter().map(String::as_str).collect()
    }

    fn can_ban(&self, name: &str) -> bool {
        formula::can_ban(name)
    }

    fn reads_keyboard(&self, source: &Source) -> bool {
        Tree::parse(&Rc::new(source.clone()))
            .is_ok_and(|tree| tree.names().iter().any(|name| name.id == "input"))
    }

    fn to_python(
        &self,
        parts: &[Part],
        _: Option<i64>,
        files: &dyn Files,
        is_beside: &dyn Fn(&str) -> bool,
    ) -> Result<Translation, Vec<Diagnostic>> {
        standalone::program(parts, files, is_beside)
    }
}
