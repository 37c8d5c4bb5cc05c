//! `export`: the web page, with a target and its flags inside.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::arguments::Job;
use super::console::{Destination, Exit, show};
use super::grammar;
use super::keyboard::{Keyboard, given_inputs};
use super::run::rehearse;
use super::subject::{self, Subject};
use super::target::{Target, open_trace, unsuited};
use crate::engine::{Class, Files, Language};
use crate::export::scorm;
use crate::lesson::{Blocked, Cell};
use crate::notebook::page::{self, OwnFile, Payload};
use crate::source::{Diagnostic, Severity, Source};
use crate::store::{Folder, OpenLesson};
use crate::terminal;
use crate::timeline::{Run, Wait};

/// Built by `web/make`.
const PAGE: &str = include_str!("../../web/pasapas.html");

/// A run is tried this far, for the files and the entries that it takes.
const REHEARSED_STEPS: u64 = 1_000_000;

pub fn export(job: &Job) -> Result<(), Exit> {
    let path = job.required_output("page.html").map_err(Exit::Usage)?;
    if path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("zip"))
    {
        return package(job, path);
    }
    let (page, sources) = if job.operands.is_empty() {
        (everything(job)?, Vec::new())
    } else {
        let target = Target::open(job.operand(), job)?;
        let packed = match &target {
            Target::Lesson(open) => lesson(open, job),
            _ => algorithm(&target, job),
        };
        if !terminal::pulse()(0) {
            return Err(Exit::Interrupted);
        }
        let (title, payload) = packed?;
        (page_with(&title, &payload), target.sources(job))
    };
    misnamed(path).iter().for_each(show);
    Destination::new(Some(path), &sources)?.deliver(&page)
}

/// For a learning platform, which names the student and gets the mark of the whole lesson.
fn package(job: &Job, path: &Path) -> Result<(), Exit> {
    let flags = [
        (grammar::CELL, job.cell.is_some()),
        (grammar::STUDENT, job.student.is_some()),
        (grammar::NO_QUESTIONS, job.no_questions),
    ];
    if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given) {
        return Err(unsuited(flag, "pas pour un paquet SCORM"));
    }
    let target = (!job.operands.is_empty()).then(|| Target::open(job.operand(), job));
    let Some(target @ Target::Lesson(open)) = &target.transpose()? else {
        let error = Diagnostic::error("un paquet SCORM (.zip) contient une leçon");
        return Err(Exit::Usage(
            error.hint("par exemple : pasapas exporter parcours -o parcours.zip"),
        ));
    };
    let (title, payload) = lesson(open, job)?;
    let page = page_with(
        &title,
        &Payload {
            is_package: true,
            ..payload
        },
    );
    let archive = scorm::package(&title, &page)
        .map_err(|_| Exit::Usage(Diagnostic::error("l'archive n'a pas pu être fabriquée")))?;
    let mut destination = Destination::new(Some(path), &target.sources(job))?;
    destination.write_bytes(&archive)?;
    destination.commit()
}

/// The course menu, the sandbox and the workshop.
fn everything(job: &Job) -> Result<String, Exit> {
    let flags = [
        (grammar::CELL, job.cell.is_some()),
        (grammar::INPUTS, job.inputs.is_some()),
        (grammar::FILE, !job.overrides.files.is_empty()),
        (grammar::FIRST_INDEX, job.overrides.first_index.is_some()),
        (grammar::LANGUAGE, job.language.is_some()),
        (grammar::MAX_STEPS, job.max_steps.is_some()),
    ];
    if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given) {
        return Err(unsuited(flag, "qu'avec une cible à exporter"));
    }
    if job.seed.is_none() && job.student.is_none() && !job.no_questions {
        return Ok(PAGE.to_owned());
    }
    let payload = Payload {
        subject: page::Subject::Course,
        ..with_flags(job, &Source::new("", ""))
    };
    Ok(page_with("pasapas", &payload))
}

pub fn page_with(title: &str, payload: &Payload) -> String {
    const HOLDER: &str = r#"<script type="application/json" id="payload">"#;
    let title = format!("<title>{}", quick_xml::escape::escape(title));
    // Only a text can hold this sign, and so written it cannot end the script.
    let json = payload.to_json().replace('<', "\\u003c");
    (PAGE.replacen("<title>pasapas", &title, 1)).replacen(HOLDER, &(HOLDER.to_owned() + &json), 1)
}

fn misnamed(path: &Path) -> Option<Diagnostic> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_fine = path == Path::new("-") || extension == "html" || extension == "htm";
    let title = format!(
        "« {} » est une page web, et ne s'ouvrira pas sous ce nom",
        path.display()
    );
    let hint =
        "le nommer en .html, ou en .zip pour Moodle ; pour un PDF, ouvrir la page, puis l'imprimer";
    (!is_fine).then(|| Diagnostic::warning(title).hint(hint))
}

fn with_flags(job: &Job, source: &Source) -> Payload {
    let name = Path::new(source.name()).file_name().unwrap_or_default();
    Payload {
        name: name.to_string_lossy().into(),
        text: source.text().to_owned(),
        seed: job.seed,
        student: job.student.clone(),
        first_index: job.overrides.first_index,
        max_steps: job.max_steps,
        no_questions: job.no_questions,
        ..Payload::default()
    }
}

/// The page asks for what is not given, so nobody is made to type now.
fn piped() -> Keyboard {
    Keyboard::unless(io::stdin().is_terminal())
}

/// Stops at the first value that is not given.
fn try_out(run: &mut Run, keyboard: &mut Keyboard) -> Result<(), Exit> {
    let error = rehearse(run, keyboard, REHEARSED_STEPS)?;
    if let Some(mut error) = error.filter(|_| run.total().is_some()) {
        // A faulty algorithm is worth showing to a class.
        error.severity = Severity::Warning;
        show(&error.note("la page va jusqu'à cette erreur"));
    }
    Ok(())
}

fn algorithm(target: &Target, job: &Job) -> Result<(String, Payload), Exit> {
    let mut subject = Subject::new(target, job)?;
    let Subject { run, keyboard, .. } = &mut subject;
    if keyboard.is_live() {
        *keyboard = piped();
    }
    try_out(run, keyboard)?;
    let mut payload = with_flags(job, run.program().source());
    if let Target::Algorithm(algorithm) = target {
        read_quoted_files(run.language(), &algorithm.source, &algorithm.folder);
        payload.subject = page::Subject::Algorithm;
        payload.language = Some(run.language().label().to_owned());
        payload.inputs.insert(0, run.inputs().to_vec());
        carry(&algorithm.folder, &mut payload);
        target.warn_of_unused_files();
    } else {
        payload.subject = page::Subject::Trace {
            last_step: subject.last_step,
        };
        payload.name.clone_from(&subject.title);
        payload.text = open_trace(job.operand())?.0.line().map_err(Exit::fault)?;
    }
    Ok((subject.title, payload))
}

fn lesson(open: &OpenLesson, job: &Job) -> Result<(String, Payload), Exit> {
    let cell = subject::cell_index(&open.lesson, job)?;
    // First, since the runs show which files the page needs.
    let inputs = gather_inputs(open, job, cell)?;
    let payload = Payload {
        cell,
        inputs,
        ..lesson_payload(open, job)?
    };
    Ok((open.lesson.title.clone(), payload))
}

/// With the files that its runs have read so far, and those that it names.
pub fn lesson_payload(open: &OpenLesson, job: &Job) -> Result<Payload, Exit> {
    let lesson = &open.lesson;
    let mut payload = with_flags(job, &open.source);
    for script in lesson.cells.iter().filter_map(Cell::script) {
        read_quoted_files(lesson.language, &script.source, &open.folder);
    }
    // This reads the files that the lesson declares.
    open.paths();
    carry(&open.folder, &mut payload);
    for image in &lesson.images {
        let bytes = open.folder.bytes(&image.path).map_err(Exit::Usage)?;
        payload.files.insert(&image.path, &bytes);
    }
    for own in &job.overrides.files {
        let (name, data) = (own.name.clone(), own.read()?);
        let (label, text) = (data.label, data.text.to_string());
        payload.own_files.push(OwnFile { name, label, text });
    }
    Ok(payload)
}

/// Each cell gets the lines that `run` would give it, for as long as there are some.
fn gather_inputs(
    open: &OpenLesson,
    job: &Job,
    cell: Option<usize>,
) -> Result<BTreeMap<usize, Vec<String>>, Exit> {
    let mut inputs = BTreeMap::new();
    let (mut workbook, _) = subject::workbook(open, job)?;
    let cells = &open.lesson.cells;
    let (mut keyboard, mut replaces_all) = (piped(), false);
    let mut count = cell.map_or(cells.len(), |cell| cell + 1);
    match (given_inputs(job)?, cell) {
        (Some(lines), Some(cell)) => {
            inputs.insert(cell, lines);
            count = cell;
        }
        (Some(lines), None) => (keyboard, replaces_all) = (Keyboard::scripted(lines), true),
        (None, _) => {}
    }
    for at in (0..count).filter(|at| cells[*at].runs_unattended()) {
        let takes_lines = replaces_all || !subject::has_inputs(&open.lesson, at);
        if takes_lines {
            workbook.set_inputs(at, Vec::new());
        }
        let mut run = match workbook.start(at).wait() {
            Err(Blocked::NeedsInput { .. }) => break,
            run => run?,
        };
        let mut none = Keyboard::unless(true);
        let lines = if takes_lines {
            &mut keyboard
        } else {
            &mut none
        };
        try_out(&mut run, lines)?;
        if takes_lines {
            workbook.set_inputs(at, run.inputs().to_vec());
            inputs.insert(at, run.inputs().to_vec());
        }
        workbook.keep(at, &run);
    }
    Ok(inputs)
}

/// On the page, a run may take a path that the rehearsal did not.
fn read_quoted_files(language: &dyn Language, source: &Source, folder: &Folder) {
    for (span, class) in language.highlight(source) {
        let name = source.slice(span).trim_matches(['"', '\'', '«', '»', ' ']);
        if class == Class::Text && Path::new(name).extension().is_some() {
            // Most texts name no file.
            drop(folder.read(name));
        }
    }
}

fn carry(folder: &Folder, payload: &mut Payload) {
    for (name, text) in folder.texts_read() {
        payload.files.insert(&name, text.as_bytes());
    }
}
