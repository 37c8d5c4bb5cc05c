//! Pieces of Python, and the quoting that keeps a user's text a text.

use std::fmt::{self, Write};

use crate::source::printable;

/// How tightly an expression binds, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Py {
    pub text: String,
    pub level: Level,
}

impl Py {
    pub fn new(level: Level, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            level,
        }
    }

    pub fn atom(text: impl Into<String>) -> Self {
        Self::new(Level::Atom, text)
    }

    pub fn integer(value: i128) -> Self {
        Self::new(
            if value < 0 { Level::Sign } else { Level::Atom },
            value.to_string(),
        )
    }

    pub fn string(text: &str) -> Self {
        Self::atom(format!("\"{}\"", escaped(text)))
    }

    pub fn list(items: &[Py]) -> Self {
        Self::atom(format!("[{}]", commas(items)))
    }

    pub fn call(function: &str, arguments: &[Py]) -> Self {
        Self::atom(format!("{function}({})", commas(arguments)))
    }

    pub fn method(&self, name: &str, arguments: &[Py]) -> Self {
        Self::call(&self.attribute(name).text, arguments)
    }

    pub fn attribute(&self, name: &str) -> Self {
        let is_number = self
            .text
            .starts_with(|letter: char| letter.is_ascii_digit());
        Self::atom(if is_number {
            format!("({self}).{name}")
        } else {
            format!("{}.{name}", self.within(Level::Atom))
        })
    }

    pub fn subscript(&self, index: impl fmt::Display) -> Self {
        Self::atom(format!("{}[{index}]", self.within(Level::Atom)))
    }

    /// As the operand of something that binds this tightly.
    pub fn within(&self, level: Level) -> String {
        if self.level < level {
            format!("({self})")
        } else {
            self.text.clone()
        }
    }

    pub fn infix(&self, level: Level, sign: &str, right: &Py) -> Self {
        let (left_level, right_level) = match level {
            Level::Or | Level::And => (level, level),
            Level::Comparison => (Level::Sum, Level::Sum),
            Level::Sum => (level, Level::Product),
            Level::Product => (level, Level::Sign),
            _ => (Level::Atom, Level::Sign),
        };
        Self::new(
            level,
            format!(
                "{} {sign} {}",
                self.within(left_level),
                right.within(right_level)
            ),
        )
    }

    pub fn not(&self) -> Self {
        Self::new(Level::Not, format!("not {}", self.within(Level::Sum)))
    }

    /// An integer plus a constant, folded into the one that it ends with: `i + 1 - 1` is `i`.
    pub fn plus(&self, amount: i128) -> Self {
        let number = |text: &str| text.parse::<i64>().ok().map(i128::from);
        if let Some(value) = number(&self.text) {
            return Self::integer(value + amount);
        }
        let ending = self
            .text
            .rsplit_once(' ')
            .filter(|_| self.level == Level::Sum)
            .and_then(|(head, last)| {
                let added = head.strip_suffix(" +").zip(number(last));
                added.or(head
                    .strip_suffix(" -")
                    .zip(number(last).map(|value| -value)))
            });
        let (head, total) = match ending {
            _ if amount == 0 => return self.clone(),
            Some((head, constant)) => (head.to_owned(), constant + amount),
            None => (self.within(Level::Sum), amount),
        };
        Self::new(
            Level::Sum,
            match total {
                0 => head,
                1.. => format!("{head} + {total}"),
                _ => format!("{head} - {}", -total),
            },
        )
    }
}

impl fmt::Display for Py {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

pub fn commas(items: &[Py]) -> String {
    items
        .iter()
        .map(|item| item.text.as_str())
        .collect::<Vec<_>>()
        .join(", ")
}

/// What goes between double quotes.
pub fn escaped(text: &str) -> String {
    let mut out = String::new();
    for letter in text.chars() {
        let is_hidden = letter != ' '
            && (letter.is_whitespace()
                || printable(letter.encode_utf8(&mut [0; 4])).starts_with('\u{fffd}'));
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            '\n' => out.push_str("\\n"),
            '\t' => out.push_str("\\t"),
            // Writing to a `String` cannot fail.
            _ if is_hidden => drop(write!(out, "\\u{:04x}", u32::from(letter))),
            _ => out.push(letter),
        }
    }
    out
}

/// One line of comment. Python would take `coding:` for the name of the file's encoding.
pub fn comment(text: &str) -> String {
    let text = printable(text.trim()).replace(['\n', '\t', '\u{2028}', '\u{2029}'], " ");
    let text = text
        .replace("coding:", "coding :")
        .replace("coding=", "coding =");
    format!("# {text}").trim_end().to_owned()
}

/// How deep the brackets of a line go, outside its strings.
pub fn bracket_depth(line: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '"' => in_string = !in_string,
            '(' | '[' if !in_string => depth += 1,
            ')' | ']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
