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

use crate::pseudocode::syntax::tree::{Dialect, Expr, Tree};
use crate::pseudocode::syntax::{self, Parsed};
use crate::source::{Diagnostic, Source};

/// Compiles an algorithm, or a cell that follows those in `before`.
pub fn compile(source: &Rc<Source>, before: &Context) -> Result<Rc<Program>, Vec<Diagnostic>> {
    let mut known = before.known();
    let Parsed {
        mut tree,
        mut diagnostics,
    } = syntax::parse(source, &known);
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(diagnostics);
    }
    let (first_index, announcements) = first_index::settle(source, &tree, before.first_index);
    if first_index == FirstIndex::Zero && tree.first_index.is_none() && !known.counts_from_zero {
        // `gauche` and `droite` were read for a text that counts from 1.
        known.counts_from_zero = true;
        tree = syntax::parse(source, &known).tree;
    }
    diagnostics.extend(announcements);
    if before.first_index.is_none() && tree.dialect == Dialect::Pseudocode {
        diagnostics.extend(lint::uncalled(source, &tree));
    }
    build(source, tree, None, first_index, diagnostics, before)
}

/// Compiles an expression or a call as a whole run, whose result is its value.
pub fn compile_expression(
    source: &Rc<Source>,
    before: &Context,
) -> Result<Rc<Program>, Vec<Diagnostic>> {
    let expr = syntax::parse_expression(source, &before.known()).map_err(|error| vec![error])?;
    build(
        source,
        Tree::default(),
        Some(&expr),
        before.first_index.unwrap_or_default(),
        Vec::new(),
        before,
    )
}

fn build(
    source: &Rc<Source>,
    tree: Tree,
    result: Option<&Expr>,
    first_index: FirstIndex,
    mut warnings: Vec<Diagnostic>,
    before: &Context,
) -> Result<Rc<Program>, Vec<Diagnostic>> {
    let context = before.extended(source, &tree, result, first_index);
    let named = lint::named_arguments(source, &tree, &context);
    if named.iter().any(Diagnostic::is_error) {
        return Err(named);
    }
    warnings.extend(named);
    warnings.extend(lint::warnings(source, &tree, &context));
    let code = layout::lay_out(source, &tree, result, &context)?;
    let source = source.clone();
    Ok(Rc::new(Program {
        source,
        tree,
        result: result.cloned(),
        context: Rc::new(context),
        probes: Default::default(),
        first_index,
        warnings,
        code: Rc::new(code),
    }))
}

#[cfg(test)]
mod tests;
