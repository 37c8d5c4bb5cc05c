//! A lesson with its seed: the state that each cell starts from, and its run.
//!
//! Cells are numbered from 0. Each is compiled and run only when a later one needs it.

use std::collections::HashMap;
use std::rc::Rc;

use super::files::LessonFiles;
use super::hash;
use super::model::{Cell, CellKind, Lesson, Script};
use crate::engine;
use crate::engine::{Context, Memory, OwnData};
use crate::source::{Diagnostic, Fnv, Source};
use crate::timeline::{Halt, Host, Run, Scenario, Stage, Stop};

pub struct Workbook {
    lesson: Rc<Lesson>,
    seed: u64,
    host: Host,
    files: LessonFiles,
    seeds: Vec<u64>,
    compiled: Vec<Compiled>,
    /// What the first cells start from.
    memories: Vec<Rc<dyn Memory>>,
    /// In place of a cell's `entrees`.
    inputs: HashMap<usize, Vec<String>>,
    /// All that a cell had been given when it ended.
    typed: HashMap<usize, Vec<String>>,
    /// The run of the last cell in `memories`, when it waits for a line or was interrupted.
    paused: Option<Run>,
}

struct Compiled {
    before: Rc<dyn Context>,
    after: Rc<dyn Context>,
    /// An exercise's is its solution.
    program: Option<engine::Compiled>,
}

/// Why a cell cannot be opened.
#[derive(Clone, Debug)]
pub enum Blocked {
    Faults(Vec<Diagnostic>),
    /// This earlier cell reads the keyboard: supply a line, and ask again.
    NeedsInput {
        cell: usize,
    },
    Interrupted,
}

impl Blocked {
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        match self {
            Self::Faults(faults) => faults.clone(),
            Self::NeedsInput { cell } => {
                let title = format!("la cellule {} attend une entrée", cell + 1);
                vec![
                    Diagnostic::error(title).hint("lui donner ses valeurs avec la clé « entrees »"),
                ]
            }
            Self::Interrupted => vec![Diagnostic::error("exécution interrompue")],
        }
    }
}

impl From<Vec<Diagnostic>> for Blocked {
    fn from(faults: Vec<Diagnostic>) -> Self {
        Self::Faults(faults)
    }
}

impl From<Diagnostic> for Blocked {
    fn from(fault: Diagnostic) -> Self {
        Self::Faults(vec![fault])
    }
}

impl Workbook {
    /// The host's files are those of the lesson's folder.
    pub fn new(lesson: Rc<Lesson>, seed: u64, host: Host) -> Self {
        let files = LessonFiles::new(lesson.clone(), host.files.clone());
        Self::with_files(lesson, seed, host, files)
    }

    fn with_files(lesson: Rc<Lesson>, seed: u64, mut host: Host, files: LessonFiles) -> Self {
        host.files = Rc::new(files.clone());
        Self {
            seeds: cell_seeds(&lesson, seed),
            memories: vec![lesson.language.memory()],
            lesson,
            seed,
            host,
            files,
            compiled: Vec::new(),

            inputs: HashMap::new(),
            typed: HashMap::new(),
            paused: None,
        }
    }

    pub(super) fn reseeded(&self, seed: u64) -> Self {
        Self {
            inputs: self.inputs.clone(),
            ..Self::with_files(
                self.lesson.clone(),
                seed,
                self.host.clone(),
                self.files.clone(),
            )
        }
    }

    pub fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its files know the lesson's `fichiers`.
    pub fn host(&self) -> &Host {
        &self.host
    }

    #[cfg(test)]
    pub(super) fn limit_steps(&mut self, max_steps: u64) {
        self.host.max_steps = max_steps;
    }

    /// Puts the user's own data in place of the lesson's first file, or of the named one.
    pub fn replace_file(&mut self, name: Option<&str>, data: OwnData) -> Result<(), Diagnostic> {
        self.files.replace(name, data)?;
        self.host.files = Rc::new(self.files.clone());
        self.forget_after(0);
        Ok(())
    }

    pub(super) fn has_own_data(&self) -> bool {
        self.files.has_replacement()
    }

    pub fn set_inputs(&mut self, cell: usize, inputs: Vec<String>) {
        self.inputs.insert(cell, inputs);
        self.typed.remove(&cell);
        self.forget_after(cell);
    }

    /// Answers [`Blocked::NeedsInput`].
    pub fn supply(&mut self, line: String) {
        if let Some(run) = &mut self.paused {
            run.supply(line);
        }
    }

    /// A `code`, `algo` or `jeu` cell at step 0, with its `entrees`.
    pub async fn start(&mut self, cell: usize) -> Result<Run, Blocked> {
        self.launch(cell, 0, self.given_inputs(cell)).await
    }

    /// A game that reads the keyboard. Round 0 draws as `start` does, and each other one anew.
    pub async fn game(&mut self, cell: usize, round: u64) -> Result<Run, Blocked> {
        self.launch(cell, round, Vec::new()).await
    }

    /// Makes later cells start from a run that has reached its end, with what was typed in it.
    /// It must come from `start`, and not from `et si`.
    pub fn keep(&mut self, cell: usize, run: &Run) {
        let has_ended = run.total() == Some(run.position()) && run.error().is_none();
        let is_known = self.memories.len() > cell + 1 && self.all_inputs(cell) == run.inputs();
        if has_ended && !is_known && cell < self.memories.len() && self.carries_on(cell) {
            self.forget_after(cell);
            self.typed.insert(cell, run.inputs().to_vec());
            self.memories.push(run.memory());
        }
    }

    /// All that decides a cell's run.
    pub async fn scenario(&mut self, cell: usize) -> Result<Scenario, Blocked> {
        let source = self.script(cell)?.source.clone();
        self.memory(cell).await?;
        Ok(self.scenario_of(cell, source))
    }

    /// The earlier cells, then `source` in place of this one, such as a student's code.
    pub fn scenario_of(&self, cell: usize, source: Rc<Source>) -> Scenario {
        let stage = |index: usize, source, routines_only| Stage {
            source,
            seed: self.cell_seed(index),
            inputs: self.all_inputs(index),
            routines_only,
        };
        let earlier = self.lesson.cells.iter().enumerate().take(cell);
        let earlier = earlier.filter_map(|(index, it)| {
            let routines_only = matches!(it.kind, CellKind::Exercise(_));
            let source = code_of(it).filter(|_| routines_only || self.carries_on(index))?;
            Some(stage(index, source.clone(), routines_only))
        });
        Scenario {
            language: self.lesson.language,
            stages: earlier.chain([stage(cell, source, false)]).collect(),
            first_index: Some(self.lesson.first_index),
        }
    }

    /// A hash of the code up to this cell, and perhaps of what that code is given to read.
    pub(super) fn setting(&self, cell: usize, with_data: bool) -> Fnv {
        let mut hash = Fnv::EMPTY;
        for index in (0..=cell).filter(|index| self.carries_on(*index)) {
            let code = self.script(index).map_or("", |it| it.source.text());
            let inputs = self.all_inputs(index).into_iter().filter(|_| with_data);
            hash = inputs.fold(hash.then(code), |hash, line| hash.then(&line).then("\n"));
        }
        let files = self.lesson.files.iter().filter(|_| with_data);
        let texts = files.filter_map(|file| self.host.files.read(&file.name).ok());
        texts.fold(
            hash.then(&self.lesson.first_index.to_string()),
            |hash, text| hash.then(&text),
        )
    }

    /// Where `continuer` halts.
    pub fn stops(&self, cell: usize) -> Vec<Stop> {
        let Ok(script) = self.script(cell) else {
            return Vec::new();
        };
        script
            .stops
            .iter()
            .map(|line| script.stop_before(line))
            .collect()
    }

    pub(super) fn cell(&self, cell: usize) -> Result<&Cell, Diagnostic> {
        let missing = || Diagnostic::error(format!("la leçon n'a pas de cellule {}", cell + 1));
        self.lesson.cells.get(cell).ok_or_else(missing)
    }

    pub(super) fn script(&self, cell: usize) -> Result<&Script, Diagnostic> {
        let found = self.cell(cell)?;
        let title = || format!("la cellule {} n'a pas d'algorithme à exécuter", cell + 1);
        found.script().ok_or_else(|| found.place.error(title()))
    }

    pub(super) fn cell_seed(&self, cell: usize) -> u64 {
        self.seeds.get(cell).copied().unwrap_or(self.seed)
    }

    /// The names that a cell starts with; past the last cell, all those of the lesson.
    pub fn context(&mut self, cell: usize) -> Rc<dyn Context> {
        self.compile_first(cell);
        match (self.compiled.get(cell), self.compiled.last()) {
            (Some(own), _) => own.before.clone(),
            (None, Some(previous)) => previous.after.clone(),
            (None, None) => self.lesson.language.context(Some(self.lesson.first_index)),
        }
    }

    pub(super) fn program(&mut self, cell: usize) -> Option<engine::Compiled> {
        self.compile_first(cell + 1);
        self.compiled.get(cell)?.program.clone()
    }

    /// The values that a cell starts with.
    pub(super) async fn memory(&mut self, cell: usize) -> Result<Rc<dyn Memory>, Blocked> {
        loop {
            if let Some(memory) = self.memories.get(cell) {
                return Ok(memory.clone());
            }
            let last = self.memories.len() - 1;
            let next = match self.cell(last)?.kind {
                CellKind::Code(_) | CellKind::Algo(_) => self.run_to_end(last).await?,
                CellKind::Exercise(_) => {
                    self.program(last).transpose()?;
                    self.memories[last].clone()
                }
                _ => self.memories[last].clone(),
            };
            self.memories.push(next);
        }
    }

    async fn run_to_end(&mut self, cell: usize) -> Result<Rc<dyn Memory>, Blocked> {
        let mut run = match self.paused.take() {
            Some(run) => run,
            None => self.begin(cell, 0, self.given_inputs(cell))?,
        };
        let blocked = match (run.finish().await, run.error()) {
            (_, Some(error)) => return Err(error.clone().into()),
            (Halt::NeedsInput, _) => Blocked::NeedsInput { cell },
            (Halt::Interrupted, _) => Blocked::Interrupted,
            _ => {
                self.typed.insert(cell, run.inputs().to_vec());
                return Ok(run.memory());
            }
        };
        self.paused = Some(run);
        Err(blocked)
    }

    async fn launch(
        &mut self,
        cell: usize,
        round: u64,
        inputs: Vec<String>,
    ) -> Result<Run, Blocked> {
        self.script(cell)?;
        self.memory(cell).await?;
        self.begin(cell, round, inputs)
    }

    /// The earlier cells have run.
    fn begin(&mut self, cell: usize, round: u64, inputs: Vec<String>) -> Result<Run, Blocked> {
        let program = self.program(cell).unwrap_or(Err(Vec::new()))?;
        let seed = match round {
            0 => self.cell_seed(cell),
            _ => hash::stream(self.cell_seed(cell), round),
        };
        Ok(Run::new(
            program,
            &*self.memories[cell],
            seed,
            inputs,
            &self.host,
        ))
    }

    /// A cell that does not compile leaves no names, so that `check` can go on.
    fn compile_first(&mut self, count: usize) {
        for cell in self
            .lesson
            .cells
            .iter()
            .take(count)
            .skip(self.compiled.len())
        {
            let before = match self.compiled.last() {
                Some(previous) => previous.after.clone(),
                None => self.lesson.language.context(Some(self.lesson.first_index)),
            };
            let program = code_of(cell).map(|source| before.compile(source));
            let after = match (&cell.kind, &program) {
                (CellKind::Game(_), _) | (_, None | Some(Err(_))) => before.clone(),
                (CellKind::Exercise(_), Some(Ok(own))) => before.with_routines_of(&**own),
                (_, Some(Ok(own))) => own.context(),
            };
            self.compiled.push(Compiled {
                before,
                after,
                program,
            });
        }
    }

    /// Whether later cells get the variables of this one.
    pub(super) fn carries_on(&self, cell: usize) -> bool {
        let kind = self.lesson.cells.get(cell).map(|cell| &cell.kind);
        matches!(kind, Some(CellKind::Code(_) | CellKind::Algo(_)))
    }

    fn given_inputs(&self, cell: usize) -> Vec<String> {
        let stated = self.script(cell).ok().and_then(|it| it.inputs.as_ref());
        self.inputs
            .get(&cell)
            .or(stated)
            .cloned()
            .unwrap_or_default()
    }

    /// Its `entrees`, and what was typed for it.
    pub fn all_inputs(&self, cell: usize) -> Vec<String> {
        (self.typed.get(&cell).cloned()).unwrap_or_else(|| self.given_inputs(cell))
    }

    fn forget_after(&mut self, cell: usize) {
        if cell < self.memories.len() {
            self.memories.truncate(cell + 1);
            self.paused = None;
        }
    }
}

fn code_of(cell: &Cell) -> Option<&Rc<Source>> {
    match &cell.kind {
        CellKind::Exercise(exercise) => Some(&exercise.solution.source),
        _ => cell.script().map(|script| &script.source),
    }
}

/// A cell's stream follows its rank among its own kind, so that adding a text, a question or an
/// exercise to a lesson leaves its draws as they were.
fn cell_seeds(lesson: &Lesson, seed: u64) -> Vec<u64> {
    let mut counts = [0_u64; 4];
    let next = |cell: &Cell| {
        let kind = match cell.kind {
            CellKind::Code(_) | CellKind::Algo(_) => 0,
            CellKind::Game(_) => 1,
            CellKind::Exercise(_) => 2,
            CellKind::Text(_) | CellKind::Question(_) => 3,
        };
        counts[kind] += 1;
        hash::stream(seed, ((kind as u64) << 32) | counts[kind])
    };
    lesson.cells.iter().map(next).collect()
}
