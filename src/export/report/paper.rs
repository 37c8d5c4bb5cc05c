//! One student's work on one lesson, from one file or several.

use serde::Serialize;

use crate::lesson::{FirstAnswer, Item, ItemKind, Outcome, Regraded, Results};
use crate::source::{Diagnostic, counted};

pub struct Paper {
    pub files: Vec<String>,
    /// Its first items are the class's questions.
    pub results: Results,
    pub(super) regraded: Option<Regraded>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Right,
    Wrong,
    /// Wrong, since the student's files do not agree.
    Contested,
    Shown,
    Untouched,
}

impl Grade {
    pub fn of(item: &Item) -> Self {
        match item.outcome() {
            _ if item.has_conflict() => Self::Contested,
            Outcome::Right => Self::Right,
            Outcome::Wrong => Self::Wrong,
            Outcome::Skipped => Self::Shown,
            Outcome::Untouched => Self::Untouched,
        }
    }
}

impl Paper {
    pub(super) fn new(file: &str, results: Results) -> Self {
        Self {
            files: vec![file.to_owned()],
            results,
            regraded: None,
        }
    }

    pub(super) fn join(&mut self, file: &str, results: &Results) {
        self.results.absorb(results);
        self.files.push(file.to_owned());
        self.files.sort();
    }

    /// Whether a mark may come from another version of the lesson.
    pub(super) fn is_outdated(&self) -> bool {
        (self.regraded.as_ref()).map_or(self.results.lesson_changed, |it| !it.left.is_empty())
    }

    fn contested(&self) -> Option<String> {
        let items = self.results.asked().enumerate();
        numbers(
            items
                .filter(|(_, it)| it.has_conflict())
                .map(|(rank, _)| rank),
        )
    }

    pub(super) fn conflict(&self) -> Option<Diagnostic> {
        let title = format!(
            "les fichiers au nom de « {} » n'ont pas la même première réponse : {}",
            self.results.student,
            self.contested()?
        );
        let warning = (self.files.iter()).fold(Diagnostic::warning(title), Diagnostic::note);
        Some(warning.note("une telle réponse compte comme fausse ; deux homonymes doivent prendre des noms différents"))
    }

    pub fn remarks(&self) -> Vec<String> {
        let count = self.files.len();
        let changed = self
            .regraded
            .iter()
            .flat_map(|it| it.changed.iter().copied());
        let remarks = [
            (count > 1).then(|| format!("{count} fichiers réunis")),
            self.contested()
                .map(|it| format!("réponses en conflit : {it}")),
            numbers(changed).map(|it| format!("recorrigé : {it}")),
            self.is_outdated().then(|| "leçon modifiée".to_owned()),
        ];
        remarks.into_iter().flatten().collect()
    }
}

fn numbers(ranks: impl Iterator<Item = usize>) -> Option<String> {
    let numbers: Vec<_> = ranks.map(|rank| format!("Q{}", rank + 1)).collect();
    (!numbers.is_empty()).then(|| numbers.join(" "))
}

/// The question as this student had it, and a line for each thing that they did with it.
pub fn details(item: &Item) -> (String, Vec<String>) {
    let mut answers: Vec<&FirstAnswer> = item.answers.iter().collect();
    answers.sort_by_key(|answer| answer.visit);
    let is_one_question = answers.windows(2).all(|it| it[0].asked == it[1].asked);
    let first = answers.first().filter(|_| is_one_question);
    let wording = first.map_or_else(|| item.wording(), |answer| item.wording_for(answer));
    let line = |answer: &&FirstAnswer| {
        let question = match is_one_question {
            true => String::new(),
            false => item.wording_for(answer) + " → ",
        };
        let expected = &answer.expected;
        let reply = match &answer.given {
            Some(given) if answer.right => format!("« {given} » : juste"),
            Some(given) => format!("« {given} » au lieu de « {expected} »"),
            None => format!("a demandé la réponse, « {expected} »"),
        };
        let conflict = if item.is_contested(answer) {
            " (en conflit)"
        } else {
            ""
        };
        format!("{question}{reply}{conflict}")
    };
    let mut lines: Vec<_> = answers.iter().map(line).collect();
    lines.dedup();
    if item.kind == ItemKind::Exercise && item.is_touched() {
        let work = &item.work;
        let facts = [
            Some(
                if work.solved {
                    "réussi"
                } else {
                    "pas réussi"
                }
                .to_owned(),
            ),
            Some(counted(
                usize::try_from(work.attempts).unwrap_or(usize::MAX),
                "essai",
            )),
            (work.hints > 0).then(|| counted(work.hints, "indice")),
            work.solution_seen.then(|| "solution montrée".to_owned()),
        ];
        lines.push(facts.into_iter().flatten().collect::<Vec<_>>().join(", "));
    }
    (wording, lines)
}
