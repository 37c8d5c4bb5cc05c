//! The `pour` of C: `(i ← 1, i <= n, i ← i + 1)`.

use super::*;

impl Reader<'_> {
    pub fn sees_test_of(&self, counter: &Name) -> bool {
        self.key_at(self.at + 1) == Some(&counter.key)
    }

    pub fn take_counter(&mut self, counter: &Name) -> Read<()> {
        if self.key_at(self.at) != Some(&counter.key) {
            let fault = self.expected(&format!("le compteur {}", self.quoted(counter.span)));
            return Err(fault.hint("écrire : pour (i ← 1, i <= n, i ← i + 1)"));
        }
        self.at += 1;
        Ok(())
    }

    /// What follows `i ← 1,` in `(i ← 1, i <= n, i ← i + 1)`.
    pub fn three_part(&mut self, counter: Name, from: Expr) -> Read<StatementKind> {
        use Comparison::{Greater, GreaterOrEqual, Less, LessOrEqual};
        let start = self.at;
        self.take_counter(&counter)?;
        let Some((Infix::Compare(test @ (Less | LessOrEqual | Greater | GreaterOrEqual)), _, end)) =
            self.infix_at(self.at)
        else {
            return Err(self.expected("« <= » ou « >= »"));
        };
        self.at = end;
        let bound = self.with_commas(Commas::Separate, |reader| {
            reader.expression_from(Level::Join)
        })?;
        if !self.take_sign(Sign::Comma) && !self.take_sign(Sign::Semicolon) {
            return Err(self.expected("« , »"));
        }
        let (operator, amount) = self.counter_change(&counter)?;
        let step = if operator == Operator::Add {
            amount
        } else {
            amount.negated()
        };
        let is_whole = |expr: &Expr| !matches!(expr.kind, ExprKind::Literal(Literal::Real(_)));
        let is_strict = matches!(test, Less | Greater);
        if is_negative(&step) != matches!(test, Greater | GreaterOrEqual)
            || (is_strict && ![&from, &bound, &step].into_iter().all(is_whole))
        {
            return refuse(
                self.since(start),
                "ce test et ce pas ne donnent pas les bornes d'un « pour »",
                "vérifier le sens du test, ou écrire une boucle « tant que »",
            );
        }
        self.out.usage.tested_bounds.push(bound.span);
        let to = match test {
            Less => short_of(bound, Operator::Subtract),
            Greater => short_of(bound, Operator::Add),
            _ => bound,
        };
        Ok(range(counter, from, to, Some(step)))
    }

    /// `i ← i + 1`, `i += 1` or `i++`.
    pub fn counter_change(&mut self, counter: &Name) -> Read<(Operator, Expr)> {
        self.take_counter(counter)?;
        if let Some(change) = self.doubled_sign() {
            return Ok(change);
        }
        let operator = match self.take_assignment_sign() {
            Some(Assigns::Update(operator @ (Operator::Add | Operator::Subtract))) => operator,
            Some(Assigns::Arrow | Assigns::Lookalike) => {
                self.take_counter(counter)?;
                if self.take_sign(Sign::Plus) {
                    Operator::Add
                } else if self.take_sign(Sign::Minus) {
                    Operator::Subtract
                } else {
                    return Err(self
                        .expected("« + » ou « - »")
                        .hint("pour un autre calcul, écrire une boucle « tant que »"));
                }
            }
            _ => return Err(self.expected("« ← »")),
        };
        Ok((operator, self.expression_from(Level::Product)?))
    }
}
