//! Whose work a results file is, and how two copies of it become one.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::hash::words;
use super::results::{FirstAnswer, Item, Results, Work, reworded};
use crate::source::{Diagnostic, Severity, ascii_start, fold};

impl Results {
    /// By its name or its start, whether a file is meant to hold results.
    pub fn may_be(name: &str, bytes: &[u8]) -> bool {
        let is_named_so = name.contains("--") && fold(name).ends_with(".json");
        is_named_so || ascii_start(bytes).contains("\"pasapas-results\"")
    }

    pub fn is_by(&self, student: &str) -> bool {
        name_key(&self.student) == name_key(student)
    }

    /// Many lessons keep the title that `new` gave them, so a title is not enough.
    pub fn is_same_lesson(&self, other: &Self) -> bool {
        self.lesson == other.lesson && self.shares_half(other, |_| false)
    }

    /// Of a file that has the lesson's name, and so may have seen its title or its wordings change.
    /// Two lessons in different folders may share a file name, and two names a spelling in it.
    pub fn is_same_work(&self, blank: &Self) -> bool {
        let is_same_lesson = match self.lesson == blank.lesson {
            true => self.shares_half(blank, |item| reworded(item, &self.items).is_some()),
            false => {
                blank.asked().any(|it| self.item(&it.id).is_some())
                    && self.shares_half(blank, |_| false)
            }
        };
        self.is_by(&blank.student) && is_same_lesson
    }

    /// Of the items of the smaller one.
    fn shares_half(&self, other: &Self, is_alike: impl Fn(&Item) -> bool) -> bool {
        let own: HashSet<&str> = self.asked().map(|item| item.id.as_str()).collect();
        let is_shared = |item: &&Item| own.contains(item.id.as_str()) || is_alike(item);
        2 * other.asked().filter(is_shared).count() >= own.len().min(other.asked().count())
    }

    /// Adds what another copy of this work has and it lacks; says whether there was any.
    /// Where both have something that cannot be added up, this one's stays.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let before = self.items.clone();
        self.lesson_changed |= other.lesson_changed;
        for theirs in &other.items {
            match self.items.iter_mut().find(|item| item.id == theirs.id) {
                Some(item) => item.absorb(theirs),
                None if theirs.is_touched() => self.items.push(Item {
                    cell: None,
                    ..theirs.clone()
                }),
                None => {}
            }
        }
        self.items != before
    }
}

impl Item {
    fn absorb(&mut self, other: &Self) {
        for answer in &other.answers {
            let is_it = |own: &FirstAnswer| {
                (own.visit, &own.given, own.seed) == (answer.visit, &answer.given, answer.seed)
            };
            if !self.answers.iter().any(is_it) {
                self.answers.push(answer.clone());
            }
        }
        self.work.absorb(&other.work);
    }
}

impl Work {
    /// By which two copies are compared.
    pub fn headway(&self) -> (bool, u64) {
        (self.solved, self.attempts)
    }

    fn absorb(&mut self, other: &Self) {
        let (own_code, own_draft) = (self.code.take(), self.draft.take());
        let their_code = other.code.clone();
        // Of a copy that is behind, a draft would hide the last attempt.
        let (code, draft, outdone) = match other.headway().cmp(&self.headway()) {
            Ordering::Less => (own_code, own_draft, other.latest().map(str::to_owned)),
            Ordering::Equal => (
                own_code.or(their_code),
                own_draft.or(other.draft.clone()),
                None,
            ),
            Ordering::Greater => (their_code, own_draft.or(other.draft.clone()), own_code),
        };
        self.code = code;
        if let Some(draft) = draft.or(outdone.filter(|_| self.code.is_none())) {
            self.keep_draft(&draft);
        }
        self.attempts = self.attempts.max(other.attempts);
        self.hints = self.hints.max(other.hints);
        self.solved |= other.solved;
        self.solution_seen |= other.solution_seen;
    }
}

/// Why a file is left aside, as a warning that names it.
pub fn skipped(name: &str, mut fault: Diagnostic) -> Diagnostic {
    fault.title = format!("« {name} » : {}", fault.title);
    fault.severity = Severity::Warning;
    fault
}

/// The same however a name is cased, accented or spaced.
pub fn name_key(name: &str) -> String {
    words(name)
}

/// The same for `Hugo Petit` and `Petit Hugo`, who may be one student or two.
pub fn unordered_name(name: &str) -> String {
    let key = name_key(name);
    let mut words: Vec<_> = key.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// The known name that this one is in another order, unless it is known as it stands.
pub fn reordered_name(name: &str, known: Vec<String>) -> Option<String> {
    let is_new = known.iter().all(|it| name_key(it) != name_key(name));
    let is_it = |it: &String| is_new && unordered_name(it) == unordered_name(name);
    known.into_iter().find(is_it)
}

/// The name of a results file, without its extension.
pub fn results_stem(lesson: &str, student: &str) -> String {
    format!("{}--{}", slug(lesson), slug(student))
}

/// Letters, digits and hyphens only, so that a name cannot be a path on any system.
pub fn slug(name: &str) -> String {
    const MAX_BYTES: usize = 80;
    let folded = fold(name);
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    let mut slug = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    slug.truncate(slug.floor_char_boundary(MAX_BYTES));
    if slug.is_empty() {
        "sans-nom".to_owned()
    } else {
        slug
    }
}
