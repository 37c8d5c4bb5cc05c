//! Values and steps as JSON text, at a bounded cost.

use std::fmt::{self, Write};

use crate::pseudocode::machine::{Access, Array, Change, Step, StepKind, Value};

/// A longer field is replaced by its size and its hash.
const MAX_FIELD_BYTES: usize = 1 << 20;
/// Common JSON readers stop at 128 levels, and an open array takes three.
const MAX_DEPTH: usize = 32;
/// Writing an integer in decimal takes quadratic time: each slice of this many bits, about 500
/// digits, makes it count once more towards the limit.
const CHEAP_BITS: u64 = 1660;

/// A step's line; none once `budget` bytes have been made, whether kept or only hashed.
pub(super) fn step_line(step: &Step, budget: &mut u64) -> Option<String> {
    let mut line = format!("{{\"step\":{},\"line\":{}", step.number, step.location.line);
    *budget = budget.checked_sub(line.len() as u64)?;
    let mut add = |name: &str, write: &dyn Fn(&mut Field) -> fmt::Result| {
        let mut field = Field::new(budget.checked_sub(name.len() as u64 + 4)?);
        write(&mut field).ok()?;
        *budget = field.budget;
        write!(line, ",\"{name}\":{}", field.finish()).ok()
    };
    if let Some(holds) = step.test {
        add("test", &|field| write!(field, "{holds}"))?;
    }
    if !step.writes.is_empty() {
        add("writes", &|field| field.list(&step.writes, Field::access))?;
    }
    if let StepKind::Return {
        value: Some(value), ..
    } = &step.kind
    {
        add("returns", &|field| field.value(value, 0))?;
    }
    if !step.output.is_empty() {
        add("output", &|field| field.text(&step.output))?;
    }
    Some(line_of(&(line + "}")))
}

/// Escapes what JSON allows raw, but a terminal or a line splitter would act on.
pub(super) fn line_of(json: &str) -> String {
    let mut line = String::with_capacity(json.len() + 1);
    for letter in json.chars() {
        match letter {
            '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                line += &format!("\\u{:04x}", u32::from(letter));
            }
            _ => line.push(letter),
        }
    }
    line + "\n"
}

struct Field {
    kept: String,
    bytes: usize,
    /// 64-bit FNV-1a.
    hash: u64,
    budget: u64,
}

impl Write for Field {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.budget = self
            .budget
            .checked_sub(text.len() as u64)
            .ok_or(fmt::Error)?;
        self.bytes += text.len();
        self.hash = text.bytes().fold(self.hash, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        if self.bytes <= MAX_FIELD_BYTES {
            self.kept += text;
        }
        Ok(())
    }
}

impl Field {
    fn new(budget: u64) -> Self {
        Self {
            kept: String::new(),
            bytes: 0,
            hash: 0xcbf2_9ce4_8422_2325,
            budget,
        }
    }

    fn finish(self) -> String {
        match self.bytes {
            ..=MAX_FIELD_BYTES => self.kept,
            bytes => format!("{{\"bytes\":{bytes},\"fnv1a\":\"{:016x}\"}}", self.hash),
        }
    }

    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut Self, T) -> fmt::Result,
    ) -> fmt::Result {
        self.write_str("[")?;
        for (rank, item) in items.into_iter().enumerate() {
            self.write_str(if rank > 0 { "," } else { "" })?;
            write(self, item)?;
        }
        self.write_str("]")
    }

    fn access(&mut self, access: &Access) -> fmt::Result {
        self.write_str("{\"name\":")?;
        self.text(&access.name)?;
        if !access.index.is_empty() {
            self.write_str(",\"index\":")?;
            self.list(&access.index, |field, key| field.value(key, 0))?;
        }
        self.write_str(",\"value\":")?;
        self.value(&access.value, 0)?;
        self.write_str(if access.change == Change::Remove {
            ",\"removed\":true}"
        } else {
            "}"
        })
    }

    fn text(&mut self, text: &str) -> fmt::Result {
        let mut rest = text;
        self.write_str("\"")?;
        // In pieces, since escaping can make a huge text six times larger.
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(rest.floor_char_boundary(1 << 16));
            let quoted = serde_json::to_string(piece).map_err(|_| fmt::Error)?;
            self.write_str(&quoted[1..quoted.len() - 1])?;
            rest = after;
        }
        self.write_str("\"")
    }

    fn value(&mut self, value: &Value, depth: usize) -> fmt::Result {
        match value {
            Value::Boolean(holds) => write!(self, "{holds}"),
            Value::Integer(integer) => write!(self, "{integer}"),
            Value::Blank => self.write_str("0"),
            Value::Big(integer) => {
                let digits = integer.bits() * 3 / 10;
                let work = digits.saturating_mul(integer.bits() / CHEAP_BITS);
                self.budget = self.budget.checked_sub(work).ok_or(fmt::Error)?;
                write!(self, "{{\"integer\":\"{integer}\"}}")
            }
            Value::Real(real) if real.is_finite() => write!(self, "{real:?}"),
            Value::Real(real) => write!(self, "{{\"infinity\":{}}}", real.signum()),
            Value::Letter(_) | Value::Text(_) => self.text(&value.as_text().unwrap_or_default()),
            Value::Field(name) => self.text(&name.written),
            Value::Array(_) if depth >= MAX_DEPTH => self.write_str("{\"too_deep\":true}"),
            Value::Array(array) => self.array(array, depth + 1),
            Value::Unset | Value::Slot(_) | Value::Path(_) => self.write_str("null"),
        }
    }

    fn array(&mut self, array: &Array, depth: usize) -> fmt::Result {
        if array.is_bounded() {
            return self.list(array.entries(), |field, (_, item)| field.value(item, depth));
        }
        self.write_str(if array.is_record() {
            "{\"fields\":"
        } else {
            "{\"cells\":"
        })?;
        self.list(array.entries(), |field, (key, item)| {
            field.list([&key, item], |field, value| field.value(value, depth))
        })?;
        self.write_str("}")
    }
}
