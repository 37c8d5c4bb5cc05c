//! The bodies of code to translate, and the variable that each name stands for.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Work;
use crate::pseudocode::compile::scope::{Scope, Usage};
use crate::pseudocode::compile::{Context, Definition, FirstIndex};
use crate::pseudocode::syntax::each_statement;
use crate::pseudocode::syntax::tree::{
    Dialect, Dimension, Expr, ExprKind, Name, Routine, Statement, StatementKind, Type,
};
use crate::pseudocode::to_python::Part;
use crate::source::{Diagnostic, Key, Source};

/// A position in [`Model::variables`].
pub type Var = usize;

pub struct Variable {
    pub name: Name,
    /// The routine's body, for a local.
    pub owner: Option<usize>,
    /// The first part that knows it.
    pub part: usize,
}

/// A routine, or the main program of a part.
pub struct Body<'a> {
    pub number: usize,
    pub part: usize,
    pub source: &'a Rc<Source>,
    pub dialect: Dialect,
    pub rounds: bool,
    pub first_index: FirstIndex,
    pub block: &'a [Statement],
    pub routine: Option<&'a Routine>,
    pub usage: Usage,
    pub context: &'a Context,
    pub parameters: Vec<Var>,
    pub locals: Vec<Var>,
    pub has_result: bool,
    by_key: HashMap<Key, Var>,
}

#[derive(Default)]
pub struct Model<'a> {
    /// For each part, its routines and then its main program.
    pub bodies: Vec<Body<'a>>,
    pub variables: Vec<Variable>,
    globals: HashMap<Key, Var>,
    /// A later cell may define a routine again.
    definitions: HashMap<Key, Vec<usize>>,
}

/// What a declared type asks of a value.
#[derive(Clone, Copy)]
pub enum Demand<'a> {
    Nothing,
    Integer,
    Real,
    Text,
    Boolean,
    /// With the first index that it imposes, and the type of its cells.
    Array(Option<i64>, &'a Type),
}

impl<'a> Model<'a> {
    pub(super) fn of(parts: &'a [Part], work: &Work) -> Result<Self, Diagnostic> {
        let mut model = Self::default();
        let reached: Vec<_> = parts
            .iter()
            .map(|part| reached_routines(part, work))
            .collect();
        for (number, part) in parts.iter().enumerate() {
            let (tree, context) = (part.program.tree(), part.program.context());
            for name in context.globals.iter() {
                work.check()?;
                if !model.globals.contains_key(&name.key) {
                    let variable = model.add_variable(name, None, number);
                    model.globals.insert(name.key.clone(), variable);
                }
            }
            for routine in &tree.routines {
                let found = context.routines.get(&routine.name.key);
                if let Some(definition) = found.filter(|found| Rc::ptr_eq(&found.routine, routine))
                {
                    let users = parts.iter().zip(&reached).skip(number);
                    let users =
                        users.filter(|(_, reached)| reached.contains(&Rc::as_ptr(definition)));
                    work.spend(parts.len());
                    let scope = settled_scope(definition, part, users.map(|(user, _)| user), work)?;
                    model.add_routine(number, part, definition, &scope);
                }
            }
            model.add_body(number, part, part.main(), None);
        }
        Ok(model)
    }

    fn add_variable(&mut self, name: &Name, owner: Option<usize>, part: usize) -> Var {
        self.variables.push(Variable {
            name: name.clone(),
            owner,
            part,
        });
        self.variables.len() - 1
    }

    fn add_body(
        &mut self,
        number: usize,
        part: &'a Part,
        block: &'a [Statement],
        routine: Option<&'a Routine>,
    ) {
        let mut has_result = routine.is_some_and(|routine| !routine.results.is_empty());
        each_statement(block, &mut |statement| {
            has_result |= matches!(statement.kind, StatementKind::Return(Some(_)));
        });
        self.bodies.push(Body {
            number: self.bodies.len(),
            part: number,
            source: part.program.source(),
            dialect: part.program.tree().dialect,
            rounds: part.program.tree().rounds,
            first_index: part.program.first_index(),
            block,
            routine,
            usage: Usage::of(block),
            context: part.program.context(),
            parameters: Vec::new(),
            locals: Vec::new(),
            has_result,
            by_key: HashMap::new(),
        });
    }

    fn add_routine(
        &mut self,
        number: usize,
        part: &'a Part,
        definition: &'a Definition,
        scope: &Scope,
    ) {
        let (routine, owner) = (&*definition.routine, self.bodies.len());
        self.add_body(number, part, &routine.body, Some(routine));
        self.definitions
            .entry(routine.name.key.clone())
            .or_default()
            .push(owner);
        for (position, name) in scope.locals.iter().enumerate() {
            let variable = self.add_variable(name, Some(owner), number);
            let body = &mut self.bodies[owner];
            body.by_key.insert(name.key.clone(), variable);
            let is_parameter = position < routine.parameters.len();
            if is_parameter {
                &mut body.parameters
            } else {
                &mut body.locals
            }
            .push(variable);
        }
    }

    /// None only for a name in the bounds of a type, which may exist nowhere else.
    pub fn resolve(&self, body: &Body, key: &Key) -> Option<Var> {
        body.by_key
            .get(key)
            .or_else(|| self.globals.get(key))
            .copied()
    }

    /// The variable in `x`, `T[i]` or `p.x`.
    pub fn root(&self, body: &Body, expr: &Expr) -> Option<Var> {
        self.resolve(body, &expr.root()?.key)
    }

    pub fn is_global(&self, variable: Var) -> bool {
        self.variables[variable].owner.is_none()
    }

    /// Every routine that a call may reach.
    pub fn callees(&self, name: &Name, arguments: usize) -> impl Iterator<Item = &Body<'a>> {
        let numbers = self.definitions.get(&name.key).into_iter().flatten();
        let bodies = numbers.map(|number| &self.bodies[*number]);
        bodies.filter(move |body| body.parameters.len() == arguments)
    }

    /// Whether calls may nest deeper than Python allows by default.
    pub fn has_deep_calls(&self) -> bool {
        let mut callers: HashMap<usize, Vec<usize>> = HashMap::new();
        let mut pending = vec![0; self.bodies.len()];
        for body in &self.bodies {
            let called = body
                .usage
                .called
                .iter()
                .filter_map(|name| self.definitions.get(&name.key));
            for callee in called.flatten() {
                callers.entry(*callee).or_default().push(body.number);
                pending[body.number] += 1;
            }
        }
        let mut leaves: Vec<usize> = (0..pending.len())
            .filter(|body| pending[*body] == 0)
            .collect();
        while let Some(leaf) = leaves.pop() {
            for caller in callers.get(&leaf).into_iter().flatten() {
                pending[*caller] -= 1;
                leaves.extend((pending[*caller] == 0).then_some(*caller));
            }
        }
        self.bodies.len() > 500 || pending.iter().any(|count| *count > 0)
    }
}

impl<'a> Body<'a> {
    pub fn is_by_reference(&self, position: usize) -> bool {
        self.routine
            .and_then(|routine| routine.parameters.get(position))
            .is_some_and(|found| found.by_reference)
    }

    /// Parameters are numbered one after the other.
    pub fn position_of(&self, variable: Var) -> Option<usize> {
        variable
            .checked_sub(*self.parameters.first()?)
            .filter(|position| *position < self.parameters.len())
    }

    /// What a type of the user's stands for.
    pub fn meaning(&self, mut declared: &'a Type) -> &'a Type {
        const MOST_ALIASES: usize = 32;
        for _ in 0..MOST_ALIASES {
            let Type::Named(name) = declared else {
                return declared;
            };
            declared = self.context.types.get(&name.key).unwrap_or(&Type::Any);
        }
        &Type::Any
    }

    pub fn variable_type(&self, key: &Key) -> &'a Type {
        let (Some(routine), Some(variable)) = (self.routine, self.by_key.get(key)) else {
            return self.context.declared.get(key).unwrap_or(&Type::Any);
        };
        let parameter = self
            .position_of(*variable)
            .map(|position| &routine.parameters[position].declared);
        let is_result = matches!(routine.results.as_slice(), [result] if result.key == *key);
        let definition = self.context.routines.get(&routine.name.key);
        let declared = definition
            .and_then(|found| found.usage.declared.get(key))
            .or(parameter);
        declared.unwrap_or(if is_result {
            &routine.result_type
        } else {
            &Type::Any
        })
    }

    pub fn target_type(&self, target: &Expr) -> &'a Type {
        match &target.kind {
            ExprKind::Variable(name) => self.variable_type(&name.key),
            ExprKind::Index(base, _) => match self.meaning(self.target_type(base)) {
                Type::Array(_, element) => element,
                _ => &Type::Any,
            },
            ExprKind::Field(base, name) => match self.meaning(self.target_type(base)) {
                Type::Record(fields) => {
                    let field = fields.iter().find(|(field, _)| field.key == name.key);
                    field.map_or(&Type::Any, |(_, declared)| declared)
                }
                _ => &Type::Any,
            },
            _ => &Type::Any,
        }
    }

    /// AlgoBox checks no assignment.
    pub fn demand(&self, declared: &'a Type) -> Demand<'a> {
        match self.meaning(declared) {
            _ if self.dialect == Dialect::AlgoBox => Demand::Nothing,
            Type::Integer => Demand::Integer,
            Type::Real => Demand::Real,
            Type::Text => Demand::Text,
            Type::Boolean => Demand::Boolean,
            Type::Array(dimension, element) => {
                let first = match &**dimension {
                    Dimension::LastIndex(_) => Some(0),
                    Dimension::Range(low, _) => super::operation::integer_literal(low),
                    _ => None,
                };
                Demand::Array(first, element)
            }
            _ => Demand::Nothing,
        }
    }

    /// A parameter's type converts only simple values.
    pub fn parameter_demand(&self, position: usize) -> Demand<'a> {
        let parameter = self
            .routine
            .and_then(|routine| routine.parameters.get(position));
        match parameter.map(|parameter| self.demand(&parameter.declared)) {
            None | Some(Demand::Array(..)) => Demand::Nothing,
            Some(demand) => demand,
        }
    }

    pub fn result_demand(&self) -> Demand<'a> {
        self.routine
            .map_or(Demand::Nothing, |routine| self.demand(&routine.result_type))
    }
}

/// The routines that a part's main program may come to call.
fn reached_routines(part: &Part, work: &Work) -> HashSet<*const Definition> {
    let (routines, main) = (&part.program.context().routines, Usage::of(part.main()));
    let mut pending: Vec<&Name> = main.called.iter().collect();
    let mut reached = HashSet::new();
    while let Some(name) = pending.pop().filter(|_| work.spend(1)) {
        if let Some(definition) = routines.get(&name.key)
            && reached.insert(Rc::as_ptr(definition))
        {
            pending.extend(definition.usage.called.iter());
        }
    }
    reached
}

/// A Python function has one scope, whereas a later cell can turn a routine's local into a global.
fn settled_scope<'a>(
    definition: &Definition,
    own: &Part,
    users: impl Iterator<Item = &'a Part>,
    work: &Work,
) -> Result<Scope, Diagnostic> {
    let usage = &definition.usage;
    let mut settled: Option<Scope> = None;
    for user in users {
        let scope = user.program.context().scope_of(definition);
        work.spend(usage.mentioned.iter().count());
        work.check()?;
        let is_written = |key| usage.assigned.contains_key(key) || usage.touched.contains(key);
        let moved = usage.mentioned.iter().find(|name| {
            let differs = |before: &Scope| before.is_local(&name.key) != scope.is_local(&name.key);
            is_written(&name.key) && settled.as_ref().is_some_and(differs)
        });
        if let Some(name) = moved {
            let title = format!(
                "{} est locale dans une cellule et globale dans une autre : Python ne le permet pas",
                name.written
            );
            return Err(definition
                .source
                .error(name.span, title)
                .hint("renommer l'une des deux variables"));
        }
        if user.program.first_index().value() != own.program.first_index().value() {
            let title = "cette fonction sert avec deux premiers indices différents : Python ne le permet pas";
            return Err(definition.source.error(definition.routine.header, title));
        }
        settled = Some(scope);
    }
    Ok(settled.unwrap_or_else(|| own.program.context().scope_of(definition)))
}
