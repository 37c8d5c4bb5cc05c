//! The one shape of every error and warning, and its French layout.

use std::fmt;
use std::ops::{Deref, DerefMut};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Fix;
use super::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// One line of a file, split around the part that a message is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Excerpt {
    pub file: String,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
    pub label: String,
}

impl Excerpt {
    pub(super) fn new(file: &str, line: usize, column: usize, parts: [&str; 3]) -> Self {
        const KEPT: usize = 60;
        let clean = |part: &str| printable(part).replace('\t', "    ");
        let head = |part: &str| match part.char_indices().nth(KEPT) {
            Some((cut, _)) => clean(&part[..cut]) + "…",
            None => clean(part),
        };
        let [before, marked, after] = parts;
        let before = match before.char_indices().nth_back(KEPT) {
            Some((cut, _)) => format!("…{}", clean(&before[cut..])),
            None => clean(before),
        };
        let (marked, after) = (head(marked), head(after));
        Self {
            file: file.to_owned(),
            line,
            column,
            before,
            marked,
            after,
            label: String::new(),
        }
    }
}

/// Boxed, so that a `Result` which may hold one stays small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagnostic(Box<Message>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "DiagnosticMessage"))]
pub struct Message {
    pub severity: Severity,
    pub title: String,
    /// The place of the fault first, then related places.
    pub excerpts: Vec<Excerpt>,
    pub notes: Vec<String>,
    pub hints: Vec<String>,
    /// Only an editor can apply it, so a screen offers it beside the text that it mends.
    #[serde(skip)]
    pub fix: Option<Fix>,
}

impl Deref for Diagnostic {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.0
    }
}

impl DerefMut for Diagnostic {
    fn deref_mut(&mut self) -> &mut Message {
        &mut self.0
    }
}

impl Diagnostic {
    fn new(severity: Severity, title: String) -> Self {
        let (excerpts, notes, hints, fix) = Default::default();
        Self(Box::new(Message {
            severity,
            title,
            excerpts,
            notes,
            hints,
            fix,
        }))
    }

    pub fn error(title: impl Into<String>) -> Self {
        Self::new(Severity::Error, title.into())
    }

    pub fn warning(title: impl Into<String>) -> Self {
        Self::new(Severity::Warning, title.into())
    }

    pub fn at(mut self, excerpt: Excerpt) -> Self {
        self.excerpts.push(excerpt);
        self
    }

    /// Words beside the carets of the last place added.
    pub fn label(mut self, label: impl Into<String>) -> Self {
        if let Some(excerpt) = self.excerpts.last_mut() {
            excerpt.label = label.into();
        }
        self
    }

    /// A fact that helps to understand.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// What to try.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub fn fix(mut self, fix: Fix) -> Self {
        self.fix = Some(fix);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Plain text, safe for a terminal, without a final line end.
impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_error() {
            "erreur"
        } else {
            "attention"
        };
        write!(out, "{kind} : {}", printable(&self.title))?;
        let last_line = self.excerpts.iter().map(|excerpt| excerpt.line).max();
        let width = last_line.unwrap_or(0).to_string().len();
        let gutter = " ".repeat(width);
        for excerpt in &self.excerpts {
            let Excerpt {
                file,
                line,
                column,
                before,
                marked,
                after,
                label,
            } = excerpt;
            let indent = " ".repeat(before.width());
            let carets = format!("{} {}", "^".repeat(marked.width().max(1)), printable(label));
            write!(
                out,
                "\n{gutter}--> {}:{line}:{column}\n{gutter} |",
                printable(file)
            )?;
            write!(out, "\n{line:>width$} | {before}{marked}{after}")?;
            write!(out, "\n{gutter} | {indent}{}", carets.trim_end())?;
        }
        let notes = self.notes.iter().map(|note| ("note", note));
        let hints = self.hints.iter().map(|hint| ("aide", hint));
        let fix = self.fix.iter().map(|fix| ("correction", &fix.label));
        let mut advice = notes.chain(hints).chain(fix).peekable();
        if last_line.is_some() && advice.peek().is_some() {
            write!(out, "\n{gutter} |")?;
        }
        for (kind, text) in advice {
            let text = printable(text).replace('\n', &format!("\n{gutter}          "));
            write!(out, "\n{gutter} = {kind} : {text}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::source::{Source, Span};

    #[test]
    fn points_into_the_enclosing_file_by_characters() {
        let source = Source::new("tri.yaml", "i ← 4\nécrire T[i]\n").placed_at(8, 7);
        let start = source.text().find("T[i]").unwrap();
        let error = source.error(Span::new(start, start + 4), "la case T[4] n'existe pas");
        let expected = "\
erreur : la case T[4] n'existe pas
 --> tri.yaml:9:14
  |
9 | écrire T[i]
  |        ^^^^ ici, i vaut 4
  |
  = aide : T a 3 cases";
        assert_eq!(
            error.label("ici, i vaut 4").hint("T a 3 cases").to_string(),
            expected
        );
    }

    #[test]
    fn survives_any_span() {
        let source = Source::new("a", "é\n\u{1b}[2J←");
        for start in 0..14 {
            for end in 0..14 {
                assert!(
                    !source
                        .error(Span::new(start, end), "x")
                        .to_string()
                        .contains('\u{1b}')
                );
            }
        }
    }
}
