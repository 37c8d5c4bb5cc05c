//! The sentence for each kind of step.

use super::filled::{with_indices, with_values};
use super::sentence::shown;
use super::{Sentence, Tone};
use crate::pseudocode::compile::site::Role;
use crate::pseudocode::machine::{Access, Change, Step, StepKind, Value, cell_name};
use crate::pseudocode::syntax::Builtin;
use crate::source::Span;

pub fn sentence(step: &Step) -> Sentence {
    let mut sentence = Sentence::default();
    let mut narrator = Narrator {
        step,
        out: &mut sentence,
    };
    match &step.kind {
        StepKind::Call { name, arguments } => narrator.call(name, arguments),
        StepKind::Return { name, value } => narrator.returned(name, value.as_ref()),
        StepKind::Statement(role) => narrator.statement(*role),
    }
    if let Some(quotient) = &step.rounded {
        sentence
            .words(" ; le quotient ")
            .value(quotient)
            .words(" est arrondi comme par div, car il faut un entier");
    }
    sentence
}

struct Narrator<'a> {
    step: &'a Step,
    out: &'a mut Sentence,
}

impl Narrator<'_> {
    fn call(&mut self, name: &str, arguments: &[(std::rc::Rc<str>, Value)]) {
        self.out.words("On appelle ").code(name);
        if !arguments.is_empty() {
            self.out
                .words(" avec ")
                .list(arguments, |out, (parameter, value)| {
                    out.code(&**parameter).words(" = ").value(value);
                });
        }
    }

    fn returned(&mut self, name: &str, value: Option<&Value>) {
        self.out.code(name);
        let Some(value) = value else {
            self.out.words(" se termine");
            return;
        };
        self.out.words(" renvoie ").value(value);
        if let Some(expression) = self.step.returned {
            self.explain(expression, value);
        }
    }

    fn statement(&mut self, role: Role) {
        let step = self.step;
        let holds = step.test == Some(true);
        let sets: Vec<&Access> = step
            .writes
            .iter()
            .filter(|write| write.change == Change::Set)
            .collect();
        match role {
            Role::Assign(expression) => {
                self.receive(&sets);
                if let (Some(expression), [write]) = (expression, sets.as_slice()) {
                    self.explain(expression, &write.value);
                }
            }
            Role::Update => self.update(&sets),
            Role::Swap => {
                self.out.words("On échange : ");
                self.receive(&sets);
            }
            Role::If(test) => self.test(test, ""),
            Role::While(test) => self.test(
                test,
                if holds {
                    ", on fait un tour"
                } else {
                    ", la boucle s'arrête"
                },
            ),
            Role::Until(test) => self.test(
                test,
                if holds {
                    ", la boucle s'arrête"
                } else {
                    ", on recommence"
                },
            ),
            Role::Switch(subject) => self.switch(subject, holds),
            Role::For | Role::ForEach | Role::Times => self.round(sets.last().copied(), holds),
            Role::Write => self.write(),
            Role::Read => {
                self.out.words("On lit : ");
                self.receive(&sets);
            }
            Role::Open => drop(self.out.words("On ouvre le fichier")),
            Role::Close => drop(self.out.words("On ferme le fichier")),
            Role::Builtin(builtin) if builtin.changes_array() => self.queue(builtin),
            _ => drop(
                self.out
                    .words("On calcule ")
                    .code(with_indices(step, step.location.span)),
            ),
        }
    }

    fn receive(&mut self, sets: &[&Access]) {
        self.out.list(sets, |out, write| {
            out.code(write.label())
                .words(" reçoit ")
                .value(&write.value);
        });
    }

    /// How a value was computed: ` (s + i * 10, soit 0 + 1 * 10)`.
    fn explain(&mut self, expression: Span, value: &Value) {
        let (written, filled) = (
            with_indices(self.step, expression),
            with_values(self.step, expression),
        );
        let plain = |text: &str| {
            text.replace([' ', '"', '\'', '{', '}', '[', ']'], "")
                .to_lowercase()
        };
        let is_result = |text: &str| plain(text) == plain(&value.shown(200));
        if is_result(&written) {
            return;
        }
        self.out.words(" (").code(&written);
        if filled != written && !is_result(&filled) {
            self.out.words(", soit ").code(filled);
        }
        self.out.words(")");
    }

    fn update(&mut self, sets: &[&Access]) {
        let before = |write: &Access| {
            self.step
                .reads
                .iter()
                .find(|read| read.place.overlaps(&write.place))
        };
        match sets {
            [write] if let Some(read) = before(write) => {
                self.out
                    .code(write.label())
                    .words(" passe de ")
                    .value(&read.value)
                    .words(" à ")
                    .value(&write.value);
            }
            _ => self.receive(sets),
        }
    }

    fn test(&mut self, test: Span, consequence: &str) {
        let (written, filled) = (with_indices(self.step, test), with_values(self.step, test));
        self.out.code(&written).words(" ? ");
        if filled != written {
            self.out.code(filled).words(" : ");
        }
        match self.step.test {
            Some(true) => self.out.add(Tone::True, "vrai"),
            _ => self.out.add(Tone::False, "faux"),
        };
        self.out.words(consequence);
    }

    fn switch(&mut self, subject: Option<Span>, matched: bool) {
        let step = self.step;
        if let Some(seen) = step.seen.iter().find(|seen| Some(seen.span) == subject) {
            self.out
                .code(with_indices(step, seen.span))
                .words(" vaut ")
                .add(Tone::Value, shown(&seen.value))
                .words(" : ");
        }
        match (matched, &step.next) {
            (true, Some(next)) => self
                .out
                .words(format!("un cas convient, on va à la ligne {}", next.line)),
            (true, None) => self.out.words("un cas convient"),
            (false, _) => self.out.words("aucun cas ne convient"),
        };
    }

    fn round(&mut self, counter: Option<&Access>, goes_on: bool) {
        match counter {
            _ if !goes_on => self.out.words("Plus de tour à faire : la boucle s'arrête"),
            Some(write) => self
                .out
                .words("On fait un tour avec ")
                .code(write.label())
                .words(" = ")
                .value(&write.value),
            None => self.out.words("On fait un tour"),
        };
    }

    fn write(&mut self) {
        const WIDTH: usize = 100;
        let line = self
            .step
            .output
            .strip_suffix('\n')
            .unwrap_or(&self.step.output);
        if line.is_empty() && !self.step.output.is_empty() {
            self.out.words("On passe à la ligne");
            return;
        }
        let mut shown: String = line
            .chars()
            .take(WIDTH)
            .map(|letter| if letter == '\n' { '↵' } else { letter })
            .collect();
        shown.extend(line.chars().nth(WIDTH).map(|_| '…'));
        self.out
            .words("On affiche « ")
            .add(Tone::Value, shown)
            .words(" »");
    }

    fn queue(&mut self, builtin: Builtin) {
        let Some(write) = self.step.writes.last() else {
            return;
        };
        let array = cell_name(
            &write.name,
            write.index.split_last().map_or(&[], |(_, parents)| parents),
        );
        let (verb, link) = match builtin {
            Builtin::Enqueue => ("On enfile ", " dans "),
            Builtin::Push => ("On empile ", " sur "),
            Builtin::Dequeue => ("On défile ", " de "),
            Builtin::Pop => ("On dépile ", " de "),
            _ => ("On ajoute ", " à la fin de "),
        };
        self.out
            .words(verb)
            .value(&write.value)
            .words(link)
            .code(array);
    }
}
