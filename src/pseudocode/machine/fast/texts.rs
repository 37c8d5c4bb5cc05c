//! Joining short texts.

use std::rc::Rc;

use super::Registers;
use super::numbers::SHORT_TEXT;
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::budget::Budget;

impl Registers<'_> {
    #[inline(always)]
    pub fn join(
        &mut self,
        to: Register,
        left: Register,
        right: Register,
        budget: &mut Budget,
    ) -> Option<()> {
        if budget.room <= 0 {
            return None;
        }
        // `s ← s + c` grows in place, however long s is.
        if let Value::Letter(letter) = *self.at(right)?
            && to == left
            && let Some(Value::Text(text)) = self.values.get_mut(to as usize)
            && let Some(letters) = Rc::get_mut(text).filter(|letters| !letters.is_empty())
        {
            letters.push(letter);
            budget.room -= size_of::<char>() as isize;
            return Some(());
        }
        let text = |register| {
            self.value(register)
                .filter(|value| value.is_text())?
                .letters()
        };
        let (head, tail) = (text(left)?, text(right)?);
        let length = Some(head.len() + tail.len()).filter(|length| *length <= SHORT_TEXT)?;
        let joined = match (head, tail) {
            (&[letter], []) | ([], &[letter]) => Value::Letter(letter),
            _ => {
                let mut letters = Vec::with_capacity(length.max(4));
                letters.extend(head.iter().chain(tail));
                Value::Text(Rc::new(letters))
            }
        };
        self.put(to, || joined)?;
        budget.room -= (64 + length * size_of::<char>()) as isize;
        for spent in [left, right].into_iter().filter(|spent| *spent != to) {
            self.spend(spent);
        }
        Some(())
    }
}
