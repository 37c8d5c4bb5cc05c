//! The view of a tree. Each node has the place of its path from the root, among all the paths that
//! the run will use, so that the tree keeps still while it grows.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use unicode_width::UnicodeWidthStr;

use super::anatomy::{Anatomy, Node};
use super::item::{Explorer, Id, Item};
use super::twigs::{Tree, Twig};
use crate::engine::{Value, cut};
use crate::view::scene::{Outcome, Scene, fault, misfit, title};
use crate::view::{Fields, Legend, Mark, TreeSpec};

const MOST_SEARCHED: usize = 600;
const MOST_DRAWN: usize = 64;
const WIDEST_LABEL: usize = 12;

/// What one tree view remembers from step to step.
pub struct Skeleton {
    anatomy: Anatomy,
    /// The slots that lead to each node seen so far.
    paths: BTreeSet<Vec<usize>>,
    label_width: usize,
    focus: Option<Id>,
}

/// The nodes nearest to a root, level by level.
struct Survey {
    nodes: Vec<(Item, Twig)>,
    is_binary: bool,
}

impl Skeleton {
    pub fn new(fields: &Fields) -> Self {
        Self {
            anatomy: Anatomy::new(fields),
            paths: BTreeSet::new(),
            label_width: 1,
            focus: None,
        }
    }

    /// The nodes of the tree behind a variable, as far as they are searched.
    pub fn members(explorer: &Explorer, item: &Item) -> Vec<Id> {
        let mut anatomy = Anatomy::default();
        anatomy.learn(explorer, item);
        let root = anatomy.behind(explorer, item.clone());
        let nodes = root
            .iter()
            .flat_map(|root| Survey::of(explorer, &anatomy, root).nodes);
        nodes.map(|(node, _)| node.id).collect()
    }

    /// Takes note of a state to come, and says whether there is room for more.
    pub fn foresee(&mut self, later: &Scene, spec: &TreeSpec) -> bool {
        let tree = self.build(later, spec).ok().flatten();
        self.focus = None;
        tree.is_none_or(|tree| !tree.twigs.iter().any(|twig| twig.continues))
    }

    pub fn build(&mut self, scene: &Scene, spec: &TreeSpec) -> Outcome<Tree> {
        let explorer = &Explorer::new(scene);
        let Some(whole) = explorer.whole(&spec.root) else {
            return Ok(None);
        };
        self.anatomy.learn(explorer, &whole);
        let Some(root) = self.anatomy.behind(explorer, whole) else {
            return Ok(Some(Tree::default()));
        };
        self.check(explorer, &root, spec)?;
        let mut survey = Survey::of(explorer, &self.anatomy, &root);
        let variables = explorer.variables();
        let in_hand = self.in_hand(explorer, spec, &survey, &variables);
        let is_below =
            |node: &&Item| survey.nodes.len() >= MOST_SEARCHED && survey.find(node).is_none();
        let below = in_hand.as_ref().filter(is_below);
        if let Some(node) = below {
            survey = Survey::of(explorer, &self.anatomy, node);
        }
        let current = in_hand.as_ref().and_then(|node| survey.find(node));
        let legend = Legend {
            current: scene.meaning(current.is_some(), &spec.current, "nœud en cours"),
            marked: scene.meaning(survey.mark(explorer, spec), &spec.marked, "marqués"),
            ..Legend::default()
        };
        let reached = current.or_else(|| self.left_by_a_caller(explorer, &survey));
        survey.follow(current, reached, &variables);
        let is_written = |(_, twig): &(Item, Twig)| {
            twig.link == Mark::Written || twig.label.iter().any(|it| it.mark == Mark::Written)
        };
        let focus = reached.or(survey.nodes.iter().position(is_written));
        self.focus = focus.map(|at| survey.nodes[at].0.id).or(self.focus);
        let mut tree = self.seat(survey, below.is_none());
        (tree.legend, tree.continues_above) = (legend, below.is_some());
        Ok(Some(tree.narrowed(|part| {
            part.twigs.len() <= MOST_DRAWN && part.levels() <= 12
        })))
    }

    fn check(&self, explorer: &Explorer, root: &Item, spec: &TreeSpec) -> Outcome<()> {
        if let Some(field) = self.anatomy.lacks(explorer, root) {
            let reason = format!(
                "les nœuds de {} n'ont pas de champ « {field} »",
                title(&spec.root)
            );
            return Err(fault(&spec.root, reason));
        }
        let is_flat = |node: &Node| {
            let is_value = |link: &Item| !link.is_compound() && !link.is_void();
            node.label.text.is_empty()
                && node.links.len() > 2
                && node.links.iter().flatten().all(is_value)
        };
        let node = self.anatomy.node(explorer, root, false);
        match (node.filter(|node| !is_flat(node)), root.value()) {
            (None, Some(value)) => Err(misfit(&spec.root, value, "un arbre")),
            _ => Ok(None),
        }
    }

    /// The node that `courant` gives, or else the first variable of a call that holds one.
    fn in_hand(
        &self,
        explorer: &Explorer,
        spec: &TreeSpec,
        survey: &Survey,
        variables: &[Item],
    ) -> Option<Item> {
        if let Some(current) = &spec.current {
            return self.anatomy.behind(explorer, explorer.expression(current)?);
        }
        let root = &survey.nodes.first()?.0;
        let run = explorer.scene.run;
        let locals = if run.depth() > 0 {
            run.variables_at(run.depth()).len()
        } else {
            0
        };
        let is_large = survey.nodes.len() >= MOST_SEARCHED;
        let is_node = |item: &Item| {
            let is_alike = item.is_record() && item.type_name() == root.type_name();
            item.is_compound() && (survey.find(item).is_some() || (is_large && is_alike))
        };
        let nodes = |list: &[Item]| {
            let nodes = list
                .iter()
                .filter_map(|it| self.anatomy.behind(explorer, it.clone()));
            nodes.filter(is_node).collect::<Vec<_>>()
        };
        // One that has gone down the tree says more than one that holds its root.
        let candidates = nodes(if run.depth() > 0 {
            &variables[..locals.min(variables.len())]
        } else {
            variables
        });
        let lower = candidates.iter().rev().find(|node| node.id != root.id);
        lower
            .or(candidates.first().filter(|_| run.depth() > 0))
            .cloned()
    }

    /// While a call works on an empty branch or on a new node, the path still leads to its caller's.
    fn left_by_a_caller(&self, explorer: &Explorer, survey: &Survey) -> Option<usize> {
        const NEAREST_CALLERS: usize = 3;
        let run = explorer.scene.run;
        let callers = (1..run.depth()).rev().take(NEAREST_CALLERS);
        callers
            .flat_map(|depth| run.variables_at(depth))
            .find_map(|variable| {
                let node = self
                    .anatomy
                    .behind(explorer, explorer.variable(&variable))?;
                survey.nodes.iter().position(|(own, _)| own.id == node.id)
            })
    }

    /// Puts the nodes in the order in which they are drawn, among the places kept for others.
    fn seat(&mut self, Survey { nodes, is_binary }: Survey, is_rooted: bool) -> Tree {
        let mut paths: Vec<Vec<usize>> = Vec::new();
        for (_, twig) in &nodes {
            let above = twig
                .parent
                .map(|parent| [&paths[parent][..], &[twig.slot]].concat());
            paths.push(above.unwrap_or_default());
        }
        let focus = nodes
            .iter()
            .position(|(node, _)| Some(node.id) == self.focus);
        let focus = focus.map(|at| paths[at].clone()).unwrap_or_default();
        let mut seats: BTreeMap<_, _> = paths
            .into_iter()
            .zip(nodes.into_iter().map(|it| it.1))
            .collect();
        if is_rooted && self.paths.len().max(seats.len()) <= MOST_DRAWN {
            let labels = seats.values().filter_map(|twig| twig.label.as_ref());
            self.label_width = labels
                .map(|it| it.text.width())
                .fold(self.label_width, usize::max);
            self.paths.extend(seats.keys().cloned());
            for path in &self.paths {
                seats.entry(path.clone()).or_default();
            }
        }
        let (paths, mut twigs): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let rank = |path: &[usize]| paths.binary_search_by(|own| own[..].cmp(path)).ok();
        for (twig, path) in twigs.iter_mut().zip(&paths) {
            if let Some((slot, above)) = path.split_last() {
                (twig.slot, twig.parent) = (*slot, rank(above));
            }
        }
        Tree {
            is_binary: is_binary && twigs.iter().all(|twig| twig.slot < 2),
            twigs,
            label_width: self.label_width,
            focus: rank(&focus).unwrap_or(0),
            ..Tree::default()
        }
    }
}

impl Survey {
    fn of(explorer: &Explorer, anatomy: &Anatomy, root: &Item) -> Self {
        let (mut nodes, mut is_binary) = (Vec::<(Item, Twig)>::new(), true);
        let mut waiting = std::collections::VecDeque::from([(root.clone(), Twig::default())]);
        let mut keys = HashSet::new();
        while let Some((item, mut twig)) = waiting.pop_front() {
            let mut node =
                (anatomy.node(explorer, &item, true)).unwrap_or_else(|| Node::leaf(&item));
            if node.is_hollow(explorer, &item) {
                continue;
            }
            // A node may be shared, but one that leads back to itself is not opened again.
            let mut above = std::iter::successors(twig.parent, |at| nodes[*at].1.parent);
            let is_repeated = !keys.insert(item.id);
            let is_circular = is_repeated && above.any(|at| nodes[at].0.id == item.id);
            is_binary &= !node.is_general && node.links.len() != 1;
            for (slot, link) in node.links.iter().enumerate() {
                let Some(child) = link.clone().and_then(|it| anatomy.behind(explorer, it)) else {
                    continue;
                };
                if is_circular || nodes.len() + waiting.len() + 1 >= MOST_SEARCHED {
                    twig.continues = true;
                    break;
                }
                let (parent, link) = (Some(nodes.len()), node.link_mark(slot));
                waiting.push_back((
                    child,
                    Twig {
                        parent,
                        slot,
                        link,
                        ..Twig::default()
                    },
                ));
            }
            node.label.text = cut(node.label.text, WIDEST_LABEL);
            twig.key = if is_repeated {
                Id::of((item.id, nodes.len()))
            } else {
                item.id
            }
            .key();
            twig.label = Some(node.label);
            nodes.push((item, twig));
        }
        Self { nodes, is_binary }
    }

    /// A node is given by itself, by a copy of itself, or by its value.
    fn find(&self, given: &Item) -> Option<usize> {
        let is_copy = |node: &Item| {
            let is_object = |value: &Value| value.cells().is_some_and(|it| it.identity().is_some());
            let pair = given
                .value()
                .zip(node.value())
                .filter(|_| given.address.is_none());
            pair.is_some_and(|(given, node)| !is_object(given) && given.same_as(node))
        };
        let text = cut(given.cell().text, WIDEST_LABEL);
        let mut nodes = self.nodes.iter();
        nodes
            .clone()
            .position(|(node, _)| node.id == given.id)
            .or_else(|| match given.is_compound() {
                true => nodes.take(MOST_DRAWN).position(|(node, _)| is_copy(node)),
                false => nodes.position(|(_, twig)| twig.label.iter().any(|it| it.text == text)),
            })
    }

    /// Whether any node is marked.
    fn mark(&mut self, explorer: &Explorer, spec: &TreeSpec) -> bool {
        const LONGEST_LIST: usize = 200;
        for given in spec.marked.iter().filter_map(|it| explorer.expression(it)) {
            let is_list =
                given.is_sequence() && self.nodes.iter().all(|(node, _)| node.id != given.id);
            let list = if is_list {
                explorer.parts(&given, LONGEST_LIST)
            } else {
                vec![given]
            };
            for item in list {
                if let Some(at) = self.find(&item) {
                    self.nodes[at].1.marked = true;
                }
            }
        }
        self.nodes.iter().any(|(_, twig)| twig.marked)
    }

    fn follow(&mut self, current: Option<usize>, reached: Option<usize>, variables: &[Item]) {
        let mut next = reached;
        while let Some(at) = next {
            let twig = &mut self.nodes[at].1;
            (twig.current, twig.on_path) = (current == Some(at), true);
            next = twig.parent;
        }
        for variable in variables.iter().filter(|it| it.is_compound()) {
            if let Some((_, twig)) = self
                .nodes
                .iter_mut()
                .find(|(node, _)| node.id == variable.id)
            {
                twig.pointers.push(variable.label());
            }
        }
    }
}
