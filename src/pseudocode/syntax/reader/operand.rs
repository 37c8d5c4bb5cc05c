//! Values that operators work on: literals, names, calls, cells and lists.

use super::expression::{binary, builtin, integer};
use super::sort::Sort;
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::algobox::Function;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, SUPERSCRIPTS, Sign};
use crate::pseudocode::syntax::resolve::{MAX_INDICES, cell};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Name, Operator};

/// What a comma between two digits is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Commas {
    Decimal,
    Separate,
    /// They separate, but next to an arithmetic operator the reader cannot tell.
    Doubtful,
}

/// Words that end an expression unless the text uses them as variables.
pub(super) const STOPPERS: &[Keyword] = &[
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

impl Reader<'_> {
    pub(super) fn starts_operand(&self, index: usize) -> bool {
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

    pub(super) fn with_commas<T>(
        &mut self,
        commas: Commas,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        let outer = std::mem::replace(&mut self.commas, commas);
        let result = read(self);
        self.commas = outer;
        result
    }

    pub(super) fn operand(&mut self) -> Read<Expr> {
        let start = self.at;
        self.height = 0;
        let kind = self.primary()?;
        self.grow(0)?;
        let mut operand = Expr {
            span: self.since(start),
            kind,
        };
        loop {
            let is_place = !matches!(operand.kind, ExprKind::Literal(_))
                || matches!(operand.kind, ExprKind::Literal(Literal::Text(_)));
            let is_cell = matches!(
                operand.kind,
                ExprKind::Call(..) | ExprKind::Index(..) | ExprKind::Field(..)
            );
            operand = match self.sign_at(self.at) {
                Some(Sign::OpenSquare)
                    if is_place && !self.sees_bracketed_step() && !self.sees_open_end() =>
                {
                    match self.sees_slice() {
                        true => self.slice(operand)?,
                        false => self.cell(operand, Sign::CloseSquare)?,
                    }
                }
                Some(Sign::OpenRound) if is_cell && self.touches(self.at) => {
                    self.cell(operand, Sign::CloseRound)?
                }
                Some(_) if is_place && self.after_dereference(self.at).is_some() => {
                    self.dereference(operand)?
                }
                Some(Sign::Dot) if self.sees_field(&operand) => self.field(operand)?,
                Some(Sign::Bang)
                    if self.touches(self.at) && self.sign_at(self.at + 1) != Some(Sign::Equal) =>
                {
                    self.at += 1;
                    self.grow(0)?;
                    let (span, function) =
                        (self.since(start), Builtin::AlgoBox(Function::Factorial));
                    let kind = builtin(function, "!", span, vec![operand]);
                    Expr { span, kind }
                }
                None if let Some(end) = self
                    .after(self.at, Keyword::Squared)
                    .filter(|end| *end > self.at + 1) =>
                {
                    self.take_until(end);
                    self.grow(0)?;
                    binary(Operator::Power, operand, integer(2, self.since(end - 1)))
                }
                Some(Sign::Superscript) => self.superscript(operand)?,
                Some(Sign::RaisedMinus) if self.sign_at(self.at + 1) == Some(Sign::Superscript) => {
                    self.superscript(operand)?
                }
                _ => return Ok(operand),
            };
        }
    }

    /// A text has methods, but no fields.
    fn sees_field(&self, base: &Expr) -> bool {
        self.name_at(self.at + 1).is_some_and(|name| {
            !matches!(base.kind, ExprKind::Literal(Literal::Text(_)))
                || (Builtin::named(&name.written).is_some() && !self.is_variable(self.at + 1))
        })
    }

    /// The last bracket of `[0 ; n[`.
    fn sees_open_end(&self) -> bool {
        self.in_interval
            && self
                .after_group(self.at)
                .is_none_or(|_| !self.touches(self.at + 1))
    }

    fn primary(&mut self) -> Read<ExprKind> {
        let span = self.span();
        let enclosed = |reader: &mut Self, function, name, closer| {
            Ok(builtin(function, name, span, vec![reader.group(closer)?]))
        };
        match self.kind() {
            Kind::Number => self.number().map(ExprKind::Literal),
            Kind::Text(number) => {
                self.at += 1;
                Ok(ExprKind::Literal(Literal::Text(
                    self.tokens.texts[number as usize].clone(),
                )))
            }
            Kind::Word(_) if self.starts_operand(self.at) => self.worded(),
            Kind::Sign(Sign::OpenRound) if self.sees_tuple() => self
                .list(Sign::CloseRound, Commas::Doubtful)
                .map(ExprKind::Array),
            Kind::Sign(Sign::OpenRound) => Ok(self.group(Sign::CloseRound)?.kind),

            Kind::Sign(Sign::OpenSquare) => self
                .list(Sign::CloseSquare, Commas::Separate)
                .map(ExprKind::Array),
            Kind::Sign(Sign::OpenCurly) if self.sees_keys() => self.nested(Self::keyed_values),
            Kind::Sign(Sign::OpenCurly) => self
                .list(Sign::CloseCurly, Commas::Separate)
                .map(ExprKind::Array),
            Kind::Sign(Sign::Bar) => enclosed(self, Builtin::Abs, "|", Sign::Bar),
            Kind::Sign(Sign::OpenFloor) => {
                enclosed(self, Builtin::Floor, "partie_entiere", Sign::CloseFloor)
            }
            Kind::Sign(Sign::OpenCeiling) => {
                enclosed(self, Builtin::Ceiling, "plafond", Sign::CloseCeiling)
            }
            Kind::Sign(Sign::Root) => {
                self.at += 1;
                Ok(builtin(
                    Builtin::Sqrt,
                    "√",
                    span,
                    vec![self.nested(Self::operand)?],
                ))
            }
            _ => Err(self.expected("une valeur")),
        }
    }

    pub(super) fn named(&mut self) -> Read<ExprKind> {
        if self.word_at(self.at) == Some("fn") && self.is_routine(self.at + 1) {
            self.take_until(self.at + 1);
        }
        let name = self.name("une valeur")?;
        let may_be_called = |reader: &Self| {
            reader.is_routine(reader.at - 1) || Builtin::named(&name.written).is_some()
        };
        let is_remark = |reader: &Self| reader.sees_aside() && !may_be_called(reader);
        if self.sees_own_factor() || self.inclusion_at(self.at).is_some() {
            return Ok(ExprKind::Variable(name));
        }
        if self.sees_sign(Sign::OpenRound) && !self.sees_bracketed_step() && !is_remark(self) {
            let is_array =
                self.habits.round_arrays.contains(&name.key) || self.sorts.is_array(&name);
            let commas = match is_array && !self.habits.routines.contains(&name.key) {
                true => Commas::Separate,
                false if self.sees_sole_decimal(&name) => Commas::Decimal,
                false => Commas::Doubtful,
            };
            let mut arguments = self.list(Sign::CloseRound, commas)?;
            self.put_array_first(&name, &mut arguments);
            return Ok(ExprKind::Call(name, arguments));
        }
        if self.word_at(self.at).is_some()
            && matches!(name.key.as_str(), "depiler" | "defiler")
            && (self
                .name_at(self.at)
                .is_some_and(|array| self.sorts.is_array(&array))
                || self.is_variable(self.at)
                    && !self.is_variable(self.at - 1)
                    && self.ends_statement(self.at + 1))
        {
            return Ok(ExprKind::Call(name, vec![self.nested(Self::operand)?]));
        }
        let is_of = self.word_at(self.at) == Some("de") && self.word_at(self.at + 1).is_some();
        let is_next = self.name_at(self.at).is_some_and(|array| {
            self.usage.square_indexed.contains(&array.key) || self.sorts.is_array(&array)
        }) && !self.is_variable(self.at - 1)
            && !self.starts_plain_statement(self.at);
        if (is_of || is_next) && Builtin::named(&name.written) == Some(Builtin::Length) {
            if is_of {
                self.take_until(self.at + 1);
            }
            return Ok(ExprKind::Call(name, vec![self.nested(Self::operand)?]));
        }
        Ok(ExprKind::Variable(name))
    }

    /// `ent(3,7)`, since that function takes one value.
    fn sees_sole_decimal(&self, function: &Name) -> bool {
        self.after_group(self.at) == Some(self.at + 5)
            && !self.habits.routines.contains(&function.key)
            && Builtin::named(&function.written).is_some_and(|found| {
                *found.arity().end() == 1
                    || found == Builtin::Round && self.token(self.at + 1).kind == Kind::Number
            })
    }

    /// Some courses write `empiler(x, P)`.
    fn put_array_first(&self, function: &Name, arguments: &mut [Expr]) {
        if let [value, array] = arguments
            && self.sorts.of(array) == Some(Sort::Array)
            && self.sorts.of(value) == Some(Sort::Simple)
            && !self.habits.routines.contains(&function.key)
            && matches!(
                Builtin::named(&function.written),
                Some(Builtin::Push | Builtin::Enqueue)
            )
        {
            std::mem::swap(value, array);
        }
    }

    /// `f` or `(f)`.
    pub(super) fn file_name(&mut self) -> Read<Name> {
        let opening = self.at;
        let bracketed = self.take_sign(Sign::OpenRound);
        let name = self.name("le nom du fichier")?;
        if bracketed {
            self.close_bracket(opening, Sign::CloseRound)?;
        }
        Ok(name)
    }

    fn group(&mut self, closer: Sign) -> Read<Expr> {
        let opening = self.at;
        self.nested(|reader| {
            reader.at += 1;
            reader.continue_line(true)?;
            let inner = reader.with_commas(Commas::Decimal, Self::expression)?;
            reader.close_bracket(opening, closer)?;
            Ok(inner)
        })
    }

    /// The values between the bracket that stands here and `closer`.
    pub(super) fn list(&mut self, closer: Sign, commas: Commas) -> Read<Vec<Expr>> {
        let opening = self.at;
        self.nested(|reader| {
            reader.at += 1;
            let (mut items, mut height, mut separator) = (Vec::new(), 0, None);
            loop {
                reader.continue_line(true)?;
                if reader.sees_sign(closer) {
                    break;
                }
                reader.take_argument_mark();
                items.push(reader.with_commas(commas, Self::expression)?);
                height = height.max(reader.height);
                let Some(sign @ (Sign::Comma | Sign::Semicolon)) = reader.sign_at(reader.at) else {
                    break;
                };
                if *separator.get_or_insert(sign) != sign {
                    let fault = Fault::error(reader.span(), "cette liste mélange « , » et « ; »");
                    return Err(fault.hint(
                        "séparer par des virgules, et écrire les décimaux avec un point : 1.5",
                    ));
                }
                reader.at += 1;
            }
            reader.height = height;
            reader.close_bracket(opening, closer)?;
            Ok(items)
        })
    }

    pub(super) fn close_bracket(&mut self, opening: usize, closer: Sign) -> Read<()> {
        if self.ends_line(self.at) && self.sign_at(self.at + 1) == Some(closer) {
            self.at += 1;
        }
        if self.take_sign(closer) {
            return Ok(());
        }
        let wanted = match closer {
            Sign::CloseRound => "« ) »",
            Sign::CloseSquare => "« ] »",
            Sign::CloseCurly => "« } »",
            _ => "le signe fermant",
        };
        Err(self
            .expected(wanted)
            .related(self.token(opening).span, "ouvert ici"))
    }

    fn cell(&mut self, mut base: Expr, closer: Sign) -> Read<Expr> {
        let (opening, height) = (self.at, self.height);

        let indices = self.list(closer, Commas::Separate)?;
        if indices.is_empty() {
            return Err(Fault::error(
                self.since(opening),
                "il manque l'indice entre les crochets",
            ));
        }
        let span = base.span.to(self.since(opening));
        for index in indices {
            self.grow(height)?;
            base = Expr {
                span,
                kind: ExprKind::Index(Box::new(base), Box::new(index)),
            };
        }
        Ok(base)
    }

    /// `p.x`, or `L.ajouter(x)`, which is `ajouter(L, x)`.
    pub(super) fn field(&mut self, base: Expr) -> Read<Expr> {
        let (dot, height, start) = (self.at, self.height, base.span);
        self.at += 1;
        let name = self.name("le nom d'un champ")?;
        let is_method = Builtin::named(&name.written).is_some()
            || self.is_routine(dot + 1)
            || matches!(name.key.as_str(), "push" | "pop")
            || self.after_group(self.at) == Some(self.at + 2);
        let kind = if self.sees_sign(Sign::OpenRound) && is_method {
            let mut arguments = self.list(Sign::CloseRound, Commas::Doubtful)?;
            arguments.insert(0, base);
            ExprKind::Call(name, arguments)
        } else {
            ExprKind::Field(Box::new(base), name)
        };
        self.grow(height)?;
        Ok(Expr {
            span: start.to(self.since(dot)),
            kind,
        })
    }

    fn superscript(&mut self, base: Expr) -> Read<Expr> {
        let (start, mut exponent) = (self.at, 0i64);
        let sign = if self.take_sign(Sign::RaisedMinus) {
            -1
        } else {
            1
        };
        while self.sees_sign(Sign::Superscript) {
            let written = self.written(self.at);
            let digit = SUPERSCRIPTS
                .chars()
                .position(|digit| written.starts_with(digit));
            exponent = exponent
                .saturating_mul(10)
                .saturating_add(digit.unwrap_or(0) as i64);
            self.at += 1;
        }
        self.grow(0)?;
        Ok(binary(
            Operator::Power,
            base,
            integer(sign * exponent, self.since(start)),
        ))
    }

    /// A variable, a cell or a field, to store into.
    pub(super) fn target(&mut self) -> Read<Expr> {
        if self.word_at(self.at).is_none() {
            return Err(self.expected("le nom d'une variable"));
        }
        let mut operand = self.operand()?;
        self.round_to_square(&mut operand);
        if operand.root().is_none() {
            let title = format!(
                "on ne peut pas ranger une valeur dans {}",
                self.quoted(operand.span)
            );
            return Err(Fault::error(operand.span, title)
                .hint("il faut ici une variable ou une case, comme x ou T[i]"));
        }
        Ok(operand)
    }

    /// In a target, `T(i)` can only be a cell.
    fn round_to_square(&mut self, target: &mut Expr) {
        match &mut target.kind {
            ExprKind::Index(base, _) => self.round_to_square(base),
            ExprKind::Field(base, name) => {
                self.usage.assigned_fields.insert(name.key.clone());
                self.round_to_square(base);
            }
            ExprKind::Call(name, indices) if (1..=MAX_INDICES).contains(&indices.len()) => {
                target.kind = cell(name, std::mem::take(indices), target.span);
            }
            _ => {}
        }
    }
}
