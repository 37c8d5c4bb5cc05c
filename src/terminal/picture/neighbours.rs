//! A graph that cannot be drawn in the room at hand, as a list for each vertex.

use super::graph::vertex;
use super::marks;
use crate::terminal::text::{Line, Style, width};
use crate::view::{Neighbours, Vertex, Window};

pub fn draw(title: Line, lists: &Neighbours, room: usize, height: usize) -> Vec<Line> {
    let (mut block, window) = columns(lists, true, room, height.saturating_sub(1));
    let title = title.with(Style::Dim, " : listes des voisins");
    block.insert(0, title.then(&marks::left_out(window)));
    block
}

/// Unless `is_complete`, the levels and labels are left to another part of the picture.
pub fn columns(
    lists: &Neighbours,
    is_complete: bool,
    room: usize,
    height: usize,
) -> (Vec<Line>, Window) {
    let vertices = || lists.rows.iter().map(|(vertex, _)| vertex);
    let names = marks::widest(vertices().map(|vertex| &vertex.name));
    let labels = vertices().map(|vertex| width(&vertex.label.text)).max();
    let row = |(own, neighbours): &(Vertex, Vec<String>)| {
        let level = own
            .level
            .filter(|_| is_complete)
            .map(|level| format!(" niveau {level}"));
        vertex(own, names, labels.filter(|_| is_complete).unwrap_or(0))
            .with(Style::Dim, level.unwrap_or_default() + " → ")
            .with(Style::Plain, neighbours.join(" "))
    };
    let rows: Vec<_> = lists.rows.iter().map(row).collect();
    marks::in_columns(&rows, lists.window, room, height)
}
