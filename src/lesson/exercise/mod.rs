//! Judges an answer to an exercise by playing each trial on it and on the solution.

mod compare;
mod frequencies;
#[cfg(test)]
mod mutation_tests;
mod plan;
mod play;
mod rules;
#[cfg(test)]
mod tests;
mod verdict;
mod verify;

use std::rc::Rc;

pub(super) use compare::{around_first_difference, same_value};
pub use verdict::{Cause, Failure, Verdict};

use self::frequencies::Counts;
use self::plan::{Plan, Side};
use self::play::{Mishap, Outcome, Table};
use super::hash;
use super::model::{CellKind, Exercise, Trial};
use super::workbook::{Blocked, Workbook};
use crate::engine;
use crate::engine::{Context, Memory, Program, Value};
use crate::languages;
use crate::source::{Diagnostic, Source, Span, grouped};
use crate::timeline::{Host, Run};

/// What ends the trials early.
enum Stop {
    Verdict(Verdict),
    Blocked(Blocked),
}

impl<T: Into<Blocked>> From<T> for Stop {
    fn from(blocked: T) -> Self {
        Self::Blocked(blocked.into())
    }
}

struct Judge<'a> {
    exercise: &'a Exercise,
    answer: &'a Rc<Source>,
    solution: Rc<dyn Program>,
    before: Rc<dyn Context>,
    memory: Rc<dyn Memory>,
    host: Host,
    /// Whether the answer gets other draws than the solution.
    draws_apart: bool,
    trials: u64,
    steps: u64,
}

/// A trial compiled for both sides.
struct Match<'a> {
    plan: Plan<'a>,
    model: Side,
    student: Side,
    verifier: Option<Rc<dyn Program>>,
}

impl Workbook {
    /// A fault of the lesson, such as a solution that fails, is not a verdict.
    pub async fn judge(&mut self, cell: usize, answer: &Rc<Source>) -> Result<Verdict, Blocked> {
        let verdict = self.verdict(cell, answer, false).await?;
        let expected = self.lesson().language;
        let other = (!verdict.passed()).then(|| languages::likelier(answer, expected));
        Ok(match other.flatten() {
            Some(other) => rules::other_language(verdict, expected, other),
            None => verdict,
        })
    }

    /// With `draws_apart`, frequencies alone are compared, and the answer draws other numbers
    /// than the solution, as a right one written another way would.
    pub(super) async fn verdict(
        &mut self,
        cell: usize,
        answer: &Rc<Source>,
        draws_apart: bool,
    ) -> Result<Verdict, Blocked> {
        let lesson = self.lesson().clone();
        let place = self.cell(cell)?.place.clone();
        let (CellKind::Exercise(exercise), Some(solution)) =
            (&lesson.cells[cell].kind, self.program(cell))
        else {
            return Err(place
                .error(format!("la cellule {} n'est pas un exercice", cell + 1))
                .into());
        };
        let mut judge = Judge {
            exercise,
            answer,
            solution: solution?,
            before: self.context(cell),
            memory: self.memory(cell).await?,
            host: self.host().clone(),
            draws_apart,
            trials: 0,
            steps: 0,
        };
        match judge.all(self.cell_seed(cell)).await {
            Ok(()) => Ok(Verdict::Passed {
                trials: judge.trials,
            }),
            Err(Stop::Verdict(verdict)) => Ok(verdict),
            Err(Stop::Blocked(blocked)) => Err(blocked),
        }
    }
}

impl Judge<'_> {
    async fn all(&mut self, seed: u64) -> Result<(), Stop> {
        let Exercise { trials, random, .. } = self.exercise;
        let whole_program = (trials.is_empty() && random.is_none()).then(Trial::default);
        let listed = if self.draws_apart { &[] } else { &trials[..] };
        for trial in listed.iter().chain(&whole_program) {
            self.compare(&self.compile(trial)?, hash::stream(seed, self.trials))
                .await?;
        }
        let Some(random) = random else {
            return Ok(());
        };
        let game = self.compile(&random.trial)?;
        if random.by_frequencies {
            return self.count(&game, random.times).await;
        }
        for _ in 0..random.times {
            self.compare(&game, hash::stream(seed, self.trials)).await?;
        }
        Ok(())
    }

    fn compile<'t>(&self, trial: &'t Trial) -> Result<Match<'t>, Stop> {
        let refuse = |faults| Stop::Verdict(Verdict::Refused(faults));
        let mut plan = Plan::new(trial, &self.before, &*self.solution)?;
        if self.exercise.may_change_arguments || plan.is_setup_apart {
            plan.watched.clear();
        }
        let model = plan.side(plan.code(self.solution.source())?)?;
        let code = plan.code(self.answer).map_err(refuse)?;
        let mut faults = rules::broken_bans(&*code, &self.exercise.banned);
        faults.extend(rules::missing_routines(
            &*code,
            &*self.solution,
            &plan.called,
        ));
        if !faults.is_empty() {
            return Err(refuse(faults));
        }
        let student = plan.side(code).map_err(refuse)?;
        let verifier = self.exercise.verifier.as_ref();
        let verifier = verifier
            .map(|it| plan.verifier(it, &student, &*self.solution))
            .transpose()?;
        Ok(Match {
            plan,
            model,
            student,
            verifier,
        })
    }

    async fn compare(&mut self, game: &Match<'_>, seed: u64) -> Result<(), Stop> {
        let (table, got, expected) = self.play(game, seed).await?;
        let wrong = compare::difference(&game.plan, &got, &expected);
        let slow = || compare::slowness(self.exercise.most_cost?, &got, &expected);
        match wrong.filter(|_| game.verifier.is_none()).or_else(slow) {
            Some(cause) => Err(failed(
                describe(&game.plan, &table, &expected.drawn),
                cause,
                got.run,
            )),
            None => Ok(()),
        }
    }

    /// The seeds are fixed, so that the same answer always gets the same verdict.
    async fn count(&mut self, game: &Match<'_>, times: u64) -> Result<(), Stop> {
        let (mut counts, mut sample) = (Counts::default(), None);
        for turn in 0..times {
            let (_, got, expected) = self.play(game, hash::stream(0, turn)).await?;
            let summary = |outcome| compare::summary(&game.plan, outcome, &expected);
            counts.add(summary(&got), summary(&expected));
            sample.get_or_insert(got.run);
        }
        match counts.difference().zip(sample) {
            Some((histograms, run)) => {
                let trial = format!("{}, {} fois", name(game.plan.trial), grouped(times));
                Err(failed(trial, Cause::Frequencies(histograms), run))
            }
            None => Ok(()),
        }
    }

    /// Plays both sides, and applies `verifie`. Gives the student's outcome first.
    async fn play(
        &mut self,
        game: &Match<'_>,
        seed: u64,
    ) -> Result<(Table, Outcome, Outcome), Stop> {
        let Match {
            plan,
            model,
            student,
            ..
        } = game;
        // One trial is too short for its own run to poll.
        if !self.host.goes_on(self.steps).await {
            return Err(Blocked::Interrupted.into());
        }
        let table = Table::prepare(plan, &self.memory, seed, &self.host)
            .await
            .map_err(|mishap| lesson_fault(mishap, "« preparer » échoue".into()))?;
        let expected = (table.play(plan, model, false, &self.host).await).map_err(|mishap| {
            lesson_fault(
                mishap,
                format!("« solution » échoue sur {}", describe(plan, &table, &[])),
            )
        })?;
        let trial = || describe(plan, &table, &expected.drawn);
        let host = Host {
            max_steps: budget(expected.steps).min(self.host.max_steps),
            ..self.host.clone()
        };
        let has_own_tests = !model.code.has_main() && student.code.has_main();
        let own = if self.draws_apart {
            table.reshuffled()
        } else {
            table.clone()
        };
        let got = own
            .play(plan, student, has_own_tests, &host)
            .await
            .map_err(|mishap| match mishap {
                Mishap::Interrupted => Blocked::Interrupted.into(),
                Mishap::Failed(failure, run) => failed(trial(), students_fault(failure), *run),
            })?;
        self.trials += 1;
        self.steps = self.steps.saturating_add(got.steps + expected.steps);
        let unverified = match &game.verifier {
            Some(verifier) => {
                let (sides, is_free) = ([&got, &expected], self.exercise.may_change_arguments);
                verify::fault(verifier, plan, &table, sides, is_free, &host).await?
            }
            None => None,
        };
        match unverified {
            Some(cause) => Err(failed(trial(), cause, got.run)),
            None => Ok((table, got, expected)),
        }
    }
}

/// The steps allowed to a trial: ample for a slower method, yet spent within a second or two.
fn budget(solution_steps: u64) -> u64 {
    let ample = solution_steps
        .saturating_mul(100)
        .clamp(5_000_000, 30_000_000);
    ample.max(solution_steps.saturating_mul(3))
}

fn students_fault(failure: engine::Failure) -> Cause {
    // A trial's budget and entries are not the student's to change.
    match failure.cause {
        engine::Cause::Endless => Cause::Endless(failure.without_remedy()),
        _ => Cause::Error(failure.without_remedy()),
    }
}

fn failed(trial: String, cause: Cause, mut run: Run) -> Stop {
    run.rewind();
    let run = Some(run);
    Stop::Verdict(Verdict::Failed(Box::new(Failure { trial, cause, run })))
}

fn lesson_fault(mishap: Mishap, note: String) -> Blocked {
    match mishap {
        Mishap::Interrupted => Blocked::Interrupted,
        Mishap::Failed(failure, _) => Diagnostic::note(failure.diagnostic, note).into(),
    }
}

fn name(trial: &Trial) -> &str {
    trial
        .call
        .as_ref()
        .map_or("le programme", |call| call.text())
}

/// `mex(L), avec L = [2, 0]`
fn describe(plan: &Plan, table: &Table, drawn: &[Value]) -> String {
    const MOST_VALUES: usize = 6;
    let value = |(key, name)| Some(format!("{name} = {}", table.variable(&key)?.shown(80)));
    let mut given: Vec<_> = plan
        .prepared()
        .into_iter()
        .filter_map(value)
        .take(MOST_VALUES)
        .collect();
    match &plan.trial.inputs[..] {
        [] => {}
        [only] => given.push(format!("l'entrée {only}")),
        inputs => given.push(format!("les entrées {}", inputs.join(" ; "))),
    }
    let mut call = name(plan.trial).to_owned();
    for ((_, Span { start, end }), value) in plan.drawn.iter().zip(drawn).rev() {
        if let Some((head, tail)) = call.get(..*start as usize).zip(call.get(*end as usize..)) {
            call = format!("{head}{}{tail}", value.shown(80));
        }
    }
    match given.is_empty() {
        true => call,
        false => format!("{call}, avec {}", given.join(", ")),
    }
}
