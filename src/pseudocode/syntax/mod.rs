//! Text, and the names already known, turned into a tree.
//!
//! `lexer` makes tokens, `reader` turns them into a flat list of clauses by one grammar and the
//! table in `spelling`, `blocks` nests these, and `resolve` tells what each name is. `pointers`,
//! `inputs`, `results`, `letters`, `texts`, `recursion`, `skipping` and `filling` supply what a
//! hand-out leaves unsaid; `slices`, `outputs`, `twins`, `notations`, `positions` and `doubts` only
//! point out what could be misread.

pub mod algobox;
mod blocks;
mod borrowed;
mod builtin;
mod clause;
mod doubts;
mod fault;
mod filling;
mod highlight;
mod inputs;
mod letters;
mod lexer;
mod notations;
mod outputs;
mod pointers;
mod positions;
mod reader;
mod recursion;
mod resolve;
mod results;
mod rewrite;
mod skipping;
mod slices;
mod spelling;
mod texts;
pub mod tree;
mod twins;
mod walk;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use borrowed::instead_of;
pub use builtin::Builtin;
pub use highlight::{Class, highlight};
pub use walk::{each_expr, each_statement};

use crate::source::{Diagnostic, Key, Source, Span};
use fault::Fault;

/// The names that earlier cells have defined.
#[derive(Clone, Debug, Default)]
pub struct Known {
    pub variables: HashSet<Key>,
    pub routines: HashSet<Key>,
    pub types: HashSet<Key>,
}

/// The tree is whole only when no diagnostic is an error.
#[derive(Debug, Default)]
pub struct Parsed {
    pub tree: tree::Tree,
    pub diagnostics: Vec<Diagnostic>,
}

impl Parsed {
    fn refusal(source: &Source, fault: Fault) -> Self {
        Self {
            tree: tree::Tree::default(),
            diagnostics: vec![fault.lay_out(source)],
        }
    }
}

/// Reads an algorithm, in any dialect.
pub fn parse(source: &Source, known: &Known) -> Parsed {
    if algobox::is_text(source.text()) {
        return algobox::parse(source);
    }
    let mut tokens = lexer::program(source.text());
    if let Some(span) = tokens.overflow {
        return Parsed::refusal(source, Fault::too_many_tokens(span));
    }
    let mut reading = reader::program(source, &tokens, known);
    let comments = std::mem::take(&mut tokens.comments);
    let mut faults = reading.faults;
    if let Some(span) = tokens.unclosed_comment {
        faults.push(unclosed_comment(source, span));
        reading.blocks_in_doubt = true;
    }
    drop(tokens);
    let mut tree = match reading.blocks_in_doubt {
        true => tree::Tree::default(),
        false => blocks::nest(source, reading.clauses, &mut faults),
    };
    (tree.first_index, tree.comments) = (reading.first_index, comments);
    pointers::arrange(&mut tree, known, &reading.usage, &mut faults);
    inputs::ask(&mut tree, known, &reading.usage, &mut faults);
    results::show(&mut tree, &reading.usage, &mut faults);
    letters::mend(&mut tree, known, &mut faults);
    resolve::program(source, &mut tree, known, &reading.usage, &mut faults);
    texts::declare(&mut tree, known);
    recursion::localise(&mut tree, &mut faults);
    skipping::arrange(&mut tree, known);
    filling::open_arrays(source, &mut tree);
    slices::check(&tree, &mut faults);
    outputs::check(&tree, &mut faults);
    twins::check(&tree, &mut faults);
    notations::check(source, &tree, &mut faults);
    positions::check(&tree, &reading.usage, &mut faults);
    doubts::check(source, &tree, &reading.usage, &mut faults);
    Parsed {
        tree,
        diagnostics: faults.lay_out(source),
    }
}

/// Reads one expression, or one call of a procedure.
pub fn parse_expression(source: &Source, known: &Known) -> Result<tree::Expr, Diagnostic> {
    let tokens = lexer::expression(source.text(), Span::new(0, source.text().len()));
    if let Some(span) = tokens.overflow {
        return Err(Fault::too_many_tokens(span).lay_out(source));
    }
    if let Some(span) = tokens.unclosed_comment {
        return Err(unclosed_comment(source, span).lay_out(source));
    }
    let (mut expr, usage) = reader::expression(source, &tokens)
        .map_err(|fault| fault.or_unreadable(source.line_span(1)).lay_out(source))?;
    resolve::expression(&mut expr, known, &usage);
    Ok(expr)
}

fn unclosed_comment(source: &Source, opening: Span) -> Fault {
    let closing = match source.slice(opening) {
        "/*" => "*/",
        "(*" => "*)",
        "{" => "}",
        same => same,
    };
    Fault::error(opening, "ce commentaire n'est jamais fermé")
        .hint(format!("le terminer par « {closing} »"))
}
