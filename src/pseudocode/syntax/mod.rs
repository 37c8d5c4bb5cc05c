//! Text, and the names already known, turned into a tree.
//!
//! The folders are the stages, in this order:
//!
//! | Stage | Gives |
//! |---|---|
//! | `lexicon` | every word and sign; no other stage spells one |
//! | `clean` | what pasting has done to the letters: margins, quotes, arrows |
//! | `lex` | tokens and comments |
//! | `survey` | the conventions of the whole text, which nothing changes afterwards |
//! | `parse` | a flat list of clauses, by one grammar |
//! | `blocks` | the clauses nested into a `tree` |
//! | `lower` | what each name is, and what a hand-out leaves unsaid |
//! | `lint` | warnings about what could be misread |
//!
//! `algobox` is a second reader, which gives the same tree.

pub mod algobox;
mod blocks;
mod clean;
mod fault;
mod highlight;
mod lex;
mod lexicon;
mod lint;
mod lower;
mod parse;
mod survey;
pub mod tree;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use highlight::highlight;
pub use lexicon::{Builtin, Keyword, instead_of, same_as};
pub use lexicon::{ITEM, LAST_ADDRESS, MEMORY, shown_name};
pub use lower::pointer_names;
pub use tree::{each_expr, each_statement};

use crate::source::{Diagnostic, Key, Source, Span};
use clean::Style;
use fault::{Fault, Faults};

use tree::rewrite;

/// The names that earlier cells have defined.
#[derive(Clone, Debug, Default)]
pub struct Known {
    pub variables: HashSet<Key>,
    pub routines: HashSet<Key>,
    pub types: HashSet<Key>,
    /// `sous_chaine` and `pos` count from 0, unless the text says otherwise.
    pub counts_from_zero: bool,
}

impl Known {
    fn has_pointers(&self) -> bool {
        self.variables.contains(&Key::new(lexicon::MEMORY))
    }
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
    let Outcome { tree, faults, .. } = settled(source, known);
    Parsed {
        tree,
        diagnostics: faults.lay_out(source),
    }
}

struct Outcome {
    style: Style,
    tree: tree::Tree,
    faults: Faults,
    /// The `//` that could each be a division, if they all follow a bracket and there is no other.
    divisions: Vec<Span>,
}

/// Only the whole tree shows whether `(g + d) // 2` divides; the text is then read again.
fn settled(source: &Source, known: &Known) -> Outcome {
    let first = read(source, known, Style::of(source.text()));
    if first.divisions.is_empty() || !first.faults.has_error() {
        return first;
    }
    let mut second = read(
        source,
        known,
        Style {
            slashes_divide: true,
            ..first.style
        },
    );
    if second.faults.has_error() || lint::slashes::comments(source, &second.tree) > 0 {
        return first;
    }
    (first.divisions.iter())
        .for_each(|mark| second.faults.push(lint::slashes::division(source, *mark)));
    second
}

fn style_of(source: &Source) -> Style {
    let text = source.text();
    let may_divide = text
        .match_indices("//")
        .all(|(at, _)| text[..at].trim_end().ends_with([')', ']']));
    match text.contains("//") && may_divide {
        true => settled(source, &Known::default()).style,
        false => Style::of(text),
    }
}

fn read(source: &Source, known: &Known, style: Style) -> Outcome {
    let mut tokens = lex::program(source.text(), style);
    let (tree, mut faults, divisions) = <(_, Faults, _)>::default();
    if let Some(span) = tokens.overflow {
        faults.push(Fault::too_many_tokens(span));
        return Outcome {
            style,
            tree,
            faults,
            divisions,
        };
    }
    let conventions = survey::survey(source, &tokens, known);
    let reading = parse::program(source, &tokens, &conventions);
    let (comments, unclosed) = (
        std::mem::take(&mut tokens.comments),
        tokens.unclosed_comment,
    );
    drop(tokens);
    let (mut faults, usage) = (reading.faults, &reading.usage);
    (unclosed.into_iter()).for_each(|span| faults.push(unclosed_comment(source, span)));
    let mut tree = match reading.blocks_in_doubt || unclosed.is_some() {
        true => tree,
        false => blocks::nest(source, reading.clauses, &mut faults),
    };
    (tree.first_index, tree.comments) = (reading.first_index, comments);
    let scopes = lower::program(source, &mut tree, known, &conventions, usage, &mut faults);
    let divisions = lint::slashes::check(source, &tree, &scopes, known, usage, &mut faults);
    lint::program(source, &tree, &conventions, usage, &mut faults);
    Outcome {
        style,
        tree,
        faults,
        divisions,
    }
}

/// Reads one expression, or one call of a procedure.
pub fn parse_expression(source: &Source, known: &Known) -> Result<tree::Expr, Diagnostic> {
    let tokens = lex::expression(source.text(), Span::new(0, source.text().len()));
    if let Some(span) = tokens.overflow {
        return Err(Fault::too_many_tokens(span).lay_out(source));
    }
    if let Some(span) = tokens.unclosed_comment {
        return Err(unclosed_comment(source, span).lay_out(source));
    }
    let mut expr = parse::expression(source, &tokens, &survey::Conventions::after(known))
        .map_err(|fault| fault.or_unreadable(source.line_span(1)).lay_out(source))?;
    lower::expression(source, &mut expr, known).map_err(|fault| fault.lay_out(source))?;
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
        .fix(
            source.line_span(source.line_of(opening)).after(),
            format!(" {closing}"),
        )
}
