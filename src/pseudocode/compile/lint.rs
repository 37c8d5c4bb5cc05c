//! What compiles but is probably a mistake.

use std::collections::HashSet;

use super::emitter::folded;
use super::scope::Usage;
use super::{Context, Program};
use crate::pseudocode::syntax::tree::{
    Comparison, Expr, ExprKind, Literal, Name, Operator, Parameter, Routine, Scopes, Statement,
    StatementKind, Tree,
};
use crate::pseudocode::syntax::{Builtin, each_expr, each_statement, instead_of, same_as};
use crate::source::{Diagnostic, Key, Source, nearest};

/// Past this many, more messages only bury the first ones.
pub(super) const MOST_MESSAGES: usize = 20;

pub(super) fn warnings(source: &Source, tree: &Tree, context: &Context) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    check_loops(source, &tree.body, &mut Vec::new(), &mut found);
    for routine in &tree.routines {
        check_loops(source, &routine.body, &mut Vec::new(), &mut found);
        let parameters = routine
            .parameters
            .iter()
            .take(MOST_MESSAGES.saturating_sub(found.len()));
        found.extend(parameters.filter_map(|parameter| lost_array(source, routine, parameter)));
        let Some(definition) = context.routines.get(&routine.name.key) else {
            continue;
        };
        let (usage, scope) = (&definition.usage, context.scope_of(definition));
        let header_names = routine.parameters.iter().map(|parameter| &parameter.name);
        let own: HashSet<&Key> = header_names
            .chain(&routine.results)
            .map(|name| &name.key)
            .collect();
        for Name { key, written, .. } in scope.locals.iter() {
            let on_purpose = own.contains(key)
                || usage.declared.contains_key(key)
                || usage.counters.contains(key)
                || usage.read.contains(key);
            if let Some(span) = usage.assigned.get(key)
                && context.globals.contains(key)
                && !on_purpose
                && found.len() < MOST_MESSAGES
            {
                let title = format!("ce {written} est local à {}", routine.name.written);
                let warning = source.warning(*span, title);
                found.push(
                    warning
                        .label(format!("le {written} du programme principal ne change pas"))
                        .hint(format!(
                            "pour le changer, écrire « globales {written} » sous l'en-tête"
                        )),
                );
            }
        }
    }
    found
}

/// `T ← …` as the last word on an array parameter: its author expects the caller to see it.
fn lost_array(source: &Source, routine: &Routine, parameter: &Parameter) -> Option<Diagnostic> {
    let is_parameter = |expr: &Expr| matches!(&expr.kind, ExprKind::Variable(name) if name.key == parameter.name.key);
    let (mut is_array, mut final_assignment) = (false, None);
    each_expr(&routine.body, &mut |expr| match &expr.kind {
        ExprKind::Index(base, _) => is_array |= is_parameter(base),
        ExprKind::Builtin(Builtin::Length, _, arguments) => {
            is_array |= arguments.iter().any(is_parameter)
        }
        _ => {}
    });
    each_statement(&routine.body, &mut |statement| {
        for expr in statement.exprs() {
            expr.walk(&mut |inner| {
                if is_parameter(inner) {
                    final_assignment = None;
                }
            });
        }
        if let StatementKind::Assign { targets, .. } = &statement.kind
            && let Some(target) = targets.iter().find(|target| is_parameter(target))
        {
            final_assignment = Some(target.span);
        }
    });
    let written = &parameter.name.written;
    final_assignment.filter(|_| is_array && !parameter.by_reference && !routine.gives_value()).map(|span| {
        source
            .warning(span, format!("remplacer {written} en entier ne change pas le tableau de l'appelant"))
            .hint(format!("pour le changer, écrire « var {written} » dans l'en-tête, ou affecter ses cases une à une"))
    })
}

fn check_loops<'a>(
    source: &Source,
    block: &'a [Statement],
    counters: &mut Vec<&'a Key>,
    found: &mut Vec<Diagnostic>,
) {
    for statement in block {
        if found.len() >= MOST_MESSAGES {
            return;
        }
        for target in statement.targets() {
            if let ExprKind::Variable(name) = &target.kind
                && counters.contains(&&name.key)
            {
                let title = format!("le compteur {} est modifié dans sa boucle", name.written);
                let warning = source.warning(name.span, title);
                found.push(
                    warning
                        .label("la boucle « pour » garde son propre compte")
                        .hint(
                            "pour avancer autrement, utiliser « pas » ou une boucle « tant que »",
                        ),
                );
            }
        }
        let enclosing = counters.len();
        if let StatementKind::For {
            counter,
            from,
            to,
            step,
            ..
        } = &statement.kind
        {
            found.extend(reversed_bounds(source, from, to, step.as_ref()));

            found.extend(
                unsaid_descent(source, from, to, counters)
                    .filter(|_| step.as_ref().is_none_or(|step| step.is_integer(1))),
            );
            counters.push(&counter.key);
        }
        for inner in statement.blocks() {
            check_loops(source, inner, counters, found);
        }
        counters.truncate(enclosing);
    }
}

/// `pour i de n - 1 à 1`, from courses where the bounds give the direction.
fn unsaid_descent(source: &Source, from: &Expr, to: &Expr, outer: &[&Key]) -> Option<Diagnostic> {
    let size = match &from.kind {
        ExprKind::Binary(Operator::Subtract | Operator::FloorDivide, size, _) => size,
        _ => from,
    };
    let is_size = matches!(
        size.kind,
        ExprKind::Variable(_) | ExprKind::Builtin(Builtin::Length, ..)
    );
    let is_total = match &size.kind {
        ExprKind::Variable(name) => {
            name.written.eq_ignore_ascii_case("n") && !outer.contains(&&name.key)
        }
        _ => is_size,
    };
    let is_counter =
        |expr: &Expr| matches!(&expr.kind, ExprKind::Variable(name) if outer.contains(&&name.key));
    let descends = match &to.kind {
        ExprKind::Literal(Literal::Integer(0 | 1)) => is_size,
        ExprKind::Literal(Literal::Integer(2)) => is_total,
        ExprKind::Binary(Operator::Add, counter, _) => is_total && is_counter(counter),
        _ => is_total && is_counter(to),
    };
    descends.then(|| {
        let (first, last) = (source.slice(from.span), source.slice(to.span));
        source
            .warning(
                from.span.to(to.span),
                "sans pas, cette boucle compte en montant",
            )
            .label(format!("elle ne tourne pas si {first:.40} dépasse {last}"))
            .hint("pour compter en descendant, ajouter « pas -1 »")
    })
}

fn stepping_down(source: &Source, warning: Diagnostic, to: &Expr) -> Diagnostic {
    let rest = source.slice(
        to.span
            .after()
            .to(source.line_span(source.line_of(to.span)).after()),
    );
    // `[5..1]` has its step outside the bracket.
    match rest.trim_start().starts_with([']', '[', '}', ')', '⟧']) {
        true => warning,
        false => warning.fix(source.fix(to.span.after(), " pas -1")),
    }
}

fn reversed_bounds(
    source: &Source,
    from: &Expr,
    to: &Expr,
    step: Option<&Expr>,
) -> Option<Diagnostic> {
    let number = |expr| match folded(expr)? {
        Literal::Integer(value) => Some(value as f64),
        Literal::Real(value) => Some(value),
        _ => None,
    };
    let direction = step.map_or(Some(1.0), number)?;
    let hint = if direction > 0.0 {
        "pour compter à rebours, écrire « pas -1 »"
    } else {
        "avec un pas négatif, la plus grande borne vient en premier"
    };
    ((number(to)? - number(from)?) * direction < 0.0).then(|| {
        let warning = source
            .warning(from.span.to(to.span), "cette boucle ne fait aucun tour")
            .hint(hint);
        if step.is_none() {
            stepping_down(source, warning, to)
        } else {
            warning
        }
    })
}

/// A lone file whose main program calls none of the routines that it defines.
pub(super) fn uncalled(source: &Source, tree: &Tree) -> Option<Diagnostic> {
    let (routines, mut calls) = (tree.routines_by_name(), false);
    let Routine {
        name, parameters, ..
    } = &**tree.routines.last()?;
    each_expr(
        &tree.body,
        &mut |expr| {
            calls |= matches!(&expr.kind, ExprKind::Call(called, _) if routines.contains_key(&called.key))
        },
    );
    let call = format!(
        "{}({})",
        name.written,
        if parameters.is_empty() { "" } else { "…" }
    );
    let verb = if tree.routines.last()?.gives_value() {
        "écrire "
    } else {
        ""
    };
    let title = format!(
        "aucune fonction n'est appelée : {} est définie, mais ne sert pas",
        name.written
    );
    (!calls).then(|| {
        source
            .warning(name.span, title)
            .hint(format!("l'appeler à la fin du texte : {verb}{call}"))
    })
}

/// `f(n = 4)` gives f a test: an error where n is only the name of its parameter.
pub(super) fn named_arguments(source: &Source, tree: &Tree, context: &Context) -> Vec<Diagnostic> {
    let (scopes, mut found) = (std::cell::LazyCell::new(|| Scopes::of(tree)), Vec::new());
    for (scope, body) in tree.bodies().enumerate() {
        each_expr(body, &mut |expr| {
            let ExprKind::Call(routine, arguments) = &expr.kind else {
                return;
            };
            let Some(callee) = context
                .routines
                .get(&routine.key)
                .filter(|_| found.len() < MOST_MESSAGES)
            else {
                return;
            };
            let parameters =
                &callee.routine.parameters[..callee.routine.parameters.len().min(MOST_MESSAGES)];
            let named = |argument| {
                named_value(source, argument)
                    .filter(|(name, _)| parameters.iter().any(|one| one.name.key == name.key))
            };
            let Some((name, _)) = arguments.iter().find_map(named) else {
                return;
            };
            let value_of = |(at, parameter): (usize, &Parameter)| {
                let by_name = arguments
                    .iter()
                    .filter_map(named)
                    .find(|(name, _)| name.key == parameter.name.key);
                by_name.map(|(_, value)| value).or(arguments
                    .get(at)
                    .filter(|argument| named(argument).is_none()))
            };
            let values: Option<Vec<_>> = parameters
                .iter()
                .enumerate()
                .map(|one| Some(source.slice(value_of(one)?.span)))
                .collect();
            let call = values.map(|values| format!("{}({})", routine.written, values.join(", ")));
            let exists = scopes.sees(scope, &name.key, |used| used.is_given)
                || context.given.contains(&name.key);
            let mut message = match exists {
                true => source.warning(
                    name.span,
                    format!("ce « = » compare : {} reçoit vrai ou faux", routine.written),
                ),
                false => source.error(name.span, "dans un appel, on ne nomme pas les paramètres"),
            };
            message = message.hint(format!(
                "donner les valeurs dans l'ordre : {:.80}",
                call.as_deref().unwrap_or("f(a, b)")
            ));
            let is_plain = source.slice(expr.span).starts_with(&*routine.written);
            message.fix = call
                .filter(|_| is_plain)
                .map(|call| source.fix(expr.span, call));
            found.push(message);
        });
    }
    found
}

fn named_value<'a>(source: &Source, argument: &'a Expr) -> Option<(&'a Name, &'a Expr)> {
    let ExprKind::Compare(left, rest) = &argument.kind else {
        return None;
    };
    let ([(Comparison::Equal, value)], name) = (rest.as_slice(), left.variable()?) else {
        return None;
    };
    let sign = source.slice(left.span.after().to(value.span.before()));
    (sign.trim() == "=" && argument.span.start == left.span.start).then_some((name, value))
}

pub(super) fn doubts(program: &Program, later: &Context) -> Vec<Diagnostic> {
    let Program {
        source,
        tree,
        context,
        result,
        ..
    } = program;
    let mut found = Vec::new();
    let mut report = |usage: &Usage, defined: &dyn Fn(&Key) -> bool, contexts: &[&Context]| {
        for name in usage.mentioned.iter().filter(|name| !defined(&name.key)) {
            if found.len() < MOST_MESSAGES {
                let others = usage.mentioned.iter().chain(context.globals.iter());
                let others = others.filter(|other| defined(&other.key));
                let title = format!("la variable {} ne reçoit jamais de valeur", name.written);
                let error = source.error(name.span, title);
                found.push(
                    match nearest(&name.written, others.map(|other| &*other.written)) {
                        Some(near) => error
                            .hint(format!("voulais-tu écrire {near} ?"))
                            .fix(source.fix(name.span, near)),
                        None => error.hint(format!("lui en donner une : {} ← …", name.written)),
                    },
                );
            }
        }
        for name in usage.called.iter() {
            let exists = contexts
                .iter()
                .any(|known| known.routines.contains_key(&name.key));
            if !exists && found.len() < MOST_MESSAGES {
                found.push(unknown_routine(source, name, context).at(source.excerpt(name.span)));
            }
        }
    };
    report(
        &Usage::of_main(&tree.body, result.as_ref()),
        &|key| context.given.contains(key),
        &[context],
    );
    for routine in &tree.routines {
        let Some(definition) = context.routines.get(&routine.name.key) else {
            continue;
        };
        let mut local: HashSet<&Key> = context.given_in(&definition.usage).collect();
        local.extend(
            routine
                .parameters
                .iter()
                .map(|parameter| &parameter.name.key),
        );
        let defined = |key: &Key| {
            local.contains(key) || context.given.contains(key) || later.given.contains(key)
        };
        report(&definition.usage, &defined, &[context, later]);
    }
    found
}

/// Without its place, which is slow to find in a long line.
pub(super) fn no_such_routine(name: &Name) -> Diagnostic {
    Diagnostic::error(format!("la fonction {} n'existe pas", name.written))
}

pub(super) fn unknown_routine(source: &Source, name: &Name, context: &Context) -> Diagnostic {
    let written = &name.written;
    let error = no_such_routine(name);
    if let Some(advice) = instead_of(&name.key) {
        return error.hint(advice);
    }
    let own = context
        .routines
        .values()
        .map(|known| &*known.routine.name.written);
    let near = nearest(written, own).or(same_as(&name.key).map(Builtin::house));
    match near.or_else(|| nearest(written, Builtin::names())) {
        Some(near) => error
            .hint(format!("voulais-tu écrire {near} ?"))
            .fix(source.fix(name.span, near)),
        None => error.hint(format!("la définir : fonction {written}(…) … fin fonction")),
    }
}
