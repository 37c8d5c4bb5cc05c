//! Which variables may be used before they have a value: Python has to create those first.

mod walk;

use std::collections::{HashMap, HashSet};

use super::{Model, Shape, Var, Work};
use crate::pseudocode::syntax::each_expr;
use crate::pseudocode::syntax::tree::ExprKind;
use crate::source::{Diagnostic, Key};
use walk::Facts;

/// What a variable without a value turns out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Array,
    Record,
}

pub struct Declaration<'a> {
    pub shape: Shape<'a>,
    /// The variable may already have a value, which must be kept.
    pub is_guarded: bool,
}

#[derive(Default)]
pub struct Presence<'a> {
    /// The open arrays, and the records that are never declared.
    pub open: HashMap<Var, Fill>,
    /// Handed to a routine, or looked at, when they may have no value: they start as `None`.
    pub probed: HashSet<Var>,
    /// The variables of a `pour chaque` that are used outside it.
    pub outliving: HashSet<Var>,
    /// By statement; only those whose value may be used.
    pub declarations: HashMap<usize, (Var, Declaration<'a>)>,
    /// Each `ouvrir f` and `Redim` whose variable has a value (true), or has none (false).
    pub certainties: HashMap<usize, bool>,
}

/// About the globals and the parameters passed by reference.
#[derive(Clone, Default)]
struct Summary {
    needs: HashSet<Var>,
    gives: HashSet<Var>,
}

#[derive(Default)]
struct Findings<'a> {
    presence: Presence<'a>,
    unset: HashSet<Var>,
    /// Used with only their declaration to give them a value.
    needed: HashSet<Var>,
    /// Perhaps given a value, earlier in the text.
    touched: HashSet<Var>,
    too_large: Option<Diagnostic>,
}

impl<'a> Presence<'a> {
    pub(super) fn of(model: &Model<'a>, work: &Work) -> Result<Self, Diagnostic> {
        let mut summaries = vec![Summary::default(); model.bodies.len()];
        loop {
            let (found, changed) = pass(model, &mut summaries, work);
            work.check()?;
            if !changed {
                return found.conclude(model);
            }
        }
    }
}

/// What a routine gives only grows, and what it needs is found afresh when that happens.
fn pass<'a>(model: &Model<'a>, summaries: &mut [Summary], work: &Work) -> (Findings<'a>, bool) {
    let (mut found, mut main) = (Findings::default(), Facts::default());
    let (mut gives_more, mut needs_more) = (false, false);
    for body in &model.bodies {
        let mut own = Facts::default();
        let facts = if body.routine.is_some() {
            &mut own
        } else {
            &mut main
        };
        let summary = walk::summarise(model, body, summaries, work, &mut found, facts);
        let known = &mut summaries[body.number];
        let before = (known.gives.len(), known.needs.len());
        known.gives.extend(summary.gives);
        known.needs.extend(summary.needs);
        gives_more |= known.gives.len() > before.0;
        needs_more |= known.needs.len() > before.1;
    }
    if gives_more {
        summaries
            .iter_mut()
            .for_each(|summary| summary.needs.clear());
    }
    (found, gives_more || needs_more)
}

impl<'a> Findings<'a> {
    fn conclude(mut self, model: &Model) -> Result<Presence<'a>, Diagnostic> {
        if let Some(error) = self.too_large {
            return Err(error);
        }
        let fills = fills(model);
        let assigned: HashSet<Var> = (model.bodies.iter())
            .flat_map(|body| {
                body.usage
                    .assigned
                    .keys()
                    .chain(&body.usage.counters)
                    .filter_map(|key| model.resolve(body, key))
            })
            .collect();
        let filled_names: HashSet<&Key> = model
            .bodies
            .iter()
            .flat_map(|body| &body.usage.filled)
            .collect();
        for variable in self.unset.iter().copied() {
            let named_so = filled_names.contains(&model.variables[variable].name.key)
                && !assigned.contains(&variable);
            let fill = fills
                .get(&variable)
                .copied()
                .or(named_so.then_some(Fill::Array));
            self.presence.open.extend(fill.map(|fill| (variable, fill)));
        }
        let Presence {
            declarations,
            probed,
            open,
            ..
        } = &mut self.presence;
        declarations.retain(|_, (variable, _)| {
            self.needed.contains(variable)
                || self.unset.contains(variable)
                || probed.contains(variable)
        });
        for (variable, _) in declarations
            .values()
            .filter(|(_, declaration)| declaration.is_guarded)
        {
            open.remove(variable);
            probed.insert(*variable);
        }
        Ok(self.presence)
    }
}

/// The variables filled by index or by field, here or in a routine that they are handed to.
fn fills(model: &Model) -> HashMap<Var, Fill> {
    let (mut pending, mut fielded) = (Vec::new(), HashSet::new());
    let mut lenders: HashMap<Var, Vec<Var>> = HashMap::new();
    for body in &model.bodies {
        pending.extend(
            body.usage
                .filled
                .iter()
                .filter_map(|key| model.resolve(body, key)),
        );
        each_expr(body.block, &mut |expr| match &expr.kind {
            ExprKind::Field(base, _) if matches!(base.kind, ExprKind::Variable(_)) => {
                fielded.extend(model.root(body, base))
            }
            ExprKind::Call(name, arguments) => {
                for callee in model.callees(name, arguments.len()) {
                    for (position, (argument, parameter)) in
                        arguments.iter().zip(&callee.parameters).enumerate()
                    {
                        let is_whole = matches!(argument.kind, ExprKind::Variable(_));
                        pending.extend(
                            model
                                .root(body, argument)
                                .filter(|_| !is_whole && callee.is_by_reference(position)),
                        );
                        lenders
                            .entry(*parameter)
                            .or_default()
                            .extend(model.root(body, argument).filter(|_| is_whole));
                    }
                }
            }
            _ => {}
        });
    }
    pending.sort_unstable();
    let fill = |variable| {
        (
            variable,
            if fielded.contains(&variable) {
                Fill::Record
            } else {
                Fill::Array
            },
        )
    };
    let mut pending: Vec<_> = pending.into_iter().map(fill).collect();
    let mut fills = HashMap::new();
    while let Some((variable, fill)) = pending.pop() {
        if let std::collections::hash_map::Entry::Vacant(entry) = fills.entry(variable) {
            entry.insert(fill);
            pending.extend(
                lenders
                    .get(&variable)
                    .into_iter()
                    .flatten()
                    .map(|lender| (*lender, fill)),
            );
        }
    }
    fills
}
