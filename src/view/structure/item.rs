//! A value with what tells it from its equals: an object's identity, or else the place where it is kept.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::{Access, Binding, Change, Kind, Place, Root, Shape, Value};
use crate::source::fold;
use crate::view::scene::Scene;
use crate::view::sequence::{entries, text_of};
use crate::view::touches::{accesses, identity, mark_of};
use crate::view::{Cell, Expression, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u64);

impl Id {
    pub fn of(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish())
    }

    fn at(place: &Place) -> Self {
        place.path.iter().fold(Self::of(place.root), Self::inner)
    }

    fn inner(self, key: &Value) -> Self {
        match key.kind() {
            Kind::Integer(index) => Self::of((self, index)),
            Kind::Field(name) => Self::of((self, fold(name))),
            _ => Self::of((self, key.shown(200))),
        }
    }

    /// Short enough for a number in the page, which only follows a box from step to step with it.
    pub fn key(self) -> u32 {
        self.0 as u32
    }
}

/// What a variable, a field or a cell holds.
#[derive(Clone)]
pub struct Item {
    /// The name or the index of what holds it.
    pub name: String,
    /// What the last step did to what holds it.
    pub mark: Mark,
    pub id: Id,
    /// For a pointer, what it points to; none while nothing has been written there.
    value: Option<Value>,
    /// The number that a pointer is, in a language where they are numbers.
    pub address: Option<i64>,
    /// It was written whole by the last step, and its cells with it.
    is_fresh: bool,
}

/// Follows names and links at one step.
pub struct Explorer<'a> {
    pub scene: &'a Scene<'a>,
    touched: Vec<(Id, Mark)>,
}

impl<'a> Explorer<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let all = scene.step.map(accesses).unwrap_or_default();
        let remains = |access: &&Access| access.change != Change::Remove;
        let touch = |access: &Access| (Id::at(&access.place), mark_of(access));
        let touched = all.into_iter().filter(remains).map(touch).collect();
        Self { scene, touched }
    }

    fn mark(&self, id: Id) -> Mark {
        let marks = self.touched.iter().filter(|(own, _)| *own == id);
        marks.map(|(_, mark)| *mark).max().unwrap_or_default()
    }

    pub fn item(&self, name: String, holder: Id, value: Value, is_fresh: bool) -> Item {
        let mark = if is_fresh {
            Mark::Written
        } else {
            self.mark(holder)
        };
        let (run, field) = (self.scene.run, name.rsplit('.').next().unwrap_or_default());
        let (id, address, value) = match (identity(&value), run.pointee(field, &value)) {
            (Some(object), _) => (Id::of(Root::Object(object)), None, Some(value)),
            (_, Some(cell)) => (Id::at(&cell), value.as_integer(), run.value_at(&cell)),
            _ => (holder, None, Some(value)),
        };
        let own = if id == holder { mark } else { self.mark(id) };
        Item {
            name,
            mark,
            id,
            value: value.filter(|value| address.is_none() || !value.is_blank()),
            address,
            is_fresh: own == Mark::Written,
        }
    }

    pub fn variable(&self, binding: &Binding) -> Item {
        let (name, value) = (binding.name.to_string(), binding.value.clone());
        self.item(name, Id::at(&binding.place), value, false)
    }

    /// Those of the innermost call, then the globals.
    pub fn variables(&self) -> Vec<Item> {
        let variables = self.scene.run.variables();
        variables.iter().map(|it| self.variable(it)).collect()
    }

    /// The globals, then the variables of the first calls and of the last one.
    pub fn outermost_first(&self) -> Vec<Binding> {
        const FIRST_CALLS: usize = 3;
        let (run, last) = (self.scene.run, self.scene.run.depth());
        let depths = (0..last.min(FIRST_CALLS + 1)).chain([last]);
        depths.flat_map(|depth| run.variables_at(depth)).collect()
    }

    pub fn expression(&self, expression: &Expression) -> Option<Item> {
        let (text, value) = (expression.text().trim(), self.scene.value(expression)?);
        let place = self.scene.run.place_of(expression);
        let holder = place.map_or_else(|_| Id::of(text), |place| Id::at(&place));
        Some(self.item(text.to_owned(), holder, value, false))
    }

    /// A recursion often gives each part the name of the whole, so a name means its outermost variable.
    pub fn whole(&self, expression: &Expression) -> Option<Item> {
        let language = self.scene.run.language();
        let key = language.key(expression.text().trim());
        let mut variables = self.outermost_first().into_iter();
        match variables.find(|it| language.key(&it.name) == key) {
            Some(variable) => Some(self.variable(&variable)),
            None => self.expression(expression),
        }
    }

    pub fn part(&self, whole: &Item, key: &Value, value: Value) -> Item {
        self.item(text_of(key), whole.id.inner(key), value, whole.is_fresh)
    }

    /// Its first fields or cells.
    pub fn parts(&self, whole: &Item, most: usize) -> Vec<Item> {
        let cells = whole.value.iter().flat_map(|value| entries(value, most));
        let part = |(key, value)| self.part(whole, &key, value);
        cells.map(part).collect()
    }
}

impl Item {
    pub fn value(&self) -> Option<&Value> {
        self.value.as_ref()
    }

    pub fn shape(&self) -> Option<Shape> {
        self.value()?.shape()
    }

    pub fn len(&self) -> usize {
        self.value().and_then(Value::cells).map_or(0, |it| it.len())
    }

    pub fn type_name(&self) -> Option<String> {
        Some(self.value()?.cells()?.type_name()?.to_string())
    }

    /// Whether it has parts, or may come to have some.
    pub fn is_compound(&self) -> bool {
        self.address.is_some() || self.shape().is_some()
    }

    /// Whether its parts have names.
    pub fn is_record(&self) -> bool {
        self.address.is_some() || matches!(self.shape(), Some(Shape::Record | Shape::Dictionary))
    }

    pub fn is_sequence(&self) -> bool {
        self.shape().is_some() && !self.is_record()
    }

    /// Whether it is one of the ways to write that there is no node.
    pub fn is_void(&self) -> bool {
        let Some(value) = self.value().filter(|_| self.address.is_none()) else {
            return false;
        };
        match value.kind() {
            Kind::Nothing | Kind::Blank => true,
            Kind::Text(letters) => letters == ['n', 'i', 'l'],
            Kind::Cells(cells) => cells.is_empty() && cells.shape() != Shape::Record,
            _ => false,
        }
    }

    /// Its value in a few letters; empty for a cell never written.
    pub fn cell(&self) -> Cell {
        let written = self.value().filter(|value| !value.is_blank());
        Cell {
            text: written.map(text_of).unwrap_or_default(),
            mark: self.mark,
            ..Cell::default()
        }
    }

    /// For a pointer to a plain value: that value, as the one part of its cell.
    pub fn pointed_value(&self) -> Self {
        Self {
            name: String::new(),
            mark: if self.is_fresh {
                Mark::Written
            } else {
                Mark::None
            },
            address: None,
            ..self.clone()
        }
    }

    /// Its name, marked if the last step made it point elsewhere.
    pub fn label(&self) -> Cell {
        Cell {
            text: self.name.clone(),
            mark: Some(self.mark)
                .filter(|it| *it == Mark::Written)
                .unwrap_or_default(),
            ..Cell::default()
        }
    }
}
