//! The built-ins whose work is small, whatever their values.

use super::Registers;
use crate::pseudocode::compile::code::{Entry, Register};
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::operations::budget::Budget;
use crate::pseudocode::machine::operations::builtins::Builtins;
use crate::pseudocode::machine::operations::keyed::Layouts;
use crate::pseudocode::machine::operations::random::Random;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::algobox::Function;

impl Registers<'_> {
    #[inline(always)]
    pub fn builtin(
        &mut self,
        builtin: Builtin,
        to: Register,
        arguments: Entry,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<()> {
        use Builtin::*;
        let first_index = self.code.first_index;
        let result = match (builtin, self.code.list(arguments)) {
            // A draw must not be made twice, so nothing may be declined after it.
            _ if !self.is_direct(to) => return None,
            (Random, []) => Value::Real(random.real()),
            (Random, &[low, high]) => {
                let (low, high) = (self.integer(low)?, self.integer(high)?);
                Value::Integer((low <= high).then(|| random.between(low, high))?)
            }
            (Code, &[letter]) if let Value::Letter(letter) = *self.value(letter)? => {
                return self.put_integer(to, u32::from(letter).into());
            }
            (Substring, &[text, start, count]) if self.integer(count)? == 1 => {
                let position = self
                    .integer(start)?
                    .checked_sub(first_index.of_text_functions())?;
                let letter = *self
                    .value(text)?
                    .letters()?
                    .get(usize::try_from(position).ok()?)?;
                self.spend(text);
                return self.put(to, || Value::Letter(letter));
            }
            (
                Abs
                | Sqrt
                | Floor
                | Round
                | Sin
                | Cos
                | Tan
                | Exp
                | Ln
                | Character
                | Text
                | AlgoBox(Function::Kept),
                &[only],
            ) => {
                let number = self
                    .value(only)
                    .filter(|value| value.is_plain() && value.is_number() && budget.room.0 > 0)?;
                let mut builtins = Builtins {
                    budget,
                    random,
                    layouts: &mut Layouts::default(),
                    first_index,
                };
                builtins.call(builtin, std::slice::from_ref(number)).ok()?
            }
            _ => return None,
        };
        self.put(to, || result)
    }
}
