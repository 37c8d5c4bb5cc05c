//! Declared arrays and records, and what a declared type does to a value.

use super::{Typed, Writer};
use crate::pseudocode::compile::is_quotient;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{
    Dimension, Expr, ExprKind, Name, Operator, Statement, StatementKind, Type, TypeDefinition,
};
use crate::pseudocode::to_python::analysis::kind::{BLANK, FLOAT, INFINITE};
use crate::pseudocode::to_python::analysis::usage::{BOUNDED, SHIFTING};
use crate::pseudocode::to_python::analysis::{
    Container, Demand, Shape, Ty, address, integer_literal,
};
use crate::pseudocode::to_python::code::{Level, Py};
use crate::pseudocode::to_python::names::Role;

impl Writer<'_, '_> {
    pub(super) fn record_class(&mut self, definition: &TypeDefinition) {
        let Type::Record(fields) = &definition.meaning else {
            return;
        };
        let fields: Vec<String> = fields
            .iter()
            .map(|(name, _)| self.names.field(name))
            .collect();
        let (name, base) = (
            self.names.of(Role::Type, &definition.name, None),
            self.constant("SimpleNamespace"),
        );
        self.gap(2);
        self.place = definition.name.span;
        self.line(format!("class {name}({base}):"));
        self.indented(|writer| {
            let parameters: String = fields
                .iter()
                .map(|field| format!(", {field}=None"))
                .collect();
            writer.extra(format!("def __init__(self{parameters}):"));
            writer.indented(|writer| {
                fields
                    .iter()
                    .for_each(|field| writer.extra(format!("self.{field} = {field}")))
            });
        });
        self.gap(2);
    }

    pub(super) fn declare(&mut self, statement: &Statement, name: &Name) {
        let presence = &self.analysis.presence;
        let Some((_, declaration)) = presence.declarations.get(&address(statement)) else {
            return;
        };
        let is_resized = matches!(statement.kind, StatementKind::Resize { .. });
        let (variable, mut value) = (
            self.assigned(name),
            self.shape(&declaration.shape, is_resized),
        );
        if is_resized && presence.certainties.get(&address(statement)) != Some(&false) {
            self.wanted.extend(["taille", "modèle"]);
            value = self.apply("redimensionne", &[variable.clone(), value]);
        }
        if declaration.is_guarded {
            self.line(format!("if {variable} is None:"));
            self.indented(|writer| writer.line(format!("{variable} = {value}")));
        } else {
            self.line(format!("{variable} = {value}"));
        }
    }

    fn shape(&mut self, shape: &Shape, is_resized: bool) -> Py {
        match shape {
            Shape::Nothing => Py::atom("None"),
            Shape::Zero => Py::integer(0),
            Shape::EmptyText => Py::string(""),
            Shape::Record(name, fields) => {
                let mut given = Vec::new();
                for (field, shape) in fields
                    .iter()
                    .filter(|(_, shape)| name.is_none() || !matches!(shape, Shape::Nothing))
                {
                    given.push(Py::atom(format!(
                        "{}={}",
                        self.names.field(field),
                        self.shape(shape, false)
                    )));
                }
                match name {
                    Some(name) => Py::call(&self.names.of(Role::Type, name, None), &given),
                    None => self.apply("SimpleNamespace", &given),
                }
            }
            Shape::Array(dimension, element) => {
                let ty = Ty {
                    array: self.analysis.types.of_shape(shape),
                    ..Ty::default()
                };
                let element =
                    (!matches!(**element, Shape::Nothing)).then(|| self.shape(element, is_resized));
                self.declared_array(ty, dimension, element, is_resized)
            }
        }
    }

    fn declared_array(
        &mut self,
        ty: Ty,
        dimension: &Dimension,
        element: Option<Py>,
        is_resized: bool,
    ) -> Py {
        let usual = Py::integer(self.first_index().into());
        let (first, size) = match dimension {
            Dimension::Unsized => (usual, None),
            Dimension::Length(size) => (usual, Some(self.integer(size))),
            Dimension::LastIndex(last) => (Py::integer(0), Some(self.integer(last).plus(1))),
            Dimension::Range(low, high) => {
                let (first, last) = (self.integer(low), self.integer(high));
                let size = integer_literal(low).map_or_else(
                    || last.infix(Level::Sum, "-", &first).plus(1),
                    |low| last.plus(1 - i128::from(low)),
                );
                (first, Some(size))
            }
        };
        let has_spare_cell = matches!(dimension, Dimension::Length(_));
        match (self.container(ty), size, element) {
            (Some(Container::List(_)), None, _) => Py::list(&[]),
            (Some(Container::List(_)), Some(size), element) => {
                let size = size.plus(has_spare_cell.into());
                match element {
                    Some(element) => Py::atom(format!("[{element} for _ in range({size})]")),
                    None => Py::atom("[None]").infix(Level::Product, "*", &size),
                }
            }
            (Some(Container::Map), _, Some(element)) => self.map_of(&element),
            (Some(Container::Map), ..) if self.analysis.types.items(ty).is_compound() => {
                self.empty_array(ty)
            }
            (Some(Container::Map), ..) => Py::atom("{}"),
            (_, size, element) => {
                self.wanted.extend(
                    size.iter()
                        .map(|_| "taille")
                        .chain(element.iter().map(|_| "modèle")),
                );
                let more = [
                    size.map(|size| format!("taille={size}")),
                    element.map(|element| format!("modele={element}")),
                    (has_spare_cell && is_resized).then(|| "zero_ou_un=True".to_owned()),
                ];
                if has_spare_cell && is_resized {
                    self.wanted.extend(["redimensionne", "taille", "modèle"]);
                }
                self.table(
                    ty,
                    Some(Py::list(&[])),
                    first,
                    more.into_iter().flatten().map(Py::atom).collect(),
                )
            }
        }
    }

    /// A value where a declared type awaits it; `is_kept` when it must be nobody else's.
    pub(super) fn demanded(&mut self, expr: &Expr, demand: Demand, is_kept: bool) -> Py {
        let ty = self.ty(expr);
        match (demand, &expr.kind) {
            (Demand::Integer, _) if is_quotient(expr) => return self.quotient(expr),
            (
                Demand::Array(Some(first), _),
                ExprKind::Array(_) | ExprKind::Builtin(Builtin::NewArray | Builtin::NewMatrix, ..),
            ) => {
                return self.new_array(expr, Some(first));
            }
            (Demand::Array(Some(_), _), _)
                if self.is_ever(ty, BOUNDED) && self.is_ever(ty, SHIFTING) =>
            {
                return self.refuse(
                    expr.span,
                    "changer le premier indice d'un tableau en l'affectant",
                    "recopier ses cases une à une",
                );
            }
            _ => {}
        }
        let py = if is_kept {
            self.stored(expr)
        } else {
            self.expr(expr)
        };
        self.converted(Typed { py, ty }, demand)
    }

    /// A quotient that a declared integer rounds down.
    fn quotient(&mut self, expr: &Expr) -> Py {
        if let ExprKind::Binary(Operator::Divide, left, right) = &expr.kind
            && self.ty(left).is_integer()
            && self.ty(right).is_integer()
        {
            return self
                .expr(left)
                .infix(Level::Product, "//", &self.expr(right));
        }
        let value = self.expr(expr);
        self.apply(
            if self.ty(expr).may_be(INFINITE) {
                "partie_entiere"
            } else {
                "floor"
            },
            &[value],
        )
    }

    pub(super) fn converted(&mut self, value: Typed, demand: Demand) -> Py {
        let is_blank = value.ty.may_be(BLANK);
        match demand {
            Demand::Integer if value.ty.may_be(INFINITE) => {
                self.apply("partie_entiere", &[value.py])
            }
            Demand::Integer
                if value.ty.may_be(FLOAT) || (is_blank && self.analysis.storage.has_blanks) =>
            {
                Py::call("int", &[value.py])
            }
            Demand::Real if is_blank && self.analysis.storage.has_blanks => {
                value.py.infix(Level::Sum, "+", &Py::integer(0))
            }
            Demand::Text if is_blank => self.text(value),
            Demand::Boolean if is_blank => Py::call("bool", &[value.py]),
            _ => value.py,
        }
    }
}
