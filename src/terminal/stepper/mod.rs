//! A run on the screen, moved and questioned from the prompt.

mod code_pane;
mod display;
mod inquiry;
mod layout;
mod moves;
mod scene;
mod state;
mod stops;

use std::rc::Rc;

use code_pane::CodePane;
use inquiry::{Branch, Trail};
use moves::Move;
use scene::Scene;
use stops::Stops;

use super::chrome::{self, Message, say, warn};
use super::command::{Command, Scope, Verb};
use super::console::{Console, Expect, Input};
use super::text::{Line, Style};
pub use inquiry::value_of;

use super::{output, pager, python, quiz};
use crate::lesson::Ask;
use crate::pseudocode::machine::Location;
use crate::pseudocode::to_python::{of_program, of_scenario};
use crate::source::Source;
use crate::timeline::{Run, Scenario, Stop};
use crate::view::{Gallery, Spec};

/// What a lesson adds to a run. A lone algorithm has none of it.
pub trait Tutor {
    /// The teacher's own sentence for the last step.
    fn note(&mut self, _run: &mut Run) -> Option<String> {
        None
    }

    /// The first unanswered question that a move to `target` would reach.
    fn question(&mut self, _run: &Run, _target: u64) -> Option<Ask> {
        None
    }

    /// The run's code, after the cells whose routines it may call.
    fn python(&self) -> python::Translated;

    /// Keeps an answer, or none for `passer`; gives what to say about that.
    fn record(&mut self, _console: &mut Console, _ask: &Ask, _typed: Option<&str>) -> Message {
        Message::new()
    }

    /// Where the answers are kept, if that has not been said yet.
    fn news(&mut self) -> Option<Line> {
        None
    }
}

/// Nothing but the translation.
pub struct NoTutor<'a>(pub &'a dyn Fn() -> python::Translated);

impl Tutor for NoTutor<'_> {
    fn python(&self) -> python::Translated {
        self.0()
    }
}

/// How a run is presented.
#[derive(Default)]
pub struct Setting<'a> {
    pub title: Line,
    pub views: &'a [Spec],
    pub variables: Option<Vec<Rc<Source>>>,
    pub stops: Vec<Stop>,
    /// The lesson's, from which the run's own is derived.
    pub seed: Option<u64>,
    /// Code that is shown only when asked for.
    pub hidden: Vec<Rc<Source>>,
    /// What Entrée leads to after the last step, if anything.
    pub onward: Option<&'static str>,
}

pub struct Stepper {
    run: Run,
    seed: u64,
    title: Line,
    onward: Option<&'static str>,
    variables: Option<Vec<Rc<Source>>>,
    gallery: Gallery,
    code: CodePane,
    scene: Scene,
    stops: Stops,
    branch: Option<Branch>,
    trail: Trail,
    /// The move that a `lire` is holding up.
    reading: Option<Move>,
    /// The last question shown, until it is answered.
    question: Option<Ask>,
    /// The line that called hidden code, and the step at which Entrée came back from it.
    skipped: Option<(Location, u64)>,
    message: Message,
    warnings_shown: usize,
    /// For a script: whether the state must be printed again, and how much output it has had.
    has_moved: bool,
    output_shown: usize,
}

/// Why the stepper hands the prompt back.
pub enum Exit {
    /// There is no more input.
    Closed,
    /// Not for the stepper; or a single step past either end of the run.
    Command(Command),
}

/// The stepper's surroundings while it has the prompt.
struct Desk<'a> {
    console: &'a mut Console,
    tutor: &'a mut dyn Tutor,
    scope: Scope,
}

impl Stepper {
    pub fn new(run: Run, setting: Setting) -> Self {
        let warnings = run.program().warnings().iter();
        Self {
            message: warnings.flat_map(chrome::with_line).collect(),
            code: CodePane::new(run.program().source().clone(), setting.hidden),
            seed: setting.seed.unwrap_or(run.seed()),
            run,
            title: setting.title,
            onward: setting.onward,
            variables: setting.variables,
            gallery: Gallery::new(setting.views),
            scene: Scene::default(),
            stops: Stops::new(setting.stops),
            branch: None,
            trail: Trail::default(),
            reading: None,
            question: None,
            skipped: None,
            warnings_shown: 0,
            has_moved: true,
            output_shown: 0,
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

    pub fn tell(&mut self, message: Message) {
        self.message.extend(message);
    }

    /// For a script, which gets the state again only when it changes.
    pub fn reappear(&mut self) {
        self.has_moved = true;
    }

    pub fn drive(&mut self, console: &mut Console, tutor: &mut dyn Tutor, scope: Scope) -> Exit {
        let mut desk = Desk {
            console,
            tutor,
            scope,
        };
        loop {
            self.look_for_question(&mut desk);
            if !self.scene.is_tight || (self.message.is_empty() && self.asking().is_none()) {
                self.message.extend(desk.tutor.news());
            }
            let most = desk.console.room().height / 2;
            pager::overflow(
                desk.console,
                &self.title.to_string(),
                scope,
                &mut self.message,
                most,
            );
            self.show(&mut desk, false);
            let input = desk.console.read(self.expectation(scope));
            if input != Input::Redraw {
                self.message.clear();
            }
            match self.react(&mut desk, input) {
                Ok(Some(exit)) => return exit,
                Ok(None) => {}
                Err(refusal) => self.message = refusal,
            }
        }
    }

    fn look_for_question(&mut self, desk: &mut Desk) {
        let here = self.run.position();
        if self.branch.is_none()
            && let Some(ask) = desk
                .tutor
                .question(&self.run, here)
                .filter(|ask| ask.step == here)
        {
            self.question = Some(ask);
        }
    }

    /// The question that stands at this very step.
    fn asking(&self) -> Option<&Ask> {
        self.question
            .as_ref()
            .filter(|ask| ask.step == self.run.position())
    }

    fn expectation(&self, scope: Scope) -> Expect {
        if self.reading.is_some() || self.asking().is_some() {
            return Expect::Words(Vec::new());
        }
        let variables = self.run.variables().into_iter();
        Expect::Command(
            scope,
            variables
                .map(|variable| variable.name.to_string())
                .collect(),
        )
    }

    fn react(&mut self, desk: &mut Desk, input: Input) -> Result<Option<Exit>, Message> {
        let command = match input {
            Input::End => return Ok(Some(Exit::Closed)),
            Input::Redraw | Input::Up | Input::Down => return Ok(None),
            Input::Cancel if self.reading.take().is_some() => return Ok(None),
            Input::Cancel => return Err(chrome::how_to_leave()),
            Input::Forward => Command::bare(Verb::Next),
            Input::Back => Command::bare(Verb::Back),
            Input::Line(line) if self.reading.is_some() => match command_among_entries(&line) {
                Some(command) => command,
                None => return self.supply(desk, line).map(|()| None),
            },
            Input::Line(line) if self.asking().is_some() => match Command::exact(&line) {
                Some(command) if !self.asking().is_some_and(|ask| quiz::is_answer(ask, &line)) => {
                    command
                }
                _ => return self.answer(desk, Some(&line)).map(|()| None),
            },
            Input::Line(line) => Command::parse(&line, desk.scope).map_err(warn)?,
        };
        if self.leaves(&command) {
            return Ok(Some(Exit::Command(command)));
        }
        self.obey(desk, command)
    }

    fn leaves(&self, command: &Command) -> bool {
        let is_over = self.run.total() == Some(self.run.position());
        command.argument.is_empty()
            && match command.verb {
                Verb::Next => is_over && self.onward.is_some(),
                Verb::Back => {
                    self.run.position() == 0 && self.onward.is_some() && self.reading.is_none()
                }
                _ => false,
            }
    }

    fn obey(&mut self, desk: &mut Desk, command: Command) -> Result<Option<Exit>, Message> {
        let (argument, number) = (command.argument.as_str(), command.number().map_err(warn));
        match command.verb {
            Verb::Next => self.next(desk, number?),
            Verb::Back => self.back(number?),
            Verb::Goto => self.goto(desk, number?.unwrap_or(0)),
            Verb::Start => self.goto(desk, 0),
            Verb::End => self.go(desk, Move::To(u64::MAX)),
            Verb::Continue => self.go(desk, Move::Continue),
            Verb::Reverse => self.reverse(),
            Verb::Over => self.go(desk, Move::Over(self.run.depth())),
            Verb::Out => self.step_out(desk),
            Verb::Into => self.step_into(desk),
            Verb::Play => self.play(desk, argument)?,
            Verb::Break => self.set_stop(desk, argument)?,
            Verb::Watch => self.watch(desk, argument)?,
            Verb::Delete => self.message = self.stops.remove(argument)?,
            Verb::Print => self.print(desk, argument)?,
            Verb::Why => self.why(desk, argument)?,
            Verb::History => self.history(desk, argument)?,
            Verb::WhatIf => self.what_if(desk, argument)?,
            Verb::Undo => self.undo()?,
            Verb::View => self.turn_views(number?)?,
            Verb::Code | Verb::Variables | Verb::Output | Verb::Python | Verb::Error => {
                self.browse(desk, command.verb)?
            }
            Verb::Skip if self.asking().is_some() => self.answer(desk, None)?,
            Verb::Help => {
                self.message = pager::help(desk.console, argument, desk.scope).map_err(warn)?
            }
            _ => return Ok(Some(Exit::Command(command))),
        }
        Ok(None)
    }

    fn answer(&mut self, desk: &mut Desk, typed: Option<&str>) -> Result<(), Message> {
        let Some(ask) = self.question.clone() else {
            return Ok(());
        };
        let width = desk.console.room().width;
        self.message = quiz::verdict(&ask, typed, width)?;
        if self.scene.is_tight && self.message.len() > 2 {
            self.message = quiz::verdict_in_one_go(&ask, typed).unwrap_or(self.message.clone());
        }
        self.message
            .extend(desk.tutor.record(desk.console, &ask, typed));
        self.question = None;
        Ok(())
    }

    /// Shows in full what the screen has only a part of.
    fn browse(&mut self, desk: &mut Desk, what: Verb) -> Result<(), Message> {
        let Desk {
            console,
            scope,
            tutor,
        } = desk;
        let marks = self.marks();
        let (run, listing) = (&self.run, self.code.listing(&self.run));
        let listing = listing.ok_or_else(|| say(code_pane::HIDDEN));
        match what {
            Verb::Code => {
                let listing = listing?;
                pager::browse(console, "Code", *scope, &|width| {
                    listing.all_rows(&marks, width)
                });
            }
            Verb::Python => python::browse(console, *scope, &*listing?, &marks, tutor.python())?,
            Verb::Variables => pager::browse(console, "Variables et appels", *scope, &|width| {
                state::in_full(run, width)
            }),
            Verb::Output if run.output().is_empty() => {
                return Err(say("L'algorithme n'a encore rien écrit."));
            }
            Verb::Output => {
                let lines = output::unwrapped(run.output());
                pager::browse(console, "Sortie", *scope, &|width| {
                    chrome::wrapped(&lines, width)
                });
            }
            _ => {
                let fault = run
                    .error()
                    .ok_or_else(|| say("Il n'y a pas d'erreur à ce pas."))?;
                pager::browse(console, "Erreur", *scope, &|width| {
                    chrome::wrapped(&chrome::in_full(fault, width), width)
                });
            }
        }
        Ok(())
    }
}

/// A `lire` may well want `fin` or `suivant`, so few words stay commands there.
fn command_among_entries(line: &str) -> Option<Command> {
    Command::exact(line).filter(|command| match command.verb {
        Verb::Quit => ["quitter", "quit"].contains(&line.trim()),
        verb => matches!(verb, Verb::Print | Verb::WhatIf | Verb::Cell),
    })
}

/// The stepper outside any lesson.
pub fn alone(console: &mut Console, title: &str, scenario: &Scenario, run: Run) {
    let (program, files) = (run.program().clone(), run.host().files.clone());
    let translate = || match scenario.stages.len() {
        1 => of_program(&program, &*files),
        _ => of_scenario(scenario, &*files),
    };
    let mut stepper = Stepper::new(
        run,
        Setting {
            title: Line::styled(Style::Title, title),
            ..Setting::default()
        },
    );
    while let Exit::Command(command) =
        stepper.drive(console, &mut NoTutor(&translate), Scope::Stepper)
    {
        match command.verb {
            Verb::Quit => return,
            _ => stepper.tell(warn(command.out_of_place())),
        }
    }
}
