//! Works out the right answer to a prediction, by running on from the step at which it is asked.

use std::rc::Rc;

use super::answer::{Answer, Datum};
use super::ask::Ask;
use super::model::{Prediction, Script, Until};
use super::notebook::Blocked;
use super::wording::{evaluate, fill, one_step_back, statement_is};
use crate::pseudocode::machine::{Step, StepKind, Value};
use crate::pseudocode::syntax::tree::{ExprKind, Statement, StatementKind};
use crate::source::{Diagnostic, printable};
use crate::timeline::{Halt, Run};
use crate::view::{Names, letters};

/// Of the values in an answer; it also bounds their nesting.
const MOST_VALUES: usize = 300;

/// `before` stands before the prediction's line.
pub fn ask(
    prediction: &Prediction,
    visit: u64,
    script: &Script,
    before: &Run,
    first_index: i64,
) -> Result<Ask, Blocked> {
    let prompt = fill(&prediction.prompt, &[before])?;
    let mut after = before.clone();
    let step = run_line(&mut after, prediction)?;
    let in_routine = match (&prediction.until, &step.kind) {
        (None, StepKind::Return { .. }) => Some(one_step_back(&after)),
        _ => None,
    };
    if let Some(until) = &prediction.until {
        run_until(&mut after, until, script, prediction)?;
    }
    let runs: Vec<&Run> = in_routine.iter().chain([&after]).collect();
    let value = match &prediction.answer {
        Some(expression) => evaluate(expression, &runs)?,
        None => outcome(&step, &after, prediction)?,
    };
    let names = Namer::new(&prediction.names, &runs, first_index)?;
    let Some(mut datum) = names.datum(&value, &mut { MOST_VALUES }) else {
        let title = format!("la réponse a plus de {MOST_VALUES} valeurs à taper");
        return Err(prediction.before.place.error(title).into());
    };
    let mut shown = match prediction.names {
        Names::Numbers => value.printed(),
        _ => spelled(&datum, true),
    };
    if prediction.answer.is_none() && !step.output.is_empty() {
        datum = Datum::written(&shown);
    }
    shown = printable(&shown).into_owned();
    let explained = [&runs[..], &[before]].concat();
    Ok(Ask {
        id: prediction.id.clone(),
        visit,
        step: before.position(),
        answer_step: after.position(),
        prompt,
        choices: Vec::new(),
        answer: Answer {
            shown,
            accepted: vec![datum],
            any_order: prediction.any_order,
        },
        explanation: prediction
            .explanation
            .as_ref()
            .map(|it| fill(it, &explained))
            .transpose()?,
    })
}

/// Makes the statement's own step, after the calls that it needs.
fn run_line(run: &mut Run, prediction: &Prediction) -> Result<Rc<Step>, Blocked> {
    let is_call = |statement: &Statement| matches!(&statement.kind, StatementKind::Call(it) if matches!(it.kind, ExprKind::Call(..)));
    loop {
        let halt = run.advance();
        let Some(step) = run.last_step().filter(|_| halt == Halt::Arrived) else {
            return Err(cut_short(run, halt, prediction));
        };
        if !matches!(step.kind, StepKind::Call { .. }) || statement_is(run, &step.location, is_call)
        {
            return Ok(step);
        }
        match run.step_out(u64::MAX) {
            Halt::Stopped if run.is_before_statement() || run.next_location().is_none() => {
                return Ok(step);
            }
            Halt::Stopped => {}
            halt => return Err(cut_short(run, halt, prediction)),
        }
    }
}

fn run_until(
    run: &mut Run,
    until: &Until,
    script: &Script,
    of: &Prediction,
) -> Result<(), Blocked> {
    let stops = match until {
        Until::Line(line) => vec![script.stop_before(line)],
        Until::End => Vec::new(),
    };
    if run.is_at(&stops) {
        return Ok(());
    }
    match (run.forward_to(&stops, u64::MAX), until) {
        (Halt::Stopped, _) | (Halt::Ended, Until::End) => Ok(()),
        (Halt::Ended, Until::Line(line)) => {
            let error = line
                .place
                .error("après la question, cette ligne n'est plus jamais atteinte");
            Err(error
                .hint("choisir une autre ligne, ou écrire « jusqua: fin »")
                .into())
        }
        (halt, _) => Err(cut_short(run, halt, of)),
    }
}

fn cut_short(run: &Run, halt: Halt, prediction: &Prediction) -> Blocked {
    match (halt, run.error()) {
        (Halt::Interrupted, _) => Blocked::Interrupted,
        (_, Some(error)) => error.clone().into(),
        _ => (prediction.before.place)
            .error("la réponse à cette question dépend d'une entrée pas encore tapée")
            .hint("donner à la cellule la clé « entrees »")
            .into(),
    }
}

/// What is asked for when the lesson gives no `reponse`. `run` is where the answer is read.
fn outcome(step: &Step, run: &Run, prediction: &Prediction) -> Result<Value, Diagnostic> {
    let written = step.writes.iter().map(|write| match prediction.until {
        Some(_) => run.value_at(&write.place),
        None => Some(write.value.clone()),
    });
    let written: Vec<Value> = written.collect::<Option<_>>().unwrap_or_default();
    let found = match (&step.kind, &written[..], step.test) {
        (StepKind::Return { value, .. }, ..) => value.clone(),
        (_, [value], _) => Some(value.clone()),
        (_, [_, ..], _) => Some(Value::list(written, 1)),
        _ if prediction.until.is_some() => None,
        (_, _, Some(holds)) => Some(Value::Boolean(holds)),
        _ => (!step.output.trim().is_empty()).then(|| Value::text(step.output.trim())),
    };
    found.ok_or_else(|| {
        (prediction
            .before
            .place
            .error("cette ligne ne donne pas de valeur à deviner"))
        .hint("dire ce qui est demandé avec la clé « reponse »")
    })
}

/// Turns vertex numbers into their names.
struct Namer<'a> {
    names: &'a Names,
    array: Option<Value>,
    first_index: i64,
}

impl<'a> Namer<'a> {
    fn new(names: &'a Names, runs: &[&Run], first_index: i64) -> Result<Self, Diagnostic> {
        let mut array = None;
        if let Names::Array(expression) = names
            && array
                .insert(evaluate(expression, runs)?)
                .as_array()
                .is_none()
        {
            let title = "« noms » attend un tableau de noms, ou le mot « lettres »";
            return Err(expression.error(expression.line_span(1), title));
        }
        Ok(Self {
            names,
            array,
            first_index,
        })
    }

    fn name(&self, value: &Value) -> Option<String> {
        let rank = usize::try_from(value.as_integer()?.checked_sub(self.first_index)?).ok();
        match self.names {
            Names::Numbers => None,
            Names::Letters => letters(i64::try_from(rank?).ok()?),
            Names::Written(names) => names.get(rank?).cloned(),
            Names::Array(_) => Some(self.array.as_ref()?.as_array()?.get(value)?.printed()),
        }
    }

    fn datum(&self, value: &Value, room: &mut usize) -> Option<Datum> {
        *room = room.checked_sub(1)?;
        Some(match (value, value.as_array(), self.name(value)) {
            (_, Some(array), _) => {
                let items = array.entries().map(|(_, item)| self.datum(item, room));
                Datum::List(items.collect::<Option<_>>()?)
            }
            (_, _, Some(name)) => Datum::Text(name),
            (Value::Boolean(truth), ..) => Datum::Boolean(*truth),
            _ if value.is_number() => Datum::Number(value.printed()),
            _ => Datum::Text(value.printed()),
        })
    }
}

/// Names as a hand-out lists them: `A B C`.
fn spelled(datum: &Datum, is_whole: bool) -> String {
    match datum {
        Datum::Number(text) | Datum::Text(text) => text.clone(),
        Datum::Boolean(truth) => Value::Boolean(*truth).printed(),
        Datum::List(items) => {
            let items: Vec<_> = items.iter().map(|item| spelled(item, false)).collect();
            match is_whole && !items.is_empty() && !items.iter().any(|it| it.contains(' ')) {
                true => items.join(" "),
                false => format!("[{}]", items.join(", ")),
            }
        }
    }
}
