//! The code being written, as rows with a margin, in a window that follows the cursor.

use super::pad::Pad;
use crate::notebook::text::Syntax;
use crate::terminal::Size;
use crate::terminal::code::Listing;
use crate::terminal::text::{Line, Style, counted, width};

/// The rows, and the cursor's row and column among them. `top` moves as little as it can.
pub fn window(
    pad: &Pad,
    syntax: Syntax,
    top: &mut usize,
    room: Size,
) -> (Vec<Line>, (usize, usize)) {
    let (listing, count) = (
        Listing::new(&syntax.listing(&pad.text)),
        pad.text.split('\n').count(),
    );
    let digits = count.to_string().len().max(2);
    // The last column stays free, for a cursor after a full row.
    let (margin, columns) = (digits + 3, room.width.saturating_sub(digits + 4).max(1));
    let (line, before) = pad.place();
    let (mut rows, mut cursor) = (Vec::new(), (0, 0));
    for number in 1..=count {
        let pieces = pieces(&listing.as_typed(number), columns);
        if number == line + 1 {
            let above = self::pieces(&Line::plain(before), columns);
            let column = above.last().map_or(0, Line::width);
            cursor = (rows.len() + above.len() - 1, margin + column);
        }
        for (rank, piece) in pieces.iter().enumerate() {
            let label = if rank == 0 {
                number.to_string()
            } else {
                String::new()
            };
            rows.push((
                number,
                Line::styled(Style::Dim, format!("{label:>digits$} │ ")).then(piece),
            ));
        }
    }
    // If some rows stay out, one is kept to say so.
    let is_partial = rows.len() > room.height;
    let height = room.height.saturating_sub(usize::from(is_partial)).max(1);
    *top = (*top)
        .min(rows.len().saturating_sub(height))
        .clamp((cursor.0 + 1).saturating_sub(height), cursor.0);
    let shown = &rows[*top..rows.len().min(*top + height)];
    let (first, last) = (shown[0].0, shown[shown.len() - 1].0);
    let notice = is_partial.then(|| out_of_sight(first - 1, count - last));
    let rows = notice
        .into_iter()
        .chain(shown.iter().map(|(_, row)| row.clone()));
    (
        rows.collect(),
        (cursor.0 - *top + usize::from(is_partial), cursor.1),
    )
}

/// Cut anywhere, so that each letter keeps its place; always at least one.
fn pieces(line: &Line, columns: usize) -> Vec<Line> {
    let (mut pieces, mut row, mut used) = (Vec::new(), Vec::new(), 0);
    for (style, letter) in line.letters() {
        let taken = width(letter.encode_utf8(&mut [0; 4]));
        if used + taken > columns && used > 0 {
            pieces.push(row.drain(..).collect());
            used = 0;
        }
        row.push((style, letter));
        used += taken;
    }
    pieces.push(row.into_iter().collect());
    pieces
}

fn out_of_sight(above: usize, below: usize) -> Line {
    let sides = [('↑', above, "plus haut"), ('↓', below, "plus bas")];
    let sides = sides.iter().filter(|(_, count, _)| *count > 0);
    let words: Vec<_> = sides
        .map(|(arrow, count, side)| format!("{arrow} {} {side}", counted(*count, "ligne")))
        .collect();
    Line::styled(Style::Dim, words.join(" · "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_numbered_and_wrapped_and_the_cursor_stays_in_sight() {
        let room = Size {
            width: 20,
            height: 4,
        };
        let pad = Pad::new("a\nb\nc\n0123456789ABCDéF", 2, Vec::new());
        let (rows, cursor) = window(&pad, Syntax::default(), &mut 0, room);
        let rows: Vec<_> = rows.iter().map(Line::to_string).collect();
        assert_eq!(
            rows,
            [
                "↑ 2 lignes plus haut",
                " 3 │ c",
                " 4 │ 0123456789ABCD",
                "   │ éF"
            ]
        );
        assert_eq!(cursor, (3, 7));
    }
}
