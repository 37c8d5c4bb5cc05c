//! The names of a lesson's earlier cells, as the lesson sees them.

use std::any::Any;
use std::rc::Rc;

use super::{Pseudocode, formula};
use crate::engine::{self, Compiled, Formula, Language, Name};
use crate::pseudocode::compile::{Context, Program, compile, compile_expression};
use crate::pseudocode::syntax::parse_expression;
use crate::source::{Diagnostic, Key, Source};

impl engine::Context for Context {
    fn language(&self) -> &'static dyn Language {
        &Pseudocode
    }

    fn compile(&self, source: &Rc<Source>) -> Compiled {
        Ok(compile(source, self)?)
    }

    fn compile_expression(&self, source: &Rc<Source>) -> Compiled {
        Ok(compile_expression(source, self)?)
    }

    fn read(&self, expression: &Rc<Source>, variables: &[Key]) -> Result<Formula, Diagnostic> {
        let mut known = self.known();
        known.variables.extend(variables.iter().cloned());
        Ok(formula::of(&parse_expression(expression, &known)?))
    }

    fn globals(&self) -> Vec<Name> {
        self.globals.iter().map(Name::from).collect()
    }

    fn locals(&self) -> Vec<Name> {
        let locals = self.routines.values().flat_map(|definition| {
            let parameters = definition.routine.parameters.iter().map(|it| &it.name);
            parameters.chain(definition.usage.mentioned.iter())
        });
        locals.map(Name::from).collect()
    }

    fn routines(&self) -> Vec<Name> {
        let routines = self.routines.values();
        routines.map(|it| Name::from(&it.routine.name)).collect()
    }

    fn with_routines_of(&self, program: &dyn engine::Program) -> Rc<dyn engine::Context> {
        let own = (program as &dyn Any).downcast_ref::<Program>();
        Rc::new(own.map_or_else(|| self.clone(), |own| self.with_routines_of(own)))
    }

    fn without_routines_of(&self, program: &dyn engine::Program) -> Rc<dyn engine::Context> {
        let mut context = self.clone();
        for routine in program.routines() {
            context.routines.remove(&routine.name.key);
        }
        Rc::new(context)
    }

    fn with_routines_from(&self, earlier: &dyn engine::Context) -> Rc<dyn engine::Context> {
        let mut context = self.clone();
        if let Some(earlier) = (earlier as &dyn Any).downcast_ref::<Self>() {
            context.routines.clone_from(&earlier.routines);
        }
        Rc::new(context)
    }
}
