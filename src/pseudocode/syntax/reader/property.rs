//! Tests said in words: `n est pair`, `x est compris entre 1 et 5`, `3 divise n`.

use super::expression::{Level, binary, builtin, integer, negated_if};
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::spelling::Keyword::{self, *};
use crate::pseudocode::syntax::tree::{Comparison, Expr, ExprKind, Literal, Operator};

pub(super) const PROPERTIES: &[Keyword] = &[
    Even,
    Odd,
    Empty,
    Zero,
    MultipleOf,
    True,
    False,
    Positive,
    Negative,
    AboveZero,
    BelowZero,
    NotBelowZero,
    NotAboveZero,
    Whole,
    Between,
];

pub(super) fn compare(left: Expr, comparison: Comparison, right: Expr) -> Expr {
    Expr {
        span: left.span.to(right.span),
        kind: ExprKind::Compare(Box::new(left), vec![(comparison, right)]),
    }
}

fn equality(negated: bool) -> Comparison {
    match negated {
        true => Comparison::NotEqual,
        false => Comparison::Equal,
    }
}

impl Reader<'_> {
    pub(super) fn property(&mut self, subject: Expr, negated: bool) -> Read<ExprKind> {
        let start = self.at;
        let (property, end) =
            (self.longest(start, PROPERTIES)).ok_or_else(|| self.expected("« pair »"))?;
        self.take_until(end);
        let (word, span) = (self.since(start), subject.span.to(self.since(start)));
        let number = |value| integer(value, word);
        let remainder = |subject, divisor| binary(Operator::Modulo, subject, divisor);
        let equals = |left, right| Ok(compare(left, equality(negated), right).kind);
        let call = |function, name, subject| Expr {
            span,
            kind: builtin(function, name, word, vec![subject]),
        };
        if matches!(property, Positive | Negative) {
            let title = format!("{} est lu au sens large : 0 convient", self.quoted(word));
            let hint = "ajouter « strictement » ou « ou nul », ou comparer à 0 avec un signe";
            self.faults.push(Fault::warning(word, title).hint(hint));
        }
        let test = match property {
            Even => return equals(remainder(subject, number(2)), number(0)),
            Odd => return equals(remainder(subject, number(2)), number(1)),
            Zero => return equals(subject, number(0)),
            MultipleOf => {
                let divisor = self.expression_from(Level::Sum)?;
                return equals(remainder(subject, divisor), number(0));
            }
            Empty => call(Builtin::IsEmpty, "est_vide", subject),
            Whole => call(Builtin::IsInteger, "est_entier", subject),
            Positive | NotBelowZero => compare(subject, Comparison::GreaterOrEqual, number(0)),
            Negative | NotAboveZero => compare(subject, Comparison::LessOrEqual, number(0)),
            AboveZero => compare(subject, Comparison::Greater, number(0)),
            BelowZero => compare(subject, Comparison::Less, number(0)),
            Between => self.between(&subject)?,
            _ => {
                let kind = ExprKind::Literal(Literal::Boolean(property == True));
                return equals(subject, Expr { span: word, kind });
            }
        };
        Ok(negated_if(negated, test))
    }

    pub(super) fn divides(&mut self, divisor: Expr, negated: bool) -> Read<ExprKind> {
        let multiple = self.expression_from(Level::Sum)?;
        let span = divisor.span.to(multiple.span);
        let kind = ExprKind::Binary(Operator::Modulo, Box::new(multiple), Box::new(divisor));
        Ok(compare(Expr { span, kind }, equality(negated), integer(0, span)).kind)
    }
}
