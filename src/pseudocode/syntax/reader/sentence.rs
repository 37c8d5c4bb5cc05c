//! Statements said as a sentence: `multiplier x par 2`, `mettre s à 0`, `créer une pile vide P`.

use super::declaration::Strictness;
use super::expression::{Level, builtin};
use super::statement::assign;
use super::{Read, Reader};

use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::clause::{ClauseKind, Role};
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword::{self, *};
use crate::pseudocode::syntax::tree::{
    Branch, Expr, ExprKind, Literal, Operator, Statement, StatementKind,
};

/// These verbs are not reserved: they are tried only on a line that nothing else reads.
const VERBS: &[Keyword] = &[
    Multiply, Divide, Subtract, Replace, Let, Choose, Entering, Showing, Create, Halt, In, Adds,
    Binding, Define, Exchange, Assert, Pass, TheNoun,
];

fn update(target: Expr, operator: Operator, amount: Expr) -> StatementKind {
    StatementKind::Update {
        target,
        operator,
        amount,
    }
}

impl Reader<'_> {
    pub(super) fn sentence(&mut self) -> Read<()> {
        let start = self.at;
        let Some((verb, end)) = self
            .longest(start, VERBS)
            .filter(|_| !self.is_routine(start))
        else {
            return self
                .attempt(Self::shared_value)
                .or_else(|_| self.change_of_subject());
        };
        self.take_until(end);
        let kind = match verb {
            Adds if !self.sees_sign(Sign::OpenRound) => return self.append(start),
            Binding if !self.starts_assignment(end) => {
                return self.declare(Role::Variable, Strictness::Listed);
            }
            Define => return self.initialise(start),
            Exchange => self.swap()?,
            Assert => self.assertion(start)?,
            Pass if self.ends_statement(end) || self.leading_keyword(end).is_some() => {
                self.emit(start, ClauseKind::Blank);
                return Ok(());
            }
            Let | Binding | TheNoun if self.starts_assignment(end) => {
                return self.plain_statement();
            }
            Choose => return self.chosen(start),
            Entering | Showing => {
                // `Saisie des notes` is a title, not an input.
                let is_plain = self
                    .after_targets(end)
                    .is_some_and(|after| self.ends_statement(after));
                if !is_plain || !(self.is_variable(end) || self.written(end).len() == 1) {
                    return Err(Fault::silent());
                }
                let keyword = if verb == Entering {
                    Keyword::Read
                } else {
                    Display
                };
                return self.keyword_statement(keyword, start);
            }
            Multiply | Divide | Replace => {
                self.take_the_value();
                let target = self.target()?;
                self.expect(DividedBy)?;
                let value = self.expression()?;
                match verb {
                    Multiply => update(target, Operator::Multiply, value),
                    Divide => update(target, Operator::Divide, value),
                    _ => assign(target, value),
                }
            }
            Subtract
                if !matches!(self.word_at(start), Some("enlever" | "retirer"))
                    || self.kind() == Kind::Number =>
            {
                let amount = self.expression()?;
                if !self.take(By) {
                    self.expect(To)?;
                }
                update(self.target()?, Operator::Subtract, amount)
            }
            In => {
                let target = self.target()?;
                self.take_sign(Sign::Comma);
                self.expect(Put)?;
                self.take_the_value();
                assign(target, self.expression()?)
            }
            Create => self.creation()?,
            // In a routine, this would only end the call.
            Halt if self.habits.routines.is_empty() => StatementKind::Return(None),
            _ => return Err(Fault::silent()),
        };
        self.emit_statement(start, kind);
        self.end_statement()
    }

    /// `une pile vide P`, or `un tableau T de taille n`.
    fn creation(&mut self) -> Read<StatementKind> {
        let start = self.at;
        if self.take(EmptyList) {
            let (span, kind) = (self.since(start), ExprKind::Array(Vec::new()));
            return Ok(assign(self.target()?, Expr { span, kind }));
        }
        self.take(Article);
        let is_queue = matches!(self.word_at(self.at), Some("pile" | "file"));
        match is_queue {
            true => self.take_until(self.at + 1),
            false => self.expect(Array)?,
        }
        let (span, target) = (self.since(start), self.variable()?);
        let kind = if self.take(Empty) || is_queue {
            ExprKind::Array(Vec::new())
        } else if self.take(OfSize) || self.take(By) {
            builtin(Builtin::NewArray, "tableau", span, self.array_size()?)
        } else {
            return Err(Fault::silent());
        };
        Ok(assign(
            target,
            Expr {
                span: self.since(start),
                kind,
            },
        ))
    }

    /// `assert c` stops the run unless c holds.
    fn assertion(&mut self, start: usize) -> Read<StatementKind> {
        let test = self.expression_from(Level::Or)?;
        let span = test.span;
        let here = |kind| Expr { span, kind };
        let message = match self.take_sign(Sign::Comma) {
            true => self.expression()?,
            false => here(ExprKind::Literal(Literal::Text(
                "l'assertion est fausse".into(),
            ))),
        };
        let failure = here(builtin(Builtin::Fail, "erreur", span, vec![message]));
        let branch = Branch {
            header: self.since(start),
            condition: test,
            body: Vec::new(),
        };
        let kind = StatementKind::Call(failure);
        Ok(StatementKind::If {
            branches: vec![branch],
            otherwise: vec![Statement { span, kind }],
        })
    }

    /// `a et b prennent la valeur 0`
    fn shared_value(&mut self) -> Read<()> {
        let start = self.at;
        let targets = self.worded_targets()?;
        self.expect(AllBecome)?;
        let value = self.expression()?;
        self.assign_to_all(start, targets, value)
    }

    fn worded_targets(&mut self) -> Read<Vec<Expr>> {
        let mut targets = vec![self.target()?];
        while self.take_sign(Sign::Comma) || self.word_at(self.at) == Some("et") && self.take(With)
        {
            targets.push(self.target()?);
        }
        Ok(targets)
    }

    /// `n augmente de 1`
    fn change_of_subject(&mut self) -> Read<()> {
        let start = self.at;
        let verb = self
            .after_target(start)
            .and_then(|end| self.longest(end, &[Grows, Shrinks]));
        let (verb, end) = verb.ok_or_else(Fault::silent)?;
        let target = self.target()?;
        self.take_until(end);
        let operator = if verb == Grows {
            Operator::Add
        } else {
            Operator::Subtract
        };
        let kind = update(target, operator, self.expression()?);
        self.emit_statement(start, kind);
        Ok(())
    }

    /// `choisir un nombre x` is an input, unless more is said about the choice.
    fn chosen(&mut self, start: usize) -> Read<()> {
        self.read(start)?;
        let last = self.at - 1;
        let is_named = self.word_at(last).is_some() && self.written(last).chars().count() == 1;
        let is_plain = (start..last).all(|index| {
            self.after(index, Proviso).is_none()
                && !matches!(
                    self.word_at(index),
                    Some("hasard" | "aleatoire" | "aleatoirement")
                )
        });
        match is_named && is_plain && self.ends_statement(self.at) {
            true => Ok(()),
            false => Err(Fault::silent()),
        }
    }

    /// `mettre s à 0`, unlike `mettre a dans s`.
    pub(super) fn sees_setting(&self) -> bool {
        let first = self.after(self.at, TheValue).unwrap_or(self.at);
        let link = self.after_target(first).and_then(|end| self.after(end, To));
        link.is_some()
    }

    /// `s à 0`, or `s et p à 0` for a literal.
    pub(super) fn initialise(&mut self, start: usize) -> Read<()> {
        self.take_the_value();
        if self
            .after_targets(self.at)
            .is_some_and(|end| self.ends_statement(end))
            && !self.sees_sign(Sign::OpenRound)
            && self.word_at(start) == Some("initialiser")
        {
            return self.declare(Role::Variable, Strictness::Listed);
        }
        let targets = self.worded_targets()?;
        if self.take_assignment_sign().is_none() {
            if !self.take(With) {
                self.expect(To)?;
            }
            self.take_the_value();
        }
        let value = match self.word_at(self.at) {
            Some("zero") if !self.is_variable(self.at) && self.ends_statement(self.at + 1) => {
                self.at += 1;
                super::expression::integer(0, self.since(self.at - 1))
            }
            _ => self.expression()?,
        };
        self.assign_to_all(start, targets, value)
    }

    /// One value for several variables; a calculation would be done for each.
    pub(super) fn assign_to_all(
        &mut self,
        start: usize,
        targets: Vec<Expr>,
        value: Expr,
    ) -> Read<()> {
        let unsigned = match &value.kind {
            ExprKind::Negate(inner) => inner,
            _ => &value,
        };
        let is_small = |literal: &Literal| !matches!(literal, Literal::Big(_));
        let is_plain = matches!(&unsigned.kind, ExprKind::Literal(literal) if is_small(literal));
        if targets.len() > 1 && !is_plain {
            let fault = Fault::error(
                value.span,
                "ce calcul ne peut aller que dans une variable à la fois",
            );
            return Err(fault.hint("écrire une affectation par ligne"));
        }
        let mut values: Vec<_> = targets.iter().skip(1).map(|_| value.clone()).collect();
        values.push(value);
        self.emit_statement(start, StatementKind::Assign { targets, values });
        Ok(())
    }

    /// `sortir si c`
    pub(super) fn conditional_break(&mut self, start: usize) -> Read<StatementKind> {
        let condition = self.expression()?;
        let (span, kind) = (self.token(start).span, StatementKind::Break);
        let branch = Branch {
            header: self.since(start),
            condition,
            body: vec![Statement { span, kind }],
        };
        Ok(StatementKind::If {
            branches: vec![branch],
            otherwise: Vec::new(),
        })
    }

    /// Passes what the user is trusted with in `saisir n entier supérieur à 2`.
    pub(super) fn skip_proviso(&mut self) {
        let first = self.at
            + usize::from(matches!(
                self.sign_at(self.at),
                Some(Sign::Comma | Sign::OpenRound | Sign::Colon)
            ));
        let first = self.after(first, Article).unwrap_or(first);
        let describes = self.after_type_word(first).is_some()
            || self.longest(first, &[Qualifier, Proviso]).is_some();
        if !describes || self.starts_assignment(first) {
            return;
        }
        let mut end = first;
        while !self.ends_statement(end) {
            let is_code = self.leading_keyword(end).is_some() || self.starts_plain_statement(end);
            if is_code || matches!(self.word_at(end), Some("hasard" | "aleatoire" | "sur")) {
                return;
            }
            end += 1;
        }
        self.at = end;
    }
}
