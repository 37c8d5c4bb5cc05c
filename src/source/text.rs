//! A named text, and positions in it.

use std::borrow::Cow;
use std::rc::Rc;

use super::diagnostic::{Diagnostic, Excerpt};

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self {
            start: narrow(start),
            end: narrow(end),
        }
    }

    /// The smallest span that covers both.
    pub fn to(self, other: Self) -> Self {
        Self {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    /// The empty span at its start.
    pub fn before(self) -> Self {
        Self {
            end: self.start,
            ..self
        }
    }

    pub fn after(self) -> Self {
        Self {
            start: self.end,
            ..self
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// A text whose lines end in `\n`: a whole file, or a piece of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
    line_starts: Vec<usize>,
    lines_before: usize,
    columns_before: usize,
    /// The file that this is a piece of.
    file: Option<Rc<Source>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text = text.into();
        let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Self {
            name: name.into(),
            text,
            line_starts,
            lines_before: 0,
            columns_before: 0,
            file: None,
        }
    }

    /// Says where the text starts in its file (both from 1), so that diagnostics point there.
    pub fn placed_at(mut self, line: usize, column: usize) -> Self {
        self.lines_before = line.saturating_sub(1);
        self.columns_before = column.saturating_sub(1);
        self
    }

    /// Lets a diagnostic show the file's whole line around a piece that is only part of it.
    pub fn within(mut self, file: &Rc<Source>) -> Self {
        self.file = Some(file.clone());
        self
    }

    /// Whether it is written inside a lesson.
    pub fn is_piece(&self) -> bool {
        self.file.is_some()
    }

    /// Another piece of the same file.
    pub fn piece(&self, text: impl Into<String>, line: usize, column: usize) -> Self {
        Self {
            file: self.file.clone(),
            ..Self::new(&self.name, text).placed_at(line, column)
        }
    }

    /// The file and the offset in it of a one-line piece, if it stands there as it is.
    fn in_file(&self) -> Option<(&Source, u32)> {
        // Keeps the search short on a huge line.
        const FURTHEST_COLUMN: usize = 1000;
        let file = self.file.as_deref()?;
        if self.line_starts.len() > 1 || self.columns_before > FURTHEST_COLUMN {
            return None;
        }
        let whole = file.line_span(self.origin().0);
        let line = file.slice(whole);
        let (offset, _) = line.char_indices().nth(self.columns_before)?;
        let start = whole.start.saturating_add(offset as u32);
        line[offset..]
            .starts_with(&self.text)
            .then_some((file, start))
    }

    /// The line and column given to [`Self::placed_at`].
    pub fn origin(&self) -> (usize, usize) {
        (
            self.lines_before.saturating_add(1),
            self.columns_before.saturating_add(1),
        )
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn slice(&self, span: Span) -> &str {
        let end = self.text.ceil_char_boundary(span.end as usize);
        let start = self.text.floor_char_boundary(span.start as usize).min(end);
        &self.text[start..end]
    }

    /// A final line end does not open another line.
    pub fn line_count(&self) -> usize {
        self.line_starts.len() - usize::from(self.text.is_empty() || self.text.ends_with('\n'))
    }

    /// The line, from 1 and within this text, on which a span starts.
    pub fn line_of(&self, span: Span) -> usize {
        self.line_starts
            .partition_point(|start| *start <= span.start as usize)
    }

    /// A line without its end; empty past the text.
    pub fn line_span(&self, line: usize) -> Span {
        let start = self.line_starts.get(line.wrapping_sub(1)).copied();
        let end = self
            .line_starts
            .get(line)
            .filter(|_| line > 0)
            .map(|next| next - 1);
        Span::new(
            start.unwrap_or(self.text.len()),
            end.unwrap_or(self.text.len()),
        )
    }

    pub fn line(&self, line: usize) -> &str {
        self.slice(self.line_span(line))
    }

    /// The first line of a span, cut to a readable width, with its place in the file.
    pub fn excerpt(&self, span: Span) -> Excerpt {
        if let Some((file, start)) = self.in_file() {
            let moved = |offset: u32| start as usize + self.text.len().min(offset as usize);
            return file.excerpt(Span::new(moved(span.start), moved(span.end)));
        }
        let line = self.line_of(span);
        let whole = self.line_span(line);
        let start = self.text.floor_char_boundary(span.start as usize) as u32;
        let marked = Span {
            start,
            end: span.end.clamp(start, whole.end.max(start)),
        };
        let before = self.slice(Span {
            start: whole.start,
            end: marked.start,
        });
        let after = self.slice(Span {
            start: marked.end,
            end: whole.end,
        });
        Excerpt::new(
            &self.name,
            self.lines_before.saturating_add(line),
            self.columns_before
                .saturating_add(before.chars().count() + 1),
            [before, self.slice(marked), after],
        )
    }

    pub fn error(&self, span: Span, title: impl Into<String>) -> Diagnostic {
        Diagnostic::error(title).at(self.excerpt(span))
    }

    pub fn warning(&self, span: Span, title: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(title).at(self.excerpt(span))
    }
}

/// Replaces the characters that could drive a terminal or reorder a line; keeps `\n` and `\t`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let hidden = |letter: char| {
        (letter.is_control() && letter != '\n' && letter != '\t')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(hidden) {
        text.replace(hidden, "\u{fffd}").into()
    } else {
        text.into()
    }
}
