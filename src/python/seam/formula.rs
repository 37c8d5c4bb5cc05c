//! What lessons and the stepper ask of a text: its names, and the uses that `interdit` bans.

use ruff_python_ast::{AnyNodeRef, CmpOp, Expr, Stmt};

use super::is_built_in;
use super::program::{defined_name, name};
use crate::engine::{Argument, Formula, Mention};
use crate::python::compile::scope::Scopes;
use crate::python::library;
use crate::python::machine::Vm;
use crate::python::objects::Type;
use crate::python::syntax::{Tree, span, walk};
use crate::source::{Diagnostic, Span};

const DRAWS: [&str; 7] = [
    "random",
    "randint",
    "randrange",
    "choice",
    "choices",
    "sample",
    "uniform",
];
const CONSTRUCTS: [&str; 6] = ["in", "for", "while", "import", "lambda", "[:]"];

/// `is_own` tells the user's names from those of Python and its modules.
pub fn of(tree: &Tree, is_own: &dyn Fn(&str) -> bool) -> Result<Formula, Diagnostic> {
    let scopes = Scopes::of(&tree.source, &tree.body, None)?;
    // The variables of its own comprehensions and lambdas.
    let is_inner = |name: &str| {
        scopes.all[1..]
            .iter()
            .any(|scope| scope.symbols.get(name).is_some_and(|it| it.is_own()))
    };
    let own = |expression: &Expr| {
        let written = expression
            .as_name_expr()
            .filter(|it| is_own(&it.id) && !is_inner(&it.id))?;
        Some(name(&written.id, span(written)))
    };
    let whole = tree.expression();
    let mut formula = Formula {
        span: tree.body.first().map(span).unwrap_or_default(),
        is_lookup: whole.is_some_and(is_lookup),
        is_equality: whole
            .and_then(Expr::as_compare_expr)
            .is_some_and(|it| *it.ops == [CmpOp::Eq]),
        ..Formula::default()
    };
    tree.walk(|node| match node {
        AnyNodeRef::ExprCall(call) => match own(&call.func) {
            Some(name) => {
                let handed = call
                    .arguments
                    .args
                    .iter()
                    .filter_map(|argument| own(root(argument)));
                formula.mentions.push(Mention {
                    name,
                    call: Some(handed.collect()),
                });
            }
            None => formula.calls_builtin = true,
        },
        AnyNodeRef::ExprName(it)
            if formula
                .mentions
                .last()
                .is_none_or(|last| last.name.span != span(it)) =>
        {
            formula
                .mentions
                .extend(own(&it.clone().into()).map(|name| Mention { name, call: None }));
        }
        _ => {}
    });
    if let Some(call) = whole
        .and_then(Expr::as_call_expr)
        .filter(|call| own(&call.func).is_some())
    {
        formula.arguments = call.arguments.args.iter().map(argument).collect();
    }
    Ok(formula)
}

/// `t` in `t[i].x`.
fn root(expression: &Expr) -> &Expr {
    match expression {
        Expr::Attribute(it) => root(&it.value),
        Expr::Subscript(it) if !it.slice.is_slice_expr() => root(&it.value),
        _ => expression,
    }
}

fn is_lookup(expression: &Expr) -> bool {
    match expression {
        Expr::Attribute(it) => is_lookup(&it.value),
        Expr::Subscript(it) => is_lookup(&it.value) && it.slice.is_literal_expr(),
        _ => expression.is_name_expr(),
    }
}

fn called_name(callee: &Expr) -> Option<&str> {
    match callee {
        Expr::Name(it) => Some(&it.id),
        Expr::Attribute(it) => Some(&it.attr),
        _ => None,
    }
}

fn may_be_mutable(expression: &Expr) -> bool {
    match expression {
        Expr::List(_)
        | Expr::ListComp(_)
        | Expr::Dict(_)
        | Expr::DictComp(_)
        | Expr::Set(_)
        | Expr::SetComp(_) => true,
        Expr::Call(call) => !matches!(
            called_name(&call.func),
            Some("len" | "range" | "str" | "int" | "randint" | "randrange" | "random" | "uniform")
        ),
        Expr::BinOp(it) => may_be_mutable(&it.left) || may_be_mutable(&it.right),
        _ => false,
    }
}

fn argument(expression: &Expr) -> Argument {
    let mut draws = false;
    walk(expression, |node| {
        draws |= node
            .expr_call()
            .and_then(|call| called_name(&call.func))
            .is_some_and(|name| DRAWS.contains(&name))
    });
    Argument {
        span: span(expression),
        builds_array: may_be_mutable(expression),
        is_drawn: draws && !root(expression).is_name_expr() && !expression.is_starred_expr(),
    }
}

pub fn can_ban(name: &str) -> bool {
    let is_method = |vm: std::rc::Rc<Vm>| {
        Type::ALL
            .iter()
            .any(|kind| vm.heap[kind.class()].attributes.contains_key(name))
    };
    CONSTRUCTS.contains(&name)
        || is_built_in(name)
        || library::module(name).is_some()
        || Vm::booted().is_ok_and(is_method)
}

/// A name that the text defines itself is not a use: `max = t[0]` is the student's own variable.
pub fn first_use(tree: &Tree, banned: &str) -> Option<Span> {
    let scopes = Scopes::of(&tree.source, &tree.body, None).ok()?;
    let is_free = |(index, scope): (usize, &crate::python::compile::scope::Scope)| {
        let symbol = scope
            .symbols
            .get(banned)
            .filter(|it| !it.is_bound && scopes.owner(index, banned).is_none());
        symbol.map(|symbol| symbol.span)
    };
    let is_routine = |body: &[Stmt]| {
        body.iter()
            .filter_map(defined_name)
            .any(|name| *name.written == *banned)
    };
    let is_global = scopes.all[0]
        .symbols
        .get(banned)
        .is_some_and(|it| it.is_bound);
    let mut uses: Vec<_> = scopes
        .all
        .iter()
        .enumerate()
        .filter_map(is_free)
        .filter(|_| !is_global)
        .collect();
    let has_method = tree
        .body
        .iter()
        .filter_map(Stmt::as_class_def_stmt)
        .any(|class| is_routine(&class.body));
    tree.walk(|node| {
        let is_use = match node {
            // `max = max(t)` binds the name, and still calls Python's.
            AnyNodeRef::ExprCall(it) => {
                is_global
                    && !is_routine(&tree.body)
                    && it.func.as_name_expr().is_some_and(|name| name.id == banned)
            }
            AnyNodeRef::ExprAttribute(it) => *it.attr == *banned && !has_method,
            AnyNodeRef::Alias(it) => *it.name == *banned || banned == "import",
            AnyNodeRef::StmtImportFrom(it) => it.module.as_deref() == Some(banned),
            AnyNodeRef::ExprCompare(it) => {
                banned == "in"
                    && it
                        .ops
                        .iter()
                        .any(|op| matches!(op, CmpOp::In | CmpOp::NotIn))
            }
            AnyNodeRef::StmtFor(_) | AnyNodeRef::Comprehension(_) => banned == "for",
            AnyNodeRef::StmtWhile(_) => banned == "while",
            AnyNodeRef::ExprLambda(_) => banned == "lambda",
            AnyNodeRef::ExprSlice(_) => banned == "[:]",
            _ => false,
        };
        uses.extend(is_use.then(|| span(&node)));
    });
    uses.into_iter().min_by_key(|span| span.start)
}
