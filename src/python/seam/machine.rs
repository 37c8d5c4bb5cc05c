//! A run of a program, and what one cell hands to the next.

use std::any::Any;
use std::rc::Rc;

use super::context::Preparation;
use super::program::Program;
use crate::engine::{
    self, ActiveCall, Allowance, Binding, Concern, Detail, Failure, Location, Opened, Pause, Place,
    Root, Step, World,
};
use crate::python::compile::code::Role;
use crate::python::compile::{MAIN, Purpose, compile};
use crate::python::machine::Vm;
use crate::python::objects::Value;
use crate::python::syntax::Tree;
use crate::python::watch::{Camera, Recorder, import};
use crate::source::{Diagnostic, Key, Source};

/// A machine that has ended, with all its objects.
#[derive(Clone)]
pub struct Memory {
    vm: Rc<Vm>,
    prepared: Vec<Rc<Preparation>>,
    opened: Opened,
}

impl Memory {
    pub fn first() -> Self {
        // Had the library failed, no program would have been compiled.
        let vm = Vm::booted().unwrap_or_else(|_| Rc::new(Vm::bare()));
        Self {
            vm,
            prepared: Vec::new(),
            opened: Opened::new(),
        }
    }
}

impl engine::Memory for Memory {
    fn get(&self, name: &Key) -> Option<engine::Value> {
        Some(Camera::new(&self.vm).take(self.vm.global(MAIN, name.as_str())?))
    }

    fn with(&self, name: Key, value: &engine::Value) -> Rc<dyn engine::Memory> {
        let mut memory = self.clone();
        let vm = Rc::make_mut(&mut memory.vm);
        let value = import(vm, value).unwrap_or_default();
        vm.set_global(MAIN, name.as_str(), value);
        Rc::new(memory)
    }
}

pub struct Machine {
    program: Rc<Program>,
    vm: Vm,
    prepared: Rc<[Rc<Preparation>]>,
    /// The record of a step that waits for an entry.
    unfinished: Option<Recorder>,
}

fn load(vm: &mut Vm, tree: &Tree, purpose: Purpose) -> Result<(), Failure> {
    vm.reset();
    let code = compile(tree, purpose, MAIN, &mut vm.image, &mut vm.heap);
    vm.enter_top(
        code.map_err(|fault| Failure::new(engine::Cause::Error, fault, None))?,
        &[],
    )
}

impl Machine {
    pub fn new(program: Rc<Program>, memory: Memory, seed: u64, world: &mut World) -> Self {
        const MOST_STEPS: u64 = 5_000_000;
        let Memory {
            vm,
            mut prepared,
            opened,
        } = memory;
        let mut vm = vm.checkpoint();
        vm.heap.branch();
        vm.seed = seed;
        vm.budget.memory = world.limits;
        for preparation in &program.context.preparations {
            if prepared.iter().any(|done| Rc::ptr_eq(done, preparation)) {
                continue;
            }
            prepared.push(preparation.clone());
            match &**preparation {
                Preparation::Forget(name) => vm.set_global(MAIN, name, Value::Unset),
                // One that fails leaves its name undefined, which the program then says.
                Preparation::Run(tree) => {
                    let mut aside = world.aside();
                    drop(
                        load(&mut vm, tree, Purpose::Aside)
                            .and_then(|()| vm.run_aside(&mut aside, MOST_STEPS)),
                    );
                    world.opened.extend(aside.opened);
                }
            }
        }
        world.opened.extend(opened);
        // It has been compiled once, and a first frame always fits.
        if load(&mut vm, &program.tree, program.purpose).is_ok() {
            vm.settle(world);
        }
        Self {
            program,
            vm,
            prepared: prepared.into(),
            unfinished: None,
        }
    }

    fn probe(&self, source: &Rc<Source>, is_expression: bool) -> Result<Rc<Tree>, Diagnostic> {
        let parse = if is_expression {
            Tree::parse_expression
        } else {
            Tree::parse
        };
        self.program
            .probes
            .get(source, is_expression, || parse(source))
    }

    /// Whether a tree is one call of a function in which no `return` has a value.
    fn returns_nothing(&self, tree: &Tree) -> bool {
        let callee = tree
            .expression()
            .and_then(|it| it.as_call_expr()?.func.as_name_expr());
        match callee.and_then(|name| self.vm.global(MAIN, &name.id)) {
            Some(Value::Function(function)) => {
                let mut statements = self
                    .vm
                    .image
                    .code(self.vm.heap[function].code)
                    .statements
                    .iter();
                !statements.any(|statement| matches!(statement.role, Role::Return(Some(_))))
            }
            _ => tree.expression().is_none(),
        }
    }
}

impl engine::Machine for Machine {
    fn copy(&self) -> Box<dyn engine::Machine> {
        let (program, prepared) = (self.program.clone(), self.prepared.clone());
        Box::new(Self {
            program,
            vm: self.vm.checkpoint(),
            prepared,
            unfinished: None,
        })
    }

    fn bytes(&self) -> usize {
        self.vm.budget.live + self.vm.heap.allocated
    }

    fn bytes_apart_from(&self, other: &dyn engine::Machine) -> usize {
        let other = (other as &dyn Any).downcast_ref::<Self>();
        other.map_or(0, |other| self.vm.bytes_apart_from(&other.vm))
    }

    fn run(&mut self, world: &mut World, allowance: Allowance) -> Result<Pause, Failure> {
        self.unfinished = None;
        self.vm.run(world, allowance)
    }

    fn observe(
        &mut self,
        world: &mut World,
        detail: Detail,
        work_limit: Option<u64>,
    ) -> Result<(Pause, Option<Step>), Failure> {
        if self.is_finished() {
            return Ok((Pause::Between, None));
        }
        let mut recorder = self
            .unfinished
            .take()
            .unwrap_or_else(|| Recorder::new(&self.vm, detail));
        let pause = recorder.follow(&mut self.vm, world, work_limit)?;
        if pause == Pause::NeedsInput {
            self.unfinished = Some(recorder);
            return Ok((pause, None));
        }
        Ok((pause, Some(recorder.finish(&self.vm, world))))
    }

    fn steps(&self) -> u64 {
        self.vm.steps()
    }

    fn work(&self) -> u64 {
        self.vm.budget.work
    }

    fn printed(&self) -> usize {
        self.vm.printed
    }

    fn inputs_used(&self) -> usize {
        self.vm.inputs_used
    }

    fn has_drawn(&self) -> bool {
        self.vm.has_drawn
    }

    fn is_finished(&self) -> bool {
        self.vm.is_halted()
    }

    fn next_location(&self) -> Option<Location> {
        (!self.is_finished()).then(|| self.vm.location(&self.vm.call_frame(self.depth())))
    }

    fn opening_line(&self) -> Option<(&Rc<Source>, usize)> {
        let frame = self.vm.frame();
        let code = self.vm.code_of(&frame);
        (self.vm.is_at_opening() && !self.is_finished())
            .then(|| (&code.source, code.statement(frame.pc).line))
    }

    fn depth(&self) -> usize {
        self.vm.calls()
    }

    fn call_at(&self, position: usize) -> ActiveCall {
        self.vm.active_call(position + 1)
    }

    fn variables(&self) -> Vec<Binding> {
        let camera = Camera::new(&self.vm);
        let mut all = self.vm.bindings(self.depth(), &camera);
        if self.depth() > 0 {
            let locals = &self.vm.code_of(&self.vm.call_frame(self.depth())).locals;
            let globals = self.vm.bindings(0, &camera).into_iter();
            all.extend(
                globals.filter(|global| locals.iter().all(|(name, _)| *name != global.name)),
            );
        }
        all
    }

    fn variables_at(&self, depth: usize) -> Vec<Binding> {
        self.vm.bindings(depth, &Camera::new(&self.vm))
    }

    fn value_at(&self, place: &Place) -> Option<engine::Value> {
        self.vm.value_at(place)
    }

    fn result(&self) -> Option<engine::Value> {
        let has_value = matches!(self.program.purpose, Purpose::Expression) && self.is_finished();
        let value = has_value.then(|| self.vm.register(&self.vm.frame(), 0))?;
        (value != Value::None || !self.returns_nothing(&self.program.tree))
            .then(|| Camera::new(&self.vm).take(value))
    }

    fn memory(&self, world: &World) -> Rc<dyn engine::Memory> {
        Rc::new(Memory {
            vm: Rc::new(self.vm.checkpoint()),
            prepared: self.prepared.to_vec(),
            opened: world.opened.clone(),
        })
    }

    fn evaluate(
        &self,
        expression: &Rc<Source>,
        world: &World,
    ) -> Result<Option<engine::Value>, Diagnostic> {
        self.vm
            .evaluate(&*self.probe(expression, true)?, world)
            .map(Some)
    }

    fn calls_routine(&self, expression: &Rc<Source>) -> bool {
        self.probe(expression, true)
            .is_ok_and(|tree| self.program.calls_routine(&tree))
    }

    fn place_of(&self, expression: &Rc<Source>, world: &World) -> Result<Place, Diagnostic> {
        let tree = self.probe(expression, true)?;
        let target = tree
            .expression()
            .ok_or_else(|| Diagnostic::error("il faut ici une variable"))?;
        self.vm.locate(&tree, target, world)
    }

    fn assign(&mut self, assignment: &Rc<Source>, world: &World) -> Result<Place, Diagnostic> {
        self.vm.assign(&*self.probe(assignment, false)?, world)
    }

    fn concern(&self, expression: &Rc<Source>) -> Option<Concern> {
        let tree = self.probe(expression, true).ok()?;
        let names: Vec<String> = tree
            .names()
            .iter()
            .map(|name| name.id.to_string())
            .collect();
        // Any object may be one that the names lead to.
        Some(Box::new(move |write, _| {
            matches!(write.place.root, Root::Object(_))
                || names.iter().any(|name| **name == *write.name)
        }))
    }

    fn wanted_input(&self) -> Vec<String> {
        let frame = self.vm.call_frame(self.depth());
        let code = self.vm.code_of(&frame);
        let statement = code.sites[frame.pc as usize].statement;
        let sites = code.sites[frame.pc as usize..]
            .iter()
            .take_while(|site| site.statement == statement);
        sites
            .filter_map(|site| Some(code.source.slice(site.writes?.1).to_owned()))
            .collect()
    }

    fn starved(&self) -> Failure {
        self.vm.starved()
    }

    fn endless(&self, world: &World, max_steps: u64) -> Failure {
        self.vm.endless(world, max_steps)
    }
}
