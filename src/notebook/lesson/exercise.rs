//! An `exercice` cell: the statement, the student's code, its verdict, hints and the solution.

use std::rc::Rc;

use super::page::Page;
use super::{Go, Reaction, Session, verdict};
use crate::export::python::of_scenario;
use crate::lesson::{Blocked, Exercise, Verdict, Work};
use crate::notebook::command::{self, Command, Scope, Verb, first_word};
use crate::notebook::desk::{Desk, Medium};
use crate::notebook::modes::{Mode, offered};
use crate::notebook::screen::{
    self, Content, Finding, Marks, Message, Purpose, Remark, say, styled, warn,
};
use crate::notebook::student::Naming;
use crate::notebook::text::{Listing, Prose, Style, counted};
use crate::notebook::{Effect, Event, Writing, python};
use crate::source::Source;
use crate::timeline::Run;

/// The student's side of an exercise, while it is open.
pub struct Bench {
    pub exercise: Exercise,
    code: Rc<Listing>,
    verdict: Option<Verdict>,
    findings: Vec<Finding>,
}

impl Bench {
    fn code(&self) -> &str {
        self.code.source().text()
    }

    fn failing_run(&self) -> Option<(&Run, &str)> {
        match &self.verdict {
            Some(Verdict::Failed(failure)) => Some((failure.run.as_ref()?, &failure.trial)),
            _ => None,
        }
    }

    fn hints_left(&self, work: &Work) -> usize {
        self.exercise.hints.len().saturating_sub(work.hints)
    }

    /// A page shows the verdict beside the code, and needs no message about it.
    pub fn reminder(&self, desk: &Desk) -> Message {
        let verdict = self.verdict.iter().filter(|_| desk.browser.is_none());
        verdict
            .flat_map(|it| verdict::summary(it, Medium::Prompt))
            .collect()
    }

    pub fn shown(&self, work: &Work, medium: Medium) -> screen::Exercise {
        let given = self.exercise.hints.iter().take(work.hints);
        screen::Exercise {
            statement: Prose(self.exercise.statement.clone()),
            hints: given.cloned().map(Prose).collect(),
            hints_left: self.hints_left(work),
            code: self.code.clone(),
            verdict: self.verdict.as_ref().map(|it| verdict::summary(it, medium)),
            is_passed: self.verdict.as_ref().is_some_and(Verdict::passed),
            faults: self.findings.clone(),
            is_solved: work.solved,
            words: self.code.words(),
            indentation: self.code.indentation(),
        }
    }

    pub fn actions(&self, work: &Work) -> Vec<Verb> {
        use Verb::*;
        let (has_code, has_hints) = (!self.code().trim().is_empty(), self.hints_left(work) > 0);
        offered([
            (true, &[Type, Edit, Statement, Reset, Skip]),
            (has_code, &[Test, Line, Code, Python]),
            (self.verdict.is_some(), &[Error]),
            (self.failing_run().is_some(), &[Trial]),
            (has_hints, &[Hint]),
            (work.solved || !has_hints, &[Solution]),
        ])
    }
}

/// What is typed or pasted at the prompt and is no command, even misspelt, is the student's code.
/// A text pasted whole is tested at once; a first line is there to be continued.
pub fn interpret(line: String) -> Result<Event, Message> {
    let (word, rest) = first_word(&line);
    let is_assignment = ["←", "<-", "=", ":="]
        .iter()
        .any(|sign| rest.starts_with(sign));
    let is_command = Command::exact(&line).is_some()
        || (rest.is_empty() && word.chars().all(char::is_alphanumeric));
    let is_misspelt =
        command::misspelt(&line, Scope::Exercise).is_some() && rest.parse::<u64>().is_ok();
    if line.trim().contains('\n') {
        Ok(Event::Submit { code: line })
    } else if is_assignment || !(is_command || is_misspelt) {
        Ok(Event::Command(Command {
            verb: Verb::Type,
            argument: line,
        }))
    } else {
        Event::command(&line, Scope::Exercise)
    }
}

/// The code with another line in place of this one, from 1; a blank one removes it.
pub fn with_line(code: &str, number: usize, line: &str) -> String {
    let lines = code
        .lines()
        .zip(1..)
        .filter_map(|(old, at)| match at == number {
            true => (!line.trim().is_empty()).then_some(line),
            false => Some(old),
        });
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn starter(exercise: &Exercise) -> &str {
    (exercise.starter.as_ref()).map_or("", |starter| starter.source.text())
}

impl Session {
    fn own_listing(&self, code: String) -> Rc<Listing> {
        self.listing(Source::new("ton code", code).into())
    }

    pub(super) fn open_exercise(&mut self, desk: &Desk, exercise: &Exercise) -> Page {
        let saved = self.draft(desk, &exercise.id).or(self
            .logbook
            .work(&exercise.id)
            .latest()
            .map(str::to_owned));
        // A nameless draft is in this session's hands again, to be signed with the others.
        self.drafts.extend(
            self.draft(desk, &exercise.id)
                .map(|code| (exercise.id.clone(), code)),
        );
        let code = self.own_listing(saved.unwrap_or_else(|| starter(exercise).to_owned()));
        Page::Exercise(Box::new(Bench {
            findings: self.findings(desk, &code),
            code,
            exercise: exercise.clone(),
            verdict: None,
        }))
    }

    fn findings(&mut self, desk: &Desk, code: &Listing) -> Vec<Finding> {
        match desk.medium() {
            Medium::Page => {
                Finding::in_code(&*self.workbook.context(self.at), code.source(), false)
            }
            Medium::Prompt => Vec::new(),
        }
    }

    pub(super) async fn work(
        &mut self,
        desk: &mut Desk,
        bench: &mut Bench,
        event: Event,
    ) -> Reaction {
        let command = match event {
            Event::Submit { code } => return self.submit(desk, bench, &code).await,
            Event::Draft { code } if code != bench.code() => {
                self.replace_code(desk, bench, code);
                return Ok(Go::Stay);
            }
            Event::Typing { code } => {
                // The name cannot be asked under an open editor.
                if desk.student.was_asked {
                    self.record_draft(&bench.exercise, &code);
                }
                return Ok(Go::Stay);
            }
            Event::Command(command) => command,
            _ => return Ok(Go::Stay),
        };
        let opens_editor = matches!(command.verb, Verb::Type | Verb::Edit);
        if opens_editor
            && command.argument.is_empty()
            && !desk.student.was_asked
            && desk.medium() == Medium::Prompt
        {
            let mut naming = Naming::new(desk, "enregistrer ton code pendant que tu l'écris", None);
            naming.afterwards = Some(Event::Command(command));
            return Ok(Go::Aside(Mode::Naming(naming.into())));
        }
        let (code, marks) = (bench.code.clone(), Marks::default());
        let mut write = |how| desk.effects.push(Effect::Write { how });
        match command.verb {
            Verb::Type if command.argument.is_empty() => write(Writing::Whole),
            Verb::Type => write(Writing::After {
                start: command.argument,
            }),
            Verb::Edit => write(Writing::Elsewhere),
            Verb::Line => return self.mend_line(desk, bench, &command.argument).await,
            Verb::Test => return self.submit(desk, bench, code.source().text()).await,
            Verb::Trial => return self.trial(desk, bench).await,
            Verb::Hint => self.hint(desk, &bench.exercise)?,
            Verb::Solution => self.solution(desk, bench)?,
            Verb::Reset => self.replace_code(desk, bench, starter(&bench.exercise).to_owned()),
            Verb::Statement => desk.show("Énoncé", Content::Statement),
            Verb::Code => desk.show("Ton code", Content::Code { code, marks }),
            Verb::Error => {
                let untested = || say("Ce code n'a pas encore été testé : « tester ».");
                let verdict = bench.verdict.as_ref().ok_or_else(untested)?;
                desk.show_remarks("Verdict", verdict::in_full(verdict));
            }
            Verb::Python => {
                let scenario = self.workbook.scenario_of(self.at, code.source().clone());
                let translated = of_scenario(&scenario, &*self.workbook.host().files);
                python::show(desk, code, marks, translated)?;
            }
            _ => return self.obey(desk, &command, Scope::Exercise),
        }
        Ok(Go::Stay)
    }

    fn replace_code(&mut self, desk: &mut Desk, bench: &mut Bench, code: String) {
        self.keep_draft(desk, &bench.exercise.id, &code);
        if desk.medium() == Medium::Prompt {
            self.record_draft(&bench.exercise, &code);
        }
        self.show_code(desk, bench, code);
    }

    pub(super) fn show_code(&mut self, desk: &Desk, bench: &mut Bench, code: String) {
        (bench.code, bench.verdict, self.visit.is_new) = (self.own_listing(code), None, true);
        bench.findings = self.findings(desk, &bench.code);
    }

    async fn mend_line(&mut self, desk: &mut Desk, bench: &mut Bench, argument: &str) -> Reaction {
        let (number, given) = first_word(argument);
        let number = number.parse().unwrap_or(0_usize);
        let lines = || bench.code().lines();
        let usage = || {
            warn(format!(
                "Taper « ligne N », avec N de 1 à {}.",
                lines().count()
            ))
        };
        let old = lines().nth(number.wrapping_sub(1)).ok_or_else(usage)?;
        if given.is_empty() {
            let how = Writing::Line { number };
            desk.effects.push(Effect::Write { how });
            return Ok(Go::Stay);
        }
        let indent = &old[..old.len() - old.trim_start().len()];
        let code = with_line(bench.code(), number, &format!("{indent}{given}"));
        self.submit(desk, bench, &code).await
    }

    async fn submit(&mut self, desk: &mut Desk, bench: &mut Bench, code: &str) -> Reaction {
        if code.trim().is_empty() {
            return Err(say("Il n'y a pas de code à tester."));
        }
        // A page's editor stays as the student has it, with the cursor in it.
        let tidy = format!("{}\n", code.trim_end());
        self.replace_code(desk, bench, desk.medium().words(&tidy, code).to_owned());
        self.mark(desk, bench).await
    }

    /// Only a new code counts as an attempt.
    pub(super) async fn mark(&mut self, desk: &mut Desk, bench: &mut Bench) -> Reaction {
        let verdict = match self.workbook.judge(self.at, bench.code.source()).await {
            Ok(verdict) => verdict,
            Err(Blocked::Interrupted) => {
                return Err(warn("Essais interrompus : « tester » les relance."));
            }
            Err(blocked) => return Ok(Go::Blocked(blocked)),
        };
        let (id, code, passed) = (
            &bench.exercise.id,
            format!("{}\n", bench.code().trim_end()),
            verdict.passed(),
        );
        let work = self.logbook.work(id);
        let is_known = [Some(starter(&bench.exercise)), work.code.as_deref()]
            .into_iter()
            .flatten()
            .any(|old| old.trim() == code.trim());
        if !is_known || (passed && !work.solved) {
            self.logbook
                .record_work(id, move |work| work.attempt(&code, passed));
        }
        bench.verdict = Some(verdict);
        desk.message = bench.reminder(desk);
        Ok(Go::Stay)
    }

    async fn trial(&mut self, desk: &mut Desk, bench: &mut Bench) -> Reaction {
        let code = bench.code.source().clone();
        if bench.verdict.is_none()
            && let go @ Go::Blocked(_) = self.submit(desk, bench, code.text()).await?
        {
            return Ok(go);
        }
        let Some((run, trial)) = bench.failing_run() else {
            desk.message = bench.reminder(desk);
            desk.message
                .extend(say("Il n'y a pas d'essai manqué à suivre pas à pas."));
            return Ok(Go::Stay);
        };
        desk.message.clear();
        let (code, trial) = (bench.code.source().clone(), trial.to_owned());
        Ok(self.look_into(desk, run, code, Purpose::Trial { trial }))
    }

    fn hint(&mut self, desk: &mut Desk, exercise: &Exercise) -> Result<(), Message> {
        let (given, count) = (self.logbook.work(&exercise.id).hints, exercise.hints.len());
        let hint = exercise.hints.get(given).ok_or_else(|| {
            say("Il n'y a plus d'indice : « énoncé » les rappelle, « solution » montre une solution.")
        })?;
        self.logbook
            .record_work(&exercise.id, move |work| work.hints = given + 1);
        // A page shows the hints under the statement.
        if desk.medium() == Medium::Page {
            return Ok(());
        }
        let prose = Prose(format!("**Indice {} sur {count} :** {hint}", given + 1));
        desk.message = vec![Remark::Prose { prose }];
        if given + 1 == count {
            let notice = "C'était le dernier : « solution » montre maintenant une solution.";
            desk.message.extend(styled(Style::Dim, notice));
        }
        Ok(())
    }

    fn solution(&mut self, desk: &mut Desk, bench: &Bench) -> Result<(), Message> {
        let work = self.logbook.work(&bench.exercise.id);
        let left = bench.hints_left(&work);
        if left > 0 && !work.solved {
            return Err(warn(format!(
                "La solution vient après les indices. Il reste {} : taper « indice ».",
                counted(left, "indice")
            )));
        }
        self.logbook
            .record_work(&bench.exercise.id, Work::see_solution);
        let (code, marks) = (
            self.listing(bench.exercise.solution.source.clone()),
            Marks::default(),
        );
        desk.show("Une solution", Content::Code { code, marks });
        Ok(())
    }
}
