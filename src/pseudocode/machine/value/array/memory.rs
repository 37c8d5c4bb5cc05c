//! What an array takes, and copying and freeing it.

use std::rc::Rc;

use super::sparse::{Label, Sparse};
use super::{Array, Fields};
use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::room::{
    ARRAY_BYTES, HEADER_BYTES, block, capacity_for, list_bytes,
};

const _: () = assert!(size_of::<Array>() + 24 <= ARRAY_BYTES);

impl Array {
    /// The bytes held, without those behind its cells.
    pub fn own_bytes(&self) -> usize {
        let flags = self
            .flags
            .as_ref()
            .map_or(0, |flags| HEADER_BYTES + flags.0.capacity());
        list_bytes(self.cells.capacity())
            + flags
            + self.sparse.as_deref().map_or(0, Sparse::own_bytes)
    }

    /// Whether a cell may have memory behind it.
    pub fn is_nested(&self) -> bool {
        let mut scattered = self.sparse.iter().flat_map(|sparse| sparse.cells());
        !(self.cells.iter().all(Value::is_plain) && scattered.all(Value::is_plain))
    }

    /// Visits the cells that have memory behind them, each with the one that `twin` keeps there.
    pub fn each_beside<'a>(
        &'a self,
        twin: Option<&'a Self>,
        mut visit: impl FnMut(&'a Value, Option<&'a Value>),
    ) {
        let twins = twin.map_or(&[][..], |twin| &twin.cells);
        for (position, cell) in self.cells.iter().enumerate() {
            if !cell.is_plain() {
                visit(cell, twins.get(position));
            }
        }
        let Some(sparse) = &self.sparse else {
            return;
        };
        let twins = twin.and_then(|twin| twin.sparse.as_ref());
        for (index, cell) in sparse.integers.iter().filter(|(_, cell)| !cell.is_plain()) {
            visit(cell, twins.and_then(|twins| twins.integers.get(index)));
        }
        for (label, cell) in sparse.others.iter().filter(|(_, cell)| !cell.is_plain()) {
            visit(cell, twins.and_then(|twins| twins.others.get(label)));
        }
    }

    /// The indices that are texts or huge integers, and so take memory of their own.
    pub fn labels(&self) -> impl Iterator<Item = Value> {
        let labels = self.sparse.iter().flat_map(|sparse| sparse.others.keys());
        labels
            .filter(|label| !matches!(label, Label::Word(_)))
            .map(Label::value)
    }

    /// Only the first cells, in an array whose preview is the same. It is good for nothing else.
    pub fn abridged(&self, count: usize) -> Self {
        let cells = self.dense_cells().take(count).map(|(_, cell)| cell.clone());
        let mut short = Self::new(
            cells.collect(),
            self.index_at(self.head),
            self.shape.clone(),
        );
        short.is_dictionary = self.is_dictionary;
        if self.sparse.is_some() {
            (short.sparse, short.written) = (Some(Box::default()), self.written);
        }
        short
    }

    /// Frees the cells, but for the arrays that nothing else holds.
    fn release_into(&mut self, pending: &mut Vec<Rc<Array>>) {
        let last_owned = |cell| match cell {
            Value::Array(inner) if Rc::strong_count(&inner) == 1 && inner.is_nested() => {
                Some(inner)
            }
            _ => None,
        };
        if self.cells.iter().all(Value::is_plain) {
            // Spares a second pass, to drop what owns nothing.
            self.cells.drain(..).for_each(std::mem::forget);
        } else {
            pending.extend(self.cells.drain(..).filter_map(last_owned));
        }
        if let Some(sparse) = self.sparse.take() {
            let cells = sparse
                .integers
                .into_values()
                .chain(sparse.others.into_values());
            pending.extend(cells.filter_map(last_owned));
        }
    }
}

impl Fields {
    /// Without the names, which the program holds.
    pub fn own_bytes(&self) -> usize {
        HEADER_BYTES + block(8 * self.names.capacity())
    }
}

/// Every checkpoint copies the arrays in use, so integers get a path of their own.
impl Clone for Array {
    fn clone(&self) -> Self {
        let length = self.cells.len();
        let mut cells = Vec::with_capacity(self.cells.capacity().min(capacity_for(length)));
        cells.resize_with(length, Value::default);
        for (copy, cell) in cells.iter_mut().zip(&self.cells) {
            match *cell {
                Value::Integer(integer) => copy.overwrite(Value::Integer(integer)),
                Value::Boolean(truth) => copy.overwrite(Value::Boolean(truth)),
                Value::Unset => {}
                ref other => copy.overwrite(other.clone()),
            }
        }
        Self {
            cells,
            shape: self.shape.clone(),
            sparse: self.sparse.clone(),
            flags: self.flags.clone(),
            ..*self
        }
    }
}

/// Without recursion: `L ← [L]` in a loop nests arrays deeper than any stack.
impl Drop for Array {
    fn drop(&mut self) {
        let mut pending = Vec::new();
        self.release_into(&mut pending);
        while let Some(mut inner) = pending.pop() {
            if let Some(last_owner) = Rc::get_mut(&mut inner) {
                last_owner.release_into(&mut pending);
            }
        }
    }
}
