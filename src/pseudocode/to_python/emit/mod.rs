//! Writes the program itself, a statement at a time.

mod algobox;
mod array;
mod builtin;
mod call;
mod comments;
mod declaration;
mod expression;
mod flow;
mod input;
mod operator;
mod place;
mod print;
mod scope;
mod slice;
mod statement;

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::analysis::{Analysis, Body, Ty, Var};
use super::code::{Py, bracket_depth};
use super::helpers::Wanted;
use super::names::{Names, Role};
use super::{Line, Part};
use crate::pseudocode::syntax::tree::{Expr, Name};
use crate::source::{Diagnostic, Source, Span};
use comments::Comments;

/// CPython refuses 100 levels of indentation, and 200 of brackets.
const MOST_INDENTS: usize = 90;
const MOST_BRACKETS: usize = 90;
const MOST_REFUSALS: usize = 20;

/// The lines of the program, and what they need before them.
pub(super) fn program(
    parts: &[Part],
    analysis: &Analysis,
    helpers: &[&'static str],
) -> Result<(Vec<Line>, Wanted), Vec<Diagnostic>> {
    let Some(body) = analysis.model.bodies.first() else {
        return Ok(Default::default());
    };
    let mut writer = Writer {
        parts,
        analysis,
        body,
        names: Names::avoiding(helpers),
        wanted: Wanted::new(),
        lines: Vec::new(),
        comments: Comments::default(),
        indent: 0,
        loops: 0,
        place: Span::default(),
        globals: BTreeSet::new(),
        kept: HashMap::new(),
        refusals: Vec::new(),
    };
    writer.name_everything();
    writer.whole();
    if writer.refusals.is_empty() {
        Ok((writer.lines, writer.wanted))
    } else {
        Err(writer.refusals)
    }
}

struct Writer<'w, 'a> {
    parts: &'w [Part],
    analysis: &'w Analysis<'a>,
    body: &'w Body<'a>,
    names: Names,
    wanted: Wanted,
    lines: Vec<Line>,
    comments: Comments<'w>,
    indent: usize,
    loops: usize,
    /// The statement or header being translated.
    place: Span,
    /// Those that the current routine assigns.
    globals: BTreeSet<Var>,
    /// The expressions of this statement that were worked out beforehand, by address.
    kept: HashMap<usize, Py>,
    refusals: Vec<Diagnostic>,
}

/// An expression in Python, with its type.
#[derive(Clone)]
struct Typed {
    py: Py,
    ty: Ty,
}

impl Writer<'_, '_> {
    /// Routines and types come first, so that they keep their names against a variable's.
    fn name_everything(&mut self) {
        let model = &self.analysis.model;
        for routine in model.bodies.iter().filter_map(|body| body.routine) {
            self.names.of(Role::Routine, &routine.name, None);
        }
        for definition in self
            .parts
            .iter()
            .flat_map(|part| &part.program.tree().types)
        {
            self.names.of(Role::Type, &definition.name, None);
        }
        (0..model.variables.len()).for_each(|variable| drop(self.spelling(variable)));
    }

    fn spelling(&mut self, variable: Var) -> String {
        let variable = &self.analysis.model.variables[variable];
        self.names
            .of(Role::Variable, &variable.name, variable.owner)
    }

    fn resolve(&self, name: &Name) -> Option<Var> {
        self.analysis.model.resolve(self.body, &name.key)
    }

    fn ty(&self, expr: &Expr) -> Ty {
        self.analysis.types.of_expr(expr)
    }

    fn acts(&self, expr: &Expr) -> bool {
        self.analysis.effects.acts(&self.analysis.model, expr)
    }

    fn first_index(&self) -> i64 {
        self.body.first_index.value()
    }

    /// Calls a helper, an import or one of Python's built-ins.
    fn apply(&mut self, function: &'static str, arguments: &[Py]) -> Py {
        self.wanted.insert(function);
        Py::call(function, arguments)
    }

    fn constant(&mut self, name: &'static str) -> Py {
        self.wanted.insert(name);
        Py::atom(name)
    }

    fn refuse(&mut self, span: Span, what: &str, hint: &str) -> Py {
        let title = format!("{what} ne se traduit pas en Python");
        if self.refusals.len() < MOST_REFUSALS
            && self.refusals.last().is_none_or(|last| last.title != title)
        {
            self.refusals
                .push(self.body.source.error(span, title).hint(hint));
        }
        Py::atom("None")
    }

    /// A line that translates the current statement.
    fn line(&mut self, text: impl ToString) {
        let text = text.to_string();
        if self.indent > MOST_INDENTS || bracket_depth(&text) > MOST_BRACKETS {
            self.refuse(
                self.place,
                "une imbrication aussi profonde",
                "en mettre une partie dans une fonction ou une variable",
            );
        }
        let origin = (
            self.body.source.clone(),
            self.body.source.line_of(self.place),
        );
        let remark = self.remark_beside();
        self.push(&(text + &remark), Some(origin));
    }

    /// A line that translates nothing in particular.
    fn extra(&mut self, text: impl ToString) {
        self.push(&text.to_string(), None);
    }

    fn push(&mut self, text: &str, origin: Option<(Rc<Source>, usize)>) {
        let text = "    ".repeat(self.indent.min(MOST_INDENTS)) + text;
        self.lines.push(Line {
            text,
            origin,
            is_helper: false,
        });
    }

    /// Makes the text end with this many blank lines, unless it is empty or opens a block.
    fn gap(&mut self, count: usize) {
        let blanks = self
            .lines
            .iter()
            .rev()
            .take_while(|line| line.text.is_empty())
            .count();
        if self
            .lines
            .last()
            .is_some_and(|last| !last.text.ends_with(':'))
        {
            self.lines.extend((blanks..count).map(|_| Line::default()));
        }
    }
}
