//! Values that operators work on: literals, names, calls, cells and lists.

use super::*;

/// What a comma between two digits is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Commas {
    #[default]
    Decimal,
    Separate,
    /// They separate, but next to an arithmetic operator the reader cannot tell.
    Doubtful,
}

impl Reader<'_> {
    pub fn with_commas<T>(
        &mut self,
        commas: Commas,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        let outer = std::mem::replace(&mut self.within.commas, commas);
        let result = read(self);
        self.within.commas = outer;
        result
    }

    pub fn operand(&mut self) -> Read<Expr> {
        let start = self.at;
        self.height = 0;
        let kind = self.primary()?;
        self.grow(0)?;
        let mut operand = kind.at(self.since(start));
        loop {
            let is_place = !matches!(operand.kind, ExprKind::Literal(_)) || operand.is_text();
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
                    if self.touches(self.at) && !self.is_sign(self.at + 1, Sign::Equal) =>
                {
                    self.at += 1;
                    self.grow(0)?;
                    let (span, function) =
                        (self.since(start), Builtin::AlgoBox(Function::Factorial));
                    let kind = function.written("!", span, vec![operand]);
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
                Some(Sign::RaisedMinus) if self.is_sign(self.at + 1, Sign::Superscript) => {
                    self.superscript(operand)?
                }
                _ => return Ok(operand),
            };
        }
    }

    /// A text has methods, but no fields.
    fn sees_field(&self, base: &Expr) -> bool {
        self.name_at(self.at + 1).is_some_and(|name| {
            !base.is_text()
                || (Builtin::named(&name.written).is_some() && !self.is_variable(self.at + 1))
        })
    }

    /// The last bracket of `[0 ; n[`.
    fn sees_open_end(&self) -> bool {
        self.within.interval
            && self
                .after_group(self.at)
                .is_none_or(|_| !self.touches(self.at + 1))
    }

    fn primary(&mut self) -> Read<ExprKind> {
        let span = self.span();
        let enclosed = |reader: &mut Self, function: Builtin, name, closer| {
            Ok(function.written(name, span, vec![reader.group(closer)?]))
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
            Kind::Sign(Sign::OpenRound) if self.sees_tight_couple() => self
                .list(Sign::CloseRound, Commas::Separate)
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
            Kind::Sign(Sign::OpenFloor) => enclosed(
                self,
                Builtin::Floor,
                Builtin::Floor.house(),
                Sign::CloseFloor,
            ),
            Kind::Sign(Sign::OpenCeiling) => enclosed(
                self,
                Builtin::Ceiling,
                Builtin::Ceiling.house(),
                Sign::CloseCeiling,
            ),
            Kind::Sign(Sign::Root) => {
                self.at += 1;
                Ok(Builtin::Sqrt.written("√", span, vec![self.nested(Self::operand)?]))
            }
            _ => Err(self.expected("une valeur")),
        }
    }

    pub fn named(&mut self) -> Read<ExprKind> {
        if self.says(self.at, Word::CallMark) && self.is_routine(self.at + 1) {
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
            let is_array = self.is_somewhere(self.at - 1, &[Fact::RoundArray, Fact::Array]);
            let commas = match is_array && !self.knows(&name, Fact::Routine) {
                true => Commas::Separate,
                false if self.sees_sole_decimal(&name) => Commas::Decimal,
                false => Commas::Doubtful,
            };
            let mut arguments = self.list(Sign::CloseRound, commas)?;
            self.put_array_first(&name, &mut arguments);
            return Ok(ExprKind::Call(name, arguments));
        }
        if self.is_word(self.at)
            && Word::Takes.is(name.key.as_str())
            && (self.is_somewhere(self.at, &[Fact::Array])
                || self.is_variable(self.at)
                    && !self.is_variable(self.at - 1)
                    && self.ends_statement(self.at + 1))
        {
            return Ok(ExprKind::Call(name, vec![self.nested(Self::operand)?]));
        }
        let is_of = self.says(self.at, Word::De) && self.is_word(self.at + 1);
        let is_next = self.is_somewhere(self.at, &[Fact::Indexed, Fact::Array])
            && !self.is_variable(self.at - 1)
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
            && !self.knows(function, Fact::Routine)
            && Builtin::named(&function.written).is_some_and(|found| {
                *found.arity().end() == 1 || found == Builtin::Round && self.is_number(self.at + 1)
            })
    }

    /// Some courses write `empiler(x, P)`.
    fn put_array_first(&self, function: &Name, arguments: &mut [Expr]) {
        if let [value, array] = arguments
            && self.sort_of(array) == Some(Fact::Array)
            && self.sort_of(value) == Some(Fact::Simple)
            && !self.knows(function, Fact::Routine)
            && matches!(
                Builtin::named(&function.written),
                Some(Builtin::Push | Builtin::Enqueue)
            )
        {
            std::mem::swap(value, array);
        }
    }

    /// `f` or `(f)`.
    pub fn file_name(&mut self) -> Read<Name> {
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
    pub fn list(&mut self, closer: Sign, commas: Commas) -> Read<Vec<Expr>> {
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
                    return refuse(
                        reader.span(),
                        "cette liste mélange « , » et « ; »",
                        "séparer par des virgules, et écrire les décimaux avec un point : 1.5",
                    );
                }
                reader.at += 1;
            }
            reader.height = height;
            reader.close_bracket(opening, closer)?;
            Ok(items)
        })
    }

    pub fn close_bracket(&mut self, opening: usize, closer: Sign) -> Read<()> {
        if self.ends_line(self.at) && self.is_sign(self.at + 1, closer) {
            self.at += 1;
        }
        if self.take_sign(closer) {
            return Ok(());
        }
        let sign = match closer {
            Sign::CloseRound => Some(")"),
            Sign::CloseSquare => Some("]"),
            Sign::CloseCurly => Some("}"),
            _ => None,
        };
        let fault = self
            .expected(&sign.map_or("le signe fermant".into(), |sign| format!("« {sign} »")))
            .related(self.token(opening).span, "ouvert ici");
        let is_last =
            self.ends_line(self.at) || self.starts_any(self.at, &[Keyword::Then, Keyword::Do]);
        Err(match sign.filter(|_| is_last) {
            Some(sign) => fault.fix(self.token(self.at - 1).span.after(), sign),
            None => fault,
        })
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
        for next in indices {
            self.grow(height)?;
            base = index(base, next, span);
        }
        Ok(base)
    }

    /// `p.x`, or `L.ajouter(x)`, which is `ajouter(L, x)`.
    pub fn field(&mut self, base: Expr) -> Read<Expr> {
        let (dot, height, start) = (self.at, self.height, base.span);
        self.at += 1;
        let name = self.name("le nom d'un champ")?;
        let is_method = Builtin::named(&name.written).is_some()
            || self.is_routine(dot + 1)
            || Word::Method.is(name.key.as_str())
            || self.after_group(self.at) == Some(self.at + 2);
        let kind = if self.sees_sign(Sign::OpenRound) && is_method {
            let mut arguments = self.list(Sign::CloseRound, Commas::Doubtful)?;
            arguments.insert(0, base);
            ExprKind::Call(name, arguments)
        } else {
            ExprKind::Field(Box::new(base), name)
        };
        self.grow(height)?;
        Ok(kind.at(start.to(self.since(dot))))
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
    pub fn target(&mut self) -> Read<Expr> {
        if !self.is_word(self.at) {
            return Err(self.expected("le nom d'une variable"));
        }
        let mut operand = self.operand()?;
        round_to_square(&mut operand);
        if operand.root().is_none() {
            let title = format!(
                "on ne peut pas ranger une valeur dans {}",
                self.quoted(operand.span)
            );
            return refuse(
                operand.span,
                title,
                "il faut ici une variable ou une case, comme x ou T[i]",
            );
        }
        Ok(operand)
    }
}

/// In a target, `T(i)` can only be a cell.
fn round_to_square(target: &mut Expr) {
    match &mut target.kind {
        ExprKind::Index(base, _) | ExprKind::Field(base, _) => round_to_square(base),
        ExprKind::Call(name, indices) if (1..=MAX_INDICES).contains(&indices.len()) => {
            target.kind = cell(name, std::mem::take(indices), target.span);
        }
        _ => {}
    }
}
