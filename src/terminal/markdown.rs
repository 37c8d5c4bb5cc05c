//! A lesson's Markdown, as wrapped lines.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::code::Listing;
use super::text::{Line, Style, beside};
use crate::lesson::markdown::events;
use crate::notebook::text::Spans;

/// Longer lines tire the eye, however wide the screen.
const WIDEST: usize = 100;

pub fn render(text: &str, width: usize) -> Vec<Line> {
    let mut page = Page {
        width: width.min(WIDEST),
        ..Page::default()
    };
    for event in events(text) {
        match (&event, &mut page.code) {
            (Event::Text(words), Some(code)) => {
                code.push_str(words);
                continue;
            }
            (Event::Start(tag), _) => page.open(tag),
            (Event::End(tag), _) => page.close(*tag),
            (Event::HardBreak, _) => page.flush(),
            (Event::Rule, _) => {
                page.separate();
                page.emit(&Line::styled(Style::Dim, "─".repeat(page.room())));
            }
            _ => {}
        }
        page.spans.read(&event);
    }
    page.flush();
    page.rows
}

#[derive(Default)]
struct Page {
    width: usize,
    rows: Vec<Line>,
    spans: Spans,
    /// For each open quote or list item: its mark on the next row, and on those after.
    margins: Vec<(String, String)>,
    /// The next number of each open list that has numbers.
    lists: Vec<Option<u64>>,
    code: Option<String>,
    table: Vec<Vec<Line>>,
}

impl Page {
    fn open(&mut self, tag: &Tag) {
        match tag {
            Tag::Heading { .. } | Tag::Paragraph | Tag::HtmlBlock | Tag::Table(_) => {
                self.separate()
            }
            Tag::CodeBlock(_) => {
                self.separate();
                self.code = Some(String::new());
            }
            Tag::BlockQuote(_) => {
                self.separate();
                self.margins.push(("│ ".into(), "│ ".into()));
            }
            Tag::List(first) => {
                if self.lists.is_empty() {
                    self.separate()
                } else {
                    self.flush()
                }
                self.lists.push(*first);
            }
            Tag::Item => self.open_item(),
            _ => {}
        }
        if matches!(tag, Tag::TableHead | Tag::TableRow) {
            self.table.push(Vec::new());
        }
    }

    fn open_item(&mut self) {
        let mark = match self.lists.last_mut() {
            Some(Some(number)) => {
                format!("{}. ", std::mem::replace(number, number.saturating_add(1)))
            }
            _ => "• ".to_owned(),
        };
        let blank = " ".repeat(mark.chars().count());
        self.margins.push((mark, blank));
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush();
                self.margins.pop();
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::CodeBlock => self.close_code(),
            TagEnd::TableCell => {
                let cell = Line::from(&self.spans.take());
                if let Some(row) = self.table.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Table => self.close_table(),
            _ => {}
        }
    }

    fn close_code(&mut self) {
        let listing = Listing::of(&self.code.take().unwrap_or_default());
        for number in 1..=listing.len() {
            for row in listing.line(number).indented(4).hanging(self.room(), 8) {
                self.emit(&row);
            }
        }
    }

    fn close_table(&mut self) {
        const GAP: usize = 2;
        let table = std::mem::take(&mut self.table);
        let count = table
            .first()
            .map_or(0, Vec::len)
            .min(self.room() / (GAP + 1));
        let widest = |column: usize| {
            table
                .iter()
                .filter_map(|row| row.get(column))
                .map(Line::width)
                .max()
        };
        let mut widths: Vec<_> = (0..count)
            .map(|column| widest(column).unwrap_or(0).clamp(1, WIDEST))
            .collect();
        let total = |widths: &[usize]| {
            widths
                .iter()
                .map(|width| width + GAP)
                .sum::<usize>()
                .saturating_sub(GAP)
        };
        while total(&widths) > self.room() {
            if let Some(width) = widths.iter_mut().max() {
                *width -= 1;
            }
        }
        for (index, row) in table.iter().enumerate() {
            let (mut lines, mut start) = (Vec::new(), 0);
            for (cell, width) in row.iter().zip(&widths) {
                lines = beside(&lines, start, &cell.wrapped(*width));
                start += width + GAP;
            }
            if index == 0 {
                lines.push(Line::styled(Style::Dim, "─".repeat(total(&widths))));
            }
            lines.iter().for_each(|line| self.emit(line));
        }
    }

    /// Margins deeper than this would leave no room for the text.
    fn shown_margins(&self) -> usize {
        self.margins.len().min(self.width / 8)
    }

    fn room(&self) -> usize {
        let margins = self.margins.iter().take(self.shown_margins());
        let taken: usize = margins.map(|(_, later)| later.chars().count()).sum();
        self.width.saturating_sub(taken).max(1)
    }

    fn emit(&mut self, row: &Line) {
        let (mut line, shown) = (Line::new(), self.shown_margins());
        for (next, later) in self.margins.iter_mut().take(shown) {
            line.push(Style::Plain, std::mem::replace(next, later.clone()));
        }
        self.rows.push(line.then(row).trimmed().cut(self.width));
    }

    fn flush(&mut self) {
        let line = Line::from(&self.spans.take()).trimmed();
        if !line.is_blank() {
            line.wrapped(self.room())
                .iter()
                .for_each(|row| self.emit(row));
        }
    }

    /// A blank row between two blocks.
    fn separate(&mut self) {
        self.flush();
        if self.rows.last().is_some_and(|row| !row.is_blank()) {
            self.rows.push(Line::new());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(text: &str, width: usize) -> String {
        let rows: Vec<_> = render(text, width).iter().map(Line::to_string).collect();
        rows.join("\n")
    }

    #[test]
    fn lays_out_blocks() {
        let text = "# Titre\nUn **mot**\nde plus :\n\n1. un `deux` trois quatre\n   - cinq\n\n> cité\n\n```\nx ← 1\n```";
        let expected = "Titre\n\nUn mot de plus :\n\n1. un deux trois\n   quatre\n   • cinq\n\n│ cité\n\n    x ← 1";
        assert_eq!(plain(text, 18), expected);
    }

    #[test]
    fn loses_no_sign() {
        for text in [
            "2*3*4 et x**2 + y**2",
            "si a <b et c> d",
            "<script>x</script>",
        ] {
            assert_eq!(plain(text, 80), text);
        }
        assert_eq!(plain("[ici](http://a.fr)", 80), "ici (http://a.fr)");
    }

    #[test]
    fn a_table_wraps_its_widest_column() {
        let table = "| n | mot |\n|---|---|\n| 10 | un deux trois |";
        assert_eq!(
            plain(table, 11),
            "n   mot\n───────────\n10  un deux\n    trois"
        );
    }

    #[test]
    fn never_overflows() {
        let text = format!(
            "{} a\n\n|a|b|c|\n|-|-|-|\n|漢|long long|c|\n\n---\n\n    code code",
            "> - ".repeat(50)
        );
        for width in 1..60 {
            assert!(render(&text, width).iter().all(|row| row.width() <= width));
        }
    }
}
