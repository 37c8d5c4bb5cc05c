//! Measuring the memory behind values. What is shared is counted once.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::array::Shape;
use super::room::{CELL_BYTES, HEADER_BYTES, big_bytes, block, text_bytes};
use super::{Array, Value};

#[derive(Default)]
pub struct Census<'a> {
    pub bytes: usize,
    /// How many times the block given to [`Self::watching`] was met.
    pub holders: usize,
    watched: Option<*const ()>,
    seen: FxHashSet<*const ()>,
    pending: Vec<(&'a Array, Option<&'a Array>)>,
}

impl<'a> Census<'a> {
    pub fn watching(block: Option<*const ()>) -> Self {
        Self {
            watched: block,
            ..Self::default()
        }
    }

    /// Counts `values` and what lies behind them, but not what `kept` holds at the same place.
    pub fn add(&mut self, values: &'a [Value], kept: &'a [Value]) {
        self.bytes += values.len() * CELL_BYTES;
        for (position, value) in values.iter().enumerate() {
            self.visit(value, kept.get(position));
        }
        while let Some((array, twin)) = self.pending.pop() {
            array.each_beside(twin, |cell, twin| self.visit(cell, twin));
        }
    }

    fn visit(&mut self, value: &'a Value, twin: Option<&'a Value>) {
        match (value, twin) {
            (Value::Array(left), Some(Value::Array(right))) if Rc::ptr_eq(left, right) => {}
            (Value::Text(left), Some(Value::Text(right))) if Rc::ptr_eq(left, right) => {}
            (Value::Big(left), Some(Value::Big(right))) if Rc::ptr_eq(left, right) => {}
            (Value::Array(array), _) if self.is_new(array) => {
                self.visit_array(array, twin.and_then(Value::as_array));
            }
            (Value::Path(path), _) if self.is_new(path) => {
                self.bytes += HEADER_BYTES + block(path.keys.len() * CELL_BYTES);
                path.keys.iter().for_each(|key| self.visit_leaf(key));
            }
            _ => self.visit_leaf(value),
        }
    }

    fn visit_array(&mut self, array: &'a Array, twin: Option<&'a Array>) {
        self.bytes += array.own_bytes();
        array.labels().for_each(|label| self.visit_leaf(&label));
        match &array.shape {
            Shape::Record(fields) if self.is_new(fields) => self.bytes += fields.own_bytes(),
            // Its depth is that of a declaration.
            Shape::Declared(declared) if self.is_new(declared) => {
                self.bytes += 2 * HEADER_BYTES;
                self.visit(&declared.blank, None);
            }
            _ => {}
        }
        if array.is_nested() {
            self.pending.push((array, twin));
        }
    }

    fn visit_leaf(&mut self, value: &Value) {
        self.bytes += match value {
            Value::Text(letters) if self.is_new(letters) => text_bytes(letters.capacity()),
            Value::Big(number) if self.is_new(number) => big_bytes(number.bits()),
            _ => 0,
        };
    }

    fn is_new<T>(&mut self, shared: &Rc<T>) -> bool {
        let address = Rc::as_ptr(shared).cast();
        self.holders += usize::from(self.watched == Some(address));
        Rc::strong_count(shared) == 1 || self.seen.insert(address)
    }
}
