//! A dictionary: each key beside its value, down then across.

use super::marks;
use crate::source::counted;
use crate::terminal::text::{Line, Style};
use crate::view::Row;

pub fn draw(title: Line, row: &Row, width: usize, height: usize) -> Vec<Line> {
    const EASY_HEIGHT: usize = 4;
    let length = row.window.before + row.cells.len() + row.window.after;
    let count = if length == 0 {
        "vide".to_owned()
    } else {
        counted(length, "clé")
    };
    let mut title = title.with(Style::Dim, format!(" : {count}"));
    let keys = marks::widest(&row.names).min(width / 3);
    let values = marks::widest(row.cells.iter().map(|cell| &cell.text));
    let entry = |at: usize| {
        let name = Line::styled(Style::Strong, &row.names[at]).cut(keys);
        let name = match row.pointers.iter().any(|it| it.at == Some(at)) {
            true => marks::current(&name),
            false => name.with(Style::Plain, " "),
        };
        let value = marks::content(&row.cells[at], Style::Plain, values);
        let value = marks::bracketed(row.cells[at].mark, &value);
        name.right_aligned(keys + 2)
            .with(Style::Dim, "→")
            .then(&value.padded(values + 2))
    };
    let entries: Vec<_> = (0..row.cells.len()).map(entry).collect();
    let across = ((width + marks::COLUMN_GAP) / (keys + values + 5 + marks::COLUMN_GAP)).max(1);
    let rows = entries
        .len()
        .div_ceil(across)
        .max(EASY_HEIGHT)
        .min(height.saturating_sub(1));
    let (mut lines, window) = marks::in_columns(&entries, row.window, width, rows);
    for pointer in row.pointers.iter().filter(|it| !it.value.is_empty()) {
        title = match pointer.at {
            Some(_) => title
                .with(Style::Current, "  « »")
                .with(Style::Dim, format!(" {}", pointer.name)),
            None => title.with(
                Style::Warning,
                format!("  {} = {} : clé absente", pointer.name, pointer.value),
            ),
        };
    }
    lines.insert(0, title.then(&marks::left_out(window)));
    lines
}
