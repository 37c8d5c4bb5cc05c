//! Ranges and slices.

use crate::python::library::faults::value_error;
use crate::python::library::operations::contains;
use crate::python::library::repr;
use crate::python::library::types::Object;
use crate::python::machine::{Native, Trap, refusal};
use crate::python::objects::{Id, Range, Value};

pub fn huge_range() -> Trap {
    refusal("un range dont une borne dépasse 2 ** 63")
}

impl Range {
    #[inline]
    pub fn count(self) -> u64 {
        let is_empty = if self.step > 0 {
            self.start >= self.stop
        } else {
            self.start <= self.stop
        };
        match self.step.unsigned_abs() {
            _ if is_empty => 0,
            0 | 1 => self.start.abs_diff(self.stop),
            step => self.start.abs_diff(self.stop).div_ceil(step),
        }
    }

    #[inline]
    pub fn at(self, rank: u64) -> i64 {
        self.start.wrapping_add(self.step.wrapping_mul(rank as i64))
    }

    pub fn rank_of(self, number: i64) -> Option<u64> {
        let rank = number
            .abs_diff(self.start)
            .checked_div(self.step.unsigned_abs())?;
        (rank < self.count() && self.at(rank) == number).then_some(rank)
    }

    /// What two equal ranges have in common.
    pub fn essence(self) -> [Option<i64>; 3] {
        let count = self.count();
        [
            Some(count as i64),
            (count > 0).then_some(self.start),
            (count > 1).then_some(self.step),
        ]
    }
}

pub static RANGE: &[Native] = natives! {
    "__new__" => |vm, args| {
        let [start, stop, step] = match args.of("range").take(1)? {
            [stop, Value::Unset, _] => [Value::Int(0), stop, Value::Int(1)],
            [start, stop, step] => [start, stop, step.given().unwrap_or(Value::Int(1))],
        };
        let mut bound = |value: Value| vm.integer(value)?.as_int().ok_or_else(huge_range);
        match (Range { start: bound(start)?, stop: bound(stop)?, step: bound(step)? }) {
            Range { step: 0, .. } => Err(value_error("range() arg 3 must not be zero", "le pas de range ne peut pas être nul")),
            range => Ok(vm.heap.range(range)),
        }
    },
    "count" => |vm, args| {
        let (range, [item]) = args.method(vm, 1)?;
        Ok(Value::Int(contains(vm, range, item)?.into()))
    },
    "index" => |vm, args| {
        let (range, [item]): (Id<Range>, _) = args.method(vm, 1)?;
        let number = match item {
            Value::Float(number) if number.get().fract() == 0.0 => Some(number.get() as i64),
            _ => item.as_int(),
        };
        if let Some(rank) = number.and_then(|number| vm.heap[range].rank_of(number)) {
            return Ok(vm.heap.integer(rank.into()));
        }
        let message = match vm.as_integer(item)? {
            Some(_) => format!("{} is not in range", repr(vm, item)?),
            None => "sequence.index(x): x not in sequence".into(),
        };
        Err(value_error(message, format!("{} n'est pas dans ce range", vm.brief(item))))
    },
};

pub static SLICE: &[Native] = natives! {
    "__new__" => |vm, args| {
        let bounds = match args.of("slice").take(1)? {
            [stop, Value::Unset, _] => [Value::None, stop, Value::None],
            [start, stop, step] => [start, stop, step.given().unwrap_or(Value::None)],
        };
        Ok(vm.heap.object(Object::Slice(bounds)))
    },
};
