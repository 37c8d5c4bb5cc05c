//! Joining short texts.

use std::rc::Rc;

use super::Registers;
use super::numbers::SHORT_TEXT;
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::operations::budget::Budget;
use crate::pseudocode::machine::value::room::text_bytes;

impl Registers<'_> {
    #[inline(always)]
    pub fn join(
        &mut self,
        to: Register,
        left: Register,
        right: Register,
        budget: &mut Budget,
    ) -> Option<()> {
        // `s ← s + c` grows in place, however long s is.
        if let Value::Letter(letter) = *self.at(right)?
            && to == left
            && let Some(Value::Text(text)) = self.values.get_mut(to as usize)
            && let Some(letters) = Rc::get_mut(text).filter(|letters| !letters.is_empty())
        {
            budget.room.grow(letters, letters.len() + 1).ok()?;
            letters.push(letter);
            return Some(());
        }
        let text = |register| {
            self.value(register)
                .filter(|value| value.is_text())?
                .letters()
        };
        let mut digits = ['0'; 20];
        let (head, tail) = match self.value(right)? {
            Value::Integer(number @ 0..) => (text(left)?, spelled(*number as u64, &mut digits)),
            _ => (text(left)?, text(right)?),
        };
        let length = Some(head.len() + tail.len()).filter(|length| *length <= SHORT_TEXT)?;
        let joined = match (head, tail) {
            (&[letter], []) | ([], &[letter]) => Value::Letter(letter),
            _ => {
                budget.room.take(text_bytes(length.max(4))).ok()?;
                let mut letters = Vec::with_capacity(length.max(4));
                letters.extend_from_slice(head);
                letters.extend_from_slice(tail);
                Value::Text(Rc::new(letters))
            }
        };
        self.put(to, || joined)?;
        for spent in [left, right].into_iter().filter(|spent| *spent != to) {
            self.spend(spent);
        }
        Some(())
    }
}

/// A key is often made of a word and a number.
fn spelled(mut number: u64, digits: &mut [char; 20]) -> &[char] {
    let start = digits.len() - 1 - number.checked_ilog10().unwrap_or(0) as usize;
    for digit in digits[start..].iter_mut().rev() {
        *digit = char::from(b'0' + (number % 10) as u8);
        number /= 10;
    }
    &digits[start..]
}
