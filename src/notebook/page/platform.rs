//! A page inside a learning platform: who the student is, what it has kept, and what it is told.

use std::cell::RefCell;

use serde::Deserialize;

use super::Browser;
use crate::export::scorm;
use crate::lesson::Results;
use crate::notebook::desk::Desk;
use crate::notebook::modes::Modes;
use crate::notebook::{Effect, Library};

/// That of the last work sent from this browser.
const REVISION: &str = "pasapas:envoi";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Platform {
    /// As the platform writes it.
    name: String,
    /// Empty at first.
    suspended: String,
    /// With whether the lesson was complete.
    #[serde(skip)]
    sent: RefCell<Option<(Results, bool)>>,
    /// For the student, along with the next that is sent.
    #[serde(skip)]
    trouble: RefCell<Option<String>>,
}

impl Platform {
    pub(super) fn student(&self) -> String {
        let name = Some(scorm::student_name(&self.name)).filter(|it| !it.is_empty());
        name.unwrap_or("Élève".into())
    }
}

impl Modes {
    /// What the platform has kept joins what this browser has.
    pub fn join_platform(&mut self, browser: &Browser) {
        let Some(platform) = browser
            .platform
            .as_ref()
            .filter(|it| !it.suspended.is_empty())
        else {
            return;
        };
        let (mut results, revision) = match scorm::resume(&platform.suspended) {
            Ok(kept) => kept,
            Err(fault) => {
                return *platform.trouble.borrow_mut() =
                    Some(format!("Attention : {}.", fault.title));
            }
        };
        let Ok(opened) = browser.open(0) else { return };
        // This device may have gone on without the platform, while another one went on with it.
        let is_newer = revision > last_revision(browser);
        if is_newer {
            self.desk.save(REVISION.into(), revision.to_string());
        } else {
            results.items.iter_mut().for_each(|it| it.work.draft = None);
        }
        results.student = self.desk.student.name.clone().unwrap_or_default();
        self.take_in(browser, &opened, results, is_newer);
    }

    /// Once an event has been dealt with, if it has changed the page's own lesson.
    pub fn tell_platform(&mut self) {
        let Some(browser) = self.desk.browser.clone() else {
            return;
        };
        let desk = &mut self.desk;
        let session = crate::notebook::modes::session(&mut self.stack)
            .filter(|it| it.logbook.opened.rank == 0);
        let Some((platform, session)) = browser.platform.as_ref().zip(session) else {
            return;
        };
        let results = session.results_with_drafts(desk);
        let (done, total) = results.progress();
        let is_complete = done == total && (total > 0 || session.cell().is_none());
        let news = Some((results.clone(), is_complete));
        if platform.sent.replace(news.clone()) != news {
            send(
                desk,
                &browser,
                results,
                is_complete,
                platform.trouble.take(),
            );
        }
    }
}

fn last_revision(browser: &Browser) -> u64 {
    let revision = browser.get(REVISION).and_then(|it| it.parse().ok());
    revision.unwrap_or(0)
}

fn send(
    desk: &mut Desk,
    browser: &Browser,
    results: Results,
    is_complete: bool,
    trouble: Option<String>,
) {
    let (done, total) = results.progress();
    let is_tried = done > 0 || results.asked().any(|it| it.work.attempts > 0);
    let score = is_tried.then(|| 100.0 * results.score() as f64 / total as f64);
    let absent = results
        .asked()
        .filter(|it| it.work.attempts > 0 && it.work.latest().is_none());
    let absent: Vec<_> = absent.filter_map(|item| item.cell).collect();
    let revision = last_revision(browser).saturating_add(1);
    let suspended = scorm::suspend(results, revision);
    let cells = |cells: &[usize]| {
        cells
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let notice = match (&suspended.text, &suspended.left_out[..], &absent[..]) {
        (None, ..) => Some("La plateforme reçoit ta note, mais n'a plus de place pour tes réponses : finis la leçon sur cet appareil.".into()),
        (_, [], []) => None,
        (_, [], absent) => Some(format!("Ton code de la cellule {} est resté sur l'appareil où tu l'as écrit. Son résultat est compté.", cells(absent))),
        (_, left_out, _) => Some(format!(
            "La plateforme garde tes réponses et ta note. Faute de place, ton code de la cellule {} n'est gardé que sur cet appareil.",
            cells(left_out)
        )),
    };
    desk.save(REVISION.into(), revision.to_string());
    desk.effects.push(Effect::Standing {
        suspended: suspended.text,
        score,
        is_complete,
        notice: trouble.or(notice),
    });
}
