//! The variables and calls of a machine between two steps.

use std::rc::Rc;

use super::Camera;
use crate::engine::{self, ActiveCall, Binding, Location, Place, Root};
use crate::python::compile::MAIN;
use crate::python::compile::code::Variable;
use crate::python::machine::{Frame, Vm, unmangled};
use crate::python::objects::{Internal, Value};

impl Vm {
    /// How many calls of the program's own functions are in progress.
    pub fn calls(&self) -> usize {
        self.frame().calls as usize
    }

    /// The frame of one of them, from 1; at 0, the program's.
    pub fn call_frame(&self, call: usize) -> Frame {
        self.frames
            .get(self.rank_of_call(call as u32))
            .copied()
            .unwrap_or(self.frame())
    }

    pub fn location(&self, frame: &Frame) -> Location {
        let code = self.code_of(frame);
        let statement = code.statement(frame.pc);
        Location {
            source: code.source.clone(),
            line: statement.line,
            span: statement.span,
        }
    }

    /// Whether the next step starts a statement, rather than go on with one.
    pub fn is_at_opening(&self) -> bool {
        let frame = self.frame();
        !self.restarts && self.code_of(&frame).instructions[frame.pc as usize].opens == 1
    }

    pub fn place(&self, frame: &Frame, variable: Variable) -> Place {
        let root = match variable {
            Variable::Global(slot) => Root::Variable { owner: 0, slot },
            Variable::Cell(local) if let Value::Cell(cell) = self.register(frame, local) => {
                Root::Object(cell.serial())
            }
            // The program's own frame has no step, and only a comprehension's variables.
            Variable::Local(local) | Variable::Cell(local) => Root::Variable {
                owner: frame.step.max(1),
                slot: local.into(),
            },
        };
        Place {
            root,
            path: Vec::new(),
        }
    }

    /// A function or a class under its own name, or something imported, is no variable to follow.
    fn is_definition(&self, module: u32, name: &str, value: Value) -> bool {
        let mut starred = self.image.module(module).starred.iter();
        name.starts_with("__") && name.ends_with("__")
            || starred.any(|from| self.global(*from, name) == Some(value))
            || match value {
                Value::Function(id) => {
                    let code = self.image.code(self.heap[id].code);
                    code.is_library || *code.name == *name
                }
                Value::Class(id) => *self.heap[id].name == *name,
                Value::Native(native) => native.name == name,
                Value::Internal(id) => matches!(self.heap[id], Internal::Module(_)),
                Value::Instance(id) => {
                    self.heap[self.heap[id].class].is_library && self.is_callable(value)
                }
                _ => false,
            }
    }

    /// Those of a call, from 1; at 0, the globals of the module that is running.
    pub(super) fn named_values(&self, call: usize) -> Vec<(Rc<str>, Value, Place)> {
        let frame = self.call_frame(if call == 0 { self.calls() } else { call });
        let code = self.code_of(&frame);
        let module = if code.is_library { MAIN } else { code.module };
        let all: Vec<_> = match call {
            0 => self
                .globals_of(module)
                .map(|(name, slot, _)| (name.clone(), Variable::Global(slot)))
                .collect(),
            _ => code.locals.clone(),
        };
        let parameters = if call == 0 { 0 } else { code.signature.len() };
        let all = all
            .into_iter()
            .enumerate()
            .filter_map(|(rank, (name, variable))| {
                let value = self.variable(&frame, variable);
                let is_shown = !value.is_unset()
                    && (rank < parameters || !self.is_definition(module, &name, value));
                is_shown.then(|| (name, value, self.place(&frame, variable)))
            });
        all.collect()
    }

    pub fn bindings(&self, call: usize, camera: &Camera) -> Vec<Binding> {
        let binding = |(name, value, place): (Rc<str>, _, _)| Binding {
            name: if call == 0 {
                name
            } else {
                unmangled(&name).into()
            },
            value: camera.take(value),
            place,
            is_local: call > 0,
        };
        self.named_values(call).into_iter().map(binding).collect()
    }

    pub fn active_call(&self, call: usize) -> ActiveCall {
        let (frame, camera) = (self.call_frame(call), Camera::new(self));
        ActiveCall {
            name: self.code_of(&frame).title().into(),
            arguments: self
                .arguments(&frame)
                .map(|(name, value)| (name.clone(), camera.take(value)))
                .collect(),
            from: self.location(&self.call_frame(call - 1)),
            step: frame.step,
        }
    }

    pub fn value_at(&self, place: &Place) -> Option<engine::Value> {
        let whole = match place.root {
            Root::Variable { owner: 0, slot } => *self.globals.get(slot as usize)?,
            Root::Variable { owner, slot } => {
                let is_owner =
                    |frame: &&Frame| frame.step == owner && self.code_of(frame).is_stepped;
                self.register(
                    self.frames.iter().rfind(is_owner)?,
                    u8::try_from(slot).ok()?,
                )
            }
            Root::Object(serial) if serial >= self.heap.born => return None,
            Root::Object(serial) => match self.heap.find(self.roots(), serial)? {
                Value::Cell(cell) => self.heap[cell],
                Value::Class(class) if let [field] = &place.path[..] => {
                    let value = self.heap[class].attributes.get(&*field.shown(1000))?;
                    return Some(Camera::new(self).take(*value));
                }
                object => object,
            },
        };
        let whole = Some(whole).filter(|whole| !whole.is_unset())?;
        place
            .path
            .iter()
            .try_fold(Camera::new(self).take(whole), |value, key| {
                value.cells()?.get(key)
            })
    }
}
