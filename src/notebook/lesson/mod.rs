//! A lesson, one cell at a time.

mod drafts;
mod exercise;
mod game;
mod handout;
mod logbook;
mod outline;
mod page;
mod reading;
mod stepping;
mod unanswered;
pub mod verdict;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub use exercise::with_line;
#[cfg(test)]
pub use handout::Handout;
use logbook::Logbook;
use page::Page;

use super::command::{Command, Scope, Verb};
use super::desk::{Desk, Visit};
use super::modes::Mode;
use super::screen::{Chapter, Content, Detail, Message, say, warn};
use super::stepper::Stepper;
use super::text::Listing;
use super::{Effect, Opened};
use crate::lesson::{Blocked, Cell, Lesson, Seed, Workbook, student_seed};
use crate::source::{Diagnostic, Source};
use crate::timeline::Run;

pub struct Entrance {
    pub opened: Opened,
    /// From 0; none for where the student left it.
    pub at: Option<usize>,
    /// That cell was asked for knowingly, so it opens without a warning, and `--entrees` is for it.
    pub is_chosen: bool,
    pub from_menu: bool,
    /// Its author is trying it out.
    pub is_preview: bool,
}

impl Entrance {
    pub fn new(opened: Opened) -> Self {
        Self {
            opened,
            at: None,
            is_chosen: false,
            from_menu: false,
            is_preview: false,
        }
    }

    /// Why the name must be asked before the lesson opens, if it must.
    pub fn need_of_name(&self, desk: &Desk) -> Option<&'static str> {
        if desk.student.was_asked || self.is_preview {
            None
        } else if self.opened.lesson.seed == Seed::Student && desk.options.seed.is_none() {
            Some("tirer au sort tes propres données et à enregistrer tes réponses")
        } else {
            let purpose = "reprendre là où tu en étais et à enregistrer tes réponses";
            (desk.library.has_results(&self.opened.name)).then_some(purpose)
        }
    }
}

/// Where an event leads.
enum Go {
    Stay,
    /// One past the last cell is the lesson's closing page.
    Cell(usize),
    Blocked(Blocked),
    Aside(Mode),
    Away,
}

/// Or why it is refused.
type Reaction = Result<Go, Message>;

pub struct Session {
    pub logbook: Logbook,
    workbook: Workbook,
    chapters: Vec<Chapter>,
    from_menu: bool,
    at: usize,
    page: Page,
    visit: Visit,
    /// The next round of each game.
    rounds: HashMap<usize, u64>,
    /// The last run that was left, as it was, with its cell: going one too far loses nothing.
    set_aside: Option<(usize, Box<Stepper>)>,
    /// What the student last wrote for each exercise, right or wrong.
    drafts: HashMap<String, String>,
    /// Whether the student has chosen to open cells past a prediction that awaits its answer.
    looks_ahead: bool,
    /// The cells that are known to have no such prediction.
    settled: HashSet<usize>,
}

impl Session {
    pub async fn open(desk: &mut Desk, entrance: Entrance) -> Result<Box<Self>, Diagnostic> {
        let Entrance {
            mut opened,
            at,
            is_chosen,
            from_menu,
            is_preview,
        } = entrance;
        let lesson = opened.lesson.clone();
        if let Some(inputs) = desk.options.inputs.clone() {
            let reads = |cell: &Cell| {
                (cell.script()).is_some_and(|it| lesson.language.reads_keyboard(&it.source))
            };
            let cell = at.or_else(|| lesson.cells.iter().position(reads));
            opened.inputs.extend(cell.map(|cell| (cell, inputs)));
        }
        let mut logbook = Logbook::open(desk, opened, is_preview);
        let seed = seed(desk, &lesson, &logbook);
        logbook.use_seed(desk, seed);
        desk.message.extend(Detail::Line.of(&lesson.warnings));
        let at =
            (logbook.opened.only_cell.or(at)).unwrap_or(logbook.results.cell.saturating_sub(1));
        let mut session = Box::new(Self {
            workbook: workbook(desk, &logbook.opened, seed)?,
            chapters: outline::chapters(&logbook.opened),
            looks_ahead: is_chosen
                || logbook.opened.only_cell.is_some()
                || desk.options.is_unattended,
            logbook,
            from_menu,
            at,
            page: Page::End,
            visit: desk.visit(),
            rounds: HashMap::new(),
            set_aside: None,
            drafts: HashMap::new(),
            settled: HashSet::new(),
        });
        session.turn_to(desk, at).await;
        Ok(session)
    }

    fn lesson(&self) -> Rc<Lesson> {
        self.workbook.lesson().clone()
    }

    fn listing(&self, source: Rc<Source>) -> Rc<Listing> {
        Listing::new(self.workbook.lesson().language, source)
    }

    /// A cell's run, which asks for nothing that was already typed.
    async fn start(&mut self, cell: usize) -> Result<Run, Blocked> {
        let mut run = self.workbook.start(cell).await?;
        let known = self.workbook.all_inputs(cell).into_iter();
        known
            .skip(run.inputs().len())
            .for_each(|line| run.supply(line));
        Ok(run)
    }

    /// Hands what was typed in the current cell, and its result, to the later ones.
    fn keep(&mut self, run: &Run) {
        if run.inputs().len() > self.workbook.all_inputs(self.at).len() {
            self.set_inputs(run.inputs().to_vec());
        }
        self.workbook.keep(self.at, run);
    }

    fn set_inputs(&mut self, inputs: Vec<String>) {
        self.workbook.set_inputs(self.at, inputs);
        self.set_aside = None;
        self.settled.clear();
    }

    /// Runs the current cell afresh, so that other values can be typed.
    fn restart(&mut self) -> Reaction {
        let lesson = self.lesson();
        let script = lesson.cells.get(self.at).and_then(Cell::script);
        let script = script.ok_or_else(|| say("Il n'y a rien à recommencer ici."))?;
        self.set_inputs(script.inputs.clone().unwrap_or_default());
        Ok(Go::Cell(self.at))
    }

    /// From 1; none on the closing page.
    pub fn cell(&self) -> Option<usize> {
        (self.at < self.workbook.lesson().cells.len()).then_some(self.at + 1)
    }

    fn shown(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.chapters.iter().map(|chapter| chapter.cell - 1)
    }

    fn shown_from(&self, cell: usize) -> usize {
        let end = self.workbook.lesson().cells.len();
        self.shown().find(|shown| *shown >= cell).unwrap_or(end)
    }

    /// The cell's, or the lesson's.
    fn title(&self) -> String {
        let lesson = self.workbook.lesson();
        let own = lesson.cells.get(self.at).and_then(|it| it.title.as_ref());
        own.unwrap_or(&lesson.title).clone()
    }

    /// The commands that mean the same in every cell.
    fn obey(&mut self, desk: &mut Desk, command: &Command, scope: Scope) -> Reaction {
        let count = command.number().map_err(warn);
        let count = count.map(|it| it.map_or(1, |it| usize::try_from(it).unwrap_or(usize::MAX)));
        match command.verb {
            Verb::Next | Verb::Skip | Verb::Continue => {
                return Ok(Go::Cell(self.at.saturating_add(count?)));
            }
            Verb::Back => {
                let earlier = self.shown().rev().filter(|cell| *cell < self.at);
                let refusal = || say("On est déjà au début de la leçon.");
                return Ok(Go::Cell(earlier.take(count?).last().ok_or_else(refusal)?));
            }
            Verb::Cell if desk.browser.is_some() && command.argument == "fin" => {
                return Ok(Go::Cell(usize::MAX));
            }
            Verb::Cell => return self.jump(desk, count?),
            Verb::Reload => return self.reload(desk),
            Verb::Reset => return self.restart(),
            Verb::Quit => return Ok(Go::Away),
            // For a front end that pages what it shows.
            Verb::Start | Verb::End if matches!(scope, Scope::Page | Scope::Exercise) => {}
            Verb::Toc => desk.show(format!("Plan : {}", self.lesson().title), Content::Outline),
            Verb::Student => self.logbook.sign(desk, &command.argument),
            Verb::Help => desk.help(&command.argument, scope)?,
            _ => return Err(warn(command.out_of_place())),
        }
        Ok(Go::Stay)
    }

    fn jump(&self, desk: &mut Desk, number: usize) -> Reaction {
        let cells = &self.workbook.lesson().cells;
        let missing = || {
            warn(format!(
                "Il n'y a pas de cellule {number} : la leçon va de 1 à {}.",
                cells.len()
            ))
        };
        cells.get(number.wrapping_sub(1)).ok_or_else(missing)?;
        if self.shown_from(number - 1) != number - 1 {
            desk.message = say(format!(
                "La cellule {number} est cachée : voici la suivante."
            ));
        }
        Ok(Go::Cell(number - 1))
    }

    /// A lesson that no longer loads leaves the one on the screen as it is.
    fn reload(&mut self, desk: &mut Desk) -> Reaction {
        let reloaded = desk.library.open(self.logbook.opened.rank);
        let reloaded = reloaded.and_then(|mut opened| {
            opened.inputs.clone_from(&self.logbook.opened.inputs);
            let seed = seed(desk, &opened.lesson, &self.logbook);
            let workbook = workbook(desk, &opened, seed);
            Ok((workbook.map_err(|fault| vec![fault])?, opened))
        });
        let (workbook, opened) = reloaded.map_err(|faults| {
            desk.show_remarks("La leçon modifiée ne s'ouvre pas", Detail::Full.of(&faults));
            warn("La leçon n'est pas rechargée : corriger le fichier, puis « recharger ».")
        })?;
        let lesson = opened.lesson.clone();
        self.chapters = outline::chapters(&opened);
        self.logbook.follow_edits(opened, workbook.seed());
        self.workbook = workbook;
        self.set_aside = None;
        self.settled.clear();
        desk.message = [say("Leçon rechargée."), Detail::Line.of(&lesson.warnings)].concat();
        Ok(Go::Cell(self.at.min(lesson.cells.len().saturating_sub(1))))
    }
}

fn seed(desk: &Desk, lesson: &Lesson, logbook: &Logbook) -> u64 {
    (desk.options.seed).unwrap_or_else(|| match (lesson.seed, &desk.student.name) {
        (Seed::Fixed(seed), _) => seed,
        (Seed::Student, Some(name)) => student_seed(name),
        _ => logbook.results.seed,
    })
}

fn workbook(desk: &mut Desk, opened: &Opened, seed: u64) -> Result<Workbook, Diagnostic> {
    let images = opened.lesson.images.clone();
    desk.effects
        .extend((!images.is_empty()).then_some(Effect::Images { images }));
    let host = desk.braked(&opened.host);
    Opened {
        host,
        ..opened.clone()
    }
    .workbook(seed)
}
