//! Questions about the run: `voir`, `pourquoi`, `historique` and `et si`.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Desk, Stepper};
use crate::pseudocode::machine::{Access, Location, Place, Step, StepKind};
use crate::pseudocode::syntax::parse_expression;
use crate::pseudocode::syntax::tree::{Expr, ExprKind};
use crate::source::{Key, Source};
use crate::terminal::chrome::{Message, briefly, say, warn};
use crate::terminal::console::Console;
use crate::terminal::text::{Line, Style, grouped};
use crate::timeline::{Origin, Run};

const VALUE_WIDTH: usize = 40;
const MOST_OPERANDS: usize = 9;

/// The real run, set aside by `et si`.
pub struct Branch {
    pub real: Run,
    /// The latest change, as typed.
    pub change: String,
}

/// The operands of the step that `pourquoi` last named, to follow them further back.
#[derive(Default)]
pub struct Trail {
    /// Each with the step that read it.
    operands: Vec<(Access, u64)>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.operands.clear();
    }

    /// By its number; the first when nothing is said.
    fn pick(&self, which: &str) -> Option<&(Access, u64)> {
        let number = if which.is_empty() {
            1
        } else {
            which.parse::<usize>().ok()?
        };
        self.operands.get(number.checked_sub(1)?)
    }
}

pub fn typed(text: &str) -> Rc<Source> {
    Source::new("saisie", text).into()
}

/// The reply to `voir`.
pub fn value_of(text: &str, run: &Run, console: &Console) -> Result<Message, Message> {
    let longest = if console.is_scripted() {
        1_000_000
    } else {
        20_000
    };
    let value = run
        .evaluate(&typed(text))
        .map_err(|fault| briefly(&fault))?;
    Ok(vec![
        Line::styled(Style::Code, text)
            .with(Style::Plain, " = ")
            .with(Style::Strong, value.shown(longest)),
    ])
}

/// A variable, or one of its cells by number: looking at it computes nothing.
fn is_lookup(expression: &Expr) -> bool {
    match &expression.kind {
        ExprKind::Variable(_) => true,
        ExprKind::Field(record, _) => is_lookup(record),
        ExprKind::Index(array, index) => {
            is_lookup(array) && matches!(index.kind, ExprKind::Literal(_))
        }
        _ => false,
    }
}

impl Stepper {
    fn has_question_ahead(&self, desk: &mut Desk) -> bool {
        self.branch.is_none()
            && (self.question.is_some() || desk.tutor.question(&self.run, u64::MAX).is_some())
    }

    /// Refuses what would work out a prediction in the student's place.
    pub(super) fn allow(&self, desk: &mut Desk, expression: &Rc<Source>) -> Result<(), Message> {
        let parsed = || parse_expression(expression, &self.run.program().context().known());
        if self.question.is_some() && !parsed().is_ok_and(|parsed| is_lookup(&parsed)) {
            Err(warn(
                "Pas de calcul avant d'avoir répondu : seulement une variable (x) ou une case (T[2]).",
            ))
        } else if self.run.calls_routine(expression) && self.has_question_ahead(desk) {
            Err(warn(
                "Pas d'appel tant qu'il reste une question : il en donnerait la réponse.",
            ))
        } else {
            Ok(())
        }
    }

    pub(super) fn print(&mut self, desk: &mut Desk, text: &str) -> Result<(), Message> {
        self.allow(desk, &typed(text))?;
        self.message = value_of(text, &self.run, desk.console)?;
        Ok(())
    }

    fn place(&self, desk: &mut Desk, text: &str) -> Result<Place, Message> {
        let expression = typed(text);
        self.allow(desk, &expression)?;
        self.run
            .place_of(&expression)
            .map_err(|fault| briefly(&fault))
    }

    pub(super) fn why(&mut self, desk: &mut Desk, which: &str) -> Result<(), Message> {
        let (label, place, value, last) = match self.trail.pick(which) {
            Some((operand, read_at)) => (
                operand.label(),
                operand.place.clone(),
                Some(operand.value.clone()),
                read_at - 1,
            ),
            None if which.is_empty() || which.parse::<usize>().is_ok() => {
                return Err(warn(
                    "Rien à remonter. Taper « pourquoi x » ou « pourquoi T[3] », avec une variable.",
                ));
            }
            None => {
                let place = self.place(desk, which)?;
                let value = self.run.value_at(&place);
                (which.to_owned(), place, value, self.run.position())
            }
        };
        let value = value.ok_or_else(|| say(format!("{label} n'a pas encore de valeur.")))?;
        let verb = if last == self.run.position() {
            "vaut"
        } else {
            "valait"
        };
        let start = Line::styled(Style::Code, label)
            .with(Style::Plain, format!(" {verb} "))
            .with(Style::Strong, value.shown(VALUE_WIDTH));
        let ending = match self.run.why(&place, last) {
            Origin::Step(step) => {
                self.explain(start, &step);
                return Ok(());
            }
            Origin::WhatIf(step) => format!(" à cause du « et si » tapé au pas {}.", grouped(step)),
            Origin::Start => {
                " depuis le début : aucun pas de cette exécution ne l'a changé.".to_owned()
            }
            Origin::Interrupted => return Err(warn("Recherche interrompue.")),
        };
        self.message = vec![start.with(Style::Plain, ending)];
        self.offer_operands();
        Ok(())
    }

    fn explain(&mut self, start: Line, step: &Step) {
        let place = format!(
            " depuis le pas {}, {}",
            grouped(step.number),
            self.written_at(&step.location)
        );
        self.message = vec![
            start.with(Style::Plain, place),
            self.sentence_for(step).indented(2),
        ];
        let read_by = |step: &Step| -> Vec<(Access, u64)> {
            let reads = step.reads.iter();
            reads.map(|read| (read.clone(), step.number)).collect()
        };
        let mut operands = read_by(step);
        let mut resumed = step.resumes.then_some(step.number);
        // In `s ← s + f(x)`, the call's step read s and x, and the return worked out the rest.
        for _ in 0..MOST_OPERANDS {
            let Some((call, returning)) = resumed.and_then(|number| self.call_before(number))
            else {
                break;
            };
            if operands.is_empty() {
                self.message.push(self.sentence_for(&returning).indented(2));
                operands = read_by(&returning);
            }
            operands.extend(read_by(&call));
            resumed = call.resumes.then_some(call.number);
        }
        let mut seen = Vec::new();
        operands.retain(|(operand, _)| {
            let key = (operand.place.owner, Key::new(&operand.label()));
            seen.len() < MOST_OPERANDS && !seen.contains(&key) && {
                seen.push(key);
                true
            }
        });
        // A cell says more than the variable that indexes it.
        operands.sort_by_key(|(operand, read_at)| (Reverse(*read_at), operand.index.is_empty()));
        self.trail = Trail { operands };
        self.offer_operands();
    }

    /// The two ends of the call that returned just before this step.
    fn call_before(&mut self, number: u64) -> Option<(Rc<Step>, Rc<Step>)> {
        let here = self.run.position();
        self.run.goto(number.checked_sub(2)?);
        let called_at = self.run.calls().next().map(|call| call.step);
        self.run.advance();
        let returning = self.run.last_step();
        let returning = returning.filter(|step| matches!(step.kind, StepKind::Return { .. }));
        let call = called_at.filter(|_| returning.is_some()).and_then(|step| {
            self.run.goto(step);
            self.run.last_step()
        });
        self.run.goto(here);
        call.zip(returning)
    }

    fn offer_operands(&mut self) {
        let mut line = Line::plain("Pour remonter : ");
        for (index, (operand, _)) in self.trail.operands.iter().enumerate() {
            line.push(Style::Plain, if index == 0 { "" } else { ", " });
            line.push(Style::Code, format!("pourquoi\u{a0}{}", index + 1));
            line.push(
                Style::Plain,
                format!(" ({} = {})", operand.label(), operand.value.shown(16)),
            );
        }
        if !self.trail.operands.is_empty() {
            self.message.push(line);
        }
    }

    fn written_at(&self, location: &Location) -> String {
        if self.code.is_hidden(&location.source) {
            return "dans un code caché".into();
        }
        let code: String = location
            .source
            .line(location.line)
            .trim()
            .chars()
            .take(60)
            .collect();
        format!("ligne {} : {code}", location.line)
    }

    pub(super) fn history(&mut self, desk: &mut Desk, text: &str) -> Result<(), Message> {
        let place = self.place(desk, text)?;
        let past = self
            .run
            .history(&place, VALUE_WIDTH)
            .ok_or_else(|| warn("Recherche interrompue."))?;
        let Some((last, ..)) = past.values.back() else {
            return Err(say(format!("{text} n'a pas encore de valeur.")));
        };
        let digits = grouped(*last).len();
        let widest = past
            .values
            .iter()
            .map(|(.., value)| value.chars().count())
            .max()
            .unwrap_or(0);
        self.message = say(format!("Les valeurs de {text}, jusqu'à ce pas :"));
        if past.earlier > 0 {
            self.message.extend(say(format!(
                "  … {} plus anciennes, puis :",
                grouped(past.earlier)
            )));
        }
        for (step, location, value) in &past.values {
            let origin = match location {
                Some(location) => self.written_at(location),
                None if *step == 0 => "au départ".into(),
                None => "et si".into(),
            };
            let line = Line::plain(format!("  pas {:>digits$}   ", grouped(*step)))
                .with(Style::Strong, format!("{value:widest$}"));
            self.message.push(
                line.with(Style::Dim, format!("   {origin}"))
                    .cut(desk.console.room().width),
            );
        }
        Ok(())
    }

    pub(super) fn what_if(&mut self, desk: &mut Desk, change: &str) -> Result<(), Message> {
        if self.has_question_ahead(desk) {
            return Err(warn(
                "« et si » attendra : il reste une question dans cette cellule. « fin » y mène.",
            ));
        }
        let other = self
            .run
            .what_if(&typed(change))
            .map_err(|fault| briefly(&fault))?;
        let replaced = std::mem::replace(&mut self.run, other);
        let real = self.branch.take().map_or(replaced, |branch| branch.real);
        self.branch = Some(Branch {
            real,
            change: change.to_owned(),
        });
        self.switch_run(format!(
            "On repart d'ici avec {change}. « annuler » ramène à la vraie exécution."
        ));
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Message> {
        self.run = self
            .branch
            .take()
            .ok_or_else(|| say("Il n'y a pas de « et si » à annuler."))?
            .real;
        self.switch_run(format!(
            "Retour à la vraie exécution, au pas {}.",
            grouped(self.run.position())
        ));
        Ok(())
    }

    fn switch_run(&mut self, notice: String) {
        self.message = say(notice);
        self.reading = None;
        self.has_moved = true;
        self.trail.clear();
        self.code.follow(&self.run);
    }
}
