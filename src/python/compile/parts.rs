//! Items, slices and attributes: read, set and deleted.

use ruff_python_ast::{self as ast, Expr};

use super::Outcome;
use super::code::{Op, Operand, Register};
use super::emitter::Compiler;
use super::expression::small_int;
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

impl Compiler<'_> {
    /// Three registers, with `None` for a bound that is left out.
    pub fn bounds(&mut self, slice: &ast::ExprSlice) -> Outcome<(Register, Vec<Operand>)> {
        let (first, mut operands) = (self.unit.free as Register, Vec::new());
        for bound in [&slice.lower, &slice.upper, &slice.step] {
            match bound {
                Some(bound) => operands.push(self.copy(bound)?),
                None => {
                    let to = self.temporary(span(slice))?;
                    self.constant(to, Value::None, span(slice));
                }
            }
        }
        Ok((first, operands))
    }

    /// Evaluates the container and the key of an item, a slice or an attribute.
    pub fn part(
        &mut self,
        expression: &Expr,
        spare: Option<Register>,
        is_read: bool,
    ) -> Outcome<Part> {
        let at = span(expression);
        let (container, key, mut operands) = match expression {
            Expr::Attribute(it) => {
                let container = self.value_using(&it.value, spare)?;
                (
                    container,
                    Key::Attribute(self.attribute(&it.attr)),
                    Vec::new(),
                )
            }
            Expr::Subscript(it) => {
                if !is_read {
                    self.refuse_changed_dict(&it.value)?;
                }
                let container = self.value_using(&it.value, spare)?;
                match (&*it.slice, small_int(&it.slice).filter(|_| is_read)) {
                    (Expr::Slice(slice), _) => {
                        let (first, operands) = self.bounds(slice)?;
                        (container, Key::Slice(first), operands)
                    }
                    (_, Some(number)) => (container, Key::Int(number), Vec::new()),
                    (key, None) => {
                        let key = self.value(key)?;
                        (container, Key::Item(key.register), vec![key])
                    }
                }
            }
            _ => {
                return Err(syntax_error(
                    self.source,
                    at,
                    "il faut ici une variable, une case ou un attribut",
                ));
            }
        };
        operands.insert(0, container);
        Ok(Part {
            container: container.register,
            key,
            operands,
            span: at,
        })
    }

    /// `__dict__` is a copy here, so a change to it would be lost.
    pub fn refuse_changed_dict(&self, container: &Expr) -> Outcome {
        let is_dict = match container {
            Expr::Attribute(it) => &it.attr == "__dict__",
            Expr::Call(it) => it.func.as_name_expr().is_some_and(|name| name.id == "vars"),
            _ => false,
        };
        match is_dict && !self.is_library {
            true => Err(self
                .refuse(span(container), "modifier __dict__")
                .hint("utiliser setattr(objet, nom, valeur)")),
            false => Ok(()),
        }
    }

    pub fn read_part(&mut self, part: &Part, to: Register) {
        let a = part.container;
        let op = match part.key {
            Key::Attribute(attribute) => Op::Attribute { to, a, attribute },
            Key::Item(key) => Op::Item { to, a, key },
            Key::Int(key) => Op::ItemInt { to, a, key },
            Key::Slice(bounds) => Op::Slice { to, a, bounds },
        };
        self.emit_with(op, part.span, &part.operands);
    }

    /// Sets it, or deletes it without a value.
    pub fn change_part(&mut self, mut part: Part, value: Option<Operand>) {
        let a = part.container;
        let op = match (part.key, value.map(|value| value.register)) {
            (Key::Attribute(attribute), Some(from)) => Op::SetAttribute { a, from, attribute },
            (Key::Attribute(attribute), None) => Op::DeleteAttribute { a, attribute },
            (Key::Item(key), Some(from)) => Op::SetItem { a, key, from },
            (Key::Item(key), None) => Op::DeleteItem { a, key },
            (Key::Slice(bounds), Some(from)) => Op::SetSlice { a, bounds, from },
            (Key::Slice(bounds), None) => Op::DeleteSlice { a, bounds },
            (Key::Int(_), _) => return,
        };
        part.operands.extend(value);
        self.emit_with(op, part.span, &part.operands);
    }
}

pub(super) struct Part {
    container: Register,
    key: Key,
    operands: Vec<Operand>,
    span: Span,
}

#[derive(Clone, Copy)]
enum Key {
    Attribute(u32),
    Item(Register),
    /// Only in a part that is read and no more.
    Int(i32),
    Slice(Register),
}
