//! Hands over to the terminal: the menu, a notebook or the stepper.

use std::io::{IsTerminal, stdin};

use super::arguments::Job;
use super::console::{Exit, show};
use super::grammar;
use super::keyboard::given_inputs;
use super::subject::{Subject, cell_index};
use super::target::{Target, unsuited};
use crate::notebook::{Options, Start};
use crate::source::Diagnostic;
use crate::store::{Disk, Overrides};
use crate::terminal;
use crate::timeline::{Run, Scenario};

pub fn open(job: &Job) -> Result<(), Exit> {
    if job.operands.is_empty() {
        let flags = [
            (grammar::CELL, job.cell.is_some()),
            (grammar::FILE, !job.overrides.files.is_empty()),
        ];
        if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given) {
            return Err(unsuited(flag, "qu'avec le nom d'une leçon"));
        }
        return Ok(terminal::open(disk(job), options(job)?, Start::Menu)?);
    }
    match Target::open(job.operand(), job)? {
        Target::Lesson(open) => {
            let cell = cell_index(&open.lesson, job)?;
            let (disk, options) = (disk(job), options(job)?);
            let opened = disk.adopt(&open)?;
            terminal::open(disk, options, Start::Lesson { opened, cell })?;
        }
        Target::Trace(_) => super::trace::replay(job)?,
        algorithm => {
            let subject = Subject::new(&algorithm, job)?;
            step_through(subject.title, subject.scenario, subject.run)?;
        }
    }
    Ok(())
}

pub fn step_through(title: String, scenario: Scenario, run: Run) -> Result<(), Exit> {
    let disk = Disk::new(None, Overrides::default(), None, terminal::pulse());
    let run = Box::new(run);
    let start = Start::Run {
        title,
        scenario,
        run,
    };
    Ok(terminal::open(disk, Options::default(), start)?)
}

fn disk(job: &Job) -> Disk {
    let (results, overrides) = (job.results.as_deref(), job.overrides.clone());
    Disk::new(results, overrides, job.max_steps, terminal::pulse())
}

fn options(job: &Job) -> Result<Options, Exit> {
    if job.results.is_some() && job.student.is_none() && !stdin().is_terminal() {
        let warning =
            Diagnostic::warning("sans nom d'élève, les réponses ne sont pas enregistrées");
        show(
            &warning.hint("hors d'un terminal, le nom n'est pas demandé : le donner avec --eleve"),
        );
    }
    Ok(Options {
        seed: job.seed,
        inputs: given_inputs(job)?,
        student: job.student.clone(),
        no_questions: job.no_questions,
        ..Options::default()
    })
}
