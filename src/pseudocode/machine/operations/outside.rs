//! A value as the rest of the program sees it.

use std::rc::Rc;

use crate::engine::{self, Cells, Inspect, Kind, Shape};
use crate::pseudocode::machine::value::{Array, Value, array};

impl Value {
    pub fn outside(&self) -> engine::Value {
        match self {
            Self::Integer(integer) => engine::Value::Integer(*integer),
            _ => engine::Value::Other(Rc::new(self.clone())),
        }
    }

    pub fn inside(value: &engine::Value) -> Self {
        match value {
            engine::Value::Integer(integer) => Self::Integer(*integer),
            _ => value.own().cloned().unwrap_or_default(),
        }
    }
}

impl Inspect for Value {
    fn kind(&self) -> Kind<'_> {
        match self {
            Self::Unset | Self::Slot(_) | Self::Path(_) => Kind::Nothing,
            Self::Blank => Kind::Blank,
            Self::Boolean(truth) => Kind::Boolean(*truth),
            Self::Integer(integer) => Kind::Integer(*integer),
            Self::Big(integer) => Kind::Big(integer),
            Self::Real(real) => Kind::Real(*real),
            Self::Letter(_) | Self::Text(_) => Kind::Text(self.letters().unwrap_or_default()),
            Self::Field(name) => Kind::Field(&name.written),
            Self::Array(array) => Kind::Cells(&**array),
        }
    }

    fn shown(&self, width: usize) -> String {
        self.shown(width)
    }

    fn same_as(&self, other: &engine::Value) -> bool {
        self.same_as(&Self::inside(other))
    }
}

impl Cells for Array {
    fn shape(&self) -> Shape {
        match self.shape {
            _ if self.is_dictionary() => Shape::Dictionary,
            array::Shape::Bounded => Shape::List,
            array::Shape::Open => Shape::Open,
            array::Shape::Declared(_) => Shape::Declared,
            array::Shape::Record(_) => Shape::Record,
        }
    }

    fn len(&self) -> usize {
        self.len()
    }

    fn extent(&self) -> (i64, i64) {
        (self.first_index(), self.last_index())
    }

    fn is_dense(&self) -> bool {
        !self.is_record() && self.sorting_cost() == 0
    }

    fn get(&self, key: &engine::Value) -> Option<engine::Value> {
        self.get(&Value::inside(key)).map(Value::outside)
    }

    fn entries(&self) -> Box<dyn Iterator<Item = (engine::Value, engine::Value)> + '_> {
        Box::new(
            self.entries()
                .map(|(key, cell)| (key.outside(), cell.outside())),
        )
    }
}
