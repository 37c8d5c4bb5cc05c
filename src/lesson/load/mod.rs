//! A lesson's file, read into the model. Nothing is compiled, so that loading stays instant.

mod entry;
mod exercise;
mod images;
mod lines;
mod misplaced;
mod question;
mod reader;
#[cfg(test)]
mod schema_tests;
mod script;
#[cfg(test)]
mod tests;
mod views;

use std::rc::Rc;

use self::reader::{Field, Fields, Reader, natural};
use super::model::{Cell, CellKind, Content, DataFile, Lesson, Seed};
use super::yaml::{self, Kind, Node};
use super::{hash, keys};
use crate::engine::{Files, Language};
use crate::languages::{self, PSEUDOCODE};
use crate::source::{Diagnostic, Key, Source};

const FORMAT: u64 = 1;

/// `files` gives the algorithms that `{fichier: …}` names, and the images.
pub fn load(file: Source, files: &dyn Files) -> Result<Lesson, Vec<Diagnostic>> {
    let mut reader = Reader {
        file: Rc::new(file),
        files,
        language: PSEUDOCODE,
        diagnostics: Vec::new(),
        included: Vec::new(),
        images: Vec::new(),
        image_bytes: 0,
        identities: Default::default(),
    };
    let root = yaml::read(&reader.file, &mut reader.diagnostics);
    if let Some(refusal) = root.as_ref().and_then(newer_format) {
        return Err(vec![refusal]);
    }
    let lesson = root.and_then(|root| reader.lesson(&root));
    let mut diagnostics = reader.diagnostics;
    diagnostics.sort_by_key(|it| it.excerpts.first().map(|at| (at.line, at.column)));
    match lesson {
        Some(lesson) if !diagnostics.iter().any(Diagnostic::is_error) => Ok(Lesson {
            warnings: diagnostics,
            ..lesson
        }),
        _ => Err(diagnostics),
    }
}

/// Looked for first, since a newer format may have keys that this one would call unknown.
fn newer_format(root: &Node) -> Option<Diagnostic> {
    let Kind::Mapping(pairs) = &root.kind else {
        return None;
    };
    let is_format = |key: &Node| key.text().is_some_and(|it| keys::normal(it) == "format");
    let (_, value) = pairs.iter().find(|(key, _)| is_format(key))?;
    let format = value.text()?;
    (super::numeral::number(format)? > FORMAT as f64).then(|| {
        let title = format!("cette leçon est au format {format}, trop récent pour ce pasapas");
        (value.place.error(title))
            .note(format!("cette version lit le format {FORMAT}"))
            .hint("mettre pasapas à jour")
    })
}

impl Reader<'_> {
    fn lesson(&mut self, root: &Node) -> Option<Lesson> {
        let fields = self.fields(root, keys::LESSON, "une leçon")?;
        if let Some(format) = fields
            .get("format")
            .filter(|it| natural(*it) != Some(FORMAT))
        {
            self.refuse::<()>(format, "le nombre 1");
        }
        let title = self
            .required(&fields, "titre")
            .and_then(|it| self.phrase(it));
        self.language = self
            .optional(&fields, "langage", Self::language)
            .unwrap_or(self.language);
        let cells = self.cells(&fields);
        let mut phrase = |name| self.optional(&fields, name, Self::phrase);
        let (summary, aim, theme) = (phrase("resume"), phrase("objectif"), phrase("theme"));
        let (level, duration) = (phrase("niveau"), phrase("duree"));
        let seed = self.optional(&fields, "graine", Self::seed);
        let first_index = self.optional(&fields, "premier_indice", Self::first_index);
        let files = self.optional(&fields, "fichiers", Self::data_files);
        Some(Lesson {
            title: title?,
            summary,
            aim,
            theme,
            level,
            duration,
            language: self.language,
            seed: seed.unwrap_or_default(),
            first_index: first_index
                .or(self.language.fixed_first_index())
                .unwrap_or(1),
            files: files.unwrap_or_default(),
            images: std::mem::take(&mut self.images),
            cells: cells?,
            fingerprint: self.fingerprint(),
            warnings: Vec::new(),
        })
    }

    fn fingerprint(&self) -> String {
        let sources = std::iter::once(&self.file).chain(&self.included);
        let hashes = sources.map(|source| hash::of_text(source.text().trim_end()));
        format!("{:014x}", hashes.fold(0, hash::stream))
    }

    fn seed(&mut self, field: Field) -> Option<Seed> {
        if field.word() == "eleve" {
            return Some(Seed::Student);
        }
        (natural(field).map(Seed::Fixed))
            .or_else(|| self.refuse(field, "un entier positif, ou le mot « eleve »"))
    }

    fn language(&mut self, field: Field) -> Option<&'static dyn Language> {
        languages::named(&field.word()).or_else(|| self.refuse(field, languages::NAMES))
    }

    fn first_index(&mut self, field: Field) -> Option<i64> {
        if let Some(fixed) = self.language.fixed_first_index()
            && natural(field) != Some(fixed.unsigned_abs())
        {
            let only = format!("{fixed}, dans une leçon en {}", self.language.label());
            return self.refuse(field, &only);
        }
        match natural(field) {
            Some(0) => Some(0),
            Some(1) => Some(1),
            _ => self.refuse(field, "0 ou 1"),
        }
    }

    fn data_files(&mut self, field: Field) -> Option<Vec<DataFile>> {
        if !matches!(field.value.kind, Kind::Mapping(_)) {
            return self.refuse(field, "des lignes « nom: chemin du fichier », sans tiret");
        }
        let files = self.pairs(field.value, |name| Key::new(name).as_str().to_owned());
        Some(
            files
                .into_iter()
                .filter_map(|it| self.data_file(it))
                .collect(),
        )
    }

    fn data_file(&mut self, field: Field) -> Option<DataFile> {
        let content = match field.value.text().map(str::trim) {
            Some(path) if !path.is_empty() && !path.contains('\n') => Content::Path(path.into()),
            Some(_) => return self.refuse(field, "un chemin, ou « contenu: | » suivi des données"),
            None => {
                let fields = self.fields(field.value, keys::INLINE_FILE, "un fichier")?;
                let content = self.required(&fields, "contenu")?;
                let text = content.value.text();
                Content::Inline(
                    text.or_else(|| self.refuse(content, "des lignes de données"))?
                        .into(),
                )
            }
        };
        Some(DataFile {
            name: field.name.to_owned(),
            content,
            place: field.key.place.clone(),
        })
    }

    fn cells(&mut self, fields: &Fields) -> Option<Vec<Cell>> {
        let field = self.required(fields, "cellules")?;
        if !matches!(&field.value.kind, Kind::List(cells) if !cells.is_empty()) {
            return self.refuse(
                field,
                "une liste de cellules, chacune précédée d'un tiret et d'une espace",
            );
        }
        Some(self.each(fields, "cellules", Self::cell))
    }

    fn cell(&mut self, item: Field) -> Option<Cell> {
        let (main, fields) = self.kind(item.value, keys::CELLS, "une cellule")?;
        let title = self.optional(&fields, "titre", Self::phrase);
        let kind = match main.name {
            "texte" => CellKind::Text(self.markdown(main)?),
            "code" => CellKind::Code(self.script(main, &fields)?),
            "algo" => CellKind::Algo(self.script(main, &fields)?),
            "jeu" => CellKind::Game(self.script(main, &fields)?),
            "question" => CellKind::Question(self.question(main, &fields)?),
            _ => CellKind::Exercise(self.exercise(main, &fields)?),
        };
        let place = main.key.place.clone();
        Some(Cell { title, kind, place })
    }
}
