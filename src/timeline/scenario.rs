//! Everything that decides a run.

use std::rc::Rc;

use super::task::give_way;
use super::{Halt, Run};
use crate::engine::{Files, Language, MemoryLimits};
use crate::source::{Diagnostic, Source};

pub const DEFAULT_MAX_STEPS: u64 = 100_000_000;

/// What a run needs from the outside.
#[derive(Clone)]
pub struct Host {
    pub files: Rc<dyn Files>,
    pub max_steps: u64,
    pub memory: MemoryLimits,
    /// Asked between two slices of long work, with the step reached; false stops it.
    pub pulse: Rc<dyn Fn(u64) -> bool>,
}

impl Host {
    /// Ends a slice of long work, then says whether that work is still wanted.
    pub async fn goes_on(&self, step: u64) -> bool {
        give_way().await;
        (self.pulse)(step)
    }
}

/// An algorithm, or one cell of a lesson.
#[derive(Clone, Debug)]
pub struct Stage {
    pub source: Rc<Source>,
    pub seed: u64,
    pub inputs: Vec<String>,
    /// It is not run, and leaves only its routines behind.
    pub routines_only: bool,
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub language: &'static dyn Language,
    pub stages: Vec<Stage>,
    /// Guessed from the text when absent.
    pub first_index: Option<i64>,
}

impl Scenario {
    /// Runs the earlier stages to their end, and gives the last one at step 0.
    pub async fn start(&self, host: &Host) -> Result<Run, Vec<Diagnostic>> {
        self.start_within(host, host.max_steps).await
    }

    /// Likewise, with a limit of its own for the last stage.
    pub async fn start_within(&self, host: &Host, max_steps: u64) -> Result<Run, Vec<Diagnostic>> {
        let refuse = |title| vec![Diagnostic::error(title)];
        let (last, earlier) = self
            .stages
            .split_last()
            .ok_or_else(|| refuse("il n'y a rien à exécuter"))?;
        let (mut context, mut memory) = (
            self.language.context(self.first_index),
            self.language.memory(),
        );
        for stage in earlier {
            let program = context.compile(&stage.source)?;
            if stage.routines_only {
                context = context.with_routines_of(&*program);
                continue;
            }
            context = program.context();
            let mut run = Run::new(program, &*memory, stage.seed, stage.inputs.clone(), host);
            match run.finish().await {
                Halt::Interrupted => return Err(refuse("exécution interrompue")),
                Halt::NeedsInput => return Err(vec![run.missing_input()]),
                _ => {}
            }
            if let Some(error) = run.error() {
                return Err(vec![error.clone()]);
            }
            memory = run.memory();
        }
        Ok(Run::new(
            context.compile(&last.source)?,
            &*memory,
            last.seed,
            last.inputs.clone(),
            &Host {
                max_steps,
                ..host.clone()
            },
        ))
    }
}
