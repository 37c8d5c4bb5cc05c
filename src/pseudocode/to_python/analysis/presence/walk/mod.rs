//! Follows one body in the order in which it runs, noting what surely has a value.

mod declaration;

use std::collections::HashSet;

use super::{Findings, Summary};
use crate::pseudocode::syntax::tree::{Block, Expr, ExprKind, Name, Statement, StatementKind};
use crate::pseudocode::to_python::analysis::{Body, Model, Var, Work};

/// What is sure at a point of a body.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Assigned(Var),
    Declared(Var),
}

/// A set that can go back to an earlier state.
#[derive(Default)]
pub(super) struct Facts {
    set: HashSet<Fact>,
    order: Vec<Fact>,
}

impl Facts {
    fn add(&mut self, fact: Fact) {
        if self.set.insert(fact) {
            self.order.push(fact);
        }
    }

    /// Forgets, and gives, what was learnt since the set had this size.
    fn rewind(&mut self, size: usize) -> HashSet<Fact> {
        let learnt: HashSet<Fact> = self.order.drain(size..).collect();
        for fact in &learnt {
            self.set.remove(fact);
        }
        learnt
    }
}

struct Walk<'w, 'a> {
    model: &'w Model<'a>,
    body: &'w Body<'a>,
    summaries: &'w [Summary],
    work: &'w Work,
    found: &'w mut Findings<'a>,
    facts: &'w mut Facts,
    summary: Summary,
    /// What is sure at every way out met so far.
    exit: Option<HashSet<Fact>>,
    /// The loops around, with the variable of each `pour chaque`.
    loops: Vec<Option<Var>>,
    breaks: bool,
}

pub(super) fn summarise<'a>(
    model: &Model<'a>,
    body: &Body<'a>,
    summaries: &[Summary],
    work: &Work,
    found: &mut Findings<'a>,
    facts: &mut Facts,
) -> Summary {
    let (summary, exit, loops) = Default::default();
    let mut walk = Walk {
        model,
        body,
        summaries,
        work,
        found,
        facts,
        summary,
        exit,
        loops,
        breaks: false,
    };
    for (position, parameter) in body.parameters.iter().enumerate() {
        walk.found.touched.insert(*parameter);
        if !body.is_by_reference(position) {
            walk.assign(*parameter);
        }
    }
    if walk.block(body.block) {
        walk.leave(true);
    }
    let assigned = |fact| {
        if let Fact::Assigned(variable) = fact {
            Some(variable)
        } else {
            None
        }
    };
    let given = walk.exit.take().into_iter().flatten().filter_map(assigned);
    let gives = given
        .filter(|variable| walk.is_callers(*variable))
        .collect();
    Summary {
        gives,
        ..walk.summary
    }
}

impl<'a> Walk<'_, 'a> {
    fn variable(&self, name: &Name) -> Option<Var> {
        self.model.resolve(self.body, &name.key)
    }

    /// Whether it is up to the caller to give it a value.
    fn is_callers(&self, variable: Var) -> bool {
        let is_lent = self
            .body
            .position_of(variable)
            .is_some_and(|at| self.body.is_by_reference(at));
        self.body.routine.is_some() && (is_lent || self.model.is_global(variable))
    }

    fn has_value(&self, variable: Var) -> bool {
        [Fact::Assigned(variable), Fact::Declared(variable)]
            .iter()
            .any(|fact| self.facts.set.contains(fact))
    }

    fn may_have_value(&self, variable: Var) -> bool {
        self.found.touched.contains(&variable) || self.is_callers(variable)
    }

    fn assign(&mut self, variable: Var) {
        self.facts.add(Fact::Assigned(variable));
        self.found.touched.insert(variable);
    }

    fn read(&mut self, variable: Var) {
        if !self.loops.contains(&Some(variable)) {
            self.found.presence.outliving.insert(variable);
        }
        if self.facts.set.contains(&Fact::Assigned(variable)) {
            return;
        }
        let found = &mut *self.found;
        if self.facts.set.contains(&Fact::Declared(variable)) {
            found.needed.insert(variable);
        } else if self.is_callers(variable) {
            self.summary.needs.insert(variable);
        } else {
            self.found.unset.insert(variable);
        }
        self.found.touched.insert(variable);
    }

    fn leave(&mut self, gives_results: bool) {
        let Some(routine) = self.body.routine else {
            return;
        };
        for result in routine.results.iter().filter(|_| gives_results) {
            if let Some(variable) = self.variable(result) {
                self.probe(variable);
                self.read(variable);
            }
        }
        self.work.spend(self.facts.set.len());
        match &mut self.exit {
            Some(exit) => exit.retain(|fact| self.facts.set.contains(fact)),
            None => self.exit = Some(self.facts.set.clone()),
        }
    }

    /// Python has to name the variable, whether it has a value or not.
    fn probe(&mut self, variable: Var) {
        if !self.has_value(variable) {
            self.found.presence.probed.insert(variable);
        } else if !self.facts.set.contains(&Fact::Assigned(variable)) {
            self.found.needed.insert(variable);
        }
    }

    fn expression(&mut self, expr: &Expr) {
        self.work.spend(1);
        match &expr.kind {
            ExprKind::Variable(name) | ExprKind::EndOfFile(name) => {
                self.variable(name)
                    .into_iter()
                    .for_each(|variable| self.read(variable));
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                self.expression(left);
                self.perhaps(|walk| walk.expression(right));
            }
            ExprKind::Conditional(parts) => {
                self.expression(&parts[0]);
                for value in &parts[1..] {
                    self.perhaps(|walk| walk.expression(value));
                }
            }
            ExprKind::Compare(first, rest) => {
                self.expression(first);
                self.perhaps(|walk| rest.iter().for_each(|(_, next)| walk.expression(next)));
            }
            ExprKind::Index(left, right) | ExprKind::Binary(_, left, right) => {
                self.expression(left);
                self.expression(right);
            }
            ExprKind::Field(inner, _) | ExprKind::Negate(inner) | ExprKind::Not(inner) => {
                self.expression(inner)
            }
            ExprKind::Array(items) | ExprKind::Builtin(_, _, items) => {
                items.iter().for_each(|item| self.expression(item));
            }
            ExprKind::Literal(_) => {}
        }
    }

    fn perhaps(&mut self, visit: impl FnOnce(&mut Self)) {
        let size = self.facts.order.len();
        visit(self);
        self.facts.rewind(size);
    }

    fn call(&mut self, name: &Name, arguments: &[Expr]) {
        let callees: Vec<&Body> = self.model.callees(name, arguments.len()).collect();
        let mut given = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            let is_lent = matches!(argument.kind, ExprKind::Variable(_))
                && callees
                    .iter()
                    .all(|callee| callee.is_by_reference(position));
            let Some(variable) = self.model.root(self.body, argument).filter(|_| is_lent) else {
                self.expression(argument);
                continue;
            };
            self.probe(variable);
            self.found.touched.insert(variable);
            let ends = || {
                callees
                    .iter()
                    .map(|callee| (&self.summaries[callee.number], callee.parameters[position]))
            };
            let needs = ends().any(|(summary, parameter)| summary.needs.contains(&parameter));
            given.extend(
                ends()
                    .all(|(summary, parameter)| summary.gives.contains(&parameter))
                    .then_some(variable),
            );
            if needs {
                self.read(variable);
            }
        }
        for callee in &callees {
            let summary = &self.summaries[callee.number];
            if !self
                .work
                .spend(1 + summary.needs.len() + summary.gives.len())
            {
                return;
            }
            let is_global = |variable: &&Var| self.model.is_global(**variable);
            let needs: Vec<Var> = summary.needs.iter().filter(is_global).copied().collect();
            given.extend(
                summary
                    .gives
                    .iter()
                    .filter(is_global)
                    .filter(|_| callees.len() == 1),
            );
            needs.into_iter().for_each(|variable| self.read(variable));
        }
        given.into_iter().for_each(|variable| self.assign(variable));
    }

    /// False when the end of the block is never reached.
    fn block(&mut self, block: &'a [Statement]) -> bool {
        block
            .iter()
            .filter(|statement| !self.statement(statement))
            .count()
            == 0
    }

    fn statement(&mut self, statement: &'a Statement) -> bool {
        use StatementKind::*;
        self.work.spend(1);
        match &statement.kind {
            If { branches, .. } => {
                let mut tests = branches.iter().map(|branch| &branch.condition);
                tests
                    .next()
                    .into_iter()
                    .for_each(|test| self.expression(test));
                self.perhaps(|walk| tests.for_each(|test| walk.expression(test)));
                return self.alternatives(statement.blocks());
            }
            Switch { .. } => {
                self.perhaps(|walk| walk.operands(statement));
                return self.alternatives(statement.blocks());
            }
            Repeat {
                body, condition, ..
            } => self.repeat(body, condition),
            While { body, .. } | Times { body, .. } => self.looping(statement, None, body),
            For {
                counter: name,
                body,
                ..
            }
            | ForEach {
                variable: name,
                body,
                ..
            } => {
                self.looping(statement, self.variable(name), body);
            }
            Break => {
                self.breaks = true;
                return false;
            }
            Return(value) => {
                self.operands(statement);
                self.leave(value.is_none());
                return false;
            }
            Declare {
                name,
                declared,
                value: None,
                ..
            } => self.declare(statement, name, declared),
            Resize { name, dimensions } => self.resize(statement, name, dimensions),
            Declare {
                name,
                value: Some(value),
                ..
            }
            | Open {
                file: name,
                path: Some(value),
            } => {
                self.expression(value);
                self.variable(name)
                    .into_iter()
                    .for_each(|variable| self.assign(variable));
            }
            Open { file, path: None } => {
                if let Some(variable) = self.variable(file) {
                    self.inspect(statement, variable);
                    self.assign(variable);
                }
            }
            _ => self.operands(statement),
        }
        true
    }

    fn operands(&mut self, statement: &Statement) {
        let overwrites = matches!(
            statement.kind,
            StatementKind::Assign { .. } | StatementKind::Read { .. }
        );
        let exprs = statement.exprs();
        let (targets, values) = exprs.split_at(statement.targets().len());
        values.iter().for_each(|value| self.expression(value));
        for target in targets {
            match &target.kind {
                ExprKind::Variable(name) if overwrites => self
                    .variable(name)
                    .into_iter()
                    .for_each(|variable| self.assign(variable)),
                _ => self.expression(target),
            }
        }
    }

    fn alternatives(&mut self, blocks: Vec<&'a Block>) -> bool {
        let size = self.facts.order.len();
        let mut common: Option<HashSet<Fact>> = None;
        for block in blocks {
            let goes_on = self.block(block);
            let learnt = self.facts.rewind(size);
            match &mut common {
                _ if !goes_on => {}
                Some(common) => common.retain(|fact| learnt.contains(fact)),
                None => common = Some(learnt),
            }
        }
        common
            .iter()
            .flatten()
            .for_each(|fact| self.facts.add(*fact));
        common.is_some()
    }

    fn looping(&mut self, statement: &Statement, counter: Option<Var>, body: &'a Block) {
        self.operands(statement);
        let breaks = self.breaks;
        self.loops
            .push(counter.filter(|_| matches!(statement.kind, StatementKind::ForEach { .. })));
        self.perhaps(|walk| {
            counter.into_iter().for_each(|counter| walk.assign(counter));
            walk.block(body);
        });
        self.loops.pop();
        self.breaks = breaks;
    }

    fn repeat(&mut self, body: &'a Block, condition: &Expr) {
        let (size, breaks) = (self.facts.order.len(), std::mem::take(&mut self.breaks));
        self.loops.push(None);
        self.block(body);
        self.expression(condition);
        self.loops.pop();
        if std::mem::replace(&mut self.breaks, breaks) {
            self.facts.rewind(size);
        }
    }
}
