//! `écrire`, and values as text.

use super::{Typed, Writer};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal};
use crate::pseudocode::to_python::analysis::kind::*;
use crate::pseudocode::to_python::analysis::usage::SIZED;
use crate::pseudocode::to_python::analysis::{Container, Ty};
use crate::pseudocode::to_python::code::{Py, escaped};

/// How far to look into arrays of arrays, which may contain themselves.
const DEEPEST_LOOK: usize = 4;

struct Printed<'e> {
    value: Typed,
    literal: Option<&'e str>,
}

impl Printed<'_> {
    /// None when only a run can tell.
    fn is_text(&self) -> Option<bool> {
        let ty = self.value.ty;
        Some(ty.is_text()).filter(|is_text| *is_text || !ty.may_be(STRING))
    }

    /// Whether it shows a word or a number at one of its ends.
    fn is_word(&self, end: fn(&str) -> Option<char>) -> Option<bool> {
        let ty = self.value.ty;
        match self.literal {
            Some(text) => Some(end(text).is_some_and(char::is_alphanumeric)),
            None if ty.may_be(STRING) || (ty.is_compound() && ty.kinds != 0) => None,
            None => Some(!ty.is_compound()),
        }
    }

    fn is_followed_by_space(&self, next: &Self) -> Option<bool> {
        let both = |left, right| match (left, right) {
            (Some(false), _) | (_, Some(false)) => Some(false),
            _ => left.and(right),
        };
        let no_text = both(self.is_text().map(|is| !is), next.is_text().map(|is| !is));
        let touch = both(
            self.is_word(|text| text.chars().next_back()),
            next.is_word(|text| text.chars().next()),
        );
        both(no_text.map(|is| !is), touch.map(|is| !is)).map(|neither| !neither)
    }
}

impl Writer<'_, '_> {
    pub(super) fn write(&mut self, values: &[Expr], ends_line: bool) {
        let literals = values.iter().map(|value| match &value.kind {
            ExprKind::Literal(Literal::Text(text)) => Some(&**text),
            _ => None,
        });
        let printed: Vec<Printed> = self
            .operands(values)
            .into_iter()
            .zip(literals)
            .map(|(value, literal)| Printed { value, literal })
            .collect();
        let spaces: Option<Vec<bool>> = printed
            .windows(2)
            .map(|pair| pair[0].is_followed_by_space(&pair[1]))
            .collect();
        let (function, mut arguments) = match spaces {
            Some(spaces) => ("print", self.print_arguments(&printed, &spaces)),
            None => {
                printed
                    .iter()
                    .for_each(|one| self.note_printed(one.value.ty));
                (
                    "ecrire",
                    printed.into_iter().map(|one| one.value.py).collect(),
                )
            }
        };
        arguments.extend((!ends_line).then(|| Py::atom("end=\"\"")));
        let call = self.apply(function, &arguments);
        self.line(call);
    }

    fn print_arguments(&mut self, printed: &[Printed], spaces: &[bool]) -> Vec<Py> {
        let shown: Vec<Py> = printed
            .iter()
            .map(|one| self.shown(one.value.clone()))
            .collect();
        if spaces.iter().all(|space| *space) {
            return shown;
        }
        // Before Python 3.12, no quote or backslash may stand between the braces of an f-string.
        let fits = |(one, py): (&Printed, &Py)| {
            one.literal.is_some()
                || !py.text.contains(['"', '\\', '{', ':']) && !py.text.contains("!=")
        };
        let spaced = || {
            std::iter::once(&false)
                .chain(spaces)
                .zip(printed.iter().zip(&shown))
        };
        if !printed.iter().zip(&shown).all(fits) {
            let pieces = spaced().flat_map(|(space, (_, py))| {
                space
                    .then(|| Py::string(" "))
                    .into_iter()
                    .chain([py.clone()])
            });
            return pieces.chain([Py::atom("sep=\"\"")]).collect();
        }
        let has_values = printed.iter().any(|one| one.literal.is_none());
        let mut text = String::from(if has_values { "f\"" } else { "\"" });
        for (space, (one, py)) in spaced() {
            text.extend(space.then_some(' '));
            text += &match one.literal {
                Some(literal) if has_values => {
                    escaped(literal).replace('{', "{{").replace('}', "}}")
                }
                Some(literal) => escaped(literal),
                None => format!("{{{py}}}"),
            };
        }
        vec![Py::atom(text + "\"")]
    }

    /// Something that `print` writes as `écrire` does.
    fn shown(&mut self, value: Typed) -> Py {
        if value.ty.is_only(INTEGER | BLANK | STRING) || self.is_plain_list(value.ty, 0) {
            return value.py;
        }
        self.note_printed(value.ty);
        self.apply("en_texte", &[value.py])
    }

    /// A list of integers, or of such lists.
    fn is_plain_list(&self, ty: Ty, depth: usize) -> bool {
        let items = self.analysis.types.items(ty);
        matches!(self.container(ty), Some(Container::List(_)))
            && !self.is_ever(ty, SIZED)
            && Ty { array: None, ..ty }.is_integer()
            && (items.is_integer()
                || (depth < DEEPEST_LOOK && self.is_plain_list(items, depth + 1)))
    }

    /// What `texte(x)` gives.
    pub(super) fn spelled(&mut self, value: Typed) -> Py {
        if value.ty.is_text() {
            return value.py;
        }
        let shown = self.shown(value.clone());
        if shown == value.py {
            Py::call("str", &[shown])
        } else {
            shown
        }
    }

    /// A value where a text is expected.
    pub(super) fn text(&mut self, value: Typed) -> Py {
        if !value.ty.may_be(BLANK) {
            return self.spelled(value);
        }
        self.note_printed(value.ty);
        self.wanted.insert("VIDE");
        self.apply("chaine", &[value.py])
    }

    /// Keeps the parts of the helper `en_texte` that this type needs.
    pub(super) fn note_printed(&mut self, ty: Ty) {
        let types = &self.analysis.types;
        let mut level = vec![ty];
        for depth in 0..=DEEPEST_LOOK {
            let is_last = depth == DEEPEST_LOOK || level.len() > 100;
            for ty in &level {
                let needs = [
                    ("booléens", ty.may_be(BOOLEAN)),
                    ("réels", ty.may_be(FLOAT)),
                    ("tableaux", ty.array.is_some()),
                    ("enregistrements", ty.record.is_some()),
                ];
                self.wanted.extend(
                    needs
                        .into_iter()
                        .filter(|(_, needed)| *needed || is_last)
                        .map(|(feature, _)| feature),
                );
            }
            if is_last {
                return;
            }
            level = level
                .iter()
                .flat_map(|ty| ty.families())
                .flat_map(|family| types.facts(family).contents())
                .take(101)
                .collect();
        }
    }
}
