//! What the prompt offers while one types: completion, a hint, colours.

use std::borrow::Cow;

use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::keyboard::{Expect, Shared};
use super::screen;
use crate::notebook::command;
use crate::notebook::text::Syntax;
use crate::source::fold;
use crate::terminal::code::Listing;
use crate::terminal::text::{Line, Style};

pub struct Assistant(pub Shared);

impl Helper for Assistant {}

impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(candidates(
            &self.0.lock().expect,
            line.get(..cursor).unwrap_or_default(),
        ))
    }
}

/// Where the word being typed starts, and the words that it may become.
fn candidates(expect: &Expect, typed: &str) -> (usize, Vec<String>) {
    let (start, words) = match expect {
        Expect::Command(scope, names) => {
            let commands = command::completions(typed, *scope);
            if !commands.is_empty() {
                return (0, commands);
            }
            (word_start(typed), names)
        }
        Expect::CodeLine(_, words) => (word_start(typed), words),
        Expect::Words(words) | Expect::Choice(words) => (0, words),
        Expect::AnyKey | Expect::Code => return (0, Vec::new()),
    };
    let begun = fold(&typed[start..]);
    let matching = words.iter().filter(|word| fold(word).starts_with(&begun));
    (
        start,
        matching.map(|word| Line::plain(word).to_string()).collect(),
    )
}

pub fn word_start(typed: &str) -> usize {
    typed
        .trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
        .len()
}

/// Shown after the cursor, never inserted.
pub struct Usage(String);

impl Hint for Usage {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Usage;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Usage> {
        const MARGIN: usize = 4;
        let mut typing = self.0.lock();
        (typing.line, typing.cursor) = (line.to_owned(), cursor);
        let Expect::Command(scope, _) = typing.expect else {
            return None;
        };
        let room = screen::size().width.saturating_sub(line.len() + MARGIN);
        let usage = command::hint(line, scope).filter(|_| cursor == line.len())?;
        Some(Usage(Line::plain(usage).cut(room).to_string()))
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let Some(syntax) = self.syntax() else {
            return line.into();
        };
        let listing = Listing::new(&syntax.listing(line));
        let rows = (1..=line.split('\n').count()).map(|row| listing.as_typed(row).coloured());
        rows.collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Line::styled(Style::Dim, hint).coloured().into()
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor && self.syntax().is_some() && !line.is_empty()
    }
}

impl Assistant {
    /// Of the code that is being typed, if any.
    fn syntax(&self) -> Option<Syntax> {
        match self.0.lock().expect {
            Expect::CodeLine(syntax, _) => Some(syntax),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::command::Scope;

    #[test]
    fn completes_commands_then_names() {
        let expect = Expect::Command(Scope::Stepper, vec!["NbrEssais".into(), "élève".into()]);
        assert_eq!(candidates(&expect, "arre"), (0, vec!["arrêt ".into()]));
        assert_eq!(
            candidates(&expect, "voir 1+nbr"),
            (7, vec!["NbrEssais".into()])
        );
        assert_eq!(candidates(&expect, "voir ele"), (5, vec!["élève".into()]));
    }
}
