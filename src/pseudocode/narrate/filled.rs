//! A piece of the student's own text, with values in place of its names.

use crate::pseudocode::compile::site::Form;
use crate::pseudocode::machine::{Seen, Step};
use crate::source::Span;

const VALUE_WIDTH: usize = 24;
const TEXT_WIDTH: usize = 160;

/// `CopieP[i] = CopieS[i]` becomes `CopieP[2] = CopieS[2]`.
pub(super) fn with_indices(step: &Step, span: Span) -> String {
    replace(step, span, |seen| seen.is_index)
}

/// `CopieP[i] = CopieS[i]` becomes `3 = 3`. What was not evaluated stays as written.
pub(super) fn with_values(step: &Step, span: Span) -> String {
    // A result computed before a call belongs to an earlier step, and its parts are gone.
    let has_parts = |whole: &Seen| {
        step.seen
            .iter()
            .any(|part| part.span != whole.span && whole.span.contains(part.span))
    };
    replace(step, span, |seen| {
        let is_long_array =
            seen.value.as_array().is_some() && seen.value.shown(VALUE_WIDTH).ends_with('…');
        !is_long_array
            && (seen.form != Form::Computed || seen.is_index || (step.resumes && !has_parts(seen)))
    })
}

fn replace(step: &Step, span: Span, is_wanted: impl Fn(&Seen) -> bool) -> String {
    const MOST_VALUES: usize = 200;
    let source = &step.location.source;
    let inside = step
        .seen
        .iter()
        .filter(|seen| span.contains(seen.span) && seen.span != span);
    let mut wanted: Vec<&Seen> = inside
        .take(MOST_VALUES)
        .filter(|seen| is_wanted(seen))
        .collect();
    wanted.sort_by_key(|seen| (seen.span.start, std::cmp::Reverse(seen.span.end)));
    let (mut text, mut start) = (String::new(), span.start);
    for seen in wanted {
        if seen.span.start < start {
            continue;
        }
        text += source.slice(Span {
            start,
            end: seen.span.start,
        });
        start = seen.span.end;
        let (value, after) = (
            seen.value.shown(VALUE_WIDTH),
            source.slice(Span {
                start,
                end: span.end,
            }),
        );
        // In `2x`, the product has no sign.
        let is_glued = source.slice(seen.span).starts_with(char::is_alphabetic)
            && text.ends_with(|last: char| last.is_ascii_digit() || last == ')');
        text.extend(is_glued.then_some(" × "));
        let needs_brackets = text
            .trim_end()
            .ends_with(['+', '-', '*', '/', '^', '×', '−', '–'])
            || after.trim_start().starts_with(['^', '²'])
            || after.trim_start().starts_with("**");
        text += &if value.starts_with('-') && needs_brackets {
            format!("({value})")
        } else {
            value
        };
    }
    text += source.slice(Span {
        start,
        end: span.end,
    });
    one_line(&text)
}

fn one_line(text: &str) -> String {
    let joined = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    match joined.char_indices().nth(TEXT_WIDTH) {
        Some((cut, _)) => format!("{}…", &joined[..cut]),
        None => joined,
    }
}
