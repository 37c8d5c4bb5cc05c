//! The data files of a lesson, under the names that `ouvrir` uses.

use std::rc::Rc;

use super::model::{Content, Lesson};
use crate::engine::{Files, OwnData};
use crate::source::{Diagnostic, Key, nearest};

#[derive(Clone)]
pub struct LessonFiles {
    lesson: Rc<Lesson>,
    folder: Rc<dyn Files>,
    /// The user's own data, by each name that stands for it.
    replaced: Vec<(Key, OwnData)>,
}

impl LessonFiles {
    pub fn new(lesson: Rc<Lesson>, folder: Rc<dyn Files>) -> Self {
        let replaced = Vec::new();
        Self {
            lesson,
            folder,
            replaced,
        }
    }

    pub fn has_replacement(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// Replaces the file that has this name or this path, or else the first.
    pub fn replace(&mut self, name: Option<&str>, data: OwnData) -> Result<(), Diagnostic> {
        let files = &self.lesson.files;
        let wanted = name.map(Key::new);
        for file in files {
            let mut keys = vec![Key::new(&file.name)];
            if let Content::Path(path) = &file.content {
                keys.push(Key::new(path));
            }
            if wanted.as_ref().is_none_or(|wanted| keys.contains(wanted)) {
                self.replaced
                    .extend(keys.into_iter().map(|key| (key, data.clone())));
                return Ok(());
            }
        }
        let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
        let Some(name) = name.filter(|_| !names.is_empty()) else {
            let error = Diagnostic::error("cette leçon n'a pas de fichier de données à remplacer");
            return Err(error.hint("les déclarer sous sa clé « fichiers »"));
        };
        let error = Diagnostic::error(format!("cette leçon n'a pas de fichier « {name} »"));
        Err(match nearest(name, names.iter().copied()) {
            Some(near) => error.hint(format!("écrire « {near} » ?")),
            None => error.hint(format!("ses fichiers : {}", names.join(", "))),
        })
    }

    fn replacement(&self, name: &str) -> Option<&OwnData> {
        let key = Key::new(name);
        let found = self.replaced.iter().rfind(|(own, _)| *own == key);
        found.map(|(_, data)| data)
    }

    fn content(&self, name: &str) -> Option<&Content> {
        let key = Key::new(name);
        let found = self
            .lesson
            .files
            .iter()
            .find(|it| Key::new(&it.name) == key);
        found.map(|file| &file.content)
    }
}

impl Files for LessonFiles {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        match (self.replacement(name), self.content(name)) {
            (Some(own), _) => Ok(own.text.clone()),
            (_, Some(Content::Inline(text))) => Ok(text.clone()),
            (_, Some(Content::Path(path))) => self.folder.read(path),
            (_, None) => self.folder.read(name),
        }
    }

    fn label(&self, name: &str) -> String {
        match (self.replacement(name), self.content(name)) {
            (Some(own), _) => own.label.clone(),
            (_, Some(Content::Path(path))) => path.to_string(),
            _ => name.to_owned(),
        }
    }
}
