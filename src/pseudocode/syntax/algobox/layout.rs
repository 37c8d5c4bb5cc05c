//! How a whole text marks its blocks: by closers, or by indentation.

use super::line::{Construct, Kind, Line};

/// Where a text without closers puts `SINON`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ElseStyle {
    /// Under its `SI`, as AlgoBox shows it.
    Indented,
    Aligned,
}

pub struct Layout {
    headers: [usize; 5],
    closers: [usize; 5],
    /// None when no `SINON` tells, or when they disagree.
    pub else_style: Option<ElseStyle>,
}

impl Layout {
    pub fn of(lines: &[Line]) -> Self {
        let (mut headers, mut closers) = ([0; 5], [0; 5]);
        for line in lines {
            match line.kind {
                Kind::Header(construct) => headers[construct as usize] += 1,
                Kind::Closer(construct) => closers[construct as usize] += 1,
                _ => {}
            }
        }
        Self {
            headers,
            closers,
            else_style: else_style(lines),
        }
    }

    pub fn has_closers(&self, construct: Construct) -> bool {
        self.closers[construct as usize] > 0
    }

    /// Whether a block ends at its closer, whatever the indentation.
    pub fn is_closed(&self, construct: Construct, has_opener: bool) -> bool {
        let all_closed = self.closers[construct as usize] >= self.headers[construct as usize];
        all_closed || (has_opener && self.has_closers(construct))
    }
}

fn else_style(lines: &[Line]) -> Option<ElseStyle> {
    let is_if = |line: &&Line| line.kind == Kind::Header(Construct::If);
    let (mut indented, mut aligned) = (false, false);
    let mut enclosing: Vec<&Line> = Vec::new();
    for line in lines {
        let mut sibling = None;
        while let Some(above) = enclosing.pop_if(|above| above.indent >= line.indent) {
            sibling = Some(above).filter(|above| above.indent == line.indent);
        }
        if line.kind == Kind::Header(Construct::Else) {
            let after_if = sibling.as_ref().is_some_and(is_if);
            let inside_if = enclosing.last().is_some_and(is_if);
            indented |= inside_if && !after_if;
            aligned |= after_if && !inside_if;
        }
        enclosing.push(line);
    }
    match (indented, aligned) {
        (true, false) => Some(ElseStyle::Indented),
        (false, true) => Some(ElseStyle::Aligned),
        _ => None,
    }
}

/// Line numbers are padded to one width, or not at all; in that case they are no part of the indent.
pub fn discount_numbers(lines: &mut [Line]) {
    let is_outer = |line: &&Line| matches!(line.kind, Kind::Heading | Kind::Start | Kind::Stop);
    let mut margins = lines.iter().filter(is_outer).map(|line| line.indent);
    let first = margins.next();
    if margins.any(|margin| Some(margin) != first) {
        for line in lines {
            line.indent -= line.number_width;
        }
    }
}
