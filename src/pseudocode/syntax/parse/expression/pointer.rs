//! Pointers, as they are written: `^Cellule`, `pointeur sur Cellule`, `p^.suivant`, `p → suivant`.

use super::*;

impl Reader<'_> {
    pub fn pointer_type(&mut self, target: usize) -> Read<Type> {
        let start = self.at;
        self.take_until(target);
        let pointed = self.nested(Self::declared_type)?;
        self.out.usage.pointers.push((self.since(start), pointed));
        Ok(pointer_type(self.since(start)))
    }

    pub fn dereference(&mut self, pointer: Expr) -> Read<Expr> {
        let is_arrow = self.sees_sign(Sign::RightArrow);
        self.grow(0)?;
        let cell = pointed(self.span(), pointer);
        match is_arrow {
            true => self.field(cell),
            false => {
                self.at += 1;
                Ok(cell)
            }
        }
    }
}
