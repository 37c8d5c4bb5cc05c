//! The general case of each instruction that has one.
//!
//! An instruction writes its result last, since a question makes it start again.

use smallvec::SmallVec;

use super::budget::TURN;
use super::{Frame, Result, Trap, Vm, error};
use crate::python::compile::code::{Op, Outcomes, Register};
use crate::python::library::{self, Binary, Comparison, Dict, Set};
use crate::python::objects::{Function, Value};

impl Vm {
    #[inline(always)]
    pub(super) fn execute(&mut self) -> Result<()> {
        (self.restarts, self.has_arrived) = (false, false);
        // Copying the whole frame would wait for the store of its `pc`, and nothing below needs more.
        let Frame { code, pc, base, .. } = self.frame();
        let frame = Frame {
            code,
            pc,
            base,
            ..Frame::default()
        };
        match self.code_of(&frame).instructions[frame.pc as usize].op {
            Op::Call(call) => self.call_instruction(&frame, call),
            op => self.other_instruction(&frame, op),
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, frame: &Frame, register: Register, value: Value) {
        self.stack[frame.base as usize + usize::from(register)] = value;
    }

    #[inline(always)]
    pub(super) fn row(&self, frame: &Frame, first: Register, count: u8) -> &[Value] {
        &self.stack[frame.base as usize + usize::from(first)..][..count.into()]
    }

    #[inline(never)]
    fn other_instruction(&mut self, frame: &Frame, op: Op) -> Result<()> {
        macro_rules! r {
            ($register:expr) => {
                self.register(frame, $register)
            };
        }
        macro_rules! done {
            ($effect:expr) => {{
                $effect;
                return Ok(self.go_to(frame.pc + 1));
            }};
        }
        macro_rules! jump_if {
            ($holds:expr, $target:expr) => {{
                let pc = if $holds { $target } else { frame.pc + 1 };
                return Ok(self.go_to(pc));
            }};
        }
        let bounds =
            |vm: &Self, first: Register| [0, 1, 2].map(|rank| vm.register(frame, first + rank));
        let (to, value) = match op {
            Op::Halt => {
                self.has_arrived = true;
                return Err(Trap::Halted);
            }
            Op::Tick => done!(self.charge(TURN as usize)?),
            Op::CheckBound { .. } | Op::LoadGlobal { .. } | Op::LoadCell { .. } => {
                return Err(self.unbound(frame, op));
            }
            Op::MakeCell { local } => (local, self.heap.cell(r!(local))),
            Op::LoadOwn {
                to,
                class,
                attribute,
                target,
            } => {
                let name = &self.code_of(frame).attributes[attribute as usize].name;
                let own = match r!(class) {
                    Value::Class(class) => self.heap[class].attributes.get(name).copied(),
                    _ => None,
                };
                self.set(frame, to, own.unwrap_or_default());
                jump_if!(own.is_some(), target)
            }

            Op::Add { to, a, b, in_place } => {
                (to, self.operate(Binary::Add, r!(a), r!(b), in_place)?)
            }
            Op::Sub { to, a, b, in_place } => {
                (to, self.operate(Binary::Sub, r!(a), r!(b), in_place)?)
            }
            Op::Mul { to, a, b, in_place } => {
                (to, self.operate(Binary::Mul, r!(a), r!(b), in_place)?)
            }
            Op::Binary {
                op,
                to,
                a,
                b,
                in_place,
            } => (to, self.operate(op, r!(a), r!(b), in_place)?),
            Op::AddInt { to, a, b, in_place } => {
                (to, self.operate(Binary::Add, r!(a), int(b), in_place)?)
            }
            Op::SubInt { to, a, b, in_place } => {
                (to, self.operate(Binary::Sub, r!(a), int(b), in_place)?)
            }
            Op::MulInt { to, a, b, in_place } => {
                (to, self.operate(Binary::Mul, r!(a), int(b), in_place)?)
            }
            Op::FloorDivInt { to, a, b, in_place } => {
                (to, self.operate(Binary::FloorDiv, r!(a), int(b), in_place)?)
            }
            Op::ModInt { to, a, b, in_place } => {
                (to, self.operate(Binary::Mod, r!(a), int(b), in_place)?)
            }
            Op::Unary { op, to, a } => (to, library::unary(self, op, r!(a))?),
            Op::Not { to, a } => (to, (!library::truth(self, r!(a))?).into()),
            Op::Compare { op, to, a, b } => (to, library::compare(self, op, r!(a), r!(b))?),
            Op::In { to, a, b, when } => {
                (to, (library::contains(self, r!(b), r!(a))? == when).into())
            }

            Op::JumpIf { a, when, target } => {
                jump_if!(library::truth(self, r!(a))? == when, target)
            }
            Op::JumpCompare {
                op,
                a,
                b,
                on,
                target,
            } => jump_if!(self.jumps(op, r!(a), r!(b), on)?, target),
            Op::JumpCompareInt {
                op,
                a,
                b,
                on,
                target,
            } => jump_if!(self.jumps(op, r!(a), int(b), on)?, target),
            Op::JumpUnlessCaught {
                exception,
                class,
                target,
            } => jump_if!(!self.is_caught(r!(exception), r!(class))?, target),
            Op::Iterate { state, from } => done!(self.start_loop(frame, state, r!(from))?),
            Op::Next { state, to, target } => return self.turn(frame, state, to, target),

            Op::Item { to, a, key } => (to, library::item(self, r!(a), r!(key))?),
            Op::ItemInt { to, a, key } => (to, library::item(self, r!(a), int(key))?),
            Op::SetItem { a, key, from } => {
                done!(library::set_item(self, r!(a), r!(key), r!(from))?)
            }
            Op::DeleteItem { a, key } => done!(library::delete_item(self, r!(a), r!(key))?),
            Op::Slice {
                to,
                a,
                bounds: first,
            } => (to, library::slice(self, r!(a), bounds(self, first))?),
            Op::SetSlice {
                a,
                bounds: first,
                from,
            } => done!(library::set_slice(
                self,
                r!(a),
                bounds(self, first),
                r!(from)
            )?),
            Op::DeleteSlice { a, bounds: first } => {
                done!(library::delete_slice(self, r!(a), bounds(self, first))?)
            }
            Op::Attribute { to, a, attribute } => {
                (to, self.read_attribute(frame, r!(a), attribute)?)
            }
            Op::SetAttribute { a, from, attribute } => {
                done!(self.write_attribute(frame, r!(a), attribute, r!(from))?)
            }
            Op::DeleteAttribute { a, attribute } => {
                done!(self.write_attribute(frame, r!(a), attribute, Value::Unset)?)
            }
            Op::Method { base, a, attribute } => {
                let (callee, receiver) = self.read_method(frame, r!(a), attribute)?;
                self.set(frame, base + 1, receiver);
                (base, callee)
            }

            Op::List { to, first, count } => {
                (to, self.heap.list(self.row(frame, first, count).to_vec()))
            }
            Op::Tuple { to, first, count } => {
                let first = frame.base as usize + usize::from(first);
                (to, self.heap.tuple(&self.stack[first..][..count.into()]))
            }
            Op::Dict { to } => (to, self.heap.dict(Dict::default())),
            Op::Set { to } => (to, self.heap.set(Set::default())),
            Op::Append { list, from } if let Value::List(list) = r!(list) => {
                done!(self.push(list, r!(from))?)
            }
            Op::Extend { list, from } if let Value::List(list) = r!(list) => {
                let items = library::collect(self, r!(from))?;
                self.reserve(size_of_val(&items[..]))?;
                done!(self.heap[list].extend(items))
            }
            Op::SetAdd { set, from } if let Value::Set(set) = r!(set) => {
                done!(library::set_add(self, set, r!(from))?)
            }
            Op::Freeze { list } => {
                let items = library::collect(self, r!(list))?;
                (list, self.heap.tuple(&items))
            }
            Op::Unpack {
                from,
                first,
                count,
                star,
            } => done!(self.unpack(frame, r!(from), first, count, star)?),
            Op::Format {
                to,
                a,
                conversion,
                spec,
            } => (
                to,
                self.format(r!(a), conversion, spec.map(|spec| r!(spec)))?,
            ),
            Op::Join { to, first, count } => (
                to,
                self.join(&SmallVec::<[Value; 16]>::from_slice(
                    self.row(frame, first, count),
                ))?,
            ),
            Op::Function {
                to,
                first,
                count,
                code,
            } => {
                let kept = self.row(frame, first, count).into();
                (
                    to,
                    self.heap.function(Function {
                        code,
                        kept,
                        attributes: None,
                    }),
                )
            }

            Op::CallNamed(call, names) => return self.call_named(frame, call, names),
            Op::CallSpread(call) => return self.call_spread(frame, call),
            Op::Return { from } => return self.leave(r!(from)),
            Op::Yield { from } => {
                self.suspend(r!(from));
                return Ok(());
            }
            Op::Raise { from } => return Err(self.raised(r!(from))?),
            Op::RaiseAgain => return Err(self.raised_again()),
            // The loop does the others whole.
            _ => {
                return Err(error(
                    "SystemError",
                    "",
                    "la machine est dans un état imprévu",
                ));
            }
        };
        done!(self.set(frame, to, value))
    }

    #[inline]
    fn operate(&mut self, op: Binary, a: Value, b: Value, in_place: bool) -> Result<Value> {
        match in_place {
            true => library::in_place(self, op, a, b),
            false => library::binary(self, op, a, b),
        }
    }

    fn jumps(&mut self, op: Comparison, a: Value, b: Value, on: Outcomes) -> Result<bool> {
        let holds = match library::compare(self, op, a, b)? {
            Value::True => true,
            Value::False => false,
            other => library::truth(self, other)?,
        };
        Ok(holds == on.when())
    }

    fn format(&mut self, mut value: Value, conversion: u8, spec: Option<Value>) -> Result<Value> {
        let converted = match conversion {
            b'r' => Some(library::repr(self, value)?),
            b's' => Some(library::str(self, value)?),
            b'a' => Some(library::ascii(self, value)?),
            _ => None,
        };
        if let Some(text) = converted {
            value = self.heap.str(&text);
        }
        let spec = spec
            .and_then(|spec| self.heap.text(spec))
            .map(|spec| spec.shared());
        if spec.is_none() && matches!(value, Value::Str(_)) {
            return Ok(value);
        }
        let text = library::format(self, value, spec.as_deref().unwrap_or_default())?;
        Ok(self.heap.str(&text))
    }

    fn join(&mut self, pieces: &[Value]) -> Result<Value> {
        if let [only] = pieces {
            return Ok(*only);
        }
        let lengths = pieces
            .iter()
            .filter_map(|piece| self.heap.text(*piece))
            .map(|text| text.len());
        let length = lengths.fold(0, usize::saturating_add);
        self.reserve(length)?;
        self.charge(length / 16)?;
        let mut whole = String::with_capacity(length);
        whole.extend(
            pieces
                .iter()
                .filter_map(|piece| self.heap.text(*piece))
                .map(|text| &**text),
        );
        Ok(self.heap.str(&whole))
    }
}

fn int(number: i32) -> Value {
    Value::Int(number.into())
}
