//! The machine as the timeline sees it.

use std::any::Any;
use std::collections::HashSet;
use std::rc::Rc;

use super::path::follow;
use super::value::census::Census;
use super::{Machine, Memory, Value};
use crate::engine::{
    self, ActiveCall, Allowance, Binding, Concern, Detail, Failure, Location, Pause, Place, Root,
    Step, World,
};
use crate::pseudocode::compile::Goal;
use crate::pseudocode::syntax::MEMORY;
use crate::source::{Diagnostic, Key, Source};

impl engine::Memory for Memory {
    fn get(&self, name: &Key) -> Option<engine::Value> {
        let value = self.globals.get(name).filter(|value| !value.is_unset());
        value.map(Value::outside)
    }

    fn with(&self, name: Key, value: &engine::Value) -> Rc<dyn engine::Memory> {
        let mut memory = self.clone();
        Rc::make_mut(&mut memory.globals).insert(name, Value::inside(value));
        Rc::new(memory)
    }
}

impl Machine {
    fn bytes_beside(&self, kept: &[Value]) -> usize {
        let mut census = Census::default();
        census.add(&self.registers[..self.top], kept);
        census.bytes + size_of_val(&self.frames[..])
    }
}

impl engine::Machine for Machine {
    fn copy(&self) -> Box<dyn engine::Machine> {
        let mut copy = self.clone();
        copy.registers.truncate(self.top);
        copy.registers.shrink_to_fit();
        Box::new(copy)
    }

    fn bytes(&self) -> usize {
        self.bytes_beside(&[])
    }

    fn bytes_apart_from(&self, other: &dyn engine::Machine) -> usize {
        let other = (other as &dyn Any).downcast_ref::<Self>();
        self.bytes_beside(other.map_or(&[], |other| &other.registers))
    }

    fn run(&mut self, world: &mut World, allowance: Allowance) -> Result<Pause, Failure> {
        self.run(world, &[], allowance)
    }

    fn observe(
        &mut self,
        world: &mut World,
        detail: Detail,
        work_limit: Option<u64>,
    ) -> Result<(Pause, Option<Step>), Failure> {
        self.observe(world, detail, work_limit)
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn work(&self) -> u64 {
        self.budget.work
    }

    fn printed(&self) -> usize {
        self.printed
    }

    fn inputs_used(&self) -> usize {
        self.inputs_used
    }

    fn has_drawn(&self) -> bool {
        self.random.used
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn next_location(&self) -> Option<Location> {
        self.next_location()
    }

    fn opening_line(&self) -> Option<(&Rc<Source>, usize)> {
        let site = &self.code.sites[self.pc];
        let unit = &self.code.units[site.unit as usize];
        let source = &self.code.sources[unit.source as usize];
        site.opens.then_some((source, unit.line as usize))
    }

    fn depth(&self) -> usize {
        self.depth()
    }

    fn call_at(&self, position: usize) -> ActiveCall {
        self.call_at(position)
    }

    fn variables(&self) -> Vec<Binding> {
        self.variables()
    }

    fn variables_at(&self, depth: usize) -> Vec<Binding> {
        self.variables_at(depth)
    }

    fn pointee(&self, name: &str, value: &engine::Value) -> Option<Place> {
        let engine::Value::Integer(address @ 1..) = value else {
            return None;
        };
        self.program.context().pointers.get(&Key::new(name))?;
        let mut globals = self.code.variables(0..self.code.globals_end);
        let (register, _) = globals.find(|(_, it)| &*it.name.written == MEMORY)?;
        Some(self.place(register as usize, &[Value::Integer(*address)]))
    }

    fn value_at(&self, place: &Place) -> Option<engine::Value> {
        let Root::Variable { owner, slot } = place.root else {
            return None;
        };
        let depth = match owner {
            0 => 0,
            _ => {
                1 + self
                    .frames
                    .binary_search_by_key(&owner, |it| it.step)
                    .ok()?
            }
        };
        let whole = self.peek(self.address(depth, slot))?;
        let path: Vec<_> = place.path.iter().map(Value::inside).collect();
        let value = follow(&whole, &path, self.code.first_index.value());
        Some(value.ok()?.outside())
    }

    fn result(&self) -> Option<engine::Value> {
        Some(self.result()?.outside())
    }

    fn memory(&self, world: &World) -> Rc<dyn engine::Memory> {
        let globals = self
            .code
            .variables(0..self.code.globals_end)
            .map(|(register, variable)| {
                (
                    variable.name.key.clone(),
                    self.registers[register as usize].clone(),
                )
            });
        Rc::new(Memory {
            globals: Rc::new(globals.collect()),
            cursors: self.cursors.clone(),
            opened: world.opened.clone(),
            has_drawn: self.random.used,
        })
    }

    fn evaluate(
        &self,
        expression: &Rc<Source>,
        world: &World,
    ) -> Result<Option<engine::Value>, Diagnostic> {
        let probe = self.program.probe(expression, Goal::Value)?;
        Ok(self.ask(&probe, world)?.as_ref().map(Value::outside))
    }

    fn calls_routine(&self, expression: &Rc<Source>) -> bool {
        let probe = self.program.probe(expression, Goal::Value);
        probe.is_ok_and(|probe| probe.calls)
    }

    fn place_of(&self, expression: &Rc<Source>, world: &World) -> Result<Place, Diagnostic> {
        let probe = self.program.probe(expression, Goal::Place)?;
        let (address, keys) = self.target(&probe, world)?;
        Ok(self.place(address, &keys))
    }

    fn assign(&mut self, assignment: &Rc<Source>, world: &World) -> Result<Place, Diagnostic> {
        self.change(&*self.program.probe(assignment, Goal::Assignment)?, world)
    }

    fn concern(&self, expression: &Rc<Source>) -> Option<Concern> {
        let probe = self.program.probe(expression, Goal::Value).ok()?;
        let used = probe.code.variables(probe.registers.clone());
        let names: HashSet<Key> = used.map(|(_, it)| it.name.key.clone()).collect();
        let all = probe.code.variables(0..probe.registers.start);
        let named = all.filter(|(_, variable)| names.contains(&variable.name.key));
        let registers: HashSet<u32> = named.map(|(register, _)| register).collect();
        Some(Box::new(move |write, depth| {
            // Through a reference, the name at hand is not that of the variable.
            matches!(write.place.root, Root::Variable { slot, .. } if registers.contains(&slot))
                || (depth > 0 && names.contains(&Key::new(&write.name)))
        }))
    }

    fn wanted_input(&self) -> Vec<String> {
        self.wanted_input()
    }

    fn starved(&self) -> Failure {
        self.starved()
    }

    fn endless(&self, world: &World, max_steps: u64) -> Failure {
        self.endless(world, max_steps)
    }
}
