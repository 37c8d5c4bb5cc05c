//! One run, made ready from any target and the flags.

use std::rc::Rc;

use super::arguments::Job;
use super::console::{Exit, remark, show};
use super::grammar;
use super::keyboard::{Keyboard, given_inputs};
use super::target::{Target, open_trace, unsuited};
use crate::engine::Files;

use crate::lesson::{Blocked, CellKind, Lesson, Seed, Workbook, student_seed};
use crate::source::{Diagnostic, Severity};
use crate::store::{self, OpenLesson};
use crate::terminal;
use crate::timeline::{DEFAULT_MAX_STEPS, Host, Run, Scenario, Stage, Wait};
use crate::trace::{self, End, Strictness, Verdict};

pub struct Subject {
    pub title: String,
    pub scenario: Scenario,
    /// At step 0.
    pub run: Run,
    pub keyboard: Keyboard,
    pub seed: Choice,
    /// From 0, for a lesson.
    pub cell: Option<usize>,
    /// For a trace whose recording was stopped before the end.
    pub last_step: Option<u64>,
}

/// The seed of a command, and whether anyone chose it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub value: u64,
    pub is_fresh: bool,
}

impl Choice {
    pub fn new(job: &Job, lesson: Option<&Lesson>) -> Self {
        let student = job.student.as_deref().map(student_seed);
        let chosen = job.seed.or(match lesson.map(|lesson| lesson.seed) {
            Some(Seed::Fixed(seed)) => Some(seed),
            Some(Seed::Fresh) => None,
            Some(Seed::Student) | None => student,
        });
        Self {
            value: chosen.unwrap_or_else(store::fresh_seed),
            is_fresh: chosen.is_none(),
        }
    }

    /// Says how to get the same draws again.
    pub fn announce(self, has_drawn: bool) {
        if self.is_fresh && has_drawn {
            remark(&format!(
                "Graine du hasard : {0} (--graine {0} redonne les mêmes tirages)",
                self.value
            ));
        }
    }
}

pub fn host(job: &Job, files: Rc<dyn Files>) -> Host {
    Host {
        files,
        max_steps: job.max_steps.unwrap_or(DEFAULT_MAX_STEPS),
        memory: Default::default(),
        pulse: terminal::pulse(),
    }
}

pub fn start(scenario: &Scenario, host: &Host) -> Result<Run, Exit> {
    scenario.start(host).wait().map_err(|faults| {
        if (host.pulse)(0) {
            Exit::Fault(faults)
        } else {
            Exit::Interrupted
        }
    })
}

impl Subject {
    /// Shows the warnings of the text.
    pub fn new(target: &Target, job: &Job) -> Result<Self, Exit> {
        let subject = match target {
            Target::Lesson(open) => Self::of_lesson(open, job)?,
            Target::Algorithm(algorithm) => {
                let (seed, inputs) = (Choice::new(job, None), given_inputs(job)?);
                let keyboard = Keyboard::unless(inputs.is_some());
                let stage = Stage {
                    source: algorithm.source.clone(),
                    seed: seed.value,
                    inputs: inputs.unwrap_or_default(),
                    routines_only: false,
                };
                let scenario = Scenario {
                    language: algorithm.language,
                    stages: vec![stage],
                    first_index: job.overrides.first_index,
                };
                let run = match start(&scenario, &host(job, algorithm.folder.clone())) {
                    Err(Exit::Fault(faults)) => return Err(Exit::Fault(algorithm.advise(faults))),
                    run => run?,
                };
                Self {
                    title: file_name(job),
                    scenario,
                    run,
                    keyboard,
                    seed,
                    cell: None,
                    last_step: None,
                }
            }
            Target::Trace(path) => {
                refuse_run_flags(job)?;
                let (header, reader) = open_trace(path)?;
                let scenario = header.scenario(&path.display().to_string());
                let mut last_step = None;
                let host = host(job, Rc::new(header));
                let mut again = start(&scenario, &host)?;
                match trace::compare(reader, &mut again, Strictness::Exact).map_err(Exit::fault)? {
                    // What was not recorded is no part of the trace.
                    Verdict::Same {
                        steps,
                        end: End::Limit,
                    } => last_step = Some(steps),
                    Verdict::Same { .. } => {}
                    Verdict::Interrupted => return Err(Exit::Interrupted),
                    Verdict::Differs(mut difference) => {
                        difference.severity = Severity::Warning;
                        show(&difference.note("le résultat suit la nouvelle exécution"));
                    }
                }
                let run = match last_step {
                    Some(steps) => scenario
                        .start_within(&host, steps)
                        .wait()
                        .map_err(Exit::Fault)?,
                    None => start(&scenario, &host)?,
                };
                let seed = Choice {
                    value: run.seed(),
                    is_fresh: false,
                };
                Self {
                    title: file_name(job),
                    scenario,
                    run,
                    keyboard: Keyboard::unless(true),
                    seed,
                    cell: None,
                    last_step,
                }
            }
        };
        subject.run.program().warnings().iter().for_each(show);
        Ok(subject)
    }

    fn of_lesson(open: &OpenLesson, job: &Job) -> Result<Self, Exit> {
        let lesson = &open.lesson;
        let cell = match chosen_cell(lesson, job)? {
            Some(cell) => cell,
            None => default_cell(lesson)?,
        };
        let (mut workbook, seed) = workbook(open, job)?;
        let inputs = given_inputs(job)?;
        let is_scripted = inputs.is_some() || has_inputs(lesson, cell);
        if let Some(inputs) = inputs {
            workbook.set_inputs(cell, inputs);
        }
        let mut keyboard = Keyboard::unless(false);
        let scenario = unblocked(&mut workbook, &mut keyboard, |workbook| {
            workbook.scenario(cell).wait()
        })?;
        let title = lesson.cells[cell]
            .title
            .as_ref()
            .unwrap_or(&lesson.title)
            .clone();
        let keyboard = if is_scripted {
            Keyboard::unless(true)
        } else {
            keyboard
        };
        Ok(Self {
            title,
            scenario,
            run: workbook.start(cell).wait()?,
            keyboard,
            seed,
            cell: Some(cell),
            last_step: None,
        })
    }
}

pub fn workbook(open: &OpenLesson, job: &Job) -> Result<(Workbook, Choice), Exit> {
    open.lesson.warnings.iter().for_each(show);
    let seed = Choice::new(job, Some(&open.lesson));
    Ok((
        open.notebook(seed.value, job.max_steps, terminal::pulse())?,
        seed,
    ))
}

pub fn has_inputs(lesson: &Lesson, cell: usize) -> bool {
    lesson
        .cells
        .get(cell)
        .and_then(|cell| cell.script())
        .is_some_and(|script| script.inputs.is_some())
}

/// Feeds the earlier cells that read the keyboard, until `attempt` goes through.
pub fn unblocked<T>(
    workbook: &mut Workbook,
    keyboard: &mut Keyboard,
    attempt: impl Fn(&mut Workbook) -> Result<T, Blocked>,
) -> Result<T, Exit> {
    loop {
        match attempt(workbook) {
            Err(Blocked::NeedsInput { cell }) if !has_inputs(workbook.lesson(), cell) => {
                let line = keyboard.line(&format!("cellule {} ? ", cell + 1))?;
                workbook.supply(line.ok_or(Blocked::NeedsInput { cell })?);
            }
            outcome => return Ok(outcome?),
        }
    }
}

/// The cell of `--cellule`, from 0.
pub fn cell_index(lesson: &Lesson, job: &Job) -> Result<Option<usize>, Exit> {
    match (job.cell, lesson.cells.len()) {
        (Some(cell), count) if cell > count => {
            let title =
                format!("la leçon n'a pas de cellule {cell} : la dernière est la cellule {count}");
            Err(Exit::Usage(Diagnostic::error(title)))
        }
        (cell, _) => Ok(cell.map(|cell| cell - 1)),
    }
}

/// The same, when it must hold code to run.
pub fn chosen_cell(lesson: &Lesson, job: &Job) -> Result<Option<usize>, Exit> {
    match cell_index(lesson, job)? {
        Some(cell) if lesson.cells[cell].script().is_none() => {
            let error = Diagnostic::error(format!(
                "la cellule {} n'a pas d'algorithme à exécuter",
                cell + 1
            ));
            let others = numbers(lesson, |kind| {
                matches!(
                    kind,
                    CellKind::Code(_) | CellKind::Algo(_) | CellKind::Game(_)
                )
            });
            Err(Exit::Usage(
                error.note(format!("cellules qui en ont un : {others}")),
            ))
        }
        cell => Ok(cell),
    }
}

/// The numbers of the cells of some kinds, for a message.
pub fn numbers(lesson: &Lesson, is_wanted: impl Fn(&CellKind) -> bool) -> String {
    let wanted = lesson
        .cells
        .iter()
        .zip(1..)
        .filter(|(cell, _)| is_wanted(&cell.kind));
    let numbers: Vec<String> = wanted.map(|(_, number)| number.to_string()).collect();
    if numbers.is_empty() {
        "aucune".to_owned()
    } else {
        numbers.join(", ")
    }
}

/// The first cell that a class steps through, or else the last that runs.
fn default_cell(lesson: &Lesson) -> Result<usize, Exit> {
    let is_algo = |kind: &CellKind| matches!(kind, CellKind::Algo(_));
    let first = lesson.cells.iter().position(|cell| is_algo(&cell.kind));
    let cell = first.or_else(|| {
        lesson
            .cells
            .iter()
            .rposition(|cell| cell.script().is_some())
    });
    let cell = cell.ok_or_else(|| {
        Exit::Usage(Diagnostic::error(
            "cette leçon n'a pas d'algorithme à exécuter",
        ))
    })?;
    let algos = numbers(lesson, is_algo);
    if algos != (cell + 1).to_string() {
        remark(&format!(
            "Cellule {} (--cellule en choisit une autre ; cellules « algo » : {algos})",
            cell + 1
        ));
    }
    Ok(cell)
}

fn file_name(job: &Job) -> String {
    job.operand()
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub fn refuse_run_flags(job: &Job) -> Result<(), Exit> {
    let flags = [
        (grammar::SEED, job.seed.is_some() && !job.blanks),
        (grammar::LANGUAGE, job.language.is_some()),
        (grammar::INPUTS, job.inputs.is_some()),
        (grammar::FILE, !job.overrides.files.is_empty()),
        (grammar::FIRST_INDEX, job.overrides.first_index.is_some()),
    ];
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((flag, _)) => Err(unsuited(
            flag,
            "pas avec une trace, qui a déjà ses réglages",
        )),
        None => Ok(()),
    }
}
