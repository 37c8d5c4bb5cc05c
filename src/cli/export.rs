//! `table` and `python`.

use std::rc::Rc;

use super::arguments::Job;
use super::console::{Destination, Exit, show};
use super::run::rehearse;
use super::subject::{Subject, chosen_cell, refuse_run_flags, workbook};
use super::target::{Target, open_trace};
use crate::engine::{Language, Part};
use crate::export::python;
use crate::export::table::{self, Format, Layout, Refusal};

use crate::lesson::{Cell, student_seed};
use crate::source::{Diagnostic, Key, Source};
use crate::timeline::Wait;

pub fn table(job: &Job) -> Result<(), Exit> {
    let format = table_format(job)?;
    let target = Target::open(job.operand(), job)?;
    let Subject {
        title,
        mut run,
        mut keyboard,
        seed,
        cell,
        ..
    } = Subject::new(&target, job)?;
    let error = rehearse(&mut run, &mut keyboard, table::MAX_STEPS + 1)?;
    if let (Some(starved), None) = (&error, run.total()) {
        return Err(Exit::fault(starved.clone()));
    }
    seed.announce(run.has_drawn());
    let layout = Layout {
        title,
        columns: job
            .vars
            .as_deref()
            .map(columns)
            .transpose()?
            .unwrap_or_default(),
        of_interest: match (&target, cell) {
            (Target::Lesson(open), Some(cell)) => {
                shown_names(&open.lesson.cells[cell], open.lesson.language)
            }
            _ => Vec::new(),
        },
        line: job.line,
    };
    let table = table::collect(&mut run, layout)
        .wait()
        .map_err(|refusal| match refusal {
            Refusal::Layout(diagnostic) => Exit::Usage(diagnostic),
            Refusal::Run(diagnostic) => Exit::fault(diagnostic),
            Refusal::Interrupted => Exit::Interrupted,
        })?;
    target.warn_of_unused_files();
    let sheet = job
        .seed
        .or(job.student.as_deref().map(student_seed))
        .unwrap_or(seed.value);
    let text = table.render(format, job.blanks.then_some(sheet));
    Destination::new(job.output.as_deref(), &target.sources(job))?.deliver(&text)?;
    error.map_or(Ok(()), |error| {
        Err(Exit::fault(
            error.note("le tableau va jusqu'à cette erreur"),
        ))
    })
}

/// `--format`, or else what the output's extension stands for.
fn table_format(job: &Job) -> Result<Format, Exit> {
    let extension = job.output.as_ref().and_then(|path| path.extension());
    let extension = extension
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let instead = match &*extension {
        "pdf" | "doc" | "docx" | "odt" => {
            "écrire un fichier .html, qui s'imprime depuis un navigateur, ou .tex"
        }
        "xls" | "xlsx" | "ods" => "écrire un fichier .csv, qui s'ouvre dans un tableur",
        other => return Ok(job.format.or(Format::named(other)).unwrap_or(Format::Text)),
    };
    let error = Diagnostic::error(format!("pasapas n'écrit pas de fichier .{extension}"));
    Err(Exit::Usage(error.hint(instead)))
}

/// The cell's `variables`, if it has the key, with what its views draw.
fn shown_names(cell: &Cell, language: &dyn Language) -> Vec<Key> {
    let Some(variables) = cell.script().and_then(|script| script.variables.as_ref()) else {
        return Vec::new();
    };
    let drawn = cell.views().iter().flat_map(|view| view.form.expressions());
    variables
        .iter()
        .chain(drawn)
        .map(|source| language.key(source.text().trim()))
        .collect()
}

/// Cuts `a,T[i, j]` at the commas that are outside brackets and quotes.
fn columns(list: &str) -> Result<Vec<Rc<Source>>, Exit> {
    let (mut depth, mut is_quoted) = (0_isize, false);
    let separates = |letter| {
        match letter {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if !is_quoted => depth += 1,
            ')' | ']' | '}' if !is_quoted => depth -= 1,
            _ => {}
        }
        matches!(letter, ',' | ';') && depth == 0 && !is_quoted
    };
    let names = list
        .split(separates)
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let columns: Vec<_> = names
        .map(|name| Rc::new(Source::new("--variables", name)))
        .collect();
    if columns.is_empty() {
        return Err(Exit::Usage(Diagnostic::error(
            "--variables attend des noms séparés par des virgules",
        )));
    }
    Ok(columns)
}

pub fn python(job: &Job) -> Result<(), Exit> {
    let target = Target::open(job.operand(), job)?;
    let translation = match &target {
        Target::Algorithm(algorithm) => {
            let program = algorithm.compile(job)?;
            program.warnings().iter().for_each(show);
            let is_beside = |name: &str| job.operand().with_file_name("").join(name).is_file();
            let parts = [Part::new(algorithm.source.clone())];
            algorithm.language.to_python(
                &parts,
                job.overrides.first_index,
                &*algorithm.folder,
                &is_beside,
            )
        }
        Target::Lesson(open) => {
            python::of_lesson(&workbook(open, job)?.0, chosen_cell(&open.lesson, job)?)
        }
        Target::Trace(path) => {
            refuse_run_flags(job)?;
            let (header, reader) = open_trace(path)?;
            reader.finish().map_err(Exit::fault)?;
            python::of_scenario(&header.scenario(&path.display().to_string()), &header)
        }
    };
    let text = translation.map_err(Exit::Fault)?.to_string();
    Destination::new(job.output.as_deref(), &target.sources(job))?.deliver(&text)
}
