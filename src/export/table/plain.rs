//! The table as plain text and as Markdown.

use unicode_width::UnicodeWidthStr;

use super::{Sheet, grid};

const BLANK: &str = "____";

pub(super) fn text(sheets: &[Sheet]) -> String {
    let sheet = |sheet: &Sheet| {
        let (rows, widths) = padded(texts(sheet, str::to_owned, BLANK), 1);
        let mut lines: Vec<String> = rows
            .iter()
            .map(|row| row.join(" │ ").trim_end().to_owned())
            .collect();
        let rules: Vec<String> = widths.iter().map(|width| "─".repeat(*width)).collect();
        lines.insert(1, rules.join("─┼─"));
        let heading = sheet.heading.iter().cloned().collect();
        let grids = (sheet.grids.iter())
            .map(|(caption, grid)| [vec![caption.clone()], grid.lines()].concat());
        let opening = [
            heading,
            sheet.name_line.map(str::to_owned).into_iter().collect(),
            sheet.numbered().collect(),
            sheet.givens.to_vec(),
        ];
        paragraphs(opening.into_iter().chain(grids).chain([lines]))
    };
    sheets.iter().map(sheet).collect::<Vec<_>>().join("\n\n")
}

pub(super) fn markdown(sheets: &[Sheet]) -> String {
    let sheet = |sheet: &Sheet| {
        let (mut rows, widths) = padded(texts(sheet, escape, "……"), 3);
        rows.insert(1, widths.iter().map(|width| "-".repeat(*width)).collect());
        let heading = sheet
            .heading
            .iter()
            .map(|heading| format!("## {}", escape(heading)));
        // An indented block, unlike a fenced one, cannot be closed by its content.
        let indented = |line: String| format!("    {line}");
        let grids = sheet.grids.iter().flat_map(|(caption, grid)| {
            [
                vec![escape(caption)],
                grid.lines().into_iter().map(indented).collect(),
            ]
        });
        let rows = rows.iter().map(|row| format!("| {} |", row.join(" | ")));
        let opening = [
            heading.collect(),
            sheet.name_line.map(str::to_owned).into_iter().collect(),
            sheet.numbered().map(indented).collect(),
            sheet.givens.iter().map(|given| escape(given)).collect(),
        ];
        paragraphs(opening.into_iter().chain(grids).chain([rows.collect()]))
    };
    sheets.iter().map(sheet).collect::<Vec<_>>().join("\n")
}

fn texts(sheet: &Sheet, escape: fn(&str) -> String, blank: &str) -> Vec<Vec<String>> {
    sheet.texts(escape, |cell| escape(&cell.shown), |_| blank.to_owned())
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    for letter in text.chars() {
        // Brackets stay readable: they make a link only before a parenthesis.
        if "\\`*_<>|&~$".contains(letter) || (letter == '(' && previous == ']') {
            escaped.push('\\');
        }
        escaped.push(letter);
        previous = letter;
    }
    escaped
}

fn padded(mut rows: Vec<Vec<String>>, least: usize) -> (Vec<Vec<String>>, Vec<usize>) {
    let widths: Vec<usize> = grid::widths(&rows)
        .iter()
        .map(|it| least.max(*it))
        .collect();
    for (cell, width) in rows.iter_mut().flat_map(|row| row.iter_mut().zip(&widths)) {
        *cell += &" ".repeat(width - cell.width());
    }
    (rows, widths)
}

fn paragraphs(paragraphs: impl Iterator<Item = Vec<String>>) -> String {
    let filled = paragraphs.filter(|lines| !lines.is_empty());
    filled
        .map(|lines| lines.join("\n") + "\n")
        .collect::<Vec<_>>()
        .join("\n")
}
