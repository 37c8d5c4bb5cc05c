//! A run that the student moves and questions.

mod aside;
mod code;
mod inquiry;
mod moves;
mod pointing;
mod showing;
mod stops;

use std::rc::Rc;
use std::time::Duration;

pub use aside::Aside;
use code::Code;
pub use inquiry::value_of;
use inquiry::{Branch, Trail};
use moves::Move;
use stops::Stops;

use super::command::{Command, Scope, Verb};
use super::desk::{Desk, Medium, Visit};
use super::screen::{Detail, Message, Purpose, say, warn};
use super::{Event, quiz};
use crate::engine::Location;
use crate::lesson::{Ask, Gate, Results};
use crate::source::Source;
use crate::timeline::{Run, Stop};
use crate::view::{Gallery, Spec};

/// What the student has answered; none outside a lesson's cell.
type Answers<'a> = Option<&'a Results>;

/// How a run is presented.
#[derive(Default)]
pub struct Setting<'a> {
    pub title: String,
    pub purpose: Purpose,
    pub views: &'a [Spec],
    pub variables: Option<Vec<Rc<Source>>>,
    pub stops: Vec<Stop>,
    /// The lesson's, from which the run's own is derived.
    pub seed: Option<u64>,
    /// Code that is shown only when asked for.
    pub hidden: Vec<Rc<Source>>,
    /// None when there are no predictions to put.
    pub gate: Option<Gate>,
}

pub struct Stepper {
    pub visit: Visit,
    medium: Medium,
    run: Run,
    /// For a slider: where the run ends, if that is near; after this many entries.
    horizon: Option<(usize, Option<u64>)>,
    seed: u64,
    title: String,
    purpose: Purpose,
    variables: Option<Vec<Rc<Source>>>,
    gallery: Gallery,
    code: Code,
    gate: Option<Gate>,
    stops: Stops,
    branch: Option<Branch>,
    trail: Trail,
    /// The move that a `lire` is holding up.
    reading: Option<Move>,
    /// The last question shown, until it is answered.
    question: Option<Ask>,
    /// The line that called hidden code, and the step at which one step came back from it.
    skipped: Option<(Location, u64)>,
    /// During `auto`: its speed as typed, and the time between two steps.
    playing: Option<(String, Duration)>,
    /// Until the event has been dealt with.
    message: Message,
    warnings_shown: usize,
}

/// What the stepper leaves to its owner.
pub enum Exit {
    /// Not for the stepper; or a single step past either end of the run.
    Command(Command),
    /// To be kept; none for `passer`.
    Answer(Box<Ask>, Option<String>),
}

impl Stepper {
    pub fn new(desk: &mut Desk, run: Run, setting: Setting) -> Self {
        let warnings = Detail::Line.of(run.program().warnings());
        desk.message.splice(..0, warnings);
        Self {
            visit: desk.visit(),
            medium: desk.medium(),
            horizon: None,
            code: Code::new(&run, setting.hidden),
            seed: setting.seed.unwrap_or(run.seed()),
            run,
            title: setting.title,
            purpose: setting.purpose,
            variables: setting.variables,
            gallery: Gallery::new(setting.views),
            gate: setting.gate,
            stops: Stops::new(setting.stops),
            branch: None,
            trail: Trail::default(),
            reading: None,
            question: None,
            skipped: None,
            playing: None,
            message: Message::new(),
            warnings_shown: 0,
        }
    }

    /// The run without what `et si` changed.
    pub fn real_run(&self) -> &Run {
        self.branch
            .as_ref()
            .map_or(&self.run, |branch| &branch.real)
    }

    /// Whether a question has been shown and has no answer yet.
    pub fn has_open_question(&self) -> bool {
        self.question.is_some()
    }

    /// The question that stands at this very step.
    fn asking(&self) -> Option<&Ask> {
        self.question
            .as_ref()
            .filter(|ask| ask.step == self.run.position())
    }

    /// The first unanswered question that a move to `target` would reach.
    async fn question_up_to(&mut self, answers: Answers<'_>, target: u64) -> Option<Ask> {
        let gate = self.gate.as_mut().filter(|_| self.branch.is_none())?;
        let is_answered = |ask: &Ask| answers.is_some_and(|it| it.first_answer(ask).is_some());
        gate.next(&self.run, target, &is_answered).await
    }

    fn is_over(&self) -> bool {
        self.run.total() == Some(self.run.position())
    }

    fn scope(&self) -> Scope {
        match self.purpose {
            Purpose::Cell => Scope::Cell,
            _ => Scope::Stepper,
        }
    }

    pub fn interpret(&self, text: String) -> Result<Event, Message> {
        if self.reading.is_some() {
            return Ok(match command_among_entries(&text) {
                Some(command) => Event::Command(command),
                None if text.trim() == "\"\"" => Event::Input {
                    text: String::new(),
                },
                None => Event::Input { text },
            });
        }
        match (self.asking(), Command::exact(&text)) {
            (Some(ask), Some(command)) if !quiz::is_answer(ask, &text) => {
                Ok(Event::Command(command))
            }
            (Some(ask), _) => quiz::answer(ask, text),
            (None, _) => Event::command(&text, self.scope()),
        }
    }

    /// Any event ends `auto`, even one that is refused.
    pub fn pause(&mut self) {
        self.playing = None;
    }

    pub async fn react(
        &mut self,
        desk: &mut Desk,
        answers: Answers<'_>,
        event: Event,
    ) -> Result<Option<Exit>, Message> {
        let outcome = match event {
            Event::Command(command) if self.leaves(&command) => Ok(Some(Exit::Command(command))),
            Event::Command(command) => self.obey(desk, answers, command).await,
            Event::Answer { text } => self.answer(Some(text)),
            Event::Input { text } => {
                self.supply(answers, text).await;
                Ok(None)
            }
            Event::Point(spot) => self.point(desk, answers, spot).await,
            Event::Stop => {
                self.reading = None;
                Ok(None)
            }
            _ => Ok(None),
        };
        desk.message.append(&mut self.message);
        outcome
    }

    /// Once an event has been dealt with: puts the question of this step, or plays on.
    pub async fn settle(&mut self, desk: &mut Desk, answers: Answers<'_>) {
        let here = self.run.position();
        let due = self.question_up_to(answers, here).await;
        self.question = due.filter(|ask| ask.step == here).or(self.question.take());
        if self.medium == Medium::Page {
            self.look_for_end().await;
        }
        let is_held = self.is_over() || self.reading.is_some() || self.asking().is_some();
        self.playing
            .take_if(|_| is_held || desk.brake.is_pulled.get());
        if let Some((argument, pause)) = self.playing.clone() {
            let verb = Verb::Play;
            desk.postpone(Event::Command(Command { verb, argument }), pause);
        }
    }

    async fn look_for_end(&mut self) {
        const MOST_STEPS: u64 = 200_000;
        let entries = self.run.inputs().len();
        if self.run.total().is_none() && self.horizon.is_none_or(|(known, _)| known != entries) {
            let mut copy = self.run.clone();
            copy.goto(self.run.position().saturating_add(MOST_STEPS))
                .await;
            self.horizon = Some((entries, copy.total()));
        }
    }

    fn leaves(&self, command: &Command) -> bool {
        command.argument.is_empty()
            && self.purpose != Purpose::Alone
            && match command.verb {
                Verb::Next => self.is_over(),
                Verb::Back => self.run.position() == 0 && self.reading.is_none(),
                _ => false,
            }
    }

    async fn obey(
        &mut self,
        desk: &mut Desk,
        answers: Answers<'_>,
        command: Command,
    ) -> Result<Option<Exit>, Message> {
        let (argument, number) = (command.argument.as_str(), command.number().map_err(warn));
        match command.verb {
            Verb::Next => self.next(answers, number?).await,
            Verb::Back => self.back(number?).await,
            Verb::Goto => self.goto(answers, number?.unwrap_or(0)).await,
            Verb::Start => self.goto(answers, 0).await,
            Verb::End => self.go(answers, Move::To(u64::MAX)).await,
            Verb::Continue => self.go(answers, Move::Continue).await,
            Verb::Reverse => self.reverse().await,
            Verb::Over => self.go(answers, Move::Over(self.run.depth())).await,
            Verb::Out => self.step_out(answers).await,
            Verb::Into => self.step_into(answers).await,
            Verb::Play => self.play(answers, argument).await?,
            Verb::Break => self.set_stop(answers, argument).await?,
            Verb::Watch => self.watch(answers, argument).await?,
            Verb::Delete => self.message = self.stops.remove(argument)?,
            Verb::Print => self.print(answers, argument).await?,
            Verb::Why => self.why(answers, argument).await?,
            Verb::History => self.history(answers, argument).await?,
            Verb::WhatIf => self.what_if(answers, argument).await?,
            Verb::Undo => self.undo()?,
            Verb::View => return Err(number.map_or_else(|refusal| refusal, |_| say(ALL_IN_SIGHT))),
            Verb::Code | Verb::Variables | Verb::Output | Verb::Error => {
                self.show_in_full(desk, command.verb)?
            }
            Verb::Skip if self.asking().is_some() => return self.answer(None),
            Verb::Help => desk.help(argument, self.scope())?,
            _ => return Ok(Some(Exit::Command(command))),
        }
        Ok(None)
    }

    fn answer(&mut self, typed: Option<String>) -> Result<Option<Exit>, Message> {
        let Some(ask) = self.asking().cloned() else {
            return Ok(None);
        };
        self.message = quiz::reply(&ask, typed.as_deref())?;
        self.question = None;
        Ok(Some(Exit::Answer(ask.into(), typed)))
    }
}

/// The reply to `vue`, which a front end that pages its pictures deals with itself.
pub const ALL_IN_SIGHT: &str = "Tous les dessins sont déjà à l'écran.";

/// A `lire` may well want `fin` or `suivant`, so few words stay commands there.
fn command_among_entries(line: &str) -> Option<Command> {
    Command::exact(line).filter(|command| match command.verb {
        Verb::Quit => ["quitter", "quit"].contains(&line.trim()),
        verb => matches!(verb, Verb::Print | Verb::WhatIf | Verb::Cell),
    })
}
