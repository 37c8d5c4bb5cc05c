//! The sentence for each kind of step.

use super::filled::Filler;
use super::notes::Notes;
use crate::engine::{Access, Account, Change, Namer, Sentence, Step, StepKind, Tone, Value};
use crate::pseudocode::compile::site::{Form, Role};
use crate::pseudocode::syntax::{Builtin, ITEM, LAST_ADDRESS};
use crate::source::Span;

impl Account for Notes {
    fn sentence(&self, step: &Step, explains: bool, names: Namer) -> Sentence {
        let mut sentence = Sentence::default();
        let mut narrator = Narrator {
            step,
            notes: self,
            filler: Filler {
                step,
                notes: self,
                names,
            },
            out: &mut sentence,
        };
        match &step.kind {
            StepKind::Call { name, arguments } => narrator.call(name, arguments),
            StepKind::Return { name, value } => narrator.returned(name, value.as_ref(), explains),
            StepKind::Statement => narrator.statement(self.role.unwrap_or(Role::Structure)),
        }
        if let Some(quotient) = &self.rounded {
            sentence
                .words(" ; le quotient ")
                .value(quotient)
                .words(" est arrondi comme par div, car il faut un entier");
        }
        sentence
    }

    fn draws(&self, step: &Step) -> Vec<Value> {
        let is_draw = |call: &str| {
            let name = call.split('(').next().unwrap_or(call).trim();
            Builtin::named(name) == Some(Builtin::Random)
                || name.eq_ignore_ascii_case("ALGOBOX_ALEA_ENT")
        };
        (self.seen.iter())
            .filter(|it| it.form == Form::Call && is_draw(step.location.source.slice(it.span)))
            .map(|it| it.value.clone())
            .collect()
    }

    fn opens_file(&self) -> bool {
        self.role == Some(Role::Open)
    }
}

struct Narrator<'a> {
    notes: &'a Notes,
    step: &'a Step,
    filler: Filler<'a>,
    out: &'a mut Sentence,
}

/// What was written, a verb, and the value.
fn tell(out: &mut Sentence, filler: Filler, write: &Access, verb: &str) {
    let label = filler.label(&write.name, &write.index);
    out.code(&label)
        .words(verb)
        .value_of(&label, &write.value, filler.names);
}

impl Narrator<'_> {
    fn call(&mut self, name: &str, arguments: &[(std::rc::Rc<str>, Value)]) {
        self.out.words("On appelle ").code(name);
        if !arguments.is_empty() {
            self.out
                .words(" avec ")
                .list(arguments, |out, (parameter, value)| {
                    out.code(&**parameter).words(" = ").value_of(
                        parameter,
                        value,
                        self.filler.names,
                    );
                });
        }
    }

    fn returned(&mut self, name: &str, value: Option<&Value>, explains: bool) {
        self.out.code(name);
        let Some(value) = value else {
            self.out.words(" se termine");
            return;
        };
        self.out
            .words(" renvoie ")
            .value_of(name, value, self.filler.names);
        if explains && let Some(Role::Return(Some(expression))) = self.notes.role {
            self.explain(expression, value, (self.filler.names)(name, value));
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
            Role::Assign(_)
                if let [pointer, counter] = sets[..]
                    && &*counter.name == LAST_ADDRESS =>
            {
                let pointer = self.filler.label(&pointer.name, &pointer.index);
                self.out
                    .words("On réserve une nouvelle case : ")
                    .code(pointer)
                    .words(" pointe sur elle");
            }
            _ if sets.first().is_some_and(|it| &*it.name == LAST_ADDRESS) => {
                self.out.words("Pour l'instant, aucun pointeur n'a de case");
            }
            Role::Assign(expression) => {
                self.receive(&sets);
                if let (Some(expression), [write]) = (expression, sets.as_slice()) {
                    let named = (self.filler.names)(&write.label(), &write.value);
                    self.explain(expression, &write.value, named);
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
                    .code(self.filler.with_indices(step.location.span)),
            ),
        }
    }

    fn receive(&mut self, sets: &[&Access]) {
        self.out
            .list(sets, |out, write| tell(out, self.filler, write, " reçoit "));
    }

    /// How a value was computed: ` (s + i * 10, soit 0 + 1 * 10)`.
    fn explain(&mut self, expression: Span, value: &Value, named: Option<String>) {
        let (written, filled) = (
            self.filler.with_indices(expression),
            self.filler.with_values(expression),
        );
        let plain = |text: &str| {
            text.replace([' ', '"', '\'', '{', '}', '[', ']'], "")
                .to_lowercase()
        };
        let is_result =
            |text: &str| plain(text) == plain(&value.shown(200)) || named.as_deref() == Some(text);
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
                    .code(self.filler.label(&write.name, &write.index))
                    .words(" passe de ")
                    .value(&read.value)
                    .words(" à ")
                    .value(&write.value);
            }
            _ => self.receive(sets),
        }
    }

    fn test(&mut self, test: Span, consequence: &str) {
        let (written, filled) = (
            self.filler.with_indices(test),
            self.filler.with_values(test),
        );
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
        if let Some(seen) = self
            .notes
            .seen
            .iter()
            .find(|seen| Some(seen.span) == subject)
        {
            self.out
                .code(self.filler.with_indices(seen.span))
                .words(" vaut ")
                .value(&seen.value)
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
            Some(write) if &*write.name == ITEM => {
                self.out.words("On fait un tour avec ").value(&write.value)
            }
            Some(write) => {
                tell(
                    self.out.words("On fait un tour avec "),
                    self.filler,
                    write,
                    " = ",
                );
                &mut *self.out
            }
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
        let array = self.filler.label(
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
            .value_of(&array, &write.value, self.filler.names)
            .words(link)
            .code(array);
    }
}
