//! Cutting a string into pieces.

use std::rc::Rc;

use super::strings::method;
use crate::python::library::faults::value_error;
use crate::python::library::plain::text::{is_line_end, is_space};
use crate::python::machine::{Args, Native, Result, Vm};
use crate::python::objects::Value;

pub static METHODS: &[Native] = natives! {
    "split" => |vm, args| split(vm, args, false),
    "rsplit" => |vm, args| split(vm, args, true),
    "splitlines" => split_lines,
    "partition" => |vm, args| partition(vm, args, false),
    "rpartition" => |vm, args| partition(vm, args, true),
};

fn separator(vm: &mut Vm, value: Value) -> Result<Rc<str>> {
    match vm.text(value, "")? {
        text if text.is_empty() => Err(value_error(
            "empty separator",
            "le séparateur ne peut pas être vide",
        )
        .hint("list(texte) donne la liste de ses caractères")),
        text => Ok(text),
    }
}

fn pieces<'a>(vm: &mut Vm, texts: impl Iterator<Item = &'a str>) -> Result<Vec<Value>> {
    texts
        .map(|text| vm.afford_items(1).and_then(|()| vm.new_str(text)))
        .collect()
}

/// The words from one end; after so many cuts, the rest is one piece.
fn words(mut rest: &str, mut cuts: usize, backwards: bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = if backwards {
            rest.trim_end_matches(is_space)
        } else {
            rest.trim_start_matches(is_space)
        };
        let cut = match backwards {
            _ if cuts == 0 => None,
            true => rest.rsplit_once(is_space).map(|(rest, word)| (word, rest)),
            false => rest.split_once(is_space),
        };
        let word;
        (word, rest) = cut.unwrap_or((rest, ""));
        cuts = cuts.saturating_sub(1);
        (!word.is_empty()).then_some(word)
    })
}

fn split(vm: &mut Vm, args: Args, backwards: bool) -> Result<Value> {
    let (text, rest) = args.receiver()?;
    let (text, [mark, most]) = (vm.text(text, "")?, rest.named(["sep", "maxsplit"], 0)?);
    let cuts = vm.small_or(most, -1)?.try_into().unwrap_or(usize::MAX - 1);
    let mut items = match mark.chosen() {
        None => pieces(vm, words(&text, cuts, backwards))?,
        Some(mark @ Value::Str(_)) => match (separator(vm, mark)?, backwards) {
            (mark, true) => pieces(vm, text.rsplitn(cuts.saturating_add(1), &*mark))?,
            (mark, false) => pieces(vm, text.splitn(cuts.saturating_add(1), &*mark))?,
        },
        Some(other) => {
            return Err(vm.wrong_type(
                format!("must be str or None, not {}", vm.kind(other)),
                "un texte comme séparateur",
                other,
            ));
        }
    };
    if backwards {
        items.reverse();
    }
    Ok(vm.heap.list(items))
}

fn split_lines(vm: &mut Vm, args: Args) -> Result<Value> {
    let (text, rest) = args.receiver()?;
    let (text, [keeps_ends]) = (vm.text(text, "")?, rest.named(["keepends"], 0)?);
    let (keeps_ends, mut rest) = (vm.small_or(keeps_ends, 0)? != 0, &*text);
    let lines = std::iter::from_fn(|| {
        let (end, mark) = rest
            .match_indices(is_line_end)
            .next()
            .unwrap_or((rest.len(), ""));
        let after = end
            + if rest[end..].starts_with("\r\n") {
                2
            } else {
                mark.len()
            };
        let line = &rest[..if keeps_ends { after } else { end }];
        rest = &rest[after..];
        (after > 0).then_some(line)
    });
    pieces(vm, lines).map(|items| vm.heap.list(items))
}

fn partition(vm: &mut Vm, args: Args, backwards: bool) -> Result<Value> {
    let (text, [mark]) = method(vm, args, 1)?;
    let mark = separator(vm, mark)?;
    let parts = match if backwards {
        text.rsplit_once(&*mark)
    } else {
        text.split_once(&*mark)
    } {
        Some((before, after)) => [before, &mark, after],
        None if backwards => ["", "", &text],
        None => [&text, "", ""],
    };
    pieces(vm, parts.into_iter()).map(|items| vm.heap.tuple(&items))
}
