//! Turns a plan into letters.

use std::collections::BTreeMap;

use super::maze::{Heading, Spot};
use super::plan::Plan;
use super::route::Route;
use crate::terminal::picture::canvas::Canvas;
use crate::terminal::picture::marks;
use crate::terminal::picture::strokes::Stroke;
use crate::terminal::text::{Line, Style};
use crate::view::{Edge, Graph, Mark};

pub fn paint(graph: &Graph, plan: &Plan) -> Vec<Line> {
    let mut painter = Painter::new(plan);
    let edges = graph.edges.iter().zip(&plan.routes);
    let mut edges: Vec<_> = edges
        .filter_map(|(edge, route)| Some((edge.as_ref()?, &**route)))
        .collect();
    edges.sort_by_key(|(edge, _)| (edge.mark, edge.highlighted));
    for (spot, stroke) in strokes(&edges) {
        painter.put(spot, stroke.style, stroke.letter());
    }
    for (edge, route) in &edges {
        painter.ornaments(edge, route, graph.directed);
    }
    let outline = &graph.outline;
    for (vertex, spot) in graph.vertices.iter().zip(&plan.vertices) {
        painter.paste(
            *spot,
            &super::vertex(vertex, outline.name_width, outline.label_width),
        );
    }
    painter.finish()
}

/// Where two lines cross, the upright one passes over, unless only the other is highlighted.
fn strokes(edges: &[(&Edge, &Route)]) -> BTreeMap<Spot, Stroke> {
    let mut ways: BTreeMap<(Spot, bool), Stroke> = BTreeMap::new();
    for (edge, route) in edges {
        for stitch in &route.stitches {
            let stroke = ways
                .entry((stitch.spot, !stitch.entry.is_level()))
                .or_default();
            let sides = 1 << stitch.entry.opposite() as usize | 1 << stitch.exit as usize;
            stroke.sides |= sides;
            stroke.doubled |= if edge.highlighted { sides } else { 0 };
            stroke.style = ink(edge);
        }
    }
    let mut strokes: BTreeMap<Spot, Stroke> = BTreeMap::new();
    for ((spot, _), stroke) in ways {
        if stroke.doubled != 0 || strokes.get(&spot).is_none_or(|under| under.doubled == 0) {
            strokes.insert(spot, stroke);
        }
    }
    strokes
}

/// Leaves out the empty margins above a plan and on its left.
struct Painter<'a> {
    plan: &'a Plan,
    canvas: Canvas,
    origin: Spot,
    height: usize,
}

impl<'a> Painter<'a> {
    fn new(plan: &'a Plan) -> Self {
        let routes = plan.routes.iter().flat_map(|route| {
            let stitches = route.stitches.iter().map(|stitch| stitch.spot);
            stitches.chain(route.weight.iter().map(|(start, _)| *start))
        });
        let spots: Vec<_> = routes.chain(plan.vertices.iter().copied()).collect();
        let least = |pick: fn(&Spot) -> usize| spots.iter().map(pick).min().unwrap_or(0);
        let origin = match plan.frame {
            Some(_) => (0, 0),
            None => (least(|spot| spot.0), least(|spot| spot.1)),
        };
        let mut painter = Self {
            plan,
            canvas: Canvas::default(),
            origin,
            height: 0,
        };
        painter.height = spots
            .iter()
            .map(|spot| painter.place(*spot).1 + 1)
            .max()
            .unwrap_or(0);
        painter
    }

    fn place(&self, (x, y): Spot) -> Spot {
        let (left, top) = self
            .plan
            .frame
            .as_ref()
            .map_or((0, 0), |frame| frame.margin);
        (x + left - self.origin.0, y + top - self.origin.1)
    }

    fn paste(&mut self, spot: Spot, line: &Line) {
        let (x, y) = self.place(spot);
        self.canvas.paste(x, y, line);
    }

    fn put(&mut self, spot: Spot, style: Style, letter: char) {
        let (x, y) = self.place(spot);
        self.canvas.put(x, y, style, letter);
    }

    /// The arrowheads, the weight, and a dot on an edge that was just read or written.
    fn ornaments(&mut self, edge: &Edge, route: &Route, directed: bool) {
        let (Some(first), Some(last)) = (route.stitches.first(), route.stitches.last()) else {
            return;
        };
        let style = match ink(edge) {
            Style::Plain => Style::Strong,
            style => style,
        };
        if !edge.mark.is_none() {
            self.put(route.stitches[route.middle].spot, style, '●');
        }
        let both = directed && edge.mutual && edge.from != edge.to;
        let one = !both && (directed || !edge.mutual);
        if both || (one && route.start == edge.from) {
            self.put(last.spot, style, arrow(last.exit));
        }
        if both && first == last {
            self.put(
                first.spot,
                style,
                if first.exit.is_level() { '↔' } else { '↕' },
            );
        } else if both || (one && route.start != edge.from) {
            self.put(first.spot, style, arrow(first.entry.opposite()));
        }
        if let Some((spot, _)) = route.weight {
            let style = marks::style(edge.mark, Style::Number);
            self.paste(spot, &Line::styled(style, &edge.weight));
        }
    }

    fn finish(mut self) -> Vec<Line> {
        for ((x, y), text) in self.plan.frame.iter().flat_map(|frame| &frame.signs) {
            if self.canvas.is_blank(*x, *y) {
                self.canvas.write(*x, *y, Style::Dim, text);
            }
        }
        self.canvas.lines(self.height)
    }
}

fn ink(edge: &Edge) -> Style {
    match edge.mark {
        Mark::Written => Style::Warning,
        Mark::Read => Style::Read,
        Mark::None if edge.highlighted => Style::Right,
        Mark::None => Style::Plain,
    }
}

fn arrow(heading: Heading) -> char {
    match heading {
        Heading::East => '►',
        Heading::South => '▼',
        Heading::West => '◄',
        Heading::North => '▲',
    }
}
