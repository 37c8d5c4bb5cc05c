//! Everyone who did one lesson.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Paper;
use crate::lesson::{Item, Marker, Outcome, Results, name_key, unordered_name};
use crate::source::{Diagnostic, counted};

const MOST_MISSED: usize = 5;

pub struct Class {
    pub title: String,
    /// Its first items are the class's questions.
    pub model: Results,
    /// The rank of its lesson among those that were given.
    pub lesson: Option<usize>,
    /// One for each student, by name.
    pub papers: Vec<Paper>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Miss {
    /// From 0.
    pub question: usize,
    pub missed: usize,
    pub tried: usize,
    /// The wrong answer that comes back most, and how often.
    pub usual: Option<(String, usize)>,
}

impl Class {
    /// The files come newest first.
    pub(super) fn new(
        title: String,
        model: Results,
        lesson: Option<usize>,
        files: &[&(String, Results)],
    ) -> Self {
        let mut papers: BTreeMap<String, Paper> = BTreeMap::new();
        for (file, results) in files {
            let mut results = results.clone();
            results.follow(&model);
            match papers.get_mut(&name_key(&results.student)) {
                Some(paper) => paper.join(file, &results),
                None => _ = papers.insert(name_key(&results.student), Paper::new(file, results)),
            }
        }
        Self {
            title,
            model,
            lesson,
            papers: papers.into_values().collect(),
        }
    }

    /// Runs the questions and the students' code again. False if that is interrupted.
    pub async fn regrade(&mut self, marker: &mut Marker) -> bool {
        for paper in &mut self.papers {
            paper.regraded = marker.regrade(&mut paper.results, true).await;
            if paper.regraded.is_none() {
                return false;
            }
        }
        true
    }

    /// What regrading has changed, if it was done.
    pub fn regrading(&self) -> Option<String> {
        let regraded = self
            .papers
            .iter()
            .map(|it| Some(it.regraded.as_ref()?.changed.len()));
        Some(match regraded.sum::<Option<usize>>()? {
            0 => "Recorrigé avec la leçon : aucun résultat ne change.".to_owned(),
            count => format!(
                "Recorrigé avec la leçon : {}.",
                counted(count, "résultat changé")
            ),
        })
    }

    /// Each with its wording: as it was put if that was the same for all, or else without its values.
    pub fn questions(&self) -> Vec<(&Item, String)> {
        let wording = |index: usize, item: &Item| {
            let mut answers = self
                .items(index)
                .flat_map(|it| &it.answers)
                .filter(|it| it.asked.is_some());
            match answers.next() {
                Some(first) if answers.all(|it| it.asked == first.asked) => item.wording_for(first),
                _ => item.wording(),
            }
        };
        let questions = self.model.asked().enumerate();
        questions
            .map(|(index, item)| (item, wording(index, item)))
            .collect()
    }

    fn items(&self, index: usize) -> impl Iterator<Item = &Item> {
        self.papers
            .iter()
            .filter_map(move |paper| paper.results.items.get(index))
    }

    pub fn most_missed(&self) -> Vec<Miss> {
        let miss = |question| {
            let count = |wanted: &[Outcome]| {
                self.items(question)
                    .filter(|it| wanted.contains(&it.outcome()))
                    .count()
            };
            let missed = count(&[Outcome::Wrong, Outcome::Skipped]);
            let tried = missed + count(&[Outcome::Right]);
            Miss {
                question,
                missed,
                tried,
                usual: self.usual_mistake(question),
            }
        };
        let misses = (0..self.model.asked().count()).map(miss);
        let mut misses: Vec<_> = misses.filter(|it| it.missed > 0).collect();
        misses.sort_by_key(|it| Reverse(it.missed));
        misses.truncate(MOST_MISSED);
        misses
    }

    fn usual_mistake(&self, index: usize) -> Option<(String, usize)> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        let mistakes = self
            .items(index)
            .filter_map(|item| item.answers.iter().find(|it| !it.right));
        for given in mistakes.filter_map(|answer| answer.given.as_deref()) {
            *counts.entry(given).or_default() += 1;
        }
        let (given, times) = counts.into_iter().max_by_key(|(_, times)| *times)?;
        (times > 1).then(|| (given.to_owned(), times))
    }

    pub(super) fn warnings(&self) -> Vec<Diagnostic> {
        let conflicts = self.papers.iter().filter_map(Paper::conflict);
        conflicts
            .chain(self.reordered_names())
            .chain(self.changes())
            .collect()
    }

    /// The ranks of the students whose names have the same words.
    pub fn namesakes(&self) -> Vec<Vec<usize>> {
        let mut ranks: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (rank, paper) in self.papers.iter().enumerate() {
            ranks
                .entry(unordered_name(&paper.results.student))
                .or_default()
                .push(rank);
        }
        ranks.into_values().filter(|it| it.len() > 1).collect()
    }

    fn reordered_names(&self) -> impl Iterator<Item = Diagnostic> {
        self.namesakes().into_iter().map(|ranks| {
            let papers = || ranks.iter().map(|rank| &self.papers[*rank]);
            let names: Vec<_> = papers()
                .map(|it| format!("« {} »", it.results.student))
                .collect();
            let title = format!("{} sont peut-être le même élève", names.join(" et "));
            let files = papers().flat_map(|it| &it.files);
            files.fold(Diagnostic::warning(title), Diagnostic::note)
        })
    }

    fn changes(&self) -> Option<Diagnostic> {
        let outdated = self.papers.iter().filter(|paper| paper.is_outdated());
        let names: Vec<&str> = outdated.map(|it| it.results.student.as_str()).collect();
        let (title, names) = (&self.title, (!names.is_empty()).then(|| names.join(", "))?);
        Some(match self.regrading() {
            Some(_) => Diagnostic::warning(format!(
                "« {title} » : certains résultats restent ceux du jour de la réponse"
            ))
            .note("leur question n'est plus la même, ou dépend de ce que l'élève avait tapé")
            .note(names),
            None => Diagnostic::warning(format!(
                "la leçon « {title} » a changé : elle a été modifiée après des réponses"
            ))
            .note(format!("réponses données sur une autre version : {names}"))
            .hint("donner la leçon au bilan, pour qu'il les recorrige"),
        })
    }
}
