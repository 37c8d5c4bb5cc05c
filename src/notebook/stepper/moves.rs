//! Moving along the run, without ever passing a question that has no answer yet.

use std::time::Duration;

use super::{Answers, Stepper};
use crate::notebook::screen::{Detail, Message, briefly, say, warn};
use crate::notebook::text::grouped;
use crate::source::{Number, fold, parse_number};
use crate::timeline::{Halt, Run};

/// A move forward, stated so that it can be taken up again after a `lire`.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    To(u64),
    Continue,
    /// To the next statement at this depth of calls.
    Over(usize),
    /// Until the calls are back to this depth.
    Out(usize),
}

impl Stepper {
    pub(super) async fn next(&mut self, answers: Answers<'_>, count: Option<u64>) {
        let start = self.run.position();
        self.go(answers, Move::To(start.saturating_add(count.unwrap_or(1))))
            .await;
        if count.is_none()
            && self.run.position() > start
            && let Some((depth, call)) = self.code.unseen_call(&self.run)
        {
            self.go(answers, Move::Out(depth)).await;
            self.skipped = Some((call.from, self.run.position()));
            if self.message.is_empty() && self.code.first_skip() {
                self.message = say(format!(
                    "Le code de {} est caché : pour le suivre, {}.",
                    call.name,
                    self.medium.words(
                        "← puis « entrer »",
                        "« Retour » puis « Entrer », dans les outils"
                    )
                ));
            }
        }
    }

    pub(super) async fn step_into(&mut self, answers: Answers<'_>) {
        if self.code.unseen_call(&self.run).is_none() {
            self.go(answers, Move::To(self.run.position() + 1)).await;
        }
        self.code.reveal(&self.run);
        self.visit.is_new = true;
    }

    pub(super) async fn step_out(&mut self, answers: Answers<'_>) {
        let outer = self.run.depth().checked_sub(1);
        self.go(answers, outer.map_or(Move::To(u64::MAX), Move::Out))
            .await;
    }

    pub(super) async fn back(&mut self, count: Option<u64>) {
        if self.run.position() == 0 && self.reading.is_none() {
            self.message = say("On est déjà au début.");
        }
        self.rewind(self.run.position().saturating_sub(count.unwrap_or(1)))
            .await;
        if let Some((_, call)) = self.code.unseen_call(&self.run).filter(|_| count.is_none()) {
            self.rewind(call.step.saturating_sub(1)).await;
        }
    }

    pub(super) async fn goto(&mut self, answers: Answers<'_>, step: u64) {
        if step <= self.run.position() {
            return self.rewind(step).await;
        }
        self.go(answers, Move::To(step)).await;
        if let Some(total) = self
            .run
            .total()
            .filter(|total| step > *total && self.run.error().is_none())
        {
            self.message = say(format!("L'exécution ne compte que {} pas.", grouped(total)));
        }
    }

    async fn rewind(&mut self, step: u64) {
        let halt = self.run.goto(step).await;
        self.arrive(halt);
    }

    pub(super) async fn reverse(&mut self) {
        let halt = self.run.backward_to(self.stops.all()).await;
        self.arrive(halt);
        if halt == Halt::Arrived {
            self.message = say("Pas d'arrêt plus tôt : on est revenu au début.");
        }
    }

    pub(super) async fn go(&mut self, answers: Answers<'_>, wish: Move) {
        let start = self.run.position();
        let target = if let Move::To(step) = wish {
            step
        } else {
            u64::MAX
        };
        let question = self.question_up_to(answers, target).await;
        let last = question.map_or(target, |ask| ask.step.clamp(start, target));
        let halt = match wish {
            // The search for a question was cut short, so there may be one on the way.
            _ if !(self.run.host().pulse)(start) => Halt::Interrupted,
            Move::To(_) => self.run.goto(last).await,
            Move::Continue => self.run.forward_to(self.stops.all(), last).await,
            Move::Over(depth) => over(&mut self.run, depth, last).await,
            Move::Out(depth) => out(&mut self.run, depth, last).await,
        };
        self.arrive(halt);
        if let Some(refusal) = self.run.retract_entry() {
            self.message = briefly(&refusal);
            self.reading = Some(wish);
        } else if halt == Halt::NeedsInput {
            self.reading = Some(wish);
        } else if self.run.position() == start && self.asking().is_some() {
            self.message = self.medium.answer_first();
        } else if matches!((wish, halt), (Move::Continue, Halt::Stopped)) {
            self.message.extend(self.stops.reason(&self.run));
        }
    }

    fn arrive(&mut self, halt: Halt) {
        self.visit.is_new = true;
        self.reading = None;
        self.trail.clear();
        self.code.follow(&self.run);
        let warnings = self.run.warnings();
        let fresh = warnings.iter().skip(self.warnings_shown);
        self.message.extend(Detail::Line.of(fresh));
        self.warnings_shown = self.warnings_shown.max(warnings.len());
        if halt == Halt::Interrupted {
            self.message.extend(warn(format!(
                "Interrompu au pas {}.",
                grouped(self.run.position())
            )));
        }
    }

    pub(super) async fn supply(&mut self, answers: Answers<'_>, line: String) {
        if let Some(wish) = self.reading.take() {
            self.run.supply(line);
            self.go(answers, wish).await;
        }
    }

    /// One step; the next is asked for once it has been seen.
    pub(super) async fn play(&mut self, answers: Answers<'_>, speed: &str) -> Result<(), Message> {
        self.playing = Some((speed.to_owned(), pause(speed)?));
        self.next(answers, None).await;
        Ok(())
    }
}

async fn out(run: &mut Run, depth: usize, last: u64) -> Halt {
    let mut halt = Halt::Stopped;
    while halt == Halt::Stopped && run.depth() > depth {
        halt = run.step_out(last).await;
    }
    halt
}

async fn over(run: &mut Run, depth: usize, last: u64) -> Halt {
    if run.depth() > depth {
        let halt = out(run, depth, last).await;
        if halt != Halt::Stopped || run.is_before_statement() {
            return halt;
        }
    }
    run.step_over(last).await
}

/// The time between two steps, for a speed in steps a second.
fn pause(speed: &str) -> Result<Duration, Message> {
    let per_second = match (fold(speed).as_str(), parse_number(speed)) {
        ("", _) => 1.5,
        ("lent" | "slow", _) => 0.5,
        ("rapide" | "vite" | "fast", _) => 10.0,
        (_, Some(Number::Integer(whole))) => whole as f64,
        (_, Some(Number::Real(real))) => real,
        _ => 0.0,
    };
    if (0.1..=1000.0).contains(&per_second) {
        Ok(Duration::from_secs_f64(1.0 / per_second))
    } else {
        Err(warn(
            "La vitesse est en pas par seconde, de 0,1 à 1000 : « auto 5 ». Ou « lent », « rapide ».",
        ))
    }
}
