//! Which part of a node is its value and which are its links, however the student has built it.

use super::item::{Explorer, Id, Item};
use crate::engine::{Kind, Value};
use crate::source::fold;
use crate::view::scene::Scene;
use crate::view::{Cell, Fields, Mark};

const MOST_PARTS: usize = 24;

const VALUE: [&str; 8] = [
    "valeur",
    "value",
    "val",
    "v",
    "cle",
    "etiquette",
    "info",
    "donnee",
];
const LEFT: [&str; 6] = ["gauche", "left", "g", "fg", "sag", "ag"];
const RIGHT: [&str; 7] = ["droit", "droite", "right", "d", "fd", "sad", "ad"];
const NEXT: [&str; 6] = ["suivant", "suivante", "suiv", "next", "succ", "successeur"];
const CHILDREN: [&str; 4] = ["fils", "enfants", "children", "branches"];
const BACK: [&str; 7] = [
    "parent",
    "pere",
    "precedent",
    "precedente",
    "prec",
    "prev",
    "previous",
];

/// Whether a field has one of these names, alone or as a word of its own: `_Noeud__fils_gauche`.
fn is_named(field: &str, names: &[&str]) -> bool {
    let field = fold(field);
    let last = field.rsplit('_').next().unwrap_or_default();
    (names.iter()).any(|name| last == *name || (name.len() > 3 && field.contains(name)))
}

fn is_same_field(own: &str, wanted: &str) -> bool {
    let bare = |name: &str| {
        fold(
            name.rsplit("__")
                .next()
                .unwrap_or(name)
                .trim_start_matches('_'),
        )
    };
    bare(own) == bare(wanted)
}

pub struct Node {
    pub label: Cell,
    /// What each link holds, void ones included; none for a field not written yet.
    pub links: Vec<Option<Item>>,
    /// Its children come from a list, so that none is a left or a right one.
    pub is_general: bool,
}

/// The fields of the nodes of one structure, as the lesson gave them or as they were first seen.
#[derive(Clone, Default)]
pub struct Anatomy {
    fields: Fields,
    is_stated: bool,
}

impl Anatomy {
    pub fn new(fields: &Fields) -> Self {
        Self {
            fields: fields.clone(),
            is_stated: !fields.links.is_empty(),
        }
    }

    /// Looks for links in a record, or in the records that it holds.
    pub fn learn(&mut self, explorer: &Explorer, item: &Item) {
        if self.is_stated || !item.is_record() {
            return;
        }
        let parts = explorer.parts(item, MOST_PARTS);
        let inner = parts.iter().filter(|part| part.is_record());
        let mut found = [item]
            .into_iter()
            .chain(inner)
            .map(|it| links_of(explorer, it));
        let links = found.find(|links| !links.is_empty()).unwrap_or_default();
        if links.len() > self.fields.links.len() {
            self.fields.links = links;
        }
    }

    fn has_links(&self, parts: &[Item]) -> bool {
        parts.iter().any(|part| self.is_link(part))
    }

    fn is_link(&self, part: &Item) -> bool {
        (self.fields.links.iter()).any(|link| is_same_field(&part.name, link))
    }

    /// What a record that is no node holds of the structure: the `tete` and `queue` of a queue.
    pub fn held(&self, explorer: &Explorer, item: &Item) -> Option<Vec<Item>> {
        let mut parts = explorer.parts(item, MOST_PARTS);
        if !item.is_record() || self.has_links(&parts) {
            return None;
        }
        let is_node = |part: &Item| match part.is_record() {
            true => part.address.is_some() || self.has_links(&explorer.parts(part, MOST_PARTS)),
            false => part.is_sequence() && written_node(explorer, part, true).is_some(),
        };
        parts.retain(|part| part.is_void() || is_node(part));
        (!parts.is_empty()).then_some(parts)
    }

    /// The node behind a name or a link, through a record that only wraps it; none if it is void.
    pub fn behind(&self, explorer: &Explorer, item: Item) -> Option<Item> {
        match self.held(explorer, &item) {
            Some(parts) => parts.into_iter().find(|part| !part.is_void()),
            None => Some(item).filter(|item| !item.is_void()),
        }
    }

    /// None for a value that cannot be a node. A record with no link is one only `inside` a structure.
    pub fn node(&self, explorer: &Explorer, item: &Item, inside: bool) -> Option<Node> {
        if item.is_sequence() {
            return written_node(explorer, item, false);
        }
        let parts = explorer.parts(item, MOST_PARTS);
        let is_unfinished = item.is_record() && (inside || item.address.is_some());
        if !self.has_links(&parts) && !is_unfinished {
            return None;
        }
        let field = |name: &String| parts.iter().find(|part| is_same_field(&part.name, name));
        let is_value = |part: &&Item| !self.is_link(part) && !is_named(&part.name, &BACK);
        let value = match &self.fields.value {
            Some(name) => field(name),
            None => {
                let mut values = parts.iter().filter(is_value);
                let usual = values.clone().find(|part| is_named(&part.name, &VALUE));
                usual.or(values.next())
            }
        };
        let mut node = Node {
            label: value.map(Item::cell).unwrap_or_default(),
            links: self
                .fields
                .links
                .iter()
                .map(|it| field(it).cloned())
                .collect(),
            is_general: false,
        };
        if let [Some(list)] = &node.links[..]
            && list.is_sequence()
        {
            (node.links, node.is_general) = (children(explorer, list), true);
        }
        Some(node)
    }

    /// The name of a field that the lesson gave and that this node lacks, though it has the others.
    pub fn lacks(&self, explorer: &Explorer, item: &Item) -> Option<&str> {
        let parts = explorer.parts(item, MOST_PARTS);
        let name = self
            .fields
            .value
            .as_deref()
            .filter(|_| self.has_links(&parts))?;
        (!parts.iter().any(|part| is_same_field(&part.name, name))).then_some(name)
    }
}

fn children(explorer: &Explorer, list: &Item) -> Vec<Option<Item>> {
    let parts = explorer.parts(list, MOST_PARTS);
    parts.into_iter().map(Some).collect()
}

/// The fields of a record that lead to its like, a left one first.
fn links_of(explorer: &Explorer, record: &Item) -> Vec<String> {
    let parts = explorer.parts(record, MOST_PARTS);
    let is_alike = |other: &Item| {
        let fields = explorer.parts(other, MOST_PARTS);
        let is_known = |field: &Item| parts.iter().any(|part| part.name == field.name);
        other.is_record()
            && other.type_name() == record.type_name()
            && fields.len() > 1
            && fields.iter().all(is_known)
    };
    let leads_on = |part: &Item| match part.is_sequence() {
        true => explorer.parts(part, 1).iter().any(is_alike),
        false => is_alike(part),
    };
    let is_usual = |part: &Item| match part.is_sequence() {
        true => is_named(&part.name, &CHILDREN) && part.is_void(),
        false => {
            let names = [&LEFT[..], &RIGHT, &NEXT];
            (part.is_void() || part.is_record()) && names.iter().any(|it| is_named(&part.name, it))
        }
    };
    let forward = || parts.iter().filter(|part| !is_named(&part.name, &BACK));
    // With no usual name to go by, an empty field is a link like the one beside it, unless it
    // comes first, where a value goes.
    let is_unusual = !forward().any(is_usual)
        && forward()
            .any(|part| leads_on(part) && !part.is_sequence() && !is_named(&part.name, &NEXT));
    let is_spare = |part: &Item| is_unusual && part.is_void() && part.name != parts[0].name;
    let mut links: Vec<_> = forward()
        .filter(|part| leads_on(part) || is_usual(part) || is_spare(part))
        .map(|part| part.name.clone())
        .collect();
    links.sort_by_key(|name| !is_named(name, &LEFT));
    links
}

/// A node written out as a tuple or a list: `(v, g, d)`, `(g, v, d)`, `(v, suite)`, `(v, [fils])`,
/// or only its children. When `strict`, it must have one value and nothing but links besides.
fn written_node(explorer: &Explorer, item: &Item, strict: bool) -> Option<Node> {
    let mut parts = explorer.parts(item, MOST_PARTS);
    let is_link = |part: &Item| part.is_void() || part.is_sequence();
    let values: Vec<_> = (0..parts.len())
        .filter(|at| !is_link(&parts[*at]))
        .collect();
    let (label, is_general) = match values[..] {
        [0] | [1] if parts.len() == 3 => (parts.remove(values[0]).cell(), false),
        [0] if parts.len() > 1 || !strict => (parts.remove(0).cell(), parts.len() > 1),
        _ if strict => return None,
        _ => (Cell::default(), true),
    };
    if let [list] = &parts[..]
        && list.is_sequence()
        && !values.is_empty()
        && is_list_of_children(explorer, item, list, strict)
    {
        let links = children(explorer, list);
        return Some(Node {
            label,
            links,
            is_general: true,
        });
    }
    let links = parts.into_iter().map(Some).collect();
    Some(Node {
        label,
        links,
        is_general,
    })
}

/// In a pair, whether the second part lists the children, rather than being the next pair.
fn is_list_of_children(explorer: &Explorer, pair: &Item, list: &Item, strict: bool) -> bool {
    let parts = explorer.parts(list, MOST_PARTS);
    let is_next = matches!(&parts[..], [value, rest] if !value.is_compound() && (rest.is_void() || rest.is_sequence()));
    match parts.iter().all(Item::is_sequence) {
        true => !parts.is_empty() || list.shape() != pair.shape(),
        false => {
            !strict
                && !is_next
                && parts.iter().all(|part| !part.is_void())
                && list.shape() != pair.shape()
        }
    }
}

/// For a pointer that is a number: the value by which the pictures show its cell.
pub fn pointed_label(scene: &Scene, name: &str, value: &Value) -> Option<String> {
    let (explorer, mut anatomy) = (&Explorer::new(scene), Anatomy::default());
    let item = explorer.item(name.to_owned(), Id::of(name), value.clone(), false);
    item.address?;
    anatomy.learn(explorer, &item);
    let label = match item.shape() {
        Some(_) => anatomy.node(explorer, &item, true)?.label.text,
        None => item.cell().text,
    };
    Some(if label.is_empty() {
        "·".to_owned()
    } else {
        label
    })
}

/// What a value that no lesson describes is plainly built as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Build {
    Tree,
    Chain,
}

pub fn build_of(explorer: &Explorer, item: &Item) -> Option<Build> {
    let mut anatomy = Anatomy::default();
    anatomy.learn(explorer, item);
    let root = anatomy.behind(explorer, item.clone())?;
    let node = match root.is_sequence() {
        true => written_node(explorer, &root, true).filter(|node| {
            let mut children = node
                .links
                .iter()
                .flatten()
                .filter(|it| !it.is_void())
                .peekable();
            children.peek().is_some()
                && children.all(|it| written_node(explorer, it, true).is_some())
        }),
        false => anatomy
            .node(explorer, &root, false)
            .filter(|_| !anatomy.fields.links.is_empty()),
    }?;
    let is_sided = |name: &String| is_named(name, &LEFT) || is_named(name, &RIGHT);
    let is_line =
        node.links.len() == 1 && !node.is_general && !anatomy.fields.links.iter().any(is_sided);
    Some(if is_line { Build::Chain } else { Build::Tree })
}

impl Node {
    /// A value that stands where a node could.
    pub fn leaf(item: &Item) -> Self {
        Self {
            label: item.cell(),
            links: Vec::new(),
            is_general: false,
        }
    }

    /// Some courses write the empty tree as a node with no value and no child.
    pub fn is_hollow(&self, explorer: &Explorer, item: &Item) -> bool {
        let is_none = |part: &Item| {
            part.value()
                .is_some_and(|it| matches!(it.kind(), Kind::Nothing))
        };
        self.links.len() > 1 && explorer.parts(item, MOST_PARTS).iter().all(is_none)
    }

    pub fn link_mark(&self, slot: usize) -> Mark {
        let link = self.links.get(slot).and_then(Option::as_ref);
        link.map(|link| link.mark).unwrap_or_default()
    }
}
