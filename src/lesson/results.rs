//! What one student did in one lesson, as it is saved.

use pulldown_cmark::Event;
use serde::{Deserialize, Serialize};

use super::ask::{Ask, Reply};
use super::hash::words;
use super::markdown;
use super::model::{CellKind, Lesson};
use super::template::Template;
use crate::source::{Diagnostic, Source, decode};

const FORMAT: &str = "pasapas-results";
const VERSION: u64 = 2;
/// Well past what a lesson may ask, even with the items that it no longer has.
const MOST_ITEMS: usize = 4000;
const MOST_ANSWERS: usize = 1000;
/// The setting of an answer of version 1 whose question has been reworded since.
const REWORDED: u32 = 0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    format: String,
    version: u64,
    pub student: String,
    /// The lesson's title.
    pub lesson: String,
    /// Of the lesson as it was when last opened.
    pub fingerprint: String,
    /// Whether the lesson has changed since the student's first answer.
    #[serde(default)]
    pub lesson_changed: bool,
    pub seed: u64,
    /// Where to resume, from 1.
    pub cell: usize,
    /// Everything the lesson asks, in order; then what it no longer asks.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub kind: ItemKind,
    /// From 1; none once the lesson no longer has it.
    pub cell: Option<usize>,
    /// The start of its wording.
    pub label: String,
    /// First answers: one, or one for each visit of a line; and those of merged copies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<FirstAnswer>,
    #[serde(default, skip_serializing_if = "Work::is_blank")]
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemKind {
    Prediction,
    Question,
    Exercise,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstAnswer {
    pub visit: u64,
    /// None when the student asked to see the answer.
    pub given: Option<String>,
    pub expected: String,
    pub right: bool,
    /// The start of the question as it was put, if that had values.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asked: Option<String>,
    #[serde(default)]
    pub seed: u64,
    /// That of its [`Ask`]; version 1 did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setting: Option<u32>,
}

/// A student's work on an exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Counted up to the first that passes.
    pub attempts: u64,
    pub hints: usize,
    pub solved: bool,
    /// Whether the solution was shown before the exercise was solved.
    pub solution_seen: bool,
    pub code: Option<String>,
    /// What was written after that code, tested or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Untouched,
    Right,
    Wrong,
    /// The answer or the solution was shown instead.
    Skipped,
}

impl Results {
    pub fn new(student: &str, lesson: &Lesson, seed: u64) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            student: student.to_owned(),
            lesson: lesson.title.clone(),
            fingerprint: lesson.fingerprint.clone(),
            lesson_changed: false,
            seed,
            cell: 1,
            items: items(lesson),
        }
    }

    /// From a file, as any editor or mailer may have saved it again.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode(name, bytes).map_err(|error| {
            Diagnostic::error("ce fichier de résultats est abîmé ou illisible").note(&error.title)
        })?;
        // Valid UTF-8 is taken as it is, since a student's answer may hold any character.
        let exact = str::from_utf8(bytes).ok().map(Self::from_json);
        (exact.and_then(Result::ok)).map_or_else(|| Self::from_json(&text), Ok)
    }

    /// The error says why without naming the file.
    pub fn from_json(text: &str) -> Result<Self, Diagnostic> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        let foreign = || Diagnostic::error("ce n'est pas un fichier de résultats");
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true => Diagnostic::error("ce fichier de résultats est abîmé : il est incomplet"),
            false if !text.contains(FORMAT) => foreign(),
            false => Diagnostic::error(format!(
                "ce fichier de résultats est abîmé (ligne {})",
                error.line()
            )),
        };
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        if header.format != FORMAT {
            return Err(foreign());
        }
        if header.version > VERSION {
            let version = header.version;
            let title = format!("ces résultats sont au format {version}, trop récent");
            return Err(Diagnostic::error(title).hint("mettre pasapas à jour"));
        }
        let mut results: Self = serde_json::from_str(text).map_err(damaged)?;
        let is_long = |item: &Item| item.answers.len() > MOST_ANSWERS;
        if results.items.len() > MOST_ITEMS || results.items.iter().any(is_long) {
            return Err(Diagnostic::error(format!(
                "ces résultats ont plus de {MOST_ITEMS} questions, ou de {MOST_ANSWERS} réponses à l'une d'elles"
            )));
        }
        if std::mem::replace(&mut results.version, VERSION) < 2 {
            let answers = results.items.iter_mut().flat_map(|it| &mut it.answers);
            answers.for_each(|answer| answer.seed = results.seed);
        }
        Ok(results)
    }

    pub fn to_json(&self) -> String {
        // Plain data with text keys always serialises.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// Carries the answers over to the lesson as it now is.
    pub fn resume(&mut self, lesson: &Lesson) {
        self.follow(&Self::new("", lesson, 0));
        self.cell = self.cell.clamp(1, lesson.cells.len().max(1));
    }

    /// Carries them over to the lesson as other results have it.
    pub fn follow(&mut self, model: &Self) {
        let has_started = self.items.iter().any(Item::is_touched);
        self.lesson_changed |= has_started && self.fingerprint != model.fingerprint;
        self.align(&model.items);
        self.lesson.clone_from(&model.lesson);
        self.fingerprint.clone_from(&model.fingerprint);
    }

    /// Each item keeps the answers of the one with its identity, or else of the one whose wording
    /// is nearly the same.
    fn align(&mut self, outline: &[Item]) {
        let outline: Vec<_> = outline.iter().filter(|item| item.cell.is_some()).collect();
        let mut old = std::mem::take(&mut self.items);
        let mut found: Vec<Option<Item>> = Vec::new();
        for new in &outline {
            let same = old.iter().position(|item| item.id == new.id);
            found.push(same.map(|index| old.remove(index)));
        }
        for (new, found) in outline.into_iter().zip(found) {
            let found = found.or_else(|| reworded(new, &old).map(|index| old.remove(index)));
            let is_reworded = found.as_ref().is_some_and(|it| it.label != new.label);
            let (mut answers, work) =
                found.map_or_else(Default::default, |it| (it.answers, it.work));
            for answer in answers.iter_mut().filter(|_| is_reworded) {
                answer.setting.get_or_insert(REWORDED);
            }
            self.items.push(Item {
                id: new.id.clone(),
                label: new.label.clone(),
                answers,
                work,
                ..*new
            });
        }
        let retired = old.into_iter().filter(Item::is_touched);
        self.items
            .extend(retired.map(|item| Item { cell: None, ..item }));
    }

    /// How many of the lesson's items are done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.asked().filter(|it| it.is_done());
        (done.count(), self.asked().count())
    }

    /// How many of them are right.
    pub fn score(&self) -> usize {
        let is_right = |item: &&Item| item.outcome() == Outcome::Right;
        self.asked().filter(is_right).count()
    }

    /// The items that the lesson has.
    pub fn asked(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.cell.is_some())
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// Of several, one that is not right, since that is the one that counts.
    pub fn first_answer(&self, ask: &Ask) -> Option<&FirstAnswer> {
        let answers = self.item(&ask.id)?.answers.iter();
        (answers.filter(|answer| answer.visit == ask.visit)).min_by_key(|answer| answer.right)
    }

    /// Records what was typed, or none for `passer`, unless the question has its first answer.
    pub fn record(&mut self, ask: &Ask, typed: Option<&str>) {
        let reply = typed.map(|typed| ask.judge(typed));
        if self.first_answer(ask).is_some() || matches!(reply, Some(Reply::Unclear(_))) {
            return;
        }
        if let Some(item) = self.items.iter_mut().find(|item| item.id == ask.id) {
            item.answers.push(FirstAnswer {
                visit: ask.visit,
                given: typed.map(|typed| ask.spelled_out(typed)),
                expected: ask.answer.shown.clone(),
                right: reply == Some(Reply::Right),
                asked: Some(label(&ask.prompt)).filter(|asked| *asked != item.label),
                seed: self.seed,
                setting: Some(ask.setting),
            });
        }
    }

    /// The work on the exercise with this identity.
    pub fn work(&mut self, id: &str) -> Option<&mut Work> {
        let item = self.items.iter_mut().find(|item| item.id == id)?;
        Some(&mut item.work)
    }
}

impl Item {
    /// The label as plain text, with a gap for each value.
    pub fn wording(&self) -> String {
        if self.kind == ItemKind::Exercise {
            return plain(&self.label);
        }
        // The label may have been cut in the middle of a value.
        let label = self.label.replace("```", "");
        let label = match label.rsplit_once('{') {
            Some((start, rest)) if rest.ends_with('…') && !rest.contains('}') => {
                format!("{start}…")
            }
            _ => label,
        };
        plain(&Template::new(&Source::new("", label)).without_values())
    }

    /// The question as plain text, as it was put for this answer.
    pub fn wording_for(&self, answer: &FirstAnswer) -> String {
        (answer.asked.as_deref()).map_or_else(|| self.wording(), plain)
    }

    /// Whether merged copies have different first answers to one question, and not all right.
    pub fn has_conflict(&self) -> bool {
        self.answers.iter().any(|it| self.is_contested(it))
    }

    pub fn is_contested(&self, answer: &FirstAnswer) -> bool {
        self.answers.iter().any(|other| {
            let differs =
                other.right != answer.right || !other.right && other.given != answer.given;
            other.visit == answer.visit && differs
        })
    }

    pub fn outcome(&self) -> Outcome {
        let is_wrong = |answer: &FirstAnswer| !answer.right && answer.given.is_some();
        match self.kind {
            ItemKind::Exercise if self.work.solution_seen => Outcome::Skipped,
            ItemKind::Exercise if self.work.solved => Outcome::Right,
            ItemKind::Exercise if self.work.attempts > 0 => Outcome::Wrong,
            _ if self.answers.is_empty() => Outcome::Untouched,
            _ if self.answers.iter().all(|answer| answer.right) => Outcome::Right,
            _ if self.answers.iter().any(is_wrong) || self.has_conflict() => Outcome::Wrong,
            _ => Outcome::Skipped,
        }
    }

    pub fn is_touched(&self) -> bool {
        !self.answers.is_empty() || !self.work.is_blank()
    }

    fn is_done(&self) -> bool {
        !self.answers.is_empty() || self.work.solved || self.work.solution_seen
    }
}

impl Work {
    pub fn attempt(&mut self, code: &str, passed: bool) {
        self.attempts = self.attempts.saturating_add(u64::from(!self.solved));
        // The code that passed is not lost to a later try.
        if passed || !self.solved {
            self.code = Some(code.to_owned());
        }
        self.solved |= passed;
        self.keep_draft(code);
    }

    pub fn keep_draft(&mut self, code: &str) {
        let is_new = self.code.as_deref().map(str::trim) != Some(code.trim());
        self.draft = is_new.then(|| code.to_owned());
    }

    /// What the student last wrote.
    pub fn latest(&self) -> Option<&str> {
        self.draft.as_deref().or(self.code.as_deref())
    }

    pub fn see_solution(&mut self) {
        self.solution_seen |= !self.solved;
    }

    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// Of a label, which may have been cut in the middle of some code.
fn plain(label: &str) -> String {
    let mut label = label.replace("```", "");
    if label.ends_with('…') && label.matches('`').count() % 2 == 1 {
        label.push('`');
    }
    let words = markdown::events(&label).filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words.into_string()),
        _ => None,
    });
    words.collect()
}

pub(super) fn reworded(new: &Item, old: &[Item]) -> Option<usize> {
    const LEAST_LIKENESS: f64 = 0.7;
    const MOST_CANDIDATES: usize = 50;
    let wording = words(&label(&new.label));
    let likeness =
        |item: &Item| strsim::normalized_levenshtein(&wording, &words(&label(&item.label)));
    let candidates = old.iter().enumerate().filter(|(_, it)| it.kind == new.kind);
    candidates
        .take(MOST_CANDIDATES)
        .map(|(index, item)| (index, likeness(item)))
        .filter(|(_, likeness)| *likeness >= LEAST_LIKENESS)
        .min_by(|a, b| b.1.total_cmp(&a.1))
        .map(|(index, _)| index)
}

fn items(lesson: &Lesson) -> Vec<Item> {
    let mut items = Vec::new();
    for (index, cell) in lesson.cells.iter().enumerate() {
        let mut add = |kind, id: &str, wording: &str| {
            items.push(Item {
                id: id.to_owned(),
                kind,
                cell: Some(index + 1),
                label: label(wording),
                answers: Vec::new(),
                work: Work::default(),
            });
        };
        match &cell.kind {
            CellKind::Question(it) => add(ItemKind::Question, &it.id, it.prompt.written()),
            CellKind::Exercise(it) => add(ItemKind::Exercise, &it.id, &it.statement),
            CellKind::Algo(script) => {
                for it in &script.predictions {
                    add(ItemKind::Prediction, &it.id, it.prompt.written());
                }
            }
            _ => {}
        }
    }
    items
}

fn label(wording: &str) -> String {
    const LONGEST: usize = 120;
    let line = wording.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}
