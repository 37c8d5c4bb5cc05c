//! The disk, as a notebook's library.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::listing::{course, lessons_in};
use super::open::{OpenLesson, Origin, Overrides, fresh_seed};
use super::read::Fault;
use super::results::{ResultsFile, has_results, last_student, namesakes, progress, results_folder};
use crate::course::Heading;
use crate::lesson::{Results, reordered_name};
use crate::notebook::screen::Progress;
use crate::notebook::{Library, Opened, Recalled};
use crate::source::Diagnostic;

pub struct Disk {
    results: PathBuf,
    overrides: Overrides,
    max_steps: Option<u64>,
    pulse: Rc<dyn Fn(u64) -> bool>,
    /// By their rank.
    origins: RefCell<Vec<Origin>>,
    /// Of each lesson that has been opened; the last is open.
    files: RefCell<Vec<ResultsFile>>,
}

impl Disk {
    pub fn new(
        results: Option<&Path>,
        overrides: Overrides,
        max_steps: Option<u64>,
        pulse: Rc<dyn Fn(u64) -> bool>,
    ) -> Self {
        Self {
            results: results_folder(results),
            overrides,
            max_steps,
            pulse,
            origins: RefCell::default(),
            files: RefCell::default(),
        }
    }

    /// Takes a lesson that was opened without the menu.
    pub fn adopt(&self, open: &OpenLesson) -> Result<Opened, Fault> {
        self.origins.replace(vec![open.origin.clone()]);
        open.opened(0, self.max_steps, self.pulse.clone())
    }

    /// Saves the results that were last recalled, and says where.
    pub fn save(&self, text: String) -> Result<String, Diagnostic> {
        let mut files = self.files.borrow_mut();
        let none = || Diagnostic::error("aucune leçon n'est ouverte");
        let file = files.last_mut().ok_or_else(none)?;
        let retry = "la dernière réponse n'est pas enregistrée : nouvel essai à la prochaine, et en quittant";
        file.save(text).map_err(|fault| fault.note(retry))?;
        Ok(file.path().display().to_string())
    }

    /// Where answers were written, and the saves that still fail.
    pub fn close(&self) -> (Vec<PathBuf>, Vec<Diagnostic>) {
        let refuges = [results_folder(None), std::env::temp_dir()];
        let (mut places, mut faults) = (Vec::new(), Vec::new());
        for file in self.files.take() {
            let (place, fault) = file.close(&refuges);
            places.extend(place.filter(|it| !places.contains(it)));
            faults.extend(fault);
        }
        (places, faults)
    }
}

impl Library for Disk {
    fn lessons(&self) -> Vec<Heading> {
        let entries = lessons_in(Path::new(".")).into_iter().chain(course());
        let (origins, headings) = entries.map(|it| (it.origin, it.heading)).unzip();
        self.origins.replace(origins);
        headings
    }

    fn open(&self, rank: usize) -> Result<Opened, Vec<Diagnostic>> {
        let origin = self.origins.borrow().get(rank).cloned().ok_or(Vec::new())?;
        OpenLesson::open(origin, self.overrides.clone())
            .and_then(|open| open.opened(rank, self.max_steps, self.pulse.clone()))
            .map_err(|fault| fault.diagnostics().to_vec())
    }

    fn recall(&self, student: &str, opened: &Opened) -> Recalled {
        let (file, mut results, warnings) =
            ResultsFile::open(&self.results, student, &opened.name, &opened.lesson);
        let key = file.path().display().to_string();
        let blank = Results::new(student, &opened.lesson, 0);
        let mut files = self.files.borrow_mut();
        for mut unsaved in files.iter().filter_map(|it| it.unsaved(&file, &blank)) {
            unsaved.resume(&opened.lesson);
            if let Some(saved) = &results {
                unsaved.absorb(saved);
            }
            results = Some(unsaved);
        }
        files.push(file);
        Recalled {
            results: results.map(|results| (results, key.clone())),
            key,
            warnings,
        }
    }

    fn progress(&self, student: &str, lesson: &str) -> Option<Progress> {
        let (done, total) = progress(&self.results, student, lesson)?;
        Some(Progress { done, total })
    }

    fn has_results(&self, lesson: &str) -> bool {
        has_results(&self.results, lesson)
    }

    fn last_student(&self) -> Option<String> {
        last_student(&self.results)
    }

    fn reordered_name(&self, name: &str) -> Option<String> {
        reordered_name(name, namesakes(&self.results, name))
    }

    fn fresh_seed(&self) -> u64 {
        fresh_seed()
    }
}
