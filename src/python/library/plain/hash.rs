//! CPython's hashes of numbers and tuples, on which the order of a set depends.

use num_bigint::BigInt;
use num_traits::{Float, Signed, ToPrimitive};

/// Numbers hash to their value modulo this prime, so that equal numbers of any type agree.
const MODULUS: u64 = (1 << 61) - 1;

/// -1 is never a hash.
pub fn legal(hash: i64) -> i64 {
    if hash == -1 { -2 } else { hash }
}

fn signed(residue: u64, negative: bool) -> i64 {
    legal(if negative {
        -(residue as i64)
    } else {
        residue as i64
    })
}

pub fn of_int(number: i64) -> i64 {
    signed(number.unsigned_abs() % MODULUS, number < 0)
}

pub fn of_big(number: &BigInt) -> i64 {
    let residue = (number.magnitude() % MODULUS).to_u64();
    signed(residue.unwrap_or(0), number.is_negative())
}

pub fn of_float(number: f64) -> i64 {
    if !number.is_finite() {
        return if number.is_nan() {
            0
        } else {
            signed(314_159, number < 0.0)
        };
    }
    let (mantissa, exponent, sign) = number.integer_decode();
    let scaled = u128::from(mantissa) << exponent.rem_euclid(61);
    signed((scaled % u128::from(MODULUS)) as u64, sign < 0)
}

/// The hash of a tuple, fed with those of its items: xxHash's round.
#[derive(Clone, Copy, Debug)]
pub struct TupleHash {
    state: u64,
    len: u64,
}

const PRIMES: [u64; 3] = [
    11_400_714_785_074_694_791,
    14_029_467_366_897_019_727,
    2_870_177_450_012_600_261,
];

impl Default for TupleHash {
    fn default() -> Self {
        Self {
            state: PRIMES[2],
            len: 0,
        }
    }
}

impl TupleHash {
    pub fn add(&mut self, hash: i64) {
        let sum = self
            .state
            .wrapping_add((hash as u64).wrapping_mul(PRIMES[1]));
        self.state = sum.rotate_left(31).wrapping_mul(PRIMES[0]);
        self.len += 1;
    }

    pub fn finish(self) -> i64 {
        match self.state.wrapping_add(self.len ^ PRIMES[2] ^ 3_527_539) as i64 {
            -1 => 1_546_275_796,
            hash => hash,
        }
    }
}
