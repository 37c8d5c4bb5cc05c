//! AlgoBox's functions that the pseudocode has no twin for.

use num_bigint::BigInt;

use super::arguments::{expected, integer, letters, real};
use super::arithmetic::{bounded, finite, number, numeric, round, whole};
use super::budget::Budget;
use super::texts;
use super::trap::{Trap, fault};
use crate::pseudocode::machine::value::Value;
use crate::pseudocode::machine::value::order::index_order;
use crate::pseudocode::syntax::algobox::{Bits, Function, Statistic};
use crate::pseudocode::syntax::tree::Operator;

type Outcome<T = Value> = Result<T, Trap>;

pub fn call(function: Function, arguments: &[Value], budget: &mut Budget) -> Outcome {
    use Function::*;
    match (function, arguments) {
        (Round, [Value::Real(x)]) => whole(x.floor() + f64::from(x - x.floor() >= 0.5)),
        (Round, [number]) => real(number).map(|_| number.clone()),
        (Kept, [value]) => Ok(kept(value)),
        (RoundTo, [number, digits]) => {
            budget.charge(256)?;
            round_to(number, real(digits)? as i64)
        }
        (Function::Bits(bits), [left, right]) => {
            let (left, right) = (low_bits(left)?, low_bits(right)?);
            Ok(Value::Integer(i64::from(match bits {
                self::Bits::Or => left | right,
                self::Bits::And => left & right,
                self::Bits::Left => left << (right & 31),
                self::Bits::Right => left >> (right & 31),
            })))
        }
        (ParseInt, [value]) => leading_integer(value, budget),
        (Length, [Value::Array(list)]) if list.is_empty() => Ok(Value::Integer(0)),
        (Length, [Value::Array(list)]) => {
            Ok(Value::Integer(list.last_index().saturating_add(1).max(0)))
        }
        (Length, [text]) => Ok(Value::count(letters(text)?.len())),
        (Substr | Substring | CharAt | CharCodeAt, [text, start, end @ ..]) => {
            piece(function, letters(text)?, start, end.first(), budget)
        }
        (IndexOf, [text, sought]) => {
            let sought = texts::to_text(sought.clone(), budget)?;
            let found = texts::find(letters(&sought)?, letters(text)?, budget)?;
            Ok(found.map_or(Value::Integer(-1), Value::count))
        }
        (ToFixed, [number, digits]) => {
            let count = usize::try_from(integer(digits)?)
                .ok()
                .filter(|count| *count <= 100);
            let count = count.ok_or_else(|| expected("de 0 à 100 décimales", digits))?;
            texts::new_text(
                &format!("{:.count$}", real(&round(number, count as i64)?)? + 0.0),
                budget,
            )
        }
        (Factorial, [n]) => product((1..=natural(n)?).map(|factor| (factor, 1)), budget),
        (Combinations, [n, p]) => combinations(natural(n)?, natural(p)?, budget),
        (Binomial, [n, p, k]) => binomial(natural(n)?, probability(p)?, natural(k)?, budget),
        (Normal, [law @ .., x]) => {
            let (mean, deviation) = normal_law(law)?;
            finite(standard_normal((real(x)? - mean) / deviation))
        }
        (InverseNormal, [law @ .., p]) => {
            let (mean, deviation) = normal_law(law)?;
            budget.charge(2_000)?;
            finite(mean + deviation * inverse_normal(p)?)
        }
        (Function::Statistic(wanted), [list, first, last]) => {
            let first = integer(first)?;
            statistic(
                wanted,
                terms(list, first, integer(last)?, budget)?,
                first,
                budget,
            )
        }
        _ => Err(fault("cette fonction ne reçoit pas le bon nombre de valeurs").into()),
    }
}

/// Twelve significant digits of a real. As in JavaScript, an exact half goes away from zero.
pub fn kept(value: &Value) -> Value {
    let &Value::Real(x) = value else {
        return value.clone();
    };
    let is_half = |digits: String| {
        digits
            .split('e')
            .next()
            .and_then(|it| it.get(13..))
            .is_some_and(|rest| rest.trim_end_matches('0') == "5")
    };
    let size = x.abs();
    // The first test is only there to spare the second.
    let is_half = is_half(format!("{size:.14e}")) && is_half(format!("{size:.50e}"));
    let rounded = format!("{:.11e}", if is_half { size.next_up() } else { size });
    let rounded = rounded.parse::<f64>().ok().filter(|it| it.is_finite());
    Value::Real(rounded.map_or(x, |it| it.copysign(x)))
}

fn round_to(number: &Value, digits: i64) -> Outcome {
    let (&Value::Real(x), Ok(decimals @ ..=100)) = (number, usize::try_from(digits)) else {
        return round(number, digits);
    };
    let size = x.abs();
    let is_half = libm::scalbn(size, digits as i32 + 1) % 2.0 == 1.0;
    let rounded = format!("{:.decimals$}", if is_half { size.next_up() } else { size });
    let rounded = rounded.parse::<f64>().map_or(x, |it| it.copysign(x));
    if decimals == 0 {
        whole(rounded)
    } else {
        finite(rounded)
    }
}

fn low_bits(number: &Value) -> Outcome<i32> {
    Ok((real(number)? % 2f64.powi(32)) as i64 as i32)
}

fn natural(value: &Value) -> Outcome<u64> {
    u64::try_from(integer(value)?).map_err(|_| expected("un entier positif ou nul", value))
}

fn probability(value: &Value) -> Outcome<f64> {
    Some(real(value)?)
        .filter(|p| (0.0..=1.0).contains(p))
        .ok_or_else(|| expected("une probabilité, entre 0 et 1", value))
}

/// `parseInt`: a number loses its decimals, and a text whatever follows its digits.
fn leading_integer(value: &Value, budget: &mut Budget) -> Outcome {
    budget.allocate_letters(2 * value.letters().map_or(0, <[char]>::len))?;
    let Some(text) = value.as_text() else {
        return if let Value::Real(x) = value {
            whole(x.trunc())
        } else {
            real(value).map(|_| value.clone())
        };
    };
    budget.charge(text.len())?;
    let text = text.trim_start();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = number(&Value::text(&text[..text.len() - rest.len()]), budget)?;
    number.ok_or_else(|| expected("un texte qui commence par un entier", value))
}

/// As in JavaScript, positions lose their decimals and stop at the ends of the text.
fn piece(
    function: Function,
    text: &[char],
    start: &Value,
    end: Option<&Value>,
    budget: &mut Budget,
) -> Outcome {
    let length = text.len() as f64;
    let (start, end) = (real(start)?.trunc(), end.map_or(Ok(length), real)?.trunc());
    let (from, to) = match function {
        Function::Substr => {
            let from = if start < 0.0 {
                (length + start).max(0.0)
            } else {
                start
            };
            (from, from + end.max(0.0))
        }
        Function::Substring => (start.min(end), start.max(end)),
        _ => (start, start + 1.0),
    };
    let [from, to] = [from, to].map(|position| position.clamp(0.0, length) as usize);
    let piece = text.get(from..to).unwrap_or_default();
    budget.allocate_letters(piece.len())?;
    match (function, piece) {
        (Function::CharCodeAt, [letter]) => Ok(Value::Integer(u32::from(*letter).into())),
        (Function::CharCodeAt, _) => {
            let error = fault(format!("il n'y a pas de caractère à la position {start}"));
            Err(error
                .note(format!(
                    "ce texte a une longueur de {length}, et ses positions partent de 0"
                ))
                .into())
        }
        _ => Ok(Value::from_letters(piece.to_vec())),
    }
}

/// Multiplies and divides in turn; each division must be exact.
fn product(steps: impl Iterator<Item = (u64, u64)>, budget: &mut Budget) -> Outcome {
    /// Well past the limit on digits, which `bounded` words.
    const MOST_BITS: u64 = 400_000;
    let mut total = BigInt::from(1);
    for (factor, divisor) in steps {
        if total.bits() > MOST_BITS {
            break;
        }
        budget.charge(8 + total.bits() as usize / 64)?;
        total *= factor;
        if divisor > 1 {
            total /= divisor;
        }
    }
    bounded(total, budget)
}

fn combinations(n: u64, p: u64, budget: &mut Budget) -> Outcome {
    let Some(rest) = n.checked_sub(p) else {
        return Ok(Value::Integer(0));
    };
    product((1..=p.min(rest)).map(|step| (n - step + 1, step)), budget)
}

fn binomial(n: u64, p: f64, k: u64, budget: &mut Budget) -> Outcome {
    let Some(failures) = n.checked_sub(k).filter(|_| p > 0.0 && p < 1.0) else {
        return Ok(Value::Integer((k as f64 == n as f64 * p).into()));
    };
    // The factors take turns, so that the product neither overflows nor vanishes too early.
    let (mut result, mut successes, mut failed) = (1.0, 0, 0);
    while (successes < k || failed < failures) && result > 0.0 {
        budget.charge(4)?;
        if successes < k && (result < 1.0 || failed == failures) {
            successes += 1;
            result *= (failures + successes) as f64 / successes as f64 * p;
        } else {
            failed += 1;
            result *= 1.0 - p;
        }
    }
    finite(result)
}

fn normal_law(parameters: &[Value]) -> Outcome<(f64, f64)> {
    match parameters {
        [mean, deviation] if real(deviation)? > 0.0 => Ok((real(mean)?, real(deviation)?)),
        [_, deviation] => Err(expected("un écart-type strictement positif", deviation)),
        _ => Ok((0.0, 1.0)),
    }
}

fn standard_normal(x: f64) -> f64 {
    libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0
}

/// By bisection, in the lower tail where the probabilities keep their precision.
fn inverse_normal(value: &Value) -> Outcome<f64> {
    let p = probability(value)?;
    let tail = p.min(1.0 - p);
    if tail == 0.0 {
        return Err(expected("une probabilité strictement entre 0 et 1", value));
    } else if tail == 0.5 {
        return Ok(0.0);
    }
    let (mut low, mut high) = (-40.0_f64, 0.0);
    for _ in 0..100 {
        let middle = low.midpoint(high);
        if standard_normal(middle) < tail {
            low = middle
        } else {
            high = middle
        }
    }
    Ok(high.copysign(p - 0.5))
}

fn terms(list: &Value, first: i64, last: i64, budget: &mut Budget) -> Outcome<Vec<Value>> {
    let array = list.as_array().ok_or_else(|| expected("une liste", list))?;
    let count = usize::try_from(last.saturating_sub(first).saturating_add(1)).unwrap_or(0);
    // With what collecting and sorting them takes.
    budget.allocate_cells(count.min(array.len()).saturating_mul(3))?;
    let term = |rank| {
        budget.charge(32)?;
        let missing = || {
            fault(format!(
                "le terme de rang {rank} de cette liste n'a pas de valeur"
            ))
        };
        let term = array.get(&Value::Integer(rank)).ok_or_else(missing)?;
        real(term).map(|_| term.clone())
    };
    (first..=last).map(term).collect()
}

fn statistic(wanted: Statistic, mut terms: Vec<Value>, first: i64, budget: &mut Budget) -> Outcome {
    use Statistic::*;
    let (count, least) = match wanted {
        Sum => return sum(&terms, budget),
        Quartile1 | Quartile3 | Quartile1Bis | Quartile3Bis => (terms.len(), 4),
        _ => (terms.len(), 1),
    };
    if count < least {
        let terms = if least == 1 {
            "un terme"
        } else {
            "quatre termes"
        };
        return Err(fault(format!(
            "ce calcul demande au moins {terms}, et n'en a que {count}"
        ))
        .into());
    }
    if matches!(
        wanted,
        Median | Quartile1 | Quartile3 | Quartile1Bis | Quartile3Bis
    ) {
        terms.sort_by(index_order);
    }
    let extreme = |is_better: fn(std::cmp::Ordering) -> bool| {
        (1..count).fold(0, |best, at| {
            if is_better(index_order(&terms[at], &terms[best])) {
                at
            } else {
                best
            }
        })
    };
    let rank = match wanted {
        Sum | Mean => return mean(&terms, budget),
        Variance => return finite(variance(&terms, budget)?),
        Deviation => return finite(variance(&terms, budget)?.sqrt()),
        Median => return median(&terms, budget),
        Quartile1 => return median(&terms[..count / 2], budget),
        Quartile3 => return median(&terms[count - count / 2..], budget),
        Quartile1Bis => (count - 1) / 4,
        Quartile3Bis => (3 * count - 1) / 4,
        Minimum | MinimumRank => extreme(std::cmp::Ordering::is_lt),
        Maximum | MaximumRank => extreme(std::cmp::Ordering::is_gt),
    };
    Ok(if matches!(wanted, MinimumRank | MaximumRank) {
        Value::Integer(first + rank as i64)
    } else {
        terms.swap_remove(rank)
    })
}

fn sum(terms: &[Value], budget: &mut Budget) -> Outcome {
    terms.iter().try_fold(Value::Integer(0), |total, term| {
        numeric(Operator::Add, &total, term, budget)
    })
}

fn mean(terms: &[Value], budget: &mut Budget) -> Outcome {
    numeric(
        Operator::Divide,
        &sum(terms, budget)?,
        &Value::count(terms.len()),
        budget,
    )
}

/// Of terms in order.
fn median(terms: &[Value], budget: &mut Budget) -> Outcome {
    mean(&terms[(terms.len() - 1) / 2..=terms.len() / 2], budget)
}

fn variance(terms: &[Value], budget: &mut Budget) -> Outcome<f64> {
    let mean = real(&mean(terms, budget)?)?;
    let squares = terms
        .iter()
        .filter_map(Value::as_real)
        .map(|term| (term - mean) * (term - mean));
    Ok(squares.sum::<f64>() / terms.len() as f64)
}
