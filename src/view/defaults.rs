//! What is drawn when a lesson says nothing: each variable that matters, as what it plainly is.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::graph::is_plainly_a_graph;
use super::naming::Naming;
use super::scene::{Scene, Subject};
use super::structure::{Build, Explorer, Id, Skeleton, build_of, is_shared};
use super::touches::Touches;
use super::{Fields, Figure, Form, GraphSpec, Picture, TreeSpec, dictionary, matrix, rows};
use crate::engine::{Binding, Shape};
use crate::source::{Key, Source};
use crate::timeline::Run;

const MOST_PICTURES: usize = 8;
const MOST_EXAMINED: usize = 40;

pub enum Choice {
    Drawn(Box<Picture>),
    /// The view that a lesson would have asked for, and a name that it keeps from step to step.
    View(String, Form),
}

#[derive(Default)]
pub struct Defaults {
    /// Where the window of each array was, by name.
    focuses: HashMap<String, [usize; 2]>,
    /// The first step at which objects were seen to be shared.
    shared_from: Option<u64>,
}

/// The words of a run's own text: what earlier cells left behind is mostly not drawn.
pub fn vocabulary(run: &Run) -> HashSet<Key> {
    Key::all_in(run.program().source().text()).collect()
}

impl Defaults {
    pub fn choose(&mut self, scene: &Scene, vocabulary: &HashSet<Key>) -> Vec<Choice> {
        let explorer = &Explorer::new(scene);
        let is_own = |it: &Binding| it.is_local || vocabulary.contains(&Key::new(&it.name));
        let mut outer = explorer.outermost_first();
        outer.retain(is_own);
        let (mut choices, mut drawn) = structures(explorer, &outer);
        let mut variables = scene.run.variables();
        variables.retain(|it| !drawn.contains(&explorer.variable(it).id));
        let own: Vec<_> = variables.iter().filter(|it| is_own(it)).cloned().collect();
        let points = |it: &Binding| choices.is_empty() && explorer.variable(it).address.is_some();
        let position = scene.run.position();
        if is_shared(&own) {
            self.shared_from = Some(self.shared_from.map_or(position, |from| from.min(position)));
        }
        let shows_memory =
            own.iter().any(points) || self.shared_from.is_some_and(|it| it <= position);
        for variable in variables
            .iter()
            .filter(|it| it.value.shape().is_some_and(|it| it != Shape::Record))
        {
            let touches = |step| Touches::of(step, Some(&variable.place), &variable.value);
            let touches = scene.step.map(touches).unwrap_or_default();
            let matters = is_own(variable)
                || touches.last().is_some()
                || self.focuses.contains_key(&*variable.name);
            // A parameter and the caller's array are one thing.
            if !matters
                || choices.len() >= MOST_PICTURES
                || !drawn.insert(explorer.variable(variable).id)
            {
                continue;
            }
            let Some(cells) = scene.sequence(&variable.value) else {
                continue;
            };
            let name = variable.name.to_string();
            let subject = Subject {
                name: name.clone(),
                cells,
                touches,
            };
            if is_plainly_a_graph(&subject) {
                // Under its outermost name, it keeps its layout from call to call.
                let id = explorer.variable(variable).id;
                let is_same = |it: &&Binding| {
                    explorer.variable(it).id == id
                        && scene
                            .value(&named(&it.name))
                            .is_some_and(|value| value.same_as(&variable.value))
                };
                let name = outer
                    .iter()
                    .find(is_same)
                    .map_or(name, |it| it.name.to_string());
                let form = Form::Graph(GraphSpec::of(named(&name)));
                choices.push(Choice::View(format!("graphe {name}"), form));
            } else if !shows_memory && !is_a_mere_tuple(&subject) {
                choices.push(Choice::Drawn(self.array(name, &subject).into()));
            }
        }
        let memory = || Form::Memory {
            variables: Vec::new(),
        };
        choices.extend(shows_memory.then(|| Choice::View("mémoire".to_owned(), memory())));
        choices
    }

    fn array(&mut self, title: String, subject: &Subject) -> Picture {
        let focus = self.focuses.entry(title.clone()).or_default();
        let value = subject.cells.value();
        let is_keyed = value.shape() == Some(Shape::Dictionary);
        let is_table = |row: crate::engine::Value| !is_keyed || row.shape() == value.shape();
        let figure = if subject.cells.is_nested() && subject.cells.items(1).all(is_table) {
            Figure::Matrix(matrix::grid(subject, &matrix::Options::default(), focus))
        } else if is_keyed {
            Figure::Dictionary(dictionary::listed(subject, None, &mut focus[0]))
        } else {
            let row = rows::indexed(subject, &Naming::Numbers, Vec::new(), &mut focus[0]);
            Figure::Array(rows::in_use(row))
        };
        Picture::new(title, figure)
    }
}

/// The list of variables says all there is to say of a pair or of a set.
fn is_a_mere_tuple(subject: &Subject) -> bool {
    match subject.cells.value().shape() {
        Some(Shape::Tuple) => subject.cells.len() <= 3 && !subject.cells.is_nested(),
        shape => shape == Some(Shape::Set),
    }
}

fn named(name: &str) -> Rc<Source> {
    Rc::new(Source::new("vue", name))
}

/// One view for each tree that is no part of another, and one for all the linked lists; with all
/// that they draw.
fn structures(explorer: &Explorer, variables: &[Binding]) -> (Vec<Choice>, HashSet<Id>) {
    let items = variables.iter().map(|it| explorer.variable(it));
    let items = items.filter(|it| it.is_compound()).take(MOST_EXAMINED);
    let (mut found, mut names) = (Vec::new(), HashSet::new());
    for item in items.filter(|item| names.insert(item.name.clone())) {
        if let Some(build) = build_of(explorer, &item) {
            found.push((build, Skeleton::members(explorer, &item), item));
        }
    }
    let is_inside = |at: usize| {
        let holds = |(rank, (_, members, _)): (usize, &(_, Vec<Id>, _))| {
            let own = &found[at].1;
            let is_same = members.first() == own.first();
            own.first().is_some_and(|root| members.contains(root))
                && if is_same || members.first().is_some_and(|it| own.contains(it)) {
                    rank < at
                } else {
                    true
                }
        };
        found.iter().enumerate().any(holds)
    };
    let (mut choices, mut heads, mut drawn) = (Vec::new(), Vec::new(), HashSet::new());
    for (at, (build, members, item)) in found.iter().enumerate() {
        drawn.extend(members.iter().chain([&item.id]));
        match build {
            _ if is_inside(at) => {}
            Build::Chain => heads.push(named(&item.name)),
            Build::Tree => {
                let form = Form::Tree(TreeSpec {
                    root: named(&item.name),
                    fields: Fields::default(),
                    current: None,
                    marked: Vec::new(),
                });
                choices.push(Choice::View(format!("arbre {}", item.name), form));
            }
        }
    }
    choices.truncate(MOST_PICTURES / 2);
    let fields = Fields::default();
    let lists = (!heads.is_empty()).then_some(Form::Chain { heads, fields });
    choices.extend(lists.map(|form| Choice::View("liens".to_owned(), form)));
    (choices, drawn)
}
