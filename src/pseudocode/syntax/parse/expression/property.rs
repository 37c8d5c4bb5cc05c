//! Tests said in words: `n est pair`, `x est compris entre 1 et 5`, `3 divise n`.

use super::Read;
use super::*;
use Keyword::*;

fn equality(negated: bool) -> Comparison {
    match negated {
        true => Comparison::NotEqual,
        false => Comparison::Equal,
    }
}

impl Reader<'_> {
    pub fn property(&mut self, subject: Expr, negated: bool) -> Read<ExprKind> {
        let start = self.at;
        let (property, end) =
            (self.longest(start, PROPERTIES)).ok_or_else(|| self.expected("« pair »"))?;
        self.take_until(end);
        let (word, span) = (self.since(start), subject.span.to(self.since(start)));
        let number = |value| integer(value, word);
        let remainder = |subject, divisor| binary(Operator::Modulo, subject, divisor);
        let equals = |left, right| Ok(compare(left, equality(negated), right).kind);
        let call = |function: Builtin, subject| function.of(word, vec![subject]).at(span);
        if matches!(property, Positive | Negative) {
            let title = format!("{} est lu au sens large : 0 convient", self.quoted(word));
            let hint = "ajouter « strictement » ou « ou nul », ou comparer à 0 avec un signe";
            self.warn(word, title, hint);
        }
        let test = match property {
            Even => return equals(remainder(subject, number(2)), number(0)),
            Odd => return equals(remainder(subject, number(2)), number(1)),
            Zero => return equals(subject, number(0)),
            MultipleOf => {
                let divisor = self.expression_from(Level::Sum)?;
                return equals(remainder(subject, divisor), number(0));
            }
            Empty => call(Builtin::IsEmpty, subject),
            Whole => call(Builtin::IsInteger, subject),
            Positive | NotBelowZero => compare(subject, Comparison::GreaterOrEqual, number(0)),
            Negative | NotAboveZero => compare(subject, Comparison::LessOrEqual, number(0)),
            AboveZero => compare(subject, Comparison::Greater, number(0)),
            BelowZero => compare(subject, Comparison::Less, number(0)),
            Between => self.between(&subject)?,
            _ => {
                let kind = ExprKind::Literal(Literal::Boolean(property == True));
                return equals(subject, kind.at(word));
            }
        };
        Ok(negated_if(negated, test))
    }

    pub fn divides(&mut self, divisor: Expr, negated: bool) -> Read<ExprKind> {
        let multiple = self.expression_from(Level::Sum)?;
        let span = divisor.span.to(multiple.span);
        let kind = ExprKind::Binary(Operator::Modulo, Box::new(multiple), Box::new(divisor));
        Ok(compare(Expr { span, kind }, equality(negated), integer(0, span)).kind)
    }
}
