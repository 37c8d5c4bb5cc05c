//! Carries the comments and the blank lines over, each beside the statement that it was written with.

use std::collections::{HashMap, VecDeque};

use super::Writer;
use crate::pseudocode::syntax::tree::{Comment, Tree};
use crate::pseudocode::to_python::code::comment;
use crate::source::{Source, Span};

/// Those not written yet.
#[derive(Default)]
pub struct Comments<'t> {
    current: VecDeque<&'t Comment>,
    /// By the start of a routine's header; the main program's are under none.
    waiting: HashMap<Option<u32>, VecDeque<&'t Comment>>,
    /// The last line of pseudocode translated.
    line: usize,
}

impl<'t> Comments<'t> {
    /// A routine has the comments inside it, and those that stand just above it.
    pub fn of(source: &Source, tree: &'t Tree) -> Self {
        let mut routines: Vec<_> = tree.routines.iter().collect();
        routines.sort_by_key(|routine| routine.header.start);
        let mut comments: Vec<_> = tree.comments.iter().collect();
        comments.sort_by_key(|comment| comment.span.start);
        let mut waiting: HashMap<_, VecDeque<_>> = HashMap::new();
        let mut top = routines
            .last()
            .map(|routine| source.line_of(routine.header));
        for comment in comments.into_iter().rev() {
            let (first, last) = (
                source.line_of(comment.span),
                last_line(source, comment.span),
            );
            let owner = loop {
                let Some((routine, start)) = routines.last().zip(top) else {
                    break None;
                };
                if first > last_line(source, routine.end) {
                    break None;
                } else if last >= start || (last + 1 == start && stands_alone(source, comment)) {
                    top = Some(first.min(start));
                    break Some(routine.header.start);
                }
                routines.pop();
                top = routines
                    .last()
                    .map(|routine| source.line_of(routine.header));
            };
            waiting.entry(owner).or_default().push_front(comment);
        }
        Self {
            waiting,
            ..Self::default()
        }
    }

    pub fn enter(&mut self, header: Option<Span>) {
        self.current = self
            .waiting
            .remove(&header.map(|header| header.start))
            .unwrap_or_default();
        self.line = 0;
    }

    /// Keeps the main program's for later.
    pub fn pause(&mut self) {
        self.waiting.insert(None, std::mem::take(&mut self.current));
    }
}

fn last_line(source: &Source, span: Span) -> usize {
    source.line_of(Span {
        start: span.end.saturating_sub(1).max(span.start),
        ..span
    })
}

fn stands_alone(source: &Source, comment: &Comment) -> bool {
    let line = source.line_span(source.line_of(comment.span));
    source
        .slice(Span {
            end: comment.span.start,
            ..line
        })
        .chars()
        .all(|letter| letter.is_whitespace() || letter.is_ascii_digit())
}

impl Writer<'_, '_> {
    /// Moves to a statement or a header, and writes what comes before it.
    pub(super) fn reach(&mut self, span: Span) {
        let line = self.body.source.line_of(span);
        self.comments_before(line);
        self.keep_gap(line);
        self.place = span;
    }

    pub(super) fn comments_before(&mut self, line: usize) {
        let source = self.body.source;
        while let Some(found) = self
            .comments
            .current
            .pop_front_if(|found| source.line_of(found.span) < line)
        {
            let first = source.line_of(found.span);
            self.keep_gap(first);
            for (offset, text) in found.text.trim().split('\n').enumerate() {
                self.push(&comment(text), Some((source.clone(), first + offset)));
            }
        }
    }

    fn keep_gap(&mut self, line: usize) {
        let follows_blank = self.comments.line > 0
            && line > self.comments.line
            && self.body.source.line(line - 1).trim().is_empty();
        if follows_blank {
            self.gap(1);
        }
        self.comments.line = line;
    }

    /// The comments on the line of the current statement, for the end of a line of Python.
    pub(super) fn remark_beside(&mut self) -> String {
        let (source, mut remark) = (self.body.source, String::new());
        let line = source.line_of(self.place);
        while let Some(found) = self
            .comments
            .current
            .pop_front_if(|found| source.line_of(found.span) == line)
        {
            remark += "  ";
            remark += &comment(&found.text.split_whitespace().collect::<Vec<_>>().join(" "));
        }
        remark
    }
}
