//! `check`: lessons, algorithms, traces, folders, the bundled course; or one answer.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::Job;
use super::console::{Exit, print, show};
use super::keyboard::given_inputs;
use super::subject::{self, Choice};
use super::target::{Target, unsuited};
use super::{grammar, trace};

use crate::lesson::{CHECK_SEED, CellKind, Verdict, Workbook};
use crate::source::{Diagnostic, Kind};
use crate::store::{self, OpenLesson};
use crate::terminal::{self, text::counted};
use crate::timeline::Wait;

pub fn check(job: &Job) -> Result<(), Exit> {
    if let Some(answer) = &job.answer {
        return judge(job, answer);
    }
    if job.cell.is_some() != job.inputs.is_some() {
        return Err(match job.cell {
            Some(_) => unsuited(&grammar::CELL, "ici qu'avec --reponse ou --entrees"),
            None => unsuited(&grammar::INPUTS, "ici qu'avec --cellule"),
        });
    }
    let targets = targets(job)?;
    let (mut faulty, mut unreadable) = (0, 0);
    for (name, target) in &targets {
        let diagnostics = match target().and_then(|target| examine(&target, job)) {
            Ok(diagnostics) | Err(Exit::Fault(diagnostics)) => diagnostics,
            Err(Exit::Usage(diagnostic)) if targets.len() > 1 => {
                unreadable += 1;
                vec![diagnostic]
            }
            Err(exit) => return Err(exit),
        };
        diagnostics.iter().for_each(show);
        faulty += usize::from(diagnostics.iter().any(Diagnostic::is_error));
        // The status must tell the truth even when nobody reads the list.
        drop(print(&summary(name, &diagnostics)));
    }
    if targets.len() > 1 {
        drop(print(&format!(
            "\n{}, dont {faulty} à corriger\n",
            counted(targets.len(), "fichier vérifié")
        )));
    }
    match (unreadable, faulty) {
        (0, 0) => Ok(()),
        (0, _) => Err(Exit::Fault(Vec::new())),
        _ => Err(Exit::Usage(Diagnostic::error(counted(
            unreadable,
            "fichier inutilisable",
        )))),
    }
}

/// A name to show, and how to open it.
type Pending<'a> = (String, Box<dyn Fn() -> Result<Target, Exit> + 'a>);

fn targets(job: &Job) -> Result<Vec<Pending<'_>>, Exit> {
    let file = |path: PathBuf| -> Pending {
        (
            path.display().to_string(),
            Box::new(move || Target::open(&path, job)),
        )
    };
    let bundled = |entry: store::Entry| -> Pending {
        let name = entry.origin.name();
        (
            name,
            Box::new(move || {
                Ok(Target::Lesson(OpenLesson::open(
                    entry.origin.clone(),
                    job.overrides.clone(),
                )?))
            }),
        )
    };
    if job.operands.is_empty() {
        return Ok(store::course().into_iter().map(bundled).collect());
    }
    let mut paths = Vec::new();
    for path in &job.operands {
        paths.extend(if path.is_dir() {
            checkable_files(path)?
        } else {
            vec![path.clone()]
        });
    }
    Ok(paths.into_iter().map(file).collect())
}

fn checkable_files(folder: &Path) -> Result<Vec<PathBuf>, Exit> {
    let mut files = store::files_under(folder);
    files.retain(|path| match Kind::of_extension(path) {
        Some(Kind::Trace) => store::starts_as_trace(path),
        kind => kind.is_some(),
    });
    if files.is_empty() {
        let title = format!(
            "le dossier « {} » ne contient ni leçon ni algorithme",
            folder.display()
        );
        return Err(Exit::Usage(Diagnostic::error(title).note(
            "les fichiers cherchés finissent par .yaml, .yml, .algo ou .alg",
        )));
    }
    Ok(files)
}

fn examine(target: &Target, job: &Job) -> Result<Vec<Diagnostic>, Exit> {
    match target {
        Target::Trace(path) => trace::verify(path, job).map(|_| Vec::new()),
        Target::Algorithm(algorithm) => {
            let program = algorithm.compile(job)?;
            Ok([
                program.doubts(&*program.context()),
                program.warnings().to_vec(),
            ]
            .concat())
        }
        Target::Lesson(open) => {
            let mut workbook = workbook(open, job)?;
            if let Some((cell, inputs)) =
                subject::chosen_cell(&open.lesson, job)?.zip(given_inputs(job)?)
            {
                workbook.set_inputs(cell, inputs);
            }
            let diagnostics = workbook.check().wait();
            if terminal::pulse()(0) {
                Ok(diagnostics)
            } else {
                Err(Exit::Interrupted)
            }
        }
    }
}

/// A check gives the same verdict every time, so it never draws a seed.
fn workbook(open: &OpenLesson, job: &Job) -> Result<Workbook, Exit> {
    let seed = Choice::new(job, Some(&open.lesson));
    let seed = if seed.is_fresh {
        CHECK_SEED
    } else {
        seed.value
    };
    Ok(open.notebook(seed, job.max_steps, terminal::pulse())?)
}

fn summary(name: &str, diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.is_error())
        .count();
    let warnings = match diagnostics.len() - errors {
        0 => String::new(),
        count => format!(", {}", counted(count, "avertissement")),
    };
    match errors {
        0 => format!("✓ {name} : rien à corriger{warnings}\n"),
        _ => format!("✗ {name} : {}{warnings}\n", counted(errors, "erreur")),
    }
}

fn judge(job: &Job, answer: &Path) -> Result<(), Exit> {
    let misuse = || unsuited(&grammar::ANSWER, "qu'avec une seule leçon");
    let [path] = &job.operands[..] else {
        return Err(misuse());
    };
    let Target::Lesson(open) = Target::open(path, job)? else {
        return Err(misuse());
    };
    let is_exercise = |kind: &CellKind| matches!(kind, CellKind::Exercise(_));
    let exercises = subject::numbers(&open.lesson, is_exercise);
    let only = || exercises.parse::<usize>().ok().map(|number| number - 1);
    let cell = subject::cell_index(&open.lesson, job)?.or_else(only);
    let Some(cell) = cell.filter(|cell| is_exercise(&open.lesson.cells[*cell].kind)) else {
        let error = Diagnostic::error("--cellule doit désigner l'exercice auquel on répond");
        return Err(Exit::Usage(
            error.note(format!("cellules qui sont des exercices : {exercises}")),
        ));
    };
    let answer = Rc::new(store::read_algorithm(answer, open.lesson.language)?);
    let verdict = workbook(&open, job)?.judge(cell, &answer).wait()?;
    let text = verdict.to_string();
    match verdict {
        Verdict::Passed { .. } => print(&format!("{}\n", text.trim_end())),
        Verdict::Refused(faults) => Err(Exit::Fault(faults)),
        Verdict::Failed(_) => {
            drop(print(&format!("{}\n", text.trim_end())));
            Err(Exit::Fault(Vec::new()))
        }
    }
}
