//! A run at one step, as the views read it.

use super::sequence::{Indices, Sequence, is_filler, text_of};
use super::{Cell, Expression, Mark, Names, Pointer};
use crate::pseudocode::machine::{Change, Place, Step, Value};
use crate::source::{Diagnostic, Span};
use crate::timeline::Run;

/// `Ok(None)` for a view whose subject has no value yet.
pub type Outcome<T> = Result<Option<T>, Diagnostic>;

pub struct Scene<'a> {
    pub run: &'a Run,
    pub step: Option<&'a Step>,
}

/// An array or a text, with what the last step did to it.
#[derive(Clone)]
pub struct Subject {
    pub cells: Sequence,
    pub touches: Touches,
}

/// The indices that the last step read or wrote, within one value.
#[derive(Clone, Default)]
pub struct Touches(Vec<(Vec<Value>, Mark)>);

impl Scene<'_> {
    pub fn value(&self, expression: &Expression) -> Option<Value> {
        self.run.evaluate(expression).ok()
    }

    pub fn sequence(&self, value: &Value) -> Option<Sequence> {
        Sequence::of(value, self.run.program().first_index().value())
    }

    pub fn subject(&self, expression: &Expression) -> Outcome<Subject> {
        let Some(value) = self
            .value(expression)
            .filter(|value| !matches!(value, Value::Blank))
        else {
            return Ok(None);
        };
        let cells = self.sequence(&value);
        Ok(Some(Subject {
            cells: cells.ok_or_else(|| misfit(expression, &value, "un tableau"))?,
            touches: self.touches(expression),
        }))
    }

    pub fn optional(&self, expression: Option<&Expression>) -> Outcome<Subject> {
        expression.map_or(Ok(None), |expression| self.subject(expression))
    }

    pub fn touches(&self, expression: &Expression) -> Touches {
        let place = self.step.and_then(|_| self.run.place_of(expression).ok());
        place
            .map(|place| self.touches_at(&place))
            .unwrap_or_default()
    }

    pub fn touches_at(&self, whole: &Place) -> Touches {
        const MOST_ACCESSES: usize = 200;
        let accesses = self.step.iter().flat_map(|step| {
            let reads = step.reads.iter().take(MOST_ACCESSES);
            reads.chain(step.writes.iter().take(MOST_ACCESSES))
        });
        let mut touches = Vec::new();
        for access in accesses {
            match (access.place.within(whole), access.change) {
                (None, _) | (Some([]), Change::Read) => {}
                // The cell is gone, and another has taken its index.
                (_, Change::Remove) => touches.clear(),
                (Some(path), Change::Read) => touches.push((path.to_vec(), Mark::Read)),
                (Some(path), _) => touches.push((path.to_vec(), Mark::Written)),
            }
        }
        Touches(touches)
    }

    pub fn naming(&self, names: &Names) -> Result<Naming, Diagnostic> {
        let first = self.run.program().first_index().value();
        let listed = |names: Option<Sequence>| names.map_or(Naming::Numbers, Naming::Listed);
        Ok(match names {
            Names::Numbers => Naming::Numbers,
            Names::Letters => Naming::Letters { first },
            Names::Array(array) => listed(self.subject(array)?.map(|subject| subject.cells)),
            Names::Written(names) => {
                let names = names.iter().map(|name| Value::text(name)).collect();
                listed(self.sequence(&Value::list(names, first)))
            }
        })
    }

    /// `at` counts from the first of all the `indices`.
    pub fn pointer(
        &self,
        expression: &Expression,
        indices: &Indices,
    ) -> Result<Pointer, Diagnostic> {
        let value = self.index(expression)?;
        Ok(Pointer {
            name: title(expression),
            value: value.as_ref().map(text_of).unwrap_or_default(),
            at: value.and_then(|value| indices.position(&value)),
        })
    }

    pub fn index(&self, expression: &Expression) -> Outcome<Value> {
        match self.value(expression) {
            Some(value) if value.as_array().is_some() => {
                Err(misfit(expression, &value, "un indice"))
            }
            value => Ok(value),
        }
    }
}

impl Subject {
    pub fn cell(&self, key: &Value) -> Cell {
        let value = self.cells.get(key);
        Cell {
            text: value.as_ref().map(text_of).unwrap_or_default(),
            mark: self.touches.mark(key),
            amount: None,
        }
    }

    pub fn inner(&self, key: &Value) -> Option<Self> {
        Some(Self {
            cells: self.cells.inner(key)?,
            touches: self.touches.inner(key),
        })
    }

    /// The position of the cell last touched.
    pub fn active(&self) -> Option<usize> {
        self.cells.indices.position(self.touches.last()?.first()?)
    }
}

impl Touches {
    /// A value written as a whole has each of its cells written.
    pub fn mark(&self, key: &Value) -> Mark {
        let reaches = |path: &[Value]| path.first().is_none_or(|first| first.same_as(key));
        let marks = self.0.iter().filter(|(path, _)| reaches(path));
        marks.map(|(_, mark)| *mark).max().unwrap_or_default()
    }

    pub fn whole(&self) -> Mark {
        self.0
            .iter()
            .map(|(_, mark)| *mark)
            .max()
            .unwrap_or_default()
    }

    pub fn inner(&self, key: &Value) -> Self {
        let inside = |(path, mark): &(Vec<Value>, Mark)| {
            let (first, rest) = path.split_first()?;
            first.same_as(key).then(|| (rest.to_vec(), *mark))
        };
        Self(self.0.iter().filter_map(inside).collect())
    }

    pub fn last(&self) -> Option<&[Value]> {
        self.0.last().map(|(path, _)| path.as_slice())
    }
}

/// What to show for an index or a vertex.
pub enum Naming {
    Numbers,
    Letters { first: i64 },
    Listed(Sequence),
}

impl Naming {
    pub fn name(&self, key: &Value) -> String {
        let name = match self {
            Self::Numbers => None,
            Self::Letters { first } => key
                .as_integer()
                .and_then(|index| letters(index.checked_sub(*first)?)),
            Self::Listed(names) => names
                .get(key)
                .map(|name| text_of(&name))
                .filter(|name| name != "\"\""),
        };
        name.unwrap_or_else(|| text_of(key))
    }

    /// How many of the `indices` it takes to reach the last one that is named, when names are listed.
    pub fn reach(&self, indices: &Indices) -> Option<usize> {
        const MOST_SEARCHED: usize = 200;
        let Self::Listed(names) = self else {
            return None;
        };
        let is_named = |at: &usize| {
            names
                .get(&indices.key(*at))
                .is_some_and(|name| !is_filler(&text_of(&name)))
        };
        let positions = (0..indices.len())
            .take_while(|_| indices.len() <= MOST_SEARCHED)
            .filter(is_named);
        positions.last().map(|last| last + 1)
    }
}

/// A, B… Z, AA, AB…
pub fn letters(rank: i64) -> Option<String> {
    let rank = u64::try_from(rank).ok()?;
    let before = (rank / 26)
        .checked_sub(1)
        .and_then(|rest| letters(rest as i64));
    Some(format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(b'A' + (rank % 26) as u8)
    ))
}

pub fn title(expression: &Expression) -> String {
    text_of(&Value::text(expression.text().trim()))
}

pub fn fault(expression: &Expression, reason: String) -> Diagnostic {
    expression.error(Span::new(0, expression.text().len()), reason)
}

pub fn misfit(expression: &Expression, value: &Value, expected: &str) -> Diagnostic {
    let (name, value) = (title(expression), value.shown(24));
    fault(
        expression,
        format!("cette vue attend {expected}, mais {name} vaut {value}"),
    )
}
