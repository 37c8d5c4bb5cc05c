//! From text to a tree, through `ruff_python_parser`, with errors in French.

mod faults;
mod highlight;
mod nesting;

use std::rc::Rc;

use ruff_python_ast::visitor::source_order::{SourceOrderVisitor, TraversalSignal};
use ruff_python_ast::{self as ast, AnyNodeRef, Expr, PythonVersion, Stmt};
use ruff_python_parser::{Mode, ParseOptions, Parsed};
use ruff_text_size::Ranged;

pub use self::highlight::{KEYWORDS, highlight};
use crate::source::{Diagnostic, Source, Span};

pub struct Tree {
    pub source: Rc<Source>,
    pub body: Vec<Stmt>,
}

impl Tree {
    pub fn parse(source: &Rc<Source>) -> Result<Self, Diagnostic> {
        Self::parse_as(source, Mode::Module)
    }

    /// A tree of one statement, which is an expression.
    pub fn parse_expression(source: &Rc<Source>) -> Result<Self, Diagnostic> {
        Self::parse_as(source, Mode::ParenthesizedExpression)
    }

    fn parse_as(source: &Rc<Source>, mode: Mode) -> Result<Self, Diagnostic> {
        let parsed = read(source, mode)?;
        if let Some(fault) = faults::first(source, &parsed) {
            return Err(fault);
        }
        Ok(match parsed.into_syntax() {
            ast::Mod::Module(module) => Self {
                source: source.clone(),
                body: module.body.into_iter().collect(),
            },
            ast::Mod::Expression(whole) => Self::of_expression(source, *whole.body),
        })
    }

    pub fn of_expression(source: &Rc<Source>, expression: Expr) -> Self {
        let statement = ast::StmtExpr {
            node_index: Default::default(),
            range: expression.range(),
            value: Box::new(expression),
        };
        Self {
            source: source.clone(),
            body: vec![statement.into()],
        }
    }

    /// Shows every statement and every expression, in the order of the text.
    pub fn walk<'a>(&'a self, each: impl FnMut(AnyNodeRef<'a>)) {
        Walker(each).visit_body(&self.body);
    }

    pub fn names(&self) -> Vec<&ast::ExprName> {
        let mut names = Vec::new();
        self.walk(|node| names.extend(node.expr_name()));
        names
    }

    /// The expression that is the whole tree.
    pub fn expression(&self) -> Option<&Expr> {
        match &self.body[..] {
            [Stmt::Expr(statement)] => Some(&statement.value),
            _ => None,
        }
    }
}

struct Walker<F>(F);

impl<'a, F: FnMut(AnyNodeRef<'a>)> SourceOrderVisitor<'a> for Walker<F> {
    fn enter_node(&mut self, node: AnyNodeRef<'a>) -> TraversalSignal {
        self.0(node);
        TraversalSignal::Traverse
    }
}

/// The same as [`Tree::walk`], in an expression.
pub fn walk<'a>(expression: &'a Expr, each: impl FnMut(AnyNodeRef<'a>)) {
    Walker(each).visit_expr(expression);
}

fn read(source: &Source, mode: Mode) -> Result<Parsed<ast::Mod>, Diagnostic> {
    nesting::check(source)?;
    let options = ParseOptions::from(mode).with_target_version(PythonVersion::PY311);
    Ok(ruff_python_parser::parse_unchecked(source.text(), options))
}

pub fn span(node: &impl Ranged) -> Span {
    Span {
        start: node.start().into(),
        end: node.end().into(),
    }
}

pub fn syntax_error(source: &Source, span: Span, title: impl std::fmt::Display) -> Diagnostic {
    source.error(span, format!("SyntaxError : {title}"))
}

/// The refusal of something that Python has.
pub fn uncovered(what: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("pasapas ne prend pas en charge {what}"))
}
