//! A trial, compiled for the solution or for the student's code.

use std::rc::Rc;

use crate::engine::{Context, Formula, Mention, Program};
use crate::lesson::model::Trial;
use crate::source::{Diagnostic, Key, Source, Span};

type Compiled<T> = Result<T, Vec<Diagnostic>>;

/// What is the same on both sides.
pub struct Plan<'a> {
    pub trial: &'a Trial,
    pub setup: Option<Rc<dyn Program>>,
    /// `preparer` makes objects of the solution's classes, so each side plays it after its own code.
    pub is_setup_apart: bool,
    /// The names that the code starts with.
    context: Rc<dyn Context>,
    /// The trial, with a variable for each argument that it builds, so that what the call leaves
    /// there can be read.
    call: Option<Rc<Source>>,
    arguments: Vec<(Key, Rc<Source>)>,
    /// Those of them that are drawn at random, and where they stand in the trial.
    pub drawn: Vec<(Key, Span)>,
    /// The variables that are compared afterwards.
    pub watched: Vec<(Key, Watched)>,
    pub called: Vec<Key>,
}

/// How a verdict names a variable.
pub enum Watched {
    Named(Rc<str>),
    /// The array that the trial builds as its argument of this rank.
    Built(usize),
}

pub struct Side {
    pub code: Rc<dyn Program>,
    pub setup: Option<Rc<dyn Program>>,
    pub arguments: Vec<(Key, Rc<dyn Program>)>,
    pub call: Option<Rc<dyn Program>>,
}

impl Side {
    /// The names that the trial's call sees.
    fn context(&self) -> Rc<dyn Context> {
        self.setup.as_ref().unwrap_or(&self.code).context()
    }
}

impl<'a> Plan<'a> {
    pub fn new(
        trial: &'a Trial,
        before: &Rc<dyn Context>,
        solution: &dyn Program,
    ) -> Compiled<Self> {
        // `preparer` may lean on the solution's routines; the student's code never sees them.
        let setup = trial.setup.as_ref();
        let setup = setup
            .map(|it| before.with_routines_of(solution).compile(it))
            .transpose()?;
        let uses_class = |setup: &Rc<dyn Program>| {
            let mut classes = solution.routines().into_iter().filter(|it| it.is_class);
            classes.any(|class| setup.first_use(&class.name.written).is_some())
        };
        let is_setup_apart = trial.call.is_some() && setup.as_ref().is_some_and(uses_class);
        let shared = setup.as_ref().filter(|_| !is_setup_apart);
        let start = shared.map_or(before.clone(), |it| it.context());
        let context = start.without_routines_of(solution);
        let mut plan = Self {
            trial,
            setup,
            is_setup_apart,
            context,
            call: None,
            arguments: Vec::new(),
            drawn: Vec::new(),
            watched: Vec::new(),
            called: Vec::new(),
        };
        match &trial.call {
            Some(call) => {
                let model = plan.side(plan.code(solution.source())?)?;
                plan.read_call(
                    call,
                    model.context().read(call, &[]).map_err(|it| vec![it])?,
                );
            }
            None => plan.watched = plan.prepared().into_iter().map(content_of).collect(),
        }
        Ok(plan)
    }

    /// The variables that `preparer` sets, in order.
    pub fn prepared(&self) -> Vec<(Key, Rc<str>)> {
        let names = self.setup.iter().flat_map(|setup| setup.main_variables());
        let set = names.filter(|(_, is_set)| *is_set);
        set.map(|(name, _)| (name.key, name.written)).collect()
    }

    fn read_call(&mut self, source: &Source, call: Formula) {
        for Mention { name, call } in call.mentions {
            if let Some(handed) = call {
                self.called.push(name.key);
                let handed = handed.into_iter().map(|it| (it.key, it.written));
                self.watched.extend(handed.map(content_of));
            }
        }
        let language = self.context.language();
        let (line, column) = source.origin();
        let (mut text, mut copied) = (String::new(), 0);
        for (rank, argument) in (1..)
            .zip(call.arguments)
            .filter(|(_, it)| it.builds_array || it.is_drawn)
        {
            // The student reads this name when stepping through the trial.
            let stem = if argument.builds_array {
                "tableau_donné"
            } else {
                "valeur_tirée"
            };
            let name = match self.arguments.len() {
                0 => stem.to_owned(),
                _ => format!("{stem}_{rank}"),
            };
            let span = argument.span;
            text += source.slice(Span {
                start: copied,
                end: span.start,
            });
            text += &name;
            copied = span.end;
            let offset = source
                .slice(Span {
                    start: 0,
                    end: span.start,
                })
                .chars()
                .count();
            let own = source.piece(source.slice(span), line, column + offset);
            self.arguments.push((language.key(&name), Rc::new(own)));
            if argument.is_drawn {
                self.drawn.push((language.key(&name), span));
            }
            if argument.builds_array {
                let key = language.key(&name);
                self.watched.push((key, Watched::Built(rank)));
            }
        }
        text += source.slice(Span {
            start: copied,
            end: u32::MAX,
        });
        self.call = Some(Rc::new(source.piece(text, line, column)));
    }

    /// Whether this variable stands for an argument that the trial computes.
    pub fn builds(&self, variable: &Key) -> bool {
        self.arguments.iter().any(|(key, _)| key == variable)
    }

    pub fn code(&self, source: &Rc<Source>) -> Compiled<Rc<dyn Program>> {
        self.context.compile(source)
    }

    pub fn side(&self, code: Rc<dyn Program>) -> Compiled<Side> {
        let setup = self.trial.setup.as_ref().filter(|_| self.is_setup_apart);
        let setup = setup.map(|it| code.context().compile(it)).transpose()?;
        let context = setup.as_ref().unwrap_or(&code).context();
        let expression = |source| context.compile_expression(source);
        let arguments = self
            .arguments
            .iter()
            .map(|(key, it)| Ok((key.clone(), expression(it)?)));
        Ok(Side {
            arguments: arguments.collect::<Compiled<_>>()?,
            call: self.call.as_ref().map(expression).transpose()?,
            code,
            setup,
        })
    }

    /// `verifie`, on a side's variables but with routines that the student cannot redefine.
    pub fn verifier(
        &self,
        source: &Rc<Source>,
        side: &Side,
        solution: &dyn Program,
    ) -> Compiled<Rc<dyn Program>> {
        let context = side.context().with_routines_from(&*self.context);
        context
            .with_routines_of(solution)
            .compile_expression(source)
    }
}

fn content_of((key, name): (Key, Rc<str>)) -> (Key, Watched) {
    (key, Watched::Named(name))
}
