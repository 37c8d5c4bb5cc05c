//! Tells what each name is, now that the whole text is read: `f(x)` may be a call, a cell or a
//! built-in, and a bare name a variable, a constant or a module.

use super::*;

struct Names<'a> {
    known: &'a Known,
    scopes: &'a Scopes,
    stores_answers: bool,
    /// The arrays whose cells are written with square brackets.
    square: HashSet<Key>,
    /// Whether a bare name calls each one.
    routines: HashMap<Key, bool>,
    fields: HashSet<Key>,

    first_index: i64,
}

pub fn program(
    source: &Source,
    tree: &mut Tree,
    scopes: &Scopes,
    known: &Known,
    stores_answers: bool,
) {
    let names = Names {
        stores_answers,
        ..Names::of(source, tree, scopes, known)
    };
    for (scope, body) in tree.bodies_mut().enumerate() {
        rewrite::block(body, &mut |expr| names.settle(expr, scope));
    }
    for size in tree
        .types
        .iter_mut()
        .flat_map(|one| one.meaning.bounds_mut())
    {
        rewrite::expr(size, &mut |expr| names.settle(expr, scopes.main()));
    }
}

/// In `(T, n : entier)`, T does not share the type if it comes from an array or goes to one.
pub fn free_arrays(source: &Source, tree: &mut Tree, scopes: &Scopes) {
    let is_shared = |one: &Parameter| {
        !matches!(one.declared, Type::Any | Type::Array(..))
            && source.text()[one.name.span.end as usize..]
                .trim_start()
                .starts_with(',')
    };
    if !tree
        .routines
        .iter()
        .flat_map(|routine| &routine.parameters)
        .any(is_shared)
    {
        return;
    }
    let (passings, mut arrays) = (tree.passings(scopes), HashSet::new());
    for (one, other) in passings
        .iter()
        .chain(passings.iter().rev())
        .flat_map(|(given, taken)| [(given, taken), (taken, given)])
    {
        let used = scopes.own(one.0, one.1);
        if used.is_array || used.is_indexed || arrays.contains(&(one.0, one.1.clone())) {
            arrays.insert((other.0, other.1.clone()));
        }
    }
    for (scope, routine) in tree.routines.iter_mut().filter_map(Rc::get_mut).enumerate() {
        for one in routine
            .parameters
            .iter_mut()
            .filter(|one| is_shared(one) && arrays.contains(&(scope, one.name.key.clone())))
        {
            one.declared = Type::Any;
        }
    }
}

pub fn expression(source: &Source, expr: &mut Expr, known: &Known) {
    let (tree, scopes) = (Tree::default(), Scopes::of(&Tree::default()));
    let mut names = Names::of(source, &tree, &scopes, known);
    expr.walk(&mut |part| names.fields.extend(record_fields(part)));
    rewrite::expr(expr, &mut |expr| names.settle(expr, scopes.main()));
}

fn stored_fields(target: &Expr) -> impl Iterator<Item = Key> {
    let bases = std::iter::successors(Some(target), |place| match &place.kind {
        ExprKind::Index(base, _) | ExprKind::Field(base, _) => Some(base),
        _ => None,
    });
    bases.filter_map(|place| match &place.kind {
        ExprKind::Field(_, name) => Some(name.key.clone()),
        _ => None,
    })
}

fn record_fields(expr: &Expr) -> impl Iterator<Item = Key> {
    let parts = match &expr.kind {
        ExprKind::Builtin(Builtin::Record, _, parts) => parts.as_slice(),
        _ => &[],
    };
    parts
        .iter()
        .step_by(2)
        .filter_map(|part| Some(part.field_named()?.key))
}

fn take(expr: &mut Expr) -> Expr {
    let kind = std::mem::replace(&mut expr.kind, ExprKind::Array(Vec::new()));
    kind.at(expr.span)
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
        Box::new(compare(left.clone(), comparison, right.clone()))
    };
    let is_bracketed = middle.span.start < left.span.start;
    (!is_bracketed).then(|| ExprKind::And(test(first, *before, left), test(right, *after, last)))
}

impl<'a> Names<'a> {
    fn of(source: &Source, tree: &Tree, scopes: &'a Scopes, known: &'a Known) -> Self {
        let routines = tree
            .routines
            .iter()
            .map(|routine| (routine.name.key.clone(), routine.parameters.is_empty()));
        let earlier = known.routines.iter().map(|key| (key.clone(), true));
        let mut fields = HashSet::new();
        tree.each_statement(&mut |statement| {
            fields.extend(statement.targets().into_iter().flat_map(stored_fields))
        });
        let mut square = HashSet::new();
        tree.each_expr(&mut |expr| {
            fields.extend(record_fields(expr));
            let is_square = |name: &&Name| {
                source.text()[name.span.end as usize..]
                    .trim_start()
                    .starts_with('[')
            };
            square.extend(
                expr.variable()
                    .filter(is_square)
                    .map(|name| name.key.clone()),
            );
        });
        for definition in &tree.types {
            if let Type::Record(own) = &definition.meaning {
                fields.extend(own.iter().map(|(name, _)| name.key.clone()));
            }
        }
        let first_index = tree.first_index.unwrap_or((!known.counts_from_zero).into());
        Self {
            known,
            square,
            scopes,
            stores_answers: false,
            routines: earlier.chain(routines).collect(),
            fields,
            first_index,
        }
    }

    fn is_variable(&self, name: &Name, scope: usize) -> bool {
        self.scopes.sees(scope, &name.key, |used| used.is_given)
            || self.known.variables.contains(&name.key)
    }

    fn settle(&self, expr: &mut Expr, scope: usize) {
        match &mut expr.kind {
            ExprKind::Variable(name) if !self.is_variable(name, scope) => {
                if self.routines.get(&name.key) == Some(&true) {
                    expr.kind = ExprKind::Call(name.clone(), Vec::new());
                } else if Keyword::Infinity.is(&fold(&name.written)) {
                    expr.kind = ExprKind::Literal(Literal::Real(f64::INFINITY));
                } else if Word::Answer.is(name.key.as_str()) && self.stores_answers {
                    expr.kind =
                        ExprKind::Literal(Literal::Boolean(!Word::Non.is(name.key.as_str())));
                } else if Keyword::Nil.is(&fold(&name.written)) {
                    expr.kind = ExprKind::Literal(Literal::Text(Keyword::Nil.house().into()));
                } else if let Some(function) = Builtin::named_alone(&name.written) {
                    expr.kind = ExprKind::Builtin(function, name.clone(), Vec::new());
                }
            }
            ExprKind::Call(name, arguments) if !self.routines.contains_key(&name.key) => {
                // A text that writes `min[i]` keeps `min(a, b)` for the built-in.
                let is_array = self.scopes.sees(scope, &name.key, |used| used.is_array)
                    && !self.square.contains(&name.key);
                let may_be_cell =
                    (1..=MAX_INDICES).contains(&arguments.len()) && self.is_variable(name, scope);
                // `pile_vide(P)` is a test, but `pile_vide()` makes a stack.
                let is_maker = |found: &Builtin| {
                    *found == Builtin::IsEmpty
                        && arguments.is_empty()
                        && !found.is_said_as(name.key.as_str())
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
            ExprKind::Index(base, index) if self.is_length_of(base, scope) => {
                if let ExprKind::Variable(name) = &base.kind {
                    expr.kind = ExprKind::Builtin(Builtin::Length, name.clone(), vec![take(index)]);
                }
            }
            ExprKind::Binary(Operator::Power, base, exponent) => {
                if let ExprKind::Variable(name) = &base.kind
                    && Word::Euler.is(&name.written)
                    && !self.is_variable(name, scope)
                {
                    expr.kind = Builtin::Exp.of(name.span, vec![take(exponent)]);
                }
            }
            ExprKind::Builtin(function @ Builtin::Abs, name, arguments)
                if &*name.written == "|" && self.holds_array(arguments, scope) =>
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
    fn holds_array(&self, arguments: &[Expr], scope: usize) -> bool {
        (arguments.first().and_then(Expr::key)).is_some_and(|key| {
            self.scopes
                .sees(scope, key, |used| used.is_array || used.is_indexed)
        })
    }

    /// The first part of `longueur[T]`.
    fn is_length_of(&self, base: &Expr, scope: usize) -> bool {
        matches!(&base.kind, ExprKind::Variable(name)
            if !self.is_variable(name, scope) && Builtin::named(&name.written) == Some(Builtin::Length))
    }

    /// `T.longueur`, unless a record may have such a field.
    fn is_length(&self, field: &Name) -> bool {
        Builtin::named(&field.written) == Some(Builtin::Length)
            && self.known.types.is_empty()
            && !self.fields.contains(&field.key)
    }
}
