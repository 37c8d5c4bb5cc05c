//! The interpreter's loop. It does in place the cases that cannot fail or ask, and
//! leaves the instruction untouched for `execute.rs` otherwise.

use std::rc::Rc;

use super::budget::TURN;
use super::common::{
    append, binary, call_built_in, divide, entry, floats, has_room, item, loop_state, method_key,
    outcome, position, truth,
};
use super::{Back, Frame, Vm};
use crate::python::compile::code::{Op, Outcomes, WINDOW};
use crate::python::library::quick_replace;
use crate::python::objects::Heap;
use crate::python::objects::Value::{self, Int};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// No step is left to make.
    Paused,
    /// The current instruction needs its general case.
    General,
    /// The one instruction asked for is done.
    Done,
}

impl Vm {
    #[inline(never)]
    pub(super) fn interpret<const ONCE: bool>(&mut self) -> Stop {
        let Self {
            heap,
            image,
            globals,
            stack,
            frames,
            budget,
            ..
        } = self;
        let (codes, mut fuel) = (&image.codes[..], self.fuel);
        let mut has_arrived = self.has_arrived;
        let mut is_done = false;
        'frames: while let Some(frame) = frames.last() {
            let (code, base, mut pc) = (
                &*codes[frame.code as usize],
                frame.base as usize,
                frame.pc as usize,
            );
            let (instructions, stack_length) = (&code.instructions[..], stack.len());
            let Some(registers) = stack[base..].first_chunk_mut::<WINDOW>() else {
                break;
            };
            if std::mem::take(&mut has_arrived) {
                fuel += u64::from(instructions[pc].opens);
            }
            'instructions: loop {
                macro_rules! r {
                    ($register:expr) => {
                        registers[$register as usize]
                    };
                }
                macro_rules! go {
                    ($target:expr) => {{
                        pc = $target as usize;
                        if ONCE {
                            is_done = true;
                            break 'instructions;
                        } else {
                            continue 'instructions;
                        }
                    }};
                }
                macro_rules! set {
                    ($to:expr, $value:expr) => {{
                        r!($to) = $value;
                        go!(pc + 1)
                    }};
                }
                macro_rules! jump_if {
                    ($holds:expr, $target:expr) => {{
                        if $holds {
                            go!($target)
                        }
                        // Keeps this a branch: a conditional move would delay the next fetch.
                        std::hint::cold_path();
                        go!(pc + 1)
                    }};
                }
                macro_rules! arithmetic { ($to:expr, $a:expr, $b:expr, $checked:ident, $sign:tt) => {
                    if let (Int(a), Int(b)) = ($a, $b) {
                        if let Some(result) = a.$checked(b) { set!($to, Int(result)) }
                    } else if let Some((a, b)) = floats($a, $b) {
                        set!($to, (a $sign b).into())
                    }
                }; }
                macro_rules! switch {
                    () => {
                        if ONCE {
                            is_done = true;
                            break 'frames;
                        } else {
                            continue 'frames;
                        }
                    };
                }

                let instruction = &instructions[pc];
                fuel -= u64::from(instruction.opens);
                if fuel == 0 {
                    break;
                }
                match instruction.op {
                    Op::Nothing => go!(pc + 1),
                    Op::Tick if budget.work + TURN <= budget.alarm => {
                        budget.work += TURN;
                        go!(pc + 1)
                    }
                    Op::Move { to, from } => set!(to, r!(from)),
                    Op::Constant { to, index } => set!(to, code.constants[index as usize]),
                    Op::CheckBound { local } if !r!(local).is_unset() => go!(pc + 1),
                    Op::LoadGlobal { to, slot, built_in } => match globals[slot as usize] {
                        Value::Unset if globals[built_in as usize].is_unset() => {}
                        Value::Unset => set!(to, globals[built_in as usize]),
                        value => set!(to, value),
                    },
                    Op::StoreGlobal { from, slot } => {
                        globals[slot as usize] = r!(from);
                        go!(pc + 1)
                    }
                    Op::LoadCell { to, cell } => {
                        if let Value::Cell(cell) = r!(cell)
                            && !heap[cell].is_unset()
                        {
                            set!(to, heap[cell])
                        }
                    }
                    Op::StoreCell { from, cell } => {
                        if let Value::Cell(cell) = r!(cell) {
                            heap[cell] = r!(from);
                        }
                        go!(pc + 1)
                    }

                    Op::Add { to, a, b, .. } => arithmetic!(to, r!(a), r!(b), checked_add, +),
                    Op::Sub { to, a, b, .. } => arithmetic!(to, r!(a), r!(b), checked_sub, -),
                    Op::Mul { to, a, b, .. } => arithmetic!(to, r!(a), r!(b), checked_mul, *),
                    Op::AddInt { to, a, b, .. } => {
                        arithmetic!(to, r!(a), Int(b.into()), checked_add, +)
                    }
                    Op::SubInt { to, a, b, .. } => {
                        arithmetic!(to, r!(a), Int(b.into()), checked_sub, -)
                    }
                    Op::MulInt { to, a, b, .. } => {
                        arithmetic!(to, r!(a), Int(b.into()), checked_mul, *)
                    }
                    Op::FloorDivInt {
                        to, a, b: b @ 1.., ..
                    } if let Int(a) = r!(a) => set!(to, Int(divide(a, b.into()).0)),
                    Op::ModInt {
                        to, a, b: b @ 1.., ..
                    } if let Int(a) = r!(a) => set!(to, Int(divide(a, b.into()).1)),
                    Op::Binary { op, to, a, b, .. }
                        if let Some(result) = binary(op, r!(a), r!(b)) =>
                    {
                        set!(to, result)
                    }
                    Op::Not { to, a } if let Some(holds) = truth(heap, r!(a)) => {
                        set!(to, (!holds).into())
                    }
                    Op::Compare { op, to, a, b } => {
                        if let Some(holds) = outcome(Outcomes::new(op, true), r!(a), r!(b)) {
                            set!(to, holds.into())
                        }
                    }
                    Op::In { to, a, b, when } if let Some(found) = entry(heap, r!(b), r!(a)) => {
                        set!(to, (found.is_some() == when).into())
                    }
                    Op::Is { to, a, b, when } => set!(to, ((r!(a) == r!(b)) == when).into()),

                    Op::Jump { target } => go!(target),
                    Op::JumpIf { a, when, target } if let Some(holds) = truth(heap, r!(a)) => {
                        jump_if!(holds == when, target)
                    }
                    Op::JumpIfNone { a, when, target } => {
                        jump_if!(matches!(r!(a), Value::None) == when, target)
                    }
                    Op::JumpCompare {
                        a, b, on, target, ..
                    } => {
                        if let (Int(a), Int(b)) = (r!(a), r!(b)) {
                            jump_if!(on.include(a.cmp(&b)), target)
                        } else if let Some(jumps) = outcome(on, r!(a), r!(b)) {
                            jump_if!(jumps, target)
                        }
                    }
                    Op::JumpCompareInt {
                        a, b, on, target, ..
                    } => {
                        if let Int(a) = r!(a) {
                            jump_if!(on.include(a.cmp(&b.into())), target)
                        } else if let Some(jumps) = outcome(on, r!(a), Int(b.into())) {
                            jump_if!(jumps, target)
                        }
                    }
                    Op::Iterate { state, from }
                        if let Some([first, second, third]) = loop_state(heap, r!(from)) =>
                    {
                        (r!(state.wrapping_add(1)), r!(state.wrapping_add(2))) = (second, third);
                        set!(state, first)
                    }
                    Op::Next { state, to, target } => {
                        match (r!(state), r!(state.wrapping_add(1))) {
                            (Int(number), Int(bound))
                                if let Int(stride) = r!(state.wrapping_add(2)) =>
                            {
                                if if stride > 0 {
                                    number >= bound
                                } else {
                                    number <= bound
                                } {
                                    go!(pc + 1)
                                }
                                r!(state) = Int(number.saturating_add(stride));
                                r!(to) = Int(number);
                                go!(target)
                            }
                            (Value::Str(text), Int(offset)) => {
                                let letter = heap[text]
                                    .get(offset as usize..)
                                    .and_then(|rest| rest.chars().next());
                                if let Some((letter, Ok(code))) =
                                    letter.map(|letter| (letter, u8::try_from(letter)))
                                {
                                    r!(state.wrapping_add(1)) =
                                        Int(offset + letter.len_utf8() as i64);
                                    r!(to) = Heap::latin(code);
                                    go!(target)
                                }
                            }
                            (sequence, Int(index))
                                if let Some(item) = item(heap, sequence, index) =>
                            {
                                r!(state.wrapping_add(1)) = Int(index + 1);
                                r!(to) = item;
                                go!(target)
                            }
                            (Value::List(_) | Value::Tuple(_), _) => go!(pc + 1),
                            _ => {}
                        }
                    }

                    Op::Item { to, a, key } => {
                        if let Int(index) = r!(key)
                            && let Some(item) = item(heap, r!(a), index)
                        {
                            set!(to, item)
                        } else if let Some(Some(value)) = entry(heap, r!(a), r!(key)) {
                            set!(to, value)
                        }
                    }
                    Op::ItemInt { to, a, key }
                        if let Some(item) = item(heap, r!(a), key.into()) =>
                    {
                        set!(to, item)
                    }
                    Op::SetItem { a, key, from }
                        if let (Value::List(list), Int(index)) = (r!(a), r!(key)) =>
                    {
                        let items = &mut heap[list][..];
                        if let Some(item) = items.get_mut(position(index, items.len())) {
                            *item = r!(from);
                            go!(pc + 1)
                        }
                    }
                    Op::SetItem { a, key, from }
                        if let Value::Dict(dict) = r!(a)
                            && quick_replace(heap, dict, r!(key), r!(from)).is_some() =>
                    {
                        go!(pc + 1)
                    }
                    Op::Attribute { to, a, attribute } if let Value::Instance(instance) = r!(a) => {
                        let (cache, instance) = (
                            code.attributes[attribute as usize].read.get(),
                            &heap[instance],
                        );
                        if (cache.epoch, cache.shape) == (heap.epoch, instance.shape) {
                            set!(to, instance.values[cache.slot as usize])
                        }
                    }
                    Op::SetAttribute { a, from, attribute } if let Value::Instance(id) = r!(a) => {
                        let cache = code.attributes[attribute as usize].write.get();
                        if (cache.epoch, cache.shape) == (heap.epoch, heap[id].shape) {
                            let instance = &mut heap[id];
                            if let Some(field) = Rc::get_mut(&mut instance.values)
                                .and_then(|all| all.get_mut(cache.slot as usize))
                            {
                                (*field, instance.shape) = (r!(from), cache.next_shape);
                                go!(pc + 1)
                            }
                        }
                    }
                    Op::Method { base, a, attribute } => {
                        let (cache, receiver) =
                            (code.attributes[attribute as usize].read.get(), r!(a));
                        if cache.epoch == heap.epoch
                            && method_key(heap, receiver) == Some(cache.shape)
                        {
                            r!(base.wrapping_add(1)) = receiver;
                            set!(base, cache.method)
                        }
                    }
                    Op::Append { list, from }
                        if has_room(heap, budget.room)
                            && append(heap, r!(list), r!(from)).is_some() =>
                    {
                        go!(pc + 1)
                    }
                    Op::Unpack {
                        from,
                        first,
                        count,
                        star: None,
                    } => {
                        if let Some(items) = heap
                            .items(r!(from))
                            .filter(|items| items.len() == usize::from(count))
                        {
                            for (register, item) in registers[first.into()..].iter_mut().zip(items)
                            {
                                *register = *item;
                            }
                            go!(pc + 1)
                        }
                    }

                    Op::Call(call) if let Value::Function(function) = r!(call.base) => {
                        let function = &heap[function];
                        let callee = &*codes[function.code as usize];
                        let has_receiver =
                            call.is_method && !r!(call.base.wrapping_add(1)).is_unset();
                        let count = call.count + u8::from(has_receiver);
                        let first = base + usize::from(call.base) + 2 - usize::from(has_receiver);
                        if let Some(caller) = frames.last_mut()
                            && callee.plain_arity == Some(count)
                            && first + WINDOW <= stack_length
                            && (caller.depth + u32::from(call.weight)) as usize
                                <= self.recursion_limit
                        {
                            caller.pc = pc as u32;
                            let frame = Frame {
                                code: function.code,
                                pc: 0,
                                base: first as u32,
                                result: (base + usize::from(call.base)) as u32,
                                depth: caller.depth + u32::from(call.weight),
                                calls: caller.calls + u32::from(callee.is_stepped),
                                step: self.target - fuel + 1,
                                back: Back::Value,
                                resumes: callee.is_stepped && !call.is_last,
                            };
                            frames.push(frame);
                            let (cells, rest) = stack
                                [first + usize::from(count)..first + callee.registers]
                                .split_at_mut(callee.cells);
                            if !cells.is_empty() {
                                cells.copy_from_slice(
                                    &function.kept[function.kept.len() - cells.len()..],
                                );
                            }
                            rest.fill(Value::Unset);
                            switch!()
                        }
                    }
                    Op::Call(call) if has_room(heap, budget.room) => {
                        let has_receiver =
                            call.is_method && !r!(call.base.wrapping_add(1)).is_unset();
                        let end = usize::from(call.base) + 2 + usize::from(call.count);
                        let arguments =
                            &registers[usize::from(call.base) + 2 - usize::from(has_receiver)..end];
                        if let Some(result) = call_built_in(heap, r!(call.base), arguments) {
                            set!(call.base, result)
                        }
                    }
                    Op::Return { from } => {
                        let value = r!(from);
                        if let [.., caller, frame] = &mut frames[..]
                            && (frame.back == Back::Value
                                || frame.back == Back::Instance && value == Value::None)
                        {
                            if frame.back == Back::Value {
                                stack[frame.result as usize] = value;
                            }
                            caller.pc += 1;
                            fuel -= u64::from(frame.resumes);
                            frames.pop();
                            switch!()
                        }
                    }
                    _ => {}
                }
                break;
            }
            if let Some(frame) = frames.last_mut() {
                frame.pc = pc as u32;
            }
            break;
        }
        (self.fuel, self.has_arrived) = (fuel, !is_done);
        match (is_done, fuel) {
            (true, _) => Stop::Done,
            (_, 0) => Stop::Paused,
            _ => Stop::General,
        }
    }
}
