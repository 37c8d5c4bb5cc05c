//! A student's answers to one lesson, saved after each of them once the student has a name.

use crate::lesson::{Ask, Item, Marker, Results, Work, Workbook};
use crate::notebook::Opened;
use crate::notebook::desk::Desk;
use crate::notebook::screen::{Detail, Message, say, warn};
use crate::notebook::text::{counted, of};

type Change = Box<dyn FnOnce(&mut Results)>;

pub struct Logbook {
    pub opened: Opened,
    pub results: Results,
    pub is_resumed: bool,
    /// Then nothing is recalled or saved.
    pub is_preview: bool,
    /// Where the front end has said that the results are.
    pub place: Option<String>,
    /// Under which they are saved; none without a name.
    key: Option<String>,
    /// These wait for the name, which may bring back earlier results.
    changes: Vec<Change>,
    /// Reading a lesson without answering anything leaves no file.
    pub has_answers: bool,
    /// The seed of the cells on the screen, once they run.
    seed: Option<u64>,
    /// Whether some answers may have been marked by another key than the lesson's.
    is_stale: bool,
}

impl Logbook {
    pub fn open(desk: &mut Desk, opened: Opened, is_preview: bool) -> Self {
        let mut logbook = Self {
            results: Results::new("", &opened.lesson, desk.library.lesson_seed(&opened.name)),
            opened,
            is_resumed: false,
            is_preview,
            place: None,
            key: None,
            changes: Vec::new(),
            has_answers: false,
            seed: None,
            is_stale: false,
        };
        logbook.recall(desk);
        if logbook.is_resumed {
            let (done, total) = logbook.results.progress();
            let whose = of(&logbook.results.student);
            let advice = desk.medium().words(" « cellule 1 » ramène au début.", "");
            desk.message.extend(say(format!(
                "Reprise du travail {whose} : {done} sur {total}.{advice}"
            )));
        }
        logbook
    }

    fn recall(&mut self, desk: &mut Desk) {
        let Some(name) = desk
            .student
            .name
            .as_ref()
            .filter(|_| self.key.is_none() && !self.is_preview)
        else {
            return;
        };
        let recalled = desk.library.recall(name, &self.opened);
        self.results.student.clone_from(name);
        self.key = Some(recalled.key);
        if let Some((results, place)) = recalled.results {
            (self.results, self.place) = (results, Some(place));
            (self.is_resumed, self.has_answers) = (true, true);
            self.is_stale = self.results.lesson_changed;
            desk.message.extend(conflicts(&self.results));
        } else if let Some(known) =
            (desk.library.reordered_name(name)).filter(|_| !desk.student.is_someone_else)
        {
            desk.message.extend(warn(format!(
                "Du travail est déjà enregistré au nom {}. Si c'est toi, rouvre la leçon sous ce nom.",
                of(&known)
            )));
        }
        desk.message.extend(Detail::Brief.of(&recalled.warnings));
        if let Some(seed) = self.seed {
            self.use_seed(desk, seed);
        }
    }

    /// The results name the seed in use, even when they were begun with another.
    pub fn use_seed(&mut self, desk: &mut Desk, seed: u64) {
        self.seed = Some(seed);
        let old = std::mem::replace(&mut self.results.seed, seed);
        if self.is_resumed && old != seed {
            let typed = format!(
                "La graine passe de {old} à {seed}. Les réponses déjà données restent comptées ; « --graine {old} » redonne leurs tirages."
            );
            let on_page = "Les tirages ont changé. Les réponses déjà données restent comptées.";
            desk.message
                .extend(say(desk.medium().words(&typed, on_page)));
            self.save(desk);
        }
    }

    /// Follows a key that the teacher has corrected since.
    pub async fn regrade(&mut self, desk: &mut Desk, workbook: &Workbook) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let before = self.results.items.clone();
        let regraded = Marker::new(workbook)
            .regrade(&mut self.results, false)
            .await;
        if let count @ 1.. = regraded.map_or(0, |it| it.changed.len()) {
            let count = counted(count, "réponse recorrigée");
            desk.message
                .extend(say(format!("La leçon a changé : {count}.")));
        }
        if self.results.items != before {
            self.save(desk);
        }
    }

    /// For a student who began without a name.
    pub fn sign(&mut self, desk: &mut Desk, name: &str) {
        desk.message = say(match &desk.student.name {
            Some(known) if name.is_empty() => format!("Tu travailles sous le nom de {known}."),
            Some(known) => format!(
                "Cette leçon est ouverte pour {known}. Pour changer de nom, taper « élève » dans le menu."
            ),
            None if name.trim().is_empty() => {
                let advice = desk.medium().words(" Taper « élève Prénom Nom ».", "");
                format!("Sans nom, rien n'est enregistré.{advice}")
            }
            None => {
                desk.student.rename(name);
                self.touch();
                format!("Bonjour, {name} !")
            }
        });
    }

    /// Has the results saved, even if nothing is answered.
    pub fn touch(&mut self) {
        self.changes.push(Box::new(|_| {}));
    }

    pub fn is_answered(&self, ask: &Ask) -> bool {
        self.results.first_answer(ask).is_some()
    }

    pub fn record(&mut self, ask: Ask, typed: Option<String>) {
        let change = move |results: &mut Results| results.record(&ask, typed.as_deref());
        self.changes.push(Box::new(change));
    }

    pub fn work(&self, exercise: &str) -> Work {
        self.results
            .item(exercise)
            .map(|item| item.work.clone())
            .unwrap_or_default()
    }

    pub fn record_work(&mut self, exercise: &str, change: impl FnOnce(&mut Work) + 'static) {
        let exercise = exercise.to_owned();
        let change = move |results: &mut Results| results.work(&exercise).map_or((), change);
        self.changes.push(Box::new(change));
    }

    /// Makes and saves the changes that wait; false if the name must be asked first.
    pub fn catch_up(&mut self, desk: &mut Desk) -> bool {
        if !self.changes.is_empty() && (desk.student.was_asked || self.is_preview) {
            self.recall(desk);
            (self.changes.drain(..)).for_each(|change| change(&mut self.results));
            self.has_answers = true;
            self.save(desk);
        }
        self.changes.is_empty()
    }

    pub fn move_to(&mut self, desk: &mut Desk, cell: usize) {
        let number = (cell + 1).min(self.opened.lesson.cells.len());
        if std::mem::replace(&mut self.results.cell, number) != number && self.has_answers {
            self.save(desk);
        }
    }

    fn save(&self, desk: &mut Desk) {
        if let Some(key) = self.key.clone() {
            desk.save(key, self.results.to_json());
        }
    }

    /// Takes in what another tab has saved, and saves again only if that lacks something.
    pub fn take_stored(&mut self, desk: &mut Desk, key: &str, text: &str) {
        let theirs = Results::from_json(text)
            .ok()
            .filter(|_| self.key.as_deref() == Some(key));
        let Some(mut theirs) = theirs else { return };
        theirs.resume(&self.opened.lesson);
        let lacked = theirs.absorb(&self.results);
        (self.results.items, self.has_answers) = (theirs.items, true);
        if lacked {
            self.save(desk);
        }
    }

    pub fn confirm(&mut self, key: &str, place: String) {
        if self.key.as_deref() == Some(key) {
            self.place = Some(place);
        }
    }

    /// After `recharger`. A teacher who is trying the lesson out gets the questions again.
    pub fn follow_edits(&mut self, opened: Opened, seed: u64) {
        match self.key {
            Some(_) => self.results.resume(&opened.lesson),
            None => self.results = Results::new("", &opened.lesson, seed),
        }
        (self.opened, self.results.seed, self.seed) = (opened, seed, Some(seed));
        self.is_stale = self.results.lesson_changed;
    }
}

fn conflicts(results: &Results) -> Message {
    let contested = results.asked().filter(|item| item.has_conflict());
    let number = |item: &Item| item.cell.unwrap_or(0).to_string();
    let mut cells: Vec<_> = contested.map(number).collect();
    cells.dedup();
    match cells.is_empty() {
        true => Message::new(),
        false => warn(format!(
            "Tes copies n'ont pas la même première réponse (cellule {}) : elle compte comme fausse.",
            cells.join(", ")
        )),
    }
}
