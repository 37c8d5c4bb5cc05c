//! Slices of an array or a text: `T[a..b]` and `T[a:b]`.

use super::*;

impl Reader<'_> {
    /// Whether the square brackets that open here hold `..` or `:`, outside any inner brackets.
    pub fn sees_slice(&self) -> bool {
        let end = self.after_group(self.at).unwrap_or(0);
        let mut index = self.at + 1;
        while index < end {
            if matches!(self.sign_at(index), Some(Sign::Range | Sign::Colon)) {
                return true;
            }
            index = self.after_group(index).unwrap_or(index + 1);
        }
        false
    }

    pub fn slice(&mut self, base: Expr) -> Read<Expr> {
        let (opening, start) = (self.at, base.span);
        let mut height = self.height;
        let mut bound = |reader: &mut Self| {
            let bound =
                reader.nested(|reader| reader.with_commas(Commas::Separate, Self::expression));
            height = height.max(reader.height);
            bound
        };
        self.at += 1;
        let low = match self.sees_sign(Sign::Colon) {
            true => integer(0, self.span()),
            false => bound(self)?,
        };
        let function = if self.take_dots(&low) {
            Builtin::Slice
        } else if self.take_sign(Sign::Colon) {
            Builtin::PythonSlice
        } else {
            return Err(self
                .expected("« .. »")
                .hint("une tranche n'a qu'une dimension : T[1..n]"));
        };
        let mut arguments = vec![base, low];
        if !self.sees_sign(Sign::CloseSquare) {
            arguments.push(bound(self)?);
        }
        self.close_bracket(opening, Sign::CloseSquare)?;
        self.grow(height)?;
        let brackets = self.since(opening);
        Ok(function.of(brackets, arguments).at(start.to(brackets)))
    }
}
