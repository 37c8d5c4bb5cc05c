//! What the last step read or wrote within one value.

use super::Mark;
use crate::engine::{Access, Change, Place, Root, Step, StepKind, Value};

/// Each touch, with the keys that lead to it from the value.
#[derive(Clone, Default)]
pub struct Touches(Vec<(Vec<Value>, Mark)>);

pub fn identity(value: &Value) -> Option<u64> {
    value.cells()?.identity()
}

/// The reads, then the writes. A row that is read on the way to one of its cells does not count.
pub fn accesses(step: &Step) -> Vec<&Access> {
    const MOST: usize = 200;
    let all = || (step.reads.iter().take(MOST)).chain(step.writes.iter().take(MOST));
    let is_on_the_way = |access: &Access| {
        let object = identity(&access.value).map(Root::Object);
        access.change == Change::Read && all().any(|other| Some(other.place.root) == object)
    };
    all().filter(|access| !is_on_the_way(access)).collect()
}

pub fn mark_of(access: &Access) -> Mark {
    match access.change {
        Change::Read => Mark::Read,
        _ => Mark::Written,
    }
}

impl Touches {
    /// Through the `place` where the value is kept, or through any name of the same object.
    pub fn of(step: &Step, place: Option<&Place>, value: &Value) -> Self {
        let (accesses, mut touches) = (accesses(step), Vec::new());
        let objects = objects_in(value, &accesses);
        // A parameter is one more name for an object, which the call does not change.
        let is_lent = identity(value).is_some() && matches!(step.kind, StepKind::Call { .. });
        for access in accesses {
            let kept = place.and_then(|place| access.place.within(place));
            let kept = kept.filter(|_| !is_lent).map(<[Value]>::to_vec);
            let shared = objects
                .iter()
                .filter(|(root, _)| *root == access.place.root);
            let shared = shared.map(|(_, way)| [&way[..], &access.place.path].concat());
            for path in kept.into_iter().chain(shared) {
                match access.change {
                    Change::Read if path.is_empty() => {}
                    // The cell is gone, and another has taken its index.
                    Change::Remove => touches.clear(),
                    _ => touches.push((path, mark_of(access))),
                }
            }
        }
        Self(touches)
    }

    /// A value written as a whole has each of its cells written.
    pub fn mark(&self, key: &Value) -> Mark {
        let reaches = |path: &[Value]| path.first().is_none_or(|first| first.same_as(key));
        let marks = self.0.iter().filter(|(path, _)| reaches(path));
        marks.map(|(_, mark)| *mark).max().unwrap_or_default()
    }

    pub fn whole(&self) -> Mark {
        let marks = self.0.iter().map(|(_, mark)| *mark);
        marks.max().unwrap_or_default()
    }

    pub fn inner(&self, key: &Value) -> Self {
        let inside = |(path, mark): &(Vec<Value>, Mark)| {
            let (first, rest) = path.split_first()?;
            first.same_as(key).then(|| (rest.to_vec(), *mark))
        };
        Self(self.0.iter().filter_map(inside).collect())
    }

    pub fn last(&self) -> Option<&[Value]> {
        self.0.last().map(|(path, _)| path.as_slice())
    }
}

/// An object and its rows, each with the way to it. A row may stand at several indices. Past the
/// first rows, only those whose index the step names are looked at.
fn objects_in(value: &Value, accesses: &[&Access]) -> Vec<(Root, Vec<Value>)> {
    const MOST_ROWS: usize = 200;
    let Some((cells, own)) = value.cells().zip(identity(value)) else {
        return Vec::new();
    };
    let mut objects = vec![(Root::Object(own), Vec::new())];
    let keys = accesses.iter().flat_map(|access| &access.index);
    let named = keys.filter_map(|key| Some((key.clone(), cells.get(key)?)));
    for (key, row) in cells.entries().take(MOST_ROWS).chain(named) {
        let root = identity(&row).map(Root::Object);
        let is_touched = |root: &Root| accesses.iter().any(|it| it.place.root == *root);
        objects.extend(root.filter(is_touched).map(|root| (root, vec![key])));
    }
    objects
}
