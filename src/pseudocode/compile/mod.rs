//! The tree, turned into bytecode with names resolved to registers.

mod call;
pub mod code;
mod condition;
mod context;
mod declaration;
mod emitter;
mod expression;
mod first_index;
mod flow;
mod fusion;
mod layout;
mod lint;
mod probe;
mod program;
pub mod quick;
pub mod scope;
pub mod site;
mod statement;

use std::rc::Rc;

pub use context::{Context, Definition};
pub use declaration::is_quotient;
pub use first_index::FirstIndex;
pub use probe::{Goal, Probe};
pub use program::Program;

use crate::pseudocode::syntax::tree::{Expr, Tree};
use crate::pseudocode::syntax::{self, Parsed};
use crate::source::{Diagnostic, Source};

/// Compiles an algorithm, or a cell that follows those in `before`.
pub fn compile(source: &Rc<Source>, before: &Context) -> Result<Rc<Program>, Vec<Diagnostic>> {
    let Parsed { tree, diagnostics } = syntax::parse(source, &before.known());
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(diagnostics);
    }
    build(source, tree, None, diagnostics, before)
}

/// Compiles an expression or a call as a whole run, whose result is its value.
pub fn compile_expression(
    source: &Rc<Source>,
    before: &Context,
) -> Result<Rc<Program>, Vec<Diagnostic>> {
    let expr = syntax::parse_expression(source, &before.known()).map_err(|error| vec![error])?;
    build(source, Tree::default(), Some(&expr), Vec::new(), before)
}

fn build(
    source: &Rc<Source>,
    tree: Tree,
    result: Option<&Expr>,
    mut warnings: Vec<Diagnostic>,
    before: &Context,
) -> Result<Rc<Program>, Vec<Diagnostic>> {
    let (first_index, announcement) = first_index::settle(source, &tree, before.first_index);
    warnings.extend(announcement);
    let context = before.extended(source, &tree, result, first_index);
    warnings.extend(lint::warnings(source, &tree, &context));
    let code = layout::lay_out(source, &tree, result, &context)?;
    let source = source.clone();
    Ok(Rc::new(Program {
        source,
        tree,
        result: result.cloned(),
        context,
        first_index,
        warnings,
        code: Rc::new(code),
    }))
}

#[cfg(test)]
mod tests;
