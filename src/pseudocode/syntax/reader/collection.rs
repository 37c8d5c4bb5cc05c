//! The collections that other languages have made familiar: `(a, b)`, `{"a": 1}` and `{a: 1}`.

use std::collections::HashSet;

use super::expression::{Level, builtin};
use super::operand::Commas;
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::clause::ClauseKind;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Name, StatementKind};
use crate::source::Key;

/// Each field is looked for among the others.
const MAX_FIELDS: usize = 200;

/// The last sign keeps it apart from the names of the text.
const ITEM: &str = "élément°";

impl Reader<'_> {
    /// `(a, b)`: a comma directly inside the brackets, which cannot be a decimal one.
    pub(super) fn sees_tuple(&self) -> bool {
        let (mut index, end) = (self.at + 1, self.after_group(self.at).unwrap_or(0));
        let is_arithmetic = |at| {
            self.infix_at(at)
                .is_some_and(|(_, level, _)| level >= Level::Sum)
        };
        let follows_arrow = self.at > 2
            && self
                .assignment_sign(self.at - 2)
                .is_some_and(|(_, after)| after == self.at);
        if is_arithmetic(self.at - 1) && !follows_arrow || end > 0 && is_arithmetic(end) {
            return false;
        }
        while index + 1 < end {
            let is_decimal = || {
                self.token(index - 1).kind == Kind::Number
                    && self.token(index + 1).kind == Kind::Number
            };
            if self.sign_at(index) == Some(Sign::Comma)
                && (!is_decimal()
                    || self.touches(index)
                        && !self.touches(index + 1)
                        && self.infix_at(index + 2).is_none()
                        && self.infix_at(index - 2).is_none())
            {
                return true;
            }
            index = self.after_group(index).unwrap_or(index + 1);
        }
        false
    }

    /// `pour chaque (a, b) dans L`, whose body starts by taking the item apart.
    pub(super) fn unpacking_loop(&mut self, start: usize) -> Read<()> {
        self.take(Keyword::Each);
        let first = self.at;
        let bracketed = self.take_sign(Sign::OpenRound);
        let mut targets = vec![self.variable()?];
        while self.take_sign(Sign::Comma) {
            targets.push(self.variable()?);
        }
        if targets.len() == 1 || bracketed && !self.take_sign(Sign::CloseRound) {
            return Err(Fault::silent());
        }
        let (span, variable) = (self.since(first), Name::new(ITEM, self.since(first)));
        self.expect(Keyword::Among)?;
        let values = vec![Expr {
            span,
            kind: ExprKind::Variable(variable.clone()),
        }];
        let header = Box::new(StatementKind::ForEach {
            variable,
            collection: self.expression()?,
            body: Vec::new(),
        });
        let has_do = self.take_do();
        let (Kind::Line(below), outer) = (self.kind(), self.indent) else {
            return Err(Fault::silent());
        };
        self.emit(start, ClauseKind::Counted { header, has_do });
        (self.starts_line, self.indent) = (true, below);
        self.emit_at(
            span,
            ClauseKind::Simple(Box::new(StatementKind::Assign { targets, values })),
        );
        self.indent = outer;
        Ok(())
    }

    pub(super) fn sees_keys(&self) -> bool {
        let key = self.at + 1 + usize::from(self.ends_line(self.at + 1));
        self.sign_at(key + 1 + usize::from(self.sign_at(key) == Some(Sign::Minus)))
            == Some(Sign::Colon)
    }

    /// A bare word is the name of a field, unless the text only has it as a variable.
    fn sees_field_name(&self) -> bool {
        self.name_at(self.at).is_some_and(|name| {
            !self.is_variable(self.at) || self.habits.fields.contains(&name.key)
        })
    }

    pub(super) fn keyed_values(&mut self) -> Read<ExprKind> {
        let (opening, mut parts, mut height) = (self.at, Vec::new(), 0);
        self.at += 1;
        self.take_line();
        let (is_record, mut fields) = (self.sees_field_name(), HashSet::new());
        while !self.sees_sign(Sign::CloseCurly) {
            parts.push(match is_record {
                true => self.new_field(&mut fields)?,
                false => self.with_commas(Commas::Separate, Self::expression)?,
            });
            height = height.max(self.height);
            self.take_colon()?;
            parts.push(self.with_commas(Commas::Separate, Self::expression)?);
            height = height.max(self.height);
            if !self.take_sign(Sign::Comma) {
                break;
            }
            self.take_line();
        }
        self.height = height;
        self.close_bracket(opening, Sign::CloseCurly)?;
        let function = if is_record {
            Builtin::Record
        } else {
            Builtin::Dictionary
        };
        Ok(builtin(function, "{}", self.token(opening).span, parts))
    }

    fn new_field(&mut self, earlier: &mut HashSet<Key>) -> Read<Expr> {
        let Name { key, written, span } = self.name("le nom d'un champ")?;
        if earlier.len() == MAX_FIELDS {
            let title = format!("une structure écrite ainsi a au plus {MAX_FIELDS} champs");
            return Err(Fault::error(span, title)
                .hint("pour un dictionnaire, mettre les clés entre guillemets"));
        }
        if !earlier.insert(key.clone()) {
            return Err(Fault::error(
                span,
                format!("le champ {written:.40} a déjà une valeur"),
            ));
        }
        self.usage.assigned_fields.insert(key);
        let kind = ExprKind::Literal(Literal::Text(written));
        Ok(Expr { span, kind })
    }
}
