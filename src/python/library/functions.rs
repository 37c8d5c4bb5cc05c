//! The built-in functions.

use num_traits::Signed;

use super::faults::{exhausted, overflow, type_error, value_error};
use super::operations::{
    self, Binary, Comparison, binary, collect, compare, is_plain, iter, next, truth,
};
use super::plain::spec::Spec;
use super::types::{numbers, sorted};
use super::writing;
use crate::python::machine::{Args, Native, Result, Vm};
use crate::python::objects::Value;

pub static FUNCTIONS: &[Native] = natives! {
    "print" => print,
    "input" => |vm, args| args.take::<1>(0).and_then(|_| vm.ask_library("_input", args.positional)),
    "open" => |vm, args| vm.ask_with(vm.built_in("_open")?, args.positional, args.keywords),
    "len" => |vm, args| {
        let [value] = args.take(1)?;
        operations::length(vm, value)?.map(Value::Int).ok_or_else(|| {
            type_error(format!("object of type '{}' has no len()", vm.kind(value)), format!("{} n'a pas de longueur", vm.sort_of(value)))
        })
    },
    "repr" => |vm, args| written(vm, args, writing::repr),
    "ascii" => |vm, args| written(vm, args, writing::ascii),
    "format" => |vm, args| {
        let [value, spec] = args.take(1)?;
        let spec = spec.given().map(|spec| vm.text(spec, "format() argument 2 ")).transpose()?;
        writing::format(vm, value, &spec.unwrap_or_default()).and_then(|text| vm.new_str(&text))
    },
    "bin" => |vm, args| in_base(vm, args, 'b'),
    "oct" => |vm, args| in_base(vm, args, 'o'),
    "hex" => |vm, args| in_base(vm, args, 'x'),
    "chr" => chr,
    "ord" => ord,
    "hash" => |vm, args| args.take(1).and_then(|[value]| operations::hash(vm, value)).map(Value::Int),
    "abs" => abs,
    "round" => numbers::round,
    "divmod" => divmod,
    "pow" => pow,
    "sum" => sum,
    "min" => |vm, args| extreme(vm, args, Comparison::Lt),
    "max" => |vm, args| extreme(vm, args, Comparison::Gt),
    "any" => |vm, args| meets(vm, args, true).map(Value::from),
    "all" => |vm, args| meets(vm, args, false).map(|met| Value::from(!met)),
    "sorted" => sorted,
    "iter" => |vm, args| match args.take(1)? {
        [iterable, Value::Unset] => iter(vm, iterable),
        [function, _] if vm.is_callable(function) => vm.ask_library("_until", args.positional),
        [other, _] => Err(vm.wrong_type("iter(v, w): v must be callable", "une fonction", other)),
    },
    "next" => |vm, args| {
        let [iterator, default] = args.take(1)?;
        next(vm, iterator)?.or(default.given()).ok_or_else(exhausted)
    },
};

/// For the library's Python.
pub static PRIVATE: &[Native] = natives! {
    "_read_line" => |vm, _| vm.read_line().and_then(|line| vm.new_str(&line)),
    "_redirected" => |vm, args| {
        let stream = args.take(1).and_then(|[stream]| vm.text(stream, ""))?;
        Ok(vm.redirected(&stream).unwrap_or(Value::None))
    },
    "_index" => |vm, args| args.take(1).and_then(|[value]| vm.integer(value)),
    "_layout" => |vm, args| {
        let [value] = args.take(1)?;
        let Some(layout) = writing::layout(vm, value)? else {
            return Ok(Value::None);
        };
        let [opening, closing, again] = [&layout.opening, &layout.closing, layout.again].map(|text| vm.heap.str(text));
        let items = vm.heap.list(layout.items);
        Ok(vm.heap.tuple(&[opening, items, closing, again]))
    },
};

fn print(vm: &mut Vm, args: Args) -> Result<Value> {
    // An endless recursion that prints stops where it does in CPython, on a terminal.
    vm.descend(2)?;
    let [separator, end, file, _] = args.options(["sep", "end", "file", "flush"])?;
    let file = file
        .chosen()
        .or_else(|| vm.redirected("stdout").filter(|_| vm.capture.is_none()))
        .unwrap_or_default();
    let mut option = |value: Value, name: &str, usual: char| match value.chosen() {
        None => Ok(vm.heap.character(usual)),
        Some(text @ Value::Str(_)) => Ok(text),
        Some(other) => {
            let message = format!("{name} must be None or a string, not {}", vm.kind(other));
            Err(vm.wrong_type(message, &format!("un texte pour {name}"), other))
        }
    };
    let (separator, end) = (option(separator, "sep", ' ')?, option(end, "end", '\n')?);
    let line = |vm: &mut Vm| {
        let mut line = String::new();
        for (rank, value) in args.positional.iter().enumerate() {
            if rank > 0 {
                line += &writing::str(vm, separator)?;
            }
            line += &writing::str(vm, *value)?;
        }
        Ok(line + &writing::str(vm, end)?)
    };
    if file.chosen().is_none()
        && let Some(line) = vm.directly(args.positional, line)?
    {
        return vm.print(&line).map(|()| Value::None);
    }
    let values = vm.heap.tuple(args.positional);
    vm.ask_library(
        "_print",
        &[values, separator, end, file.chosen().unwrap_or(Value::None)],
    )
}

fn written(vm: &mut Vm, args: Args, write: fn(&mut Vm, Value) -> Result<String>) -> Result<Value> {
    let [value] = args.take(1)?;
    write(vm, value).and_then(|text| vm.new_str(&text))
}

fn in_base(vm: &mut Vm, args: Args, style: char) -> Result<Value> {
    let [number] = args.take(1)?;
    let spec = Spec {
        style: Some(style),
        alternate: true,
        ..Spec::default()
    };
    vm.big(number)
        .and_then(|number| vm.new_str(&spec.integer(&number)))
}

fn chr(vm: &mut Vm, args: Args) -> Result<Value> {
    let [code] = args.take(1)?;
    let code = vm
        .integer(code)?
        .as_int()
        .filter(|code| i32::try_from(*code).is_ok());
    let code = code.ok_or_else(|| overflow("Python int too large to convert to C int"))?;
    let unknown = || {
        value_error(
            "chr() arg not in range(0x110000)",
            format!("aucun caractère n'a le code {code}"),
        )
    };
    Ok(vm
        .heap
        .character(writing::character(code)?.ok_or_else(unknown)?))
}

fn ord(vm: &mut Vm, args: Args) -> Result<Value> {
    let [letter] = args.take(1)?;
    match vm
        .heap
        .text(letter)
        .map(|text| (text.count(), text.chars().next()))
    {
        Some((1, Some(letter))) => Ok(Value::Int(letter as i64)),
        Some((count, _)) => Err(type_error(
            format!("ord() expected a character, but string of length {count} found"),
            format!("ord attend un seul caractère, et ce texte en a {count}"),
        )),
        None => Err(vm.wrong_type(
            format!(
                "ord() expected string of length 1, but {} found",
                vm.kind(letter)
            ),
            "un caractère",
            letter,
        )),
    }
}

fn abs(vm: &mut Vm, args: Args) -> Result<Value> {
    match args.take(1)? {
        [Value::Int(number)] if number != i64::MIN => Ok(Value::Int(number.abs())),
        [Value::Float(number)] => Ok(number.get().abs().into()),
        [number @ (Value::Int(_) | Value::Big(_) | Value::True | Value::False)] => {
            vm.big(number).map(|number| vm.heap.integer(number.abs()))
        }
        [other] => (vm.ask_special(other, "__abs__", &[])?).ok_or_else(|| {
            vm.wrong_type(
                format!("bad operand type for abs(): '{}'", vm.kind(other)),
                "un nombre",
                other,
            )
        }),
    }
}

fn divmod(vm: &mut Vm, args: Args) -> Result<Value> {
    let [a, b] = args.take(2)?;
    if let Some(pair) = operations::quotient_and_remainder(vm, a, b)? {
        return Ok(pair);
    }
    operations::special_binary(vm, a, b, "__divmod__", "__rdivmod__")?.ok_or_else(|| {
        let message = format!(
            "unsupported operand type(s) for divmod(): '{}' and '{}'",
            vm.kind(a),
            vm.kind(b)
        );
        type_error(
            message,
            format!(
                "divmod ne s'applique pas à {} et {}",
                vm.sort_of(a),
                vm.sort_of(b)
            ),
        )
    })
}

fn pow(vm: &mut Vm, args: Args) -> Result<Value> {
    let values @ [base, exponent, modulus] = args.named(["base", "exp", "mod"], 2)?;
    if modulus.chosen().is_none() {
        return binary(vm, Binary::Pow, base, exponent);
    }
    if let Some(result) = vm.ask_special(base, "__pow__", &[exponent, modulus])? {
        return Ok(result);
    }
    if let Some(&other) = values
        .iter()
        .find(|value| value.as_int().is_none() && !matches!(value, Value::Big(_)))
    {
        let message = match values.iter().any(|value| matches!(value, Value::Float(_))) {
            true => "pow() 3rd argument not allowed unless all arguments are integers".into(),
            false => format!(
                "unsupported operand type(s) for ** or pow(): '{}'",
                values.map(|value| vm.kind(value)).join("', '")
            ),
        };
        return Err(vm.wrong_type(message, "trois entiers", other));
    }
    let (base, exponent, modulus) = (vm.big(base)?, vm.big(exponent)?, vm.big(modulus)?);
    operations::modular_power(vm, base, exponent, modulus)
}

/// Goes through an iterable in Rust if nothing has to be asked, and otherwise calls the library's
/// function of that name, with the iterable and `others`.
fn fold(
    vm: &mut Vm,
    name: &str,
    iterable: Value,
    others: &[Value],
    direct: impl FnOnce(&mut Vm, &mut dyn FnMut(&mut Vm) -> Result<Option<Value>>) -> Result<Value>,
) -> Result<Value> {
    if !is_plain(&vm.heap, iterable) {
        return vm.ask_library(name, &[&[iterable], others].concat());
    }
    // A second try must find the items that the first one took from an iterator.
    let source = if matches!(iterable, Value::Range(_)) {
        iterable
    } else {
        vm.listed(iterable)?
    };
    let mut position = 0;
    let mut next = |vm: &mut Vm| {
        position += 1;
        vm.charge(1)?;
        Ok(match source {
            Value::Range(id) => {
                (position <= vm.heap[id].count()).then(|| Value::Int(vm.heap[id].at(position - 1)))
            }
            _ => operations::nth(&vm.heap, source, position as usize - 1),
        })
    };
    vm.or_library(name, &[&[source], others].concat(), |vm| {
        direct(vm, &mut next)
    })
}

fn sum(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.positional.is_empty() {
        return Err(type_error(
            "sum() takes at least 1 positional argument (0 given)",
            "sum attend une suite de nombres",
        ));
    }
    let [iterable, start] = args.named(["", "start"], 1)?;
    if let Value::Str(_) = start {
        return Err(type_error(
            "sum() can't sum strings [use ''.join(seq) instead]",
            "sum n'assemble pas des textes : join le fait",
        ));
    }
    let mut total = start.given().unwrap_or(Value::Int(0));
    fold(vm, "_sum", iterable, &[total], |vm, next| {
        while let Some(item) = next(vm)? {
            total = match (total, item) {
                (Value::Int(a), Value::Int(b)) if let Some(sum) = a.checked_add(b) => {
                    Value::Int(sum)
                }
                _ => binary(vm, Binary::Add, total, item)?,
            };
        }
        Ok(total)
    })
}

fn extreme(vm: &mut Vm, args: Args, beats: Comparison) -> Result<Value> {
    let name = args.name;
    let [key, default] = args.options(["key", "default"])?;
    let iterable = match *args.positional {
        [] => {
            return Err(type_error(
                format!("{name} expected at least 1 argument, got 0"),
                format!("{name} attend des valeurs"),
            ));
        }
        [a, b]
            if args.keywords.is_empty()
                && let Some(order) = operations::order(&vm.heap, b, a) =>
        {
            let is_better = order.is_some_and(|order| {
                if beats == Comparison::Lt {
                    order.is_lt()
                } else {
                    order.is_gt()
                }
            });
            return Ok(if is_better { b } else { a });
        }
        [iterable] => iterable,
        _ if default.is_unset() => vm.once(|vm| Ok(vm.heap.tuple(args.positional)))?,
        _ => {
            let message =
                format!("Cannot specify a default for {name}() with multiple positional arguments");
            return Err(type_error(
                message,
                "default ne sert qu'avec une seule suite de valeurs",
            ));
        }
    };
    let others = [
        key.chosen().unwrap_or(Value::None),
        Value::from(beats == Comparison::Lt),
    ];
    // A list of the winner alone, or an empty one.
    let found = match key.chosen() {
        Some(_) => vm.ask_library("_extreme", &[iterable, others[0], others[1]])?,
        None => fold(vm, "_extreme", iterable, &others, |vm, next| {
            let mut best = next(vm)?;
            while let Some((champion, item)) = best.zip(next(vm)?) {
                let verdict = compare(vm, beats, item, champion)?;
                best = Some(if truth(vm, verdict)? { item } else { champion });
            }
            Ok(vm.heap.tuple(best.as_slice()))
        })?,
    };
    collect(vm, found)?
        .pop()
        .or(default.given())
        .ok_or_else(|| {
            value_error(
                format!("{name}() arg is an empty sequence"),
                format!("{name} n'a aucune valeur à comparer"),
            )
            .hint("traiter à part le cas où la suite est vide")
        })
}

/// Whether some item has this truth.
fn meets(vm: &mut Vm, args: Args, wanted: bool) -> Result<bool> {
    let [iterable] = args.take(1)?;
    let met = match iterable {
        Value::List(_) | Value::Tuple(_) => {
            fold(vm, "_meets", iterable, &[wanted.into()], |vm, next| {
                while let Some(item) = next(vm)? {
                    if truth(vm, item)? == wanted {
                        return Ok(Value::True);
                    }
                }
                Ok(Value::False)
            })?
        }
        _ => vm.ask_library("_meets", &[iterable, wanted.into()])?,
    };
    Ok(met == Value::True)
}
