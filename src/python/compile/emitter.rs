//! The code being written: its instructions, registers and jumps.

use std::rc::Rc;

use ruff_python_ast::Stmt;
use rustc_hash::FxHashMap;

use super::code::{
    Address, Attribute, Code, Instruction, Loop, Op, Operand, Register, Role, Signature, Site,
    Statement, Variable, WINDOW,
};
use super::scope::{Kind, Scopes};
use super::{Image, Outcome};
use crate::python::objects::{Heap, Value};
use crate::python::syntax::uncovered;
use crate::source::{Diagnostic, Source, Span};

pub(super) struct Compiler<'a> {
    pub source: &'a Rc<Source>,
    pub scopes: &'a Scopes,
    pub image: &'a mut Image,
    pub heap: &'a mut Heap,
    pub module: u32,
    pub is_library: bool,
    pub steps_functions: bool,
    pub displays: bool,
    pub skips_annotations: bool,
    /// What the latest loop goes through.
    pub walked: Option<Span>,
    /// Equal literals are one object, as in CPython.
    pub strings: FxHashMap<Rc<str>, Value>,
    pub unit: Unit,
}

/// What a `break`, a `continue` or a `return` has to leave.
#[derive(Clone)]
pub(super) struct Block {
    pub exit: Exit,
    /// Those in force outside it.
    pub guard: Guard,
}

#[derive(Clone)]
pub(super) enum Exit {
    Loop {
        breaks: Vec<Address>,
        continues: Vec<Address>,
    },
    Finally(Rc<[Stmt]>),
    With {
        manager: Register,
        header: Span,
    },
    /// The name after `as` in an `except`.
    Unbind(Rc<str>, Span),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Guard {
    /// A rank in `Unit::handlers`.
    pub handler: Option<(u32, Register)>,
    pub handling: Option<Register>,
}

/// The locals that surely have a value.
#[derive(Clone, Copy)]
pub(super) struct Bound([bool; WINDOW]);

impl Bound {
    /// After a jump, where nothing arrives.
    pub const UNREACHED: Self = Self([true; WINDOW]);

    pub fn has(&self, local: Register) -> bool {
        self.0[local as usize]
    }

    pub fn set(&mut self, local: Register, is_bound: bool) {
        self.0[local as usize] = is_bound;
    }

    pub fn meet(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(one, other)| *one &= other);
    }
}

/// One frame's code.
pub(super) struct Unit {
    pub scope: usize,
    pub name: Rc<str>,
    pub qualified: Rc<str>,
    /// What the qualified names of its definitions start with.
    pub prefix: String,
    pub is_stepped: bool,
    pub instructions: Vec<Instruction>,
    pub sites: Vec<Site>,
    pub statements: Vec<Statement>,
    pub loops: Vec<Loop>,
    pub constants: Vec<Value>,
    pub attributes: Vec<Attribute>,
    pub keywords: Vec<Vec<Rc<str>>>,
    pub variables: FxHashMap<(usize, Rc<str>), Variable>,
    pub locals: Vec<(Rc<str>, Variable)>,
    /// The register of each class being defined, by scope.
    pub classes: Vec<(usize, Register)>,
    /// The first temporary, the first free register, and the most used.
    pub named: usize,
    pub free: usize,
    pub most: usize,
    pub bound: Bound,
    pub blocks: Vec<Block>,
    pub guard: Guard,
    pub handlers: Vec<Address>,
    pub statement: u32,
    pub opens: bool,
    pub comprehensions: u8,
    pub is_quiet: bool,
}

impl Unit {
    pub fn new(scope: usize, name: Rc<str>, qualified: Rc<str>, is_stepped: bool) -> Self {
        Self {
            scope,
            name,
            prefix: if scope == 0 {
                String::new()
            } else {
                format!("{qualified}.<locals>.")
            },
            qualified,
            is_stepped,
            instructions: Vec::new(),
            sites: Vec::new(),
            statements: Vec::new(),
            loops: Vec::new(),
            constants: Vec::new(),
            attributes: Vec::new(),
            keywords: Vec::new(),
            variables: FxHashMap::default(),
            locals: Vec::new(),
            classes: Vec::new(),
            named: 0,
            free: 0,
            most: 0,
            bound: Bound([false; WINDOW]),
            blocks: Vec::new(),
            guard: Guard::default(),
            handlers: Vec::new(),
            statement: 0,
            opens: false,
            comprehensions: 0,
            is_quiet: false,
        }
    }
}

impl Compiler<'_> {
    pub fn refuse(&self, span: Span, what: impl std::fmt::Display) -> Diagnostic {
        uncovered(what).at(self.source.excerpt(span))
    }

    /// The next instruction starts a step.
    pub fn begin(&mut self, span: Span, role: Role) -> u32 {
        self.unit.statements.push(Statement {
            span,
            line: self.source.line_of(span),
            role,
            success: None,
        });
        self.again(self.unit.statements.len() as u32 - 1);
        self.unit.statement
    }

    /// The next instruction starts another step of an earlier statement.
    pub fn again(&mut self, statement: u32) {
        self.unit.statement = statement;
        self.unit.opens = self.unit.is_stepped;
    }

    /// The next instruction is reached when the statement's test holds.
    pub fn succeed(&mut self, statement: u32) {
        self.unit.statements[statement as usize].success = Some(self.here());
    }

    pub fn here(&self) -> Address {
        self.unit.instructions.len() as Address
    }

    pub fn emit(&mut self, op: Op, span: Span) -> Address {
        self.emit_with(op, span, &[])
    }

    pub fn emit_with(&mut self, op: Op, span: Span, operands: &[Operand]) -> Address {
        let unit = &mut self.unit;
        // A return may complete a step, so it must not land where another one is completed.
        if let (Some(before), Some(site)) = (unit.instructions.last(), unit.sites.last())
            && let Op::Call(call) | Op::CallNamed(call, _) | Op::CallSpread(call) = before.op
            && unit.opens
            && !call.is_last
        {
            unit.sites.push(Site {
                operands: Vec::new(),
                ..site.clone()
            });
            unit.instructions.push(Instruction {
                op: Op::Nothing,
                opens: 0,
            });
        }
        let opens = u32::from(std::mem::take(&mut unit.opens));
        unit.instructions.push(Instruction { op, opens });
        unit.sites.push(Site {
            span,
            statement: unit.statement,
            operands: if self.is_library {
                Vec::new()
            } else {
                operands.to_vec()
            },
            writes: None,
            is_quiet: unit.is_quiet || unit.comprehensions > 0,
            handler: unit.guard.handler,
            handling: unit.guard.handling,
        });
        self.here() - 1
    }

    pub fn quietly<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let was_quiet = std::mem::replace(&mut self.unit.is_quiet, true);
        let result = write(self);
        self.unit.is_quiet = was_quiet;
        result
    }

    pub fn jump(&mut self) -> Address {
        let span = self.unit.sites.last().map(|site| site.span);
        self.emit(Op::Jump { target: 0 }, span.unwrap_or_default())
    }

    pub fn aim(&mut self, jumps: &[Address], at: Address) {
        for jump in jumps {
            if let Some(target) = self.unit.instructions[*jump as usize].op.target_mut() {
                *target = at;
            }
        }
    }

    pub fn land(&mut self, jumps: &[Address]) {
        self.aim(jumps, self.here());
    }

    pub fn temporary(&mut self, span: Span) -> Outcome<Register> {
        self.temporaries(1, span)
    }

    /// The first of `count` consecutive registers.
    pub fn temporaries(&mut self, count: usize, span: Span) -> Outcome<Register> {
        let first = self.unit.free;
        self.unit.free += count;
        self.unit.most = self.unit.most.max(self.unit.free);
        if self.unit.free >= WINDOW {
            let title = format!(
                "il faudrait garder ici plus de {} valeurs à la fois",
                WINDOW - 1
            );
            let hint = "découper ce calcul ou cette fonction, ou ranger ces valeurs dans une liste";
            return Err(self.source.error(span, title).hint(hint));
        }
        Ok(first as Register)
    }

    /// Frees the temporaries that `write` takes.
    pub fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let free = self.unit.free;
        let result = write(self);
        self.unit.free = free;
        result
    }

    pub fn constant(&mut self, to: Register, value: Value, span: Span) {
        let index = self.unit.constants.len() as u32;
        self.unit.constants.push(value);
        self.emit(Op::Constant { to, index }, span);
    }

    pub fn string(&mut self, text: &str) -> Value {
        self.strings.get(text).copied().unwrap_or_else(|| {
            let value = self.heap.str(text);
            self.strings
                .extend(self.heap.text(value).map(|text| (text.shared(), value)));
            value
        })
    }

    pub fn attribute(&mut self, name: &str) -> u32 {
        self.unit.attributes.push(Attribute {
            name: self.mangled(name),
            read: Default::default(),
            write: Default::default(),
        });
        self.unit.attributes.len() as u32 - 1
    }

    pub fn finish(
        &mut self,
        mut unit: Unit,
        signature: Signature,
        doc: Option<(Rc<str>, Span)>,
    ) -> u32 {
        for (handler, _) in unit
            .sites
            .iter_mut()
            .filter_map(|site| site.handler.as_mut())
        {
            *handler = unit.handlers[*handler as usize];
        }
        let scope = &self.scopes.all[unit.scope];
        let is_generator = scope.yields || scope.kind == Kind::Generator;
        let is_plain = signature.len() == signature.positional && !is_generator;
        let code = Code {
            instructions: unit.instructions,
            constants: unit.constants,
            attributes: unit.attributes,
            registers: unit.most,
            plain_arity: is_plain.then_some(signature.positional as u8),
            signature,
            cells: scope.free.len(),
            is_stepped: unit.is_stepped,
            is_library: self.is_library,
            is_generator,
            keywords: unit.keywords,
            module: self.module,
            name: unit.name,
            qualified: unit.qualified,
            class: scope.class.clone(),
            doc,
            source: self.source.clone(),
            locals: unit.locals,
            sites: unit.sites,
            statements: unit.statements,
            loops: unit.loops,
        };
        Rc::make_mut(&mut self.image.codes).push(Rc::new(code));
        self.image.codes.len() as u32 - 1
    }
}
