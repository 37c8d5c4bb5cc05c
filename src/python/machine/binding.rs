//! Giving each parameter its argument.

use super::calls::{Keywords, Values};
use super::{Result, Trap, Vm, error};
use crate::python::compile::code::Code;
use crate::python::objects::Value;
use crate::source::{counted, nearest};

fn fault(code: &Code, english: impl std::fmt::Display, french: String) -> Trap {
    error(
        "TypeError",
        format!("{}() {english}", code.qualified),
        french,
    )
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Vm {
    /// The values of the parameters.
    pub(super) fn bind(
        &mut self,
        code: &Code,
        defaults: &[Value],
        positional: &[Value],
        keywords: &Keywords,
    ) -> Result<Values> {
        let signature = &code.signature;
        let (given, rest) = positional.split_at(positional.len().min(signature.positional));
        let mut values = Values::from_slice(given);
        values.resize(signature.named.len(), Value::Unset);
        let mut others = Vec::new();
        for (name, value) in keywords {
            let mut ranks = signature.positional_only..signature.named.len();
            match ranks.find(|rank| signature.named[*rank].0 == *name) {
                Some(rank) if values[rank].is_unset() => values[rank] = *value,
                Some(_) => {
                    let french =
                        format!("le paramètre {name} de {} reçoit deux valeurs", code.name);
                    return Err(fault(
                        code,
                        format!("got multiple values for argument '{name}'"),
                        french,
                    ));
                }
                None if signature.has_keywords => others.push((&**name, *value)),
                None => return Err(unexpected(code, name)),
            }
        }
        if !rest.is_empty() && !signature.has_rest {
            return Err(too_many(code, positional.len()));
        }
        for (value, (_, default)) in values.iter_mut().zip(&signature.named) {
            if let (Value::Unset, Some(rank)) = (*value, default) {
                *value = defaults[*rank];
            }
        }
        if values.iter().any(|value| value.is_unset()) {
            return Err(missing(code, &values));
        }
        if signature.has_rest {
            values.push(self.heap.tuple(rest));
        }
        if signature.has_keywords {
            values.push(self.new_dict(others)?);
        }
        Ok(values)
    }
}

fn unexpected(code: &Code, name: &str) -> Trap {
    let named = code.signature.named.iter().map(|(name, _)| &**name);
    if named.clone().any(|known| known == name) {
        let english =
            format!("got some positional-only arguments passed as keyword arguments: '{name}'");
        return fault(
            code,
            english,
            format!("l'argument {name} de {} se donne sans son nom", code.name),
        );
    }
    let french = format!("{} n'a pas de paramètre {name}", code.name);
    let trap = fault(
        code,
        format!("got an unexpected keyword argument '{name}'"),
        french,
    );
    nearest(name, named).into_iter().fold(trap, |trap, near| {
        trap.hint(format!("voulais-tu écrire {near} ?"))
    })
}

/// Whether it is written directly in a class.
fn is_method(code: &Code) -> bool {
    let owner = code.qualified.rsplit('.').nth(1);
    owner.is_some() && owner == code.class.as_deref()
}

fn too_many(code: &Code, given: usize) -> Trap {
    let (named, most) = (&code.signature.named, code.signature.positional);
    let least = named[..most]
        .iter()
        .filter(|(_, default)| default.is_none())
        .count();
    let takes = match least == most {
        true => format!("{most} positional argument{}", plural(most)),
        false => format!("from {least} to {most} positional arguments"),
    };
    let english = format!(
        "takes {takes} but {given} {} given",
        if given == 1 { "was" } else { "were" }
    );
    let bound = if least == most { "" } else { "au plus " };
    let french = format!(
        "{} attend {bound}{}, et en reçoit {given}",
        code.name,
        counted(most, "argument")
    );
    let trap = fault(code, english, french);
    match named.first() {
        _ if !is_method(code) => trap,
        Some((first, _)) if matches!(&**first, "self" | "cls") => trap.hint(format!(
            "l'objet écrit avant le point compte : c'est lui que reçoit {first}"
        )),
        _ => trap.hint(format!(
            "une méthode reçoit d'abord son objet : il manque sans doute self dans def {}(self…)",
            code.name
        )),
    }
}

fn missing(code: &Code, values: &[Value]) -> Trap {
    let signature = &code.signature;
    let is_positional = values[..signature.positional]
        .iter()
        .any(|value| value.is_unset());
    let (kind, ranks) = match is_positional {
        true => ("positional", 0..signature.positional),
        false => ("keyword-only", signature.positional..values.len()),
    };
    let names: Vec<&str> = ranks
        .filter(|rank| values[*rank].is_unset())
        .map(|rank| &*signature.named[rank].0)
        .collect();
    let (last, before) = names.split_last().unwrap_or((&"", &[]));
    let (english, french) = match before {
        [] => (format!("'{last}'"), (*last).to_owned()),
        [first] => (
            format!("'{first}' and '{last}'"),
            format!("{first} et {last}"),
        ),
        _ => (
            format!("'{}', and '{last}'", before.join("', '")),
            format!("{} et {last}", before.join(", ")),
        ),
    };
    let english = format!(
        "missing {} required {kind} argument{}: {english}",
        names.len(),
        plural(names.len())
    );
    let trap = fault(
        code,
        english,
        format!("l'appel de {} ne donne pas de valeur à {french}", code.name),
    );
    match names.first() {
        Some(&"self") if is_method(code) => trap.hint(format!(
            "une méthode s'appelle sur un objet, pas sur sa classe : {}(…).{}()",
            code.class.as_deref().unwrap_or_default(),
            code.name
        )),
        _ => trap,
    }
}
