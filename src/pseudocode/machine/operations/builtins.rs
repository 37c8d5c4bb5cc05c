//! The built-in functions that change no array.

use std::rc::Rc;

use super::arguments::{expected, integer, is_empty, length, letters, real, size};
use super::arithmetic::{filled, finite, members, negate, number, numeric, round, whole};
use super::budget::Budget;
use super::compare::order;
use super::keyed::{Layouts, dictionary};
use super::random::Random;
use super::texts::{self, new_text};
use super::trap::{Trap, fault};
use super::{algobox, slices};
use crate::pseudocode::compile::FirstIndex;
use crate::pseudocode::machine::value::format::spelled;
use crate::pseudocode::machine::value::room::list_bytes;
use crate::pseudocode::machine::value::{Array, Value};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::Operator;
use crate::source::unaccent;

pub struct Builtins<'a> {
    pub budget: &'a mut Budget,
    pub random: &'a mut Random,
    pub layouts: &'a mut Layouts,
    pub first_index: FirstIndex,
}

impl Builtins<'_> {
    /// The compiler has checked the number of arguments.
    pub fn call(&mut self, builtin: Builtin, arguments: &[Value]) -> Result<Value, Trap> {
        use Builtin::*;
        let first_index = self.first_index.value();
        match (builtin, arguments) {
            (AlgoBox(function), _) => algobox::call(function, arguments, self.budget),
            (Pi, _) => Ok(Value::Real(std::f64::consts::PI)),
            (Random, _) => self.draw(arguments),
            (Min | Max, _) => self.extreme(arguments, builtin == Max),
            (Round, [number, digits]) => {
                self.budget.charge(256)?;
                round(number, integer(digits)?)
            }
            (Position, [piece, text]) => {
                let found = texts::find(letters(piece)?, letters(text)?, self.budget)?;
                let first = self.first_index.of_text_functions();
                Ok(Value::Integer(
                    found.map_or(-1, |position| position as i64) + first,
                ))
            }
            (Substring, [text, start, count]) => {
                let first = self.first_index.of_text_functions();
                texts::substring(
                    letters(text)?,
                    integer(start)?,
                    integer(count)?,
                    first,
                    self.budget,
                )
            }
            (NewArray, [count, item @ ..]) => self.filled(size(count)?, item.first()),
            (NewMatrix, [rows, columns, item @ ..]) => {
                // The rows are one array until they are written, but must fit then.
                let (rows, columns) = (size(rows)?, size(columns)?);
                let row = self.filled(columns, item.first())?;
                let row_bytes = row.as_array().map_or(0, Array::own_bytes);
                self.budget.allocate(
                    rows.saturating_sub(1)
                        .saturating_mul(row_bytes.saturating_sub(list_bytes(1))),
                )?;
                self.filled(rows, Some(&row))
            }
            (Sum, [array]) => self
                .cells(array)?
                .try_fold(Value::Integer(0), |total, item| {
                    real(&item)?;
                    self.budget.charge(12)?;
                    numeric(Operator::Add, &total, &item, self.budget)
                }),
            (Fail, [message]) => {
                let title = format!("l'algorithme signale une erreur : {}", message.shown(200));
                Err(fault(title).into())
            }
            (Slice, [whole, low, high @ ..]) => {
                slices::between(whole, low, high.first(), first_index, self.budget)
            }
            (PythonSlice, [whole, low, high @ ..]) => {
                slices::python(whole, low, high.first(), first_index, self.budget)
            }
            (First | Last, [whole]) => slices::end(whole, builtin == Last),
            (Copy, [value]) => Ok(value.clone()),
            (NewOpenArray | NewTally, _) => {
                self.budget.allocate_cells(0)?;
                let make = if builtin == NewTally {
                    Array::tally
                } else {
                    Array::open
                };
                Ok(Value::Array(Rc::new(make())))
            }
            (Dictionary, _) => dictionary(arguments, self.budget),
            (Record, _) => self.layouts.record(arguments, self.budget),
            (Length, [value]) => length(value).map(Value::Integer),
            (IsEmpty, [value]) => is_empty(value).map(Value::Boolean),
            (Words, [text]) => texts::words(letters(text)?, first_index, self.budget),
            (
                Upper | Lower | Unaccent | Text | Number | IsNumber | IsInteger | Code | Character,
                [value],
            ) => self.textual(builtin, value),
            (_, [value]) => self.numeric(builtin, value),
            _ => Err(fault("cette fonction ne reçoit pas le bon nombre de valeurs").into()),
        }
    }

    fn numeric(&mut self, builtin: Builtin, value: &Value) -> Result<Value, Trap> {
        use Builtin::*;
        if builtin == Floor && value.is_text() {
            let number = self.textual(Number, value)?;
            return self.numeric(Floor, &number);
        }
        let x = real(value)?;
        let within = |holds: bool, wanted| {
            if holds {
                Ok(x)
            } else {
                Err(expected(wanted, value))
            }
        };
        let is_whole = !matches!(value, Value::Real(real) if real.is_finite());
        match builtin {
            Abs if x < 0.0 => negate(value, self.budget),
            Abs => Ok(value.clone()),
            Floor | Ceiling | Round if is_whole => Ok(value.clone()),
            Floor => whole(x.floor()),
            Ceiling => whole(x.ceil()),
            Round => whole(x.round()),
            Sqrt => finite(within(x >= 0.0, "un nombre positif ou nul")?.sqrt()),
            Ln => finite(libm::log(within(x > 0.0, "un nombre strictement positif")?)),
            Log10 => finite(libm::log10(within(
                x > 0.0,
                "un nombre strictement positif",
            )?)),
            Asin => finite(libm::asin(within(
                x.abs() <= 1.0,
                "un nombre entre -1 et 1",
            )?)),
            Acos => finite(libm::acos(within(
                x.abs() <= 1.0,
                "un nombre entre -1 et 1",
            )?)),
            Exp => finite(libm::exp(x)),
            Sin => finite(libm::sin(x)),
            Cos => finite(libm::cos(x)),
            Tan => finite(libm::tan(x)),
            _ => finite(libm::atan(x)),
        }
    }

    fn textual(&mut self, builtin: Builtin, value: &Value) -> Result<Value, Trap> {
        use Builtin::*;
        let mut changed = |change: fn(&str) -> String| {
            // The string that is changed is freed before the new text is made.
            let bytes: usize = letters(value)?.iter().map(|letter| letter.len_utf8()).sum();
            self.budget.allocate(bytes)?;
            let text = change(&spelled(letters(value)?));
            new_text(&text, self.budget)
        };
        match builtin {
            Upper => changed(str::to_uppercase),
            Lower => changed(str::to_lowercase),
            Unaccent => changed(unaccent),
            Text if matches!(value, Value::Blank) => Ok(Value::Letter('0')),
            Text => texts::to_text(value.clone(), self.budget),
            Code => match value {
                Value::Letter(letter) => Ok(Value::Integer(u32::from(*letter).into())),
                _ => Err(expected("un seul caractère", value)),
            },
            Character => (u32::try_from(integer(value)?).ok().and_then(char::from_u32))
                .map(Value::Letter)
                .ok_or_else(|| expected("le code d'un caractère", value)),
            IsNumber => Ok(Value::Boolean(number(value, self.budget)?.is_some())),
            IsInteger => {
                let is_whole = |number| !matches!(number, Value::Real(real) if real.fract() != 0.0);
                Ok(Value::Boolean(
                    number(value, self.budget)?.is_some_and(is_whole),
                ))
            }
            _ => number(value, self.budget)?.ok_or_else(|| {
                let error = fault(format!("{} n'est pas un nombre", value.described()));
                error
                    .hint("est_nombre(t) permet de le vérifier avant")
                    .into()
            }),
        }
    }

    fn draw(&mut self, bounds: &[Value]) -> Result<Value, Trap> {
        let (low, high) = match bounds {
            [count] => (0, integer(count)?.saturating_sub(1)),
            [low, high] => (integer(low)?, integer(high)?),
            _ => return Ok(Value::Real(self.random.real())),
        };
        if low > high {
            let error = fault(format!("il n'y a aucun entier à tirer de {low} à {high}"));
            return Err(error.hint("alea(a, b) demande a ≤ b").into());
        }
        Ok(Value::Integer(self.random.between(low, high)))
    }

    fn cells<'v>(
        &mut self,
        array: &'v Value,
    ) -> Result<impl Iterator<Item = Value> + use<'v>, Trap> {
        match array {
            Value::Array(_) | Value::Blank => members(array, self.budget),
            _ => Err(expected("un tableau", array)),
        }
    }

    fn extreme(&mut self, arguments: &[Value], greatest: bool) -> Result<Value, Trap> {
        let mut candidates: Box<dyn Iterator<Item = Value>> = match arguments {
            [array] => Box::new(self.cells(array)?),
            _ => Box::new(arguments.iter().cloned()),
        };
        let first = candidates
            .next()
            .ok_or_else(|| fault("ce tableau est vide"))?;
        candidates.try_fold(first, |best, candidate| {
            self.budget.charge(8)?;
            let order = order(&candidate, &best, self.budget)?;
            let is_better = if greatest {
                order.is_gt()
            } else {
                order.is_lt()
            };
            Ok(if is_better { candidate } else { best })
        })
    }

    fn filled(&mut self, count: usize, item: Option<&Value>) -> Result<Value, Trap> {
        let item = item.unwrap_or(&Value::Integer(0));
        filled(item, count, self.first_index.value(), self.budget)
    }
}
