//! From the tree to register bytecode, written straight into a machine's image.
//!
//! A text needs no context to be compiled: a name that is not local is a slot of its module.

mod calls;
pub mod code;
mod collections;
mod condition;
mod definitions;
mod emitter;
mod exceptions;
mod expression;
mod flow;
mod image;
mod names;
mod parts;
pub mod scope;
mod statement;

use std::rc::Rc;

use ruff_python_ast::Stmt;

use self::code::{Op, Signature};
use self::emitter::{Compiler, Unit};
pub use self::image::{BUILTINS, Image, MAIN, NO_SLOT, is_private};
use self::scope::Scopes;
use super::objects::{Heap, Value};
use super::syntax::{Tree, span};
use crate::source::{Diagnostic, Span};

type Outcome<T = ()> = Result<T, Diagnostic>;

/// What the top of a text is compiled for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// A run, in steps. It halts.
    Program,
    /// The same, for an expression, whose value is left in the first register.
    Expression,
    /// It runs outside any step, and halts.
    Aside,
    /// It runs outside any step, and returns.
    Import,
    /// The same for an example of a docstring, which shows the value of each expression.
    Example,
    /// A question about a call in progress, whose variables are its parameters. It halts, with the
    /// value of a last expression in the register after theirs.
    Probe {
        locals: &'a [Rc<str>],
        class: Option<&'a Rc<str>>,
    },
}

/// Gives the number of the code of its top.
pub fn compile(
    tree: &Tree,
    purpose: Purpose,
    module: u32,
    image: &mut Image,
    heap: &mut Heap,
) -> Outcome<u32> {
    let locals = match purpose {
        Purpose::Probe { locals, class } => Some((locals, class.cloned())),
        _ => None,
    };
    let scopes = Scopes::of(&tree.source, &tree.body, locals.clone())?;
    let is_library = image.module(module).is_library;
    let is_stepped = matches!(purpose, Purpose::Program | Purpose::Expression) && !is_library;
    let mut compiler = Compiler {
        source: &tree.source,
        scopes: &scopes,
        image,
        heap,
        module,
        is_library,
        steps_functions: !is_library
            && !matches!(purpose, Purpose::Example | Purpose::Probe { .. }),
        displays: matches!(purpose, Purpose::Example),
        skips_annotations: false,
        walked: None,
        strings: Default::default(),
        unit: Unit::new(0, "<module>".into(), "".into(), is_stepped),
    };
    compiler.top(tree, purpose, locals.map_or(&[], |(names, _)| names))
}

impl Compiler<'_> {
    fn top(&mut self, tree: &Tree, purpose: Purpose, locals: &[Rc<str>]) -> Outcome<u32> {
        self.declare_frame(locals, Span::default())?;
        let result = self.temporary(Span::default())?;
        self.constant(result, Value::None, Span::default());
        let gives_value = matches!(purpose, Purpose::Expression | Purpose::Probe { .. });
        let doc = definitions::docstring(&tree.body).filter(|_| !gives_value && !self.displays);
        if let Some((text, at)) = &doc {
            self.module_doc(text, *at)?;
        }
        for statement in &tree.body[usize::from(doc.is_some())..] {
            match statement {
                Stmt::Expr(it) if gives_value => {
                    self.begin(span(it), code::Role::Expression);
                    let value = self.value(&it.value)?;
                    self.emit_with(
                        Op::Move {
                            to: result,
                            from: value.register,
                        },
                        span(it),
                        &[value],
                    );
                }
                _ => self.statement(statement)?,
            }
        }
        let end = tree.body.last().map(span).unwrap_or_default();
        self.begin(end, code::Role::Pass);
        match purpose {
            Purpose::Import | Purpose::Example => self.emit(Op::Return { from: result }, end),
            _ => self.emit(Op::Halt, end),
        };
        let unit = std::mem::replace(&mut self.unit, Unit::new(0, "".into(), "".into(), false));
        Ok(self.finish(unit, Signature::default(), doc))
    }
}
