//! A run at one step, as the views read it.

use super::naming::Naming;
use super::sequence::{Indices, Sequence, text_from, text_of};
use super::touches::{Touches, accesses};
use super::{Cell, Expression, Names, Pointer, Words};
use crate::engine::{Kind, Shape, Step, Value, cut};
use crate::source::{Diagnostic, Span};
use crate::timeline::Run;

/// `Ok(None)` for a view whose subject has no value yet.
pub type Outcome<T> = Result<Option<T>, Diagnostic>;

pub struct Scene<'a> {
    pub run: &'a Run,
    pub step: Option<&'a Step>,
    pub words: &'a Words,
}

/// An array or a text, with what the last step did to it.
#[derive(Clone)]
pub struct Subject {
    /// The expression that names it.
    pub name: String,
    pub cells: Sequence,
    pub touches: Touches,
}

impl Scene<'_> {
    pub fn value(&self, expression: &Expression) -> Option<Value> {
        self.run.evaluate(expression).ok()
    }

    pub fn sequence(&self, value: &Value) -> Option<Sequence> {
        Sequence::of(value, self.run.program().first_index(), self.run.language())
    }

    pub fn subject(&self, expression: &Expression) -> Outcome<Subject> {
        let Some(value) = self.value(expression).filter(has_contents) else {
            return Ok(None);
        };
        let cells = self.sequence(&value);
        Ok(Some(Subject {
            name: expression.text().trim().to_owned(),
            cells: cells.ok_or_else(|| misfit(expression, &value, "un tableau"))?,
            touches: self.touches(expression, &value),
        }))
    }

    pub fn optional(&self, expression: Option<&Expression>) -> Outcome<Subject> {
        expression.map_or(Ok(None), |expression| self.subject(expression))
    }

    pub fn touches(&self, expression: &Expression, value: &Value) -> Touches {
        let Some(step) = self.step else {
            return Touches::default();
        };
        Touches::of(step, self.run.place_of(expression).ok().as_ref(), value)
    }

    fn words_for(&self, expression: &Expression) -> Option<String> {
        const LONGEST: usize = 48;
        Some(cut(self.words.of(expression)?.to_owned(), LONGEST))
    }

    /// The lesson's words for an expression, or else the expression.
    pub fn title(&self, expression: &Expression) -> String {
        self.words_for(expression)
            .unwrap_or_else(|| title(expression))
    }

    /// What a sign in use means: the lesson's words, or else its `usual` meaning and what it shows.
    pub fn meaning<'e>(
        &self,
        is_in_use: bool,
        expressions: impl IntoIterator<Item = &'e Expression>,
        usual: &str,
    ) -> String {
        let (mut meanings, mut unworded) = (Vec::new(), Vec::new());
        for expression in expressions {
            match self.words_for(expression) {
                Some(words) => meanings.push(words),
                None => unworded.push(title(expression)),
            }
        }
        if !unworded.is_empty() {
            meanings.push(format!("{usual} ({})", unworded.join(", ")));
        }
        match (is_in_use, meanings.is_empty()) {
            (false, _) => String::new(),
            (true, true) => usual.to_owned(),
            (true, false) => meanings.join(", "),
        }
    }

    /// Whether the last step read or wrote it. What is computed always counts.
    pub fn uses(&self, expression: &Expression) -> bool {
        let Ok(place) = self.run.place_of(expression) else {
            return true;
        };
        let mut all = self.step.map(accesses).into_iter().flatten();
        all.any(|access| access.place.overlaps(&place))
    }

    /// The value of an expression that may be absent.
    pub fn given(&self, expression: &Option<Expression>) -> Option<Value> {
        self.value(expression.as_ref()?)
    }

    pub fn naming(&self, names: &Names) -> Result<Naming, Diagnostic> {
        let first = self.run.program().first_index();

        Ok(match names {
            Names::Numbers => Naming::Numbers,
            Names::Letters => Naming::Letters { first },
            Names::Array(array) => self
                .subject(array)?
                .map_or(Naming::Numbers, |it| Naming::Listed(it.cells)),
            Names::Written(names) => Naming::Written {
                first,
                names: names.iter().map(|name| text_from(name)).collect(),
            },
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
            name: self.title(expression),
            value: value.as_ref().map(text_of).unwrap_or_default(),
            at: value.and_then(|value| indices.position(&value)),
        })
    }

    pub fn index(&self, expression: &Expression) -> Outcome<Value> {
        match self.value(expression) {
            Some(value) if value.shape().is_some_and(|it| it != Shape::Tuple) => {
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
            expression: self.name_of(key),
        }
    }

    fn name_of(&self, key: &Value) -> String {
        const LONGEST_KEY: usize = 200;
        format!("{}[{}]", self.name, key.shown(LONGEST_KEY))
    }

    pub fn inner(&self, key: &Value) -> Option<Self> {
        Some(Self {
            name: self.name_of(key),
            cells: self.cells.inner(key)?,
            touches: self.touches.inner(key),
        })
    }

    /// The position of the cell last touched.
    pub fn active(&self) -> Option<usize> {
        self.cells.indices.position(self.touches.last()?.first()?)
    }
}

pub fn title(expression: &Expression) -> String {
    text_from(expression.text().trim())
}

/// A variable that is blank, or holds the language's word for none, has nothing to draw yet.
pub fn has_contents(value: &Value) -> bool {
    !matches!(value.kind(), Kind::Blank | Kind::Nothing)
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
