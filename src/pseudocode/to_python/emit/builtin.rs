//! The built-in functions.

use super::place::Receiving;
use super::{Typed, Writer};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Expr, ExprKind};
use crate::pseudocode::to_python::analysis::kind::{BLANK, FLOAT, INFINITE, STRING};
use crate::pseudocode::to_python::analysis::usage::{COMPARED, SIZED};
use crate::pseudocode::to_python::analysis::{Container, is_steady};
use crate::pseudocode::to_python::code::{Level, Py};

impl Writer<'_, '_> {
    pub(super) fn builtin(&mut self, call: &Expr, builtin: Builtin, arguments: &[Expr]) -> Py {
        use Builtin::*;
        let looks_inside = matches!(builtin, Length | IsEmpty | Sum | Min | Max);
        if looks_inside
            && arguments
                .iter()
                .any(|argument| self.ty(argument).record.is_some())
        {
            return self.refuse(
                call.span,
                "ce calcul sur un enregistrement",
                "nommer ses champs un par un",
            );
        }
        match (builtin, arguments) {
            (AlgoBox(function), _) => self.algobox(function, arguments),
            (Sum, [terms]) if self.ty(call).may_be(FLOAT) => {
                let terms = self.expr(terms);
                self.apply("somme", &[terms])
            }
            (Pi, _) => self.constant("pi"),
            (Random, _) => {
                let bounds: Vec<Py> = arguments.iter().map(|bound| self.integer(bound)).collect();
                self.apply(
                    ["random", "randrange", "randint"][bounds.len().min(2)],
                    &bounds,
                )
            }
            (Append | Enqueue | Push, [array, item]) => {
                self.wanted.insert("append");
                let arguments = [self.receiver(array, Receiving::Item), self.stored(item)];
                self.apply("ajoute", &arguments)
            }
            (Dequeue | Pop, [array]) => {
                self.wanted.insert("pop");
                let position: Vec<Py> = (builtin == Dequeue)
                    .then(|| Py::integer(0))
                    .into_iter()
                    .collect();
                self.expr(array).method("pop", &position)
            }
            (Slice | PythonSlice, [whole, low, high @ ..]) => {
                self.slice(call, builtin, whole, low, high.first())
            }
            (First | Last, [whole]) => self.end_item(whole, builtin == Last),
            (Copy, [value]) => {
                let value = self.expr(value);
                self.apply("deepcopy", &[value])
            }
            (NewTally, _)
                if !matches!(
                    self.container(self.ty(call)),
                    Some(Container::List(_) | Container::Map)
                ) =>
            {
                let array = self.empty_array(self.ty(call));
                self.apply("avec_cles", &[array])
            }
            (NewOpenArray | NewTally, _) => self.empty_array(self.ty(call)),
            (Dictionary, _) => {
                let given: Vec<Py> = arguments.iter().map(|part| self.stored(part)).collect();
                let pairs = given
                    .as_chunks()
                    .0
                    .iter()
                    .map(|[key, value]| format!("{key}: {value}"));
                let literal = Py::atom(format!("{{{}}}", pairs.collect::<Vec<_>>().join(", ")));
                self.wanted.extend(
                    self.is_ever(self.ty(call), COMPARED)
                        .then_some("comparaison"),
                );
                self.apply("Dictionnaire", &[literal])
            }
            (Record, _) => {
                let field = |[name, value]: &[Expr; 2]| {
                    Some(Py::atom(format!(
                        "{}={}",
                        self.names.field(&name.field_named()?),
                        self.stored(value)
                    )))
                };
                let fields: Vec<Py> = arguments.as_chunks().0.iter().filter_map(field).collect();
                self.apply("SimpleNamespace", &fields)
            }
            (IsEmpty, [array]) => self.emptiness(array, "=="),
            (Position, [piece, text]) => self.find(piece, text),
            (Substring, [text, start, count]) => self.substring(text, start, count),
            (Character, [code]) => Py::call("chr", &[self.integer(code)]),
            (Floor | Ceiling | Round, [number]) => {
                let number = self.typed(number);
                self.made_whole(builtin, number)
            }
            (Upper | Lower | Unaccent | Words | Text, [value]) => {
                self.textual(builtin, value, call)
            }
            _ => {
                let given: Vec<Py> = self
                    .operands(arguments)
                    .into_iter()
                    .map(|operand| operand.py)
                    .collect();
                self.apply(twin(builtin), &given)
            }
        }
    }

    pub(super) fn emptiness(&mut self, array: &Expr, sign: &str) -> Py {
        let Typed { mut py, ty } = self.typed(array);
        if self.container(ty) == Some(Container::Table) && self.is_ever(ty, SIZED) {
            py = Py::call("list", &[py]);
        }
        Py::call("len", &[py]).infix(Level::Comparison, sign, &Py::integer(0))
    }

    fn made_whole(&mut self, builtin: Builtin, Typed { mut py, ty }: Typed) -> Py {
        if ty.may_be(STRING) {
            py = self.apply("nombre", &[py]);
        }
        let negated = |py: &Py| Py::new(Level::Sign, format!("-{}", py.within(Level::Power)));
        match builtin {
            Builtin::Round => self.apply("arrondi", &[py]),
            Builtin::Floor if ty.may_be(INFINITE) => self.apply("partie_entiere", &[py]),
            Builtin::Floor => self.apply("floor", &[py]),
            _ if ty.may_be(INFINITE) => negated(&self.apply("partie_entiere", &[negated(&py)])),
            _ => self.apply("ceil", &[py]),
        }
    }

    /// Any other value than a text is an error, except a cell never written.
    pub(super) fn letters(&mut self, expr: &Expr) -> Py {
        let value = self.typed(expr);
        if value.ty.may_be(BLANK) {
            self.text(value)
        } else {
            value.py
        }
    }

    fn textual(&mut self, builtin: Builtin, value: &Expr, call: &Expr) -> Py {
        if builtin == Builtin::Text {
            let value = self.typed(value);
            return self.spelled(value);
        }
        let text = self.letters(value);
        match builtin {
            Builtin::Upper => text.method("upper", &[]),
            Builtin::Lower => text.method("lower", &[]),
            Builtin::Unaccent => self.apply("sans_accents", &[text]),
            _ => self.bounded(text.method("split", &[]), self.ty(call)),
        }
    }

    fn find(&mut self, piece: &Expr, text: &Expr) -> Py {
        let is_literal = |expr: &Expr| matches!(expr.kind, ExprKind::Literal(_));
        if (self.acts(piece) && !is_literal(text)) || (self.acts(text) && !is_literal(piece)) {
            return self.refuse(
                piece.span,
                "chercher un texte tout en modifiant autre chose",
                "mettre d'abord ces valeurs dans des variables",
            );
        }
        let found = self.letters(text).method("find", &[self.letters(piece)]);
        found.plus(self.body.first_index.of_text_functions().into())
    }

    fn substring(&mut self, text: &Expr, start: &Expr, count: &Expr) -> Py {
        let is_repeatable = is_steady(start, &|_| false) && !self.ty(start).may_be(FLOAT);
        let text = self.letters(text);
        let (start, count) = (
            self.position(start, self.body.first_index.of_text_functions()),
            self.integer(count),
        );
        let end = match (start.text.parse::<i64>(), count.text.parse::<i64>()) {
            (Ok(0), _) => return text.subscript(format!(":{count}")),
            (Ok(start), _) => count.plus(start.into()),
            _ if !is_repeatable => {
                return text
                    .subscript(format!("{start}:"))
                    .subscript(format!(":{count}"));
            }
            (_, Ok(count)) => start.plus(count.into()),
            _ => start.infix(Level::Sum, "+", &count),
        };
        text.subscript(format!("{start}:{end}"))
    }
}

/// The function that takes the same arguments.
fn twin(builtin: Builtin) -> &'static str {
    use Builtin::*;
    match builtin {
        Abs => "abs",
        Sqrt => "sqrt",
        Round => "arrondi",
        Min => "min",
        Max => "max",
        Exp => "exp",
        Ln => "log",
        Log10 => "log10",
        Sin => "sin",
        Cos => "cos",
        Tan => "tan",
        Asin => "asin",
        Acos => "acos",
        Atan => "atan",
        Number => "nombre",
        IsNumber => "est_nombre",
        IsInteger => "est_entier",
        Code => "ord",
        Fail => "erreur",
        Sum => "sum",
        Length => "len",
        // These have a translation of their own, once the compiler has counted their arguments.
        Floor | Ceiling | Pi | Random | Substring | Position | Upper | Lower | Unaccent | Words
        | Text | Character | NewArray | NewMatrix | IsEmpty | Append | Enqueue | Push | Dequeue
        | Pop | Slice | PythonSlice | First | Last | Copy | NewOpenArray | NewTally
        | Dictionary | Record | AlgoBox(_) => "None",
    }
}
