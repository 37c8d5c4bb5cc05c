//! Declared variables: their first value, and what their type lets in.

use std::rc::Rc;

use super::execute::Execution;
use super::operations::arithmetic::whole;
use super::operations::trap::{Trap, fault};
use super::value::array::{Declared, Fields, Miss};
use super::{Array, Value};
use crate::pseudocode::compile::code::{Blueprint, Bounds, Kind, Register, Rule};

pub(super) fn kind_name(kind: &Kind) -> &'static str {
    match kind {
        Kind::Integer => "un entier",
        Kind::Real | Kind::Formula => "un nombre",
        Kind::Terms => "un nombre (ou plusieurs : 5:8:13)",
        Kind::Text => "un texte",
        Kind::Boolean => "un booléen (vrai ou faux)",
        Kind::Array { .. } => "un tableau",
        Kind::Record => "un enregistrement",
        Kind::Any => "une valeur",
    }
}

/// The value as the type keeps it, or the part that it refuses with what it wanted.
pub(super) fn admit(value: Value, kind: &Kind) -> Result<Value, (Value, &Kind)> {
    match (kind, value) {
        (Kind::Integer, Value::Real(real)) if real.fract() == 0.0 => {
            Ok(whole(real).unwrap_or_default())
        }
        (Kind::Integer | Kind::Real, Value::Blank) => Ok(Value::Integer(0)),
        (Kind::Text, Value::Blank) => Ok(Value::text("")),
        (Kind::Boolean, Value::Blank) => Ok(Value::Boolean(false)),
        (Kind::Array { first, items }, Value::Array(mut array)) if !array.is_record() => {
            if !matches!(**items, Kind::Any) {
                array
                    .unordered()
                    .try_for_each(|item| admit(item.clone(), items).map(drop))?;
            }
            if let Some(first) =
                first.filter(|first| array.is_bounded() && array.first_index() != *first)
            {
                Rc::make_mut(&mut array).start_at(first);
            }
            Ok(Value::Array(array))
        }
        (_, value) => {
            let suits = match kind {
                Kind::Integer => {
                    value.is_number() && !matches!(value, Value::Real(real) if real.is_finite())
                }
                Kind::Real | Kind::Formula => value.is_number(),
                Kind::Terms => value.as_array().is_some(),
                Kind::Text => value.is_text(),
                Kind::Boolean => matches!(value, Value::Boolean(_)),
                Kind::Record => value.as_array().is_some_and(Array::is_record),
                Kind::Array { items, .. } => {
                    value.letters().is_some() && matches!(**items, Kind::Text | Kind::Any)
                }
                Kind::Any => true,
            };
            if suits { Ok(value) } else { Err((value, kind)) }
        }
    }
}

impl Execution<'_> {
    pub fn check(&mut self, value: Value, rule: &Rule) -> Result<Value, Trap> {
        if let (Kind::Integer, Value::Real(real), true) = (&rule.kind, &value, rule.quotient)
            && real.is_finite()
        {
            if let Some(record) = self.record.as_mut().filter(|_| real.fract() != 0.0) {
                record.notes.rounded = Some(value.outside());
            }
            return whole(real.floor());
        }
        let mut value = [value];
        if let Kind::Array { first, items } = &rule.kind {
            self.with_room(&mut value, |it, value| match &mut value[0] {
                Value::Array(array)
                    if first.is_some_and(|first| {
                        array.is_bounded() && first != array.first_index()
                    }) =>
                {
                    it.machine.budget.own(array).map(drop)
                }
                _ => Ok(()),
            })?;
            let checked = value[0]
                .as_array()
                .filter(|_| !matches!(**items, Kind::Any));
            self.machine
                .budget
                .charge(4 * checked.map_or(0, Array::len))?;
        }
        let [value] = value;
        admit(value, &rule.kind).map_err(|(refused, wanted)| {
            let (name, refused_text) = (&rule.name, refused.described());
            let error = fault(if std::ptr::eq(wanted, &rule.kind) {
                format!(
                    "d'après sa déclaration, {name} doit être {}, pas {refused_text}",
                    kind_name(wanted)
                )
            } else {
                format!(
                    "d'après sa déclaration, {name} attend {} par case, pas {refused_text}",
                    kind_name(wanted)
                )
            });
            match (wanted, refused) {
                (Kind::Integer, Value::Real(_)) => {
                    error.hint("déclarer un réel, ou arrondir : partie_entiere(x), arrondi(x)")
                }
                _ => error.hint("changer la valeur, ou le type déclaré"),
            }
            .into()
        })
    }

    /// A declaration never erases a value; `Redim` keeps the cells that still fit.
    pub fn declare(
        &mut self,
        variable: Register,
        blueprint: &Blueprint,
        resize: bool,
    ) -> Result<(), Trap> {
        let old = self.machine.peek(variable as usize);
        if old.is_some() && !resize {
            return Ok(());
        }
        let value = self.with_room(&mut [], |it, _| {
            let mut value = it.build(blueprint)?;
            if let Some(old) = &old {
                it.carry_over(old, &mut value)?;
            }
            Ok(value)
        })?;
        self.store(variable as usize, &[], value)
    }

    fn build(&mut self, blueprint: &Blueprint) -> Result<Value, Trap> {
        self.machine.budget.allocate_cells(8)?;
        let array = match blueprint {
            Blueprint::Nothing => return Ok(Value::Unset),
            Blueprint::Literal(literal) => return Ok(literal.into()),
            Blueprint::Record(fields) => {
                let names = fields
                    .iter()
                    .map(|(name, _)| Rc::new(name.clone()))
                    .collect();
                let values = fields
                    .iter()
                    .map(|(_, field)| self.build(field))
                    .collect::<Result<_, _>>()?;
                Array::record(
                    Rc::new(Fields {
                        names,
                        declared: true,
                    }),
                    values,
                )
            }
            Blueprint::Array(bounds, element) => {
                let either_end = matches!(bounds, Bounds::Length(_));
                let is_signed = matches!(bounds, Bounds::Signed);
                let bounds = match *bounds {
                    Bounds::Unsized | Bounds::Signed => None,
                    Bounds::Range(low, high) => self.bound(low)?.zip(self.bound(high)?),
                    Bounds::Length(high) | Bounds::LastIndex(high) => {
                        self.bound(high)?.map(|high| (0, high))
                    }
                };
                if let Some((low, high)) =
                    bounds.filter(|(low, high)| high.saturating_add(i64::from(!either_end)) < *low)
                {
                    return Err(fault(format!(
                        "un tableau ne peut pas aller de l'indice {low} à l'indice {high}"
                    ))
                    .into());
                }
                let either_end = either_end && bounds.is_some();
                Array::declared(Declared {
                    bounds,
                    either_end,
                    is_signed,
                    blank: self.build(element)?,
                })
            }
        };
        Ok(Value::Array(Rc::new(array)))
    }

    fn bound(&self, register: Register) -> Result<Option<i64>, Trap> {
        let Some(value) = self.machine.peek(register as usize) else {
            return Ok(None);
        };
        let refused = || {
            fault(format!(
                "{} ne peut pas être la taille d'un tableau",
                value.described()
            ))
        };
        Ok(Some(value.as_integer().ok_or_else(refused)?))
    }

    /// Its depth is that of the new array's declaration.
    fn carry_over(&mut self, old: &Value, new: &mut Value) -> Result<(), Trap> {
        let (Some(old), Value::Array(new)) = (old.as_array(), new) else {
            return Ok(());
        };
        self.machine.budget.charge(12 * old.len())?;
        let new = self.machine.budget.own(new)?;
        for (key, cell) in old.entries() {
            match new.write(&key, &mut self.machine.budget.room) {
                Ok(row) if row.is_shared() => self.carry_over(cell, row)?,
                Ok(kept) => *kept = cell.clone(),
                Err(Miss::NoRoom) => return Err(Trap::Full(None)),
                Err(_) => {}
            }
        }
        Ok(())
    }
}
