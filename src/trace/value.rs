//! Values and steps as JSON text, at a bounded cost.

use crate::engine::{Access, Cells, Change, Kind, Root, Shape, Step, StepKind, Value};
use crate::source::Fnv;
use std::collections::HashMap;
use std::fmt::{self, Write};

/// A longer field is replaced by its size and its hash.
const MAX_FIELD_BYTES: usize = 1 << 20;
/// Common JSON readers stop at 128 levels, and an open array takes three.
const MAX_DEPTH: usize = 32;
/// Writing an integer in decimal takes quadratic time: each slice of this many bits, about 500
/// digits, makes it count once more towards the limit.
const CHEAP_BITS: u64 = 1660;

/// The objects that a trace has named. They are numbered as they come, so that a trace does not
/// depend on what the language allocates for itself.
#[derive(Default)]
pub(super) struct Objects(HashMap<u64, Object>);

struct Object {
    number: usize,
    is_written: bool,
}

impl Objects {
    fn named(&mut self, identity: u64) -> &mut Object {
        let (number, is_written) = (self.0.len() + 1, false);
        self.0
            .entry(identity)
            .or_insert(Object { number, is_written })
    }
}

/// A step's line; none once `budget` bytes have been made, whether kept or only hashed.
pub(super) fn step_line(step: &Step, budget: &mut u64, objects: &mut Objects) -> Option<String> {
    let mut line = format!("{{\"step\":{},\"line\":{}", step.number, step.location.line);
    *budget = budget.checked_sub(line.len() as u64)?;
    let mut add = |name: &str, write: &dyn Fn(&mut Field) -> fmt::Result| {
        let mut field = Field::new(budget.checked_sub(name.len() as u64 + 4)?, objects);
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

struct Field<'a> {
    objects: &'a mut Objects,
    kept: String,
    bytes: usize,
    hash: Fnv,
    budget: u64,
}

impl Write for Field<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.budget = self
            .budget
            .checked_sub(text.len() as u64)
            .ok_or(fmt::Error)?;
        self.bytes += text.len();
        self.hash = self.hash.then(text);
        if self.bytes <= MAX_FIELD_BYTES {
            self.kept += text;
        }
        Ok(())
    }
}

impl<'a> Field<'a> {
    fn new(budget: u64, objects: &'a mut Objects) -> Self {
        Self {
            objects,
            kept: String::new(),
            bytes: 0,
            hash: Fnv::EMPTY,
            budget,
        }
    }

    fn finish(self) -> String {
        match self.bytes {
            ..=MAX_FIELD_BYTES => self.kept,
            bytes => format!("{{\"bytes\":{bytes},\"fnv1a\":\"{:016x}\"}}", self.hash.0),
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
        if let Root::Object(identity) = access.place.root {
            let object = self.objects.named(identity);
            // One that changes as a whole, as by a sort, is written again.
            object.is_written &= !access.place.path.is_empty();
            let number = object.number;
            write!(self, ",\"object\":{number}")?;
        }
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
        match value.kind() {
            Kind::Boolean(holds) => write!(self, "{holds}"),
            Kind::Integer(integer) => write!(self, "{integer}"),
            Kind::Blank => self.write_str("0"),
            Kind::Big(integer) => {
                let digits = integer.bits() * 3 / 10;
                let work = digits.saturating_mul(integer.bits() / CHEAP_BITS);
                self.budget = self.budget.checked_sub(work).ok_or(fmt::Error)?;
                write!(self, "{{\"integer\":\"{integer}\"}}")
            }
            Kind::Real(real) if real.is_finite() => write!(self, "{real:?}"),
            Kind::Real(real) if real.is_nan() => self.write_str("{\"nan\":true}"),
            Kind::Real(real) => write!(self, "{{\"infinity\":{}}}", real.signum()),
            Kind::Text(letters) => self.text(&String::from_iter(letters)),
            Kind::Field(name) => self.text(name),
            Kind::Cells(_) if depth >= MAX_DEPTH => self.write_str("{\"too_deep\":true}"),
            Kind::Cells(cells) => match cells.identity() {
                Some(identity) => self.object(identity, cells, depth + 1),
                None => self.array(cells, depth + 1),
            },
            Kind::Opaque => {
                let shown = value.shown(200);
                self.write_str("{\"other\":")?;
                // An address is no part of what a run does.
                self.text(
                    shown
                        .split_once(" at 0x")
                        .map_or(&shown, |(start, _)| start),
                )?;
                self.write_str("}")
            }
            Kind::Nothing => self.write_str("null"),
        }
    }

    /// Whole the first time, then by its number alone: later steps say what changes in it.
    fn object(&mut self, identity: u64, cells: &dyn Cells, depth: usize) -> fmt::Result {
        let object = self.objects.named(identity);
        let (number, was_written) = (
            object.number,
            std::mem::replace(&mut object.is_written, true),
        );
        write!(self, "{{\"object\":{number}")?;
        if !was_written {
            self.write_str(",\"type\":")?;
            self.text(cells.type_name().unwrap_or_default())?;
            self.write_str(",")?;
            self.members(cells, depth)?;
        }
        self.write_str("}")
    }

    fn array(&mut self, array: &dyn Cells, depth: usize) -> fmt::Result {
        if array.shape() == Shape::List {
            return self.items(array, depth);
        }
        self.write_str("{")?;
        self.members(array, depth)?;
        self.write_str("}")
    }

    fn items(&mut self, cells: &dyn Cells, depth: usize) -> fmt::Result {
        self.list(cells.entries(), |field, (_, item)| {
            field.value(&item, depth)
        })
    }

    fn members(&mut self, cells: &dyn Cells, depth: usize) -> fmt::Result {
        match cells.shape() {
            Shape::List | Shape::Tuple | Shape::Set => {
                self.write_str("\"items\":")?;
                return self.items(cells, depth);
            }
            Shape::Record => self.write_str("\"fields\":")?,
            Shape::Declared | Shape::Open | Shape::Dictionary => self.write_str("\"cells\":")?,
        }
        self.list(cells.entries(), |field, (key, item)| {
            field.list([&key, &item], |field, value| field.value(value, depth))
        })
    }
}
