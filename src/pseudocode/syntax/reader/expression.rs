//! Operators and their precedence.

use super::property::PROPERTIES;
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::fault::{Fault, MAX_NESTING};
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Comparison, Expr, ExprKind, Literal, Name, Operator};
use crate::source::Span;

/// Later stages walk expressions recursively.
const MAX_HEIGHT: usize = 1000;

/// From the loosest to the tightest, as in Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Or,
    And,
    Not,
    Comparison,
    Join,
    Sum,
    Product,
    Unary,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Infix {
    Or,
    And,
    Compare(Comparison),
    Binary(Operator),
    NotIn,
    /// `L contient x`
    Contains,
    /// `3 divise n`
    Divides {
        negated: bool,
    },
    /// `est pair`, `n'est pas vide`
    Is {
        negated: bool,
    },
}

use Infix::{Binary, Compare};

/// Each operator: its signs, its keyword, and how tightly it binds.
#[rustfmt::skip]
const OPERATORS: &[(Infix, &[Sign], Option<Keyword>, Level)] = &[
    (Infix::Or, &[Sign::Or], Some(Keyword::Or), Level::Or),
    (Binary(Operator::Xor), &[], Some(Keyword::Xor), Level::Or),
    (Infix::And, &[Sign::And], Some(Keyword::And), Level::And),
    (Compare(Comparison::Equal), &[Sign::Equal, Sign::DoubleEqual], Some(Keyword::Equal), Level::Comparison),
    (Compare(Comparison::NotEqual), &[Sign::NotEqual], Some(Keyword::NotEqual), Level::Comparison),
    (Compare(Comparison::Less), &[Sign::Less], Some(Keyword::Less), Level::Comparison),
    (Compare(Comparison::LessOrEqual), &[Sign::LessOrEqual], Some(Keyword::LessOrEqual), Level::Comparison),
    (Compare(Comparison::Greater), &[Sign::Greater], Some(Keyword::Greater), Level::Comparison),
    (Compare(Comparison::GreaterOrEqual), &[Sign::GreaterOrEqual], Some(Keyword::GreaterOrEqual), Level::Comparison),
    (Binary(Operator::In), &[Sign::In], Some(Keyword::In), Level::Comparison),
    (Infix::NotIn, &[Sign::NotIn], Some(Keyword::NotIn), Level::Comparison),
    (Infix::Contains, &[], Some(Keyword::Contains), Level::Comparison),
    (Infix::Is { negated: false }, &[], Some(Keyword::Is), Level::Comparison),
    (Infix::Is { negated: true }, &[], Some(Keyword::IsNot), Level::Comparison),
    (Infix::Divides { negated: false }, &[], Some(Keyword::Divides), Level::Comparison),
    (Infix::Divides { negated: true }, &[], Some(Keyword::DividesNot), Level::Comparison),
    (Binary(Operator::Join), &[Sign::Ampersand], None, Level::Join),
    (Binary(Operator::Add), &[Sign::Plus], None, Level::Sum),
    (Binary(Operator::Subtract), &[Sign::Minus], None, Level::Sum),
    (Binary(Operator::Multiply), &[Sign::Times], None, Level::Product),
    (Binary(Operator::Divide), &[Sign::Slash], Some(Keyword::Over), Level::Product),
    (Binary(Operator::FloorDivide), &[Sign::DoubleSlash], Some(Keyword::Div), Level::Product),
    (Binary(Operator::Modulo), &[Sign::Percent], Some(Keyword::Mod), Level::Product),
    (Binary(Operator::Power), &[Sign::Power], Some(Keyword::Power), Level::Power),
];

impl Level {
    /// The level of the right operand; only the power groups to the right.
    fn of_right(self) -> Self {
        match self {
            Self::Or => Self::And,
            Self::And | Self::Not => Self::Not,
            Self::Comparison => Self::Join,
            Self::Join => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product | Self::Unary | Self::Power => Self::Unary,
        }
    }
}

pub(super) fn integer(value: i64, span: Span) -> Expr {
    let kind = ExprKind::Literal(Literal::Integer(value));
    Expr { span, kind }
}

pub(super) fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    let kind = ExprKind::Binary(operator, Box::new(left), Box::new(right));
    Expr { span, kind }
}

/// A built-in written as a sign or a phrase, which no routine can hide.
pub(super) fn builtin(function: Builtin, name: &str, span: Span, arguments: Vec<Expr>) -> ExprKind {
    ExprKind::Builtin(function, Name::new(name, span), arguments)
}

pub(super) fn negated_if(negated: bool, test: Expr) -> ExprKind {
    match negated {
        true => ExprKind::Not(Box::new(test)),
        false => test.kind,
    }
}

/// In `a > b vaut vrai`, the last value is that of the whole test, and not the end of a chain.
fn restates(test: &[(Comparison, Expr)], value: &Expr) -> bool {
    let is_boolean = |expr: &Expr| matches!(expr.kind, ExprKind::Literal(Literal::Boolean(_)));
    let cannot_be_boolean = |(comparison, last): &(Comparison, Expr)| {
        !matches!(comparison, Comparison::Equal | Comparison::NotEqual)
            || matches!(last.kind, ExprKind::Literal(_)) && !is_boolean(last)
    };
    is_boolean(value) && test.last().is_some_and(cannot_be_boolean)
}

fn not_empty(array: Expr) -> Box<Expr> {
    let span = array.span;
    let kind = builtin(Builtin::IsEmpty, "est_vide", span, vec![array]);
    let kind = ExprKind::Not(Box::new(Expr { span, kind }));
    Box::new(Expr { span, kind })
}

impl Reader<'_> {
    /// An expression whose operators bind at least as tightly as `level`.
    pub(super) fn expression_from(&mut self, level: Level) -> Read<Expr> {
        self.chain(level).inspect(|expr| self.note_slashes(expr))
    }

    /// Reads something that stands one level deeper.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        if self.depth == MAX_NESTING {
            return Err(Fault::too_deep(self.span()));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Records the height of a node whose children are the last expression and one of `other`.
    pub(super) fn grow(&mut self, other: usize) -> Read<()> {
        self.height = self.height.max(other) + 1;
        if self.height > MAX_HEIGHT {
            let title =
                format!("ce calcul enchaîne plus de {MAX_HEIGHT} opérations : c'est la limite");
            return Err(Fault::error(self.span(), title).hint("le couper en plusieurs lignes"));
        }
        Ok(())
    }

    fn chain(&mut self, least: Level) -> Read<Expr> {
        let start = self.at;
        let mut left = self.prefixed()?;
        let mut chains = false;
        while let Some((infix, level, end)) = self.next_infix(&left)
            && level >= least
        {
            let height = self.height;
            self.take_operator(&left, end)?;
            let kind = self.apply(infix, level, left, chains)?;
            self.grow(height)?;
            chains = matches!(infix, Compare(_));
            left = Expr {
                span: self.since(start),
                kind,
            };
        }
        Ok(left)
    }

    fn take_operator(&mut self, left: &Expr, end: usize) -> Read<()> {
        self.take_line();
        if end == self.at && self.divides_last(left) {
            let fault = Fault::error(
                self.span(),
                "ce produit sans signe peut se lire de deux façons",
            );
            return Err(fault.hint("écrire « * » et des parenthèses : (1 / 2) * x, ou 1 / (2 * x)"));
        }
        if end == self.at && self.ends_raised() {
            let title = "ce facteur est lu hors de l'exposant ou de la racine";
            let hint = "mettre des parenthèses : 2^(3n) ou (2^3) * n ; √(2x) ou (√2) * x";
            self.faults
                .push(Fault::warning(self.span(), title).hint(hint));
        }
        match self.word_at(self.at) {
            Some(_) if end > self.at => self.take_until(end),
            _ => self.at = end,
        }
        Ok(())
    }

    fn apply(&mut self, infix: Infix, level: Level, left: Expr, chains: bool) -> Read<ExprKind> {
        if let Infix::Is { negated } = infix {
            return self.property(left, negated);
        }
        if let Infix::Divides { negated } = infix {
            return self.divides(left, negated);
        }
        if matches!(infix, Binary(Operator::In) | Infix::NotIn)
            && let Some(test) = self.within_ranges(&left)?
        {
            return Ok(negated_if(infix == Infix::NotIn, test));
        }
        self.continue_line(level < Level::Comparison)?;
        let right = match level {
            Level::Power => self.nested(|reader| reader.chain(Level::Unary))?,
            _ => self.chain(level.of_right())?,
        };
        if infix == Infix::And && left.root().is_some() && self.take(Keyword::NoneEmpty) {
            self.grow(self.height + 1)?;
            return Ok(ExprKind::And(not_empty(left), not_empty(right)));
        }
        if infix == Infix::Or && self.lists_values(&left, &right) {
            let title = "après « ou », il faut un test complet, et non une valeur seule";
            let fault = Fault::warning(right.span, title);
            self.faults
                .push(fault.hint("répéter la variable : x = 1 ou x = 2"));
        }
        Ok(match (infix, left) {
            (
                Compare(comparison),
                Expr {
                    kind: ExprKind::Compare(first, mut rest),
                    ..
                },
            ) if chains && !restates(&rest, &right) => {
                rest.push((comparison, right));
                ExprKind::Compare(first, rest)
            }
            (Compare(comparison), left) => {
                ExprKind::Compare(Box::new(left), vec![(comparison, right)])
            }
            (Binary(operator), left) => binary(operator, left, right).kind,
            (Infix::Contains, left) => {
                ExprKind::Binary(Operator::In, Box::new(right), Box::new(left))
            }
            (Infix::Or, left) => ExprKind::Or(Box::new(left), Box::new(right)),
            (Infix::And, left) => ExprKind::And(Box::new(left), Box::new(right)),
            (_, left) => ExprKind::Not(Box::new(binary(Operator::In, left, right))),
        })
    }

    /// `x = 1 ou 2`, which fails only when x is not 1. A `cas` may list its values so.
    fn lists_values(&self, left: &Expr, right: &Expr) -> bool {
        matches!(left.kind, ExprKind::Compare(..))
            && matches!(
                right.kind,
                ExprKind::Literal(Literal::Integer(_) | Literal::Text(_))
            )
            && self.open_choices == 0
    }

    /// The operator at `index`, and the index after it.
    pub(super) fn infix_at(&self, index: usize) -> Option<(Infix, Level, usize)> {
        if self.sign_at(index) == Some(Sign::Backslash)
            && self.starts_operand(index + 1)
            && self.leading_keyword(index + 1).is_none()
        {
            return Some((Binary(Operator::FloorDivide), Level::Product, index + 1));
        }
        if let Some(sign) = self.sign_at(index) {
            let row = OPERATORS.iter().find(|row| row.1.contains(&sign))?;
            return Some((row.0, row.3, index + 1));
        }
        self.keyword_starts(index)?;
        // These are names far more often than operators.
        if matches!(self.word_at(index), Some("reste" | "quo" | "contient"))
            && !self.is_between_values(index)
        {
            return None;
        }
        let rows = OPERATORS.iter();
        rows.filter_map(|row| Some((row.0, row.3, self.after(index, row.2?)?)))
            .filter(|(infix, _, end)| {
                !matches!(infix, Infix::Is { .. }) || self.longest(*end, PROPERTIES).is_some()
            })
            .max_by_key(|(_, _, end)| *end)
    }

    fn is_between_values(&self, index: usize) -> bool {
        let is_value = |index| {
            matches!(self.token(index).kind, Kind::Number | Kind::Text(_))
                || self.is_variable(index)
        };
        !self.is_variable(index)
            && !self.is_routine(index)
            && (is_value(index - 1)
                || self.sign_at(index - 1).is_some_and(Sign::closes)
                || self.word_at(index - 1).is_some_and(|word| word.len() == 1))
            && (is_value(index + 1) || self.word_at(index + 1).is_some_and(|word| word.len() == 1))
    }

    fn next_infix(&self, left: &Expr) -> Option<(Infix, Level, usize)> {
        if let Kind::Line(_) = self.kind() {
            let found = self.infix_at(self.at + 1)?;
            let is_logical = matches!(found.0, Infix::And | Infix::Or)
                && self
                    .after_target(self.at + 1)
                    .and_then(|end| self.assignment_sign(end))
                    .is_none();
            return (self.depth > 0 || is_logical).then_some(found);
        }
        let is_text = |index| matches!(self.token(index).kind, Kind::Text(_));
        // Next to a text, a dot can only join, as in PHP.
        if self.sees_sign(Sign::Dot)
            && (is_text(self.at - 1) || is_text(self.at + 1))
            && self.starts_operand(self.at + 1)
            && self.leading_keyword(self.at + 1).is_none()
        {
            return Some((Binary(Operator::Join), Level::Join, self.at + 1));
        }
        let found = self.infix_at(self.at).filter(|(infix, _, end)| {
            *infix != Infix::And
                || self.depth > 0
                || !(self.starts_plain_statement(*end) || self.chains_short_arrow(*end))
        });
        // `si n pair` leaves out « est ».
        let property = self.longest(
            self.at,
            &[
                Keyword::Even,
                Keyword::Odd,
                Keyword::MultipleOf,
                Keyword::Empty,
                Keyword::Between,
            ],
        );
        let is_text = matches!(left.kind, ExprKind::Literal(Literal::Text(_)));
        let is_in_test = || {
            self.longest(
                self.clause_start,
                &[Keyword::If, Keyword::ElseIf, Keyword::While, Keyword::Until],
            )
            .is_some()
        };
        if property.is_some_and(|(property, end)| {
            !is_text
                && (property != Keyword::Between || is_in_test())
                && !self.is_variable(self.at)
                && !self.is_routine(self.at)
                && self.assignment_sign(end).is_none()
        }) {
            return Some((Infix::Is { negated: false }, Level::Comparison, self.at));
        }
        found.or_else(|| {
            Some((
                Binary(Operator::Multiply),
                Level::Product,
                self.unwritten_product(left)?,
            ))
        })
    }

    /// The second half of `a <- 1 et b <- 2`.
    fn chains_short_arrow(&self, index: usize) -> bool {
        let has_arrow = |start| {
            self.after_target(start)
                .is_some_and(|sign| self.is_spaced_short_arrow(sign))
        };
        has_arrow(index)
            && has_arrow(self.clause_start)
            && self.leading_keyword(self.clause_start).is_none()
    }

    /// Goes on to the next line after an operator, unless a statement starts there.
    pub(super) fn continue_line(&mut self, expects_test: bool) -> Read<()> {
        if !matches!(self.kind(), Kind::Line(_)) {
            return Ok(());
        }
        let next = self.at + 1;
        let assigns = self
            .after_target(next)
            .and_then(|end| self.assignment_sign(end));
        if self.starts_plain_statement(next) || (assigns.is_some() && !expects_test) {
            return Err(self.expected("une valeur"));
        }
        self.at = next;
        Ok(())
    }

    fn prefixed(&mut self) -> Read<Expr> {
        let start = self.at;
        let (level, wrap): (Level, fn(Box<Expr>) -> ExprKind) = match self.sign_at(start) {
            Some(Sign::Minus) => (Level::Unary, ExprKind::Negate),
            Some(Sign::Plus) => (Level::Unary, |inner| inner.kind),
            Some(Sign::Bang | Sign::Hook) => (Level::Not, ExprKind::Not),
            _ if self.sees_negation() => (Level::Not, ExprKind::Not),
            _ => return self.operand(),
        };
        match self.word_at(start) {
            Some(_) => self.take_until(start + 1),
            None => self.at += 1,
        }
        let inner = self.nested(|reader| reader.chain(level))?;
        self.grow(0)?;
        Ok(Expr {
            span: self.since(start),
            kind: wrap(Box::new(inner)),
        })
    }

    /// `non` is a variable when nothing that it could negate follows, as in `non + 1`.
    fn sees_negation(&self) -> bool {
        let next = self.at + 1;
        let is_short = || {
            self.sees(Keyword::ShortNot)
                && !self.in_loop_header
                && !self.is_variable(self.at)
                && !self.is_routine(self.at)
                && self.sign_at(next) != Some(Sign::OpenSquare)
        };
        (self.sees(Keyword::Not) || is_short())
            && self.starts_operand(next)
            && (self.infix_at(next).is_none() || self.sees_not_at(next) || self.is_variable(next))
    }

    fn sees_not_at(&self, index: usize) -> bool {
        self.after(index, Keyword::Not).is_some()
    }

    /// Remembers a `//` comment right after a value, which may be a division in disguise.
    fn note_slashes(&mut self, expr: &Expr) {
        let slashes = &self.tokens.slashes;
        let is_text = matches!(self.token(self.at - 1).kind, Kind::Text(_));
        if let Ok(found) = slashes.binary_search_by_key(&expr.span.end, |(end, _)| *end)
            && !is_text
            && self.usage.slashes.last() != Some(&slashes[found].1)
        {
            self.usage.slashes.push(slashes[found].1);
        }
    }
}
