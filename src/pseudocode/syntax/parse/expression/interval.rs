//! Intervals, in a test or a `pour`: `[1..n]`, `]0 ; 1]`, `⟦1, n⟧`, `{1, …, n}`.

use super::*;

/// The tested value is copied for each bound, so both must stay small.
const MAX_SUBJECT_PARTS: usize = 24;
const MAX_RANGES: usize = 16;
/// Longer brackets are a list, which is not read twice.
const MAX_TOKENS: usize = 200;

pub struct Interval {
    pub low: Expr,
    pub high: Expr,
    pub excludes_low: bool,
    pub excludes_high: bool,
}

impl Interval {
    fn closed(low: Expr, high: Expr) -> Self {
        Self {
            low,
            high,
            excludes_low: false,
            excludes_high: false,
        }
    }

    fn holds(self, subject: &Expr) -> Expr {
        use Comparison::*;
        let above = if self.excludes_low {
            Greater
        } else {
            GreaterOrEqual
        };
        let below = if self.excludes_high {
            Less
        } else {
            LessOrEqual
        };
        let tests = [(above, self.low), (below, self.high)];
        let [first, second] = tests.map(|(test, bound)| compare(subject.clone(), test, bound));
        linked(ExprKind::And, first, second)
    }
}

impl Reader<'_> {
    /// The interval that stands here, after `dans`, `∈` or `de`.
    pub fn interval(&mut self) -> Option<Interval> {
        let mut pair = None;
        let found = self.attempt(|reader| reader.bounds_in_brackets(&mut pair));
        pair.into_iter().for_each(|span| self.warn_of_pair(span));
        found.ok()
    }

    /// `pair` gets the place of a list that looks like an interval.
    fn bounds_in_brackets(&mut self, pair: &mut Option<Span>) -> Read<Interval> {
        let is_mathematical = self.follows_belonging() | self.take(Keyword::Interval);
        let opening = self.at;
        let bracket = (self.sign_at(opening))
            .filter(|sign| sign.opens() || *sign == Sign::CloseSquare)
            .filter(|_| {
                self.after_group(opening)
                    .is_none_or(|end| end < opening + MAX_TOKENS)
            })
            .ok_or_else(Fault::silent)?;
        self.at += 1;
        let has_semicolon = self.has_semicolon_ahead();
        let commas = if has_semicolon {
            Commas::Decimal
        } else {
            Commas::Separate
        };
        let low = self.bound(commas)?;
        let is_dotted = self.take_dots(&low) || self.take(Keyword::To);
        if !is_dotted && !self.take_sign(Sign::Semicolon) && !self.take_sign(Sign::Comma) {
            return Err(Fault::silent());
        }
        let high = self.bound(commas)?;
        let (excludes_low, excludes_high) = (
            bracket == Sign::CloseSquare,
            self.sees_sign(Sign::OpenSquare),
        );
        if !excludes_high && !self.sign_at(self.at).is_some_and(Sign::closes) {
            return Err(Fault::silent());
        }
        self.at += 1;
        let is_square = bracket == Sign::OpenSquare;
        let is_sure = is_dotted
            || excludes_low
            || excludes_high
            || self.written(opening) == "⟦"
            || self.says(opening - 1, Word::Interval)
            || (is_square && is_mathematical && has_semicolon);
        if is_sure {
            return Ok(Interval {
                low,
                high,
                excludes_low,
                excludes_high,
            });
        }
        let is_text = low.is_text();
        if is_square && (is_mathematical || has_semicolon) && !is_text {
            *pair = Some(self.since(opening));
        }
        Err(Fault::silent())
    }

    pub fn warn_of_pair(&mut self, span: Span) {
        let title = format!(
            "{} est lu comme une liste de deux valeurs",
            self.quoted(span)
        );
        let hint = "pour un intervalle, écrire [a..b] ; pour deux valeurs, {a, b}";
        self.warn(span, title, hint);
    }

    fn follows_belonging(&self) -> bool {
        matches!(self.sign_at(self.at - 1), Some(Sign::In | Sign::NotIn))
            || self.says(self.at - 1, Word::A)
    }

    fn has_semicolon_ahead(&self) -> bool {
        let is_inside =
            |index: &usize| !self.ends_line(*index) && !self.is_sign(*index, Sign::CloseSquare);
        let mut ahead = (self.at..self.at + MAX_SUBJECT_PARTS).take_while(is_inside);
        ahead.any(|index| self.is_sign(index, Sign::Semicolon) && !self.ends_line(index + 1))
    }

    /// No interval is tried inside a bound, which keeps the time linear.
    fn bound(&mut self, commas: Commas) -> Read<Expr> {
        ensure(!std::mem::replace(&mut self.within.interval, true))?;
        let bound = self.with_commas(commas, |reader| {
            reader.nested(|reader| reader.expression_from(Level::Join))
        });
        self.within.interval = false;
        bound
    }

    /// `..`, or `, …,` which may first give the next integer, as in `1, 2, …, n`.
    pub fn take_dots(&mut self, first: &Expr) -> bool {
        let mut dots = self.at;
        let is_comma = |index| matches!(self.sign_at(index), Some(Sign::Comma | Sign::Semicolon));
        if is_comma(dots) {
            dots += 1;
            if let ExprKind::Literal(Literal::Integer(first)) = first.kind
                && self.is_number(dots)
                && self.written(dots).parse().ok() == first.checked_add(1)
                && is_comma(dots + 1)
            {
                dots += 2;
            }
        }
        let found = self.is_sign(dots, Sign::Range);
        if found {
            self.at = dots + 1 + usize::from(is_comma(dots + 1));
        }
        found
    }

    /// The test that `subject` is in the interval or the ranges that stand here, if any do.
    pub fn within_ranges(&mut self, subject: &Expr) -> Read<Option<Expr>> {
        let test = match self.interval() {
            Some(interval) => interval.holds(self.repeatable(subject)?),
            None if self.sees_list_of_ranges() => self.ranges(subject)?,
            None => return Ok(None),
        };
        self.grow(MAX_SUBJECT_PARTS + MAX_RANGES)?;
        Ok(Some(test))
    }

    fn sees_list_of_ranges(&self) -> bool {
        let end = self.after_group(self.at).unwrap_or(self.at);
        !self.sees_sign(Sign::OpenRound)
            && (self.at..end.min(self.at + 4 * MAX_RANGES))
                .any(|index| self.is_sign(index, Sign::Range))
    }

    /// `["a".."z", "A".."Z", "_"]`
    fn ranges(&mut self, subject: &Expr) -> Read<Expr> {
        let (opening, subject) = (self.at, self.repeatable(subject)?);
        let closer = match self.sees_sign(Sign::OpenCurly) {
            true => Sign::CloseCurly,
            false => Sign::CloseSquare,
        };
        let mut any = self.next_range(subject)?;
        for _ in 1..MAX_RANGES {
            if self.sees_sign(Sign::Comma) {
                any = linked(ExprKind::Or, any, self.next_range(subject)?);
            }
        }
        self.close_bracket(opening, closer)?;
        Ok(any)
    }

    fn next_range(&mut self, subject: &Expr) -> Read<Expr> {
        self.at += 1;
        let low = self.plain_bound()?;
        Ok(match self.take_sign(Sign::Range) {
            true => Interval::closed(low, self.plain_bound()?).holds(subject),
            false => compare(subject.clone(), Comparison::Equal, low),
        })
    }

    fn plain_bound(&mut self) -> Read<Expr> {
        self.with_commas(Commas::Separate, |reader| {
            reader.nested(|reader| reader.expression_from(Level::Join))
        })
    }

    /// What follows `est compris entre`.
    pub fn between(&mut self, subject: &Expr) -> Read<Expr> {
        let low = self.expression_from(Level::Join)?;
        let height = self.height;
        self.expect(Keyword::With)?;
        let high = self.expression_from(Level::Join)?;
        self.grow(height + MAX_SUBJECT_PARTS)?;
        let mut interval = Interval::closed(low, high);
        if self.says(self.at, Word::Included) || self.says(self.at, Word::Excluded) {
            interval.excludes_high = self.says(self.at, Word::Excluded);
            if self.says(self.at, Word::Exclus) {
                self.warn(
                    self.span(),
                    "seule la seconde borne est exclue",
                    "pour exclure les deux, écrire : a < x < b",
                );
            }
            self.take_until(self.at + 1);
        }
        Ok(interval.holds(self.repeatable(subject)?))
    }

    /// Checks that a value can be worked out again without any effect.
    fn repeatable<'e>(&self, subject: &'e Expr) -> Read<&'e Expr> {
        let has_effect =
            |function: Builtin| function == Builtin::Random || function.changes_array();
        let (mut parts, mut is_pure) = (0, true);
        subject.walk(&mut |part| {
            parts += 1;
            is_pure &= match &part.kind {
                ExprKind::Call(name, _) => {
                    !self.knows(name, Fact::Routine)
                        && !Builtin::named(&name.written).is_some_and(has_effect)
                }
                ExprKind::Variable(name) => !self.knows(name, Fact::Routine),
                ExprKind::Builtin(function, ..) => !has_effect(*function),
                _ => true,
            };
        });
        if is_pure && parts <= MAX_SUBJECT_PARTS {
            return Ok(subject);
        }
        refuse(
            subject.span,
            "ce calcul ne peut pas être situé dans un intervalle",
            "le ranger d'abord dans une variable, ou écrire : a ≤ calcul ≤ b",
        )
    }
}
