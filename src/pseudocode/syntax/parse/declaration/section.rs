//! Headings such as `Variables` or `Entrée`, and the lines under them.

use super::*;

impl Reader<'_> {
    pub fn end_section(&mut self, keyword: Keyword) {
        let goes_on =
            |section: &Section| section.content.is_description() && STATEMENTS.contains(&keyword);
        self.above.section = self.above.section.filter(goes_on);
    }

    pub fn section_heading(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let content = match keyword {
            Keyword::Record => return self.record_definition(start),
            Keyword::Variables | Keyword::Locals => Content::Declarations(Role::Variable),
            Keyword::Constants => Content::Declarations(Role::Constant),
            Keyword::Globals => Content::Declarations(Role::Global),
            Keyword::Parameters => Content::Declarations(Role::Input),
            Keyword::OutParameters => Content::Declarations(Role::Output),
            Keyword::InOutParameters => Content::Declarations(Role::InOut),
            Keyword::Results => Content::Declarations(Role::Result),
            Keyword::InputHeading if self.header_routine().is_some() => {
                Content::Description(Role::Input)
            }
            Keyword::OutputHeading if self.header_routine().is_some() => {
                Content::Description(Role::Output)
            }
            Keyword::Types => Content::Types,
            Keyword::Documentation | Keyword::Remark => Content::Documentation,
            _ => Content::Description(Role::Variable),
        };
        if let Some(first) = self
            .frame
            .processing
            .take()
            .filter(|_| keyword == Keyword::OutputHeading)
        {
            self.end_processing(first, self.since(start));
        }
        self.frame.heading = Some(keyword);
        self.frame.processing = (keyword == Keyword::Heading).then_some(self.out.clauses.len());
        if self.written(self.at) == "(" && self.says(self.at + 1, Word::Plural) {
            self.at = self.after_group(self.at).unwrap_or(self.at);
        }
        let has_colon = self.take_sign(Sign::Colon);
        if keyword == Keyword::Remark && !has_colon && !self.ends_line(self.at) {
            return Err(self.not_a_statement(start));
        }
        if matches!(
            content,
            Content::Declarations(Role::Input | Role::Output | Role::InOut)
        ) {
            self.make_routine_of_program();
        }
        let is_carried = !self.ends_line(self.at);
        let section = Section {
            content,
            indent: self.indent,
            is_carried,
            is_indented: false,
        };
        self.above.section = Some(section).filter(|_| keyword != Keyword::Heading);
        // The output that ends an algorithm is not in the loop above, whatever its column.
        let shows = keyword == Keyword::OutputHeading
            && self.starts_any(self.at, &[Keyword::Write, Keyword::Display]);
        if content.is_description() && self.ends_line(start - 1) && !shows {
            self.indent_past(start);
        }
        if !is_carried {
            return Ok(());
        }
        self.entry(content, true)
    }

    /// `Algorithme nom` followed by parameters is a routine.
    fn make_routine_of_program(&mut self) {
        if let Some(clause) = self
            .above
            .header
            .and_then(|header| self.out.clauses.get_mut(header))
            && let ClauseKind::Program(Some(name)) = &clause.kind
        {
            clause.kind = ClauseKind::Routine(Box::new(Header::new(Form::Algorithm, name.clone())));
        }
    }

    /// The routine whose header and declarations are being read.
    fn header_routine(&self) -> Option<&Header> {
        match &self.out.clauses.get(self.above.header?)?.kind {
            ClauseKind::Routine(header) => Some(header),
            _ => None,
        }
    }

    fn in_module_header(&self) -> bool {
        self.header_routine()
            .is_some_and(|header| header.form == Form::Module)
    }

    /// Reads the line as an entry of the current section, if it is one.
    pub fn section_entry(&mut self, keyword: Option<(Keyword, usize)>) -> Read<bool> {
        let Some(section) = &mut self.look.above.section else {
            return Ok(false);
        };
        let is_under = self.indent > section.indent;
        let has_left = !is_under && self.starts_line && (section.is_indented || section.is_carried);
        section.is_indented |= is_under;
        let content = section.content;
        let follows_comma = self.at >= 2 && self.is_sign(self.at - 2, Sign::Comma);
        let is_listed = follows_comma || self.in_module_header();
        let is_name = |(keyword, end)| match keyword {
            Keyword::End => end == self.at + 1 && (follows_comma || (is_under && is_listed)),
            Keyword::Begin => follows_comma && is_under,
            _ => is_under && self.is_lone_name(keyword, end),
        };
        // `début : l'indice de départ`
        let is_described = content == Content::Description(Role::Input)
            && is_under
            && self.sign_at(self.at + 1).is_some_and(|sign| !sign.opens())
            && !self.ends_line(self.at + 1)
            && !self.ends_line(self.at + 2)
            && keyword.is_some_and(|(keyword, _)| matches!(keyword, Keyword::Begin | Keyword::End));
        if !is_described
            && keyword.is_some_and(|found| {
                !(matches!(content, Content::Declarations(_)) && is_name(found))
            })
        {
            return Ok(false);
        }
        let start = self.at;
        let assigns = self.starts_assignment(start);
        let is_entry = match content {
            Content::Declarations(Role::Constant) => {
                let sign = self.sign_at(start + 1);
                !assigns
                    || self.is_sign(start + 2, Sign::Colon)
                    || (!has_left
                        && (is_under || sign == Some(Sign::Equal) || self.follows_heading()))
            }
            Content::Declarations(_) => {
                let is_builtin = self.is_sign(start + 1, Sign::OpenRound)
                    && Builtin::named(self.written(start)).is_some();
                let is_call = (self.is_routine(start) || is_builtin)
                    && self.is_last(self.after_target(start));
                !assigns
                    && (follows_comma
                        || (!is_call && (is_listed || !has_left || self.is_typed_line())))
            }
            Content::Types => self.defines_type(start + 1),
            Content::Documentation => {
                !assigns && (is_under || follows_comma) && (is_listed || !self.is_routine(start))
            }
            Content::Description(_) => !has_left,
        };
        if content.is_description() && is_entry {
            return self.entry(content, false).map(|()| true);
        }
        let is_read = is_entry && self.attempt(|reader| reader.entry(content, false)).is_ok();
        if !is_read && has_left {
            self.above.section = None;
        }
        Ok(is_read)
    }

    fn follows_heading(&self) -> bool {
        !self
            .out
            .clauses
            .last()
            .is_some_and(|clause| matches!(clause.kind, ClauseKind::Declare(Role::Constant, _)))
    }

    fn is_typed_line(&self) -> bool {
        self.after_targets(self.at)
            .is_some_and(|end| self.is_sign(end, Sign::Colon))
    }

    /// A word such as `suivant` or `résultat`, alone in a list of variables.
    fn is_lone_name(&self, keyword: Keyword, end: usize) -> bool {
        matches!(
            keyword,
            Keyword::Next
                | Keyword::Loop
                | Keyword::OutputHeading
                | Keyword::Default
                | Keyword::Case
        ) && end == self.at + 1
            && self.ends_line(end)
    }

    /// After a name, `= type` defines a type, but `: type` declares a variable.
    fn defines_type(&self, sign: usize) -> bool {
        let below = sign + 1 + usize::from(self.ends_line(sign + 1));
        let is_record = self.starts(below, Keyword::Record);
        match self.sign_at(sign) {
            Some(Sign::Equal) => {
                is_record || self.enumeration_at(sign + 1).is_some() || self.is_type(sign + 1)
            }
            Some(Sign::Colon) => is_record || self.after_pointer_mark(sign + 1).is_some(),
            _ => false,
        }
    }

    fn entry(&mut self, content: Content, is_carried: bool) -> Read<()> {
        match content {
            Content::Declarations(_) if self.take_no_name() => Ok(()),
            Content::Declarations(Role::Constant) => self.constants(),
            Content::Declarations(role) => {
                let spaced = self.in_module_header()
                    || role == Role::Global
                    || self.says(self.at - 1, Word::Local);
                self.declare(
                    role,
                    if spaced {
                        Strictness::Spaced
                    } else {
                        Strictness::Listed
                    },
                )
            }
            Content::Types => self.type_definition(self.at),
            Content::Documentation => {
                self.skip_line();
                Ok(())
            }
            Content::Description(role)
                if role != Role::Variable
                    && self.above.header.is_some()
                    && (self.is_typed_list(self.at) || self.lists_parameters()) =>
            {
                self.declare(role, Strictness::Listed)
            }
            Content::Description(Role::Input)
                if self.awaits_parameters() && self.described_parameters() =>
            {
                Ok(())
            }
            Content::Description(_) => self.statement_or_description(is_carried),
        }
    }

    /// Whether the header of the routine being read has no brackets.
    fn awaits_parameters(&self) -> bool {
        let header = self
            .above
            .header
            .and_then(|index| self.out.clauses.get(index));
        header.is_some_and(|clause| !self.source.slice(clause.span).contains('('))
    }

    /// `Résultat : s`, where s is a parameter of a procedure.
    fn lists_parameters(&self) -> bool {
        let Some(header) = self.header_routine() else {
            return false;
        };
        let written = self
            .above
            .header
            .map(|index| self.source.slice(self.out.clauses[index].span));
        let is_procedure = written.and_then(own_block_words) == Some(PROCEDURE);
        let is_parameter = |index| {
            let mut parameters = header.parameters.iter().take(32);
            self.name_at(index)
                .is_some_and(|name| parameters.any(|known| known.name.key == name.key))
        };
        let mut index = self.at;
        while is_parameter(index)
            && (self.is_sign(index + 1, Sign::Comma) || self.says(index + 1, Word::Et))
        {
            index += 2;
        }
        is_parameter(index)
            && self.ends_statement(index + 1)
            && (self.frame.heading == Some(Keyword::InputHeading) || is_procedure)
    }

    pub fn take_no_name(&mut self) -> bool {
        let word = self.at + usize::from(self.sees_sign(Sign::OpenRound));
        let end = self
            .after_any(word, &[Keyword::NoName, Keyword::Void])
            .map(|end| end + (word - self.at))
            .or(self.sees_sign(Sign::Minus).then_some(self.at + 1));
        end.filter(|end| self.ends_line(*end))
            .map(|end| self.take_until(end))
            .is_some()
    }

    /// `N = 10`, `N ← 10 : entier`, or any declaration with a value.
    fn constants(&mut self) -> Read<()> {
        if self.sees_sign(Sign::OpenRound) {
            return self.bracketed_constant();
        }
        // `N 10` or `N : 10`
        let colon = usize::from(self.is_sign(self.at + 1, Sign::Colon));
        let is_unsigned =
            self.is_number(self.at + colon + 1) && self.ends_statement(self.at + colon + 2);
        if !(is_unsigned || self.starts_assignment(self.at))
            || self.after_group(self.at + 1).is_some()
        {
            return self.declare(Role::Constant, Strictness::Typed);
        }
        loop {
            let start = self.at;
            let name = self.name("le nom de la constante")?;
            if is_unsigned {
                self.take_sign(Sign::Colon);
            } else if self.take_assignment_sign().is_none() {
                return Err(self.expected("« = »"));
            }
            let value = Some(self.expression()?);
            let declared = if self.take_sign(Sign::Colon) {
                self.declared_type()?
            } else {
                Type::Any
            };
            self.emit_declaration(
                self.since(start),
                Role::Constant,
                Declaration::new(name, declared, value),
            );
            if !self.take_sign(Sign::Comma) || self.ends_line(self.at) {
                return self.end_statement();
            }
        }
    }

    /// `(TVA : réel) ← 20`
    fn bracketed_constant(&mut self) -> Read<()> {
        let start = self.at;
        self.at += 1;
        let name = self.name("le nom de la constante")?;
        self.take_sign(Sign::Colon);
        let declared = self.declared_type()?;
        self.close_bracket(start, Sign::CloseRound)?;
        self.take_assignment_sign()
            .ok_or_else(|| self.expected("« ← »"))?;
        let value = Some(self.expression()?);
        self.emit_declaration(
            self.since(start),
            Role::Constant,
            Declaration::new(name, declared, value),
        );
        self.end_statement()
    }
}
