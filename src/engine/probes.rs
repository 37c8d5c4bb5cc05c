//! Views and stops ask the same things at every step, so a program compiles each once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use crate::source::{Diagnostic, Source};

type Compiled<Probe> = Result<Rc<Probe>, Diagnostic>;

/// An entry holds its source, whose address is then not reused.
type Entry<Probe> = (Rc<Source>, Compiled<Probe>);

#[derive(Debug)]
pub struct Probes<Goal, Probe>(RefCell<HashMap<(*const Source, Goal), Entry<Probe>>>);

impl<Goal, Probe> Default for Probes<Goal, Probe> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Goal: Eq + Hash, Probe> Probes<Goal, Probe> {
    pub fn get(
        &self,
        source: &Rc<Source>,
        goal: Goal,
        compile: impl FnOnce() -> Result<Probe, Diagnostic>,
    ) -> Compiled<Probe> {
        const MOST_KEPT: usize = 256;
        let mut probes = self.0.borrow_mut();
        if probes.len() >= MOST_KEPT {
            // Those that only this table still holds were asked once, and are done with.
            probes.retain(|_, (source, compiled)| {
                Rc::strong_count(source) > 1 + usize::from(compiled.is_ok())
            });
        }
        let entry = probes.entry((Rc::as_ptr(source), goal));
        let (_, compiled) = entry.or_insert_with(|| (source.clone(), compile().map(Rc::new)));
        compiled.clone()
    }
}
