//! Arrows that a copy has turned into another sign, or dropped.

use super::*;

impl Reader<'_> {
    /// What is left of an arrow drawn in a font that the copy has lost.
    pub fn is_lost_arrow(&self, index: usize) -> bool {
        let is_remnant = match self.token(index).kind {
            Kind::Sign(Sign::Bang) => !self.touches(index) && !self.is_sign(index + 1, Sign::Equal),
            Kind::Sign(sign) => matches!(sign, Sign::Times | Sign::LessOrEqual),
            Kind::Word(_) => Word::LostArrow.is(self.written(index)),
            Kind::Stray => self
                .written(index)
                .starts_with(|c| matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{fffd}' | '□')),
            _ => false,
        };
        is_remnant && !self.conventions.arrows.has_assignment
    }

    /// `x 5`, where x is declared and the text has no assignment sign at all.
    pub fn has_vanished_arrow(&self, index: usize) -> bool {
        let is_value = |end| self.starts_value(end);
        !self.conventions.arrows.has_assignment
            && self.is(index, Fact::Declared)
            && (self.after_target(index).is_some_and(is_value) || self.is_before_bracket(index))
    }

    /// The number in `m (a + b) / 2`, which has no cells.
    pub fn is_before_bracket(&self, index: usize) -> bool {
        self.is_sign(index + 1, Sign::OpenRound)
            && !self.touches(index + 1)
            && !self.is_routine(index)
            && self
                .name_at(index)
                .is_some_and(|name| self.is_simple(&name))
    }

    pub fn take_lost_arrow(&mut self) {
        let title = format!(
            "{} est lu comme la flèche « ← », sans doute perdue à la copie",
            self.quoted(self.span())
        );
        self.warn_of_lost_arrow(self.span(), title);
        self.at += 1;
    }

    pub fn restore_arrow(&mut self, target: Span) {
        let title = "la flèche « ← » manque ici, sans doute perdue à la copie : elle est rétablie";
        self.warn_of_lost_arrow(target, title.into());
    }

    fn warn_of_lost_arrow(&mut self, span: Span, title: String) {
        if !std::mem::replace(&mut self.frame.told_of_lost_arrow, true) {
            self.warn(
                span,
                title,
                "écrire « ← » ou « <- » dans chaque affectation",
            );
        }
    }
}
