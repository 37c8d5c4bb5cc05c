//! An exercise's code is kept as it is typed: by a terminal in the results, and by a page under a
//! key of its own, shared with other tabs.

use super::exercise::starter;
use super::page::Page;
use super::{Entrance, Session};
use crate::lesson::{CellKind, Exercise, Results, Work};
use crate::notebook::desk::Desk;
use crate::notebook::page::Browser;

impl Session {
    fn draft_key(&self, student: Option<&str>, exercise: &str) -> Option<String> {
        let lesson = &self.logbook.opened.name;
        (!self.logbook.is_preview).then(|| Browser::draft_key(lesson, student, exercise))
    }

    /// What the student last wrote for the exercise, right or wrong.
    pub(super) fn draft(&self, desk: &Desk, exercise: &str) -> Option<String> {
        let key = self.draft_key(desk.student.name.as_deref(), exercise);
        let stored = desk
            .browser
            .as_ref()
            .zip(key)
            .and_then(|(it, key)| it.get(&key));
        stored.or_else(|| self.drafts.get(exercise).cloned())
    }

    pub(super) fn keep_draft(&mut self, desk: &mut Desk, exercise: &str, code: &str) {
        self.drafts.insert(exercise.to_owned(), code.to_owned());
        let key = self.draft_key(desk.student.name.as_deref(), exercise);
        if let Some(key) = key.filter(|_| desk.browser.is_some()) {
            // An empty text would remove the draft, and bring the starter back.
            desk.save(key, if code.is_empty() { "\n" } else { code }.to_owned());
        }
    }

    pub(super) fn record_draft(&mut self, exercise: &Exercise, code: &str) {
        let mut work = self.logbook.work(&exercise.id);
        let before = work.draft.clone();
        set_draft(&mut work, exercise, code);
        if work.draft != before {
            (self.logbook).record_work(&exercise.id, move |own| own.draft = work.draft);
        }
    }

    /// With the code as it stands in a page's editors, to go on with elsewhere.
    pub fn results_with_drafts(&self, desk: &Desk) -> Results {
        let mut results = self.logbook.results.clone();
        for cell in &self.workbook.lesson().cells {
            if let CellKind::Exercise(exercise) = &cell.kind
                && let Some(code) = self.draft(desk, &exercise.id)
                && let Some(work) = results.work(&exercise.id)
            {
                set_draft(work, exercise, &code);
            }
        }
        results
    }

    /// Those written without a name go to the student who gives one, unless they have their own.
    pub(super) fn sign_drafts(&mut self, desk: &mut Desk) {
        let (Some(browser), Some(student)) = (desk.browser.clone(), desk.student.name.clone())
        else {
            return;
        };
        for (exercise, code) in std::mem::take(&mut self.drafts) {
            let keys =
                (self.draft_key(None, &exercise)).zip(self.draft_key(Some(&student), &exercise));
            match keys {
                Some((nameless, own)) if browser.get(&own).is_none() => {
                    desk.save(own, code);
                    desk.save(nameless, String::new());
                }
                Some(_) => {}
                None => drop(self.drafts.insert(exercise, code)),
            }
        }
    }

    /// The same lesson, for the student who is now at the desk.
    pub fn hand_over(&mut self, desk: &mut Desk, was_nameless: bool) -> Entrance {
        if was_nameless {
            self.sign_drafts(desk);
        }
        Entrance {
            at: was_nameless.then_some(self.at),
            from_menu: self.from_menu,
            ..Entrance::new(self.logbook.opened.clone())
        }
    }

    /// Another tab has saved this.
    pub fn take_stored(&mut self, desk: &mut Desk, key: &str, text: &str) {
        self.logbook.take_stored(desk, key, text);
        let mut page = std::mem::replace(&mut self.page, Page::End);
        if let Page::Exercise(bench) = &mut page
            && !text.is_empty()
            && self
                .draft_key(desk.student.name.as_deref(), &bench.exercise.id)
                .as_deref()
                == Some(key)
        {
            self.show_code(desk, bench, text.to_owned());
        }
        self.page = page;
    }
}

/// The lesson's own start is nobody's work.
fn set_draft(work: &mut Work, exercise: &Exercise, code: &str) {
    work.keep_draft(code);
    if work.code.is_none() && code.trim() == starter(exercise).trim() {
        work.draft = None;
    }
}
