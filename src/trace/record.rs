//! A run, turned into the lines of its trace one step at a time.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::value::{Objects, line_of, step_line};
use crate::engine::Cause;
use crate::timeline::{Halt, Run, Wait};

/// Unless `--max-pas` says otherwise.
pub const DEFAULT_MAX_STEPS: u64 = 1_000_000;
pub const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Ok,
    Error,
    Limit,
}

pub enum Record {
    /// Its line of JSON.
    Step(String),
    End(End),
}

pub struct Recorder<'a> {
    run: &'a mut Run,
    max_steps: u64,
    bytes_left: u64,
    steps: u64,
    objects: Objects,
}

impl<'a> Recorder<'a> {
    /// `run` is at step 0, and has every input that it will get.
    pub fn new(run: &'a mut Run, max_steps: u64) -> Self {
        Self {
            run,
            max_steps,
            bytes_left: MAX_BYTES,
            steps: 0,
            objects: Objects::default(),
        }
    }

    /// The steps recorded so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// None when interrupted. Not to be called after the end.
    pub fn next_record(&mut self) -> Option<Record> {
        let end = match self.run.advance() {
            Halt::Ended => End::Ok,
            Halt::Interrupted => return None,
            Halt::NeedsInput | Halt::Failed => {
                match self.run.failure().map(|failure| failure.cause) {
                    Some(Cause::Limit | Cause::Endless) => End::Limit,
                    _ => End::Error,
                }
            }
            Halt::Arrived | Halt::Stopped => {
                let step = self.run.last_step().filter(|_| self.steps < self.max_steps);
                if let Some(line) =
                    step.and_then(|step| step_line(&step, &mut self.bytes_left, &mut self.objects))
                {
                    self.steps += 1;
                    return self.run.is_wanted().wait().then_some(Record::Step(line));
                }
                End::Limit
            }
        };
        Some(Record::End(end))
    }

    pub fn end_line(&self, end: End) -> String {
        let mut record = json!({ "end": end, "steps": self.steps });
        let error = self
            .run
            .error()
            .filter(|_| self.run.position() == self.steps);
        if let Some(error) = error {
            record["message"] = json!(error.title);
        }
        line_of(&record.to_string())
    }
}
