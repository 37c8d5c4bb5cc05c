//! Run-time errors: from an instruction's complaint to a message with its place, values and calls.

use super::Machine;
use super::counting::Counting;
use super::operations::trap::{Trap, fault};
use super::record::location;
use crate::engine::{Allowance, Cause, Failure, Location, Pause, Remedy, World};
use crate::pseudocode::compile::code::Op;
use crate::pseudocode::compile::site::{Form, Loop};
use crate::source::{Diagnostic, Span, grouped};

impl Machine {
    pub(super) fn failure(&self, trap: Trap) -> Failure {
        let site = &self.code.sites[self.pc];
        let remedy = matches!(trap, Trap::NeedsInput).then_some(Remedy::MoreEntries);
        let (cause, mut diagnostic, span) = match trap {
            Trap::Failed(cause, diagnostic) => (cause, diagnostic, site.span),
            Trap::Operand(register, diagnostic) => {
                let operand = site
                    .operands
                    .iter()
                    .find(|operand| operand.register == register);
                (
                    Cause::Error,
                    diagnostic,
                    operand.map_or(site.span, |operand| operand.span),
                )
            }
            Trap::BeforeFirst(diagnostic) => (
                Cause::Error,
                diagnostic.hint(Counting::TryZero.advice(&self.code)),
                site.span,
            ),
            Trap::Full(_) => (Cause::Limit, fault("la mémoire est pleine"), site.span),
            Trap::Exhausted => (Cause::Endless, fault("ce calcul est trop long"), site.span),
            Trap::NeedsInput => (Cause::Error, self.no_more_input(), site.span),
        };
        let mut excerpt = location(&self.code, site.unit).source.excerpt(span);
        excerpt.label = self.operand_values(span);
        diagnostic.excerpts.insert(0, excerpt);
        Failure::new(cause, self.with_calls(diagnostic), remedy)
    }

    /// The failure of a `lire` that no entry will ever answer.
    pub fn starved(&self) -> Failure {
        self.failure(Trap::NeedsInput)
    }

    fn no_more_input(&self) -> Diagnostic {
        let wanted = self.wanted_input().join(", ");
        fault(format!("il n'y a plus d'entrée à lire pour {wanted}"))
    }

    /// The names that the `lire` about to run will fill.
    pub fn wanted_input(&self) -> Vec<String> {
        let Op::Read { reading } = self.code.instructions[self.pc].op else {
            return Vec::new();
        };
        let targets = &self.code.readings[reading as usize].targets;
        targets
            .iter()
            .map(|(_, rule)| rule.name.to_string())
            .collect()
    }

    /// « ici, i vaut 4 », for the operands inside a span.
    fn operand_values(&self, span: Span) -> String {
        let site = &self.code.sites[self.pc];
        let source = location(&self.code, site.unit).source;
        let shown = site.operands.iter().filter(|operand| {
            operand.form != Form::Container && span.contains(operand.span) && operand.span != span
        });
        let values = shown.take(4).filter_map(|operand| {
            let (text, value) = (
                source.slice(operand.span),
                self.peek(operand.register as usize)?,
            );
            (text.len() <= 40).then(|| format!("{text} vaut {}", value.shown(20)))
        });
        here(values)
    }

    fn with_calls(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        const INNERMOST: usize = 4;
        let describe = |depth| {
            let call = self.call_at(depth);
            let (file, (first_line, _)) = (call.from.source.name(), call.from.source.origin());
            format!(
                "dans {call}, appelée à {file}:{}",
                first_line + call.from.line - 1
            )
        };
        let depth = self.depth();
        let hidden = depth.saturating_sub(INNERMOST + 1);
        diagnostic
            .notes
            .extend((0..depth).rev().take(INNERMOST).map(describe));
        if hidden > 0 {
            diagnostic
                .notes
                .push(format!("… {} autres appels …", grouped(hidden as u64)));
        }
        diagnostic
            .notes
            .extend((depth > INNERMOST).then(|| describe(0)));
        diagnostic
    }

    /// The failure of a run that has used all its steps or its work: it points at the loop that does not end.
    pub fn endless(&self, world: &World, max_steps: u64) -> Failure {
        let title = format!(
            "l'exécution dépasse la limite de {} pas",
            grouped(max_steps)
        );
        let mut diagnostic = match self.running_loop(world) {
            Some((depth, running)) => {
                let Location { source, span, .. } = location(&self.code, running.header);
                let values = running.variables.iter().filter_map(|register| {
                    let name = &self.code.variable(*register)?.name.written;
                    Some(format!(
                        "{name} vaut {}",
                        self.peek(self.address(depth, *register))?.shown(20)
                    ))
                });
                let error = source
                    .error(span, title + " dans cette boucle")
                    .label(here(values));
                match running.test {
                    Some(test) => error
                        .note(format!("son test, « {} », ne l'a toujours pas arrêtée", source.excerpt(test).marked))
                        .hint("vérifier que chaque tour modifie une variable du test, et dans le bon sens"),
                    None => error,
                }
            }
            None => {
                let Location { source, span, .. } =
                    location(&self.code, self.code.sites[self.pc].unit);
                source.error(span, title)
            }
        };
        if self.steps < max_steps {
            diagnostic = diagnostic
                .note("chercher, copier ou comparer une grande valeur compte pour beaucoup de pas");
        }
        Failure::new(
            Cause::Endless,
            self.with_calls(diagnostic),
            Some(Remedy::MoreSteps),
        )
    }

    /// Of the loops in progress, the innermost that a copy does not leave when it runs on a while.
    fn running_loop(&self, world: &World) -> Option<(usize, &Loop)> {
        const STEPS_AHEAD: u64 = 200_000;
        const DEEPEST: usize = 100;
        let mut enclosing: Vec<(usize, &Loop)> = Vec::new();
        for depth in 0..=self.depth().min(DEEPEST) {
            let address = self
                .frames
                .get(depth)
                .map_or(self.pc as u32, |frame| frame.return_to - 1);
            let around = self
                .code
                .loops
                .iter()
                .rev()
                .filter(|one| one.addresses.contains(&address));
            enclosing.extend(around.map(|one| (depth, one)));
        }
        let (mut copy, mut world) = (self.clone(), world.aside());
        copy.printed = 0;
        let work_limit = Some(self.budget.work.saturating_add(100 * STEPS_AHEAD));
        for _ in 0..STEPS_AHEAD {
            let went_on = copy.run(
                &mut world,
                &self.registers,
                Allowance {
                    steps: 1,
                    work: u64::MAX,
                    work_limit,
                },
            );
            if enclosing.len() <= 1 || !matches!(went_on, Ok(Pause::Between)) {
                break;
            }
            while let [_, .., (depth, one)] = enclosing[..]
                && (copy.depth() < depth
                    || (copy.depth() == depth && !one.addresses.contains(&(copy.pc as u32))))
            {
                enclosing.pop();
            }
        }
        enclosing.pop()
    }
}

fn here(values: impl Iterator<Item = String>) -> String {
    let mut values: Vec<String> = values.collect();
    values.dedup();
    match values.pop() {
        Some(last) if values.is_empty() => format!("ici, {last}"),
        Some(last) => format!("ici, {} et {last}", values.join(", ")),
        None => String::new(),
    }
}
