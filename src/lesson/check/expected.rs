//! Tests `attendu` at the end of a cell.

use crate::engine::{Kind, Language, Literal, Value};
use crate::lesson::answer::{boolean, split_at_commas, unquoted};
use crate::lesson::exercise::{around_first_difference, same_value};
use crate::lesson::model::Expectation;
use crate::source::{Diagnostic, parse_number};
use crate::timeline::Run;

const WIDEST: usize = 200;
const DEEPEST: usize = 16;

pub fn unmet(expectation: &Expectation, run: &Run) -> Option<Diagnostic> {
    let typed = expectation.value.text();
    let Some(subject) = &expectation.subject else {
        return wrong_output(expectation, run.output());
    };
    let value = match run.evaluate(subject) {
        Ok(value) => value,
        Err(error) => return Some(error),
    };
    // A text is what was typed, even if it reads as a number; the rest may be computed.
    let is_literal = value.is_text() && (expectation.is_quoted || parse_number(typed).is_some());
    let computed = (!is_literal)
        .then(|| run.evaluate(&expectation.value).ok())
        .flatten();
    if is_written(&value, typed, run.language(), DEEPEST)
        || computed.as_ref().is_some_and(|it| same_value(it, &value))
    {
        return None;
    }
    let wanted = computed.map_or_else(|| typed.to_owned(), |it| it.shown(WIDEST));
    let title = format!(
        "{} vaut {}, et non {wanted}",
        subject.text(),
        value.shown(WIDEST)
    );
    Some(
        expectation
            .place
            .error(title)
            .label("à la fin de la cellule"),
    )
}

/// Whether a text spells a value, where `oui` is a boolean and a word needs no quotes.
fn is_written(value: &Value, typed: &str, language: &dyn Language, depth: usize) -> bool {
    match (value.kind(), value.as_text(), value.cells()) {
        (_, Some(text), _) => text.trim_end_matches('\n') == typed || text == unquoted(typed),
        (Kind::Boolean(truth), ..) => typed.len() > 1 && boolean(typed) == Some(truth),
        (_, _, Some(array)) => split_list(typed)
            .filter(|_| depth > 0)
            .is_some_and(|items| {
                let mut pairs = array.entries().zip(&items);
                items.len() == array.len()
                    && pairs.all(|((_, cell), item)| is_written(&cell, item, language, depth - 1))
            }),
        _ => parse_number(typed)
            .is_some_and(|number| same_value(value, &language.value(Literal::Number(number)))),
    }
}

fn split_list(typed: &str) -> Option<Vec<&str>> {
    let inside = typed.trim().strip_prefix('[')?.strip_suffix(']')?;
    Some(
        split_at_commas(inside)
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .collect(),
    )
}

fn wrong_output(expectation: &Expectation, output: &str) -> Option<Diagnostic> {
    let trimmed = |text: &str| {
        text.trim_end()
            .lines()
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let (got, wanted) = (trimmed(output), trimmed(expectation.value.text()));
    (got != wanted).then(|| {
        let (got, wanted) = around_first_difference(&got, &wanted);
        (expectation
            .place
            .error("la cellule n'écrit pas la sortie attendue"))
        .note(format!("obtenu :\n{got}"))
        .note(format!("attendu :\n{wanted}"))
    })
}
