//! Values as text.

use std::fmt::Write;

use super::Value;
use super::budget::{Budget, MEMORY_LIMIT, out_of_memory};
use super::failure::Trap;
use super::texts::spell;

/// Past this many scattered cells, a preview gives their number rather than sort them.
const MOST_SORTED_FOR_A_PREVIEW: usize = 5_000;

impl Value {
    /// As in a list of variables: a text is quoted, and what passes `width` characters is cut.
    pub fn shown(&self, width: usize) -> String {
        let mut text = String::new();
        let limit = width
            .saturating_add(1)
            .saturating_mul(4)
            .min(MEMORY_LIMIT / 8);
        let mut printer = Printer {
            out: &mut text,
            limit,
            is_preview: width <= 2_000,
            work: 0,
        };
        let whole = printer.value(self, true);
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

/// `T[2, 3]` or `p.x`.
pub fn cell_name(variable: &str, keys: &[Value]) -> String {
    let mut name = variable.to_owned();
    let mut in_brackets = false;
    for key in keys {
        if let Value::Field(field) = key {
            name = format!("{name}.{}", field.written);
        } else if in_brackets {
            name.pop();
            name = format!("{name}, {}]", key.shown(24));
        } else {
            name = format!("{name}[{}]", key.shown(24));
        }
        in_brackets = !matches!(key, Value::Field(_));
    }
    name
}

/// A count with its thousands apart: 10 000.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{} {:03}", grouped(count / 1000), count % 1000),
    }
}

/// Appends a value as `écrire` prints it.
pub(super) fn print(value: &Value, out: &mut String, budget: &mut Budget) -> Result<(), Trap> {
    let before = out.len();
    let mut printer = Printer {
        out,
        limit: MEMORY_LIMIT,
        is_preview: false,
        work: 0,
    };
    if !printer.value(value, false) {
        return Err(if printer.out.len() < MEMORY_LIMIT / 2 {
            Trap::Exhausted
        } else {
            out_of_memory()
        });
    }
    budget.charge(printer.work)?;
    budget.allocate(out.len() - before)
}

/// Whether `écrire` puts a space between two values.
pub(super) fn needs_space(left: &Value, right: &Value) -> bool {
    let touches = |value: &Value, end: fn(&[char]) -> Option<&char>| match value {
        Value::Array(_) => false,
        _ if value.is_text() => value
            .letters()
            .and_then(end)
            .is_some_and(|edge| edge.is_alphanumeric()),
        _ => true,
    };
    (!left.is_text() && !right.is_text())
        || (touches(left, <[char]>::last) && touches(right, <[char]>::first))
}

pub(super) fn twelve_digits(value: f64) -> f64 {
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
    /// False when it stopped at the limit. Arrays are walked on a stack of their own.
    fn value(&mut self, value: &Value, quoted: bool) -> bool {
        /// An array can hold the same array many times over, and so be far longer than its memory.
        const MOST_WORK: usize = 1 << 30;
        let mut stack = Vec::new();
        let mut next = Some(value);
        loop {
            match next {
                Some(Value::Array(array))
                    if self.is_preview && array.sorting_cost() > MOST_SORTED_FOR_A_PREVIEW =>
                {
                    self.out
                        .push_str(&format!("[… {} cases]", grouped(array.len() as u64)));
                }
                Some(Value::Array(array)) => {
                    self.work += 32 + 32 * array.sorting_cost();
                    let shows_keys = array.is_record() || array.is_dictionary();
                    self.out.push(if shows_keys { '{' } else { '[' });
                    stack.push((array.entries(), shows_keys, true));
                }
                Some(scalar) => self.scalar(scalar, quoted || !stack.is_empty()),
                None => {}
            }
            if self.out.len() > self.limit || self.work > MOST_WORK {
                return false;
            }
            let Some((entries, shows_keys, is_first)) = stack.last_mut() else {
                return true;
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
        if !quoted {
            return spell(&letters[..letters.len().min(room)], self.out);
        }
        self.out.push('"');
        for letter in letters.iter().take(room) {
            match letter {
                '"' => self.out.push_str("\\\""),
                '\n' => self.out.push_str("\\n"),
                _ => self.out.push(*letter),
            }
        }
        self.out.push('"');
    }
}
