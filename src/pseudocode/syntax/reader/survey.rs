//! A first look at the whole text, whose habits settle how one line is read.

use std::collections::{HashMap, HashSet};

use super::Reader;
use crate::pseudocode::syntax::lexer::Sign;
use crate::pseudocode::syntax::spelling::{Keyword, YIELDING};
use crate::source::Key;

const OUTPUTS: &[Keyword] = &[
    Keyword::Write,
    Keyword::Display,
    Keyword::WriteLine,
    Keyword::WriteInline,
    Keyword::Return,
];

#[derive(Debug, Default)]
pub(super) struct Habits {
    pub routines: HashSet<Key>,
    /// The words that are assigned, read or listed between brackets somewhere.
    pub variables: HashSet<Key>,
    /// Those of them that come from earlier cells.
    pub earlier_variables: HashSet<Key>,
    /// The words that follow a dot.
    pub fields: HashSet<Key>,
    /// The names assigned as in `T(i) ← v`.
    pub round_arrays: HashSet<Key>,
    /// Where the headers without a keyword start.
    pub bare_headers: HashSet<usize>,
    /// Where the `Algorithme nom` lines start whose name the text calls.
    pub called_programs: HashSet<usize>,

    pub has_assignment: bool,
    /// `<-`, and any arrow but that one.
    pub has_short_arrow: bool,
    pub has_other_arrow: bool,
    pub has_write_line: bool,
    pub has_output: bool,
    pub has_pointers: bool,
    pub closes_loops: bool,
    pub has_last_index_form: bool,
}

impl Reader<'_> {
    pub(super) fn survey(&mut self) {
        let mut is_reading = false;
        for index in 1..self.tokens.list.len() {
            self.habits.has_write_line |=
                matches!(self.word_at(index), Some("afficherln" | "writeln"));
            self.habits.has_output |= self.longest(index, OUTPUTS).is_some();
            self.habits.closes_loops |= self
                .longest(index, &[Keyword::EndFor, Keyword::Next])
                .is_some();
            self.habits.has_pointers |= self.after_pointer_mark(index).is_some();
            self.survey_assignment(index);
            self.survey_storing(index);
            if self.sign_at(index - 1) == Some(Sign::Dot) {
                self.habits.fields.extend(self.key_at(index));
            }
            self.usage.stores_answers |= self.is_stored_answer(index);
            let is_read = is_reading
                && (self.word_at(index + 1).is_none()
                    || self.after(index + 1, Keyword::With).is_some());
            if self.word_at(index).is_some() && (is_read || self.is_given_a_value(index)) {
                self.habits.variables.extend(self.key_at(index));
            }
            is_reading = !self.ends_statement(index)
                && (is_reading || self.after(index, Keyword::Read).is_some());
            if self.sign_at(index + 1) == Some(Sign::OpenSquare) {
                self.usage.square_indexed.extend(self.key_at(index));
            }
            if self.ends_line(index - 1) {
                let name = self.routine_name(index);
                self.habits.routines.extend(name.map(|name| name.key));
                self.habits.has_last_index_form |= self.is_last_index_form(index);
            }
        }
        self.survey_bare_headers();
    }

    fn key_at(&self, index: usize) -> Option<Key> {
        self.word_at(index).map(|_| Key::new(self.written(index)))
    }

    fn is_given_a_value(&self, index: usize) -> bool {
        let (before, after) = (self.sign_at(index - 1), self.sign_at(index + 1));
        let is_parameter = matches!(
            (before, after),
            (
                Some(Sign::OpenRound | Sign::Comma),
                Some(Sign::Comma | Sign::CloseRound)
            ) | (Some(Sign::OpenRound), Some(Sign::Colon))
        );
        let is_assigned = self.assignment_sign(index + 1).is_some_and(|(assigns, _)| {
            assigns.is_unmistakable()
                || before.is_some_and(|sign| sign == Sign::Semicolon)
                || self.ends_line(index - 1)
        });
        let is_counter = || {
            self.longest(index - 1, &[Keyword::For, Keyword::Each])
                .is_some_and(|(_, end)| end == index)
                && self
                    .longest(index + 1, &[Keyword::From, Keyword::Among])
                    .is_some()
        };
        let is_declared = || {
            (after == Some(Sign::Colon) || self.word_at(index + 1) == Some("en"))
                && self.after_type_word(index + 2).is_some()
        };
        let yields = self
            .word_at(index)
            .is_some_and(|word| YIELDING.contains(&word) || matches!(word, "oui" | "non"));
        is_assigned
            || (yields && (is_counter() || is_declared()))
            || (is_parameter && self.keyword_starts(index).is_some())
    }

    /// Whether a statement that starts at `index` gives `oui` or `non` as a value.
    fn is_stored_answer(&self, index: usize) -> bool {
        let sign = self.assignment_sign(index + 1).filter(|(assigns, _)| {
            assigns.is_unmistakable()
                || self.sign_at(index + 1) == Some(Sign::Less)
                || self.ends_line(index - 1)
        });
        let value = sign
            .map(|(_, end)| end)
            .or(self.after(index, Keyword::Return));
        value.is_some_and(|at| {
            matches!(self.word_at(at), Some("oui" | "non")) && (!self.starts_operand(at + 1))
        })
    }

    /// `e → x`, unlike `f(x) → entier`.
    fn survey_storing(&mut self, index: usize) {
        if self.sign_at(index) == Some(Sign::RightArrow)
            && !self.ends_line(index - 1)
            && !self.habits.has_pointers
            && self.after_type_word(index + 1).is_none()
            && self
                .after_target(index + 1)
                .is_some_and(|end| self.ends_statement(end))
        {
            self.habits.has_assignment = true;
        }
    }

    fn survey_assignment(&mut self, index: usize) {
        let starts_line = self.ends_line(index - 1);
        let sign = (starts_line.then(|| self.after_targets(index)).flatten()).unwrap_or(index);
        let Some((assigns, end)) = self.assignment_sign(sign) else {
            self.habits.has_assignment |= starts_line
                && self
                    .longest(index, &[Keyword::Assign, Keyword::Put])
                    .is_some();
            return;
        };
        if !assigns.is_unmistakable() && sign == index {
            return;
        }
        self.habits.has_assignment = true;
        match self.sign_at(sign) {
            Some(Sign::Less) if end == sign + 2 => self.habits.has_short_arrow = true,
            Some(Sign::Less) => self.habits.has_other_arrow |= !self.touches(end),
            other => self.habits.has_other_arrow |= other == Some(Sign::Arrow),
        }
        if sign > index
            && self.sign_at(index + 1) == Some(Sign::OpenRound)
            && self.leading_keyword(index).is_none()
        {
            self.habits.round_arrays.extend(self.key_at(index));
        }
    }

    /// A call above a line that is indented by mistake looks like a header, but nothing calls it.
    fn survey_bare_headers(&mut self) {
        let (mut uses, mut first_calls) = (HashMap::<&str, usize>::new(), HashMap::new());
        for index in 1..self.tokens.list.len() {
            if let (Some(word), Some(Sign::OpenRound)) =
                (self.word_at(index), self.sign_at(index + 1))
            {
                *uses.entry(word).or_default() += 1;
                first_calls.entry(word).or_insert(index);
            }
        }
        let formulas = self.formulas();
        for index in 1..self.tokens.list.len() {
            let is_called = || self.word_at(index).and_then(|word| uses.get(word)) > Some(&1);
            if formulas.contains(&index) || self.is_bare_header(index, is_called) {
                self.habits.bare_headers.insert(index);
                self.habits.routines.extend(self.key_at(index));
            }
        }
        for index in 1..self.tokens.list.len() {
            if let Some(name) = self.program_to_call(index)
                && let Some(call) = self.word_at(name).and_then(|word| first_calls.get(word))
                && (!self.has_other_meaning(name) || self.is_outside(*call, index))
            {
                self.habits.called_programs.insert(index);
                self.habits.routines.extend(self.key_at(name));
            }
        }
    }

    /// Whether the text uses this word as a variable, which makes it less likely a keyword.
    pub(super) fn is_variable(&self, index: usize) -> bool {
        self.key_at(index)
            .is_some_and(|key| self.habits.variables.contains(&key) || self.declared.contains(&key))
    }
}
