//! A graph, really drawn: vertices joined by lines that can be followed one by one.

mod closeup;
mod layered;
mod maze;
mod memo;
mod paint;
mod plan;
mod polish;
mod route;
#[cfg(test)]
mod tests;
mod weight;

use std::rc::Rc;

use self::plan::{Plan, vertex_width};
use super::marks;
use crate::terminal::text::{Line, Style};
use crate::view::layout::{Layers, ring, tidy, tree};
use crate::view::{Graph, Legend, Mark, Outline, Vertex};

/// The cells that a graph takes when drawn at ease.
fn area(outline: &Outline) -> usize {
    let weights = outline.links.iter().filter(|link| link.weight_width > 0);
    let layers = if outline.levels.is_some() { 10 } else { 0 };
    outline.order * (14 + layers + 3 * vertex_width(outline))
        + 27 * outline.links.len()
        + 14 * weights.count()
}

/// What layers need as columns if they fit the width, else as rows.
fn layer_height(outline: &Outline, room: usize) -> usize {
    const TALLEST: usize = 18;
    let height = |layers: Layers| match layers.levels.len() * (vertex_width(outline) + 5) <= room {
        true => 3 * layers.largest(),
        false => 3 * layers.levels.len(),
    };
    Layers::of(outline).map_or(0, height).min(TALLEST)
}

pub fn wanted(outline: &Outline, room: usize) -> (usize, usize) {
    const NARROWEST: usize = 30;
    let width = (7 * area(outline)).isqrt().max(NARROWEST).min(room);
    let height = (1 + area(outline).div_ceil(width.max(1))).max(layer_height(outline, room));
    let free = outline.levels.is_none() && outline.positions.is_none();
    if let Some(nodes) = tree(outline).filter(|_| free) {
        let parents: Vec<_> = nodes.iter().map(|(_, parent)| *parent).collect();
        let pitch = vertex_width(outline) + 3;
        let places = tidy(&parents, &vec![pitch; nodes.len()]);
        let far = |(x, y): (usize, usize), (centre, depth): &(usize, usize)| {
            (x.max(centre + pitch), y.max(2 + 3 * depth))
        };
        let (span, depth) = places.iter().fold((width, height), far);
        return (span.min(room), depth.min(18.max(height)));
    }
    let cycle = free && ring(outline).is_some_and(|round| round.len() == outline.links.len());
    let span = outline.order.div_ceil(2) * (vertex_width(outline) + 7);
    match cycle && span <= room {
        true => (span.max(NARROWEST).min(room), 6),
        false => (width, height.max(8)),
    }
}

pub fn least_height(outline: &Outline, room: usize) -> usize {
    let height = 1 + (area(outline) * 6 / 10).div_ceil(room.max(1));
    height
        .max(6)
        .max(layer_height(outline, room))
        .min(wanted(outline, room).1)
}

/// `None` if the graph does not fit.
pub fn draw(title: Line, graph: &Graph, width: usize, height: usize) -> Option<Vec<Line>> {
    const CLOSEUP_WIDTH: usize = 50;
    // Squeezed layers tangle the edges, where a free layout still keeps them apart.
    let is_squeezed =
        graph.outline.levels.is_some() && 10 * width * height < 9 * area(&graph.outline);
    let plan = (!is_squeezed).then(|| memo::plan(graph, width, height.checked_sub(1)?));
    let outline = &graph.outline;
    let has_closeup = (outline.is_followed || outline.levels.is_some()) && width >= CLOSEUP_WIDTH;
    // With no vertex in hand, layers at ease are worth drawing whatever crosses between them.
    let is_at_rest = !graph.vertices.iter().any(|vertex| vertex.current);
    let is_clear =
        |plan: &Rc<Plan>| !plan.is_tangled || !has_closeup || (is_at_rest && plan.frame.is_some());
    let mut lines = match plan.flatten().filter(is_clear) {
        Some(plan) => paint::paint(graph, &plan),
        None if has_closeup => closeup::draw(graph, width, height.checked_sub(1)?),
        None => return draw(title, &without_layers(graph)?, width, height),
    };
    lines.insert(0, caption(title, &graph.legend, width));
    Some(lines)
}

/// The same graph with each level written on its vertex, which takes less room than layers. A
/// vertex that has a label keeps only that: two numbers side by side are mistaken for each other.
fn without_layers(graph: &Graph) -> Option<Graph> {
    let mut graph = graph.clone();
    let outline = Rc::make_mut(&mut graph.outline);
    let highest = outline.levels.take()?.into_iter().flatten().max();
    outline.stragglers = 0;
    if outline.label_width == 0 {
        outline.label_width = highest.unwrap_or(0).to_string().len();
        for vertex in &mut graph.vertices {
            vertex.label.text = vertex
                .level
                .map_or("·".to_owned(), |level| level.to_string());
        }
        graph.legend.labels = "niveau".to_owned();
    }
    Some(graph)
}

/// `(A)` or `(A:3)`, in `« »` when current and in `[ ]` when marked.
pub fn vertex(vertex: &Vertex, name_width: usize, label_width: usize) -> Line {
    let (open, close, style) = match (vertex.current, vertex.marked) {
        (true, _) => ("«", "»", Style::Current),
        (false, true) => ("[", "]", Style::Right),
        (false, false) => ("(", ")", Style::Strong),
    };
    let name = Line::plain(&vertex.name).centred(name_width);
    let mut line = Line::styled(style, format!("{open}{name}"));
    if label_width > 0 {
        let label = &vertex.label;
        let ink = if vertex.current { style } else { Style::Number };
        line.push(
            style,
            if label.mark == Mark::Written {
                "←"
            } else {
                ":"
            },
        );
        let text = match label.text.as_str() {
            "" => Line::styled(Style::Dim, "·".repeat(label_width)),
            _ => marks::content(label, ink, label_width).right_aligned(label_width),
        };
        line.append(&text);
    }
    line.with(style, close)
}

fn caption(title: Line, legend: &Legend, width: usize) -> Line {
    let labels = format!("(sommet:{})", legend.labels);
    let entries = [
        ("« »", Style::Current, &*legend.current),
        (
            "",
            Style::Number,
            if legend.labels.is_empty() {
                ""
            } else {
                &labels
            },
        ),
        ("[ ]", Style::Right, &legend.marked),
        ("══", Style::Right, &legend.edges),
    ];
    marks::caption(title, &entries, width)
}
