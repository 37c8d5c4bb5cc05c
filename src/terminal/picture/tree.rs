//! A tree from its root down, with the way to the current node drawn double.

use super::canvas::Canvas;
use super::{marks, strokes};
use crate::terminal::text::{Line, Style};
use crate::view::{Cell, Mark, Tree, Twig};

fn is_new(twig: &Twig) -> bool {
    twig.link == Mark::Written || twig.label.iter().any(|it| it.mark == Mark::Written)
}

fn node(twig: &Twig, label: &Cell) -> Line {
    let (open, close, style) = match twig {
        _ if is_new(twig) => ("{", "}", Style::Written),
        _ if twig.current => ("«", "»", Style::Current),
        _ if twig.marked => ("[", "]", Style::Right),
        _ => ("(", ")", marks::style(label.mark, Style::Strong)),
    };
    let text = if label.text.is_empty() {
        "·"
    } else {
        &label.text
    };
    Line::styled(style, format!("{open}{text}{close}"))
}

pub fn draw(title: Line, whole: &Tree, width: usize, height: usize) -> Vec<Line> {
    if whole.twigs.is_empty() {
        return vec![title.with(Style::Dim, " : arbre vide")];
    }
    let rows =
        |tree: &Tree| 2 * tree.levels() + usize::from(tree.twigs.iter().any(|it| it.continues));
    let tree = whole.narrowed(|tree| tree.width() <= width && rows(tree) <= height);
    let shown = || {
        tree.twigs
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((at, it, node(it, it.label.as_ref()?))))
    };
    let left = |twig: &Twig, node: &Line| twig.x.saturating_sub((node.width() - 1) / 2);
    let mut canvas = Canvas::default();
    for (at, twig, node) in shown() {
        canvas.paste_solid(left(twig, &node), 2 * twig.depth, &node);
        let children = || {
            shown()
                .map(|it| it.1)
                .filter(|child| child.parent == Some(at))
        };
        let stems: Vec<_> = children().map(|child| child.x).collect();
        let bold = children()
            .find(|child| child.on_path)
            .map(|it| (it.x, Style::Warning));
        strokes::branches(&mut canvas, 2 * twig.depth + 1, twig.x, &stems, bold);
        if twig.continues && stems.is_empty() {
            canvas.put(twig.x, 2 * twig.depth + 1, Style::Dim, '…');
        }
    }
    let mut elsewhere = Line::new();
    for (_, twig, node) in shown().filter(|(_, twig, _)| !twig.pointers.is_empty()) {
        let (names, y) = (marks::names(&twig.pointers), 2 * twig.depth);
        let (start, size) = (left(twig, &node), names.width() + 1);
        let is_free = |from: usize| {
            from + size <= width && (from..=from + size).all(|x| canvas.is_blank(x, y))
        };
        if is_free(start + node.width()) {
            canvas.paste(
                start + node.width(),
                y,
                &Line::styled(Style::Warning, "◄").then(&names),
            );
        } else if start.checked_sub(size + 1).is_some_and(is_free) {
            canvas.paste(start - size, y, &names.with(Style::Warning, "►"));
        } else {
            elsewhere = elsewhere.with(Style::Plain, "  ").then(&names);
            elsewhere = elsewhere.with(Style::Warning, "►").then(&node);
        }
    }
    let mut title = title;
    if tree.continues_above {
        title.push(Style::Dim, "  … racine plus haut");
    }
    let when = |is_used: fn(&Twig) -> bool, words| {
        if tree.twigs.iter().any(is_used) {
            words
        } else {
            ""
        }
    };
    let legend = [
        ("{ }", Style::Written, when(is_new, "vient d'être écrit")),
        (
            "« »",
            Style::Current,
            when(|it| it.current && !is_new(it), &tree.legend.current),
        ),
        ("[ ]", Style::Right, &tree.legend.marked),
        (
            "══",
            Style::Warning,
            when(|it| it.on_path && it.depth > 0, "chemin depuis la racine"),
        ),
    ];
    let mut lines = canvas.lines(2 * tree.levels() - 1);
    lines.insert(0, marks::caption(title.then(&elsewhere), &legend, width));
    lines
}
