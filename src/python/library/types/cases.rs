//! The letter case of a string, and the kinds of its characters.

use super::strings::method;
use crate::python::library::plain::text::{
    is_alpha, is_cased, is_decimal, is_digit, is_printable, is_space, is_title,
};
use crate::python::machine::{Args, Native, Result, Vm};
use crate::python::objects::Value;

pub static METHODS: &[Native] = natives! {
    "lower" => |vm, args| recase(vm, args, str::to_lowercase),
    "upper" => |vm, args| recase(vm, args, str::to_uppercase),
    "casefold" => |vm, args| recase(vm, args, |text| text.chars().flat_map(char::to_lowercase).map(folded).collect()),
    "swapcase" => |vm, args| recase(vm, args, |text| {
        raise_some(text, |_, letter| match letter {
            _ if letter.is_uppercase() => None,
            _ if letter.is_lowercase() => Some(letter.to_uppercase().collect()),
            _ => Some(letter.into()),
        })
    }),
    "capitalize" => |vm, args| recase(vm, args, |text| {
        raise_some(text, |before, letter| before.is_none().then(|| capital(letter)))
    }),
    "title" => |vm, args| recase(vm, args, |text| {
        raise_some(text, |before, letter| (!before.is_some_and(is_cased)).then(|| capital(letter)))
    }),
    "isalpha" => |vm, args| made_of(vm, args, is_alpha),
    "isalnum" => |vm, args| made_of(vm, args, |letter| is_alpha(letter) || letter.is_numeric()),
    "isdecimal" => |vm, args| made_of(vm, args, is_decimal),
    "isdigit" => |vm, args| made_of(vm, args, is_digit),
    "isnumeric" => |vm, args| made_of(vm, args, char::is_numeric),
    "isspace" => |vm, args| made_of(vm, args, is_space),
    "isascii" => |vm, args| test(vm, args, str::is_ascii),
    "isprintable" => |vm, args| test(vm, args, |text| text.chars().all(is_printable)),
    "islower" => |vm, args| test(vm, args, |text| has_case(text, |_, letter| letter.is_lowercase())),
    "isupper" => |vm, args| test(vm, args, |text| has_case(text, |_, letter| letter.is_uppercase())),
    "istitle" => |vm, args| test(vm, args, |text| {
        has_case(text, |before, letter| before.is_some_and(is_cased) == letter.is_lowercase())
    }),
    "isidentifier" => |vm, args| test(vm, args, |text| {
        text.starts_with(|first| first == '_' || unicode_ident::is_xid_start(first))
            && text.chars().all(unicode_ident::is_xid_continue)
    }),
};

fn recase(vm: &mut Vm, args: Args, change: fn(&str) -> String) -> Result<Value> {
    let (text, []) = method(vm, args, 0)?;
    vm.reserve(text.len())?;
    vm.new_str(&change(&text))
}

fn test(vm: &mut Vm, args: Args, holds: impl Fn(&str) -> bool) -> Result<Value> {
    let (text, []) = method(vm, args, 0)?;
    Ok(holds(&text).into())
}

fn made_of(vm: &mut Vm, args: Args, fits: fn(char) -> bool) -> Result<Value> {
    test(vm, args, |text| !text.is_empty() && text.chars().all(fits))
}

/// Each character, after the one that precedes it.
fn in_context(text: &str) -> impl Iterator<Item = (Option<char>, char)> {
    std::iter::once(None)
        .chain(text.chars().map(Some))
        .zip(text.chars())
}

/// Whether some letters have a case, and they all fit.
fn has_case(text: &str, fits: fn(Option<char>, char) -> bool) -> bool {
    text.contains(is_cased)
        && in_context(text).all(|(before, letter)| !is_cased(letter) || fits(before, letter))
}

/// Lowers the letters that `raised` does not replace. The whole text decides the form of a sigma.
fn raise_some(text: &str, raised: fn(Option<char>, char) -> Option<String>) -> String {
    let (lowered, mut out) = (text.to_lowercase(), String::new());
    let mut lowered = lowered.chars();
    for (before, letter) in in_context(text) {
        let lower = lowered.by_ref().take(letter.to_lowercase().len());
        match raised(before, letter) {
            Some(raised) => {
                lower.for_each(drop);
                out += &raised;
            }
            None => out.extend(lower),
        }
    }
    out
}

/// A letter at the head of a word, as in `Ss` for `ß`.
fn capital(letter: char) -> String {
    let is_twin = |other: &char| is_title(*other) && other.to_lowercase().eq(letter.to_lowercase());
    if let Some(title) = ['ǅ', 'ǈ', 'ǋ', 'ǲ', letter].into_iter().find(is_twin) {
        return title.into();
    }
    let mut upper = letter.to_uppercase();
    upper
        .next()
        .into_iter()
        .chain(upper.flat_map(char::to_lowercase))
        .collect()
}

fn folded(lower: char) -> String {
    match lower {
        'ı' => lower.into(),
        _ => lower.to_uppercase().flat_map(char::to_lowercase).collect(),
    }
}
