//! The state shared by the passes that write bytecode: registers, labels and sites.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Context;
use super::code::{Address, Code, Constant, Entry, Instruction, Op, Purpose, Register, Variable};
use super::fusion::fuse;
use super::lint::MOST_MESSAGES;

use super::site::{Form, Operand, Role, Site, Unit};
use crate::pseudocode::syntax::tree::{Dialect, Expr, ExprKind, Literal, Name, Routine, Type};
use crate::source::{Diagnostic, Key, Source, Span};

pub(super) struct Emitter<'a> {
    pub code: Code,
    pub context: &'a Context,
    pub errors: Vec<Diagnostic>,
    pub globals: HashMap<Key, Register>,
    /// Each routine's position in `code.routines`.
    pub routines: HashMap<Key, Entry>,
    /// The routines from which a recursion can be reached.
    pub recursive: HashSet<Key>,
    pub body: Body,
    /// How many more parts of declared types may be spelled out.
    pub type_budget: usize,
    interned: HashMap<String, Register>,
    labels: Vec<Address>,
    linked: usize,
}

/// The main program or the routine being written.
pub(super) struct Body {
    pub source: Rc<Source>,
    pub dialect: Dialect,
    pub routine: Option<Rc<Routine>>,
    pub locals: HashMap<Key, Register>,
    pub declared: HashMap<Key, Type>,
    /// The label after each enclosing loop.
    pub loop_exits: Vec<Address>,
    /// Replaces every span while a type written elsewhere is spelled out.
    pub pinned: Option<Span>,
    pub temporaries_in_use: usize,
    temporaries: Vec<Register>,
    unit_opened: bool,
}

impl Body {
    pub fn new(source: &Rc<Source>, dialect: Dialect, routine: Option<Rc<Routine>>) -> Self {
        Self {
            source: source.clone(),
            dialect,
            routine,
            locals: HashMap::new(),
            declared: HashMap::new(),
            loop_exits: Vec::new(),
            pinned: None,
            temporaries_in_use: 0,
            temporaries: Vec::new(),
            unit_opened: false,
        }
    }
}

/// Adds to a table and gives the new entry's position.
pub(super) fn push<T>(table: &mut Vec<T>, item: T) -> Entry {
    table.push(item);
    table.len() as Entry - 1
}

/// The value of a literal, or of a negated one.
pub(super) fn folded(expr: &Expr) -> Option<Literal> {
    match &expr.kind {
        ExprKind::Literal(literal) => Some(literal.clone()),
        ExprKind::Negate(inner) => match inner.kind {
            ExprKind::Literal(Literal::Integer(value)) => value.checked_neg().map(Literal::Integer),
            ExprKind::Literal(Literal::Real(value)) => Some(Literal::Real(-value)),
            _ => None,
        },
        _ => None,
    }
}

fn identity(constant: &Constant) -> String {
    match constant {
        Constant::Literal(literal) => format!("{literal:?}"),
        Constant::Field(name) => format!(".{}", name.key.as_str()),
    }
}

impl<'a> Emitter<'a> {
    /// Goes on after `code`, which may be empty.
    pub fn new(code: Code, context: &'a Context, body: Body) -> Self {
        let numbered = code.routines.iter().zip(0..);
        let routines = numbered
            .map(|(frame, entry)| (frame.name.key.clone(), entry))
            .collect();
        Self {
            linked: code.instructions.len(),
            code,
            context,
            errors: Vec::new(),
            globals: HashMap::new(),
            routines,
            recursive: HashSet::new(),
            body,
            type_budget: 1_000_000,
            interned: HashMap::new(),
            labels: Vec::new(),
        }
    }

    pub fn fail(&mut self, error: impl FnOnce(&Source) -> Diagnostic) {
        if self.errors.len() < MOST_MESSAGES {
            self.errors.push(error(&self.body.source));
        }
    }

    pub fn next_register(&self) -> Register {
        self.code.registers.len() as Register
    }

    pub fn new_variable(&mut self, name: &Name, by_reference: bool) -> Register {
        let open = self.context.filled.contains(&name.key);
        let variable = Variable {
            name: name.clone(),
            by_reference,
            open,
        };
        push(&mut self.code.registers, Purpose::Variable(variable))
    }

    /// A name that is neither local nor global, as in a question put to a run, becomes a local.
    pub fn variable(&mut self, name: &Name) -> Register {
        if let Some(known) = self
            .body
            .locals
            .get(&name.key)
            .or(self.globals.get(&name.key))
        {
            return *known;
        }
        let register = self.new_variable(name, false);
        self.body.locals.insert(name.key.clone(), register);
        register
    }

    pub fn is_variable(&self, register: Register) -> bool {
        self.code.variable(register).is_some()
    }

    pub fn temporary(&mut self) -> Register {
        if self.body.temporaries_in_use == self.body.temporaries.len() {
            self.body
                .temporaries
                .push(push(&mut self.code.registers, Purpose::Temporary));
        }
        self.body.temporaries_in_use += 1;
        self.body.temporaries[self.body.temporaries_in_use - 1]
    }

    /// The first of `count` new registers that keep their values.
    pub fn held(&mut self, count: usize) -> Register {
        let first = self.next_register();
        self.code
            .registers
            .extend(std::iter::repeat_n(Purpose::Held, count));
        first
    }

    /// Gives a constant its register. Only before the frames are laid out.
    pub fn intern(&mut self, constant: Constant) {
        let Self { interned, code, .. } = self;
        interned.entry(identity(&constant)).or_insert_with(|| {
            let entry = push(&mut code.constants, constant);
            push(&mut code.registers, Purpose::Constant(entry))
        });
    }

    pub fn constant(&mut self, constant: Constant, span: Span) -> Operand {
        let register = self
            .interned
            .get(&identity(&constant))
            .copied()
            .unwrap_or_else(|| {
                let (to, constant) = (self.temporary(), push(&mut self.code.constants, constant));
                self.emit(Op::Load { to, constant }, span, &[]);
                to
            });
        Operand {
            register,
            span,
            form: Form::Literal,
            is_index: false,
        }
    }

    pub fn literal(&mut self, literal: Literal, span: Span) -> Operand {
        self.constant(Constant::Literal(literal), span)
    }

    pub fn list(&mut self, operands: &[Operand]) -> Entry {
        push(
            &mut self.code.lists,
            operands.iter().map(|operand| operand.register).collect(),
        )
    }

    pub fn here(&self) -> Address {
        self.code.instructions.len() as Address
    }

    pub fn label(&mut self) -> Address {
        push(&mut self.labels, 0)
    }

    pub fn place(&mut self, label: Address) {
        self.labels[label as usize] = self.here();
    }

    /// Starts a statement, or a part of one that is a step of its own.
    pub fn begin(&mut self, span: Span, role: Role) -> Entry {
        let (current, sources) = (&self.body.source, &mut self.code.sources);
        let known = sources
            .iter()
            .rposition(|source| Rc::ptr_eq(source, current));
        let source = known.map_or_else(|| push(sources, current.clone()), |entry| entry as Entry);
        let line = current.line_of(span) as u32;
        self.body.unit_opened = false;
        self.body.temporaries_in_use = 0;
        push(
            &mut self.code.units,
            Unit {
                source,
                line,
                span,
                role,
            },
        )
    }

    pub fn emit(&mut self, op: Op, span: Span, operands: &[Operand]) {
        let unit = self.code.units.len().saturating_sub(1);
        let silent = self
            .code
            .units
            .get(unit)
            .is_some_and(|unit| unit.role == Role::Structure);
        let shown = operands
            .iter()
            .filter(|operand| operand.form != Form::Literal);
        let pinned = self.body.pinned;
        self.code.sites.push(Site {
            span: pinned.unwrap_or(span),
            unit: unit as Entry,
            operands: shown.filter(|_| pinned.is_none()).copied().collect(),
            opens: !silent && !self.body.unit_opened,
            silent,
            ..Site::default()
        });
        self.body.unit_opened = true;
        self.code.instructions.push(Instruction {
            op,
            step: false,
            step_on_jump: false,
        });
    }

    /// Makes the last instruction complete a step.
    pub fn end_step(&mut self) {
        if let Some(last) = self.code.instructions.last_mut() {
            (last.step, last.step_on_jump) = (true, true);
        }
    }

    /// Makes the last instruction complete a test, on the ways out that have an outcome.
    pub fn end_test(&mut self, going_on: Option<bool>, jumping: Option<bool>) {
        if let (Some(last), Some(site)) = (
            self.code.instructions.last_mut(),
            self.code.sites.last_mut(),
        ) {
            (last.step, last.step_on_jump) = (going_on.is_some(), jumping.is_some());
            site.outcomes = [going_on, jumping];
        }
    }

    /// An instruction between two steps.
    pub fn structure(&mut self, op: Op, span: Span) {
        self.begin(span, Role::Structure);
        self.emit(op, span, &[]);
    }

    /// Resolves labels and calls.
    pub fn link(mut self) -> Result<Code, Vec<Diagnostic>> {
        for instruction in &mut self.code.instructions[self.linked..] {
            if let Some(target) = instruction.op.target_mut() {
                *target = self.labels[*target as usize];
            }
        }
        for call in &mut self.code.calls {
            let frame = |routine: Entry| &self.code.routines[routine as usize];
            call.entry = frame(call.routine).entry;
            call.callee = frame(call.routine).registers.clone();
            call.parked = call
                .parks
                .map_or(0..0, |caller| frame(caller).registers.clone());
            call.is_simple = call.callee.len().max(call.parked.len()) <= 256
                && call
                    .arguments
                    .iter()
                    .all(|given| given.path.is_none() && given.early.is_none());
        }
        if self.errors.is_empty() {
            self.code.quick = fuse(&self.code);
            Ok(self.code)
        } else {
            Err(self.errors)
        }
    }
}
