//! Functions of other dialects that are ours under another form.

use super::*;

impl Borrowed {
    fn takes(self, arguments: &[Expr]) -> bool {
        // `droite` reads its arguments twice, which only a plain one allows.
        let is_plain =
            |expr: &Expr| matches!(expr.kind, ExprKind::Variable(_) | ExprKind::Literal(_));
        let arity = match self {
            Self::Right if !arguments.iter().all(is_plain) => return false,
            Self::Alias(function) => function.arity(),
            Self::EmptyList | Self::EmptyDictionary => 0..=0,
            Self::Square | Self::Parity(_) => 1..=1,
            Self::Joined => 2..=8,
            _ => 2..=2,
        };
        arity.contains(&arguments.len())
    }
}

/// What a call means, if it is one of these; its arguments are then taken.
pub fn translate(name: &Name, arguments: &mut Vec<Expr>, first_index: i64) -> Option<ExprKind> {
    let form = Borrowed::named(&name.key).find(|form| form.takes(arguments))?;
    let here = |kind: ExprKind| kind.at(name.span);
    let integer = |value| here(ExprKind::Literal(Literal::Integer(value)));
    let binary =
        |operator, left, right| ExprKind::Binary(operator, Box::new(left), Box::new(right));
    let builtin = |function, arguments| ExprKind::Builtin(function, name.clone(), arguments);
    let mut arguments = std::mem::take(arguments).into_iter();
    let first = match form {
        Borrowed::Alias(function) => return Some(builtin(function, arguments.collect())),
        Borrowed::EmptyDictionary => return Some(builtin(Builtin::Dictionary, Vec::new())),
        Borrowed::EmptyList => return Some(ExprKind::Array(Vec::new())),
        _ => arguments.next()?,
    };
    let second = arguments.next().unwrap_or_else(|| integer(2));
    Some(match form {
        Borrowed::Operation(operator) => binary(operator, first, second),
        Borrowed::Joined => arguments
            .fold(binary(Operator::Join, first, second), |joined, next| {
                binary(Operator::Join, here(joined), next)
            }),
        Borrowed::Cell => ExprKind::Index(Box::new(first), Box::new(second)),
        Borrowed::Square => binary(Operator::Power, first, second),
        Borrowed::Parity(remainder) => ExprKind::Compare(
            Box::new(here(binary(Operator::Modulo, first, second))),
            vec![(Comparison::Equal, integer(remainder))],
        ),
        Borrowed::Alias(_) | Borrowed::EmptyList | Borrowed::EmptyDictionary => return None,
        Borrowed::Find => builtin(Builtin::Position, vec![second, first]),
        Borrowed::Left => builtin(
            Builtin::Substring,
            vec![first, integer(first_index), second],
        ),
        Borrowed::Right => {
            let length = here(builtin(Builtin::Length, vec![first.clone()]));
            let skipped = here(binary(Operator::Subtract, length, second.clone()));
            let start = here(binary(Operator::Add, skipped, integer(first_index)));
            builtin(Builtin::Substring, vec![first, start, second])
        }
    })
}
