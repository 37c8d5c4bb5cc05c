//! Operators and their precedence.

use super::*;
use Infix::{Binary, Compare};

/// Later stages walk expressions recursively.
const MAX_HEIGHT: usize = 1000;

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

pub fn negated_if(negated: bool, test: Expr) -> ExprKind {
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
    Box::new(Builtin::IsEmpty.of(span, vec![array]).at(span).denied())
}

impl Reader<'_> {
    /// An expression whose operators bind at least as tightly as `level`.
    pub fn expression_from(&mut self, level: Level) -> Read<Expr> {
        self.chain(level).inspect(|_| self.note_slashes())
    }

    /// Reads something that stands one level deeper.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        if self.within.depth == MAX_NESTING {
            return Err(Fault::too_deep(self.span()));
        }
        self.within.depth += 1;
        let result = read(self);
        self.within.depth -= 1;
        result
    }

    /// Records the height of a node whose children are the last expression and one of `other`.
    pub fn grow(&mut self, other: usize) -> Read<()> {
        self.height = self.height.max(other) + 1;
        if self.height > MAX_HEIGHT {
            let title =
                format!("ce calcul enchaîne plus de {MAX_HEIGHT} opérations : c'est la limite");
            return refuse(self.span(), title, "le couper en plusieurs lignes");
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
            left = kind.at(self.since(start));
        }
        Ok(left)
    }

    fn take_operator(&mut self, left: &Expr, end: usize) -> Read<()> {
        self.take_line();
        if end == self.at && self.divides_last(left) {
            return refuse(
                self.span(),
                "ce produit sans signe peut se lire de deux façons",
                "écrire « * » et des parenthèses : (1 / 2) * x, ou 1 / (2 * x)",
            );
        }
        if end == self.at && self.ends_raised() {
            let title = "ce facteur est lu hors de l'exposant ou de la racine";
            let hint = "mettre des parenthèses : 2^(3n) ou (2^3) * n ; √(2x) ou (√2) * x";
            self.warn(self.span(), title, hint);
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
            self.warn(right.span, title, "répéter la variable : x = 1 ou x = 2");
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
            && self.above.choices == 0
    }

    fn next_infix(&self, left: &Expr) -> Option<(Infix, Level, usize)> {
        if let Kind::Line(_) = self.kind() {
            let found = self.infix_at(self.at + 1)?;
            let is_logical = matches!(found.0, Infix::And | Infix::Or)
                && self
                    .after_target(self.at + 1)
                    .and_then(|end| self.assignment_sign(end))
                    .is_none();
            return (self.within.depth > 0 || is_logical).then_some(found);
        }

        // Next to a text, a dot can only join, as in PHP.
        if self.sees_sign(Sign::Dot)
            && (self.is_text(self.at - 1) || self.is_text(self.at + 1))
            && self.starts_operand(self.at + 1)
            && !self.leads(self.at + 1)
        {
            return Some((Binary(Operator::Join), Level::Join, self.at + 1));
        }
        let found = self.infix_at(self.at).filter(|(infix, _, end)| {
            *infix != Infix::And
                || self.within.depth > 0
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
        let is_text = left.is_text();
        let is_in_test = || {
            self.starts_any(
                self.within.clause,
                &[Keyword::If, Keyword::ElseIf, Keyword::While, Keyword::Until],
            )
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
        has_arrow(index) && has_arrow(self.within.clause) && !self.leads(self.within.clause)
    }

    /// Goes on to the next line after an operator, unless a statement starts there.
    pub fn continue_line(&mut self, expects_test: bool) -> Read<()> {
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
        Ok(wrap(Box::new(inner)).at(self.since(start)))
    }

    /// `non` is a variable when nothing that it could negate follows, as in `non + 1`.
    fn sees_negation(&self) -> bool {
        let next = self.at + 1;
        let is_short = || {
            self.sees(Keyword::ShortNot)
                && !self.within.loop_header
                && !self.is_variable(self.at)
                && !self.is_routine(self.at)
                && !self.is_sign(next, Sign::OpenSquare)
        };
        (self.sees(Keyword::Not) || is_short())
            && self.starts_operand(next)
            && (self.infix_at(next).is_none() || self.sees_not_at(next) || self.is_variable(next))
    }

    fn sees_not_at(&self, index: usize) -> bool {
        self.starts(index, Keyword::Not)
    }

    /// The words of the `//` or `#` comment right after the last token taken.
    pub fn comment_here(&self) -> Option<Span> {
        let (slashes, last) = (&self.tokens.slashes, self.token(self.at - 1).span);
        let found = slashes.binary_search_by_key(&last.end, |(end, _)| *end);
        Some(slashes[found.ok()?].1)
    }

    /// Remembers a comment right after a value, which may be an operator in disguise.
    pub fn note_slashes(&mut self) {
        let is_new = |comment: &Span| {
            !self.is_text(self.at - 1) && self.out.usage.slashes.last() != Some(comment)
        };
        let comment = self.comment_here().filter(is_new);
        self.out.usage.slashes.extend(comment);
    }
}
