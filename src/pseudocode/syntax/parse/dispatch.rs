//! Tells which kind of clause starts here.

use super::*;
use Keyword::*;

impl Reader<'_> {
    pub fn clause(&mut self) -> Result<(), Fault> {
        let start = self.at;
        let brace = match self.sign_at(start) {
            Some(Sign::OpenBlock) => Some(ClauseKind::Begin),
            Some(Sign::CloseBlock) => Some(ClauseKind::Close(Closer::Bare)),
            _ => None,
        };
        if let Some(kind) = brace {
            self.at += 1;
            self.emit(start, kind);
            return Ok(());
        }
        if self.unusual_header()? {
            return Ok(());
        }
        if self.sees_object_table(start) {
            self.object_table();
            return Ok(());
        }
        if self.sees_sign(Sign::OpenSquare) && self.starts_plain_statement(start + 1) {
            return self.bracketed_statements();
        }
        let keyword = self.leading_keyword(start);
        if keyword.is_none() && self.case_label() {
            return Ok(());
        }
        if self.section_entry(keyword)? {
            return Ok(());
        }
        let Some((keyword, end)) = keyword else {
            return self.plain_clause();
        };
        self.take_until(end);
        if SECTIONS.contains(&keyword) {
            return self.section_heading(keyword, start);
        }
        self.end_section(keyword);
        if CLOSERS.contains(&keyword) {
            self.closer(keyword, start)
        } else if HEADERS.contains(&keyword) {
            self.block_header(keyword, start)
        } else if FRAME.contains(&keyword) {
            self.frame(keyword, start)
        } else {
            self.keyword_statement(keyword, start)?;
            self.end_statement()
        }
    }

    /// A clause that no keyword starts.
    fn plain_clause(&mut self) -> Result<(), Fault> {
        let start = self.at;
        if self.is_word(start)
            && let Some(end) = self
                .after(start + 1, Next)
                .filter(|end| self.ends_statement(*end))
        {
            let counter = self.name("un compteur")?;
            self.take_until(end);
            self.emit(start, ClauseKind::Close(Closer::For(Some(counter))));
            return Ok(());
        }
        if self.sees_bare_definition() {
            return self.type_definition(start);
        }
        let is_array_type = self
            .after_type_word(start)
            .is_some_and(|end| self.after_group(end) == Some(end + 2));
        if !self.starts_assignment(start) || is_array_type {
            let declared = self.attempt(Self::free_declaration);
            if declared.is_ok() || self.is_typed_list(start) {
                return declared;
            }
        }
        let is_title = self.out.clauses.is_empty()
            && self.ends_statement(start + 1)
            && !self.is_routine(start)
            && self.word_at(start).is_some_and(is_joined_title);
        if is_title {
            self.at += 1;
            self.emit(start, ClauseKind::Program(self.name_at(start)));
            return Ok(());
        }
        // `de i = 1 à n`
        if self.says(start, Word::De)
            && !self.is_variable(start)
            && self.is_word(start + 1)
            && self.assignment_sign(start + 2).is_some()
        {
            self.take_until(start + 1);
            return self.counted(start);
        }
        if self.is_unannounced(start, Unannounced::Called) {
            return self.routine(Form::Algorithm, start);
        }
        if self.is_title(start) {
            self.skip_line();
            self.frame.name = self.word_at(start);
            self.emit(start, ClauseKind::Program(self.name_at(start)));
            return Ok(());
        }
        self.above.section = self
            .above
            .section
            .filter(|section| section.outlives_statement(self.indent));
        self.plain_statement()?;
        self.end_statement()
    }

    /// `[s ← 0, p ← 1]`, which prepares the loop that follows.
    fn bracketed_statements(&mut self) -> Result<(), Fault> {
        let opening = self.at;
        loop {
            self.at += 1;
            let start = self.at;
            match self
                .leading_verb(start)
                .filter(|_| !self.starts_assignment(start))
            {
                Some((keyword, end)) => {
                    self.take_until(end);
                    self.keyword_statement(keyword, start)?;
                }
                None => self.plain_statement()?,
            }
            if !self.sees_sign(Sign::Comma) && !self.sees_sign(Sign::Semicolon) {
                self.starts_line = true;
                return self.close_bracket(opening, Sign::CloseSquare);
            }
        }
    }

    /// A lone word that opens the text, above its declarations.
    fn is_title(&self, index: usize) -> bool {
        let end = index
            + if self.after_group(index + 1) == Some(index + 3) {
                3
            } else {
                1
            };
        self.out.clauses.is_empty()
            && self.is_word(index)
            && self.ends_line(end)
            && self.starts_any(end + 1, &[Variables, Constants, Begin, Array])
            && !self.is_routine(index)
    }

    /// Whether a statement that cannot be mistaken for a value starts at `index`.
    pub fn starts_plain_statement(&self, index: usize) -> bool {
        let verbs = [
            Write,
            Display,
            WriteLine,
            WriteInline,
            Read,
            Return,
            AssignTo,
        ];
        let is_verb =
            |(verb, end): &(Keyword, usize)| *end > index + 1 || !self.is_own_name(index, *verb);
        if let Some((_, end)) = self.longest(index, &verbs).filter(is_verb) {
            let is_cell = self.is_sign(end, Sign::OpenSquare) && self.touches(end);
            return !is_cell && self.starts_value(end) && !self.is_routine(index);
        }
        let sign = self
            .after_target(index)
            .and_then(|end| self.assignment_sign(end));
        sign.is_some_and(|(sign, _)| sign.is_unmistakable())
    }

    /// A whole header where a line break was lost, unlike the test in `x ← 1 si n > 0`.
    fn sees_next_header(&self) -> bool {
        let Some((keyword, end)) = self.longest(self.at, &[If, For]) else {
            return false;
        };
        let mut ahead = self.ahead(end, 64);
        match keyword {
            If => ahead.any(|index| self.starts(index, Then)),
            _ => self.conventions.habits.closes_loops,
        }
    }

    /// Checks that what follows a statement on its line may stand there.
    pub fn end_statement(&mut self) -> Result<(), Fault> {
        if self.ends_statement(self.at) || self.sees_sign(Sign::CloseBlock) || self.sees_aside() {
            return Ok(());
        }
        let linked = self
            .after(self.at, AndThen)
            .or_else(|| self.sees_sign(Sign::Comma).then_some(self.at + 1));
        if let Some(next) = linked
            && (self.ends_line(next) || self.starts_assignment(next) || self.leads(next))
        {
            self.at = next;
            return Ok(());
        }
        let goes_on = self.leader(self.at).is_some_and(|keyword| {
            CLOSERS.contains(&keyword)
                || matches!(keyword, Else | ElseIf | Until | While | Case | Default)
        });
        match goes_on
            || self.starts_plain_statement(self.at)
            || self.sees_next_header()
            || self.skip_comment_after_comma()
        {
            true => Ok(()),
            false => Err(self.unexpected()),
        }
    }
}
