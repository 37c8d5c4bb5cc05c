//! Variables, cells and fields: reading them, and reaching them to write.

use super::Writer;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name, Statement, StatementKind};
use crate::pseudocode::to_python::analysis::kind::{BLANK, FLOAT, STRING, TEXT};
use crate::pseudocode::to_python::analysis::usage::{LOOSE, OPEN, SIZED, UNSIZED};
use crate::pseudocode::to_python::analysis::{Container, Var};
use crate::pseudocode::to_python::code::Py;
use crate::pseudocode::to_python::names::Role;

/// What a container is about to receive.
#[derive(Clone, Copy, PartialEq)]
pub enum Receiving {
    Cell,
    Field,
    Item,
}

impl Writer<'_, '_> {
    pub(super) fn variable(&mut self, variable: Var) -> Py {
        let name = Py::atom(self.spelling(variable));
        if self.analysis.effects.boxed.contains(&variable) {
            name.attribute("valeur")
        } else {
            name
        }
    }

    pub(super) fn named(&mut self, name: &Name) -> Py {
        match self.resolve(name) {
            Some(variable) => self.variable(variable),
            None => Py::atom(self.names.of(Role::Variable, name, None)),
        }
    }

    /// A variable on the left of `=`.
    pub(super) fn assigned(&mut self, name: &Name) -> Py {
        self.globals.extend(
            self.resolve(name)
                .filter(|variable| self.analysis.model.is_global(*variable)),
        );
        self.named(name)
    }

    /// A number where Python wants an `int`.
    pub(super) fn integer(&mut self, expr: &Expr) -> Py {
        let value = self.expr(expr);
        if self.ty(expr).may_be(FLOAT) {
            Py::call("int", &[value])
        } else {
            value
        }
    }

    /// An index, counted from 0 instead of `first`.
    pub(super) fn position(&mut self, index: &Expr, first: i64) -> Py {
        self.integer(index).plus(-i128::from(first))
    }

    /// What goes between Python's brackets.
    pub(super) fn key(&mut self, base: &Expr, index: &Expr) -> Py {
        let (ty, usual) = (self.ty(base), self.first_index());
        match self.container(ty) {
            Some(container) if ty.may_be(TEXT) && container != Container::List(usual) => self
                .refuse(
                    base.span,
                    "une variable qui est tantôt un texte, tantôt ce genre de tableau,",
                    "prendre deux variables",
                ),
            Some(Container::List(first)) => self.position(index, first),
            Some(_) => self.expr(index),
            None => self.position(index, usual),
        }
    }

    pub(super) fn is_letter(&self, target: &Expr) -> bool {
        matches!(&target.kind, ExprKind::Index(base, _) if self.ty(base).may_be(STRING) && self.ty(base).array.is_none())
    }

    /// Whether it is a cell that reading does not create.
    pub(super) fn may_be_unwritten(&self, cell: &Expr) -> bool {
        let ExprKind::Index(base, _) = &cell.kind else {
            return false;
        };
        let ty = self.ty(base);
        self.container(ty) == Some(Container::Table)
            && ty
                .array
                .is_some_and(|family| self.analysis.types.facts(family).is(OPEN | SIZED | UNSIZED))
    }

    /// The left of `=`; not for a letter of a text.
    pub(super) fn target(&mut self, target: &Expr) -> Py {
        match &target.kind {
            ExprKind::Variable(name) => self.assigned(name),
            ExprKind::Index(base, index) => {
                if self.ty(base).may_be(TEXT) {
                    self.refuse(
                        base.span,
                        "modifier ce qui est tantôt un texte, tantôt un tableau,",
                        "prendre deux variables",
                    );
                }
                self.receiver(base, Receiving::Cell)
                    .subscript(self.key(base, index))
            }
            ExprKind::Field(base, name) => self
                .receiver(base, Receiving::Field)
                .attribute(&self.names.field(name)),
            _ => self.expr(target),
        }
    }

    /// An array or a record about to be written, made first if it was never written itself.
    pub(super) fn receiver(&mut self, base: &Expr, receiving: Receiving) -> Py {
        let ty = self.ty(base);
        if !ty.is_compound() && !ty.may_be(STRING) && matches!(base.kind, ExprKind::Field(..)) {
            return self.refuse(
                base.span,
                "remplir un champ qui n'existe pas encore",
                "déclarer le type de cet enregistrement",
            );
        }
        match &base.kind {
            ExprKind::Index(parent, index) if self.may_be_unwritten(base) => {
                self.wanted.insert("case");
                let (table, key) = (
                    self.receiver(parent, Receiving::Cell),
                    self.key(parent, index),
                );
                let makes_rows = self
                    .ty(parent)
                    .array
                    .is_some_and(|family| self.analysis.types.facts(family).is(OPEN | LOOSE));
                let fresh = makes_rows
                    .then(|| self.fresh(base, receiving))
                    .filter(|fresh| fresh.text != "Tableau()");
                table.method(
                    "case",
                    &std::iter::once(key).chain(fresh).collect::<Vec<_>>(),
                )
            }
            ExprKind::Index(parent, index) => self
                .receiver(parent, Receiving::Cell)
                .subscript(self.key(parent, index)),
            ExprKind::Field(parent, name) => self
                .receiver(parent, Receiving::Field)
                .attribute(&self.names.field(name)),
            _ => self.expr(base),
        }
    }

    fn fresh(&mut self, base: &Expr, receiving: Receiving) -> Py {
        match receiving {
            Receiving::Field => self.apply("SimpleNamespace", &[]),
            Receiving::Cell => self.empty_array(self.ty(base)),
            Receiving::Item => self.bounded(Py::list(&[]), self.ty(base)),
        }
    }

    pub(super) fn prepare_writes(&mut self, statement: &Statement) {
        for target in statement.targets() {
            match &target.kind {
                ExprKind::Index(base, _) => self.prepare(base, Receiving::Cell),
                ExprKind::Field(base, _) => self.prepare(base, Receiving::Field),
                _ => {}
            }
        }
        if let StatementKind::Call(Expr {
            kind: ExprKind::Builtin(builtin, _, arguments),
            ..
        }) = &statement.kind
            && let Some(array) = arguments.first().filter(|_| builtin.changes_array())
        {
            self.prepare(array, Receiving::Item);
        }
    }

    /// A variable that holds a cell never written becomes what is written into.
    fn prepare(&mut self, mut base: &Expr, mut receiving: Receiving) {
        loop {
            (base, receiving) = match &base.kind {
                ExprKind::Index(parent, _) => (parent, Receiving::Cell),
                ExprKind::Field(parent, _) => (parent, Receiving::Field),
                ExprKind::Variable(name)
                    if self.ty(base).may_be(BLANK) && self.ty(base).is_compound() =>
                {
                    let (variable, fresh) = (self.assigned(name), self.fresh(base, receiving));
                    self.line(format!("if {variable} is VIDE:"));
                    return self.indented(|writer| writer.line(format!("{variable} = {fresh}")));
                }
                _ => return,
            };
        }
    }
}
