//! What each routine changes outside itself, and so how Python must pass its arguments.

mod aliasing;

use std::collections::{HashMap, HashSet};

use super::kind::{BLANK, STRING};
use super::{Body, Inference, Model, Var, Work, address, path_depth};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name, StatementKind};
use crate::pseudocode::syntax::{Builtin, each_expr, each_statement};
use crate::source::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// As Python does.
    Plain,
    /// The procedure returns the parameter's new value, and the caller stores it.
    Returned,
    /// In a `Reference`, for when the variable must change at once.
    Boxed,
}

#[derive(Clone, Default)]
struct Summary {
    mentions: HashSet<Var>,
    /// The globals and parameters written, with the fewest indices that it takes: 0 as a whole.
    writes: HashMap<Var, usize>,
    /// It prints, reads, or writes something that its caller can see.
    acts: bool,
}

struct Call<'a> {
    caller: usize,
    name: &'a Name,
    arguments: &'a [Expr],
    is_statement: bool,
}

pub struct Effects {
    summaries: Vec<Summary>,
    /// The bodies whose parameters by reference are boxed.
    boxing: HashSet<usize>,
    /// The variables that are held in a `Reference`.
    pub boxed: HashSet<Var>,
}

impl Effects {
    pub(super) fn of(model: &Model, types: &Inference, work: &Work) -> Result<Self, Diagnostic> {
        let summaries = model
            .bodies
            .iter()
            .map(|body| own_summary(model, types, body))
            .collect();
        let mut effects = Self {
            summaries,
            boxing: HashSet::new(),
            boxed: HashSet::new(),
        };
        let calls: Vec<Call> = model.bodies.iter().flat_map(calls_in).collect();
        let mut order: Vec<&Call> = calls.iter().collect();
        while (order.iter())
            .filter(|call| work.spend(1) && effects.inherit(model, call, work))
            .count()
            > 0
        {
            order.reverse();
        }
        while calls
            .iter()
            .filter(|call| {
                work.spend(call.arguments.len().pow(2)) && effects.decide(model, call, work)
            })
            .count()
            > 0
        {}
        work.check()?;
        for call in &calls {
            effects.check_shared_arrays(model, types, call)?;
        }
        Ok(effects)
    }

    pub fn passing(&self, callee: &Body, position: usize) -> Passing {
        match self.written_depth(callee, callee.parameters[position]) {
            _ if !callee.is_by_reference(position) => Passing::Plain,
            _ if self.boxing.contains(&callee.number) => Passing::Boxed,
            Some(0) => Passing::Returned,
            _ => Passing::Plain,
        }
    }

    pub fn written_depth(&self, body: &Body, variable: Var) -> Option<usize> {
        self.summaries[body.number].writes.get(&variable).copied()
    }

    pub fn writes_anything(&self, body: &Body) -> bool {
        !self.summaries[body.number].writes.is_empty()
    }

    /// Whether evaluating it changes something.
    pub fn acts(&self, model: &Model, expr: &Expr) -> bool {
        let mut acts = false;
        expr.walk(&mut |inner| {
            acts |= match &inner.kind {
                ExprKind::Call(name, arguments) => model
                    .callees(name, arguments.len())
                    .any(|callee| self.summaries[callee.number].acts),
                ExprKind::Builtin(builtin, ..) => builtin.changes_array(),
                _ => false,
            };
        });
        acts
    }

    /// Adds a callee's effects to its caller's; true if that is news.
    fn inherit(&mut self, model: &Model, call: &Call, work: &Work) -> bool {
        let (caller, mut changed) = (&model.bodies[call.caller], false);
        for callee in model
            .callees(call.name, call.arguments.len())
            .filter(|_| caller.routine.is_some())
        {
            let Summary {
                mentions,
                writes,
                acts,
            } = self.summaries[callee.number].clone();
            work.spend(mentions.len() + writes.len());
            let summary = &mut self.summaries[call.caller];
            changed |= acts && !std::mem::replace(&mut summary.acts, true);
            changed |= mentions
                .into_iter()
                .filter(|variable| summary.mentions.insert(*variable))
                .count()
                > 0;
            for (variable, depth) in writes {
                changed |= match callee
                    .position_of(variable)
                    .map(|position| &call.arguments[position])
                {
                    Some(argument) => summary.note_write(
                        model,
                        caller,
                        model.root(caller, argument),
                        path_depth(argument) + depth,
                    ),
                    None => summary.note_write(model, caller, Some(variable), depth),
                };
            }
        }
        changed
    }
}

impl Summary {
    fn note_write(
        &mut self,
        model: &Model,
        body: &Body,
        variable: Option<Var>,
        depth: usize,
    ) -> bool {
        let is_seen = |variable: &Var| match body.position_of(*variable) {
            Some(position) => depth > 0 || body.is_by_reference(position),
            None => model.is_global(*variable),
        };
        let Some(variable) = variable.filter(is_seen) else {
            return false;
        };
        let known = self.writes.entry(variable).or_insert(usize::MAX);
        self.acts = true;
        depth < std::mem::replace(known, depth.min(*known))
    }
}

fn own_summary(model: &Model, types: &Inference, body: &Body) -> Summary {
    use StatementKind::*;
    let mentioned = body
        .usage
        .mentioned
        .iter()
        .filter_map(|name| model.resolve(body, &name.key));
    let mut summary = Summary {
        mentions: mentioned
            .filter(|variable| model.is_global(*variable))
            .collect(),
        ..Summary::default()
    };
    // Python replaces a text to change a letter of it, and a blank to make an array of it.
    let inside = |base: &Expr| {
        let is_replaced = types.of_expr(base).may_be(STRING) && types.of_expr(base).array.is_none();
        let is_blank = model
            .root(body, base)
            .is_some_and(|root| types.of_variable(root).may_be(BLANK));
        if is_blank {
            0
        } else {
            path_depth(base) + usize::from(!is_replaced)
        }
    };
    each_statement(body.block, &mut |statement| {
        summary.acts |= matches!(
            statement.kind,
            Write { .. } | Read { .. } | Open { .. } | Close(_)
        );
        if let For { counter: name, .. }
        | ForEach { variable: name, .. }
        | Resize { name, .. }
        | Declare { name, .. }
        | Open { file: name, .. } = &statement.kind
        {
            summary.note_write(model, body, model.resolve(body, &name.key), 0);
        }
        for target in statement.targets() {
            let depth = match &target.kind {
                ExprKind::Index(base, _) | ExprKind::Field(base, _) => inside(base),
                _ => 0,
            };
            summary.note_write(model, body, model.root(body, target), depth);
        }
    });
    each_expr(body.block, &mut |expr| {
        if let ExprKind::Builtin(builtin, _, arguments) = &expr.kind
            && let Some(array) = arguments.first().filter(|_| builtin.changes_array())
        {
            summary.note_write(model, body, model.root(body, array), inside(array));
        }
    });
    summary
}

fn calls_in<'a>(body: &Body<'a>) -> Vec<Call<'a>> {
    let (mut calls, mut statements) = (Vec::new(), HashSet::new());
    each_statement(body.block, &mut |statement| {
        if let StatementKind::Call(call) = &statement.kind {
            statements.insert(address(call));
        }
    });
    each_expr(body.block, &mut |expr| {
        if let ExprKind::Call(name, arguments) = &expr.kind {
            calls.push(Call {
                caller: body.number,
                name,
                arguments,
                is_statement: statements.contains(&address(expr)),
            });
        }
    });
    calls
}

/// The indices of a target, from the last.
pub fn indices(target: &Expr) -> impl Iterator<Item = &Expr> {
    let steps = std::iter::successors(Some(target), |step| match &step.kind {
        ExprKind::Index(base, _) | ExprKind::Field(base, _) => Some(base),
        _ => None,
    });
    steps.filter_map(|step| {
        if let ExprKind::Index(_, index) = &step.kind {
            Some(&**index)
        } else {
            None
        }
    })
}

/// Whether it gives the same value again, when only these variables have changed.
pub fn is_steady(expr: &Expr, is_changed: &dyn Fn(&Name) -> bool) -> bool {
    let mut is_steady = true;
    expr.walk(&mut |inner| {
        is_steady &= match &inner.kind {
            ExprKind::Variable(name) => !is_changed(name),
            ExprKind::Call(..) | ExprKind::Builtin(Builtin::Random, ..) => false,
            ExprKind::Builtin(builtin, ..) => !builtin.changes_array(),
            _ => true,
        };
    });
    is_steady
}
