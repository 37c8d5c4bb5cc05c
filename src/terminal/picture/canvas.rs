//! A grid of styled letters that grows as it is written on.

use unicode_width::UnicodeWidthChar;

use crate::terminal::text::{Line, Style};

const BLANK: (Style, char) = (Style::Plain, ' ');
/// The second column of a wide letter.
const COVERED: char = '\0';

#[derive(Default)]
pub struct Canvas {
    rows: Vec<Vec<(Style, char)>>,
}

impl Canvas {
    pub fn put(&mut self, x: usize, y: usize, style: Style, letter: char) {
        if self.rows.len() <= y {
            self.rows.resize_with(y + 1, Vec::new);
        }
        let row = &mut self.rows[y];
        if row.len() <= x {
            row.resize(x + 1, BLANK);
        }
        row[x] = (style, letter);
    }

    pub fn write(&mut self, x: usize, y: usize, style: Style, text: &str) {
        self.paste(x, y, &Line::styled(style, text));
    }

    pub fn paste(&mut self, mut x: usize, y: usize, line: &Line) {
        for (style, letter) in line.letters() {
            for shown in [letter, COVERED].iter().take(letter.width().unwrap_or(1)) {
                self.put(x, y, style, *shown);
                x += 1;
            }
        }
    }

    /// Its spaces do not count as blank, so nothing is drawn through it.
    pub fn paste_solid(&mut self, x: usize, y: usize, line: &Line) {
        let solid = |letter| {
            if letter == BLANK {
                (Style::Dim, ' ')
            } else {
                letter
            }
        };
        self.paste(x, y, &line.letters().map(solid).collect());
    }

    pub fn is_blank(&self, x: usize, y: usize) -> bool {
        let cell = self.rows.get(y).and_then(|row| row.get(x));
        cell.is_none_or(|cell| *cell == BLANK)
    }

    /// At least `height` lines.
    pub fn lines(mut self, height: usize) -> Vec<Line> {
        self.rows.resize_with(self.rows.len().max(height), Vec::new);
        let line = |row: Vec<(Style, char)>| row.into_iter().filter(|at| at.1 != COVERED).collect();
        self.rows.into_iter().map(line).collect()
    }
}
