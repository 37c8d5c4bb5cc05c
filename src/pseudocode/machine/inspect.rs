//! Looking at a machine between two steps. Expressions run on a copy, and change nothing.

use super::execute::Execution;
use super::operations::trap::fault;

use super::record::location;
use super::{Array, Machine, Value};
use crate::engine::{ActiveCall, Allowance, Binding, Cause, Location, Pause, Place, World};
use crate::pseudocode::compile::Probe;
use crate::pseudocode::syntax::shown_name;
use crate::source::{Diagnostic, Key, nearest};

impl Machine {
    /// The statement that the next step runs or goes on with; none at the end.
    pub fn next_location(&self) -> Option<Location> {
        (!self.is_finished()).then(|| location(&self.code, self.code.sites[self.pc].unit))
    }

    /// The locals of the innermost call, then the globals that they do not hide.
    pub fn variables(&self) -> Vec<Binding> {
        let locals = self.frame_registers(self.depth());
        let names: Vec<_> = self.code.variables(locals).collect();
        let is_hidden = |key: &Key| names.iter().any(|(_, local)| local.name.key == *key);
        let mut bindings = self.variables_at(0);
        if self.depth() > 0 {
            bindings.retain(|global| !is_hidden(&Key::new(&global.name)));
            bindings.splice(..0, self.variables_at(self.depth()));
        }
        bindings
    }

    /// The variables of the call at this depth, from 1; at 0, the globals.
    pub fn variables_at(&self, depth: usize) -> Vec<Binding> {
        let registers = match depth {
            0 => 0..self.code.globals_end,
            _ => self.frame_registers(depth),
        };
        let variables = self.code.variables(registers);
        let written =
            variables.filter(|(_, it)| shown_name(&it.name.written) == Some(&it.name.written));
        let bindings = written.filter_map(|(register, variable)| {
            let address = match depth {
                0 => register as usize,
                _ => self.address(depth, register),
            };
            Some(Binding {
                name: variable.name.written.clone(),
                value: self.peek(address)?.outside(),
                place: self.place(address, &[]),
                is_local: depth > 0,
            })
        });
        bindings.collect()
    }

    /// The call in progress at a position below [`Self::depth`], from the outermost.
    pub fn call_at(&self, position: usize) -> ActiveCall {
        let frame = &self.frames[position];
        let routine = &self.code.routines[self.code.calls[frame.call as usize].routine as usize];
        let first = routine.registers.start;
        let arguments =
            self.code
                .variables(first..first + routine.parameters)
                .map(|(register, parameter)| {
                    let value = self.peek(self.address(position + 1, register));
                    (
                        parameter.name.written.clone(),
                        value.unwrap_or_default().outside(),
                    )
                });
        ActiveCall {
            name: routine.name.written.clone(),
            arguments: arguments.collect(),
            from: location(
                &self.code,
                self.code.sites[frame.return_to as usize - 1].unit,
            ),
            step: frame.step,
        }
    }

    /// The value left by an expression run on its own.
    pub fn result(&self) -> Option<Value> {
        self.peek(self.code.result? as usize)
    }

    /// The address of a name: in the innermost call, among the globals, then in the nearest callers.
    fn find(&self, key: &Key) -> Option<usize> {
        const NEAREST_CALLERS: usize = 50;
        let among = |registers| {
            self.code
                .variables(registers)
                .find(|(_, variable)| variable.name.key == *key)
        };
        let local = |depth| {
            among(self.frame_registers(depth)).map(|(register, _)| self.address(depth, register))
        };
        let global = among(0..self.code.globals_end).map(|(register, _)| register as usize);
        local(self.depth())
            .or(global.filter(|address| !self.registers[*address].is_unset()))
            .or_else(|| {
                (1..self.depth())
                    .rev()
                    .take(NEAREST_CALLERS)
                    .find_map(local)
            })
            .or(global)
    }

    /// The probe's value; none for a call that returns nothing.
    pub fn ask(&self, probe: &Probe, world: &World) -> Result<Option<Value>, Diagnostic> {
        const MOST_STEPS: u64 = 5_000_000;
        let code = &probe.code;
        let mut registers = self.registers[..code.constants_end as usize].to_vec();
        registers.resize(code.registers.len(), Value::Unset);
        for (register, variable) in code.variables(probe.registers.clone()) {
            let value = self
                .find(&variable.name.key)
                .and_then(|address| self.peek(address));
            registers[register as usize] = value.unwrap_or_default();
        }
        let mut copy = Self::with(
            self.program.clone(),
            code.clone(),
            registers,
            self.random.clone(),
            world.limits,
        );
        copy.cursors = self.cursors.clone();
        let mut world = world.aside();
        let allowance = Allowance {
            steps: MOST_STEPS,
            work: u64::MAX,
            work_limit: Some(32 * MOST_STEPS),
        };
        match copy.run(&mut world, &self.registers, allowance) {
            Ok(Pause::NeedsInput) => Err(fault("ce calcul demande une entrée : impossible ici")),
            Ok(Pause::Between) if copy.is_finished() => Ok(copy.result()),
            Err(failure) if failure.cause != Cause::Endless => Err(failure.diagnostic),
            _ => Err(fault(
                "ce calcul est trop long : il dépasse 5 millions de pas",
            )),
        }
    }

    /// The variable of a place or an assignment, and the values that the probe gives for it.
    pub(super) fn target(
        &self,
        probe: &Probe,
        world: &World,
    ) -> Result<(usize, Vec<Value>), Diagnostic> {
        let root = probe
            .root
            .as_ref()
            .ok_or_else(|| fault("il faut ici une variable"))?;
        let address = self.find(&root.key).ok_or_else(|| {
            let error = fault(format!("il n'y a pas de variable {} ici", root.written));
            let known = self.variables();
            match nearest(&root.written, known.iter().map(|binding| &*binding.name)) {
                Some(near) => error.hint(format!("voulais-tu écrire {near} ?")),
                None => error,
            }
        })?;
        let values = self.ask(probe, world)?.unwrap_or_default();
        let values = values
            .as_array()
            .into_iter()
            .flat_map(Array::entries)
            .map(|(_, value)| value.clone());
        Ok((address, values.collect()))
    }

    /// Carries out an assignment, outside any step. On an error the machine must be dropped.
    pub fn change(&mut self, probe: &Probe, world: &World) -> Result<Place, Diagnostic> {
        let (address, mut keys) = self.target(probe, world)?;
        let value = keys.pop().unwrap_or_default();
        self.budget.work_limit = u64::MAX;
        self.budget.room.0 = 0;
        let (code, mut world) = (self.code.clone(), world.aside());
        let mut execution = Execution {
            machine: self,
            code: &code,
            world: &mut world,
            record: None,
            beside: &[],
        };
        execution.store(address, &keys, value).map_err(|trap| {
            let mut diagnostic = self.failure(trap).diagnostic;
            diagnostic.excerpts.clear();
            diagnostic
        })?;
        Ok(self.place(address, &keys))
    }
}
