//! What there is to see of a run at its step.

use std::rc::Rc;

use super::Stepper;
use crate::engine::{Location, Place, Sentence, Step, StepKind, Tone, Value};
use crate::notebook::command::Verb;
use crate::notebook::desk::{Desk, Medium};
use crate::notebook::modes::{Showing, offered};
use crate::notebook::python::{self, Translated};
use crate::notebook::quiz;
use crate::notebook::screen::{
    Call, CodeLine, Content, Detail, Marks, Message, Output, Prompt, Purpose, Question, Stage,
    State, Stepping, Variable, say,
};
use crate::notebook::text::{Phrase, Shown, Style, inline, is_same};
use crate::source::{Key, Source};
use crate::timeline::{Halt, Run};
use crate::view::{Nicknames, Picture};

/// No screen has room for more, and `variables` lists the others.
const MOST_VARIABLES: usize = 60;
const MOST_CALLS: usize = 8;
const MOST_LISTED_CALLS: usize = 200;

impl Stepper {
    /// `note` gives the teacher's own sentence for the last step.
    pub fn showing(&mut self, note: impl FnOnce(&mut Run) -> Option<String>) -> Showing {
        let (last, marks) = (self.run.last_step(), self.marks());
        let done = self
            .line_done()
            .filter(|at| !self.code.is_hidden(&at.source));
        let done = done.map(|at| {
            let code = self.code.listing_of(&at.source);
            CodeLine {
                text: code.line(at.line, usize::MAX),
                number: at.line,
                code,
            }
        });
        let pictures = self.gallery.pictures(&mut self.run);
        let question = self.asking().map(|ask| Question {
            pointing: super::pointing::pointing(ask, &pictures),
            ..quiz::question(ask, None)
        });
        // A run is not over while it has yet to meet its error.
        let near_end = self
            .horizon
            .and_then(|(_, end)| end)
            .filter(|end| *end > self.run.position());
        let (listed, names) = (self.variables.as_deref(), self.gallery.nicknames(&self.run));
        let state = (self.code).state(&self.run, last.as_deref(), listed, pictures, &names);
        let stepping = Stepping {
            purpose: self.purpose.clone(),
            step: self.run.position(),
            total: self.run.total().or(near_end),
            state,
            own_code: self.code.own(),
            marks,
            done,
            sentence: last.map(|step| match note(&mut self.run) {
                Some(note) => inline(Style::Plain, &note),
                None if self.code.unseen_call(&self.run).is_some() => Phrase::plain(format!(
                    "On est dans un appel dont le code est caché : {} le termine, « entrer » le montre.",
                    self.medium.words("Entrée", "« Suivant »")
                )),
                None => self.sentence_for(&step),
            }),
            error: self.run.failure().cloned().map(|failure| match self.medium {
                Medium::Prompt => failure.diagnostic,
                Medium::Page => failure.without_remedy(),
            }),
            question,
            what_if: self.branch.as_ref().map(|branch| branch.change.clone()),
            conditions: self.conditions(),
            has_stops: !self.stops.all().is_empty(),
            is_playing: self.playing.is_some(),
        };
        Showing {
            visit: self.visit,
            title: self.title.clone(),
            prompt: self.prompt(),
            scope: self.scope(),
            actions: self.actions(&stepping),
            stage: Stage::Stepper(stepping.into()),
        }
    }

    /// The line about to run at this step, and what is on show then; none if it is interrupted.
    pub async fn state_at(&mut self, step: u64) -> Option<(Option<usize>, State)> {
        self.run.goto(step).await;
        let pictures = self.gallery.pictures(&mut self.run);
        let names = self.gallery.nicknames(&self.run);
        let state = (self.code).state(&self.run, None, self.variables.as_deref(), pictures, &names);
        (self.run.position() == step).then(|| (self.marks().next, state))
    }

    fn prompt(&self) -> Prompt {
        if self.reading.is_some() {
            return Prompt::for_run(&self.run);
        }
        if self.asking().is_some() {
            return Prompt::Answer;
        }
        let variables = self.run.variables().into_iter();
        let names = variables.map(|it| it.name.to_string()).collect();
        Prompt::Command { names }
    }

    fn actions(&self, shown: &Stepping) -> Vec<Verb> {
        use Verb::*;
        let has_ends = self.purpose != Purpose::Alone;
        let can_move = !self.is_over() && shown.question.is_none() && self.reading.is_none();
        let has_moved = shown.step > 0;
        offered([
            (can_move || (has_ends && self.is_over()), &[Next]),
            (has_moved || has_ends, &[Back]),
            (can_move, &[End, Over, Into, Play]),
            (can_move && shown.has_stops, &[Continue]),
            (can_move && shown.state.depth > 0, &[Out]),
            (has_moved, &[Start]),
            (has_moved && shown.has_stops, &[Reverse]),
            (true, &[Goto, Watch, Print, Why, History, Variables]),
            (self.question.is_none(), &[WhatIf]),
            (self.branch.is_some(), &[Undo]),
            (shown.has_stops, &[Delete]),
            (shown.state.code.is_some(), &[Break, Code, Python]),
            (!self.run.output().is_empty(), &[Output]),
            (shown.error.is_some(), &[Error]),
            (shown.question.is_some(), &[Skip]),
            (true, &[Help, Quit]),
        ])
    }

    /// Looks a little way ahead, on a copy.
    pub fn foresee(&mut self, has_time: &dyn Fn() -> bool) -> Vec<State> {
        const GLANCES: [u64; 6] = [0, 2, 8, 40, 200, 2_000];
        const MOST_OUTPUT_COPIED: usize = 100_000;
        if self.run.output().len() > MOST_OUTPUT_COPIED {
            return Vec::new();
        }
        let mut copy = self.run.clone();
        let glance = |ahead| {
            let target = self.run.position() + ahead;
            while copy.position() < target && has_time() && copy.advance() == Halt::Arrived {}
            let pictures = self.gallery.pictures(&mut copy);
            let names = self.gallery.nicknames(&copy);
            (self.code).state(&copy, None, self.variables.as_deref(), pictures, &names)
        };
        GLANCES.map(glance).into()
    }

    fn line_done(&mut self) -> Option<Location> {
        match &self.skipped {
            Some((call, step)) if *step == self.run.position() => Some(call.clone()),
            _ => self.run.last_step().map(|step| step.location.clone()),
        }
    }

    fn marks(&mut self) -> Marks {
        let Ok(listing) = self.code.listing(&self.run) else {
            return Marks::default();
        };
        let done = self
            .line_done()
            .filter(|done| is_same(&done.source, listing.source()));
        Marks {
            done: done.map(|done| done.line),
            next: self.code.next(&self.run).map(|next| next.line),
            failed: self.run.error().is_some(),
            stops: self.stops.lines_of(listing.source()),
        }
    }

    fn conditions(&self) -> Vec<String> {
        let seed = (self.run.has_drawn()).then(|| format!("graine : {}", self.seed));
        [self.run.program().convention().to_owned()]
            .into_iter()
            .chain(seed)
            .collect()
    }

    /// Of hidden code, only what it gives back is told.
    pub(super) fn sentence_for(&self, step: &Step) -> Phrase {
        let names = self.gallery.nicknames(&self.run);
        let names = |name: &str, value: &Value| names.of(name, value);
        match &step.kind {
            _ if !self.code.conceals(&step.location) => told(step.told(true, &names)),
            StepKind::Return { .. } => told(step.told(false, &names)),
            _ => Phrase::plain("Ce pas est dans un code caché."),
        }
    }

    pub fn show_python(&mut self, desk: &mut Desk, translated: Translated) -> Result<(), Message> {
        python::show(
            desk,
            self.code.listing(&self.run)?,
            self.marks(),
            translated,
        )
    }

    /// Opens a sheet on what a screen has only a part of.
    pub(super) fn show_in_full(&mut self, desk: &mut Desk, what: Verb) -> Result<(), Message> {
        match what {
            Verb::Code => {
                let (code, marks) = (self.code.listing(&self.run)?, self.marks());
                desk.show("Code", Content::Code { code, marks });
            }
            Verb::Variables => {
                let all = all_variables(&self.run, &self.gallery.nicknames(&self.run));
                desk.show("Variables et appels", all);
            }
            Verb::Output if self.run.output().is_empty() => {
                return Err(say("L'algorithme n'a encore rien écrit."));
            }
            Verb::Output => {
                let output = Output::of(self.run.output());
                desk.show("Sortie", Content::Output { output });
            }
            _ => {
                let fault =
                    (self.run.error()).ok_or_else(|| say("Il n'y a pas d'erreur à ce pas."))?;
                desk.show_remarks("Erreur", Detail::Full.of([fault]));
            }
        }
        Ok(())
    }
}

impl super::Code {
    fn state(
        &mut self,
        run: &Run,
        last: Option<&Step>,
        listed: Option<&[Rc<Source>]>,
        pictures: Vec<Picture>,
        names: &Nicknames,
    ) -> State {
        let was_written = |place: &Place| {
            last.is_some_and(|step| step.writes.iter().any(|write| write.place.overlaps(place)))
        };
        let code = self.listing(run).ok();
        let variables = match listed {
            Some(listed) => (listed.iter().take(MOST_VARIABLES))
                .filter_map(|source| {
                    Some(Variable {
                        name: source.text().trim().to_owned(),
                        value: Shown(names.shown(source.text().trim(), run.evaluate(source).ok()?)),
                        has_changed: run.place_of(source).is_ok_and(|place| was_written(&place)),
                    })
                })
                .collect(),
            None => self.named_variables(run, &was_written, &pictures, names),
        };
        State {
            code,
            variables,
            calls: calls(run, MOST_CALLS, names),
            depth: run.depth(),
            pictures,
            output: Output::of(run.output()),
        }
    }

    /// Those that the code on show names, unless they are drawn.
    fn named_variables(
        &self,
        run: &Run,
        was_written: &dyn Fn(&Place) -> bool,
        pictures: &[Picture],
        names: &Nicknames,
    ) -> Vec<Variable> {
        let is_drawn = |name: &Key| {
            pictures
                .iter()
                .any(|it| run.language().key(&it.subject) == *name)
        };
        let is_unseen = self.unseen_call(run).is_some();
        let mut shown = Vec::new();
        for binding in run.variables() {
            let (key, has_changed) = (
                run.language().key(&binding.name),
                was_written(&binding.place),
            );
            let matters = match binding.is_local {
                true => !is_unseen,
                false => self.mentions(&key),
            };
            let value = Shown(names.shown(&binding.name, binding.value));
            let is_repeated = value.is_compound() && is_drawn(&key);
            if matters && !is_repeated && (has_changed || shown.len() < MOST_VARIABLES) {
                shown.push(Variable {
                    name: binding.name.to_string(),
                    value,
                    has_changed,
                });
            }
        }
        shown
    }
}

fn all_variables(run: &Run, names: &Nicknames) -> Content {
    let (mut locals, mut globals) = (Vec::new(), Vec::new());
    for binding in run.variables() {
        let group = if binding.is_local {
            &mut locals
        } else {
            &mut globals
        };
        group.push(Variable {
            name: binding.name.to_string(),
            value: Shown(names.shown(&binding.name, binding.value)),
            has_changed: false,
        });
    }
    Content::Variables {
        locals,
        globals,
        calls: calls(run, MOST_LISTED_CALLS, names),
        depth: run.depth(),
    }
}

fn calls(run: &Run, most: usize, names: &Nicknames) -> Vec<Call> {
    let innermost = run.calls().take(most).map(|call| Call {
        text: names.call(&call),
        line: call.from.line,
    });
    innermost.collect()
}

fn told(sentence: Sentence) -> Phrase {
    let mut phrase = Phrase::default();
    for (tone, words) in sentence.pieces {
        let style = match tone {
            Tone::Plain => Style::Plain,
            Tone::Code => Style::Code,
            Tone::Value => Style::Strong,
            Tone::True => Style::Right,
            Tone::False => Style::Wrong,
        };
        phrase.push(style, words);
    }
    phrase
}
