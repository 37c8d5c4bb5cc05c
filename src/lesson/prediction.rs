//! Works out the right answer to a prediction, by running on from the step at which it is asked.

use std::rc::Rc;

use super::answer::{Answer, Datum};
use super::ask::Ask;
use super::hash::short;
use super::model::{Prediction, Script, Until, Visit};
use super::wording::{evaluate, fill, one_step_back};
use super::workbook::Blocked;
use crate::engine::{Kind, Language, Literal, Shape, StatementKind, Step, StepKind, Value};
use crate::source::{Diagnostic, Fnv, printable};
use crate::timeline::{Halt, Run};
use crate::view::{Names, letters};

/// Of the values in an answer; it also bounds their nesting.
const MOST_VALUES: usize = 300;

/// `before` stands before the prediction's line.
pub async fn ask(
    prediction: &Prediction,
    visit: u64,
    script: &Script,
    before: &Run,
    first_index: i64,
    setting: Fnv,
) -> Result<Ask, Blocked> {
    let prompt = fill(&prediction.prompt, &[before])?;
    let mut after = before.clone();
    let step = run_line(&mut after, prediction).await?;
    let in_routine = match (&prediction.until, &step.kind) {
        (None, StepKind::Return { .. }) => Some(one_step_back(&after)),
        _ => None,
    };
    if let Some(until) = &prediction.until {
        run_until(&mut after, until, script, prediction).await?;
    }
    let runs: Vec<&Run> = in_routine.iter().chain([&after]).collect();
    let values = match &prediction.answer {
        Some(expression) => vec![evaluate(expression, &runs)?],
        None => outcome(&step, &after, prediction)?,
    };
    let names = Namer::new(&prediction.names, &runs, first_index)?;
    let datum = match &values[..] {
        [value] => names.datum(value, &mut { MOST_VALUES }),
        _ => names.list(values.iter().cloned(), &mut { MOST_VALUES - 1 }),
    };
    let Some(mut datum) = datum else {
        let title = format!("la réponse a plus de {MOST_VALUES} valeurs à taper");
        return Err(prediction.before.place.error(title).into());
    };
    let mut shown = match (&prediction.names, &values[..]) {
        (Names::Numbers, [value]) => value.printed(),
        (Names::Numbers, _) => {
            let items: Vec<_> = values.iter().map(|it| it.shown(usize::MAX)).collect();
            format!("[{}]", items.join(", "))
        }
        _ => spelled(&datum, true, before.language()),
    };
    if prediction.answer.is_none() && !step.output.is_empty() {
        datum = Datum::written(&shown);
    }
    shown = printable(&shown).into_owned();
    let explained = [&runs[..], &[before]].concat();
    let condition = prediction.condition.as_ref().map_or("", |it| it.text());
    let rank = match prediction.visit {
        Visit::Nth(rank) => rank,
        Visit::Every => 0,
    };
    let moment = format!("{} {rank} {condition}", prediction.before.number);
    Ok(Ask {
        setting: short(setting.then(&moment).then(prediction.prompt.written())),
        id: prediction.id.clone(),
        visit,
        step: before.position(),
        answer_step: after.position(),
        subject: match (&prediction.answer, &step.writes[..]) {
            (Some(expression), _) => Some(expression.text().trim().to_owned()),
            (None, [write]) => Some(write.label()),
            (None, _) => None,
        },
        prompt,
        choices: Vec::new(),
        answer: Answer {
            shown,
            accepted: vec![datum],
            any_order: prediction.any_order
                || matches!(&values[..], [value] if is_unordered(value)),
        },
        explanation: prediction
            .explanation
            .as_ref()
            .map(|it| fill(it, &explained))
            .transpose()?,
    })
}

/// Makes the statement's own step, after the calls that it needs.
async fn run_line(run: &mut Run, prediction: &Prediction) -> Result<Rc<Step>, Blocked> {
    loop {
        let halt = run.advance();
        let Some(step) = run.last_step().filter(|_| halt == Halt::Arrived) else {
            return Err(cut_short(run, halt, prediction));
        };
        if !matches!(step.kind, StepKind::Call { .. })
            || run.program().statement_at(step.location.span) == StatementKind::Call
        {
            return Ok(step);
        }
        match run.step_out(u64::MAX).await {
            Halt::Stopped if run.is_before_statement() || run.next_location().is_none() => {
                return Ok(step);
            }
            Halt::Stopped => {}
            halt => return Err(cut_short(run, halt, prediction)),
        }
    }
}

async fn run_until(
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
    match (run.forward_to(&stops, u64::MAX).await, until) {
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
fn outcome(step: &Step, run: &Run, prediction: &Prediction) -> Result<Vec<Value>, Diagnostic> {
    let written = step.writes.iter().map(|write| match prediction.until {
        Some(_) => run.value_at(&write.place),
        None => Some(write.value.clone()),
    });
    let written: Vec<Value> = written.collect::<Option<_>>().unwrap_or_default();
    let literal = |literal| Some(vec![run.language().value(literal)]);
    let found = match (&step.kind, step.test, step.output.trim()) {
        (StepKind::Return { value, .. }, ..) => value.clone().map(|value| vec![value]),
        _ if !written.is_empty() => Some(written),
        _ if prediction.until.is_some() => None,
        (_, Some(holds), _) => literal(Literal::Boolean(holds)),
        (_, _, "") => None,
        (_, _, output) => literal(Literal::Text(output)),
    };
    found.ok_or_else(|| {
        (prediction
            .before
            .place
            .error("cette ligne ne donne pas de valeur à deviner"))
        .hint("dire ce qui est demandé avec la clé « reponse »")
    })
}

/// A set or a dictionary that is an object. Those of the pseudocode are arrays, and keep their order.
fn is_unordered(value: &Value) -> bool {
    let cells = value.cells().filter(|it| it.identity().is_some());
    cells.is_some_and(|it| matches!(it.shape(), Shape::Set | Shape::Dictionary))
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
            && array.insert(evaluate(expression, runs)?).cells().is_none()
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
            Names::Array(_) => Some(self.array.as_ref()?.cells()?.get(value)?.printed()),
        }
    }

    fn datum(&self, value: &Value, room: &mut usize) -> Option<Datum> {
        *room = room.checked_sub(1)?;
        Some(match (value.kind(), self.name(value)) {
            (Kind::Cells(cells), _)
                if cells.identity().is_some() && cells.shape() == Shape::Dictionary =>
            {
                let pairs = cells
                    .entries()
                    .map(|(key, item)| self.list([key, item].into_iter(), room));
                Datum::List(pairs.collect::<Option<_>>()?)
            }
            (Kind::Cells(array), _) => self.list(array.entries().map(|(_, item)| item), room)?,
            (_, Some(name)) => Datum::Text(name),
            (Kind::Boolean(truth), _) => Datum::Boolean(truth),
            _ if value.is_number() => Datum::Number(value.printed()),
            _ => Datum::Text(value.printed()),
        })
    }

    fn list(&self, items: impl Iterator<Item = Value>, room: &mut usize) -> Option<Datum> {
        let items = items.map(|item| self.datum(&item, room));
        items.collect::<Option<_>>().map(Datum::List)
    }
}

/// Names as a hand-out lists them: `A B C`.
fn spelled(datum: &Datum, is_whole: bool, language: &dyn Language) -> String {
    match datum {
        Datum::Number(text) | Datum::Text(text) => text.clone(),
        Datum::Boolean(truth) => language.value(Literal::Boolean(*truth)).printed(),
        Datum::List(items) => {
            let items: Vec<_> = items
                .iter()
                .map(|item| spelled(item, false, language))
                .collect();
            match is_whole && !items.is_empty() && !items.iter().any(|it| it.contains(' ')) {
                true => items.join(" "),
                false => format!("[{}]", items.join(", ")),
            }
        }
    }
}
