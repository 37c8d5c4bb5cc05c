//! The operators, and how tightly each binds.

use super::*;

use Infix::{Binary, Compare};

/// From the loosest to the tightest, as in Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Or,
    And,
    Not,
    Comparison,
    Join,
    Sum,
    Product,
    Unary,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Infix {
    Or,
    And,
    Compare(Comparison),
    Binary(Operator),
    NotIn,
    /// `L contient x`
    Contains,
    /// `3 divise n`
    Divides {
        negated: bool,
    },
    /// `est pair`, `n'est pas vide`
    Is {
        negated: bool,
    },
}

/// Each operator: its signs, its keyword, and how tightly it binds.
#[rustfmt::skip]
const OPERATORS: &[(Infix, &[Sign], Option<Keyword>, Level)] = &[
    (Infix::Or, &[Sign::Or], Some(Keyword::Or), Level::Or),
    (Binary(Operator::Xor), &[], Some(Keyword::Xor), Level::Or),
    (Infix::And, &[Sign::And], Some(Keyword::And), Level::And),
    (Compare(Comparison::Equal), &[Sign::Equal, Sign::DoubleEqual], Some(Keyword::Equal), Level::Comparison),
    (Compare(Comparison::NotEqual), &[Sign::NotEqual], Some(Keyword::NotEqual), Level::Comparison),
    (Compare(Comparison::Less), &[Sign::Less], Some(Keyword::Less), Level::Comparison),
    (Compare(Comparison::LessOrEqual), &[Sign::LessOrEqual], Some(Keyword::LessOrEqual), Level::Comparison),
    (Compare(Comparison::Greater), &[Sign::Greater], Some(Keyword::Greater), Level::Comparison),
    (Compare(Comparison::GreaterOrEqual), &[Sign::GreaterOrEqual], Some(Keyword::GreaterOrEqual), Level::Comparison),
    (Binary(Operator::In), &[Sign::In], Some(Keyword::In), Level::Comparison),
    (Infix::NotIn, &[Sign::NotIn], Some(Keyword::NotIn), Level::Comparison),
    (Infix::Contains, &[], Some(Keyword::Contains), Level::Comparison),
    (Infix::Is { negated: false }, &[], Some(Keyword::Is), Level::Comparison),
    (Infix::Is { negated: true }, &[], Some(Keyword::IsNot), Level::Comparison),
    (Infix::Divides { negated: false }, &[], Some(Keyword::Divides), Level::Comparison),
    (Infix::Divides { negated: true }, &[], Some(Keyword::DividesNot), Level::Comparison),
    (Binary(Operator::Join), &[Sign::Ampersand], None, Level::Join),
    (Binary(Operator::Add), &[Sign::Plus], None, Level::Sum),
    (Binary(Operator::Subtract), &[Sign::Minus], None, Level::Sum),
    (Binary(Operator::Multiply), &[Sign::Times], None, Level::Product),
    (Binary(Operator::Divide), &[Sign::Slash], Some(Keyword::Over), Level::Product),
    (Binary(Operator::FloorDivide), &[Sign::DoubleSlash], Some(Keyword::Div), Level::Product),
    (Binary(Operator::Modulo), &[Sign::Percent], Some(Keyword::Mod), Level::Product),
    (Binary(Operator::Power), &[Sign::Power], Some(Keyword::Power), Level::Power),
];

pub const PROPERTIES: &[Keyword] = {
    use Keyword::*;
    &[
        Even,
        Odd,
        Empty,
        Zero,
        MultipleOf,
        True,
        False,
        Positive,
        Negative,
        AboveZero,
        BelowZero,
        NotBelowZero,
        NotAboveZero,
        Whole,
        Between,
    ]
};

/// Words that end an expression unless the text uses them as variables.
pub const STOPPERS: &[Keyword] = &[
    Keyword::Then,
    Keyword::Do,
    Keyword::Else,
    Keyword::Until,
    Keyword::EndIf,
    Keyword::EndFor,
    Keyword::EndWhile,
    Keyword::EndSwitch,
    Keyword::EndRoutine,
];

impl Look<'_> {
    /// The operator at `index`, and the index after it.
    pub fn infix_at(&self, index: usize) -> Option<(Infix, Level, usize)> {
        if self.is_sign(index, Sign::Backslash)
            && self.starts_operand(index + 1)
            && !self.leads(index + 1)
        {
            return Some((Binary(Operator::FloorDivide), Level::Product, index + 1));
        }
        if let Some(sign) = self.sign_at(index) {
            let row = OPERATORS.iter().find(|row| row.1.contains(&sign))?;
            return Some((row.0, row.3, index + 1));
        }
        self.keyword_starts(index)?;
        // These are names far more often than operators.
        if self.says(index, Word::RareOperator) && !self.is_between_values(index) {
            return None;
        }
        let rows = OPERATORS.iter();
        rows.filter_map(|row| Some((row.0, row.3, self.after(index, row.2?)?)))
            .filter(|(infix, _, end)| {
                !matches!(infix, Infix::Is { .. }) || self.starts_any(*end, PROPERTIES)
            })
            .max_by_key(|(_, _, end)| *end)
    }

    fn is_between_values(&self, index: usize) -> bool {
        let is_value = |index| {
            matches!(self.token(index).kind, Kind::Number | Kind::Text(_))
                || self.is_variable(index)
        };
        !self.is_variable(index)
            && !self.is_routine(index)
            && (is_value(index - 1)
                || self.sign_at(index - 1).is_some_and(Sign::closes)
                || self.is_name(index - 1))
            && (is_value(index + 1) || self.is_name(index + 1))
    }

    pub fn starts_operand(&self, index: usize) -> bool {
        use Sign::*;
        match self.token(index).kind {
            Kind::Word(_) => self
                .longest(index, STOPPERS)
                .is_none_or(|(_, end)| end == index + 1 && self.is_variable(index)),
            Kind::Sign(sign) => {
                sign.opens()
                    || matches!(
                        sign,
                        Minus | Plus | Root | Bang | Hook | Bar | OpenFloor | OpenCeiling
                    )
            }
            Kind::Line(_) | Kind::End => false,
            _ => true,
        }
    }

    /// An operand that cannot be an operator as well.
    pub fn starts_value(&self, index: usize) -> bool {
        self.starts_operand(index) && self.infix_at(index).is_none()
    }

    pub fn is_arithmetic(&self, index: usize) -> bool {
        self.infix_at(index)
            .is_some_and(|(_, level, _)| level >= Level::Sum)
    }
}
