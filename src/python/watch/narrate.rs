//! The French sentence for a step, with its values filled in.

use crate::engine::{
    self, Access, Change, Namer, Sentence, Step, StepKind, Tone, cell_name_with, cut,
};
use crate::python::compile::code::{Form, Operand, Role};
use crate::python::machine::Vm;
use crate::python::objects::Value;
use crate::source::Span;

const VALUE_WIDTH: usize = 24;
const TEXT_WIDTH: usize = 160;

/// The value that a piece of the statement's text had.
pub(super) struct Seen {
    span: Span,
    form: Form,
    is_index: bool,
    /// A list, a dictionary, a set or an instance: a second name for it makes no copy.
    is_shared: bool,
    text: String,
}

impl Seen {
    pub fn new(vm: &Vm, operand: &Operand, value: Value, is_index: bool) -> Self {
        let is_shared = matches!(
            value,
            Value::List(_) | Value::Dict(_) | Value::Set(_) | Value::Instance(_) | Value::Object(_)
        );
        Self {
            span: operand.span,
            form: operand.form,
            is_index,
            is_shared,
            text: vm.shown(value, 2 * VALUE_WIDTH),
        }
    }
}

pub(super) struct Account {
    pub role: Role,
    seen: Vec<Seen>,
    /// The ranks of the writes that the statement spells out, and of the objects changed as a whole.
    pub told: Vec<usize>,
    pub changed: Vec<usize>,
    pub draws: Vec<engine::Value>,
    /// The step ends with an exception, which is known if an `except` is next.
    pub raised: Option<Option<String>>,
}

impl Account {
    pub fn new(role: Role) -> Self {
        Self {
            role,
            seen: Vec::new(),
            told: Vec::new(),
            changed: Vec::new(),
            draws: Vec::new(),
            raised: None,
        }
    }

    pub fn see(&mut self, seen: Seen) {
        if self.seen.iter().all(|other| other.span != seen.span) {
            self.seen.push(seen);
        }
    }
}

impl engine::Account for Account {
    fn sentence(&self, step: &Step, explains: bool, names: Namer) -> Sentence {
        let mut narrator = Narrator {
            account: self,
            step,
            names,
            out: Sentence::default(),
        };
        match (&step.kind, &self.raised) {
            (StepKind::Call { name, arguments }, _) => narrator.call(name, arguments),
            (StepKind::Return { name, value }, _) => {
                narrator.returned(name, value.as_ref(), explains)
            }
            (_, Some(exception)) => narrator.raised(exception.as_deref()),
            _ => narrator.statement(),
        }
        narrator.out
    }

    fn draws(&self, _: &Step) -> Vec<engine::Value> {
        self.draws.clone()
    }

    fn opens_file(&self) -> bool {
        self.role == Role::Enter
    }
}

struct Narrator<'a> {
    account: &'a Account,
    step: &'a Step,
    names: Namer<'a>,
    out: Sentence,
}

impl<'a> Narrator<'a> {
    fn text(&self, span: Span) -> &'a str {
        self.step.location.source.slice(span)
    }

    fn seen(&self, span: Span) -> Option<&'a Seen> {
        self.account.seen.iter().find(|seen| seen.span == span)
    }

    fn shown(&self, seen: &Seen) -> String {
        let number = seen.text.parse().map(engine::Value::Integer);
        let name = number
            .ok()
            .and_then(|it| (self.names)(self.text(seen.span), &it));
        name.unwrap_or_else(|| seen.text.clone())
    }

    /// The target of a write, with a vertex by its name if each index of that value is one.
    fn label(&self, write: &Access) -> String {
        let shown = |key: &engine::Value| {
            let (text, all) = (key.shown(VALUE_WIDTH), self.account.seen.iter());
            let indices = all.filter(|seen| seen.is_index && seen.text == text);
            let mut shown: Vec<_> = indices.map(|seen| self.shown(seen)).collect();
            shown.dedup();
            shown.pop().filter(|_| shown.is_empty()).unwrap_or(text)
        };
        let keys = write.index.chunks(1);
        keys.fold(write.name.to_string(), |name, key| {
            cell_name_with(&name, key, shown)
        })
    }

    /// Each target, a verb, and its value.
    fn tell(&mut self, writes: &[&Access], verb: &str) {
        let labelled: Vec<_> = writes
            .iter()
            .map(|it| (self.label(it), &it.value))
            .collect();
        self.out.list(&labelled, |out, (label, value)| {
            out.code(label)
                .words(verb)
                .value_of(label, value, self.names);
        });
    }

    fn writes(&self, ranks: &[usize]) -> Vec<&'a Access> {
        ranks
            .iter()
            .filter_map(|rank| self.step.writes.get(*rank))
            .collect()
    }

    /// A piece of the text on one line, with values in place of the outermost parts that are wanted.
    fn filled(&self, span: Span, is_wanted: impl Fn(&Seen) -> bool) -> String {
        let inside = self
            .account
            .seen
            .iter()
            .filter(|seen| span.contains(seen.span) && seen.span != span);
        let mut parts: Vec<_> = inside
            .filter(|seen| seen.text.chars().count() <= VALUE_WIDTH && is_wanted(seen))
            .collect();
        parts.sort_by_key(|seen| (seen.span.start, std::cmp::Reverse(seen.span.end)));
        let (mut text, mut start) = (String::new(), span.start);
        for part in parts {
            if part.span.start >= start {
                text += self.text(Span {
                    start,
                    end: part.span.start,
                });
                start = part.span.end;
                let is_operand = text.trim_end().ends_with(['+', '-', '*', '/', '%'])
                    || self
                        .text(Span { start, ..span })
                        .trim_start()
                        .starts_with("**");
                text += &if part.text.starts_with('-') && is_operand {
                    format!("({})", part.text)
                } else {
                    self.shown(part)
                };
            }
        }
        text += self.text(Span { start, ..span });
        cut(
            text.lines().map(str::trim).collect::<Vec<_>>().join(" "),
            TEXT_WIDTH,
        )
    }

    /// `t[i] > v` becomes `t[2] > v`, then `7 > 3`.
    fn both_ways(&self, span: Span) -> [String; 2] {
        // What was computed before a call belongs to an earlier step, and its parts are gone.
        let has_parts = |whole: &Seen| {
            self.account
                .seen
                .iter()
                .any(|part| part.span != whole.span && whole.span.contains(part.span))
        };
        let is_value = |seen: &Seen| {
            seen.form != Form::Computed || seen.is_index || self.step.resumes && !has_parts(seen)
        };
        [
            self.filled(span, |seen| seen.is_index),
            self.filled(span, is_value),
        ]
    }

    fn call(&mut self, name: &str, arguments: &[(std::rc::Rc<str>, engine::Value)]) {
        self.out.words("On appelle ").code(name);
        if !arguments.is_empty() {
            self.out
                .words(" avec ")
                .list(arguments, |out, (parameter, value)| {
                    _ = out
                        .code(&**parameter)
                        .words(" = ")
                        .value_of(parameter, value, self.names)
                });
        }
    }

    fn returned(&mut self, name: &str, value: Option<&engine::Value>, explains: bool) {
        match (value, self.account.role) {
            (None, _) => _ = self.out.code(name).words(" se termine"),
            (Some(value), role) => {
                self.out.code(name).words(" renvoie ").value(value);
                if let (Role::Return(Some(expression)), true) = (role, explains) {
                    self.explain(expression, value);
                }
            }
        }
    }

    fn raised(&mut self, exception: Option<&str>) {
        match (self.account.role, exception) {
            (Role::Propagate | Role::Leave, _) => self
                .out
                .words("L'exception n'est pas rattrapée ici : elle continue de remonter"),
            (Role::Raise, Some(exception)) => {
                self.out.words("On lève ").add(Tone::Value, exception)
            }
            (_, Some(exception)) => self
                .out
                .words("Cette ligne lève ")
                .add(Tone::Value, exception),
            (_, None) => self.out.words("Cette ligne lève une exception"),
        };
    }

    fn statement(&mut self) {
        let (step, whole) = (self.step, self.step.location.span);
        let (holds, text) = (
            step.test == Some(true),
            self.filled(whole, |seen| seen.is_index),
        );
        let mut sets = self.writes(&self.account.told);
        sets.retain(|write| write.change == Change::Set);
        match self.account.role {
            Role::Assign(expression) if !sets.is_empty() => self.assignment(&sets, expression),
            Role::Update if !sets.is_empty() => return self.update(sets[0]),
            Role::If(test) => self.test(test, ""),
            Role::While(test) => self.test(
                test,
                if holds {
                    ", on fait un tour"
                } else {
                    ", la boucle s'arrête"
                },
            ),
            Role::Assert(test) => self.test(test, ", on continue"),
            Role::For if !holds => _ = self.out.words("Plus de tour à faire : la boucle s'arrête"),
            Role::For => {
                self.out.words(if sets.is_empty() {
                    "On fait un tour"
                } else {
                    "On fait un tour avec "
                });
                self.tell(&sets, " = ");
            }
            Role::Define(name) => {
                _ = self
                    .out
                    .words("On définit la fonction ")
                    .code(step.location.source.slice(name))
            }
            Role::Class(name) => {
                _ = self
                    .out
                    .words("On définit la classe ")
                    .code(step.location.source.slice(name))
            }
            Role::Import => _ = self.out.words("On importe : ").code(text),
            Role::Delete => {
                _ = self
                    .out
                    .words("On supprime ")
                    .code(text.trim_start_matches("del").trim_start())
            }
            Role::Except => {
                let exception = self.seen(whole).map_or("l'exception", |seen| &seen.text);
                self.out
                    .code(text)
                    .words(if holds {
                        " rattrape "
                    } else {
                        " ne rattrape pas "
                    })
                    .add(Tone::Value, exception);
            }
            Role::Enter => _ = self.out.words("On entre dans le bloc ").code(text),
            Role::Leave => _ = self.out.words("On quitte le bloc ").code(text),
            Role::Break => _ = self.out.words("On sort de la boucle"),
            Role::Continue => _ = self.out.words("On passe au tour suivant"),
            Role::Pass => {
                _ = self.out.words(if text == "..." {
                    "On ne fait rien : il reste ici un trou à compléter"
                } else {
                    "On ne fait rien"
                })
            }
            Role::Return(_) => _ = self.out.words("On prépare le résultat de ").code(text),
            _ if !step.output.is_empty() => self.printed(),
            _ if step.writes.is_empty() => _ = self.out.words("On calcule ").code(text),
            _ => {}
        }
        if self.account.role != Role::Delete {
            self.changes();
        }
    }

    fn assignment(&mut self, sets: &[&Access], expression: Span) {
        let is_alias = self.seen(expression).is_some_and(|seen| {
            seen.is_shared && matches!(seen.form, Form::Variable(_) | Form::Part)
        });
        let is_slice = self.text(expression).ends_with(']') && self.text(expression).contains(':');
        if let ([write], true) = (sets, is_alias && !is_slice) {
            let other = self.filled(expression, |seen| seen.is_index);
            self.out
                .code(write.label())
                .words(" désigne le même objet que ")
                .code(other)
                .words(" : ")
                .value(&write.value);
            return;
        }
        self.tell(sets, " reçoit ");
        if let [write] = sets {
            self.explain(expression, &write.value);
        }
    }

    fn update(&mut self, write: &Access) {
        let start = self.step.location.span.start;
        let before = self
            .account
            .seen
            .iter()
            .filter(|seen| seen.span.start == start && seen.form != Form::Computed)
            .max_by_key(|seen| seen.span.end);
        let label = self.label(write);
        match before {
            Some(before) => self
                .out
                .code(label)
                .words(" passe de ")
                .add(Tone::Value, &*before.text)
                .words(" à "),
            None => self.out.code(label).words(" devient "),
        }
        .value(&write.value);
    }

    /// How a value was computed: ` (s + i * 10, soit 0 + 1 * 10)`.
    fn explain(&mut self, expression: Span, value: &engine::Value) {
        let plain = |text: &str| text.replace([' ', '"', '\'', '(', ')'], "");
        let [written, filled] = self.both_ways(expression);
        let result = plain(&value.shown(200));
        if plain(&written) != result {
            self.out.words(" (").code(&written);
            if filled != written && plain(&filled) != result {
                self.out.words(", soit ").code(filled);
            }
            self.out.words(")");
        }
    }

    fn test(&mut self, test: Span, consequence: &str) {
        let [written, filled] = self.both_ways(test);
        let whole = self
            .seen(test)
            .map(|seen| seen.text.clone())
            .filter(|text| text != "True" && text != "False");
        self.out.code(&written).words(" ? ");
        if let Some(filled) = whole.or((filled != written).then_some(filled)) {
            self.out.code(filled).words(" : ");
        }
        match self.step.test {
            Some(true) => self.out.add(Tone::True, "vrai"),
            _ => self.out.add(Tone::False, "faux"),
        }
        .words(consequence);
    }

    fn printed(&mut self) {
        match self
            .step
            .output
            .strip_suffix('\n')
            .unwrap_or(&self.step.output)
        {
            "" => self.out.words("On passe à la ligne"),
            line => {
                let start: String = line.chars().take(TEXT_WIDTH).collect();
                self.out
                    .words("On affiche « ")
                    .add(Tone::Value, cut(start.replace('\n', "↵"), 100))
                    .words(" »")
            }
        };
    }

    /// What the step has done to objects, besides the targets of its statement.
    fn changes(&mut self) {
        let cells = self
            .writes(&self.account.told)
            .into_iter()
            .filter(|write| write.change != Change::Set);
        for write in cells.chain(self.writes(&self.account.changed)).take(3) {
            let is_first = self.out.pieces.is_empty();
            self.out.words(if is_first { "" } else { " ; " });
            let on = if is_first { "On" } else { "on" };
            let owner = || {
                Access {
                    index: write.index[..write.index.len() - 1].to_vec(),
                    ..write.clone()
                }
                .label()
            };
            match write.change {
                Change::Append => self
                    .out
                    .words(format!("{on} ajoute "))
                    .value_of(&owner(), &write.value, self.names)
                    .words(" à la fin de ")
                    .code(owner()),
                Change::Remove => self
                    .out
                    .words(format!("{on} retire "))
                    .value_of(&owner(), &write.value, self.names)
                    .words(" de ")
                    .code(owner()),
                _ => self
                    .out
                    .code(write.label())
                    .words(" devient ")
                    .value(&write.value),
            };
        }
        if self.out.pieces.is_empty() {
            let text = self.filled(self.step.location.span, |seen| seen.is_index);
            self.out.words("On exécute ").code(text);
        }
    }
}
