//! Tells what each name is, now that the whole text is read: `f(x)` may be a call, a cell or a
//! built-in, and a bare name a variable, a constant or a module.

use std::collections::HashSet;
use std::rc::Rc;

use super::fault::{Fault, Faults};
use super::reader::{self, Usage};
use super::spelling::Keyword;
use super::tree::{
    Expr, ExprKind, Literal, Name, Operator, Routine, Statement, StatementKind, Tree, Type,
};
use super::{Builtin, Known, borrowed, each_expr, each_statement, lexer, rewrite};
use crate::source::{Key, Source, Span, fold};

/// In `T(i, j, k)`; each index adds to the height of the tree.
pub const MAX_INDICES: usize = 4;

/// The variables of the main program, or of one routine.
#[derive(Debug, Default)]
struct Variables {
    all: HashSet<Key>,
    arrays: HashSet<Key>,
    /// Those that are read by index.
    indexed: HashSet<Key>,
}

struct Names<'a> {
    known: &'a Known,
    usage: &'a Usage,
    routines: HashSet<Key>,
    /// The routines that a bare name cannot call.
    with_parameters: HashSet<Key>,
    fields: HashSet<Key>,
    globals: Variables,
    first_index: i64,
}

pub fn program(
    source: &Source,
    tree: &mut Tree,
    known: &Known,
    usage: &Usage,
    faults: &mut Faults,
) {
    let names = Names::of(tree, known, usage);
    let no_locals = Variables::default();
    let mut everywhere = names.globals.all.clone();
    rewrite::block(&mut tree.body, &mut |expr| names.settle(expr, &no_locals));
    for definition in &mut tree.types {
        rewrite::sizes(&mut definition.meaning, &mut |expr| {
            names.settle(expr, &no_locals)
        });
    }
    for routine in tree.routines.iter_mut().filter_map(Rc::get_mut) {
        let locals = Variables::of_routine(routine);
        rewrite::block(&mut routine.body, &mut |expr| names.settle(expr, &locals));
        everywhere.extend(locals.all);
    }
    let is_variable = |key: &Key| everywhere.contains(key) || known.variables.contains(key);
    let mut slashes = usage.slashes.clone();
    slashes.sort_by_key(|span| span.start);
    slashes.dedup();
    for comment in slashes
        .into_iter()
        .filter(|comment| could_divide(source, before_remark(source, *comment), is_variable))
    {
        let slashes = Span {
            start: comment.start - 2,
            ..comment
        };
        let fault = Fault::error(
            slashes,
            "« // » peut être ici une division entière ou le début d'un commentaire",
        );
        faults.push(fault.hint("écrire « div » pour diviser, ou « # » devant un commentaire"));
    }
}

pub fn expression(expr: &mut Expr, known: &Known, usage: &Usage) {
    let names = Names::of(&Tree::default(), known, usage);
    rewrite::expr(expr, &mut |expr| names.settle(expr, &Variables::default()));
}

/// `T(i, j)` as a cell.
pub fn cell(name: &Name, indices: Vec<Expr>, span: Span) -> ExprKind {
    let variable = Expr {
        span: name.span,
        kind: ExprKind::Variable(name.clone()),
    };
    let index = |base, index| Expr {
        span,
        kind: ExprKind::Index(Box::new(base), Box::new(index)),
    };
    indices.into_iter().fold(variable, index).kind
}

fn take(expr: &mut Expr) -> Expr {
    let kind = std::mem::replace(&mut expr.kind, ExprKind::Array(Vec::new()));
    Expr {
        span: expr.span,
        kind,
    }
}

/// `i < n & j < p` is two tests, not a chain through a joined text.
fn joined_tests(chain: &Expr) -> Option<ExprKind> {
    let ExprKind::Compare(first, rest) = &chain.kind else {
        return None;
    };
    let [(before, middle), (after, last)] = rest.as_slice() else {
        return None;
    };
    let ExprKind::Binary(Operator::Join, left, right) = &middle.kind else {
        return None;
    };
    let test = |left: &Expr, comparison, right: &Expr| {
        let kind = ExprKind::Compare(Box::new(left.clone()), vec![(comparison, right.clone())]);
        Box::new(Expr {
            span: left.span.to(right.span),
            kind,
        })
    };
    let is_bracketed = middle.span.start < left.span.start;
    (!is_bracketed).then(|| ExprKind::And(test(first, *before, left), test(right, *after, last)))
}

/// In `n // 2 // la moitié`, the second mark starts a comment however the first is read.
fn before_remark(source: &Source, comment: Span) -> Span {
    let words = source.slice(comment);
    let mut depth = 0;
    let end = words.char_indices().find(|(at, letter)| {
        depth += i32::from("([".contains(*letter)) - i32::from(")]".contains(*letter));
        depth == 0 && words[*at..].starts_with("//")
    });
    end.map_or(comment, |(length, _)| Span {
        end: comment.start + length as u32,
        ..comment
    })
}

/// Whether the words of a comment are an expression of numbers and known variables.
fn could_divide(source: &Source, comment: Span, is_variable: impl Fn(&Key) -> bool) -> bool {
    let tokens = lexer::expression(source.text(), comment);
    let Some(exprs) = reader::continuation(source, &tokens) else {
        return false;
    };
    // `// n pair` says what holds there.
    let last_word = source
        .slice(comment)
        .split_whitespace()
        .next_back()
        .map(fold)
        .unwrap_or_default();
    if [Keyword::Even, Keyword::Odd]
        .iter()
        .any(|parity| parity.is(&last_word))
        && !is_variable(&Key::new(&last_word))
    {
        return false;
    }
    let mut divisor = &exprs[0];
    while let ExprKind::Binary(_, left, _) | ExprKind::Compare(left, _) = &divisor.kind {
        divisor = left;
    }
    let mut is_calculation = !matches!(
        divisor.kind,
        ExprKind::Literal(Literal::Text(_) | Literal::Boolean(_)) | ExprKind::Array(_)
    );
    for expr in &exprs {
        expr.walk(&mut |part| match &part.kind {
            ExprKind::Variable(name) => is_calculation &= is_variable(&name.key),
            ExprKind::Call(name, _) => {
                is_calculation &= is_variable(&name.key) || Builtin::named(&name.written).is_some()
            }
            // `// 2n` and `// 3e` are words.
            ExprKind::Binary(Operator::Multiply, left, right) => {
                is_calculation &= left.span.end < right.span.start
            }
            _ => {}
        });
    }
    is_calculation
}

impl Variables {
    fn of_routine(routine: &Routine) -> Self {
        let mut variables = Self::default();
        variables.gather(&routine.body);
        for parameter in &routine.parameters {
            variables.add(
                &parameter.name,
                matches!(parameter.declared, Type::Array(..)),
            );
        }
        routine
            .results
            .iter()
            .for_each(|name| variables.add(name, false));
        variables
    }

    fn add(&mut self, name: &Name, is_array: bool) {
        self.all.insert(name.key.clone());
        if is_array {
            self.arrays.insert(name.key.clone());
        }
    }

    fn gather(&mut self, body: &[Statement]) {
        each_expr(body, &mut |expr| {
            if let ExprKind::Index(base, _) = &expr.kind {
                self.indexed
                    .extend(base.root().map(|name| name.key.clone()));
            }
        });
        each_statement(body, &mut |statement| {
            let gets_list = matches!(&statement.kind, StatementKind::Assign { values, .. }
                if matches!(values.as_slice(), [Expr { kind: ExprKind::Array(_), .. }]));
            for target in statement.targets() {
                if let Some(name) = target.root() {
                    self.add(
                        name,
                        gets_list || matches!(target.kind, ExprKind::Index(..)),
                    );
                }
            }
            match &statement.kind {
                StatementKind::Declare { name, declared, .. } => {
                    self.add(name, matches!(declared, Type::Array(..)))
                }
                StatementKind::Resize { name, .. } => self.add(name, true),
                StatementKind::For { counter: name, .. }
                | StatementKind::ForEach { variable: name, .. } => self.add(name, false),
                _ => {}
            }
        });
    }
}

impl<'a> Names<'a> {
    fn of(tree: &Tree, known: &'a Known, usage: &'a Usage) -> Self {
        let (routines, with_parameters, fields, globals) = Default::default();
        let mut names = Self {
            known,
            usage,
            routines,
            with_parameters,
            fields,
            globals,
            first_index: tree.first_index.unwrap_or(1),
        };
        names.globals.gather(&tree.body);
        for routine in &tree.routines {
            names.routines.insert(routine.name.key.clone());
            if !routine.parameters.is_empty() {
                names.with_parameters.insert(routine.name.key.clone());
            }
            routine
                .globals
                .iter()
                .for_each(|name| names.globals.add(name, false));
        }
        for definition in &tree.types {
            if let Type::Record(fields) = &definition.meaning {
                names
                    .fields
                    .extend(fields.iter().map(|(name, _)| name.key.clone()));
            }
        }
        names
    }

    fn is_routine(&self, name: &Name) -> bool {
        self.routines.contains(&name.key) || self.known.routines.contains(&name.key)
    }

    fn is_variable(&self, name: &Name, locals: &Variables) -> bool {
        [&locals.all, &self.globals.all, &self.known.variables]
            .iter()
            .any(|set| set.contains(&name.key))
    }

    fn settle(&self, expr: &mut Expr, locals: &Variables) {
        match &mut expr.kind {
            ExprKind::Variable(name) if !self.is_variable(name, locals) => {
                if self.is_routine(name) && !self.with_parameters.contains(&name.key) {
                    expr.kind = ExprKind::Call(name.clone(), Vec::new());
                } else if Keyword::Infinity.is(&fold(&name.written)) {
                    expr.kind = ExprKind::Literal(Literal::Real(f64::INFINITY));
                } else if let answer @ ("oui" | "non") = name.key.as_str()
                    && self.usage.stores_answers
                {
                    expr.kind = ExprKind::Literal(Literal::Boolean(answer == "oui"));
                } else if Keyword::Nil.is(&fold(&name.written)) {
                    expr.kind = ExprKind::Literal(Literal::Text(Keyword::Nil.house().into()));
                } else if let Some(function) = Builtin::named_alone(&name.written) {
                    expr.kind = ExprKind::Builtin(function, name.clone(), Vec::new());
                }
            }
            ExprKind::Call(name, arguments) if !self.is_routine(name) => {
                // A text that writes `min[i]` keeps `min(a, b)` for the built-in.
                let is_array = (locals.arrays.contains(&name.key)
                    || self.globals.arrays.contains(&name.key))
                    && !self.usage.square_indexed.contains(&name.key);
                let may_be_cell =
                    (1..=MAX_INDICES).contains(&arguments.len()) && self.is_variable(name, locals);
                // `pile_vide(P)` is a test, but `pile_vide()` makes a stack.
                let is_maker = |found: &Builtin| {
                    *found == Builtin::IsEmpty
                        && arguments.is_empty()
                        && !name.key.as_str().starts_with("est")
                };
                match Builtin::named(&name.written)
                    .filter(|found| !(is_array && may_be_cell || is_maker(found)))
                {
                    Some(function) => {
                        expr.kind =
                            ExprKind::Builtin(function, name.clone(), std::mem::take(arguments))
                    }
                    None if may_be_cell => {
                        expr.kind = cell(name, std::mem::take(arguments), expr.span)
                    }
                    None => {
                        if let Some(kind) = borrowed::translate(name, arguments, self.first_index) {
                            expr.kind = kind;
                        }
                    }
                }
            }
            ExprKind::Index(base, index) if self.is_length_of(base, locals) => {
                if let ExprKind::Variable(name) = &base.kind {
                    expr.kind = ExprKind::Builtin(Builtin::Length, name.clone(), vec![take(index)]);
                }
            }
            ExprKind::Binary(Operator::Power, base, exponent) => {
                if let ExprKind::Variable(name) = &base.kind
                    && &*name.written == "e"
                    && !self.is_variable(name, locals)
                {
                    expr.kind = ExprKind::Builtin(
                        Builtin::Exp,
                        Name::new("exp", name.span),
                        vec![take(exponent)],
                    );
                }
            }
            ExprKind::Builtin(function @ Builtin::Abs, name, arguments)
                if &*name.written == "|" && self.holds_array(arguments, locals) =>
            {
                *function = Builtin::Length
            }
            ExprKind::Compare(_, rest) if rest.len() == 2 => {
                if let Some(tests) = joined_tests(expr) {
                    expr.kind = tests;
                }
            }
            ExprKind::Field(base, name) if self.is_length(name) => {
                expr.kind = ExprKind::Builtin(Builtin::Length, name.clone(), vec![take(base)]);
            }
            _ => {}
        }
    }

    /// The T of `|T|`.
    fn holds_array(&self, arguments: &[Expr], locals: &Variables) -> bool {
        let [
            Expr {
                kind: ExprKind::Variable(name),
                ..
            },
        ] = arguments
        else {
            return false;
        };
        let scope = if locals.all.contains(&name.key) {
            locals
        } else {
            &self.globals
        };
        scope.arrays.contains(&name.key) || scope.indexed.contains(&name.key)
    }

    /// The first part of `longueur[T]`.
    fn is_length_of(&self, base: &Expr, locals: &Variables) -> bool {
        matches!(&base.kind, ExprKind::Variable(name)
            if !self.is_variable(name, locals) && Builtin::named(&name.written) == Some(Builtin::Length))
    }

    /// `T.longueur`, unless a record may have such a field.
    fn is_length(&self, field: &Name) -> bool {
        Builtin::named(&field.written) == Some(Builtin::Length)
            && self.known.types.is_empty()
            && !self.fields.contains(&field.key)
            && !self.usage.assigned_fields.contains(&field.key)
    }
}
