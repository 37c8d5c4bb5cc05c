//! Everything that decides a run.

use std::rc::Rc;

use super::{Halt, Run};
use crate::pseudocode::compile::{Context, compile};
use crate::pseudocode::machine::{Files, Memory};
use crate::source::{Diagnostic, Source};

/// What a run needs from the outside.
#[derive(Clone)]
pub struct Host {
    pub files: Rc<dyn Files>,
    pub max_steps: u64,
    /// Polled by long work with the step it has reached; false stops it.
    pub pulse: Rc<dyn Fn(u64) -> bool>,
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
    pub stages: Vec<Stage>,
    /// Guessed from the text when absent.
    pub first_index: Option<i64>,
}

impl Scenario {
    /// Runs the earlier stages to their end, and gives the last one at step 0.
    pub fn start(&self, host: &Host) -> Result<Run, Vec<Diagnostic>> {
        self.start_within(host, host.max_steps)
    }

    /// Likewise, with a limit of its own for the last stage.
    pub fn start_within(&self, host: &Host, max_steps: u64) -> Result<Run, Vec<Diagnostic>> {
        let refuse = |title| vec![Diagnostic::error(title)];
        let (last, earlier) = self
            .stages
            .split_last()
            .ok_or_else(|| refuse("il n'y a rien à exécuter"))?;
        let (mut context, mut memory) = (Context::new(self.first_index), Memory::default());
        for stage in earlier {
            let program = compile(&stage.source, &context)?;
            if stage.routines_only {
                context = context.with_routines_of(&program);
                continue;
            }
            context = program.context().clone();
            let mut run = Run::new(program, &memory, stage.seed, stage.inputs.clone(), host);
            match run.finish() {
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
            compile(&last.source, &context)?,
            &memory,
            last.seed,
            last.inputs.clone(),
            &Host {
                max_steps,
                ..host.clone()
            },
        ))
    }
}
