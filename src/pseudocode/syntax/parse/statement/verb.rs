//! The simple statements that a keyword starts.

use super::*;

impl Reader<'_> {
    /// Reads what follows the keyword, which starts at `start`.
    pub fn keyword_statement(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let kind = match keyword {
            Keyword::Write | Keyword::WriteLine => self.write(true)?,
            Keyword::Display => self.write(!self.conventions.habits.has_write_line)?,
            Keyword::WriteInline => self.write(false)?,
            Keyword::Read => return self.read(start),
            Keyword::Return => self.returned()?,
            Keyword::NewLine => StatementKind::write_line(Vec::new()),
            Keyword::Swap => self.swap()?,
            Keyword::Increment => self.step_by(Operator::Add, start)?,
            Keyword::Decrement => self.step_by(Operator::Subtract, start)?,
            Keyword::Append if self.sees_arguments() => {
                self.out.keywords.pop();
                self.at = start;
                return self.call(start);
            }
            Keyword::Call => return self.call(start),
            Keyword::Open => self.open()?,
            Keyword::Close => StatementKind::Close(self.file_name()?),
            Keyword::Resize => self.resize()?,
            Keyword::Assert => self.assertion(start)?,
            Keyword::Halt => StatementKind::Return(None),
            Keyword::Break if self.take(Keyword::If) => {
                let (test, leave) = (
                    self.expression()?,
                    StatementKind::Break.at(self.token(start).span),
                );
                StatementKind::test(self.since(start), test, vec![leave], Vec::new())
            }
            Keyword::Break if self.sees_value_to_give(start) => self.write(true)?,
            Keyword::Break => StatementKind::Break,
            Keyword::Nothing => {
                self.emit(start, ClauseKind::Blank);
                return Ok(());
            }
            _ => return self.sentence(Some(keyword), start),
        };
        self.emit_statement(start, kind);
        Ok(())
    }

    /// `sortir x` is an output.
    fn sees_value_to_give(&self, start: usize) -> bool {
        self.at == start + 1
            && self.says(start, Word::Sortir)
            && (self.is_text(self.at)
                || self.sees_sign(Sign::Colon) && self.is_variable(self.at + 1)
                || self.is_variable(self.at)
                    && !self.starts_assignment(self.at)
                    && !self.leads(self.at))
    }

    /// Takes a bracket that encloses all that follows a keyword, as in `écrire(a, b)`.
    fn take_outer_bracket(&mut self) -> Option<usize> {
        let opening = self.at;
        let goes_on = |end| {
            self.infix_at(end).is_some() && !self.starts_plain_statement(end + 1)
                || matches!(
                    self.sign_at(end),
                    Some(Sign::Superscript | Sign::OpenSquare | Sign::Dot)
                )
                || (self.is_sign(end, Sign::OpenRound) && self.touches(end))
                || (self.is_sign(end, Sign::Comma) && !self.leads(end + 1))
        };
        let encloses =
            self.sees_sign(Sign::OpenRound) && !self.after_group(opening).is_some_and(goes_on);
        self.at += usize::from(encloses);
        encloses.then_some(opening)
    }

    pub fn with_or_without_brackets<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        let Some(opening) = self.take_outer_bracket() else {
            return read(self);
        };
        let inside = self.nested(read)?;
        self.close_bracket(opening, Sign::CloseRound)?;
        Ok(inside)
    }

    /// Passes `la valeur de`, unless these words are variables.
    pub fn take_the_value(&mut self) {
        if let Some(end) = self.after(self.at, Keyword::TheValue).filter(|end| {
            self.starts_operand(*end)
                && !(self.is_variable(end - 1) && self.written(*end) == Keyword::To.house())
        }) {
            self.take_until(end);
        }
    }

    fn returned(&mut self) -> Read<StatementKind> {
        self.take_sign(Sign::Colon);
        self.take_the_value();
        if !self.starts_operand(self.at) {
            return Ok(StatementKind::Return(None));
        }
        if self.is_in_main(self.at)
            && let Some(answer) = self.answer()
        {
            return Ok(StatementKind::Return(Some(answer)));
        }
        let start = self.at;
        let mut values =
            self.with_or_without_brackets(|reader| match reader.sees_sign(Sign::CloseRound) {
                true => Ok(Vec::new()),
                false => {
                    if reader.is_sign(reader.at - 1, Sign::OpenRound) {
                        reader.continue_line(true)?;
                    }
                    reader.values()
                }
            })?;
        // The brackets of `renvoyer (g + d) // 2` are not those of a call.
        if let [only] = values.as_slice()
            && matches!(only.kind, ExprKind::Binary(..))
        {
            self.note_slashes();
        }
        Ok(StatementKind::Return(match values.len() {
            0 | 1 => values.pop(),
            _ => Some(Expr {
                span: self.since(start),
                kind: ExprKind::Array(values),
            }),
        }))
    }

    fn swap(&mut self) -> Read<StatementKind> {
        self.take_the_value();
        self.with_or_without_brackets(|reader| {
            let first = reader.target()?;
            if !reader.take_sign(Sign::Comma) {
                reader.expect(Keyword::With)?;
            }
            let cells = reader.attempt(|reader| reader.two_cells(&first));
            cells.or_else(|_| Ok(StatementKind::Swap(first, reader.target()?)))
        })
    }

    /// What follows the array in `échanger(T, i, j)`.
    fn two_cells(&mut self, array: &Expr) -> Read<StatementKind> {
        ensure(self.within.depth != 0 && matches!(array.kind, ExprKind::Variable(_)))?;
        let indices = self.with_commas(Commas::Separate, Self::values)?;
        let indices: [Expr; 2] = indices.try_into().map_err(|_| Fault::silent())?;
        let [first, second] = indices.map(|at| {
            let span = array.span.to(at.span);
            index(array.clone(), at, span)
        });
        Ok(StatementKind::Swap(first, second))
    }

    fn step_by(&mut self, operator: Operator, start: usize) -> Read<StatementKind> {
        self.with_or_without_brackets(|reader| {
            let target = reader.target()?;
            let amount = match reader.take_sign(Sign::Comma) || reader.take(Keyword::By) {
                true => reader.expression()?,
                false => integer(1, reader.token(start).span),
            };
            Ok(StatementKind::update(target, operator, amount))
        })
    }

    fn open(&mut self) -> Read<StatementKind> {
        let path = self.expression()?;
        if self.take(Keyword::As) {
            let file = self.name("un nom pour le fichier")?;
            return Ok(StatementKind::Open {
                path: Some(path),
                file,
            });
        }
        match path.kind {
            ExprKind::Variable(file) => Ok(StatementKind::Open { path: None, file }),
            _ => Err(self
                .expected("« comme »")
                .hint("donner un nom au fichier : ouvrir \"notes.txt\" comme f")),
        }
    }

    fn resize(&mut self) -> Read<StatementKind> {
        let name = self.name("le nom d'un tableau")?;
        let dimensions = self.dimensions(self.conventions.habits.has_last_index_form)?;
        if dimensions.is_empty() {
            return Err(self.expected("la nouvelle taille entre crochets"));
        }
        Ok(StatementKind::Resize { name, dimensions })
    }

    /// `ajouter(L, x)`, unlike `ajouter (a + b) à s`.
    fn sees_arguments(&self) -> bool {
        self.sees_sign(Sign::OpenRound)
            && (self.after_group(self.at))
                .is_none_or(|end| !self.starts_any(end, &[Keyword::To, Keyword::In]))
    }

    /// `assert c` stops the run unless c holds.
    fn assertion(&mut self, start: usize) -> Read<StatementKind> {
        let test = self.expression_from(Level::Or)?;
        let span = test.span;
        let message = match self.take_sign(Sign::Comma) {
            true => self.expression()?,
            false => text("l'assertion est fausse", span),
        };
        let failure = StatementKind::Call(Builtin::Fail.of(span, vec![message]).at(span)).at(span);
        Ok(StatementKind::test(
            self.since(start),
            test,
            Vec::new(),
            vec![failure],
        ))
    }
}
