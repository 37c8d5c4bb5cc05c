//! Plays one side of a trial: `preparer`, then the code, then `essai`.

use std::rc::Rc;

use super::plan::{Plan, Side};
use crate::lesson::hash;
use crate::pseudocode::compile::Program;
use crate::pseudocode::machine::{self, Memory, Value};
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
    Failed(machine::Failure, Box<Run>),
    Interrupted,
}

/// The state of a trial between its parts.
#[derive(Clone)]
pub struct Table {
    memory: Memory,
    inputs: Vec<String>,
    seed: u64,
    output: String,
    steps: u64,
}

impl Table {
    /// Where both sides start from.
    pub fn prepare(plan: &Plan, memory: &Memory, seed: u64, host: &Host) -> Result<Self, Mishap> {
        let mut table = Self {
            memory: memory.clone(),
            inputs: plan.trial.inputs.clone(),
            seed,
            output: String::new(),
            steps: 0,
        };
        if let Some(setup) = &plan.setup {
            table.run(setup, host)?;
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
        self.memory.get(name).cloned()
    }

    /// With `own_tests_ignored`, what the code's main program prints, reads or does to the
    /// variables that it found is undone.
    pub fn play(
        &self,
        plan: &Plan,
        side: &Side,
        own_tests_ignored: bool,
        host: &Host,
    ) -> Result<Outcome, Mishap> {
        let mut table = self.clone();
        let mut run = match table.run(&side.code, host) {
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
                table.restore(self, call);
            }
            table.bind_arguments(side, host)?;
            before = watched(&table);
            drawn.extend(plan.drawn.iter().filter_map(|(key, _)| table.variable(key)));
            run = table.run(call, host)?;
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
    fn bind_arguments(&mut self, side: &Side, host: &Host) -> Result<(), Mishap> {
        let mut values = Vec::new();
        for (name, argument) in &side.arguments {
            values.push((name, self.run(argument, host)?.result().unwrap_or_default()));
        }
        for (name, value) in values {
            self.memory = self.memory.with(name.clone(), value);
        }
        Ok(())
    }

    fn restore(&mut self, start: &Self, call: &Program) {
        for name in call.context().globals.iter() {
            if let Some(value) = start.memory.get(&name.key) {
                self.memory = self.memory.with(name.key.clone(), value.clone());
            }
        }
        self.inputs.clone_from(&start.inputs);
        self.output.clear();
    }

    fn run(&mut self, program: &Rc<Program>, host: &Host) -> Result<Run, Mishap> {
        self.seed = hash::stream(self.seed, 0);
        let mut run = Run::new(
            program.clone(),
            &self.memory,
            self.seed,
            self.inputs.clone(),
            host,
        );
        let failure = match run.finish() {
            Halt::Interrupted => return Err(Mishap::Interrupted),
            Halt::NeedsInput => Some(machine::Failure {
                cause: machine::Cause::Error,
                diagnostic: run.missing_input(),
            }),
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
