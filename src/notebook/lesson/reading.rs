//! The cells that are read or answered: `texte`, `code` and `question`.

use std::rc::Rc;

use super::page::Page;
use super::{Go, Reaction, Session};
use crate::export::python::of_lesson;
use crate::lesson::{Ask, Blocked, CellKind, Script};
use crate::notebook::command::{Command, Scope, Verb};
use crate::notebook::desk::Desk;
use crate::notebook::screen::{Detail, Execution, Marks, Output, briefly, say, styled, warn};
use crate::notebook::text::{Listing, Style};
use crate::notebook::{Event, python, quiz};
use crate::timeline::{Halt, Run};

pub struct Executing {
    pub run: Run,
    listing: Rc<Listing>,
    pub is_reading: bool,
}

impl Executing {
    pub fn shown(&self) -> Execution {
        Execution {
            code: self.listing.clone(),
            output: Output::of(self.run.output()),
            error: self.run.error().cloned(),
            is_interrupted: self.run.total().is_none() && self.run.wanted_input().is_empty(),
        }
    }
}

impl Session {
    /// `voir` sees what the earlier cells left.
    pub(super) async fn obey_between_cells(
        &mut self,
        desk: &mut Desk,
        command: &Command,
    ) -> Reaction {
        if command.verb != Verb::Print {
            return self.obey(desk, command, Scope::Page);
        }
        let lesson = self.lesson();
        let has_run = |index: &usize| {
            matches!(
                lesson.cells[*index].kind,
                CellKind::Code(_) | CellKind::Algo(_)
            )
        };
        let cell = (0..self.at)
            .rfind(has_run)
            .ok_or_else(|| say("Il n'y a pas encore de variable."))?;
        self.keep_predictions_secret(desk).await?;
        let run = self.start(cell).await;
        let mut run = run.map_err(|blocked| Detail::Brief.of(&blocked.diagnostics()))?;
        if run.finish().await != Halt::Ended {
            return Err(warn(format!(
                "Pour voir une valeur, revenir à la cellule {}.",
                cell + 1
            )));
        }
        self.print(desk, &command.argument, &run)
    }

    pub(super) async fn open_code(
        &mut self,
        desk: &mut Desk,
        script: &Script,
    ) -> Result<Page, Blocked> {
        let mut code = Executing {
            run: self.start(self.at).await?,
            listing: self.listing(script.source.clone()),
            is_reading: false,
        };
        self.run_on(desk, &mut code).await;
        Ok(Page::Code(code.into()))
    }

    /// To the end, or to a `lire` that has no value.
    async fn run_on(&mut self, desk: &mut Desk, code: &mut Executing) {
        let run = &mut code.run;
        let halt = run.finish().await;
        let refusal = run.retract_entry();
        code.is_reading = refusal.is_some() || halt == Halt::NeedsInput;
        self.visit.is_new = true;
        if let Some(refusal) = refusal {
            desk.message = briefly(&refusal);
        } else if !code.is_reading {
            self.keep(run);
            let warnings = run.program().warnings().iter().chain(run.warnings());
            desk.message.extend(Detail::Line.of(warnings));
            if run.has_drawn() {
                let seed = format!("graine : {}", self.workbook.seed());
                desk.message.extend(styled(Style::Dim, seed));
            }
        }
    }

    pub(super) async fn react_to_code(
        &mut self,
        desk: &mut Desk,
        code: &mut Executing,
        event: Event,
    ) -> Reaction {
        match event {
            Event::Input { text } if code.is_reading => {
                code.run.supply(text);
                self.run_on(desk, code).await;
            }
            Event::Command(command) => match command.verb {
                Verb::Print => return self.print(desk, &command.argument, &code.run),
                Verb::Review => return Ok(self.review(desk, &code.run)),
                Verb::Python => {
                    let translated = of_lesson(&self.workbook, Some(self.at));
                    python::show(desk, code.listing.clone(), Marks::default(), translated)?;
                }
                _ => return self.obey(desk, &command, Scope::Page),
            },
            _ => {}
        }
        Ok(Go::Stay)
    }

    pub(super) async fn open_question(&mut self, desk: &mut Desk) -> Result<Page, Blocked> {
        let ask = self.workbook.question(self.at).await?;
        if let Some(first) = self.logbook.results.first_answer(&ask) {
            desk.message.extend(say(match &first.given {
                Some(given) => format!("Tu avais répondu : {given}"),
                None => "Tu avais passé cette question.".into(),
            }));
            desk.message
                .extend(quiz::reply(&ask, None).unwrap_or_default());
            if first.given.is_some() && first.expected != ask.answer.shown {
                desk.message.extend(say(format!(
                    "La question a changé depuis. Quand tu as répondu, c'était : {}",
                    first.expected
                )));
            }
        }
        Ok(Page::Question(ask.into()))
    }

    pub(super) async fn react_to_question(
        &mut self,
        desk: &mut Desk,
        ask: &Ask,
        event: Event,
    ) -> Reaction {
        let is_open = !self.logbook.is_answered(ask);
        let typed = match event {
            Event::Answer { text } if is_open => Some(text),
            Event::Command(command) => match command.verb {
                Verb::Skip if is_open => None,
                Verb::Next | Verb::Continue if is_open && !desk.options.no_questions => {
                    return Err(desk.medium().answer_first());
                }
                Verb::Print if is_open => {
                    return Err(warn("Pas de « voir » avant d'avoir répondu."));
                }
                _ => return self.obey_between_cells(desk, &command).await,
            },
            _ => return Ok(Go::Stay),
        };
        desk.message = quiz::reply(ask, typed.as_deref())?;
        self.logbook.record(ask.clone(), typed);
        Ok(Go::Stay)
    }
}
