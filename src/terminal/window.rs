//! The front end on a full screen: it draws each screen, and turns keys into events.

use std::time::Duration;

use super::chrome::{self, wrapped};
use super::console::{Console, Expect, Frame, Input};
use super::driver::{Driver, Kept};
use super::game::Table;
use super::page::Leaf;
use super::stepper::Panes;
use super::text::Line;
use super::{exercise, menu, page, pager, remarks, sheets, writing};
use crate::notebook::command::{Command, Verb};
use crate::notebook::screen::{Content, Message, Prompt, Purpose, Screen, Stage, say};
use crate::notebook::{Event, Writing};

const LONGEST_VALUE: usize = 20_000;

struct Window<'a> {
    console: Console,
    driver: &'a mut Driver,
    /// In the menu.
    selected: usize,
    leaf: Kept<Leaf>,
    table: Kept<Table>,
    panes: Panes,
}

/// What a key leads to.
enum Action {
    Send(Event),
    Line(String),
    /// The terminal has dealt with it, and has this to say.
    Tell(Message),
    Close,
}

pub fn converse(console: Console, driver: &mut Driver) {
    let mut window = Window {
        console,
        driver,
        selected: 0,
        leaf: Kept::default(),
        table: Kept::default(),
        panes: Panes::default(),
    };
    while let Some(screen) = window.driver.screen() {
        if let Some(how) = window.driver.writing.take() {
            match writing::write(&mut window.console, window.driver, &screen, how) {
                Some(()) => continue,
                None => return,
            }
        }
        match window.take_turn(screen) {
            Action::Send(event) => window.driver.send(event),
            Action::Line(text) => window.driver.send_line(text),
            Action::Tell(notice) => window.driver.tell(notice),
            Action::Close => return,
        }
    }
}

impl Window<'_> {
    fn take_turn(&mut self, mut screen: Screen) -> Action {
        self.browse_sheet(&screen);
        let is_tight = match &screen.stage {
            Stage::Stepper(stepping) => self.panes.of(&screen, stepping).is_tight(),
            Stage::Menu(catalogue) if screen.is_new => {
                self.selected = catalogue.last_opened.unwrap_or(0);
                false
            }
            _ => false,
        };
        let width = self.console.room().width;
        let mut message = remarks::lines(&screen.message, width, LONGEST_VALUE, is_tight);
        if !matches!(screen.stage, Stage::Stepper(_)) {
            message.extend(page::request(&screen));
        }
        loop {
            self.make_room(&screen, &mut message);
            let frame = self.frame(&mut screen, &message);
            self.console.show(&frame);
            if let Some(delay) = self.driver.wake.take() {
                let is_stopped = delay > Duration::ZERO && self.console.key_within(delay);
                return Action::Send(if is_stopped { Event::Stop } else { Event::Tick });
            }
            match self.console.read(expectation(&screen)) {
                Input::Redraw => {}
                input => return self.react(&screen, input),
            }
        }
    }

    fn browse_sheet(&mut self, screen: &Screen) {
        let Some(sheet) = &screen.sheet else { return };
        let is_outline = matches!(sheet.content, Content::Outline);
        let keys = is_outline.then_some(("un numéro", "pour y aller"));
        let content = |width| sheets::rows(&sheet.content, screen, width);
        let console = &mut self.console;
        match pager::browse(
            console,
            &sheet.title,
            screen.scope,
            keys.as_slice(),
            &content,
        ) {
            Some(Input::Line(line)) if is_outline && line.trim().parse::<u64>().is_ok() => {
                console.put_back(Input::Line(format!("cellule {line}")));
            }
            Some(input) => console.put_back(input),
            None => {}
        }
    }

    /// Adds the news if it has room. A message that leaves none is browsed instead.
    fn make_room(&mut self, screen: &Screen, message: &mut Vec<Line>) {
        let room = self.console.room();
        let (tells_news, most) = match &screen.stage {
            Stage::Menu(_) | Stage::Name { .. } => return,
            Stage::Stepper(stepping) if stepping.is_playing => return,
            Stage::Stepper(stepping) => {
                let is_free = message.is_empty() && stepping.question.is_none();
                let has_room = is_free || !self.panes.of(screen, stepping).is_tight();
                (
                    has_room && stepping.purpose == Purpose::Cell,
                    room.height / 2,
                )
            }
            _ => (true, room.height - room.height / 3),
        };
        message.extend(tells_news.then(|| self.driver.news(screen)).flatten());
        if wrapped(message, room.width).len() > most {
            let (long, title) = (std::mem::take(message), chrome::title(screen).to_string());
            let content = |width| wrapped(&long, width);
            if let Some(input) =
                pager::browse(&mut self.console, &title, screen.scope, &[], &content)
            {
                self.console.put_back(input);
            }
        }
    }

    fn frame(&mut self, screen: &mut Screen, message: &[Line]) -> Frame {
        let room = self.console.room();
        if let Stage::Stepper(stepping) = &screen.stage
            && (self.panes.of(screen, stepping)).rehearse(&mut self.driver.notebook, room)
            && let Some(rehearsed) = self.driver.screen()
        {
            *screen = rehearsed;
        }
        let inner = page::content_room(room, message);
        let (label, content, keys) = match &screen.stage {
            Stage::Menu(catalogue) => return menu::frame(catalogue, self.selected, message, room),
            Stage::Name {
                purpose,
                last,
                doubt,
                ..
            } => {
                return page::name(purpose, last.as_deref(), doubt.as_ref(), room);
            }
            Stage::Stepper(it) => {
                return self.panes.of(screen, it).frame(screen, it, message, room);
            }
            Stage::Exercise(it) => {
                let rows = exercise::rows(it, !message.is_empty(), inner);
                (
                    exercise::label(it),
                    rows,
                    exercise::keys(screen, it, room.width),
                )
            }
            Stage::Game(game) => self.table.of(screen).draw(game, inner),
            _ => self.leaf.of(screen).draw(screen, inner),
        };
        page::frame(screen, &label, content, message, keys, room)
    }

    fn react(&mut self, screen: &Screen, input: Input) -> Action {
        if screen.prompt == Prompt::Answer
            && let Some(text) = self.console.take_block()
        {
            return Action::Send(Event::Answer { text });
        }
        let is_reading = matches!(screen.prompt, Prompt::Input { request: Some(_) });
        let command = match &input {
            Input::Line(line) => self.driver.notebook.command(line),
            Input::Forward => Some(Command::bare(Verb::Next)),
            Input::Back => Some(Command::bare(Verb::Back)),
            _ => None,
        };
        if let Some(notice) = command.as_ref().and_then(|it| self.turn(screen, it)) {
            return Action::Tell(notice);
        }
        let is_blank = matches!(&input, Input::Line(line) if line.trim().is_empty());
        match (&screen.stage, input) {
            (_, Input::End) | (Stage::Menu(_), Input::Cancel) => Action::Close,
            (Stage::Menu(it), _) if is_blank => {
                let mut labels = it.lessons.iter().map(|offer| offer.label.clone());
                Action::Line(labels.nth(self.selected).unwrap_or_default())
            }
            (Stage::Exercise(it), _) if is_blank && !it.is_solved => {
                Action::Send(Verb::Type.into())
            }
            // Entrée held down to advance must not answer for the student.
            (Stage::Stepper(_), _) if is_blank && is_reading => {
                Action::Tell(say("Taper une valeur (\"\" pour un texte vide)."))
            }
            _ if is_blank && is_reading => Action::Tell(Message::new()),
            (_, Input::Line(line)) => Action::Line(line),
            (_, Input::Pasted(start)) => {
                self.driver.writing = Some(Writing::After { start });
                Action::Tell(Message::new())
            }
            (Stage::Menu(it), key) => {
                self.selected = menu::moved(it, self.selected, &key, self.console.room());
                Action::Tell(Message::new())
            }
            (Stage::Name { .. }, _) => Action::Send(Event::Stop),
            (Stage::Stepper(_), Input::Cancel) if is_reading => Action::Send(Event::Stop),
            (_, Input::Cancel) => Action::Tell(say("Pour s'en aller : « quitter », ou Ctrl-D.")),
            _ => Action::Send(command.map_or(Event::Dismiss, Event::Command)),
        }
    }

    /// Deals with a command that only turns the pages of what is shown.
    fn turn(&mut self, screen: &Screen, command: &Command) -> Option<Message> {
        match &screen.stage {
            Stage::Stepper(it) if command.verb == Verb::View => {
                self.panes.of(screen, it).turn_views(command.number().ok()?)
            }
            Stage::Game(_) if command.verb == Verb::View => self.table.of(screen).turn_views(),
            Stage::Stepper(_) | Stage::Game(_) | Stage::Exercise(_) => None,
            Stage::Menu(_) | Stage::Name { .. } => None,
            _ => self.leaf.of(screen).turn(command).then(Message::new),
        }
    }
}

fn expectation(screen: &Screen) -> Expect {
    match (&screen.stage, &screen.prompt) {
        (Stage::Menu(catalogue), _) => {
            let names = catalogue.lessons.iter().map(|it| it.heading.name.clone());
            Expect::Choice(names.collect())
        }
        (Stage::Name { last, .. }, _) => Expect::Words(last.iter().cloned().collect()),
        (_, Prompt::Command { names }) => Expect::Command(screen.scope, names.clone()),
        _ => Expect::Words(Vec::new()),
    }
}
