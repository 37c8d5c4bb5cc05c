//! The errors for a name, an attribute or a function that is not there.

use super::{Frame, Trap, Vm, error, refusal};
use crate::python::compile::code::{Op, Variable};
use crate::python::compile::{BUILTINS, is_private};
use crate::python::library;
use crate::python::objects::{Internal, Type, Value};
use crate::source::nearest;

/// Words of the pseudocode and of other languages.
#[rustfmt::skip]
const FOREIGN_NAMES: &[(&str, &str)] = &[
    ("vrai", "True"), ("true", "True"), ("faux", "False"), ("false", "False"), ("none", "None"),
    ("null", "None"), ("longueur", "len"), ("taille", "len"), ("length", "len"),
    ("afficher", "print"), ("écrire", "print"), ("ecrire", "print"), ("lire", "input"),
];

#[rustfmt::skip]
const HOMES: &[(&str, &[&str])] = &[
    ("math", &["sqrt", "pi", "floor", "ceil", "cos", "sin", "tan", "exp", "log", "inf", "gcd"]),
    ("random", &["randint", "choice", "shuffle", "sample", "randrange", "uniform"]),
    ("collections", &["deque"]),
    ("copy", &["deepcopy"]),
];

fn is_special(name: &str) -> bool {
    // Only `functools` sets `__wrapped__`.
    name.starts_with("__") && name.ends_with("__") && name != "__wrapped__"
}

fn suggest<'a>(trap: Trap, name: &str, known: impl Iterator<Item = &'a str>) -> Trap {
    match nearest(
        name,
        known.filter(|other| *other != name && !other.starts_with('_')),
    ) {
        Some(near) => trap.hint(format!("voulais-tu écrire {near} ?")),
        None => trap,
    }
}

impl Vm {
    #[cold]
    pub(super) fn unbound(&self, frame: &Frame, op: Op) -> Trap {
        let code = self.code_of(frame);
        let (Op::CheckBound { local } | Op::LoadCell { cell: local, .. }) = op else {
            let slots = &self.image.module(code.module).slots;
            let name = slots
                .iter()
                .find(|(_, one)| matches!(op, Op::LoadGlobal { slot, .. } if slot == **one));
            return self.undefined(frame, name.map_or("", |(name, _)| name));
        };
        let name = code.source.slice(code.sites[frame.pc as usize].span);
        if (code.signature.len()..code.signature.len() + code.cells).contains(&local.into()) {
            let message = format!(
                "cannot access free variable '{name}' where it is not associated with a value in enclosing scope"
            );
            return error(
                "NameError",
                message,
                format!("la variable {name} n'a pas encore de valeur dans la fonction englobante"),
            );
        }
        let message = format!(
            "cannot access local variable '{name}' where it is not associated with a value"
        );
        let trap = error(
            "UnboundLocalError",
            message,
            format!("la variable locale {name} n'a pas encore de valeur"),
        );
        trap.hint(match self.global(code.module, name) {
            Some(_) => format!("{} affecte {name}, qui y est donc une autre variable que la globale ; pour modifier celle-ci, écrire global {name}", code.name),
            None => format!("donner une valeur à {name} avant cette ligne, quel que soit le chemin suivi"),
        })
    }

    fn undefined(&self, frame: &Frame, name: &str) -> Trap {
        let code = self.code_of(frame);
        let starred = self.image.module(code.module).starred.iter();
        let mut owners = starred
            .map(|module| &*self.image.module(*module).name)
            .chain(["builtins"]);
        if owners.any(|owner| library::is_uncovered(owner, name)) || is_special(name) {
            return refusal(name);
        }
        let trap = error(
            "NameError",
            format!("name '{name}' is not defined"),
            format!("le nom {name} n'est pas défini"),
        );
        let receiver = code
            .locals
            .first()
            .filter(|_| code.class.is_some() && code.signature.len() > 0);
        if let Some((first, variable)) = receiver
            && let Value::Instance(id) = self.variable(frame, *variable)
            && self
                .attribute_names(Value::Instance(id))
                .iter()
                .any(|known| **known == *name)
        {
            return trap.hint(format!(
                "pour l'attribut ou la méthode de l'objet, écrire {first}.{name}"
            ));
        }
        if name == "self" && code.class.is_some() {
            return trap.hint(format!(
                "self doit être le premier paramètre de la méthode : def {}(self…)",
                code.name
            ));
        }
        if let Some((_, python)) = FOREIGN_NAMES
            .iter()
            .find(|(word, _)| *word == name.to_lowercase())
        {
            return trap.hint(format!("en Python, on écrit {python}"));
        }
        if let Some((module, _)) = HOMES.iter().find(|(_, names)| names.contains(&name)) {
            return trap.hint(format!("l'importer d'abord : from {module} import {name}"));
        }
        if library::module(name).is_some() {
            return trap.hint(format!("l'importer d'abord : import {name}"));
        }
        let slot = self.image.find(code.module, name).map(Variable::Global);
        if code.sites[frame.pc as usize..].iter().any(|site| {
            site.writes
                .is_some_and(|(written, _)| Some(written) == slot)
        }) {
            return trap.hint(format!(
                "{name} ne reçoit sa valeur que plus loin : lui en donner une avant cette ligne"
            ));
        }
        let owner = self.image.codes.iter().rfind(|other| {
            other.is_stepped && other.locals.iter().any(|(local, _)| **local == *name)
        });
        if let Some(owner) = owner {
            return trap.hint(format!(
                "{name} est une variable locale de {} : elle n'existe que pendant son appel",
                owner.title()
            ));
        }
        let locals = code.locals.iter().map(|(name, _)| &**name);
        let globals = [code.module, BUILTINS]
            .into_iter()
            .flat_map(|module| self.globals_of(module));
        suggest(
            trap,
            name,
            locals.chain(globals.map(|(name, _, _)| &**name)),
        )
    }

    fn attribute_names(&self, value: Value) -> Vec<std::rc::Rc<str>> {
        let (class, own) = match value {
            Value::Class(class) => (class, Vec::new()),
            Value::Instance(id) => (self.heap[id].class, self.heap.fields(id)),
            _ => (self.heap.class_of(value), Vec::new()),
        };
        let inherited = self.heap[class]
            .order
            .iter()
            .flat_map(|one| self.heap[*one].attributes.keys().cloned());
        own.into_iter()
            .map(|(name, _)| name)
            .chain(inherited)
            .collect()
    }

    #[cold]
    pub(super) fn no_attribute(&self, value: Value, name: &str) -> Trap {
        if let Value::Internal(id) = value
            && let Internal::Module(module) = self.heap[id]
        {
            let message = format!(
                "module '{}' has no attribute '{name}'",
                self.image.module(module).name
            );
            return self.not_in_module("AttributeError", message, module, name);
        }
        let class = &self.heap[if let Value::Class(class) = value {
            class
        } else {
            self.heap.class_of(value)
        }];
        let mut library = class
            .order
            .iter()
            .map(|one| &self.heap[*one])
            .filter(|one| one.is_library);
        let has_many = class.is_library || matches!(value, Value::Class(_));
        if library.any(|one| library::is_uncovered(&one.name, name)) || is_special(name) && has_many
        {
            return refusal(format!("l'attribut {name} de {}", class.name));
        }
        let (message, french) = match (value, class.built_in) {
            (Value::Class(_), _) => (
                format!("type object '{}'", class.name),
                format!("la classe {}", class.name),
            ),
            (_, Some(Type::None)) => ("'NoneType' object".to_owned(), "None".to_owned()),
            (_, Some(kind)) => (
                format!("'{}' object", kind.name()),
                format!("une valeur de type {}", class.name),
            ),
            _ => (
                format!("'{}' object", class.name),
                format!("cet objet {}", class.name),
            ),
        };
        let trap = error(
            "AttributeError",
            format!("{message} has no attribute '{name}'"),
            format!("{french} n'a pas d'attribut {name}"),
        );
        let known = self.attribute_names(value);
        match (class.built_in, name) {
            (Some(_), "length" | "len" | "size" | "longueur" | "taille") => {
                trap.hint("la longueur s'obtient par len(…)")
            }
            (Some(Type::List), "push" | "add" | "ajouter") => {
                trap.hint("pour ajouter à la fin d'une liste, écrire append")
            }
            (Some(Type::Set), "append") => trap.hint("pour ajouter à un ensemble, écrire add"),
            (Some(Type::Str | Type::Tuple), "append" | "sort" | "pop" | "reverse") => {
                trap.hint("seule une liste se modifie : convertir d'abord avec list(…)")
            }
            _ if name.starts_with("__") && known.iter().any(|other| other.ends_with(name)) => trap
                .hint(format!(
                    "{name} est privé : seules les méthodes de sa classe y ont accès"
                )),
            _ => suggest(trap, name, known.iter().map(|name| &**name)),
        }
    }

    pub(super) fn not_in_module(
        &self,
        class: &'static str,
        message: String,
        number: u32,
        name: &str,
    ) -> Trap {
        let module = self.image.module(number);
        if module.is_library && library::is_uncovered(&module.name, name) || is_special(name) {
            return refusal(format!("{}.{name}", module.name));
        }
        let known = self
            .globals_of(number)
            .map(|(name, _, _)| &**name)
            .filter(|name| !is_private(name));
        suggest(
            error(
                class,
                message,
                format!("le module {} ne contient pas {name}", module.name),
            ),
            name,
            known,
        )
    }

    #[cold]
    pub(super) fn not_callable(&self, value: Value) -> Trap {
        let message = format!("'{}' object is not callable", self.heap.type_name(value));
        let trap = error(
            "TypeError",
            message,
            format!("{} n'est pas une fonction", self.shown(value, 30)),
        );
        let frame = self.own_frame(self.frames.len());
        let code = self.code_of(&frame);
        let name = code.sites[frame.pc as usize]
            .operands
            .first()
            .map_or("", |callee| code.source.slice(callee.span));
        match value {
            _ if self.global(BUILTINS, name).is_some() => trap.hint(format!(
                "la variable {name} cache la fonction {name} de Python : la renommer"
            )),
            Value::List(_) | Value::Tuple(_) | Value::Dict(_) | Value::Str(_) => {
                trap.hint("un indice ou une clé s'écrit entre crochets")
            }
            Value::Int(_) | Value::Float(_) => trap.hint(
                "une multiplication s'écrit avec « * » ; un attribut se lit sans parenthèses",
            ),
            _ => trap,
        }
    }
}
