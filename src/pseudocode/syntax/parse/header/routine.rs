//! The frame of a program, and the headers of routines.

use super::*;

impl Reader<'_> {
    pub fn frame(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let kind = match keyword {
            Keyword::FirstIndex => return self.first_index_line(start),
            // `Action : nom` is a title, unless something calls it.
            Keyword::Routine if self.says(start, Word::Action) && self.sees_sign(Sign::Colon) => {
                return self.routine(Form::Algorithm, start);
            }
            Keyword::Routine => return self.routine(Form::Function, start),
            Keyword::Module => return self.routine(Form::Module, start),
            Keyword::Program
                if self.routine_name(start).is_some()
                    || self.is_unannounced(start, Unannounced::Called) =>
            {
                return self.routine(Form::Algorithm, start);
            }
            Keyword::Program => ClauseKind::Program(self.program_title()),
            Keyword::Instructions => ClauseKind::Instructions,
            Keyword::SpareBegin if self.ends_statement(self.at) || !self.line_ends_header() => {
                if !self.sees_statement() {
                    self.skip_line();
                }
                return Ok(());
            }
            Keyword::SpareBegin => {
                self.at = start + 1;
                ClauseKind::Begin
            }
            _ => {
                self.skip_title(keyword);
                ClauseKind::Begin
            }
        };
        self.emit(start, kind);
        self.take_sign(Sign::Colon);
        Ok(())
    }

    /// Whether what is left of the line is code, not a name or a header said again.
    fn sees_statement(&self) -> bool {
        let first = self.at + usize::from(self.sees_sign(Sign::Colon));
        self.starts_plain_statement(first)
            || self.starts_any(first, &[Keyword::If, Keyword::For, Keyword::While])
    }

    /// Passes the name after `Début`, unless it is a call.
    fn skip_title(&mut self, keyword: Keyword) {
        let is_lone_word =
            self.is_word(self.at) && self.ends_line(self.at + 1) && !self.leads(self.at);
        let is_title = is_lone_word && (!self.is_routine(self.at) || self.above.header.is_some());
        if is_title {
            self.frame.name = self.word_at(self.at);
        }
        if is_title || (keyword == Keyword::BeginFrame && !self.sees_statement()) {
            self.skip_line();
        }
    }

    /// Tells `Début si x > 0 alors`, which starts a program, from a spare `Début si`.
    fn line_ends_header(&self) -> bool {
        let mut ahead = (self.at..self.at + 64).take_while(|index| !self.ends_line(*index));
        ahead.any(|index| self.starts_any(index, &[Keyword::Then, Keyword::Do]))
    }

    fn first_index_line(&mut self, start: usize) -> Read<()> {
        let _ = self.take_sign(Sign::Colon) || self.take_assignment_sign().is_some();
        let index = match self.written(self.at) {
            "0" => 0,
            "1" => 1,
            _ => return Err(self.expected("0 ou 1")),
        };
        self.at += 1;
        if self
            .out
            .first_index
            .replace(index)
            .is_some_and(|earlier| earlier != index)
        {
            return Err(Fault::error(
                self.since(start),
                "le premier indice a déjà une autre valeur",
            ));
        }
        self.end_statement()
    }

    fn program_title(&mut self) -> Option<Name> {
        self.take_sign(Sign::Colon);
        let is_below = self.ends_line(self.at)
            && self.is_word(self.at + 1)
            && self.ends_line(self.at + 2)
            && !self.leads(self.at + 1)
            && !self.is_routine(self.at + 1);
        self.at += usize::from(is_below);
        let name = self.name_at(self.at);
        self.frame.name = self.word_at(self.at);
        let first = self.at;
        while !self.ends_statement(self.at) && (self.at != first + 1 || !self.sees(Keyword::Begin))
        {
            self.at += 1;
        }
        name
    }

    pub fn routine(&mut self, form: Form, start: usize) -> Read<()> {
        let name = self
            .name_index(self.at)
            .ok_or_else(|| self.expected("un nom"))?;
        self.take_sign(Sign::Colon);
        self.at += usize::from(self.ends_line(self.at));
        let (mut results, mut result_type) = (Vec::new(), Type::Any);
        if self.at < name && self.assignment_sign(self.at + 1).is_some() {
            results.extend(self.name_at(self.at));
        } else if self.at < name {
            result_type = self.declared_type()?;
        }
        self.at = name;
        let header = Header {
            results,
            result_type,
            ..Header::new(form, self.name("un nom")?)
        };
        self.rest_of_header(header, start)
    }

    fn rest_of_header(&mut self, mut header: Header, start: usize) -> Read<()> {
        if self.sees_sign(Sign::OpenRound) {
            self.parameters(&mut header)?;
        }
        let span = self.since(start);
        // `f(x) = 2x + 1`
        if !header.parameters.is_empty() && self.take_assignment_sign().is_some() {
            let (first, value) = (self.at, self.expression()?);
            self.emit_at(span, ClauseKind::Routine(Box::new(header)));
            self.emit_statement(first, StatementKind::Return(Some(value)));
            return self.end_statement();
        }
        self.take(Keyword::ItIs);
        self.result_type(&mut header)?;
        self.emit(start, ClauseKind::Routine(Box::new(header)));
        Ok(())
    }

    fn result_type(&mut self, header: &mut Header) -> Read<()> {
        let mut is_linked = false;
        while self.take_sign(Sign::Colon) || self.take_sign(Sign::RightArrow) {
            is_linked = true;
        }
        let worded = self.after_any(self.at, &[Keyword::Returns, Keyword::Typed, Keyword::IsA]);
        // In `fonction f(x) : renvoyer x`, the body starts on the header's line.
        let gives_value = worded.is_some_and(|end| {
            !self.is_word(end) && self.starts_operand(end) && self.after_group(end).is_none()
        });
        let is_body = (is_linked || gives_value)
            && self.leads(self.at)
            && !worded
                .is_some_and(|end| self.is_type(self.after(end, Keyword::Article).unwrap_or(end)));
        if is_body
            || self.is_routine(self.at) && !self.is_type(self.at)
            || self.starts_assignment(self.at)
            || self.sees(Keyword::Begin)
            || self.sees_sign(Sign::OpenBlock)
        {
            return Ok(());
        }
        if let Some(end) = worded {
            self.take_until(end);
            self.take_sign(Sign::Colon);
        }
        // Several results: `: (entier, entier)`.
        if let Some(end) = self.after_group(self.at)
            && is_linked
            && self.is_type(self.at + 1)
            && self.ends_line(self.past(end, Sign::Colon))
        {
            self.at = end;
        }
        if (self.is_word(self.at)
            || self.sees_sign(Sign::OpenSquare)
            || self.after_pointer_mark(self.at).is_some())
            && (is_linked || worded.is_some() || self.is_type(self.at))
        {
            if self.is_sign(self.at + 1, Sign::Colon) && self.is_type(self.at + 2) {
                header.results.push(self.name("un nom")?);
                self.at += 1;
            }
            header.result_type = without_sizes(&self.declared_type()?);
            if self.sees_sign(Sign::Comma) {
                header.result_type = Type::Any;
            }
            while !self.ends_statement(self.at)
                && !self.sees(Keyword::Begin)
                && !self.sees_sign(Sign::OpenBlock)
                && !self.starts_plain_statement(self.at)
            {
                self.at += 1;
            }
            return Ok(());
        }
        self.check_header_end()
    }

    /// Reads the header that stands here if its keyword is missing, or does not come first.
    pub fn unusual_header(&mut self) -> Read<bool> {
        let start = self.at;
        let mut result_type = Type::Any;
        if let Some(end) = self.after_typed_keyword(start) {
            result_type = without_sizes(&self.declared_type()?);
            self.take(Keyword::Routine);
            self.at = end;
        } else if !self.is_unannounced(start, Unannounced::Bare) {
            return Ok(false);
        }
        let header = Header {
            result_type,
            ..Header::new(Form::Function, self.name("un nom")?)
        };
        self.rest_of_header(header, start).map(|()| true)
    }

    pub fn is_unannounced(&self, start: usize, form: Unannounced) -> bool {
        self.conventions.unannounced.get(&start) == Some(&form)
    }
}
