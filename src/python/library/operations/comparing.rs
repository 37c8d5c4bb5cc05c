//! Truth, comparisons and membership.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use super::operators::implemented;
use super::{is_iterable, length, nth, sequence_length};
use crate::python::library::faults::type_error;
use crate::python::library::types::{Object, View, deques, dicts, sets};
use crate::python::machine::{Result, Trap, Vm};
use crate::python::objects::{Heap, Internal, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

impl Comparison {
    pub fn symbol(self) -> &'static str {
        ["==", "!=", "<", "<=", ">", ">="][self as usize]
    }

    fn method(self) -> &'static str {
        ["__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"][self as usize]
    }

    fn mirrored(self) -> Self {
        [Self::Eq, Self::Ne, Self::Gt, Self::Ge, Self::Lt, Self::Le][self as usize]
    }

    fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    /// No order stands for two values that are neither equal nor ranked.
    fn holds(self, order: Option<Ordering>) -> Value {
        Value::from(match self {
            Self::Eq => order.is_some_and(Ordering::is_eq),
            Self::Ne => order.is_none_or(Ordering::is_ne),
            Self::Lt => order.is_some_and(Ordering::is_lt),
            Self::Le => order.is_some_and(Ordering::is_le),
            Self::Gt => order.is_some_and(Ordering::is_gt),
            Self::Ge => order.is_some_and(Ordering::is_ge),
        })
    }

    fn given(self, are_equal: bool) -> Value {
        self.holds(are_equal.then_some(Ordering::Equal))
    }
}

pub fn truth(vm: &mut Vm, value: Value) -> Result<bool> {
    Ok(match value {
        Value::True => true,
        Value::False | Value::None | Value::Unset => false,
        Value::Int(number) => number != 0,
        Value::Float(number) => number.get() != 0.0,
        Value::Range(range) => vm.heap[range].count() > 0,
        _ => match vm.ask_special(value, "__bool__", &[])? {
            Some(answer @ (Value::True | Value::False)) => answer == Value::True,
            Some(other) => {
                let message = format!("__bool__ should return bool, returned {}", vm.kind(other));
                return Err(vm.wrong_type(message, "que __bool__ renvoie un booléen", other));
            }
            None => length(vm, value)? != Some(0),
        },
    })
}

/// The order of two numbers or of two strings; `Some(None)` beside a NaN.
#[inline]
pub fn order(heap: &Heap, a: Value, b: Value) -> Option<Option<Ordering>> {
    Some(match (a, b) {
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(&b)),
        (Value::Float(a), Value::Float(b)) => a.get().partial_cmp(&b.get()),
        (Value::Str(a), Value::Str(b)) => Some((*heap[a]).cmp(&heap[b])),
        (Value::Big(a), Value::Big(b)) => Some(heap[a].cmp(&heap[b])),
        (_, Value::Float(b)) => against_float(heap, a, b.get())?,
        (Value::Float(a), _) => against_float(heap, b, a.get())?.map(Ordering::reverse),
        (Value::Big(a), _) => Some(heap[a].cmp(&b.as_int()?.into())),
        (_, Value::Big(b)) => Some(BigInt::from(a.as_int()?).cmp(&heap[b])),
        _ => Some(a.as_int()?.cmp(&b.as_int()?)),
    })
}

fn against_float(heap: &Heap, integer: Value, float: f64) -> Option<Option<Ordering>> {
    let exactly = |integer: &BigInt| match BigInt::from_f64(float) {
        Some(whole) => Some(integer.cmp(&whole).then(0f64.partial_cmp(&float.fract())?)),
        None => 0f64.partial_cmp(&float),
    };
    Some(match (integer, integer.as_int()) {
        (Value::Big(id), _) => exactly(&heap[id]),
        (_, Some(small)) if small.unsigned_abs() <= 1 << 53 => (small as f64).partial_cmp(&float),
        (_, small) => exactly(&small?.into()),
    })
}

/// [`equal`] for the commonest keys, which costs nothing to speak of.
#[inline]
pub fn quick_equal(heap: &Heap, a: Value, b: Value) -> Option<bool> {
    let items = |a: Value, b: Value| match (a, b) {
        (Value::Int(a), Value::Int(b)) => Some(a == b),
        (Value::Str(a), Value::Str(b)) if a == b || heap[a].len() <= 256 => {
            Some(a == b || *heap[a] == *heap[b])
        }
        _ => (a == b).then_some(true),
    };
    match (a, b) {
        (Value::Tuple(a), Value::Tuple(b))
            if heap[a].len() <= 8 && heap[a].len() == heap[b].len() =>
        {
            let mut pairs = heap[a].iter().zip(&heap[b]).map(|(a, b)| items(*a, *b));
            pairs.find(|same| *same != Some(true)).unwrap_or(Some(true))
        }
        _ => items(a, b),
    }
}

/// Equality as collections see it: an object equals itself.
#[inline]
pub fn equal(vm: &mut Vm, a: Value, b: Value) -> Result<bool> {
    if let Some(known) = quick_equal(&vm.heap, a, b) {
        return Ok(known);
    }
    let answer = compare(vm, Comparison::Eq, a, b)?;
    truth(vm, answer)
}

pub fn compare(vm: &mut Vm, operator: Comparison, mut a: Value, mut b: Value) -> Result<Value> {
    // Two sequences are ranked as their first different items are.
    while matches!(
        (a, b),
        (Value::List(_), Value::List(_)) | (Value::Tuple(_), Value::Tuple(_))
    ) || deques::is_deque(vm, a) && deques::is_deque(vm, b)
    {
        let lengths = sequence_length(&vm.heap, a).cmp(&sequence_length(&vm.heap, b));
        if operator.is_equality() && lengths.is_ne() && !matches!(a, Value::Tuple(_)) {
            return Ok(operator.given(false));
        }
        let position = first_difference(vm, a, b)?;
        match position
            .and_then(|position| nth(&vm.heap, a, position).zip(nth(&vm.heap, b, position)))
        {
            None => return Ok(operator.holds(Some(lengths))),
            Some(_) if operator.is_equality() => return Ok(operator.given(false)),
            Some(different) => (a, b) = different,
        }
    }
    match (a, b) {
        (Value::Str(a), Value::Str(b)) => vm.charge(vm.heap[a].len().min(vm.heap[b].len()) / 64)?,
        (Value::Big(a), Value::Big(_)) => vm.charge(vm.heap[a].bits() as usize / 512)?,
        _ => {}
    }
    if let Some(order) = order(&vm.heap, a, b) {
        return Ok(operator.holds(order));
    }
    let is_set =
        |value: Value| matches!(value, Value::Set(_)) || dicts::is_set_view(&vm.heap, value);
    if is_set(a) && is_set(b) {
        return as_sets(vm, operator, a, b);
    }
    if let Some(answer) = of_instances(vm, operator, a, b)? {
        return Ok(answer);
    }
    if !operator.is_equality() {
        return Err(unordered(vm, operator, a, b));
    }
    Ok(operator.given(match (a, b) {
        (Value::Dict(a), Value::Dict(b)) => dicts::same(vm, a, b)?,
        (Value::Range(a), Value::Range(b)) => vm.heap[a].essence() == vm.heap[b].essence(),
        (Value::Object(x), Value::Object(y)) => match (&vm.heap[x], &vm.heap[y]) {
            (&Object::Slice(x), &Object::Slice(y)) => {
                let (x, y) = (vm.heap.tuple(&x), vm.heap.tuple(&y));
                vm.directly(&[a, b], |vm| equal(vm, x, y))?
                    .unwrap_or(a == b)
            }
            _ => a == b,
        },
        (Value::Internal(x), Value::Internal(y)) => match (&vm.heap[x], &vm.heap[y]) {
            (
                Internal::Method { function, receiver },
                Internal::Method {
                    function: other,
                    receiver: its,
                },
            ) => (function, receiver) == (other, its),
            _ => a == b,
        },
        _ => a == b,
    }))
}

fn first_difference(vm: &mut Vm, a: Value, b: Value) -> Result<Option<usize>> {
    let found = vm.or_library("_first_difference", &[a, b], |vm| {
        let mut position = 0;
        while let Some((a, b)) = nth(&vm.heap, a, position).zip(nth(&vm.heap, b, position)) {
            vm.charge(1)?;
            if !equal(vm, a, b)? {
                return Ok(position.into());
            }
            position += 1;
        }
        Ok(Value::None)
    })?;
    Ok(found.as_int().map(|position| position as usize))
}

fn as_sets(vm: &mut Vm, operator: Comparison, a: Value, b: Value) -> Result<Value> {
    let sizes = length(vm, a)?.cmp(&length(vm, b)?);
    let (small, large) = if sizes.is_gt() { (b, a) } else { (a, b) };
    let matters = operator.holds(Some(sizes)) != operator.holds(None);
    let is_inside = matters && sets::is_subset(vm, small, large)?;
    Ok(operator.holds(is_inside.then_some(sizes)))
}

fn of_instances(vm: &mut Vm, operator: Comparison, a: Value, b: Value) -> Result<Option<Value>> {
    if !matches!((a, b), (Value::Instance(_), _) | (_, Value::Instance(_))) {
        return Ok(None);
    }
    let mut turns = [(a, operator, b), (b, operator.mirrored(), a)];
    let class = vm.heap.class_of(a);
    if vm.heap.class_of(b) != class && vm.heap.is_instance(b, class) {
        turns.reverse();
    }
    for (receiver, operator, other) in turns {
        let answer = if operator == Comparison::Ne && vm.special(receiver, "__ne__").is_none() {
            let same = implemented(vm, receiver, "__eq__", other)?;
            same.map(|same| truth(vm, same))
                .transpose()?
                .map(|same| Value::from(!same))
        } else {
            implemented(vm, receiver, operator.method(), other)?
        };
        if answer.is_some() {
            return Ok(answer);
        }
    }
    Ok(None)
}

fn unordered(vm: &Vm, operator: Comparison, a: Value, b: Value) -> Trap {
    let symbol = operator.symbol();
    let fault = type_error(
        format!(
            "'{symbol}' not supported between instances of '{}' and '{}'",
            vm.kind(a),
            vm.kind(b)
        ),
        format!(
            "« {symbol} » ne peut pas comparer {} et {}",
            vm.sort_of(a),
            vm.sort_of(b)
        ),
    );
    match a {
        Value::Instance(_) => fault.hint(format!(
            "comparer des attributs, ou définir {} dans la classe",
            operator.method()
        )),
        _ => fault,
    }
}

/// The first place of an item in a list, a tuple or a deque.
pub fn find(
    vm: &mut Vm,
    sequence: Value,
    wanted: Value,
    among: std::ops::Range<usize>,
) -> Result<Option<usize>> {
    let args = [sequence, wanted, among.start.into(), among.end.into()];
    let found = vm.or_library("_find", &args, |vm| {
        for position in among {
            let Some(item) = nth(&vm.heap, sequence, position) else {
                break;
            };
            vm.charge(1)?;
            if equal(vm, item, wanted)? {
                return Ok(position.into());
            }
        }
        Ok(Value::None)
    })?;
    Ok(found.as_int().map(|position| position as usize))
}

pub fn count(vm: &mut Vm, sequence: Value, wanted: Value) -> Result<Value> {
    vm.or_library("_count", &[sequence, wanted], |vm| {
        let (mut position, mut count) = (0, 0usize);
        while let Some(item) = nth(&vm.heap, sequence, position) {
            vm.charge(1)?;
            count += usize::from(equal(vm, item, wanted)?);
            position += 1;
        }
        Ok(count.into())
    })
}

pub fn contains(vm: &mut Vm, container: Value, item: Value) -> Result<bool> {
    match (container, item) {
        (Value::Dict(dict), _) => return Ok(dicts::get(vm, dict, item)?.is_some()),
        (Value::Set(set), _) => return Ok(sets::slot(vm, set, item)?.is_some()),
        (Value::Str(text), Value::Str(part)) => {
            vm.charge(vm.heap[text].len() / 16)?;
            return Ok(vm.heap[text].contains(&*vm.heap[part]));
        }
        (Value::Str(_), _) => {
            let message = format!(
                "'in <string>' requires string as left operand, not {}",
                vm.kind(item)
            );
            return Err(vm.wrong_type(message, "un texte à chercher dans ce texte", item));
        }
        (Value::Range(range), Value::Int(number)) => {
            return Ok(vm.heap[range].rank_of(number).is_some());
        }
        (Value::Range(_), _) => {}
        (Value::Object(id), _) => match vm.heap[id] {
            Object::View(View::Keys, dict) => return contains(vm, Value::Dict(dict), item),
            Object::View(View::Items, dict) => return dicts::has_item(vm, dict, item),
            _ => {}
        },
        _ => {}
    }
    if nth(&vm.heap, container, 0).is_some()
        || matches!(container, Value::List(_) | Value::Tuple(_))
    {
        return Ok(find(vm, container, item, 0..i32::MAX as usize)?.is_some());
    }
    let answer = match vm.ask_special(container, "__contains__", &[item])? {
        Some(answer) => answer,
        None if is_iterable(vm, container) => vm.ask_library("_contains", &[container, item])?,
        None => {
            let message = format!("argument of type '{}' is not iterable", vm.kind(container));
            return Err(vm.wrong_type(message, "une collection après « in »", container));
        }
    };
    truth(vm, answer)
}
