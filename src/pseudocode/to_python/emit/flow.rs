//! Choices and loops.

use super::{Typed, Writer};
use crate::pseudocode::syntax::tree::{
    Branch, Case, Comparison, Expr, ExprKind, Name, Pattern, Statement, StatementKind,
};
use crate::pseudocode::syntax::{each_expr, each_statement};
use crate::pseudocode::to_python::analysis::kind::{
    BLANK, BOOLEAN, FLOAT, INFINITE, INTEGER, NEGATIVE, STRING,
};
use crate::pseudocode::to_python::analysis::usage::{CHANGED, CHANGED_WITHIN};
use crate::pseudocode::to_python::analysis::{Container, Family, Ty, integer_literal};
use crate::pseudocode::to_python::code::{Level, Py, commas};
use crate::source::Span;

/// CPython's limits.
const MOST_LOOPS: usize = 20;
const MOST_BRANCHES: usize = 500;

impl Writer<'_, '_> {
    pub(super) fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.lines.len();
        self.indent += 1;
        write(self);
        if self.lines[start..]
            .iter()
            .all(|line| line.text.is_empty() || line.text.trim_start().starts_with('#'))
        {
            self.extra("pass");
        }
        self.indent -= 1;
    }

    fn block(&mut self, header: String, block: &[Statement]) {
        self.line(header);
        self.indented(|writer| writer.statements(block));
    }

    fn branch(&mut self, position: usize, test: &Py, block: &[Statement]) {
        if position > MOST_BRANCHES {
            self.refuse(
                self.place,
                "un choix à plus de 500 branches",
                "ranger ces cas dans un tableau",
            );
        }
        self.block(
            format!("{} {test}:", if position == 0 { "if" } else { "elif" }),
            block,
        );
    }

    fn otherwise(&mut self, block: &[Statement]) {
        if !block.is_empty() {
            self.extra("else:");
            self.indented(|writer| writer.statements(block));
        }
    }

    pub(super) fn choice<'s>(
        &mut self,
        mut branches: &'s [Branch],
        mut otherwise: &'s [Statement],
    ) {
        let mut position = 0;
        loop {
            for branch in branches {
                self.reach(branch.header);
                let test = self.test(&branch.condition);
                self.branch(position, &test, &branch.body);
                position += 1;
            }
            let [
                Statement {
                    kind:
                        StatementKind::If {
                            branches: more,
                            otherwise: rest,
                        },
                    ..
                },
            ] = otherwise
            else {
                return self.otherwise(otherwise);
            };
            (branches, otherwise) = (more, rest);
        }
    }

    pub(super) fn switch(
        &mut self,
        subject: Option<&Expr>,
        cases: &[Case],
        otherwise: &[Statement],
    ) {
        let acts = cases
            .iter()
            .flat_map(|case| &case.patterns)
            .any(|pattern| match pattern {
                Pattern::Value(value) | Pattern::Compare(_, value) => self.acts(value),
                Pattern::Range(low, high) => self.acts(low) || self.acts(high),
            });
        let subject = match subject {
            Some(subject) if matches!(subject.kind, ExprKind::Variable(_)) && !acts => {
                self.typed(subject)
            }
            Some(subject) => {
                let (name, value) = (self.names.spare("choix", 0), self.stored(subject));
                self.line(format!("{name} = {value}"));
                Typed {
                    py: Py::atom(name),
                    ty: self.ty(subject),
                }
            }
            None => Typed {
                py: Py::atom("True"),
                ty: Ty::of(BOOLEAN),
            },
        };
        for (position, case) in cases.iter().enumerate() {
            self.reach(case.header);
            let test = self.case(&subject, &case.patterns);
            self.branch(position, &test, &case.body);
        }
        if cases.is_empty() {
            self.statements(otherwise)
        } else {
            self.otherwise(otherwise)
        }
    }

    fn case<'p>(&mut self, subject: &Typed, patterns: &'p [Pattern]) -> Py {
        let literal = |pattern: &'p Pattern| match pattern {
            Pattern::Value(value)
                if matches!(value.kind, ExprKind::Literal(_))
                    && !self.ty(value).may_be(BOOLEAN) =>
            {
                Some(value)
            }
            _ => None,
        };
        let literals: Option<Vec<&Expr>> = patterns.iter().map(literal).collect();
        if let Some(literals) =
            literals.filter(|literals| literals.len() > 1 && !subject.ty.may_be(BOOLEAN))
        {
            let values: Vec<Py> = literals.into_iter().map(|value| self.expr(value)).collect();
            return subject.py.infix(
                Level::Comparison,
                "in",
                &Py::atom(format!("({})", commas(&values))),
            );
        }
        let tests: Vec<String> = patterns
            .iter()
            .map(|pattern| self.pattern(subject, pattern).text)
            .collect();
        Py::new(
            Level::Or,
            if tests.is_empty() {
                "False".to_owned()
            } else {
                tests.join(" or ")
            },
        )
    }

    fn pattern(&mut self, subject: &Typed, pattern: &Pattern) -> Py {
        let (comparison, value) = match pattern {
            Pattern::Range(low, high) => {
                let [low, high] = [low, high].map(|bound| self.expr(bound).within(Level::Sum));
                return Py::new(
                    Level::Comparison,
                    format!("{low} <= {} <= {high}", subject.py),
                );
            }
            Pattern::Compare(comparison, value) => (*comparison, value),
            Pattern::Value(value)
                if matches!(value.kind, ExprKind::Literal(_))
                    || !self.ty(value).may_be(BOOLEAN) =>
            {
                (Comparison::Equal, value)
            }
            Pattern::Value(value)
                if self.ty(value).is_only(BOOLEAN) || subject.py.text == "True" =>
            {
                return self.test(value);
            }
            Pattern::Value(value) => {
                return self.refuse(
                    value.span,
                    "un cas qui peut être une condition ou une valeur",
                    "écrire une comparaison",
                );
            }
        };
        let value = self.typed(value);
        self.comparison(subject, comparison, &value)
    }

    fn looping(&mut self, header: String, write: impl FnOnce(&mut Self)) {
        self.loops += 1;
        if self.loops > MOST_LOOPS {
            self.refuse(
                self.place,
                "une imbrication de plus de 20 boucles",
                "en mettre une partie dans une fonction",
            );
        }
        self.line(header);
        self.indented(write);
        self.loops -= 1;
    }

    pub(super) fn while_loop(&mut self, condition: &Expr, body: &[Statement]) {
        let test = self.test(condition);
        self.looping(format!("while {test}:"), |writer| writer.statements(body));
    }

    pub(super) fn repeat_loop(
        &mut self,
        body: &[Statement],
        footer: Span,
        condition: &Expr,
        until: bool,
    ) {
        self.looping("while True:".to_owned(), |writer| {
            writer.statements(body);
            writer.reach(footer);
            let test = writer.test(condition);
            writer.line(format!("if {}:", if until { test } else { test.not() }));
            writer.indented(|writer| writer.line("break"));
        });
    }

    pub(super) fn times_loop(&mut self, count: &Expr, body: &[Statement]) {
        let count = self.typed(count);
        let rounds = match count.ty.may_be(INFINITE) {
            true => self.apply("intervalle", &[Py::integer(1), count.py]),
            false => Py::call("range", &[self.rounded(count, "floor")]),
        };
        self.looping(format!("for _ in {rounds}:"), |writer| {
            writer.statements(body)
        });
    }

    fn rounded(&mut self, bound: Typed, function: &'static str) -> Py {
        if bound.ty.may_be(FLOAT) {
            self.apply(function, &[bound.py])
        } else {
            bound.py
        }
    }

    pub(super) fn for_loop(
        &mut self,
        counter: &Name,
        [from, to]: [&Expr; 2],
        step: Option<&Expr>,
        body: &[Statement],
    ) {
        let literal_step = step.map_or(Some(1), integer_literal);
        let (from, to, step) = (
            self.typed(from),
            self.typed(to),
            step.map(|step| self.typed(step)),
        );
        let goes_up = literal_step.map(|step| step > 0).or(step
            .as_ref()
            .filter(|step| step.ty.is_integer() && !step.ty.may_be(NEGATIVE))
            .map(|_| true));
        let step = step.filter(|_| literal_step != Some(1)).map(|step| step.py);
        let values =
            match goes_up.filter(|_| from.ty.is_only(INTEGER | BLANK) && !to.ty.may_be(INFINITE)) {
                Some(up) => {
                    let end = self
                        .rounded(to, if up { "floor" } else { "ceil" })
                        .plus(if up { 1 } else { -1 });
                    let start = Some(from.py).filter(|start| start.text != "0" || step.is_some());
                    Py::call(
                        "range",
                        &start
                            .into_iter()
                            .chain([end])
                            .chain(step)
                            .collect::<Vec<_>>(),
                    )
                }
                None => self.apply(
                    "intervalle",
                    &[from.py, to.py].into_iter().chain(step).collect::<Vec<_>>(),
                ),
            };
        let counter = self.assigned(counter);
        self.looping(format!("for {counter} in {values}:"), |writer| {
            writer.statements(body)
        });
    }

    /// The loop goes through the array as it was, and its variable holds a copy of each item.
    pub(super) fn each_loop(&mut self, variable: &Name, collection: &Expr, body: &[Statement]) {
        let Typed { py: mut items, ty } = self.typed(collection);
        if ty.record.is_some() {
            self.refuse(
                collection.span,
                "parcourir un enregistrement",
                "nommer ses champs un par un",
            );
        }
        if let Some(family) = ty.array {
            let facts = self.analysis.types.facts(family);
            let is_fresh = matches!(collection.kind, ExprKind::Call(..));
            let outlives = self
                .resolve(variable)
                .is_some_and(|variable| self.analysis.presence.outliving.contains(&variable));
            let inner: Vec<Family> = facts.items.families().collect();
            if facts.is(CHANGED_WITHIN)
                && !is_fresh
                && (outlives || inner.iter().any(|row| self.may_change(body, *row)))
            {
                items = self.apply("deepcopy", &[items]);
            } else if facts.is(CHANGED)
                && collection.root().is_some()
                && self.container(ty) != Some(Container::Table)
                && self.may_change(body, family)
            {
                items = if ty.may_be(STRING | BLANK) {
                    Py::call("list", &[items])
                } else {
                    items.method("copy", &[])
                };
            }
        }
        let variable = self.assigned(variable);
        self.looping(format!("for {variable} in {items}:"), |writer| {
            writer.statements(body)
        });
    }

    /// Whether a block may write into an array of this family, or into its rows.
    fn may_change(&self, block: &[Statement], family: Family) -> bool {
        let analysis = self.analysis;
        let is_within = |mut place: &Expr| loop {
            if self
                .ty(place)
                .families()
                .any(|other| analysis.types.same_family(other, family))
            {
                return true;
            }
            let (ExprKind::Index(base, _) | ExprKind::Field(base, _)) = &place.kind else {
                return false;
            };
            place = base;
        };
        let has_rows = analysis.types.facts(family).is(CHANGED_WITHIN);
        let mut changes = false;
        each_statement(block, &mut |statement| {
            for target in statement.targets() {
                changes |= matches!(&target.kind, ExprKind::Index(base, _) | ExprKind::Field(base, _) if has_rows || is_within(base));
            }
        });
        each_expr(block, &mut |expr| {
            changes |= match &expr.kind {
                ExprKind::Builtin(builtin, _, arguments) => {
                    builtin.changes_array()
                        && (has_rows || arguments.first().is_some_and(is_within))
                }
                ExprKind::Call(name, arguments) => analysis
                    .model
                    .callees(name, arguments.len())
                    .any(|callee| analysis.effects.writes_anything(callee)),
                _ => false,
            };
        });
        changes
    }
}
