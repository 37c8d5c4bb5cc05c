//! Drawings are read back by following their lines, as a student would.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::*;
use crate::view::Edge;
use crate::view::layout::Dice;

type Arcs = BTreeSet<(char, char, String)>;

const CROSSROADS: &str = include_str!("../../../../data/BIGCROIS.GRF");
const GRUNDY: &str = include_str!("../../../../data/Grundys.Arc");
const WEIGHTED: &str = include_str!("../../../../data/pondere.grf");

/// Vertex 1 is A. A third number is a weight.
fn arcs(text: &str) -> Arcs {
    let name = |word: &str| word.parse().map_or(word.as_bytes()[0], |n: u8| b'@' + n) as char;
    let arc = |line: &str| {
        let words: Vec<_> = line.split_whitespace().collect();
        let weight = words.get(2).filter(|word| word.parse::<u8>().is_ok());
        (
            name(words[0]),
            name(words[1]),
            weight.unwrap_or(&"").to_string(),
        )
    };
    text.lines().map(arc).collect()
}

fn graph(arcs: &Arcs, directed: bool) -> Graph {
    let last = arcs.iter().map(|arc| arc.0.max(arc.1)).max().unwrap();
    let vertex = |name: char| Vertex {
        name: name.into(),
        ..Vertex::default()
    };
    let edge = |(from, to, weight): &(char, char, String)| Edge {
        from: *from as usize - 65,
        to: *to as usize - 65,
        mutual: !directed,
        weight: weight.clone(),
        ..Edge::default()
    };
    let mut outline = Outline {
        order: last as usize - 64,
        directed,
        name_width: 1,
        label_width: 1,
        ..Outline::default()
    };
    Graph {
        followed: String::new(),
        vertices: ('A'..=last).map(vertex).collect(),
        edges: outline.seat(arcs.iter().map(edge).collect()),
        outline: Rc::new(outline),
        directed,
        legend: Legend::default(),
    }
}

struct Drawing(Vec<Vec<char>>);

const WAYS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// The letters that reach the east, south, west and north sides of their cell.
const REACHING: [&str; 4] = ["─┌└├┬┴┼", "│┌┐├┤┬┼", "─┐┘┤┬┴┼", "│└┘├┤┴┼"];

impl Drawing {
    fn of(graph: &Graph, width: usize, height: usize) -> Option<Self> {
        let lines = draw(Line::new(), graph, width, height)?;
        assert!(lines.len() <= height && lines.iter().all(|line| line.width() <= width));
        Some(Self(
            lines
                .iter()
                .map(|line| line.to_string().chars().collect())
                .collect(),
        ))
    }

    fn text(&self) -> String {
        let rows = self.0.iter().skip(1).map(String::from_iter);
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn at(&self, x: isize, y: isize) -> char {
        let row = self.0.get(y as usize);
        *row.and_then(|row| row.get(x as usize)).unwrap_or(&' ')
    }

    /// The name of the vertex `(A:·)` that covers a cell.
    fn vertex(&self, x: isize, y: isize) -> Option<char> {
        (x - 4..=x)
            .find(|x| self.at(*x, y) == '(')
            .map(|x| self.at(x + 1, y))
    }

    fn place(&self, name: char) -> (isize, isize) {
        let cells = (0..60).flat_map(|y| (0..200).map(move |x| (x, y)));
        cells
            .into_iter()
            .find(|(x, y)| self.at(*x, *y) == '(' && self.at(x + 1, *y) == name)
            .unwrap()
    }

    /// Where a line leads from here: each vertex, whether by an arrowhead, and the digits on the way.
    fn follow(
        &self,
        (x, y): (isize, isize),
        way: usize,
        digits: &str,
    ) -> Vec<(char, bool, String)> {
        let (x, y) = (x + WAYS[way].0, y + WAYS[way].1);
        let letter = self.at(x, y);
        if let Some(name) = self.vertex(x, y) {
            return vec![(name, false, digits.to_owned())];
        }
        if let Some(points) = "►▼◄▲".chars().position(|arrow| arrow == letter) {
            let target = self.vertex(x + WAYS[points].0, y + WAYS[points].1).unwrap();
            return vec![(target, true, digits.to_owned())];
        }
        let mut digits = digits.to_owned();
        if letter.is_ascii_digit() {
            digits.insert(if way == 0 { digits.len() } else { 0 }, letter);
        } else if letter == '│' && way % 2 == 1 {
            let right = (1..)
                .map(|dx| self.at(x + dx, y))
                .take_while(char::is_ascii_digit);
            let left: Vec<_> = (1..)
                .map(|dx| self.at(x - dx, y))
                .take_while(char::is_ascii_digit)
                .collect();
            digits.extend(left.into_iter().rev().chain(right));
        }
        let straight = "─│".contains(letter) || letter.is_ascii_digit();
        let onwards = |next: &usize| match straight {
            true => *next == way,
            false => *next != (way + 2) % 4 && REACHING[*next].contains(letter),
        };
        (0..4)
            .filter(onwards)
            .flat_map(|next| self.follow((x, y), next, &digits))
            .collect()
    }

    fn read(&self, graph: &Graph) -> Arcs {
        let mut found = Arcs::new();
        for from in graph.vertices.iter().flat_map(|vertex| vertex.name.chars()) {
            let (left, y) = self.place(from);
            for (x, way) in (left..left + 5).flat_map(|x| (0..4).map(move |way| (x, way))) {
                if REACHING[(way + 2) % 4].contains(self.at(x + WAYS[way].0, y + WAYS[way].1))
                    || self.is_lone_arrowhead(x, y, way)
                {
                    for (to, arrow, weight) in self.follow((x, y), way, "") {
                        assert_eq!(arrow, graph.outline.directed, "{}", self.text());
                        let ends = if arrow {
                            (from, to)
                        } else {
                            (from.min(to), from.max(to))
                        };
                        found.insert((ends.0, ends.1, weight));
                    }
                }
            }
        }
        found
    }

    /// An arc one cell long is nothing but its arrowhead.
    fn is_lone_arrowhead(&self, x: isize, y: isize, way: usize) -> bool {
        let (x, y) = (x + WAYS[way].0, y + WAYS[way].1);
        let joined =
            |side: isize, reaching: usize| REACHING[reaching].contains(self.at(x + side, y));
        "►▼◄▲".chars().nth(way) == Some(self.at(x, y)) && !joined(-1, 0) && !joined(1, 2)
    }
}

#[test]
fn the_bundled_graphs_can_be_followed_above_and_beside_the_code() {
    for (text, directed) in [(CROSSROADS, false), (GRUNDY, true), (WEIGHTED, false)] {
        let graph = graph(&arcs(text), directed);
        for (width, height) in [(80, 12), (38, 18)] {
            let drawing = Drawing::of(&graph, width, height).unwrap();
            assert_eq!(drawing.read(&graph), arcs(text), "\n{}", drawing.text());
        }
    }
}

#[test]
fn small_random_graphs_can_be_followed() {
    let mut dice = Dice::new(1);
    for round in 0..12 {
        let directed = round % 2 == 0;
        let mut text = String::new();
        for (from, to) in (1..8).flat_map(|from| (from + 1..8).map(move |to| (from, to))) {
            match dice.below(6) {
                0 if directed => text += &format!("{to} {from}\n"),
                0 | 1 => text += &format!("{from} {to}\n"),
                _ => {}
            }
        }
        let graph = graph(&arcs(&text), directed);
        let drawing = Drawing::of(&graph, 60, 14).unwrap();
        assert_eq!(drawing.read(&graph), arcs(&text), "\n{}", drawing.text());
    }
}

#[test]
fn a_tree_hangs_from_its_root_and_a_cycle_goes_round() {
    let tree = graph(&arcs("1 2\n1 3\n3 4\n3 5"), false);
    let expected = "       (A:·)
  ┌──────┴───────┐
(B:·)          (C:·)
            ┌────┴────┐
          (D:·)     (E:·)
";
    assert_eq!(Drawing::of(&tree, 38, 6).unwrap().text(), expected);
    let cycle = graph(&arcs("1 2\n2 3\n3 4\n4 1"), true);
    let expected = "\
(A:·)──────►(B:·)
  ▲           │
  │           │
  │           ▼
(D:·)◄──────(C:·)
";
    assert_eq!(Drawing::of(&cycle, 38, 6).unwrap().text(), expected);
}

#[test]
fn a_vertex_stays_where_it_is_once_in_its_layer() {
    const LAYERS: [&str; 6] = ["EH", "BIJ", "AGN", "F", "DKLM", "C"];
    let mut graph = graph(&arcs(GRUNDY), true);
    let level = |name: char| {
        LAYERS
            .iter()
            .position(|layer| layer.contains(name))
            .unwrap() as i64
    };
    Rc::make_mut(&mut graph.outline).levels =
        Some(('A'..='N').map(|name| Some(level(name))).collect());
    let mut placed: Vec<(char, (isize, isize))> = Vec::new();
    for name in LAYERS.concat().chars() {
        graph.vertices[name as usize - 65].level = Some(level(name));
        let drawing = Drawing::of(&graph, 80, 16).unwrap();
        let column = drawing.place(name).0;
        placed.push((name, drawing.place(name)));
        for other in 'A'..='N' {
            match placed.iter().find(|(known, _)| *known == other) {
                Some((_, place)) => {
                    assert_eq!(drawing.place(other), *place);
                    assert_eq!(place.0.cmp(&column), level(other).cmp(&level(name)));
                }
                None => assert!(drawing.place(other).0 > column),
            }
        }
        assert_eq!(drawing.read(&graph), arcs(GRUNDY), "\n{}", drawing.text());
    }
}

#[test]
fn levels_are_written_on_the_vertices_when_layers_do_not_fit() {
    let mut graph = graph(&arcs("1 2\n1 3\n1 4\n1 5"), true);
    let levels = [Some(0), Some(1), Some(1), Some(1), Some(1)];
    let outline = Rc::make_mut(&mut graph.outline);
    (outline.levels, outline.label_width) = (Some(levels.to_vec()), 0);
    graph.vertices[0].level = Some(0);
    // Too narrow for a close-up.
    let text = Drawing::of(&graph, 49, 5).unwrap().text();
    assert!(text.contains("(A:0)") && text.contains("(E:·)"), "{text}");
}

#[test]
fn a_graph_that_cannot_fit_is_not_drawn() {
    assert!(Drawing::of(&graph(&arcs(GRUNDY), true), 20, 5).is_none());
}
