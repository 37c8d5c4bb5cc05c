//! Types, the sizes of arrays, and the definitions of the user's types.

use super::*;

/// With the limit on nesting, this bounds the depth of a type.
const MAX_RANK: usize = 8;

pub fn array_of(dimensions: Vec<Dimension>, element: Type) -> Type {
    let wrap = |inner, dimension| Type::Array(Box::new(dimension), Box::new(inner));
    dimensions.into_iter().rev().fold(element, wrap)
}

impl Reader<'_> {
    /// Passes `en` or `un` before a type.
    pub fn take_before_type(&mut self) {
        while let Some((_, end)) = self.longest(self.at, &[Keyword::Typed, Keyword::Article])
            && self.is_word(end)
        {
            self.take_until(end);
        }
    }

    pub fn declared_type(&mut self) -> Read<Type> {
        self.take_before_type();
        if let Some(target) = self.after_pointer_mark(self.at) {
            return self.pointer_type(target);
        }
        // `[]entier`
        if self.sees_sign(Sign::OpenSquare) && self.after_group(self.at) == Some(self.at + 2) {
            self.at += 2;
            return Ok(array_of(
                vec![Dimension::Unsized],
                self.nested(Self::declared_type)?,
            ));
        }
        let name = self
            .name_at(self.at)
            .ok_or_else(|| self.expected("un type"))?;
        let built_in = self
            .longest(self.at, TYPES)
            .filter(|_| !self.knows(&name, Fact::Type));
        let Some((keyword, end)) = built_in else {
            self.at += 1;
            return Ok(Type::Named(name));
        };
        self.take_until(end);
        let simple = match keyword {
            Keyword::Integer => Type::Integer,
            Keyword::Real => Type::Real,
            Keyword::Boolean => Type::Boolean,
            Keyword::Text => {
                self.skip_text_size();
                return Ok(Type::Text);
            }
            _ => return self.nested(|reader| reader.array_type(keyword == Keyword::Matrix)),
        };
        match self.sees_sign(Sign::OpenSquare) {
            true => Ok(self
                .attempt(|reader| reader.dimensions(false))
                .map_or(simple.clone(), |sizes| array_of(sizes, simple))),
            false => Ok(simple),
        }
    }

    fn skip_text_size(&mut self) {
        if self.sees_sign(Sign::Times) && self.is_number(self.at + 1) {
            self.at += 2;
        } else if let Some(end) = self.after_group(self.at).filter(|end| *end == self.at + 3) {
            self.at = end;
        }
    }

    /// What follows `tableau`: `[1..n] de réels`, `de 10 entiers`, `d'entiers de taille n`.
    fn array_type(&mut self, is_matrix: bool) -> Read<Type> {
        let mut dimensions = self.dimensions(false)?;
        let mut element = Type::Any;
        loop {
            if self.take(Keyword::OfSize) {
                dimensions.extend(self.attempt(Self::stated_size).unwrap_or_default());
            } else if matches!(element, Type::Any) && self.take_element_link() {
                let counted = (!self.is_type(self.at)).then(|| self.attempt(Self::counted_cells));
                if let Some(Ok(sizes)) = counted {
                    dimensions.extend(sizes);
                    if self.take(Keyword::Cells) || !self.is_word(self.at) || self.sees(Keyword::Of)
                    {
                        continue;
                    }
                }
                element = self.declared_type()?;
            } else if matches!(element, Type::Any)
                && self.is_type(self.at)
                && !self.starts_any(self.at, &TYPES[4..])
            {
                element = self.declared_type()?;
                if let Type::Array(..) = element
                    && dimensions.is_empty()
                {
                    return Ok(element);
                }
            } else {
                break;
            }
        }
        if dimensions.is_empty() {
            dimensions = self.attempt(Self::square_dimensions).unwrap_or_default();
        }
        let least = if is_matrix { 2 } else { 1 };
        dimensions.resize_with(dimensions.len().max(least), || Dimension::Unsized);
        self.check_rank(&dimensions)?;
        Ok(array_of(dimensions, element))
    }

    fn take_element_link(&mut self) -> bool {
        let typed = self
            .after(self.at, Keyword::IsA)
            .filter(|end| self.says(end - 1, Word::Type));
        let end = typed.or_else(|| self.after(self.at, Keyword::Of));
        end.map(|end| self.take_until(end)).is_some()
    }

    fn square_dimensions(&mut self) -> Read<Vec<Dimension>> {
        match self.sees_sign(Sign::OpenSquare) {
            true => self.dimensions(false),
            false => Ok(Vec::new()),
        }
    }

    /// `10`, `n` or `3 x 4`. A product is never one size.
    fn stated_size(&mut self) -> Read<Vec<Dimension>> {
        let mut sizes = vec![Dimension::Length(self.operand()?)];
        while sizes.len() < MAX_NESTING {
            if self.says(self.at, Word::Axis) {
                self.at += 1;
            }
            let links = self.sees_sign(Sign::Times)
                || self.says(self.at, Word::Times)
                || self.says(self.at, Word::Et);
            if !links
                || self
                    .word_at(self.at - 1)
                    .is_some_and(|_| self.sees(Keyword::With))
                    && !self.says(self.at - 1, Word::Rows)
            {
                break;
            }
            self.at += 1;
            sizes.push(Dimension::Length(self.operand()?));
        }
        match self
            .infix_at(self.at)
            .filter(|_| matches!(self.sign_at(self.at), Some(Sign::Plus | Sign::Minus)))
        {
            Some(_) => Err(Fault::silent()),
            None => Ok(sizes),
        }
    }

    /// The size in `de 10 entiers` or `de n cases`, unlike the type in `de points triés`.
    fn counted_cells(&mut self) -> Read<Vec<Dimension>> {
        if self.sees_sign(Sign::OpenSquare) {
            return self.dimensions(false);
        }
        let is_number = self.is_number(self.at);
        let sizes = self.stated_size()?;
        match is_number || self.is_type(self.at) || self.sees(Keyword::Cells) {
            true => Ok(sizes),
            false => Err(Fault::silent()),
        }
    }

    fn check_rank(&self, dimensions: &[Dimension]) -> Read<()> {
        match dimensions.len() > MAX_RANK {
            true => Err(Fault::error(
                self.span(),
                format!("un tableau a au plus {MAX_RANK} dimensions"),
            )),
            false => Ok(()),
        }
    }

    /// The bounds in the brackets that stand here, if any: `[1..n, 3]`, `(9)`, `[3][4]`, `[]`.
    pub fn dimensions(&mut self, gives_last_index: bool) -> Read<Vec<Dimension>> {
        let mut dimensions = Vec::new();
        loop {
            let closer = match self.sign_at(self.at) {
                Some(Sign::OpenSquare) => Sign::CloseSquare,
                Some(Sign::OpenRound)
                    if !self.sees_bracketed_remark() && !self.sees_bracketed_type() =>
                {
                    Sign::CloseRound
                }
                _ => return Ok(dimensions),
            };
            let opening = self.at;
            loop {
                self.at += 1;
                dimensions.push(self.with_commas(Commas::Separate, |reader| {
                    reader.dimension(gives_last_index)
                })?);
                self.check_rank(&dimensions)?;
                if !matches!(self.sign_at(self.at), Some(Sign::Comma | Sign::Semicolon)) {
                    break;
                }
            }
            self.close_bracket(opening, closer)?;
        }
    }

    /// `a, b (entier)`, under a heading.
    pub fn sees_bracketed_type(&self) -> bool {
        self.sees_sign(Sign::OpenRound)
            && self.declares_variables()
            && !self.is(self.at + 1, Fact::Declared)
            && (self.after_type_word(self.at + 1)).is_some_and(|end| {
                self.is_sign(end, Sign::CloseRound) && self.ends_statement(end + 1)
            })
    }

    /// `(les notes de la classe)`
    fn sees_bracketed_remark(&self) -> bool {
        let is_prose = |index| self.is_word(index) && self.infix_at(index).is_none();
        is_prose(self.at + 1) && is_prose(self.at + 2) && !self.starts(self.at + 2, Keyword::To)
    }

    fn dimension(&mut self, gives_last_index: bool) -> Read<Dimension> {
        if !self.starts_operand(self.at) {
            return Ok(Dimension::Unsized);
        }
        let first = self.expression()?;
        if self.take_sign(Sign::Range) || self.take_sign(Sign::Colon) || self.take(Keyword::To) {
            return Ok(Dimension::Range(first, self.expression()?));
        }
        Ok(if gives_last_index {
            Dimension::LastIndex(first)
        } else {
            Dimension::Length(first)
        })
    }

    /// Whether the line defines a type though `Type` is left out: `Notes = tableau[1..30] de réels`.
    pub fn sees_bare_definition(&self) -> bool {
        let sizes = self
            .after(self.at + 2, Keyword::Array)
            .filter(|end| self.is_sign(*end, Sign::OpenSquare));
        let element = sizes
            .and_then(|end| self.after_group(end))
            .map(|end| self.after(end, Keyword::Of).unwrap_or(end));
        let is_array = element.is_some_and(|element| self.is_type(element));
        self.is_sign(self.at + 1, Sign::Equal)
            && (is_array || self.after_pointer_mark(self.at + 2).is_some())
    }

    /// `P = Enregistrement … Fin`, or `Notes = tableau[1..30] de réels`.
    pub fn type_definition(&mut self, start: usize) -> Read<()> {
        if self.is_word(self.at + 1) && self.take(Keyword::Record) {
            return self.record_definition(start);
        }
        let name = self.name("le nom du type")?;
        let _ =
            self.take_sign(Sign::Equal) || self.take_sign(Sign::Colon) || self.take(Keyword::IsA);
        if self.ends_line(self.at) && self.starts(self.at + 1, Keyword::Record) {
            self.at += 1;
        }
        if self.take(Keyword::Record) {
            return self.record(start, name);
        }
        if let Some(opening) = self.enumeration_at(self.at) {
            return self.enumeration(start, name, opening);
        }
        let meaning = self.declared_type()?;
        self.skip_remark()?;
        self.define(start, name, meaning);
        Ok(())
    }

    /// The index of the bracket in `(lundi, mardi)` or `énumération {lundi, mardi}`.
    pub fn enumeration_at(&self, index: usize) -> Option<usize> {
        let opening = self.after(index, Keyword::Enumeration).unwrap_or(index);
        let opens = matches!(
            self.sign_at(opening),
            Some(Sign::OpenRound | Sign::OpenCurly)
        );
        (opens && self.is_sign(opening + 2, Sign::Comma) && self.is_word(opening + 1))
            .then_some(opening)
    }

    /// The values become constants, which keeps their order.
    fn enumeration(&mut self, start: usize, name: Name, opening: usize) -> Read<()> {
        let closer = match self.sign_at(opening) {
            Some(Sign::OpenRound) => Sign::CloseRound,
            _ => Sign::CloseCurly,
        };
        self.at = opening + 1;
        for rank in 1.. {
            self.continue_line(true)?;
            let name = self.name("le nom d'une valeur")?;
            let span = name.span;
            let constant = Declaration::new(name, Type::Integer, Some(integer(rank, span)));
            self.emit_declaration(span, Role::Constant, constant);
            if !self.take_sign(Sign::Comma) {
                break;
            }
        }
        self.close_bracket(opening, closer)?;
        self.warn(
            self.since(opening),
            "les valeurs de ce type sont lues comme les entiers 1, 2, 3…",
            "pour les saisir ou les afficher par leur nom, utiliser des textes",
        );
        self.define(start, name, Type::Integer);
        Ok(())
    }

    pub fn record_definition(&mut self, start: usize) -> Read<()> {
        let name = self.name("le nom de la structure")?;
        let _ = self.take_sign(Sign::Equal) || self.take_sign(Sign::Colon);
        self.record(start, name)
    }

    fn record(&mut self, start: usize, name: Name) -> Read<()> {
        let header = self.since(start);
        let mut fields = Vec::new();
        loop {
            while self.take_sign(Sign::Semicolon)
                || self.ends_line(self.at) && self.kind() != Kind::End
            {
                self.at += usize::from(matches!(self.kind(), Kind::Line(_)));
            }
            let keyword = self.leader(self.at);
            if keyword == Some(Keyword::End)
                || self.sees(Keyword::EndRecord) && !self.sees(Keyword::End)
            {
                self.take(Keyword::EndRecord);
                self.skip_line();
                break;
            }
            if fields.is_empty() && self.take_sign(Sign::OpenBlock) {
                continue;
            }
            if self.take_sign(Sign::CloseBlock) {
                break;
            }
            if keyword == Some(Keyword::Begin) && fields.is_empty() {
                self.take(Keyword::Begin);
                continue;
            }
            let unclosed = |_| {
                Fault::error(header, "cette structure n'est pas fermée")
                    .hint("la terminer par « fin structure », après ses champs")
            };
            let declarations = self.declarations(Strictness::Typed).map_err(unclosed)?;
            fields.extend(
                declarations
                    .into_iter()
                    .map(|field| (field.name, field.declared)),
            );
        }
        self.define(start, name, Type::Record(fields));
        Ok(())
    }

    fn define(&mut self, start: usize, name: Name, meaning: Type) {
        self.note(&name, Fact::Type);
        let span = self.token(start).span.to(name.span);
        self.emit_at(
            span,
            ClauseKind::Type(Box::new(TypeDefinition { name, meaning })),
        );
    }
}
