//! Values chosen by a test: `si c alors a sinon b`, `a si c sinon b` and `c ? a : b`.

use super::*;

impl Reader<'_> {
    /// A whole expression.
    pub fn expression(&mut self) -> Read<Expr> {
        let start = self.at;
        let parts = if self.sees(Keyword::If) && self.is_test_in_value() {
            self.nested(Self::test_first)?
        } else {
            let first = self.expression_from(Level::Or)?;
            let height = self.height;
            let parts = if self.written(self.at) == "?" && self.starts_operand(self.at + 1) {
                self.at += 1;
                let [yes, no] = self.nested(|reader| reader.alternatives(Self::take_colon))?;
                [first, yes, no]
            } else if let Some([test, no]) = self.trailing_test() {
                [test, first, no]
            } else {
                self.height = height;
                return Ok(first);
            };
            self.grow(height)?;
            parts
        };
        Ok(ExprKind::Conditional(Box::new(parts)).at(self.since(start)))
    }

    /// A `si` that starts a line is a statement, and the value before it is missing.
    fn is_test_in_value(&self) -> bool {
        !self.is_variable(self.at)
            && !self.is_routine(self.at)
            && self.starts_operand(self.at + 1)
            && self.at > self.within.clause
            && (self.within.depth > 0 || !self.ends_line(self.at - 1))
    }

    fn test_first(&mut self) -> Read<[Expr; 3]> {
        self.take(Keyword::If);
        let test = self.expression_from(Level::Or)?;
        let height = self.height;
        self.expect(Keyword::Then)?;
        let [yes, no] = self.alternatives(|reader| reader.expect(Keyword::Else))?;
        self.grow(height)?;
        // After a header on the same line, a `fin si` is that header's.
        if self.starts_line {
            self.take(Keyword::EndIf);
        }
        Ok([test, yes, no])
    }

    /// `si c sinon b`, after a value.
    fn trailing_test(&mut self) -> Option<[Expr; 2]> {
        self.after(self.at, Keyword::If)?;
        let read = |reader: &mut Self| {
            reader.take(Keyword::If);
            let test = reader.expression_from(Level::Or)?;
            let height = reader.height;
            reader.expect(Keyword::Else)?;
            ensure(!reader.starts_plain_statement(reader.at))?;
            let otherwise = reader.expression()?;
            reader.grow(height)?;
            Ok([test, otherwise])
        };
        self.attempt(|reader| reader.nested(read)).ok()
    }

    pub fn take_colon(&mut self) -> Read<()> {
        match self.take_sign(Sign::Colon) {
            true => Ok(()),
            false => Err(self.expected("« : »")),
        }
    }

    fn alternatives(&mut self, link: fn(&mut Self) -> Read<()>) -> Read<[Expr; 2]> {
        let first = self.expression()?;
        let height = self.height;
        link(self)?;
        let second = self.expression()?;
        self.grow(height)?;
        Ok([first, second])
    }
}
