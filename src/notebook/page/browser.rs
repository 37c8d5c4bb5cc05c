//! A page's library: the course, the payload, and a copy of what the browser stores.
//!
//! Local files may all share one storage, so each key names its lesson and its student.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::platform::Platform;
use super::{Payload, Subject};
use crate::course::{self, Heading};
use crate::engine::{Files, MemoryLimits, OwnData};
use crate::lesson::{self, Results, results_stem, slug};
use crate::notebook::screen::Progress;
use crate::notebook::{Library, Opened, Recalled};
use crate::source::{Diagnostic, Fnv, Source};
use crate::timeline::{DEFAULT_MAX_STEPS, Host};

const OURS: &str = "pasapas:";
const RESULTS: &str = "pasapas:resultats:";
const DRAFTS: &str = "pasapas:brouillon:";
const LAST_STUDENT: &str = "pasapas:eleve";
const PLACE: &str = "ce navigateur";

pub struct Browser {
    seed: u32,
    memory: MemoryLimits,
    seeds_drawn: Cell<u64>,
    stored: RefCell<BTreeMap<String, String>>,
    pub(super) payload: Option<Result<Payload, Diagnostic>>,
    pub(super) platform: Option<Platform>,
}

pub(super) fn holds_results(key: &str) -> bool {
    key.starts_with(RESULTS)
}

impl Browser {
    pub(super) fn new(
        seed: u32,
        memory: usize,
        mut stored: BTreeMap<String, String>,
        payload: Option<Result<Payload, Diagnostic>>,
        platform: Option<Platform>,
    ) -> Self {
        stored.retain(|key, _| key.starts_with(OURS));
        Self {
            seed,
            memory: MemoryLimits {
                values: memory,
                history: memory / 2,
            },
            seeds_drawn: Cell::new(0),
            stored: stored.into(),
            payload,
            platform,
        }
    }

    pub(super) fn payload(&self) -> Option<&Payload> {
        self.payload.as_ref()?.as_ref().ok()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.stored.borrow().get(key).cloned()
    }

    /// An empty text removes the key.
    pub fn put(&self, key: &str, text: &str) {
        let mut stored = self.stored.borrow_mut();
        if text.is_empty() {
            stored.remove(key);
        } else if key.starts_with(OURS) {
            stored.insert(key.to_owned(), text.to_owned());
        }
    }

    pub fn draft_key(lesson: &str, student: Option<&str>, exercise: &str) -> String {
        let stem = results_stem(lesson, student.unwrap_or_default());
        format!("{DRAFTS}{stem}:{exercise}")
    }

    /// What to save so that this student is offered first next time.
    pub fn last_student_entry(name: &str) -> (String, String) {
        (LAST_STUDENT.to_owned(), name.to_owned())
    }

    /// Each with its key.
    fn results_from(&self, start: &str) -> Vec<(String, Result<Results, Diagnostic>)> {
        let (stored, start) = (self.stored.borrow(), format!("{RESULTS}{start}"));
        let entries = stored.iter().filter(|(key, _)| key.starts_with(&start));
        (entries.map(|(key, text)| (key.clone(), Results::from_json(text)))).collect()
    }

    pub(super) fn host(&self, files: Rc<dyn Files>, max_steps: Option<u64>) -> Host {
        Host {
            files,
            max_steps: max_steps.unwrap_or(DEFAULT_MAX_STEPS),
            memory: self.memory,
            pulse: Rc::new(|_| true),
        }
    }

    pub(super) fn load(&self, rank: usize, payload: &Payload) -> Result<Opened, Vec<Diagnostic>> {
        let source = Source::new(&payload.name, &*payload.text);
        let mut lesson = lesson::load(source, &payload.files)?;
        lesson.first_index = payload.first_index.unwrap_or(lesson.first_index);
        let own_files = payload.own_files.iter().map(|own| {
            let (label, text) = (own.label.clone(), own.text.as_str().into());
            (own.name.clone(), OwnData { label, text })
        });
        Ok(Opened {
            rank,
            name: payload.stem().to_owned(),
            lesson: lesson.into(),
            host: self.host(Rc::new(payload.files.clone()), payload.max_steps),
            own_files: own_files.collect(),
            inputs: payload.inputs.clone(),
            only_cell: payload.cell,
        })
    }

    fn own_lesson(&self) -> Option<&Payload> {
        self.payload().filter(|it| it.subject == Subject::Lesson)
    }

    /// The page's own lesson takes the place of a bundled one of its name.
    fn course(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let own = self.own_lesson().map(|it| slug(it.stem()));
        (course::lessons().into_iter()).filter(move |(name, _)| own.as_deref() != Some(name))
    }
}

impl Library for Browser {
    fn lessons(&self) -> Vec<Heading> {
        let own = self.own_lesson().map(|it| {
            Heading::read(it.stem(), &it.text, false).unwrap_or_else(|| Heading::named(it.stem()))
        });
        let course = (self.course()).filter_map(|(name, text)| Heading::read(name, text, true));
        own.into_iter().chain(course).collect()
    }

    fn open(&self, rank: usize) -> Result<Opened, Vec<Diagnostic>> {
        let bundled = self.course().map(|(name, text)| Payload {
            name: format!("{name}.yaml"),
            text: text.to_owned(),
            ..Payload::default()
        });
        let mut all = self.own_lesson().cloned().into_iter().chain(bundled);
        self.load(rank, &all.nth(rank).ok_or(Vec::new())?)
    }

    /// Another lesson's results, or damaged ones, are left alone under their number.
    fn recall(&self, student: &str, opened: &Opened) -> Recalled {
        let start = results_stem(&opened.name, student) + ".";
        let blank = Results::new(student, &opened.lesson, 0);
        let taken = self.results_from(&start);
        let own = taken.iter().find_map(|(key, saved)| {
            let saved = saved.as_ref().ok().filter(|it| it.is_same_work(&blank))?;
            Some((key.clone(), saved.clone()))
        });
        let mut keys = (1..).map(|number: u32| format!("{RESULTS}{start}{number}"));
        let free = keys.find(|key| taken.iter().all(|(other, _)| other != key));
        let unread = taken.iter().filter_map(|(_, saved)| saved.as_ref().err());
        let warning = |fault: &Diagnostic| {
            Diagnostic::warning(
                "un travail gardé par ce navigateur est illisible : il reste tel quel",
            )
            .note(&fault.title)
        };
        Recalled {
            key: own
                .as_ref()
                .map(|(key, _)| key.clone())
                .or(free)
                .unwrap_or_default(),
            warnings: unread.filter(|_| own.is_none()).map(warning).collect(),
            results: own.map(|(_, mut results)| {
                results.resume(&opened.lesson);
                (results, PLACE.to_owned())
            }),
        }
    }

    fn progress(&self, student: &str, lesson: &str) -> Option<Progress> {
        let saved = self.results_from(&(results_stem(lesson, student) + "."));
        let (done, total) = saved
            .into_iter()
            .flat_map(|(_, it)| it)
            .map(|it| it.progress())
            .max()?;
        Some(Progress { done, total })
    }

    fn has_results(&self, lesson: &str) -> bool {
        let nameless = Self::draft_key(lesson, None, "");
        let starts = [RESULTS, DRAFTS].map(|kind| format!("{kind}{}--", slug(lesson)));
        let is_work = |key: &String| starts.iter().any(|it| key.starts_with(it));
        (self.stored.borrow().keys()).any(|key| is_work(key) && !key.starts_with(&nameless))
    }

    fn last_student(&self) -> Option<String> {
        self.get(LAST_STUDENT)
    }

    fn students(&self) -> Vec<String> {
        let saved = self.results_from("").into_iter().flat_map(|(_, it)| it);
        let names = saved.map(|it| it.student).chain(self.last_student());
        let by_slug: BTreeMap<_, _> = names.map(|name| (slug(&name), name)).collect();
        by_slug.into_values().collect()
    }

    fn fresh_seed(&self) -> u64 {
        self.seeds_drawn.set(self.seeds_drawn.get() + 1);
        self.lesson_seed(&self.seeds_drawn.get().to_string())
    }

    /// The same for as long as the page is open, so that an engine that restarts draws alike.
    fn lesson_seed(&self, lesson: &str) -> u64 {
        Fnv::EMPTY.then(&format!("{lesson} {}", self.seed)).0 % 1_000_000
    }
}
