//! The table as a page to print, or to paste into a word processor.

use quick_xml::escape::partial_escape;

use super::Sheet;
use super::grid::Grid;
use super::paper::{Paper, Print};

const STYLE: &str = "\
body { font-family: system-ui, sans-serif; margin: 2em; }
h1 { font-size: 1.3em; margin: 0 0 1.3em; }
p { margin: 0.4em 0; overflow-wrap: anywhere; }
pre { margin: 0; font-size: 0.9em; white-space: pre-wrap; overflow-wrap: anywhere; }
table { border-collapse: collapse; }
th, td { border: 1px solid; text-align: center; overflow-wrap: anywhere; }
pre, th, td { font-family: ui-monospace, Consolas, monospace; }
td { white-space: pre-wrap; }
tr, .givens table { break-inside: avoid; }
.givens { display: flex; flex-wrap: wrap; align-items: start; gap: 0.8em 1em; margin: 0.8em 0; }
.givens table { font-size: 8pt; }
.givens caption { text-align: left; white-space: nowrap; }
.givens :is(th, td) { padding: 0 0.25em; border-color: gray; }
.givens .lists td { text-align: left; }
section > table { table-layout: fixed; margin-top: 0.8em; }
section > table :is(th, td) { box-sizing: border-box; padding: 0.4em 0.3em; }
section + section { break-before: page; margin-top: 4em; }
@media print { body, section + section { margin: 0; } }
";

pub(super) fn document(title: &str, sheets: &[Sheet]) -> String {
    let paper = Paper::of(sheets);
    let sections: String = sheets.iter().map(|it| section(it, &paper)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"fr\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}{}</style>\n</head>\n<body>\n{sections}</body>\n</html>\n",
        partial_escape(title),
        fitted(&paper)
    )
}

pub(super) fn body(sheet: Sheet) -> String {
    let sheets = [sheet];
    section(&sheets[0], &Paper::of(&sheets))
}

/// The rules that depend on the table.
fn fitted(paper: &Paper) -> String {
    let (points, orientation, millimetres) = match paper.print {
        Print::Large => (11, "portrait", 179.0),
        Print::Small => (8, "portrait", 179.0),
        Print::Landscape => (8, "landscape", 266.0),
    };
    let width = |share: f64| format!("{{ width: {:.1}mm; }}\n", share * millimetres);
    let mut rules = format!(
        "@page {{ size: A4 {orientation}; margin: 15mm; }}\n\
         body {{ font-size: {points}pt; }}\nsection > table {}",
        width(paper.shares.iter().sum())
    );
    for (share, rank) in paper.shares.iter().zip(1..) {
        rules += &format!("section > table th:nth-child({rank}) {}", width(*share));
    }
    rules
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", partial_escape(text))
}

fn escape(text: &str) -> String {
    partial_escape(text).into_owned()
}

fn head(names: impl IntoIterator<Item = String>) -> String {
    let cell = |name| format!("<th scope=\"col\">{name}</th>");
    let cells: String = names.into_iter().map(cell).collect();
    format!("<thead><tr>{cells}</tr></thead>\n")
}

fn section(sheet: &Sheet, paper: &Paper) -> String {
    let mut html = "<section>\n".to_owned();
    html.extend(sheet.heading.iter().map(|heading| element("h1", heading)));
    html.extend(sheet.name_line.map(|line| element("p", line)));
    if !sheet.listing.is_empty() {
        html += "<div class=\"givens\">\n";
        html += &element("pre", &sheet.numbered().collect::<Vec<_>>().join("\n"));
        html.extend(sheet.grids.iter().map(|(caption, it)| grid(caption, it)));
        html += "</div>\n";
    }
    html.extend(sheet.givens.iter().map(|given| element("p", given)));
    let mut rows = paper.texts(sheet, escape, "……", "<br>").into_iter();
    html += &format!(
        "<table>\n{}<tbody>\n",
        head(rows.next().unwrap_or_default())
    );
    html.extend(rows.map(|row| format!("<tr><td>{}</td></tr>\n", row.join("</td><td>"))));
    html + "</tbody>\n</table>\n</section>\n"
}

fn grid(caption: &str, grid: &Grid) -> String {
    let class = if grid.is_matrix() { "matrix" } else { "lists" };
    let mut html = format!("<table class=\"{class}\">\n{}", element("caption", caption));
    if grid.is_matrix() {
        let keys = grid.columns.iter().map(|key| escape(key));
        html += &head(std::iter::once(String::new()).chain(keys));
    }
    for (key, cells) in &grid.rows {
        let cells: Vec<String> = cells.iter().map(|cell| escape(cell)).collect();
        html += &format!(
            "<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n",
            escape(key),
            cells.join("</td><td>")
        );
    }
    html + "</table>\n"
}
