//! Statements said as a sentence: `multiplier x par 2`, `mettre s à 0`, `créer une pile vide P`.

use super::Read;
use super::*;
use Keyword::*;
use Meaning::{AddTo, Blank, Push, Rule, Set, Sized, Stored, Update};
use Part::{
    Back, Done, Either, Filler, Maybe, Say, Skip, Target, Targets, Term, Value, Variable, When,
};

#[derive(Clone, Copy)]
enum Part {
    Say(Keyword),
    Either(Keyword, Keyword),
    Maybe(Keyword),
    Skip(Sign),
    /// `la valeur de`, if it is there.
    Filler,
    /// The last word of the verb was a variable, as in `affecter a à x`.
    Back,
    Variable,
    Target,
    /// `s et p`, or `s, p`
    Targets,
    Value,
    /// A value that `dans` ends.
    Term,
    /// `à 0`, `avec 0` or `← 0`
    Initial,
    /// Given the index of the verb; it may take words.
    When(fn(&mut Reader, usize) -> bool),
    /// The statement may end here.
    Done,
}

#[derive(Clone, Copy)]
enum Meaning {
    Set,
    /// Whatever may follow an arrow follows.
    Stored,
    Update(Operator),
    Push,
    /// `Push` on an array, and a sum on a number.
    AddTo,
    /// The target gets an empty array; one whose size follows.
    Blank,
    Sized,
    /// Reads the rest, given the index of the verb.
    Rule(fn(&mut Reader, usize) -> Read<()>),
}

/// The verbs of each form, what follows them, and what it means. The first row that fits is read.
#[rustfmt::skip]
const FORMS: &[(&[Keyword], &[Part], Meaning)] = &[
    (&[AssignTo], &[Target, Say(TheValue), Skip(Sign::Colon)], Stored),
    (&[AssignTo], &[Back, Filler, Term, Either(In, To), Filler, Target], Set),
    (&[AssignTo], &[Variable, When(|r, _| r.says(r.at, Word::Article) || r.is_number(r.at)), Value, Done], Set),
    (&[Initialise], &[Filler, When(|r, verb| r.lists_names(verb))], Rule(declare)),
    (&[Initialise, Define], &[Filler, Targets, Part::Initial], Set),
    (&[Put], &[When(|r, _| r.sees_setting()), Filler, Targets, Part::Initial], Set),
    (&[Assign], &[Filler, Term, Either(In, To), Filler, Target], Set),
    (&[Put], &[When(|r, _| !r.sees_setting()), Filler, Term, Either(In, To), Filler, Target], Set),
    (&[In], &[Target, Skip(Sign::Comma), Say(Put), Filler, Value, Done], Set),
    (&[Replace], &[Filler, Target, Say(DividedBy), Value, Done], Set),
    (&[Multiply], &[Filler, Target, Say(DividedBy), Value, Done], Update(Operator::Multiply)),
    (&[Divide], &[Filler, Target, Say(DividedBy), Value, Done], Update(Operator::Divide)),
    (&[Subtract], &[When(|r, verb| !r.says(verb, Word::Removes) || r.is_number(r.at)), Value, Either(By, To), Target, Done], Update(Operator::Subtract)),
    (&[Append, Adds], &[Filler, Term, When(|r, _| r.take(OntoList)), Target], Push),
    (&[Append, Adds], &[When(|r, _| r.take(To)), Target, Say(TheValue), Skip(Sign::Colon), Value], AddTo),
    (&[Append, Adds], &[Filler, Term, Either(In, To), Filler, Target], AddTo),
    (&[Create], &[Say(EmptyList), Target, Done], Blank),
    (&[Create], &[Maybe(Article), When(|r, _| r.take_word(Word::Queue)), Variable, Maybe(Empty), Done], Blank),
    (&[Create], &[Maybe(Article), Say(Array), Variable, Say(Empty), Done], Blank),
    (&[Create], &[Maybe(Article), Say(Array), Variable, Either(OfSize, By)], Sized),
    (&[Let, Binding, TheNoun], &[When(|r, _| r.starts_assignment(r.at))], Rule(|r, _| r.plain_statement())),
    (&[Binding], &[], Rule(declare)),
    (&[Choose], &[], Rule(|r, verb| r.chosen(verb))),
    (&[Entering], &[When(|r, _| r.names_variables())], Rule(|r, verb| r.read(verb))),
    (&[Showing], &[When(|r, _| r.names_variables())], Rule(|r, verb| r.keyword_statement(Display, verb))),
    (&[Exchange], &[], Rule(|r, verb| r.keyword_statement(Swap, verb).and_then(|()| r.end_statement()))),
    (&[Assert], &[], Rule(|r, verb| r.keyword_statement(Assert, verb).and_then(|()| r.end_statement()))),
    (&[Pass], &[When(|r, _| r.ends_statement(r.at) || r.leading_keyword(r.at).is_some())], Rule(|r, verb| r.keyword_statement(Nothing, verb))),
    // In a routine, this would only end the call.
    (&[Halt], &[When(|r, _| r.is_in_main(r.at - 1)), Done], Rule(|r, verb| r.keyword_statement(Halt, verb))),
    (&[], &[Targets, Say(AllBecome), Value], Set),
    (&[], &[Target, Say(Grows), Value], Update(Operator::Add)),
    (&[], &[Target, Say(Shrinks), Value], Update(Operator::Subtract)),
];

/// These verbs are not reserved: they are tried only on a line that nothing else reads.
const LOOSE_VERBS: &[Keyword] = &[
    Multiply, Divide, Subtract, Replace, Let, Choose, Entering, Showing, Create, Halt, In, Adds,
    Binding, Define, Exchange, Assert, Pass, TheNoun,
];

fn declare(reader: &mut Reader, _: usize) -> Read<()> {
    reader.declare(Role::Variable, Strictness::Listed)
}

#[derive(Default)]
struct Said {
    targets: Vec<Expr>,
    value: Option<Expr>,
}

impl Reader<'_> {
    pub fn loose_sentence(&mut self) -> Read<()> {
        let start = self.at;
        let verb = (self.longest(start, LOOSE_VERBS)).filter(|_| !self.is_routine(start));
        self.attempt(|reader| {
            reader.take_if(verb.map(|(_, end)| end), |_, _| true);
            ensure(
                !(verb.is_some_and(|(verb, _)| verb == Adds) && reader.sees_sign(Sign::OpenRound)),
            )?;
            reader.sentence(verb.map(|(verb, _)| verb), start)
        })
    }

    /// Reads what follows a verb. When no form fits, the fault is that of the first to say one.
    pub fn sentence(&mut self, verb: Option<Keyword>, start: usize) -> Read<()> {
        let (after_verb, mut refusal) = (self.at, Fault::silent());
        for (verbs, parts, meaning) in FORMS {
            if verb.map_or(verbs.is_empty(), |verb| verbs.contains(&verb)) {
                let mut said = Said::default();
                match self.attempt(|reader| {
                    parts
                        .iter()
                        .try_for_each(|part| reader.part(*part, start, &mut said))
                }) {
                    Ok(()) => return self.mean(*meaning, said, start, after_verb),
                    Err(fault) => refusal = refusal.or(|| fault),
                }
            }
        }
        Err(refusal)
    }

    fn part(&mut self, part: Part, verb: usize, said: &mut Said) -> Read<()> {
        match part {
            Say(keyword) => self.expect(keyword)?,
            Either(first, second) => {
                if !self.take(first) {
                    self.expect(second)?
                }
            }
            Maybe(keyword) => _ = self.take(keyword),
            Skip(sign) => _ = self.take_sign(sign),
            Filler => self.take_the_value(),
            Back => self.at = verb + 1 + usize::from(self.says(verb, Word::On)),
            Variable => said.targets.push(self.variable()?),
            Target => said.targets.push(self.target()?),
            Targets => {
                said.targets.push(self.target()?);
                while self.take_sign(Sign::Comma) || self.take_word(Word::Et) {
                    said.targets.push(self.target()?);
                }
            }
            Value => said.value = Some(self.expression()?),
            Term => said.value = Some(self.expression_from(Level::Join)?),
            Part::Initial => said.value = Some(self.initial()?),
            When(holds) => ensure(holds(self, verb))?,
            Done => {
                let at = self.at;
                self.end_statement()?;
                self.at = at;
            }
        }
        Ok(())
    }

    fn mean(&mut self, meaning: Meaning, said: Said, start: usize, after_verb: usize) -> Read<()> {
        let Said { mut targets, value } = said;
        let kind = match (meaning, value) {
            (Rule(read), _) => return read(self, start),
            (Stored, _) => return self.assigned(start, targets, Assigns::Arrow),
            (Set, Some(value)) => return self.assign_to_all(start, targets, value),
            (Update(operator), Some(value)) => {
                StatementKind::update(targets.remove(0), operator, value)
            }
            (_, Some(value)) => {
                let written = self.word_at(after_verb - 1).and_then(infinitive);
                let words = self.token(start).span.to(self.token(after_verb - 1).span);
                let verb = Name::new(written.unwrap_or(self.written(start)), words);
                self.addition(verb, matches!(meaning, Push), targets.remove(0), value)?
            }
            (Sized, _) => {
                let array = Builtin::NewArray.of(self.token(after_verb).span, self.array_size()?);
                StatementKind::assign(targets.remove(0), array.at(self.since(after_verb)))
            }
            _ => StatementKind::assign(
                targets.remove(0),
                ExprKind::Array(Vec::new()).at(self.since(after_verb)),
            ),
        };
        self.emit_statement(start, kind);
        Ok(())
    }

    /// `ajouter x à y` is a call, or a sum if y holds a number.
    fn addition(
        &self,
        verb: Name,
        is_list: bool,
        target: Expr,
        value: Expr,
    ) -> Read<StatementKind> {
        let span = verb.span.to(self.since(self.at - 1));
        let sort = (self.sort_of(&target)).or_else(|| self.sort_anywhere(target.variable()?));
        if is_list || verb.key.as_str() != Builtin::Append.house() || sort == Some(Fact::Array) {
            return Ok(StatementKind::Call(
                ExprKind::Call(verb, vec![target, value]).at(span),
            ));
        }
        if sort == Some(Fact::Simple) {
            return Ok(StatementKind::update(target, Operator::Add, value));
        }
        refuse(
            span,
            "« ajouter » peut ici allonger une liste ou faire une somme",
            "écrire « ajouter(L, x) » pour une liste, ou « s ← s + x » pour une somme",
        )
    }

    fn initial(&mut self) -> Read<Expr> {
        if self.take_assignment_sign().is_none() {
            if !self.take(With) {
                self.expect(To)?;
            }
            self.take_the_value();
        }
        if self.says(self.at, Word::Zero)
            && !self.is_variable(self.at)
            && self.ends_statement(self.at + 1)
        {
            self.at += 1;
            return Ok(integer(0, self.since(self.at - 1)));
        }
        self.expression()
    }

    /// `mettre s à 0`, unlike `mettre a dans s`.
    fn sees_setting(&self) -> bool {
        let first = self.after(self.at, TheValue).unwrap_or(self.at);
        (self.after_target(first)).is_some_and(|end| self.starts(end, To))
    }

    fn sees_only_targets(&self) -> bool {
        (self.after_targets(self.at)).is_some_and(|end| self.ends_statement(end))
    }

    /// `initialiser s, p`
    fn lists_names(&self, verb: usize) -> bool {
        self.says(verb, Word::Initialiser) && self.sees_only_targets()
    }

    /// `Saisie des notes` is a title, not an input.
    fn names_variables(&self) -> bool {
        self.sees_only_targets() && (self.is_name(self.at) || self.is_named_later(self.at))
    }
}
