//! What lies outside the machine and is the same at every step: entries, output and files.
//!
//! The machine keeps only its positions in them, so a replay never asks or prints again.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::limits::MemoryLimits;
use crate::source::{DataFile, Diagnostic};

/// Gives the text of the data file that a program opens.
pub trait Files {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic>;

    /// A file that is not text, such as an image; cut just past the size limit of a file.
    fn bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        Err(Diagnostic::error(format!(
            "le fichier « {name} » est introuvable"
        )))
    }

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

pub type Opened = BTreeMap<String, (Rc<str>, Rc<DataFile>)>;

#[derive(Clone)]
pub struct World {
    pub inputs: Vec<String>,
    /// Everything printed up to the furthest step reached. Copies of a run share it.
    output: Rc<String>,
    pub warnings: Vec<Diagnostic>,
    pub files: Rc<dyn Files>,
    pub opened: Opened,
    pub limits: MemoryLimits,
    /// The part of the limit on values that is taken by the run that this one was copied from.
    pub held_elsewhere: usize,
}

impl World {
    pub fn new(inputs: Vec<String>, files: Rc<dyn Files>, limits: MemoryLimits) -> Self {
        Self {
            inputs,
            output: Rc::default(),
            warnings: Vec::new(),
            files,
            opened: BTreeMap::new(),
            limits,
            held_elsewhere: 0,
        }
    }

    /// For a computation beside the run, which has no entries and whose output is lost.
    pub fn aside(&self) -> Self {
        Self {
            held_elsewhere: self.held_elsewhere + self.output.len(),
            ..Self::new(Vec::new(), self.files.clone(), self.limits)
        }
    }

    /// The bytes printed up to the furthest step reached.
    pub fn printed(&self) -> usize {
        self.output.len()
    }

    /// The text of each file opened so far, by the name it was opened with.
    pub fn files_read(&self) -> BTreeMap<String, Rc<str>> {
        self.opened
            .iter()
            .map(|(name, (text, _))| (name.clone(), text.clone()))
            .collect()
    }

    pub fn open(&mut self, name: &str) -> Result<Rc<DataFile>, Diagnostic> {
        if let Some((_, data)) = self.opened.get(name) {
            return Ok(data.clone());
        }
        let text = self.files.read(name)?;
        let data = Rc::new(DataFile::new(&self.files.label(name), &text));
        self.opened.insert(name.to_owned(), (text, data.clone()));
        Ok(data)
    }

    /// A file as it stands, which a trace then keeps like any other.
    pub fn text(&mut self, name: &str) -> Result<Rc<str>, Diagnostic> {
        self.open(name)?;
        Ok(self.opened[name].0.clone())
    }

    /// Whether what is printed at `position` is printed for the first time.
    pub fn is_new_at(&self, position: usize) -> bool {
        position >= self.output.len()
    }

    /// Adds `text`, unless it was printed at `position` before.
    pub fn print(&mut self, position: usize, text: &str) {
        if !self.is_new_at(position) {
            return;
        }
        let output = Rc::make_mut(&mut self.output);
        // Doubling a buffer near the memory limit would pass it by far.
        if output.capacity() - output.len() < text.len() {
            output.reserve_exact(text.len() + output.len() / 16 + 256);
        }
        output.push_str(text);
    }

    /// Forgets what was printed from `position` on.
    pub fn unprint(&mut self, position: usize) {
        let kept = self.output(position).len();
        if let Some(output) = Rc::get_mut(&mut self.output) {
            output.truncate(kept);
        } else if kept < self.output.len() {
            self.output = Rc::new(self.output[..kept].to_owned());
        }
    }

    pub fn output(&self, position: usize) -> &str {
        &self.output[..self.output.floor_char_boundary(position)]
    }

    pub fn warn(&mut self, warning: Diagnostic) {
        const MOST_WARNINGS: usize = 10;
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
