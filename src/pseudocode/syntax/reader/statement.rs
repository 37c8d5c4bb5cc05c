//! The simple statements that a keyword starts.

use super::assignment::Assigns;
use super::expression::{Level, integer};
use super::sort::Sort;
use super::{Read, Reader};
use crate::pseudocode::syntax::clause::ClauseKind;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name, Operator, StatementKind};

pub(super) fn assign(target: Expr, value: Expr) -> StatementKind {
    StatementKind::Assign {
        targets: vec![target],
        values: vec![value],
    }
}

impl Reader<'_> {
    /// Reads what follows the keyword, which starts at `start`.
    pub(super) fn keyword_statement(&mut self, keyword: Keyword, start: usize) -> Read<()> {
        let kind = match keyword {
            Keyword::Write | Keyword::WriteLine => self.write(true)?,
            Keyword::Display => self.write(!self.habits.has_write_line)?,
            Keyword::WriteInline => self.write(false)?,
            Keyword::Read => return self.read(start),
            Keyword::Return => self.returned()?,
            Keyword::AssignTo => return self.assign_to(start),
            Keyword::Put if self.sees_setting() => return self.initialise(start),
            Keyword::Assign | Keyword::Put => self.put()?,
            Keyword::Initialise => return self.initialise(start),
            Keyword::NewLine => StatementKind::Write {
                values: Vec::new(),
                ends_line: true,
            },
            Keyword::Swap => self.swap()?,
            Keyword::Increment => self.step_by(Operator::Add, start)?,
            Keyword::Decrement => self.step_by(Operator::Subtract, start)?,
            Keyword::Append => return self.append(start),
            Keyword::Call => return self.call(start),
            Keyword::Open => self.open()?,
            Keyword::Close => StatementKind::Close(self.file_name()?),
            Keyword::Resize => self.resize()?,
            Keyword::Break if self.take(Keyword::If) => self.conditional_break(start)?,
            Keyword::Break if self.sees_value_to_give(start) => self.write(true)?,
            Keyword::Break => StatementKind::Break,
            _ => {
                self.emit(start, ClauseKind::Blank);
                return Ok(());
            }
        };
        self.emit_statement(start, kind);
        Ok(())
    }

    /// `sortir x` is an output.
    fn sees_value_to_give(&self, start: usize) -> bool {
        self.at == start + 1
            && self.word_at(start) == Some("sortir")
            && (matches!(self.kind(), Kind::Text(_))
                || self.sees_sign(Sign::Colon) && self.is_variable(self.at + 1)
                || self.is_variable(self.at)
                    && !self.starts_assignment(self.at)
                    && self.leading_keyword(self.at).is_none())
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
                || (self.sign_at(end) == Some(Sign::OpenRound) && self.touches(end))
                || (self.sign_at(end) == Some(Sign::Comma)
                    && self.leading_keyword(end + 1).is_none())
        };
        let encloses =
            self.sees_sign(Sign::OpenRound) && !self.after_group(opening).is_some_and(goes_on);
        self.at += usize::from(encloses);
        encloses.then_some(opening)
    }

    pub(super) fn with_or_without_brackets<T>(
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
    pub(super) fn take_the_value(&mut self) {
        if let Some(end) = self.after(self.at, Keyword::TheValue).filter(|end| {
            self.starts_operand(*end) && !(self.is_variable(end - 1) && self.written(*end) == "à")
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
        if self.habits.routines.is_empty()
            && let Some(answer) = self.answer()
        {
            return Ok(StatementKind::Return(Some(answer)));
        }
        let start = self.at;
        let mut values =
            self.with_or_without_brackets(|reader| match reader.sees_sign(Sign::CloseRound) {
                true => Ok(Vec::new()),
                false => {
                    if reader.sign_at(reader.at - 1) == Some(Sign::OpenRound) {
                        reader.continue_line(true)?;
                    }
                    reader.values()
                }
            })?;
        Ok(StatementKind::Return(match values.len() {
            0 | 1 => values.pop(),
            _ => Some(Expr {
                span: self.since(start),
                kind: ExprKind::Array(values),
            }),
        }))
    }

    /// `affecter à x la valeur e`, unless `a` is the value, as in `affecter a à x`.
    fn assign_to(&mut self, start: usize) -> Read<()> {
        let after_keyword = self.at;
        let usual = self.attempt(|reader| {
            let target = reader.target()?;
            reader.expect(Keyword::TheValue)?;
            Ok(target)
        });
        let fault = match usual {
            Ok(target) => {
                self.take_sign(Sign::Colon);
                return self.assigned(start, vec![target], Assigns::Arrow);
            }
            Err(fault) => fault,
        };
        self.at = start + 1 + usize::from(self.word_at(start) == Some("on"));
        if let Ok(kind) = self.attempt(Self::put) {
            self.emit_statement(start, kind);
            return Ok(());
        }
        self.at = after_keyword;
        let unlinked = self.attempt(|reader| {
            let target = reader.variable()?;
            let is_worded = matches!(reader.word_at(reader.at), Some("le" | "la" | "un" | "une"));
            if !is_worded && reader.kind() != Kind::Number {
                return Err(Fault::silent());
            }
            reader.assigned(start, vec![target], Assigns::Arrow)?;
            reader.end_statement()
        });
        unlinked.map_err(|_| fault)
    }

    fn put(&mut self) -> Read<StatementKind> {
        self.value_then_target()
            .map(|(target, value)| assign(target, value))
    }

    /// `e à x` or `e dans x`.
    fn value_then_target(&mut self) -> Read<(Expr, Expr)> {
        self.take_the_value();
        let value = self.expression_from(Level::Join)?;
        if !self.take(Keyword::In) {
            self.expect(Keyword::To)?;
        }
        self.take_the_value();
        Ok((self.target()?, value))
    }

    pub(super) fn swap(&mut self) -> Read<StatementKind> {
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
        if self.depth == 0 || !matches!(array.kind, ExprKind::Variable(_)) {
            return Err(Fault::silent());
        }
        let indices = self.with_commas(super::Commas::Separate, Self::values)?;
        let indices: [Expr; 2] = indices.try_into().map_err(|_| Fault::silent())?;
        let [first, second] = indices.map(|index| Expr {
            span: array.span.to(index.span),
            kind: ExprKind::Index(Box::new(array.clone()), Box::new(index)),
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
            Ok(StatementKind::Update {
                target,
                operator,
                amount,
            })
        })
    }

    /// `ajouter(L, x)` is a call. `ajouter x à y` is one too, or a sum if y holds a number.
    pub(super) fn append(&mut self, start: usize) -> Read<()> {
        if self.sees_sign(Sign::OpenRound)
            && self
                .after_group(self.at)
                .is_none_or(|end| self.longest(end, &[Keyword::To, Keyword::In]).is_none())
        {
            self.keywords.pop();
            self.at = start;
            return self.call(start);
        }
        let infinitive = match self.word_at(self.at - 1) {
            Some("ajoute") => "ajouter",
            Some("empile") => "empiler",
            Some("enfile") => "enfiler",
            _ => self.written(start),
        };
        let verb = Name::new(infinitive, self.since(start));
        let listed = self.attempt(Self::value_then_list);
        let is_certain = verb.key.as_str() != "ajouter" || listed.is_ok();
        let (target, value) = listed
            .or_else(|_| self.attempt(Self::target_then_value))
            .or_else(|_| self.value_then_target())?;
        let kind = match self.sorts.of(&target) {
            sort if is_certain || sort == Some(Sort::Array) => {
                let kind = ExprKind::Call(verb, vec![target, value]);
                StatementKind::Call(Expr {
                    span: self.since(start),
                    kind,
                })
            }
            Some(Sort::Simple) => StatementKind::Update {
                target,
                operator: Operator::Add,
                amount: value,
            },
            _ => {
                let fault = Fault::error(
                    self.since(start),
                    "« ajouter » peut ici allonger une liste ou faire une somme",
                );
                return Err(fault.hint(
                    "écrire « ajouter(L, x) » pour une liste, ou « s ← s + x » pour une somme",
                ));
            }
        };
        self.emit_statement(start, kind);
        Ok(())
    }

    /// `à L la valeur x`
    fn target_then_value(&mut self) -> Read<(Expr, Expr)> {
        self.expect(Keyword::To)?;
        let target = self.target()?;
        self.expect(Keyword::TheValue)?;
        self.take_sign(Sign::Colon);
        Ok((target, self.expression()?))
    }

    /// `x à la fin de L`
    fn value_then_list(&mut self) -> Read<(Expr, Expr)> {
        self.take_the_value();
        let value = self.expression_from(Level::Join)?;
        self.expect(Keyword::OntoList)?;
        Ok((self.target()?, value))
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
        let dimensions = self.dimensions(self.habits.has_last_index_form)?;
        if dimensions.is_empty() {
            return Err(self.expected("la nouvelle taille entre crochets"));
        }
        Ok(StatementKind::Resize { name, dimensions })
    }
}
