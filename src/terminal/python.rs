//! The Python translation, beside the pseudocode.

use std::collections::HashSet;

use super::chrome::{Message, say, with_line};
use super::code::{Listing, Marks, is_same};
use super::command::Scope;
use super::console::Console;
use super::pager;
use super::text::{Line, Style, beside};
use crate::pseudocode::to_python::Translation;
use crate::source::{Diagnostic, fold};

pub type Translated = Result<Translation, Vec<Diagnostic>>;

/// A line of pseudocode by its number, some lines of Python, or both.
type Pair<'a> = (Option<usize>, Vec<&'a str>);

/// Only what translates this listing: the rest may be a hidden cell, or a solution.
pub fn browse(
    console: &mut Console,
    scope: Scope,
    listing: &Listing,
    marks: &Marks,
    translated: Translated,
) -> Result<(), Message> {
    let translation = translated.map_err(|faults| {
        faults
            .iter()
            .take(1)
            .flat_map(with_line)
            .collect::<Message>()
    })?;
    let pairs = pairs(listing, &translation);
    if pairs.iter().all(|(_, python)| python.is_empty()) {
        return Err(say("Il n'y a rien à traduire ici."));
    }
    let has_helpers = translation.lines.iter().any(|line| line.is_helper);
    pager::browse(
        console,
        "Le pseudo-code, et le même en Python",
        scope,
        &|width| {
            let mut rows: Vec<_> = pairs
                .iter()
                .flat_map(|pair| rows(listing, marks, pair, width))
                .collect();
            if has_helpers {
                rows.push(Line::new());
                rows.extend(
                    Line::styled(
                        Style::Dim,
                        "La commande « pasapas python » donne le programme complet, prêt à lancer.",
                    )
                    .wrapped(width),
                );
            }
            rows
        },
    );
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
fn pairs<'a>(listing: &Listing, translation: &'a Translation) -> Vec<Pair<'a>> {
    let own = own_lines(listing, translation);
    let translated: HashSet<_> = own.iter().filter_map(|(number, _)| *number).collect();
    let untranslated = |from: usize| {
        (from..=listing.len())
            .take_while(|number| !translated.contains(number))
            .map(|number| (Some(number), Vec::new()))
    };
    let source = listing.source();
    let mut pairs: Vec<Pair> = untranslated(1).collect();
    // The pair that got the last line of Python; those after it have none.
    let (mut last, mut seen) = (0, HashSet::new());
    for (origin, python) in own {
        match origin {
            Some(number) if seen.insert(number) => {
                last = pairs.len();
                pairs.push((origin, Vec::new()));
                pairs.extend(untranslated(number + 1));
            }
            Some(_) if pairs[last].0 == origin => {}
            Some(_) => {
                last = pairs.len();
                pairs.push((None, Vec::new()));
            }
            None => {
                let says_it = |(number, _): &Pair| {
                    number.is_some_and(|it| corresponds(python, source.slice(source.line_span(it))))
                };
                last += pairs[last + 1..]
                    .iter()
                    .position(says_it)
                    .map_or(0, |at| at + 1);
            }
        }
        pairs[last].1.push(python);
    }
    pairs
}

fn rows(listing: &Listing, marks: &Marks, (number, python): &Pair, width: usize) -> Vec<Line> {
    let column = listing.width().min(width / 2);
    let left = number
        .map(|number| listing.rows(number, marks, column, false))
        .unwrap_or_default();
    let wrap = |python: &&str| {
        let indent = python.len() - python.trim_start().len();
        Line::plain(*python).hanging(width - column - 3, indent + 4)
    };
    let mut right: Vec<_> = python.iter().flat_map(wrap).collect();
    right.resize(right.len().max(left.len()), Line::new());
    let right: Vec<_> = right
        .iter()
        .map(|row| Line::styled(Style::Dim, " │ ").then(row))
        .collect();
    beside(&left, column, &right)
}
