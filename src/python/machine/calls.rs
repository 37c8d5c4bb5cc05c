//! Calls and returns.

use std::rc::Rc;

use smallvec::SmallVec;

use super::{Args, Back, Frame, Result, Trap, Vm, error};
use crate::python::compile::code::{Call, WINDOW};
use crate::python::library;
use crate::python::objects::{Function, Generator, Id, Internal, Value};
use crate::source::grouped;

pub(super) type Values = SmallVec<[Value; 8]>;
pub(super) type Keywords = [(Rc<str>, Value)];

/// How a call is tied to its caller.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The place of the result in the stack, and that of the callee's first register.
    pub at: usize,
    pub base: usize,
    pub back: Back,
    /// What it adds to Python's depth; 0 for what the machine calls by itself.
    pub weight: u8,
    pub is_last: bool,
}

impl Vm {
    /// The callee's registers start at its arguments, as when the loop makes the call: a replay
    /// may take either way, and must find the same stack.
    #[inline(always)]
    fn link(&self, frame: &Frame, call: Call) -> Link {
        let at = frame.base as usize + usize::from(call.base);
        let has_receiver = call.is_method && !self.stack[at + 1].is_unset();
        Link {
            at,
            base: at + 2 - usize::from(has_receiver),
            back: Back::Value,
            weight: call.weight,
            is_last: call.is_last,
        }
    }

    /// For a call that the machine makes by itself, above the current frame.
    pub(super) fn link_above(&self, back: Back) -> Link {
        let at = self.top();
        Link {
            at,
            base: at + 1,
            back,
            weight: 0,
            is_last: false,
        }
    }

    /// The callee and the arguments of a call, with the receiver first.
    #[inline(always)]
    fn operands(&self, link: Link, call: Call) -> (Value, &[Value]) {
        let end = link.at + 2 + usize::from(call.count);
        (self.stack[link.at], &self.stack[link.base..end])
    }

    #[inline(always)]
    pub(super) fn call_instruction(&mut self, frame: &Frame, call: Call) -> Result<()> {
        let link = self.link(frame, call);
        let (callee, arguments) = self.operands(link, call);
        // Copying a fixed count needs no call to the allocator or to `memcpy`.
        let few = [0, 1, 2].map(|rank| arguments.get(rank).copied().unwrap_or_default());
        match (callee, few.get(..arguments.len())) {
            (Value::Native(native), Some(positional)) => {
                self.stack[link.at] = (native.run)(
                    self,
                    Args {
                        name: native.name,
                        positional,
                        keywords: &[],
                    },
                )?;
                self.go_to(frame.pc + 1);
                Ok(())
            }
            (_, Some(positional)) => self.call(callee, None, positional, &[], link),
            _ => self.call(callee, None, &Values::from_slice(arguments), &[], link),
        }
    }

    pub(super) fn call_named(&mut self, frame: &Frame, call: Call, names: u32) -> Result<()> {
        let (link, names) = (
            self.link(frame, call),
            &self.code_of(frame).keywords[names as usize],
        );
        let (callee, arguments) = self.operands(link, call);
        let (positional, named) = arguments.split_at(arguments.len() - names.len());
        let keywords: SmallVec<[_; 4]> = names.iter().cloned().zip(named.iter().copied()).collect();
        self.call(
            callee,
            None,
            &Values::from_slice(positional),
            &keywords,
            link,
        )
    }

    pub(super) fn call_spread(&mut self, frame: &Frame, call: Call) -> Result<()> {
        let link = self.link(frame, call);
        let (callee, arguments) = self.operands(link, call);
        let (receiver, spread) = arguments.split_at(arguments.len() - 2);
        let positional = [receiver, self.heap.items(spread[0]).unwrap_or_default()].concat();
        let mut keywords = Vec::new();
        if let Value::Dict(dict) = spread[1] {
            for (name, value) in self.heap[dict].iter() {
                let wrong = || {
                    error(
                        "TypeError",
                        "keywords must be strings",
                        "après « ** », les clés doivent être des textes",
                    )
                };
                keywords.push((self.heap.text(name).ok_or_else(wrong)?.shared(), value));
            }
        }
        self.charge(positional.len() + keywords.len())?;
        self.call(callee, None, &positional, &keywords, link)
    }

    /// Pushes a frame, or else completes the instruction.
    pub(super) fn call(
        &mut self,
        mut callee: Value,
        receiver: Option<Value>,
        positional: &[Value],
        keywords: &Keywords,
        link: Link,
    ) -> Result<()> {
        let mut longer = Values::new();
        let mut put_first = |first: Value| {
            if longer.is_empty() {
                longer.extend_from_slice(positional);
            }
            longer.insert(0, first);
        };
        receiver.into_iter().for_each(&mut put_first);
        if let Some(method) = self.special(callee, "__call__") {
            put_first(std::mem::replace(&mut callee, method));
        }
        if let Value::Internal(id) = callee
            && let Internal::Method { function, receiver } = self.heap[id]
        {
            put_first(receiver);
            callee = function;
        }
        let positional = if longer.is_empty() {
            positional
        } else {
            &longer
        };
        let result = match callee {
            Value::Function(function) => {
                return self.call_function(function, positional, keywords, link);
            }
            Value::Native(native) => (native.run)(
                self,
                Args {
                    name: native.name,
                    positional,
                    keywords,
                },
            )?,
            Value::Class(class) => return self.instantiate(class, positional, keywords, link),
            Value::Internal(id) if let Internal::Unbound { function, class } = self.heap[id] => {
                self.check_receiver(function, class, positional)?;
                return self.call(function, None, positional, keywords, link);
            }
            // Going through Python keeps a chain of such objects off Rust's stack.
            _ if !longer.is_empty() => {
                return self.call(
                    self.built_in("_call")?,
                    Some(callee),
                    positional,
                    keywords,
                    link,
                );
            }
            _ => return Err(self.not_callable(callee)),
        };
        self.complete(link, result);
        Ok(())
    }

    #[inline]
    pub(super) fn complete(&mut self, link: Link, result: Value) {
        self.stack[link.at] = result;
        self.go_to(self.frame().pc + 1);
    }

    pub fn is_callable(&self, value: Value) -> bool {
        match value {
            Value::Function(_) | Value::Native(_) | Value::Class(_) => true,
            Value::Internal(id) => matches!(
                self.heap[id],
                Internal::Method { .. } | Internal::Unbound { .. }
            ),
            _ => self.special(value, "__call__").is_some(),
        }
    }

    pub(super) fn call_function(
        &mut self,
        id: Id<Function>,
        positional: &[Value],
        keywords: &Keywords,
        link: Link,
    ) -> Result<()> {
        let function = &self.heap[id];
        let (number, code) = (function.code, self.image.code(function.code));
        if code.plain_arity.map(usize::from) == Some(positional.len())
            && keywords.is_empty()
            && code.cells == 0
        {
            return self.push_frame(self.linked(number, link)?, positional);
        }
        let (code, kept) = (code.clone(), function.kept.clone());
        let mut registers = self.bind(&code, &kept, positional, keywords)?;
        registers.extend_from_slice(&kept[kept.len() - code.cells..]);
        if !code.is_generator {
            return self.push_frame(self.linked(number, link)?, &registers);
        }
        registers.resize(code.registers, Value::Unset);
        let generator = Generator {
            code: number,
            pc: 0,
            registers: registers.into_vec(),
            is_running: false,
        };
        let generator = self.heap.generator(generator);
        self.complete(link, generator);
        Ok(())
    }

    /// The frame of a call.
    #[inline]
    pub(super) fn linked(&self, number: u32, link: Link) -> Result<Frame> {
        let (caller, code) = (self.frame(), self.image.code(number));
        // What the library does for the program is mostly C in CPython, and takes no depth there.
        let is_free = code.is_library && !self.code_of(&caller).is_library;
        let depth = caller.depth + u32::from(link.weight.max(u8::from(!is_free)));
        if depth as usize > self.recursion_limit {
            return Err(self.too_deep());
        }
        Ok(Frame {
            code: number,
            pc: 0,
            base: link.base as u32,
            result: link.at as u32,
            depth,
            calls: caller.calls + u32::from(code.is_stepped),
            step: self.steps() + 1,
            back: link.back,
            resumes: code.is_stepped && !link.is_last,
        })
    }

    /// For what takes depth in CPython although it calls no Python.
    pub fn descend(&self, levels: usize) -> Result<()> {
        match self.frame().depth as usize + levels > self.recursion_limit {
            true => Err(self.too_deep()),
            false => Ok(()),
        }
    }

    #[cold]
    fn too_deep(&self) -> Trap {
        let french = format!(
            "plus de {} appels sont en cours à la fois",
            grouped(self.recursion_limit as u64)
        );
        error("RecursionError", "maximum recursion depth exceeded", french)
            .hint("vérifier qu'il y a un cas de base, et que chaque appel s'en rapproche")
            .hint("si la récursion est seulement profonde, relever la limite avec sys.setrecursionlimit")
    }

    #[inline]
    pub(super) fn push_frame(&mut self, frame: Frame, first_registers: &[Value]) -> Result<()> {
        let (base, count) = (frame.base as usize, self.code_of(&frame).registers);
        if base + WINDOW > self.stack.len() {
            // A frame takes at least as much again beside its registers.
            let most = self.budget.memory.values / 8 / size_of::<Value>();
            if base + WINDOW > most {
                return Err(self.out_of_memory());
            }
            let length = most.min(base + base / 2 + 2 * WINDOW);
            self.stack.reserve_exact(length - self.stack.len());
            self.stack.resize(length, Value::Unset);
        }
        let mut first = first_registers.iter().copied();
        self.stack[base..base + count].fill_with(|| first.next().unwrap_or_default());
        self.frames.push(frame);
        Ok(())
    }

    /// `return`
    pub(super) fn leave(&mut self, value: Value) -> Result<()> {
        if self.frame().back == Back::Instance && value != Value::None {
            let message = format!(
                "__init__() should return None, not '{}'",
                self.heap.type_name(value)
            );
            return Err(
                error("TypeError", message, "__init__ ne doit rien renvoyer")
                    .hint("enlever ce return : l'objet créé est renvoyé tout seul"),
            );
        }
        let (frame, generator) = self.pop_frame();
        match frame.back {
            Back::Answer => {
                self.answer(
                    if generator.is_some() {
                        Value::Unset
                    } else {
                        value
                    },
                    false,
                );
                self.fuel -= u64::from(frame.resumes);
            }
            _ => self.go_to(self.frame().pc + 1),
        }
        Ok(())
    }

    pub(super) fn new_dict<'a>(
        &mut self,
        entries: impl IntoIterator<Item = (&'a str, Value)>,
    ) -> Result<Value> {
        let dict = self.heap.dict(library::Dict::default());
        for (name, value) in entries {
            let name = self.heap.str(name);
            library::set_item(self, dict, name, value)?;
        }
        Ok(dict)
    }
}
