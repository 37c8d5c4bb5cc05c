//! A run as the page stores it: what changes on the screen from each frame to the next.

use std::collections::HashSet;
use std::rc::Rc;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::itinerary::{Itinerary, checked, interrupted, too_long};
use super::layout::Layouts;
use super::patch::difference;
use crate::pseudocode::machine::{Location, Place, Step, Value};
use crate::pseudocode::narrate::sentence;
use crate::source::{Diagnostic, Key, Source};
use crate::timeline::{Halt, Run, Stop};
use crate::view::{Figure, Gallery, Picture, Spec};

const MOST_MEGABYTES: usize = 40;

/// The teacher's own sentence for the last step of a run.
pub type Notes<'a> = dyn Fn(&mut Run) -> Option<String> + 'a;

/// What a lesson says about how to show a run.
#[derive(Default)]
pub struct Staging<'a> {
    pub views: &'a [Spec],
    /// All of them when absent.
    pub variables: Option<&'a [Rc<Source>]>,
    pub stops: Vec<Stop>,
    /// The steps of its questions and of their answers.
    pub landmarks: Vec<u64>,
    /// Calls into these texts are passed over.
    pub hidden: Vec<Rc<Source>>,
    pub note: Option<&'a Notes<'a>>,
}

pub struct Recording {
    /// The texts that the run passes through, its own first.
    pub sources: Vec<Rc<Source>>,
    pub has_pictures: bool,
    pub has_stops: bool,
    pub is_abridged: bool,
    /// Already serialised, and separated by commas.
    patches: String,
    output: Vec<Piece>,
}

#[derive(Serialize)]
struct Piece {
    text: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    typed: bool,
}

#[derive(Default, Serialize)]
struct Frame {
    /// The steps so far that have no frame.
    skipped: u64,
    /// A source and a line of it.
    done: Option<[usize; 2]>,
    next: Option<[usize; 2]>,
    sentence: String,
    note: String,
    error: String,
    stop: bool,
    variables: Vec<Variable>,
    calls: Vec<String>,
    /// How many pieces of the output are written.
    output: usize,
    pictures: Vec<Json>,
}

#[derive(Serialize)]
struct Variable {
    name: String,
    value: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    changed: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    local: bool,
}

struct Recorder {
    recording: Recording,
    gallery: Gallery,
    layouts: Layouts,
    /// Those of the sources met so far.
    words: HashSet<Key>,
    previous: Json,
    printed: usize,
    entries: usize,
}

impl Staging<'_> {
    fn hides(&self, location: &Location) -> bool {
        self.hidden.contains(&location.source)
    }
}

impl Recording {
    /// A frame for each step. A run that fails ends on its error.
    pub fn of_steps(mut run: Run, staging: &Staging) -> Result<Self, Diagnostic> {
        let itinerary = Itinerary::of(&mut run, &staging.stops, &staging.landmarks)?;
        let mut recorder = Recorder::new(&run, staging.views);
        recorder.recording.is_abridged = itinerary.is_abridged;
        let mut frames = 0;
        for step in itinerary.steps {
            checked(&mut run, |run| run.goto(step))?;
            if run.next_location().is_some_and(|next| staging.hides(&next)) && run.error().is_none()
            {
                continue;
            }
            let frame = recorder.step_frame(&mut run, staging);
            let skipped = step - frames;
            recorder.add(Frame { skipped, ..frame }, &mut run, true)?;
            frames += 1;
        }
        Ok(recorder.recording)
    }

    /// A frame each time that a game waits for its player, and one at its end. `run` has no entries yet.
    pub fn of_game(mut run: Run, entries: &[String], views: &[Spec]) -> Result<Self, Diagnostic> {
        let mut recorder = Recorder::new(&run, views);
        let mut entries = entries.iter();
        let mut sentence = "Début de la partie.".to_owned();
        loop {
            let halt = run.finish();
            if halt == Halt::Interrupted {
                return Err(interrupted());
            }
            let refusal = run.retract_entry();
            let frame = Frame {
                sentence,
                error: refusal
                    .as_ref()
                    .map(|refusal| refusal.title.clone())
                    .unwrap_or_default(),
                ..Frame::default()
            };
            recorder.add(frame, &mut run, !views.is_empty())?;
            let Some(entry) = entries
                .next()
                .filter(|_| halt == Halt::NeedsInput || refusal.is_some())
            else {
                return Ok(recorder.recording);
            };
            run.supply(entry.clone());
            recorder.echo(entry);
            recorder.entries = run.inputs().len();
            sentence = format!("Le joueur tape « {entry} ».");
        }
    }

    /// Safe inside a `script` element.
    pub fn json(&self) -> String {
        let json = format!(
            "{{\"patches\":[{}],\"output\":{}}}",
            self.patches,
            json!(self.output)
        );
        json.replace('<', "\\u003c")
    }
}

impl Recorder {
    fn new(run: &Run, views: &[Spec]) -> Self {
        Self {
            recording: Recording {
                sources: vec![Rc::clone(run.program().source())],
                has_pictures: false,
                has_stops: false,
                is_abridged: false,
                patches: String::new(),
                output: Vec::new(),
            },
            gallery: Gallery::new(views),
            layouts: Layouts::default(),
            words: Key::all_in(run.program().source().text()).collect(),
            previous: Json::Null,
            printed: 0,
            entries: 0,
        }
    }

    fn step_frame(&mut self, run: &mut Run, staging: &Staging) -> Frame {
        const MOST_CALLS: usize = 12;
        let step = run.last_step();
        let mut calls: Vec<_> = run
            .calls()
            .take(MOST_CALLS)
            .map(|call| call.to_string())
            .collect();
        calls.extend(
            (run.depth() > MOST_CALLS).then(|| format!("… {} appels en cours", run.depth())),
        );
        calls.reverse();
        Frame {
            done: step
                .as_ref()
                .filter(|step| !staging.hides(&step.location))
                .map(|step| self.line(&step.location)),
            next: run.next_location().map(|location| self.line(&location)),
            sentence: step
                .as_ref()
                .map_or("Rien n’a encore été exécuté.".to_owned(), |step| {
                    sentence(step).to_string()
                }),
            note: staging.note.and_then(|note| note(run)).unwrap_or_default(),
            stop: run.is_at(&staging.stops),
            variables: variables(run, step.as_deref(), staging.variables, &self.words),
            calls,
            ..Frame::default()
        }
    }

    fn line(&mut self, location: &Location) -> [usize; 2] {
        let sources = &mut self.recording.sources;
        let known = sources
            .iter()
            .position(|source| Rc::ptr_eq(source, &location.source));
        let source = known.unwrap_or_else(|| {
            self.words.extend(Key::all_in(location.source.text()));
            sources.push(Rc::clone(&location.source));
            sources.len() - 1
        });
        [source, location.line]
    }

    fn echo(&mut self, entry: &str) {
        self.recording.output.push(Piece {
            text: format!("{entry}\n"),
            typed: true,
        });
    }

    /// Completes a frame with the output, any error and the pictures, and stores what is new in it.
    fn add(
        &mut self,
        mut frame: Frame,
        run: &mut Run,
        with_pictures: bool,
    ) -> Result<(), Diagnostic> {
        for entry in run
            .inputs()
            .iter()
            .take(run.inputs_used())
            .skip(self.entries)
        {
            self.echo(entry);
            self.entries += 1;
        }
        if let Some(text) = run
            .output()
            .get(self.printed..)
            .filter(|text| !text.is_empty())
        {
            self.printed += text.len();
            self.check_size(run)?;
            let (text, typed) = (text.to_owned(), false);
            self.recording.output.push(Piece { text, typed });
        }
        frame.output = self.recording.output.len();
        frame.error.extend(run.error().map(Diagnostic::to_string));
        if with_pictures {
            frame.pictures = self
                .gallery
                .pictures(run)
                .into_iter()
                .map(|picture| self.placed(picture))
                .collect();
        }
        self.recording.has_pictures |= !frame.pictures.is_empty();
        self.recording.has_stops |= frame.stop;
        let frame = json!(frame);
        let patches = &mut self.recording.patches;
        patches.extend((!patches.is_empty()).then_some(','));
        *patches += &difference(&self.previous, &frame)
            .unwrap_or(json!({}))
            .to_string();
        self.previous = frame;
        self.check_size(run)
    }

    /// A graph goes with its layout.
    fn placed(&mut self, mut picture: Picture) -> Json {
        let Figure::Graph(graph) = &picture.figure else {
            return json!(picture);
        };
        let Some(layout) = self.layouts.of(graph) else {
            picture.figure = Figure::Neighbours(graph.neighbours());
            return json!(picture);
        };
        let mut json = json!(picture);
        json["layout"] = json!(layout);
        json
    }

    fn check_size(&self, run: &Run) -> Result<(), Diagnostic> {
        match self.recording.patches.len() + self.printed > MOST_MEGABYTES << 20 {
            true => Err(too_long(run, &format!("{MOST_MEGABYTES} Mo"))),
            false => Ok(()),
        }
    }
}

/// The `chosen` ones, or else those among the `words` of the code shown.
fn variables(
    run: &Run,
    step: Option<&Step>,
    chosen: Option<&[Rc<Source>]>,
    words: &HashSet<Key>,
) -> Vec<Variable> {
    const MOST_VARIABLES: usize = 60;
    const VALUE_WIDTH: usize = 60;
    let variable = |name: &str, value: &Value, place: Option<&Place>| {
        let mut writes = step.iter().flat_map(|step| &step.writes);
        Variable {
            name: name.to_owned(),
            value: value.shown(VALUE_WIDTH),
            changed: place.is_some_and(|place| writes.any(|write| write.place.overlaps(place))),
            local: place.is_some_and(|place| place.owner != 0),
        }
    };
    let Some(chosen) = chosen else {
        let mut all = run.variables();
        all.retain(|binding| words.contains(&Key::new(&binding.name)));
        all.truncate(MOST_VARIABLES);
        // Locals come and go: after the globals, they shift nothing.
        all.sort_by_key(|binding| binding.is_local);
        return all
            .iter()
            .map(|one| variable(&one.name, &one.value, Some(&one.place)))
            .collect();
    };
    let evaluated = |expression: &Rc<Source>| {
        let value = run.evaluate(expression).ok()?;
        Some(variable(
            expression.text().trim(),
            &value,
            run.place_of(expression).ok().as_ref(),
        ))
    };
    chosen.iter().filter_map(evaluated).collect()
}
