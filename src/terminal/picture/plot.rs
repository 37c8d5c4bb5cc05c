//! Points in the plane, a sign for each class, with the key on the right.

use super::canvas::Canvas;
use crate::source::counted;
use crate::terminal::text::{Line, Style, beside};
use crate::view::{Dot, Plot};

const SIGNS: [char; 8] = ['o', 'x', '+', '*', '#', '%', '&', '@'];
const INKS: [Style; 4] = [Style::Title, Style::Keyword, Style::Number, Style::Text];
const LARGEST: (usize, usize) = (64, 18);

fn sign(class: Option<usize>) -> (Style, char) {
    class.map_or((Style::Plain, '•'), |at| {
        (INKS[at % INKS.len()], SIGNS[at % SIGNS.len()])
    })
}

fn key(title: Line, plot: &Plot) -> Vec<Line> {
    let mut lines = vec![title];
    for (at, name) in plot.classes.iter().enumerate() {
        let (style, letter) = sign(Some(at));
        let mut line = Line::styled(style, format!(" {letter}  ")).with(Style::Plain, name);
        let chosen = plot
            .dots
            .iter()
            .filter(|dot| dot.marked && dot.class == Some(at))
            .count();
        if chosen > 0 {
            line.push(Style::Right, format!(" [{chosen}]"));
        }
        lines.push(line);
    }
    let legend = [
        (" ? ", Style::Question, &plot.legend.labels),
        ("[ ]", Style::Right, &plot.legend.marked),
        ("« »", Style::Current, &plot.legend.current),
    ];
    for (signs, style, words) in legend.iter().filter(|it| !it.2.is_empty()) {
        lines.push(Line::styled(*style, signs).with(Style::Dim, format!(" {words}")));
    }
    if plot.left_out > 0 {
        lines.push(Line::styled(
            Style::Dim,
            format!("… {}", counted(plot.left_out, "autre point")),
        ));
    }
    lines
}

pub fn draw(title: Line, plot: &Plot, width: usize, height: usize) -> Vec<Line> {
    const KEY_WIDTH: usize = 30;
    let [across, up] = &plot.axes;
    let margin = up
        .ends
        .iter()
        .map(|end| end.chars().count())
        .max()
        .unwrap_or(0);
    let right = width
        .saturating_sub(KEY_WIDTH.min(width * 2 / 5))
        .min(LARGEST.0);
    let (columns, rows) = (
        right.saturating_sub(margin + 4).max(1),
        height.min(LARGEST.1).saturating_sub(2).max(1),
    );
    let spot = |[x, y]: [f64; 2]| {
        let step = |share: f64, count: usize| (share * (count - 1) as f64).round() as usize;
        (
            margin + 2 + step(across.share(x), columns),
            1 + step(1.0 - up.share(y), rows),
        )
    };
    let mut canvas = Canvas::default();
    canvas.write(margin, 0, Style::Dim, &format!("↑ {}", up.name));
    for y in 1..=rows {
        canvas.put(margin, y, Style::Dim, '│');
    }
    for (end, y) in up.ends.iter().zip([rows, 1]) {
        canvas.paste(0, y, &Line::styled(Style::Dim, end).right_aligned(margin));
    }
    let [low, high] = &across.ends;
    let name = Line::plain(format!(" {} ", across.name));
    let spare = (columns + 1).saturating_sub(low.len() + high.len() + name.width());
    let [before, after] = [spare / 2, spare.div_ceil(2)].map(|length| "─".repeat(length));
    canvas.write(
        margin,
        rows + 1,
        Style::Dim,
        &format!("└{low}{before}{name}{after}{high}→"),
    );
    let mut dots: Vec<_> = plot.dots.iter().collect();
    dots.sort_by_key(|dot| (dot.current, dot.marked));
    let put = |canvas: &mut Canvas, dot: &Dot| {
        let ((x, y), (style, letter)) = (spot(dot.at), sign(dot.class));
        canvas.put(x, y, style, letter);
    };
    for dot in &dots {
        put(&mut canvas, dot);
        let ((x, y), (style, [open, close])) = match (dot.current, dot.marked) {
            (true, _) => (spot(dot.at), (Style::Current, ['«', '»'])),
            (_, true) => (spot(dot.at), (Style::Right, ['[', ']'])),
            _ => continue,
        };
        canvas.put(x - 1, y, style, open);
        canvas.put(x + 1, y, style, close);
    }
    // Brackets may hide a plain dot, but not another that matters.
    for dot in dots.iter().filter(|dot| dot.marked || dot.current) {
        put(&mut canvas, dot);
    }
    if let Some((x, y)) = plot.target.map(spot) {
        canvas.put(x, y, Style::Question, '?');
    }
    beside(&canvas.lines(0), right + 1, &key(title, plot))
}
