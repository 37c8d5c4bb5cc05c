//! The pictures of a run at its step.

use std::collections::{HashMap, HashSet};

use super::scene::{Naming, Outcome, Scene, Subject, title};
use super::{Figure, Picture, Spec, calls, games, graph, matrix, rows};
use crate::pseudocode::machine::Place;
use crate::source::{Diagnostic, Key};
use crate::timeline::Run;

/// The views of one run. It remembers where each window was and how each graph is laid out.
pub struct Gallery {
    views: Vec<View>,
    has_looked_ahead: bool,
    /// For the arrays that are drawn when there is no view, by name.
    focuses: HashMap<String, [usize; 2]>,
    /// Those of the run's own text: the arrays that earlier cells left behind are mostly not drawn.
    words: Option<HashSet<Key>>,
}

struct View {
    spec: Spec,
    focus: [usize; 2],
    graph: graph::Memory,
}

impl Gallery {
    /// With no spec, the run's arrays and matrices are drawn.
    pub fn new(specs: &[Spec]) -> Self {
        let view = |spec: &Spec| View {
            spec: spec.clone(),
            focus: [0, 0],
            graph: graph::Memory::default(),
        };
        Self {
            views: specs.iter().map(view).collect(),
            has_looked_ahead: false,
            focuses: HashMap::new(),
            words: None,
        }
    }

    /// A view whose subject has no value yet is left out; one of the wrong shape says why.
    pub fn pictures(&mut self, run: &mut Run) -> Vec<Picture> {
        if self.views.is_empty() {
            return self.default_pictures(run);
        }
        self.look_ahead(run);
        let picture = |view: &mut View| {
            view.build(run).unwrap_or_else(|fault| {
                let reason = fault.title.clone();
                Some(view.titled(Figure::Fault { reason }))
            })
        };
        self.views.iter_mut().filter_map(picture).collect()
    }

    /// Why views cannot be drawn at this step.
    pub fn faults(&mut self, run: &mut Run) -> Vec<Diagnostic> {
        let views = self.views.iter_mut();
        let fallible = views.filter(|view| !matches!(view.spec, Spec::Calls { .. }));
        fallible.filter_map(|view| view.build(run).err()).collect()
    }

    /// Shows each graph how it will end, then a few states on the way, on a copy of the run.
    fn look_ahead(&mut self, run: &Run) {
        const MOST_STEPS: u64 = 200_000;
        const SAMPLES: u64 = 8;
        let has_graph = self
            .views
            .iter()
            .any(|view| matches!(view.spec, Spec::Graph(_)));
        if std::mem::replace(&mut self.has_looked_ahead, true) || !has_graph {
            return;
        }
        let mut copy = run.clone();
        copy.goto(run.position().saturating_add(MOST_STEPS));
        let ahead = copy.position().saturating_sub(run.position());
        for sample in (1..=SAMPLES).rev() {
            copy.goto(run.position() + ahead * sample / SAMPLES);
            let scene = Scene {
                run: &copy,
                step: None,
            };
            for view in &mut self.views {
                if let Spec::Graph(spec) = &view.spec {
                    view.graph.foresee(&scene, spec);
                }
            }
        }
    }

    fn default_pictures(&mut self, run: &mut Run) -> Vec<Picture> {
        const MOST_PICTURES: usize = 8;
        let step = run.last_step();
        let scene = Scene {
            run,
            step: step.as_deref(),
        };
        let (mut pictures, mut drawn) = (Vec::new(), Vec::<Place>::new());
        let own_words = || Key::all_in(run.program().source().text()).collect();
        let words = self.words.get_or_insert_with(own_words);
        for variable in run.variables() {
            let touches = scene.touches_at(&variable.place);
            let matters = variable.is_local
                || words.contains(&Key::new(&variable.name))
                || touches.last().is_some()
                || self.focuses.contains_key(&*variable.name);
            let is_array = variable
                .value
                .as_array()
                .is_some_and(|array| !array.is_record());
            // A parameter and the caller's array are one thing.
            let is_new = !drawn
                .iter()
                .any(|place| place.within(&variable.place).is_some_and(<[_]>::is_empty));
            let wanted = matters && is_array && is_new && pictures.len() < MOST_PICTURES;
            let Some(cells) = scene.sequence(&variable.value).filter(|_| wanted) else {
                continue;
            };
            let subject = Subject { cells, touches };
            let title = variable.name.to_string();
            let focus = self.focuses.entry(title.clone()).or_default();
            let figure = match subject.cells.is_nested() {
                true => Figure::Matrix(matrix::grid(&subject, &matrix::Options::default(), focus)),
                false => Figure::Array(rows::in_use(rows::indexed(
                    &subject,
                    &Naming::Numbers,
                    Vec::new(),
                    &mut focus[0],
                ))),
            };
            pictures.push(Picture { title, figure });
            drawn.push(variable.place);
        }
        pictures
    }
}

impl View {
    fn titled(&self, figure: Figure) -> Picture {
        let title = match &self.spec {
            Spec::Calls { routine } => title(routine),
            Spec::Towers { .. } => "Tours".to_owned(),
            Spec::Drawing { .. } => "Dessin".to_owned(),
            spec => spec
                .expressions()
                .first()
                .map(|first| title(first))
                .unwrap_or_default(),
        };
        Picture { title, figure }
    }

    fn build(&mut self, run: &mut Run) -> Outcome<Picture> {
        if let Spec::Calls { routine } = &self.spec {
            let name = routine.text().trim();
            return Ok(Some(
                self.titled(Figure::Calls(calls::build(name, &run.call_tree(name)))),
            ));
        }
        let step = run.last_step();
        let scene = &Scene {
            run,
            step: step.as_deref(),
        };
        let figure = match &self.spec {
            Spec::Pegs {
                rows,
                pointers,
                scores,
            } => return games::pegs(scene, rows, pointers, scores),
            Spec::Matrix(spec) => matrix::build(scene, spec, &mut self.focus)?.map(Figure::Matrix),
            Spec::Graph(spec) => self.graph.build(scene, spec)?,
            Spec::Towers { towers } => games::towers(scene, towers)?,
            Spec::Matches { count } => games::matches(scene, count)?,
            Spec::Drawing { lines } => games::drawing(scene, lines)?,
            spec => rows::build(scene, spec, &mut self.focus[0])?,
        };
        Ok(figure.map(|figure| self.titled(figure)))
    }
}
