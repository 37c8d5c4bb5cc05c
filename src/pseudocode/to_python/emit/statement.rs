//! Statements, and the assignments in particular.

use super::{Typed, Writer};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name, Operator, Statement, StatementKind};
use crate::pseudocode::to_python::analysis::{address, indices, is_steady};
use crate::pseudocode::to_python::code::{Level, Py, commas};

impl Writer<'_, '_> {
    pub(super) fn statements(&mut self, block: &[Statement]) {
        for statement in block {
            self.reach(statement.span);
            self.prepare_writes(statement);
            self.statement(statement);
            self.kept.clear();
        }
    }

    fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        match &statement.kind {
            Assign { targets, values } => self.assignment(targets, values),
            Update {
                target,
                operator,
                amount,
            } => self.update(statement, target, *operator, amount),
            Fill { target, values } => self.fill(target, values),
            Swap(left, right) => self.swap(left, right),
            Call(call) => self.call_statement(call),
            Write { values, ends_line } => self.write(values, *ends_line),
            Read { targets, file } => self.read(targets, file.as_ref()),
            Open { path, file } => self.open(statement, path.as_ref(), file),
            Close(file) => {
                let closing = self.named(file).method("fermer", &[]);
                self.line(closing);
            }
            If {
                branches,
                otherwise,
            } => self.choice(branches, otherwise),
            Switch {
                subject,
                cases,
                otherwise,
            } => self.switch(subject.as_ref(), cases, otherwise),
            While { condition, body } => self.while_loop(condition, body),
            Repeat {
                body,
                footer,
                condition,
                until,
            } => self.repeat_loop(body, *footer, condition, *until),
            For {
                counter,
                from,
                to,
                step,
                body,
            } => self.for_loop(counter, [from, to], step.as_ref(), body),
            ForEach {
                variable,
                collection,
                body,
            } => self.each_loop(variable, collection, body),
            Times { count, body } => self.times_loop(count, body),
            Break => self.line("break"),
            Return(value) => self.leave(value.as_ref()),
            Declare {
                name,
                value: Some(value),
                ..
            } => {
                let value = self.demanded(
                    value,
                    self.body.demand(self.body.variable_type(&name.key)),
                    true,
                );
                let name = self.assigned(name);
                self.line(format!("{name} = {value}"));
            }
            Declare { name, .. } | Resize { name, .. } => self.declare(statement, name),
        }
    }

    fn value_for(&mut self, target: &Expr, value: &Expr) -> Py {
        self.demanded(value, self.body.demand(self.body.target_type(target)), true)
    }

    fn converted_for(&mut self, target: &Expr, value: Typed) -> Py {
        self.converted(value, self.body.demand(self.body.target_type(target)))
    }

    fn assignment(&mut self, targets: &[Expr], values: &[Expr]) {
        let ([_, _, ..], [whole]) = (targets, values) else {
            let values: Vec<Py> = targets
                .iter()
                .zip(values)
                .map(|(target, value)| self.value_for(target, value))
                .collect();
            return self.store_all(&targets.iter().collect::<Vec<_>>(), &values);
        };
        let (value, ty) = (
            self.stored(whole),
            self.analysis.types.items(self.ty(whole)),
        );
        if self.ty(whole).record.is_some() {
            self.refuse(
                whole.span,
                "répartir un enregistrement",
                "nommer ses champs un par un",
            );
        }
        let spare: Vec<Py> = (0..targets.len())
            .map(|rank| Py::atom(self.names.spare("valeur", rank)))
            .collect();
        let converted: Vec<Py> = targets
            .iter()
            .zip(&spare)
            .map(|(target, py)| self.converted_for(target, Typed { py: py.clone(), ty }))
            .collect();
        let targets: Vec<&Expr> = targets.iter().collect();
        if converted == spare {
            return self.unpack(&targets, &value);
        }
        self.line(format!("{} = {value}", commas(&spare)));
        self.store_all(&targets, &converted);
    }

    pub(super) fn store_all(&mut self, targets: &[&Expr], values: &[Py]) {
        match (targets, values) {
            ([target], [value]) => self.store(target, value),
            _ => self.unpack(targets, &Py::atom(commas(values))),
        }
    }

    /// Stores the items of a Python sequence.
    pub(super) fn unpack(&mut self, targets: &[&Expr], values: &Py) {
        if !targets.iter().any(|target| self.is_letter(target)) {
            let places: Vec<Py> = targets.iter().map(|target| self.target(target)).collect();
            return self.line(format!("{} = {values}", commas(&places)));
        }
        let spare: Vec<Py> = (0..targets.len())
            .map(|rank| Py::atom(self.names.spare("valeur", rank)))
            .collect();
        self.line(format!("{} = {values}", commas(&spare)));
        targets
            .iter()
            .zip(&spare)
            .for_each(|(target, value)| self.store(target, value));
    }

    pub(super) fn store(&mut self, target: &Expr, value: &Py) {
        if let (ExprKind::Index(text, index), true) = (&target.kind, self.is_letter(target)) {
            self.keep_indices(text, &|_| false);
            let position = self.position(index, self.first_index());
            let arguments = [self.expr(text), position, value.clone()];
            let replaced = self.apply("remplace", &arguments);
            return self.store(text, &replaced);
        }
        let place = self.target(target);
        self.line(format!("{place} = {value}"));
    }

    /// Works out first the indices that could give another value the second time.
    fn keep_indices(&mut self, target: &Expr, is_changed: &dyn Fn(&Name) -> bool) {
        let mut unsteady: Vec<&Expr> = indices(target)
            .filter(|index| !is_steady(index, is_changed))
            .collect();
        unsteady.retain(|index| !self.kept.contains_key(&address(*index)));
        unsteady
            .into_iter()
            .rev()
            .for_each(|index| self.keep(index, "indice"));
    }

    fn keep(&mut self, expr: &Expr, wished: &str) {
        let (name, value) = (self.names.spare(wished, self.kept.len()), self.expr(expr));
        self.line(format!("{name} = {value}"));
        self.kept.insert(address(expr), Py::atom(name));
    }

    fn update(&mut self, statement: &Statement, target: &Expr, operator: Operator, amount: &Expr) {
        let acts = self.acts(amount);
        self.keep_indices(target, &|_| acts);
        let (old, amount) = (self.operand(target, acts), self.typed(amount));
        let ty = self.analysis.types.of_update(statement);
        let py = self.binary(operator, &old, &amount, ty);
        let new = self.converted_for(target, Typed { py, ty });
        let is_infix = |sign: &&str| {
            new == old.py.infix(
                if matches!(*sign, "+" | "-") {
                    Level::Sum
                } else {
                    Level::Product
                },
                sign,
                &amount.py,
            )
        };
        match ["+", "-", "*", "/", "//", "%"].into_iter().find(is_infix) {
            // On a list, `+=` would also change the caller's.
            Some(sign) if !ty.is_compound() && !self.is_letter(target) => {
                let place = self.target(target);
                self.line(format!("{place} {sign}= {}", amount.py));
            }
            _ => self.store(target, &new),
        }
    }

    fn fill(&mut self, target: &Expr, values: &[Expr]) {
        let values: Vec<Py> = values.iter().map(|value| self.stored(value)).collect();
        self.fill_from(target, &Py::list(&values));
    }

    /// Stores `values` in the target and the terms after it.
    pub(super) fn fill_from(&mut self, target: &Expr, values: &Py) {
        let ExprKind::Index(list, first) = &target.kind else {
            return;
        };
        let (rank, value) = (self.names.spare("rang", 0), self.names.spare("valeur", 0));
        let first = self.position(first, 0);
        self.line(format!(
            "for {rank}, {value} in enumerate({values}, {first}):"
        ));
        self.indented(|writer| {
            let list = writer.expr(list);
            writer.line(format!("{} = {value}", list.subscript(&rank)));
        });
    }

    fn swap(&mut self, left: &Expr, right: &Expr) {
        let acts = self.acts(left) || self.acts(right);
        let is_swapped = |name: &Name| {
            acts || [left, right]
                .iter()
                .any(|side| side.root().is_some_and(|root| root.key == name.key))
        };
        self.keep_indices(left, &is_swapped);
        self.keep_indices(right, &is_swapped);
        let values = [(left, right), (right, left)].map(|(target, source)| {
            // An array that moves needs no copy, unless it is the caller's or the model of a row.
            let is_shared = self
                .analysis
                .model
                .root(self.body, source)
                .is_some_and(|root| self.body.position_of(root).is_some());
            let is_whole = matches!(source.kind, ExprKind::Variable(_));
            let py = if (is_shared && is_whole) || self.may_be_unwritten(source) {
                self.stored(source)
            } else {
                self.expr(source)
            };
            self.converted_for(
                target,
                Typed {
                    py,
                    ty: self.ty(source),
                },
            )
        });
        self.store_all(&[left, right], &values);
    }
}
