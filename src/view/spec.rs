//! A view as a lesson states it.

use std::rc::Rc;

use crate::source::Source;

/// Evaluated at each step. One that has no value yet is left out of the picture.
pub type Expression = Rc<Source>;

/// The items of a YAML list, or a lone expression. The shape of each value says whether it is one
/// element or a list of them, so `pions: [A, B]` and `pions: Essais` both give rows.
pub type List = Vec<Expression>;

#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub form: Form,
    pub words: Words,
}

/// What a title or a legend says in place of some of a view's expressions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Vec<(String, String)>);

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Array {
        array: Expression,
        pointers: List,
        names: Names,
        bars: bool,
    },
    Matrix(MatrixSpec),
    Graph(GraphSpec),
    Queue {
        array: Expression,
        names: Names,
    },
    Stack {
        array: Expression,
        names: Names,
    },
    Pegs {
        rows: List,
        pointers: List,
        scores: List,
    },
    Towers {
        towers: List,
    },
    Matches {
        count: Expression,
    },
    /// A text, or an array with a text for each line.
    Drawing {
        lines: Expression,
    },
    Histogram {
        counts: Expression,
        names: Names,
    },
    /// `routine` is a name, and is never evaluated.
    Calls {
        routine: Rc<Source>,
    },
    /// With no variable named, all of them. They are never evaluated.
    Memory {
        variables: List,
    },
    Tree(TreeSpec),
    Chain {
        heads: List,
        fields: Fields,
    },
    Dictionary {
        dictionary: Expression,
        current: Option<Expression>,
    },
    Plot(PlotSpec),
    Pattern(PatternSpec),
}

/// The names of the fields of a node; those not given are guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields {
    pub value: Option<String>,
    pub links: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeSpec {
    pub root: Expression,
    pub fields: Fields,
    pub current: Option<Expression>,
    pub marked: List,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlotSpec {
    pub rows: Expression,
    /// The field, key or index of the abscissa, the ordinate and the class.
    pub columns: [Option<String>; 3],
    pub target: Option<Expression>,
    pub current: Option<Expression>,
    pub marked: List,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PatternSpec {
    pub pattern: Expression,
    pub text: Expression,
    /// The index in the text of the pattern's first letter.
    pub position: Expression,
    pub current: Option<Expression>,
    pub found: List,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatrixSpec {
    pub matrix: Expression,
    pub names: Names,
    pub totals: List,
    pub row: Option<Expression>,
    pub column: Option<Expression>,
    /// The only rows to show, each after `sign`, under the arrays `above`.
    pub rows: Option<Expression>,
    pub above: List,
    pub sign: String,
    /// Variables that hold indices, besides `row` and `column`.
    pub vertices: List,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphSpec {
    pub matrix: Expression,
    pub names: Names,
    pub labels: Option<Expression>,
    pub current: Option<Expression>,
    pub neighbour: Option<Expression>,
    pub marked: List,
    /// The edges to highlight, as `[x, y]` pairs.
    pub edges: List,
    pub levels: Option<Expression>,
    /// `[x, y]` for each vertex; y grows upwards.
    pub positions: List,
    /// Variables that hold vertices, besides `current` and `neighbour`.
    pub vertices: List,
}

/// What to show in place of an index or a vertex number.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Names {
    #[default]
    Numbers,
    /// A, B, C… from the first index.
    Letters,
    /// An array of names.
    Array(Expression),
    /// Names listed in the lesson itself, from the first index.
    Written(Vec<String>),
}

impl From<Form> for Spec {
    fn from(form: Form) -> Self {
        let words = Words::default();
        Self { form, words }
    }
}

impl Words {
    pub fn of(&self, expression: &Expression) -> Option<&str> {
        let mut pairs = self.0.iter();
        let found = pairs.find(|(written, _)| Self::is_about(written, expression));
        found.map(|(_, words)| words.as_str())
    }

    pub fn is_about(written: &str, expression: &Expression) -> bool {
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        bare(written) == bare(expression.text())
    }
}

impl GraphSpec {
    pub fn of(matrix: Expression) -> Self {
        Self {
            matrix,
            names: Names::Numbers,
            labels: None,
            current: None,
            neighbour: None,
            marked: Vec::new(),
            edges: Vec::new(),
            levels: None,
            positions: Vec::new(),
            vertices: Vec::new(),
        }
    }
}

impl Form {
    /// The names that the view gives to vertices, and the expressions whose values are vertices.
    pub fn vertices(&self) -> Option<(&Names, Vec<&Expression>)> {
        let (names, [first, second], others) = match self {
            Self::Matrix(spec) => (&spec.names, [&spec.row, &spec.column], &spec.vertices),
            Self::Graph(spec) => (
                &spec.names,
                [&spec.current, &spec.neighbour],
                &spec.vertices,
            ),
            _ => return None,
        };
        let all = first.iter().chain(second).chain(others);
        (*names != Names::Numbers).then(|| (names, all.collect()))
    }

    /// Every expression that the view names, what it draws first.
    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Array {
                array,
                pointers,
                names,
                ..
            } => [array]
                .into_iter()
                .chain(pointers)
                .chain(names.expression())
                .collect(),
            Self::Matrix(spec) => [&spec.matrix]
                .into_iter()
                .chain(spec.names.expression())
                .chain(&spec.totals)
                .chain(&spec.row)
                .chain(&spec.column)
                .chain(&spec.rows)
                .chain(&spec.above)
                .chain(&spec.vertices)
                .collect(),
            Self::Graph(spec) => [&spec.matrix]
                .into_iter()
                .chain(spec.names.expression())
                .chain(&spec.labels)
                .chain(&spec.current)
                .chain(&spec.marked)
                .chain(&spec.edges)
                .chain(&spec.levels)
                .chain(&spec.positions)
                .chain(&spec.neighbour)
                .chain(&spec.vertices)
                .collect(),
            Self::Queue { array, names }
            | Self::Stack { array, names }
            | Self::Histogram {
                counts: array,
                names,
            } => [array].into_iter().chain(names.expression()).collect(),
            Self::Pegs {
                rows,
                pointers,
                scores,
            } => rows.iter().chain(pointers).chain(scores).collect(),
            Self::Towers { towers } => towers.iter().collect(),
            Self::Matches { count } => vec![count],
            Self::Drawing { lines } => vec![lines],
            Self::Calls { .. } => Vec::new(),
            Self::Memory { variables: list } | Self::Chain { heads: list, .. } => {
                list.iter().collect()
            }
            Self::Tree(spec) => [&spec.root]
                .into_iter()
                .chain(&spec.current)
                .chain(&spec.marked)
                .collect(),
            Self::Dictionary {
                dictionary,
                current,
            } => [dictionary].into_iter().chain(current).collect(),
            Self::Plot(spec) => [&spec.rows]
                .into_iter()
                .chain(&spec.target)
                .chain(&spec.current)
                .chain(&spec.marked)
                .collect(),
            Self::Pattern(spec) => [&spec.pattern, &spec.text, &spec.position]
                .into_iter()
                .chain(&spec.current)
                .chain(&spec.found)
                .collect(),
        }
    }
}

impl Names {
    fn expression(&self) -> Option<&Expression> {
        match self {
            Self::Array(expression) => Some(expression),
            _ => None,
        }
    }
}
