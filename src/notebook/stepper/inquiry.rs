//! Questions about the run: `voir`, `pourquoi`, `historique` and `et si`.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Answers, Stepper};
use crate::engine::{Access, Location, Place, Step, StepKind};
use crate::notebook::screen::{Change, Message, Operand, Remark, briefly, say, warn};
use crate::notebook::text::{Phrase, Shown, Style, grouped};
use crate::source::Source;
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
pub fn value_of(text: &str, run: &Run) -> Result<Message, Message> {
    let value = run.evaluate(&typed(text));
    Ok(vec![Remark::Value {
        expression: text.to_owned(),
        value: Shown(value.map_err(|fault| briefly(&fault))?),
    }])
}

impl Stepper {
    async fn has_question_ahead(&mut self, answers: Answers<'_>) -> bool {
        (self.branch.is_none() && self.question.is_some())
            || self.question_up_to(answers, u64::MAX).await.is_some()
    }

    /// Refuses what would work out a prediction in the student's place.
    pub(super) async fn allow(
        &mut self,
        answers: Answers<'_>,
        expression: &Rc<Source>,
    ) -> Result<(), Message> {
        let parsed = || self.run.program().context().read(expression, &[]);
        if self.question.is_some() && !parsed().is_ok_and(|parsed| parsed.is_lookup) {
            Err(warn(
                "Pas de calcul avant d'avoir répondu : seulement une variable (x) ou une case (T[2]).",
            ))
        } else if self.run.calls_routine(expression) && self.has_question_ahead(answers).await {
            Err(warn(
                "Pas d'appel tant qu'il reste une question : il en donnerait la réponse.",
            ))
        } else {
            Ok(())
        }
    }

    pub(super) async fn print(&mut self, answers: Answers<'_>, text: &str) -> Result<(), Message> {
        self.allow(answers, &typed(text)).await?;
        self.message = value_of(text, &self.run)?;
        Ok(())
    }

    async fn place(&mut self, answers: Answers<'_>, text: &str) -> Result<Place, Message> {
        let expression = typed(text);
        self.allow(answers, &expression).await?;
        self.run
            .place_of(&expression)
            .map_err(|fault| briefly(&fault))
    }

    pub(super) async fn why(&mut self, answers: Answers<'_>, which: &str) -> Result<(), Message> {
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
                let place = self.place(answers, which).await?;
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
        let start = Phrase::styled(Style::Code, label)
            .with(Style::Plain, format!(" {verb} "))
            .with(Style::Strong, value.shown(VALUE_WIDTH));
        let ending = match self.run.why(&place, last).await {
            Origin::Step(step) => {
                self.explain(start, &step).await;
                return Ok(());
            }
            Origin::WhatIf(step) => format!(" à cause du « et si » tapé au pas {}.", grouped(step)),
            Origin::Start => {
                " depuis le début : aucun pas de cette exécution ne l'a changé.".to_owned()
            }
            Origin::Interrupted => return Err(warn("Recherche interrompue.")),
        };
        self.message = vec![start.with(Style::Plain, ending).into()];
        self.offer_operands();
        Ok(())
    }

    async fn explain(&mut self, start: Phrase, step: &Step) {
        let place = format!(
            " depuis le pas {}, {}",
            grouped(step.number),
            self.written_at(&step.location)
        );
        self.message = vec![start.with(Style::Plain, place).into(), self.quoted(step)];
        let language = self.run.language();
        let read_by = |step: &Step| -> Vec<(Access, u64)> {
            let shown = |read: &Access| {
                let name = language.shown_name(&read.name)?.into();
                Some((
                    Access {
                        name,
                        ..read.clone()
                    },
                    step.number,
                ))
            };
            step.reads.iter().filter_map(shown).collect()
        };
        let mut operands = read_by(step);
        let mut resumed = step.resumes.then_some(step.number);
        // In `s ← s + f(x)`, the call's step read s and x, and the return worked out the rest.
        for _ in 0..MOST_OPERANDS {
            let Some(number) = resumed else { break };
            let Some((call, returning)) = self.call_before(number).await else {
                break;
            };
            if operands.is_empty() {
                self.message.push(self.quoted(&returning));
                operands = read_by(&returning);
            }
            operands.extend(read_by(&call));
            resumed = call.resumes.then_some(call.number);
        }
        let mut seen = Vec::new();
        operands.retain(|(operand, _)| {
            let key = (
                operand.place.owner(),
                self.run.language().key(&operand.label()),
            );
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
    async fn call_before(&mut self, number: u64) -> Option<(Rc<Step>, Rc<Step>)> {
        let here = self.run.position();
        self.run.goto(number.checked_sub(2)?).await;
        let called_at = self.run.calls().next().map(|call| call.step);
        self.run.advance();
        let returning = self.run.last_step();
        let returning = returning.filter(|step| matches!(step.kind, StepKind::Return { .. }));
        let mut call = None;
        if let Some(step) = called_at.filter(|_| returning.is_some()) {
            self.run.goto(step).await;
            call = self.run.last_step();
        }
        self.run.goto(here).await;
        call.zip(returning)
    }

    fn quoted(&self, step: &Step) -> Remark {
        Phrase::plain("  ").then(self.sentence_for(step)).into()
    }

    fn offer_operands(&mut self) {
        let operand = |(access, _): &(Access, u64)| Operand {
            label: access.label(),
            value: access.value.shown(16),
        };
        let operands: Vec<_> = self.trail.operands.iter().map(operand).collect();
        if !operands.is_empty() {
            self.message.push(Remark::Operands { operands });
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

    pub(super) async fn history(
        &mut self,
        answers: Answers<'_>,
        text: &str,
    ) -> Result<(), Message> {
        let place = self.place(answers, text).await?;
        let past = self
            .run
            .history(&place, VALUE_WIDTH)
            .await
            .ok_or_else(|| warn("Recherche interrompue."))?;
        if past.values.is_empty() {
            return Err(say(format!("{text} n'a pas encore de valeur.")));
        }
        self.message = say(format!("Les valeurs de {text}, jusqu'à ce pas :"));
        if past.earlier > 0 {
            self.message.extend(say(format!(
                "  … {} plus anciennes, puis :",
                grouped(past.earlier)
            )));
        }
        let change = |(step, location, value)| Change {
            step,
            value,
            origin: match location {
                Some(location) => self.written_at(&location),
                None if step == 0 => "au départ".into(),
                None => "et si".into(),
            },
        };
        let changes = past.values.into_iter().map(change).collect();
        self.message.push(Remark::History { changes });
        Ok(())
    }

    pub(super) async fn what_if(
        &mut self,
        answers: Answers<'_>,
        change: &str,
    ) -> Result<(), Message> {
        if self.has_question_ahead(answers).await {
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
        (self.reading, self.horizon) = (None, None);
        self.visit.is_new = true;
        self.trail.clear();
        self.code.follow(&self.run);
    }
}
