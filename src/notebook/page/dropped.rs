//! A file that is dropped on the page goes where its kind belongs.

use std::path::Path;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Browser;
use super::platform::Platform;
use crate::export::report::Pile;
use crate::lesson::{Results, slug, unordered_name};
use crate::notebook::modes::{Mode, Modes, Turn};
use crate::notebook::screen::Detail;
use crate::notebook::text::of;
use crate::notebook::{Library, Opened};
use crate::source::{Diagnostic, Kind, MAX_FILE_BYTES, decode};

impl Modes {
    pub(super) async fn receive(
        &mut self,
        browser: &Rc<Browser>,
        files: Vec<(String, String)>,
    ) -> Turn {
        let (mut read, mut faults) = (Vec::new(), Vec::new());
        for (name, base64) in files {
            match STANDARD.decode(base64) {
                Ok(bytes) => read.push((name, bytes)),
                Err(_) => faults.push(Diagnostic::error(format!("« {name} » n'a pas pu être lu"))),
            }
        }
        let is_reviewing = self.stack.iter().any(|it| matches!(it, Mode::Review(_)));
        if (is_reviewing || is_for_teacher(&read))
            && let Some(review) = self.review(browser)
        {
            let taken = read
                .drain(..)
                .map(|(name, bytes)| review.take_file(name, bytes));
            faults.extend(taken.filter_map(Result::err));
        }
        for (name, bytes) in read {
            self.desk.message.clear();
            match self.place(browser, &name, &bytes) {
                Ok(turn) => self.take(turn).await,
                Err(fault) => faults.push(fault),
            }
        }
        self.desk.message.extend(Detail::Line.of(&faults));
        Turn::Stay
    }

    fn place(
        &mut self,
        browser: &Rc<Browser>,
        name: &str,
        bytes: &[u8],
    ) -> Result<Turn, Diagnostic> {
        let is_writing_lesson = self.stack.iter().any(|it| matches!(it, Mode::Workshop(_)));
        match Kind::of(Path::new(name), bytes) {
            // One may be larger than any other file.
            Kind::Trace => {
                let converted = (bytes.len() <= MAX_FILE_BYTES)
                    .then(|| decode(name, bytes))
                    .transpose()?;
                if let Some((sandbox, desk)) = self.sandbox(browser) {
                    sandbox.take_trace(
                        desk,
                        name,
                        converted.as_ref().map_or(bytes, String::as_bytes),
                    )?;
                }
            }
            Kind::Lesson => {
                let text = decode(name, bytes)?;
                if let Some((workshop, desk)) = self.workshop(browser) {
                    workshop.take_lesson(desk, name, text);
                }
            }
            Kind::Algorithm if Results::may_be(name, bytes) => {
                return self.resume(browser, name, bytes);
            }
            Kind::Algorithm if is_writing_lesson => {
                if bytes.len() > MAX_FILE_BYTES {
                    decode(name, bytes)?;
                }
                if let Some((workshop, desk)) = self.workshop(browser) {
                    workshop.attach(desk, name, bytes);
                }
            }
            Kind::Algorithm => {
                let text = decode(name, bytes)?;
                if let Some((sandbox, desk)) = self.sandbox(browser) {
                    sandbox.take_file(desk, name, &text)?;
                }
            }
        }
        Ok(Turn::Stay)
    }

    /// Work that was handed in joins what this browser has of it, and its lesson opens.
    fn resume(&mut self, browser: &Browser, name: &str, bytes: &[u8]) -> Result<Turn, Diagnostic> {
        let mut results = Results::read(name, bytes)?;
        let library = self.desk.library.clone();
        let is_likely = |heading: &crate::course::Heading| {
            heading.title == results.lesson
                || name.starts_with(&format!("{}--", slug(&heading.name)))
        };
        let likely = library
            .lessons()
            .into_iter()
            .enumerate()
            .filter(|(_, it)| is_likely(it));
        let mut opened = likely.filter_map(|(rank, _)| library.open(rank).ok());
        let opened = opened
            .find(|it| results.is_same_work(&Results::new(&results.student, &it.lesson, 0)))
            .ok_or_else(|| {
                let lesson = &results.lesson;
                Diagnostic::error(format!(
                    "ce travail porte sur une autre leçon : « {lesson} »"
                ))
                .hint("l'ouvrir dans la page de cette leçon")
            })?;
        let enrolled = browser.platform.as_ref().map(Platform::student);
        match enrolled {
            None => self.desk.student.rename(&results.student),
            Some(name) if unordered_name(&name) == unordered_name(&results.student) => {
                results.student = name;
            }
            Some(name) => {
                let (whose, own) = (of(&results.student), of(&name));
                let title = format!("ce travail est celui {whose}, et cette séance celle {own}");
                return Err(Diagnostic::error(title));
            }
        }
        self.take_in(browser, &opened, results, false);
        Ok(self.open_lesson(browser, opened.rank, None))
    }

    /// The editor's text gives way to the code that comes in if that `is_newer`, or else if the
    /// text was tested or handed in, and that code is as far on.
    pub(super) fn take_in(
        &mut self,
        browser: &Browser,
        opened: &Opened,
        mut results: Results,
        is_newer: bool,
    ) {
        results.resume(&opened.lesson);
        let recalled = browser.recall(&results.student, opened);
        let mut stored = recalled.results.map(|(stored, _)| stored);
        for item in results.asked().filter(|it| it.work.latest().is_some()) {
            let key = Browser::draft_key(&opened.name, Some(&results.student), &item.id);
            let own = stored.as_mut().and_then(|it| it.work(&item.id));
            let outdone = own
                .as_ref()
                .filter(|it| it.headway() <= item.work.headway());
            let known = outdone.and_then(|it| it.latest()).map(str::trim);
            if (browser.get(&key)).is_some_and(|text| is_newer || known == Some(text.trim())) {
                self.desk.save(key, String::new());
            }
            // An earlier arrival's draft is as old as the editor's.
            if let Some(own) = own.filter(|_| is_newer) {
                own.draft = None;
            }
        }
        if let Some(stored) = stored {
            results.absorb(&stored);
        }
        self.desk.save(recalled.key, results.to_json());
    }
}

/// An archive, or results that come with another student's or with their lesson.
fn is_for_teacher(files: &[(String, Vec<u8>)]) -> bool {
    let likely = files
        .iter()
        .filter(|(name, bytes)| Results::may_be(name, bytes));
    let mut results = likely.filter_map(|(name, bytes)| Results::read(name, bytes).ok());
    let is_lesson =
        |(name, bytes): &(String, Vec<u8>)| Kind::of(Path::new(name), bytes) == Kind::Lesson;
    files.iter().any(|(name, _)| Pile::is_archive(name))
        || results.next().is_some_and(|first| {
            files.iter().any(is_lesson) || results.any(|it| !it.is_by(&first.student))
        })
}
