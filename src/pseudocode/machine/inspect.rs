//! Looking at a machine between two steps. Expressions run on a copy, and change nothing.

use std::fmt;
use std::rc::Rc;

use super::failure::{Cause, fault};
use super::path::follow;
use super::{Allowance, Array, Location, Machine, Pause, Place, Value, World};
use crate::pseudocode::compile::Probe;
use crate::source::{Diagnostic, Key, nearest};

/// A variable that has a value.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Rc<str>,
    pub value: Value,
    pub place: Place,
    /// It belongs to the innermost call.
    pub is_local: bool,
}

#[derive(Clone, Debug)]
pub struct ActiveCall {
    pub name: Rc<str>,
    /// Each parameter, with the value that it has now.
    pub arguments: Vec<(Rc<str>, Value)>,
    /// The statement that made the call.
    pub from: Location,
    pub step: u64,
}

/// `f(3, [1, 2])`
impl fmt::Display for ActiveCall {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<_> = self
            .arguments
            .iter()
            .take(12)
            .map(|(_, value)| value.shown(16))
            .collect();
        write!(out, "{}({})", self.name, values.join(", "))
    }
}

impl Machine {
    /// The statement that the next step runs or goes on with; none at the end.
    pub fn next_location(&self) -> Option<Location> {
        (!self.is_finished()).then(|| Location::of(&self.code, self.code.sites[self.pc].unit))
    }

    /// The source and line of the statement that the next step starts, if it starts one.
    pub fn opening_line(&self) -> Option<(usize, usize)> {
        let site = &self.code.sites[self.pc];
        let unit = &self.code.units[site.unit as usize];
        site.opens
            .then_some((unit.source as usize, unit.line as usize))
    }

    /// The locals of the innermost call, then the globals that they do not hide.
    pub fn variables(&self) -> Vec<Binding> {
        let locals: Vec<_> = self
            .code
            .variables(self.frame_registers(self.depth()))
            .collect();
        let is_hidden = |key: &Key| locals.iter().any(|(_, local)| local.name.key == *key);
        let globals = self
            .code
            .variables(0..self.code.globals_end)
            .filter(|(_, global)| !is_hidden(&global.name.key));
        let bindings = locals
            .iter()
            .copied()
            .chain(globals)
            .filter_map(|(register, variable)| {
                Some(Binding {
                    name: variable.name.written.clone(),
                    value: self.peek(register as usize)?,
                    place: self.place(register as usize, &[]),
                    is_local: register >= self.code.globals_end,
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
                    (parameter.name.written.clone(), value.unwrap_or_default())
                });
        ActiveCall {
            name: routine.name.written.clone(),
            arguments: arguments.collect(),
            from: Location::of(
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
        );
        copy.cursors = self.cursors.clone();
        let mut world = World::new(Vec::new(), world.files.clone());
        let allowance = Allowance {
            steps: MOST_STEPS,
            work: u64::MAX,
            work_limit: Some(32 * MOST_STEPS),
        };
        match copy.run(&mut world, allowance) {
            Ok(Pause::NeedsInput) => Err(fault("ce calcul demande une entrée : impossible ici")),
            Ok(Pause::Between) if copy.is_finished() => Ok(copy.result()),
            Err(failure) if failure.cause != Cause::Endless => Err(failure.diagnostic),
            _ => Err(fault(
                "ce calcul est trop long : il dépasse 5 millions de pas",
            )),
        }
    }

    /// The variable of a place or an assignment, and the values that the probe gives for it.
    fn target(&self, probe: &Probe, world: &World) -> Result<(usize, Vec<Value>), Diagnostic> {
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

    pub fn locate(&self, probe: &Probe, world: &World) -> Result<Place, Diagnostic> {
        let (address, keys) = self.target(probe, world)?;
        Ok(self.place(address, &keys))
    }

    /// The value at a place, while the call that it is local to lasts.
    pub fn value_at(&self, place: &Place) -> Option<Value> {
        let depth = match place.owner {
            0 => 0,
            owner => {
                self.frames
                    .binary_search_by_key(&owner, |frame| frame.step)
                    .ok()?
                    + 1
            }
        };
        let whole = self.peek(self.address(depth, place.slot))?;
        follow(&whole, &place.path, self.code.first_index.value()).ok()
    }

    /// Carries out an assignment, outside any step. On an error the machine must be dropped.
    pub fn change(&mut self, probe: &Probe, world: &World) -> Result<Place, Diagnostic> {
        let (address, mut keys) = self.target(probe, world)?;
        let value = keys.pop().unwrap_or_default();
        self.budget.work_limit = u64::MAX;
        self.store(address, &keys, value).map_err(|trap| {
            let mut diagnostic = self.failure(trap).diagnostic;
            diagnostic.excerpts.clear();
            diagnostic
        })?;
        Ok(self.place(address, &keys))
    }
}
