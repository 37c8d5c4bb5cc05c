//! Pictures drawn with the characters that every Windows console font has.
//!
//! A cell just read stands in `( )` and one just written in `[ ]` or a double frame; what is current
//! stands in `« »`. So no meaning rests on colour.

mod bars;
mod boxes;
mod calls;
mod canvas;
mod chain;
mod dictionary;
mod games;
mod graph;
mod marks;
mod matrix;
mod memory;
mod neighbours;
mod pattern;
mod plot;
mod strokes;
#[cfg(test)]
mod structure_tests;
#[cfg(test)]
mod tests;
mod tree;
mod wires;

use super::text::{Line, Style};
use crate::view::{Figure, Picture};

/// Beyond this, more room makes no picture better.
const LARGEST: (usize, usize) = (200, 60);

/// The picture with its caption, within `width` × `height`, and no larger than it needs.
pub fn draw(picture: &Picture, width: usize, height: usize) -> Vec<Line> {
    let (width, height) = (width.min(LARGEST.0), height.min(LARGEST.1));
    let title = Line::styled(Style::Title, &picture.title);
    let lines = match &picture.figure {
        Figure::Array(row) => boxes::array(title, row, width, height),
        Figure::Queue(row) => boxes::queue(title, row, width, height),
        Figure::Stack(row) => boxes::stack(title, row, height),
        Figure::Bars(row) => bars::upright(title, row, width, height),
        Figure::Histogram(row) => bars::histogram(title, row, width, height),
        Figure::Matrix(matrix) => matrix::draw(title, matrix, width, height),
        Figure::Graph(graph) => graph::draw(title.clone(), graph, width, height)
            .unwrap_or_else(|| neighbours::draw(title, &graph.neighbours(), width, height)),
        Figure::Neighbours(lists) => neighbours::draw(title, lists, width, height),
        Figure::Pegs(board) => games::pegs(title, board, width, height),
        Figure::Towers { towers } => games::towers(towers, width, height),
        Figure::Matches { count, mark } => games::matches(title, *count, *mark, width, height),
        Figure::Drawing { lines } => lines.iter().map(Line::plain).collect(),
        Figure::Calls(tree) => calls::draw(title, tree, width, height),
        Figure::Memory(memory) => memory::draw(title, memory, width, height),
        Figure::Tree(tree) => tree::draw(title, tree, width, height),
        Figure::Chain(chain) => chain::draw(title, chain, width, height),
        Figure::Dictionary(row) => dictionary::draw(title, row, width, height),
        Figure::Plot(plot) => plot::draw(title, plot, width, height),
        Figure::Pattern(pattern) => pattern::draw(title, pattern, width),
        Figure::Fault { reason } => title
            .with(Style::Warning, format!(" : {reason}"))
            .hanging(width, 2),
    };
    let fitted = lines.into_iter().map(|line| line.trimmed().cut(width));
    fitted.take(height).collect()
}

/// The width and height at which the picture is whole and easy to read, within `width` columns.
pub fn wanted(picture: &Picture, width: usize) -> (usize, usize) {
    if let Figure::Graph(graph) = &picture.figure {
        return graph::wanted(&graph.outline, width);
    }
    let ample = draw(picture, width, LARGEST.1);
    let used = ample.iter().map(Line::width).max().unwrap_or(0);
    let is_cramped = |width: &usize| draw(picture, *width, ample.len()) != ample;
    // A drawing may need a margin that it leaves blank.
    let wider: Vec<_> = (used..width.min(LARGEST.0)).collect();
    let margin = if is_cramped(&used) {
        wider.partition_point(is_cramped)
    } else {
        0
    };
    (used + margin, ample.len())
}

/// Below this height the picture is no longer worth showing.
pub fn least_height(picture: &Picture, width: usize) -> usize {
    let least = match &picture.figure {
        Figure::Graph(graph) => return graph::least_height(&graph.outline, width),
        Figure::Array(row) => 2 + usize::from(!row.pointers.is_empty()),
        Figure::Queue(_) | Figure::Matches { .. } | Figure::Fault { .. } => 2,
        Figure::Drawing { lines } => lines.len(),
        Figure::Matrix(matrix) => 6 + matrix.above.len() + matrix.totals.len(),
        Figure::Dictionary(_) => 4,
        Figure::Pattern(_) => 5,
        Figure::Chain(_) => 6,
        Figure::Tree(_) | Figure::Memory(_) | Figure::Plot(_) => 9,
        Figure::Towers { .. } | Figure::Bars(_) | Figure::Histogram(_) => 7,
        Figure::Stack(_) | Figure::Pegs(_) | Figure::Calls(_) | Figure::Neighbours(_) => 5,
    };
    least.min(wanted(picture, width).1)
}
