//! The teacher's report: the files that were dropped, their grid, and one student's copy at a time.
//!
//! Nothing of it is stored, since the computer may be a classroom's.

use std::path::Path;
use std::rc::Rc;

use super::copy::OpenCopy;
use super::papers::Papers;
use super::routes::{REPORT, WORKSHOP};
use super::{Browser, Payload, Subject};
use crate::export::report::{Class, Grade, Paper, Pile, Report};
use crate::lesson::{ItemKind, Marker, Results};
use crate::notebook::command::{Scope, Verb};
use crate::notebook::desk::{Desk, Visit};
use crate::notebook::modes::{Showing, Turn};
use crate::notebook::screen::{Column, Grid, Message, Overview, Prompt, Stage, StudentRow, warn};
use crate::notebook::{Effect, Event, Library, Opened};
use crate::source::{Diagnostic, Kind, decode, fold};

pub struct Review {
    pub visit: Visit,
    browser: Rc<Browser>,
    pile: Pile,
    /// Those that the teacher has given, which mark the answers again.
    lessons: Vec<Payload>,
    /// What they may need, among all else that was dropped.
    data: Vec<(String, Vec<u8>)>,
    /// None until it is made again.
    report: Option<Report>,
    opened: Vec<Opened>,
    faults: Vec<Diagnostic>,
    /// The ranks of a class and of a student.
    wanted: Option<(usize, usize)>,
    copy: Option<OpenCopy>,
}

pub(super) fn address_of(class: usize, student: usize) -> String {
    format!("{REPORT}/{}/{}", class + 1, student + 1)
}

impl Review {
    pub fn open(desk: &mut Desk, browser: Rc<Browser>) -> Self {
        let own = browser.payload().filter(|it| it.subject == Subject::Report);
        let mut own = own.cloned().unwrap_or_default();
        Self {
            visit: desk.visit(),
            pile: std::mem::take(&mut own.pile),
            lessons: Vec::from_iter((!own.text.is_empty()).then_some(own)),
            browser,
            data: Vec::new(),
            report: None,
            opened: Vec::new(),
            faults: Vec::new(),
            wanted: None,
            copy: None,
        }
    }

    pub(super) fn address(&self) -> String {
        (self.wanted).map_or(REPORT.into(), |(class, student)| address_of(class, student))
    }

    /// What follows `bilan/` in an address.
    pub(super) fn go_to(&mut self, rest: &str) {
        let rank = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let wanted =
            (rest.split_once('/')).and_then(|(class, student)| rank(class).zip(rank(student)));
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            self.copy = None;
        }
    }

    pub(super) fn take_file(&mut self, name: String, bytes: Vec<u8>) -> Result<(), Diagnostic> {
        if Kind::of(Path::new(&name), &bytes) == Kind::Lesson {
            let text = decode(&name, &bytes)?;
            self.lessons.retain(|it| it.name != name);
            self.lessons.insert(
                0,
                Payload {
                    name,
                    text,
                    ..Payload::default()
                },
            );
        } else if Pile::is_archive(&name) || Results::may_be(&name, &bytes) {
            self.pile.add(&name, &bytes);
        } else {
            self.data.retain(|(other, _)| *other != name);
            self.data.push((name, bytes));
        }
        (self.report, self.wanted, self.copy) = (None, None, None);
        Ok(())
    }

    pub fn react(&mut self, desk: &mut Desk, event: Event) -> Result<Turn, Message> {
        match (event, &self.report, &self.copy) {
            (Event::Export, Some(report), _) => desk.effects.push(Effect::Download {
                name: "bilan.csv".into(),
                text: report.csv(),
            }),
            (Event::Unite { names }, ..) => {
                for (_, results) in &mut self.pile.files {
                    if names.iter().any(|name| results.is_by(name)) {
                        results.student.clone_from(&names[0]);
                    }
                }
                self.report = None;
            }
            (Event::Command(command), _, Some(copy)) if command.verb == Verb::Trial => {
                return copy.step_through(desk, command.number().map_err(warn)?);
            }
            _ => {}
        }
        Ok(Turn::Stay)
    }

    /// Once an event has been dealt with.
    pub async fn settle(&mut self, desk: &mut Desk) {
        if self.report.is_none() {
            self.report = Some(self.make(desk).await);
        }
        let classes = self.report.iter().flat_map(|it| &it.classes);
        let found = self.wanted.and_then(|(class, student)| {
            let own = classes.clone().nth(class)?;
            (student < own.papers.len()).then_some((own, class, student))
        });
        match found {
            None => self.wanted = None,
            Some((own, class, student)) if self.copy.is_none() => {
                let marker = self.lesson_of(own).and_then(|it| marker(desk, &it).ok());
                self.copy = Some(OpenCopy::new(own, (class, student), marker).await);
            }
            Some(_) => {}
        }
    }

    async fn make(&mut self, desk: &mut Desk) -> Report {
        (self.opened, self.faults) = Default::default();
        for lesson in &self.lessons {
            let mut lesson = lesson.clone();
            self.data
                .iter()
                .for_each(|(name, bytes)| lesson.files.insert(name, bytes));
            match self.browser.load(usize::MAX, &lesson) {
                Ok(opened) => self.opened.push(opened),
                Err(faults) => self.faults.extend(faults.into_iter().take(1)),
            }
        }
        let lessons: Vec<_> = self.opened.iter().map(|it| &*it.lesson).collect();
        let mut report = Report::new(&self.pile.files, &lessons);
        for (rank, opened) in self.opened.iter().enumerate() {
            let class = report.classes.iter_mut().find(|it| it.lesson == Some(rank));
            match (class, marker(desk, opened)) {
                (_, Err(fault)) => self.faults.push(fault),
                (Some(class), Ok(mut marker)) => {
                    if !class.regrade(&mut marker).await {
                        let title =
                            "correction interrompue : déposer de nouveau la leçon la reprend";
                        self.faults.push(Diagnostic::warning(title));
                    }
                }
                (None, _) => self.faults.push(Diagnostic::warning(format!(
                    "aucun résultat ne porte sur la leçon « {} »",
                    opened.lesson.title
                ))),
            }
        }
        report
    }

    /// One that was not given changes no mark, but it can run the students' code.
    fn lesson_of(&self, class: &Class) -> Option<Opened> {
        if let Some(rank) = class.lesson {
            return self.opened.get(rank).cloned();
        }
        let headings = self.browser.lessons().into_iter().enumerate();
        let named = headings.filter(|(_, heading)| heading.title == class.model.lesson);
        let written = Papers::recall(&self.browser, &format!("pasapas:{WORKSHOP}")).payload();
        let known = named.map(|(rank, _)| self.browser.open(rank));
        let known = known
            .chain([self.browser.load(usize::MAX, &written)])
            .flatten();
        known
            .filter(|it| Results::new("", &it.lesson, 0).is_same_lesson(&class.model))
            .min_by_key(|it| it.lesson.fingerprint != class.model.fingerprint)
    }

    pub fn showing(&self) -> Showing {
        let stage = match &self.copy {
            Some(copy) => Stage::Copy(copy.shown.clone()),
            None => Stage::Report(self.overview()),
        };
        Showing {
            visit: self.visit,
            title: "Bilan".into(),
            stage,
            prompt: Prompt::COMMAND,
            scope: Scope::Page,
            actions: Vec::new(),
        }
    }

    fn overview(&self) -> Overview {
        let classes = self.report.iter().flat_map(|it| &it.classes);
        let is_cited = |name: &str| {
            self.lessons
                .iter()
                .any(|it| fold(&it.text).contains(&fold(name)))
        };
        let strays = self
            .data
            .iter()
            .map(|(name, _)| name.as_str())
            .filter(|it| !is_cited(it));
        let skipped = self.pile.warnings_with(&strays.collect::<Vec<_>>());
        let warnings = self.report.iter().flat_map(Report::warnings);
        Overview {
            grids: classes
                .enumerate()
                .map(|(rank, it)| grid(rank, it))
                .collect(),
            warnings: self
                .faults
                .iter()
                .cloned()
                .chain(skipped)
                .chain(warnings)
                .collect(),
        }
    }
}

fn marker(desk: &Desk, opened: &Opened) -> Result<Marker, Diagnostic> {
    let host = desk.braked(&opened.host);
    Ok(Marker::new(
        &Opened {
            host,
            ..opened.clone()
        }
        .workbook(0)?,
    ))
}

fn grid(rank: usize, class: &Class) -> Grid {
    let row = |(student, paper): (usize, &Paper)| StudentRow {
        name: paper.results.student.clone(),
        address: address_of(rank, student),
        grades: paper.results.asked().map(Grade::of).collect(),
        score: paper.results.score(),
        remarks: paper.remarks(),
    };
    let columns = class.questions().into_iter().map(|(item, wording)| Column {
        wording,
        cell: item.cell,
        is_exercise: item.kind == ItemKind::Exercise,
    });
    let name = |rank: usize| class.papers[rank].results.student.clone();
    let namesakes = class.namesakes().into_iter();
    Grid {
        title: class.title.clone(),
        regrading: class.regrading(),
        questions: columns.collect(),
        students: class.papers.iter().enumerate().map(row).collect(),
        most_missed: class.most_missed(),
        namesakes: namesakes
            .map(|it| it.into_iter().map(name).collect())
            .collect(),
    }
}
