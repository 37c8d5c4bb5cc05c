//! From what stopped the machine to a message with its place, values and calls.

use super::exceptions::{CallNote, INNERMOST_CALLS};
use super::{Frame, Traceback, Trap, Vm};
use crate::engine::{Allowance, Cause, Failure, Pause, Remedy, World};
use crate::python::compile::code::{Code, Form, Loop, Op, Role};
use crate::python::objects::{Internal, TRACEBACK, Value};
use crate::source::{Diagnostic, Span, grouped};

impl Vm {
    #[cold]
    pub(super) fn failure(&self, trap: Trap) -> Failure {
        let mut traceback = self.traceback(None);
        let (cause, remedy, mut diagnostic) = match trap {
            Trap::Thrown(exception) => {
                if let Value::Instance(id) = exception
                    && let Some(Value::Internal(kept)) = self.heap.field(id, TRACEBACK)
                    && let Internal::Traceback(kept) = &self.heap[kept]
                {
                    traceback = Traceback::clone(kept);
                }
                let is_limit = self.catches(&Trap::Thrown(exception), "RecursionError");
                (
                    if is_limit { Cause::Limit } else { Cause::Error },
                    None,
                    self.explain(exception, &traceback),
                )
            }
            Trap::Error(error) => (
                Cause::Error,
                None,
                Diagnostic::error(format!("{} : {}", error.class, error.french)),
            ),
            Trap::Refused(diagnostic) => (Cause::Error, None, diagnostic),
            Trap::Limit(diagnostic) => (Cause::Limit, None, diagnostic),
            Trap::NeedsInput => (
                Cause::Error,
                Some(Remedy::MoreEntries),
                Diagnostic::error("EOFError : il n'y a plus d'entrée à lire pour input"),
            ),
            Trap::Exhausted | Trap::Asked | Trap::Halted => (
                Cause::Endless,
                None,
                Diagnostic::error("ce calcul est trop long"),
            ),
        };
        let code = self.code_of(&traceback.frame);
        let span = code.sites[traceback.frame.pc as usize].span;
        // A fault in an imported file has its own place, which comes first.
        diagnostic.excerpts.push(code.source.excerpt(span));
        let diagnostic = diagnostic.label(self.operand_values(&traceback));
        Failure::new(cause, self.with_calls(diagnostic, &traceback), remedy)
    }

    pub fn starved(&self) -> Failure {
        self.failure(Trap::NeedsInput)
    }

    fn explain(&self, exception: Value, traceback: &Traceback) -> Diagnostic {
        let class = self.heap.type_name(exception);
        let said = match self.exception_arguments(exception) {
            [Value::Str(text)] => {
                crate::engine::cut(self.heap[*text].chars().take(1000).collect(), 400)
            }
            all => all
                .iter()
                .take(8)
                .map(|one| self.shown(*one, 80))
                .collect::<Vec<_>>()
                .join(", "),
        };
        let role = self
            .code_of(&traceback.frame)
            .statement(traceback.frame.pc)
            .role;
        let title = match (&traceback.error, role) {
            (Some(error), _) => error.french.clone(),
            (None, Role::Assert(_)) if class == "AssertionError" && said.is_empty() => {
                "cette assertion est fausse".to_owned()
            }
            (None, Role::Assert(_)) if class == "AssertionError" => {
                format!("cette assertion est fausse : {said}")
            }
            _ if said.is_empty() => "cette exception n'est rattrapée par aucun except".to_owned(),
            _ => said,
        };
        let mut diagnostic = Diagnostic::error(format!("{class} : {title}"));
        let likely = self.likely_slip(class, traceback);
        let usual = traceback.error.iter().flat_map(|error| error.hints.clone());
        diagnostic
            .hints
            .extend(likely.map_or_else(|| usual.collect(), |likely| vec![likely]));
        diagnostic
    }

    /// « ici, i vaut 4 »
    fn operand_values(&self, traceback: &Traceback) -> String {
        let (code, pc) = (self.code_of(&traceback.frame), traceback.frame.pc as usize);
        let is_item = matches!(
            code.instructions[pc].op,
            Op::Item { .. } | Op::SetItem { .. } | Op::DeleteItem { .. }
        );
        let operands = code.sites[pc]
            .operands
            .iter()
            .zip(&traceback.operands)
            .enumerate();
        let told = operands.filter(|(rank, (operand, value))| {
            let is_long = || self.shown(**value, 24).ends_with('…');
            let is_raised = self.heap[self.heap.class_of(**value)].is_exception;
            operand.form != Form::Literal && !(is_item && *rank == 0 && is_long()) && !is_raised
        });
        self.here(
            code,
            told.map(|(_, (operand, value))| (operand.span, *value)),
        )
    }

    fn here(&self, code: &Code, values: impl Iterator<Item = (Span, Value)>) -> String {
        let mut told = Vec::new();
        for (span, value) in
            values.filter(|(_, value)| !value.is_unset() && !self.is_callable(*value))
        {
            let (text, value) = (code.source.slice(span), self.shown(value, 24));
            let one = format!("{text} vaut {value}");
            if text.len() <= 40
                && !text.contains('\n')
                && text != value
                && told.len() < 4
                && !told.contains(&one)
            {
                told.push(one);
            }
        }
        match told.pop() {
            Some(last) if told.is_empty() => format!("ici, {last}"),
            Some(last) => format!("ici, {} et {last}", told.join(", ")),
            None => String::new(),
        }
    }

    fn with_calls(&self, mut diagnostic: Diagnostic, traceback: &Traceback) -> Diagnostic {
        let describe = |call: &CallNote| {
            let arguments: Vec<_> = call
                .arguments
                .iter()
                .map(|value| self.shown(*value, 16))
                .collect();
            let from = self.code_of(&call.from);
            let line = from.source.origin().0 + from.statement(call.from.pc).line - 1;
            let name = self.image.code(call.code).title();
            format!(
                "dans {name}({}), appelée à {}:{line}",
                arguments.join(", "),
                from.source.name()
            )
        };
        let hidden = (traceback.frame.calls as usize).saturating_sub(INNERMOST_CALLS + 1);
        for (rank, call) in traceback.calls.iter().enumerate() {
            if rank == INNERMOST_CALLS && hidden > 0 {
                diagnostic
                    .notes
                    .push(format!("… {} autres appels …", grouped(hidden as u64)));
            }
            diagnostic.notes.push(describe(call));
        }
        diagnostic
    }

    /// The failure of a run that has used all its steps or its work: it points at the loop that does not end.
    pub fn endless(&self, world: &World, max_steps: u64) -> Failure {
        let title = format!(
            "l'exécution dépasse la limite de {} pas",
            grouped(max_steps)
        );
        let running = self.running_loop(world);
        let mut diagnostic = match running {
            Some((frame, running)) => {
                let code = self.code_of(&frame);
                let header = &code.statements[running.statement as usize];
                let sites = code
                    .sites
                    .iter()
                    .filter(|site| site.statement == running.statement && !site.is_quiet);
                let variables = sites.flat_map(|site| {
                    let read = site.operands.iter().filter(|_| header.role != Role::For);
                    let read = read.filter_map(|operand| match operand.form {
                        Form::Variable(variable) => Some((variable, operand.span)),
                        _ => None,
                    });
                    read.chain(site.writes)
                });
                let values =
                    variables.map(|(variable, span)| (span, self.variable(&frame, variable)));
                let error = code
                    .source
                    .error(header.span, title + " dans cette boucle")
                    .label(self.here(code, values));
                match header.role {
                    Role::While(test) => error
                        .note(format!("son test, « {} », ne l'a toujours pas arrêtée", code.source.excerpt(test).marked))
                        .hint("vérifier que chaque tour modifie une variable du test, et dans le bon sens"),
                    _ => error,
                }
            }
            None => {
                let frame = self.own_frame(self.frames.len());
                let code = self.code_of(&frame);
                code.source.error(code.statement(frame.pc).span, title)
            }
        };
        if self.steps() < max_steps {
            diagnostic = diagnostic.note("une compréhension, ou chercher, copier ou comparer une grande valeur, compte pour beaucoup de pas");
        }
        Failure::new(
            Cause::Endless,
            self.with_calls(diagnostic, &self.traceback(None)),
            Some(Remedy::MoreSteps),
        )
    }

    /// Of the loops in progress, the innermost that a copy does not leave when it runs on a while.
    fn running_loop(&self, world: &World) -> Option<(Frame, &Loop)> {
        const STEPS_AHEAD: u64 = 200_000;
        const DEEPEST: usize = 100;
        let frames = self
            .frames
            .iter()
            .enumerate()
            .take(DEEPEST)
            .filter(|(_, frame)| self.code_of(frame).is_stepped);
        let around = frames.flat_map(|(rank, frame)| {
            let loops = self.code_of(frame).loops.iter().rev();
            loops
                .filter(|one| one.addresses.contains(&frame.pc))
                .map(move |one| (rank, one))
        });
        let mut around: Vec<_> = around.collect();
        let (mut copy, mut world) = (self.clone(), world.aside());
        let work_limit = Some(self.budget.work.saturating_add(100 * STEPS_AHEAD));
        for _ in 0..STEPS_AHEAD {
            if around.len() <= 1
                || !matches!(
                    copy.run(
                        &mut world,
                        Allowance {
                            steps: 1,
                            work: u64::MAX,
                            work_limit
                        }
                    ),
                    Ok(Pause::Between)
                )
            {
                break;
            }
            while let [_, .., (rank, one)] = around[..]
                && copy
                    .frames
                    .get(rank)
                    .is_none_or(|frame| !one.addresses.contains(&frame.pc))
            {
                around.pop();
            }
        }
        around.pop().map(|(rank, one)| (self.frames[rank], one))
    }
}
