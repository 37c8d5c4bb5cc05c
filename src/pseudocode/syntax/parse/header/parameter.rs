//! The parameters in a routine's header, with their marks and types.

use super::*;

/// The n of `T[n]`, `T[1..n]` or `T[0..n-1]`.
fn length_name(declared: &Type) -> Option<&Name> {
    let Type::Array(dimension, _) = declared else {
        return None;
    };
    let length = match &**dimension {
        Dimension::Length(length) => length,
        Dimension::Range(first, last) => match &last.kind {
            ExprKind::Binary(Operator::Subtract, length, one)
                if first.is_integer(0) && one.is_integer(1) =>
            {
                length
            }
            _ if first.is_integer(1) => last,
            _ => return None,
        },
        _ => return None,
    };
    length.variable()
}

impl Reader<'_> {
    /// A size is a remark, but a name in it that has no other meaning is the array's length.
    pub fn parameters(&mut self, header: &mut Header) -> Read<()> {
        header.parameters = self.parameter_list()?;
        let mut taken: HashSet<_> = header
            .parameters
            .iter()
            .map(|parameter| parameter.name.key.clone())
            .collect();
        for parameter in &mut header.parameters {
            if let Some(length) = length_name(&parameter.declared)
                && !self.knows(length, Fact::Variable)
                && !self.knows(length, Fact::Declared)
                && taken.insert(length.key.clone())
            {
                header
                    .lengths
                    .push((length.clone(), parameter.name.clone()));
            }
            parameter.declared = without_sizes(&parameter.declared);
        }
        Ok(())
    }

    fn parameter_list(&mut self) -> Read<Vec<Parameter>> {
        let opening = self.at;
        self.at += 1;
        let mut parameters = Vec::new();
        // In `var a, b : entier`, the mark and the type hold for the whole group.
        let (mut group, mut group_is_marked) = (0, false);
        loop {
            self.continue_line(true)?;
            if self.sees_sign(Sign::CloseRound) || self.take(Keyword::NoName) {
                break;
            }
            let mark = self.leading_mark();
            if let Some(by_reference) = mark {
                (group, group_is_marked) = (parameters.len(), by_reference);
            }
            let (mut parameter, is_typed_after) = self.parameter()?;
            parameter.by_reference |= mark == Some(true);
            let ends_group =
                !matches!(parameter.declared, Type::Any) || self.sees_sign(Sign::Semicolon);
            parameters.push(parameter);
            if is_typed_after {
                // In `a, b : entier en sortie`, the remark is about both.
                group_is_marked |= self.parameter_remark();
                self.share_type(&mut parameters[group..], group_is_marked);
            }
            if ends_group {
                (group, group_is_marked) = (parameters.len(), false);
            }
            let is_unseparated =
                is_typed_after && (self.ends_line(self.at) || self.is_word(self.at));
            if !(self.take_sign(Sign::Comma) || self.take_sign(Sign::Semicolon) || is_unseparated) {
                break;
            }
        }
        self.close_bracket(opening, Sign::CloseRound)?;
        Ok(parameters)
    }

    fn share_type(&self, group: &mut [Parameter], by_reference: bool) {
        let [earlier @ .., last] = group else {
            return;
        };
        last.by_reference |= by_reference;
        for parameter in earlier {
            parameter.by_reference |= by_reference;
            // In `(T, n : entier)`, an array is not an integer.
            if !self.knows_here(&parameter.name, Fact::Indexed) {
                parameter.declared = without_sizes(&last.declared);
            }
        }
    }

    /// `var`, `E/S`, `(S)` or the like: whether it means by reference, and the index after it.
    fn mark_at(&self, index: usize) -> Option<(bool, usize)> {
        let bracketed = usize::from(self.sign_at(index).is_some_and(Sign::opens));
        let (keyword, mut end) =
            self.longest(index + bracketed, &[Keyword::ByValue, Keyword::ByReference])?;
        let mut by_reference = keyword == Keyword::ByReference;
        if self.is_sign(end, Sign::Slash)
            && let Some(after) = self.after(end + 1, Keyword::ByReference)
        {
            (by_reference, end) = (true, after);
        }
        let is_closed = bracketed == 0 || self.sign_at(end).is_some_and(Sign::closes);
        is_closed.then_some((by_reference, end + bracketed))
    }

    fn leading_mark(&mut self) -> Option<bool> {
        let (by_reference, mut end) = self.mark_at(self.at)?;
        end += usize::from(self.is_sign(end, Sign::Slash));
        // `E : x : entier` has a mark, but in `e : entier` and `s en entier` the letter is the name.
        let is_colon = |index| self.is_sign(index, Sign::Colon);
        end += usize::from(is_colon(end) && self.after_targets(end + 1).is_some_and(is_colon));
        let link = self.longest(end, &[Keyword::Typed, Keyword::IsA]);
        let is_link = link.is_some_and(|(_, after)| self.is_type(after));
        let is_own_type = self
            .longest(end, &[Keyword::Integer, Keyword::Boolean])
            .is_some_and(|(_, after)| !self.is_word(after));
        let has_name = self.is_word(end) || self.is_sign(end, Sign::At);
        if !has_name || is_link || is_own_type {
            return None;
        }
        self.take_until(end);
        Some(by_reference)
    }

    /// A mark between a name and its type: `n (E/S) : entier`.
    fn trailing_mark(&mut self) -> bool {
        let mark = self
            .mark_at(self.at)
            .filter(|_| !self.sees_sign(Sign::OpenSquare));
        mark.is_some_and(|(by_reference, end)| {
            self.take_until(end);
            by_reference
        })
    }

    fn take_reference_sign(&mut self) -> bool {
        self.take_sign(Sign::At) || self.take_sign(Sign::Ampersand)
    }

    /// `↓` goes in; `↑`, `↓↑` and `↕` come out.
    fn take_direction(&mut self) -> bool {
        let mut comes_out = false;
        while let arrow @ ("↓" | "↑" | "↕") = self.written(self.at) {
            comes_out |= arrow != "↓";
            self.at += 1;
        }
        comes_out
    }

    /// The type in `entier a`, unlike the name in `nombre en entier`.
    fn leading_type(&mut self) -> Read<Type> {
        let start = self.at;
        // In `Arbre A`, the first word is a type that the text does not define.
        let is_unknown = || {
            self.word_at(start).is_some_and(|word| word.len() > 3)
                && (self.written(start + 1).len() == 1
                    || self.is_word(start + 1)
                        && !self.is_type(start + 1)
                        && (self.is_named_later(start + 1)
                            || self.written(start).starts_with(char::is_uppercase)))
                && matches!(
                    self.sign_at(start + 2),
                    Some(Sign::Comma | Sign::CloseRound)
                )
                && self.mark_at(start + 1).is_none()
        };
        if !self.is_type(start) && !is_unknown() {
            return Err(Fault::silent());
        }
        let declared = self.declared_type()?;
        // In `entier : n`, the type comes first; in `nombre : Fraction`, the name does.
        let is_surely_type = matches!(declared, Type::Integer | Type::Boolean)
            || self.at > start + 1 && self.is_word(self.at - 1)
            || self.says(start, Word::SurelyReal);
        if is_surely_type && self.sees_sign(Sign::Colon) && !self.is_type(self.at + 1) {
            self.at += 1;
        }
        let is_link =
            self.starts_any(self.at, &[Keyword::Typed, Keyword::IsA]) && self.is_word(self.at + 1);
        let has_name = self.is_word(self.at)
            || matches!(self.sign_at(self.at), Some(Sign::At | Sign::Ampersand));
        match has_name && !is_link {
            true => Ok(declared),
            false => Err(Fault::silent()),
        }
    }

    /// One parameter, and whether its type follows it.
    fn parameter(&mut self) -> Read<(Parameter, bool)> {
        self.take_sign(Sign::RightArrow);
        let mut by_reference = self.take_reference_sign() | self.take_direction();
        let mut declared = self.attempt(Self::leading_type).unwrap_or_default();
        by_reference |= self.take_reference_sign();
        let name = self.name("le nom d'un paramètre")?;
        by_reference |=
            self.trailing_mark() | self.take_direction() | self.take_sign(Sign::RightArrow);
        let dimensions = self.dimensions(false)?;
        let is_typed_after = self.take_sign(Sign::Colon)
            || self.take(Keyword::IsA)
            || self.starts_any(self.at, &[Keyword::Typed, Keyword::Article])
            || self.is_type(self.at);
        if is_typed_after {
            let mark = self.mark_at(self.at).filter(|(_, end)| self.is_type(*end));
            by_reference |= mark.is_some() && self.trailing_mark();
            declared = self.declared_type()?;
            // `T : tableau[1..n] : réel`
            if let Type::Array(_, element) = &mut declared
                && matches!(**element, Type::Any)
                && self.sees_sign(Sign::Colon)
                && self.is_type(self.at + 1)
            {
                self.at += 1;
                **element = self.declared_type()?;
            }
        }
        if !matches!(declared, Type::Array(..)) {
            declared = array_of(dimensions, declared);
        }
        Ok((
            Parameter {
                name,
                by_reference,
                declared,
            },
            is_typed_after,
        ))
    }

    /// In `(donnée x : entier résultat s : entier)`, only its mark starts the second group.
    fn sees_marked_group(&self) -> bool {
        self.mark_at(self.at).is_some_and(|(_, end)| {
            self.is_word(end)
                && matches!(self.sign_at(end + 1), Some(Sign::Colon | Sign::Comma))
                && self
                    .mark_at(end)
                    .is_none_or(|_| self.written(end).len() == 1)
        })
    }

    /// Passes the words after a parameter's type; true if they say `par référence`.
    fn parameter_remark(&mut self) -> bool {
        let mut by_reference = false;
        while !self.ends_statement(self.at)
            && !matches!(
                self.sign_at(self.at),
                Some(Sign::Comma | Sign::CloseRound | Sign::Colon | Sign::Equal)
            )
            && !self.is_sign(self.at + 1, Sign::Colon)
            && !self.sees_marked_group()
        {
            let is_letter = self.word_at(self.at).is_some_and(|word| word.len() == 1);
            by_reference |= self.mark_at(self.at).is_some_and(|(is_reference, end)| {
                is_reference && (!is_letter || end > self.at + 1)
            });
            self.at = self.after_group(self.at).unwrap_or(self.at + 1);
        }
        by_reference
    }

    /// Reads `T, v`, `T : la liste à trier` or `un tableau T et un entier n`, if it names anything.
    pub fn described_parameters(&mut self) -> bool {
        let start = self.at;
        let end = (start..)
            .find(|at| self.ends_statement(*at))
            .unwrap_or(start);
        let is_link = |at| self.is_sign(at, Sign::Comma) || self.says(at, Word::Et);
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
            if !self.is_word(at) || !ends_name(at + 1) || self.starts(at, Keyword::NoName) {
                break;
            }
            names.push(at);
            if !is_link(at + 1) {
                break;
            }
        }
        if names.is_empty() {
            let is_name = |at: &usize| {
                self.is_word(*at)
                    && !self.is_sign(at + 1, Sign::Apostrophe)
                    && (self.written(*at).len() == 1
                        || self.is_named_later(*at)
                            && (start.max(at.saturating_sub(3))..*at)
                                .any(|kind| self.after_type_word(kind) == Some(*at))
                            && self.keyword_starts(*at).is_none())
            };
            names.extend((start..end).filter(is_name));
        }
        if names.is_empty() || self.starts_assignment(start) || self.starts_plain_statement(start) {
            return false;
        }
        self.at = end;
        for at in names {
            if let Some(name) = self.name_at(at) {
                self.emit_declaration(
                    self.since(start),
                    Role::Input,
                    Declaration::new(name, Type::Any, None),
                );
            }
        }
        true
    }
}
