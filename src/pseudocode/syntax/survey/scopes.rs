//! Which lines belong to which routine, before the blocks are nested.
//!
//! A routine whose end is not plain stays in the scope of the main program.

use super::*;
use look::{CLOSERS, SECTIONS};

#[derive(Debug, Default)]
pub struct Extents {
    /// In the order of the text.
    routines: Vec<Span>,
    pub has_unclear: bool,
}

impl Extents {
    pub const MAIN: usize = 0;

    pub fn at(&self, place: Span) -> usize {
        let above = self
            .routines
            .partition_point(|routine| routine.start <= place.start);
        let is_inside = above > 0 && place.start < self.routines[above - 1].end;
        if is_inside { above } else { Self::MAIN }
    }
}

impl Look<'_> {
    /// Also gives the parameters.
    pub fn scopes(&self, headers: &[Header]) -> (Extents, Found) {
        let (mut scopes, mut found) = (Extents::default(), Found::new());
        for (rank, (line, name)) in headers.iter().enumerate() {
            let brackets = name + 1..self.after_group(name + 1).unwrap_or(0);
            let is_listed = |at: &usize| {
                !self.is_word(at + 1) && !self.is_sign(at - 1, Sign::Colon) && !self.is_type(*at)
            };
            found.extend(brackets.filter(is_listed).map(|at| (at, Fact::Parameter)));
            let next = headers.get(rank + 1).map(|next| next.0);

            match self.last_line(*line, next) {
                Some(last) => scopes.routines.push(
                    self.token(*line)
                        .span
                        .to(self.token(self.line_end(last)).span),
                ),
                None => scopes.has_unclear = true,
            }
        }
        (scopes, found)
    }

    pub fn indent(&self, line: usize) -> u32 {
        match self.token(line - 1).kind {
            Kind::Line(indent) => indent,
            _ => 0,
        }
    }

    fn last_line(&self, header: usize, next: Option<usize>) -> Option<usize> {
        use Keyword::*;
        let is_formula = self
            .after_group(header + 1)
            .is_some_and(|sign| self.assignment_sign(sign).is_some());
        let (end, margin) = (next.unwrap_or(self.tokens.list.len()), self.indent(header));
        let closes = |at: &usize| {
            self.starts(*at, EndRoutine)
                && self.longest(*at, CLOSERS).is_some_and(|(closer, after)| {
                    closer == EndRoutine
                        && !self.is_variable(*at)
                        && self.assignment_sign(after).is_none()
                })
        };
        if let Some(last) = is_formula
            .then_some(header)
            .or_else(|| (header..end).find(closes))
        {
            return Some(last);
        }
        let (mut last, mut is_begun, mut has_body, mut is_declaring) =
            (header, false, false, false);
        for line in (header + 1..end).filter(|at| self.ends_line(at - 1)) {
            if self.indent(line) > margin {
                has_body |= !is_declaring;
            } else {
                match self.leader(line) {
                    Some(End | EndProgram) => return has_body.then_some(line),
                    Some(closer)
                        if CLOSERS.contains(&closer) || matches!(closer, Else | ElseIf) =>
                    {
                        return None;
                    }
                    _ if has_body && !is_begun => return Some(last),
                    Some(Begin | BeginFrame) => (is_begun, is_declaring) = (true, false),
                    Some(heading) if SECTIONS.contains(&heading) => is_declaring = true,
                    _ => return None,
                }
            }
            last = line;
        }
        (has_body && !is_begun && next.is_none_or(|next| self.indent(next) <= margin))
            .then_some(last)
    }
}
