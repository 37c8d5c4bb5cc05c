//! The functions and methods that AlgoBox's expressions may call.

use std::ops::RangeInclusive;

use crate::pseudocode::syntax::Builtin;
use crate::source::fold;

/// AlgoBox's functions that the pseudocode has no twin for. A method takes its receiver first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    /// A half goes up, even below zero.
    Round,
    /// The 12 significant digits that AlgoBox keeps in a variable.
    Kept,
    /// To a number of decimals, from the exact value of the real: 2.675 gives 2.67.
    RoundTo,
    /// On integers of 32 bits.
    Bits(Bits),
    ParseInt,
    /// Of a list, its last index plus one.
    Length,
    Substr,
    Substring,
    CharAt,
    CharCodeAt,
    IndexOf,
    ToFixed,
    Factorial,
    Combinations,
    Binomial,
    /// With one argument, the standard law; else the mean and the deviation come first.
    Normal,
    InverseNormal,
    /// Of a list, from one rank to another.
    Statistic(Statistic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bits {
    Or,
    And,
    Left,
    Right,
}

impl Bits {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Or => "|",
            Self::And => "&",
            Self::Left => "<<",
            Self::Right => ">>",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statistic {
    Sum,
    Mean,
    Variance,
    Deviation,
    Median,
    /// The median of the lower half.
    Quartile1,
    Quartile3,
    /// The least value that a quarter of the values do not exceed.
    Quartile1Bis,
    Quartile3Bis,
    Minimum,
    Maximum,
    MinimumRank,
    MaximumRank,
}

impl Function {
    pub fn arity(self) -> RangeInclusive<usize> {
        match self {
            Self::Round | Self::Kept | Self::ParseInt | Self::Length | Self::Factorial => 1..=1,
            Self::CharAt | Self::CharCodeAt | Self::IndexOf | Self::ToFixed => 2..=2,
            Self::Combinations | Self::RoundTo | Self::Bits(_) => 2..=2,
            Self::Substr | Self::Substring => 2..=3,
            Self::Normal | Self::InverseNormal => 1..=3,
            Self::Binomial | Self::Statistic(_) => 3..=3,
        }
    }
}

/// A built-in, and how many arguments this spelling of it takes between its brackets.
pub(super) type Signature = (Builtin, RangeInclusive<usize>);

fn exact(builtin: Builtin) -> Signature {
    (builtin, builtin.arity())
}

fn own(function: Function) -> Signature {
    exact(Builtin::AlgoBox(function))
}

pub(super) fn function_named(written: &str) -> Option<Signature> {
    let name = fold(written);
    if let Some(name) = name.strip_prefix("algobox_") {
        return prefixed(name);
    }
    Some(match name.strip_prefix("math.").unwrap_or(&name) {
        "abs" => exact(Builtin::Abs),
        "sqrt" => exact(Builtin::Sqrt),
        "floor" => exact(Builtin::Floor),
        "ceil" => exact(Builtin::Ceiling),
        "min" => exact(Builtin::Min),
        "max" => exact(Builtin::Max),
        "exp" => exact(Builtin::Exp),
        "log" => exact(Builtin::Ln),
        "log10" => exact(Builtin::Log10),
        "sin" => exact(Builtin::Sin),
        "cos" => exact(Builtin::Cos),
        "tan" => exact(Builtin::Tan),
        "asin" => exact(Builtin::Asin),
        "acos" => exact(Builtin::Acos),
        "atan" => exact(Builtin::Atan),
        "random" => (Builtin::Random, 0..=0),
        "round" => own(Function::Round),
        "parseint" => own(Function::ParseInt),
        "parsefloat" | "number" => exact(Builtin::Number),
        "string" => exact(Builtin::Text),
        "string.fromcharcode" => exact(Builtin::Character),
        _ => return None,
    })
}

fn prefixed(name: &str) -> Option<Signature> {
    let statistic = |statistic| own(Function::Statistic(statistic));
    Some(match name {
        "alea_ent" => (Builtin::Random, 2..=2),
        "arrondir" => own(Function::RoundTo),
        "factorielle" => own(Function::Factorial),
        "coeff_binomial" | "nb_combinaisons" => own(Function::Combinations),
        "loi_binomiale" => own(Function::Binomial),
        "loi_normale_cr" => (Builtin::AlgoBox(Function::Normal), 1..=1),
        "loi_normale" => (Builtin::AlgoBox(Function::Normal), 3..=3),
        "inverse_loi_normale_cr" => (Builtin::AlgoBox(Function::InverseNormal), 1..=1),
        "inverse_loi_normale" => (Builtin::AlgoBox(Function::InverseNormal), 3..=3),
        "somme" => statistic(Statistic::Sum),
        "moyenne" => statistic(Statistic::Mean),
        "variance" => statistic(Statistic::Variance),
        "ecart_type" => statistic(Statistic::Deviation),
        "mediane" => statistic(Statistic::Median),
        "quartile1" => statistic(Statistic::Quartile1),
        "quartile3" => statistic(Statistic::Quartile3),
        "quartile1_bis" => statistic(Statistic::Quartile1Bis),
        "quartile3_bis" => statistic(Statistic::Quartile3Bis),
        "minimum" => statistic(Statistic::Minimum),
        "maximum" => statistic(Statistic::Maximum),
        "pos_minimum" => statistic(Statistic::MinimumRank),
        "pos_maximum" => statistic(Statistic::MaximumRank),
        _ => return None,
    })
}

pub(super) fn method_named(written: &str) -> Option<Signature> {
    let (builtin, arity) = match fold(written).as_str() {
        "length" => own(Function::Length),
        "substr" => own(Function::Substr),
        "substring" => own(Function::Substring),
        "charat" => own(Function::CharAt),
        "charcodeat" => own(Function::CharCodeAt),
        "indexof" => own(Function::IndexOf),
        "tofixed" => own(Function::ToFixed),
        "touppercase" => exact(Builtin::Upper),
        "tolowercase" => exact(Builtin::Lower),
        "tostring" => exact(Builtin::Text),
        _ => return None,
    };
    Some((builtin, arity.start() - 1..=arity.end() - 1))
}
