//! What a hand-out puts around the code: captions, bullets, step numbers and asides.

use super::Reader;
use super::dispatch::HEADERS;
use super::expression::Infix;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::Comparison;

const MAX_ASIDE_TOKENS: usize = 60;
const MAX_PREAMBLE_TOKENS: usize = 120;
const MIN_WRAPPED_LENGTH: usize = 20;

impl Reader<'_> {
    /// Passes one of them; says whether there was one.
    pub(super) fn skip_surroundings(&mut self) -> bool {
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
    pub(super) fn skip_prose_line(&mut self) -> bool {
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
        let title = if self.clauses.is_empty()
            && self.section.is_none()
            && self.longest(end + 1, &openers).is_some()
            && self.leading_keyword(start).is_none()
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
            || (start + 1..end.min(start + 4)).any(|at| self.sign_at(at) == Some(Sign::Colon));
        let mut below = (end..end + MAX_PREAMBLE_TOKENS)
            .filter(|at| self.ends_line(*at))
            .map(|at| at + 1);
        let is_code = |at| self.starts_plain_statement(at) || self.longest(at, HEADERS).is_some();
        let opens_body = |at| {
            self.longest(
                at,
                &[Keyword::Begin, Keyword::Instructions, Keyword::Heading],
            )
            .is_some()
        };
        let has_begin = below
            .find(|at| is_code(*at) || opens_body(*at))
            .is_some_and(opens_body);
        (self.header.is_some() || self.section.is_some() && self.assigned.is_empty())
            && self.leading_keyword(start).is_none_or(|(keyword, _)| {
                matches!(
                    keyword,
                    Keyword::Variables | Keyword::Locals | Keyword::Remark
                )
            })
            && !self.is_typed_list(start)
            && (has_begin || self.header.is_some() && is_labelled())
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
        let is_order = |word: &str| {
            ["er", "ir", "re"]
                .iter()
                .any(|ending| word.ends_with(ending))
        };
        is_wrapped
            && self.written(start).starts_with(char::is_lowercase)
            && self.word_at(start).is_some_and(|word| !is_order(word))
            && self.leading_keyword(start).is_none()
            && !(start..end).any(|at| self.is_variable(at))
            && (start..end)
                .all(|at| self.word_at(at).is_some() || self.sign_at(at) == Some(Sign::Apostrophe))
    }

    /// Passes `, n est le compteur` after an assignment.
    pub(super) fn skip_comment_after_comma(&mut self) -> bool {
        let (start, first) = (self.at, self.at + 1);
        let is_said = matches!(self.word_at(first), Some("car" | "ou" | "c"))
            || self.after(first + 1, Keyword::IsA).is_some();
        let words = (first..first + 4)
            .filter(|at| self.word_at(*at).is_some())
            .count();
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
        let fault = Fault::warning(self.since(start), title);
        self.faults
            .push(fault.hint("mettre « // » devant un commentaire"));
    }

    /// `- `, `Étape 2 :`, `L3` or `2.1`, before a clause.
    fn after_label(&self, index: usize) -> Option<usize> {
        let is_line_name = |word: &str| {
            let digits = word.strip_prefix('l').unwrap_or_default();
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        let mut end = match self.token(index).kind {
            Kind::Sign(Sign::Minus | Sign::Times | Sign::RightArrow) => {
                let next = index + 1;
                let declares = self.declares_variables() && self.word_at(next).is_some();
                return (declares || self.starts_clause(next)).then_some(next);
            }
            Kind::Number if self.open_choices == 0 => index + 1,
            _ if self.word_at(index).is_some_and(is_line_name) && !self.is_variable(index) => {
                index + 1
            }
            _ => {
                let number = self.after(index, Keyword::StepLabel)?;
                (self.token(number).kind == Kind::Number).then_some(number + 1)?
            }
        };
        // `2 – x ← 1`, unlike `2 - x → y`.
        let is_dashed = self.sign_at(end) == Some(Sign::Minus)
            && (self.starts_plain_statement(end + 1) || self.leading_keyword(end + 1).is_some());
        let is_marked = is_dashed
            || matches!(
                self.sign_at(end),
                Some(Sign::Colon | Sign::Dot | Sign::CloseRound)
            );
        let is_bare_number =
            self.token(index).kind == Kind::Number && !self.written(index).contains('.');
        end += usize::from(is_marked);
        let is_apart = is_marked || !self.touches(end);
        (self.starts_clause(end)
            && is_apart
            && (!is_bare_number || is_dashed || self.sign_at(end - 1) == Some(Sign::Dot))
            && self.after_type_word(end).is_none())
        .then_some(end)
    }

    fn starts_clause(&self, index: usize) -> bool {
        self.leading_keyword(index).is_some() || self.starts_assignment(index)
    }

    /// `Exercice 3`, `Date : …`, above the first statement.
    fn sees_caption(&self) -> bool {
        let Some(end) = self.after(self.at, Keyword::Caption) else {
            return false;
        };
        let is_above = self.clauses.is_empty() || self.header == Some(self.clauses.len() - 1);
        let is_labelled = self.sign_at(end) == Some(Sign::Colon)
            && !self.is_typed_list(self.at)
            && !self.starts_clause(end + 1);
        is_above
            && self
                .section
                .is_none_or(|_| self.heading == Some(Keyword::Remark))
            && !self.is_routine(self.at)
            && !self.is_variable(self.at)
            && (self.ends_line(end)
                || is_labelled
                || self.token(end).kind == Kind::Number
                || self.after(end, Keyword::Caption).is_some())
    }

    /// Words in brackets that end a line and cannot be a value: `(on compte les tours)`.
    pub(super) fn sees_aside(&self) -> bool {
        let opening = self.at;
        if !self.sees_sign(Sign::OpenRound) || self.touches(opening) {
            return false;
        }
        let end = self
            .after_group(opening)
            .filter(|end| self.ends_line(*end) && end - opening < MAX_ASIDE_TOKENS);
        let is_prose = |index| self.word_at(index).is_some() && self.infix_at(index).is_none();
        let (first, second) = (opening + 1, opening + 2);
        // `a ← n ; (n > 0)`
        let is_proviso = self.sign_at(opening - 1) == Some(Sign::Semicolon)
            && matches!(self.infix_at(second), Some((Infix::Compare(comparison), ..)) if comparison != Comparison::Equal)
            && self.assignment_sign(second).is_none();
        end.is_some_and(|end| {
            is_proviso
                || is_prose(first)
                    && (is_prose(second) || self.sign_at(second) == Some(Sign::Apostrophe))
                    && !self.is_variable(first)
                    && self.after(first, Keyword::Not).is_none()
                    && (self.leading_keyword(first).is_none() || self.word_at(first) == Some("on"))
                    && (first..end).all(|index| self.sign_at(index) != Some(Sign::Arrow))
        })
    }
}
