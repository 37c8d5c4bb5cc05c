//! What lies outside the machine and is the same at every step: entries, output and files.
//!
//! The machine keeps only its positions in them, so a replay never asks or prints again.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::source::{DataFile, Diagnostic};

/// Gives the text of the data file that `ouvrir` names.
pub trait Files {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic>;

    /// What messages call a file that has been read: the user must be able to find it.
    fn label(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// The user's own data, in place of another file.
#[derive(Clone, Debug)]
pub struct OwnData {
    pub label: String,
    pub text: Rc<str>,
}

pub(super) type Opened = BTreeMap<String, (Rc<str>, Rc<DataFile>)>;

#[derive(Clone)]
pub struct World {
    pub inputs: Vec<String>,
    /// Everything printed up to the furthest step reached.
    pub(super) output: String,
    pub warnings: Vec<Diagnostic>,
    pub(super) files: Rc<dyn Files>,
    pub(super) opened: Opened,
}

impl World {
    pub fn new(inputs: Vec<String>, files: Rc<dyn Files>) -> Self {
        Self {
            inputs,
            output: String::new(),
            warnings: Vec::new(),
            files,
            opened: BTreeMap::new(),
        }
    }

    /// The text of each file opened so far, by the name it was opened with.
    pub fn files_read(&self) -> BTreeMap<String, Rc<str>> {
        self.opened
            .iter()
            .map(|(name, (text, _))| (name.clone(), text.clone()))
            .collect()
    }

    pub(super) fn open(&mut self, name: &str) -> Result<Rc<DataFile>, Diagnostic> {
        if let Some((_, data)) = self.opened.get(name) {
            return Ok(data.clone());
        }
        let text = self.files.read(name)?;
        let data = Rc::new(DataFile::new(&self.files.label(name), &text));
        self.opened.insert(name.to_owned(), (text, data.clone()));
        Ok(data)
    }

    /// Whether what is printed at `position` is printed for the first time.
    pub(super) fn is_new_at(&self, position: usize) -> bool {
        position >= self.output.len()
    }

    /// Adds `text`, unless it was printed at `position` before.
    pub(super) fn print(&mut self, position: usize, text: &str) {
        if !self.is_new_at(position) {
            return;
        }
        // Doubling a buffer near the memory limit would pass it by far.
        if self.output.capacity() - self.output.len() < text.len() {
            self.output
                .reserve_exact(text.len() + self.output.len() / 4 + 256);
        }
        self.output.push_str(text);
    }

    /// Forgets what was printed from `position` on.
    pub fn unprint(&mut self, position: usize) {
        self.output
            .truncate(self.output.floor_char_boundary(position));
    }

    pub fn output(&self, position: usize) -> &str {
        &self.output[..self.output.floor_char_boundary(position)]
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        const MOST_WARNINGS: usize = 10;
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
