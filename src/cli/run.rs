//! `run`, and the loop that takes any run to its end.

use super::arguments::Job;
use super::console::{Exit, print, say, show};
use super::keyboard::{Keyboard, given_inputs};
use super::subject::{self, Subject};
use super::target::Target;
use crate::lesson::{CellKind, Workbook};
use crate::source::Diagnostic;
use crate::store::OpenLesson;
use crate::timeline::{Halt, Run, Wait};

/// Output appears after each slice. They start short, since a few steps can take long.
const FIRST_SLICE: u64 = 16;
const LONGEST_SLICE: u64 = 1 << 20;

pub fn run(job: &Job) -> Result<(), Exit> {
    let target = Target::open(job.operand(), job)?;
    if let Target::Lesson(open) = &target {
        return run_lesson(open, job);
    }
    let Subject {
        mut run,
        mut keyboard,
        seed,
        ..
    } = Subject::new(&target, job)?;
    let outcome = play(&mut run, &mut keyboard);
    if !matches!(outcome, Err(Exit::ClosedPipe)) {
        seed.announce(run.has_drawn());
    }
    outcome?;
    idle_routines(&run).iter().for_each(show);
    target.warn_of_unused_files();
    Ok(())
}

/// A run without a single step would otherwise look like a program that does not work.
fn idle_routines(run: &Run) -> Option<Diagnostic> {
    let routine = run.program().routines().pop();
    let routine = routine.filter(|_| run.total() == Some(0))?;
    let call = routine.example;
    let title = "ce fichier définit des fonctions ou des procédures, que rien n'appelle";
    let values = if routine.has_parameters {
        " avec des valeurs"
    } else {
        ""
    };
    Some(Diagnostic::warning(title).hint(format!(
        "ajouter à la fin un appel{values}, par exemple : {call}"
    )))
}

fn run_lesson(open: &OpenLesson, job: &Job) -> Result<(), Exit> {
    let chosen = subject::chosen_cell(&open.lesson, job)?;
    let (mut workbook, seed) = subject::workbook(open, job)?;
    let mut has_drawn = false;
    let outcome = match chosen {
        Some(cell) => run_cell(&mut workbook, cell, job, &mut has_drawn),
        None => run_cells(&mut workbook, job, &mut has_drawn),
    };
    if !matches!(outcome, Err(Exit::ClosedPipe)) {
        seed.announce(has_drawn);
    }
    outcome
}

fn run_cell(
    workbook: &mut Workbook,
    cell: usize,
    job: &Job,
    has_drawn: &mut bool,
) -> Result<(), Exit> {
    let is_game = matches!(workbook.lesson().cells[cell].kind, CellKind::Game(_));
    let mut keyboard = Keyboard::unless(false);
    let inputs = given_inputs(job)?;
    let is_live = inputs.is_none() && (is_game || !subject::has_inputs(workbook.lesson(), cell));
    if let Some(inputs) = inputs.or_else(|| is_live.then(Vec::new)) {
        workbook.set_inputs(cell, inputs);
    }
    let mut run = subject::unblocked(workbook, &mut keyboard, |workbook| {
        workbook.start(cell).wait()
    })?;
    run.program().warnings().iter().for_each(show);
    let outcome = play(
        &mut run,
        &mut if is_live {
            keyboard
        } else {
            Keyboard::unless(true)
        },
    );
    *has_drawn = run.has_drawn();
    outcome
}

/// The lines of `--entrees` replace every cell's own, and are read on from cell to cell.
fn run_cells(workbook: &mut Workbook, job: &Job, has_drawn: &mut bool) -> Result<(), Exit> {
    let lesson = workbook.lesson().clone();
    let mut keyboard =
        given_inputs(job)?.map_or_else(|| Keyboard::unless(false), Keyboard::scripted);
    for cell in (0..lesson.cells.len()).filter(|cell| lesson.cells[*cell].runs_unattended()) {
        if job.inputs.is_some() {
            workbook.set_inputs(cell, Vec::new());
        }
        let mut run = workbook.start(cell).wait()?;
        run.program().warnings().iter().for_each(show);
        let outcome = match job.inputs.is_none() && subject::has_inputs(&lesson, cell) {
            true => play(&mut run, &mut Keyboard::unless(true)),
            false => play(&mut run, &mut keyboard),
        };
        *has_drawn |= run.has_drawn();
        outcome?;
        workbook.keep(cell, &run);
    }
    Ok(())
}

fn play(run: &mut Run, keyboard: &mut Keyboard) -> Result<(), Exit> {
    run.end_at_limits();
    drive(run, keyboard, u64::MAX, print)?.map_or(Ok(()), |error| Err(Exit::fault(error)))
}

/// Runs up to `last_step` for a command whose product is not the program's output.
/// Someone who is typing the inputs still sees the questions.
pub fn rehearse(
    run: &mut Run,
    keyboard: &mut Keyboard,
    last_step: u64,
) -> Result<Option<Diagnostic>, Exit> {
    let is_asking = keyboard.is_live() && run.clone().goto(last_step).wait() == Halt::NeedsInput;
    drive(run, keyboard, last_step, |text| {
        if is_asking {
            say(text);
        }
        Ok(())
    })
}

/// Gives the error that stopped the run, if one did.
fn drive(
    run: &mut Run,
    keyboard: &mut Keyboard,
    last_step: u64,
    echo: impl Fn(&str) -> Result<(), Exit>,
) -> Result<Option<Diagnostic>, Exit> {
    let (mut printed, mut warned, mut slice) = (0, 0, FIRST_SLICE);
    loop {
        let halt = run
            .goto(run.position().saturating_add(slice).min(last_step))
            .wait();
        slice = (slice * 2).min(LONGEST_SLICE);
        run.warnings().iter().skip(warned).for_each(show);
        echo(run.output().get(printed..).unwrap_or_default())?;
        (printed, warned) = (run.output().len(), run.warnings().len());
        match halt {
            Halt::Arrived | Halt::Stopped if run.position() < last_step => {}
            Halt::Interrupted => return Err(Exit::Interrupted),
            Halt::NeedsInput => {
                let is_asked = !run.output().is_empty() && !run.output().ends_with('\n');
                let prompt = if is_asked {
                    String::new()
                } else {
                    format!("{} ? ", run.wanted_input().join(", "))
                };
                match keyboard.line(&prompt)? {
                    Some(line) => run.supply(line),
                    None => return Ok(Some(run.missing_input())),
                }
            }
            _ => match keyboard.is_live().then(|| run.retract_entry()).flatten() {
                Some(refusal) => say(&format!("{}\n", refusal.title)),
                None => return echo(run.last_words()).map(|()| run.error().cloned()),
            },
        }
    }
}
