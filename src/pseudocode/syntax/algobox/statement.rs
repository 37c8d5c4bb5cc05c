//! What one line says, without the block that it may open.

use super::expression::Reader;
use super::line::{Construct, Declared, Kind, Line, type_named};
use super::token::{Class, unquote};
use crate::pseudocode::syntax::tree::{
    Block, Branch, Dimension, Expr, ExprKind, Literal, Name, Parameter, Routine, Statement,
    StatementKind, Type,
};
use crate::source::{Diagnostic, Source, Span};

type Read<T = StatementKind> = Result<T, Diagnostic>;

pub fn declaration(reader: &mut Reader, line: &Line) -> Read {
    let name = reader.name()?;
    reader.require("EST_DU_TYPE")?;
    let declared = match line.tokens.last().and_then(type_named) {
        Some(Declared::Number) => Type::Real,
        Some(Declared::Text) => Type::Text,
        Some(Declared::List) => Type::Array(Dimension::Unsized.into(), Type::Any.into()),
        None => return Err(reader.missing("NOMBRE, CHAINE ou LISTE")),
    };
    reader.take();
    Ok(StatementKind::Declare {
        name,
        declared,
        value: None,
        constant: false,
    })
}

pub fn assignment(reader: &mut Reader) -> Read {
    let target = reader.target()?;
    reader.require("PREND_LA_VALEUR")?;
    let mut values = vec![reader.expression()?];
    while matches!(target.kind, ExprKind::Index(..)) && reader.accept(":") {
        values.push(reader.expression()?);
    }
    Ok(match values.len() {
        1 => StatementKind::Assign {
            targets: vec![target],
            values,
        },
        _ => StatementKind::Fill { target, values },
    })
}

pub fn input(reader: &mut Reader) -> Read {
    Ok(StatementKind::Read {
        targets: vec![reader.target()?],
        file: None,
    })
}

pub fn result(reader: &mut Reader) -> Read {
    let value = (!reader.is_finished()).then(|| reader.expression());
    Ok(StatementKind::Return(value.transpose()?))
}

/// One line of F2.
pub fn rule(reader: &mut Reader, line: &Line) -> Read<Statement> {
    let span = line.span;
    let test = match line.kind {
        Kind::Header(Construct::If) => Some(condition(reader, "ALORS")?),
        Kind::Return => None,
        _ => {
            reader.require("DANS_LES_AUTRES_CAS")?;
            reader.accept(",");
            None
        }
    };
    if line.kind != Kind::Return {
        reader.require("RENVOYER")?;
    }
    let answer = Statement {
        span,
        kind: result(reader)?,
    };
    let Some(condition) = test else {
        return Ok(answer);
    };
    let branches = vec![Branch {
        header: span,
        condition,
        body: vec![answer],
    }];
    Ok(Statement {
        span,
        kind: StatementKind::If {
            branches,
            otherwise: Block::new(),
        },
    })
}

pub fn output(reader: &mut Reader, ends_line: bool) -> Read {
    reader.accept("*");
    let mut values = vec![reader.expression()?];
    // After a number, a comma is more likely a decimal one.
    while !matches!(
        values[values.len() - 1].kind,
        ExprKind::Literal(Literal::Integer(_)) | ExprKind::Binary(..)
    ) && reader.accept(",")
    {
        values.push(reader.expression()?);
    }
    Ok(StatementKind::Write { values, ends_line })
}

/// AlgoBox exports a message as it was typed, without escaping the quotes inside it.
pub fn raw_message(source: &Source, line: &Line, ends_line: bool) -> Option<StatementKind> {
    let first = line.operands().get(usize::from(line.is_flagged()))?;
    let span = Span {
        start: first.span.start,
        end: line.span.end,
    };
    let quoted = source.slice(span);
    let is_message = line.tokens[0].text.eq_ignore_ascii_case("AFFICHER")
        && first.class == Class::Text
        && quoted.starts_with('"')
        && quoted.ends_with('"')
        && !line
            .tokens
            .iter()
            .any(|token| matches!(token.text, "+" | ","));
    let kind = ExprKind::Literal(Literal::Text(unquote(quoted).into()));
    is_message.then(|| StatementKind::Write {
        values: vec![Expr { span, kind }],
        ends_line,
    })
}

pub fn call(reader: &mut Reader, source: &Source) -> Read {
    let call = reader.expression()?;
    match call.kind {
        ExprKind::Call(..) | ExprKind::Builtin(..) => Ok(StatementKind::Call(call)),
        _ => Err(source.error(
            call.span,
            "il faudrait ici un appel de fonction, comme f(x)",
        )),
    }
}

/// The test of `SI … ALORS` or `TANT_QUE … FAIRE`.
pub fn condition(reader: &mut Reader, last_word: &str) -> Read<Expr> {
    let condition = reader.expression()?;
    reader.accept(last_word);
    Ok(condition)
}

pub fn bounds(reader: &mut Reader) -> Read<(Name, Expr, Expr)> {
    let counter = reader.name()?;
    if !reader.accept("DE") {
        reader.require("ALLANT_DE")?;
    }
    let from = reader.expression()?;
    reader.require("A")?;
    let to = reader.expression()?;
    reader.accept("FAIRE");
    Ok((counter, from, to))
}

/// `f(a, b)`, as a routine that has no body yet.
pub fn signature(reader: &mut Reader, header: Span) -> Read<Routine> {
    let name = reader.name()?;
    reader.require("(")?;
    let mut parameters = Vec::new();
    while !reader.accept(")") {
        if !parameters.is_empty() && !reader.accept(",") {
            return Err(reader.missing("« , » ou « ) »"));
        }
        parameters.push(Parameter {
            name: reader.name()?,
            by_reference: false,
            declared: Type::Any,
        });
    }
    Ok(Routine {
        name,
        header,
        end: header,
        parameters,
        result_type: Type::Any,
        results: Vec::new(),
        globals: Vec::new(),
        body: Block::new(),
    })
}
