//! What operators apply to: values, names, calls, cells and methods.

use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::algobox::function::{Signature, function_named, method_named};
use crate::pseudocode::syntax::algobox::token::{Class, Token, unquote};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Name, Operator};
use crate::source::{Number, fold, parse_number};

impl Reader<'_, '_> {
    pub(super) fn postfix(&mut self) -> Read<Expr> {
        let mut expr = self.primary()?;
        loop {
            if self.accept("[") {
                expr = self.index(expr)?;
            } else if self.accept(".") {
                expr = self.method(expr)?;
            } else {
                return Ok(expr);
            }
        }
    }

    pub(super) fn index(&mut self, list: Expr) -> Read<Expr> {
        let index = self.nested(Self::disjunction)?;
        self.require("]")?;
        self.operation(list.span, ExprKind::Index(list.into(), index.into()))
    }

    fn method(&mut self, receiver: Expr) -> Read<Expr> {
        let name = self.name()?;
        let Some(signature) = method_named(&name.written) else {
            let title = format!("la méthode « {} » n'est pas connue", name.written);
            let hint = "utiliser length, substr, charAt, charCodeAt, indexOf, toString…";
            return Err(self.source.error(name.span, title).hint(hint));
        };
        let mut arguments = match self.accept("(") {
            true => self.arguments()?,
            false => Vec::new(),
        };
        let builtin = self.checked(&name, signature, &arguments)?;
        let start = receiver.span;
        arguments.insert(0, receiver);
        self.operation(start, ExprKind::Builtin(builtin, name, arguments))
    }

    fn arguments(&mut self) -> Read<Vec<Expr>> {
        let mut arguments = Vec::new();
        if !self.accept(")") {
            arguments.push(self.expression()?);
            while self.accept(",") {
                arguments.push(self.expression()?);
            }
            self.require(")")?;
        }
        Ok(arguments)
    }

    fn checked(
        &self,
        name: &Name,
        (builtin, arity): Signature,
        arguments: &[Expr],
    ) -> Read<Builtin> {
        if arity.contains(&arguments.len()) {
            return Ok(builtin);
        }
        let wanted = match arity.into_inner() {
            (0, 0) => "ne prend pas de valeur".to_owned(),
            (1, 1) => "attend une valeur".to_owned(),
            (least, usize::MAX) => format!("attend au moins {least} valeur"),
            (least, most) if least == most => format!("attend {least} valeurs"),
            (least, most) => format!("attend {least} ou {most} valeurs"),
        };
        let title = format!(
            "« {} » {wanted}, et en reçoit {}",
            name.written,
            arguments.len()
        );
        Err(self.source.error(name.span.to(self.last), title))
    }

    fn primary(&mut self) -> Read<Expr> {
        let found = self
            .rest
            .first()
            .filter(|token| token.class != Class::Sign || token.text == "(");
        let token = *found.ok_or_else(|| self.missing("une valeur"))?;
        self.take();
        let kind = match token.class {
            Class::Word => return self.word(token),
            Class::Number => ExprKind::Literal(self.number(token)?),
            Class::Text => ExprKind::Literal(Literal::Text(unquote(token.text).into())),
            Class::UnclosedText => {
                return Err(self
                    .source
                    .error(token.span, "il manque le guillemet qui ferme ce texte"));
            }
            Class::Sign => {
                let inner = self.expression()?;
                self.require(")")?;
                inner.kind
            }
        };
        Ok(self.ending_here(token.span, kind))
    }

    fn number(&self, token: Token) -> Read<Literal> {
        let padded = format!("0{}", token.text.trim_end_matches('.'));
        match parse_number(&padded) {
            Some(Number::Integer(integer)) => Ok(Literal::Integer(integer)),
            Some(Number::Big(big)) => Ok(Literal::Big(big)),
            Some(Number::Real(real)) => Ok(Literal::Real(real)),
            None => Err(self.source.error(token.span, "ce nombre est trop grand")),
        }
    }

    fn word(&mut self, token: Token) -> Read<Expr> {
        let mut name = self.names.name(&token);
        let declared = self.names.is_declared(&token);
        if !declared && matches!(name.key.as_str(), "math" | "string") && self.accept(".") {
            let member = self.name()?;
            name = Name::new(
                &format!("{}.{}", name.written, member.written),
                name.span.to(member.span),
            );
        }
        if self.accept("(") {
            return self.call(name);
        }
        let start = name.span;
        let kind = match fold(&name.written).as_str() {
            _ if declared => ExprKind::Variable(name),
            "math.pi" | "pi" => ExprKind::Builtin(Builtin::Pi, name, Vec::new()),
            "math.e" => ExprKind::Literal(Literal::Real(std::f64::consts::E)),
            "math.sqrt2" => ExprKind::Literal(Literal::Real(std::f64::consts::SQRT_2)),
            "true" => ExprKind::Literal(Literal::Boolean(true)),
            "false" => ExprKind::Literal(Literal::Boolean(false)),
            _ => ExprKind::Variable(name),
        };
        Ok(self.ending_here(start, kind))
    }

    fn call(&mut self, name: Name) -> Read<Expr> {
        let (start, arguments) = (name.span, self.arguments()?);
        let kind = if self.names.is_function(&name) {
            ExprKind::Call(name, arguments)
        } else if matches!(name.key.as_str(), "pow" | "math.pow") {
            let Ok([base, exponent]) = <[Expr; 2]>::try_from(arguments) else {
                let error = self
                    .source
                    .error(start.to(self.last), "« pow » attend 2 valeurs");
                return Err(error.hint("écrire pow(x,n) pour x à la puissance n"));
            };
            ExprKind::Binary(Operator::Power, base.into(), exponent.into())
        } else if let Some(signature) = function_named(&name.written) {
            ExprKind::Builtin(self.checked(&name, signature, &arguments)?, name, arguments)
        } else {
            ExprKind::Call(name, arguments)
        };
        self.operation(start, kind)
    }
}
