//! The messages for a variable or a cell that is not there.

use super::counting::Counting;
use super::operations::trap::fault;
use super::value::array::{Miss, Shape};
use super::{Machine, Value};
use crate::engine;
use crate::pseudocode::compile::FirstIndex;
use crate::pseudocode::compile::code::Register;
use crate::pseudocode::syntax::{MEMORY, shown_name};
use crate::source::{Diagnostic, nearest};

impl Machine {
    pub(super) fn name_of(&self, address: usize) -> String {
        let variable = self.code.variable(self.identify(address).1);
        variable.map_or("…".into(), |variable| variable.name.written.to_string())
    }

    pub(super) fn no_value(&self, register: Register) -> Diagnostic {
        let Some(name) = self.code.variable(register).map(|variable| &variable.name) else {
            return fault("il n'y a pas de valeur ici");
        };
        let written = &name.written;
        let error = fault(format!("la variable {written} n'a pas de valeur"));
        let context = self.program.context();
        let is_set = |other: Register| !self.registers[other as usize].is_unset();
        let globals = || {
            self.code
                .variables(0..self.code.globals_end)
                .filter(|(other, _)| is_set(*other))
        };
        if !self.frames.is_empty() && globals().any(|(_, global)| global.name.key == name.key) {
            return error
                .note(format!(
                    "cette fonction affecte {written} : elle a donc sa propre variable de ce nom"
                ))
                .hint(format!(
                    "pour utiliser celle du programme, écrire « globales {written} » sous l'en-tête"
                ));
        }
        if context.routines.contains_key(&name.key) {
            return error.hint(format!(
                "{written} est une fonction : l'appeler avec {written}(…)"
            ));
        }
        let locals = self
            .code
            .variables(self.frame_registers(self.depth()))
            .filter(|(other, _)| is_set(*other));
        let others = globals()
            .chain(locals)
            .map(|(_, other)| &*other.name.written);
        match nearest(written, others) {
            Some(near) => error.hint(format!("voulais-tu écrire {near} ?")),
            None => error.hint(format!(
                "lui en donner une avant de s'en servir : {written} ← …"
            )),
        }
    }

    /// The last of `path` is the index that `container` refused.
    pub(super) fn missed(
        &self,
        slot: usize,
        path: &[Value],
        miss: Miss,
        container: &Value,
    ) -> Diagnostic {
        let variable = self.name_of(slot);
        if let (MEMORY, [pointer]) = (variable.as_str(), path) {
            return match miss {
                Miss::WrongIndex => fault(format!(
                    "ce pointeur ne pointe sur rien : il vaut {}",
                    pointer.printed()
                ))
                .hint("le comparer à nil avant de le suivre, ou lui donner une case avec allouer"),
                _ => fault("la case que désigne ce pointeur n'a pas de valeur"),
            };
        }
        let variable = shown_name(&variable).unwrap_or("…").to_owned();
        let cell = cell_name(&variable, path);
        let Some((key, parents)) = path.split_last() else {
            return fault(format!("{cell} n'existe pas"));
        };
        let whole = cell_name(&variable, parents);
        let is_field = matches!(key, Value::Field(_));
        match miss {
            Miss::Outside => self.outside(
                fault(format!("la case {cell} n'existe pas")),
                &whole,
                key,
                container,
            ),
            Miss::Unwritten => fault(format!(
                "{} {cell} n'a pas de valeur",
                if is_field { "le champ" } else { "la case" }
            ))
            .hint(format!(
                "lui en donner une avant de s'en servir : {cell} ← …"
            )),
            Miss::BothEnds => {
                let length = container.as_array().map_or(0, |array| array.length());
                fault(format!("la case {cell} n'existe pas")).hint(format!(
                    "{whole} a {} : aux indices 0 à {}, ou bien 1 à {length}, mais pas 0 à {length}",
                    cells(length),
                    length - 1
                ))
            }
            Miss::WrongIndex => {
                let error = fault(format!(
                    "un indice de {whole} doit être un entier, pas {}",
                    key.described()
                ));
                match key {
                    Value::Real(_) => {
                        error.hint("pour un quotient entier, écrire div au lieu de /")
                    }
                    _ => error,
                }
            }
            Miss::NoField if is_field => no_field(&whole, key, container),
            Miss::NoField => fault(format!("{whole} est un enregistrement, pas un tableau"))
                .hint(format!("désigner un de ses champs : {whole}.nom")),
            Miss::NotAnArray | Miss::NoRoom => fault(format!(
                "{cell} n'existe pas : {whole} contient {}",
                container.described()
            ))
            .hint(
                "seuls les tableaux et les textes ont des cases, et les enregistrements des champs",
            ),
        }
    }

    fn outside(
        &self,
        error: Diagnostic,
        whole: &str,
        key: &Value,
        container: &Value,
    ) -> Diagnostic {
        let first_index = self.code.first_index;
        let (low, high, follows_first_index) = match container.as_array() {
            Some(array) => match &array.shape {
                Shape::Declared(declared) => match declared.bounds {
                    Some((low, high)) if declared.either_end && high > low => {
                        let count = cells(high);
                        return error.hint(format!(
                            "{whole} a {count}, aux indices 0 à {} ou 1 à {high}",
                            high - 1
                        ));
                    }
                    Some((low, high)) => (low, high - i64::from(declared.either_end), false),
                    None => return error.hint("un indice ne peut pas être négatif"),
                },
                _ => (array.first_index(), array.last_index(), true),
            },
            None => {
                let length = container.letters().unwrap_or_default().len() as i64;
                (first_index.value(), first_index.value() + length - 1, true)
            }
        };
        let count = high.saturating_sub(low).saturating_add(1);
        let size = if container.is_text() {
            cells(count).replace("case", "caractère")
        } else {
            cells(count)
        };
        let error = error.hint(match count {
            ..=0 if container.is_text() => format!("{whole} est vide : aucun indice ne convient"),
            ..=0 => format!("{whole} est vide : aucun indice ne convient ; ajouter({whole}, x) lui ajoute une case"),
            1 => format!("{whole} a {size}, à l'indice {low}"),
            _ => format!("{whole} a {size}, aux indices {low} à {high}"),
        });
        match first_index {
            _ if !follows_first_index => error,
            FirstIndex::One if key.as_integer() == Some(0) => {
                error.hint(Counting::TryZero.advice(&self.code))
            }
            FirstIndex::One => error.note(Counting::IsOne.advice(&self.code)),
            _ => error.hint(Counting::TryOne.advice(&self.code)),
        }
    }
}

fn cells(count: i64) -> String {
    format!("{count} case{}", if count > 1 { "s" } else { "" })
}

fn no_field(whole: &str, field: &Value, container: &Value) -> Diagnostic {
    let field = field.printed();
    let error = fault(format!("{whole} n'a pas de champ {field}"));
    let Some(Shape::Record(fields)) = container.as_array().map(|array| &array.shape) else {
        return error.note(format!("{whole} contient {}", container.described()));
    };
    let names = || fields.names.iter().map(|name| &*name.written);
    match nearest(&field, names()) {
        Some(near) => error.hint(format!("voulais-tu écrire {near} ?")),
        None => error.hint(format!(
            "ses champs sont : {}",
            names().take(12).collect::<Vec<_>>().join(", ")
        )),
    }
}

pub(super) fn cell_name(variable: &str, keys: &[Value]) -> String {
    let keys: Vec<_> = keys.iter().map(Value::outside).collect();
    engine::cell_name(variable, &keys)
}
