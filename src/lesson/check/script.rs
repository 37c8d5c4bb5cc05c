//! Checks a `code`, `algo` or `jeu` cell.

use super::names::Vocabulary;
use super::{Checker, Interrupted, expected};
use crate::engine::Program;
use crate::lesson::gate::Tally;
use crate::lesson::model::{Line, Note, Prediction, Script, Until, Visit};
use crate::source::{Diagnostic, Severity};
use crate::timeline::{Halt, Run};
use crate::view::{Gallery, Names, Spec};

impl Checker<'_> {
    pub(super) async fn script(
        &mut self,
        index: usize,
        script: &Script,
        program: &dyn Program,
    ) -> Result<(), Interrupted> {
        self.doubts(program);
        self.report(stepless_lines(script, program));
        if self.knows_names {
            self.report(unknown_names(script, &Vocabulary::new(program.context())));
        }
        if let Some(mut run) = self
            .run(index, script, !self.workbook.has_own_data())
            .await?
        {
            self.report(undrawable(&script.views, &mut run).await);
            self.notes(index, script, run);
            self.entries(index, script).await?;
        }
        Ok(())
    }

    /// Plays a game's `entrees` one at a time, as a player would point at them.
    async fn entries(&mut self, index: usize, script: &Script) -> Result<(), Interrupted> {
        if script.entries.is_empty() {
            return Ok(());
        }
        let game = self.workbook.game(index, 0).await;
        let Some(mut run) = self.unless_blocked(game)? else {
            return Ok(());
        };
        let mut lines = script.inputs.iter().flatten();
        while run.finish().await == Halt::NeedsInput {
            self.report(script.awaited(&run).and_then(Result::err));
            let Some(line) = lines.next() else { break };
            run.supply(line.clone());
        }
        Ok(())
    }

    /// Runs a cell and its predictions; gives the run unless it fails.
    pub(super) async fn run(
        &mut self,
        index: usize,
        script: &Script,
        expects: bool,
    ) -> Result<Option<Run>, Interrupted> {
        if !self.knows_state {
            return Ok(None);
        }
        let start = self.workbook.start(index).await;
        let Some(mut run) = self.unless_blocked(start)? else {
            self.knows_state = false;
            return Ok(None);
        };
        let gate = self.workbook.gate(index, &run);
        let halt = run.finish().await;
        self.has_drawn |= run.has_drawn();
        self.steps = self.steps.saturating_add(run.position());
        self.report(run.warnings().iter().chain(run.error()).cloned());
        match halt {
            Halt::Interrupted => return Err(Interrupted),
            Halt::NeedsInput => self.report(self.lacks_input(index, script, &run)),
            _ => {}
        }
        if halt != Halt::Ended {
            self.knows_state = !self.workbook.carries_on(index);
            return Ok((halt == Halt::NeedsInput).then_some(run));
        }
        self.workbook.keep(index, &run);
        if expects {
            self.report(
                script
                    .expected
                    .iter()
                    .filter_map(|it| expected::unmet(it, &run)),
            );
        }
        let tallies = self
            .unless_blocked(gate.into_tallies().await)?
            .unwrap_or_default();
        for (prediction, tally) in script.predictions.iter().zip(tallies) {
            let mut fault = unasked(prediction, tally);
            if let Some(fault) = fault.as_mut().filter(|_| self.workbook.has_own_data()) {
                fault.severity = Severity::Warning;
            }
            self.report(fault);
        }
        Ok(Some(run))
    }

    /// A cell may leave its entries to the student, but then nothing after them is tested.
    fn lacks_input(&self, index: usize, script: &Script, run: &Run) -> Option<Diagnostic> {
        let mut fault = run.missing_input();
        fault.hints.clear();
        if script.inputs.is_some() {
            return Some(fault.hint("ajouter des valeurs à la clé « entrees » de la cellule"));
        }
        if script.expected.is_empty() {
            fault.severity = Severity::Warning;
        }
        fault.title = "cette ligne lit le clavier : la suite n'est pas vérifiée".into();
        let fault = fault.hint("donner à la cellule des valeurs d'essai, avec la clé « entrees »");
        (fault.is_error() || self.workbook.carries_on(index)).then_some(fault)
    }

    /// A note is left out when a value is missing, so one that always is would never show.
    fn notes(&mut self, index: usize, script: &Script, mut run: Run) {
        const MOST_STEPS: u64 = 5_000;
        let has_values = |note: &&Note| note.text.expressions().count() > 0;
        let mut unseen: Vec<_> = script
            .notes
            .iter()
            .filter(has_values)
            .map(|it| (it.line.number, None))
            .collect();
        run.rewind();
        while !unseen.is_empty() && run.position() < MOST_STEPS && run.advance() == Halt::Arrived {
            let line = run.last_step().map(|step| step.location.line);
            if let Some(rank) = unseen.iter().position(|(own, _)| Some(*own) == line) {
                match self.workbook.try_note(index, &mut run) {
                    Some(Ok(_)) => _ = unseen.remove(rank),
                    Some(Err(fault)) => unseen[rank].1 = Some(fault),
                    None => {}
                }
            }
        }
        let faults = unseen.into_iter().filter_map(|(_, fault)| fault);
        self.report(faults.map(|fault| fault.note("cette note ne peut donc pas s'afficher")));
    }
}

fn stepless_lines(script: &Script, program: &dyn Program) -> Vec<Diagnostic> {
    let step_lines = program.step_lines(&script.source);
    let ends = script.predictions.iter().filter_map(|it| match &it.until {
        Some(Until::Line(line)) => Some(line),
        _ => None,
    });
    let named = (script.stops.iter().chain(ends))
        .chain(script.notes.iter().map(|it| &it.line))
        .chain(script.predictions.iter().map(|it| &it.before));
    let fault = |line: &Line| {
        let text = script.source.line(line.number).trim();
        (line.place.error(format!(
            "l'exécution ne s'arrête jamais sur la ligne {} : « {text} »",
            line.number
        )))
        .hint("choisir une affectation, un test, un appel, une lecture ou une écriture")
    };
    named
        .filter(|line| !step_lines.contains(&line.number))
        .map(fault)
        .collect()
}

fn unknown_names(script: &Script, vocabulary: &Vocabulary) -> Vec<Diagnostic> {
    let mut expressions: Vec<_> = script.variables.iter().flatten().collect();
    expressions.extend(script.expected.iter().filter_map(|it| it.subject.as_ref()));
    let mut templates: Vec<_> = script.notes.iter().map(|note| &note.text).collect();
    for prediction in &script.predictions {
        expressions.extend(&prediction.condition);
        if let Names::Array(names) = &prediction.names {
            expressions.push(names);
        }
        templates.extend(
            [&prediction.prompt]
                .into_iter()
                .chain(&prediction.explanation),
        );
    }
    for entry in &script.entries {
        expressions.extend(entry.offer.expressions());
        templates.extend(&entry.prompt);
    }
    let readers = script.entries.iter().filter_map(|it| it.routine.as_ref());
    let readers = readers.filter_map(|it| vocabulary.routine(it, it.text(), it.line_span(1)));
    let answers = script
        .predictions
        .iter()
        .filter_map(|it| vocabulary.expression(it.answer.as_ref()?));
    let hint =
        "ici, « reponse » est une expression, comme m ou T[i] ; une phrase va dans « explication »";
    (script.views.iter().flat_map(|it| vocabulary.view(it)))
        .chain(readers)
        .chain(answers.map(|fault| fault.hint(hint)))
        .chain(
            expressions
                .into_iter()
                .filter_map(|it| vocabulary.expression(it)),
        )
        .chain(templates.into_iter().flat_map(|it| vocabulary.template(it)))
        .collect()
}

fn unasked(prediction: &Prediction, tally: Tally) -> Option<Diagnostic> {
    let needed = match prediction.visit {
        Visit::Nth(rank) => rank,
        Visit::Every => 1,
    };
    if tally.fault.is_some() || tally.visits >= needed {
        return tally.fault;
    }
    let when = prediction
        .condition
        .as_ref()
        .map_or(String::new(), |it| format!(" quand {}", it.text()));
    let why = match tally.visits {
        0 => format!("l'exécution ne passe pas par cette ligne{when}"),
        visits => format!("l'exécution y passe {visits} fois{when}, et « passage » vaut {needed}"),
    };
    Some(
        prediction
            .before
            .place
            .error("cette question n'est jamais atteinte")
            .note(why),
    )
}

/// Looks at the first steps, then at a few more up to the run's own.
async fn undrawable(views: &[Spec], run: &mut Run) -> Vec<Diagnostic> {
    const FIRST: u64 = 30;
    const SPREAD: u64 = 10;
    let last = run.position();
    let later = (1..=SPREAD)
        .map(|part| last / SPREAD * part)
        .chain([last])
        .filter(|it| *it > FIRST);
    let gallery = |view| (Gallery::new(std::slice::from_ref(view)), false, None);
    let mut seen: Vec<(Gallery, bool, Option<Diagnostic>)> = views.iter().map(gallery).collect();
    for step in (0..=last.min(FIRST))
        .chain(later)
        .filter(|_| !views.is_empty())
    {
        run.goto(step).await;
        for (gallery, was_drawn, fault) in &mut seen {
            match gallery.faults(run).pop() {
                Some(new) => _ = fault.get_or_insert(new.note(format!("au pas {step}"))),
                None => *was_drawn = *was_drawn || !gallery.pictures(run).is_empty(),
            }
        }
    }
    let graded = |(_, was_drawn, fault): (_, bool, Option<Diagnostic>)| {
        let mut fault = fault?;
        if was_drawn {
            fault.severity = Severity::Warning;
        }
        Some(fault)
    };
    seen.into_iter().filter_map(graded).collect()
}
