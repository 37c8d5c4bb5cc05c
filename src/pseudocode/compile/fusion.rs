//! Turns linked bytecode into its quick form.

use super::code::{Address, Call, Code, Constant, Entry, Kind, Op, Purpose, Register};
use super::quick::{Arithmetic, Cell, Near, Quick, QuickCall, QuickCode, QuickOp, Swapped, Term};
use super::site::Role;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Comparison, Literal, Operator};

/// Two indices and the value to store.
const MOST_TERMS: usize = 3;

pub(super) fn fuse(code: &Code) -> QuickCode {
    let target_of = |address: usize| code.instructions[address].op.target();
    let count = code.instructions.len();
    let mut is_target = vec![false; count + 1];
    for target in (0..count).filter_map(target_of) {
        is_target[target as usize] = true;
    }
    let fuser = Fuser { code, is_target };
    let (mut instructions, mut positions) = (Vec::new(), Vec::with_capacity(count));
    while positions.len() < count {
        let quick = fuser.longest(positions.len());
        positions.push(instructions.len() as u32);
        positions.resize(quick.last as usize + 1, u32::MAX);
        instructions.push(quick);
    }
    let mut calls = vec![None; code.calls.len()];
    for (quick, next) in instructions.iter_mut().zip(1..) {
        let target = match quick.op {
            QuickOp::Call(entry) => {
                let call = &code.calls[entry as usize];
                calls[entry as usize] = quick_call(call, next);
                Some(call.entry)
            }
            _ => target_of(quick.last as usize),
        };
        let position = target.and_then(|target| positions.get(target as usize));
        quick.target = position.copied().unwrap_or(u32::MAX);
    }
    QuickCode {
        instructions,
        positions,
        calls,
    }
}

fn quick_call(call: &Call, resumes_at: u32) -> Option<QuickCall> {
    let parks = !call.parked.is_empty();
    if parks && call.parked != call.callee {
        return None;
    }
    let arguments = call
        .arguments
        .iter()
        .map(|given| Some((Near::new(given.base)?, given.passing)));
    Some(QuickCall {
        arguments: arguments.collect::<Option<_>>()?,
        result: match call.result {
            Some(result) => Some(Near::new(result)?),
            None => None,
        },
        frame: Near::new(call.callee.end).and(Near::new(call.callee.start))?,
        size: call.callee.len(),
        parks,

        resumes_at,
    })
}

struct Fuser<'a> {
    code: &'a Code,
    is_target: Vec<bool>,
}

/// Temporaries that will not be written, each with what it would have held.
#[derive(Default)]
struct Terms {
    waiting: Vec<(Register, Term)>,
    integers_only: bool,
}

impl Terms {
    fn index(&mut self, register: Register) -> Option<Term> {
        Some(
            match self.waiting.iter().rposition(|(to, _)| *to == register) {
                Some(position) => self.waiting.remove(position).1,
                None => Term {
                    register: Near::new(register)?,
                    plus: 0,
                },
            },
        )
    }

    fn cell(&mut self, base: Register, index: Register) -> Option<Cell> {
        let (base, index) = (Near::new(base)?, self.index(index)?);
        Some(Cell { base, index })
    }

    fn value(&mut self, register: Register) -> Option<Term> {
        self.integers_only |= self.waiting.iter().any(|(to, _)| *to == register);
        self.index(register)
    }
}

impl Fuser<'_> {
    /// The quick instruction that stands for the most instructions from `first` on.
    fn longest(&self, first: usize) -> Quick {
        let mut leading = Vec::new();
        while leading.len() < MOST_TERMS
            && let Some(term) = self.leading_term(first + leading.len(), &leading)
        {
            leading.push(term);
        }
        let (mut op, mut last, mut integers_only) = loop {
            let last = first + leading.len();
            let mut terms = Terms {
                waiting: leading.clone(),
                integers_only: false,
            };
            match self.single(self.code.instructions[last].op, &mut terms) {
                Some(op) if terms.waiting.is_empty() => break (op, last, terms.integers_only),
                _ if leading.pop().is_none() => break (QuickOp::Other, last, false),
                _ => {}
            }
        };
        if let Some(swap) = self.swap(first) {
            (op, last) = swap;
        } else if let Some((longer, is_strict)) = self.with_next(op, last) {
            (op, last) = (longer, last + 1);
            integers_only |= is_strict;
        }
        let closing = &self.code.instructions[last];
        Quick {
            op,
            first: first as Address,
            last: last as Address,
            target: 0,
            steps: [closing.step.into(), closing.step_on_jump.into()],
            integers_only,
        }
    }

    /// The end of `échanger(T[i], T[j])`, which reads both cells, then checks and writes each.
    fn swap(&self, first: usize) -> Option<(QuickOp, usize)> {
        let code = self.code;
        let unit = code.sites[first].unit;
        if code.units[unit as usize].role != Role::Swap {
            return None;
        }
        let count = code.sites[first..]
            .iter()
            .take_while(|site| site.unit == unit)
            .take(7)
            .count();
        let ops: Vec<Op> = code.instructions[first..][..count]
            .iter()
            .map(|it| it.op)
            .collect();
        let (
            Op::Get { base, index, .. },
            Op::Get {
                base: other,
                index: second,
                ..
            },
        ) = (*ops.first()?, *ops.get(1)?)
        else {
            return None;
        };
        let (swapped, left, right) = match ops[2..] {
            [left, right] => (Swapped::Any, left, right),
            [Op::Check { rule, .. }, left, Op::Check { .. }, right] => {
                match code.rules[rule as usize].kind {
                    Kind::Integer | Kind::Real => (Swapped::Integers, left, right),
                    Kind::Record => (Swapped::Records, left, right),
                    _ => return None,
                }
            }
            _ => return None,
        };
        let sets = |op, at| matches!(op, Op::Set { base: array, index, .. } if (array, index) == (base, at));
        let mut terms = Terms::default();
        let swap = QuickOp::Swap(terms.cell(base, index)?, terms.index(second)?, swapped);
        (other == base && sets(left, index) && sets(right, second))
            .then_some((swap, first + count - 1))
    }

    /// Whether the instruction at `address` may hand `register` on without writing it.
    fn hands_on(&self, address: usize, register: Register) -> bool {
        let code = self.code;
        let role = code.units[code.sites[address].unit as usize].role;
        // These statements use the same index twice.
        !matches!(role, Role::Update | Role::Swap | Role::Assign(None))
            && matches!(code.registers[register as usize], Purpose::Temporary)
            && !code.instructions[address].step
            && !self.is_target[address + 1]
            && address + 1 < code.instructions.len()
    }

    fn leading_term(
        &self,
        address: usize,
        before: &[(Register, Term)],
    ) -> Option<(Register, Term)> {
        let (to, term) = self.term(self.code.instructions[address].op)?;
        let is_apart = before
            .iter()
            .all(|(at, _)| *at != to && Near::new(*at) != Some(term.register));
        (is_apart && self.hands_on(address, to)).then_some((to, term))
    }

    /// An instruction that, on an integer, only adds a constant.
    fn term(&self, op: Op) -> Option<(Register, Term)> {
        let (to, register, plus) = match op {
            Op::Add { to, left, right } => (to, left, self.integer(right)?),
            Op::Subtract { to, left, right } => (to, left, self.integer(right)?.checked_neg()?),
            Op::Check { to, from, rule } if self.lets_integers_in(rule) => (to, from, 0),
            _ => return None,
        };
        let (register, plus) = (Near::new(register)?, plus.try_into().ok()?);
        Some((to, Term { register, plus }))
    }

    fn lets_integers_in(&self, rule: Entry) -> bool {
        matches!(
            self.code.rules[rule as usize].kind,
            Kind::Integer | Kind::Real
        )
    }

    fn integer(&self, register: Register) -> Option<i64> {
        let Purpose::Constant(entry) = self.code.registers[register as usize] else {
            return None;
        };
        match self.code.constants[entry as usize] {
            Constant::Literal(Literal::Integer(integer)) => Some(integer),
            _ => None,
        }
    }

    /// The two sides of a conditional jump, and whether it jumps on less, equal and greater.
    fn comparison(op: Op) -> Option<(Register, Register, [bool; 3])> {
        Some(match op {
            Op::JumpEqual { left, right, .. } => (left, right, [false, true, false]),
            Op::JumpNotEqual { left, right, .. } => (left, right, [true, false, true]),
            Op::JumpLess { left, right, .. } => (left, right, [true, false, false]),
            Op::JumpLessOrEqual { left, right, .. } => (left, right, [true, true, false]),
            _ => return None,
        })
    }

    fn against_constant(&self, op: Op) -> Option<QuickOp> {
        let (left, right, [less, equal, greater]) = Self::comparison(op)?;
        let (register, constant, on) = match self.integer(right) {
            Some(constant) => (left, constant, [less, equal, greater]),
            None => (right, self.integer(left)?, [greater, equal, less]),
        };
        let (below, above) = (constant.checked_sub(1)?, constant.checked_add(1)?);
        let (low, high) = match on {
            [true, false, true] => (above, below),
            [true, equal, _] => (i64::MIN, if equal { constant } else { below }),
            [_, equal, true] => (if equal { constant } else { above }, i64::MAX),
            _ => (constant, constant),
        };
        let width = high.wrapping_sub(low) as u64;
        Some(QuickOp::JumpWithin {
            register: Near::new(register)?,
            low,
            width,
        })
    }

    fn single(&self, op: Op, terms: &mut Terms) -> Option<QuickOp> {
        use QuickOp::*;
        let near = Near::new;
        if let Some((to, term)) = self.term(op) {
            terms.integers_only = matches!(op, Op::Check { .. });
            return Some(Offset(near(to)?, term));
        }
        let on = |to, left, right| {
            let (to, left, right) = (near(to)?, near(left)?, near(right)?);
            Some(Arithmetic { to, left, right })
        };
        Some(match op {
            _ if let Some(within) = self.against_constant(op) => within,
            Op::Move { to, from } => Copy(near(to)?, near(from)?),
            Op::Add { to, left, right } => Add(on(to, left, right)?),
            Op::Subtract { to, left, right } => Subtract(on(to, left, right)?),
            Op::Multiply { to, left, right } => Multiply(on(to, left, right)?),
            Op::Divide { to, left, right } => Divide(on(to, left, right)?),
            Op::FloorDivide { to, left, right } => FloorDivide(on(to, left, right)?),
            Op::Modulo { to, left, right } => Modulo(on(to, left, right)?),
            Op::Binary {
                operator: Operator::Power,
                to,
                left,
                right,
            } if self.integer(right) == Some(2) => Multiply(on(to, left, left)?),
            Op::Compare {
                comparison,
                to,
                left,
                right,
            } => {
                use Comparison::*;
                let holds = [
                    matches!(comparison, Less | LessOrEqual | NotEqual),
                    matches!(comparison, Equal | LessOrEqual | GreaterOrEqual),
                    matches!(comparison, Greater | GreaterOrEqual | NotEqual),
                ];
                Compare(on(to, left, right)?, holds)
            }
            Op::Builtin {
                builtin,
                to,
                arguments,
            } => match (builtin, self.code.list(arguments)) {
                (Builtin::Min, &[left, right]) => Least(on(to, left, right)?),
                (Builtin::Max, &[left, right]) => Greatest(on(to, left, right)?),
                (Builtin::Abs, &[from]) => Abs(near(to)?, near(from)?),
                (Builtin::Sqrt, &[from]) => Sqrt(near(to)?, near(from)?),
                _ => return None,
            },
            Op::IsEmpty { to, base } => IsEmpty(near(to)?, near(base)?),
            Op::Remove {
                to,
                base,
                path,
                first,
            } if self.code.list(path).is_empty() => Remove(near(to)?, near(base)?, first),
            Op::Jump { .. } => Jump,
            Op::JumpIf { test, expected, .. } => JumpIf(near(test)?, expected),
            Op::JumpEqual { left, right, .. } => JumpEqual(near(left)?, near(right)?),
            Op::JumpNotEqual { left, right, .. } => JumpNotEqual(near(left)?, near(right)?),
            Op::JumpLess { left, right, .. } => JumpLess(near(left)?, near(right)?),
            Op::JumpLessOrEqual { left, right, .. } => JumpLessOrEqual(near(left)?, near(right)?),
            Op::ForStart { counter, state, .. } => ForStart(near(counter)?, near(state)?),
            Op::ForNext { counter, state, .. } => ForNext(near(counter)?, near(state)?),
            Op::EachNext {
                variable, state, ..
            } => EachNext(near(variable)?, near(state)?, near(state + 1)?),
            Op::Get { to, base, index } => Get(near(to)?, terms.cell(base, index)?),
            Op::Get2 {
                to,
                base,
                row,
                column,
            } => Get2(near(to)?, terms.cell(base, row)?, terms.index(column)?),
            Op::Set { base, index, from } => Set(terms.cell(base, index)?, terms.value(from)?),
            Op::Set2 {
                base,
                row,
                column,
                from,
            } => Set2(
                terms.cell(base, row)?,
                terms.index(column)?,
                terms.value(from)?,
            ),
            Op::Length { to, base } => Length(near(to)?, near(base)?),
            Op::Append { base, path, from } if self.code.list(path).is_empty() => {
                Append(near(base)?, near(from)?)
            }
            Op::Call { call } if self.code.calls[call as usize].is_simple => Call(call),
            Op::Return { from: None } => Return(None),
            Op::Return { from: Some(from) } => Return(Some(near(from)?)),
            _ => return None,
        })
    }

    /// Takes in the check or the comparison that follows, when it is all that reads the result.
    /// Also says whether that result must then be an integer.
    fn with_next(&self, mut op: QuickOp, last: usize) -> Option<(QuickOp, bool)> {
        use QuickOp::*;
        let next = self.code.instructions.get(last + 1)?.op;
        if let (Get(to, cell), Some((left, right, [less, equal, greater]))) =
            (op, Self::comparison(next))
        {
            let (other, on) = match (Near::new(left)? == to, Near::new(right)? == to) {
                (true, false) => (right, [less, equal, greater]),
                (false, true) => (left, [greater, equal, less]),
                _ => return None,
            };
            let other = Near::new(other)?;
            return self
                .hands_on(last, to.index() as Register)
                .then_some((JumpOnCell { cell, other, on }, false));
        }
        let result = match &mut op {
            Offset(to, _) | Get(to, _) | Get2(to, ..) => to,
            Add(sum) | Subtract(sum) | Multiply(sum) | FloorDivide(sum) | Modulo(sum) => {
                &mut sum.to
            }
            _ => return None,
        };
        match next {
            Op::Check { to, from, rule }
                if Near::new(from) == Some(*result)
                    && self.lets_integers_in(rule)
                    && self.hands_on(last, from) =>
            {
                *result = Near::new(to)?;
                let takes_reals = matches!(self.code.rules[rule as usize].kind, Kind::Real);
                Some((op, !takes_reals || matches!(op, Get(..) | Get2(..))))
            }
            _ => None,
        }
    }
}
