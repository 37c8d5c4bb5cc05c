//! Plays one side of a trial: `preparer`, then the code, then `essai`.

use std::rc::Rc;

use super::plan::{Plan, Side};
use crate::engine::{Failure, Memory, Program, Value};
use crate::lesson::hash;
use crate::source::Key;
use crate::timeline::{Halt, Host, Run};

/// What a trial leaves.
pub struct Outcome {
    pub value: Option<Value>,
    /// Without the spaces at the end of its lines.
    pub output: String,
    /// Each watched variable, before and after.
    pub watched: Vec<[Option<Value>; 2]>,
    /// The values of the plan's drawn arguments.
    pub drawn: Vec<Value>,
    pub steps: u64,
    /// The last part that ran, at its end.
    pub run: Run,
}

pub enum Mishap {
    /// With the run that failed.
    Failed(Failure, Box<Run>),
    Interrupted,
}

/// The state of a trial between its parts.
#[derive(Clone)]
pub struct Table {
    memory: Rc<dyn Memory>,
    inputs: Vec<String>,
    seed: u64,
    output: String,
    steps: u64,
    /// The state before `preparer`, when each side plays its own.
    bare: Option<Rc<Table>>,
}

impl Table {
    /// Where both sides start from.
    pub async fn prepare(
        plan: &Plan<'_>,
        memory: &Rc<dyn Memory>,
        seed: u64,
        host: &Host,
    ) -> Result<Self, Mishap> {
        let mut table = Self {
            memory: memory.clone(),
            inputs: plan.trial.inputs.clone(),
            seed,
            output: String::new(),
            steps: 0,
            bare: None,
        };
        table.bare = plan.is_setup_apart.then(|| Rc::new(table.clone()));
        if let Some(setup) = &plan.setup {
            table.run(setup, host).await?;
            (table.output, table.steps) = (String::new(), 0);
        }
        Ok(table)
    }

    /// The same, with other draws to come.
    pub fn reshuffled(&self) -> Self {
        Self {
            seed: hash::stream(self.seed, 1),
            ..self.clone()
        }
    }

    pub fn variable(&self, name: &Key) -> Option<Value> {
        self.memory.get(name)
    }

    /// With `own_tests_ignored`, what the code's main program prints, reads or does to the
    /// variables that it found is undone.
    pub async fn play(
        &self,
        plan: &Plan<'_>,
        side: &Side,
        own_tests_ignored: bool,
        host: &Host,
    ) -> Result<Outcome, Mishap> {
        let start = self.bare.as_deref().unwrap_or(self);
        let mut table = start.clone();
        let mut run = match table.run(&side.code, host).await {
            // The student's own tests wait for the keyboard: their routines are all there.
            Err(Mishap::Failed(_, run))
                if own_tests_ignored && side.call.is_some() && run.failure().is_none() =>
            {
                table.memory = run.memory();
                *run
            }
            run => run?,
        };
        let watched = |table: &Self| -> Vec<_> {
            plan.watched
                .iter()
                .map(|(key, _)| table.variable(key))
                .collect()
        };
        let (mut before, mut drawn) = (watched(self), Vec::new());
        if let Some(call) = &side.call {
            if own_tests_ignored {
                table.restore(start, &**call);
            }
            if let Some(setup) = &side.setup {
                // It draws what it drew for the trial's description.
                table.seed = start.seed;
                table.run(setup, host).await?;
                (table.output, table.seed) = (String::new(), self.seed);
            }
            table.bind_arguments(side, host).await?;
            before = watched(&table);
            drawn.extend(plan.drawn.iter().filter_map(|(key, _)| table.variable(key)));
            run = table.run(call, host).await?;
        }
        let lines: Vec<_> = table.output.trim_end().lines().map(str::trim_end).collect();
        Ok(Outcome {
            value: side.call.as_ref().and_then(|_| run.result()),
            output: lines.join("\n"),
            watched: before
                .into_iter()
                .zip(watched(&table))
                .map(Into::into)
                .collect(),
            drawn,
            steps: table.steps,
            run,
        })
    }

    /// A run keeps only the variables that its program knows, so all are computed first.
    async fn bind_arguments(&mut self, side: &Side, host: &Host) -> Result<(), Mishap> {
        let mut values = Vec::new();
        for (name, argument) in &side.arguments {
            let value = self.run(argument, host).await?.result();
            values.extend(value.map(|value| (name, value)));
        }
        for (name, value) in values {
            self.memory = self.memory.with(name.clone(), &value);
        }
        Ok(())
    }

    fn restore(&mut self, start: &Self, call: &dyn Program) {
        for name in call.context().globals() {
            if let Some(value) = start.memory.get(&name.key) {
                self.memory = self.memory.with(name.key, &value);
            }
        }
        self.inputs.clone_from(&start.inputs);
        self.output.clear();
    }

    async fn run(&mut self, program: &Rc<dyn Program>, host: &Host) -> Result<Run, Mishap> {
        self.seed = hash::stream(self.seed, 0);
        let mut run = Run::new(
            program.clone(),
            &*self.memory,
            self.seed,
            self.inputs.clone(),
            host,
        );
        let failure = match run.finish().await {
            Halt::Interrupted => return Err(Mishap::Interrupted),
            Halt::NeedsInput => Some(run.starved()),
            _ => run.failure().cloned(),
        };
        if let Some(failure) = failure {
            return Err(Mishap::Failed(failure, Box::new(run)));
        }
        self.memory = run.memory();
        self.inputs
            .drain(..run.inputs_used().min(self.inputs.len()));
        self.output += run.output();
        self.steps += run.position();
        Ok(run)
    }
}
