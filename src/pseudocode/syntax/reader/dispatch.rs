//! Tells which kind of clause starts here.

use super::Reader;
use crate::pseudocode::syntax::clause::{ClauseKind, Closer, Form};
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword::{self, *};
use crate::pseudocode::syntax::spelling::YIELDING;

pub(super) const CLOSERS: &[Keyword] = &[
    End, EndIf, EndElse, EndFor, EndWhile, EndSwitch, EndRepeat, EndLoop, EndRoutine, EndProgram,
    Next,
];
pub(super) const HEADERS: &[Keyword] = &[
    If, ElseIf, Else, While, For, Repeat, Loop, Do, Until, Switch, Case, Default, Then,
];
pub(super) const STATEMENTS: &[Keyword] = &[
    Write,
    Display,
    WriteLine,
    WriteInline,
    Read,
    Return,
    AssignTo,
    Assign,
    Put,
    Initialise,
    Swap,
    Increment,
    Decrement,
    Append,
    Call,
    Open,
    Close,
    Resize,
    Break,
    NewLine,
    Nothing,
];
pub(super) const FRAME: &[Keyword] = &[
    Program,
    Routine,
    Module,
    Begin,
    BeginFrame,
    SpareBegin,
    Instructions,
    FirstIndex,
];
pub(super) const SECTIONS: &[Keyword] = &[
    Variables,
    Constants,
    Types,
    Record,
    Parameters,
    OutParameters,
    InOutParameters,
    Results,
    Locals,
    Globals,
    Documentation,
    Heading,
    InputHeading,
    OutputHeading,
    Remark,
];

/// Headings only before a colon, and where they name no variable.
const COMMON_NOUNS: [(&str, Keyword); 7] = [
    ("saisie", InputHeading),
    ("lecture", InputHeading),
    ("input", InputHeading),
    ("affichage", OutputHeading),
    ("output", OutputHeading),
    ("processus", Heading),
    ("calculs", Heading),
];

impl Reader<'_> {
    pub(super) fn clause(&mut self) -> Result<(), Fault> {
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

    /// The keyword that starts a clause at `index`, unless the word is used as a name there.
    pub(super) fn leading_keyword(&self, index: usize) -> Option<(Keyword, usize)> {
        self.word_at(index)?;
        if let Some(heading) = self.short_heading(index) {
            return Some(heading);
        }
        let groups = [SECTIONS, FRAME, STATEMENTS, HEADERS, CLOSERS].into_iter();
        let found = groups.filter_map(|group| self.longest(index, group));
        let (mut keyword, end) = found.max_by_key(|(_, end)| *end)?;
        if end == index + 1 && self.is_own_name(index, keyword) {
            return None;
        }
        if keyword == Next && !self.ends_statement(end) && !self.ends_statement(end + 1) {
            keyword = Switch;
        }
        if keyword == Case
            && self.open_choices == 0
            && (self.after(index, Switch) == Some(end) || self.announces_cases(end))
        {
            keyword = Switch;
        }
        if keyword == OutputHeading
            && self.word_at(index) == Some("resultat")
            && self.starts_operand(end)
            && self.leading_verb(end).is_none()
        {
            keyword = Return;
        }
        if keyword == Case
            && self
                .after(end, Default)
                .is_some_and(|after| self.sign_at(after) == Some(Sign::Colon))
        {
            return Some((Default, self.after(end, Default)?));
        }
        (!self.is_name_after_all(index, keyword, end)).then_some((keyword, end))
    }

    /// Some keywords give way to a name of the text, such as `case`, `end` or `read`.
    fn is_own_name(&self, index: usize, keyword: Keyword) -> bool {
        if !self
            .word_at(index)
            .is_some_and(|word| YIELDING.contains(&word))
        {
            return false;
        }
        let is_alone = self.ends_statement(index + 1);
        let has_colon = self.sign_at(index + 1) == Some(Sign::Colon) && keyword != Remark;
        let stands_alone = matches!(
            keyword,
            Begin | End | EndLoop | Else | Repeat | Do | Then | Default
        );
        let may_be_label = keyword == Case
            && self.open_choices > 0
            && matches!(self.token(index + 1).kind, Kind::Number | Kind::Text(_));
        self.is_routine(index)
            || (self
                .name_at(index)
                .is_some_and(|name| self.types.contains(&name.key))
                && !stands_alone)
            || (self.is_variable(index) && !(is_alone && stands_alone) && !may_be_label)
            || (!stands_alone && (has_colon || (is_alone && self.declares_variables())))
    }

    /// `D :`, `D/R :`, `R :` or `L :` under a routine's header, and `Tableaux` above declarations.
    fn short_heading(&self, index: usize) -> Option<(Keyword, usize)> {
        let second = (self.sign_at(index + 1) == Some(Sign::Slash))
            .then(|| self.word_at(index + 2))
            .flatten();
        let (keyword, end) = match (self.word_at(index)?, second) {
            ("tableau" | "tableaux", _) if self.ends_line(index + 1) => {
                return Some((Variables, index + 1))
                    .filter(|_| !self.is_routine(index) && self.ends_line(index - 1));
            }
            ("tableau" | "tableaux", _) => (Variables, index + 1),
            (word, _)
                if let Some((_, heading)) = COMMON_NOUNS.iter().find(|(noun, _)| *noun == word) =>
            {
                let is_heading = self.sign_at(index + 1) == Some(Sign::Colon)
                    && !self.is_variable(index)
                    && !self.is_typed_list(index);
                return is_heading.then_some((*heading, index + 1));
            }
            _ if self.header.is_none() => return None,
            ("d", Some("r")) | ("e", Some("s")) => (InOutParameters, index + 3),
            ("d" | "e", _) => (Parameters, index + 1),
            ("r" | "s", _) => (OutParameters, index + 1),
            ("l", _) => (Locals, index + 1),
            _ => return None,
        };
        let has_entries = || self.ends_line(end + 1) || self.is_typed_list(end + 1);
        (self.sign_at(end) == Some(Sign::Colon) && has_entries()).then_some((keyword, end))
    }

    /// `cas x vaut` opens a choice.
    fn announces_cases(&self, subject: usize) -> bool {
        let tail = self
            .after_target(subject)
            .and_then(|end| self.after(end, SwitchTail));
        tail.is_some_and(|end| {
            self.ends_line(end + usize::from(self.sign_at(end) == Some(Sign::Colon)))
        })
    }

    fn leading_verb(&self, index: usize) -> Option<(Keyword, usize)> {
        self.longest(index, STATEMENTS)
    }

    fn is_name_after_all(&self, index: usize, keyword: Keyword, end: usize) -> bool {
        if keyword == Loop
            && !self.ends_line(end + usize::from(self.sign_at(end) == Some(Sign::Colon)))
        {
            return true;
        }
        if matches!(keyword, Case | Default) && self.open_choices > 0 && self.line_has_colon(end) {
            return false;
        }
        let is_structural = matches!(
            keyword,
            If | ElseIf | Else | While | For | End | Begin | Return
        );
        let is_called = self.ends_statement(end) || self.sign_at(end) == Some(Sign::OpenRound);
        if end == index + 1 && is_called && !is_structural && self.is_routine(index) {
            return true;
        }
        if keyword == Constants && self.sign_at(end + 2) == Some(Sign::Colon) {
            return false;
        }
        if let Some(after) = self.after_targets(index).filter(|after| *after >= end)
            && let Some((sign, _)) = self.assignment_sign(after)
        {
            // `si (a) = b` and `écrire [1] = L` start with their keyword.
            let takes_value =
                HEADERS.contains(&keyword) || matches!(keyword, Write | Display | Return);
            let is_indexed = self.sign_at(end) == Some(Sign::OpenSquare) && self.touches(end);
            let is_bracketed = self.sign_at(end).is_some_and(Sign::opens)
                && (keyword == For || !(is_indexed || sign.is_unmistakable()));
            let is_worded =
                self.word_at(end).is_some() && keyword != End && self.ends_line(end + 1);
            let names_variable = self.word_at(after).is_some()
                && (self.assignment_sign(after + 1).is_some()
                    || self.infix_at(after + 1).is_some_and(|_| takes_value));
            return !((takes_value && is_bracketed) || is_worded || names_variable);
        }
        let may_be_declared =
            end == index + 1 && !matches!(keyword, Else | Default | Then | Do | Repeat);
        let is_heading = SECTIONS.contains(&keyword) || matches!(keyword, Program | Routine);
        match self.sign_at(end) {
            Some(Sign::Comma) => may_be_declared,
            Some(Sign::Colon) if is_heading => {
                let is_lone_type = self
                    .after_type_word(end + 1)
                    .is_some_and(|after| self.ends_statement(after));
                is_lone_type && self.declares_variables() && keyword != Variables
            }
            Some(Sign::Colon) => may_be_declared && self.after_type_word(end + 1).is_some(),
            _ => {
                let link = self.longest(end, &[Typed, IsA]);
                may_be_declared
                    && link.is_some_and(|(_, after)| self.after_type_word(after).is_some())
            }
        }
    }

    /// Looks only a short way, to keep the time linear.
    fn line_has_colon(&self, from: usize) -> bool {
        let mut ahead = (from..from + 64).take_while(|index| !self.ends_statement(*index));
        ahead.any(|index| self.sign_at(index) == Some(Sign::Colon))
    }

    /// A clause that no keyword starts.
    fn plain_clause(&mut self) -> Result<(), Fault> {
        let start = self.at;
        if self.word_at(start).is_some()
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
        let is_joined_title = self.clauses.is_empty()
            && self.ends_statement(start + 1)
            && !self.is_routine(start)
            && self
                .word_at(start)
                .is_some_and(|word| word.starts_with("algorithme_"));
        if is_joined_title {
            self.at += 1;
            self.emit(start, ClauseKind::Program(self.name_at(start)));
            return Ok(());
        }
        // `de i = 1 à n`
        if self.word_at(start) == Some("de")
            && !self.is_variable(start)
            && self.word_at(start + 1).is_some()
            && self.assignment_sign(start + 2).is_some()
        {
            self.take_until(start + 1);
            return self.counted(start);
        }
        if self.habits.called_programs.contains(&start) {
            return self.routine(Form::Algorithm, start);
        }
        if self.is_title(start) {
            self.skip_line();
            self.program_name = self.word_at(start);
            self.emit(start, ClauseKind::Program(self.name_at(start)));
            return Ok(());
        }
        self.section = self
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
        self.clauses.is_empty()
            && self.word_at(index).is_some()
            && self.ends_line(end)
            && self
                .longest(end + 1, &[Variables, Constants, Begin, Array])
                .is_some()
            && !self.is_routine(index)
    }

    /// Whether a statement that cannot be mistaken for a value starts at `index`.
    pub(super) fn starts_plain_statement(&self, index: usize) -> bool {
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
            let is_cell = self.sign_at(end) == Some(Sign::OpenSquare) && self.touches(end);
            return !is_cell
                && self.starts_operand(end)
                && self.infix_at(end).is_none()
                && !self.is_routine(index);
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
        let mut ahead = (end..end + 64).take_while(|index| !self.ends_statement(*index));
        match keyword {
            If => ahead.any(|index| self.after(index, Then).is_some()),
            _ => self.habits.closes_loops,
        }
    }

    /// Checks that what follows a statement on its line may stand there.
    pub(super) fn end_statement(&mut self) -> Result<(), Fault> {
        if self.ends_statement(self.at) || self.sees_sign(Sign::CloseBlock) || self.sees_aside() {
            return Ok(());
        }
        let linked = self
            .after(self.at, AndThen)
            .or_else(|| self.sees_sign(Sign::Comma).then_some(self.at + 1));
        if let Some(next) = linked
            && (self.ends_line(next)
                || self.starts_assignment(next)
                || self.leading_keyword(next).is_some())
        {
            self.at = next;
            return Ok(());
        }
        let goes_on = self.leading_keyword(self.at).is_some_and(|(keyword, _)| {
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
