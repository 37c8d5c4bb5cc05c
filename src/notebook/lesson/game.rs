//! A `jeu` cell. While it is played, nothing shows but its own views and what it prints.

use super::page::Page;
use super::{Go, Reaction, Session};
use crate::lesson::{Awaited, Blocked, Script, Seed};
use crate::notebook::Event;
use crate::notebook::command::{Command, Scope, Verb};
use crate::notebook::desk::{Desk, Medium};
use crate::notebook::modes::offered;
use crate::notebook::screen::{self, Detail, Message, Output, Remark, briefly, say, warn};
use crate::notebook::stepper::ALL_IN_SIGHT;
use crate::notebook::text::{Phrase, Style};
use crate::timeline::{Halt, Run};
use crate::view::Gallery;

const MOST_LOG_LINES: usize = 2_000;

pub struct Game {
    run: Run,
    halt: Halt,
    /// None without `vues`: the default pictures would show the secret.
    gallery: Option<Gallery>,
    log: Vec<Phrase>,
    logged_bytes: usize,
    fresh_lines: usize,
    script: Script,
}

impl Game {
    pub fn is_over(&self) -> bool {
        matches!(self.halt, Halt::Ended | Halt::Failed)
    }

    /// Runs up to the next `lire`, and gives what to say about it.
    async fn advance(&mut self, medium: Medium) -> Message {
        self.halt = self.run.finish().await;
        let output = Output::of(self.run.output());
        let fresh = output.after(self.logged_bytes);
        (self.logged_bytes, self.fresh_lines) = (output.len(), fresh.len());
        self.log
            .drain(..self.log.len().saturating_sub(MOST_LOG_LINES));
        self.log.extend(fresh);
        if let Some(refusal) = self.run.retract_entry() {
            self.halt = Halt::NeedsInput;
            return briefly(&refusal);
        }
        match self.run.error() {
            Some(fault) => Detail::Line.of([fault]),
            None if self.halt == Halt::Interrupted => warn(format!(
                "Partie interrompue : {} la reprend.",
                medium.words("Entrée", "une saisie")
            )),
            None if self.is_over() => say("La partie est terminée."),
            None => Vec::new(),
        }
    }

    /// A game of words may well want `fin` or `python`, so few words stay commands during play.
    pub fn interpret(&self, line: String) -> Result<Event, Message> {
        use Verb::*;
        #[rustfmt::skip]
        const KEPT: &[Verb] = &[
            Again, Cell, Help, History, Output, Print, Quit, Reload, Review, Skip, Toc, View, WhatIf, Why,
        ];
        if self.is_over() || Command::exact(&line).is_some_and(|it| KEPT.contains(&it.verb)) {
            return Event::command(&line, Scope::Game);
        }
        let unquoted = line.trim().trim_matches(['"', '«', '»', ' ']);
        let text = Command::exact(unquoted).map_or(line.as_str(), |_| unquoted);
        Ok(Event::Input { text: text.into() })
    }

    pub fn shown(&mut self) -> screen::Game {
        let gallery = self.gallery.as_mut();
        screen::Game {
            pictures: gallery.map_or_else(Vec::new, |it| it.pictures(&mut self.run)),
            log: self.log.clone(),
            fresh: self.fresh_lines,
            awaited: self.awaited(),
            is_over: self.is_over(),
        }
    }

    /// An entry that cannot be offered is still typed; `check` says what is wrong with it.
    fn awaited(&self) -> Option<Awaited> {
        let is_reading = self.halt == Halt::NeedsInput;
        is_reading.then(|| self.script.awaited(&self.run))??.ok()
    }

    pub fn actions(&self) -> Vec<Verb> {
        offered([
            (true, &[Verb::Again, Verb::Output]),
            (self.is_over(), &[Verb::Next, Verb::Review, Verb::Print]),
            (!self.is_over(), &[Verb::Skip]),
        ])
    }
}

impl Session {
    pub(super) async fn open_game(
        &mut self,
        desk: &mut Desk,
        script: &Script,
    ) -> Result<Page, Blocked> {
        // A student who resumes keeps the lesson's seed, but must not meet the same secret.
        // So does one who comes back to it in a page that has stayed open.
        let is_redrawn = desk.browser.is_some() && self.workbook.lesson().seed == Seed::Fresh;
        let first = if (self.logbook.is_resumed || is_redrawn) && desk.options.seed.is_none() {
            desk.library.fresh_seed()
        } else {
            0
        };
        let round = *self.rounds.entry(self.at).or_insert(first);
        let mut run = self.workbook.game(self.at, round).await?;
        self.rounds.insert(self.at, round + 1);
        if round == first {
            let given = self
                .logbook
                .opened
                .inputs
                .get(&self.at)
                .into_iter()
                .flatten();
            given.for_each(|line| run.supply(line.clone()));
        }
        let mut game = Game {
            run,
            halt: Halt::Arrived,
            gallery: (!script.views.is_empty()).then(|| Gallery::new(&script.views)),
            log: Vec::new(),
            logged_bytes: 0,
            fresh_lines: 0,
            script: script.clone(),
        };
        desk.message.extend(game.advance(desk.medium()).await);
        Ok(Page::Game(game.into()))
    }

    pub(super) async fn play(
        &mut self,
        desk: &mut Desk,
        game: &mut Game,
        event: Event,
    ) -> Reaction {
        match event {
            Event::Command(command) => return self.obey_in_game(desk, game, &command).await,
            Event::Input { text } if !game.is_over() => {
                if game.halt == Halt::NeedsInput {
                    game.log
                        .push(Phrase::styled(Style::Code, format!("> {text}")));
                    game.run.supply(text);
                }
                desk.message = game.advance(desk.medium()).await;
                self.visit.is_new = true;
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    async fn obey_in_game(&mut self, desk: &mut Desk, game: &Game, command: &Command) -> Reaction {
        let has_begun = !game.run.inputs().is_empty();
        match command.verb {
            Verb::Again => Ok(Go::Cell(self.at)),
            Verb::View => Err(say(ALL_IN_SIGHT)),
            Verb::Review | Verb::Print | Verb::Why | Verb::History | Verb::WhatIf
                if !game.is_over() =>
            {
                Err(warn(
                    "Pas pendant la partie ! Ensuite, « revoir » montrera tout, pas à pas.",
                ))
            }
            Verb::Next | Verb::Back
                if !game.is_over() && (has_begun || command.verb == Verb::Next) =>
            {
                Err(say(
                    "La partie est en cours : « passer » pour continuer la leçon sans la finir.",
                ))
            }
            Verb::Review => Ok(self.review(desk, &game.run)),
            Verb::Print => {
                self.keep_predictions_secret(desk).await?;
                self.print(desk, &command.argument, &game.run)
            }
            Verb::Output => {
                let log = game.log.iter().cloned().map(Remark::from);
                desk.show_remarks("La partie", log.collect());
                Ok(Go::Stay)
            }
            _ => self.obey(desk, command, Scope::Game),
        }
    }
}
