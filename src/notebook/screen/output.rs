//! What a program has printed. Only its end is ever looked at, however long it is.

use serde::Serialize;

use crate::notebook::text::{Phrase, Style};

/// The most that is shown at once.
const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Output {
    pub text: String,
    /// The bytes left out before it.
    pub before: usize,
}

impl Output {
    pub fn of(printed: &str) -> Self {
        // One byte more tells whether what is shown is all there is.
        let before = printed.floor_char_boundary(printed.len().saturating_sub(MOST_BYTES + 1));
        let text = printed[before..].to_owned();
        Self { text, before }
    }

    /// With each typed line where it was read, given the bytes printed before it.
    pub fn with_echoes(mut self, echoes: &[(usize, String)]) -> Self {
        for (at, line) in echoes.iter().rev() {
            if let Some(at) = at
                .checked_sub(self.before)
                .filter(|at| self.text.is_char_boundary(*at))
            {
                let starts_line = at == 0 || self.text[..at].ends_with('\n');
                let prompt = if starts_line { "> " } else { "" };
                self.text.insert_str(at, &format!("{prompt}{line}\n"));
            }
        }
        self
    }

    /// In bytes, with those left out.
    pub fn len(&self) -> usize {
        self.before + self.text.len()
    }

    /// The lines of the last `bytes`, whole if they hold a line end; and whether there are others.
    pub fn last(&self, bytes: usize) -> (Vec<Phrase>, bool) {
        end_of(&self.text, bytes.min(MOST_BYTES))
    }

    /// Line for line, what was printed after the first `bytes`.
    pub fn after(&self, bytes: usize) -> Vec<Phrase> {
        let text = self.text.get(bytes.saturating_sub(self.before)..);
        let (lines, is_cut) = end_of(text.unwrap_or_default(), MOST_BYTES);
        let notice = "… (seule la fin de la sortie est montrée)";
        let notice = is_cut.then(|| Phrase::styled(Style::Dim, notice));
        notice.into_iter().chain(lines).collect()
    }
}

fn end_of(text: &str, bytes: usize) -> (Vec<Phrase>, bool) {
    let end = &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..];
    let is_cut = end.len() < text.len();
    let end = match end.split_once('\n') {
        Some((_, whole_lines)) if is_cut && !whole_lines.is_empty() => whole_lines,
        _ => end,
    };
    let line = |line: &str| Phrase::plain(line.replace('\t', "    "));
    (end.lines().map(line).collect(), is_cut)
}
