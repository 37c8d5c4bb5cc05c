//! Runs for unit tests.

use std::rc::Rc;

use super::{Halt, Host, Run, Scenario, Stage, Wait};
use crate::engine::Files;
use crate::languages::PSEUDOCODE;
use crate::source::{Diagnostic, Source};

struct NoFiles;

impl Files for NoFiles {
    fn read(&self, name: &str) -> Result<Rc<str>, Diagnostic> {
        Err(Diagnostic::error(format!("pas de fichier {name}")))
    }
}

pub fn host() -> Host {
    Host {
        files: Rc::new(NoFiles),
        max_steps: 100_000_000,
        memory: Default::default(),
        pulse: Rc::new(|_| true),
    }
}

pub fn piece(text: &str) -> Rc<Source> {
    Rc::new(Source::new("essai.algo", text))
}

pub fn try_start(text: &str, host: &Host) -> Result<Run, Vec<Diagnostic>> {
    let stage = Stage {
        source: piece(text),
        seed: 1,
        inputs: Vec::new(),
        routines_only: false,
    };
    Scenario {
        language: PSEUDOCODE,
        stages: vec![stage],
        first_index: None,
    }
    .start(host)
    .wait()
}

pub fn start(text: &str) -> Run {
    try_start(text, &host()).unwrap_or_else(|errors| panic!("{}\n{text}", errors[0]))
}

pub fn finished(text: &str) -> Run {
    let mut run = start(text);
    let halt = run.finish().wait();
    assert_eq!(
        halt,
        Halt::Ended,
        "{}\n{text}",
        run.error().map(Diagnostic::to_string).unwrap_or_default()
    );
    run
}

/// The value of an expression at the current step.
pub fn shown(run: &Run, expression: &str) -> String {
    run.evaluate(&piece(expression))
        .unwrap_or_else(|error| panic!("{error}"))
        .shown(200)
}
