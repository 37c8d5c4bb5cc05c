//! `report`: the class's results, on the screen, for a spreadsheet or as a page.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::Job;
use super::console::{Destination, Exit, print, show};
use super::page::{lesson_payload, page_with};
use super::target::Target;
use crate::export::report::{self, Class, Paper, Pile, Report};
use crate::lesson::{Blocked, Marker, name_key, unordered_name};
use crate::notebook::page::{Payload, Subject};
use crate::source::{Diagnostic, Source, nearest};
use crate::store::{self, OpenLesson};
use crate::terminal;
use crate::timeline::Wait;

enum Form {
    Screen,
    Spreadsheet,
    Page,
}

pub fn report(job: &Job) -> Result<(), Exit> {
    let form = form(job.output.as_deref())?;
    let open = (job.lesson.as_deref())
        .map(|path| lesson(path, job))
        .transpose()?;
    let (mut pile, mut sources) = gather(job)?;
    if let Some(wanted) = &job.student {
        choose(&mut pile, wanted)?;
    }
    let lessons: Vec<_> = open.iter().map(|it| &*it.lesson).collect();
    let mut report = Report::new(&pile.files, &lessons);
    let mut marker = (open.as_ref())
        .map(|open| regrade(&mut report, open))
        .transpose()?;
    sources.extend(open.iter().flat_map(OpenLesson::paths));
    let destination = Destination::new(job.output.as_deref(), &sources)?;
    let mut warnings = [pile.warnings(), report.warnings()].concat();
    match form {
        Form::Screen if job.student.is_some() => print(&copies(&report, marker.as_mut())?)?,
        Form::Screen => print(&report.text())?,
        Form::Spreadsheet => destination.deliver(&report.csv())?,
        Form::Page => {
            let payload = open
                .as_ref()
                .map(|it| lesson_payload(it, job))
                .transpose()?;
            let payload = Payload {
                subject: Subject::Report,
                student: None,
                pile,
                ..payload.unwrap_or_default()
            };
            destination.deliver(&page_with("Bilan", &payload))?;
        }
    }
    let others = report
        .classes
        .iter()
        .filter(|it| it.lesson.is_none() && open.is_some());
    warnings.extend(others.map(|it| {
        Diagnostic::warning(format!(
            "« {} » n'est pas la leçon donnée : ses résultats ne sont pas recorrigés",
            it.title
        ))
    }));
    // Last, so that a long class list does not push them off the screen.
    warnings.iter().for_each(show);
    Ok(())
}

fn form(output: Option<&Path>) -> Result<Form, Exit> {
    let Some(path) = output else {
        return Ok(Form::Screen);
    };
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("" | "csv") => Ok(Form::Spreadsheet),
        Some("html" | "htm") => Ok(Form::Page),
        _ => Err(Exit::Usage(Diagnostic::error(
            "le bilan s'écrit pour un tableur ou en page web : donner un nom qui finit par .csv ou .html",
        ))),
    }
}

fn lesson(path: &Path, job: &Job) -> Result<OpenLesson, Exit> {
    match Target::open(path, job)? {
        Target::Lesson(open) => Ok(open),
        _ => Err(Exit::Usage(Diagnostic::error(format!(
            "« {} » n'est pas une leçon",
            path.display()
        )))),
    }
}

/// With the files that were read.
fn gather(job: &Job) -> Result<(Pile, Vec<PathBuf>), Exit> {
    let places = match job.operands.is_empty() {
        true => vec![store::results_folder(None)],
        false => job.operands.clone(),
    };
    let refusal = |place: &Path, title: &str| {
        let hint = "donner le dossier ou l'archive .zip où sont les fichiers .json des élèves";
        Diagnostic::error(format!("« {} » {title}", place.display())).hint(hint)
    };
    if let Some(missing) = places.iter().find(|place| !place.exists()) {
        return Err(Exit::Usage(refusal(missing, "est introuvable")));
    }
    let spared: Vec<&Path> = job
        .output
        .iter()
        .chain(&job.lesson)
        .map(PathBuf::as_path)
        .collect();
    let (pile, read) = store::gather_results(&places, &spared);
    if !pile.files.is_empty() {
        return Ok((pile, read));
    }
    pile.warnings().iter().for_each(show);
    let nothing = refusal(&places[0], "ne contient aucun résultat lisible");
    Err(match pile.has_damage() {
        true => Exit::fault(nothing),
        false => Exit::Usage(nothing),
    })
}

/// Keeps one student's files. Part of a name will do, if it is one student's alone.
fn choose(pile: &mut Pile, wanted: &str) -> Result<(), Exit> {
    let mut names: Vec<String> = pile
        .files
        .iter()
        .map(|(_, it)| it.student.clone())
        .collect();
    names.sort_by_cached_key(|name| name_key(name));
    names.dedup_by_key(|name| name_key(name));
    let key = name_key(wanted);
    let has_words = |name: &str| {
        key.split(' ')
            .all(|word| name_key(name).split(' ').any(|it| it == word))
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|name| name_key(name) == key,
        &|name| unordered_name(name) == unordered_name(wanted),
        &has_words,
    ];
    let fitting = tests.iter().map(|test| {
        names
            .iter()
            .map(String::as_str)
            .filter(|it| test(it))
            .collect::<Vec<_>>()
    });
    match fitting.into_iter().find(|it| !it.is_empty()).as_deref() {
        Some([name]) => {
            pile.files.retain(|(_, results)| results.is_by(name));
            Ok(())
        }
        Some(several) => {
            let title = format!("plusieurs élèves s'appellent « {wanted} »");
            Err(Exit::Usage(
                Diagnostic::error(title).note(several.join(", ")),
            ))
        }
        None => {
            let hint = match nearest(wanted, names.iter().map(String::as_str)) {
                Some(near) => format!("il y en a au nom de « {near} »"),
                None => "sans --eleve, le bilan donne tous les noms".to_owned(),
            };
            let title = format!("il n'y a pas de résultats au nom de « {wanted} »");
            Err(Exit::Usage(Diagnostic::error(title).hint(hint)))
        }
    }
}

fn regrade(report: &mut Report, open: &OpenLesson) -> Result<Marker, Exit> {
    let titles: Vec<_> = report
        .classes
        .iter()
        .map(|it| format!("« {} »", it.title))
        .collect();
    let class = report
        .classes
        .iter_mut()
        .find(|it| it.lesson.is_some())
        .ok_or_else(|| {
            let title = format!(
                "aucun de ces résultats ne porte sur la leçon « {} »",
                open.lesson.title
            );
            let rule = "il faut le même titre, et au moins la moitié des questions en commun";
            Exit::Usage(
                Diagnostic::error(title)
                    .note(format!("ils portent sur {}", titles.join(", ")))
                    .note(rule),
            )
        })?;
    let workbook = open.opened(0, None, terminal::pulse())?.workbook(0);
    let mut marker = Marker::new(&workbook.map_err(Exit::Usage)?);
    match class.regrade(&mut marker).wait() {
        true => Ok(marker),
        false => Err(Exit::Interrupted),
    }
}

fn copies(report: &Report, mut marker: Option<&mut Marker>) -> Result<String, Exit> {
    let mut texts = Vec::new();
    for class in &report.classes {
        for paper in &class.papers {
            let verdicts = marker
                .as_deref_mut()
                .map(|it| failures(class, paper, it))
                .transpose()?;
            texts.push(report::copy(class, paper, &verdicts.unwrap_or_default()));
        }
    }
    Ok(texts.join("\n"))
}

/// For each item, why its code does not pass.
fn failures(
    class: &Class,
    paper: &Paper,
    marker: &mut Marker,
) -> Result<Vec<Option<String>>, Exit> {
    let mut failures = Vec::new();
    for item in paper.results.asked().filter(|_| class.lesson.is_some()) {
        let code = item.work.code.as_deref().filter(|_| !item.work.solved);
        let verdict = code.zip(marker.cell_of(&item.id)).map(|(code, cell)| {
            let code = Rc::new(Source::new("son code", code));
            marker.verdict(paper.results.seed, cell, &code).wait()
        });
        failures.push(match verdict {
            Some(Err(Blocked::Interrupted)) => return Err(Exit::Interrupted),
            Some(Err(blocked)) => blocked.diagnostics().first().map(Diagnostic::to_string),
            Some(Ok(verdict)) => Some(verdict.to_string()),
            None => None,
        });
    }
    Ok(failures)
}
