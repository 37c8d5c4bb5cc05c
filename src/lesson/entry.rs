//! What a game's next input expects, so that a screen can offer it to a pointer.
//!
//! A control only writes the line that a player could type: the game's code still judges it.

use std::rc::Rc;

use serde::Serialize;

use super::model::{Line, Script};
use super::template::Template;
use super::wording::fill;
use crate::engine::{Location, Value};
use crate::source::{Diagnostic, Source, printable};
use crate::timeline::Run;

type Expression = Rc<Source>;

/// Of buttons, letters or matches.
const MOST_OPTIONS: usize = 100;

/// An item of `saisies`.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The routine that reads.
    pub routine: Option<Rc<Source>>,
    /// The cell's line that reads, or whose call does.
    pub line: Option<Line>,
    pub prompt: Option<Template>,
    pub offer: Offer,
    pub buttons: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Offer {
    Number {
        least: Expression,
        most: Expression,
        usual: Option<Expression>,
    },
    Menu {
        labels: Texts,
        sent: Sent,
    },
    Pegs {
        count: Expression,
        colours: Expression,
    },
    Towers(Texts),
    Matches(Expression),
    Letters {
        letters: String,
        used: Option<Texts>,
    },
}

#[derive(Clone, Debug)]
pub enum Texts {
    Written(Vec<String>),
    /// An array, or a text taken letter by letter.
    Computed(Expression),
}

/// What a menu's button types.
#[derive(Clone, Debug)]
pub enum Sent {
    Label,
    /// From 1.
    Rank,
    Values(Texts),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Awaited {
    pub prompt: Option<String>,
    pub control: Control,
    /// Beside the control, such as `abandon`.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Control {
    Number {
        least: i32,
        most: i32,
        usual: Option<i32>,
    },
    /// An option that bears a vertex's name may also be picked on the graph.
    Menu {
        options: Vec<Button>,
    },
    /// Types a digit for each peg, from 1 to `colours`.
    Pegs {
        count: i32,
        colours: i32,
    },
    /// Types two of these, from and to. They are in the order of the picture's towers.
    Towers {
        names: Vec<String>,
    },
    /// Types how many are taken.
    Matches {
        most: i32,
    },
    Letters {
        letters: Vec<Letter>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    /// The line that it types.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Letter {
    pub text: String,
    pub is_used: bool,
}

impl Script {
    /// For a run that waits for a line. None when no item of `saisies` speaks of it.
    pub fn awaited(&self, run: &Run) -> Option<Result<Awaited, Diagnostic>> {
        let entry = self.entries.iter().find(|it| it.applies(self, run))?;
        Some(entry.awaited(run))
    }
}

impl Entry {
    fn applies(&self, script: &Script, run: &Run) -> bool {
        let key = |name: &str| run.language().key(name);
        let is_in = |routine: &Rc<Source>| {
            let innermost = run.calls().next();
            innermost.is_some_and(|call| key(&call.name) == key(routine.text()))
        };
        let is_on = |line: &Line| {
            let is_there = |at: Location| at.source == script.source && at.line == line.number;
            let callers = run.calls().map(|call| call.from);
            run.next_location().into_iter().chain(callers).any(is_there)
        };
        self.routine.as_ref().is_none_or(is_in) && self.line.as_ref().is_none_or(is_on)
    }

    fn awaited(&self, run: &Run) -> Result<Awaited, Diagnostic> {
        let prompt = self.prompt.as_ref().map(|it| fill(it, &[run]));
        Ok(Awaited {
            prompt: prompt.transpose()?,
            control: self.offer.control(run)?,
            buttons: buttons(self.buttons.clone(), self.buttons.clone()),
        })
    }
}

impl Offer {
    pub(super) fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Number { least, most, usual } => [least, most].into_iter().chain(usual).collect(),
            Self::Menu {
                labels,
                sent: Sent::Values(values),
            } => labels
                .expression()
                .into_iter()
                .chain(values.expression())
                .collect(),
            Self::Menu { labels: texts, .. } | Self::Towers(texts) => {
                Vec::from_iter(texts.expression())
            }
            Self::Pegs { count, colours } => vec![count, colours],
            Self::Matches(most) => vec![most],
            Self::Letters { used, .. } => used.iter().filter_map(Texts::expression).collect(),
        }
    }

    fn control(&self, run: &Run) -> Result<Control, Diagnostic> {
        const FAR: i32 = 1_000_000_000;
        Ok(match self {
            Self::Number { least, most, usual } => {
                let least = integer(least, run, -FAR, FAR)?;
                let most = integer(most, run, least, FAR)?;
                let usual = usual.as_ref().map(|it| integer(it, run, least, most));
                let usual = usual.transpose()?;
                Control::Number { least, most, usual }
            }
            Self::Menu { labels, sent } => {
                let labels = labels.at(run)?;
                let texts = match sent {
                    Sent::Label => labels.clone(),
                    Sent::Rank => (1..=labels.len()).map(|it| it.to_string()).collect(),
                    Sent::Values(values) => values.at(run)?,
                };
                if texts.len() != labels.len() {
                    let title = "« valeurs » doit avoir autant d'éléments que « menu »";
                    let source = self.expressions().pop();
                    return Err(source.map_or(Diagnostic::error(title), |it| fault(it, title)));
                }
                let options = buttons(labels, texts);
                Control::Menu { options }
            }
            Self::Pegs { count, colours } => Control::Pegs {
                count: integer(count, run, 1, 12)?,
                colours: integer(colours, run, 1, 9)?,
            },
            Self::Towers(names) => Control::Towers {
                names: names.at(run)?,
            },
            Self::Matches(most) => Control::Matches {
                most: integer(most, run, 1, MOST_OPTIONS as i32)?,
            },
            Self::Letters { letters, used } => {
                let used = used.as_ref().map_or(Ok(Vec::new()), |it| it.at(run))?;
                let letter = |text: String| Letter {
                    is_used: used
                        .iter()
                        .any(|it| it.to_lowercase() == text.to_lowercase()),
                    text,
                };
                let texts = letters.chars().filter(|it| !it.is_whitespace());
                let letters = texts.take(MOST_OPTIONS).map(String::from).map(letter);
                Control::Letters {
                    letters: letters.collect(),
                }
            }
        })
    }
}

impl Texts {
    fn expression(&self) -> Option<&Expression> {
        match self {
            Self::Written(_) => None,
            Self::Computed(expression) => Some(expression),
        }
    }

    fn at(&self, run: &Run) -> Result<Vec<String>, Diagnostic> {
        const WIDEST: usize = 80;
        let expression = match self {
            Self::Written(texts) => return Ok(texts.clone()),
            Self::Computed(expression) => expression,
        };
        let value = run.evaluate(expression)?;
        let text = |(_, item): (Value, Value)| {
            let text = item.as_text().unwrap_or_else(|| item.shown(WIDEST));
            printable(&text).into_owned()
        };
        match (value.cells(), value.letters()) {
            (Some(cells), _) if cells.len() <= MOST_OPTIONS => {
                Ok(cells.entries().map(text).collect())
            }
            (_, Some(letters)) if letters.len() <= MOST_OPTIONS => {
                Ok(letters.iter().map(char::to_string).collect())
            }
            _ => Err(unfit(
                expression,
                &value,
                &format!("un tableau d'au plus {MOST_OPTIONS} éléments"),
            )),
        }
    }
}

fn buttons(labels: Vec<String>, texts: Vec<String>) -> Vec<Button> {
    let button = |(label, text)| Button { label, text };
    labels.into_iter().zip(texts).map(button).collect()
}

fn integer(expression: &Expression, run: &Run, least: i32, most: i32) -> Result<i32, Diagnostic> {
    let value = run.evaluate(expression)?;
    let integer = value.as_integer().and_then(|it| i32::try_from(it).ok());
    (integer.filter(|it| (least..=most).contains(it))).ok_or_else(|| {
        unfit(
            expression,
            &value,
            &format!("un entier de {least} à {most}"),
        )
    })
}

fn unfit(expression: &Source, value: &Value, wanted: &str) -> Diagnostic {
    let title = format!("cette saisie attend {wanted}, et non {}", value.shown(40));
    fault(expression, &title)
}

fn fault(expression: &Source, title: &str) -> Diagnostic {
    expression.error(expression.line_span(1), title)
}
