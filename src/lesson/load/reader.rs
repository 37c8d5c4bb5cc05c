//! Reads the keys and the simple values of a lesson, gathering every fault.

use std::collections::HashMap;
use std::rc::Rc;

use super::misplaced::{given_twice, kindless, possible, stranger};
use crate::engine::{Files, Language};
use crate::lesson::keys::{self, Keys};
use crate::lesson::model::Image;
use crate::lesson::template::Template;
use crate::lesson::yaml::{Kind, Node, Style};
use crate::lesson::{MOST_FAULTS, answer, hash};
use crate::source::{Diagnostic, Source};

/// A method that returns none has reported why.
pub struct Reader<'a> {
    pub file: Rc<Source>,
    pub files: &'a dyn Files,
    pub language: &'static dyn Language,
    pub diagnostics: Vec<Diagnostic>,
    /// The algorithm files read, in order.
    pub included: Vec<Rc<Source>>,
    pub images: Vec<Image>,
    /// Of those read so far.
    pub image_bytes: usize,
    /// How often each identity has been given.
    pub identities: HashMap<String, usize>,
}

#[derive(Clone, Copy)]
pub struct Field<'n> {
    pub name: &'n str,
    pub key: &'n Node,
    pub value: &'n Node,
}

pub struct Fields<'n> {
    node: &'n Node,
    fields: Vec<Field<'n>>,
    /// A key that is missing is then most likely that one, mistyped.
    has_stranger: bool,
}

impl<'n> Fields<'n> {
    /// None too when nothing follows the key.
    pub fn get(&self, name: &str) -> Option<Field<'n>> {
        self.given(name).filter(|field| !field.value.is_absent())
    }

    pub fn given(&self, name: &str) -> Option<Field<'n>> {
        self.fields.iter().find(|it| it.name == name).copied()
    }
}

impl<'n> Field<'n> {
    /// The value as a keyword; empty when it is not a text.
    pub fn word(self) -> String {
        keys::normal(self.value.text().unwrap_or_default())
    }

    /// The items of a list; any other value is a list of one.
    pub fn items(self) -> Vec<Field<'n>> {
        match &self.value.kind {
            Kind::List(items) => items.iter().map(|value| Field { value, ..self }).collect(),
            _ => vec![self],
        }
    }
}

impl Reader<'_> {
    pub fn report<T>(&mut self, diagnostic: impl FnOnce() -> Diagnostic) -> Option<T> {
        if self.diagnostics.len() < MOST_FAULTS {
            self.diagnostics.push(diagnostic());
        } else if !self.diagnostics.iter().any(Diagnostic::is_error) {
            // Warnings must not crowd out the error that stops the lesson.
            self.diagnostics
                .extend(Some(diagnostic()).filter(Diagnostic::is_error));
        }
        None
    }

    /// Reports that a value is not what its key takes.
    pub fn refuse<T>(&mut self, field: Field, wanted: &str) -> Option<T> {
        let node = if field.value.is_absent() {
            field.key
        } else {
            field.value
        };
        self.report(|| {
            node.place
                .error(format!("« {} » attend {wanted}", field.name))
        })
    }

    /// The pairs of a mapping whose keys differ once put through `identity`.
    pub fn pairs<'n>(&mut self, node: &'n Node, identity: fn(&str) -> String) -> Vec<Field<'n>> {
        let Kind::Mapping(pairs) = &node.kind else {
            return Vec::new();
        };
        let mut seen: HashMap<String, &Node> = HashMap::new();
        let mut fields = Vec::new();
        for (key, value) in pairs {
            let name = key.text().unwrap_or("…").trim();
            match seen.insert(identity(name), key) {
                None => fields.push(Field { name, key, value }),
                Some(first) => _ = self.report::<()>(|| given_twice(name, key, first)),
            }
        }
        fields
    }

    /// `what` names the mapping in messages: « une note ».
    pub fn fields<'n>(&mut self, node: &'n Node, allowed: Keys, what: &str) -> Option<Fields<'n>> {
        if !matches!(node.kind, Kind::Mapping(_)) {
            let title = format!("{what} s'écrit avec des lignes « clé: valeur »");
            return self.report(|| node.place.error(title).hint(possible(allowed)));
        }
        let (mut fields, mut has_stranger) = (Vec::new(), false);
        for field in self.pairs(node, keys::normal) {
            let normal = keys::normal(field.name);
            match allowed.iter().find(|name| **name == normal) {
                Some(name) => fields.push(Field { name, ..field }),
                None => {
                    has_stranger = true;
                    self.report::<()>(|| stranger(field, allowed, what));
                }
            }
        }
        Some(Fields {
            node,
            fields,
            has_stranger,
        })
    }

    /// The fields of a cell or a view, and the one that gives its kind.
    pub fn kind<'n>(
        &mut self,
        node: &'n Node,
        kinds: &[Keys],
        what: &str,
    ) -> Option<(Field<'n>, Fields<'n>)> {
        let written: Vec<(String, &Node)> = match &node.kind {
            Kind::Mapping(pairs) => (pairs.iter())
                .filter_map(|(key, _)| Some((keys::normal(key.text()?), key)))
                .collect(),
            _ => Vec::new(),
        };
        let row = |name: &str| kinds.iter().find(|keys| keys[0] == name);
        let Some(allowed) = written.iter().find_map(|(name, _)| row(name)) else {
            return self.report(|| kindless(node, &written, kinds, what));
        };
        let fields = self.fields(node, allowed, &format!("{what} « {} »", allowed[0]))?;
        Some((fields.given(allowed[0])?, fields))
    }

    pub fn required<'n>(&mut self, fields: &Fields<'n>, name: &str) -> Option<Field<'n>> {
        match fields.given(name) {
            Some(field) if field.value.is_absent() => self.refuse(field, "une valeur"),
            None if !fields.has_stranger => self.report(|| {
                fields
                    .node
                    .place
                    .error(format!("il manque la clé « {name} »"))
            }),
            found => found,
        }
    }

    /// Reads a key that may be absent.
    pub fn optional<'n, T>(
        &mut self,
        fields: &Fields<'n>,
        name: &str,
        read: impl FnOnce(&mut Self, Field<'n>) -> Option<T>,
    ) -> Option<T> {
        read(self, fields.get(name)?)
    }

    /// Reads each item of a list that may be absent.
    pub fn each<'n, T>(
        &mut self,
        fields: &Fields<'n>,
        name: &str,
        mut read: impl FnMut(&mut Self, Field<'n>) -> Option<T>,
    ) -> Vec<T> {
        let items = fields.get(name).map(Field::items).unwrap_or_default();
        items
            .into_iter()
            .filter_map(|item| read(self, item))
            .collect()
    }

    pub fn text(&mut self, field: Field) -> Option<String> {
        match field.value.text().map(str::trim) {
            Some(text) if !text.is_empty() => Some(text.to_owned()),
            _ => self.refuse(field, "un texte"),
        }
    }

    /// A text on one line, such as a title.
    pub fn phrase(&mut self, field: Field) -> Option<String> {
        Some(self.text(field)?.replace('\n', " "))
    }

    pub fn markdown(&mut self, field: Field) -> Option<String> {
        Some(self.prose(field)?.text().to_owned())
    }

    pub fn template(&mut self, field: Field) -> Option<Template> {
        Some(Template::new(&self.prose(field)?))
    }

    fn prose(&mut self, field: Field) -> Option<Source> {
        self.text(field)?;
        let text = field.value.text()?.trim_end();
        if text.contains("![") {
            self.gather_images(text, &field.value.place);
        }
        Some(match field.value.kind {
            // YAML keeps one line end of a blank line, where Markdown wants two.
            Kind::Text(_, Style::Plain) => self.placed(field.value, &text.replace('\n', "\n\n")),
            _ => self.placed(field.value, text),
        })
    }

    pub fn flag(&mut self, field: Field) -> Option<bool> {
        answer::boolean(&field.word()).or_else(|| self.refuse(field, "« oui » ou « non »"))
    }

    /// A text that points at its node.
    pub fn placed(&self, node: &Node, text: &str) -> Source {
        let quote = usize::from(matches!(node.kind, Kind::Text(_, Style::Quoted)));
        Source::new(self.file.name(), text)
            .placed_at(node.place.line, node.place.column + quote + 1)
            .within(&self.file)
    }

    pub fn expression(&mut self, field: Field) -> Option<Rc<Source>> {
        match spelled(field.value).filter(|text| !text.trim().is_empty()) {
            Some(text) => Some(Rc::new(self.placed(field.value, text.trim_end()))),
            None => self.refuse(field, "une expression"),
        }
    }

    /// A list of expressions, with or without its brackets.
    pub fn expressions(&mut self, fields: &Fields, name: &str) -> Vec<Rc<Source>> {
        let sources = self.each(fields, name, Self::expression);
        match (fields.get(name).map(|it| &it.value.kind), &sources[..]) {
            (Some(Kind::Text(..)), [whole]) => split_at_commas(whole),
            _ => sources,
        }
    }

    /// Pseudocode, or `{fichier: …}`.
    pub fn code(&mut self, field: Field) -> Option<Rc<Source>> {
        let source = match &field.value.kind {
            Kind::Text(text, _) if !text.trim().is_empty() => self.placed(field.value, text),
            Kind::Mapping(_) => {
                let fields = self.fields(field.value, keys::ALGORITHM_FILE, "un renvoi")?;
                let name = self.required(&fields, "fichier")?;
                return self.include(name);
            }
            _ => return self.refuse(field, "du code, écrit sous « | » et décalé à droite"),
        };
        match self.language.readable(source) {
            Ok(source) => Some(Rc::new(source)),
            Err(error) => self.report(|| error),
        }
    }

    fn include(&mut self, field: Field) -> Option<Rc<Source>> {
        const MOST_BYTES: usize = 8 << 20;
        const MOST_FILES: usize = 1000;
        let name = self.text(field)?;
        let bytes: usize = self.included.iter().map(|it| it.text().len()).sum();
        if bytes > MOST_BYTES || self.included.len() >= MOST_FILES {
            let title = "trop d'algorithmes inclus : la limite est de 1 000 fichiers et de 8 Mio";
            return self.report(|| field.value.place.error(title));
        }
        let lesson = self.file.name();
        let folder = &lesson[..lesson.rfind(['/', '\\']).map_or(0, |slash| slash + 1)];
        let source = |text: Rc<str>| Source::new(format!("{folder}{name}"), &*text);
        match self
            .files
            .read(&name)
            .map(source)
            .and_then(|it| self.language.readable(it))
        {
            Ok(source) => {
                self.included.push(Rc::new(source));
                self.included.last().cloned()
            }
            Err(error) => self.report(|| error.at(field.value.place.excerpt())),
        }
    }

    /// The key `id`, or else a hash of the wording: never the place in the lesson.
    pub fn identity(&mut self, kind: char, wording: &str, fields: &Fields) -> Option<String> {
        const MOST: usize = 2000;
        let stated = self.optional(fields, "id", |reader, it| {
            let id = reader.phrase(it)?;
            match reader.identities.contains_key(&id) {
                true => reader.refuse(it, "un nom que rien d'autre ne porte dans la leçon"),
                false => Some(id),
            }
        });
        let hashed = || format!("{kind}{:08x}", hash::of_text(&hash::words(wording)) >> 32);
        let first = stated.unwrap_or_else(hashed);
        let count = self.identities.entry(first.clone()).or_default();
        *count += 1;
        let identity = match *count {
            1 => first,
            count => format!("{first}-{count}"),
        };
        self.identities.entry(identity.clone()).or_default();
        if self.identities.len() > MOST {
            let title = "trop de questions et d'exercices : la limite est de 2 000 par leçon";
            return self.report(|| fields.node.place.error(title));
        }
        Some(identity)
    }
}

/// A whole number, whose digits may be grouped: `10 000`.
pub fn natural(field: Field) -> Option<u64> {
    let text = field.value.text()?;
    let digits = text.replace(|letter: char| letter.is_whitespace() || letter == '_', "");
    digits.parse().ok()
}

/// A text, or a list spelled as pseudocode does.
pub fn spelled(node: &Node) -> Option<String> {
    match &node.kind {
        Kind::Text(text, _) => Some(text.clone()),
        Kind::List(items) => {
            let item = |item: &Node| match &item.kind {
                Kind::Text(text, Style::Quoted) => {
                    Some(format!("\"{}\"", text.replace('"', "\\\"")))
                }
                _ => spelled(item),
            };
            let items: Option<Vec<_>> = items.iter().map(item).collect();
            Some(format!("[{}]", items?.join(", ")))
        }
        Kind::Mapping(_) => None,
    }
}

fn split_at_commas(whole: &Source) -> Vec<Rc<Source>> {
    let (line, mut column) = whole.origin();
    let mut parts = Vec::new();
    for part in answer::split_at_commas(whole.text()) {
        let indent = part.chars().take_while(|it| it.is_whitespace()).count();
        if !part.trim().is_empty() {
            let source = whole.piece(part.trim(), line, column + indent);
            parts.push(Rc::new(source));
        }
        column += part.chars().count() + 1;
    }
    parts
}
