//! A run, and the moves along it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Host;
use super::call_tree::CallLog;
use super::checkpoints::Checkpoints;

use crate::engine::{
    ActiveCall, Allowance, Binding, Cause, Detail, Failure, Language, Location, Machine, Memory,
    Pause, Program, Step, Value, World,
};
use crate::source::Diagnostic;

/// The steps, and the work, between two polls of the host: a few milliseconds.
const SLICE_STEPS: u64 = 1 << 20;
const SLICE_WORK: u64 = 1 << 20;
/// The work that each step of the limit pays for, and what even a short run may use.
const WORK_PER_STEP: u64 = 16;
const LEAST_WORK: u64 = 100_000_000;

/// Why a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// At the step that was asked for.
    Arrived,
    /// At a stop.
    Stopped,
    /// The run ends before that step.
    Ended,
    /// The next step fails: see [`Run::error`].
    Failed,
    /// The next step is a `lire`: [`Run::supply`] a line and move again.
    NeedsInput,
    Interrupted,
}

#[derive(Clone, Default)]
struct Ending {
    steps: u64,
    failure: Option<Failure>,
    /// What the failing step had printed.
    last_words: String,
}

/// A clone is independent. It shares the values and the output until either run changes them.
#[derive(Clone)]
pub struct Run {
    program: Rc<dyn Program>,
    pub(super) machine: Box<dyn Machine>,
    pub(super) world: World,
    pub(super) checkpoints: Checkpoints,

    pub(super) call_logs: Vec<CallLog>,
    host: Host,
    seed: u64,
    /// Up to this step, a move is a replay and cannot fail.
    furthest: u64,
    ending: Option<Ending>,
    last_step: Option<Rc<Step>>,
    /// Steps and work since the host was polled.
    unpolled: u64,
    is_final: bool,
}

impl Run {
    pub fn new(
        program: Rc<dyn Program>,
        memory: &dyn Memory,
        seed: u64,
        inputs: Vec<String>,
        host: &Host,
    ) -> Self {
        let mut world = World::new(inputs, host.files.clone(), host.memory);
        let machine = program.clone().start(memory, seed, &mut world);
        Self {
            checkpoints: Checkpoints::new(&*machine, host.memory.history),
            ending: machine.is_finished().then_some(Ending {
                steps: 0,
                ..Ending::default()
            }),
            machine,
            world,
            program,
            call_logs: Vec::new(),
            host: host.clone(),
            seed,
            furthest: 0,
            last_step: None,
            unpolled: 0,
            is_final: false,
        }
    }

    /// For a caller that will not look at the state after a limit: it is then not rebuilt, which
    /// can take as long as the run.
    pub fn end_at_limits(&mut self) {
        self.is_final = true;
    }

    pub fn program(&self) -> &Rc<dyn Program> {
        &self.program
    }

    pub fn language(&self) -> &'static dyn Language {
        self.program.language()
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether chance has played a part so far, here or in an earlier cell.
    pub fn has_drawn(&self) -> bool {
        self.machine.has_drawn()
    }

    /// The number of steps done.
    pub fn position(&self) -> u64 {
        self.machine.steps()
    }

    /// The number of steps that succeed, once the end has been reached.
    pub fn total(&self) -> Option<u64> {
        self.ending.as_ref().map(|ending| ending.steps)
    }

    /// Why the next step fails, when the run stands before it.
    pub fn failure(&self) -> Option<&Failure> {
        self.ending
            .as_ref()
            .filter(|ending| ending.steps == self.position())?
            .failure
            .as_ref()
    }

    /// What the step that fails prints before it does, which [`Self::output`] leaves out.
    pub fn last_words(&self) -> &str {
        let ending = self.ending.as_ref().filter(|_| self.failure().is_some());
        ending.map_or("", |ending| &ending.last_words)
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.failure().map(|failure| &failure.diagnostic)
    }

    /// Those found while running; [`Program::warnings`] has the others.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.world.warnings
    }

    /// What has been printed up to this step.
    pub fn output(&self) -> &str {
        self.world.output(self.machine.printed())
    }

    /// Every line given so far, used or not.
    pub fn inputs(&self) -> &[String] {
        &self.world.inputs
    }

    /// How many of them have been read up to this step.
    pub fn inputs_used(&self) -> usize {
        self.machine.inputs_used()
    }

    pub fn supply(&mut self, line: String) {
        self.world.inputs.push(line);
    }

    /// The names that the next step reads, if it is a `lire`.
    pub fn wanted_input(&self) -> Vec<String> {
        self.machine.wanted_input()
    }

    /// The error to report after [`Halt::NeedsInput`] when no line will come.
    pub fn missing_input(&self) -> Diagnostic {
        self.starved().diagnostic
    }

    pub fn starved(&self) -> Failure {
        self.machine.starved()
    }

    /// Takes back the entries that a declared type has just refused, so that they are asked again.
    pub fn retract_entry(&mut self) -> Option<Diagnostic> {
        let refusal = self
            .failure()
            .filter(|failure| failure.cause == Cause::Entry)?
            .diagnostic
            .clone();
        self.world.inputs.truncate(self.machine.inputs_used());
        self.ending = None;
        Some(refusal)
    }

    /// The data files opened so far, here or in an earlier cell.
    pub fn files_read(&self) -> BTreeMap<String, Rc<str>> {
        self.world.files_read()
    }

    pub fn memory(&self) -> Rc<dyn Memory> {
        self.machine.memory(&self.world)
    }

    /// The value of an expression run on its own; none for a call that returns nothing.
    pub fn result(&self) -> Option<Value> {
        self.machine.result()
    }

    /// The statement that the next step runs or goes on with; none at the end.
    pub fn next_location(&self) -> Option<Location> {
        self.machine.next_location()
    }

    /// Whether the next step starts its statement, rather than resume it after a call.
    pub fn is_before_statement(&self) -> bool {
        self.machine.opening_line().is_some()
    }

    /// The locals of the innermost call, then the globals that they do not hide.
    pub fn variables(&self) -> Vec<Binding> {
        self.machine.variables()
    }

    /// The variables of the call at this depth, from 1; at 0, the globals.
    pub fn variables_at(&self, depth: usize) -> Vec<Binding> {
        self.machine.variables_at(depth)
    }

    pub fn depth(&self) -> usize {
        self.machine.depth()
    }

    /// The calls in progress, from the innermost, each built when it is asked for.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = ActiveCall> + ExactSizeIterator {
        (0..self.depth())
            .rev()
            .map(|position| self.machine.call_at(position))
    }

    /// The step that led here; none at step 0. After a jump, it is replayed to be recorded.
    pub fn last_step(&mut self) -> Option<Rc<Step>> {
        if self.last_step.is_none() {
            let before = self.position().checked_sub(1)?;
            self.come_back_near(before);
            self.replay_to(before);
            self.advance();
        }
        self.last_step.clone()
    }

    /// Makes one step, which [`Self::last_step`] then has at hand.
    pub fn advance(&mut self) -> Halt {
        match self.observe(Detail::Full) {
            Ok(step) => {
                self.last_step = Some(Rc::new(step));
                Halt::Arrived
            }
            Err(halt) => halt,
        }
    }

    pub async fn finish(&mut self) -> Halt {
        self.goto(u64::MAX).await
    }

    pub fn rewind(&mut self) {
        self.replay_to(0);
    }

    /// Moves to a step, forwards or backwards.
    pub async fn goto(&mut self, step: u64) -> Halt {
        if step == self.position() + 1 {
            return self.advance();
        }
        let known = step.min(self.furthest);
        let is_back = step < self.position();
        if is_back {
            self.come_back_near(known);
        } else {
            self.approach(known);
        }
        while self.position() < step {
            // Recording the last step now spares a second replay.
            let moved = match step - self.position() {
                1 => return self.advance(),
                left => self.slice(left - 1),
            };
            let pause = match moved {
                Ok(pause) => pause,
                Err(halt) => return halt,
            };
            if !is_back && let Err(halt) = self.poll().await {
                if pause == Pause::Within {
                    self.restart_step();
                }
                return halt;
            }
        }
        Halt::Arrived
    }

    /// Jumps to the nearest kept state, unless going on from here is shorter.
    fn approach(&mut self, step: u64) {
        let nearest = self.checkpoints.nearest(step);
        if step < self.position() || nearest.steps() > self.position() {
            self.last_step = None;
            self.machine = nearest.copy();
        }
    }

    /// Goes to shortly before an earlier step, and keeps the states that make going further back cheap.
    fn come_back_near(&mut self, step: u64) {
        self.approach(step);
        for near in self.checkpoints.near_steps(self.position(), step) {
            self.replay_to(near);
            self.checkpoints.keep_near(&*self.machine);
        }
    }

    /// Moves to a step already reached once, without a chance to interrupt.
    pub(super) fn replay_to(&mut self, step: u64) {
        self.approach(step);
        while self.position() < step && self.stride(step - self.position()).is_ok() {}
    }

    /// Makes at least one step and at most `most`.
    pub(super) fn stride(&mut self, mut most: u64) -> Result<(), Halt> {
        while self.slice(most)? == Pause::Within {
            most = 1;
        }
        Ok(())
    }

    /// Comes back from the middle of a step to its start.
    fn restart_step(&mut self) {
        let steps = self.position();
        self.machine = self.checkpoints.nearest(steps).copy();
        self.replay_to(steps);
    }

    /// Makes at most `most` steps, and may pause inside a long one.
    fn slice(&mut self, most: u64) -> Result<Pause, Halt> {
        let work_limit = self.prepare()?;
        let position = self.position();
        let bound = match work_limit {
            Some(_) => (self.host.max_steps - position)
                .min(self.checkpoints.steps_until_due(&*self.machine).max(1)),
            None => self.furthest - position,
        };
        let fork = self
            .checkpoints
            .forks()
            .iter()
            .find(|fork| **fork > position);
        let steps = most
            .min(bound)
            .min(SLICE_STEPS)
            .min(fork.map_or(u64::MAX, |fork| fork - position));
        let effort = position + self.machine.work();
        let outcome = self.machine.run(
            &mut self.world,
            Allowance {
                steps,
                work: SLICE_WORK,
                work_limit,
            },
        );
        self.conclude(outcome, effort)
    }

    /// Makes one step and gives its record.
    pub(super) fn observe(&mut self, detail: Detail) -> Result<Step, Halt> {
        let work_limit = self.prepare()?;
        let effort = self.position() + self.machine.work();
        let (outcome, step) = match self.machine.observe(&mut self.world, detail, work_limit) {
            Ok((pause, step)) => (Ok(pause), step),
            Err(failure) => (Err(failure), None),
        };
        self.conclude(outcome, effort)?;
        // A recorded step costs about as much as thirty others.
        self.unpolled += 30;
        step.ok_or(Halt::Ended)
    }

    /// Checks that a step can be made, and gives the limit on work unless it is a replay.
    fn prepare(&mut self) -> Result<Option<u64>, Halt> {
        let (position, max_steps) = (self.position(), self.host.max_steps);
        if self.ending.is_none() && position >= max_steps {
            let failure = Some(self.machine.endless(&self.world, max_steps));
            self.ending = Some(Ending {
                steps: position,
                failure,
                ..Ending::default()
            });
        }
        if let Some(ending) = self
            .ending
            .as_ref()
            .filter(|ending| ending.steps == position)
        {
            return Err(if ending.failure.is_some() {
                Halt::Failed
            } else {
                Halt::Ended
            });
        }
        // The record may hold arrays, which the next step would then have to copy.
        self.last_step = None;
        let work_limit = max_steps
            .saturating_mul(WORK_PER_STEP)
            .saturating_add(LEAST_WORK);
        Ok((position >= self.furthest).then_some(work_limit))
    }

    fn conclude(
        &mut self,
        outcome: Result<Pause, Failure>,
        effort_before: u64,
    ) -> Result<Pause, Halt> {
        let position = self.position();
        self.unpolled += (position + self.machine.work()).saturating_sub(effort_before);
        let is_new = position > self.furthest;
        self.furthest = self.furthest.max(position);
        match outcome {
            Ok(Pause::NeedsInput) => return Err(Halt::NeedsInput),
            Err(failure) => return Err(self.fail(failure)),
            Ok(Pause::Within) => return Ok(Pause::Within),
            Ok(Pause::Between) => {}
        }
        if self.checkpoints.forks().contains(&position) {
            self.machine = self.checkpoints.nearest(position).copy();
        }
        if self.machine.is_finished() {
            self.ending = Some(Ending {
                steps: position,
                ..Ending::default()
            });
        } else if is_new {
            self.checkpoints.offer(&*self.machine);
        }
        Ok(Pause::Between)
    }

    /// A step that fails changes nothing: the state before it is replayed.
    fn fail(&mut self, mut failure: Failure) -> Halt {
        let steps = self.position();
        if !(self.is_final && failure.cause == Cause::Limit) {
            self.machine = self.checkpoints.nearest(steps).copy();
        }
        if self.position() < steps {
            // Recording the last step now spares a second replay.
            self.replay_to(steps - 1);
            self.advance();
        }
        // A step that has filled the memory or never ends is no better for its output.
        let printed = self.world.output(usize::MAX).get(self.machine.printed()..);
        let last_words = printed.filter(|_| failure.cause == Cause::Error);
        let last_words = last_words.unwrap_or_default().to_owned();
        self.world.unprint(self.machine.printed());
        if failure.cause == Cause::Endless {
            failure = self.machine.endless(&self.world, self.host.max_steps);
        }
        self.ending = Some(Ending {
            steps,
            failure: Some(failure),
            last_words,
        });
        Halt::Failed
    }

    /// Where to point when a run is too long: the header of the loop that is running.
    pub fn running_loop(&self) -> Vec<crate::source::Excerpt> {
        let failure = self.machine.endless(&self.world, self.position());
        failure.diagnostic.excerpts.clone()
    }

    /// For a caller that makes many single steps: false once the host asks it to stop.
    pub async fn is_wanted(&self) -> bool {
        !self.position().is_multiple_of(64) || self.host.goes_on(self.position()).await
    }

    /// Lets the host show progress, or stop long work.
    pub(super) async fn poll(&mut self) -> Result<(), Halt> {
        if self.unpolled < SLICE_STEPS / 8 {
            return Ok(());
        }
        self.unpolled = 0;
        if self.host.goes_on(self.position()).await {
            Ok(())
        } else {
            Err(Halt::Interrupted)
        }
    }

    /// Makes this step the furthest, after the state has been changed.
    pub(super) fn forget_future(&mut self) {
        self.furthest = self.position();
        self.ending = self.machine.is_finished().then_some(Ending {
            steps: self.furthest,
            ..Ending::default()
        });
        self.world.unprint(self.machine.printed());
        self.call_logs.clear();
    }
}
