//! A lesson, one cell at a time.

mod editor;
mod exercise;
mod game;
mod logbook;
mod outline;
mod page;
mod reading;
mod stepping;
mod unanswered;
mod verdict;
mod writing;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use logbook::Logbook;
use stepping::Stepping;

use super::chrome::{self, Message, say, warn};
use super::command::{Command, Scope, Verb};
use super::console::Console;
use super::student::Student;
use super::text::{Line, Style};
use super::{Options, pager, pulse};
use crate::lesson::{Blocked, Cell, CellKind, Lesson, Notebook, Seed, student_seed};
use crate::pseudocode::syntax::tree::StatementKind;
use crate::pseudocode::syntax::{Known, each_statement, parse};
use crate::store::{self, Fault, OpenLesson};
use crate::timeline::Run;

pub struct Entrance {
    pub lesson: OpenLesson,
    /// From 0.
    pub cell: Option<usize>,
    pub from_menu: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    Left,
    /// There is no more input.
    Closed,
}

/// Where a cell leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Go {
    /// One past the last cell is the lesson's closing page.
    Cell(usize),
    Away(Departure),
}

/// What a command leads to: nowhere, or somewhere; or why it is refused.
type Reaction = Result<Option<Go>, Message>;

struct Session<'a> {
    console: &'a mut Console,
    options: &'a Options,
    logbook: Logbook<'a>,
    notebook: Notebook,
    from_menu: bool,
    /// The cell that `--entrees` is for.
    input_cell: Option<usize>,
    at: usize,
    /// For the next screen.
    message: Message,
    /// The next round of each game.
    rounds: HashMap<usize, u64>,
    /// The last run that was left, as it was: going one cell too far loses nothing.
    set_aside: Option<Stepping>,
    /// What the student last wrote for each exercise, right or wrong.
    drafts: HashMap<String, String>,
    /// Whether the student has chosen to open cells past a prediction that awaits its answer.
    looks_ahead: bool,
    /// The cells that are known to have no such prediction.
    settled: HashSet<usize>,
}

pub fn open(
    console: &mut Console,
    student: &mut Student,
    options: &Options,
    entrance: Entrance,
) -> Result<Departure, Fault> {
    let Entrance {
        lesson,
        cell,
        from_menu,
    } = entrance;
    if lesson.lesson.seed == Seed::Student && options.seed.is_none() {
        student.ask_once(
            console,
            "tirer au sort tes propres données et à enregistrer tes réponses",
        );
    } else if !student.was_asked && store::has_results(&student.folder, &lesson.origin) {
        student.ask_once(
            console,
            "reprendre là où tu en étais et à enregistrer tes réponses",
        );
    }
    let (mut logbook, mut message) = Logbook::open(student, lesson);
    message.extend(logbook.use_seed(seed(&logbook, options)));
    let cells = &logbook.open.lesson.cells;
    let input_cell = options
        .inputs
        .as_ref()
        .and_then(|_| cell.or_else(|| cells.iter().position(reads_keyboard)));
    let notebook = engine(&logbook.open, logbook.results.seed, options, input_cell)?;
    let at = cell.unwrap_or(logbook.results.cell.saturating_sub(1));
    message.extend(
        logbook
            .open
            .lesson
            .warnings
            .iter()
            .flat_map(chrome::with_line),
    );
    let (rounds, set_aside, drafts, settled) = Default::default();
    // A script cannot be asked, and `--cellule` has already chosen.
    let looks_ahead = cell.is_some() || console.is_scripted();
    let session = Session {
        console,
        options,
        logbook,
        notebook,
        from_menu,
        input_cell,
        at,
        message,
        rounds,
        set_aside,
        drafts,
        looks_ahead,
        settled,
    };
    Ok(session.follow())
}

fn seed(logbook: &Logbook, options: &Options) -> u64 {
    options
        .seed
        .unwrap_or_else(|| match (logbook.open.lesson.seed, &logbook.student.name) {
            (Seed::Fixed(seed), _) => seed,
            (Seed::Student, Some(name)) => student_seed(name),
            _ => logbook.results.seed,
        })
}

fn engine(
    open: &OpenLesson,
    seed: u64,
    options: &Options,
    cell: Option<usize>,
) -> Result<Notebook, Fault> {
    let mut notebook = open.notebook(seed, options.max_steps, pulse())?;
    if let Some((cell, inputs)) = cell.zip(options.inputs.clone()) {
        notebook.set_inputs(cell, inputs);
    }
    Ok(notebook)
}

fn reads_keyboard(cell: &Cell) -> bool {
    let Some(script) = cell.script() else {
        return false;
    };
    let tree = parse(&script.source, &Known::default()).tree;
    let mut reads = false;
    for block in tree.bodies() {
        each_statement(block, &mut |it| {
            reads |= matches!(it.kind, StatementKind::Read { file: None, .. })
        });
    }
    reads
}

fn is_shown(cell: &Cell) -> bool {
    !matches!(&cell.kind, CellKind::Code(script) if script.hidden)
}

impl Session<'_> {
    fn follow(mut self) -> Departure {
        loop {
            let lesson = self.lesson();
            self.at = self.shown_from(self.at);
            self.message.extend(self.logbook.move_to(self.at));
            let go = match lesson.cells.get(self.at).map(|cell| &cell.kind) {
                _ if let Some(earlier) = self.spoiled_cell() => Ok(self.warn_of_spoiler(earlier)),
                None => Ok(self.closing_page()),
                Some(CellKind::Text(text)) => Ok(self.text(text)),
                Some(CellKind::Code(script)) => self.code(script),
                Some(CellKind::Algo(_)) => self.algorithm(),
                Some(CellKind::Question(_)) => self.question(),
                Some(CellKind::Exercise(exercise)) => Ok(self.exercise(exercise)),
                Some(CellKind::Game(script)) => self.game(script),
            };
            match go.unwrap_or_else(|blocked| self.unblock(&blocked)) {
                Go::Cell(cell) => self.at = cell,
                Go::Away(departure) => return departure,
            }
        }
    }

    fn lesson(&self) -> Rc<Lesson> {
        self.notebook.lesson().clone()
    }

    /// A cell's run, which asks for nothing that was already typed.
    fn start(&mut self, cell: usize) -> Result<Run, Blocked> {
        let mut run = self.notebook.start(cell)?;
        let known = self.notebook.all_inputs(cell).into_iter();
        known
            .skip(run.inputs().len())
            .for_each(|line| run.supply(line));
        Ok(run)
    }

    /// Hands what was typed in the current cell, and its result, to the later ones.
    fn keep(&mut self, run: &Run) {
        if run.inputs().len() > self.notebook.all_inputs(self.at).len() {
            self.set_inputs(run.inputs().to_vec());
        }
        self.notebook.keep(self.at, run);
    }

    fn set_inputs(&mut self, inputs: Vec<String>) {
        self.notebook.set_inputs(self.at, inputs);
        self.set_aside = None;
        self.settled.clear();
    }

    /// Runs the current cell afresh, so that other values can be typed.
    fn restart(&mut self) -> Result<Go, Message> {
        let lesson = self.lesson();
        let script = lesson.cells.get(self.at).and_then(Cell::script);
        let script = script.ok_or_else(|| say("Il n'y a rien à recommencer ici."))?;
        self.set_inputs(script.inputs.clone().unwrap_or_default());
        Ok(Go::Cell(self.at))
    }

    fn shown_from(&self, cell: usize) -> usize {
        let cells = &self.notebook.lesson().cells;
        (cell..cells.len())
            .find(|index| is_shown(&cells[*index]))
            .unwrap_or(cells.len())
    }

    /// `3/12 · the cell's title, or the lesson's`
    fn title(&self) -> Line {
        let lesson = self.notebook.lesson();
        let Some(cell) = lesson.cells.get(self.at) else {
            return Line::styled(Style::Title, &lesson.title);
        };
        let place = Line::styled(
            Style::Dim,
            format!("{}/{} · ", self.at + 1, lesson.cells.len()),
        );
        place.with(Style::Title, cell.title.as_ref().unwrap_or(&lesson.title))
    }

    /// The commands that mean the same in every cell.
    fn obey(&mut self, command: &Command, scope: Scope) -> Reaction {
        let cells = &self.notebook.lesson().cells;
        let count = || {
            Ok::<_, Message>(
                command
                    .number()
                    .map_err(warn)?
                    .map_or(1, |number| usize::try_from(number).unwrap_or(usize::MAX)),
            )
        };
        Ok(Some(match command.verb {
            Verb::Next | Verb::Skip | Verb::Continue => Go::Cell(self.at.saturating_add(count()?)),
            Verb::Back => {
                let earlier = (0..self.at)
                    .rev()
                    .filter(|index| is_shown(&cells[*index]))
                    .take(count()?)
                    .last();
                Go::Cell(earlier.ok_or_else(|| say("On est déjà au début de la leçon."))?)
            }
            Verb::Cell => self.jump(count()?)?,
            Verb::Toc => return Ok(self.outline(scope)),
            Verb::Reload => self.reload(scope)?,
            Verb::Reset => self.restart()?,
            Verb::Quit => Go::Away(Departure::Left),
            Verb::Student => {
                self.message = self.logbook.sign(&command.argument);
                return Ok(None);
            }
            Verb::Help => {
                self.message = pager::help(self.console, &command.argument, scope).map_err(warn)?;
                return Ok(None);
            }
            _ => return Err(warn(command.out_of_place())),
        }))
    }

    fn jump(&mut self, number: usize) -> Result<Go, Message> {
        let cells = &self.notebook.lesson().cells;
        let missing = || {
            warn(format!(
                "Il n'y a pas de cellule {number} : la leçon va de 1 à {}.",
                cells.len()
            ))
        };
        if !is_shown(cells.get(number.wrapping_sub(1)).ok_or_else(missing)?) {
            self.message = say(format!(
                "La cellule {number} est cachée : voici la suivante."
            ));
        }
        Ok(Go::Cell(number - 1))
    }

    /// A lesson that no longer loads leaves the one on the screen as it is.
    fn reload(&mut self, scope: Scope) -> Result<Go, Message> {
        let reloaded = self.logbook.open.reopen().and_then(|open| {
            let old = std::mem::replace(&mut self.logbook.open, open);
            let seed = seed(&self.logbook, self.options);
            engine(&self.logbook.open, seed, self.options, self.input_cell)
                .inspect_err(|_| self.logbook.open = old)
        });
        self.notebook = reloaded.map_err(|fault| {
            let content =
                |width| chrome::wrapped(&chrome::all_in_full(fault.diagnostics(), width), width);
            pager::browse(
                self.console,
                "La leçon modifiée ne s'ouvre pas",
                scope,
                &content,
            );
            warn("La leçon n'est pas rechargée : corriger le fichier, puis « recharger ».")
        })?;
        self.logbook.follow_edits(self.notebook.seed());
        self.set_aside = None;
        self.settled.clear();
        self.message = say("Leçon rechargée.");
        self.message.extend(
            self.logbook
                .open
                .lesson
                .warnings
                .iter()
                .flat_map(chrome::with_line),
        );
        Ok(Go::Cell(
            self.at
                .min(self.notebook.lesson().cells.len().saturating_sub(1)),
        ))
    }
}
