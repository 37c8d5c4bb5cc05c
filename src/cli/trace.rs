//! `trace` and `replay`.

use std::path::Path;
use std::rc::Rc;

use super::arguments::Job;
use super::console::{Destination, Exit, print, show};
use super::run;
use super::subject::{self, Subject};
use super::target::{Target, open_trace};
use crate::source::{Diagnostic, grouped};
use crate::store;
use crate::timeline::{Run, Scenario};
use crate::trace::{self, End, Header, Record, Recorder, Strictness, Verdict};

pub fn record(job: &Job) -> Result<(), Exit> {
    let path = job.required_output("trace.jsonl").map_err(Exit::Usage)?;
    let target = Target::open(job.operand(), job)?;
    let Subject {
        mut scenario,
        mut run,
        mut keyboard,
        seed,
        ..
    } = Subject::new(&target, job)?;
    let max_steps = job.max_steps.unwrap_or(trace::DEFAULT_MAX_STEPS);
    // The header lists the inputs and the files, so the run is made once before it is written.
    let error = run::rehearse(&mut run, &mut keyboard, max_steps.saturating_add(1))?;
    if let Some(last) = scenario.stages.last_mut() {
        last.inputs = run.inputs().to_vec();
    }
    if seed.is_fresh && !run.has_drawn() {
        scenario.stages.iter_mut().for_each(|stage| stage.seed = 0);
    }
    seed.announce(run.has_drawn());
    target.warn_of_unused_files();
    let mut destination = Destination::new(Some(path), &target.sources(job))?;
    destination.write(
        &Header::new(&scenario, run.files_read())
            .line()
            .map_err(Exit::fault)?,
    )?;
    let (end, steps) = write_steps(&mut run, max_steps, &mut destination)?;
    destination.commit()?;
    match error.filter(|_| run.position() == steps) {
        _ if end == End::Ok => Ok(()),
        Some(error) => Err(Exit::fault(error.note("la trace va jusqu'à cette erreur"))),
        None => Err(Exit::fault(too_long(&run, steps, max_steps))),
    }
}

fn write_steps(
    run: &mut Run,
    max_steps: u64,
    destination: &mut Destination,
) -> Result<(End, u64), Exit> {
    run.rewind();
    let mut recorder = Recorder::new(run, max_steps);
    loop {
        match recorder.next_record().ok_or(Exit::Interrupted)? {
            Record::Step(line) => destination.write(&line)?,
            Record::End(end) => {
                destination.write(&recorder.end_line(end))?;
                return Ok((end, recorder.steps()));
            }
        }
    }
}

fn too_long(run: &Run, steps: u64, max_steps: u64) -> Diagnostic {
    let (limit, hint) = match steps == max_steps {
        true => (
            format!("{} pas", grouped(steps)),
            "vérifier que les boucles s'arrêtent, ou relever la limite avec --max-pas",
        ),
        false => (
            format!("{} Mio", trace::MAX_BYTES >> 20),
            "prendre des données plus petites ; un entier de plus de 500 chiffres compte plusieurs fois",
        ),
    };
    let mut error = Diagnostic::error(format!("la trace s'arrête à sa limite de {limit}"));
    error.excerpts = run.running_loop();
    error.hint(hint)
}

pub fn replay(job: &Job) -> Result<(), Exit> {
    let path = job.operand();
    if !job.check && job.source.is_none() {
        return step_through(path, job);
    }
    let (steps, end) = verify(path, job)?;
    let ending = match end {
        End::Ok => "",
        End::Error => ", jusqu'à l'erreur enregistrée",
        End::Limit => ", jusqu'à la limite où elle s'arrête",
    };
    print(&format!(
        "✓ {} : l'exécution est conforme à la trace ({} pas{ending})\n",
        path.display(),
        grouped(steps)
    ))
}

/// The stepper runs the source again, so it must say when that is no longer what was recorded.
pub fn step_through(path: &Path, job: &Job) -> Result<(), Exit> {
    let (verdict, scenario, mut run) = compared(path, job)?;
    let mut title = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    match verdict {
        Verdict::Same { .. } => {}
        Verdict::Interrupted => return Err(Exit::Interrupted),
        Verdict::Differs(mut difference) => {
            difference.severity = crate::source::Severity::Warning;
            show(&difference);
            title += " (diffère de la trace)";
        }
    }
    run.rewind();
    super::interactive::step_through(title, scenario, run)
}

/// Gives the number of steps that agree, and how the trace ends.
pub fn verify(path: &Path, job: &Job) -> Result<(u64, End), Exit> {
    match compared(path, job)?.0 {
        Verdict::Same { steps, end } => Ok((steps, end)),
        Verdict::Differs(difference) => Err(Exit::fault(difference)),
        Verdict::Interrupted => Err(Exit::Interrupted),
    }
}

fn compared(path: &Path, job: &Job) -> Result<(Verdict, Scenario, Run), Exit> {
    subject::refuse_run_flags(job)?;
    let (header, reader) = open_trace(path)?;
    let mut scenario = header.scenario(&path.display().to_string());
    let mut strictness = Strictness::Exact;
    if let Some((other, last)) = job.source.as_deref().zip(scenario.stages.last_mut()) {
        last.source = store::read_algorithm(other, scenario.language)?.into();
        strictness = Strictness::AnyLine;
    }
    let mut run = subject::start(&scenario, &subject::host(job, Rc::new(header)))?;
    let verdict = trace::compare(reader, &mut run, strictness).map_err(Exit::fault)?;
    Ok((verdict, scenario, run))
}
