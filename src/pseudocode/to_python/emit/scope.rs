//! The frame of the program: its parts, their routines, and what each scope must start with.

use super::Writer;
use super::comments::Comments;
use crate::pseudocode::syntax::each_statement;
use crate::pseudocode::syntax::tree::{Expr, Routine, StatementKind};
use crate::pseudocode::to_python::analysis::{Body, Fill, Passing, Var};
use crate::pseudocode::to_python::code::{Py, commas, comment};
use crate::pseudocode::to_python::names::Role;
use crate::pseudocode::to_python::{Line, Part};

impl<'w, 'a> Writer<'w, 'a> {
    pub(super) fn whole(&mut self) {
        let mut is_muted = false;
        for bodies in self
            .analysis
            .model
            .bodies
            .chunk_by(|left, right| left.part == right.part)
        {
            let Some((main, routines)) = bodies.split_last() else {
                continue;
            };
            let part = &self.parts[main.part];
            self.body = main;
            self.opening(part);
            for body in routines {
                body.routine
                    .into_iter()
                    .for_each(|routine| self.routine(body, routine));
            }
            self.body = main;
            self.comments.enter(None);
            self.redirect(part, &mut is_muted);
            let variables = &self.analysis.model.variables;
            let start = variables.partition_point(|variable| variable.part < main.part);
            let globals = (start..variables.len()).take_while(|at| {
                variables[*at].part == main.part && variables[*at].owner.is_none()
            });
            globals.for_each(|variable| self.start(variable));
            self.statements(main.block);
            if !part.given.routines_only {
                self.comments_before(usize::MAX);
            }
        }
        while self.lines.pop_if(|last| last.text.is_empty()).is_some() {}
    }

    /// The heading, the comments that open the text, and the record types.
    fn opening(&mut self, part: &'w Part) {
        let (source, tree) = (part.program.source(), part.program.tree());
        if let Some(heading) = &part.given.heading {
            self.gap(2);
            self.extra(comment(heading));
        }
        self.comments = Comments::of(source, tree);
        self.comments.enter(None);
        let headers = tree.routines.iter().map(|routine| routine.header);
        let starts = headers
            .chain(tree.body.first().map(|first| first.span))
            .chain(tree.types.iter().map(|first| first.name.span));
        self.comments_before(starts.map(|span| source.line_of(span)).min().unwrap_or(0));
        self.comments.pause();
        tree.types
            .iter()
            .for_each(|definition| self.record_class(definition));
    }

    /// A lesson's cell may be silent, and may have its own entries.
    fn redirect(&mut self, part: &Part, is_muted: &mut bool) {
        let mut may_print = self.body.usage.called.iter().next().is_some();
        each_statement(self.body.block, &mut |statement| {
            may_print |= matches!(
                statement.kind,
                StatementKind::Write { .. } | StatementKind::Return(_)
            );
        });
        if part.given.is_silent && may_print && !std::mem::replace(is_muted, true) {
            self.wanted.extend(["io", "sys"]);
            self.extra(
                "sys.stdout = io.StringIO()  # ces cellules ne font que préparer la dernière",
            );
        } else if !part.given.is_silent && std::mem::take(is_muted) {
            self.extra("sys.stdout = sys.__stdout__");
        }
        let follows_entries = || {
            self.parts[..self.body.part]
                .iter()
                .rev()
                .find(|earlier| !earlier.given.routines_only)
                .is_some_and(|earlier| earlier.given.inputs.is_some())
        };
        if let Some(inputs) = &part.given.inputs {
            self.wanted.extend(["io", "sys"]);
            let typed: String = inputs.iter().map(|line| format!("{line}\n")).collect();
            self.extra(format!(
                "sys.stdin = io.StringIO({})  # les entrées de la leçon",
                Py::string(&typed)
            ));
        } else if !part.given.routines_only && follows_entries() {
            self.extra("sys.stdin = sys.__stdin__");
        }
    }

    /// Creates a variable that may be used before anything is stored in it.
    fn start(&mut self, variable: Var) {
        let (analysis, name) = (self.analysis, self.spelling(variable));
        let is_boxed = analysis.effects.boxed.contains(&variable);
        let value = match analysis.presence.open.get(&variable) {
            Some(Fill::Array) => self.empty_array(analysis.types.of_variable(variable)),
            Some(Fill::Record) => self.apply("SimpleNamespace", &[]),
            None if is_boxed || analysis.presence.probed.contains(&variable) => Py::atom("None"),
            None => return,
        };
        let value = if is_boxed {
            self.apply("Reference", &[Py::list(&[value])])
        } else {
            value
        };
        self.extra(format!("{name} = {value}"));
    }

    fn routine(&mut self, body: &'w Body<'a>, routine: &Routine) {
        self.body = body;
        self.globals.clear();
        self.gap(2);
        self.comments.enter(Some(routine.header));
        self.reach(routine.header);
        let parameters: Vec<Py> = body
            .parameters
            .iter()
            .map(|parameter| Py::atom(self.spelling(*parameter)))
            .collect();
        let name = self.names.of(Role::Routine, &routine.name, None);
        self.line(format!("def {name}({}):", commas(&parameters)));
        let start = self.lines.len();
        self.indented(|writer| {
            for (position, (parameter, name)) in body.parameters.iter().zip(&parameters).enumerate()
            {
                if writer.analysis.effects.boxed.contains(parameter)
                    && !body.is_by_reference(position)
                {
                    let boxed = writer.apply("Reference", &[Py::list(std::slice::from_ref(name))]);
                    writer.extra(format!("{name} = {boxed}"));
                }
            }
            body.locals.iter().for_each(|local| writer.start(*local));
            writer.statements(body.block);
            writer.comments_before(body.source.line_of(routine.end) + 1);
            let has_left = body
                .block
                .last()
                .is_some_and(|last| matches!(last.kind, StatementKind::Return(_)));
            if let Some(value) = writer.results().filter(|_| !has_left) {
                writer.place = routine.end;
                writer.line(format!("return {value}"));
            }
        });
        let globals: Vec<Py> = self
            .globals
            .clone()
            .into_iter()
            .map(|global| Py::atom(self.spelling(global)))
            .collect();
        if !globals.is_empty() {
            self.lines.insert(
                start,
                Line {
                    text: format!("    global {}", commas(&globals)),
                    ..Line::default()
                },
            );
        }
        self.gap(2);
    }

    /// What a routine returns when `renvoyer` names nothing.
    fn results(&mut self) -> Option<Py> {
        let (body, analysis) = (self.body, self.analysis);
        let mut results = Vec::new();
        for name in &body.routine?.results {
            let variable = self.resolve(name)?;
            let (value, is_own) = (
                self.variable(variable),
                body.position_of(variable).is_none(),
            );
            results.push(if is_own {
                value
            } else {
                self.copied(value, analysis.types.of_variable(variable))
            });
        }
        if results.len() > 1 {
            return Some(self.bounded(Py::list(&results), analysis.types.of_result(body)));
        }
        for (position, parameter) in body.parameters.iter().enumerate() {
            if analysis.effects.passing(body, position) == Passing::Returned {
                results.push(self.variable(*parameter));
            }
        }
        (!results.is_empty()).then(|| Py::atom(commas(&results)))
    }

    pub(super) fn leave(&mut self, value: Option<&Expr>) {
        if self.body.routine.is_none() {
            return self.halt(value);
        }
        let value = match value {
            Some(value) => {
                let variable = self.analysis.model.root(self.body, value);
                let is_own = variable.is_some_and(|variable| {
                    self.analysis.model.variables[variable].owner.is_some()
                        && self.body.position_of(variable).is_none()
                }) && value
                    .root()
                    .is_some_and(|name| !self.body.usage.counters.contains(&name.key));
                Some(self.demanded(value, self.body.result_demand(), !is_own))
            }
            None => self.results(),
        };
        self.line(value.map_or("return".to_owned(), |value| format!("return {value}")));
    }

    /// `renvoyer` in a main program.
    fn halt(&mut self, value: Option<&Expr>) {
        if let Some(value) = value {
            self.write(std::slice::from_ref(value), true);
        }
        if self.indent == 0
            && self
                .body
                .block
                .last()
                .is_some_and(|last| last.span == self.place)
        {
            return;
        }
        if self.body.part + 1 < self.parts.len() {
            self.refuse(
                self.place,
                "quitter une cellule avant sa fin",
                "mettre ces lignes dans une fonction",
            );
        }
        self.wanted.insert("sys");
        self.line("sys.exit()");
    }
}
