//! Values that are said in words: `le reste de a par b`, `la liste L`.

use super::*;

impl Reader<'_> {
    pub fn worded(&mut self) -> Read<ExprKind> {
        use Keyword::*;
        self.take_if(self.after(self.at, Call), |reader, end| {
            reader.is_routine(end)
        });
        if let Some(end) = self.after_draw(self.at) {
            return self.draw(end);
        }
        // `nouveau Cellule`
        if self.conventions.habits.has_pointers
            && self.after(self.at, Keyword::New) == Some(self.at + 1)
            && self.is_word(self.at + 1)
            && self.ends_statement(self.at + 2)
        {
            let name = self.name("une valeur")?;
            self.at += 1;
            return Ok(ExprKind::Call(name, Vec::new()));
        }
        if self.sees_new_array() {
            return self.new_array();
        }
        let phrases = [
            True,
            False,
            EndOfFile,
            RemainderOf,
            QuotientOf,
            NewArray,
            NewLine,
            RootOf,
            FloorOf,
            AbsOf,
            LengthOf,
            FirstOf,
            LastOf,
            EmptyList,
            EmptyText,
            EmptyDictionary,
            ItemAt,
            TheNoun,
        ];
        let found = self
            .longest(self.at, &phrases)
            .filter(|(keyword, end)| match keyword {
                RemainderOf => *end > self.at + 1 && !self.within.loop_header,
                NewArray | NewLine => *end > self.at + 1 && !self.within.loop_header,
                EmptyList if self.written(self.at) == "∅" => true,
                EmptyDictionary | ItemAt => *end > self.at + 1,
                TheNoun => self.introduces_variable(*end),
                RootOf | FloorOf | AbsOf | LengthOf | FirstOf | LastOf | EmptyList => {
                    *end > self.at + 1 && !self.is_variable(self.at)
                }
                // In `si chaîne vide`, the first word is a variable.
                EmptyText => {
                    *end > self.at + 1
                        && self.sign_at(self.at - 1).is_some_and(|sign| !sign.opens())
                }
                _ => true,
            });
        let Some((keyword, end)) = found else {
            return self.named();
        };
        let start = self.at;
        // In `longueur de la liste - 1`, the last word is the array itself.
        let is_name = keyword == LengthOf
            && self.is_variable(end - 1)
            && self
                .word_at(end)
                .is_none_or(|_| !self.starts_operand(end) || self.infix_at(end).is_some());
        self.take_until(end - usize::from(is_name));
        let span = self.since(start);
        Ok(match keyword {
            True | False => ExprKind::Literal(Literal::Boolean(keyword == True)),
            EndOfFile => {
                self.take(On);
                ExprKind::EndOfFile(self.file_name()?)
            }
            RootOf => Builtin::Sqrt.of(span, self.sole_argument()?),
            FloorOf => Builtin::Floor.of(span, self.sole_argument()?),
            AbsOf => Builtin::Abs.of(span, self.sole_argument()?),
            LengthOf => Builtin::Length.of(span, vec![self.nested(Self::operand)?]),
            FirstOf => Builtin::First.of(span, vec![self.nested(Self::operand)?]),
            LastOf => Builtin::Last.of(span, vec![self.nested(Self::operand)?]),
            EmptyDictionary => Builtin::Dictionary.of(span, Vec::new()),
            ItemAt => {
                let [index, array] = self.pair(Among)?;
                ExprKind::Index(Box::new(array), Box::new(index))
            }
            TheNoun => self.named()?,
            NewLine => ExprKind::Literal(Literal::Text("\n".into())),
            EmptyText => ExprKind::Literal(Literal::Text("".into())),
            EmptyList => ExprKind::Array(Vec::new()),
            NewArray => Builtin::NewArray.of(span, self.nested(Self::array_size)?),
            _ => {
                let [left, right] = self.pair(DividedBy)?;
                let operator = if keyword == RemainderOf {
                    Operator::Modulo
                } else {
                    Operator::FloorDivide
                };
                binary(operator, left, right).kind
            }
        })
    }

    /// Whether the words before `name` only say what it is, as in `la liste L`.
    fn introduces_variable(&self, name: usize) -> bool {
        self.is_word(name)
            && (self.is_variable(name) || self.is_name(name) && name > self.at + 1)
            && (!self.is_variable(self.at) || self.is_sign(self.at + 1, Sign::Apostrophe))
    }

    /// `nouveau tableau[n]`, `créer entier[n]`
    fn sees_new_array(&self) -> bool {
        let sizes = self
            .after(self.at, Keyword::New)
            .and_then(|end| self.after_type_word(end));
        sizes.is_some_and(|sizes| sizes > self.at + 1 && self.is_sign(sizes, Sign::OpenSquare))
    }

    fn new_array(&mut self) -> Read<ExprKind> {
        let start = self.at;
        self.take(Keyword::New);
        let blank = match self.longest(self.at, &[Keyword::Text, Keyword::Boolean]) {
            Some((Keyword::Text, _)) => Literal::Text("".into()),
            Some(_) => Literal::Boolean(false),
            None => Literal::Integer(0),
        };
        self.take_until(self.after_type_word(self.at).unwrap_or(self.at));
        let (span, mut arguments, mut height) = (self.since(start), Vec::new(), 0);
        while self.sees_sign(Sign::OpenSquare) && arguments.len() < 2 {
            arguments.append(&mut self.list(Sign::CloseSquare, Commas::Separate)?);
            height = height.max(self.height);
        }
        self.grow(height)?;
        let function = match arguments.len() {
            1 => Builtin::NewArray,
            2 => Builtin::NewMatrix,
            _ => {
                return Err(Fault::error(
                    self.since(start),
                    "il faut une ou deux tailles entre les crochets",
                ));
            }
        };
        let kind = ExprKind::Literal(blank);
        arguments.push(Expr { span, kind });
        Ok(function.of(span, arguments))
    }

    /// What follows `tableau de`: `n entiers`, `10 cases initialisées à 0`.
    pub fn array_size(&mut self) -> Read<Vec<Expr>> {
        let mut arguments = vec![self.expression_from(Level::Sum)?];
        let height = self.height;
        if let Some(end) = self
            .after(self.at, Keyword::Cells)
            .or(self.after_type_word(self.at))
        {
            self.take_until(end);
        }
        if self.take(Keyword::Initially) {
            arguments.push(self.expression_from(Level::Sum)?);
        }
        self.grow(height)?;
        Ok(arguments)
    }

    /// The two values of a phrase such as `reste de a par b`.
    pub fn pair(&mut self, link: Keyword) -> Read<[Expr; 2]> {
        self.nested(|reader| {
            let first = reader.expression_from(Level::Sum)?;
            let height = reader.height;
            reader.expect(link)?;
            let second = reader.expression_from(Level::Unary)?;
            reader.grow(height)?;
            reader.refuse_operation()?;
            Ok([first, second])
        })
    }

    /// The value in `racine carrée de x`, which must not go on with an operation.
    fn sole_argument(&mut self) -> Read<Vec<Expr>> {
        let is_bracketed = self.sees_sign(Sign::OpenRound);
        let argument = self.nested(Self::operand)?;
        if !is_bracketed {
            self.refuse_operation()?;
        }
        Ok(vec![argument])
    }

    fn refuse_operation(&self) -> Read<()> {
        if self.is_arithmetic(self.at) {
            return refuse(
                self.span(),
                "on ne sait pas sur quoi porte cette opération",
                "ajouter des parenthèses",
            );
        }
        Ok(())
    }

    /// Passes `entE` or `entE/sortE`, which say again how an argument is passed.
    pub fn take_argument_mark(&mut self) {
        let Some(mut end) = self
            .after(self.at, Keyword::ArgumentMark)
            .filter(|_| !self.is_variable(self.at))
        else {
            return;
        };
        if self.is_sign(end, Sign::Slash) {
            end = self.after(end + 1, Keyword::ArgumentMark).unwrap_or(end);
        }
        if self.starts_value(end) && !self.touches(end) {
            self.take_until(end);
        }
    }
}
