//! The places where `continuer` and `reculer` halt.

use std::rc::Rc;

use super::inquiry::typed;
use super::{Answers, Stepper};
use crate::engine::Mention;
use crate::notebook::command::first_word;
use crate::notebook::screen::{Message, briefly, say, warn};
use crate::notebook::text::is_same;
use crate::source::{Key, Source, fold};
use crate::timeline::{Run, Stop};

pub struct Stops(Vec<Stop>);

fn described(stop: &Stop) -> String {
    match stop {
        Stop::Before {
            line,
            condition: None,
            ..
        } => format!("avant la ligne {line}"),
        Stop::Before {
            line,
            condition: Some(condition),
            ..
        } => format!("avant la ligne {line} si {}", condition.text()),
        Stop::Change(watched) => format!("quand {} change", watched.text()),
    }
}

impl Stops {
    pub fn new(stops: Vec<Stop>) -> Self {
        Self(stops)
    }

    pub fn all(&self) -> &[Stop] {
        &self.0
    }

    pub fn lines_of(&self, shown: &Rc<Source>) -> Vec<usize> {
        let line = |stop: &Stop| match stop {
            Stop::Before { source, line, .. } if is_same(source, shown) => Some(*line),
            _ => None,
        };
        self.0.iter().filter_map(line).collect()
    }

    fn add(&mut self, stop: Stop) -> Message {
        let message = say(format!(
            "« continuer » et « reculer » s'arrêteront {}.",
            described(&stop)
        ));
        // A new condition replaces the old one, which would otherwise go on stopping.
        self.0.retain(|old| match (old, &stop) {
            (
                Stop::Before { source, line, .. },
                Stop::Before {
                    source: new,
                    line: at,
                    ..
                },
            ) => (source, line) != (new, at),
            _ => described(old) != described(&stop),
        });
        self.0.push(stop);
        message
    }

    fn list(&self) -> Message {
        if self.0.is_empty() {
            return say(
                "Aucun arrêt. Pour en placer un : « arrêt 3 », « arrêt 3 si i > 2 » ou « surveiller x ».",
            );
        }
        let all: Vec<_> = self.0.iter().map(described).collect();
        say(format!("Arrêts : {}.", all.join(" ; ")))
    }

    /// Those of a line or of a watched expression; all of them if `which` is empty.
    pub fn remove(&mut self, which: &str) -> Result<Message, Message> {
        let compact = |text: &str| Key::new(&text.replace(' ', ""));
        let before = self.0.len();
        self.0.retain(|stop| match stop {
            _ if which.is_empty() => false,
            Stop::Before { line, .. } => which.parse() != Ok(*line),
            Stop::Change(watched) => compact(watched.text()) != compact(which),
        });
        match self.0.len() {
            left if left == before && !which.is_empty() => Err([
                warn(format!("Il n'y a pas d'arrêt sur « {which} ».")),
                self.list(),
            ]
            .concat()),
            0 => Ok(say("Il n'y a plus aucun arrêt.")),
            _ => Ok([say("Arrêt retiré."), self.list()].concat()),
        }
    }

    /// Nothing for a line, which the margin shows.
    pub fn reason(&self, run: &Run) -> Message {
        let watched = self.0.iter().filter_map(|stop| match stop {
            Stop::Change(watched) => Some(format!(
                "{} vaut {}",
                watched.text(),
                run.evaluate(watched).ok()?.shown(40)
            )),
            Stop::Before { .. } => None,
        });
        let watched: Vec<_> = watched.collect();
        if watched.is_empty() {
            Message::new()
        } else {
            say(format!("Sous surveillance : {}.", watched.join(" ; ")))
        }
    }
}

impl Stepper {
    pub(super) async fn set_stop(
        &mut self,
        answers: Answers<'_>,
        argument: &str,
    ) -> Result<(), Message> {
        if argument.is_empty() {
            self.message = self.stops.list();
            return Ok(());
        }
        let usage = || warn("Taper « arrêt 3 », ou « arrêt 3 si i > 2 », avec un numéro de ligne.");
        let (number, rest) = match first_word(argument) {
            (word, rest) if fold(word) == "ligne" => first_word(rest),
            parts => parts,
        };
        let wanted: usize = number.parse().map_err(|_| usage())?;
        let condition = match first_word(rest) {
            ("", _) => None,
            (word, test) if ["si", "if"].contains(&fold(word).as_str()) && !test.is_empty() => {
                Some(self.condition(answers, test).await?)
            }
            _ => return Err(usage()),
        };
        let listing = self.code.listing(&self.run)?;
        if !(1..=listing.len()).contains(&wanted) {
            return Err(warn(format!(
                "Il n'y a pas de ligne {wanted} : le code va de 1 à {}.",
                listing.len()
            )));
        }
        let source = listing.source().clone();
        let line = self
            .run
            .program()
            .step_lines(&source)
            .range(wanted..)
            .next()
            .copied();
        let line =
            line.ok_or_else(|| warn(format!("Rien ne s'exécute à la ligne {wanted}, ni après.")))?;
        if line != wanted {
            self.message = say(format!("Rien ne s'exécute à la ligne {wanted}."));
        }
        self.message.extend(self.stops.add(Stop::Before {
            source,
            line,
            condition,
        }));
        Ok(())
    }

    pub(super) async fn watch(
        &mut self,
        answers: Answers<'_>,
        argument: &str,
    ) -> Result<(), Message> {
        let watched = self.for_later(answers, argument).await?;
        self.message = self.stops.add(Stop::Change(watched));
        Ok(())
    }

    async fn condition(&mut self, answers: Answers<'_>, text: &str) -> Result<Rc<Source>, Message> {
        let condition = self.for_later(answers, text).await?;
        match self.run.evaluate(&condition) {
            Ok(value) if value.as_boolean().is_none() => Err(warn(format!(
                "« {text} » n'est pas un test : il faut une condition, comme « i > 2 »."
            ))),
            _ => Ok(condition),
        }
    }

    /// An expression may have no value yet; one that never could is refused.
    async fn for_later(&mut self, answers: Answers<'_>, text: &str) -> Result<Rc<Source>, Message> {
        let source = typed(text);
        self.allow(answers, &source).await?;
        if let Err(fault) = self.run.evaluate(&source) {
            let context = self.run.program().context();
            let formula = context
                .read(&source, &[])
                .map_err(|fault| briefly(&fault))?;
            let known = [context.globals(), context.routines()].concat();
            let is_hopeless = formula.mentions.iter().any(|Mention { name, .. }| {
                !known.iter().any(|it| it.key == name.key) && !self.code.mentions(&name.key)
            });
            if is_hopeless {
                return Err(briefly(&fault));
            }
        }
        Ok(source)
    }
}
