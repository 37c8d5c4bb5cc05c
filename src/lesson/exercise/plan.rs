//! A trial, compiled for the solution or for the student's code.

use std::rc::Rc;

use crate::lesson::model::Trial;
use crate::pseudocode::compile::scope::Usage;
use crate::pseudocode::compile::{Context, Program, compile, compile_expression};
use crate::pseudocode::syntax::tree::{Expr, ExprKind};
use crate::pseudocode::syntax::{Builtin, parse_expression};
use crate::source::{Diagnostic, Key, Source, Span};

type Compiled<T> = Result<T, Vec<Diagnostic>>;

/// What is the same on both sides.
pub struct Plan<'a> {
    pub trial: &'a Trial,
    pub setup: Option<Rc<Program>>,
    /// The names that the code starts with.
    context: Context,
    /// The trial, with a variable for each argument that it builds, so that what the call leaves
    /// there can be read.
    call: Option<Rc<Source>>,
    arguments: Vec<(Key, Rc<Source>)>,
    /// Those of them that are drawn at random, and where they stand in the trial.
    pub drawn: Vec<(Key, Span)>,
    /// The variables that are compared afterwards, and how a verdict names each.
    pub watched: Vec<(Key, String)>,
    pub called: Vec<Key>,
}

pub struct Side {
    pub code: Rc<Program>,
    pub arguments: Vec<(Key, Rc<Program>)>,
    pub call: Option<Rc<Program>>,
}

impl<'a> Plan<'a> {
    pub fn new(trial: &'a Trial, before: &Context, solution: &Program) -> Compiled<Self> {
        // `preparer` may lean on the solution's routines; the student's code never sees them.
        let setup = trial.setup.as_ref();
        let setup = setup
            .map(|it| compile(it, &before.with_routines_of(solution)))
            .transpose()?;
        let start = setup.as_ref().map_or(before, |setup| setup.context());
        let routines = solution.tree().routines.iter();
        let context = routines.fold(start.clone(), |it, routine| {
            it.without_routine(&routine.name.key)
        });
        let mut plan = Self {
            trial,
            setup,
            context,
            call: None,
            arguments: Vec::new(),
            drawn: Vec::new(),
            watched: Vec::new(),
            called: Vec::new(),
        };
        match &trial.call {
            Some(call) => {
                let known = compile(solution.source(), &plan.context)?.context().known();
                plan.read_call(
                    call,
                    &parse_expression(call, &known).map_err(|it| vec![it])?,
                );
            }
            None => plan.watched = plan.prepared().into_iter().map(content_of).collect(),
        }
        Ok(plan)
    }

    /// The variables that `preparer` sets, in order.
    pub fn prepared(&self) -> Vec<(Key, Rc<str>)> {
        let Some(setup) = &self.setup else {
            return Vec::new();
        };
        let usage = Usage::of(&setup.tree().body);
        let is_set = |key: &Key| {
            (usage.assigned.contains_key(key) || usage.touched.contains(key))
                && !usage.counters.contains(key)
        };
        let names = usage.mentioned.iter().filter(|name| is_set(&name.key));
        names
            .map(|name| (name.key.clone(), name.written.clone()))
            .collect()
    }

    fn read_call(&mut self, source: &Source, call: &Expr) {
        call.walk(&mut |expr| {
            if let ExprKind::Call(name, arguments) = &expr.kind {
                self.called.push(name.key.clone());
                let names = arguments.iter().filter_map(Expr::root);
                self.watched
                    .extend(names.map(|it| content_of((it.key.clone(), it.written.clone()))));
            }
        });
        let arguments = match &call.kind {
            ExprKind::Call(_, arguments) => &arguments[..],
            _ => &[],
        };
        let (line, column) = source.origin();
        let (mut text, mut copied) = (String::new(), 0);
        for (rank, argument) in (1..)
            .zip(arguments)
            .filter(|(_, it)| may_be_array(it) || is_drawn(it))
        {
            // The student reads this name when stepping through the trial.
            let stem = if may_be_array(argument) {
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
            self.arguments.push((Key::new(&name), Rc::new(own)));
            if is_drawn(argument) {
                self.drawn.push((Key::new(&name), span));
            }
            if may_be_array(argument) {
                let what = format!("Après l'appel, le tableau passé en argument {rank}");
                self.watched.push((Key::new(&name), what));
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

    pub fn code(&self, source: &Rc<Source>) -> Compiled<Rc<Program>> {
        compile(source, &self.context)
    }

    pub fn side(&self, code: Rc<Program>) -> Compiled<Side> {
        let expression = |source| compile_expression(source, code.context());
        let arguments = self
            .arguments
            .iter()
            .map(|(key, it)| Ok((key.clone(), expression(it)?)));
        Ok(Side {
            arguments: arguments.collect::<Compiled<_>>()?,
            call: self.call.as_ref().map(expression).transpose()?,
            code,
        })
    }

    /// `verifie`, on a side's variables but with routines that the student cannot redefine.
    pub fn verifier(
        &self,
        source: &Rc<Source>,
        side: &Side,
        solution: &Program,
    ) -> Compiled<Rc<Program>> {
        let mut context = side.code.context().clone();
        context.routines.clone_from(&self.context.routines);
        compile_expression(source, &context.with_routines_of(solution))
    }
}

fn content_of((key, name): (Key, Rc<str>)) -> (Key, String) {
    (key, format!("À la fin, le contenu de {name}"))
}

fn may_be_array(argument: &Expr) -> bool {
    match &argument.kind {
        ExprKind::Array(_) | ExprKind::Call(..) => true,
        ExprKind::Builtin(builtin, ..) => {
            matches!(
                builtin,
                Builtin::NewArray | Builtin::NewMatrix | Builtin::Words
            )
        }
        ExprKind::Binary(_, left, right) => may_be_array(left) || may_be_array(right),
        _ => false,
    }
}

/// A cell such as `T[alea(1, 3)]` stays in the call, which may change it.
fn is_drawn(argument: &Expr) -> bool {
    let mut draws = false;
    argument.walk(&mut |expr| draws |= matches!(expr.kind, ExprKind::Builtin(Builtin::Random, ..)));
    draws && argument.root().is_none()
}
