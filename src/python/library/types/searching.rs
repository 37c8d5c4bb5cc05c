//! Looking for a string in another.

use std::ops::Range;
use std::rc::Rc;

use super::strings::method;
use crate::python::library::arguments::plural;
use crate::python::library::faults::{type_error, value_error};
use crate::python::library::operations::{bound, within};
use crate::python::machine::{Args, Native, Result, Vm};
use crate::python::objects::{Id, Str, Value};

pub static METHODS: &[Native] = natives! {
    "find" => |vm, args| Ok(find(vm, args, false)?.unwrap_or(Value::Int(-1))),
    "rfind" => |vm, args| Ok(find(vm, args, true)?.unwrap_or(Value::Int(-1))),
    "index" => |vm, args| index(vm, args, false),
    "rindex" => |vm, args| index(vm, args, true),
    "count" => |vm, args| {
        let search = Search::read(vm, args)?;
        let wanted = vm.text(search.wanted, "")?;
        vm.charge(search.text.len() / 8)?;
        Ok(search.part().map_or(0, |part| part.matches(&*wanted).count()).into())
    },
    "startswith" => |vm, args| has_affix(vm, args, |text, affix| text.starts_with(affix)),
    "endswith" => |vm, args| has_affix(vm, args, |text, affix| text.ends_with(affix)),
    "replace" => |vm, args| {
        let (text, [old, new, most]) = method(vm, args, 2)?;
        let (old, new) = (vm.text(old, "replace() argument 1 ")?, vm.text(new, "replace() argument 2 ")?);
        let most = vm.small_or(most, -1)?.try_into().unwrap_or(usize::MAX);
        vm.afford(text.matches(&*old).take(most).count().saturating_mul(new.len()))?;
        vm.new_str(&text.replacen(&*old, &new, most))
    },
};

/// The arguments of a search between two bounds.
struct Search {
    text: Rc<str>,
    wanted: Value,
    /// In characters.
    start: usize,
    /// None when the start is past the end, where even the empty string is not found.
    bytes: Option<Range<usize>>,
}

impl Search {
    fn read(vm: &mut Vm, args: Args) -> Result<Self> {
        let given = args.positional.len().saturating_sub(1);
        if args.keywords.is_empty() && !(1..=3).contains(&given) {
            let (side, count) = if given == 0 {
                ("least", 1)
            } else {
                ("most", 3)
            };
            let message = format!(
                "{}() takes at {side} {count} argument{} ({given} given)",
                args.name,
                plural(count)
            );
            return Err(type_error(
                message,
                format!("{} attend un texte, puis deux bornes au plus", args.name),
            ));
        }
        let (text, [wanted, start, stop]): (Id<Str>, _) = args.method(vm, 1)?;
        let (start, stop) = (
            bound(vm, start)?.unwrap_or(0),
            bound(vm, stop)?.unwrap_or(i64::MAX),
        );
        let text = &vm.heap[text];
        let is_past = start > text.count() as i64;
        let (start, stop) = (within(start, text.count()), within(stop, text.count()));
        let bytes = (!is_past && start <= stop).then(|| text.offset(start)..text.offset(stop));
        Ok(Self {
            text: text.shared(),
            wanted,
            start,
            bytes,
        })
    }

    fn part(&self) -> Option<&str> {
        self.text.get(self.bytes.clone()?)
    }
}

fn find(vm: &mut Vm, args: Args, backwards: bool) -> Result<Option<Value>> {
    let search = Search::read(vm, args)?;
    let wanted = vm.text(search.wanted, "")?;
    let Some(part) = search.part() else {
        return Ok(None);
    };
    let found = if backwards {
        part.rfind(&*wanted)
    } else {
        part.find(&*wanted)
    };
    vm.charge(found.filter(|_| !backwards).unwrap_or(part.len()) / 16)?;
    Ok(found.map(|byte| (search.start + part[..byte].chars().count()).into()))
}

fn index(vm: &mut Vm, args: Args, backwards: bool) -> Result<Value> {
    find(vm, args, backwards)?.ok_or_else(|| {
        let french = format!(
            "{} ne trouve pas {} dans {}",
            args.name,
            vm.brief(args.positional[1]),
            vm.brief(args.positional[0])
        );
        value_error("substring not found", french).hint("tester d'abord la présence avec « in »")
    })
}

fn has_affix(vm: &mut Vm, args: Args, test: fn(&str, &str) -> bool) -> Result<Value> {
    let search = Search::read(vm, args)?;
    let affixes = match search.wanted {
        Value::Str(_) => vec![search.wanted],
        Value::Tuple(id) => vm.heap[id].to_vec(),
        other => {
            let message = format!(
                "{} first arg must be str or a tuple of str, not {}",
                args.name,
                vm.kind(other)
            );
            return Err(vm.wrong_type(message, "un texte ou un tuple de textes", other));
        }
    };
    for affix in affixes {
        let Some(text) = vm.heap.text(affix) else {
            let message = format!(
                "tuple for {} must only contain str, not {}",
                args.name,
                vm.kind(affix)
            );
            return Err(vm.wrong_type(message, "un texte", affix));
        };
        if search.part().is_some_and(|part| test(part, text)) {
            return Ok(Value::True);
        }
        vm.charge(1 + text.len() / 64)?;
    }
    Ok(Value::False)
}
