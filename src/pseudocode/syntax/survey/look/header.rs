//! What looks like the header of a routine.

use super::*;

/// No type before a name is longer; looking further would make the time quadratic.
const MAX_TYPE_TOKENS: usize = 12;

const MAX_BODY_TOKENS: usize = 300;

impl Look<'_> {
    /// The index of the name in a routine's header, given the index after its keyword.
    pub fn name_index(&self, mut first: usize) -> Option<usize> {
        first += usize::from(self.is_sign(first, Sign::Colon));
        first += usize::from(self.ends_line(first));
        self.word_at(first)?;
        let ahead = self.ahead(first, MAX_TYPE_TOKENS);
        let mut called =
            ahead.filter(|index| self.is_word(*index) && self.is_sign(index + 1, Sign::OpenRound));
        let is_typed = self.is_type(first)
            || self.is_word(first + 1) && self.is_sign(first + 2, Sign::OpenRound)
            || self.assignment_sign(first + 1).is_some();
        Some(called.next().filter(|_| is_typed).unwrap_or(first))
    }

    /// The index of the name of the routine whose header starts at `index`, if one does.
    pub fn routine_name(&self, index: usize) -> Option<usize> {
        let among = [
            Keyword::Routine,
            Keyword::Module,
            Keyword::Program,
            Keyword::Documentation,
        ];
        let Some((keyword, end)) = self.longest(index, &among) else {
            return self.after_typed_keyword(index);
        };
        let name = self
            .name_index(end)
            .filter(|_| self.assignment_sign(end).is_none())?;
        let is_routine = match keyword {
            Keyword::Program => {
                let is_below = (end..name).any(|index| self.ends_line(index));
                self.is_sign(name + 1, Sign::OpenRound)
                    && !(is_below && (self.leads(name) || name > end + 2))
                    && !self.is_prose(name + 2)
                    && !(is_below && self.starts(end + 1, Keyword::Array))
                    && !self.is_number(name + 2)
            }
            _ => keyword != Keyword::Documentation,
        };
        is_routine.then_some(name)
    }

    /// `Algorithme Euclide (version avec soustractions)`
    fn is_prose(&self, index: usize) -> bool {
        let marks = [Keyword::ByValue, Keyword::ByReference];
        let is_plain =
            |index| self.is_word(index) && !self.is_type(index) && !self.starts_any(index, &marks);
        is_plain(index)
            && is_plain(index + 1)
            && !self.starts_any(index + 1, &[Keyword::Typed, Keyword::IsA])
    }

    /// A header with no keyword: a name defined nowhere else, its parameters, then a body.
    pub fn is_bare_header(&self, index: usize, is_called: impl Fn() -> bool) -> bool {
        let (Kind::Line(indent), Some(close)) =
            (self.token(index - 1).kind, self.after_group(index + 1))
        else {
            return false;
        };
        let end = self.past(close, Sign::Colon);
        // `f(n : entier) : entier`, above the sections that describe it.
        let line_end = self
            .after_type_word(end)
            .filter(|_| end > close)
            .unwrap_or(end);
        let is_typed = (index + 2..close).any(|at| self.is_sign(at, Sign::Colon));
        // `f(entier n) → entier :`
        let result = self
            .after_type_word(close + 1)
            .filter(|_| self.is_sign(close, Sign::RightArrow));
        let end = result.map_or(end, |end| self.past(end, Sign::Colon));
        let line_end = line_end.max(end);
        let sections = [
            Keyword::Begin,
            Keyword::Variables,
            Keyword::InputHeading,
            Keyword::Parameters,
            Keyword::Remark,
        ];
        let is_described =
            is_typed && self.ends_line(line_end) && self.starts_any(line_end + 1, &sections);
        let end = if is_typed { line_end } else { end };
        let is_indented = matches!(self.token(end).kind, Kind::Line(next) if next > indent);
        let has_body = is_described
            || (is_indented && (end > close || is_called() || self.body_returns(end, indent)))
            || (self.ends_line(end) && self.starts(end + 1, Keyword::Begin));
        let is_name =
            |at| self.is_word(at) || matches!(self.sign_at(at), Some(Sign::Comma | Sign::Colon));
        let is_title = index == 1 && close == index + 3 && !is_indented && !is_called();
        // `ecrir(x)` and `tantqu(x)` would be statements once corrected, but `pour(x)` is none.
        let may_be_a_slip =
            || (self.misspelt_keyword(index)).is_some_and(|it| it != Keyword::For.house());
        has_body
            && !is_title
            && self.is_word(index)
            && self.is_sign(index + 1, Sign::OpenRound)
            && (index + 2..close - 1).all(is_name)
            && !self.is_routine(index)
            && !self.leads(index)
            && (is_typed || end > close || self.body_returns(end, indent) || !may_be_a_slip())
            && (Builtin::named(self.written(index)).is_none() || end > close)
    }

    /// Whether one of the first lines indented under a header gives a result.
    fn body_returns(&self, first: usize, indent: u32) -> bool {
        let is_inside = |index: &usize| match self.token(*index).kind {
            Kind::Line(next) => next > indent,
            kind => kind != Kind::End,
        };
        let mut body = (first..first + MAX_BODY_TOKENS).take_while(is_inside);
        body.any(|index| self.starts(index, Keyword::Return))
    }

    /// The index of the name in `entier fonction f(…)` or `entier f(entier n)`.
    pub fn after_typed_keyword(&self, index: usize) -> Option<usize> {
        let void = self.after(index, Keyword::Void);
        let mut name = self.after_type_word(index).or(void)?;
        if self.after_group(name) == Some(name + 2) {
            name += 2;
        }
        let has_typed_parameter = || {
            self.is_sign(name + 1, Sign::OpenRound)
                && self
                    .after_type_word(name + 2)
                    .is_some_and(|end| self.is_word(end) && self.infix_at(end).is_none())
        };
        let has_body = || {
            let end = self
                .after_group(name + 1)
                .map(|end| end + usize::from(self.ends_line(end)));
            end.is_some_and(|end| {
                self.is_sign(end, Sign::OpenBlock)
                    || void.is_some() && self.starts(end, Keyword::Begin)
            })
        };
        let end = self
            .after(name, Keyword::Routine)
            .or_else(|| (has_typed_parameter() || has_body()).then_some(name))?;
        self.word_at(end).map(|_| end)
    }
}
