//! A piece of the student's own text, with values in place of its names.

use std::cmp::Reverse;

use super::notes::{Notes, Seen};
use crate::engine::{Namer, Step, Value, cell_name, cell_name_with};
use crate::pseudocode::compile::site::Form;
use crate::pseudocode::syntax::{MEMORY, shown_name};
use crate::source::Span;

const VALUE_WIDTH: usize = 24;
const TEXT_WIDTH: usize = 160;

/// A step, with all that is needed to fill its text in.
#[derive(Clone, Copy)]
pub(super) struct Filler<'a> {
    pub step: &'a Step,
    pub notes: &'a Notes,
    pub names: Namer<'a>,
}

impl Filler<'_> {
    /// `CopieP[i] = CopieS[i]` becomes `CopieP[2] = CopieS[2]`.
    pub fn with_indices(self, span: Span) -> String {
        replace(self, span, |seen| seen.is_index && !self.is_pointer(seen))
    }

    /// `CopieP[i] = CopieS[i]` becomes `3 = 3`. What was not evaluated stays as written.
    pub fn with_values(self, span: Span) -> String {
        // A result computed before a call belongs to an earlier step, and its parts are gone.
        let has_parts = |whole: &Seen| {
            let mut parts = self.notes.seen.iter();
            parts.any(|part| part.span != whole.span && whole.span.contains(part.span))
        };
        replace(self, span, |seen| {
            let is_long_array =
                seen.value.cells().is_some() && seen.value.shown(VALUE_WIDTH).ends_with('…');
            let is_result = self.step.resumes && !has_parts(seen);
            !is_long_array
                && !self.is_pointer(seen)
                && (seen.form != Form::Computed || seen.is_index || is_result)
        })
    }

    /// A pointer that is followed is an index that stands in no brackets.
    fn is_pointer(self, seen: &Seen) -> bool {
        let text = self.step.location.source.text();
        let after = text
            .get(seen.span.end as usize..)
            .unwrap_or_default()
            .trim_start();
        let is_followed = after.starts_with(['^', '↑', '.', '→']) || after.starts_with("->");
        seen.is_index && is_followed && !after.starts_with("..")
    }

    fn shown(self, seen: &Seen) -> String {
        let written = self.step.location.source.slice(seen.span);
        (self.names)(written, &seen.value).unwrap_or_else(|| seen.value.shown(VALUE_WIDTH))
    }

    /// `T[3]`, `numord[C]` or `p^.x`: a variable or a cell, as the student would write it.
    pub fn label(self, name: &str, index: &[Value]) -> String {
        let indices = |key: &Value| {
            let all = self.notes.seen.iter().filter(|seen| seen.is_index);
            all.filter(|seen| seen.value.same_as(key))
                .collect::<Vec<_>>()
        };
        if let (MEMORY, Some((address, fields))) = (name, index.split_first()) {
            // Of two pointers to one cell, the target's comes first in the text.
            let pointer = indices(address)
                .into_iter()
                .min_by_key(|it| (it.span.start, Reverse(it.span.end)));
            let pointer = pointer.map(|it| format!("{}^", self.with_indices(it.span)));
            return pointer.map_or_else(
                || cell_name(shown_name(name).unwrap_or(name), index),
                |it| cell_name(&it, fields),
            );
        }
        cell_name_with(name, index, |key| {
            let mut shown: Vec<_> = indices(key).into_iter().map(|it| self.shown(it)).collect();
            shown.dedup();
            shown
                .pop()
                .filter(|_| shown.is_empty())
                .unwrap_or_else(|| key.shown(VALUE_WIDTH))
        })
    }
}

fn replace(filler: Filler, span: Span, is_wanted: impl Fn(&Seen) -> bool) -> String {
    let Filler { step, notes, .. } = filler;
    const MOST_VALUES: usize = 200;
    let source = &step.location.source;
    let inside = notes
        .seen
        .iter()
        .filter(|seen| span.contains(seen.span) && seen.span != span);
    let mut wanted: Vec<&Seen> = inside
        .take(MOST_VALUES)
        .filter(|seen| is_wanted(seen))
        .collect();
    wanted.sort_by_key(|seen| (seen.span.start, Reverse(seen.span.end)));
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
            filler.shown(seen),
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
