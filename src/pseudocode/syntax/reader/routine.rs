//! The frame of a program, and the headers of routines.

use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::clause::{ClauseKind, Form, Header, without_sizes};
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Name, StatementKind, Type};

/// No type before a name is longer; looking further would make the time quadratic.
const MAX_TYPE_TOKENS: usize = 12;
const MAX_BODY_TOKENS: usize = 300;

impl Reader<'_> {
    pub(super) fn frame(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let kind = match keyword {
            Keyword::FirstIndex => return self.first_index_line(start),
            // `Action : nom` is a title, unless something calls it.
            Keyword::Routine
                if self.word_at(start) == Some("action") && self.sees_sign(Sign::Colon) =>
            {
                return self.routine(Form::Algorithm, start);
            }
            Keyword::Routine => return self.routine(Form::Function, start),
            Keyword::Module => return self.routine(Form::Module, start),
            Keyword::Program
                if self.routine_name(start).is_some()
                    || self.habits.called_programs.contains(&start) =>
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
            || self
                .longest(first, &[Keyword::If, Keyword::For, Keyword::While])
                .is_some()
    }

    /// Passes the name after `Début`, unless it is a call.
    fn skip_title(&mut self, keyword: Keyword) {
        let is_lone_word = self.word_at(self.at).is_some()
            && self.ends_line(self.at + 1)
            && self.leading_keyword(self.at).is_none();
        let is_title = is_lone_word && (!self.is_routine(self.at) || self.header.is_some());
        if is_title {
            self.program_name = self.word_at(self.at);
        }
        if is_title || (keyword == Keyword::BeginFrame && !self.sees_statement()) {
            self.skip_line();
        }
    }

    /// Tells `Début si x > 0 alors`, which starts a program, from a spare `Début si`.
    fn line_ends_header(&self) -> bool {
        let mut ahead = (self.at..self.at + 64).take_while(|index| !self.ends_line(*index));
        ahead.any(|index| self.longest(index, &[Keyword::Then, Keyword::Do]).is_some())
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
            && self.word_at(self.at + 1).is_some()
            && self.ends_line(self.at + 2)
            && self.leading_keyword(self.at + 1).is_none()
            && !self.is_routine(self.at + 1);
        self.at += usize::from(is_below);
        let name = self.name_at(self.at);
        self.program_name = self.word_at(self.at);
        let first = self.at;
        while !self.ends_statement(self.at) && (self.at != first + 1 || !self.sees(Keyword::Begin))
        {
            self.at += 1;
        }
        name
    }

    /// The index of the name in a routine's header, given the index after its keyword.
    pub(super) fn name_index(&self, mut first: usize) -> Option<usize> {
        first += usize::from(self.sign_at(first) == Some(Sign::Colon));
        first += usize::from(self.ends_line(first));
        self.word_at(first)?;
        let ahead =
            (first..first + MAX_TYPE_TOKENS).take_while(|index| !self.ends_statement(*index));
        let mut called = ahead.filter(|index| {
            self.word_at(*index).is_some() && self.sign_at(index + 1) == Some(Sign::OpenRound)
        });
        let is_typed = self.after_type_word(first).is_some()
            || self.word_at(first + 1).is_some()
                && self.sign_at(first + 2) == Some(Sign::OpenRound)
            || self.assignment_sign(first + 1).is_some();
        Some(called.next().filter(|_| is_typed).unwrap_or(first))
    }

    /// The name of the routine whose header starts at `index`, if one does.
    pub(super) fn routine_name(&self, index: usize) -> Option<Name> {
        let among = [
            Keyword::Routine,
            Keyword::Module,
            Keyword::Program,
            Keyword::Documentation,
        ];
        let Some((keyword, end)) = self.longest(index, &among) else {
            return self.name_at(self.after_typed_keyword(index)?);
        };
        let name = self
            .name_index(end)
            .filter(|_| self.assignment_sign(end).is_none())?;
        let is_routine = match keyword {
            Keyword::Program => {
                let is_below = (end..name).any(|index| self.ends_line(index));
                self.sign_at(name + 1) == Some(Sign::OpenRound)
                    && !(is_below && (self.leading_keyword(name).is_some() || name > end + 2))
                    && !self.is_prose(name + 2)
                    && !(is_below && self.after(end + 1, Keyword::Array).is_some())
                    && self.token(name + 2).kind != Kind::Number
            }
            _ => keyword != Keyword::Documentation,
        };
        self.name_at(name).filter(|_| is_routine)
    }

    /// `Algorithme Euclide (version avec soustractions)`
    fn is_prose(&self, index: usize) -> bool {
        let marks = [Keyword::ByValue, Keyword::ByReference];
        let is_plain = |index| {
            self.word_at(index).is_some()
                && self.after_type_word(index).is_none()
                && self.longest(index, &marks).is_none()
        };
        is_plain(index)
            && is_plain(index + 1)
            && self
                .longest(index + 1, &[Keyword::Typed, Keyword::IsA])
                .is_none()
    }

    pub(super) fn routine(&mut self, form: Form, start: usize) -> Read<()> {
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
        let worded = self
            .longest(self.at, &[Keyword::Returns, Keyword::Typed, Keyword::IsA])
            .map(|(_, end)| end);
        // In `fonction f(x) : renvoyer x`, the body starts on the header's line.
        let gives_value = worded.is_some_and(|end| {
            self.word_at(end).is_none()
                && self.starts_operand(end)
                && self.after_group(end).is_none()
        });
        let is_body = (is_linked || gives_value)
            && self.leading_keyword(self.at).is_some()
            && !worded.is_some_and(|end| {
                self.after_type_word(self.after(end, Keyword::Article).unwrap_or(end))
                    .is_some()
            });
        if is_body
            || self.is_routine(self.at) && self.after_type_word(self.at).is_none()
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
            && self.after_type_word(self.at + 1).is_some()
            && self.ends_line(end + usize::from(self.sign_at(end) == Some(Sign::Colon)))
        {
            self.at = end;
        }
        if (self.word_at(self.at).is_some()
            || self.sees_sign(Sign::OpenSquare)
            || self.after_pointer_mark(self.at).is_some())
            && (is_linked || worded.is_some() || self.after_type_word(self.at).is_some())
        {
            if self.sign_at(self.at + 1) == Some(Sign::Colon)
                && self.after_type_word(self.at + 2).is_some()
            {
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

    /// A header with no keyword: a name defined nowhere else, its parameters, then a body.
    pub(super) fn is_bare_header(&self, index: usize, is_called: impl Fn() -> bool) -> bool {
        let (Kind::Line(indent), Some(close)) =
            (self.token(index - 1).kind, self.after_group(index + 1))
        else {
            return false;
        };
        let end = close + usize::from(self.sign_at(close) == Some(Sign::Colon));
        // `f(n : entier) : entier`, above the sections that describe it.
        let line_end = self
            .after_type_word(end)
            .filter(|_| end > close)
            .unwrap_or(end);
        let is_typed = (index + 2..close).any(|at| self.sign_at(at) == Some(Sign::Colon));
        // `f(entier n) → entier :`
        let result = self
            .after_type_word(close + 1)
            .filter(|_| self.sign_at(close) == Some(Sign::RightArrow));
        let end = result.map_or(end, |end| {
            end + usize::from(self.sign_at(end) == Some(Sign::Colon))
        });
        let line_end = line_end.max(end);
        let sections = [
            Keyword::Begin,
            Keyword::Variables,
            Keyword::InputHeading,
            Keyword::Parameters,
            Keyword::Remark,
        ];
        let is_described =
            is_typed && self.ends_line(line_end) && self.longest(line_end + 1, &sections).is_some();
        let end = if is_typed { line_end } else { end };
        let is_indented = matches!(self.token(end).kind, Kind::Line(next) if next > indent);
        let has_body = is_described
            || (is_indented && (end > close || is_called() || self.body_returns(end, indent)))
            || (self.ends_line(end) && self.after(end + 1, Keyword::Begin).is_some());
        let is_name = |at| {
            self.word_at(at).is_some()
                || matches!(self.sign_at(at), Some(Sign::Comma | Sign::Colon))
        };
        let is_title = index == 1 && close == index + 3 && !is_indented && !is_called();
        has_body
            && !is_title
            && self.word_at(index).is_some()
            && self.sign_at(index + 1) == Some(Sign::OpenRound)
            && (index + 2..close - 1).all(is_name)
            && !self.is_routine(index)
            && self.leading_keyword(index).is_none()
            && self.misspelt_keyword(index).is_none()
            && (Builtin::named(self.written(index)).is_none() || end > close)
    }

    /// Whether one of the first lines indented under a header gives a result.
    fn body_returns(&self, first: usize, indent: u32) -> bool {
        let is_inside = |index: &usize| match self.token(*index).kind {
            Kind::Line(next) => next > indent,
            kind => kind != Kind::End,
        };
        let mut body = (first..first + MAX_BODY_TOKENS).take_while(is_inside);
        body.any(|index| self.after(index, Keyword::Return).is_some())
    }

    /// The index of the name in `entier fonction f(…)` or `entier f(entier n)`.
    pub(super) fn after_typed_keyword(&self, index: usize) -> Option<usize> {
        let void = self.after(index, Keyword::Void);
        let mut name = self.after_type_word(index).or(void)?;
        if self.after_group(name) == Some(name + 2) {
            name += 2;
        }
        let has_typed_parameter = || {
            self.sign_at(name + 1) == Some(Sign::OpenRound)
                && self
                    .after_type_word(name + 2)
                    .is_some_and(|end| self.word_at(end).is_some() && self.infix_at(end).is_none())
        };
        let has_body = || {
            let end = self
                .after_group(name + 1)
                .map(|end| end + usize::from(self.ends_line(end)));
            end.is_some_and(|end| {
                self.sign_at(end) == Some(Sign::OpenBlock)
                    || void.is_some() && self.after(end, Keyword::Begin).is_some()
            })
        };
        let end = self
            .after(name, Keyword::Routine)
            .or_else(|| (has_typed_parameter() || has_body()).then_some(name))?;
        self.word_at(end).map(|_| end)
    }

    /// Reads the header that stands here if its keyword is missing, or does not come first.
    pub(super) fn unusual_header(&mut self) -> Read<bool> {
        let start = self.at;
        let mut result_type = Type::Any;
        if let Some(end) = self.after_typed_keyword(start) {
            result_type = without_sizes(&self.declared_type()?);
            self.take(Keyword::Routine);
            self.at = end;
        } else if !self.habits.bare_headers.contains(&start) {
            return Ok(false);
        }
        let header = Header {
            result_type,
            ..Header::new(Form::Function, self.name("un nom")?)
        };
        self.rest_of_header(header, start).map(|()| true)
    }
}
