//! Questions put to a machine between two steps: `voir`, conditions and `et si`.

use std::rc::Rc;

use ruff_python_ast::{self as ast, Expr, Stmt};

use super::{Camera, Plain};
use crate::engine::{self, Cause, Pause, Place, Root, World};
use crate::python::compile::code::Variable;
use crate::python::compile::scope::mangle;
use crate::python::compile::{Purpose, compile};
use crate::python::machine::{Frame, Vm};
use crate::python::objects::Value;
use crate::python::syntax::{Tree, span};
use crate::source::{Diagnostic, nearest};

const MOST_STEPS: u64 = 5_000_000;

impl Vm {
    /// A name in the innermost call, among the globals, then in the nearest callers.
    fn find_variable(&self, name: &str) -> Option<(Frame, Variable)> {
        const NEAREST_CALLERS: usize = 50;
        let frame = self.call_frame(self.calls());
        let local = |call: usize| {
            let frame = self.call_frame(call);
            let found = self
                .code_of(&frame)
                .locals
                .iter()
                .find(|(local, _)| **local == *name);
            found.map(|(_, variable)| (frame, *variable))
        };
        let global = self
            .image
            .find(self.code_of(&frame).module, name)
            .map(|slot| (frame, Variable::Global(slot)));
        let is_built_in = || self.built_in(name).is_ok();
        local(self.calls())
            .or(global.filter(|(frame, global)| {
                !self.variable(frame, *global).is_unset() || is_built_in()
            }))
            .or_else(|| {
                (1..self.calls())
                    .rev()
                    .take(NEAREST_CALLERS)
                    .find_map(local)
            })
            .or(global)
    }

    /// Runs a tree here, as a function of the locals that it names, which it may change.
    fn carry_out(
        &mut self,
        tree: &Tree,
        target: Option<&str>,
        world: &World,
    ) -> Result<Value, Diagnostic> {
        let code = self.code_of(&self.call_frame(self.calls())).clone();
        let names = tree
            .names()
            .into_iter()
            .map(|name| Rc::from(mangle(code.class.as_deref(), &name.id)));
        let (mut locals, mut found, mut values) = (Vec::<Rc<str>>::new(), Vec::new(), Vec::new());
        for name in names {
            if let Some((frame, variable @ (Variable::Local(_) | Variable::Cell(_)))) =
                self.find_variable(&name)
                && !locals.contains(&name)
            {
                match self.variable(&frame, variable) {
                    Value::Unset if target != Some(&name) => continue,
                    Value::Unset => values.push(Value::None),
                    value => values.push(value),
                }
                locals.push(name);
                found.push((frame, variable));
            }
        }
        let purpose = Purpose::Probe {
            locals: &locals,
            class: code.class.as_ref(),
        };
        let probe = compile(tree, purpose, code.module, &mut self.image, &mut self.heap)?;
        let (printed, inputs_used) = (self.printed, self.inputs_used);
        let registers = match self.interject(probe, &values, &mut world.aside(), MOST_STEPS) {
            Ok(Ok(registers)) => registers,
            Ok(Err(Pause::NeedsInput)) => {
                return Err(Diagnostic::error(
                    "ce calcul demande une entrée : impossible ici",
                ));
            }
            Err(mut failure) if failure.cause != Cause::Endless => {
                failure.diagnostic.notes.clear();
                return Err(failure.diagnostic);
            }
            _ => {
                return Err(Diagnostic::error(
                    "ce calcul est trop long : il dépasse 5 millions de pas",
                ));
            }
        };
        (self.printed, self.inputs_used) = (printed, inputs_used);
        if let Some(rank) = locals.iter().position(|name| target == Some(name)) {
            let value = if let Value::Cell(cell) = registers[rank] {
                self.heap[cell]
            } else {
                registers[rank]
            };
            self.set_variable(&found[rank].0, found[rank].1, value);
        }
        Ok(registers[locals.len()])
    }

    fn set_variable(&mut self, frame: &Frame, variable: Variable, value: Value) {
        if let Variable::Local(local) | Variable::Cell(local) = variable {
            match self.register(frame, local) {
                Value::Cell(cell) => self.heap[cell] = value,
                _ => self.stack[frame.base as usize + usize::from(local)] = value,
            }
        }
    }

    pub fn evaluate(&self, tree: &Tree, world: &World) -> Result<engine::Value, Diagnostic> {
        // Views ask for plain names at every step.
        if let Some(Expr::Name(name)) = tree.expression()
            && let Some((frame, variable)) = self.find_variable(&name.id)
            && !self.variable(&frame, variable).is_unset()
        {
            return Ok(Camera::new(self).take(self.variable(&frame, variable)));
        }
        let mut copy = self.checkpoint();
        let value = copy.carry_out(tree, None, world)?;
        Ok(Camera::new(&copy).take(value))
    }

    pub fn locate(&self, tree: &Tree, target: &Expr, world: &World) -> Result<Place, Diagnostic> {
        let wrong = || {
            tree.source.error(
                span(target),
                "il faut ici une variable, une case ou un attribut",
            )
        };
        let parts = match target {
            Expr::Name(name) => return self.locate_name(&name.id),
            Expr::Attribute(it) => vec![(*it.value).clone()],
            Expr::Subscript(it) if !it.slice.is_slice_expr() => {
                vec![(*it.value).clone(), (*it.slice).clone()]
            }
            _ => return Err(wrong()),
        };
        let (node_index, ctx) = (Default::default(), ast::ExprContext::Load);
        let both = ast::ExprTuple {
            node_index,
            range: ruff_text_size::Ranged::range(target),
            elts: parts,
            ctx,
            parenthesized: true,
        };
        let mut copy = self.checkpoint();
        let values =
            copy.carry_out(&Tree::of_expression(&tree.source, both.into()), None, world)?;
        let (container, key) = match (copy.heap.items(values).unwrap_or_default(), target) {
            (&[container], Expr::Attribute(it)) => {
                let class = self
                    .code_of(&self.call_frame(self.calls()))
                    .class
                    .as_deref();
                (
                    container,
                    Plain::Field(mangle(class, &it.attr).into()).outside(),
                )
            }
            (&[container, key], _) => (
                container,
                Camera::new(&copy).take(copy.normal_key(container, key)),
            ),
            _ => return Err(wrong()),
        };
        Ok(Place {
            root: Root::Object(container.serial().ok_or_else(wrong)?),
            path: vec![key],
        })
    }

    /// An index counted from the start.
    pub(super) fn normal_key(&self, container: Value, key: Value) -> Value {
        let length = match container {
            Value::Str(text) => Some(self.heap[text].count()),
            Value::Object(object) => self.heap[object].sequence().map(|items| items.len()),
            _ => self.heap.items(container).map(<[Value]>::len),
        };
        match (key.as_int(), length) {
            (Some(index), Some(length)) => Value::Int(if index < 0 {
                index + length as i64
            } else {
                index
            }),
            _ => key,
        }
    }

    fn locate_name(&self, name: &str) -> Result<Place, Diagnostic> {
        let found = self
            .find_variable(name)
            .map(|(frame, variable)| self.place(&frame, variable));
        found.ok_or_else(|| {
            let error = Diagnostic::error(format!("il n'y a pas de variable {name} ici"));
            let known = [self.named_values(self.calls()), self.named_values(0)].concat();
            match nearest(name, known.iter().map(|(name, ..)| &**name)) {
                Some(near) => error.hint(format!("voulais-tu écrire {near} ?")),
                None => error,
            }
        })
    }

    /// On an error the machine must be dropped.
    pub fn assign(&mut self, tree: &Tree, world: &World) -> Result<Place, Diagnostic> {
        let target = match &tree.body[..] {
            [Stmt::Assign(it)] if it.targets.len() == 1 => &it.targets[0],
            [Stmt::AugAssign(it)] => &it.target,
            _ => {
                return Err(tree
                    .source
                    .error(tree.source.line_span(1), "il faut ici une affectation")
                    .hint("par exemple : x = 3, t[0] = 5 ou p.x += 1"));
            }
        };
        let place = self.locate(tree, target, world)?;
        self.carry_out(
            tree,
            target.as_name_expr().map(|name| name.id.as_str()),
            world,
        )?;
        Ok(place)
    }
}
