//! Python's `==` between values of different runs. Instances are equal when their attributes are.

use std::collections::HashSet;

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use crate::engine::{Cells, Kind, Shape, Value};

/// The same for equal keys of a dictionary.
pub fn key_of(key: &Value) -> String {
    match key.kind() {
        Kind::Boolean(holds) => u8::from(holds).to_string(),
        Kind::Real(_) if let Some(whole) = key.as_integer() => whole.to_string(),
        Kind::Cells(cells) if cells.shape() == Shape::Record => {
            format!("{}#{:?}", key.shown(80), cells.identity())
        }
        _ => key.shown(100_000),
    }
}

fn whole(number: &Kind) -> Option<BigInt> {
    match number {
        Kind::Boolean(holds) => Some(u8::from(*holds).into()),
        Kind::Integer(number) => Some((*number).into()),
        Kind::Big(number) => Some(BigInt::clone(number)),
        Kind::Real(number) if number.fract() == 0.0 => BigInt::from_f64(*number),
        _ => None,
    }
}

pub fn same(left: Kind, right: Kind) -> bool {
    match (left, right) {
        (Kind::Nothing, Kind::Nothing) => true,
        (Kind::Real(left), Kind::Real(right)) => left == right || left.is_nan() && right.is_nan(),
        (Kind::Text(left), Kind::Text(right)) => left == right,
        (Kind::Field(left), Kind::Field(right)) => left == right,
        (Kind::Cells(left), Kind::Cells(right)) => same_cells(left, right).is_some(),
        (left, right) => whole(&left).is_some_and(|left| Some(left) == whole(&right)),
    }
}

/// Without recursion. Two objects met again are taken as equal, which settles cycles.
fn same_cells(left: &dyn Cells, right: &dyn Cells) -> Option<()> {
    let (mut waiting, mut met) = (Vec::new(), HashSet::new());
    pair_up(left, right, &mut waiting)?;
    while let Some((left, right)) = waiting.pop() {
        let (left, right) = (left.cells()?, right.cells()?);
        if met.insert((left.identity(), right.identity())) {
            pair_up(left, right, &mut waiting)?;
        }
    }
    Some(())
}

/// Compares the plain cells, and leaves the others for later.
fn pair_up(left: &dyn Cells, right: &dyn Cells, later: &mut Vec<(Value, Value)>) -> Option<()> {
    (left.type_name() == right.type_name() && left.len() == right.len()).then_some(())?;
    if left.shape() == Shape::Set {
        let keys = |set: &dyn Cells| {
            set.entries()
                .map(|(_, item)| key_of(&item))
                .collect::<HashSet<_>>()
        };
        return (keys(left) == keys(right)).then_some(());
    }
    for (key, one) in left.entries() {
        let other = right.get(&key)?;
        match one.cells() {
            Some(_) => later.push((one, other)),
            None => one.same_as(&other).then_some(())?,
        }
    }
    Some(())
}
