//! Recording one step: what it reads and writes, under the names that the student wrote.
//!
//! It only looks, and makes no object: a watched run is the same as any other.

use std::rc::Rc;

use super::narrate::{Account, Seen};
use super::{Camera, Plain};
use crate::engine::{
    self, Access, Change, Detail, Failure, Pause, Place, Root, Step, StepKind, World,
};
use crate::python::compile::code::{Code, Form, Op, Role, Site};
use crate::python::library;
use crate::python::machine::{Frame, Vm, Watcher, unmangled};
use crate::python::objects::Value;
use crate::source::Span;

/// A statement's text has only so many pieces; this bounds the rest.
const MOST_NOTED: usize = 200;

/// A key of an access.
#[derive(Clone)]
enum Key {
    Item(Value),
    Field(Rc<str>),
}

/// How the text reaches a value: `m[1][2]`, `tete.suite`.
#[derive(Clone)]
struct Trail {
    span: Span,
    name: Rc<str>,
    keys: Vec<Key>,
    value: Value,
}

/// An access whose values are still in the heap.
struct Noted {
    trail: Trail,
    root: Root,
    key: Option<Key>,
    change: Change,
    /// Its statement is the step's own, and not the end of a class or of an `except`.
    is_told: bool,
}

/// An instruction that has started, and what its operands held.
struct Started {
    pc: u32,
    values: Vec<Value>,
    callee: Value,
}

pub struct Recorder {
    step: Step,
    detail: Detail,
    /// The frame in which the step starts, and its rank.
    frame: Frame,
    rank: usize,
    code: Rc<Code>,
    started: Option<Started>,
    trails: Vec<Trail>,
    noted: Vec<Noted>,
    draws: Vec<Value>,
    touched: Vec<Value>,
    printed: usize,
    returned: Option<engine::Value>,
    has_raised: bool,
    has_comprehension: bool,
    account: Account,
}

impl Recorder {
    pub fn new(vm: &Vm, detail: Detail) -> Self {
        let rank = vm.rank_of_call(vm.frame().calls);
        let frame = vm.frames[rank];
        let code = vm.code_of(&frame).clone();
        let mut step = Step::new(vm.steps() + 1, vm.location(&frame));
        step.resumes = !vm.is_at_opening();
        step.born = vm.heap.born..vm.heap.born;
        // A generator is about to give this loop its item.
        let is_waiting = rank + 1 < vm.frames.len()
            && matches!(code.instructions[frame.pc as usize].op, Op::Next { .. });
        Self {
            step,
            detail,
            frame,
            rank,
            account: Account::new(code.statement(frame.pc).role),
            code,
            started: is_waiting.then_some(Started {
                pc: frame.pc,
                values: Vec::new(),
                callee: Value::Unset,
            }),
            trails: Vec::new(),
            noted: Vec::new(),
            draws: Vec::new(),
            touched: Vec::new(),
            printed: vm.printed,
            returned: None,
            has_raised: false,
            has_comprehension: false,
        }
    }

    /// Runs the step, to its end or until it needs an entry.
    pub fn follow(
        &mut self,
        vm: &mut Vm,
        world: &mut World,
        work_limit: Option<u64>,
    ) -> Result<Pause, Failure> {
        vm.heap.touched = Some(std::mem::take(&mut self.touched));
        let outcome = vm.watch(world, work_limit, self);
        self.touched = vm.heap.touched.take().unwrap_or_default();
        outcome
    }

    pub fn finish(mut self, vm: &Vm, world: &World) -> Step {
        let (camera, top) = (Camera::new(vm), vm.frame());
        let is_call = vm.code_of(&top).is_stepped && top.calls > 0 && top.step == self.step.number;
        self.has_raised |= self.returned.is_none() && !self.is_alive(vm);
        if let Some(value) = self.returned.take() {
            let value = (self.account.role != Role::Return(None)).then_some(value);
            self.step.kind = StepKind::Return {
                name: self.code.title().into(),
                value,
            };
        } else if self.has_raised {
            self.account.raised = Some(vm.handled().map(|exception| vm.shown(exception, 80)));
        }
        self.take_out(vm, &camera);
        if is_call {
            self.note_call(vm, &camera);
        } else if !self.has_raised && self.code.statement(self.frame.pc).success.is_some() {
            self.step.test.get_or_insert(false);
        }
        self.step.test = self.step.test.filter(|_| !is_call);
        self.step.born.end = vm.heap.born;
        if self.detail == Detail::Full {
            self.step.output = world
                .output(vm.printed)
                .get(self.printed..)
                .unwrap_or_default()
                .to_owned();
            self.step.next = (!vm.is_halted()).then(|| vm.location(&vm.call_frame(vm.calls())));
            self.step.account = Some(Rc::new(self.account));
        }
        self.step
    }

    fn is_alive(&self, vm: &Vm) -> bool {
        vm.frames
            .get(self.rank)
            .is_some_and(|frame| (frame.step, frame.code) == (self.frame.step, self.frame.code))
    }

    fn note_call(&mut self, vm: &Vm, camera: &Camera) {
        let (frame, code) = (vm.frame(), vm.code_of(&vm.frame()));
        let mut arguments = Vec::new();
        for (name, variable) in code.locals.iter().take(code.signature.len()) {
            let (name, value) = (
                Rc::<str>::from(unmangled(name)),
                camera.take(vm.variable(&frame, *variable)),
            );
            arguments.push((name.clone(), value.clone()));
            let place = vm.place(&frame, *variable);
            self.step.writes.push(Access {
                name,
                index: Vec::new(),
                place,
                value,
                change: Change::Set,
            });
        }
        self.step.kind = StepKind::Call {
            name: code.title().into(),
            arguments,
        };
    }

    /// Moves what has been noted out of the heap.
    fn take_out(&mut self, vm: &Vm, camera: &Camera) {
        self.note_other_changes(vm);
        let key = |key: &Key| match key {
            Key::Item(value) => camera.take(*value),
            Key::Field(name) => Plain::Field(name.clone()).outside(),
        };
        for noted in self.noted.drain(..) {
            let access = Access {
                name: noted.trail.name,
                index: noted.trail.keys.iter().map(key).collect(),
                place: Place {
                    root: noted.root,
                    path: noted.key.iter().map(key).collect(),
                },
                value: camera.take(noted.trail.value),
                change: noted.change,
            };
            if noted.change == Change::Read {
                self.step.reads.push(access);
            } else {
                self.account
                    .told
                    .extend(noted.is_told.then_some(self.step.writes.len()));
                self.step.writes.push(access);
            }
        }
        self.account
            .draws
            .extend(self.draws.drain(..).map(|drawn| camera.take(drawn)));
    }

    /// The objects that a method or the library has changed as a whole.
    fn note_other_changes(&mut self, vm: &Vm) {
        for &object in vm.heap.touched.as_ref().unwrap_or(&self.touched) {
            let is_data = match object {
                Value::Object(id) => vm.heap[id].sequence().is_some(),
                Value::Instance(id) => !vm.heap[vm.heap[id].class].is_library,
                _ => true,
            };
            let Some(serial) = object
                .serial()
                .filter(|serial| is_data && !self.has_raised && *serial < self.step.born.start)
            else {
                continue;
            };
            let root = Root::Object(serial);
            let is_noted = self
                .noted
                .iter()
                .any(|noted| noted.root == root && noted.change != Change::Read);
            if is_noted
                || self
                    .step
                    .writes
                    .iter()
                    .any(|write| write.place.root == root)
            {
                continue;
            }
            let written = self
                .trails
                .iter()
                .find(|trail| trail.value == object)
                .cloned();
            let trail = written.or_else(|| {
                let mut variables = [vm.calls(), 0]
                    .into_iter()
                    .flat_map(|call| vm.named_values(call));
                let name = variables
                    .find(|(_, value, _)| *value == object)
                    .map(|(name, ..)| name);
                // What has no name otherwise is the library's own.
                let name = name.or_else(|| {
                    self.has_comprehension
                        .then(|| format!("<{}>", vm.heap.type_name(object)).into())
                })?;
                Some(Trail {
                    span: Span::default(),
                    name,
                    keys: Vec::new(),
                    value: object,
                })
            });
            if let Some(trail) = trail {
                self.account.changed.push(
                    self.step.writes.len()
                        + self
                            .noted
                            .iter()
                            .filter(|it| it.change != Change::Read)
                            .count(),
                );
                self.noted.push(Noted {
                    trail,
                    root,
                    key: None,
                    change: Change::Set,
                    is_told: false,
                });
            }
        }
    }

    fn text(&self, span: Span) -> Rc<str> {
        self.code.source.slice(span).into()
    }

    fn trail_at(&self, span: Span, value: Value) -> Trail {
        let known = self
            .trails
            .iter()
            .rfind(|trail| trail.span == span)
            .cloned();
        known.unwrap_or_else(|| Trail {
            span,
            name: self.text(span),
            keys: Vec::new(),
            value,
        })
    }

    fn note(&mut self, site: &Site, trail: Trail, root: Root, key: Option<Key>, change: Change) {
        let is_told = site.statement == self.code.sites[self.frame.pc as usize].statement;
        if change != Change::Read || self.detail == Detail::Full && self.noted.len() < MOST_NOTED {
            self.noted.push(Noted {
                trail,
                root,
                key,
                change,
                is_told,
            });
        }
    }

    /// Before an instruction: its operands.
    fn start(&mut self, vm: &Vm, frame: &Frame) {
        let code = self.code.clone();
        let (op, site) = (
            code.instructions[frame.pc as usize].op,
            &code.sites[frame.pc as usize],
        );
        let callee = match op {
            Op::Call(call) | Op::CallNamed(call, _) => vm.register(frame, call.base),
            _ => Value::Unset,
        };
        self.has_comprehension |= matches!(op, Op::Tick);
        let told = site.operands.iter().filter(|_| !site.is_quiet);
        let mut values: Vec<_> = told
            .map(|operand| vm.register(frame, operand.register))
            .collect();
        let is_part =
            has_container(op) || matches!((op, values.len()), (Op::SetAttribute { .. }, 2));
        for (rank, (operand, &value)) in site.operands.iter().zip(&values).enumerate() {
            if value.is_unset() || self.trails.len() >= MOST_NOTED {
                continue;
            }
            let is_container = rank == 0 && is_part;
            let is_code =
                vm.is_callable(value) || matches!(value, Value::Internal(_) | Value::Range(_));
            let trail = Trail {
                value,
                ..self.trail_at(operand.span, value)
            };
            match operand.form {
                Form::Variable(variable)
                    if !is_container
                        && !is_code
                        && self
                            .noted
                            .iter()
                            .all(|it| it.trail.name != trail.name || it.key.is_some()) =>
                {
                    self.note(
                        site,
                        trail.clone(),
                        vm.place(frame, variable).root,
                        None,
                        Change::Read,
                    );
                }
                // `m[i]` is only the way to `m[i][j]`.
                Form::Part if is_container => self
                    .noted
                    .retain(|it| it.change != Change::Read || it.trail.span != operand.span),
                _ => {}
            }
            if matches!(operand.form, Form::Variable(_) | Form::Part) {
                self.trails.push(trail);
            }
            if self.detail == Detail::Full
                && !is_container
                && !is_code
                && !matches!(op, Op::Method { .. })
                && operand.form != Form::Literal
            {
                let is_index = rank == 1
                    && matches!(
                        op,
                        Op::Item { .. } | Op::SetItem { .. } | Op::DeleteItem { .. }
                    );
                let is_receiver = rank == 0
                    && matches!(op, Op::Call(call) | Op::CallNamed(call, _) if call.is_method);
                if !is_receiver {
                    self.account.see(Seen::new(vm, operand, value, is_index));
                }
            }
        }
        if let Op::Return { from } = op {
            self.returned = Some(Camera::new(vm).take(vm.register(frame, from)));
        }
        if let (Op::DeleteItem { .. }, &[container, key]) = (op, &values[..]) {
            let key = vm.normal_key(container, key);
            values = vec![container, key, item_now(vm, container, key)];
        }
        self.started = Some(Started {
            pc: frame.pc,
            values,
            callee,
        });
    }

    /// After an instruction: its effect.
    fn complete(&mut self, vm: &Vm, frame: &Frame, started: Started) {
        let code = self.code.clone();
        let (op, site) = (
            code.instructions[started.pc as usize].op,
            &code.sites[started.pc as usize],
        );
        if site.handler.is_some_and(|(handler, _)| handler == frame.pc) {
            (self.has_raised, self.returned) = (true, None);
            return;
        }
        let has_ended = matches!(op, Op::Next { target, .. } if target != frame.pc);
        if let Some((variable, span)) = site.writes.filter(|_| !has_ended) {
            let trail = Trail {
                span,
                name: self.text(span),
                keys: Vec::new(),
                value: vm.variable(frame, variable),
            };
            if !trail.value.is_unset() {
                self.note(
                    site,
                    trail,
                    vm.place(frame, variable).root,
                    None,
                    Change::Set,
                );
            }
        }
        let field = |attribute: u32| Key::Field(code.attributes[attribute as usize].name.clone());
        let (key, value, change) = match (op, &started.values[..]) {
            (Op::Item { to, .. }, &[_, key]) => {
                (Key::Item(key), vm.register(frame, to), Change::Read)
            }
            (Op::ItemInt { to, key, .. }, [_]) => (
                Key::Item(Value::Int(key.into())),
                vm.register(frame, to),
                Change::Read,
            ),
            (Op::Attribute { to, attribute, .. }, [_]) => {
                (field(attribute), vm.register(frame, to), Change::Read)
            }
            (Op::SetItem { .. }, &[_, key, value]) => (Key::Item(key), value, Change::Set),
            (Op::SetAttribute { attribute, .. }, &[_, value]) => {
                (field(attribute), value, Change::Set)
            }
            (Op::SetAttribute { a, attribute, .. }, &[value]) => {
                // In a class's body.
                let (class, key) = (vm.register(frame, a), field(attribute));
                let trail = Trail {
                    span: site.span,
                    name: self.text(site.span),
                    keys: Vec::new(),
                    value,
                };
                return self.note(
                    site,
                    trail,
                    Root::Object(class.serial().unwrap_or(0)),
                    Some(key),
                    Change::Set,
                );
            }
            (Op::DeleteItem { .. }, &[_, key, old]) if !old.is_unset() => {
                (Key::Item(key), old, Change::Remove)
            }
            (Op::Call(call) | Op::CallNamed(call, _), values @ [_, ..]) => {
                let result = vm.register(frame, call.base);
                if is_draw(vm, started.callee) && result != Value::None {
                    self.draws.push(result);
                }
                match (started.callee, call.is_method) {
                    (Value::Native(native), true)
                        if let Some(effect) = method_effect(vm, native.name, values, result) =>
                    {
                        effect
                    }
                    _ => return,
                }
            }
            _ => return,
        };
        let container = started.values[0];
        // What an object's own `__getitem__` or `__setitem__` does is told by its steps.
        let is_indirect = matches!((container, &key), (Value::Instance(_), Key::Item(_)));
        let Some(serial) = container.serial().filter(|_| !is_indirect) else {
            return;
        };
        let mut trail = self.trail_at(site.operands[0].span, container);
        trail.keys.push(key.clone());
        (trail.span, trail.value) = (site.span, value);
        if change == Change::Read {
            self.trails.push(trail.clone());
        }
        let key = match key {
            Key::Item(key) => Key::Item(vm.normal_key(container, key)),
            field => field,
        };
        if change != Change::Read
            || !(vm.is_callable(value) || matches!(container, Value::Internal(_)))
        {
            self.note(site, trail, Root::Object(serial), Some(key), change);
        }
    }
}

impl Watcher for Recorder {
    fn arrive(&mut self, vm: &Vm, is_over: bool) {
        if vm.frames.len() != self.rank + 1 || !self.is_alive(vm) {
            return;
        }
        let frame = vm.frame();
        match self.started.take() {
            Some(started) if vm.restarts => return self.started = Some(started),
            Some(started) => self.complete(vm, &frame, started),
            None => {}
        }
        if self.code.statement(self.frame.pc).success == Some(frame.pc) {
            self.step.test = Some(true);
        }
        if !is_over {
            self.start(vm, &frame);
        }
    }

    fn collect(&mut self, vm: &Vm) {
        // The last instruction may have taken an object out of every root.
        if let Some(started) = self
            .started
            .take_if(|_| vm.frames.len() == self.rank + 1 && !vm.restarts)
        {
            self.complete(vm, &vm.frame(), started);
        }
        self.take_out(vm, &Camera::new(vm));
        self.trails.retain(|trail| {
            trail
                .keys
                .iter()
                .all(|key| !matches!(key, Key::Item(value) if value.serial().is_some()))
        });
    }
}

fn has_container(op: Op) -> bool {
    matches!(
        op,
        Op::Item { .. }
            | Op::ItemInt { .. }
            | Op::SetItem { .. }
            | Op::DeleteItem { .. }
            | Op::Attribute { .. }
            | Op::DeleteAttribute { .. }
            | Op::SetSlice { .. }
    )
}

fn item_now(vm: &Vm, container: Value, key: Value) -> Value {
    if let Value::Dict(dict) = container {
        return library::quick_get(&vm.heap, dict, key)
            .flatten()
            .unwrap_or_default();
    }
    let index = key.as_int().and_then(|index| usize::try_from(index).ok());
    let item = vm
        .heap
        .items(container)
        .zip(index)
        .and_then(|(items, index)| items.get(index));
    item.copied().unwrap_or_default()
}

fn is_draw(vm: &Vm, callee: Value) -> bool {
    match callee {
        Value::Function(id) => {
            let module = vm.image.module(vm.image.code(vm.heap[id].code).module);
            module.is_library && &*module.name == "random"
        }
        Value::Native(native) => matches!(native.name, "random" | "getrandbits"),
        _ => false,
    }
}

/// The one cell that a method of a list or a deque has added or taken out.
fn method_effect(
    vm: &Vm,
    method: &str,
    values: &[Value],
    result: Value,
) -> Option<(Key, Value, Change)> {
    let length = match values[0] {
        Value::List(list) => vm.heap[list].len(),
        Value::Object(object) => vm.heap[object].sequence()?.len(),
        _ => return None,
    } as i64;
    let (index, value, change) = match (method, &values[1..]) {
        ("append", &[item]) => (length - 1, item, Change::Append),
        ("pop", []) => (length, result, Change::Remove),
        ("pop", &[Value::Int(index)]) => (
            if index < 0 { index + length + 1 } else { index },
            result,
            Change::Remove,
        ),
        ("popleft", []) => (0, result, Change::Remove),
        _ => return None,
    };
    Some((Key::Item(Value::Int(index)), value, change))
}
