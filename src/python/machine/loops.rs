//! Loops, unpacking and generators.

use super::calls::Link;
use super::{Back, Frame, Result, Vm, error};
use crate::python::compile::code::{Address, Op, Register};
use crate::python::library;
use crate::python::objects::{Generator, Id, Value};
use crate::source::counted;

impl Vm {
    pub(super) fn start_loop(
        &mut self,
        frame: &Frame,
        state: Register,
        iterable: Value,
    ) -> Result<()> {
        let values = [library::iter(self, iterable)?, Value::None, Value::None];
        self.stack[frame.base as usize + usize::from(state)..][..3].copy_from_slice(&values);
        Ok(())
    }

    pub(super) fn turn(
        &mut self,
        frame: &Frame,
        state: Register,
        to: Register,
        target: Address,
    ) -> Result<()> {
        let item = match (self.register(frame, state), self.register(frame, state + 1)) {
            (Value::Str(text), Value::Int(offset)) => {
                let letter = self.heap[text][offset as usize..].chars().next();
                self.set(
                    frame,
                    state + 1,
                    Value::Int(offset + letter.map_or(0, char::len_utf8) as i64),
                );
                letter.map(|letter| self.heap.character(letter))
            }
            (Value::Generator(generator), _) if !self.heap[generator].is_over() => {
                let link = self.link_above(Back::Turn);
                return self.wake(generator, link, frame.base + u32::from(to));
            }
            (Value::Generator(_), _) => None,
            (iterator, _) => library::next(self, iterator)?,
        };
        if let Some(item) = item {
            self.set(frame, to, item);
        }
        self.go_to(if item.is_some() { target } else { frame.pc + 1 });
        Ok(())
    }

    /// Gives a generator a frame, unless it has ended. It stands just below its registers.
    pub(super) fn wake(&mut self, id: Id<Generator>, link: Link, result: u32) -> Result<()> {
        if self.heap[id].is_running {
            return Err(error(
                "ValueError",
                "generator already executing",
                "ce générateur est déjà en train de calculer une valeur",
            ));
        }
        if self.heap[id].is_over() {
            return Ok(());
        }
        // Its registers are copied in, then out.
        self.charge(2 * self.heap[id].registers.len())?;
        let generator = &mut self.heap[id];
        let (code, pc, mut registers) = (
            generator.code,
            generator.pc,
            std::mem::take(&mut generator.registers),
        );
        let frame = self.linked(code, link).map(|frame| Frame {
            pc,
            result,
            ..frame
        });
        frame.and_then(|frame| self.push_frame(frame, &registers))?;
        self.stack[link.at] = Value::Generator(id);
        registers.clear();
        self.heap[id] = Generator {
            code,
            pc,
            registers,
            is_running: true,
        };
        Ok(())
    }

    /// Takes the current frame off, and gives its generator if it is one's.
    pub(super) fn pop_frame(&mut self) -> (Frame, Option<Id<Generator>>) {
        let frame = self.frames.pop().unwrap_or_default();
        match self.stack[frame.base as usize - 1] {
            Value::Generator(id) if self.code_of(&frame).is_generator => {
                self.heap[id].is_running = false;
                (frame, Some(id))
            }
            _ => (frame, None),
        }
    }

    /// `yield`
    pub(super) fn suspend(&mut self, item: Value) {
        let top = self.top();
        let (frame, generator) = self.pop_frame();
        if let Some(id) = generator {
            let generator = &mut self.heap[id];
            generator.pc = frame.pc + 1;
            generator
                .registers
                .extend_from_slice(&self.stack[frame.base as usize..top]);
        }
        let caller = self.frame();
        match self.code_of(&caller).instructions[caller.pc as usize].op {
            Op::Next { target, .. } if frame.back == Back::Turn => {
                self.stack[frame.result as usize] = item;
                self.go_to(target);
            }
            _ => self.answer(item, false),
        }
    }

    pub(super) fn unpack(
        &mut self,
        frame: &Frame,
        value: Value,
        first: Register,
        count: u8,
        star: Option<u8>,
    ) -> Result<()> {
        if matches!(
            value,
            Value::None
                | Value::Ellipsis
                | Value::Int(_)
                | Value::Float(_)
                | Value::True
                | Value::False
        ) || matches!(value, Value::Instance(_))
            && ["__iter__", "__getitem__"]
                .iter()
                .all(|name| self.special(value, name).is_none())
        {
            let message = format!(
                "cannot unpack non-iterable {} object",
                self.heap.type_name(value)
            );
            let french = format!(
                "{} ne peut pas se répartir entre plusieurs variables",
                self.shown(value, 30)
            );
            return Err(error("TypeError", message, french));
        }
        // An iterator gives one item too many, and keeps the others.
        let value = match value {
            Value::Object(_) | Value::Generator(_) | Value::Instance(_) | Value::Range(_)
                if star.is_none() =>
            {
                self.ask_library("_first_items", &[value, Value::Int(i64::from(count) + 1)])?
            }
            _ => value,
        };
        let mut items = library::collect(self, value)?;
        let (wanted, found) = (
            usize::from(count) - usize::from(star.is_some()),
            items.len(),
        );
        let message = match star.map(usize::from) {
            Some(_) if found < wanted => {
                format!("not enough values to unpack (expected at least {wanted}, got {found})")
            }
            None if found < wanted => {
                format!("not enough values to unpack (expected {wanted}, got {found})")
            }
            None if found > wanted => format!("too many values to unpack (expected {wanted})"),
            star => {
                if let Some(star) = star {
                    let rest = self
                        .heap
                        .list(items.drain(star..star + found - wanted).collect());
                    items.insert(star, rest);
                }
                self.stack[frame.base as usize + usize::from(first)..][..items.len()]
                    .copy_from_slice(&items);
                return Ok(());
            }
        };
        let french = format!(
            "il y a {} pour {}",
            counted(found, "valeur"),
            counted(wanted, "variable")
        );
        Err(error("ValueError", message, french))
    }
}

impl Generator {
    fn is_over(&self) -> bool {
        self.registers.is_empty() && !self.is_running
    }
}
