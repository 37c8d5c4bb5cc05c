//! What each statement stores, and where.

use super::{Pass, Site};
use crate::pseudocode::syntax::tree::{
    Dialect, Dimension, Expr, Name, Pattern, Statement, StatementKind, Type,
};
use crate::pseudocode::to_python::analysis::kind::*;
use crate::pseudocode::to_python::analysis::usage::*;
use crate::pseudocode::to_python::analysis::{
    Demand, Shape, Ty, address, integer_literal, operation,
};

impl Pass<'_, '_> {
    pub(super) fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        match &statement.kind {
            Assign { targets, values } => self.assignment(targets, values),
            Update {
                target,
                operator,
                amount,
            } => {
                let ty = self.binary(address(statement), *operator, target, amount);
                self.types.updates.insert(address(statement), ty);
                self.store_converted(target, ty);
            }
            Fill { target, values } => self.assignment_to_one(target, values),
            Swap(left, right) => {
                let (first, second) = (self.value(left), self.value(right));
                self.store_converted(left, second);
                self.store_converted(right, first);
            }
            Write { values, .. } => values.iter().for_each(|value| self.print(value)),
            Read { targets, .. } => targets.iter().for_each(|target| self.read(target)),
            Open { path, file } => {
                path.iter().for_each(|path| self.visit(path));
                self.assign(file, Ty::of(TEXT));
            }
            Switch { subject, cases, .. } => self.switch(
                subject.as_ref(),
                cases.iter().flat_map(|case| &case.patterns),
            ),
            For {
                counter,
                from,
                to,
                step,
                ..
            } => self.count(counter, from, to, step.as_ref()),
            ForEach {
                variable,
                collection,
                ..
            } => {
                let item = self.scan(collection);
                self.assign(variable, item);
            }
            Return(Some(value)) if self.body.routine.is_none() => self.print(value),
            Return(Some(value)) => {
                let ty = self.demanded(value, self.body.result_demand());
                self.give_back(ty);
            }
            Declare {
                name,
                value: Some(value),
                ..
            } => {
                let ty = self.demanded(value, self.body.demand(self.body.variable_type(&name.key)));
                self.assign(name, ty);
            }
            Declare { .. } | Resize { .. } => self.declare(statement),
            _ => statement
                .exprs()
                .into_iter()
                .for_each(|expr| self.visit(expr)),
        }
    }

    fn assignment(&mut self, targets: &[Expr], values: &[Expr]) {
        if let ([_, _, ..], [whole]) = (targets, values) {
            let item = self.scan(whole);
            return targets
                .iter()
                .for_each(|target| self.store_converted(target, item));
        }
        for (target, value) in targets.iter().zip(values) {
            self.assignment_to_one(target, std::slice::from_ref(value));
        }
    }

    fn assignment_to_one(&mut self, target: &Expr, values: &[Expr]) {
        for value in values {
            let ty = self.demanded(value, self.body.demand(self.body.target_type(target)));
            self.store(target, ty);
        }
    }

    fn print(&mut self, value: &Expr) {
        let ty = self.value(value);
        self.mark(ty, PRINTED);
    }

    fn read(&mut self, target: &Expr) {
        let declared = self.body.target_type(target);
        let ty = match self.body.demand(declared) {
            _ if self.body.dialect == Dialect::AlgoBox => {
                Ty::of(if matches!(declared, Type::Text) {
                    TEXT
                } else {
                    SIGNED
                })
            }
            Demand::Array(_, element) => match self.body.demand(element) {
                Demand::Text => Ty::of(TEXT),
                demand => self.list(
                    Site::Value(address(target)),
                    &[operation::entry(demand)],
                    None,
                ),
            },
            demand => operation::entry(demand),
        };
        self.store(target, ty);
    }

    fn switch<'e>(&mut self, subject: Option<&Expr>, patterns: impl Iterator<Item = &'e Pattern>) {
        let subject = subject.map_or(Ty::of(BOOLEAN), |subject| self.value(subject));
        for pattern in patterns {
            let values = match pattern {
                Pattern::Value(value) | Pattern::Compare(_, value) => vec![value],
                Pattern::Range(low, high) => vec![low, high],
            };
            for value in values {
                let ty = self.value(value);
                self.compare(subject, ty);
            }
        }
    }

    fn count(&mut self, counter: &Name, from: &Expr, to: &Expr, step: Option<&Expr>) {
        let (from, to) = (self.value(from), self.value(to));
        let step = step.map_or(Ty::of(INTEGER), |step| self.value(step));
        let descent = if step.may_be(NEGATIVE) {
            to.kinds & NEGATIVE
        } else {
            0
        };
        let kinds =
            INTEGER | ((from.kinds | step.kinds) & REAL) | (from.kinds & NEGATIVE) | descent;
        self.assign(
            counter,
            Ty {
                growth: from.growth,
                ..Ty::of(kinds)
            },
        );
    }

    fn declare(&mut self, statement: &Statement) {
        if let Some((variable, declaration)) = self.presence.declarations.get(&address(statement)) {
            let is_resized = matches!(statement.kind, StatementKind::Resize { .. });
            let ty = self.shape(
                &declaration.shape,
                if is_resized { SHIFTING | CHANGED } else { 0 },
            );
            self.widen(*variable, ty);
        }
    }

    fn shape(&mut self, shape: &Shape, usage: u16) -> Ty {
        let (site, usual) = (Site::Shape(address(shape)), self.body.first_index.value());
        self.work.spend(1);
        match shape {
            Shape::Nothing => Ty::default(),
            Shape::Zero => Ty::of(INTEGER),
            Shape::EmptyText => Ty::of(TEXT),
            Shape::Array(dimension, element) => {
                dimension
                    .bounds()
                    .into_iter()
                    .for_each(|bound| self.visit(bound));
                let (size, first) = match dimension {
                    Dimension::Unsized => (UNSIZED, usual),
                    Dimension::Length(_) => (SIZED | EITHER_END, 0),
                    Dimension::LastIndex(_) => (SIZED, 0),
                    Dimension::Range(low, _) => {
                        integer_literal(low).map_or((SIZED | SHIFTING, 0), |low| (SIZED, low))
                    }
                };
                let loose = if matches!(**element, Shape::Nothing) {
                    LOOSE
                } else {
                    0
                };
                let (array, item) = (
                    self.types.array(site, size | loose | usage, first),
                    self.shape(element, usage),
                );
                self.store_item(array, item);
                array
            }
            Shape::Record(_, fields) => {
                let family = self.types.site(site);
                for (name, field) in fields {
                    let ty = self.shape(field, 0);
                    self.types.families.store_field(family, &name.key, ty);
                }
                self.types.record(site)
            }
        }
    }
}
