//! Which meaning an operator takes, from the types of its operands.

use super::{arithmetic, collect, is_iterable, sequence_length};
use crate::python::library::faults::{overflow, type_error};
use crate::python::library::types::{deques, dicts, lists, sets};
use crate::python::library::writing;
use crate::python::machine::{Result, Trap, Vm};
use crate::python::objects::Value;

macro_rules! operators {
    ($($variant:ident $symbol:literal $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Binary { $($variant,)* }

        impl Binary {
            pub fn symbol(self) -> &'static str {
                match self { $(Self::$variant => $symbol,)* }
            }

            /// Its special methods: direct, reflected and in place.
            fn methods(self) -> [&'static str; 3] {
                match self {$(
                    Self::$variant => [concat!("__", $name, "__"), concat!("__r", $name, "__"), concat!("__i", $name, "__")],
                )*}
            }
        }
    };
}

operators! {
    Add "+" "add",
    Sub "-" "sub",
    Mul "*" "mul",
    MatMul "@" "matmul",
    Div "/" "truediv",
    FloorDiv "//" "floordiv",
    Mod "%" "mod",
    Pow "**" "pow",
    LShift "<<" "lshift",
    RShift ">>" "rshift",
    Or "|" "or",
    Xor "^" "xor",
    And "&" "and",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Neg,
    Pos,
    Invert,
}

pub fn binary(vm: &mut Vm, operator: Binary, a: Value, b: Value) -> Result<Value> {
    apply(vm, operator, a, b)?.ok_or_else(|| unsupported(vm, operator, "", a, b))
}

pub fn in_place(vm: &mut Vm, operator: Binary, a: Value, b: Value) -> Result<Value> {
    let [_, reflected, own] = operator.methods();
    match (operator, a, b) {
        (_, Value::Instance(_), _) => {
            if let Some(result) = implemented(vm, a, own, b)? {
                return Ok(result);
            }
            return apply(vm, operator, a, b)?.ok_or_else(|| unsupported(vm, operator, "=", a, b));
        }
        (Binary::Add, Value::List(list), _) if vm.special(b, reflected).is_none() => {
            lists::extend(vm, list, b)?
        }
        (Binary::Add, Value::Object(deque), _) if deques::is_deque(vm, a) => {
            deques::extend(vm, deque, b, false)?
        }
        (Binary::Mul, Value::List(list), Value::Int(_) | Value::True | Value::False) => {
            vm.heap[list] = repeated(vm, a, vm.clamped(b))?;
        }
        (Binary::Mul, Value::Object(deque), Value::Int(count)) if deques::is_deque(vm, a) => {
            let items = repeated(vm, a, count)?;
            deques::replace(vm, deque, items)?;
        }
        (
            Binary::Mul,
            Value::Dict(_) | Value::Set(_) | Value::Range(_),
            Value::Str(_) | Value::List(_) | Value::Tuple(_),
        ) => {
            return Err(unsupported(vm, operator, "=", a, b));
        }
        (Binary::Or, Value::Dict(dict), _) => dicts::update(vm, dict, b)?,
        (Binary::Or | Binary::And | Binary::Sub | Binary::Xor, Value::Set(set), Value::Set(_)) => {
            sets::update(vm, operator, set, b)?;
        }
        _ => return apply(vm, operator, a, b)?.ok_or_else(|| unsupported(vm, operator, "=", a, b)),
    }
    Ok(a)
}

fn apply(vm: &mut Vm, operator: Binary, a: Value, b: Value) -> Result<Option<Value>> {
    let result = match (operator, a, b) {
        (Binary::Add, Value::Str(a), Value::Str(b)) => {
            vm.afford(vm.heap[a].len() + vm.heap[b].len())?;
            vm.heap.str(&[&*vm.heap[a], &*vm.heap[b]].concat())
        }
        (Binary::Mod, Value::Str(template), _) => writing::percent(vm, template, b)?,
        (Binary::Add, Value::List(_), Value::List(_))
        | (Binary::Add, Value::Tuple(_), Value::Tuple(_)) => {
            vm.afford_items(
                vm.heap.items(a).map_or(0, <[_]>::len) + vm.heap.items(b).map_or(0, <[_]>::len),
            )?;
            let items = [a, b]
                .map(|part| vm.heap.items(part).unwrap_or_default())
                .concat();
            vm.like(a, items)
        }
        (Binary::Or, Value::Dict(a), Value::Dict(_)) => {
            let merged = vm.once(|vm| dicts::copy(vm, a))?;
            if let (Value::Dict(merged), Value::Dict(b)) = (merged, b) {
                vm.heap[merged].factory = vm.heap[a].factory.or(vm.heap[b].factory);
            }
            return in_place(vm, operator, merged, b).map(Some);
        }
        _ => {
            if let Some(result) = arithmetic::apply(vm, operator, a, b)? {
                return Ok(Some(result));
            }
            let [direct, reflected, _] = operator.methods();
            if let Some(result) = special_binary(vm, a, b, direct, reflected)? {
                return Ok(Some(result));
            }
            return of_collections(vm, operator, a, b);
        }
    };
    Ok(Some(result))
}

fn of_collections(vm: &mut Vm, operator: Binary, a: Value, b: Value) -> Result<Option<Value>> {
    let is_sequence = |value: Value| {
        !matches!(value, Value::Range(_)) && sequence_length(&vm.heap, value).is_some()
    };
    let is_type = |value: Value| matches!(value, Value::Class(_) | Value::None);
    let is_view = |value: Value| dicts::is_set_view(&vm.heap, value);
    Ok(Some(match operator {
        Binary::Mul if is_sequence(a) => repeat(vm, a, b)?,
        Binary::Mul if is_sequence(b) => repeat(vm, b, a)?,
        Binary::Add if deques::is_deque(vm, a) && deques::is_deque(vm, b) => {
            let items = [collect(vm, a)?, collect(vm, b)?].concat();
            vm.like(a, items)
        }
        Binary::Add if is_sequence(a) => return Err(unjoinable(vm, a, b)),
        Binary::Or if is_type(a) && is_type(b) && (a, b) != (Value::None, Value::None) => {
            vm.ask_library("_union", &[a, b])?
        }
        Binary::Or | Binary::And | Binary::Sub | Binary::Xor => match (a, b) {
            (Value::Set(a), Value::Set(_)) => sets::combine(vm, operator, a, b)?,
            _ if is_view(a) || is_view(b) => {
                let (symbol, views) =
                    (operator.symbol(), [is_view(a), is_view(b)].map(Value::from));
                let symbol = vm.heap.str(symbol);
                vm.ask_library("_combine_views", &[symbol, a, b, views[0], views[1]])?
            }
            _ => return Ok(None),
        },
        _ => return Ok(None),
    }))
}

/// A special method's result, unless it has none to give.
pub(super) fn implemented(
    vm: &mut Vm,
    receiver: Value,
    name: &str,
    other: Value,
) -> Result<Option<Value>> {
    Ok(vm
        .ask_special(receiver, name, &[other])?
        .filter(|result| *result != Value::NotImplemented))
}

/// Asks the left operand, then the right one; the right one first if it is a subclass with its own method.
pub fn special_binary(
    vm: &mut Vm,
    a: Value,
    b: Value,
    direct: &str,
    reflected: &str,
) -> Result<Option<Value>> {
    let class = vm.heap.class_of(a);
    let differ = vm.heap.class_of(b) != class;
    let right_first = differ
        && vm.heap.is_instance(b, class)
        && vm.special(a, reflected) != vm.special(b, reflected);
    let turns = [
        (right_first, b, reflected, a),
        (true, a, direct, b),
        (differ && !right_first, b, reflected, a),
    ];
    for (applies, receiver, name, other) in turns {
        if applies && let Some(result) = implemented(vm, receiver, name, other)? {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

fn repeat(vm: &mut Vm, sequence: Value, count: Value) -> Result<Value> {
    let Some(count) = vm.as_integer(count)? else {
        let message = format!(
            "can't multiply sequence by non-int of type '{}'",
            vm.kind(count)
        );
        let wanted = format!("un entier pour répéter {}", vm.sort_of(sequence));
        return Err(vm.wrong_integer(message, &wanted, count));
    };
    let count = count
        .as_int()
        .ok_or_else(|| overflow("cannot fit 'int' into an index-sized integer"))?;
    if let Value::Str(text) = sequence {
        vm.afford(vm.heap[text].len().saturating_mul(times(count)))?;
        return Ok(vm.heap.str(&vm.heap[text].repeat(times(count))));
    }
    let items = repeated(vm, sequence, count)?;
    Ok(vm.like(sequence, items))
}

fn times(count: i64) -> usize {
    count.max(0).try_into().unwrap_or(usize::MAX)
}

fn repeated(vm: &mut Vm, sequence: Value, count: i64) -> Result<Vec<Value>> {
    let items = collect(vm, sequence)?;
    vm.afford_items(items.len().saturating_mul(times(count)))?;
    Ok(items.repeat(times(count)))
}

impl Vm {
    /// A tuple or a deque if the model is one, and otherwise a list.
    pub(super) fn like(&mut self, model: Value, items: Vec<Value>) -> Value {
        match model {
            Value::Tuple(_) => self.heap.tuple(&items),
            Value::Object(deque) => deques::like(self, deque, items),
            _ => self.heap.list(items),
        }
    }
}

fn unjoinable(vm: &Vm, a: Value, b: Value) -> Trap {
    let kind = vm.heap.type_name(a);
    let message = format!(
        "can only concatenate {kind} (not \"{}\") to {kind}",
        vm.kind(b)
    );
    let fault = type_error(
        message,
        format!(
            "« + » ne peut pas ajouter {} à {}",
            vm.sort_of(b),
            vm.sort_of(a)
        ),
    );
    match (a, b) {
        (_, Value::None | Value::Ellipsis) => fault,
        (Value::Str(_), _) => {
            fault.hint("convertir d'abord : str(…) pour accoler des textes, int(…) pour calculer")
        }
        (Value::List(_), _) if is_iterable(vm, b) && !matches!(b, Value::Str(_)) => {
            fault.hint("convertir d'abord avec list(…)")
        }
        (Value::List(_), _) => {
            fault.hint("pour ajouter un élément x à la liste t : t.append(x), ou t + [x]")
        }
        _ => fault,
    }
}

fn unsupported(vm: &Vm, operator: Binary, suffix: &str, a: Value, b: Value) -> Trap {
    let symbol = [operator.symbol(), suffix].concat();
    let english = if symbol == "**" {
        "** or pow()"
    } else {
        &symbol
    };
    let fault = type_error(
        format!(
            "unsupported operand type(s) for {english}: '{}' and '{}'",
            vm.kind(a),
            vm.kind(b)
        ),
        format!(
            "« {symbol} » ne s'applique pas à {} et {}",
            vm.sort_of(a),
            vm.sort_of(b)
        ),
    );
    match (a, b) {
        (Value::Instance(_), _) => fault.hint(format!(
            "la classe {} peut définir {}",
            vm.kind(a),
            operator.methods()[0]
        )),
        (Value::Float(_), _) | (_, Value::Float(_)) if operator == Binary::Xor => {
            fault.hint("la puissance s'écrit « ** »")
        }
        _ => fault,
    }
}

pub fn unary(vm: &mut Vm, operator: Unary, a: Value) -> Result<Value> {
    let (symbol, method) = match operator {
        Unary::Neg => ("-", "__neg__"),
        Unary::Pos => ("+", "__pos__"),
        Unary::Invert => ("~", "__invert__"),
    };
    let result = match (operator, a) {
        (Unary::Neg, Value::Float(number)) => Some(Value::from(-number.get())),
        (Unary::Pos, Value::Float(_)) => Some(a),
        (_, Value::Float(_)) => None,
        (_, Value::Instance(_)) => vm.ask_special(a, method, &[])?,
        (Unary::Pos, _) => arithmetic::apply(vm, Binary::Add, Value::Int(0), a)?,
        (Unary::Neg, _) => arithmetic::apply(vm, Binary::Sub, Value::Int(0), a)?,
        (Unary::Invert, _) => arithmetic::apply(vm, Binary::Sub, Value::Int(-1), a)?,
    };
    result.ok_or_else(|| {
        let message = format!("bad operand type for unary {symbol}: '{}'", vm.kind(a));
        type_error(
            message,
            format!("« {symbol} » ne s'applique pas à {}", vm.sort_of(a)),
        )
    })
}
