//! A text under its indices, and the pattern where it now lies.

use super::canvas::Canvas;
use super::marks;
use crate::terminal::text::{Line, Style};
use crate::view::{Cell, Pattern};

pub fn draw(title: Line, pattern: &Pattern, width: usize) -> Vec<Line> {
    const LONGEST_NAME: usize = 10;
    let text = &pattern.text;
    let names =
        [Line::styled(Style::Title, &pattern.text_name), title].map(|it| it.cut(LONGEST_NAME));
    let margin = names.iter().map(Line::width).max().unwrap_or(0) + 2;
    let letters = text.cells.iter().chain(pattern.under.iter().flatten());
    let inside = marks::widest(letters.map(|cell| &cell.text));
    let pitch = inside + 1;
    let (shown, window) = marks::narrow(
        text.window,
        text.cells.len(),
        width.saturating_sub(margin + 2) / pitch,
    );
    // A pattern too long for the room is followed letter by letter.
    let (shown, window) = match pattern.current.filter(|at| !shown.contains(at)) {
        Some(focus) => marks::narrow(
            crate::view::Window {
                focus,
                ..text.window
            },
            text.cells.len(),
            shown.len(),
        ),
        None => (shown, window),
    };
    let x = |at: usize| margin + (at - shown.start) * pitch;
    let mut canvas = Canvas::default();
    canvas.paste(0, 1, &names[0]);
    canvas.paste(0, 3, &names[1]);
    let letter = |cell: &Cell, style| match cell.text.as_str() {
        " " => Line::styled(Style::Dim, "_"),
        _ => marks::content(cell, style, inside),
    };
    for at in shown.clone() {
        if text.names[at].ends_with(['0', '5'])
            && (at == shown.start || canvas.is_blank(x(at) - 1, 0))
        {
            canvas.write(x(at), 0, Style::Dim, &text.names[at]);
        }
        let style = if pattern.found[at] {
            Style::Right
        } else {
            Style::Plain
        };
        canvas.paste(x(at), 1, &letter(&text.cells[at], style));
        if pattern.found[at] {
            let goes_on = pattern.found.get(at + 1) == Some(&true);
            canvas.write(
                x(at),
                2,
                Style::Right,
                &"¯".repeat(inside + usize::from(goes_on)),
            );
        }
        if let Some(cell) = &pattern.under[at] {
            canvas.paste(x(at), 3, &letter(cell, Style::Strong));
        }
    }
    let mut verdict = Line::new();
    if let Some(at) = pattern.current.filter(|at| shown.contains(at)) {
        let (style, sign, words) = match pattern.agrees {
            Some(true) => (Style::Right, '=', "  lettres égales"),
            Some(false) => (Style::Wrong, '≠', "  lettres différentes"),
            None => (Style::Warning, '↕', ""),
        };
        canvas.put(x(at), 2, style, sign);
        verdict.push(style, words);
    }
    for (x, _) in [(margin - 1, window.before), (x(shown.end), window.after)]
        .into_iter()
        .filter(|it| it.1 > 0)
    {
        canvas.put(x, 1, Style::Dim, '…');
    }
    let mut lines = canvas.lines(4);
    let mut last = marks::pointers(&text.pointers, |at| shown.contains(&at).then(|| x(at)));
    for pointer in text
        .pointers
        .iter()
        .filter(|it| it.at.is_some_and(|at| shown.contains(&at)))
    {
        last.push(Style::Warning, format!(" = {}", pointer.value));
    }
    last.append(&verdict);
    if pattern.found[shown].contains(&true) {
        last = last.with(Style::Right, "  ¯¯").with(Style::Dim, " trouvé");
    }
    lines.push(last);
    lines
}
