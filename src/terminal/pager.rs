//! Texts longer than the screen, a page at a time.

use super::Size;
use super::chrome::{footer, rule};
use super::console::{Console, Expect, Frame, Input};
use super::text::{Line, Style};
use crate::notebook::command::{Command, Scope, Verb};

/// Cuts at a blank row when one is near, so that a paragraph stays whole.
pub fn pages(rows: &[Line], height: usize) -> Vec<&[Line]> {
    let height = height.max(1);
    let (mut pages, mut rest) = (Vec::new(), rows);
    while rest.len() > height {
        let blank = (height - height / 3..=height)
            .rev()
            .find(|row| rest[*row].is_blank());
        let (page, after) = rest.split_at(blank.unwrap_or(height));
        pages.push(page);
        rest = &after[after.iter().take_while(|row| row.is_blank()).count()..];
    }
    if pages.is_empty() || !rest.is_empty() {
        pages.push(rest);
    }
    pages
}

pub fn page_label(page: usize, count: usize) -> Line {
    let label = format!("page {}/{count}", page + 1);
    Line::styled(Style::Strong, if count > 1 { &label } else { "" })
}

pub fn heading(title: &str, label: &Line, width: usize) -> Line {
    rule(&Line::styled(Style::Title, title), label, width)
}

/// Shows `content` for the width at hand, over the current screen, with more `keys` in the footer.
/// A command closes it, and is given back for that screen.
pub fn browse(
    console: &mut Console,
    title: &str,
    scope: Scope,
    keys: &[(&str, &str)],
    content: &dyn Fn(usize) -> Vec<Line>,
) -> Option<Input> {
    let (mut page, mut drawn_for, mut rows) = (0, 0, Vec::new());
    loop {
        let Size { width, height } = console.room();
        if std::mem::replace(&mut drawn_for, width) != width {
            rows = content(width);
        }
        let pages = pages(&rows, height - 1);
        page = page.min(pages.len() - 1);
        let is_last = page + 1 == pages.len();
        let mut body = vec![heading(title, &page_label(page, pages.len()), width)];
        body.extend_from_slice(pages[page]);
        let own: &[_] = if is_last {
            &[("Entrée", "revenir")]
        } else {
            &[
                ("Entrée", "page suivante"),
                ("←", "page précédente"),
                ("q", "revenir"),
            ]
        };
        console.show(&Frame {
            body,
            footer: footer(&[keys, own].concat(), width),
        });
        match console.read(Expect::Command(scope, Vec::new())) {
            Input::Redraw => {}
            Input::Back if page > 0 => page -= 1,
            Input::Back | Input::Cancel => return None,
            Input::Line(line)
                if line.trim() == "q"
                    || Command::exact(&line) == Some(Command::bare(Verb::Quit)) =>
            {
                return None;
            }
            input if !input.is_onward() => return Some(input),
            _ if is_last => return None,
            _ => page += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_keep_every_row_and_break_between_paragraphs() {
        let rows: Vec<_> = "abcd efghijkl"
            .chars()
            .map(|letter| Line::plain(letter.to_string()))
            .collect();
        let text = |page: &&[Line]| page.iter().map(Line::to_string).collect::<String>();
        assert_eq!(
            pages(&rows, 6).iter().map(text).collect::<Vec<_>>(),
            ["abcd", "efghij", "kl"]
        );
        assert_eq!(pages(&[], 6).len(), 1);
    }
}
