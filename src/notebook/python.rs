//! The Python translation, beside the pseudocode.

use std::collections::HashSet;
use std::rc::Rc;

use super::desk::Desk;
use super::screen::{Content, Detail, Marks, Message, Pair, say};
use super::text::{Listing, is_same};
use crate::engine::Translation;
use crate::languages::PYTHON;
use crate::source::{Diagnostic, fold};

pub type Translated = Result<Translation, Vec<Diagnostic>>;

/// Only what translates this listing: the rest may be a hidden cell, or a solution.
pub fn show(
    desk: &mut Desk,
    code: Rc<Listing>,
    marks: Marks,
    translated: Translated,
) -> Result<(), Message> {
    if code.syntax().language() == PYTHON {
        return Err(say("Ce code est déjà en Python."));
    }
    let translation = translated.map_err(|faults| Detail::Line.of(faults.first()))?;
    let pairs = pairs(&code, &translation);
    if pairs.iter().all(|pair| pair.python.is_empty()) {
        return Err(say("Il n'y a rien à traduire ici."));
    }
    let content = Content::Python {
        code,
        marks,
        pairs,
        is_partial: translation.lines.iter().any(|line| line.is_helper),
    };
    desk.show("Le pseudo-code, et le même en Python", content);
    Ok(())
}

/// The Python of this listing. A line such as `else:` has no origin, and goes with the one above.
fn own_lines<'a>(listing: &Listing, translation: &'a Translation) -> Vec<(Option<usize>, &'a str)> {
    let (mut own, mut is_inside) = (Vec::new(), false);
    for line in translation.lines.iter().filter(|line| !line.is_helper) {
        let text = line.text.as_str();
        is_inside = match &line.origin {
            Some((source, _)) => is_same(source, listing.source()),
            None if text.trim().is_empty() => continue,
            None => is_inside && (text.starts_with(' ') || text.starts_with("else")),
        };
        own.extend(is_inside.then(|| (line.origin.as_ref().map(|(_, number)| *number), text)));
    }
    own
}

/// Whether this Python without an origin says what that line of pseudocode does.
fn corresponds(python: &str, pseudocode: &str) -> bool {
    let openings: &[&str] = match python.split_whitespace().next() {
        Some("else:") => &["sinon", "else", "autre", "defaut", "par defaut"],
        Some("global") => &["global"],
        _ => &[],
    };
    let pseudocode = fold(pseudocode.trim());
    openings.iter().any(|word| pseudocode.starts_with(word))
}

/// In Python's order. A line that Python does without, such as `fin si`, follows the one above it.
fn pairs(listing: &Listing, translation: &Translation) -> Vec<Pair> {
    let pair = |line| Pair {
        line,
        python: Vec::new(),
    };
    let own = own_lines(listing, translation);
    let translated: HashSet<_> = own.iter().filter_map(|(number, _)| *number).collect();
    let untranslated = |from: usize| {
        (from..=listing.len())
            .take_while(|number| !translated.contains(number))
            .map(|number| pair(Some(number)))
    };
    let source = listing.source();
    let mut pairs: Vec<Pair> = untranslated(1).collect();
    // The pair that got the last line of Python; those after it have none.
    let (mut last, mut seen) = (0, HashSet::new());
    for (origin, python) in own {
        match origin {
            Some(number) if seen.insert(number) => {
                last = pairs.len();
                pairs.push(pair(origin));
                pairs.extend(untranslated(number + 1));
            }
            Some(_) if pairs[last].line == origin => {}
            Some(_) => {
                last = pairs.len();
                pairs.push(pair(None));
            }
            None => {
                let says_it = |Pair { line: number, .. }: &Pair| {
                    number.is_some_and(|it| corresponds(python, source.slice(source.line_span(it))))
                };
                last += pairs[last + 1..]
                    .iter()
                    .position(says_it)
                    .map_or(0, |at| at + 1);
            }
        }
        pairs[last].python.push(python.to_owned());
    }
    pairs
}
