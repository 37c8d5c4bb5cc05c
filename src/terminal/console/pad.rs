//! The code being written, and what each key does to it. The line editor has no margin and cannot
//! scroll, so it only decodes the keys.

use std::ops::Range;

use rustyline::{KeyCode, KeyEvent, Modifiers};

use super::completion::word_start;
use crate::source::fold;
use crate::terminal::text::Line;

const PAGE: usize = 10;
const MOST_UNDONE: usize = 200;

#[derive(Default)]
pub struct Pad {
    pub text: String,
    cursor: usize,
    /// One level of indentation.
    level: String,
    words: Vec<String>,
    /// Earlier texts, each with its cursor.
    past: Vec<(String, usize)>,
    last_key: Option<KeyEvent>,
    /// All of the text comes from one paste, so Entrée tests it wherever that ends.
    pub is_pasted_whole: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Editing,
    Test,
    Abandon,
}

impl Pad {
    /// Code that is already indented keeps its own width.
    pub fn new(draft: &str, indentation: usize, words: Vec<String>) -> Self {
        let widths = draft.lines().filter(|it| !it.trim().is_empty());
        let widths = widths.map(|row| row.len() - row.trim_start_matches(' ').len());
        let level = " ".repeat(widths.filter(|it| *it > 1).min().unwrap_or(indentation));
        let clean = |row: &str| Line::plain(row.replace('\t', &level)).to_string();
        let text = draft.split('\n').map(clean).collect::<Vec<_>>().join("\n");
        Self {
            cursor: text.len(),
            text,
            level,
            words,
            ..Self::default()
        }
    }

    /// The cursor's line, from 0, and what stands before it there.
    pub fn place(&self) -> (usize, &str) {
        let line = self.text[..self.cursor].matches('\n').count();
        (line, self.row())
    }

    /// A key that is pasted brings its own indentation, and never hands the code in.
    pub fn strike(&mut self, key: KeyEvent, is_pasted: bool) -> Outcome {
        use KeyCode::*;
        const CTRL: Modifiers = Modifiers::CTRL;
        let (cursor, line) = (self.cursor, self.line_at(self.cursor));
        let previous = self.text.floor_char_boundary(cursor.saturating_sub(1));
        let next = self.text.ceil_char_boundary(cursor + 1);
        let (level, is_in_margin) = (self.level.clone(), self.row().trim().is_empty());
        let last_key = self.last_key.replace(key);
        let is_whole = self.is_pasted_whole;
        self.is_pasted_whole &= is_pasted;
        match key {
            KeyEvent(Char('J'), CTRL)
                if is_pasted && last_key == Some(KeyEvent(Enter, Modifiers::NONE)) => {}
            KeyEvent(Enter, _) | KeyEvent(Char('J' | 'M'), CTRL) => match is_pasted {
                true => self.insert("\n"),
                false if is_whole || self.text[line.start..].trim().is_empty() => {
                    return Outcome::Test;
                }
                false => self.replace(cursor..cursor, &self.line_opening()),
            },
            // Ctrl-D leaves, as it does everywhere, but does not lose the code.
            KeyEvent(Char('S' | 'D'), CTRL) => return Outcome::Test,
            KeyEvent(Char('C'), CTRL) => return Outcome::Abandon,
            KeyEvent(Char(letter), Modifiers::NONE) => {
                if !matches!(
                    last_key,
                    Some(KeyEvent(Char(_) | Enter | Tab, Modifiers::NONE))
                ) {
                    self.remember();
                }
                self.insert(&Line::plain(letter.to_string()).to_string());
            }
            KeyEvent(Tab, _) if is_pasted || is_in_margin => self.insert(&level),
            KeyEvent(Tab, _) => self.complete(),
            KeyEvent(BackTab, _) if self.text[line.clone()].starts_with(&level) => {
                self.replace(line.start..line.start + level.len(), "");
                self.cursor = cursor.saturating_sub(level.len()).max(line.start);
            }
            KeyEvent(Backspace, _) | KeyEvent(Char('H'), CTRL) => match self.row() {
                row if is_in_margin
                    && row.ends_with(&level)
                    && row.len().is_multiple_of(level.len()) =>
                {
                    self.replace(cursor - level.len()..cursor, "");
                }
                _ => self.replace(previous..cursor, ""),
            },
            KeyEvent(Delete, _) => self.replace(cursor..next, ""),
            KeyEvent(Char('U'), CTRL) => self.replace(line.start..cursor, ""),
            KeyEvent(Char('K'), CTRL) => self.replace(cursor..line.end.max(next), ""),
            KeyEvent(Char('W'), CTRL) => self.replace(self.previous_word()..cursor, ""),
            KeyEvent(Char('X'), CTRL) => self.replace(0..self.text.len(), ""),
            KeyEvent(Char('Z'), CTRL) => {
                if let Some(earlier) = self.past.pop() {
                    (self.text, self.cursor) = earlier;
                }
            }
            KeyEvent(Left, CTRL) => self.cursor = self.previous_word(),
            KeyEvent(Right, CTRL) => {
                let rest = self.text[cursor..].trim_start_matches(|it: char| !it.is_alphanumeric());
                self.cursor =
                    self.text.len() - rest.trim_start_matches(char::is_alphanumeric).len();
            }
            KeyEvent(Left, _) => self.cursor = previous,
            KeyEvent(Right, _) => self.cursor = next,
            KeyEvent(Home, _) | KeyEvent(Char('A'), CTRL) => self.cursor = line.start,
            KeyEvent(End, _) | KeyEvent(Char('E'), CTRL) => self.cursor = line.end,
            KeyEvent(Up, _) => self.climb(1),
            KeyEvent(PageUp, _) => self.climb(PAGE),
            KeyEvent(Down, _) => self.descend(1),
            KeyEvent(PageDown, _) => self.descend(PAGE),
            _ => {}
        }
        Outcome::Editing
    }

    /// As the line above, and one level further after a colon.
    fn line_opening(&self) -> String {
        let row = self.row();
        let margin = &row[..row.len() - row.trim_start().len()];
        let deeper = if row.trim_end().ends_with(':') {
            &self.level
        } else {
            ""
        };
        format!("\n{margin}{deeper}")
    }

    /// As far as all the words that fit agree.
    fn complete(&mut self) {
        let start = word_start(&self.text[..self.cursor]);
        let begun = fold(&self.text[start..self.cursor]);
        let fitting = self.words.iter().filter(|it| fold(it).starts_with(&begun));
        let common = fitting.cloned().reduce(|one, other| {
            let pairs = one.chars().zip(other.chars());
            pairs.take_while(|(a, b)| a == b).map(|it| it.0).collect()
        });
        if let Some(word) = common.filter(|it| !begun.is_empty() && fold(it).starts_with(&begun)) {
            self.replace(start..self.cursor, &word);
        }
    }

    fn remember(&mut self) {
        self.past
            .drain(..self.past.len().saturating_sub(MOST_UNDONE));
        self.past.push((self.text.clone(), self.cursor));
    }

    fn insert(&mut self, text: &str) {
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    fn replace(&mut self, range: Range<usize>, with: &str) {
        self.remember();
        self.cursor = range.start + with.len();
        self.text.replace_range(range, with);
    }

    fn previous_word(&self) -> usize {
        word_start(self.text[..self.cursor].trim_end_matches(|it: char| !it.is_alphanumeric()))
    }

    fn climb(&mut self, lines: usize) {
        let up = |line: Range<usize>, _| self.line_at(line.start.saturating_sub(1));
        self.move_to((0..lines).fold(self.line_at(self.cursor), up));
    }

    fn descend(&mut self, lines: usize) {
        let down = |line: Range<usize>, _| self.line_at((line.end + 1).min(self.text.len()));
        self.move_to((0..lines).fold(self.line_at(self.cursor), down));
    }

    /// In the same column, if the line has it.
    fn move_to(&mut self, line: Range<usize>) {
        let letter = self.text[line.clone()]
            .char_indices()
            .nth(self.row().chars().count());
        self.cursor = letter.map_or(line.end, |(at, _)| line.start + at);
    }

    fn row(&self) -> &str {
        &self.text[self.line_at(self.cursor).start..self.cursor]
    }

    /// Without its line end. `at` may be that line end.
    fn line_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        start
            ..self.text[at..]
                .find('\n')
                .map_or(self.text.len(), |length| at + length)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Control characters stand for their keys.
    fn strike(pad: &mut Pad, keys: &str, is_pasted: bool) -> Option<Outcome> {
        let key = |letter| KeyEvent::new(letter, Modifiers::NONE);
        keys.chars().map(|it| pad.strike(key(it), is_pasted)).last()
    }

    #[test]
    fn typed_lines_are_indented_and_a_blank_last_one_hands_the_code_in() {
        let mut pad = Pad::new("", 4, Vec::new());
        strike(&mut pad, "def f(x):\rif x:\rx = 1\r\x08return x\r", false);
        assert_eq!(
            pad.text,
            "def f(x):\n    if x:\n        x = 1\n    return x\n    "
        );
        assert_eq!(strike(&mut pad, "\r", false), Some(Outcome::Test));
    }

    #[test]
    fn pasted_lines_stay_as_they_are() {
        let mut pad = Pad::new("if x:\n", 4, Vec::new());
        let outcome = strike(&mut pad, "\ty\r\n\r\n  z\r\r", true);
        assert_eq!(
            (&*pad.text, outcome),
            ("if x:\n    y\n\n  z\n\n", Some(Outcome::Editing))
        );
    }

    #[test]
    fn a_word_is_completed_and_a_change_undone() {
        let mut pad = Pad::new(
            "",
            2,
            vec!["élément".into(), "élève".into(), "renvoyer".into()],
        );
        strike(&mut pad, "renv\t ele\t elev\t", false);
        assert_eq!(pad.text, "renvoyer ele élève");
        strike(&mut pad, "\x18\x1a", false);
        assert_eq!(pad.text, "renvoyer ele élève");
    }

    proptest! {
        #[test]
        fn all_that_is_done_can_be_undone(text in "[aé←: \n]{0,40}", keys in prop::collection::vec(0..16_usize, 0..30)) {
            use KeyCode::*;
            let plain = [Up, Down, PageUp, PageDown, Left, Right, Home, End, Backspace, Delete, BackTab];
            let control = [Left, Right, Char('K'), Char('U'), Char('W')];
            let all = [plain.map(|it| KeyEvent(it, Modifiers::NONE)).as_slice(), &control.map(|it| KeyEvent(it, Modifiers::CTRL))].concat();
            let mut pad = Pad::new(&text, 2, Vec::new());
            for index in keys {
                pad.strike(all[index], false);
            }
            strike(&mut pad, &"\x1a".repeat(30), false);
            prop_assert_eq!(pad.text, text);
        }
    }
}
