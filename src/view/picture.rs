//! What a view shows at one step, as plain data of bounded size.

use std::rc::Rc;

use serde::Serialize;

use super::{Chain, Memory, Outline, Pattern, Plot, Tree};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    /// What is drawn: an expression of the lesson, or its words for it.
    pub title: String,
    /// The expression itself.
    #[serde(skip)]
    pub subject: String,
    #[serde(flatten)]
    pub figure: Figure,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Figure {
    Array(Row),
    Bars(Row),
    Histogram(Row),
    /// The head comes first.
    Queue(Row),
    /// The top comes last.
    Stack(Row),
    Matrix(Matrix),
    Graph(
        #[serde(serialize_with = "super::drawing::with_layout")]
        #[cfg_attr(test, ts(as = "super::drawing::DrawnGraph"))]
        Graph,
    ),
    /// A graph with too many vertices or edges to draw.
    Neighbours(Neighbours),
    Pegs(Board),
    Towers {
        towers: Vec<Tower>,
    },
    Matches {
        count: u64,
        mark: Mark,
    },
    /// Characters that the lesson has laid out itself.
    Drawing {
        lines: Vec<String>,
    },
    Calls(CallTree),
    Memory(Memory),
    Tree(Tree),
    Chain(Chain),
    /// The names are its keys, and its pointer is the key in hand.
    Dictionary(Row),
    Plot(Plot),
    Pattern(Pattern),
    /// The value has the wrong shape for its view.
    Fault {
        reason: String,
    },
}

/// What the last step did to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    None,
    Read,
    Written,
}

impl Mark {
    pub fn is_none(&self) -> bool {
        *self == Self::None
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    /// Empty for a cell never written.
    pub text: String,
    #[serde(default, skip_serializing_if = "Mark::is_none")]
    pub mark: Mark,
    /// The height of a bar, the width of a disc or the colour of a peg. Finite.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub amount: Option<f64>,
    /// That names it, such as `T[3]`; empty if none does.
    #[serde(skip)]
    pub expression: String,
}

/// Which part of a longer sequence is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Window {
    pub before: usize,
    pub after: usize,
    /// Among the elements shown, the one to keep in sight when room is shorter still.
    pub focus: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    /// The index or name of each cell; none in a queue or a stack.
    pub names: Vec<String>,
    pub cells: Vec<Cell>,
    pub window: Window,
    pub pointers: Vec<Pointer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pointer {
    pub name: String,
    /// Empty while it has no value.
    pub value: String,
    /// The cell pointed at, if it is one of those shown.
    pub at: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Matrix {
    pub columns: Vec<String>,
    pub rows: Vec<Band>,
    pub totals: Vec<Band>,
    /// Arrays over the rows, and what stands before each row, as in a sum on a blackboard.
    pub above: Vec<Band>,
    pub sign: String,
    /// The highlighted row and column.
    pub row: Option<usize>,
    pub column: Option<usize>,
    pub down: Window,
    pub across: Window,
}

/// A named row of a matrix.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Band {
    pub name: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graph {
    pub vertices: Vec<Vertex>,
    /// One for each link of the outline; `None` where that edge does not exist at this step.
    pub edges: Vec<Option<Edge>>,
    /// Whether mutual edges have arrowheads too.
    pub directed: bool,
    pub legend: Legend,
    /// The expression that gives the current vertex.
    #[serde(skip)]
    pub followed: String,
    #[serde(skip)]
    pub outline: Rc<Outline>,
}

/// What the signs of a picture mean, in words; empty for a sign not in use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Legend {
    pub labels: String,
    pub current: String,
    pub marked: String,
    pub edges: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Vertex {
    pub name: String,
    pub label: Cell,
    pub level: Option<i64>,
    pub current: bool,
    pub marked: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// It can also be followed from `to` to `from`.
    pub mutual: bool,
    /// Empty for a weight that is not shown.
    pub weight: String,
    pub highlighted: bool,
    #[serde(default, skip_serializing_if = "Mark::is_none")]
    pub mark: Mark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Neighbours {
    pub rows: Vec<(Vertex, Vec<String>)>,
    pub window: Window,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub rows: Vec<PegRow>,
    pub window: Window,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PegRow {
    pub name: String,
    /// A peg with no amount is erased; with no text either, it is an empty hole.
    pub pegs: Vec<Cell>,
    pub pointer: Option<Pointer>,
    /// Well placed, then misplaced.
    pub score: Option<[u64; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tower {
    pub name: String,
    /// From the bottom up.
    pub discs: Vec<Cell>,
    /// Discs left out, under those shown.
    pub buried: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallTree {
    /// In the order of the calls, so a parent comes before its children.
    pub calls: Vec<Call>,
    /// The earliest calls are left out.
    pub partial: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    pub parent: Option<usize>,
    /// `f(3)`
    pub text: String,
    pub result: Option<String>,
    pub running: bool,
}

impl Picture {
    pub fn new(title: String, figure: Figure) -> Self {
        let subject = title.clone();
        Self {
            title,
            subject,
            figure,
        }
    }
}

impl Row {
    pub const LONGEST: usize = 60;
}

impl Window {
    /// At most `room` of `length` elements, among them `focus`. It moves by half its size at a time,
    /// so that a loop does not scroll it at each step.
    pub fn around(focus: usize, length: usize, room: usize) -> Self {
        let room = room.min(length);
        let focus = focus.min(length.saturating_sub(1));
        let stride = (room / 2).max(1);
        let start = focus.saturating_sub(room / 4) / stride * stride;
        let before = start.min(length - room);
        Self {
            before,
            after: length - room - before,
            focus: focus - before,
        }
    }

    /// The positions shown, out of `length`.
    pub fn range(self, length: usize) -> std::ops::Range<usize> {
        self.before..length - self.after
    }
}

impl Graph {
    pub fn levels(&self) -> Vec<Option<i64>> {
        self.vertices.iter().map(|vertex| vertex.level).collect()
    }

    /// The same graph as a list for each vertex.
    pub fn neighbours(&self) -> Neighbours {
        let mut lists = vec![Vec::new(); self.vertices.len()];
        for edge in self.edges.iter().flatten() {
            lists[edge.from].push((edge.to, &edge.weight));
            if edge.mutual && edge.from != edge.to {
                lists[edge.to].push((edge.from, &edge.weight));
            }
        }
        let row = |(vertex, mut list): (&Vertex, Vec<(usize, &String)>)| {
            list.sort();
            let name = |(to, weight): (usize, &String)| weighted(&self.vertices[to].name, weight);
            (vertex.clone(), list.into_iter().map(name).collect())
        };
        let current = self.vertices.iter().position(|vertex| vertex.current);
        Neighbours {
            rows: self.vertices.iter().zip(lists).map(row).collect(),
            window: Window {
                focus: current.unwrap_or(0),
                ..Window::default()
            },
        }
    }
}

/// An entry of a list of neighbours.
pub(super) fn weighted(name: &str, weight: &str) -> String {
    if weight.is_empty() {
        name.to_owned()
    } else {
        format!("{name}({weight})")
    }
}
