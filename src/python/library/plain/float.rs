//! Floats as text, and back.

use super::text::{is_space, without_underscores};

/// No float has more decimals than this; later ones are zeros.
const EXACT_DECIMALS: usize = 1100;

/// Significant digits, and the power of ten of the first.
struct Digits {
    digits: String,
    exponent: i32,
}

impl Digits {
    fn read(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = [whole, decimals].concat();
        let Some(first) = all.find(|digit| digit != '0') else {
            return Self {
                digits: "0".into(),
                exponent: 0,
            };
        };
        Self {
            digits: all[first..].trim_end_matches('0').into(),
            exponent: exponent.parse().unwrap_or(0) + whole.len() as i32 - 1 - first as i32,
        }
    }

    fn shortest(size: f64) -> Self {
        Self::read(ryu::Buffer::new().format_finite(size))
    }

    fn rounded(size: f64, count: usize) -> Self {
        Self::read(&format!("{size:.*e}", (count - 1).min(EXACT_DECIMALS)))
    }

    fn padded(mut self, count: usize) -> Self {
        self.digits += &"0".repeat(count.saturating_sub(self.digits.len()));
        self
    }

    fn scientific(&self, point: bool) -> String {
        let (first, rest) = self.digits.split_at(1);
        let point = if point || !rest.is_empty() { "." } else { "" };
        format!("{first}{point}{rest}e{:+03}", self.exponent)
    }

    /// `ending` follows a number that has no decimals.
    fn positional(self, ending: &str) -> String {
        let Ok(whole) = usize::try_from(self.exponent).map(|exponent| exponent + 1) else {
            let zeros = "0".repeat((-self.exponent - 1) as usize);
            return format!("0.{zeros}{}", self.digits);
        };
        match self.padded(whole).digits.split_at(whole) {
            (whole, "") => format!("{whole}{ending}"),
            (whole, decimals) => format!("{whole}.{decimals}"),
        }
    }
}

pub fn repr(number: f64) -> String {
    let sign = if is_negative(number) { "-" } else { "" };
    sign.to_owned() + &unsigned(number.abs(), None, None, false)
}

pub fn is_negative(number: f64) -> bool {
    number.is_sign_negative() && !number.is_nan()
}

/// The text of a float that is not negative, in the style `e`, `f` or `g`, or in that of `repr`.
pub fn unsigned(
    size: f64,
    style: Option<char>,
    precision: Option<usize>,
    alternate: bool,
) -> String {
    if !size.is_finite() {
        return if size.is_nan() { "nan" } else { "inf" }.into();
    }
    let count = precision.unwrap_or(6);
    let point = if alternate { "." } else { "" };
    let (digits, limit) = match (style, precision) {
        (Some('f'), _) if count == 0 => return format!("{size:.0}{point}"),
        (Some('f'), _) => {
            let exact = count.min(EXACT_DECIMALS);
            return format!("{size:.exact$}") + &"0".repeat(count - exact);
        }
        (Some('e'), _) => {
            return Digits::rounded(size, count + 1)
                .padded(count + 1)
                .scientific(alternate);
        }
        (None, None) => (Digits::shortest(size), 16),
        _ => {
            let count = count.max(1);
            let digits = Digits::rounded(size, count).padded(if alternate { count } else { 0 });
            (digits, count as i64 - i64::from(style.is_none()))
        }
    };
    if (-4..limit).contains(&i64::from(digits.exponent)) {
        digits.positional(if style.is_none() { ".0" } else { point })
    } else {
        digits.scientific(alternate)
    }
}

pub fn parse(text: &str) -> Option<f64> {
    without_underscores(text.trim_matches(is_space), 10)?
        .parse()
        .ok()
}

/// `round(number, decimals)`, which goes by the exact value. It may be infinite.
pub fn round(number: f64, decimals: i64) -> f64 {
    if !number.is_finite() || decimals > 330 {
        return number;
    }
    let size = number.abs();
    let text = match usize::try_from(decimals) {
        Ok(decimals) => format!("{size:.decimals$}"),
        Err(_) => {
            let exact = Digits::rounded(size, EXACT_DECIMALS);
            match i64::from(exact.exponent) + 1 + decimals {
                kept @ 1.. => format!("{size:.*e}", kept as usize - 1),
                0 if exact.digits.as_str() > "5" => format!("1e{}", -decimals),
                _ => "0".into(),
            }
        }
    };
    text.parse().unwrap_or(size).copysign(number)
}
