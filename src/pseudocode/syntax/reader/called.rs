//! What is a routine without saying so: `f(x) = 2x + 1`, and an `Algorithme` that the text calls,
//! whose parameters are then the names under `Entrée`.

use std::collections::HashSet;

use super::Reader;
use crate::pseudocode::syntax::clause::{ClauseKind, Declaration, Role};
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::Type;
use crate::pseudocode::syntax::{Builtin, borrowed};
use crate::source::Key;

const MAX_HEADER_TOKENS: usize = 12;
const MAX_BODY_TOKENS: usize = 400;
/// How far below its title the inputs of an algorithm are looked for.
const MAX_PREAMBLE_TOKENS: usize = 60;

impl Reader<'_> {
    /// Where each `f(x) = …` starts. Unless those are its very letters, nothing above may name x,
    /// which could then be a cell's index.
    pub(super) fn formulas(&self) -> HashSet<usize> {
        let (mut found, mut seen) = (HashSet::new(), HashSet::new());
        let (mut index, mut is_below_routine) = (1, false);
        while index < self.tokens.list.len() {
            is_below_routine |= self.after(index, Keyword::Routine).is_some();
            let is_free = |at| {
                !is_below_routine
                    && !seen.contains(self.written(at))
                    && !self.is_earlier_variable(at)
            };
            if self.ends_line(index - 1)
                && !seen.contains(self.written(index))
                && self.is_formula(index, is_free)
            {
                found.insert(index);
                index = self.line_end(index);
            }
            seen.insert(self.written(index));
            index += 1;
        }
        found
    }

    fn is_earlier_variable(&self, index: usize) -> bool {
        self.habits
            .earlier_variables
            .contains(&Key::new(self.written(index)))
    }

    /// `index` starts a line.
    fn is_formula(&self, index: usize, is_free: impl Fn(usize) -> bool) -> bool {
        let sign = self
            .after_group(index + 1)
            .filter(|sign| (index + 4..index + MAX_HEADER_TOKENS).contains(sign));
        let Some(sign) = sign.filter(|_| self.word_at(index).is_some()) else {
            return false;
        };
        let is_usual = matches!(self.written(index), "f" | "g" | "h")
            && matches!(self.written(index + 2), "x" | "t")
            && self.sign_at(sign) == Some(Sign::Equal)
            && matches!(self.token(index - 1).kind, Kind::Line(0));
        let is_parameter = |at| self.word_at(at).is_some() && (is_usual || is_free(at));
        let mut value = (sign..).take_while(|at| !self.ends_line(*at));
        self.sign_at(index + 1) == Some(Sign::OpenRound)
            && (index + 2..sign - 1)
                .all(|at| is_parameter(at) || self.sign_at(at) == Some(Sign::Comma))
            && self.assignment_sign(sign).is_some()
            && self.leading_keyword(index).is_none()
            && !self.is_earlier_variable(index)
            && value.any(|at| self.written(at) == self.written(index + 2))
    }

    /// The index of the name in a line `Algorithme nom`, or `nom`, that has inputs below it.
    pub(super) fn program_to_call(&self, index: usize) -> Option<usize> {
        let is_inputs = |at| {
            self.ends_line(at - 1)
                && self
                    .leading_keyword(at)
                    .is_some_and(|(keyword, _)| keyword == Keyword::InputHeading)
        };
        self.word_at(index).filter(|_| self.ends_line(index - 1))?;
        let (name, reach) = match self.after(index, Keyword::Program) {
            Some(end) => (self.name_index(end)?, MAX_PREAMBLE_TOKENS),
            None => (index, 1),
        };
        (self.ends_line(name + 1)
            && (name + 2..name + 2 + reach).any(is_inputs)
            && !self.is_routine(name)
            && !self.is_variable(name))
        .then_some(name)
    }

    /// `Algorithme Racine` may well call the built-in, and `Algorithme u` fill `u(n)`.
    pub(super) fn has_other_meaning(&self, name: usize) -> bool {
        let key = Key::new(self.written(name));
        Builtin::named(self.written(name)).is_some()
            || borrowed::is_known(&key)
            || self.habits.round_arrays.contains(&key)
    }

    /// Whether a call stands above an algorithm's title, or below the `Fin` of its `Début`.
    pub(super) fn is_outside(&self, call: usize, title: usize) -> bool {
        let margin = self.token(title - 1).kind;
        let (mut is_begun, mut returns) = (false, false);
        call < title
            || (title..call.min(title + MAX_BODY_TOKENS)).any(|at| {
                is_begun |= self.after(at, Keyword::Begin).is_some();
                returns |= self.after(at, Keyword::Return).is_some();
                let end = self.longest(at, &[Keyword::End, Keyword::EndProgram]);
                is_begun
                    && returns
                    && self.token(at - 1).kind == margin
                    && end.is_some_and(|(_, end)| self.ends_statement(end))
            })
    }

    /// Reads `T, v`, `T : la liste à trier` or `un tableau T et un entier n`, if it names anything.
    pub(super) fn described_parameters(&mut self) -> bool {
        let start = self.at;
        let end = (start..)
            .find(|at| self.ends_statement(*at))
            .unwrap_or(start);
        let is_link = |at| self.sign_at(at) == Some(Sign::Comma) || self.word_at(at) == Some("et");
        let ends_name = |at| {
            at == end
                || is_link(at)
                || matches!(
                    self.sign_at(at),
                    Some(Sign::Colon | Sign::OpenRound | Sign::OpenSquare)
                )
        };
        let mut names = Vec::new();
        for at in (start..end).step_by(2) {
            if self.word_at(at).is_none()
                || !ends_name(at + 1)
                || self.after(at, Keyword::NoName).is_some()
            {
                break;
            }
            names.push(at);
            if !is_link(at + 1) {
                break;
            }
        }
        if names.is_empty() {
            let is_letter = |at: &usize| {
                self.word_at(*at).is_some()
                    && self.written(*at).len() == 1
                    && self.sign_at(at + 1) != Some(Sign::Apostrophe)
            };
            names.extend((start..end).filter(is_letter));
        }
        if names.is_empty() || self.starts_assignment(start) || self.starts_plain_statement(start) {
            return false;
        }
        self.at = end;
        for at in names {
            if let Some(name) = self.name_at(at) {
                let (declared, value) = (Type::Any, None);
                self.emit(
                    start,
                    ClauseKind::Declare(
                        Role::Input,
                        Box::new(Declaration {
                            name,
                            declared,
                            value,
                        }),
                    ),
                );
            }
        }
        true
    }
}
