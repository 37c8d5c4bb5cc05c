//! Code on the screen: its margin, and the window that follows the run.

use std::rc::Rc;

use super::text::{Line, Style};
use crate::notebook::screen::Marks;
use crate::notebook::text::{self, Syntax};

/// A line that would take more rows than this is cut.
const ROWS_PER_LINE: usize = 3;
/// No screen shows more of one line.
const LONGEST_LINE: usize = 2000;

pub struct Listing {
    code: Rc<text::Listing>,
    widest: usize,
}

impl Listing {
    pub fn new(code: &Rc<text::Listing>) -> Self {
        let mut listing = Self {
            code: code.clone(),
            widest: 0,
        };
        let widths =
            (1..=listing.len()).map(|number| without_comment(&listing.line(number)).width());
        listing.widest = widths.max().unwrap_or(0);
        listing
    }

    pub fn of(text: &str) -> Self {
        Self::new(&Syntax::default().listing(text))
    }

    pub fn shows(&self, code: &Rc<text::Listing>) -> bool {
        Rc::ptr_eq(&self.code, code)
    }

    pub fn len(&self) -> usize {
        self.code.len()
    }

    /// The columns in which no statement is wrapped.
    pub fn width(&self) -> usize {
        self.margin_width() + self.widest
    }

    pub fn line(&self, number: usize) -> Line {
        self.coloured(number, LONGEST_LINE).trimmed()
    }

    /// Column for column, for the line editor.
    pub fn as_typed(&self, number: usize) -> Line {
        self.coloured(number, usize::MAX)
    }

    fn coloured(&self, number: usize, longest: usize) -> Line {
        let pieces = self.code.line(number, longest).0.into_iter();
        pieces.fold(Line::new(), |line, it| {
            line.with(it.style, it.text.replace('\t', "  "))
        })
    }

    fn digits(&self) -> usize {
        self.len().to_string().len().max(2)
    }

    fn margin_width(&self) -> usize {
        self.digits() + 4
    }

    /// One line with its margin. A comment is cut rather than wrapped, unless `whole`.
    pub fn rows(&self, number: usize, marks: &Marks, width: usize, whole: bool) -> Vec<Line> {
        let room = width.saturating_sub(self.margin_width()).max(1);
        let line = self.line(number);
        let indent = line
            .letters()
            .take_while(|(_, letter)| *letter == ' ')
            .count();
        let mut rows = if !whole && without_comment(&line).width() < room {
            vec![line.cut(room)]
        } else {
            line.hanging(room, indent + 4)
        };
        if !whole && rows.len() > ROWS_PER_LINE {
            rows.truncate(ROWS_PER_LINE);
            rows[ROWS_PER_LINE - 1] = rows[ROWS_PER_LINE - 1]
                .clone()
                .with(Style::Dim, " …")
                .cut(room);
        }
        let mut margin = self.margin(number, marks);
        let blank = Line::new().padded(margin.width());
        let framed = |row: &Line| {
            std::mem::replace(&mut margin, blank.clone())
                .then(row)
                .cut(width)
        };
        rows.iter().map(framed).collect()
    }

    fn margin(&self, number: usize, marks: &Marks) -> Line {
        let (style, sign) = match Some(number) {
            here if here == marks.next && marks.failed => (Style::Wrong, '!'),
            here if here == marks.next => (Style::Current, '►'),
            here if here == marks.done => (Style::Right, '•'),
            _ => (Style::Dim, ' '),
        };
        let stop = if marks.stops.contains(&number) {
            "■"
        } else {
            " "
        };
        let label = format!("{number:>digits$} {sign}", digits = self.digits());
        Line::styled(Style::Wrong, stop)
            .with(style, label)
            .with(Style::Plain, " ")
    }

    pub fn all_rows(&self, marks: &Marks, width: usize) -> Vec<Line> {
        (1..=self.len())
            .flat_map(|number| self.rows(number, marks, width, true))
            .collect()
    }

    /// The rows that the whole listing takes, or `most` if that is fewer.
    pub fn height(&self, width: usize, most: usize) -> usize {
        let rows = |number| self.rows(number, &Marks::default(), width, false).len();
        (1..=self.len().min(most))
            .map(rows)
            .sum::<usize>()
            .min(most)
    }

    /// At most `height` rows around the marked lines, and the last line shown.
    /// `top` moves as little as it can, so that the eye keeps its place.
    pub fn window(
        &self,
        top: &mut usize,
        marks: &Marks,
        width: usize,
        height: usize,
    ) -> (Vec<Line>, usize) {
        let rows = |number| self.rows(number, marks, width, false);
        let fits = |from: usize, to: usize| {
            to.saturating_sub(from) < height
                && (from..=to).map(|number| rows(number).len()).sum::<usize>() <= height
        };
        let focus = marks.next.or(marks.done).unwrap_or(self.len().max(1));
        let (mut from, mut to) = (focus, focus);
        let wishes = [marks.done.unwrap_or(focus), focus + 1, focus - 1];
        for wish in wishes
            .into_iter()
            .filter(|wish| (1..=self.len()).contains(wish))
        {
            if fits(from.min(wish), to.max(wish)) {
                (from, to) = (from.min(wish), to.max(wish));
            }
        }
        *top = (*top).clamp(to.saturating_sub(height).clamp(1, from), from);
        while *top < from && !fits(*top, to) {
            *top += 1;
        }
        while *top > 1 && fits(*top - 1, self.len()) {
            *top -= 1;
        }
        let last = (*top..=self.len())
            .take_while(|last| fits(*top, *last))
            .last()
            .unwrap_or(*top);
        (
            (*top..=self.len()).flat_map(rows).take(height).collect(),
            last,
        )
    }
}

fn without_comment(line: &Line) -> Line {
    line.letters()
        .take_while(|(style, _)| *style != Style::Comment)
        .collect::<Line>()
        .trimmed()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(rows: &[Line]) -> Vec<String> {
        rows.iter().map(Line::to_string).collect()
    }

    #[test]
    fn wraps_statements_and_cuts_comments() {
        let code = Listing::of("x ← aaa + bbb + ccc\ny ← 1 // un long commentaire");
        let marks = Marks {
            done: Some(1),
            next: Some(2),
            stops: vec![2],
            ..Marks::default()
        };
        let (rows, _) = code.window(&mut 1, &marks, 22, 9);
        assert_eq!(
            plain(&rows),
            [
                "  1 • x ← aaa + bbb +",
                "          ccc",
                "■ 2 ► y ← 1 // un lon…"
            ]
        );
    }

    #[test]
    fn scrolls_only_when_it_must() {
        let code = Listing::of(&"x ← 1\n".repeat(30));
        let mut top = 1;
        let tops = [2, 4, 5, 4, 30, 1].map(|next| {
            code.window(
                &mut top,
                &Marks {
                    next: Some(next),
                    ..Marks::default()
                },
                40,
                5,
            );
            top
        });
        assert_eq!(tops, [1, 1, 2, 2, 26, 1]);
    }
}
