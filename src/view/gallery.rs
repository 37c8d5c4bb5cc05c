//! The pictures of a run at its step.

use std::collections::{HashMap, HashSet};

use super::defaults::{Choice, Defaults, vocabulary};
use super::nicknames::Nicknames;
use super::scene::{Outcome, Scene, title};
use super::structure::{Order, Seating, Skeleton};
use super::{Fields, Figure, Form, Picture, Spec, Words};
use super::{calls, dictionary, games, graph, matrix, pattern, plot, rows};
use crate::engine::Binding;
use crate::source::{Diagnostic, Key};
use crate::timeline::{Run, Wait};

/// The views of one run. It remembers where each window was and how each picture is laid out.
pub struct Gallery {
    views: Vec<View>,
    defaults: Defaults,
    /// The views that the defaults have asked for so far.
    chosen: HashMap<String, View>,
    vocabulary: Option<HashSet<Key>>,
}

struct View {
    spec: Spec,
    has_looked_ahead: bool,
    focus: [usize; 2],
    graph: graph::Memory,
    skeleton: Skeleton,
    order: Order,
    seating: Seating,
}

impl Gallery {
    /// With no spec, the run's arrays, trees, lists and graphs are drawn.
    pub fn new(specs: &[Spec]) -> Self {
        Self {
            views: specs.iter().cloned().map(View::new).collect(),
            defaults: Defaults::default(),
            chosen: HashMap::new(),
            vocabulary: None,
        }
    }

    /// A view whose subject has no value yet is left out; one of the wrong shape says why.
    pub fn pictures(&mut self, run: &mut Run) -> Vec<Picture> {
        if self.views.is_empty() {
            return self.default_pictures(run);
        }
        let vocabulary = self.vocabulary.get_or_insert_with(|| vocabulary(run));
        let picture = |view: &mut View| {
            view.look_ahead(run);
            view.build(run, vocabulary).unwrap_or_else(|fault| {
                let reason = fault.title.clone();
                Some(view.titled(run, Figure::Fault { reason }))
            })
        };
        self.views.iter_mut().filter_map(picture).collect()
    }

    /// Why views cannot be drawn at this step.
    pub fn faults(&mut self, run: &mut Run) -> Vec<Diagnostic> {
        let views = self.views.iter_mut();
        let fallible = views.filter(|view| !matches!(view.spec.form, Form::Calls { .. }));
        let fault = |view: &mut View| {
            view.look_ahead(run);
            view.build(run, &HashSet::new()).err()
        };
        fallible.filter_map(fault).collect()
    }

    pub fn nicknames<'a>(&self, run: &'a Run) -> Nicknames<'a> {
        Nicknames::new(run, self.views.iter().map(|view| &view.spec.form))
    }

    fn default_pictures(&mut self, run: &mut Run) -> Vec<Picture> {
        const MOST_KEPT: usize = 32;
        let (step, words) = (run.last_step(), &Words::default());
        let vocabulary = self.vocabulary.get_or_insert_with(|| vocabulary(run));
        let step = step.as_deref();
        let choices = self
            .defaults
            .choose(&Scene { run, step, words }, vocabulary);
        if self.chosen.len() > MOST_KEPT {
            self.chosen.clear();
        }
        let picture = |choice| match choice {
            Choice::Drawn(picture) => Some(*picture),
            Choice::View(name, form) => {
                let view = self.chosen.entry(name);
                let view = view.or_insert_with(|| View::new(Spec::from(form.clone())));
                view.spec.form = form;
                view.look_ahead(run);
                view.build(run, vocabulary).ok()?
            }
        };
        choices.into_iter().filter_map(picture).collect()
    }
}

impl View {
    fn new(spec: Spec) -> Self {
        let fields = match &spec.form {
            Form::Tree(tree) => &tree.fields,
            Form::Chain { fields, .. } => fields,
            _ => &Fields::default(),
        };
        Self {
            has_looked_ahead: false,
            focus: [0, 0],
            graph: graph::Memory::default(),
            skeleton: Skeleton::new(fields),
            order: Order::new(fields),
            seating: Seating::default(),
            spec,
        }
    }

    /// Shows the view some states to come, on a copy of the run, so that it keeps room for them. A
    /// graph is laid out from its last state; trees and lists learn each place as it comes.
    fn look_ahead(&mut self, run: &Run) {
        const MOST_STEPS: u64 = 200_000;
        let samples: Vec<u64> = match self.spec.form {
            _ if std::mem::replace(&mut self.has_looked_ahead, true) => return,
            Form::Graph(_) => (1..=8).rev().map(|eighth| 8 * eighth).collect(),
            Form::Tree(_) | Form::Chain { .. } => (0..=64).collect(),
            _ => return,
        };
        let mut copy = run.clone();
        copy.goto(run.position().saturating_add(MOST_STEPS)).wait();
        let ahead = copy.position().saturating_sub(run.position());
        let mut steps: Vec<_> = samples
            .iter()
            .map(|it| run.position() + ahead * it / 64)
            .collect();
        steps.dedup();
        for step in steps {
            copy.goto(step).wait();
            let (run, words) = (&copy, &self.spec.words);
            let scene = &Scene {
                run,
                step: None,
                words,
            };
            let has_room = match &self.spec.form {
                Form::Graph(spec) => {
                    self.graph.foresee(scene, spec);
                    true
                }
                Form::Tree(spec) => self.skeleton.foresee(scene, spec),
                Form::Chain { heads, .. } => self.order.foresee(scene, heads),
                _ => false,
            };
            if !has_room {
                break;
            }
        }
    }

    fn titled(&self, run: &Run, figure: Figure) -> Picture {
        let words = &self.spec.words;
        let scene = Scene {
            run,
            step: None,
            words,
        };
        let title = match &self.spec.form {
            Form::Calls { routine } => title(routine),
            Form::Towers { .. } => "Tours".to_owned(),
            Form::Drawing { .. } => "Dessin".to_owned(),
            Form::Memory { .. } => "Mémoire".to_owned(),
            Form::Chain { heads, .. } if heads.iter().all(|it| words.of(it).is_none()) => {
                "Liste chaînée".to_owned()
            }
            form => {
                (form.expressions().first().map(|first| scene.title(first))).unwrap_or_default()
            }
        };
        let subject = self
            .spec
            .form
            .expressions()
            .first()
            .map(|it| it.text().trim().to_owned());
        let subject = subject.unwrap_or_default();
        Picture {
            title,
            subject,
            figure,
        }
    }

    fn build(&mut self, run: &mut Run, vocabulary: &HashSet<Key>) -> Outcome<Picture> {
        if let Form::Calls { routine } = &self.spec.form {
            let name = routine.text().trim();
            let calls = calls::build(name, &run.call_tree(name));
            return Ok(Some(self.titled(run, Figure::Calls(calls))));
        }
        let step = run.last_step();
        let (step, words) = (step.as_deref(), &self.spec.words);
        let (scene, focus) = (&Scene { run, step, words }, &mut self.focus);
        let figure = match &self.spec.form {
            Form::Pegs {
                rows,
                pointers,
                scores,
            } => return games::pegs(scene, rows, pointers, scores),
            Form::Matrix(spec) => matrix::build(scene, spec, focus)?.map(Figure::Matrix),
            Form::Graph(spec) => self.graph.build(scene, spec)?,
            Form::Towers { towers } => games::towers(scene, towers)?,
            Form::Matches { count } => games::matches(scene, count)?,
            Form::Drawing { lines } => games::drawing(scene, lines)?,
            Form::Tree(spec) => self.skeleton.build(scene, spec)?.map(Figure::Tree),
            Form::Chain { heads, .. } => self.order.build(scene, heads)?.map(Figure::Chain),
            Form::Plot(spec) => plot::build(scene, spec)?.map(Figure::Plot),
            Form::Pattern(spec) => pattern::build(scene, spec)?.map(Figure::Pattern),
            Form::Dictionary {
                dictionary,
                current,
            } => dictionary::build(scene, dictionary, current, &mut focus[0])?
                .map(Figure::Dictionary),
            Form::Memory { variables } => {
                let key = |name: &str| scene.run.language().key(name.trim());
                let is_wanted = |it: &Binding| match variables.is_empty() {
                    true => it.is_local || vocabulary.contains(&Key::new(&it.name)),
                    false => variables
                        .iter()
                        .any(|name| key(name.text()) == key(&it.name)),
                };
                Some(Figure::Memory(self.seating.build(scene, is_wanted)))
            }
            form => rows::build(scene, form, &mut focus[0])?,
        };
        Ok(figure.map(|figure| self.titled(run, figure)))
    }
}
