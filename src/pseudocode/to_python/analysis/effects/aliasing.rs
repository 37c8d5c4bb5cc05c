//! The calls in which a routine can reach one variable under two names.

use super::{Call, Effects, Passing, indices, is_steady};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Operator, StatementKind};
use crate::pseudocode::to_python::analysis::{
    Body, Inference, Model, Var, Work, integer_literal, path_depth,
};
use crate::source::Diagnostic;

impl Effects {
    /// Boxes the callee's parameters if this call needs it; true if that is news.
    pub(super) fn decide(&mut self, model: &Model, call: &Call, work: &Work) -> bool {
        let callees: Vec<&Body> = model.callees(call.name, call.arguments.len()).collect();
        let (caller, before) = (
            &model.bodies[call.caller],
            self.boxed.len() + self.boxing.len(),
        );
        let ways = |callee: &Body| {
            (0..call.arguments.len())
                .map(|position| self.passing(callee, position))
                .collect::<Vec<_>>()
        };
        let disagree = callees
            .windows(2)
            .any(|pair| ways(pair[0]) != ways(pair[1]));
        let needs_box = |callee: &&Body| {
            self.boxing.contains(&callee.number) || self.needs_box(model, call, callee, work)
        };
        if !disagree && !callees.iter().any(needs_box) {
            return false;
        }
        for callee in callees {
            self.boxing.insert(callee.number);
            for (position, argument) in call.arguments.iter().enumerate() {
                if callee.is_by_reference(position) {
                    self.boxed.insert(callee.parameters[position]);
                    let is_local =
                        |variable: &Var| path_depth(argument) == 0 && !model.is_global(*variable);
                    self.boxed
                        .extend(model.root(caller, argument).filter(is_local));
                }
            }
        }
        // A parameter by reference that is handed on in a box must have come in one.
        let is_boxed = |(position, variable)| {
            caller.is_by_reference(position) && self.boxed.contains(variable)
        };
        if caller.parameters.iter().enumerate().any(is_boxed) {
            self.boxing.insert(caller.number);
            let lent = caller
                .parameters
                .iter()
                .enumerate()
                .filter(|(position, _)| caller.is_by_reference(*position));
            self.boxed.extend(lent.map(|(_, variable)| variable));
        }
        self.boxed.len() + self.boxing.len() > before
    }

    /// Whether copying the values in, and out again, could be told from passing the variables.
    fn needs_box(&self, model: &Model, call: &Call, callee: &Body, work: &Work) -> bool {
        let (caller, summary) = (&model.bodies[call.caller], &self.summaries[callee.number]);
        let is_rebound = |position| self.passing(callee, position) == Passing::Returned;
        let root = |position: usize| model.root(caller, &call.arguments[position]);
        let positions = || 0..call.arguments.len();
        let written = |position: usize| summary.writes.get(&callee.parameters[position]);
        let is_changed = |variable: Var| {
            summary.writes.contains_key(&variable)
                || positions()
                    .any(|other| written(other).is_some() && root(other) == Some(variable))
        };
        positions()
            .filter(|position| callee.is_by_reference(*position))
            .any(|position| {
                let (argument, rebound) = (&call.arguments[position], is_rebound(position));
                if rebound && (callee.has_result || !call.is_statement) {
                    return true;
                }
                let Some(variable) = root(position) else {
                    return false;
                };
                let depth = path_depth(argument);
                let is_shared = summary.mentions.contains(&variable)
                    && (rebound
                        || summary
                            .writes
                            .get(&variable)
                            .is_some_and(|written| *written <= depth));
                let is_lent = caller
                    .position_of(variable)
                    .is_some_and(|at| self.passing(caller, at) == Passing::Boxed);
                let overlaps = |other| {
                    other != position
                        && root(other) == Some(variable)
                        && (callee.is_by_reference(other)
                            || path_depth(&call.arguments[other]) < depth)
                        && (rebound
                            || is_rebound(other)
                            || written(other).is_some()
                                && path_depth(&call.arguments[other]) < depth)
                        && !are_apart(argument, &call.arguments[other])
                        && !(path_depth(&call.arguments[other]) == depth
                            && only_moves(callee, work))
                };
                let moves = rebound
                    && indices(argument).any(|index| {
                        !is_steady(index, &|name| {
                            model.resolve(caller, &name.key).is_some_and(is_changed)
                        })
                    });
                is_shared
                    || is_lent
                    || moves
                    || positions().any(overlaps)
                    || call.arguments.iter().any(|other| self.acts(model, other))
            })
    }

    /// In pseudocode, a parameter follows the caller's variable when that one gets another array.
    pub(super) fn check_shared_arrays(
        &self,
        model: &Model,
        types: &Inference,
        call: &Call,
    ) -> Result<(), Diagnostic> {
        let caller = &model.bodies[call.caller];
        let refuse = |argument: &Expr, title: &str| {
            let error = caller.source.error(
                argument.span,
                format!("{title} : Python ne peut pas faire de même"),
            );
            Err(error.hint("copier d'abord cette valeur dans une autre variable"))
        };
        let callees: Vec<&Body> = model.callees(call.name, call.arguments.len()).collect();
        for (position, argument) in call.arguments.iter().enumerate() {
            if callees
                .windows(2)
                .any(|pair| self.passing(pair[0], position) != self.passing(pair[1], position))
            {
                return refuse(
                    argument,
                    "ce paramètre change de mode d'une définition à l'autre",
                );
            }
            let Some(variable) = model.root(caller, argument) else {
                continue;
            };
            for callee in &callees {
                let (depth, is_boxed) = (
                    path_depth(argument),
                    self.passing(callee, position) == Passing::Boxed,
                );
                let others = call.arguments.iter().zip(&callee.parameters).enumerate();
                let through = others.filter(|(other, (given, _))| {
                    *other != position
                        && model.root(caller, given) == Some(variable)
                        && !are_apart(argument, given)
                });
                let through = through.filter_map(|(_, (given, parameter))| {
                    Some(path_depth(given) + self.written_depth(callee, *parameter)?)
                });
                let direct = self
                    .written_depth(callee, variable)
                    .filter(|_| model.is_global(variable));
                let Some(written) = through.chain(direct).min() else {
                    continue;
                };
                let is_followed =
                    !callee.is_by_reference(position) && types.of_expr(argument).array.is_some();
                if (is_boxed && written < depth) || (is_followed && written <= depth) {
                    return refuse(
                        argument,
                        "ce tableau est remplacé pendant l'appel qui le reçoit",
                    );
                }
            }
        }
        Ok(())
    }
}

/// Whether two targets under one variable are surely different cells, like `T[j]` and `T[j + 1]`.
fn are_apart(left: &Expr, right: &Expr) -> bool {
    let offset = |index: &'_ Expr| match &index.kind {
        ExprKind::Variable(name) => Some((Some(name.key.clone()), 0)),
        ExprKind::Binary(sign @ (Operator::Add | Operator::Subtract), base, amount) => {
            let (ExprKind::Variable(name), amount) = (&base.kind, integer_literal(amount)?) else {
                return None;
            };
            Some((
                Some(name.key.clone()),
                if *sign == Operator::Add {
                    amount
                } else {
                    amount.checked_neg()?
                },
            ))
        }
        _ => Some((None, integer_literal(index)?)),
    };
    path_depth(left) == path_depth(right)
        && match (&left.kind, &right.kind) {
            (ExprKind::Field(_, a), ExprKind::Field(_, b)) => a.key != b.key,
            (ExprKind::Index(_, a), ExprKind::Index(_, b)) => offset(a)
                .zip(offset(b))
                .is_some_and(|(a, b)| a.0 == b.0 && a.1 != b.1),
            _ => false,
        }
}

/// A procedure that only moves its two values about, as a swap does, leaves a single one unchanged.
fn only_moves(callee: &Body, work: &Work) -> bool {
    let is_variable = |expr: &&Expr| matches!(expr.kind, ExprKind::Variable(_));
    let locals = callee.parameters.len() + callee.locals.len();
    work.spend(callee.block.len())
        && callee.parameters.len() == 2
        && callee.is_by_reference(0)
        && callee.is_by_reference(1)
        && callee.usage.mentioned.iter().count() == locals
        && callee.block.iter().all(|statement| {
            matches!(
                statement.kind,
                StatementKind::Assign { .. }
                    | StatementKind::Swap(..)
                    | StatementKind::Declare { .. }
            ) && statement.exprs().iter().all(is_variable)
        })
}
