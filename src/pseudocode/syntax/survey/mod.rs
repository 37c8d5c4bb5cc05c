//! One look at the whole text, whose conventions settle how each line is read.
//!
//! Each pass sees only what the earlier ones have settled, so no convention depends on the order
//! of the lines. The parser gets the result and cannot change it.

mod called;
pub mod look;
mod python;
mod scopes;

use std::collections::{HashMap, HashSet};

use super::Known;
use super::lex::{Kind, Token, Tokens};
use super::lexicon::*;
use super::tree::*;
use crate::source::{Key, Source, Span, fold, nearest};
pub use called::Unannounced;
use look::{Fact, Look, Names};
use scopes::Extents;

#[derive(Debug, Default)]
pub struct Conventions {
    pub habits: Habits,
    pub arrows: Arrows,
    /// `oui` or `non` is given to a variable, or returned.
    pub stores_answers: bool,
    /// The main program prints, returns or calls a routine.
    pub has_output: bool,
    /// The first word that only Python writes, in a text that is all Python.
    pub python: Option<Span>,
    pub scopes: Extents,
    /// The routines that no keyword announces, by where they start.
    pub unannounced: HashMap<usize, Unannounced>,
    names: Names,
    earlier_types: Names,
}

#[derive(Debug, Default)]
pub struct Habits {
    pub has_write_line: bool,
    pub has_pointers: bool,
    pub closes_loops: bool,
    pub has_last_index_form: bool,
}

#[derive(Debug, Default)]
pub struct Arrows {
    pub has_assignment: bool,
    /// `<-`, and any arrow but that one.
    pub has_short: bool,
    pub has_other: bool,
}

/// A word, and what a pass finds it to be.
type Found = Vec<(usize, Fact)>;

/// Where the header of a routine starts, and its name.
type Header = (usize, usize);

pub fn survey(source: &Source, tokens: &Tokens, known: &Known) -> Conventions {
    let mut all = Conventions::default();
    (known.types.iter()).for_each(|key| all.earlier_types.note(Extents::MAIN, key, Fact::Type));
    all.note(tokens, known, &[]);
    all.habits = all.look(source, tokens).habits();
    all.habits.has_pointers |= known.has_pointers();
    all.arrows = all.look(source, tokens).arrows();
    let mut found = all.look(source, tokens).variables();
    all.note(tokens, known, &found);
    let mut headers = all.look(source, tokens).headers();
    found.extend(all.look(source, tokens).round_arrays());
    found.extend(headers.iter().map(|(_, name)| (*name, Fact::Routine)));
    all.note(tokens, known, &found);
    (all.scopes, _) = all.look(source, tokens).scopes(&headers);
    all.note(tokens, known, &found);
    let unannounced = all.look(source, tokens).unannounced();
    found.extend(
        unannounced
            .iter()
            .map(|(_, (_, name))| (*name, Fact::Routine)),
    );

    for (form, header) in unannounced {
        all.unannounced.insert(header.0, form);
        headers.push(header);
    }
    headers.sort_unstable();
    let (scopes, parameters) = all.look(source, tokens).scopes(&headers);
    found.extend(parameters);
    all.scopes = scopes;
    all.note(tokens, known, &found);
    let look = all.look(source, tokens);
    (all.stores_answers, all.has_output, all.python) =
        (look.stores_answers(), look.has_output(), look.python());
    all
}

impl Conventions {
    /// For a lone expression, which is too short to have habits.
    pub fn after(known: &Known) -> Self {
        let mut all = Self::default();
        all.habits.has_pointers = known.has_pointers();
        all
    }

    fn look<'a>(&'a self, source: &'a Source, tokens: &'a Tokens) -> Look<'a> {
        Look::new(source, tokens, self)
    }

    /// Files all that is found so far, under the scopes known so far.
    fn note(&mut self, tokens: &Tokens, known: &Known, found: &[(usize, Fact)]) {
        self.names = Names::default();
        for (keys, fact) in [
            (&known.routines, Fact::Routine),
            (&known.variables, Fact::Variable),
            (&known.variables, Fact::Earlier),
        ] {
            (keys.iter()).for_each(|key| self.names.note(Extents::MAIN, key, fact));
        }
        for (index, fact) in found {
            if let Token {
                kind: Kind::Word(word),
                span,
            } = tokens.list[*index]
            {
                self.names.note(
                    self.scopes.at(span),
                    &tokens.names[word as usize].key,
                    *fact,
                );
            }
        }
    }
}

impl Look<'_> {
    fn indices(&self) -> std::ops::Range<usize> {
        1..self.tokens.list.len()
    }

    /// The first token of each line.
    fn lines(&self) -> impl Iterator<Item = usize> {
        self.indices().filter(|index| self.ends_line(index - 1))
    }

    fn habits(&self) -> Habits {
        use Keyword::*;

        Habits {
            has_write_line: self.tokens.words.iter().any(|word| Word::EndsLine.is(word)),

            has_pointers: self
                .indices()
                .any(|index| self.after_pointer_mark(index).is_some()),
            closes_loops: self
                .indices()
                .any(|index| self.starts_any(index, &[EndFor, Next])),
            has_last_index_form: self.lines().any(|index| self.is_last_index_form(index)),
        }
    }

    /// The sign of the assignment that starts or stands at `index`, and the index after that sign.
    fn assignment(&self, index: usize) -> Option<(usize, usize)> {
        let targets = self.ends_line(index - 1).then(|| self.after_targets(index));
        let sign = targets.flatten().unwrap_or(index);
        let (assigns, end) = self.assignment_sign(sign)?;
        (assigns.is_unmistakable() || sign > index).then_some((sign, end))
    }

    fn arrows(&self) -> Arrows {
        let mut arrows = Arrows::default();
        for (sign, end) in self.indices().filter_map(|index| self.assignment(index)) {
            arrows.has_assignment = true;
            match self.sign_at(sign) {
                Some(Sign::Less) if end == sign + 2 => arrows.has_short = true,
                Some(Sign::Less) => arrows.has_other |= !self.touches(end),
                other => arrows.has_other |= other == Some(Sign::Arrow),
            }
        }
        arrows.has_assignment =
            arrows.has_assignment || self.indices().any(|index| self.stores(index));
        arrows
    }

    /// `mettre e dans x`, or `e → x` unlike `f(x) → entier`.
    fn stores(&self, index: usize) -> bool {
        if self.ends_line(index - 1) {
            return self.starts_any(index, &[Keyword::Assign, Keyword::Put]);
        }
        self.is_sign(index, Sign::RightArrow)
            && !self.conventions.habits.has_pointers
            && !self.is_type(index + 1)
            && self.is_last(self.after_target(index + 1))
    }

    fn variables(&self) -> Found {
        let (mut found, mut is_reading) = (Found::new(), false);
        for index in self.indices() {
            if self.is_word(index) {
                let is_read = is_reading
                    && (!self.is_word(index + 1) || self.starts(index + 1, Keyword::With));
                let facts = [
                    (is_read || self.is_given_a_value(index), Fact::Variable),
                    (
                        self.is_counter(index) || self.is_stored_into(index),
                        Fact::Named,
                    ),
                    (self.is_sign(index + 1, Sign::OpenSquare), Fact::Indexed),
                ];
                found.extend(
                    facts
                        .into_iter()
                        .filter_map(|(holds, fact)| holds.then_some((index, fact))),
                );
            }
            is_reading =
                !self.ends_statement(index) && (is_reading || self.starts(index, Keyword::Read));
        }
        found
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
            assigns.is_unmistakable() || self.ends_statement(index - 1)
        });
        let is_declared = || {
            (after == Some(Sign::Colon) || self.says(index + 1, Word::En))
                && self.is_type(index + 2)
        };
        let yields = || self.says(index, Word::Yielding) || self.says(index, Word::Answer);
        is_assigned
            || ((self.is_counter(index) || is_declared()) && yields())
            || (is_parameter && self.keyword_starts(index).is_some())
    }

    fn is_counter(&self, index: usize) -> bool {
        self.after_any(index - 1, &[Keyword::For, Keyword::Each]) == Some(index)
            && self.starts_any(index + 1, &[Keyword::From, Keyword::Among])
    }

    fn is_stored_into(&self, index: usize) -> bool {
        self.is_sign(index - 1, Sign::RightArrow)
            || self.starts(index - 1, Keyword::Entering) && self.ends_statement(index + 1)
            || self.says(index - 1, Word::A) && self.starts(index + 1, Keyword::TheValue)
    }

    fn has_output(&self) -> bool {
        use Keyword::*;
        let is_main =
            |at: &usize| self.conventions.scopes.at(self.token(*at).span) == Extents::MAIN;
        self.indices().filter(is_main).any(|at| {
            self.is_routine(at)
                || self.starts_any(at, &[Write, Display, WriteLine, WriteInline, Return])
        })
    }

    fn stores_answers(&self) -> bool {
        let value_after = |index| {
            let sign = self.assignment_sign(index + 1).filter(|(assigns, _)| {
                assigns.is_unmistakable()
                    || self.is_sign(index + 1, Sign::Less)
                    || self.ends_line(index - 1)
            });
            sign.map(|(_, end)| end)
                .or(self.after(index, Keyword::Return))
        };
        let is_answer = |at| self.says(at, Word::Answer) && !self.starts_operand(at + 1);
        self.tokens.words.iter().any(|word| Word::Answer.is(word))
            && self.indices().filter_map(value_after).any(is_answer)
    }

    /// Those that a keyword announces.
    fn headers(&self) -> Vec<Header> {
        self.lines()
            .filter_map(|line| Some((line, self.routine_name(line)?)))
            .collect()
    }

    fn round_arrays(&self) -> Found {
        let is_stored = |at: &usize| {
            self.is_sign(at + 1, Sign::OpenRound)
                && self.assignment(*at).is_some_and(|(sign, _)| sign > *at)
                && !self.leads(*at)
        };
        self.lines()
            .filter(is_stored)
            .map(|name| (name, Fact::RoundArray))
            .collect()
    }
}
