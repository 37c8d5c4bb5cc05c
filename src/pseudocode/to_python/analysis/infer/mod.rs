//! Gives every expression a type, going over the program until nothing more is learnt.

mod expression;
mod statement;

use std::collections::HashMap;

use super::kind::*;
use super::types::{Facts, Families};
use super::usage::*;
use super::{
    Body, Demand, Family, Fill, Model, Presence, Shape, Ty, Var, Work, address, operation,
};
use crate::pseudocode::syntax::each_statement;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name, Statement};
use crate::source::Diagnostic;

#[derive(Default)]
pub struct Inference {
    pub(super) families: Families,
    variables: Vec<Ty>,
    results: Vec<Ty>,
    expressions: HashMap<usize, Ty>,
    /// What each `x += e` computes.
    updates: HashMap<usize, Ty>,
    /// The family made at a place of the program.
    sites: HashMap<Site, Family>,
    /// A cell never written may be used as something else than the number 0.
    pub blank_matters: bool,
    pub has_huge_integers: bool,
}

/// By the address of a node, or by number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Site {
    Value(usize),
    Row(usize),
    Record(usize),
    Shape(usize),
    Variable(Var),
    Results(usize),
}

impl Inference {
    pub(super) fn of(model: &Model, presence: &Presence, work: &Work) -> Result<Self, Diagnostic> {
        let mut types = Self {
            variables: vec![Ty::default(); model.variables.len()],
            results: vec![Ty::default(); model.bodies.len()],
            ..Self::default()
        };
        for (variable, fill) in &presence.open {
            let part = model.variables[*variable].part;
            let first = model.bodies[model.bodies.partition_point(|body| body.part < part)]
                .first_index
                .value();
            types.variables[*variable] = match fill {
                Fill::Array => types.array(Site::Variable(*variable), OPEN, first),
                Fill::Record => types.record(Site::Variable(*variable)),
            };
        }
        let mut bodies: Vec<&Body> = model.bodies.iter().collect();
        loop {
            (types.families.changed, types.blank_matters) = (false, false);
            for &body in &bodies {
                Pass {
                    model,
                    presence,
                    body,
                    work,
                    types: &mut types,
                }
                .body();
            }
            work.check()?;
            if !types.families.changed {
                types.families.spread();
                return Ok(types);
            }
            // Arguments go down a chain of calls and results come back up: one pass each way.
            bodies.reverse();
        }
    }

    pub fn of_expr(&self, expr: &Expr) -> Ty {
        self.expressions
            .get(&address(expr))
            .copied()
            .unwrap_or_default()
    }

    pub fn of_update(&self, statement: &Statement) -> Ty {
        self.updates
            .get(&address(statement))
            .copied()
            .unwrap_or_default()
    }

    pub fn of_variable(&self, variable: Var) -> Ty {
        self.variables[variable]
    }

    pub fn of_result(&self, body: &Body) -> Ty {
        self.results[body.number]
    }

    pub fn of_shape(&self, shape: &Shape) -> Option<Family> {
        self.sites.get(&Site::Shape(address(shape))).copied()
    }

    pub fn facts(&self, family: Family) -> &Facts {
        self.families.facts(family)
    }

    pub fn items(&self, ty: Ty) -> Ty {
        self.families.items(ty)
    }

    pub fn same_family(&self, left: Family, right: Family) -> bool {
        self.families.find(left) == self.families.find(right)
    }

    fn site(&mut self, site: Site) -> Family {
        *self
            .sites
            .entry(site)
            .or_insert_with(|| self.families.add())
    }

    fn array(&mut self, site: Site, usage: u16, first: i64) -> Ty {
        let family = self.site(site);
        self.families.mark(family, usage);
        self.families.start_at(family, first);
        Ty {
            array: Some(family),
            ..Ty::default()
        }
    }

    fn record(&mut self, site: Site) -> Ty {
        Ty {
            record: Some(self.site(site)),
            ..Ty::default()
        }
    }
}

struct Pass<'p, 'a> {
    model: &'p Model<'a>,
    presence: &'p Presence<'a>,
    body: &'p Body<'a>,
    work: &'p Work,
    types: &'p mut Inference,
}

/// How a container is about to be written.
#[derive(Clone, Copy, PartialEq)]
enum Writing {
    Index,
    Field,
    Queue,
}

impl Pass<'_, '_> {
    fn body(&mut self) {
        each_statement(self.body.block, &mut |statement| {
            if self.work.spend(1) {
                self.statement(statement);
            }
        });
        let results = self
            .body
            .routine
            .iter()
            .flat_map(|routine| &routine.results);
        let results: Vec<Ty> = results.map(|name| self.variable(name)).collect();
        results.iter().for_each(|ty| self.escapes(*ty));
        match results.as_slice() {
            [] => {}
            [result] => self.give_back(*result),
            _ => {
                let all = self.list(Site::Results(self.body.number), &results, None);
                self.give_back(all);
            }
        }
    }

    fn give_back(&mut self, ty: Ty) {
        self.types
            .families
            .widen(&mut self.types.results[self.body.number], ty);
    }

    fn variable(&self, name: &Name) -> Ty {
        let variable = self.model.resolve(self.body, &name.key);
        variable.map_or(Ty::default(), |variable| self.types.variables[variable])
    }

    fn widen(&mut self, variable: Var, ty: Ty) {
        self.types
            .families
            .widen(&mut self.types.variables[variable], ty);
    }

    fn assign(&mut self, name: &Name, ty: Ty) {
        self.model
            .resolve(self.body, &name.key)
            .into_iter()
            .for_each(|variable| self.widen(variable, ty));
    }

    fn mark(&mut self, ty: Ty, usage: u16) {
        ty.families()
            .for_each(|family| self.types.families.mark(family, usage));
    }

    fn list(&mut self, site: Site, items: &[Ty], first: Option<i64>) -> Ty {
        let list = self.types.array(
            site,
            BOUNDED,
            first.unwrap_or(self.body.first_index.value()),
        );
        items.iter().for_each(|item| self.store_item(list, *item));
        list
    }

    fn store_item(&mut self, array: Ty, item: Ty) {
        array
            .array
            .into_iter()
            .for_each(|family| self.types.families.store_item(family, item));
    }

    fn store_converted(&mut self, target: &Expr, ty: Ty) {
        let ty = self.convert(ty, self.body.demand(self.body.target_type(target)));
        self.store(target, ty);
    }

    fn convert(&mut self, ty: Ty, demand: Demand) -> Ty {
        if matches!(demand, Demand::Text) {
            self.as_text(ty);
        }
        operation::converted(ty, demand)
    }

    fn store(&mut self, target: &Expr, ty: Ty) {
        self.container(target);
        match &target.kind {
            ExprKind::Variable(name) => self.assign(name, ty),
            ExprKind::Index(base, _) => {
                let array = self.writable(base, Writing::Index);
                self.store_item(array, ty);
            }
            ExprKind::Field(base, name) => {
                let record = self.writable(base, Writing::Field).record;
                record
                    .into_iter()
                    .for_each(|family| self.types.families.store_field(family, &name.key, ty));
            }
            _ => {}
        }
    }

    /// The container about to be written, which is made on the way if it was never written itself.
    fn writable(&mut self, base: &Expr, writing: Writing) -> Ty {
        let ty = self.container(base);
        let (may_be_missing, is_cell) = match &base.kind {
            ExprKind::Index(parent, _) => (
                self.types
                    .of_expr(parent)
                    .array
                    .is_some_and(|family| self.types.facts(family).is(LOOSE)),
                true,
            ),
            _ => (false, false),
        };
        self.types.blank_matters |=
            ty.may_be(BLANK) && (!is_cell || ty.may_be(STRING) || writing == Writing::Field);
        let first = self.body.first_index.value();
        let made = match writing {
            _ if !(may_be_missing || ty.may_be(BLANK)) => Ty::default(),
            Writing::Index => self.types.array(Site::Row(address(base)), OPEN, first),
            Writing::Queue => self.types.array(Site::Row(address(base)), BOUNDED, first),
            Writing::Field => self.types.record(Site::Record(address(base))),
        };
        self.store(base, made);
        let ty = self.types.families.either(ty, made);
        match writing {
            Writing::Index => self.mark(Ty { record: None, ..ty }, CHANGED | INDEXED),
            Writing::Queue => self.mark(ty, CHANGED | SCANNED),
            Writing::Field => self.mark(Ty { array: None, ..ty }, CHANGED),
        }
        ty
    }
}
