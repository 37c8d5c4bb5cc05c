//! Values as text.

use std::fmt::Write;

use super::Value;
use crate::source::grouped;

/// Past this many scattered cells, a preview gives their number rather than sort them.
const MOST_SORTED_FOR_A_PREVIEW: usize = 5_000;

/// In bytes.
const LONGEST_SHOWN: usize = 64 << 20;

impl Value {
    /// As in a list of variables: a text is quoted, and what passes `width` characters is cut.
    pub fn shown(&self, width: usize) -> String {
        let mut text = String::new();
        let limit = width.saturating_add(1).saturating_mul(4).min(LONGEST_SHOWN);
        let mut printer = Printer {
            out: &mut text,
            limit,
            is_preview: width <= 2_000,
            work: 0,
        };
        let whole = printer.value(self, true).is_ok();
        if !whole || text.chars().nth(width).is_some() {
            text = text
                .chars()
                .take(width.saturating_sub(1))
                .chain(['…'])
                .collect();
        }
        text
    }

    /// As `écrire` prints it, but cut past 64 MiB.
    pub fn printed(&self) -> String {
        self.as_text().unwrap_or_else(|| self.shown(usize::MAX))
    }
}

pub enum Stop {
    TooLong,
    TooSlow,
}

/// Appends a value as `écrire` prints it, and gives the work.
pub fn print_within(value: &Value, out: &mut String, limit: usize) -> Result<usize, Stop> {
    let mut printer = Printer {
        out,
        limit,
        is_preview: false,
        work: 0,
    };
    printer.value(value, false).map(|()| printer.work)
}

/// A long text gets little more than its room: doubling would pass the memory limit.
fn make_room(out: &mut String, bytes: usize) {
    if out.capacity() - out.len() < bytes {
        out.reserve_exact(bytes + out.len() / 8);
    }
}

fn spell(letters: &[char], out: &mut String) {
    // With room for the quotes or the line's end that may follow.
    make_room(
        out,
        letters
            .iter()
            .map(|letter| letter.len_utf8())
            .sum::<usize>()
            + 16,
    );
    out.extend(letters);
}

pub fn spelled(letters: &[char]) -> String {
    let mut text = String::new();
    spell(letters, &mut text);
    text
}

fn twelve_digits(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

fn real(value: f64) -> String {
    if value.is_infinite() {
        return if value > 0.0 { "infini" } else { "-infini" }.into();
    }

    match value.abs() {
        0.0 => "0".into(),
        _ if value.fract() == 0.0 => value.to_string(),
        ..1e-15 => format!("{:e}", twelve_digits(value)),
        _ => twelve_digits(value).to_string(),
    }
}

struct Printer<'a> {
    out: &'a mut String,
    /// In bytes.
    limit: usize,
    is_preview: bool,
    work: usize,
}

impl Printer<'_> {
    /// Arrays are walked on a stack of their own.
    fn value(&mut self, value: &Value, quoted: bool) -> Result<(), Stop> {
        /// An array can hold the same array many times over, and so be far longer than its memory.
        const MOST_WORK: usize = 1 << 30;
        /// What an array takes on that stack.
        const LEVEL_BYTES: usize = 160;
        let mut stack = Vec::new();
        let mut next = Some(value);
        loop {
            make_room(self.out, 64);
            match next {
                Some(Value::Array(array))
                    if self.is_preview && array.sorting_cost() > MOST_SORTED_FOR_A_PREVIEW =>
                {
                    self.out
                        .push_str(&format!("[… {} cases]", grouped(array.len() as u64)));
                }
                Some(Value::Array(array)) => {
                    self.work += 32 + 32 * array.sorting_cost();
                    let shows_keys = array.shows_keys();
                    self.out.push(if shows_keys { '{' } else { '[' });
                    stack.push((array.entries(), shows_keys, true));
                }
                Some(scalar) => self.scalar(scalar, quoted || !stack.is_empty()),
                None => {}
            }
            let walking = if self.is_preview {
                0
            } else {
                stack.len() * LEVEL_BYTES
            };
            if self.out.len() + walking > self.limit {
                return Err(Stop::TooLong);
            } else if self.work > MOST_WORK {
                return Err(Stop::TooSlow);
            }
            let Some((entries, shows_keys, is_first)) = stack.last_mut() else {
                return Ok(());
            };
            let Some((key, cell)) = entries.next() else {
                self.out.push(if *shows_keys { '}' } else { ']' });
                stack.pop();
                next = None;
                continue;
            };
            if !std::mem::take(is_first) {
                self.out.push_str(", ");
            }
            if *shows_keys {
                self.scalar(&key, true);
                self.out.push_str(": ");
            }
            next = Some(cell);
        }
    }

    fn scalar(&mut self, value: &Value, quoted: bool) {
        self.work += 8;
        // Writing to a `String` cannot fail.
        let _ = match value {
            Value::Blank => self.out.write_char('0'),
            Value::Boolean(truth) => self.out.write_str(if *truth { "vrai" } else { "faux" }),
            Value::Integer(number) => write!(self.out, "{number}"),
            Value::Real(number) => {
                self.work += 128;
                self.out.write_str(&real(*number))
            }
            Value::Big(number) => {
                self.work += (number.bits() as usize / 64).pow(2);
                write!(self.out, "{number}")
            }
            Value::Field(name) => self.out.write_str(&name.written),
            Value::Letter(_) | Value::Text(_) => {
                self.text(value.letters().unwrap_or_default(), quoted);
                Ok(())
            }
            _ => self.out.write_char('?'),
        };
    }

    fn text(&mut self, letters: &[char], quoted: bool) {
        let room = self.limit.saturating_sub(self.out.len()) + 1;
        self.work += letters.len().min(room);
        let mut bytes = 0;
        let fits = |letter: &&char| {
            let fits = bytes < room;
            bytes += letter.len_utf8();
            fits
        };
        let letters = &letters[..letters.iter().take_while(fits).count()];
        if !quoted {
            return spell(letters, self.out);
        }
        make_room(self.out, bytes + 16);
        self.out.push('"');
        for letter in letters {
            match letter {
                '"' => self.out.push_str("\\\""),
                '\n' => self.out.push_str("\\n"),
                _ => self.out.push(*letter),
            }
        }
        self.out.push('"');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_converted_without_spare_room() {
        let letters = vec!['€'; 1_500_000];
        let text = spelled(&letters);
        assert_eq!(text.len(), 4_500_000);
        assert!(text.capacity() < 4_501_000);
        let Value::Text(back) = Value::text(&text) else {
            panic!("not a text");
        };
        assert!(*back == letters && back.capacity() == letters.len());
    }
}
