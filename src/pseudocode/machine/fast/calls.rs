//! Calls whose arguments are whole variables or values, and returns.

use std::mem::take;

use super::registers::value_behind;
use crate::pseudocode::compile::code::{Code, Passing, Register};
use crate::pseudocode::machine::Value;
use crate::pseudocode::machine::calls::{MOST_CALLS, exchange, relocated, unwind};
use crate::pseudocode::machine::state::Frame;

/// Gives where the next frame would be parked.
#[inline(never)]
pub(super) fn enter(
    values: &mut [Value],
    code: &Code,
    frames: &mut Vec<Frame>,
    frame: Frame,
) -> Option<usize> {
    let (call, parked_at) = (code.calls.get(frame.call as usize)?, frame.parked_at);
    let top = parked_at + call.parked.len();
    if top > values.len() || frames.len() >= MOST_CALLS {
        return None;
    }
    for argument in &call.arguments {
        if matches!(
            value_behind(values, argument.base)?,
            Value::Unset | Value::Path(_)
        ) {
            return None;
        }
    }
    exchange(values, &call.parked, parked_at);
    for (argument, parameter) in call.arguments.iter().zip(call.callee.start as usize..) {
        let from = relocated(call, argument.base, parked_at);
        match (&values[from], argument.passing) {
            (&Value::Integer(integer), passing) if passing != Passing::Reference => {
                values[parameter].overwrite(Value::Integer(integer));
            }
            (_, Passing::Value) if argument.base >= code.constants_end => {
                values[parameter] = take(&mut values[from]);
            }
            (given, passing) => {
                let slot = if let Value::Slot(slot) = given {
                    *slot as usize
                } else {
                    from
                };
                if passing == Passing::Reference || values[slot].is_shared() {
                    values[parameter].overwrite(Value::Slot(slot as u32));
                } else {
                    values[parameter] = values[slot].clone();
                }
            }
        }
    }
    frames.push(frame);
    Some(top)
}

/// Gives the frame that has ended.
#[inline(never)]
pub(super) fn leave(
    values: &mut [Value],
    code: &Code,
    frames: &mut Vec<Frame>,
    from: Option<Register>,
) -> Option<Frame> {
    let &Frame {
        call, parked_at, ..
    } = frames.last()?;
    let call = code.calls.get(call as usize)?;
    match (from, call.result) {
        (Some(from), Some(result)) => with_copy!(value_behind(values, from)?, |copy| {
            unwind(values, call, parked_at);
            values[result as usize].overwrite(copy());
        }),
        (None, None) => unwind(values, call, parked_at),
        _ => return None,
    }
    frames.pop()
}
