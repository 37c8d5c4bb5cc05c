//! The signs that all pictures share: for what was read or written, for pointers, for what is left out.

use std::ops::Range;

use super::canvas::Canvas;
use crate::terminal::text::{Line, Style, beside, width};
use crate::view::{Cell, Mark, Pointer, Window};

pub fn style(mark: Mark, otherwise: Style) -> Style {
    match mark {
        Mark::None => otherwise,
        Mark::Read => Style::Read,
        Mark::Written => Style::Written,
    }
}

pub fn brackets(mark: Mark) -> [&'static str; 2] {
    match mark {
        Mark::None => [" ", " "],
        Mark::Read => ["(", ")"],
        Mark::Written => ["[", "]"],
    }
}

/// The text of a cell, in at most `room` columns; a dot for one never written.
pub fn content(cell: &Cell, otherwise: Style, room: usize) -> Line {
    match cell.text.as_str() {
        "" => Line::styled(style(cell.mark, Style::Dim), "·"),
        text => Line::styled(style(cell.mark, otherwise), text).cut(room),
    }
}

/// Two columns wider than `inside`, marked or not.
pub fn bracketed(mark: Mark, inside: &Line) -> Line {
    let ([open, close], style) = (brackets(mark), style(mark, Style::Plain));
    Line::styled(style, open).then(inside).with(style, close)
}

pub fn current(name: &Line) -> Line {
    Line::styled(Style::Current, format!("«{name}»"))
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    let widths = texts.into_iter().map(|text| width(text));
    widths.fold(1, usize::max)
}

/// The positions to draw among `length`, and the whole of what is then left out.
pub fn narrow(window: Window, length: usize, room: usize) -> (Range<usize>, Window) {
    let inner = Window::around(window.focus, length, room.max(1));
    let whole = Window {
        before: window.before + inner.before,
        after: window.after + inner.after,
        focus: inner.focus,
    };
    (inner.range(length), whole)
}

/// `… 3 avant, 40 après`, to follow a title.
pub fn left_out(window: Window) -> Line {
    let text = match (window.before, window.after) {
        (0, 0) => String::new(),
        (before, 0) => format!("  … {before} avant"),
        (0, after) => format!("  … {after} après"),
        (before, after) => format!("  … {before} avant, {after} après"),
    };
    Line::styled(Style::Dim, text)
}

/// Arrows under cells whose middle column is `middle(position)`. A pointer that is elsewhere gives its value.
pub fn pointers(pointers: &[Pointer], middle: impl Fn(usize) -> Option<usize>) -> Line {
    let column = |pointer: &Pointer| pointer.at.and_then(&middle);
    let mut columns: Vec<_> = pointers.iter().filter_map(column).collect();
    columns.sort_unstable();
    columns.dedup();
    let (mut canvas, mut end) = (Canvas::default(), 0);
    let mut elsewhere: Vec<_> = pointers
        .iter()
        .filter(|one| column(one).is_none())
        .collect();
    for (rank, x) in columns.iter().enumerate() {
        let here = || pointers.iter().filter(|one| column(one) == Some(*x));
        let names: Vec<_> = here().map(|pointer| pointer.name.as_str()).collect();
        let names = names.join(",");
        let room = columns
            .get(rank + 1)
            .map_or(usize::MAX, |next| next - x - 2.min(next - x));
        let (start, text) = if width(&names) <= room {
            (*x, format!("↑{names}"))
        } else if end + width(&names) < *x {
            (x - width(&names), format!("{names}↑"))
        } else {
            elsewhere.extend(here());
            (*x, "↑".to_owned())
        };
        canvas.write(start, 0, Style::Warning, &text);
        end = start + width(&text);
    }
    let mut line = canvas.lines(1).swap_remove(0);
    for pointer in elsewhere.iter().filter(|pointer| !pointer.value.is_empty()) {
        line.push(
            Style::Dim,
            format!("  {} = {}", pointer.name, pointer.value),
        );
    }
    line
}

/// The variables that point to one thing; one that has just come there stands in `[ ]`.
pub fn names(pointers: &[Cell]) -> Line {
    let mut line = Line::new();
    for (rank, Cell { text, mark, .. }) in pointers.iter().enumerate() {
        line.push(Style::Warning, if rank > 0 { "," } else { "" });
        match mark {
            Mark::Written => line.push(Style::Written, format!("[{text}]")),
            _ => line.push(Style::Warning, text),
        }
    }
    line
}

/// The title, then each sign that has a meaning, with that meaning, as long as they fit.
pub fn caption(mut title: Line, legend: &[(&str, Style, &str)], width: usize) -> Line {
    const SHORTEST: usize = 16;
    for (signs, style, meaning) in legend.iter().filter(|entry| !entry.2.is_empty()) {
        let entry = Line::plain("  ")
            .with(*style, signs)
            .with(Style::Dim, if signs.is_empty() { "" } else { " " })
            .with(Style::Dim, meaning);
        let room = width.saturating_sub(title.width());
        if room >= entry.width().min(SHORTEST) {
            title.append(&entry.cut(room));
        }
    }
    title
}

pub const COLUMN_GAP: usize = 3;

/// Entries down then across, as many as fit around the focus, and the whole of what is left out.
pub fn in_columns(
    entries: &[Line],
    window: Window,
    width: usize,
    height: usize,
) -> (Vec<Line>, Window) {
    let pitch = entries.iter().map(Line::width).max().unwrap_or(0) + COLUMN_GAP;
    let (columns, height) = (((width + COLUMN_GAP) / pitch).max(1), height.max(1));
    let (shown, window) = narrow(window, entries.len(), columns * height);
    let mut block = Vec::new();
    for (rank, column) in entries[shown].chunks(height).enumerate() {
        block = beside(&block, rank * pitch, column);
    }
    (block, window)
}
