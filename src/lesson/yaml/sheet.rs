//! A lesson's text while it is being mended, character by character.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use super::mask;
use crate::lesson::keys;
use crate::lesson::place::Place;
use crate::source::{Diagnostic, Source};

// Control characters are refused on entry, so they are free to mark edits that change lengths.
const ERASED: char = '\0';
const BAR_AND_LINE_END: char = '\u{1}';
const COLON_AND_SPACE: char = '\u{2}';

const LOOKS_PER_LETTER: usize = 40;
const SPARE_LOOKS: usize = 1 << 20;

pub struct Sheet {
    file: Rc<Source>,
    letters: Vec<char>,
    /// How many more characters may be looked at, since each unclosed quote is a new search.
    looks_left: Cell<usize>,
    last_look: Cell<usize>,
}

pub fn is_space(letter: char) -> bool {
    letter != '\n' && letter.is_whitespace()
}

fn is_forbidden(letter: char) -> bool {
    (letter.is_control() && letter != '\n' && letter != '\t')
        || matches!(
            letter,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
        || mask::reveal(letter) != letter
}

impl Sheet {
    /// Empties blank lines, and turns non-breaking spaces that indent into plain ones.
    pub fn new(file: &Rc<Source>) -> Result<Self, Diagnostic> {
        let mut letters: Vec<char> = file.text().chars().collect();
        letters.push('\n');
        let file = file.clone();
        let mut sheet = Self {
            file,
            looks_left: Cell::new(LOOKS_PER_LETTER * letters.len() + SPARE_LOOKS),
            last_look: Cell::new(0),
            letters,
        };
        if let Some(at) = sheet.letters.iter().position(|it| is_forbidden(*it)) {
            let code = u32::from(sheet.at(at));
            let title = format!("caractère invisible (U+{code:04X}) dans la leçon");
            return Err(sheet
                .error(at..at + 1, title)
                .hint("l'effacer, ou retaper la ligne"));
        }
        for line in sheet.letters.split_mut(|letter| *letter == '\n') {
            let indent = line.iter().take_while(|it| is_space(**it)).count();
            if indent == line.len() {
                line.fill(ERASED);
            }
            for letter in &mut line[..indent] {
                if !matches!(*letter, '\t' | ERASED) {
                    *letter = ' ';
                }
            }
        }
        Ok(sheet)
    }

    pub fn into_text(self) -> String {
        let mut text = String::with_capacity(self.letters.len());
        for letter in self.letters {
            match letter {
                ERASED => {}
                BAR_AND_LINE_END => text.push_str(" |\n"),
                COLON_AND_SPACE => text.push_str(": "),
                letter => text.push(letter),
            }
        }
        text
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// The error to give in place of any other once the looks have run out.
    pub fn tangle(&self) -> Option<Diagnostic> {
        (self.looks_left.get() == 0).then(|| {
            let at = self.last_look.get();
            self.error(
                at..at,
                "trop de guillemets ou de crochets restent ouverts dans ce passage",
            )
            .hint("les refermer, ou écrire un élément par ligne, après un tiret")
        })
    }

    /// A line end past the text; everywhere once the looks have run out, which ends every search.
    pub fn at(&self, index: usize) -> char {
        let Some(left) = self.looks_left.get().checked_sub(1) else {
            return '\n';
        };
        self.looks_left.set(left);
        self.last_look.set(index);
        self.letters.get(index).copied().unwrap_or('\n')
    }

    pub fn set(&mut self, index: usize, letter: char) {
        if let Some(slot) = self.letters.get_mut(index) {
            *slot = letter;
        }
    }

    /// As it was typed.
    pub fn text(&self, range: Range<usize>) -> String {
        range.map(|index| mask::reveal(self.at(index))).collect()
    }

    /// The first index from `start` whose character fails `test`, or the end of the line.
    pub fn skip(&self, mut start: usize, test: impl Fn(char) -> bool) -> usize {
        while self.at(start) != '\n' && test(self.at(start)) {
            start += 1;
        }
        start
    }

    pub fn line_end(&self, index: usize) -> usize {
        self.skip(index, |_| true)
    }

    /// Passes the spaces that separate two parts of a line, making plain spaces of them.
    pub fn pass_spaces(&mut self, start: usize) -> usize {
        let end = self.skip(start, is_space);
        (start..end).for_each(|index| self.set(index, ' '));
        end
    }

    /// The next line that is not blank, from the start of a line: its start and its indentation.
    pub fn filled_line(&self, mut start: usize) -> Option<(usize, usize)> {
        while matches!(self.at(start), '\n' | ERASED) && start < self.len() {
            start += 1;
        }
        (start < self.len()).then(|| (start, self.skip(start, |it| it == ' ') - start))
    }

    pub fn ends_word(&self, index: usize) -> bool {
        self.at(index).is_whitespace()
    }

    /// Whether only spaces or a comment are left on the line.
    pub fn ends_value(&self, index: usize) -> bool {
        let next = self.skip(index, is_space);
        self.at(next) == '\n' || (self.at(next) == '#' && next > index)
    }

    /// A list's dash, or what a word processor makes of it.
    pub fn is_dash(&self, index: usize) -> bool {
        matches!(self.at(index), '-' | '–' | '—' | '•') && self.ends_word(index + 1)
    }

    /// The word at `start` as a key, and the colon that follows it.
    pub fn word_and_colon(&self, start: usize) -> Option<(String, usize)> {
        let in_word = |letter: char| {
            letter.is_alphanumeric() || matches!(letter, '_' | '\'' | '’' | '\u{300}'..='\u{36f}')
        };
        let is_quoted = self.at(start) == '"';
        let start = start + usize::from(is_quoted);
        let end = self.skip(start, in_word);
        if is_quoted && self.at(end) != '"' {
            return None;
        }
        let colon = self.skip(end + usize::from(is_quoted), is_space);
        (end > start && self.at(colon) == ':' && self.at(colon + 1) != '=')
            .then(|| (keys::normal(&self.text(start..end)), colon))
    }

    /// Whether a key of the format stands here. In a sentence, « Question : » has a space.
    pub fn is_known_key(&self, start: usize) -> bool {
        self.word_and_colon(start).is_some_and(|(key, colon)| {
            let is_prose = self.at(start).is_uppercase() && is_space(self.at(colon - 1));
            keys::is_known(&key) && !is_prose && !keys::EVERYDAY.contains(&&*key)
        })
    }

    /// Makes YAML read a range as text, less its final spaces.
    pub fn hide(&mut self, mut range: Range<usize>) {
        while range.end > range.start && is_space(self.at(range.end - 1)) {
            range.end -= 1;
            self.set(range.end, ' ');
        }
        range.for_each(|index| self.set(index, mask::hide(self.at(index))));
    }

    /// Makes a block of what follows a key whose line holds at most a comment from `index` on.
    pub fn open_block(&mut self, index: usize) {
        let end = self.erase_line_from(index);
        self.set(end, BAR_AND_LINE_END);
    }

    /// Gives the end of the line.
    pub fn erase_line_from(&mut self, index: usize) -> usize {
        let end = self.line_end(index);
        (index..end).for_each(|index| self.set(index, ERASED));
        end
    }

    pub fn space_after_colon(&mut self, colon: usize) {
        if !self.ends_word(colon + 1) {
            self.set(colon, COLON_AND_SPACE);
        }
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        let before = &self.letters[..range.start.min(self.len())];
        let ends_line = |letter: &&char| matches!(**letter, '\n' | BAR_AND_LINE_END);
        Place {
            file: self.file.clone(),
            line: before.iter().filter(ends_line).count() + 1,
            column: before.iter().rev().take_while(|it| !ends_line(it)).count(),
            width: range.len(),
        }
    }

    pub fn error(&self, range: Range<usize>, title: impl Into<String>) -> Diagnostic {
        self.place(range).error(title)
    }

    /// An error about the rest of a line.
    pub fn line_error(&self, start: usize, title: &str) -> Diagnostic {
        self.error(start..self.line_end(start), title)
    }
}
