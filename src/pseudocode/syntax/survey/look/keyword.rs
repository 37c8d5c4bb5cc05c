//! Which keyword starts a clause, since any of them may also be a name.

use super::*;
use Keyword::*;

pub const CLOSERS: &[Keyword] = &[
    End, EndIf, EndElse, EndFor, EndWhile, EndSwitch, EndRepeat, EndLoop, EndRoutine, EndProgram,
    Next,
];

pub const HEADERS: &[Keyword] = &[
    If, ElseIf, Else, While, For, Repeat, Loop, Do, Until, Switch, Case, Default, Then,
];

pub const STATEMENTS: &[Keyword] = &[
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

pub const FRAME: &[Keyword] = &[
    Program,
    Routine,
    Module,
    Begin,
    BeginFrame,
    SpareBegin,
    Instructions,
    FirstIndex,
];

pub const SECTIONS: &[Keyword] = &[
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
const COMMON_NOUNS: [(Word, Keyword); 3] = [
    (Word::InputNoun, InputHeading),
    (Word::OutputNoun, OutputHeading),
    (Word::ProcessNoun, Heading),
];

static SQUEEZED: LazyLock<Vec<String>> =
    LazyLock::new(|| SUGGESTED.split('|').map(squeeze).collect());

fn squeeze(text: &str) -> String {
    fold(text).replace([' ', '\'', '_'], "")
}

impl Look<'_> {
    /// The keyword that starts a clause at `index`, unless the word is used as a name there.
    pub fn leading_keyword(&self, index: usize) -> Option<(Keyword, usize)> {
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
            && self.above.choices == 0
            && (self.after(index, Switch) == Some(end) || self.announces_cases(end))
        {
            keyword = Switch;
        }
        if keyword == OutputHeading
            && self.says(index, Word::Resultat)
            && self.starts_operand(end)
            && self.leading_verb(end).is_none()
        {
            keyword = Return;
        }
        if keyword == Case
            && self
                .after(end, Default)
                .is_some_and(|after| self.is_sign(after, Sign::Colon))
        {
            return Some((Default, self.after(end, Default)?));
        }
        (!self.is_name_after_all(index, keyword, end)).then_some((keyword, end))
    }

    /// Some keywords give way to a name of the text, such as `case`, `end` or `read`.
    pub fn is_own_name(&self, index: usize, keyword: Keyword) -> bool {
        if !self.says(index, Word::Yielding) {
            return false;
        }
        let is_alone = self.ends_statement(index + 1);
        let has_colon = self.is_sign(index + 1, Sign::Colon) && keyword != Remark;
        let stands_alone = matches!(
            keyword,
            Begin | End | EndLoop | Else | Repeat | Do | Then | Default
        );
        let may_be_label = keyword == Case
            && self.above.choices > 0
            && matches!(self.token(index + 1).kind, Kind::Number | Kind::Text(_));
        self.is_routine(index)
            || (self.is(index, Fact::Type) && !stands_alone)
            || (self.is_variable(index) && !(is_alone && stands_alone) && !may_be_label)
            || (!stands_alone && (has_colon || (is_alone && self.declares_variables())))
    }

    /// `D :`, `D/R :`, `R :` or `L :` under a routine's header, and `Tableaux` above declarations.
    fn short_heading(&self, index: usize) -> Option<(Keyword, usize)> {
        let (word, mut end) = (self.word_at(index)?, index + 1);
        let keyword = if Word::Arrays.is(word) {
            if self.ends_line(end) {
                return (!self.is_routine(index) && self.ends_line(index - 1))
                    .then_some((Variables, end));
            }
            Variables
        } else if self.is_sign(end, Sign::Colon)
            && let Some((_, heading)) = COMMON_NOUNS.iter().find(|(noun, _)| noun.is(word))
        {
            return (!self.is_variable(index) && !self.is_typed_list(index))
                .then_some((*heading, end));
        } else {
            self.above.header?;
            initial_heading(
                word,
                self.word_at(index + 2)
                    .filter(|_| self.is_sign(end, Sign::Slash)),
            )?
        };
        end += if keyword == InOutParameters { 2 } else { 0 };
        let has_entries = || self.ends_line(end + 1) || self.is_typed_list(end + 1);
        (self.is_sign(end, Sign::Colon) && has_entries()).then_some((keyword, end))
    }

    /// `cas x vaut` opens a choice.
    fn announces_cases(&self, subject: usize) -> bool {
        let tail = self
            .after_target(subject)
            .and_then(|end| self.after(end, SwitchTail));
        tail.is_some_and(|end| self.ends_line(self.past(end, Sign::Colon)))
    }

    pub fn leading_verb(&self, index: usize) -> Option<(Keyword, usize)> {
        self.longest(index, STATEMENTS)
    }

    fn is_name_after_all(&self, index: usize, keyword: Keyword, end: usize) -> bool {
        if keyword == Loop && !self.ends_line(self.past(end, Sign::Colon)) {
            return true;
        }
        if matches!(keyword, Case | Default)
            && self.above.choices > 0
            && self.ahead(end, 64).any(|at| self.is_sign(at, Sign::Colon))
        {
            return false;
        }
        let is_structural = matches!(
            keyword,
            If | ElseIf | Else | While | For | End | Begin | Return
        );
        let is_called = self.ends_statement(end) || self.is_sign(end, Sign::OpenRound);
        if end == index + 1 && is_called && !is_structural && self.is_routine(index) {
            return true;
        }
        if keyword == Constants && self.is_sign(end + 2, Sign::Colon) {
            return false;
        }
        if let Some(after) = self.after_targets(index).filter(|after| *after >= end)
            && let Some((sign, _)) = self.assignment_sign(after)
        {
            // `si (a) = b` and `écrire [1] = L` start with their keyword.
            let takes_value =
                HEADERS.contains(&keyword) || matches!(keyword, Write | Display | Return);
            let is_indexed = self.is_sign(end, Sign::OpenSquare) && self.touches(end);
            let is_bracketed = self.sign_at(end).is_some_and(Sign::opens)
                && (keyword == For || !(is_indexed || sign.is_unmistakable()));
            let is_worded = self.is_word(end) && keyword != End && self.ends_line(end + 1);
            let names_variable = self.is_word(after)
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
                let is_lone_type = self.is_last(self.after_type_word(end + 1));
                is_lone_type && self.declares_variables() && keyword != Variables
            }
            Some(Sign::Colon) => may_be_declared && self.is_type(end + 1),
            _ => {
                let link = self.longest(end, &[Typed, IsA]);
                may_be_declared && link.is_some_and(|(_, after)| self.is_type(after))
            }
        }
    }

    /// The keyword that the first words at `index` most likely misspell.
    pub fn misspelt_keyword(&self, index: usize) -> Option<&'static str> {
        Some(self.misspelling(index)?.0)
    }

    /// The same, with the place of these words.
    pub fn misspelling(&self, index: usize) -> Option<(&'static str, Span)> {
        let has_member = self.is_sign(index + 1, Sign::Dot) && self.is_word(index + 2);
        let first = self
            .word_at(index)
            .filter(|word| word.len() > 1 && !has_member)?;
        if Word::Input.is(first) {
            return Some((Keyword::Read.house(), self.token(index).span));
        }
        if self.is_sign(index + 1, Sign::OpenRound) && Builtin::named(first).is_some() {
            return None;
        }
        let words: Vec<&str> = (index..index + 3)
            .map_while(|index| self.word_at(index))
            .collect();

        (1..=words.len()).rev().find_map(|count| {
            let written = squeeze(&words[..count].concat());
            let fits =
                |(_, keyword): &(&String, &str)| count == 1 || keyword.split(' ').count() >= count;
            let pool = || SQUEEZED.iter().zip(SUGGESTED.split('|')).filter(fits);
            let is_near =
                |(candidate, _): &(&String, _)| candidate.len().abs_diff(written.len()) <= 2;
            let found = nearest(
                &written,
                pool()
                    .filter(is_near)
                    .map(|(candidate, _)| candidate.as_str()),
            )?;
            let is_close =
                strsim::osa_distance(&written, found) <= 1 + usize::from(found.len() > 8);
            pool()
                .find(|(candidate, _)| *candidate == found && is_close && written != found)
                .map(|(_, keyword)| {
                    (
                        keyword,
                        self.token(index)
                            .span
                            .to(self.token(index + count - 1).span),
                    )
                })
        })
    }

    /// Whether a line under a heading is a mistyped statement rather than a description.
    pub fn misspelt_verb(&self, index: usize) -> bool {
        self.misspelt_keyword(index)
            .is_some_and(|keyword| keyword.len() > 4)
    }

    pub fn leader(&self, index: usize) -> Option<Keyword> {
        Some(self.leading_keyword(index)?.0)
    }

    pub fn leads(&self, index: usize) -> bool {
        self.leader(index).is_some()
    }
}
