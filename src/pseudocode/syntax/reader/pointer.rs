//! Pointers, as they are written: `^Cellule`, `pointeur sur Cellule`, `p^.suivant`, `p → suivant`.

use super::{Read, Reader};
use crate::pseudocode::syntax::lexer::Sign;
use crate::pseudocode::syntax::pointers;
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, Type};

impl Reader<'_> {
    /// The index of the type pointed to, if a pointer type starts at `index`.
    pub(super) fn after_pointer_mark(&self, index: usize) -> Option<usize> {
        let is_caret = self.sign_at(index) == Some(Sign::Power)
            && self.written(index) != "**"
            && matches!(self.sign_at(index - 1), Some(Sign::Colon | Sign::Equal));
        let end = if is_caret {
            index + 1
        } else {
            self.after(index, Keyword::Pointer)
                .filter(|end| *end > index + 1)?
        };
        self.word_at(end).map(|_| end)
    }

    pub(super) fn pointer_type(&mut self, target: usize) -> Read<Type> {
        let start = self.at;
        self.take_until(target);
        let pointed = self.nested(Self::declared_type)?;
        self.usage.pointed_types.push(pointed);
        self.usage.first_pointer.get_or_insert(self.since(start));
        Ok(pointers::declared(self.since(start)))
    }

    /// The index after the `^` of `p^`, or the `→` of `p → suivant`.
    pub(super) fn after_dereference(&self, index: usize) -> Option<usize> {
        let next = index + 1;
        let is_one = match self.sign_at(index).filter(|_| self.habits.has_pointers)? {
            Sign::RightArrow => self.word_at(next).is_some(),
            Sign::Power => !self.starts_operand(next) || self.infix_at(next).is_some(),
            _ => false,
        };
        is_one.then_some(next)
    }

    pub(super) fn dereference(&mut self, pointer: Expr) -> Read<Expr> {
        let is_arrow = self.sees_sign(Sign::RightArrow);
        self.grow(0)?;
        let cell = pointers::pointed(self.span(), pointer);
        match is_arrow {
            true => self.field(cell),
            false => {
                self.at += 1;
                Ok(cell)
            }
        }
    }
}
