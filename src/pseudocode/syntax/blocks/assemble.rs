//! Builds the tree from clauses and the plan that nests them.

use super::*;

/// A block being filled.
struct Open {
    statement: Statement,
    end: usize,
    in_otherwise: bool,
}

struct OpenRoutine {
    form: Form,
    routine: Routine,
    end: usize,
    /// Where each parameter is in the list.
    positions: HashMap<Key, usize>,
    /// Where the routines defined inside it start among those of the tree.
    first_inner: usize,
}

struct Builder<'a> {
    source: &'a Source,
    tree: Tree,
    routine: Option<OpenRoutine>,
    /// The routines around the one being filled.
    outer: Vec<OpenRoutine>,
    inner_names: Vec<Name>,
    open: Vec<Open>,
    /// The routine that would be the main program if there is no other.
    entry: Option<Name>,
    faults: &'a mut Faults,
}

pub fn tree(source: &Source, clauses: Vec<Clause>, plan: &Plan, faults: &mut Faults) -> Tree {
    let mut builder = Builder {
        source,
        tree: Tree::default(),
        routine: None,
        outer: Vec::new(),
        inner_names: Vec::new(),
        open: Vec::new(),
        entry: None,
        faults,
    };
    for (index, (clause, part)) in clauses.into_iter().zip(&plan.parts).enumerate() {
        builder.end_blocks(index);
        match *part {
            Part::Ignored => {}
            Part::Content => builder.content(clause),
            Part::Opener { .. } if builder.open.len() + builder.outer.len() == MAX_NESTING => {
                builder.faults.push(Fault::too_deep(clause.span));
                return Tree::default();
            }
            Part::Opener { end } => builder.opener(clause, end),
            Part::Branch => builder.branch(clause),
            Part::Closer => builder.closer(clause),
        }
    }
    builder.end_blocks(usize::MAX);
    nested::check_names(&builder.inner_names, &builder.tree.routines, builder.faults);
    builder.call_entry();
    builder.tree
}

impl Open {
    /// None before the first case of a `selon`.
    fn body(&mut self) -> Option<&mut Block> {
        use StatementKind::*;
        if self.statement.is_loop() {
            return self.statement.loop_body();
        }
        match (&mut self.statement.kind, self.in_otherwise) {
            (If { otherwise, .. } | Switch { otherwise, .. }, true) => Some(otherwise),
            (If { branches, .. }, false) => branches.last_mut().map(|branch| &mut branch.body),
            (Switch { cases, .. }, false) => cases.last_mut().map(|case| &mut case.body),
            _ => None,
        }
    }
}

impl Builder<'_> {
    fn add(&mut self, span: Span, kind: StatementKind) {
        let body = match (self.open.last_mut(), &mut self.routine) {
            (Some(open), _) => open.body(),
            (None, Some(open)) => {
                open.routine.end = span;
                Some(&mut open.routine.body)
            }
            (None, None) => Some(&mut self.tree.body),
        };
        match body {
            Some(body) => body.push(Statement { span, kind }),
            None => {
                self.faults.refuse(
                    span,
                    "cette instruction n'est dans aucun cas du « selon »",
                    "écrire d'abord un cas, comme « cas 1 : »",
                );
            }
        }
    }

    fn end_blocks(&mut self, index: usize) {
        while let Some(open) = self.open.pop_if(|open| open.end <= index) {
            self.add(open.statement.span, open.statement.kind);
        }
        while let Some(open) = self.routine.take_if(|open| open.end <= index) {
            let OpenRoutine {
                form,
                mut routine,
                first_inner,
                ..
            } = open;
            self.routine = self.outer.pop();
            self.inner_names
                .extend(self.routine.is_some().then(|| routine.name.clone()));
            settle_results(form, &mut routine);
            nested::check(&routine, &self.tree.routines[first_inner..], self.faults);
            let is_main = form == Form::Algorithm || Word::Main.is(routine.name.key.as_str());
            if is_main && routine.parameters.is_empty() {
                self.entry = Some(routine.name.clone());
            }
            self.tree.routines.push(Rc::new(routine));
        }
    }

    fn call_entry(&mut self) {
        let declares =
            |statement: &Statement| matches!(statement.kind, StatementKind::Declare { .. });
        if let Some(name) = self
            .entry
            .take()
            .filter(|_| self.tree.body.iter().all(declares))
        {
            let span = name.span;
            self.add(
                span,
                StatementKind::Call(ExprKind::Call(name, Vec::new()).at(span)),
            );
        }
    }

    fn content(&mut self, clause: Clause) {
        match clause.kind {
            ClauseKind::Simple(kind)
                if matches!(*kind, StatementKind::Break) && self.leaves_case(clause.span) => {}
            ClauseKind::Simple(kind) => self.add(clause.span, *kind),
            ClauseKind::Type(definition) => self.tree.types.push(*definition),
            ClauseKind::Declare(role, declaration) => self.declare(clause.span, role, *declaration),
            _ => {}
        }
    }

    /// Whether a `sortir` only ends its case, as in C; inside a loop, it leaves the loop.
    fn leaves_case(&mut self, span: Span) -> bool {
        let is_choice = |open: &Open| matches!(open.statement.kind, StatementKind::Switch { .. });
        let is_test = |open: &Open| {
            is_choice(open) || matches!(open.statement.kind, StatementKind::If { .. })
        };
        if !self.open.last().is_some_and(is_choice) {
            return false;
        }
        let in_loop = !self.open.iter().all(is_test);
        if in_loop && !self.source.slice(span).contains(' ') {
            self.faults.warn(span, "ceci quitte la boucle, et pas seulement le « selon »", "un cas s'arrête tout seul ; pour quitter la boucle, écrire « sortir de la boucle »");
        }
        !in_loop && !self.source.slice(span).contains(' ')
    }

    fn declare(&mut self, span: Span, role: Role, declaration: Declaration) {
        let Declaration {
            name,
            declared,
            value,
        } = declaration;
        if let Some(OpenRoutine {
            routine, positions, ..
        }) = &mut self.routine
        {
            let listed = positions
                .get(&name.key)
                .map(|position| &mut routine.parameters[*position]);
            match (role, listed) {
                (Role::Global, _) => return routine.globals.push(name),
                (Role::Input | Role::InOut | Role::Output, Some(parameter)) => {
                    parameter.by_reference |= role != Role::Input;
                    if !matches!(declared, Type::Any) {
                        parameter.declared = without_sizes(&declared);
                    }
                    return;
                }
                (Role::Variable, Some(_)) if value.is_none() => return,
                (Role::Input | Role::InOut, None) => {
                    positions.insert(name.key.clone(), routine.parameters.len());
                    return routine.parameters.push(Parameter {
                        name,
                        by_reference: role == Role::InOut,
                        declared: without_sizes(&declared),
                    });
                }
                (Role::Output | Role::Result, _) => routine.results.push(name.clone()),
                _ => {}
            }
        }
        let constant = role == Role::Constant && value.is_some();
        self.add(
            span,
            StatementKind::declare(name, declared, value, constant),
        );
    }

    fn opener(&mut self, clause: Clause, end: usize) {
        let (span, body) = (clause.span, Vec::new());
        if let (ClauseKind::ElseIf(_), Some(outer)) = (&clause.kind, self.open.last_mut()) {
            outer.in_otherwise = true;
        }
        let kind = match clause.kind {
            ClauseKind::Routine(header) => {
                let inner = OpenRoutine::new(*header, span, end, self.tree.routines.len());
                return self.outer.extend(self.routine.replace(inner));
            }
            ClauseKind::If(condition) | ClauseKind::ElseIf(condition) => {
                StatementKind::test(span, *condition, body, Vec::new())
            }
            ClauseKind::Switch(subject) => StatementKind::Switch {
                subject: subject.map(|subject| *subject),
                cases: Vec::new(),
                otherwise: body,
            },
            ClauseKind::While { condition, .. } => StatementKind::While {
                condition: *condition,
                body,
            },
            ClauseKind::Counted { header, .. } => *header,
            // The footer brings the condition.
            _ => StatementKind::Repeat {
                body,
                footer: span,
                condition: ExprKind::Array(Vec::new()).at(span),
                until: true,
            },
        };
        self.open.push(Open {
            statement: Statement { span, kind },
            end,
            in_otherwise: false,
        });
    }

    fn branch(&mut self, clause: Clause) {
        let Some(open) = self.open.last_mut() else {
            return;
        };
        let (header, body) = (clause.span, Vec::new());
        match (clause.kind, &mut open.statement.kind) {
            (ClauseKind::ElseIf(condition), StatementKind::If { branches, .. }) => {
                branches.push(Branch {
                    header,
                    condition: *condition,
                    body,
                })
            }
            (ClauseKind::Case(mut patterns), StatementKind::Switch { subject, cases, .. }) => {
                let variable = subject
                    .as_ref()
                    .filter(|subject| matches!(subject.kind, ExprKind::Variable(_)));
                if !name_subject(&mut patterns, variable)
                    || subject.is_none() && patterns.iter().any(needs_subject)
                {
                    self.faults.refuse(
                        header,
                        "ce cas n'a rien à quoi se comparer",
                        "écrire une variable après « selon » : selon x",
                    );
                }
                cases.push(Case {
                    header,
                    patterns,
                    body,
                });
            }
            _ => open.in_otherwise = true,
        }
    }

    fn closer(&mut self, clause: Clause) {
        let kind = self.open.last_mut().map(|open| &mut open.statement.kind);
        let is_until = matches!(clause.kind, ClauseKind::Until(_));
        match (clause.kind, kind, &mut self.routine) {
            (
                ClauseKind::Until(test)
                | ClauseKind::While {
                    condition: test, ..
                },
                Some(StatementKind::Repeat {
                    footer,
                    condition,
                    until,
                    ..
                }),
                _,
            ) => {
                (*footer, *condition, *until) = (clause.span, *test, is_until);
            }
            (_, None, Some(open)) => open.routine.end = clause.span,
            _ => {}
        }
    }
}

impl OpenRoutine {
    fn new(header: Header, span: Span, end: usize, first_inner: usize) -> Self {
        let Header {
            form,
            name,
            parameters,
            result_type,
            results,
            lengths,
        } = header;
        let positions = parameters
            .iter()
            .map(|parameter| parameter.name.key.clone())
            .zip(0..)
            .collect();
        let (globals, body) = (Vec::new(), lengths.into_iter().map(measure).collect());
        let routine = Routine {
            name,
            header: span,
            end: span,
            parameters,
            result_type,
            results,
            globals,
            body,
        };
        Self {
            form,
            routine,
            end,
            positions,
            first_inner,
        }
    }
}

/// Puts the subject where a case leaves it out; false if it is missing.
fn name_subject(patterns: &mut [Pattern], subject: Option<&Expr>) -> bool {
    let mut is_whole = true;
    for pattern in patterns {
        if let Pattern::Value(test) = pattern {
            rewrite::expr(test, &mut |part| {
                if matches!(&part.kind, ExprKind::Variable(name) if name.written.is_empty()) {
                    match subject {
                        Some(subject) => part.clone_from(subject),
                        None => is_whole = false,
                    }
                }
            });
        }
    }
    is_whole
}

fn needs_subject(pattern: &Pattern) -> bool {
    match pattern {
        Pattern::Value(value) => {
            matches!(&value.kind, ExprKind::Literal(literal) if !matches!(literal, Literal::Boolean(_)))
        }
        Pattern::Range(..) | Pattern::Compare(..) => true,
    }
}

/// Declares `name` as the length of `array`.
fn measure((name, array): (Name, Name)) -> Statement {
    let span = name.span;
    let length = Builtin::Length
        .of(span, vec![array.into_variable()])
        .at(span);
    StatementKind::declare(name, Type::Any, Some(length), true).at(span)
}

/// Finds a result given by assigning the routine's name, and how a module passes its parameters.
fn settle_results(form: Form, routine: &mut Routine) {
    let (returns, mut own_name, mut result) = (!routine.returned().is_empty(), None, None);
    each_statement(&routine.body, &mut |statement| {
        let roots = || statement.targets().into_iter().filter_map(Expr::root);
        own_name = own_name.or(roots().find(|name| name.key == routine.name.key));
        result = result.or(roots().find(|name| Word::Result.is(name.key.as_str())));
    });
    let is_parameter = routine
        .parameters
        .iter()
        .any(|parameter| parameter.name.key == routine.name.key);
    if routine.results.is_empty() && !is_parameter {
        routine.results.extend(own_name.cloned());
    }
    // As in Delphi or Eiffel, a function that returns nothing else gives `résultat`.
    if routine.results.is_empty() && !returns && !matches!(routine.result_type, Type::Any) {
        routine.results.extend(result.cloned());
    }
    if form == Form::Module && !returns && routine.results.is_empty() {
        routine
            .parameters
            .iter_mut()
            .for_each(|parameter| parameter.by_reference = true);
    }
}
