//! `str.format`.

use super::{ascii, format, repr, str};
use crate::python::library::faults::{index_error, key_error, value_error};
use crate::python::library::operations::item;
use crate::python::machine::{Args, Result, Trap, Vm};
use crate::python::objects::Value;

struct Filler<'a> {
    args: Args<'a>,
    /// How many empty fields have been filled.
    counted: usize,
    has_numbers: bool,
}

fn malformed(message: impl Into<String>) -> Trap {
    value_error(
        message,
        "les accolades de ce texte ne forment pas un champ que format sache lire",
    )
    .hint("un champ s'écrit {}, {0}, {nom} ou {:.2f} ; une accolade seule s'écrit {{ ou }}")
}

fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

pub fn fill(vm: &mut Vm, args: Args) -> Result<Value> {
    let (template, args) = args.receiver()?;
    let template = vm.text(template, "")?;
    let text = Filler {
        args,
        counted: 0,
        has_numbers: false,
    }
    .expand(vm, &template, 2)?;
    vm.new_str(&text)
}

impl Filler<'_> {
    fn expand(&mut self, vm: &mut Vm, mut rest: &str, levels: u8) -> Result<String> {
        if levels == 0 {
            return Err(malformed("Max string recursion exceeded"));
        }
        let mut out = String::new();
        while let Some((at, brace)) = rest.match_indices(['{', '}']).next() {
            out += &rest[..at];
            rest = &rest[at + 1..];
            if let Some(after) = rest.strip_prefix(brace) {
                out += brace;
                rest = after;
            } else if brace == "}" || rest.is_empty() {
                return Err(malformed(format!(
                    "Single '{brace}' encountered in format string"
                )));
            } else {
                out += &self.field(vm, &mut rest, levels)?;
            }
        }
        Ok(out + rest)
    }

    fn field(&mut self, vm: &mut Vm, rest: &mut &str, levels: u8) -> Result<String> {
        let (name, conversion, spec) = split(rest)?;
        let mut value = self.value(vm, name)?;
        if let Some(conversion) = conversion {
            let text = match conversion {
                's' => str(vm, value)?,
                'r' => repr(vm, value)?,
                'a' => ascii(vm, value)?,
                _ => {
                    return Err(malformed(format!(
                        "Unknown conversion specifier {conversion}"
                    )));
                }
            };
            value = vm.heap.str(&text);
        }
        let spec = if spec.contains('{') {
            self.expand(vm, spec, levels - 1)?
        } else {
            spec.into()
        };
        format(vm, value, &spec)
    }

    fn value(&mut self, vm: &mut Vm, name: &str) -> Result<Value> {
        let until_next = |text: &str| text.find(['.', '[']).unwrap_or(text.len());
        let (first, mut path) = name.split_at(until_next(name));
        let mut value = self.argument(vm, first)?;
        while !path.is_empty() {
            let (part, is_attribute);
            if let Some(after) = path.strip_prefix('.') {
                ((part, path), is_attribute) = (after.split_at(until_next(after)), true);
            } else {
                let cut = path
                    .strip_prefix('[')
                    .and_then(|after| after.split_once(']'));
                let stray =
                    || malformed("Only '.' or '[' may follow ']' in format field specifier");
                ((part, path), is_attribute) = (cut.ok_or_else(stray)?, false);
            }
            value = match part {
                "" => return Err(malformed("Empty attribute in format string")),
                _ if is_attribute => vm.attribute(value, part)?,
                _ => {
                    let key = number(part).map_or_else(|| vm.heap.str(part), Value::from);
                    item(vm, value, key)?
                }
            };
        }
        Ok(value)
    }

    fn argument(&mut self, vm: &mut Vm, name: &str) -> Result<Value> {
        let rank = match (name, number(name)) {
            ("", _) if self.has_numbers => {
                return Err(malformed(
                    "cannot switch from manual field specification to automatic field numbering",
                ));
            }
            ("", _) => {
                self.counted += 1;
                self.counted - 1
            }
            (_, Some(_)) if self.counted > 0 => {
                return Err(malformed(
                    "cannot switch from automatic field numbering to manual field specification",
                ));
            }
            (_, Some(rank)) => {
                self.has_numbers = true;
                rank
            }
            (_, None) => {
                let found = self
                    .args
                    .keywords
                    .iter()
                    .find(|(keyword, _)| **keyword == *name);
                return found.map(|(_, value)| *value).ok_or_else(|| {
                    key_error(
                        vm.heap.str(name),
                        format!("format ne reçoit pas d'argument nommé {name}"),
                    )
                });
            }
        };
        self.args.positional.get(rank).copied().ok_or_else(|| {
            let message =
                format!("Replacement index {rank} out of range for positional args tuple");
            index_error(
                message,
                "format reçoit moins de valeurs que le texte n'a de champs",
            )
        })
    }
}

/// Reads a field, up to its closing brace: its name, its conversion and its format.
fn split<'a>(rest: &mut &'a str) -> Result<(&'a str, Option<char>, &'a str)> {
    let mut in_brackets = false;
    let ends_name = |letter: char| {
        let ends = !in_brackets && "{}:!".contains(letter);
        in_brackets = letter == '[' || in_brackets && letter != ']';
        ends
    };
    let end = rest
        .find(ends_name)
        .ok_or_else(|| malformed("expected '}' before end of string"))?;
    let (name, mut letters) = (&rest[..end], rest[end..].chars());
    let (mut mark, mut conversion) = (letters.next(), None);
    if mark == Some('!') {
        conversion =
            Some(letters.next().ok_or_else(|| {
                malformed("end of string while looking for conversion specifier")
            })?);
        mark = letters.next();
    }
    let (mut spec, mut depth) = ("", 1);
    *rest = letters.as_str();
    match mark {
        Some('}') => {}
        Some(':') | None => {
            let cut = rest.split_once(|letter| {
                depth += i32::from(letter == '{') - i32::from(letter == '}');
                depth == 0
            });
            (spec, *rest) = cut.ok_or_else(|| malformed("unmatched '{' in format spec"))?;
        }
        _ if conversion.is_some() => {
            return Err(malformed("expected ':' after conversion specifier"));
        }
        _ => return Err(malformed("unexpected '{' in field name")),
    }
    Ok((name, conversion, spec))
}
