//! Declarations, which build a value only for a variable that has none.

use super::{Fact, Walk};
use crate::pseudocode::syntax::tree::{Dimension, ExprKind, Name, Statement, Type};
use crate::pseudocode::to_python::analysis::presence::Declaration;
use crate::pseudocode::to_python::analysis::shape::Builder;
use crate::pseudocode::to_python::analysis::{Shape, Var, address};

impl<'a> Walk<'_, 'a> {
    /// For a statement whose meaning depends on whether its variable has a value.
    pub(super) fn inspect(&mut self, statement: &Statement, variable: Var) {
        let has_value = self.has_value(variable);
        let has_none = !self.may_have_value(variable) && self.loops.is_empty();
        if has_value || has_none {
            self.found
                .presence
                .certainties
                .insert(address(statement), has_value);
            if !has_value {
                return;
            }
        }
        self.probe(variable);
    }

    fn build(
        &mut self,
        statement: &Statement,
        build: impl FnOnce(&mut Builder<'_, 'a>) -> Shape<'a>,
    ) -> Shape<'a> {
        let (body, work) = (self.body, self.work);
        let mut is_known = |dimension: &Dimension| {
            let mut is_known = true;
            for bound in dimension.bounds() {
                bound.walk(&mut |expr| {
                    if let ExprKind::Variable(name) = &expr.kind {
                        is_known &= self
                            .variable(name)
                            .is_some_and(|variable| self.may_have_value(variable));
                    }
                });
            }
            dimension
                .bounds()
                .into_iter()
                .filter(|_| is_known)
                .for_each(|bound| self.expression(bound));
            is_known
        };
        let mut builder = Builder::new(body, &mut is_known);
        let shape = if work.spend(1) {
            build(&mut builder)
        } else {
            Shape::Nothing
        };
        work.spend(10 * builder.parts());
        if builder.is_too_large() {
            let title = "ce type a trop de champs pour être traduit en Python";
            self.found.too_large = Some(body.source.error(statement.span, title));
        }
        shape
    }

    pub(super) fn declare(&mut self, statement: &Statement, name: &Name, declared: &'a Type) {
        let Some(variable) = self
            .variable(name)
            .filter(|variable| !self.has_value(*variable))
        else {
            return;
        };
        let shape = self.build(statement, |builder| builder.shape(declared));
        if !matches!(shape, Shape::Nothing) {
            let is_guarded = self.may_have_value(variable) || !self.loops.is_empty();
            self.found.presence.declarations.insert(
                address(statement),
                (variable, Declaration { shape, is_guarded }),
            );
            self.facts.add(Fact::Declared(variable));
            self.found.touched.insert(variable);
        }
    }

    pub(super) fn resize(
        &mut self,
        statement: &Statement,
        name: &Name,
        dimensions: &'a [Dimension],
    ) {
        let Some(variable) = self.variable(name) else {
            return;
        };
        let mut element = self.body.variable_type(&name.key);
        for _ in dimensions {
            element = match self.body.meaning(element) {
                Type::Array(_, inner) => inner,
                _ => &Type::Any,
            };
        }
        let shape = self.build(statement, |builder| {
            let element = builder.shape(element);
            dimensions
                .iter()
                .rev()
                .fold(element, |inner, dimension| builder.array(dimension, inner))
        });
        self.inspect(statement, variable);
        self.assign(variable);
        self.found.needed.insert(variable);
        self.found.presence.declarations.insert(
            address(statement),
            (
                variable,
                Declaration {
                    shape,
                    is_guarded: false,
                },
            ),
        );
    }
}
