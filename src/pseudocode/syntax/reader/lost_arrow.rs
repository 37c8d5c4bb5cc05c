//! Arrows that a copy has turned into another sign, or dropped.

use super::Reader;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::source::Span;

impl Reader<'_> {
    /// What is left of an arrow drawn in a font that the copy has lost.
    pub(super) fn is_lost_arrow(&self, index: usize) -> bool {
        let is_remnant = match self.token(index).kind {
            Kind::Sign(Sign::Bang) => {
                !self.touches(index) && self.sign_at(index + 1) != Some(Sign::Equal)
            }
            Kind::Sign(sign) => matches!(sign, Sign::Times | Sign::LessOrEqual),
            Kind::Word(_) => matches!(self.written(index), "ß" | "ç"),
            Kind::Stray => self
                .written(index)
                .starts_with(|c| matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{fffd}' | '□')),
            _ => false,
        };
        is_remnant && !self.habits.has_assignment
    }

    /// `x 5`, where x is declared and the text has no assignment sign at all.
    pub(super) fn has_vanished_arrow(&self, index: usize) -> bool {
        let is_value = |end| self.starts_operand(end) && self.infix_at(end).is_none();
        !self.habits.has_assignment
            && self
                .name_at(index)
                .is_some_and(|name| self.declared.contains(&name.key))
            && (self.after_target(index).is_some_and(is_value) || self.is_before_bracket(index))
    }

    /// The number in `m (a + b) / 2`, which has no cells.
    pub(super) fn is_before_bracket(&self, index: usize) -> bool {
        self.sign_at(index + 1) == Some(Sign::OpenRound)
            && !self.touches(index + 1)
            && !self.is_routine(index)
            && self
                .name_at(index)
                .is_some_and(|name| self.sorts.is_simple(&name))
    }

    pub(super) fn take_lost_arrow(&mut self) {
        let title = format!(
            "{} est lu comme la flèche « ← », sans doute perdue à la copie",
            self.quoted(self.span())
        );
        self.warn_of_lost_arrow(self.span(), title);
        self.at += 1;
    }

    pub(super) fn restore_arrow(&mut self, target: Span) {
        let title = "la flèche « ← » manque ici, sans doute perdue à la copie : elle est rétablie";
        self.warn_of_lost_arrow(target, title.into());
    }

    fn warn_of_lost_arrow(&mut self, span: Span, title: String) {
        if !std::mem::replace(&mut self.told_of_lost_arrow, true) {
            let fault = Fault::warning(span, title);
            self.faults
                .push(fault.hint("écrire « ← » ou « <- » dans chaque affectation"));
        }
    }
}
