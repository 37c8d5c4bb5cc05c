//! The Mersenne Twister, seeded and read as CPython does.

use num_bigint::BigUint;
use rand_mt::Mt;
use sha2::{Digest, Sha512};

use crate::python::library::faults::value_error;
use crate::python::library::operations::{hash, make_room};
use crate::python::library::types::Object;
use crate::python::machine::{Native, Result, Vm, refusal};
use crate::python::objects::{Id, Value};

#[derive(Clone, Debug)]
pub struct Twister {
    state: Mt,
    /// The run's seed, when the program gave none.
    run_seed: Option<u64>,
}

impl Twister {
    pub const BYTES: usize = 2500;
}

pub static NATIVES: &[Native] = natives! {
    // The seed, and how many generators the run's seed has started so far.
    "_twister" => |vm, args| {
        let [seed, started] = args.take(2)?;
        let key = match seed {
            Value::None => BigUint::from(vm.seed) + (BigUint::from(vm.small(started)? as u64) << 64),
            Value::Float(_) => BigUint::from(hash(vm, seed)? as u64),
            Value::Str(_) => {
                let text = vm.text(seed, "")?;
                BigUint::from_bytes_be(&[text.as_bytes(), &Sha512::digest(text.as_bytes())].concat())
            }
            _ => vm.big(seed)?.into_parts().1,
        };
        vm.afford(Twister::BYTES)?;
        let twister = Twister { state: seeded(&key), run_seed: (seed == Value::None).then_some(vm.seed) };
        Ok(vm.heap.object(Object::Twister(Box::new(twister))))
    },
    "_fraction" => |vm, args| {
        let (twister, []) = args.method(vm, 0)?;
        let state = state(vm, twister)?;
        let (high, low) = (u64::from(state.next_u32() >> 5), u64::from(state.next_u32() >> 6));
        Ok(Value::from((high << 26 | low) as f64 / (1u64 << 53) as f64))
    },
    "_bits" => |vm, args| {
        let (twister, [count]) = args.method(vm, 1)?;
        let negative = |_| value_error("number of bits must be non-negative", "un nombre de bits ne peut pas être négatif");
        let count = vm.small(count)?.try_into().map_err(negative)?;
        bits(vm, twister, count).map(|number| vm.heap.integer(number.into()))
    },
    // An integer from 0 up to a positive bound, which is left out.
    "_below" => |vm, args| {
        let (twister, [bound]) = args.method(vm, 1)?;
        if let Value::Int(small @ 1..=0xffff_ffff) = bound {
            let (state, unused) = (state(vm, twister)?, (small as u32).leading_zeros());
            let mut draws = std::iter::repeat_with(|| i64::from(state.next_u32() >> unused));
            return Ok(Value::Int(draws.find(|draw| *draw < small).unwrap_or(0)));
        }
        let bound = vm.big(bound)?.into_parts().1;
        loop {
            let draw = bits(vm, twister, bound.bits())?;
            if draw < bound {
                return Ok(vm.heap.integer(draw.into()));
            }
        }
    },
};

fn seeded(key: &BigUint) -> Mt {
    Mt::new_with_key(if key.bits() == 0 {
        vec![0]
    } else {
        key.to_u32_digits()
    })
}

fn state(vm: &mut Vm, id: Id<Object>) -> Result<&mut Mt> {
    match &mut vm.heap[id] {
        Object::Twister(twister) => {
            vm.has_drawn |= twister.run_seed.is_some();
            // Each cell and each trial is a new run, with the same modules.
            if twister.run_seed.is_some_and(|seed| seed != vm.seed) {
                **twister = Twister {
                    state: seeded(&vm.seed.into()),
                    run_seed: Some(vm.seed),
                };
            }
            Ok(&mut twister.state)
        }
        _ => Err(refusal("un générateur aléatoire modifié")),
    }
}

fn bits(vm: &mut Vm, twister: Id<Object>, count: u64) -> Result<BigUint> {
    make_room(count)?;
    vm.charge(1 + count as usize / 32)?;
    let state = state(vm, twister)?;
    let words = (0..count)
        .step_by(32)
        .map(|done| state.next_u32() >> (32 - (count - done).min(32)));
    Ok(BigUint::new(words.collect()))
}
