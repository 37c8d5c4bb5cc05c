//! Integers of any size: reading them, and the operations that must round once.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::text::{is_space, without_underscores};

/// An integer's text, checked but not yet converted, which can be long.
pub struct Literal {
    negative: bool,
    pub digits: String,
    pub base: u32,
}

impl Literal {
    /// The base is 2 to 36, or 0 to go by the prefix.
    pub fn read(text: &str, base: u32) -> Option<Self> {
        let text = text.trim_matches(is_space);
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let announced = match unsigned.as_bytes() {
            [b'0', b'b' | b'B', ..] => 2,
            [b'0', b'o' | b'O', ..] => 8,
            [b'0', b'x' | b'X', ..] => 16,
            _ => 0,
        };
        let (digits, found) = if announced != 0 && (base == 0 || base == announced) {
            (
                unsigned[2..].strip_prefix('_').unwrap_or(&unsigned[2..]),
                announced,
            )
        } else {
            (unsigned, if base == 0 { 10 } else { base })
        };
        let digits = without_underscores(digits, found)?;
        let old_octal = base == 0
            && found == 10
            && digits.starts_with('0')
            && digits.contains(|digit| digit != '0');
        let valid =
            !digits.is_empty() && !old_octal && digits.chars().all(|digit| digit.is_digit(found));
        valid.then(|| Self {
            negative: text.starts_with('-'),
            digits,
            base: found,
        })
    }

    pub fn value(&self) -> BigInt {
        let size = BigInt::parse_bytes(self.digits.as_bytes(), self.base).unwrap_or_default();
        if self.negative { -size } else { size }
    }
}

/// The nearest float, unless the integer is too large.
pub fn to_float(number: &BigInt) -> Option<f64> {
    number.to_f64().filter(|float| float.is_finite())
}

/// The quotient rounded to the nearest, and to the even one on a tie.
fn nearest_quotient(dividend: &BigUint, divisor: &BigUint) -> BigUint {
    let (quotient, remainder) = dividend.div_rem(divisor);
    let twice = remainder << 1;
    let up = &twice > divisor || &twice == divisor && quotient.is_odd();
    quotient + u8::from(up)
}

/// `a / b`, unless it is too large. The divisor is not zero.
pub fn divide(a: &BigInt, b: &BigInt) -> Option<f64> {
    let sign = if a.is_negative() == b.is_negative() {
        1.0
    } else {
        -1.0
    };
    let (a, b) = (a.magnitude(), b.magnitude());
    let gap = a.bits() as i64 - b.bits() as i64;
    if a.is_zero() || gap < -1080 {
        return Some(0.0 * sign);
    }
    if gap > 1025 {
        return None;
    }
    let scaled = |power: i64| (a << (-power).max(0), b << power.max(0));
    let (top, bottom) = scaled(gap);
    let last_bit = (gap - 53 + i64::from(top >= bottom)).max(-1074);
    let (top, bottom) = scaled(last_bit);
    let size = libm::scalbn(nearest_quotient(&top, &bottom).to_f64()?, last_bit as i32);
    size.is_finite().then_some(size * sign)
}

/// `round(number, -zeros)`.
pub fn round(number: &BigInt, zeros: u64) -> BigInt {
    if zeros > number.bits() / 3 + 1 {
        return BigInt::zero();
    }
    let unit = BigUint::from(10u8).pow(zeros as u32);
    BigInt::from_biguint(
        number.sign(),
        nearest_quotient(number.magnitude(), &unit) * unit,
    )
}
