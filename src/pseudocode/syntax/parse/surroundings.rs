//! What a hand-out puts around the code: captions, bullets, step numbers and asides.

use super::*;

const MAX_ASIDE_TOKENS: usize = 60;
const MAX_PREAMBLE_TOKENS: usize = 120;
const MIN_WRAPPED_LENGTH: usize = 20;

impl Reader<'_> {
    /// Passes one of them; says whether there was one.
    pub fn skip_surroundings(&mut self) -> bool {
        let start = self.at;
        if self.sees_aside() {
            self.at = self.after_group(start).unwrap_or(start + 1);
            self.warn_of_remark(start, "cette remarque entre parenthèses est ignorée");
        } else if !self.ends_line(start - 1) {
            return false;
        } else if let Some(end) = self.after_label(start) {
            self.at = end;
            if self.sign_at(start).is_none() {
                self.indent_past(start);
            }
        } else if self.sees_caption() {
            self.skip_line();
        }
        self.at > start
    }

    /// Passes a line that cannot be read, if it is a title, a description or the end of a comment.
    pub fn skip_prose_line(&mut self) -> bool {
        let start = self.at;
        let end = self.line_end(start);
        if !self.ends_line(start - 1)
            || !self.is_free_of_code(start, end)
            || self.misspelt_verb(start)
        {
            return false;
        }
        let openers = [
            Keyword::Program,
            Keyword::Variables,
            Keyword::Constants,
            Keyword::InputHeading,
            Keyword::Begin,
            Keyword::Routine,
        ];
        let title = if self.out.clauses.is_empty()
            && self.above.section.is_none()
            && self.starts_any(end + 1, &openers)
            && !self.leads(start)
        {
            "cette ligne est lue comme un titre : elle est ignorée"
        } else if self.is_in_preamble(start, end) {
            "cette ligne, placée avant les instructions, n'est pas comprise : elle est ignorée"
        } else if self.continues_comment(start, end) {
            "cette ligne est lue comme la suite du commentaire : elle est ignorée"
        } else {
            return false;
        };
        self.at = end;
        self.warn_of_remark(start, title);
        true
    }

    /// Between a header or a heading and the `Début` below it, no line does anything.
    fn is_in_preamble(&self, start: usize, end: usize) -> bool {
        let is_labelled =
            || (start + 1..end.min(start + 4)).any(|at| self.is_sign(at, Sign::Colon));
        let mut below = (end..end + MAX_PREAMBLE_TOKENS)
            .filter(|at| self.ends_line(*at))
            .map(|at| at + 1);
        let is_code = |at| self.starts_plain_statement(at) || self.starts_any(at, HEADERS);
        let opens_body = |at| {
            self.starts_any(
                at,
                &[Keyword::Begin, Keyword::Instructions, Keyword::Heading],
            )
        };
        let has_begin = below
            .find(|at| is_code(*at) || opens_body(*at))
            .is_some_and(opens_body);
        (self.above.header.is_some() || self.above.section.is_some() && !self.frame.has_assigned)
            && self.leader(start).is_none_or(|keyword| {
                matches!(
                    keyword,
                    Keyword::Variables | Keyword::Locals | Keyword::Remark
                )
            })
            && !self.is_typed_list(start)
            && (has_begin || self.above.header.is_some() && is_labelled())
    }

    fn is_free_of_code(&self, start: usize, end: usize) -> bool {
        (start..end).all(|at| self.assignment_sign(at).is_none())
    }

    /// A long comment that the page has wrapped: only words, which do not start with an order.
    fn continues_comment(&self, start: usize, end: usize) -> bool {
        let comments = &self.tokens.comments;
        let first = self.token(start).span.start;
        let above =
            comments[..comments.partition_point(|comment| comment.span.start < first)].last();
        let is_wrapped = above.is_some_and(|comment| {
            let gap = self
                .source
                .text()
                .get(comment.span.end as usize..first as usize);
            comment.text.len() > MIN_WRAPPED_LENGTH
                && self.source.slice(comment.span).starts_with("//")
                && gap.is_some_and(|gap| gap.trim_end_matches([' ', '\t']) == "\n")
        });
        is_wrapped
            && self.written(start).starts_with(char::is_lowercase)
            && self
                .word_at(start)
                .is_some_and(|word| !may_be_infinitive(word))
            && !self.leads(start)
            && !(start..end).any(|at| self.is_variable(at))
            && (start..end).all(|at| self.is_word(at) || self.is_sign(at, Sign::Apostrophe))
    }

    /// Passes `, n est le compteur` after an assignment.
    pub fn skip_comment_after_comma(&mut self) -> bool {
        let (start, first) = (self.at, self.at + 1);
        let is_said = self.says(first, Word::Explains) || self.starts(first + 1, Keyword::IsA);
        let words = (first..first + 4).filter(|at| self.is_word(*at)).count();
        let end = self.line_end(start);
        if !self.sees_sign(Sign::Comma)
            || !is_said
            || words < 3
            || end < first + 4
            || !self.is_free_of_code(first, end)
        {
            return false;
        }
        self.at = end;
        self.warn_of_remark(first, "cette remarque est ignorée");
        true
    }

    fn warn_of_remark(&mut self, start: usize, title: &str) {
        let fault =
            Fault::warning(self.since(start), title).hint("mettre « // » devant un commentaire");
        let is_line = self.ends_line(start - 1) && self.ends_line(self.at);
        self.out.faults.push(if is_line {
            fault.fix(self.token(start).span.before(), "// ")
        } else {
            fault
        });
    }

    /// `- `, `Étape 2 :`, `L3` or `2.1`, before a clause.
    fn after_label(&self, index: usize) -> Option<usize> {
        let mut end = match self.token(index).kind {
            Kind::Sign(Sign::Minus | Sign::Times | Sign::RightArrow) => {
                let next = index + 1;
                let declares = self.declares_variables() && self.is_word(next);
                return (declares || self.starts_clause(next)).then_some(next);
            }
            Kind::Number if self.above.choices == 0 => index + 1,
            _ if self.word_at(index).is_some_and(is_line_name) && !self.is_variable(index) => {
                index + 1
            }
            _ => {
                let number = self.after(index, Keyword::StepLabel)?;
                (self.is_number(number)).then_some(number + 1)?
            }
        };
        // `2 – x ← 1`, unlike `2 - x → y`.
        let is_dashed = self.is_sign(end, Sign::Minus)
            && (self.starts_plain_statement(end + 1) || self.leads(end + 1));
        let is_marked = is_dashed
            || matches!(
                self.sign_at(end),
                Some(Sign::Colon | Sign::Dot | Sign::CloseRound)
            );
        let is_bare_number = self.is_number(index) && !self.written(index).contains('.');
        end += usize::from(is_marked);
        let is_apart = is_marked || !self.touches(end);
        (self.starts_clause(end)
            && is_apart
            && (!is_bare_number || is_dashed || self.is_sign(end - 1, Sign::Dot))
            && !self.is_type(end))
        .then_some(end)
    }

    fn starts_clause(&self, index: usize) -> bool {
        self.leads(index) || self.starts_assignment(index)
    }

    /// `Exercice 3`, `Date : …`, above the first statement.
    fn sees_caption(&self) -> bool {
        let Some(end) = self.after(self.at, Keyword::Caption) else {
            return false;
        };
        let is_above =
            self.out.clauses.is_empty() || self.above.header == Some(self.out.clauses.len() - 1);
        let is_labelled = self.is_sign(end, Sign::Colon)
            && !self.is_typed_list(self.at)
            && !self.starts_clause(end + 1);
        is_above
            && self
                .above
                .section
                .is_none_or(|_| self.frame.heading == Some(Keyword::Remark))
            && !self.is_routine(self.at)
            && !self.is_variable(self.at)
            && (self.ends_line(end)
                || is_labelled
                || self.is_number(end)
                || self.starts(end, Keyword::Caption))
    }

    /// Words in brackets that end a line and cannot be a value: `(on compte les tours)`.
    pub fn sees_aside(&self) -> bool {
        let opening = self.at;
        if !self.sees_sign(Sign::OpenRound) || self.touches(opening) {
            return false;
        }
        let end = self
            .after_group(opening)
            .filter(|end| self.ends_line(*end) && end - opening < MAX_ASIDE_TOKENS);
        let is_prose = |index| self.is_word(index) && self.infix_at(index).is_none();
        let (first, second) = (opening + 1, opening + 2);
        // `a ← n ; (n > 0)`
        let is_proviso = self.is_sign(opening - 1, Sign::Semicolon)
            && matches!(self.infix_at(second), Some((Infix::Compare(comparison), ..)) if comparison != Comparison::Equal)
            && self.assignment_sign(second).is_none();
        end.is_some_and(|end| {
            is_proviso
                || is_prose(first)
                    && (is_prose(second) || self.is_sign(second, Sign::Apostrophe))
                    && !self.is_variable(first)
                    && !self.starts(first, Keyword::Not)
                    && (!self.leads(first) || self.says(first, Word::On))
                    && (first..end).all(|index| !self.is_sign(index, Sign::Arrow))
        })
    }
}
