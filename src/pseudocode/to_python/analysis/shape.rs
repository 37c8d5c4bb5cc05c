//! The first value that a declaration builds.

use super::Body;
use crate::pseudocode::syntax::tree::{Dialect, Dimension, Name, Type};
use crate::source::Key;

/// Types that contain each other can describe a value far larger than their text.
const MOST_PARTS: usize = 2_000;
const DEEPEST: usize = 32;

pub enum Shape<'a> {
    /// No value.
    Nothing,
    /// AlgoBox's number and text.
    Zero,
    EmptyText,
    /// An array whose size has no value yet is `Unsized`.
    Array(&'a Dimension, Box<Shape<'a>>),
    /// With the name of its type, if it has one.
    Record(Option<&'a Name>, Vec<(&'a Name, Shape<'a>)>),
}

pub(super) struct Builder<'b, 'a> {
    body: &'b Body<'a>,
    is_known: &'b mut dyn FnMut(&'a Dimension) -> bool,
    enclosing: Vec<&'a Key>,
    parts: usize,
}

impl<'b, 'a> Builder<'b, 'a> {
    pub fn new(body: &'b Body<'a>, is_known: &'b mut dyn FnMut(&'a Dimension) -> bool) -> Self {
        Self {
            body,
            is_known,
            enclosing: Vec::new(),
            parts: 0,
        }
    }

    pub fn parts(&self) -> usize {
        self.parts
    }

    pub fn is_too_large(&self) -> bool {
        self.parts > MOST_PARTS
    }

    pub fn array(&mut self, dimension: &'a Dimension, element: Shape<'a>) -> Shape<'a> {
        let dimension = if (self.is_known)(dimension) {
            dimension
        } else {
            &Dimension::Unsized
        };
        Shape::Array(dimension, element.into())
    }

    pub fn shape(&mut self, declared: &'a Type) -> Shape<'a> {
        self.parts += 1;
        match declared {
            _ if self.is_too_large() => Shape::Nothing,
            Type::Real if self.body.dialect == Dialect::AlgoBox => Shape::Zero,
            Type::Text if self.body.dialect == Dialect::AlgoBox => Shape::EmptyText,
            Type::Array(dimension, element) => {
                let element = self.shape(element);
                self.array(dimension, element)
            }
            Type::Record(fields) => Shape::Record(
                None,
                fields
                    .iter()
                    .map(|(name, declared)| (name, self.shape(declared)))
                    .collect(),
            ),
            Type::Named(name)
                if !self.enclosing.contains(&&name.key) && self.enclosing.len() < DEEPEST =>
            {
                let Some(meaning) = self.body.context.types.get(&name.key) else {
                    return Shape::Nothing;
                };
                self.enclosing.push(&name.key);
                let shape = self.shape(meaning);
                self.enclosing.pop();
                match shape {
                    Shape::Record(None, fields) => Shape::Record(Some(name), fields),
                    other => other,
                }
            }
            _ => Shape::Nothing,
        }
    }
}
