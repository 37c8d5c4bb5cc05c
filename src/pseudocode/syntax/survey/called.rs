//! What is a routine without saying so: `f(x) = 2x + 1`, and an `Algorithme` that the text calls,
//! whose parameters are then the names under `Entrée`.

use super::*;

const MAX_HEADER_TOKENS: usize = 12;
const MAX_BODY_TOKENS: usize = 400;
/// How far below its title the inputs of an algorithm are looked for.
const MAX_PREAMBLE_TOKENS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unannounced {
    /// A name and its parameters, then a body or a formula.
    Bare,
    /// `Algorithme nom`, which the text calls.
    Called,
}

impl Look<'_> {
    /// For each word, where a round bracket first follows it, and whether one does again.
    fn calls(&self) -> HashMap<&str, (usize, bool)> {
        let mut calls = HashMap::new();
        for index in self
            .indices()
            .filter(|at| self.is_sign(at + 1, Sign::OpenRound))
        {
            if let Some(word) = self.word_at(index) {
                let call = calls.entry(word).or_insert((index, false));
                call.1 = call.0 < index;
            }
        }
        calls
    }

    /// A call above a line that is indented by mistake looks like a header, but nothing calls it.
    pub fn unannounced(&self) -> Vec<(Unannounced, Header)> {
        let (calls, formulas, mut defined) = (self.calls(), self.formulas(), HashSet::new());
        let call = |name| self.word_at(name).and_then(|word| calls.get(word));
        let header = |line| {
            if formulas.contains(&line)
                || self.is_bare_header(line, || call(line).is_some_and(|call| call.1))
            {
                return Some((Unannounced::Bare, (line, line)));
            }
            let name = self.program_to_call(line)?;
            let (call, _) = call(name)?;
            (!self.has_other_meaning(name) || self.is_outside(*call, line))
                .then_some((Unannounced::Called, (line, name)))
        };
        let mut found: Vec<_> = self.lines().filter_map(header).collect();
        // A title gives way to a header of the same name.
        found.sort_by_key(|(form, _)| *form == Unannounced::Called);
        found.retain(|(_, (_, name))| defined.insert(self.key_at(*name)));
        found
    }

    /// Where each `f(x) = …` starts. It could also fill the cell x of an array f, so either x has no
    /// value above, or the line runs once and nothing else treats f as an array.
    fn formulas(&self) -> HashSet<usize> {
        let mut found: HashSet<_> = self.lines().filter(|line| self.is_formula(*line)).collect();
        if found.is_empty() {
            return found;
        }
        let (scopes, mut seen, mut loops) = (&self.conventions.scopes, HashSet::new(), Vec::new());
        let stored = self.array_uses(scopes);
        for line in self.lines() {
            let (end, is_main) = (
                self.line_end(line),
                scopes.at(self.token(line).span) == Extents::MAIN,
            );
            self.follow_loops(line, &mut loops);
            if found.contains(&line) {
                let sign = self.after_group(line + 1).unwrap_or(line);
                let is_free = |at| {
                    !self.is_word(at)
                        || !seen.contains(&self.key_at(at)) && !self.is(at, Fact::Earlier)
                };
                let repeats_cell = (sign..end).any(|at| {
                    (line..sign).all(|part| self.written(at + part - line) == self.written(part))
                });
                let is_lone = self.is_sign(sign, Sign::Equal)
                    && loops.is_empty()
                    && !repeats_cell
                    && stored.get(&self.key_at(line)) == Some(&1);
                if is_main
                    && (is_lone
                        || !seen.contains(&self.key_at(line)) && (line + 2..sign).all(is_free))
                {
                    seen.insert(self.key_at(line));
                    continue;
                }
                found.remove(&line);
            }
            seen.extend((line..end).filter(|_| is_main).map(|at| self.key_at(at)));
        }
        found
    }

    /// How often each word is anything but called, in the main program.
    fn array_uses(&self, scopes: &Extents) -> HashMap<Option<&Key>, usize> {
        use Keyword::*;
        let mut uses = HashMap::new();
        for line in self
            .lines()
            .filter(|line| scopes.at(self.token(*line).span) == Extents::MAIN)
        {
            let computes = self.starts_assignment(line)
                || self.starts_any(
                    line,
                    &[
                        Write, Display, If, ElseIf, Else, While, Until, For, Return, AssignTo,
                    ],
                );
            for at in (line..self.line_end(line)).filter(|at| self.is_word(*at)) {
                let is_stored = self.after_target(at).is_some_and(|end| {
                    self.starts(end, TheValue)
                        || self.assignment_sign(end).is_some_and(|(sign, _)| {
                            sign.is_unmistakable()
                                || self.ends_statement(at - 1)
                                || self.starts_any(at - 1, &[Then, Else, Do])
                        })
                });
                *uses.entry(self.key_at(at)).or_default() +=
                    usize::from(!computes || is_stored || !self.is_sign(at + 1, Sign::OpenRound));
            }
        }
        uses
    }

    /// Keeps, for each loop open at a line, its indentation and whether its body has more.
    fn follow_loops(&self, line: usize, loops: &mut Vec<(u32, bool)>) {
        use Keyword::*;
        let (indent, keyword) = (self.indent(line), self.leader(line));
        let open = loops.len();
        while loops
            .pop_if(|(margin, is_indented)| *is_indented && indent <= *margin)
            .is_some()
        {}
        match keyword {
            Some(For | While | Repeat | Loop) => {
                loops.push((indent, self.indent(self.line_end(line) + 1) > indent))
            }
            Some(EndFor | EndWhile | EndRepeat | EndLoop | Next | Until) if loops.len() == open => {
                _ = loops.pop()
            }
            _ => {}
        }
    }

    /// `index` starts a line.
    fn is_formula(&self, line: usize) -> bool {
        let sign = (self.after_group(line + 1))
            .filter(|sign| (line + 4..line + MAX_HEADER_TOKENS).contains(sign));
        let Some(sign) =
            sign.filter(|_| self.is_word(line) && self.is_sign(line + 1, Sign::OpenRound))
        else {
            return false;
        };
        let parameters = || (line + 2..sign - 1).filter(|at| !self.is_sign(*at, Sign::Comma));
        parameters().all(|at| self.is_word(at))
            && self.assignment_sign(sign).is_some()
            && !self.leads(line)
            && !self.is(line, Fact::Earlier)
            && (sign..self.line_end(sign))
                .any(|at| parameters().any(|name| self.written(at) == self.written(name)))
    }

    /// The index of the name in a line `Algorithme nom`, or `nom`, that has inputs below it.
    fn program_to_call(&self, index: usize) -> Option<usize> {
        let is_inputs =
            |at| self.ends_line(at - 1) && self.leader(at) == Some(Keyword::InputHeading);
        self.word_at(index).filter(|_| self.ends_line(index - 1))?;
        let (name, reach) = match self.after(index, Keyword::Program) {
            Some(end) => (self.name_index(end)?, MAX_PREAMBLE_TOKENS),
            None => (index, 1),
        };
        (self.ends_line(name + 1)
            && (name + 2..name + 2 + reach).any(is_inputs)
            && !self.is_routine(name)
            && !self.is_variable(name))
        .then_some(name)
    }

    /// `Algorithme Racine` may well call the built-in, and `Algorithme u` fill `u(n)`.
    fn has_other_meaning(&self, name: usize) -> bool {
        let key = Key::new(self.written(name));
        Builtin::named(self.written(name)).is_some()
            || Borrowed::named(&key).next().is_some()
            || self.is(name, Fact::RoundArray)
    }

    /// Whether a call stands above an algorithm's title, or below the `Fin` of its `Début`.
    fn is_outside(&self, call: usize, title: usize) -> bool {
        let margin = self.token(title - 1).kind;
        let (mut is_begun, mut returns) = (false, false);
        call < title
            || (title..call.min(title + MAX_BODY_TOKENS)).any(|at| {
                is_begun |= self.starts(at, Keyword::Begin);
                returns |= self.starts(at, Keyword::Return);
                let end = self.longest(at, &[Keyword::End, Keyword::EndProgram]);
                is_begun
                    && returns
                    && self.token(at - 1).kind == margin
                    && end.is_some_and(|(_, end)| self.ends_statement(end))
            })
    }
}
