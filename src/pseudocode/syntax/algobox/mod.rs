//! AlgoBox's files, as XML or as text.
//!
//! XML is first written out in the text form, which is what the student sees. That text is cut
//! into `line`s of `token`s, which `program` nests into the tree. `javascript` then adds the
//! conversions that AlgoBox makes unasked and `rounding` its 12 digits, and `loops` warns where
//! its `POUR` differs from ours.

mod expression;
mod function;
mod javascript;
mod layout;
mod line;
mod loops;
mod names;
mod program;
mod rounding;
mod statement;
mod token;
mod xml;

#[cfg(test)]
mod tests;

pub use function::{Bits, Function, Statistic};
pub use line::is_text;
pub use program::parse;

use super::fault::{Fault, MAX_TOKENS};
use super::tree::Expr;
use crate::source::{Diagnostic, Source};

const MAX_NESTING: usize = 200;

/// Turns AlgoBox's XML into its text form; any other source comes back unchanged.
pub fn readable(source: Source) -> Result<Source, Diagnostic> {
    if !xml::is_xml(source.text()) {
        return Ok(source);
    }
    Ok(Source::new(source.name(), xml::to_text(&source)?))
}

/// Reads what is typed for `LIRE`.
pub fn parse_expression(source: &Source) -> Result<Expr, Diagnostic> {
    let (tokens, _) = token::scan(source.text(), 0);
    if let Some(token) = tokens.get(MAX_TOKENS) {
        return Err(Fault::too_many_tokens(token.span).lay_out(source));
    }
    let names = names::Names::default();
    let mut warnings = Vec::new();
    let mut reader = expression::Reader::new(source, &names, &tokens, &mut warnings);
    let expr = reader.expression()?;
    reader.finish()?;
    Ok(expr)
}
