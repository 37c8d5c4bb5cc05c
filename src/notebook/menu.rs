//! The course, by theme and in teaching order, and the teacher's own lessons.

use super::Event;
use super::command::{Command, Scope, Verb};
use super::desk::{Desk, Visit};
use super::lesson::Entrance;
use super::modes::{Showing, Turn};
use super::screen::{Catalogue, Detail, Message, Offer, Prompt, Stage, say, warn};
use crate::source::{Diagnostic, fold, nearest};

const HELP: &str = "\
Pour ouvrir une leçon : ↑ et ↓ puis Entrée, ou taper son numéro, son nom ou un mot de son titre.
« élève Prénom Nom » dit qui travaille ; « élève » seul, personne (pour projeter).
Hors du menu, « pasapas aide » montre comment écrire et vérifier ses propres leçons.";

pub struct Menu {
    pub visit: Visit,
    catalogue: Catalogue,
    /// Of each offer, in the library.
    ranks: Vec<usize>,
}

impl Menu {
    /// The course's numbers are the same in every folder; the folder's lessons are `d1`, `d2`…
    pub fn new(desk: &mut Desk) -> Self {
        let mut headings: Vec<_> = desk.library.lessons().into_iter().enumerate().collect();
        let theme = |heading: &crate::course::Heading| match &heading.theme {
            _ if !heading.is_bundled => "Dans ce dossier".to_owned(),
            theme => theme.clone().unwrap_or("Autres leçons".into()),
        };
        let themes: Vec<_> = headings.iter().map(|(_, it)| theme(it)).collect();
        headings.sort_by_key(|(rank, _)| themes.iter().position(|it| *it == themes[*rank]));
        let own = headings.partition_point(|(_, heading)| !heading.is_bundled);
        let (ranks, headings): (_, Vec<_>) = headings.into_iter().unzip();
        let offer = |(index, heading): (usize, _)| Offer {
            label: match index.checked_sub(own) {
                Some(rank) => (rank + 1).to_string(),
                None => format!("d{}", index + 1),
            },
            theme: theme(&heading),
            heading,
            progress: None,
        };
        let mut menu = Self {
            visit: desk.visit(),
            catalogue: Catalogue {
                lessons: headings.into_iter().enumerate().map(offer).collect(),
                owner: None,
                students: Vec::new(),
                last_opened: None,
            },
            ranks,
        };
        menu.read_progress(desk);
        menu
    }

    pub fn read_progress(&mut self, desk: &Desk) {
        self.catalogue.students = desk.library.students();
        let Catalogue { lessons, owner, .. } = &mut self.catalogue;
        *owner = match desk.student.was_asked {
            true => desk.student.name.clone(),
            false => desk.library.last_student(),
        };
        for offer in lessons {
            let progress = |name| desk.library.progress(name, &offer.heading.name);
            offer.progress = owner.as_deref().and_then(progress);
        }
    }

    pub fn interpret(&self, line: &str) -> Result<Event, Message> {
        let is_meant = |command: &Command| match command.verb {
            Verb::Quit => fold(line) != "menu",
            verb => matches!(verb, Verb::Help | Verb::Student),
        };
        Ok(match Command::exact(line).filter(is_meant) {
            _ if line == "q" => Verb::Quit.into(),
            Some(command) => Event::Command(command),
            None => Event::Open {
                address: line.to_owned(),
            },
        })
    }

    pub fn react(&mut self, desk: &mut Desk, event: Event) -> Result<Turn, Message> {
        match event {
            Event::Open { address } => {
                return Ok(self.open(desk, self.find(&address).map_err(warn)?));
            }
            Event::Command(Command {
                verb: Verb::Quit, ..
            }) => return Ok(Turn::Close(None)),
            Event::Command(Command {
                verb: Verb::Help, ..
            }) => desk.message = say(HELP),
            Event::Name { name }
            | Event::Command(Command {
                verb: Verb::Student,
                argument: name,
            }) => {
                desk.student.rename(&name);
                self.read_progress(desk);
            }
            _ => {}
        }
        Ok(Turn::Stay)
    }

    fn open(&mut self, desk: &mut Desk, index: usize) -> Turn {
        (self.catalogue.last_opened, self.visit.is_new) = (Some(index), true);
        match desk.library.open(self.ranks[index]) {
            Ok(opened) => Turn::Open(Entrance {
                from_menu: true,
                ..Entrance::new(opened)
            }),
            Err(faults) => {
                Self::refuse(desk, &faults);
                Turn::Stay
            }
        }
    }

    pub fn refuse(desk: &mut Desk, faults: &[Diagnostic]) {
        desk.message.clear();
        desk.show_remarks("Cette leçon ne s'ouvre pas", Detail::Full.of(faults));
    }

    fn find(&self, typed: &str) -> Result<usize, String> {
        let (lessons, wanted) = (&self.catalogue.lessons, fold(typed));
        let is_it = |it: &Offer| it.label == wanted || fold(&it.heading.name) == wanted;
        if let Some(index) = lessons.iter().position(is_it) {
            return Ok(index);
        }
        let is_word = wanted.chars().filter(|it| it.is_alphabetic()).count() > 2;
        let has_it = |(_, Offer { heading, .. }): &(usize, &Offer)| {
            is_word && fold(&format!("{} {}", heading.name, heading.title)).contains(&wanted)
        };
        let found: Vec<_> = lessons.iter().enumerate().filter(has_it).collect();
        let names = lessons.iter().map(|it| it.heading.name.as_str());
        match (found.as_slice(), nearest(typed, names)) {
            ([(index, _)], _) => Ok(*index),
            ([], Some(near)) => Err(format!(
                "Pas de leçon « {typed} ». Voulais-tu dire « {near} » ?"
            )),
            ([], None) => Err(format!(
                "Pas de leçon « {typed} ». Taper le numéro d'une leçon, ou « aide »."
            )),
            _ => {
                let choices: Vec<_> = (found.iter().take(6))
                    .map(|(_, it)| format!("{} ({})", it.label, it.heading.name))
                    .collect();
                let choices = choices.join(", ");
                Err(format!("Plusieurs leçons conviennent : {choices}."))
            }
        }
    }

    pub fn showing(&self) -> Showing {
        Showing {
            visit: self.visit,
            title: "pasapas".into(),
            stage: Stage::Menu(self.catalogue.clone()),
            prompt: Prompt::Lesson,
            scope: Scope::Page,
            actions: vec![Verb::Student, Verb::Quit],
        }
    }
}
