//! The tree of calls: from the top down while it fits, then as an indented list.

use super::canvas::Canvas;
use super::{marks, strokes};
use crate::terminal::text::{Line, Style};
use crate::view::layout::tidy;
use crate::view::{CallTree, Window};

pub fn draw(title: Line, tree: &CallTree, width: usize, height: usize) -> Vec<Line> {
    let calls = &tree.calls;
    let total = calls.len();
    let title = match total {
        _ if tree.partial => title.with(Style::Dim, " : derniers appels"),
        0 => title.with(Style::Dim, " : aucun appel"),
        1 => title.with(Style::Dim, " : 1 appel"),
        _ => title.with(Style::Dim, format!(" : {total} appels")),
    };
    let current = calls.iter().rposition(|call| call.running);
    let label = |at: usize| {
        let call = &calls[at];
        match &call.result {
            _ if current == Some(at) => marks::current(&Line::plain(&call.text)),
            _ if call.running => Line::styled(Style::Strong, format!("{}…", call.text)),
            Some(result) => Line::plain(&call.text).with(Style::Marked, format!("={result}")),
            None => Line::plain(&call.text),
        }
    };
    let labels: Vec<_> = (0..calls.len()).map(label).collect();
    let parents: Vec<_> = calls.iter().map(|call| call.parent).collect();
    let height = height.saturating_sub(1);
    let whole = (!tree.partial).then(|| top_down(&parents, &labels, width, height));
    let focus = current.unwrap_or(calls.len().saturating_sub(1));
    let (note, mut lines) = match whole.flatten() {
        Some(lines) => (Line::new(), lines),
        None => indented(&parents, &labels, focus, width, height),
    };
    lines.insert(0, title.then(&note));
    lines
}

fn top_down(
    parents: &[Option<usize>],
    labels: &[Line],
    width: usize,
    height: usize,
) -> Option<Vec<Line>> {
    let widths: Vec<_> = labels.iter().map(|label| label.width() + 1).collect();
    let places = tidy(parents, &widths);
    let left = |at: usize| places[at].0 - widths[at] / 2;
    let fits = |at: usize| left(at) + labels[at].width() <= width && 2 * places[at].1 < height;
    if !(0..labels.len()).all(fits) {
        return None;
    }
    let mut canvas = Canvas::default();
    for (at, (centre, depth)) in places.iter().enumerate() {
        canvas.paste(left(at), 2 * depth, &labels[at]);
        let children = (at..labels.len()).filter(|child| parents[*child] == Some(at));
        let stems: Vec<_> = children.map(|child| places[child].0).collect();
        strokes::branches(&mut canvas, 2 * depth + 1, *centre, &stems, None);
    }
    Some(canvas.lines(0))
}

fn indented(
    parents: &[Option<usize>],
    labels: &[Line],
    focus: usize,
    width: usize,
    height: usize,
) -> (Line, Vec<Line>) {
    const TALLEST: usize = 16;
    let mut stems: Vec<String> = Vec::new();
    let mut prefixes = Vec::new();
    for (at, parent) in parents.iter().enumerate() {
        let last = !parents[at + 1..].contains(parent);
        let (branch, stem) = if last {
            ("└ ", "  ")
        } else {
            ("├ ", "│ ")
        };
        let above = |end: &str| parent.map_or(String::new(), |parent| stems[parent].clone() + end);
        prefixes.push(above(branch));
        stems.push(above(stem));
    }
    let window = Window {
        focus,
        ..Window::default()
    };
    let (shown, window) = marks::narrow(window, labels.len(), height.min(TALLEST));
    // Deep calls keep their text: the left of the indentation goes instead.
    let deepest = prefixes[shown.clone()]
        .iter()
        .map(|prefix| prefix.chars().count());
    let skipped = deepest.max().unwrap_or(0).saturating_sub(width / 2);
    let line = |at: usize| {
        let prefix: String = prefixes[at].chars().skip(skipped).collect();
        Line::styled(Style::Dim, prefix).then(&labels[at])
    };
    (marks::left_out(window), shown.map(line).collect())
}
