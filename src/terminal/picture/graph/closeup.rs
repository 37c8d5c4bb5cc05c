//! A graph too tangled for its room: its levels, and the current vertex with the arcs that leave it.

use super::vertex;
use crate::terminal::picture::strokes::{EAST, NORTH, SOUTH, Stroke, WEST};
use crate::terminal::picture::{marks, neighbours};
use crate::terminal::text::{Line, Style, beside};
use crate::view::{Graph, Window};

const GAP: usize = 4;

pub fn draw(graph: &Graph, width: usize, height: usize) -> Vec<Line> {
    let current = graph.vertices.iter().position(|it| it.current);
    let lists = |width| {
        neighbours::columns(
            &graph.neighbours(),
            graph.outline.levels.is_none(),
            width,
            height,
        )
        .0
    };
    let (left, room) = match graph.outline.levels {
        Some(_) => levels(graph, width * 3 / 5, height),
        None => (lists(width * 2 / 3), width * 2 / 3),
    };
    let right = match current {
        Some(current) => fan(graph, current, height),
        None if !graph.outline.is_followed => lists(width.saturating_sub(room + GAP)),
        None => Vec::new(),
    };
    beside(&left, room + GAP, &right)
}

fn drawn(graph: &Graph, at: usize) -> Line {
    let outline = &graph.outline;
    vertex(&graph.vertices[at], outline.name_width, outline.label_width)
}

/// A row for each level, and the width that the longest will ever take.
fn levels(graph: &Graph, room: usize, height: usize) -> (Vec<Line>, usize) {
    const HEADING: usize = 12;
    let (now, last) = (
        graph.levels(),
        graph.outline.levels.clone().unwrap_or_default(),
    );
    let pitch = super::vertex_width(&graph.outline) + 1;
    let fullest = last
        .iter()
        .map(|level| last.iter().filter(|it| *it == level).count())
        .max();
    let per_row = (room.saturating_sub(HEADING) / pitch).clamp(1, fullest.unwrap_or(0).max(4));
    let mut names = now.clone();
    names.sort_by_key(|level| (level.is_none(), *level));
    names.dedup();
    let (mut rows, mut focus) = (Vec::new(), 0);
    for level in names {
        let members: Vec<_> = (0..now.len()).filter(|at| now[*at] == level).collect();
        let mut heading = level.map_or("sans niveau".to_owned(), |it| format!("niveau {it}"));
        for members in members.chunks(per_row) {
            let line = Line::styled(Style::Dim, std::mem::take(&mut heading)).padded(HEADING - 1);
            if members.iter().any(|at| graph.vertices[*at].current) {
                focus = rows.len();
            }
            rows.push(
                members
                    .iter()
                    .fold(line, |line, at| line.then(&drawn(graph, *at).indented(1))),
            );
        }
    }
    let (shown, _) = marks::narrow(
        Window {
            focus,
            ..Window::default()
        },
        rows.len(),
        height,
    );
    (rows[shown].to_vec(), HEADING + per_row * pitch)
}

fn fan(graph: &Graph, current: usize, height: usize) -> Vec<Line> {
    let mut arcs: Vec<_> = graph
        .edges
        .iter()
        .flatten()
        .filter_map(|edge| match edge {
            _ if edge.from == current => Some((edge.to, edge)),
            _ if edge.to == current && edge.mutual => Some((edge.from, edge)),
            _ => None,
        })
        .collect();
    arcs.sort_by_key(|(to, _)| *to);
    let (centre, noun) = (
        drawn(graph, current),
        if graph.directed {
            "successeur"
        } else {
            "voisin"
        },
    );
    let heading = match arcs.len() {
        0 => format!("aucun {noun}"),
        count => crate::source::counted(count, noun),
    };
    let focus = arcs
        .iter()
        .position(|(_, edge)| edge.highlighted)
        .unwrap_or(0);
    let (shown, window) = marks::narrow(
        Window {
            focus,
            ..Window::default()
        },
        arcs.len(),
        height.saturating_sub(1),
    );
    let name = &graph.vertices[current].name;
    let heading = Line::styled(
        Style::Dim,
        format!("{name} a {heading}").replace("a aucun", "n'a aucun"),
    );
    let mut lines = vec![heading.then(&marks::left_out(window))];
    let weights = arcs
        .iter()
        .map(|(_, edge)| edge.weight.chars().count())
        .max();
    for (rank, (to, edge)) in arcs[shown.clone()].iter().enumerate() {
        let (start, above) = match rank {
            0 => (centre.clone().with(Style::Plain, "─"), WEST),
            _ => (Line::new().padded(centre.width() + 1), NORTH),
        };
        let sides = EAST | above | if rank + 1 < shown.len() { SOUTH } else { 0 };
        let joint = Stroke {
            sides,
            ..Stroke::default()
        }
        .letter();
        let (line, style) = if edge.highlighted {
            ("═", Style::Right)
        } else {
            ("─", marks::style(edge.mark, Style::Plain))
        };
        let padding = line.repeat(1 + weights.unwrap_or(0) - edge.weight.chars().count());
        let head = if graph.directed { "►" } else { line };
        let arrow = format!("{line}{}{padding}{head}", edge.weight);
        lines.push(
            start
                .with(Style::Plain, joint.to_string())
                .with(style, arrow)
                .then(&drawn(graph, *to)),
        );
    }
    lines.extend(arcs.is_empty().then_some(centre));
    lines
}
