//! One student's copy in the teacher's report, with the trials that their code fails.

use std::rc::Rc;

use super::review::address_of;
use crate::export::report::{Class, Grade, details};
use crate::languages;
use crate::lesson::{Item, Marker, Verdict};
use crate::notebook::desk::{Desk, Medium};
use crate::notebook::lesson::verdict::summary;
use crate::notebook::modes::{Mode, Turn};
use crate::notebook::screen::{CopyCode, CopyItem, Detail, Message, Purpose, StudentCopy, warn};
use crate::notebook::stepper::{Aside, Setting, Stepper};
use crate::notebook::text::Listing;
use crate::source::Source;
use crate::timeline::{Run, Scenario};
use crate::view::Spec;

pub struct OpenCopy {
    pub shown: StudentCopy,
    trials: Vec<FailedTrial>,
}

struct FailedTrial {
    trial: String,
    run: Run,
    scenario: Scenario,
    views: Vec<Spec>,
    seed: u64,
}

/// Runs a student's code, if the lesson is there.
struct Examiner {
    marker: Option<Marker>,
    seed: u64,
    trials: Vec<FailedTrial>,
}

impl OpenCopy {
    /// With the ranks of the class and of the student.
    pub async fn new(
        class: &Class,
        (rank, student): (usize, usize),
        marker: Option<Marker>,
    ) -> Self {
        let paper = &class.papers[student];
        let (has_lesson, seed) = (marker.is_some(), paper.results.seed);
        let mut examiner = Examiner {
            marker,
            seed,
            trials: Vec::new(),
        };
        let mut replies = Vec::new();
        for item in paper.results.asked() {
            let ((wording, facts), mut codes) = (details(item), Vec::new());
            for (code, is_draft) in [(&item.work.code, false), (&item.work.draft, true)] {
                if let Some(code) = code {
                    codes.push(examiner.examine(item, code, is_draft).await);
                }
            }
            replies.push(CopyItem {
                wording,
                cell: item.cell,
                grade: Grade::of(item),
                facts,
                codes,
            });
        }
        let shown = StudentCopy {
            lesson: class.title.clone(),
            name: paper.results.student.clone(),
            score: paper.results.score(),
            remarks: [paper.files.clone(), paper.remarks()].concat(),
            replies,
            has_lesson,
            previous: student.checked_sub(1).map(|it| address_of(rank, it)),
            next: (student + 1 < class.papers.len()).then(|| address_of(rank, student + 1)),
        };
        Self {
            shown,
            trials: examiner.trials,
        }
    }

    /// `number` is from 1.
    pub fn step_through(&self, desk: &mut Desk, number: Option<u64>) -> Result<Turn, Message> {
        let rank = number.and_then(|it| usize::try_from(it).ok()?.checked_sub(1));
        let failed = rank.and_then(|rank| self.trials.get(rank));
        let failed =
            failed.ok_or_else(|| warn("Il n'y a pas d'essai manqué à suivre pas à pas."))?;
        let mut run = failed.run.clone();
        run.rewind();
        let setting = Setting {
            title: self.shown.name.clone(),
            purpose: Purpose::Trial {
                trial: failed.trial.clone(),
            },
            views: &failed.views,
            seed: Some(failed.seed),
            ..Setting::default()
        };
        Ok(Turn::Push(Mode::Aside(Box::new(Aside {
            stepper: Stepper::new(desk, run, setting),
            scenario: failed.scenario.clone(),
        }))))
    }
}

impl Examiner {
    async fn examine(&mut self, item: &Item, code: &str, is_draft: bool) -> CopyCode {
        let source = Rc::new(Source::new("son code", code));
        let language = match &mut self.marker {
            Some(marker) => marker.seeded(self.seed).lesson().language,
            None => {
                languages::likelier(&source, languages::PSEUDOCODE).unwrap_or(languages::PSEUDOCODE)
            }
        };
        let code = Listing::new(language, source.clone());
        let mut shown = CopyCode {
            code,
            is_draft,
            verdict: Message::new(),
            trial: None,
        };
        let Some((marker, cell)) =
            (self.marker.as_mut()).and_then(|it| it.cell_of(&item.id).map(|cell| (it, cell)))
        else {
            return shown;
        };
        let verdict = marker.verdict(self.seed, cell, &source).await;
        shown.verdict = match &verdict {
            Ok(verdict) => summary(verdict, Medium::Page),
            Err(blocked) => Detail::Brief.of(&blocked.diagnostics()),
        };
        if let Ok(Verdict::Failed(failure)) = verdict
            && let Some(run) = failure.run
        {
            let workbook = marker.seeded(self.seed);
            self.trials.push(FailedTrial {
                trial: failure.trial,
                run,
                scenario: workbook.scenario_of(cell, source),
                views: workbook.lesson().cells[cell].views().to_vec(),
                seed: self.seed,
            });
            shown.trial = Some(self.trials.len());
        }
        shown
    }
}
