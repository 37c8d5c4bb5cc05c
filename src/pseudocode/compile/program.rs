//! A compiled algorithm or cell.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::code::Code;
use super::{Context, FirstIndex, Goal, Probe, lint};
use crate::engine::Probes;
use crate::pseudocode::syntax::tree::{Expr, Tree};
use crate::source::{Diagnostic, Source};

#[derive(Debug)]
pub struct Program {
    pub(super) source: Rc<Source>,
    pub(super) tree: Tree,
    /// For an expression run on its own.
    pub(super) result: Option<Expr>,
    pub(super) context: Rc<Context>,
    pub(super) first_index: FirstIndex,
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) code: Rc<Code>,
    pub(super) probes: Probes<Goal, Probe>,
}

impl Program {
    pub fn source(&self) -> &Rc<Source> {
        &self.source
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The names defined once this program has been read: what the next cell starts from.
    pub fn context(&self) -> &Rc<Context> {
        &self.context
    }

    pub fn first_index(&self) -> FirstIndex {
        self.first_index
    }

    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Names used here that nothing defines. They only fail a run that reaches them.
    ///
    /// A routine may use what a later cell defines, so `later` is the context of the last cell.
    pub fn doubts(&self, later: &Context) -> Vec<Diagnostic> {
        lint::doubts(self, later)
    }

    /// The lines of `source` on which a step can happen.
    pub fn step_lines(&self, source: &Source) -> BTreeSet<usize> {
        let code = &self.code;
        let wanted: Vec<bool> = code
            .sources
            .iter()
            .map(|known| **known == *source)
            .collect();
        let opening = code.sites.iter().filter(|site| site.opens);
        let units = opening.map(|site| &code.units[site.unit as usize]);
        units
            .filter(|unit| wanted[unit.source as usize])
            .map(|unit| unit.line as usize)
            .collect()
    }

    pub fn probe(&self, source: &Rc<Source>, goal: Goal) -> Result<Rc<Probe>, Diagnostic> {
        self.probes
            .get(source, goal, || Probe::new(self, source, goal))
    }

    pub fn code(&self) -> &Rc<Code> {
        &self.code
    }
}
