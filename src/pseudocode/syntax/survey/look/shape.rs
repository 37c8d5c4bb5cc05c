//! What looks like a variable, an assignment or a type.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assigns {
    Arrow,
    /// `=`, `<-` and `vaut`, which compare anywhere but at the start of a statement.
    Lookalike,
    Update(Operator),
}

impl Assigns {
    pub fn is_unmistakable(self) -> bool {
        self != Self::Lookalike
    }
}

pub const TYPES: &[Keyword] = &[
    Keyword::Integer,
    Keyword::Real,
    Keyword::Text,
    Keyword::Boolean,
    Keyword::Array,
    Keyword::Matrix,
];

impl Look<'_> {
    pub fn assignment_sign(&self, index: usize) -> Option<(Assigns, usize)> {
        let is_dash = |index| self.is_sign(index, Sign::Minus);
        let assigns = match self.sign_at(index) {
            Some(Sign::Arrow | Sign::Hook) => Assigns::Arrow,
            Some(Sign::Equal) => Assigns::Lookalike,
            Some(Sign::PlusEqual) => Assigns::Update(Operator::Add),
            Some(Sign::MinusEqual) => Assigns::Update(Operator::Subtract),
            Some(Sign::TimesEqual) => Assigns::Update(Operator::Multiply),
            Some(Sign::Colon)
                if self.is_sign(index + 1, Sign::Equal) && self.above.choices == 0 =>
            {
                return Some((Assigns::Arrow, index + 2));
            }
            Some(Sign::Less) if is_dash(index + 1) => {
                let shaft =
                    (index + 2..index + 5).take_while(|at| is_dash(*at) && self.touches(*at));
                let end = index + 2 + shaft.count();
                // Where `<-` is the only arrow, `x<--1` gives x the value -1.
                let is_negative = end == index + 3
                    && self.conventions.arrows.has_short
                    && !self.conventions.arrows.has_other
                    && self.touches(end)
                    && !self.ends_line(end);
                return Some((Assigns::Lookalike, end - usize::from(is_negative)));
            }
            Some(_) => return None,
            None => {
                let end = self.after(index, Keyword::Becomes)?;
                let compares = self.starts(index, Keyword::Equal);
                return Some((
                    if compares {
                        Assigns::Lookalike
                    } else {
                        Assigns::Arrow
                    },
                    end,
                ));
            }
        };
        Some((assigns, index + 1))
    }

    /// The index after what looks like a variable, a cell or a field.
    pub fn after_target(&self, mut index: usize) -> Option<usize> {
        self.word_at(index)?;
        index += 1;
        loop {
            index = match self.sign_at(index) {
                Some(Sign::OpenRound | Sign::OpenSquare) => self.after_group(index)?,
                Some(Sign::Dot) if self.is_word(index + 1) => index + 2,
                Some(sign) if let Some(end) = self.after_dereference(index) => {
                    end + usize::from(sign == Sign::RightArrow)
                }
                _ => return Some(index),
            };
        }
    }

    pub fn after_targets(&self, index: usize) -> Option<usize> {
        let mut end = self.after_target(index)?;
        while self.is_sign(end, Sign::Comma) {
            end = self.after_target(end + 1)?;
        }
        Some(end)
    }

    /// `(a, b)`, on either side of an arrow.
    pub fn after_tuple(&self, index: usize) -> Option<usize> {
        (self.is_sign(index, Sign::OpenRound)).then(|| self.after_group(index))?
    }

    pub fn starts_assignment(&self, index: usize) -> bool {
        let end = self
            .after_targets(index)
            .or_else(|| self.after_tuple(index));
        end.and_then(|end| self.assignment_sign(end)).is_some()
    }

    /// The index of the type pointed to, if a pointer type starts at `index`.
    pub fn after_pointer_mark(&self, index: usize) -> Option<usize> {
        let is_caret = self.is_sign(index, Sign::Power)
            && self.written(index) != "**"
            && matches!(self.sign_at(index - 1), Some(Sign::Colon | Sign::Equal));
        let end = if is_caret {
            index + 1
        } else {
            self.after(index, Keyword::Pointer)
                .filter(|end| *end > index + 1)?
        };
        self.word_at(end).map(|_| end)
    }

    /// The index after the `^` of `p^`, or the `→` of `p → suivant`.
    pub fn after_dereference(&self, index: usize) -> Option<usize> {
        let next = index + 1;
        let is_one = match self
            .sign_at(index)
            .filter(|_| self.conventions.habits.has_pointers)?
        {
            Sign::RightArrow => self.is_word(next),
            Sign::Power => !self.starts_operand(next) || self.infix_at(next).is_some(),
            _ => false,
        };
        is_one.then_some(next)
    }

    /// The index after the name of a type that is built in or defined by the user.
    pub fn after_type_word(&self, index: usize) -> Option<usize> {
        let built_in = self.after_any(index, TYPES);
        let pointer = || self.after_pointer_mark(index).map(|target| target + 1);
        built_in
            .or_else(pointer)
            .or_else(|| self.is(index, Fact::Type).then_some(index + 1))
    }

    /// Whether names, a colon and a known type start at `index`.
    pub fn is_typed_list(&self, index: usize) -> bool {
        let colon = self
            .after_targets(index)
            .filter(|end| self.is_sign(*end, Sign::Colon));
        colon.is_some_and(|colon| self.is_type(colon + 1))
    }

    /// Whether a line is `Tableau T[n] en …`, where n is the last index.
    pub fn is_last_index_form(&self, index: usize) -> bool {
        let Some(name) = self.after(index, Keyword::Array) else {
            return false;
        };
        self.after_targets(name + usize::from(self.ends_line(name)))
            .is_some_and(|end| self.starts(end, Keyword::Typed))
    }

    pub fn is_type(&self, index: usize) -> bool {
        self.after_type_word(index).is_some()
    }
}
