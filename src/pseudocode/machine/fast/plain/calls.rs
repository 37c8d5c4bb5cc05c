//! Calls and returns that free nothing, while the parked frames are among the near registers.

use std::hint::cold_path;
use std::mem::{forget, replace, swap, take};

use super::{Plain, write};
use crate::pseudocode::compile::code::Passing;
use crate::pseudocode::compile::quick::{NEAR_REGISTERS, Near, QuickCall};
use crate::pseudocode::machine::Value;

const LARGEST_FRAME: usize = 16;

/// Calls a method with a frame's size as a constant, which leaves no loop in it.
macro_rules! by_size {
    ($size:expr, $values:ident.$method:ident $arguments:tt) => {
        by_size!($size, $values.$method $arguments, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($size:expr, $values:ident.$method:ident $arguments:tt, $($known:literal)*) => {
        match $size {
            $($known => $values.$method::<$known> $arguments,)*
            _ => None,
        }
    };
}

/// Where one of the caller's registers is, once the call has parked them.
#[inline(always)]
fn relocated(call: &QuickCall, register: Near, parked_at: usize) -> usize {
    let offset = register.index().wrapping_sub(call.frame.index());
    if call.parks && offset < call.size {
        parked_at + offset
    } else {
        register.index()
    }
}

impl Plain<'_> {
    /// Gives where the next frame would be parked.
    #[inline(always)]
    pub fn enter(&mut self, call: &QuickCall, parked_at: usize) -> Option<usize> {
        if !call.parks {
            return self
                .pass_all(call, call.frame.index(), parked_at)
                .map(|()| parked_at);
        }
        if call.size > LARGEST_FRAME || parked_at > NEAR_REGISTERS - LARGEST_FRAME {
            return None;
        }
        // The arguments wait where the frame will be parked, so one exchange moves both.
        self.pass_all(call, parked_at, parked_at)?;
        by_size!(call.size, self.exchange(call.frame, parked_at))?;
        Some(parked_at + call.size)
    }

    /// The routine's frame, and as many registers where it is parked.
    #[inline(always)]
    fn frames<const SIZE: usize>(
        &mut self,
        frame: Near,
        parked_at: usize,
    ) -> Option<(&mut [Value; SIZE], &mut [Value; SIZE])> {
        let (fixed, parked) = self.0.split_at_mut_checked(parked_at)?;
        Some((
            fixed.get_mut(frame.index()..)?.first_chunk_mut()?,
            parked.first_chunk_mut()?,
        ))
    }

    #[inline(always)]
    fn exchange<const SIZE: usize>(&mut self, frame: Near, parked_at: usize) -> Option<()> {
        let (frame, parked) = self.frames::<SIZE>(frame, parked_at)?;
        for (register, place) in frame.iter_mut().zip(parked) {
            swap(register, place);
        }
        Some(())
    }

    #[inline(always)]
    fn pass_all(&mut self, call: &QuickCall, first: usize, parked_at: usize) -> Option<()> {
        let integers = match &call.arguments[..] {
            [a] => self.pass_integers([a], first),
            [a, b] => self.pass_integers([a, b], first),
            [a, b, c] => self.pass_integers([a, b, c], first),
            [a, b, c, d] => self.pass_integers([a, b, c, d], first),
            _ => None,
        };
        if integers.is_some() {
            return integers;
        }
        cold_path();
        for (&(from, passing), parameter) in call.arguments.iter().zip(first..) {
            if self
                .pass(from, passing, parameter, relocated(call, from, parked_at))
                .is_none()
            {
                let passed = self.0.get_mut(first..parameter)?;
                passed.iter_mut().for_each(|given| forget(take(given)));
                return None;
            }
        }
        Some(())
    }

    #[inline(always)]
    fn pass_integers<const COUNT: usize>(
        &mut self,
        arguments: [&(Near, Passing); COUNT],
        first: usize,
    ) -> Option<()> {
        let mut integers = [0; COUNT];
        for (integer, (from, passing)) in integers.iter_mut().zip(arguments) {
            match self.at(*from) {
                Value::Integer(given) if *passing != Passing::Reference => *integer = *given,
                _ => return None,
            }
        }
        for (parameter, integer) in self
            .0
            .get_mut(first..)?
            .first_chunk_mut::<COUNT>()?
            .iter_mut()
            .zip(integers)
        {
            // It is unset: there is nothing to free.
            forget(replace(parameter, Value::Integer(integer)));
        }
        Some(())
    }

    #[inline(always)]
    fn pass(
        &mut self,
        from: Near,
        passing: Passing,
        parameter: usize,
        address: usize,
    ) -> Option<()> {
        let value = self.value(from)?;
        let is_lent = match passing {
            Passing::Value => false,
            Passing::Reference => !matches!(value, Value::Unset | Value::Path(_)),
            Passing::Shared | Passing::Fillable => value.is_shared(),
        };
        if !is_lent {
            return with_plain!(value, || true, |copy| write(
                self.0.get_mut(parameter),
                copy
            ));
        }
        let slot = match self.at(from) {
            Value::Slot(slot) => *slot,
            _ => address as u32,
        };
        write(self.0.get_mut(parameter), Value::Slot(slot))
    }

    #[inline(always)]
    pub fn leave(&mut self, call: &QuickCall, from: Option<Near>, parked_at: usize) -> Option<()> {
        if call.parks && parked_at > NEAR_REGISTERS - LARGEST_FRAME {
            return None;
        }
        match (from, call.result) {
            // If the return is declined further down, its result will only be written again.
            (Some(from), Some(result)) => {
                let waiting = relocated(call, result, parked_at);
                if let Value::Integer(integer) = *self.at(from) {
                    write(self.0.get_mut(waiting), Value::Integer(integer))?
                } else {
                    cold_path();
                    with_plain!(self.at(from), || true, |copy| write(
                        self.0.get_mut(waiting),
                        copy
                    ))?
                }
            }
            (None, None) => {}
            _ => return None,
        }
        by_size!(call.size, self.unwind(call, parked_at))
    }

    #[inline(always)]
    fn unwind<const SIZE: usize>(&mut self, call: &QuickCall, parked_at: usize) -> Option<()> {
        let frame = self
            .0
            .get_mut(call.frame.index()..)?
            .first_chunk_mut::<SIZE>()?;
        if frame.iter().any(Value::owns_memory) {
            return None;
        }
        if !call.parks {
            frame.iter_mut().for_each(|register| forget(take(register)));
            return Some(());
        }
        let (frame, parked) = self.frames::<SIZE>(call.frame, parked_at)?;
        for (register, place) in frame.iter_mut().zip(parked) {
            swap(register, place);
            forget(take(place));
        }
        Some(())
    }
}
