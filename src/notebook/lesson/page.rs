//! What is open in the current cell, and who deals with an event there.

use std::rc::Rc;

use super::exercise::Bench;
use super::game::Game;
use super::reading::Executing;
use super::{Go, Reaction, Session};
use crate::lesson::{Ask, Blocked, CellKind};
use crate::notebook::command::{Command, Scope, Verb};
use crate::notebook::desk::{Desk, Visit};
use crate::notebook::modes::{Showing, Turn, offered};
use crate::notebook::screen::{Message, Prompt, Stage, say};
use crate::notebook::stepper::Stepper;
use crate::notebook::text::{Listing, Prose};
use crate::notebook::{Event, quiz};
use crate::source::Diagnostic;

pub enum Page {
    Text(String),
    Code(Box<Executing>),
    Question(Box<Ask>),
    Algorithm(Box<Stepper>),
    Exercise(Box<Bench>),
    Game(Box<Game>),
    /// An earlier cell reads a value: before this one opens, or before its code is marked.
    Needs {
        cell: usize,
        code: Option<Rc<Listing>>,
        marking: Option<(Visit, Box<Bench>)>,
    },
    Blocked(Vec<Diagnostic>),
    /// With the earlier cell whose prediction this one may give away.
    Spoiler(usize),
    End,
}

impl Session {
    pub(super) async fn turn_to(&mut self, desk: &mut Desk, cell: usize) {
        let lesson = self.lesson();
        self.at = self.shown_from(cell);
        self.logbook.regrade(desk, &self.workbook).await;
        self.logbook.move_to(desk, self.at);
        self.visit = desk.visit();
        let spoiled = self.spoiled_cell(desk).await;
        let page = match (spoiled, lesson.cells.get(self.at).map(|cell| &cell.kind)) {
            (Some(earlier), _) => Ok(Page::Spoiler(earlier)),
            (_, None) => Ok(Page::End),
            (_, Some(CellKind::Text(text))) => Ok(Page::Text(text.clone())),
            (_, Some(CellKind::Code(script))) => self.open_code(desk, script).await,
            (_, Some(CellKind::Algo(_))) => self.open_algorithm(desk).await,
            (_, Some(CellKind::Question(_))) => self.open_question(desk).await,
            (_, Some(CellKind::Exercise(exercise))) => Ok(self.open_exercise(desk, exercise)),
            (_, Some(CellKind::Game(script))) => self.open_game(desk, script).await,
        };
        self.page = page.unwrap_or_else(|blocked| self.blocked(&blocked, None));
    }

    fn blocked(&self, blocked: &Blocked, marking: Option<(Visit, Box<Bench>)>) -> Page {
        let Blocked::NeedsInput { cell } = *blocked else {
            return Page::Blocked(blocked.diagnostics());
        };
        let script = self.workbook.lesson().cells[cell].script();
        let visible = script.filter(|script| !script.hidden);
        Page::Needs {
            cell,
            code: visible.map(|script| self.listing(script.source.clone())),
            marking,
        }
    }

    pub fn interpret(&self, text: String) -> Result<Event, Message> {
        match &self.page {
            Page::Algorithm(stepper) => stepper.interpret(text),
            Page::Exercise(_) => super::exercise::interpret(text),
            Page::Game(game) => game.interpret(text),
            Page::Question(ask)
                if !self.logbook.is_answered(ask) && quiz::is_answer(ask, &text) =>
            {
                quiz::answer(ask, text)
            }
            Page::Code(code) if code.is_reading => Ok(entry(text)),
            Page::Needs { .. } => Ok(entry(text)),
            _ => Event::command(&text, Scope::Page),
        }
    }

    pub async fn react(&mut self, desk: &mut Desk, event: Event) -> Result<Turn, Message> {
        let mut page = std::mem::replace(&mut self.page, Page::End);
        let is_stale =
            matches!(&event, Event::Command(it) if matches!(it.verb, Verb::Reload | Verb::Reset));
        let go = self.react_on(desk, &mut page, event).await;
        match (go, page) {
            (Ok(Go::Cell(cell)), page) => {
                if let Page::Algorithm(stepper) = page {
                    self.set_aside = (!is_stale).then_some((self.at, stepper));
                }
                self.turn_to(desk, cell).await;
            }
            (Ok(Go::Blocked(blocked)), page) => {
                let visit = std::mem::replace(&mut self.visit, desk.visit());
                let marking = match page {
                    Page::Exercise(bench) => Some((visit, bench)),
                    _ => None,
                };
                self.page = self.blocked(&blocked, marking);
            }
            (go, page) => {
                self.page = page;
                match go? {
                    Go::Aside(mode) => return Ok(Turn::Push(mode)),
                    Go::Away => return Ok(Turn::Close(None)),
                    _ => {}
                }
            }
        }
        Ok(Turn::Stay)
    }

    async fn react_on(&mut self, desk: &mut Desk, page: &mut Page, event: Event) -> Reaction {
        match (&mut *page, event) {
            (_, Event::Name { name }) => {
                self.logbook.sign(desk, &name);
                Ok(Go::Stay)
            }
            (Page::Algorithm(stepper), event) => self.step(desk, stepper, event).await,
            (Page::Exercise(bench), event) => self.work(desk, bench, event).await,
            (Page::Game(game), event) => self.play(desk, game, event).await,
            (Page::Code(code), event) => self.react_to_code(desk, code, event).await,
            (Page::Question(ask), event) => self.react_to_question(desk, ask, event).await,
            (Page::Needs { marking, .. }, Event::Input { text }) => {
                self.workbook.supply(text);
                let Some((visit, mut bench)) = marking.take() else {
                    return Ok(Go::Cell(self.at));
                };
                self.visit = visit;
                let go = self.mark(desk, &mut bench).await;
                *page = Page::Exercise(bench);
                go
            }
            (page, Event::Command(command)) => match (page, command.verb) {
                (Page::Text(_), _) => self.obey_between_cells(desk, &command).await,
                (Page::Spoiler(earlier), Verb::Next) => Ok(Go::Cell(*earlier)),
                (Page::Spoiler(_), Verb::Skip) => {
                    self.looks_ahead = true;
                    Ok(Go::Cell(self.at))
                }
                (Page::End, Verb::Next) if self.from_menu => Ok(Go::Away),
                (Page::End, Verb::Next) => Err(say(
                    "La leçon est finie : « quitter » pour s'en aller, « plan » pour y revenir.",
                )),
                _ => self.obey(desk, &command, Scope::Page),
            },
            _ => Ok(Go::Stay),
        }
    }

    /// From a run that was stepped through aside.
    pub async fn come_back(&mut self, desk: &mut Desk) {
        match &self.page {
            Page::Exercise(bench) => desk.message = bench.reminder(desk),
            Page::Code(_) => self.turn_to(desk, self.at).await,
            _ => {}
        }
    }

    pub async fn settle(&mut self, desk: &mut Desk) {
        self.sign_drafts(desk);
        if let Page::Algorithm(stepper) = &mut self.page {
            stepper.settle(desk, Some(&self.logbook.results)).await;
        }
    }

    pub fn stepper(&mut self) -> Option<&mut Stepper> {
        match &mut self.page {
            Page::Algorithm(stepper) => Some(stepper),
            _ => None,
        }
    }

    pub fn visit(&mut self) -> &mut Visit {
        match &mut self.page {
            Page::Algorithm(stepper) => &mut stepper.visit,
            _ => &mut self.visit,
        }
    }

    pub fn showing(&mut self, desk: &Desk) -> Showing {
        let is_first = self.at == self.shown_from(0);
        let (mut prompt, mut scope) = (Prompt::COMMAND, Scope::Page);
        let mut actions = vec![Verb::Next];
        let stage = match &mut self.page {
            Page::Algorithm(stepper) => {
                let mut showing = stepper.showing(|run| self.workbook.note(self.at, run));
                showing.actions.extend([Verb::Reset, Verb::Toc, Verb::Cell]);
                return showing;
            }
            Page::Text(text) => Stage::Text {
                aim: (self.workbook.lesson().aim.clone().filter(|_| is_first)).map(Prose),
                text: Prose(text.clone()),
            },
            Page::Code(code) => {
                if code.is_reading {
                    prompt = Prompt::for_run(&code.run);
                } else {
                    actions.extend([Verb::Print, Verb::Python, Verb::Review, Verb::Reset]);
                }
                Stage::Code(code.shown())
            }
            Page::Question(ask) => {
                if !self.logbook.is_answered(ask) {
                    prompt = Prompt::Answer;
                    let can_leave = desk.options.no_questions;
                    actions = offered([(true, &[Verb::Skip]), (can_leave, &[Verb::Next])]);
                }
                Stage::Question(quiz::question(ask, self.logbook.results.first_answer(ask)))
            }
            Page::Exercise(bench) => {
                let work = self.logbook.work(&bench.exercise.id);
                scope = Scope::Exercise;
                actions.extend(bench.actions(&work));
                Stage::Exercise(bench.shown(&work, desk.medium()))
            }
            Page::Game(game) => {
                if !game.is_over() {
                    prompt = Prompt::Input { request: None };
                }
                (scope, actions) = (Scope::Game, game.actions());
                Stage::Game(game.shown())
            }
            Page::Needs { cell, code, .. } => {
                let number = *cell + 1;
                let request = format!(
                    "La cellule {number} lit une valeur dont celle-ci a besoin : la taper."
                );
                prompt = Prompt::Input {
                    request: Some(request),
                };
                Stage::Needs { code: code.clone() }
            }
            Page::Blocked(faults) => {
                actions.push(Verb::Reload);
                let faults = faults.clone();
                Stage::Blocked { faults }
            }
            Page::Spoiler(earlier) => {
                actions.push(Verb::Skip);
                Stage::Spoiler { cell: *earlier + 1 }
            }
            Page::End => {
                actions.retain(|_| self.from_menu);
                Stage::End(self.score(desk))
            }
        };
        actions.extend((!is_first).then_some(Verb::Back));
        actions.extend([Verb::Toc, Verb::Cell, Verb::Help, Verb::Quit]);
        Showing {
            visit: self.visit,
            title: self.title(),
            stage,
            prompt,
            scope,
            actions,
        }
    }
}

/// Where a program reads, only the commands that leave the cell stay commands.
fn entry(text: String) -> Event {
    let leaving = Command::exact(&text).filter(|it| matches!(it.verb, Verb::Quit | Verb::Cell));
    leaving.map_or(Event::Input { text }, Event::Command)
}
