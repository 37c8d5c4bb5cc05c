//! Files held in memory, in place of a folder.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::course;
use crate::engine::Files;
use crate::source::{Diagnostic, decode, fold};

/// Each file's bytes in base 64, by its name. The course's own files lie behind them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bundle(BTreeMap<String, Rc<str>>);

impl Bundle {
    pub fn insert(&mut self, name: &str, bytes: &[u8]) {
        self.0
            .insert(name.to_owned(), STANDARD.encode(bytes).into());
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// A file that is dropped on a page has lost its folder, so its own name is enough.
    fn load(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        let path = fold(name.trim()).replace('\\', "/");
        let path = path.trim_start_matches("./");
        let named = |wanted: &str| self.0.iter().find(|(own, _)| fold(own) == wanted);
        let own = (self.0.get_key_value(name))
            .or_else(|| named(path))
            .or_else(|| named(path.rsplit('/').next()?));
        let bundled = || {
            Some(
                course::beside_lessons(path)
                    .or(course::data(path))?
                    .to_vec(),
            )
        };
        let own = own.and_then(|(_, letters)| STANDARD.decode(&**letters).ok());
        own.or_else(bundled).ok_or_else(|| {
            Diagnostic::error(format!("le fichier « {name} » est introuvable"))
                .hint("le déposer sur cette page, à côté de l'algorithme ou de la leçon")
        })
    }
}

impl Files for Bundle {
    fn bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        self.load(name)
    }

    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        Ok(decode(name, &self.load(name)?)?.into())
    }
}
