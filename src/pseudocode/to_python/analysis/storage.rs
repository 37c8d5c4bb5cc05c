//! The simplest Python container that behaves like each family of arrays.

use super::kind::BLANK;
use super::usage::*;
use super::{Family, Inference};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    /// A `list`, with the pseudocode's index of its first cell.
    List(i64),
    /// A `dict`, for an array that is only ever read and written cell by cell.
    Map,
    /// The helper class `Tableau`, which does everything.
    Table,
}

pub struct Storage {
    containers: Vec<Container>,
    /// Whether a cell never written needs the helper `VIDE`, rather than 0.
    pub has_blanks: bool,
}

/// Past this, the rows of a map are taken to contain themselves.
const MOST_DIMENSIONS: usize = 6;

impl Storage {
    pub(super) fn of(types: &Inference) -> Self {
        let families = 0..types.families.count();
        let containers: Vec<_> = families
            .clone()
            .map(|family| choose(types, family, 0))
            .collect();
        let has_blank_rows = |family: Family| {
            let facts = types.facts(family);
            containers[family] == Container::Table && facts.is(OPEN) && facts.items.is_compound()
        };
        let has_blanks = types.blank_matters || families.into_iter().any(has_blank_rows);
        Self {
            containers,
            has_blanks,
        }
    }

    pub fn container(&self, family: Family) -> Container {
        self.containers[family]
    }
}

fn choose(types: &Inference, family: Family, depth: usize) -> Container {
    let facts = types.facts(family);
    let (items, list) = (facts.items, Container::List(facts.first.unwrap_or(1)));
    let makes_rows = facts.is(OPEN | LOOSE) && items.is_compound();
    if facts.is(SHIFTING) || (items.may_be(BLANK) && items.is_compound()) {
        return Container::Table;
    }
    let may_have_gaps = facts.is(OPEN | SIZED) || (facts.is(UNSIZED) && facts.is(INDEXED));
    if !may_have_gaps {
        return list;
    }
    if facts.is(SCANNED | COMPARED) {
        return Container::Table;
    }
    if !facts.is(OPEN | UNSIZED) {
        // `None` marks the cells never written, which a row or a record cannot do.
        let shows_gaps = facts.is(PRINTED) && items.is_compound();
        let has_spare_cell = facts.is(MEASURED) && facts.is(EITHER_END);
        return if shows_gaps || has_spare_cell || makes_rows {
            Container::Table
        } else {
            list
        };
    }
    let has_simple_rows = || {
        let rows = items
            .array
            .filter(|_| items.kinds == 0 && items.record.is_none() && depth < MOST_DIMENSIONS);
        rows.is_some_and(|rows| {
            !types.facts(rows).is(SIZED) && choose(types, rows, depth + 1) != Container::Table
        })
    };
    let is_simple = !facts.is(BOUNDED | SIZED | MEASURED | PRINTED)
        && !(facts.is(OPEN) && (types.blank_matters || facts.is(UNSIZED)))
        && (!makes_rows || has_simple_rows());
    if is_simple {
        Container::Map
    } else {
        Container::Table
    }
}
