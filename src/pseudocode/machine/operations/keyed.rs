//! Dictionaries and records written between braces.

use std::rc::Rc;

use super::budget::Budget;
use super::compare::weight;
use super::trap::{Trap, fault};
use crate::pseudocode::machine::value::array::{Fields, Miss, Shape};
use crate::pseudocode::machine::value::{Array, Value};
use crate::pseudocode::syntax::tree::Name;
use crate::source::Span;

pub fn dictionary(keys_and_values: &[Value], budget: &mut Budget) -> Result<Value, Trap> {
    budget.allocate_cells(0)?;
    let mut made = Array::dictionary();
    for [key, value] in keys_and_values.as_chunks().0 {
        budget.charge(32 + weight(key))?;
        made.set(key, value.clone(), &mut budget.room)
            .map_err(|miss| match miss {
                Miss::NoRoom => Trap::Full(None),
                _ => fault(format!(
                    "une clé est un entier ou un texte, pas {}",
                    key.described()
                ))
                .into(),
            })?;
    }
    Ok(Value::Array(Rc::new(made)))
}

/// The fields of the records made so far, which later ones share.
#[derive(Clone, Default)]
pub struct Layouts(Vec<Rc<Fields>>);

impl Layouts {
    pub fn record(
        &mut self,
        names_and_values: &[Value],
        budget: &mut Budget,
    ) -> Result<Value, Trap> {
        const MOST_KEPT: usize = 64;
        let pairs = names_and_values.as_chunks().0;
        let is_named = |(name, [given, _]): (&Rc<Name>, &[Value; 2])| {
            given
                .letters()
                .is_some_and(|given| name.written.chars().eq(given.iter().copied()))
        };
        let suits = |fields: &&Rc<Fields>| {
            fields.names.len() == pairs.len() && fields.names.iter().zip(pairs).all(is_named)
        };
        budget.allocate_cells(pairs.len())?;
        if let Some(fields) = self.0.iter().rfind(suits) {
            let values = pairs.iter().map(|[_, value]| value.clone()).collect();
            return Ok(Value::Array(Rc::new(Array::record(fields.clone(), values))));
        }
        let mut made = Array::open_record();
        for [name, value] in pairs {
            budget.charge(32 + made.len())?;
            let field = Value::Field(Rc::new(Name::new(&name.printed(), Span::default())));
            made.set(&field, value.clone(), &mut budget.room)
                .map_err(|_| Trap::Full(None))?;
        }
        if let Shape::Record(fields) = &made.shape {
            if self.0.len() == MOST_KEPT {
                self.0.remove(0);
            }
            self.0.push(fields.clone());
        }
        Ok(Value::Array(Rc::new(made)))
    }
}
