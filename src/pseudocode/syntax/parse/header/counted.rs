//! The headers of `pour` loops.

use super::*;

const MODEL: &str = "écrire : pour i de 1 à 10";

pub fn is_negative(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Negate(_))
}

/// The bound next to one that is left out, as in `i < n`.
pub fn beside(bound: Expr, operator: Operator) -> Expr {
    let one = integer(1, bound.span);
    binary(operator, bound, one)
}

/// The same for a bound that may not be whole: `i < 5 / 2` lets i be 2.
pub fn short_of(bound: Expr, operator: Operator) -> Expr {
    let is_whole = match &bound.kind {
        ExprKind::Call(name, _) => Builtin::named(&name.written) == Some(Builtin::Length),
        kind => matches!(kind, ExprKind::Literal(Literal::Integer(_))),
    };
    let (span, rounding) = (
        bound.span,
        if operator == Operator::Add {
            Builtin::Floor
        } else {
            Builtin::Ceiling
        },
    );
    beside(
        if is_whole {
            bound
        } else {
            rounding.of(span, vec![bound]).at(span)
        },
        operator,
    )
}

pub fn range(counter: Name, from: Expr, to: Expr, step: Option<Expr>) -> StatementKind {
    StatementKind::For {
        counter,
        from,
        to,
        step,
        body: Vec::new(),
    }
}

impl Reader<'_> {
    pub fn counted(&mut self, start: usize) -> Read<()> {
        if self.attempt(|reader| reader.unpacking_loop(start)).is_ok() {
            return Ok(());
        }
        self.within.loop_header = true;
        let header = self.loop_header(start);
        self.within.loop_header = false;
        let mut header = Box::new(header?);
        let has_do = self.take_do();
        if let StatementKind::For {
            step: step @ None, ..
        } = &mut *header
            && self.sees_bracketed_step()
        {
            *step = self.step()?;
            self.take_do();
        }
        if !has_do {
            self.check_header_end()?;
        }
        self.emit(start, ClauseKind::Counted { header, has_do });
        Ok(())
    }

    fn loop_header(&mut self, start: usize) -> Read<StatementKind> {
        let opening = self.at;
        if let Ok(header) = self.attempt(Self::framed_counter) {
            return Ok(header);
        }
        let bracketed = self.take_sign(Sign::OpenRound);
        let is_filler = |reader: &Self, end| {
            let links = [Keyword::From, Keyword::Among, Keyword::Becomes];
            reader.is_word(end)
                && (!reader.starts_any(end, &links) || reader.says(end + 1, Word::Dans))
        };
        for filler in [Keyword::Each, Keyword::Item] {
            self.take_if(self.after(self.at, filler), is_filler);
        }
        self.take_if(
            self.after_any(self.at, &[Keyword::Variables, Keyword::Integer]),
            is_filler,
        );

        let noun = self.word_at(self.at - 1).unwrap_or_default();
        let is_index = [noun, self.word_at(self.at).unwrap_or_default()]
            .iter()
            .any(|word| Word::Rank.is(word));
        let is_of = self.says(self.at + 1, Word::Of);
        let counter = self
            .name("le nom du compteur")
            .map_err(|fault| fault.hint(MODEL))?;
        if self.sees_sign(Sign::Colon)
            && self
                .after(self.at + 1, Keyword::Integer)
                .is_some_and(|end| !self.starts(end, Keyword::To))
        {
            self.at += 1;
        }
        let header = self.bounds(counter)?;
        if let StatementKind::ForEach { collection, .. } = &header {
            let is_indexed = || {
                collection
                    .root()
                    .is_some_and(|name| self.knows(name, Fact::Indexed))
            };
            let written = self.source.slice(collection.span);
            if is_index && (is_of || Word::Indice.is(noun) && is_indexed()) {
                let title = "cette boucle donne les valeurs des cases, et non leurs indices";
                let hint =
                    format!("pour les indices, écrire : pour i de 1 à longueur({written:.30})");
                self.warn(self.since(start), title, hint);
            } else if Word::Neighbour.is(noun) && is_of && written.len() == 1 {
                let title = format!("cette boucle parcourt {written} lui-même, et non ses voisins");
                let hint = format!("nommer la liste : pour chaque v dans voisins[{written}]");
                self.warn(self.since(start), title, hint);
            } else if !self.says(opening, Word::Chaque) {
                self.doubt_pair(collection);
            }
        }
        if bracketed {
            self.close_bracket(opening, Sign::CloseRound)?;
        }
        Ok(header)
    }

    /// `1 ≤ i < n`
    fn framed_counter(&mut self) -> Read<StatementKind> {
        let first = self.at + usize::from(self.sees(Keyword::Each));
        let is_below = |index| matches!(self.sign_at(index), Some(Sign::Less | Sign::LessOrEqual));
        ensure(self.is_number(first) && is_below(first + 1) && is_below(first + 3))?;
        self.at = first;
        let mut from = self.operand()?;
        if self.sees_sign(Sign::Less) {
            from = beside(from, Operator::Add);
        }
        self.at += 1;
        let counter = self.name("le nom du compteur")?;
        self.at -= 1;
        let to = self.last_bound(&counter, false)?;
        Ok(range(counter, from, to, None))
    }

    /// `pour i dans [1, n]` runs twice, and `pour i dans [[1, n]]` once.
    fn doubt_pair(&mut self, collection: &Expr) {
        let ExprKind::Array(items) = &collection.kind else {
            return;
        };
        let items = if let [only] = items.as_slice()
            && let ExprKind::Array(inner) = &only.kind
        {
            inner
        } else {
            items
        };
        if let [first, last] = items.as_slice()
            && matches!(
                first.kind,
                ExprKind::Literal(Literal::Integer(0..=2)) | ExprKind::Binary(Operator::Add, ..)
            )
            && !matches!(last.kind, ExprKind::Literal(_) | ExprKind::Negate(_))
            && !self.source.slice(collection.span).starts_with('{')
        {
            self.warn_of_pair(collection.span);
        }
    }

    fn bounds(&mut self, counter: Name) -> Read<StatementKind> {
        self.take(Keyword::Integer);
        let mut descends = self.take(Keyword::Downwards);
        let worded = self.longest(self.at, &[Keyword::Among, Keyword::From]);
        let may_be_collection = worded.is_some_and(|(keyword, _)| keyword == Keyword::Among)
            || self.sees_sign(Sign::In);
        if let Some(end) = worded
            .map(|(_, end)| end)
            .or(self.after(self.at, Keyword::In))
        {
            // In `du tableau`, the last word may be the array itself.
            let is_name = end > self.at + 1 && !self.starts_operand(end);
            self.take_until(end - usize::from(is_name));
        } else if self.is_lost_arrow(self.at) {
            self.take_lost_arrow();
        } else if !self.conventions.arrows.has_assignment && self.is_number(self.at) {
            self.restore_arrow(counter.span);
        } else if !self.take_sign(Sign::In)
            && self.take_assignment_sign().is_none()
            && !self.take_sign(Sign::Colon)
        {
            return Err(self.expected("« de » ou « dans »").hint(MODEL));
        } else {
            self.take_leading_from();
        }
        if self.says(self.at - 1, Word::De) && !self.is_variable(self.at) {
            self.take_leading_from();
        }
        if !descends && let Some(interval) = self.interval() {
            let inward = |bound, is_excluded, operator| match is_excluded {
                true if operator == Operator::Subtract => short_of(bound, operator),
                true => beside(bound, operator),
                false => bound,
            };
            let from = inward(interval.low, interval.excludes_low, Operator::Add);
            let to = inward(interval.high, interval.excludes_high, Operator::Subtract);
            return Ok(range(counter, from, to, self.step()?));
        }
        let from = self.expression_from(Level::Join)?;
        let is_whole = !matches!(from.kind, ExprKind::Literal(Literal::Real(_)));
        if self.sees_sign(Sign::Comma) && is_whole && self.take_dots(&from) {
            return Ok(range(
                counter,
                from,
                self.expression_from(Level::Join)?,
                None,
            ));
        }
        if self.sees_sign(Sign::Comma) && !self.sees_test_of(&counter) && worded.is_none() {
            return self.listed_bounds(counter, from);
        }
        let is_last_comma = self.ends_line(self.at + 1) || self.starts(self.at + 1, Keyword::Do);
        if !is_last_comma && self.take_sign(Sign::Comma)
            || self.sees_test_of(&counter) && self.take_sign(Sign::Semicolon)
        {
            return self.three_part(counter, from);
        }
        if let Some((false, end)) = self.inclusion_at(self.at) {
            self.take_until(end);
        }
        let step = self.step()?;
        let link = self.longest(self.at, &[Keyword::To, Keyword::DownTo, Keyword::With]);
        if let Some((_, end)) = link {
            self.take_until(end);
        } else if !self.take_sign(Sign::Range) {
            return match may_be_collection
                && !descends
                && !matches!(from.kind, ExprKind::Literal(Literal::Integer(_)))
            {
                true => Ok(each(counter, from)),
                false => Err(self.expected("« à »").hint(MODEL)),
            };
        }
        let has_step =
            descends || step.is_some() || link.is_some_and(|(link, _)| link == Keyword::DownTo);
        let to = self.last_bound(&counter, has_step)?;
        let mut step = if step.is_some() { step } else { self.step()? };
        if step.is_none() {
            let steps_down = self.take(Keyword::StepDown);
            if steps_down || self.take_stride() {
                step = Some(self.expression_from(Level::Join)?);
            }
            descends |= steps_down;
        }
        if self.take(Keyword::Downwards)
            || descends
            || link.is_some_and(|(link, _)| link == Keyword::DownTo)
        {
            let size = step.unwrap_or_else(|| integer(1, to.span));
            step = Some(if is_negative(&size) {
                size
            } else {
                size.negated()
            });
        }
        Ok(range(counter, from, to, step))
    }

    /// What follows `i := 1` in `pour i := 1, n` or `pour i := n, 1, -1`.
    fn listed_bounds(&mut self, counter: Name, from: Expr) -> Read<StatementKind> {
        self.with_commas(Commas::Separate, |reader| {
            reader.at += 1;
            let to = reader.expression_from(Level::Join)?;
            if !reader.take_sign(Sign::Comma) {
                return Ok(range(counter, from, to, None));
            }
            // `1, 2, 3` could as well be the values that the counter takes.
            let step = reader.expression_from(Level::Join)?;
            match is_negative(&step) {
                true => Ok(range(counter, from, to, Some(step))),
                false => refuse(
                    step.span,
                    "ceci peut être un pas ou une troisième valeur",
                    "écrire : pour i de 1 à 10 pas 2, ou : pour i dans [1, 2, 3]",
                ),
            }
        })
    }

    /// Passes the start of `de 2 en 2`.
    fn take_stride(&mut self) -> bool {
        let found = self.says(self.at, Word::De)
            && self.says(self.at + 2, Word::En)
            && self.written(self.at + 1) == self.written(self.at + 3);
        if found {
            self.take_until(self.at + 3);
        }
        found
    }

    /// `pour i ← de 1 à n`
    fn take_leading_from(&mut self) {
        if let Some(end) = self.after(self.at, Keyword::From)
            && self.starts_value(end)
            && !self.starts(end, Keyword::To)
        {
            self.take_until(end);
        }
    }

    /// `n`, `n inclus`, `n exclu`, or a test of the counter such as `i < n`.
    fn last_bound(&mut self, counter: &Name, has_step: bool) -> Read<Expr> {
        let mut is_excluded = false;
        if let Some((
            Infix::Compare(test @ (Comparison::Less | Comparison::LessOrEqual | Comparison::Equal)),
            _,
            end,
        )) = self.infix_at(self.at + 1)
            && self.take_counter(counter).is_ok()
        {
            (is_excluded, self.at) = (test == Comparison::Less, end);
        }
        let to = self.expression_from(Level::Join)?;
        if let Some((excludes, end)) = self.inclusion_at(self.at) {
            is_excluded |= excludes;
            self.take_until(end);
        }
        let has_other_step = has_step
            || self.starts_any(
                self.at,
                &[Keyword::StepDown, Keyword::Downwards, Keyword::By],
            )
            || self.sees_bracketed_step();
        if is_excluded
            && (has_other_step
                || self
                    .after(self.at, Keyword::Step)
                    .is_some_and(|end| self.written(end) != "1"))
        {
            return Err(self.unexpected().hint(
                "avec un pas, écrire la dernière valeur du compteur : pour i de 0 à n - 1 pas 2",
            ));
        }
        Ok(if is_excluded {
            short_of(to, Operator::Subtract)
        } else {
            to
        })
    }

    /// `inclus` or `(exclu)`: whether it leaves the bound out, and the index after it.
    pub fn inclusion_at(&self, index: usize) -> Option<(bool, usize)> {
        let group = self.after_group(index);
        let first = index + usize::from(group.is_some());
        let is_negated = self.says(first, Word::Non);
        let last = first + usize::from(is_negated);
        let word = self.word_at(last).filter(|_| self.within.loop_header)?;
        let excludes = Word::Excluded.is(word);
        let is_whole = group.is_none_or(|end| end == last + 2);
        (is_whole && (excludes || Word::Included.is(word)))
            .then_some((excludes != is_negated, group.unwrap_or(last + 1)))
    }

    /// `[pas=2]` or `(par pas de 2)`, unlike the cell `T[pas]` or `T[pas - 1]`.
    pub fn sees_bracketed_step(&self) -> bool {
        let opens = self.sign_at(self.at).is_some_and(Sign::opens);
        if self.sees_bare_step() {
            return true;
        }
        let Some(end) = self.after(self.at + 1, Keyword::Step).filter(|_| opens) else {
            return false;
        };
        match self.sign_at(end) {
            Some(Sign::Equal | Sign::Colon) => {
                self.within.loop_header || self.says(self.at - 1, Word::Faire)
            }
            Some(Sign::Minus | Sign::Plus) => {
                end > self.at + 2 || (self.within.loop_header && !self.touches(self.at))
            }
            _ => self.starts_value(end),
        }
    }

    /// `[-1]`, at the end of a header.
    fn sees_bare_step(&self) -> bool {
        let end = self.at + 4;
        self.sees_sign(Sign::OpenSquare)
            && (self.within.loop_header || self.says(self.at - 1, Word::Faire))
            && !self.touches(self.at)
            && self.is_sign(self.at + 1, Sign::Minus)
            && self.after_group(self.at) == Some(end)
            && (self.ends_line(end) || self.starts(end, Keyword::Do))
    }

    fn step(&mut self) -> Read<Option<Expr>> {
        let opening = self.at;
        if self.sees_bare_step() {
            return Ok(self.list(Sign::CloseSquare, Commas::Separate)?.pop());
        }
        let closer = match self.sign_at(opening).filter(|_| self.sees_bracketed_step()) {
            Some(Sign::OpenRound) => Some(Sign::CloseRound),
            Some(_) => Some(Sign::CloseSquare),
            None => None,
        };
        let skipped = usize::from(closer.is_some() || self.sees_sign(Sign::Comma));
        let Some(end) = self.after(opening + skipped, Keyword::Step) else {
            return Ok(None);
        };
        self.at += skipped;
        // In `pas de`, the step may be a variable called `de`.
        self.take_until(
            if self.starts_operand(end) || !self.says(end - 1, Word::De) {
                end
            } else {
                end - 1
            },
        );
        let _ = self.take_sign(Sign::Equal)
            || self.take_sign(Sign::Colon)
            || self.take_sign(Sign::Arrow);
        let step = self.expression_from(Level::Join)?;
        if let Some(closer) = closer {
            self.close_bracket(opening, closer)?;
        }
        Ok(Some(step))
    }
}

/// A loop over a collection; Python's `range` is a counted loop.
fn each(variable: Name, collection: Expr) -> StatementKind {
    if let ExprKind::Call(name, arguments) = &collection.kind
        && Word::Range.is(name.key.as_str())
    {
        let bounds = match arguments.as_slice() {
            [end] => Some((integer(0, name.span), end, None)),
            [from, end] => Some((from.clone(), end, None)),
            [from, end, step] if is_negative(step) || matches!(step.kind, ExprKind::Literal(_)) => {
                Some((from.clone(), end, Some(step.clone())))
            }
            _ => None,
        };
        if let Some((from, end, step)) = bounds {
            let back = if step.as_ref().is_some_and(is_negative) {
                Operator::Add
            } else {
                Operator::Subtract
            };
            return range(variable, from, beside(end.clone(), back), step);
        }
    }
    StatementKind::ForEach {
        variable,
        collection,
        body: Vec::new(),
    }
}
