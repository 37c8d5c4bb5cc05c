//! The front end without a screen: lines in, plain text out, and each thing printed once.
//!
//! It serves scripts, and consoles that do not obey escape codes.

use std::io::{StdinLock, Write};

use super::driver::{Driver, Kept};
use super::editor::Draft;
use super::progress::{settle, waiting};
use super::text::Line;
use super::wall::Wall;
use super::{Size, chrome, exercise, game, menu, page, pager, remarks, sheets, stepper, writing};
use crate::notebook::screen::{Purpose, Screen, Stage};
use crate::notebook::{Event, Writing, with_line};
use crate::store::Lines;

/// A script has no height to fit.
pub const ROOM: Size = Size {
    width: 80,
    height: usize::MAX / 2,
};
const LONGEST_CODE: usize = 8 << 20;
const LONGEST_VALUE: usize = 1_000_000;
/// There is no key to stop `auto`, and the output must end.
const MOST_PLAYED: u64 = 1_000;

struct Script {
    lines: Lines<StdinLock<'static>>,
    /// Nobody reads the output any more.
    closed: bool,
    /// Then the console itself echoes what is typed.
    is_attended: bool,
    panes: stepper::Panes,
    wall: Kept<Wall>,
    played: u64,
}

pub fn converse(driver: &mut Driver) {
    let mut script = Script {
        lines: Lines::new(std::io::stdin().lock()),
        closed: false,
        is_attended: super::console::is_attended(),
        panes: Default::default(),
        wall: Kept::default(),
        played: 0,
    };
    while script.take_turn(driver).is_some() {}
}

impl Script {
    /// None when there is no more input, or nothing left open.
    fn take_turn(&mut self, driver: &mut Driver) -> Option<()> {
        let screen = driver.screen()?;
        settle();
        if let Some(how) = driver.writing.take() {
            return self.write(driver, &screen, how);
        }
        if let Some(sheet) = &screen.sheet {
            self.print(&[pager::heading(&sheet.title, &Line::new(), ROOM.width)]);
            self.print(&sheets::rows(&sheet.content, &screen, ROOM.width));
        }
        let mut message = remarks::lines(&screen.message, ROOM.width, LONGEST_VALUE, false);
        let is_playing = matches!(&screen.stage, Stage::Stepper(it) if it.is_playing);
        self.played = if is_playing { self.played + 1 } else { 0 };
        let is_stopped = self.played == MOST_PLAYED;
        if is_stopped {
            let notice = format!("Sans terminal, « auto » s'arrête après {MOST_PLAYED} pas.");
            (message, self.played) = (chrome::plain(notice), 0);
        }
        let rows = self.transcript(driver, &screen, message);
        self.print(&rows);
        if self.is_attended && driver.wake.is_none() && screen.is_new {
            self.print(&chrome::plain(advice(&screen.stage)));
        }
        let chosen = menu::chosen(&screen);
        // The screen holds values, which the run would have to copy before it writes to them.
        drop(screen);
        if driver.wake.take().is_some() && !is_stopped && !self.closed {
            driver.send(Event::Tick);
        } else {
            let line = self.read()?;
            driver.send_line(chosen.filter(|_| line.trim().is_empty()).unwrap_or(line));
        }
        Some(())
    }

    fn transcript(
        &mut self,
        driver: &mut Driver,
        screen: &Screen,
        mut message: Vec<Line>,
    ) -> Vec<Line> {
        let request = page::request(screen);
        if let Stage::Stepper(stepping) = &screen.stage {
            if stepping.purpose == Purpose::Cell && !stepping.is_playing {
                message.extend(driver.news(screen));
            }
            return self
                .panes
                .of(screen, stepping)
                .transcript(screen, stepping, message);
        }
        message.extend(request.clone().into_iter().chain(driver.news(screen)));
        let (label, content) = match &screen.stage {
            Stage::Menu(catalogue) if message.is_empty() => return menu::transcript(catalogue),
            Stage::Name { purpose, doubt, .. } => {
                return page::name_request(purpose, doubt.as_ref());
            }
            _ if !screen.is_new && request.is_none() => return message,
            Stage::Menu(_) => return message,
            Stage::Exercise(it) => (
                exercise::label(it),
                exercise::rows(it, !message.is_empty(), ROOM),
            ),
            Stage::Game(it) => (game::label(), game::transcript(it, self.wall.of(screen))),
            _ => (Line::new(), page::rows(screen, ROOM.width, false)),
        };
        let title = chrome::rule(&chrome::title(screen), &label, ROOM.width);
        [vec![title], content, message].concat()
    }

    fn write(&mut self, driver: &mut Driver, screen: &Screen, how: Writing) -> Option<()> {
        let Stage::Exercise(exercise) = &screen.stage else {
            return Some(());
        };
        let known = exercise.code.source().text();
        let code = match how {
            Writing::Whole => self.read_code(String::new())?,
            Writing::After { start } => self.read_code(start + "\n")?,
            Writing::Line { number } => {
                self.print(&writing::around(screen, exercise, number, ROOM));
                with_line(known, number, &self.read()?)
            }
            Writing::Elsewhere => {
                driver.edit(screen.visit, &exercise.code, Draft::edit);
                return Some(());
            }
        };
        driver.send(Event::Submit { code });
        Some(())
    }

    fn print(&mut self, lines: &[Line]) {
        let text: String = lines
            .iter()
            .map(|line| format!("{}\n", line.clone().trimmed()))
            .collect();
        self.closed |= std::io::stdout().write_all(text.as_bytes()).is_err();
    }

    /// Each line is echoed, so that the output reads as a dialogue.
    fn read(&mut self) -> Option<String> {
        if self.is_attended {
            let _ = write!(std::io::stdout(), "\n> ").and_then(|()| std::io::stdout().flush());
            return self.next_line();
        }
        let line = self.next_line()?;
        self.print(&[Line::new(), Line::plain(format!("> {line}"))]);
        Some(line)
    }

    /// Code ends at a line that holds only a full stop, or with the input.
    fn read_code(&mut self, mut code: String) -> Option<String> {
        self.print(&chrome::plain(
            "Écrire le code, puis un point seul sur une ligne.",
        ));
        while let Some(line) = self.next_line().filter(|line| line.trim() != ".") {
            if !self.is_attended {
                self.print(&[Line::plain(format!("| {line}"))]);
            }
            code.push_str(&line);
            code.push('\n');
            if code.len() > LONGEST_CODE {
                self.print(&[Line::plain("erreur : ce code dépasse la limite de 8 Mio")]);
                return None;
            }
        }
        Some(code)
    }

    fn next_line(&mut self) -> Option<String> {
        if self.closed {
            return None;
        }
        match waiting(|| self.lines.next())? {
            Ok(line) => Some(line),
            Err(fault) => {
                let _ = writeln!(std::io::stderr(), "{fault}");
                None
            }
        }
    }
}

/// In place of the footer.
fn advice(stage: &Stage) -> &'static str {
    match stage {
        Stage::Menu(_) => "Taper le numéro d'une leçon, ou « quitter ».",
        Stage::Name { doubt: None, .. } => "Entrée seule continue sans rien enregistrer.",
        Stage::Exercise(_) => "« taper » pour écrire le code, « passer », « aide ».",
        Stage::Text { .. } | Stage::Code(_) => {
            "Entrée continue ; « retour », « aide », « quitter »."
        }
        Stage::Stepper(it) if it.step == 0 => {
            "Entrée avance ; « retour », « fin », « aide », « quitter »."
        }
        _ => "",
    }
}
